"""The language in which a request is answered."""

from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from engine.messages.catalogue import ENGLISH, languages, nearest_language, own_name

PARAMETER = "lang"
_COOKIE = "parlour-language"
_HEADER = "Parlour-Language"
"""A screen's calls name the language that it was loaded in, as another tab may have changed the cookie since."""
_KEPT_SECONDS = 365 * 86400


def language_names() -> dict[str, str]:
    return {language: own_name(language) for language in languages()}


def _quality(wish: str) -> float:
    try:
        return float(wish.partition("q=")[2] or 1)
    except ValueError:
        return 0


def preferred(cookies: Mapping[str, str], accepted: str) -> str:
    """Return the language that the player has chosen or else, from Accept-Language, their browser's."""
    wishes = sorted((wish for wish in accepted.split(",") if _quality(wish) > 0), key=_quality, reverse=True)
    tags = [cookies.get(_COOKIE, ""), *(wish.partition(";")[0] for wish in wishes)]
    return next(filter(None, map(nearest_language, tags)), ENGLISH)


def _chosen(connection: HTTPConnection) -> str | None:
    return nearest_language(connection.query_params.get(PARAMETER, ""))


def language_of_request(connection: HTTPConnection) -> str:
    named = _chosen(connection) or nearest_language(connection.headers.get(_HEADER, ""))
    return named or preferred(connection.cookies, connection.headers.get("accept-language", ""))


class KeepLanguage:
    """Keeps the `lang` of an address in a cookie."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        chosen = scope["type"] == "http" and _chosen(HTTPConnection(scope))

        async def send_with_cookie(event: Event) -> None:
            if event["type"] == "http.response.start":
                cookie = f"{_COOKIE}={chosen}; Max-Age={_KEPT_SECONDS}; Path=/; SameSite=Lax"
                MutableHeaders(scope=event).append("Set-Cookie", cookie)
            await send(event)

        await self.app(scope, receive, send_with_cookie if chosen else send)
