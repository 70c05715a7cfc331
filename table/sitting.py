"""A player's open match. Each exchange with their screen is applied and saved as one step."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from cards.decks import Deck
from engine import codec
from engine.contract import Action, IllegalAction, require
from engine.dixit import Party
from engine.dixit_state import Turn
from engine.match import StaleAction
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Erase, Round
from table.brains import Brains
from table.dixit.table import DixitTable
from table.pictomania.table import PictomaniaTable
from table.player import Player
from table.results import result_of
from table.storage.bookmark import Bookmark

LONGEST_STEP = 1.0
"""Seconds. A longer silence means that the player is away, and the clock waits."""
MAX_MOVES = 100_000


@dataclass
class Receipt:
    """What became of the events in one exchange that did not count."""

    refusals: list[str] = field(default_factory=list)
    """A sentence for each event that broke a rule."""
    stale: int = 0
    """How many were meant for a stage that had passed."""


class Sitting:
    """Hold `lock` around every use."""

    def __init__(self, player: Player, match_id: str) -> None:
        self.player, self.id, self.lock = player, match_id, threading.RLock()
        self._heard = time.monotonic()
        self._load()

    def _load(self) -> None:
        setup, moves = self.player.saves.load(self.id)
        assert setup.human is not None
        self.seat = setup.human
        self.table = (PictomaniaTable if setup.options.game == "pictomania" else DixitTable)(setup, moves)
        self._saved, self._revealed = len(moves), len(self.view.history)
        self._seated_for: tuple[int, Brains] | None = None
        self._saved_bookmark = self.player.saves.bookmark(self.id)
        self.paused = self._saved_bookmark.paused
        self.undos = self._saved_bookmark.undos

    @property
    def view(self) -> Any:
        return self.table.match.view(self.seat)

    @property
    def deck(self) -> Deck:
        setup = self.table.setup
        deck = self.player.shelf.deck(setup.options.deck)
        return deck if tuple(card.key for card in deck.cards) == setup.cards else deck.in_order(setup.cards)

    def exchange(self, brains: Brains, events: Sequence[Any]) -> list[str]:
        """As `receive`, returning only a sentence for each refused event."""
        return self.receive(brains, events).refusals

    def receive(self, brains: Brains, events: Sequence[Any], unfinished: Any = None) -> Receipt:
        """Let the bots catch up, apply the player's events and save.

        `unfinished` is a draw event for the stroke that is still under the pen. It counts only if the round ends now.
        If saving fails, the match goes back to its last save, and the same events may be sent again.
        """
        if self.table.match.outcome:
            return Receipt(stale=len(events))
        if any(isinstance(event, dict) and event.get("do") == "tell" for event in events):
            brains.awake_model()  # A new clue is in no cache. The screen shows the wait, and sends it again.
        elapsed, receipt = min(time.monotonic() - self._heard, LONGEST_STEP), Receipt()
        try:
            if isinstance(self.table, PictomaniaTable):
                self.table.ink_on_its_way = self._ink_in([*events, unfinished])
            self._advance(brains, 0 if self.paused else elapsed)
            for event in events:
                try:
                    self._apply(event)
                except StaleAction:
                    receipt.stale += 1  # A double click, a resent event or an outdated tab.
                except IllegalAction as error:
                    receipt.refusals.append(str(error))
                self._advance(brains, 0)
            self._save()
        except Exception:
            if self._has_unsaved:
                self._load()
            raise
        finally:
            self._heard = time.monotonic()  # The time that the model took is not game time.
        return receipt

    def _action(self, event: dict[str, Any]) -> Action:
        return codec.action_from_json({**event, "seat": self.seat})

    def _ink_in(self, events: Sequence[Any]) -> list[Action]:
        """Return the strokes and erasures among these events that are meant for the stage in play."""
        ink, stage = [], self.table.match.stage
        for event in events:
            if isinstance(event, dict) and event.get("do") in ("draw", "erase") and event.get("stage") == stage:
                with suppress(IllegalAction):  # Applying it says why.
                    ink.append(self._action(event))
        return ink

    def _advance(self, brains: Brains, seconds: float) -> None:
        table = self.table
        if isinstance(table, PictomaniaTable):
            table.advance(brains.drawing_model(), round(1000 * seconds))
            return
        if self._seated_for != (table.round, brains):
            knowledge = brains.knowledge(self.deck, patience=0.2)
            played = [(entry.card, entry.clue) for entry in self.player.profile.memory()]
            reader = knowledge.reader(played, table.setup.options.eyes_only)
            barred = self.player.saves.recent_clues(self.id) | {clue for _, clue in played}
            table.seat_bots(reader, knowledge.storyteller(reader, barred))
            self._seated_for = table.round, brains
        table.advance()

    def _apply(self, event: Any) -> None:
        table = self.table
        require(isinstance(event, dict) and isinstance(event.get("stage"), str), "That event cannot be read.")
        require(len(table.moves) < MAX_MOVES, f"A game can have {MAX_MOVES:,} moves at most.")
        match event.get("do"):
            case "pause" | "resume":
                if event["stage"] == table.match.stage:
                    self.paused = event["do"] == "pause"
            case "coach":
                table.setup = replace(table.setup, coached=True)
                self.player.saves.change_setup(self.id, table.setup)
            case "partner" if isinstance(table, DixitTable):
                if event["stage"] != table.match.stage:
                    raise StaleAction("The game has moved on since then.")
                table.let_partner_add()
            case _:
                action = self._action(event)
                if not self._is_resent(action):
                    table.play(action, stage=event["stage"])
                    if isinstance(action, Erase) and event.get("undo") is True:
                        self.undos += (len(table.moves) - 1,)

    def _is_resent(self, action: Action) -> bool:
        """A screen sends an event again when the answer to it was lost."""
        if not isinstance(self.table, PictomaniaTable):
            return False
        if isinstance(action, Draw):
            return any(drawn.stroke == action.stroke and drawn == action for drawn in self.view.boards[self.seat])
        return isinstance(action, Guess) and action in self.view.own_guesses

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
            for finished in history[self._revealed :]:
                self._learn(finished)
        self._saved, self._revealed, self._saved_bookmark = len(table.moves), len(history), self._bookmark

    def _learn(self, finished: Turn | Round) -> None:
        """Only the player's clues are remembered: a bot's clue must never reach a listener's memory."""
        setup, profile = self.table.setup, self.player.profile
        if isinstance(finished, Round):
            if finished.boards[self.seat]:
                prompt = finished.secrets[self.seat].prompt(finished.topics)
                profile.note_drawing("game", prompt, finished.finders(self.seat) / (len(setup.bots) - 1))
        elif finished.storyteller == self.seat and not isinstance(setup.game, Party):
            profile.remember(setup.cards[finished.table[finished.owners.index(self.seat)]], finished.clue)
