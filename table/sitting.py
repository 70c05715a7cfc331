"""A player's open match. Each exchange with their screen is applied and saved as one step."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, cast

from typing_extensions import TypeVar

from cards.decks import Deck
from engine.contract import GameView, IllegalAction, require
from engine.match import StaleAction
from engine.messages import Message, message_of
from table.brains import Brains
from table.player import Player
from table.results import result_of
from table.storage.bookmark import Bookmark
from table.storage.moves import MAX_MOVES
from table.supplies import PlayerSupplies
from table.table import Table

GameTable = TypeVar("GameTable", bound=Table[Any], covariant=True, default=Table)

LONGEST_STEP = 1.0
"""Seconds. A longer silence means that the player is away, and the clock waits."""


@dataclass
class Receipt:
    """What became of the events in one exchange that did not count."""

    refusals: list[str] = field(default_factory=list)
    """A sentence for each event that broke a rule."""
    stale: int = 0
    """How many were meant for a stage that had passed."""


class Sitting(Generic[GameTable]):
    """Hold `lock` around every use."""

    def __init__(self, player: Player, match_id: str) -> None:
        self.player, self.id, self.lock = player, match_id, threading.RLock()
        self._heard = time.monotonic()
        self._load()

    def _load(self) -> None:
        setup, moves = self.player.saves.load(self.id)
        assert setup.human is not None
        self.seat = setup.human
        self.table = cast(GameTable, setup.game_type.table(setup, moves))
        self._saved, self._revealed = len(moves), len(self.view.history)
        self._saved_bookmark = self.player.saves.bookmark(self.id)
        self.paused = self._saved_bookmark.paused
        self.undos = self._saved_bookmark.undos

    @property
    def view(self: "Sitting[Table[GameView]]") -> GameView:
        return self.table.match.view(self.seat)

    @property
    def deck(self) -> Deck:
        setup = self.table.setup
        return setup.dealt_from(self.player.shelf.deck(setup.options.deck))

    def exchange(self, brains: Brains, events: Sequence[Any]) -> list[str]:
        """As `receive`, returning only a sentence for each refused event."""
        return self.receive(brains, events).refusals

    def receive(self, brains: Brains, events: Sequence[Any], unfinished: Any = None) -> Receipt:
        """Let the bots catch up, apply the player's events and save.

        `unfinished` is the event for a move that is still being made, such as a stroke. It counts only if the round
        ends now. If saving fails, the match goes back to its last save, and the same events may be sent again.
        """
        if self.table.match.outcome:
            return Receipt(stale=len(events))
        supplies = PlayerSupplies(self.player, brains, self.id)
        self.table.expect(events, unfinished, supplies)
        elapsed, receipt = min(time.monotonic() - self._heard, LONGEST_STEP), Receipt()
        try:
            self.table.catch_up(supplies, 0 if self.paused else round(1000 * elapsed))
            for event in events:
                try:
                    self._apply(event)
                except StaleAction:
                    receipt.stale += 1  # A double click, a resent event or an outdated tab.
                except IllegalAction as error:
                    receipt.refusals.append(message_of(error))
                self.table.catch_up(supplies, 0)
            self._save()
        except Exception:
            if self._has_unsaved:
                self._load()
            raise
        finally:
            self._heard = time.monotonic()  # The time that the model took is not game time.
        return receipt

    def _apply(self, event: Any) -> None:
        table = self.table
        require(isinstance(event, dict) and isinstance(event.get("stage"), str), Message("event-unreadable"))
        require(len(table.moves) < MAX_MOVES, Message("too-many-moves", most=MAX_MOVES))
        match event.get("do"):
            case "pause" | "resume":
                if event["stage"] == table.match.stage:
                    self.paused = event["do"] == "pause"
            case "coach":
                table.setup = replace(table.setup, coached=True)
                self.player.saves.change_setup(self.id, table.setup)
            case _:
                place = len(table.moves)
                table.handle(event)
                if event.get("undo") is True and len(table.moves) > place:
                    self.undos += (place,)

    @property
    def _bookmark(self) -> Bookmark:
        return Bookmark(self.paused, self.undos)

    @property
    def _has_unsaved(self) -> bool:
        return len(self.table.moves) > self._saved or self._bookmark != self._saved_bookmark

    def _save(self) -> None:
        table, history, saves = self.table, self.view.history, self.player.saves
        if len(history) > self._revealed:
            self.paused, self.undos = False, ()  # Both belong to the round that has just ended.
        if not self._has_unsaved:
            return
        with saves.db.transaction():
            saves.append(self.id, self._saved, table.moves[self._saved :], result_of(table.setup, table.match))
            if self._bookmark != self._saved_bookmark:
                saves.keep_bookmark(self.id, self._bookmark)
            for number in range(self._revealed, len(history)):
                table.learn(number, self.player.profile)
        self._saved, self._revealed, self._saved_bookmark = len(table.moves), len(history), self._bookmark
