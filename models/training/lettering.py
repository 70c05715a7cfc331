"""Made-up handwriting, from which the referee learns what writing looks like."""

import string
from functools import cache
from pathlib import Path

import numpy as np

from cards.motifs import Line, trace

LETTERS = "eeeeaaaooiitttnnssrrhhllddcumpfgwybvkxjqz"


@cache
def _alphabet() -> dict[str, list[Line]]:
    rows = (Path(__file__).parent / "alphabet.txt").read_text("utf-8").splitlines()
    return {row[0]: trace(row[4:], 0.6) for row in rows if not row.startswith("#")}


def _word(rng: np.random.Generator) -> list[Line]:
    text = "".join(rng.choice(list(LETTERS), rng.integers(3, 9)))
    text = [text, text, text.upper(), text.upper(), text.title()][rng.integers(5)]
    if rng.random() < 0.06:
        text = "".join(rng.choice(list(string.digits[1:]), rng.integers(2, 5)))
    lines, x, shape = [], 0.0, np.array([rng.uniform(0.7, 1.25), 1])
    for letter in text:
        size, shift = shape * rng.normal(1, 0.11, 2), np.array([x, rng.normal(0, 0.3)])
        placed = [(line - (0, 6)) * size + shift + rng.normal(0, 0.12, 2) for line in _alphabet()[letter]]
        lines += placed
        x = max(line[:, 0].max() for line in placed) + rng.uniform(0.4, 1.8)
    joined_up = text.islower() and rng.random() < 0.25
    return [np.concatenate(lines)] if joined_up else lines


def writing(rng: np.random.Generator) -> list[Line]:
    """Return one or two rows of made-up words."""
    rows = 1 + (rng.random() < 0.25)
    lines = [line + np.array([0, 9.5 * row]) for row in range(rows) for line in _word(rng)]
    waves, phases = rng.normal(0, 0.6, (2, 2)), rng.uniform(0, 7, 2)
    return [line + 0.3 * np.sin(line @ waves + phases) for line in lines]
