"""Every puzzle that a player has answered in Practice. Ratings, streaks and repeats all follow from this log."""

import time
from dataclasses import astuple, dataclass
from typing import Literal

from table.storage.database import Database

Skill = Literal["find", "decoy", "clue", "draw", "guess"]
Level = Literal["novice", "regular", "expert"]
Source = Literal["daily", "drill", "repeat", "sprint"]


@dataclass(frozen=True)
class Attempt:
    source: Source
    day: str | None
    """The date of a daily, such as 2026-12-25."""
    skill: Skill
    level: Level
    seed: int
    """With the skill and the level, it makes the puzzle again."""
    success: bool


class Attempts:
    def __init__(self, db: Database, player: str) -> None:
        self.db, self.player = db, player

    def add(self, attempt: Attempt) -> None:
        query = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
        self.db.run(query, self.player, time.time(), *astuple(attempt))

    def all(self) -> list[Attempt]:
        query = "SELECT source, day, skill, level, seed, success FROM attempts WHERE player = ? ORDER BY id"
        rows = self.db.run(query, self.player)
        return [Attempt(source, day, skill, level, seed, bool(won)) for source, day, skill, level, seed, won in rows]
