"""The clues that bots remember for each card, and how like them a new clue is."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from cachetools import LRUCache

from bots.tastes import SHARES, share_of
from bots.wording import WordingIndex
from cards.clue_lists import language_of, remembered_first, simplified
from engine.dixit_state import Card
from models.model import Model

MEANING = 1.5
WORDING = 3.5
"""How much likeness in meaning (in standard deviations) and in wording make a remembered clue count."""
_WORDING_ALONE = 4.0
_SPREAD_THIN = 0.5
"""A text that is remembered for n cards counts for each as n to the power of minus this."""
_PROBES = 12
_BATCH = 64
_CLUES_KEPT = 12_000
"""Enough for all that bots say, in three languages."""


@cache
def yardstick() -> tuple[str, ...]:
    """Ordinary clues, against which any model's similarities are standardised."""
    return tuple(clue for clues in remembered_first().values() for clue in clues[:5])


def memory_model(model: Model) -> Model:
    """Return the model that compares clues. Anything that has `embed_texts` can stand in for a `Model` here."""
    return getattr(model, "for_clues", model)


class ClueMemory:
    def __init__(
        self,
        model: Model,
        entries: Sequence[tuple[Card, str]],
        weight: float = 1,
        language: str | None = None,
        salience: Sequence[float] | None = None,
        heard_by_all: bool = False,
    ) -> None:
        """`entries` must not be empty. Each counts as `weight` clues and, given a `language`, only for clues in it.

        `salience` multiplies each entry's weight. Unless they were `heard_by_all`, a bot's taste does too.
        """
        self.weight, self.language, self.heard_by_all = weight, language, heard_by_all
        cells = np.array([card * SHARES + share_of(card, clue) for card, clue in entries])
        order = np.argsort(cells, kind="stable")
        self.cards, self._shares = np.divmod(cells[order], SHARES)
        self.clues = [entries[place][1] for place in order.tolist()]
        self._cells, self._starts = np.unique(cells[order], return_index=True)
        self._firsts = np.searchsorted(self.cards, np.arange(self.cards[-1] + 2)).tolist()
        rows: dict[str, int] = {}
        self._text_rows = np.array([rows.setdefault(clue, len(rows)) for clue in self.clues])
        self._vectors = memory_model(model).embed_texts([simplified(text) for text in rows])
        self._yardstick = memory_model(model).embed_texts(yardstick())
        self._wording = WordingIndex(list(rows))
        own = np.ones(len(entries)) if salience is None else np.array(salience)[order]
        cards_of_text = np.bincount(np.unique(np.stack([self._text_rows, self.cards]), axis=1)[0])
        self._weights = (weight * own / cards_of_text[self._text_rows] ** _SPREAD_THIN).astype(np.float32)
        self.mass = self._by_share(np.ones((1, len(rows)), dtype=np.float32))[0]
        """The summed weights, shape (cards, shares). Cards past the last remembered one have no row."""
        self.probes = self._choose_probes(own)
        """A few of each card's weightiest entries, to test a picture model on."""
        self._lock = threading.Lock()
        self._evidence: LRUCache[str, np.ndarray] = LRUCache(_CLUES_KEPT)
        self._likeness: LRUCache[str, np.ndarray] = LRUCache(32)

    @property
    def vectors(self) -> np.ndarray:
        """A row for each entry."""
        return self._vectors[self._text_rows]

    def _entries_of(self, card: Card) -> slice:
        return slice(*self._firsts[card : card + 2]) if card < len(self.mass) else slice(0, 0)

    def _choose_probes(self, weights: np.ndarray) -> list[tuple[Card, str]]:
        probes = []
        for card in np.unique(self.cards).tolist():
            of_card = self._entries_of(card)
            heaviest = np.argsort(-weights[of_card], kind="stable")[:_PROBES]
            probes += [(card, self.clues[of_card.start + place]) for place in heaviest.tolist()]
        return probes

    def speaks_to(self, clue: str) -> bool:
        return self.language is None or language_of(clue) == self.language

    def shared_wording(self, clues: Sequence[str]) -> np.ndarray:
        """Return shape (clues, entries), from 0 for no letters in common to 1 for the same words."""
        overlap = np.zeros((len(clues), len(self.clues)), dtype=np.float32)
        for row, clue in zip(overlap, clues, strict=True):
            row[:] = self._wording.overlap(clue)[self._text_rows]
        return overlap

    def by_card(self, values: np.ndarray, cards: int) -> np.ndarray:
        """Sum shape (n, entries) to shape (n, cards), by weight."""
        known, starts = np.unique(self.cards, return_index=True)
        sums = np.zeros((len(values), cards), dtype=np.float32)
        sums[:, known] = np.add.reduceat(values, starts, axis=1)
        return self.weight * sums

    def _by_share(self, values: np.ndarray) -> np.ndarray:
        """Sum shape (n, distinct texts) to shape (n, cards, shares), by weight."""
        sums = np.zeros((len(values), (self.cards[-1] + 1) * SHARES), dtype=np.float32)
        for row, of_texts in zip(sums, values, strict=True):
            row[self._cells] = np.add.reduceat(of_texts[self._text_rows] * self._weights, self._starts)
        return sums.reshape(len(values), -1, SHARES)

    def _compare(self, clues: Sequence[str], vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the likeness in meaning and in wording, each of shape (clues, distinct texts)."""
        usual = vectors @ self._yardstick.T
        mean, spread = usual.mean(axis=1, keepdims=True), np.maximum(usual.std(axis=1, keepdims=True), 1e-6)
        meaning = np.minimum((vectors @ self._vectors.T - mean) / spread, 20)
        return meaning, np.stack([self._wording.overlap(clue) for clue in clues])

    def evidence(self, clues: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        """Return shape (clues, 2, cards, shares): the summed likeness in meaning and wording, and in wording alone.

        The sums are taken after `exp`, which lets one close clue outweigh many distant ones.
        """
        with self._lock:
            found = {clue: self._evidence[clue] for clue in clues if clue in self._evidence}
        new = [place for place, clue in enumerate(clues) if clue not in found]
        for start in range(0, len(new), _BATCH):
            places = new[start : start + _BATCH]
            asked = [clues[place] for place in places]
            meaning, wording = self._compare(asked, vectors[places])
            likenesses = np.exp(MEANING * meaning + WORDING * wording), np.exp(_WORDING_ALONE * wording) - 1
            for clue, *sums in zip(asked, *map(self._by_share, likenesses), strict=True):
                found[clue] = np.stack(sums)
            with self._lock:
                self._evidence.update({clue: found[clue] for clue in asked})
        return np.stack([found[clue] for clue in clues])

    def nearest(
        self, clue: str, vector: np.ndarray, card: Card, taste: np.ndarray, most: int
    ) -> list[tuple[float, str]]:
        """Return the card's entries that count most toward a clue, each after how much it counts."""
        with self._lock:
            if clue not in self._likeness:
                meaning, wording = self._compare([clue], vector[None])
                self._likeness[clue] = np.exp(meaning[0] + (WORDING + _WORDING_ALONE) * wording[0])
            likeness = self._likeness[clue]
        of_card = self._entries_of(card)
        counts = likeness[self._text_rows[of_card]] * self._weights[of_card] * taste[self._shares[of_card]]
        best = np.argsort(-counts)[:most].tolist()
        return [(float(counts[place]), self.clues[of_card.start + place]) for place in best if counts[place] > 0]
