"""A puzzle, its answer and its outcome, as a screen has them. The daily, the drills and a retried turn share these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from typing_extensions import TypedDict

from engine.pictomania_state import Points
from table.screen_records import ShownCard, ShownSeat, ShownSuggestion
from table.supplies import Supplies


class CardPuzzle(TypedDict):
    kind: Literal["find", "decoy", "clue"]
    task: str
    teller: ShownSeat
    clue: str
    cards: list[ShownCard]
    fewest: int
    most: int
    placesMarker: bool


class DrawPuzzle(TypedDict):
    kind: Literal["draw"]
    task: str
    prompt: str
    seconds: int


class GuessPuzzle(TypedDict):
    kind: Literal["guess"]
    task: str
    lines: Sequence[Points]
    prompts: Sequence[str]


Puzzle = CardPuzzle | DrawPuzzle | GuessPuzzle


@dataclass(frozen=True)
class Answer:
    """Each kind of puzzle reads the fields that it needs. Cards are given by their ids."""

    cards: tuple[int, ...] = ()
    red: int | None = None
    text: str = ""
    """A clue, or the prompt that is guessed."""
    strokes: tuple[Points, ...] = ()


class MarkedCard(ShownCard):
    slot: int | None
    isStory: bool
    marks: list[str]
    voters: list[ShownSeat]


class CaptionedDrawing(TypedDict):
    lines: Sequence[Points]
    caption: str


class Outcome(TypedDict):
    success: bool
    headline: str
    details: list[str]
    clue: str
    cards: list[MarkedCard]
    drawings: list[CaptionedDrawing]
    suggestions: list[ShownSuggestion]


class Solvable(Protocol):
    def shown(self, supplies: Supplies) -> Puzzle: ...

    def answer(self, supplies: Supplies, answer: Answer) -> Outcome:
        """Raise `IllegalAction` for an answer that is no move."""
