"""What Pictomania adds to the records that a screen is sent."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from engine.pictomania_state import Points, Topics
from table.screen_records import Reveal


class ShownSecret(TypedDict):
    symbol: int
    number: int


class PictomaniaInPlay(TypedDict):
    rounds: int
    topics: Topics
    numbers: list[int]
    level: str
    secret: ShownSecret | None
    piles: Sequence[Sequence[int]]
    guessed: dict[int, int]
    stars: Sequence[int]
    bonusLeft: Sequence[int]
    takers: Sequence[int]
    stopping: list[int]
    botsWait: bool
    chat: dict[int, str]
    coach: list[tuple[str, float]] | None
    writing: NotRequired[bool]


class PictomaniaWithBoards(PictomaniaInPlay):
    boards: list[list[list[int | Points | None]]]


class DrawEvent(TypedDict):
    do: Literal["draw"]
    seat: NotRequired[int]
    stroke: int
    points: Points


class EraseEvent(TypedDict):
    do: Literal["erase"]
    seat: NotRequired[int]
    strokes: Sequence[int]
    undo: NotRequired[bool]


class Ink(TypedDict):
    whole: bool
    events: list[DrawEvent | EraseEvent]


class PictomaniaWithInk(PictomaniaInPlay):
    ink: Ink


class OpenedGuess(TypedDict):
    seat: int
    number: int
    stars: int
    move: int | None
    remark: str | None


class ShownDrawing(ShownSecret):
    prompt: str
    lines: list[Points]
    pile: list[OpenedGuess]


class PictomaniaReveal(Reveal):
    rounds: int
    drawings: list[ShownDrawing]
    sheep: int | None
    sheet: list[tuple[int, ...]]
