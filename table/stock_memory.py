"""The clues that bots know for our cards before any game. A few are learnt at once, and the rest can follow."""

import threading
from weakref import WeakKeyDictionary

from bots.clue_memory import ClueMemory
from cards.associations import salience
from cards.clue_lists import LANGUAGES, remembered_first, remembered_in, remembered_later, repertoire
from engine.messages import Message
from models.hub import Progress
from models.model import Model

_WRITTEN_WEIGHT = 2.0
"""A text that was written as a clue for its card counts as this many average associations."""


class StockMemory:
    """It holds no model, so that it never keeps one in memory."""

    def __init__(self, model: Model, keys: tuple[str, ...], progress: Progress) -> None:
        """`keys` are those of a deck's cards, in order."""
        self._ours = [(place, key) for place, key in enumerate(keys) if key in remembered_first()]
        self._first = [(place, clue) for place, key in self._ours for clue in remembered_first()[key]]
        self._lock = threading.Lock()
        self.memories: tuple[ClueMemory, ...] = ()
        self.complete = not self._ours
        if self._ours:
            learner = model.patiently(Message("progress-learning-stock"), progress)
            self.memories = (ClueMemory(learner, self._first, _WRITTEN_WEIGHT),)

    def _in_language(self, model: Model, language: str, progress: Progress) -> ClueMemory:
        entries = [(place, clue) for place, key in self._ours for clue in remembered_in(language)[key]]
        learner = model.patiently(Message("progress-learning-language", language=language), progress)
        return ClueMemory(learner, entries, _WRITTEN_WEIGHT, language)

    def _in_english(self, model: Model, progress: Progress) -> ClueMemory:
        later = [(place, kind, text) for place, key in self._ours for kind, text in remembered_later(key)]
        weights = [_WRITTEN_WEIGHT] * len(self._first) + salience([(place, kind) for place, kind, _ in later])
        learner = model.patiently(Message("progress-learning-associations"), progress)
        return ClueMemory(learner, self._first + [(place, text) for place, _, text in later], salience=weights)

    def _rehearse(self, model: Model) -> None:
        """A storyteller tries too many clues to compare them all with the memory in its turn."""
        spoken = [clue for _, key in self._ours for clue in repertoire()[key]]
        self.memories[0].evidence(spoken, model.patiently().embed_texts(spoken))

    def learn_the_rest(self, model: Model, progress: Progress) -> None:
        with self._lock:
            if self.complete:
                return
            languages = LANGUAGES if model.encoder.multilingual else ()
            foreign = [self._in_language(model, language, progress) for language in languages]
            self.memories = (self.memories[0], *foreign)
            self.memories = (self._in_english(model, progress), *foreign)
            self._rehearse(model)
            self.complete = True


_stocks = WeakKeyDictionary[Model, dict[tuple[str, ...], StockMemory]]()


def stock_memory(model: Model, keys: tuple[str, ...], progress: Progress) -> StockMemory:
    """Return the one stock that this model has for these cards."""
    of_model = _stocks.setdefault(model, {})
    if keys not in of_model:
        stock = StockMemory(model, keys, progress)
        return of_model.setdefault(keys, stock) if stock.memories else stock
    return of_model[keys]
