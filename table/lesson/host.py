"""Starts, reopens and erases the one lesson that a server runs."""

import secrets
import threading
from pathlib import Path

from bots.sketch_reading import look
from cards.decks import our_deck
from engine.contract import require
from engine.messages import Message
from table.lesson.lesson import Lesson, begun
from table.lesson.library import Library
from table.lesson.shipped import plan_in_every_language
from table.lesson.store import Progress, Store
from table.supplies import Supplies


def _wake_towers(supplies: Supplies) -> None:
    """A tower loads when it is first used, which can take seconds. The class must not wait for that."""
    supplies.awake_model().embed_images([our_deck().cards[0].open()])
    look(supplies.drawing_model(), [[[(0, 0), (100, 100)]]])


class LessonHost:
    def __init__(self, folder: Path) -> None:
        self.library = Library(folder / "lessons")
        self._file, self._lock = folder / "lesson.db", threading.Lock()
        self._store = Store(self._file) if self._file.exists() else None
        self.lesson = Lesson(self._store) if self._store and self._store.has_begun() else None

    @property
    def trouble(self) -> str | None:
        return self._store.db.trouble if self._store else None

    @property
    def is_live(self) -> bool:
        lesson = self.lesson
        return lesson is not None and not lesson.progress.ended

    def start(self, file_id: str, supplies: Supplies) -> None:
        """The lesson keeps its own copy of the plan, so the file may change meanwhile."""
        with self._lock:
            require(self.lesson is None, Message("lesson-erase-first"))
            file = self.library.find(file_id)
            text = file.text()
            plan = plan_in_every_language(text, file.file.name)
            _wake_towers(supplies)
            first, *_ = (begun(step, supplies) for step in plan.steps)  # The rest fill the model's cache.
            self._store = self._store or Store(self._file)
            self._store.begin(file.file.name, text, Progress(secrets.randbits(40)), first.state)
            self.lesson = Lesson(self._store)

    def erase(self) -> None:
        with self._lock:
            store, self._store, self.lesson = self._store, None, None
            if store:
                store.erase()
