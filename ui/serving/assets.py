"""Files for the browser: scripts, faces and cards."""

import io
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles

from cards.decks import BACK, DeckCard
from cards.motifs import openmoji_file
from cards.text_files import BadFile
from table.registry import game_type
from ui.released import moved_from
from ui.serving import runtime

if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)

KEEP = {"Cache-Control": "private, max-age=31536000, immutable"}
_THUMBNAIL_SIDE = 270
TYPES = {".js": "text/javascript", ".css": "text/css"}


class FreshFiles(StaticFiles):
    """Browsers check these on every visit, so that an upgrade shows at once."""

    def file_response(self, full_path: Any, *args: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *args, **options)
        response.headers["Cache-Control"] = "no-cache"
        for ending, kind in TYPES.items():  # Some Windows registries call scripts plain text.
            if str(full_path).endswith(ending):
                response.headers["Content-Type"] = f"{kind}; charset=utf-8"
        return response


def match_url(game: str, match_id: str) -> str:
    return f"/{game_type(game).facts.page.path}?match={match_id}"


def face(request: Request) -> Response:
    code = request.path_params["code"]
    file = openmoji_file(code) if re.fullmatch("[0-9A-F]{4,5}", code) else None
    return FileResponse(file, media_type="image/svg+xml", headers=KEEP) if file else Response(status_code=404)


def card_back(request: Request) -> Response:
    return FileResponse(BACK, media_type="image/webp", headers={"Cache-Control": "private, max-age=86400"})


@lru_cache(1000)
def _thumbnail(card: DeckCard) -> bytes:
    """The map and the card picker show a whole deck, to a whole class at once."""
    image, out = card.open(), io.BytesIO()
    image.thumbnail((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
    image.save(out, "WEBP", quality=75, method=2)
    return out.getvalue()


def card(request: Request) -> Response:
    shelf = runtime.parlour().player(request.scope["player"]).shelf
    try:
        found = shelf.deck(request.path_params["deck"]).by_digest.get(request.path_params["digest"])
    except BadFile:
        found = None
    if found is None or not found.file.is_file():
        return Response(status_code=404)
    if "small" in request.query_params:
        return Response(_thumbnail(found), media_type="image/webp", headers=KEEP)
    return FileResponse(found.file, media_type="image/webp", headers=KEEP)
