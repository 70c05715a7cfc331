"""What is kept of one player besides their matches: played clues, drawing results and own topic cards."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass

from cards.decks import digest_of
from cards.own_topics import OWN
from cards.text_files import BadFile
from cards.topics import TopicCard
from engine.messages import Message
from table.storage.attempts import Attempts
from table.storage.database import Database
from table.storage.drawing_memory import DrawingMemory

SPRINT_START = "sprint start"


@dataclass(frozen=True)
class Remembered:
    id: int
    card: str
    clue: str


@dataclass(frozen=True)
class Drawn:
    at: float
    place: str
    """`sprint`, `drill` or `game`."""
    prompt: str
    success: float
    """In a game, the share of the others who guessed it. Elsewhere, 1 if the bot named it."""


def _written(cards: Sequence[TopicCard]) -> str:
    return json.dumps([[card.title, *card.prompts] for card in cards])


class Profile:
    def __init__(self, db: Database, player: str) -> None:
        self.db, self.player = db, player
        self.attempts, self.drawing_memory = Attempts(db, player), DrawingMemory(db, player)

    def remember(self, card: str, clue: str) -> None:
        self.db.run("INSERT INTO memory VALUES (NULL, ?, ?, ?)", self.player, card, clue)

    def memory(self) -> list[Remembered]:
        return [
            Remembered(*row) for row in self.db.run("SELECT id, card, clue FROM memory WHERE player = ?", self.player)
        ]

    def forget(self, entry: int | None = None) -> None:
        """Erase one remembered clue, or all."""
        self.db.run("DELETE FROM memory WHERE player = ? AND id = coalesce(?, id)", self.player, entry)

    def note_drawing(self, place: str, prompt: str, success: float) -> None:
        self.db.run("INSERT INTO sketches VALUES (?, ?, ?, ?, ?)", self.player, time.time(), place, prompt, success)

    def note_sprint_start(self) -> None:
        self.note_drawing(SPRINT_START, "", 1)

    def drawing_log(self) -> list[Drawn]:
        """Return the drawings in order, with an entry whose place is `SPRINT_START` where a sprint began."""
        query = "SELECT at, place, prompt, success FROM sketches WHERE player = ? ORDER BY rowid"
        return [Drawn(*row) for row in self.db.run(query, self.player)]

    def drawings(self) -> list[Drawn]:
        return [drawn for drawn in self.drawing_log() if drawn.place != SPRINT_START]

    def worst_prompts(self) -> list[tuple[str, float]]:
        """Return the prompts that were mostly missed, worst first. The latest try counts half."""
        success: dict[str, float] = {}
        for drawn in self.drawings():
            success[drawn.prompt] = (success.get(drawn.prompt, drawn.success) + drawn.success) / 2
        return sorted((pair for pair in success.items() if pair[1] < 0.5), key=lambda pair: pair[1])

    def keep_topics(self, title: str, cards: Sequence[TopicCard], set_id: str | None = None) -> str:
        """Store a set under `set_id`. Without one, the same cards are always the same set."""
        written = _written(cards)
        with self.db.transaction():
            set_id = set_id or self.set_of(cards) or self._unused_id(written)
            title = title.strip() or self.topic_sets().get(set_id) or Message("topics-untitled")
            query = (
                "INSERT INTO topic_sets VALUES (?, ?, ?, ?) ON CONFLICT (player, id) DO UPDATE SET title = ?, cards = ?"
            )
            self.db.run(query, set_id, self.player, title, written, title, written)
        return set_id

    def _unused_id(self, written: str) -> str:
        """A set keeps its id when it is edited, so the digest of other cards may be taken."""
        set_id = digest_of(written.encode())
        while set_id in self.topic_sets():
            set_id = digest_of(set_id.encode())
        return set_id

    def set_of(self, cards: Sequence[TopicCard]) -> str | None:
        """Return the id of the set that has exactly these cards."""
        found = self.db.run("SELECT id FROM topic_sets WHERE player = ? AND cards = ?", self.player, _written(cards))
        return str(found[0][0]) if found else None

    def topic_sets(self) -> dict[str, str]:
        """Return each set's title by its id."""
        return dict(self.db.run("SELECT id, title FROM topic_sets WHERE player = ? ORDER BY rowid", self.player))

    def topics(self, set_id: str) -> list[TopicCard]:
        found = self.db.run("SELECT cards FROM topic_sets WHERE player = ? AND id = ?", self.player, set_id)
        if not found:
            raise BadFile(Message("stored-topics-missing"))
        return [TopicCard(OWN, title, frozenset(), tuple(prompts)) for title, *prompts in json.loads(found[0][0])]

    def delete_topics(self, set_id: str) -> None:
        self.db.run("DELETE FROM topic_sets WHERE player = ? AND id = ?", self.player, set_id)
