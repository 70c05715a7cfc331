"""The clues that bots know for our cards before any game. A few are learnt at once, and the rest can follow."""

import threading
from weakref import WeakKeyDictionary

from bots.clue_memory import ClueMemory
from cards.associations import salience
from cards.clue_lists import LANGUAGES, remembered_first, remembered_in, remembered_later, repertoire, simplified
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.hub import Progress
from models.model import Model

_WRITTEN_WEIGHT = 2.0
"""A text that was written as a clue for its card counts as this many average associations."""


class StockMemory:
    """It holds no model, so that it never keeps one in memory."""

    def __init__(self, model: Model, keys: tuple[str, ...], progress: Progress) -> None:
        """`keys` are those of a deck's cards, in order."""
        self._ours = [(place, key) for place, key in enumerate(keys) if key in remembered_first()]
        self._locks = {language: threading.Lock() for language in (ENGLISH, *LANGUAGES)}
        self._memories: dict[str, ClueMemory] = {}
        self._in_full: set[str] = set()
        self.learn_first(model, ENGLISH, progress)

    @property
    def memories(self) -> tuple[ClueMemory, ...]:
        """The English one comes first."""
        return tuple(self._memories[language] for language in self._locks if language in self._memories)

    def _memory(self, learner: Model, language: str, in_full: bool) -> ClueMemory:
        side = remembered_first() if language == ENGLISH else remembered_in(language)
        first = [(place, clue) for place, key in self._ours for clue in side[key]]
        only_for = None if language == ENGLISH else language
        if not in_full:
            return ClueMemory(learner, first, _WRITTEN_WEIGHT, only_for)
        later = [(place, kind, text) for place, key in self._ours for kind, text in remembered_later(key, language)]
        weights = [_WRITTEN_WEIGHT] * len(first) + salience([(place, kind) for place, kind, _ in later])
        return ClueMemory(learner, first + [(place, text) for place, _, text in later], 1, only_for, weights)

    def _rehearse(self, model: Model, language: str) -> None:
        """A storyteller tries too many clues to compare them all with the memory in its turn."""
        spoken = [clue for _, key in self._ours for clue in repertoire(language)[key]]
        vectors = model.patiently().embed_texts([simplified(clue) for clue in spoken])
        for heard_in in {ENGLISH, language}:
            self._memories[heard_in].evidence(spoken, vectors)

    def learn_first(self, model: Model, language: str, progress: Progress) -> None:
        """Learn what a first game in English, or in one of `LANGUAGES`, needs."""
        if self._ours and language not in self._memories:
            learner = model.patiently(Message("progress-learning-stock"), progress)
            self._memories.setdefault(language, self._memory(learner, language, in_full=False))

    def learn_the_rest(self, model: Model, progress: Progress, language: str = ENGLISH) -> None:
        """Another language's associations are learnt only when it is asked for, as most servers never need them."""
        with self._locks[language]:
            if language in self._in_full or not self._ours:
                return
            for other in LANGUAGES if model.encoder.multilingual and language == ENGLISH else ():
                self.learn_first(model, other, progress)
            learner = model.patiently(Message("progress-learning-associations"), progress)
            self._memories[language] = self._memory(learner, language, in_full=True)
            if language != ENGLISH:
                self.learn_the_rest(model, progress)
            self._rehearse(model, language)
            self._in_full.add(language)


_stocks = WeakKeyDictionary[Model, dict[tuple[str, ...], StockMemory]]()


def stock_memory(model: Model, keys: tuple[str, ...], progress: Progress) -> StockMemory:
    """Return the one stock that this model has for these cards."""
    of_model = _stocks.setdefault(model, {})
    if keys not in of_model:
        stock = StockMemory(model, keys, progress)
        return of_model.setdefault(keys, stock) if stock.memories else stock
    return of_model[keys]
