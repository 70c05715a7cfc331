"""How well a clue fits each card: what a bot sees on the card, plus the clues that it remembers for it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from cachetools import LRUCache

from bots.characters import CAREFUL, Character
from bots.clue_memory import ClueMemory
from bots.thoughts import CardOdds
from cards.clue_lists import remembered
from engine.dixit_state import Card
from models.model import Model

PICTURE = 0.65
MEMORY = 2.0
"""The two weights turn the terms into log odds."""
MEANING = 0.6
WORDING = 3.5
"""How much likeness in meaning (in standard deviations) and in wording make a remembered clue count."""
DOUBT = 8
"""Every card counts as having this many unremarkable clues, so that one remembered clue proves little."""
RECALLED = 3


@cache
def yardstick() -> tuple[str, ...]:
    """Ordinary clues, against which any model's similarities are standardised."""
    return tuple(clue for clues in remembered().values() for clue in clues[:5])


@dataclass(frozen=True)
class Reading:
    """Each array has shape (clues, cards)."""

    cosine: np.ndarray
    picture: np.ndarray
    memory: np.ndarray

    def fit(self, character: Character = CAREFUL) -> np.ndarray:
        return character.picture * self.picture + character.memory * self.memory


class ClueReader:
    def __init__(self, model: Model, pictures: np.ndarray, memories: Sequence[ClueMemory] = ()) -> None:
        """`pictures` has a row a card. A row of zeros is a card with no picture."""
        self.model, self.pictures, self.memories = model, pictures, tuple(memories)
        self._yardstick = model.embed_texts(yardstick())
        usual = self._yardstick @ pictures.T
        self._usual = usual.mean(axis=0)  # Some cards are close to every text.
        self._spread = max(float((usual - self._usual)[:, pictures.any(axis=1)].std()), 1e-6) if pictures.any() else 1
        # Not functools' caches, which would refer back to the reader and keep its arrays until the next collection.
        self._lock = threading.RLock()
        self._readings: LRUCache[str, tuple[Reading, dict[ClueMemory, np.ndarray]]] = LRUCache(8)
        self._recalls: LRUCache[tuple[str, Card], tuple[str, ...]] = LRUCache(64)

    @property
    def cards(self) -> int:
        return len(self.pictures)

    def _read(self, clues: Sequence[str]) -> tuple[Reading, dict[ClueMemory, np.ndarray]]:
        """Also return each clue's likeness to every remembered one.

        The memory term is the log of a card's mean likeness over the typical likeness, so 0 is ordinary. The means
        are taken after `exp`, which lets one close clue outweigh many distant ones.
        """
        vectors = self.model.embed_texts(clues)
        cosine = vectors @ self.pictures.T
        usual = vectors @ self._yardstick.T
        mean, spread = usual.mean(axis=1, keepdims=True), np.maximum(usual.std(axis=1, keepdims=True), 1e-6)
        sums, counts, likenesses = np.zeros_like(cosine), np.zeros_like(cosine), {}
        for memory in self.memories:
            if (asked := np.array([[memory.speaks_to(clue)] for clue in clues])).any():
                meaning = (vectors @ memory.vectors.T - mean) / spread
                likenesses[memory] = np.exp(np.minimum(MEANING * meaning + WORDING * memory.shared_wording(clues), 30))
                sums += asked * memory.by_card(likenesses[memory], self.cards)
                counts += asked * memory.by_card(np.ones((1, len(memory.clues))), self.cards)
        ordinary = np.exp(np.minimum(MEANING * (usual - mean) / spread, 30)).sum(axis=1, keepdims=True)
        typical = (sums.sum(axis=1, keepdims=True) + ordinary) / (counts.sum(axis=1, keepdims=True) + usual.shape[1])
        memory_term = np.log((sums / typical + DOUBT) / (counts + DOUBT))
        return Reading(cosine, PICTURE * (cosine - self._usual) / self._spread, MEMORY * memory_term), likenesses

    def _one(self, clue: str) -> tuple[Reading, dict[ClueMemory, np.ndarray]]:
        with self._lock:
            if clue not in self._readings:
                self._readings[clue] = self._read([clue])
            return self._readings[clue]

    def read(self, clues: Sequence[str]) -> Reading:
        return self._one(clues[0])[0] if len(clues) == 1 else self._read(clues)[0]

    def _nearest(self, clue: str, card: Card) -> tuple[str, ...]:
        near = [
            (memory.weight * float(likeness[0, row]), memory.clues[row])
            for memory, likeness in self._one(clue)[1].items()
            for row in np.flatnonzero(memory.cards == card).tolist()
        ]
        return tuple(dict.fromkeys(text for _, text in sorted(near, reverse=True)))[:RECALLED]

    def _recalled(self, clue: str, card: Card) -> tuple[str, ...]:
        with self._lock:
            if (clue, card) not in self._recalls:
                self._recalls[clue, card] = self._nearest(clue, card)
            return self._recalls[clue, card]

    def explain(self, clue: str, cards: Sequence[Card], odds: np.ndarray, character: Character) -> tuple[CardOdds, ...]:
        reading = self.read([clue])
        return tuple(
            CardOdds(
                card,
                float(reading.cosine[0, card]),
                float(character.picture * reading.picture[0, card]),
                float(character.memory * reading.memory[0, card]),
                self._recalled(clue, card),
                float(chance),
            )
            for card, chance in zip(cards, odds, strict=True)
        )
