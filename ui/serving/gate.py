"""The gate that every request passes: other sites are turned away, and a classroom asks for its code."""

import asyncio
import re
from collections.abc import Callable
from urllib.parse import parse_qs, urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from engine.messages import Message
from table.player import OWNER
from ui.classroom import LOCKED_SECONDS, Classroom, same
from ui.classroom.join_page import JOIN, join_page
from ui.lesson.pages import PHONE
from ui.serving.language import PARAMETER, language_of_request

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
PUBLIC = re.compile(r"/parlour/(web/[\w.-]+|face/\w+)")
_SHARED_STORES = re.compile(r"/+(media|_stcore/+upload_file)(/.*)?", re.DOTALL)
"""Streamlit keeps these in memory, for whoever knows an address. No student's page uses them."""
WRONG_CODE_DELAY = 1.0
FULL = Message("join-full")


async def limited_body(request: Request, limit: int) -> bytes | None:
    """Return None, without reading on, for a body past the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            return None
    return bytes(body)


def _is_foreign(connection: HTTPConnection, classroom: bool) -> bool:
    host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
    try:
        unknown_host = not classroom and urlsplit(f"//{host}").hostname not in LOOPBACK
        return unknown_host or (origin is not None and urlsplit(origin).netloc != host)
    except ValueError:
        return True


def _let_in(room: Classroom, player: str, onward: str) -> Response:
    local = onward.startswith("/") and onward[1:2] not in ("/", "\\") and not onward.startswith(JOIN)
    response = RedirectResponse(onward if local else "/", 303)
    response.set_cookie(room.cookie, room.pass_for(player), max_age=365 * 86400, httponly=True, samesite="lax")
    return response


async def _join(room: Classroom, request: Request) -> Response:
    typed = (await limited_body(request, 4096) or b"").decode(errors="replace")
    form = {name: values[0] for name, values in parse_qs(typed or request.url.query).items()}
    address, onward = request.client.host if request.client else "", form.get("onward", "/")
    language = language_of_request(request)
    if same(form.get("teacher", ""), room.teacher_key):
        return _let_in(room, OWNER, form.get("onward", "/classroom"))
    if not same(form.get("key", ""), room.scan_key):
        if "code" not in form:
            return join_page("", onward, 200, language)
        if room.is_locked(address):
            return join_page(Message("join-locked", seconds=LOCKED_SECONDS), onward, 429, language)
        if not room.try_code(address, form["code"]):
            await asyncio.sleep(WRONG_CODE_DELAY)
            return join_page(Message("join-wrong-code"), onward, 403, language)
    cookie = request.cookies.get(room.cookie, "")
    player = room.player_of(cookie) or room.student_for(cookie)
    if not room.admit(player):
        return join_page(FULL, onward, 503, language)
    return _let_in(room, player, room.deal if onward == "/" and room.deal else onward)


class Gate:
    def __init__(
        self, app: ASGIApp, classroom: Callable[[], Classroom | None], is_teaching: Callable[[], bool] = lambda: False
    ) -> None:
        self.app, self.classroom, self._is_teaching = app, classroom, is_teaching

    def _turn_student_away(self, connection: HTTPConnection) -> Response | None:
        path = connection.scope["path"]
        if _SHARED_STORES.fullmatch(path):
            return PlainTextResponse(Message("gate-not-yours").text(language_of_request(connection)), 403)
        if path != PHONE and "text/html" in connection.headers.get("accept", "") and self._is_teaching():
            return RedirectResponse(PHONE, 303)
        return None

    async def _answer(self, scope: Scope, receive: Receive) -> Response | None:
        """Return the gate's own answer, or None to let the request through."""
        connection, room, path = HTTPConnection(scope), self.classroom(), scope["path"]
        language = language_of_request(connection)
        if _is_foreign(connection, room is not None):
            return PlainTextResponse(Message("gate-foreign-page").text(language), 403)
        if room is None:
            scope["player"] = OWNER
            return None
        if scope["type"] == "http" and path == JOIN:
            return await _join(room, Request(scope, receive))
        scope["player"] = room.player_of(connection.cookies.get(room.cookie, ""))
        if scope["type"] == "http" and PUBLIC.fullmatch(path):
            return None
        query = [pair for pair in connection.url.query.split("&") if not pair.startswith(f"{PARAMETER}=")]
        onward = f"{path}?{'&'.join(query)}".rstrip("?")
        if scope["player"] is None:
            return join_page("", onward, 401, language)
        if not room.admit(scope["player"]):
            return join_page(FULL, onward, 503, language)
        return None if scope["player"] == OWNER else self._turn_student_away(connection)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None if scope["type"] == "lifespan" else await self._answer(scope, receive)
        if answer is None:
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await answer(scope, receive, send)
