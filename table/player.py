"""Everything that belongs to one player."""

from dataclasses import dataclass
from pathlib import Path

from cards.topics import TopicCard
from engine.contract import require
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from table.storage.database import Database
from table.storage.profile import Profile
from table.storage.quota import Quota, student_megabytes
from table.storage.saves import Saves
from table.storage.shelf import CLASS, Shelf
from table.storage.uploads import Uploads

OWNER = "owner"
"""Whoever started the app: the solo player, or the teacher."""


@dataclass(frozen=True)
class Player:
    id: str
    db: Database
    folder: Path
    language: str = ENGLISH
    """What the player reads now. Bots speak it, and topic cards are dealt in it."""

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

    @property
    def uploads(self) -> Uploads:
        return Uploads(self.folder / "uploads" / self.id)

    @property
    def quota(self) -> Quota:
        megabytes = None if self.is_owner else student_megabytes()
        return Quota(self.db, self.id, [self.uploads.folder, self.shelf.own], megabytes)

    def topic_sets(self) -> dict[str, str]:
        return self.shared.topic_sets() | self.profile.topic_sets()

    def topics(self, set_id: str) -> list[TopicCard]:
        return (self.profile if set_id in self.profile.topic_sets() else self.shared).topics(set_id)

    def share_deck(self, deck_id: str, shared: bool) -> None:
        require(self.is_owner, Message("teacher-only-deck"))
        if shared != self.shelf.is_shared(deck_id):  # Copying it anew would take it from the class for a moment.
            self.shelf.share(deck_id, shared)

    def share_topics(self, set_id: str, shared: bool) -> None:
        require(self.is_owner, Message("teacher-only-topics"))
        if shared:
            cards = self.topics(set_id)
            self.shared.keep_topics(self.topic_sets()[set_id], cards, set_id)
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
