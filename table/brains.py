"""The model in use and what it knows of each deck, prepared in the background and shared by every player."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from cachetools import LRUCache

from bots.sketch_reading import captions_for
from cards.clue_lists import clue_language
from cards.decks import Deck, our_deck
from cards.topics import every_topic_card
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models import loading
from models.hub import Progress, quiet
from models.model import Model
from models.waking import WakingEncoder
from table.knowledge import DeckKnowledge
from table.tasks import Task

Loader = Callable[[str | None, Path | None, Progress], Model]
_FIRST_HAND_SECONDS = 2
"""How long the first page is given to load, before the bots go on learning."""


class Brains:
    """One model. Its methods raise `NotReady` until it has done its reading, or `ModelUnavailable`."""

    def __init__(
        self, name: str | None, cache: Path | None, echo: Progress = quiet, load: Loader = loading.load
    ) -> None:
        self.name, self._echo = name, echo
        self._lock = threading.Lock()
        self._decks: LRUCache[tuple[str, ...], Task[DeckKnowledge]] = LRUCache(40)
        self._languages: dict[str, Task[None]] = {}
        self._model = Task(
            Message("progress-waking"), lambda progress: warmed(load(name, cache, progress), progress), echo
        )
        deck = self._deck_task(our_deck())
        self._awake = Task(Message("progress-waking"), lambda progress: self._wake_after(deck), echo)
        self._learnt = Task(Message("progress-learning"), lambda progress: self._learn_after(deck, progress), echo)

    @property
    def failed(self) -> bool:
        return self._model.failed or self._awake.failed

    @property
    def is_loaded(self) -> bool:
        return self._model.done and not self._model.failed

    def model(self, patience: float | None = 0) -> Model:
        """The model may still be waking. It then answers from its cache, and anything new has to wait."""
        return self._model.result(patience)

    def awake_model(self, patience: float | None = 0) -> Model:
        """For work that no cache can hold, such as drawings."""
        return self._once_awake(self.model(patience), patience)

    def drawing_model(self, patience: float | None = 0) -> Model:
        """Return the model that reads drawings. A helper need not wait for the picture model to wake."""
        return self._once_awake(self.model(patience).for_drawings, patience)

    def _once_awake(self, model: Model, patience: float | None) -> Model:
        if isinstance(model.encoder, WakingEncoder):
            self._awake.result(patience)
        return model

    @property
    def learning(self) -> bool:
        """Whether the bots have yet to learn some of their clues. They play meanwhile with those that they have."""
        return not all(task.done for task in (self._learnt, *self._languages.values()))

    def wait_until_learnt(self) -> None:
        self._learnt.result(None)

    def _learn_after(self, deck: Task[DeckKnowledge], progress: Progress) -> None:
        try:
            knowledge = deck.result(None)
            self._awake.result(None)
        except Exception:  # Whoever needs the deck or the model is told.
            return
        time.sleep(_FIRST_HAND_SECONDS)
        knowledge.learn_the_rest(progress)

    def _wake_after(self, deck: Task[DeckKnowledge]) -> None:
        """Loading sooner would only slow down the first hand of cards."""
        with suppress(Exception):  # Whoever needs the deck is told.
            deck.result(None)
        if not self._model.failed and isinstance(encoder := self.model(None).encoder, WakingEncoder):
            encoder.wake()

    def _deck_task(self, deck: Deck, language: str = ENGLISH) -> Task[DeckKnowledge]:
        key, is_ours = (language, *deck.digests), deck.digests == our_deck().digests

        def look(progress: Progress) -> DeckKnowledge:
            if is_ours and language != ENGLISH:
                self._deck_task(deck).result(None)  # Both would work out the same embeddings.
            return DeckKnowledge(self.model(None), deck, progress, not is_ours, language)

        with self._lock:
            if key not in self._decks:
                self._decks[key] = task = Task(Message("progress-looking"), look, self._echo)
                if is_ours and language != ENGLISH:
                    learn = partial(self._learn_after, task)
                    self._languages[language] = Task(Message("progress-learning"), learn, self._echo)
            return self._decks[key]

    def knowledge(self, deck: Deck, patience: float | None = 0, language: str = ENGLISH) -> DeckKnowledge:
        self.model(patience)
        language = clue_language(language)
        task = self._deck_task(deck, language)
        if task.failed:
            with self._lock:
                self._decks.pop((language, *deck.digests), None)  # The deck may be mended before the next try.
        return task.result(patience)


def warmed(model: Model, progress: Progress) -> Model:
    """Return the model, once it has read the prompts of the topic cards."""
    reader = model.patiently(Message("progress-reading-topics"), progress).for_drawings
    reader.embed_texts(captions_for(reader, [prompt for card in every_topic_card() for prompt in card.prompts]))
    return model


def study(model: Model, progress: Progress, language: str = ENGLISH) -> None:
    """Fill the cache with all that our own games need in one language."""
    DeckKnowledge(warmed(model, progress), our_deck(), progress, language=language)
