"""The three screens of a lesson. They fill a phone or a projector, so they stand outside Streamlit's frame."""

import html
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from engine.messages import Message
from table.player import OWNER
from ui.serving.language import language_of_request

PHONE, PROJECTOR, DESK = "/lesson", "/projector", "/desk"
_SCREENS = {
    PHONE: ("phone", Message("lesson-phone-title")),
    PROJECTOR: ("projector", Message("lesson-projector-title")),
    DESK: ("desk", Message("lesson-desk-title")),
}


def page(request: Request) -> Response:
    path, is_teacher = request.url.path, request.scope["player"] == OWNER
    if is_teacher == (path == PHONE):
        return RedirectResponse(PROJECTOR if is_teacher else PHONE, 303)
    (screen, title), language = _SCREENS[path], language_of_request(request)
    template = Template((Path(__file__).parent / "page.html").read_text("utf-8"))
    return HTMLResponse(
        template.substitute(screen=screen, title=html.escape(title.text(language)), language=language),
        200,
        {"Cache-Control": "no-store"},
    )
