"""What each call takes and answers. The browser's types are generated from these records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NotRequired

from typing_extensions import TypedDict

from table.player import Player
from table.screen_records import Clock, ShownCard, Snapshot

Json = dict[str, Any]
Signatures = dict[str, tuple[Callable[[Player, Json], Mapping[str, Any]], Any]]
"""Each call's function, and the record that it takes. What it answers is the function's return type."""


class Wait(TypedDict):
    task: str
    share: float


class Trouble(TypedDict, total=False):
    """What any call may answer instead. With `retry` or `wait`, the same call may work later."""

    wait: Wait
    outdated: bool
    error: str
    retry: bool
    noModel: bool
    crashed: bool


@dataclass(frozen=True)
class Nothing:
    pass


class StatusCall(TypedDict, total=False):
    retry: bool


class Arrival(TypedDict):
    coming: Wait | None
    canPlay: bool
    mayRetry: bool


class Status(TypedDict):
    model: str
    note: str | None
    troubles: list[str]
    jobs: str
    learning: bool
    arriving: bool
    wait: NotRequired[Wait]


class ListedDeck(TypedDict):
    id: str
    title: str
    cards: int


class UnfinishedMatch(TypedDict):
    id: str
    game: str
    played: float
    result: None


class Lobby(TypedDict):
    decks: list[ListedDeck]
    topics: dict[str, str]
    choices: dict[str, list[tuple[str, str]]]
    unfinished: list[UnfinishedMatch]
    fan: list[ShownCard]
    trouble: str | None
    classAddress: str | None
    classDeal: str
    """The address of the game that the teacher has shown to the class, if any."""


class Started(TypedDict):
    match: str


class GameEvent(TypedDict):
    """An action's own fields stand beside these."""

    stage: str
    do: str


@dataclass(frozen=True)
class Poll:
    match: str
    seen: int = -1
    """How many moves the screen already shows."""
    ink_as_events: bool = False


@dataclass(frozen=True)
class SyncCall(Poll):
    events: tuple[GameEvent, ...] = ()
    unfinished: GameEvent | None = None


class Synced(TypedDict):
    refusals: list[str]
    stale: int
    clock: Clock | None
    coached: bool
    snapshot: Snapshot | None


@dataclass(frozen=True)
class Question:
    match: str
    round: int = 0
    card: int = 0
    clue: str = ""
