"""One entry of a match's log: an action, its time and, for a bot, the thought behind it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bots.thoughts import Thought
from engine import codec
from engine.contract import Action
from engine.match import Timed
from engine.messages import Message

MAX_MOVES = 100_000
_WORDED = ("remark", "model")
"""A thought's fields that may be messages. Each is written as prose and, under `messages`, as id and parameters."""


@dataclass(frozen=True)
class Move:
    timed: Timed
    thought: Thought | None = None

    def to_json(self) -> dict[str, Any]:
        thought = _thought_to_json(self.thought) if self.thought else None
        return {"at_ms": self.timed.at_ms, "action": codec.action_to_json(self.timed.action), "thought": thought}

    @classmethod
    def from_json(cls, value: Any, actions: Iterable[type[Action]] = ()) -> "Move":
        """`actions` are those of the move's game."""
        written = codec.read(_WrittenMove, value, Message("what-move"))
        thought = _with_messages(written.thought, value["thought"]) if written.thought else None
        return cls(Timed(written.at_ms, codec.action_from_json(written.action, actions)), thought)


def _thought_to_json(thought: Thought) -> dict[str, Any]:
    written = thought.to_json()
    messages = {name: written[name].to_json() for name in _WORDED if isinstance(written[name], Message)}
    return written | {"messages": messages} if messages else written


def _with_messages(thought: Thought, written: dict[str, Any]) -> Thought:
    """The prose stands where there is no message, or one that the catalogue no longer has."""
    messages: dict[str, Any] = {}
    for name in _WORDED:
        with suppress(LookupError, TypeError, ValueError):
            messages[name] = Message.from_json(written["messages"][name])
    return replace(thought, **messages)


@dataclass(frozen=True)
class _WrittenMove:
    at_ms: int
    action: dict[str, Any]
    thought: Thought | None = None
