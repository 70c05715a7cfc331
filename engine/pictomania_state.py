"""Pictomania's actions, state and view."""

from dataclasses import dataclass
from typing import Literal

from engine.contract import Action, Award, Seat
from engine.pictomania_scoring import Guess, RoundScore

Points = tuple[tuple[int, int], ...]
Topics = tuple[tuple[str, ...], ...]
"""The six topic cards on view, one a symbol, each with seven prompts."""

Phase = Literal["read", "play", "reveal", "over"]


@dataclass(frozen=True)
class Start(Action):
    """End the reading time. Any seat may."""

    verb = "start"


@dataclass(frozen=True)
class Draw(Action):
    stroke: int
    """Chosen by the drawer, and unique on their board."""
    points: Points

    verb = "draw"


@dataclass(frozen=True)
class Erase(Action):
    strokes: tuple[int, ...]

    verb = "erase"


@dataclass(frozen=True)
class TakeBonus(Action):
    """Take the highest token left, which ends one's drawing and guessing."""

    verb = "bonus"


@dataclass(frozen=True)
class Stop(Action):
    """Agree to end the round once everyone still playing agrees."""

    verb = "stop"


@dataclass(frozen=True)
class Secret:
    symbol: int
    """Which topic card, from 0."""
    number: int
    """Which of its prompts, from 1."""

    def prompt(self, topics: Topics) -> str:
        return topics[self.symbol][self.number - 1]


Board = tuple[Draw, ...]


@dataclass(frozen=True)
class Round:
    """A finished round, in which nothing is secret."""

    topics: Topics
    secrets: tuple[Secret, ...]
    boards: tuple[Board, ...]
    guesses: tuple[Guess, ...]
    takers: tuple[Seat, ...]
    score: RoundScore

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.score.awards

    def finders(self, drawer: Seat) -> int:
        """Return how many guessed this seat's drawing."""
        return sum(guess.drawer == drawer and guess.number == self.secrets[drawer].number for guess in self.guesses)


@dataclass(frozen=True)
class PictomaniaState:
    seed: int
    round: int
    secrets: tuple[Secret, ...]
    boards: tuple[Board, ...]
    scores: tuple[int, ...]
    history: tuple[Round, ...]
    phase: Phase = "read"
    guesses: tuple[Guess, ...] = ()
    takers: tuple[Seat, ...] = ()
    stopping: frozenset[Seat] = frozenset()


@dataclass(frozen=True)
class PictomaniaView:
    seat: Seat
    round: int
    phase: Phase
    topics: Topics
    secret: Secret | None
    """None during the reading time."""
    boards: tuple[Board, ...]
    piles: tuple[tuple[Seat, ...], ...]
    """Who has laid a card on each drawer's pile, in order."""
    own_guesses: tuple[Guess, ...]
    stars: tuple[int, ...]
    bonus_left: tuple[int, ...]
    takers: tuple[Seat, ...]
    stopping: frozenset[Seat]
    scores: tuple[int, ...]
    history: tuple[Round, ...]
