"""Where a game stands whose rounds were scored one by one, as the scorekeeper does it."""

from dataclasses import dataclass
from typing import Any

from engine.codec import GAMES, read
from engine.contract import Outcome, require
from engine.dixit import MAX_LAPS, VARIANTS, Classic
from engine.pictomania import ROUNDS


@dataclass(frozen=True)
class _Sheet:
    game: str
    players: int
    points: list[dict[str, int]]
    """Each round's points, by player or team."""
    laps: int = 1


def standing(record: dict[str, Any]) -> dict[str, Any]:
    """Return how many `rounds` the game has (None in Classic), its `winners` once it is over, and `mayAddLap`."""
    sheet = read(_Sheet, record, "The sheet")
    require(sheet.game in GAMES, f'"game" must be one of: {", ".join(GAMES)}.')
    sides = list(sheet.points[0]) if sheet.points else []
    require(all(set(points) == set(sides) for points in sheet.points), "Every round must score the same players.")
    scores = tuple(sum(points[side] for points in sheet.points) for side in sides)
    rounds: int | None = ROUNDS
    over, may_add_lap = len(sheet.points) >= ROUNDS, False
    if sheet.game in VARIANTS:
        game = VARIANTS[sheet.game](sheet.players, laps=sheet.laps)
        rounds = None if isinstance(game, Classic) else game.players * game.laps
        over = bool(scores) and game.is_last_turn(len(sheet.points) - 1, scores)
        may_add_lap = rounds is not None and game.laps < MAX_LAPS
    winners = [sides[side] for side in Outcome(scores).winners] if over else None
    return {"rounds": rounds, "winners": winners, "mayAddLap": may_add_lap}
