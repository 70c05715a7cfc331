"""The clues that bots remember for each card, and how like them a new clue is."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from cards.clue_lists import HAN, LANGUAGES, language_of, remembered, remembered_in
from engine.dixit_state import Card
from models.model import Model


def _fragments(clue: str) -> set[str]:
    """Whole words, runs of four letters and Chinese characters. They catch names that an embedding blurs."""
    words = re.findall(r"\w+", re.sub(HAN, r" \g<0> ", clue.lower()))
    return {*words, *(f"#{f' {word} '[start : start + 4]}" for word in words for start in range(len(word) - 1))}


@cache
def _commonness() -> tuple[Counter[str], int]:
    sides = (remembered(), *map(remembered_in, LANGUAGES))
    clues = [clue for side in sides for of_card in side.values() for clue in of_card]
    return Counter(fragment for clue in clues for fragment in _fragments(clue)), len(clues)


def _wording(clue: str) -> dict[str, float]:
    """Return a unit-length vector over fragments, in which rare ones weigh more."""
    counts, total = _commonness()
    weights = {fragment: math.log((total + 1) / (counts[fragment] + 1)) for fragment in _fragments(clue)}
    length = math.hypot(*weights.values()) or 1
    return {fragment: weight / length for fragment, weight in weights.items()}


class ClueMemory:
    def __init__(
        self, model: Model, entries: Sequence[tuple[Card, str]], weight: float = 1, language: str | None = None
    ) -> None:
        """`entries` must not be empty. Each counts as `weight` clues and, given a `language`, only for clues in it."""
        ordered = sorted(entries, key=lambda entry: entry[0])
        self.weight, self.language = weight, language
        self.cards = np.array([card for card, _ in ordered])
        self.clues = [clue for _, clue in ordered]
        self.vectors = model.embed_texts(self.clues)
        index: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, clue in enumerate(self.clues):
            for fragment, value in _wording(clue).items():
                index[fragment].append((row, value))
        self._index = {fragment: np.array(rows, dtype=np.float32) for fragment, rows in index.items()}

    def speaks_to(self, clue: str) -> bool:
        return self.language is None or language_of(clue) == self.language

    def shared_wording(self, clues: Sequence[str]) -> np.ndarray:
        """Return shape (clues, entries), from 0 for no letters in common to 1 for the same words."""
        overlap = np.zeros((len(clues), len(self.clues)), dtype=np.float32)
        for row, clue in zip(overlap, clues, strict=True):
            for fragment, value in _wording(clue).items():
                if (found := self._index.get(fragment)) is not None:
                    row[found[:, 0].astype(int)] += value * found[:, 1]
        return overlap

    def by_card(self, values: np.ndarray, cards: int) -> np.ndarray:
        """Sum shape (n, entries) to shape (n, cards), by weight."""
        known, starts = np.unique(self.cards, return_index=True)
        sums = np.zeros((len(values), cards), dtype=np.float32)
        sums[:, known] = np.add.reduceat(values, starts, axis=1)
        return self.weight * sums
