"""The page on which a student types the join code. It needs no script."""

import html
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from starlette.responses import HTMLResponse, Response

from engine.messages import Message, localised
from ui.serving.language import PARAMETER, language_names

JOIN = "/join"


def _language_links(onward: str) -> str:
    links = []
    for language, name in language_names().items():
        address = f"{JOIN}?{urlencode({PARAMETER: language, 'onward': onward})}"
        links.append(f'<a lang="{language}" href="{html.escape(address)}">{html.escape(name)}</a>')
    return "".join(links)


def join_page(message: str, onward: str, status: int, language: str) -> Response:
    texts = {
        "language": language,
        "title": Message("join-title"),
        "label": Message("join-type-code"),
        "button": Message("join-button"),
        "languages": Message("language"),
        "message": message,
        "onward": onward,
    }
    escaped = {name: html.escape(text, quote=name != "label") for name, text in localised(texts, language).items()}
    page = Template((Path(__file__).parent / "join.html").read_text("utf-8"))
    return HTMLResponse(page.substitute(escaped, links=_language_links(onward)), status, {"Cache-Control": "no-store"})
