"""Choose the doodle that best sets a prompt apart from its card's other six, and its telling strokes."""

from collections.abc import Sequence

import numpy as np

from bots.sketch_reading import SketchReader, look
from cards.doodles import doodle
from cards.haste import hurried
from cards.ink import Drawing, Stroke

CANDIDATES = 4
RUNS = 3

Doodle = list[list[Stroke]]
"""The strokes of each part."""


def candidates(recipes: Sequence[str], rng: np.random.Generator, haste: float = 0) -> list[Doodle]:
    ways = rng.permutation(len(recipes))
    tidy = [doodle(recipes[ways[attempt % len(ways)]], rng) for attempt in range(CANDIDATES)]
    return [hurried(parts, haste, rng) for parts in tidy] if haste else tidy


def strokes_of(parts: Doodle) -> list[Stroke]:
    return [stroke for part in parts for stroke in part]


def _margins(card: SketchReader, prompt: int, drawings: Sequence[Drawing]) -> np.ndarray:
    scores = np.stack([card.scores(sight) for sight in look(card.model, drawings, twice=False)])
    return scores[:, prompt] - np.delete(scores, prompt, axis=1).max(axis=1)


def clearest(card: SketchReader, prompt: int, doodles: Sequence[Doodle]) -> Doodle:
    """`card` reads the seven prompts of the drawer's topic card, and `prompt` is the place of theirs."""
    return doodles[int(_margins(card, prompt, [strokes_of(parts) for parts in doodles]).argmax())]


def telling_first(card: SketchReader, prompt: int, parts: Doodle) -> list[Stroke]:
    """Start with the part that says most alone: its outline, then the details that add most to it."""
    order = np.argsort(-_margins(card, prompt, parts)) if len(parts) > 1 else [0]
    (outline, *details), *others = (parts[place] for place in order)
    size = -(-len(details) // RUNS)
    runs = [details[start : start + size] for start in range(0, len(details), size or 1)]
    if len(runs) > 1:
        runs = [runs[place] for place in np.argsort(-_margins(card, prompt, [[outline, *run] for run in runs]))]
    return [outline, *strokes_of(runs), *strokes_of(others)]
