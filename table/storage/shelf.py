"""The decks that one player can use: ours, their own, and those shared with the class."""

import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cards.deck_import import Imported, Upload, import_deck
from cards.decks import OURS, Deck, our_deck, stored_deck
from cards.pages import WHOLE, Grid
from cards.text_files import BadFile
from engine.messages import Message

CLASS = "class"
"""The name under which whatever the teacher shares is kept."""


@lru_cache(32)
def _opened(folder: Path, changed: int) -> Deck:
    return stored_deck(folder)


class Shelf:
    def __init__(self, root: Path, player: str) -> None:
        self.own, self.shared = root / player, root / CLASS

    def deck(self, deck_id: str) -> Deck:
        if deck_id == OURS:
            return our_deck()
        if not re.fullmatch("[0-9a-f]{24}", deck_id):
            raise BadFile(Message("stored-deck-missing"))
        folder = self.own / deck_id if self.owns(deck_id) else self.shared / deck_id
        return _opened(folder, folder.stat().st_mtime_ns if folder.is_dir() else 0)

    def owns(self, deck_id: str) -> bool:
        return (self.own / deck_id).is_dir()

    def is_shared(self, deck_id: str) -> bool:
        return (self.shared / deck_id).is_dir()

    def decks(self) -> list[Deck]:
        """A damaged deck is left out here, and says what is wrong when a game asks for it."""
        found = {OURS: our_deck()}
        for folder in (*sorted(self.own.glob("[!.]*")), *sorted(self.shared.glob("[!.]*"))):
            with suppress(BadFile):
                found[folder.name] = self.deck(folder.name)
        return list(found.values())

    def add(
        self,
        sources: Sequence[Path | Upload],
        title: str,
        progress: Callable[[float], object],
        grid: Grid = WHOLE,
        language: str = "",
    ) -> Imported:
        return import_deck(sources, title, self.own, progress, grid, language)

    def share(self, deck_id: str, shared: bool) -> None:
        source, target = self.own / self.deck(deck_id).id, self.shared / deck_id
        shutil.rmtree(target, ignore_errors=True)
        if shared:
            try:
                shutil.copytree(source, target)
            except OSError as error:
                shutil.rmtree(target, ignore_errors=True)
                raise BadFile(Message("stored-deck-not-shared")) from error

    def delete(self, deck_id: str) -> None:
        shutil.rmtree(self.own / self.deck(deck_id).id, ignore_errors=True)
