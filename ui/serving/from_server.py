"""The script `/parlour/web/from-server.js`, from which screens import the games' facts and the messages."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response
from typing_extensions import TypedDict

from cards.decks import our_deck
from engine.contract import seats_in_words
from engine.messages import localised
from engine.messages.compiled import compiled
from table import registry
from table.facts import Option, SheetFacts, Value
from table.player import OWNER
from table.screen_records import card_url
from table.setup import SKILL
from ui.serving.language import language_names, language_of_request

_SAMPLES = ("anchor-bird", "goldfish-balloon", "snail-lighthouse", "whale-library")
"""The cards in the pictures of the rules."""


class ShownOption(TypedDict):
    """Where `choices` is null, they are in the lobby's."""

    name: str
    legend: str
    default: Value
    choices: list[tuple[Value, str]] | None


class ShownPage(TypedDict):
    title: str
    blurb: str


class GameFacts(TypedDict):
    title: str
    page: str
    seats: list[int]
    seatsInWords: str
    usual: int
    options: list[ShownOption]
    pitch: str
    steps: Sequence[str]
    points: Sequence[tuple[str, str]]
    notes: Sequence[str]
    differences: Sequence[str]
    comparison: Sequence[tuple[str, str]]
    unit: Literal["turn", "round"]
    goal: int | None
    sheet: SheetFacts | None
    pictures: Sequence[str]
    hasReview: bool
    hasCoach: bool


def _option(option: Option) -> ShownOption:
    choices = None if option.own_choices else list(option.choices.items())
    return {"name": option.name, "legend": option.legend, "default": option.default, "choices": choices}


def _game(game: registry.GameType) -> GameFacts:
    facts = game.facts
    return {
        "title": game.rules.title,
        "page": facts.page.path,
        "seats": list(game.rules.seats),
        "seatsInWords": seats_in_words(game.rules.seats),
        "usual": facts.usual_players,
        "options": [_option(option) for option in (SKILL, *game.options)],
        "pitch": facts.pitch,
        "steps": facts.steps,
        "points": facts.points,
        "notes": facts.notes,
        "differences": facts.differences,
        "comparison": facts.comparison,
        "unit": facts.unit,
        "goal": facts.goal,
        "sheet": facts.sheet,
        "pictures": facts.pictures,
        "hasCoach": facts.has_coach,
        "hasReview": game.reviews is not None,
    }


@cache
def source(language: str) -> str:
    deck = our_deck()
    exports = {
        "LANGUAGE": language,
        "LANGUAGE_NAMES": language_names(),
        "GAMES": {name: _game(game) for name, game in registry.game_types().items()},
        "PAGES": {page.path: ShownPage(title=page.title, blurb=page.blurb) for page in registry.pages()},
        "SAMPLE_CARDS": [card_url(deck, card) for card in deck.cards if card.key in _SAMPLES],
        "PATTERNS": compiled(language),
    }
    return "".join(
        f"export const {name} = {json.dumps(localised(value, language), separators=(',', ':'))};\n"
        for name, value in exports.items()
    )


def script(request: Request) -> Response:
    is_student = request.scope["player"] != OWNER
    text = f"{source(language_of_request(request))}export const IS_STUDENT = {json.dumps(is_student)};\n"
    return Response(text, headers={"Cache-Control": "no-cache"}, media_type="text/javascript")
