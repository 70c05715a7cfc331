"""Everything that belongs to one player."""

from dataclasses import dataclass
from pathlib import Path

from cards.topics import TopicCard
from engine.contract import require
from engine.messages import Message
from table.storage.database import Database
from table.storage.profile import Profile
from table.storage.saves import Saves
from table.storage.shelf import CLASS, Shelf

OWNER = "owner"
"""Whoever started the app: the solo player, or the teacher."""


@dataclass(frozen=True)
class Player:
    id: str
    db: Database
    folder: Path

    @property
    def is_owner(self) -> bool:
        return self.id == OWNER

    @property
    def saves(self) -> Saves:
        return Saves(self.db, self.id)

    @property
    def profile(self) -> Profile:
        return Profile(self.db, self.id)

    @property
    def shared(self) -> Profile:
        """What the teacher has shared with the class."""
        return Profile(self.db, CLASS)

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.folder / "decks", self.id)

    def topic_sets(self) -> dict[str, str]:
        return self.shared.topic_sets() | self.profile.topic_sets()

    def topics(self, set_id: str) -> list[TopicCard]:
        return (self.profile if set_id in self.profile.topic_sets() else self.shared).topics(set_id)

    def share_deck(self, deck_id: str, shared: bool) -> None:
        require(self.is_owner, Message("teacher-only-deck"))
        self.shelf.share(deck_id, shared)

    def share_topics(self, set_id: str, shared: bool) -> None:
        require(self.is_owner, Message("teacher-only-topics"))
        if shared:
            self.shared.keep_topics(self.profile.topic_sets()[set_id], self.topics(set_id))
        else:
            self.shared.delete_topics(set_id)

    def delete_deck(self, deck_id: str) -> None:
        """What the teacher deletes is also taken back from the class."""
        self.shelf.delete(deck_id)
        if self.is_owner and self.shelf.is_shared(deck_id):
            self.share_deck(deck_id, False)

    def delete_topics(self, set_id: str) -> None:
        self.profile.delete_topics(set_id)
        if self.is_owner:
            self.share_topics(set_id, False)
