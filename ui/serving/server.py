"""What the app adds to Streamlit's server: routes, the gate, and the greeting at start-up."""

import asyncio
import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import segno
import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute

from engine.messages.catalogue import ENGLISH
from table.storage import home
from ui.classroom.addresses import class_urls
from ui.lesson import news, pages
from ui.serving import api, assets, from_server, instance, runtime, uploading
from ui.serving.gate import Gate
from ui.serving.host_config import NoErrorDialogs
from ui.serving.language import KeepLanguage

WAKE_SECONDS = 3
_SCRIPT_SECONDS = 0.25


def routes() -> list[BaseRoute]:
    return [
        Route("/parlour/web/from-server.js", from_server.script),
        Mount("/parlour/web", assets.FreshFiles(directory=Path(__file__).parent.parent / "web")),
        Route("/parlour/face/{code}", assets.face),
        Route("/parlour/card/back", assets.card_back),
        Route("/parlour/card/{deck}/{digest}", assets.card),
        Route("/parlour/upload", uploading.receive_file, methods=["POST"]),
        WebSocketRoute("/parlour/news", news.listen),
        *(Route(path, pages.page) for path in (pages.PHONE, pages.PROJECTOR, pages.DESK)),
        *(Route(f"/parlour/api/{name}", api.endpoint(call), methods=["POST"]) for name, call in api.CALLS.items()),
    ]


def middleware() -> list[Middleware]:
    return [
        Middleware(KeepLanguage),
        Middleware(Gate, classroom=runtime.classroom, is_teaching=lambda: runtime.lessons().is_live),
        Middleware(NoErrorDialogs),
    ]


def _greet() -> None:
    address, port, room = st.get_option("server.address"), st.get_option("server.port"), runtime.classroom()
    url = f"http://{'127.0.0.1' if address == '0.0.0.0' else address}:{port}"
    instance.announce(home.data_folder(), url)
    if room:
        urls, url = class_urls(address, port), f"{url}/join?teacher={room.teacher_key}"
        if (sys.stderr.encoding or "").lower().startswith("utf"):
            segno.make(f"{urls[0]}/join?key={room.scan_key}").terminal(sys.stderr, compact=True)
        print(f"Students open: {' or '.join(urls)}\nJoin code: {room.code}", file=sys.stderr)
        print(f"Teacher's link, to keep to yourself: {url}", file=sys.stderr, flush=True)
    else:
        print(f"CLIP Parlour is at {url} (Ctrl+C stops it)", file=sys.stderr, flush=True)
    if os.environ.get("PARLOUR_OPEN_BROWSER") == "1":
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    instance.claim(home.data_folder())
    # The first page wakes the model sooner. Waking it at once would hold that page up.
    asyncio.get_running_loop().call_later(WAKE_SECONDS, runtime.parlour)
    asyncio.get_running_loop().call_soon(_greet)
    # The browser needs this script next, and the server is idle while it loads Streamlit.
    asyncio.get_running_loop().call_later(_SCRIPT_SECONDS, from_server.source, ENGLISH)
    yield
    runtime.parlour().db.close()
