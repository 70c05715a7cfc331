"""Seats bots at a Dixit match. They move as soon as they are due."""

from collections.abc import Sequence
from typing import Any

from bots.clue_reading import ClueReader
from bots.dixit import FITS, DixitBot
from bots.storytelling import Storyteller
from bots.thoughts import Decision, Thought
from engine.contract import Action, IllegalAction, Next, Seat
from engine.dixit import Dixit, Teams
from engine.dixit_state import DixitView, Tell
from engine.match import StaleAction
from engine.messages import Message
from models.model import Model
from table.dixit import verdicts
from table.dixit.grading import Grader
from table.dixit.verdicts import Verdict
from table.storage.profile import Profile
from table.supplies import Supplies
from table.table import Event, Table

PHASES = ("tell", "add", "vote")


class DixitTable(Table[DixitView]):
    reader: ClueReader
    grader: Grader
    _players: dict[Seat, DixitBot]
    _seated_for: tuple[int, Supplies] | None = None

    @property
    def game(self) -> Dixit:
        assert isinstance(self.setup.game, Dixit)
        return self.setup.game

    def seat_bots(self, reader: ClueReader, storyteller: Storyteller) -> None:
        self.reader, make_player = reader, self.setup.game_type.bot
        self._players = {seat: make_player(bot, self.game, reader, storyteller) for seat, bot in self.bots.items()}

    def seat_with(self, supplies: Supplies) -> None:
        deck, played = self.setup.dealt_from(supplies.deck(self.setup.options.deck)), supplies.played_clues()
        knowledge = supplies.knowledge(deck)
        reader = knowledge.reader(played, self.setup.options.eyes_only)
        barred = supplies.recent_clues() | {clue for _, clue in played}
        self.seat_bots(reader, knowledge.storyteller(reader, barred))
        self.grader = Grader(self.game, deck, reader, self.bots)
        self._seated_for = self.round, supplies

    def expect(self, events: Sequence[Any], unfinished: Any, supplies: Supplies) -> None:
        if any(isinstance(event, dict) and event.get("do") == Tell.verb for event in events):
            supplies.awake_model()  # A new clue is in no cache. The screen shows the wait, and sends it again.

    def catch_up(self, supplies: Supplies, milliseconds: int) -> None:
        if self._seated_for != (self.round, supplies):
            self.seat_with(supplies)
        self.advance()

    def handle(self, event: Event) -> None:
        if event.get("do") == Tell.verb and event["stage"] == self.match.stage:
            self._tell(self._action(event))
        elif event.get("do") != "partner":
            super().handle(event)
        elif event["stage"] == self.match.stage:
            self.let_partner_add()
        else:
            raise StaleAction(Message("game-moved-on"))

    def _tell(self, tell: Action) -> None:
        """The player's clue is saved with its forecast, as a bot's is, so that the reveal can tell luck from skill."""
        self.game.apply(self.match.state, tell)  # Refuses a clue that breaks a rule.
        thought = None
        if isinstance(tell, Tell) and tell.card is not None:
            advice = self.grader.advise(self.match.view(tell.seat), tell.card, tell.clue.strip())
            thought = Thought(advice.verdict, cards=(advice.why,), forecast=advice.forecast)
        self._carry_out(Decision(tell, thought), self._credit_for(tell))

    def _credit_for(self, action: Action) -> str:
        return self.reader.credit_for((action.spoken_clue or self.match.view(action.seat).clue).strip())

    def verdict_on_clue(self, number: int) -> Verdict | None:
        """Return what was forecast for a turn's clue. Older saves hold nothing for the player's clues."""
        _, told = self.moves_of(number)[0]
        if not told.thought or not told.thought.forecast:
            return None
        is_bots = told.timed.action.seat in self.bots
        understood = is_bots or all(map(verdicts.is_understood, told.thought.cards))
        return verdicts.for_bots(told.thought.forecast, self.game.voters, understood)

    def learn(self, number: int, profile: Profile) -> None:
        """Only the player's clues are remembered: a bot's clue must never reach a listener's memory."""
        turn = self.match.view(0).history[number]
        if turn.storyteller == self.human and self.game.has_story_card:
            profile.remember(self.setup.cards[turn.table[turn.owners.index(turn.storyteller)]], turn.clue)

    @property
    def _is_seated(self) -> bool:
        return hasattr(self, "reader")

    def clue_model(self, model: Model) -> Model:
        return self.reader.main_model if self._is_seated else super().clue_model(model)

    def credit(self, model: Model) -> str:
        return self.reader.credit if self._is_seated else super().credit(model)

    def _undecided_partner(self, seat: Seat) -> Seat | None:
        """Return the seat's partner while the two have yet to agree who adds their team's card."""
        if not isinstance(self.game, Teams) or self.phase != "add":
            return None
        partner = self.game.partner(seat)
        return partner if {seat, partner} <= self.match.waiting_on else None

    def _fit(self, seat: Seat) -> int:
        return self._players[seat].best_fit(self.match.view(seat))

    def _is_due(self, seat: Seat) -> bool:
        partner = self._undecided_partner(seat)
        return partner is None or (partner != self.human and self._fit(seat) >= self._fit(partner))

    def _move(self, seat: Seat) -> None:
        decision = self._players[seat].act(self.match.view(seat), self._rng(seat, PHASES.index(self.phase)))
        self._carry_out(decision, self._credit_for(decision.action))

    def advance(self) -> None:
        """Let the bots move until the player is needed or the turn is revealed."""
        while self.phase in PHASES:
            seat = next(
                (seat for seat in sorted(self.match.waiting_on) if seat in self.bots and self._is_due(seat)), None
            )
            if seat is None:
                return
            self._move(seat)

    def partner_says(self) -> str | None:
        """Return how well the partner's best card fits, while the player's team has yet to add one."""
        partner = None if self.human is None else self._undecided_partner(self.human)
        return None if partner is None else FITS[self._fit(partner)]

    def let_partner_add(self) -> None:
        partner = None if self.human is None else self._undecided_partner(self.human)
        if partner is None:
            raise IllegalAction(Message("dixit-nothing-to-agree"))
        self._move(partner)

    def play_to_end(self, supplies: Supplies) -> None:
        self.seat_with(supplies)
        self.play_out()

    def play_out(self) -> None:
        """Play a match without a player to its end."""
        while not self.match.outcome:
            self.advance()
            self.play(Next(0))
