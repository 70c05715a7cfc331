"""A match with bots in its seats. It logs what they thought, and knows nothing of screens or disks."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol, cast

import numpy as np

from bots.thoughts import Decision, Thought
from engine import codec
from engine.contract import Action, Game, GameView, Next, Seat
from engine.match import Match
from models.model import Model
from table.setup import Setup
from table.storage.moves import Move
from table.storage.profile import Profile
from table.supplies import Supplies

Event = dict[str, Any]
"""What a screen sends: what to `do`, the `stage` that it is meant for, and the action's fields."""


class BotPlayer(Protocol):
    """What the plain table expects of a game's `bot`, which it makes from a `Bot` and the `Supplies`."""

    def act(self, view: Any, rng: np.random.Generator) -> Decision: ...


class Table(Generic[GameView]):
    """Here bots move as soon as they are due. A game overrides the methods for which it needs more."""

    def __init__(self, setup: Setup, moves: Sequence[Move] = ()) -> None:
        self.setup, self.human, self.bots = setup, setup.human, setup.seated()
        self.match = Match(cast(Game[Any, GameView], setup.game), setup.seed)
        self.moves: list[Move] = []
        self.rounds: list[int] = []
        """The turn or round in which each move was made."""
        self.clock = 0
        """Game time in milliseconds."""
        for move in moves:
            self.clock = move.timed.at_ms
            self.play(move.timed.action, move.thought)

    @property
    def round(self) -> int:
        return self.match.stage.round

    @property
    def phase(self) -> str:
        return self.match.stage.phase

    @property
    def first_move(self) -> int:
        """The place in the log at which this round begins."""
        return bisect_left(self.rounds, self.round)

    def play(self, action: Action, thought: Thought | None = None, stage: str | None = None) -> None:
        number = self.round
        self.match.play(action, self.clock, stage)
        self.moves.append(Move(self.match.log[-1], thought))
        self.rounds.append(number)

    def moves_of(self, number: int) -> list[tuple[int, Move]]:
        """Return a round's moves, each with its place in the log."""
        places = range(bisect_left(self.rounds, number), bisect_right(self.rounds, number))
        return [(place, self.moves[place]) for place in places]

    def expect(self, events: Sequence[Any], unfinished: Any, supplies: Supplies) -> None:
        """Look at the player's events, which are still unchecked, before the bots catch up."""

    def catch_up(self, supplies: Supplies, milliseconds: int) -> None:
        """Let this much game time pass, and the bots move until the player is needed or the round is revealed."""
        while self.phase != "reveal" and (due := self.match.waiting_on & self.bots.keys()):
            seat = min(due)
            player: BotPlayer = self.setup.game_type.bot(self.bots[seat], supplies)
            decision = player.act(self.match.view(seat), self._rng(seat, len(self.moves)))
            self._carry_out(decision, self.credit(supplies.model()))

    def handle(self, event: Event) -> None:
        """Apply one of the player's events, or raise `IllegalAction`."""
        self.play(self._action(event), stage=event["stage"])

    def learn(self, number: int, profile: Profile) -> None:
        """Keep in the player's profile what this round, which has just been revealed, says of them."""

    def play_to_end(self, supplies: Supplies) -> None:
        """Play a match without a player."""
        while not self.match.outcome:
            self.catch_up(supplies, 0)
            self.play(Next(0))

    def clue_model(self, model: Model) -> Model:
        """Return the model that must understand a clue at this table."""
        return model

    def credit(self, model: Model) -> str:
        """Name the models that the bots at this table see with."""
        return model.title

    def _action(self, event: Event) -> Action:
        return codec.action_from_json({**event, "seat": self.human}, self.setup.game.actions)

    def _carry_out(self, decision: Decision, model: str) -> None:
        self.play(decision.action, replace(decision.thought, model=model) if decision.thought else None)

    def _rng(self, seat: Seat, *occasion: int) -> np.random.Generator:
        """Each decision has its own generator, so that a resumed match goes on as it would have."""
        return np.random.default_rng([self.setup.seed, self.round, seat, *occasion])
