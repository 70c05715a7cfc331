"""One entry of a match's log: an action, its time and, for a bot, the thought behind it."""

from dataclasses import dataclass
from typing import Any

from bots.thoughts import Thought
from engine import codec
from engine.match import Timed


@dataclass(frozen=True)
class Move:
    timed: Timed
    thought: Thought | None = None

    def to_json(self) -> dict[str, Any]:
        thought = self.thought.to_json() if self.thought else None
        return {"at_ms": self.timed.at_ms, "action": codec.action_to_json(self.timed.action), "thought": thought}

    @classmethod
    def from_json(cls, value: Any) -> "Move":
        written = codec.read(_WrittenMove, value, "A move")
        return cls(Timed(written.at_ms, codec.action_from_json(written.action)), written.thought)


@dataclass(frozen=True)
class _WrittenMove:
    at_ms: int
    action: dict[str, Any]
    thought: Thought | None = None
