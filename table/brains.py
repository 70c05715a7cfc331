"""The model in use and what it knows of each deck, prepared in the background and shared by every player."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from bots.sketch_reading import SketchReader
from cards.decks import Deck, our_deck
from cards.topics import topic_cards
from models import loading
from models.hub import Progress, quiet
from models.model import Model
from models.waking import WakingEncoder
from table.knowledge import DeckKnowledge
from table.tasks import Task

Loader = Callable[[str | None, Path | None, Progress], Model]


class Brains:
    """One model. Its methods raise `NotReady` until it has done its reading, or `ModelUnavailable`."""

    def __init__(
        self, name: str | None, cache: Path | None, echo: Progress = quiet, load: Loader = loading.load
    ) -> None:
        self.name, self._echo = name, echo
        self._lock = threading.Lock()
        self._decks: LRUCache[tuple[str, ...], Task[DeckKnowledge]] = LRUCache(40)
        self._model = Task("Waking the bots", lambda progress: _warmed(load(name, cache, progress), progress), echo)
        deck = self._deck_task(our_deck())
        self._awake = Task("Waking the bots", lambda progress: self._wake_after(deck), echo)

    @property
    def failed(self) -> bool:
        return self._model.failed or self._awake.failed

    def model(self, patience: float | None = 0) -> Model:
        """The model may still be waking. It then answers from its cache, and anything new has to wait."""
        return self._model.result(patience)

    def awake_model(self, patience: float | None = 0) -> Model:
        """For work that no cache can hold, such as drawings."""
        model = self.model(patience)
        if isinstance(model.encoder, WakingEncoder):
            self._awake.result(patience)
        return model

    def _wake_after(self, deck: Task[DeckKnowledge]) -> None:
        """Loading sooner would only slow down the first hand of cards."""
        with suppress(Exception):  # Whoever needs the deck is told.
            deck.result(None)
        if not self._model.failed and isinstance(encoder := self.model(None).encoder, WakingEncoder):
            encoder.wake()

    def _deck_task(self, deck: Deck) -> Task[DeckKnowledge]:
        def look(progress: Progress) -> DeckKnowledge:
            return DeckKnowledge(self.model(None), deck, progress)

        with self._lock:
            if deck.digests not in self._decks:
                self._decks[deck.digests] = Task("Looking at the cards", look, self._echo)
            return self._decks[deck.digests]

    def knowledge(self, deck: Deck, patience: float | None = 0) -> DeckKnowledge:
        self.model(patience)
        task = self._deck_task(deck)
        if task.failed:
            with self._lock:
                self._decks.pop(deck.digests, None)  # The deck may be mended before the next try.
        return task.result(patience)


def _warmed(model: Model, progress: Progress) -> Model:
    SketchReader(
        model.patiently("Reading the topic cards", progress), [each for card in topic_cards() for each in card.prompts]
    )
    return model


def study(model: Model, progress: Progress) -> None:
    """Fill the cache with all that our own games need."""
    DeckKnowledge(_warmed(model, progress), our_deck(), progress)
