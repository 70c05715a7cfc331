"""The records that any game's screen is sent. The browser's types are generated from them."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from cards.decks import Deck, DeckCard
from engine.contract import Award
from engine.messages import Message
from engine.pictomania_state import Points
from table.facts import Value
from table.setup import Setup

PLAYER_FACE = "1F642"


class ShownCard(TypedDict):
    id: int
    url: str
    alt: str


class ShownAward(TypedDict):
    side: int
    points: int
    why: str


class ShownSeat(TypedDict):
    name: str
    face: str
    character: str
    side: int


class Reveal(TypedDict):
    """A finished round. Each game adds to it."""

    round: int
    awards: list[ShownAward]


class Moment(TypedDict):
    """A highlight of a finished match, with a card or a drawing."""

    title: str
    round: int
    clue: str
    text: str
    card: NotRequired[ShownCard]
    lines: NotRequired[Sequence[Points]]


class Clock(TypedDict):
    """Times are milliseconds into the round."""

    now: int
    lastCall: int | None
    paused: bool


class ShownForecast(TypedDict):
    none: float
    some: float
    all: float
    share: float


class ShownSuggestion(TypedDict):
    card: ShownCard
    clue: str
    some: float


class Advice(TypedDict, total=False):
    """`forecast` and `verdict` are for a table of bots."""

    notice: str | None
    forecast: ShownForecast
    verdict: str
    people: ShownForecast
    peopleVerdict: str
    note: str | None
    decoys: list[ShownCard]
    better: list[ShownSuggestion]


class Snapshot(TypedDict):
    """A match as its player may see it. Until it is over, each game adds to this."""

    moves: int
    stage: str
    phase: str
    round: int
    lastTurn: bool
    you: int
    seats: list[ShownSeat]
    sides: list[str]
    scores: Sequence[int]
    options: dict[str, Value]
    coached: bool
    played: int
    reveal: Reveal | None
    model: NotRequired[str]
    note: NotRequired[str | None]
    winners: NotRequired[Sequence[int]]
    moments: NotRequired[list[Moment]]


def card_url(deck: Deck, card: DeckCard) -> str:
    """A card's address holds a digest, never its name."""
    return f"/parlour/card/{deck.id}/{card.digest}"


def shown_card(deck: Deck, place: int) -> ShownCard:
    return {"id": place, "url": card_url(deck, deck.cards[place]), "alt": deck.cards[place].alt}


def shown_award(award: Award, why: str | None = None) -> ShownAward:
    return {"side": award.side, "points": award.points, "why": why or award.reason.message}


def shown_seats(setup: Setup) -> list[ShownSeat]:
    bots = setup.seated()
    return [
        {
            "name": name,
            "face": bots[seat].face if seat in bots else PLAYER_FACE,
            "character": Message("character-name", character=bots[seat].character.name) if seat in bots else "",
            "side": seat % setup.game.sides,
        }
        for seat, name in enumerate(setup.names)
    ]
