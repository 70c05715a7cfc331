"""What every game offers, and the records that they share."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol, TypeVar

Seat = int
"""Seats count from 0, and the next seat is to the left."""

Item = TypeVar("Item")
State = TypeVar("State")


class IllegalAction(ValueError):
    """An action or a setting breaks a rule. The message is a sentence for the player."""


def require(condition: object, sentence: str) -> None:
    if not condition:
        raise IllegalAction(sentence)


@dataclass(frozen=True)
class Action:
    seat: Seat


@dataclass(frozen=True)
class Next(Action):
    """Leave the reveal. Any seat may."""


class Reason(StrEnum):
    """Why points were given. The value is the phrase that players read."""

    GOOD_CLUE = "some found the card, but not all"
    FOUND = "found the storyteller's card"
    TOO_EASY = "everyone found the card"
    TOO_HARD = "nobody found the card"
    DECOY_VOTE = "fooled others with a decoy"
    SINGLE_VOTE = "found the card with a single vote"
    CROWD = "voted with others"
    ALONE = "voted alone"
    RED_MARKER = "voted for the card with the red marker"
    GUESSED = "guessed a drawing"
    STARS_LEFT = "own stars left over"
    BONUS = "bonus token"
    BONUS_VOID = "bonus lost: nobody guessed the drawing"
    BLACK_SHEEP = "black sheep: the bonus counts minus"


@dataclass(frozen=True)
class Award:
    side: int
    """The seat that scores or, in Teams, the team."""
    points: int
    reason: Reason


def totals(awards: Iterable[Award], before: Sequence[int]) -> tuple[int, ...]:
    scores = list(before)
    for award in awards:
        scores[award.side] += award.points
    return tuple(scores)


@dataclass(frozen=True)
class Outcome:
    scores: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides with the highest score. A tie shares the win."""
        return tuple(side for side, score in enumerate(self.scores) if score == max(self.scores))


def shuffled(items: Iterable[Item], seed: int, purpose: str) -> tuple[Item, ...]:
    """Shuffle by hashing, which no Python version changes, so that a saved match always replays."""
    keyed = {hashlib.sha256(f"{seed}/{purpose}/{place}".encode()).digest(): item for place, item in enumerate(items)}
    return tuple(keyed[key] for key in sorted(keyed))


def with_item(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return (*items[:place], item, *items[place + 1 :])


class Game(Protocol[State]):
    """A game with its settings. States are immutable."""

    @property
    def players(self) -> int: ...

    def start(self, seed: int) -> State: ...

    def stage(self, state: State) -> str:
        """Name the round and phase. An action meant for another stage is stale."""

    def waiting_on(self, state: State) -> frozenset[Seat]: ...

    def apply(self, state: State, action: Action) -> State:
        """Return the next state, or raise `IllegalAction`."""

    def view(self, state: State, seat: Seat) -> Any:
        """Return all that a seat may know."""

    def outcome(self, state: State) -> Outcome | None: ...
