"""How much of the teacher's disk one student may fill."""

import os
from contextlib import suppress
from pathlib import Path

from cards.text_files import BadFile
from engine.messages import Message
from table.storage.database import Database

_MEGABYTES = 200
_BLOCK = 4096
"""What even an empty file or folder takes."""
_SAVED_BYTES = """
SELECT (SELECT total(length(setup)) FROM matches WHERE player = ?1)
     + (SELECT total(length(cards)) FROM topic_sets WHERE player = ?1)
     + (SELECT total(length(action) + length(coalesce(thought, '')))
        FROM moves JOIN matches ON match = id WHERE player = ?1)
"""


def student_megabytes() -> int:
    chosen = os.environ.get("PARLOUR_STUDENT_MB", "")
    return int(chosen) if chosen.isdecimal() else _MEGABYTES


def _bytes_under(folder: Path) -> int:
    total = 0
    with suppress(OSError):  # An import may move its files meanwhile.
        for entry in folder.rglob("*"):
            total += max(_BLOCK, entry.stat().st_size)
    return total


class Quota:
    """It counts a player's uploads, decks, games and topic cards. Without `megabytes` there is no limit."""

    def __init__(self, db: Database, player: str, folders: list[Path], megabytes: int | None) -> None:
        self._db, self._player, self._folders, self.megabytes = db, player, folders, megabytes

    def check(self, more: int = 0) -> None:
        """Raise `BadFile` unless there is room for this many more bytes."""
        if self.megabytes is None:
            return
        used = self._db.run(_SAVED_BYTES, self._player)[0][0] + sum(map(_bytes_under, self._folders))
        if used + more > self.megabytes * 2**20:
            raise BadFile(Message("quota-full", megabytes=self.megabytes, used=round(used / 2**20)))
