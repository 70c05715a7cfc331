"""What every game offers, and the records that they share."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Self

from typing_extensions import Protocol, TypeVar

from engine.messages import Message

Seat = int
"""Seats count from 0, and the next seat is to the left."""

Item = TypeVar("Item")
State = TypeVar("State")


class IllegalAction(ValueError):
    """An action or a setting breaks a rule. It is raised with a `Message`, which is a sentence for the player."""


def require(condition: object, sentence: str) -> None:
    if not condition:
        raise IllegalAction(sentence)


@dataclass(frozen=True)
class Action:
    seat: Seat

    verb: ClassVar[str]
    """The action's name in saves and events. No two actions of one game share it."""

    @property
    def spoken_clue(self) -> str | None:
        """What the action says aloud. Bots do not say it again in the player's next games."""
        return None


@dataclass(frozen=True)
class Next(Action):
    """Leave the reveal. Any seat may."""

    verb = "next"


class Stage(str):
    """A round, from 0, and its phase. It is also the string that events are tagged with, such as `3:vote`."""

    round: int
    phase: str

    def __new__(cls, round: int, phase: str) -> Self:
        stage = super().__new__(cls, f"{round}:{phase}")
        stage.round, stage.phase = round, phase
        return stage

    def __reduce__(self) -> tuple[Any, ...]:
        return Stage, (self.round, self.phase)


class AwardReason(StrEnum):
    """Why points were given. Each game lists its reasons as messages. A member's value is its English."""

    message: Message

    def __new__(cls, message: Message) -> Self:
        reason = str.__new__(cls, message)
        reason._value_, reason.message = str(message), message
        return reason


class Reason(AwardReason):
    """The reasons of Dixit and Pictomania."""

    GOOD_CLUE = Message("reason-good-clue")
    FOUND = Message("reason-found")
    TOO_EASY = Message("reason-too-easy")
    TOO_HARD = Message("reason-too-hard")
    DECOY_VOTE = Message("reason-decoy-vote")
    SINGLE_VOTE = Message("reason-single-vote")
    CROWD = Message("reason-crowd")
    ALONE = Message("reason-alone")
    RED_MARKER = Message("reason-red-marker")
    GUESSED = Message("reason-guessed")
    STARS_LEFT = Message("reason-stars-left")
    BONUS = Message("reason-bonus")
    BONUS_VOID = Message("reason-bonus-void")
    BLACK_SHEEP = Message("reason-black-sheep")


@dataclass(frozen=True)
class Award:
    side: int
    """The seat that scores or, in Teams, the team."""
    points: int
    reason: AwardReason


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


class FinishedRound(Protocol):
    """A round that has been revealed, in which nothing is secret."""

    @property
    def awards(self) -> Sequence[Award]: ...


class View(Protocol):
    """What every game's view holds."""

    @property
    def seat(self) -> Seat: ...

    @property
    def phase(self) -> str: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def history(self) -> Sequence[FinishedRound]: ...


GameView = TypeVar("GameView", bound=View, covariant=True, default=View)


class Game(Protocol[State, GameView]):
    """A game with its settings, as a frozen dataclass. States are immutable.

    Every round ends in the phase `reveal`, which `Next` leaves. After the last one comes the phase `over`.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    name: ClassVar[str]
    """The game's id in saves and addresses."""
    title: ClassVar[str]
    seats: ClassVar[range]
    """How many can play."""
    actions: ClassVar[tuple[type[Action], ...]]

    @property
    def players(self) -> int: ...

    @property
    def sides(self) -> int:
        """How many scores there are. A seat scores for the side that is its number modulo this."""

    @property
    def deck(self) -> int:
        """How many picture cards the game is played with."""

    @property
    def rounds(self) -> int | None:
        """None if the scores decide when the game ends."""

    def start(self, seed: int) -> State: ...

    def stage(self, state: State) -> Stage:
        """An action meant for another stage is stale."""

    def waiting_on(self, state: State) -> frozenset[Seat]: ...

    def apply(self, state: State, action: Action) -> State:
        """Return the next state, or raise `IllegalAction`."""

    def view(self, state: State, seat: Seat) -> GameView:
        """Return all that a seat may know."""

    def is_last_turn(self, turn: int, scores: tuple[int, ...]) -> bool:
        """Tell whether the game ends with this round, which has been scored."""

    def outcome(self, state: State) -> Outcome | None: ...


def seats_in_words(seats: range) -> Message:
    if seats.step == 1:
        return Message("seats-range", fewest=seats[0], most=seats[-1])
    return Message("seats-listed", others=", ".join(map(str, seats[:-1])), last=seats[-1])
