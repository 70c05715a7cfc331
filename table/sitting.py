"""A player's open match. Each exchange with their screen is applied and saved as one step."""

import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cards.decks import Deck
from engine import codec
from engine.contract import IllegalAction, require
from engine.dixit import Party
from engine.dixit_state import Turn
from engine.match import StaleAction
from engine.pictomania_state import Round
from table.brains import Brains
from table.dixit_table import DixitTable
from table.pictomania_table import PictomaniaTable
from table.player import Player
from table.results import result_of

LONGEST_STEP = 1.0
"""Seconds. A longer silence means that the player is away, and the clock waits."""
MAX_MOVES = 100_000


class Sitting:
    """Hold `lock` around every use."""

    def __init__(self, player: Player, match_id: str) -> None:
        self.player, self.id, self.lock = player, match_id, threading.RLock()
        self.paused = False
        self._heard = time.monotonic()
        self._load()

    def _load(self) -> None:
        setup, moves = self.player.saves.load(self.id)
        assert setup.human is not None
        self.seat = setup.human
        self.table = (PictomaniaTable if setup.options.game == "pictomania" else DixitTable)(setup, moves)
        self._saved, self._revealed = len(moves), len(self.view.history)
        self._seated_for: tuple[int, Brains] | None = None

    @property
    def view(self) -> Any:
        return self.table.match.view(self.seat)

    @property
    def deck(self) -> Deck:
        setup = self.table.setup
        deck = self.player.shelf.deck(setup.options.deck)
        return deck if tuple(card.key for card in deck.cards) == setup.cards else deck.in_order(setup.cards)

    def exchange(self, brains: Brains, events: Sequence[Any]) -> list[str]:
        """Let the bots catch up, apply the player's events and save. Return a sentence for each refused event.

        If saving fails, the match goes back to its last save, and the same events may be sent again.
        """
        if self.table.match.outcome:
            return []
        if any(isinstance(event, dict) and event.get("do") == "tell" for event in events):
            brains.awake_model()  # A new clue is in no cache. The screen shows the wait, and sends it again.
        elapsed, refusals = min(time.monotonic() - self._heard, LONGEST_STEP), []
        try:
            self._advance(brains, 0 if self.paused else elapsed)
            for event in events:
                try:
                    self._apply(event)
                except StaleAction:
                    continue  # A double click, a resent event or an outdated tab.
                except IllegalAction as error:
                    refusals.append(str(error))
                self._advance(brains, 0)
            self._save()
        except Exception:
            if len(self.table.moves) > self._saved:
                self._load()
            raise
        finally:
            self._heard = time.monotonic()  # The time that the model took is not game time.
        return refusals

    def _advance(self, brains: Brains, seconds: float) -> None:
        table = self.table
        if isinstance(table, PictomaniaTable):
            table.advance(brains.awake_model(), round(1000 * seconds))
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
                self.paused = event["do"] == "pause"
            case "coach":
                table.setup = replace(table.setup, coached=True)
                self.player.saves.change_setup(self.id, table.setup)
            case "partner" if isinstance(table, DixitTable):
                if event["stage"] == table.match.stage:
                    table.let_partner_add()
            case _:
                action = codec.action_from_json({**event, "seat": self.seat})
                resent = isinstance(table, PictomaniaTable) and action in self.view.boards[self.seat]
                if not resent:
                    table.play(action, stage=event["stage"])

    def _save(self) -> None:
        table, history = self.table, self.view.history
        if len(table.moves) == self._saved:
            return
        with self.player.saves.db.transaction():
            self.player.saves.append(
                self.id, self._saved, table.moves[self._saved :], result_of(table.setup, table.match)
            )
            for finished in history[self._revealed :]:
                self._learn(finished)
        self._saved, self._revealed = len(table.moves), len(history)

    def _learn(self, finished: Turn | Round) -> None:
        """Only the player's clues are remembered: a bot's clue must never reach a listener's memory."""
        setup, profile = self.table.setup, self.player.profile
        if isinstance(finished, Round):
            if finished.boards[self.seat]:
                prompt = finished.secrets[self.seat].prompt(finished.topics)
                profile.note_drawing("game", prompt, finished.finders(self.seat) / (len(setup.bots) - 1))
        elif finished.storyteller == self.seat and not isinstance(setup.game, Party):
            profile.remember(setup.cards[finished.table[finished.owners.index(self.seat)]], finished.clue)
