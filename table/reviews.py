"""What a game offers for looking back at a finished match."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from typing_extensions import TypedDict

from engine.contract import require, totals
from engine.messages import Message
from table.puzzle_records import Solvable
from table.screen_records import ShownSeat, shown_seats
from table.sitting import Sitting
from table.supplies import PlayerSupplies, Supplies


class Review(TypedDict):
    """Each game adds to this."""

    you: int
    seats: list[ShownSeat]
    sides: list[str]
    race: list[tuple[int, ...]]


@dataclass(frozen=True)
class Reviews:
    overview: Callable[[Sitting[Any], Supplies], Review]
    round: Callable[[Sitting[Any], Supplies, int], Mapping[str, object]] | None = None
    """What is too slow to work out for every round at once."""
    retry: Callable[[Sitting[Any], int], Solvable] | None = None
    """The decision at a place in the log, as a puzzle."""
    memory_then: Callable[[Sitting[Any], PlayerSupplies], PlayerSupplies] | None = None
    """Takes out of the bots' memory what they have learnt in this match and since."""


def reviews_of(sitting: Sitting) -> Reviews:
    reviews = sitting.table.setup.game_type.reviews
    require(reviews, Message("review-none"))
    require(sitting.table.match.outcome, Message("review-unfinished"))
    assert reviews
    return reviews


def plain_review(sitting: Sitting[Any]) -> Review:
    """`race` holds the scores at the start, and after each round."""
    setup = sitting.table.setup
    race = [(0,) * setup.game.sides]
    for played in sitting.view.history:
        race.append(totals(played.awards, race[-1]))
    return {"you": sitting.seat, "seats": shown_seats(setup), "sides": setup.side_names, "race": race}
