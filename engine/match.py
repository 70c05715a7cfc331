"""A match is a game's settings, a seed and a log of actions. Nothing else is needed to rebuild it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from engine.contract import Action, Game, GameView, IllegalAction, Outcome, Seat, Stage
from engine.messages import Message


class StaleAction(IllegalAction):
    """An action was meant for a round or phase that has passed."""


@dataclass(frozen=True)
class Timed:
    at_ms: int
    """Game time. Actions at the same moment count in the order of the log."""
    action: Action


class Match(Generic[GameView]):
    def __init__(self, game: Game[Any, GameView], seed: int, log: Iterable[Timed] = ()) -> None:
        self.game, self.seed = game, seed
        self.state = game.start(seed)
        self.log: list[Timed] = []
        for move in log:
            self.play(move.action, move.at_ms)

    @property
    def stage(self) -> Stage:
        return self.game.stage(self.state)

    @property
    def waiting_on(self) -> frozenset[Seat]:
        return self.game.waiting_on(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def view(self, seat: Seat) -> GameView:
        return self.game.view(self.state, seat)

    def play(self, action: Action, at_ms: int = 0, stage: str | None = None) -> None:
        """Apply and log an action, or raise `IllegalAction` and change nothing."""
        if stage is not None and stage != self.stage:
            raise StaleAction(Message("game-moved-on"))
        self.state = self.game.apply(self.state, action)
        self.log.append(Timed(at_ms, action))
