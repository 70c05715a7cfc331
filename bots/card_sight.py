"""How well a clue fits the picture on each card, and how far that can be trusted."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from bots.clue_memory import ClueMemory, yardstick
from bots.tastes import SHARES
from models.model import Model

_BLIND, _SEEING = 0.15, 1.0
"""How many standard deviations a picture must lie nearer to its own clues for no trust, and for full trust."""
_DECK_PRIOR, _CARD_PRIOR = 20, 24
"""How many clues it takes to move a deck halfway from full trust, and a card halfway from its deck."""


class CardSight:
    """It depends only on the model and the deck, so every table can share one."""

    def __init__(self, model: Model, pictures: np.ndarray) -> None:
        """`pictures` has a row a card, of zeros where there is no picture."""
        self._pictures, self._pictured = pictures, np.asarray(pictures.any(axis=1))
        self._yardstick = model.embed_texts(yardstick())
        self._by_taste: dict[bytes, tuple[np.ndarray, np.ndarray]] = {}
        self._leads = WeakKeyDictionary[ClueMemory, np.ndarray]()

    def _as_seen_with(self, taste: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return a weight for each number of an embedding, and each card's mean over ordinary clues.

        Both are divided by the spread about those means.
        """
        if (key := taste.tobytes()) not in self._by_taste:
            attention = np.resize(taste, self._pictures.shape[1])
            ordinary = (self._yardstick * attention) @ self._pictures.T
            usual = ordinary.mean(axis=0)  # Some cards are close to every text.
            spread = max(float((ordinary - usual)[:, self._pictured].std()), 1e-6) if self._pictured.any() else 1
            self._by_taste[key] = attention / spread, usual / spread
        return self._by_taste[key]

    def standardised(self, vectors: np.ndarray, tastes: np.ndarray) -> np.ndarray:
        """Return shape (tastes, clues, cards), in standard deviations above an ordinary clue."""
        attention, usual = map(np.array, zip(*map(self._as_seen_with, tastes), strict=True))
        return (attention[:, None] * vectors) @ self._pictures.T - usual[:, None]

    def _test_on(self, model: Model, memory: ClueMemory) -> np.ndarray:
        """Return shape (2, cards): how far each picture leads the others on its own probes in all, and their number."""
        if memory not in self._leads:
            results = np.zeros((2, len(self._pictures)))
            if probes := [(card, clue) for card, clue in memory.probes if self._pictured[card]]:
                cards, clues = zip(*probes, strict=True)
                (seen,) = self.standardised(model.embed_texts(clues), np.ones((1, SHARES), dtype=np.float32))
                leads = seen[np.arange(len(cards)), cards] - seen[:, self._pictured].mean(axis=1)
                results = np.stack([np.bincount(cards, each, len(self._pictures)) for each in (leads, None)])
            self._leads[memory] = results
        return self._leads[memory]

    def trust(self, model: Model, memories: Sequence[ClueMemory]) -> np.ndarray:
        """For each card, return from 0 if the model cannot see its remembered clues in its picture to 1 if it can."""
        leads, counts = sum((self._test_on(model, each) for each in memories), np.zeros((2, len(self._pictures))))
        of_deck = (leads.sum() + _DECK_PRIOR * _SEEING) / (counts.sum() + _DECK_PRIOR)
        of_card = (leads + _CARD_PRIOR * of_deck) / (counts + _CARD_PRIOR)
        return np.clip((of_card - _BLIND) / (_SEEING - _BLIND), 0, 1)
