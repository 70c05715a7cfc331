"""A match with bots in its seats. It logs what they thought, and knows nothing of screens or disks."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bots.thoughts import Decision, Thought
from engine.contract import Action, Seat
from engine.match import Match
from models.model import Model
from table.setup import Setup
from table.storage.moves import Move


class Table:
    def __init__(self, setup: Setup, moves: Sequence[Move] = ()) -> None:
        self.setup, self.human, self.bots = setup, setup.human, setup.seated()
        self.match = Match(setup.game, setup.seed)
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
        return int(self.match.stage.partition(":")[0])

    @property
    def phase(self) -> str:
        return self.match.stage.partition(":")[2]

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

    def clue_model(self, model: Model) -> Model:
        """Return the model that must understand a clue at this table."""
        return model

    def credit(self, model: Model) -> str:
        """Name the models that the bots at this table see with."""
        return model.title

    def _carry_out(self, decision: Decision, model: str) -> None:
        self.play(decision.action, replace(decision.thought, model=model) if decision.thought else None)

    def _rng(self, seat: Seat, *occasion: int) -> np.random.Generator:
        """Each decision has its own generator, so that a resumed match goes on as it would have."""
        return np.random.default_rng([self.setup.seed, self.round, seat, *occasion])
