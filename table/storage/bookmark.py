"""What a player's place in a match holds besides its moves. It is kept across restarts, but is not exported."""

import json
from dataclasses import asdict, dataclass

from engine import codec

_VERSION = 1


@dataclass(frozen=True)
class Bookmark:
    paused: bool = False
    undos: tuple[int, ...] = ()
    """The places in the log of the erasures that Undo made. Unlike the eraser's, they cannot be undone."""

    def to_text(self) -> str:
        return json.dumps({"version": _VERSION, **asdict(self)})

    @classmethod
    def from_text(cls, text: str | None) -> "Bookmark":
        """A missing or damaged bookmark reads as an empty one, so that its match still opens."""
        try:
            return codec.read(cls, json.loads(text or "{}"), "A bookmark")
        except ValueError:
            return cls()
