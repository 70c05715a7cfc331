"""How alike two texts are in their letters. This catches the names and misspellings that an embedding blurs."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from cards.clue_lists import HAN, LANGUAGES, remembered_first, remembered_in, spelling, words_of


def _fragments(text: str) -> set[str]:
    """Return the words, their runs of three to five letters, and the runs of four that cross from word to word.

    Most Chinese words have two characters, so pairs of those count too.
    """
    words = words_of(text)
    joined = f" {''.join(words)} "
    fragments = {f"={word}" for word in words} | {joined[start : start + 4] for start in range(len(joined) - 3)}
    fragments |= set(re.findall(f"(?=({HAN}{{2}}))", joined))
    for word in words:
        padded = f" {word} "
        fragments |= {padded[start : start + size] for size in (3, 4, 5) for start in range(len(padded) - size + 1)}
    return fragments


@cache
def _in_ordinary_clues() -> tuple[Counter[str], int]:
    """Count how many of our stock clues hold each fragment, so that a small memory knows the common ones too."""
    sides = (remembered_first(), *map(remembered_in, LANGUAGES))
    clues = [clue for side in sides for of_card in side.values() for clue in of_card[::2]]
    return Counter(fragment for clue in clues for fragment in _fragments(clue)), len(clues)


class WordingIndex:
    """An inverted index of TF-IDF vectors over fragments."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        self._ids: dict[str, int] = {}
        self._spelt: dict[str, list[int]] = {}
        lengths, flat = [], []
        for row, text in enumerate(texts):
            fragments = _fragments(text)
            flat += [self._ids.setdefault(fragment, len(self._ids)) for fragment in fragments]
            lengths.append(len(fragments))
            self._spelt.setdefault(spelling(text), []).append(row)
        ids, rows = np.array(flat, dtype=np.int32), np.repeat(np.arange(len(texts), dtype=np.int32), lengths)
        counts = np.bincount(ids, minlength=len(self._ids))
        values = self._rarity(list(self._ids), counts)[ids]
        values /= np.sqrt(np.maximum(np.bincount(rows, values**2, len(texts)), 1e-12))[rows]
        order = np.argsort(ids, kind="stable")
        self._rows, self._values = rows[order], values[order].astype(np.float32)
        self._starts = np.cumsum([0, *counts, 0])
        """Where each fragment's texts start. One more fragment, with no texts, stands for every unknown one."""

    def _rarity(self, fragments: Sequence[str], own_counts: np.ndarray) -> np.ndarray:
        ordinary, clues = _in_ordinary_clues()
        counts = own_counts + [ordinary.get(fragment, 0) for fragment in fragments]
        return np.log((self._size + clues + 1) / (counts + 1))

    def overlap(self, clue: str) -> np.ndarray:
        """Return a value for each text, from 0 for no letters in common to 1 for the same spelling."""
        fragments = sorted(_fragments(clue))
        ids = np.array([self._ids.get(fragment, len(self._ids)) for fragment in fragments], dtype=int)
        starts, ends = self._starts[ids], self._starts[ids + 1]
        weights = self._rarity(fragments, ends - starts)
        weights /= np.linalg.norm(weights) or 1
        found = np.concatenate([np.arange(0), *map(np.arange, starts, ends)])
        products = self._values[found] * weights.repeat(ends - starts)
        overlap = np.bincount(self._rows[found], products, self._size).astype(np.float32)
        overlap[self._spelt.get(spelling(clue), [])] = 1
        return overlap
