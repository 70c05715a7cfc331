"""Where a game stands whose rounds were scored one by one, as the scorekeeper does it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from typing_extensions import TypedDict

from engine.codec import kind_named, read
from engine.contract import Outcome, require
from engine.dixit import MAX_LAPS, VARIANTS
from engine.messages import Message
from engine.pictomania import ROUNDS, Pictomania


@dataclass(frozen=True)
class Sheet:
    game: str
    players: int
    points: list[dict[str, int]]
    """Each round's points, by player or team."""
    laps: int = 1


@dataclass(frozen=True)
class Length:
    rounds: int | None
    """None if the scores decide."""
    is_over: bool
    may_add_lap: bool = False
    may_drop_lap: bool = False
    """Whether the last lap has yet to begin, and is not the only one."""


Ending = Callable[[Sheet, tuple[int, ...]], Length]
"""Says how long a game is, from its sheet and its totals."""


class Standing(TypedDict):
    rounds: int | None
    winners: list[str] | None
    mayAddLap: bool
    mayDropLap: bool


def dixit_ending(sheet: Sheet, scores: tuple[int, ...]) -> Length:
    game, played = VARIANTS[sheet.game](sheet.players, laps=sheet.laps), len(sheet.points)
    is_over = bool(scores) and game.is_last_turn(played - 1, scores)
    if game.rounds is None:
        return Length(None, is_over)
    return Length(game.rounds, is_over, game.laps < MAX_LAPS, 0 < played == game.rounds - game.players)


def pictomania_ending(sheet: Sheet, scores: tuple[int, ...]) -> Length:
    return Length(ROUNDS, len(sheet.points) >= ROUNDS)


ENDINGS: dict[str, Ending] = {**dict.fromkeys(VARIANTS, dixit_ending), Pictomania.name: pictomania_ending}


def standing(record: dict[str, Any], endings: Mapping[str, Ending] = ENDINGS) -> Standing:
    """`winners` is None until the game is over."""
    sheet = read(Sheet, record, Message("what-sheet"))
    ending = kind_named(endings, record, "game")
    sides = list(sheet.points[0]) if sheet.points else []
    require(all(set(points) == set(sides) for points in sheet.points), Message("score-sides-differ"))
    scores = tuple(sum(points[side] for points in sheet.points) for side in sides)
    length = ending(sheet, scores)
    return {
        "rounds": length.rounds,
        "winners": [sides[side] for side in Outcome(scores).winners] if length.is_over else None,
        "mayAddLap": length.may_add_lap,
        "mayDropLap": length.may_drop_lap,
    }
