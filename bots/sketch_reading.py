"""How well a drawing fits each prompt, read as a whole and thing by thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageOps

from cards.ink import Drawing, clusters, picture, without_strays
from cards.straighten import straightened
from cards.topics import LEVELS, every_topic_card
from cards.wordings import as_ids
from models.maths import unit
from models.model import Model

BATCH = 32
SHARPNESS = 2.3
"""Turns standard deviations into log odds."""
SEVERAL = 2.5
"""The log odds that a board with things standing apart shows several things, and not one in pieces.

This holds for the prompts above green. For any other word the odds are even.
"""


@dataclass(frozen=True)
class Sight:
    """What a model makes of one board."""

    whole: np.ndarray
    parts: np.ndarray
    """Shape (things, d), with no rows where the board shows one thing."""


def _views(drawing: Drawing, for_specialist: bool) -> list[Image.Image]:
    drawing = without_strays(drawing)
    things = clusters(drawing)
    views = (drawing, *(things if len(things) > 1 else ()))
    return [picture(straightened(each) if for_specialist else each) for each in views]


def look(model: Model, drawings: Sequence[Drawing], pen: str | None = None, twice: bool = True) -> list[Sight]:
    """A drawing and its mirror image mean the same, so a specialist looks at the whole `twice`."""
    model = model.for_drawings
    views = [_views(drawing, bool(model.specialist)) for drawing in drawings]
    wholes = 2 if twice and model.specialist else 1
    if wholes == 2:
        views = [[ImageOps.mirror(of_drawing[0]), *of_drawing] for of_drawing in views]
    rows = model.embed_drawings([view for of_drawing in views for view in of_drawing], pen)
    by_drawing = np.split(rows, np.cumsum([len(each) for each in views])[:-1])
    return [Sight(own[:wholes].mean(axis=0), own[wholes:]) for own in by_drawing]


@cache
def _scenes() -> frozenset[str]:
    return frozenset(prompt for card in every_topic_card() if card.level != LEVELS[0] for prompt in card.prompts)


def captions_for(model: Model, prompts: Sequence[str]) -> list[str]:
    return [caption.format(prompt) for prompt in prompts for caption in model.encoder.sketch_captions]


class SketchReader:
    def __init__(self, model: Model, prompts: Sequence[str]) -> None:
        self.model, self.prompts = model.for_drawings, tuple(prompts)
        prompts = as_ids(prompts)
        rows = self.model.embed_texts(captions_for(self.model, prompts))
        self.vectors = unit(rows.reshape(len(prompts), -1, rows.shape[1]).mean(axis=1))
        if self.model.specialist:
            self.vectors = self.model.specialist.adapt_prompts(prompts, self.vectors)
        self._several = SEVERAL * np.array([prompt in _scenes() for prompt in prompts], dtype=np.float32)

    def scores(self, sight: Sight) -> np.ndarray:
        """Return the log odds of each prompt, up to a constant."""
        cosines = np.vstack([sight.whole, sight.parts]) @ self.vectors.T
        spread = max(cosines.std(axis=1).mean(), 1e-6)  # One for all rows, so that a vague view counts for little.
        whole, *parts = SHARPNESS * (cosines - cosines.mean(axis=1, keepdims=True)) / spread
        return np.logaddexp(whole - self._several, np.mean(parts, axis=0)) if parts else whole

    def read(self, drawings: Sequence[Drawing], pen: str | None = None) -> np.ndarray:
        """Return `scores` for each drawing, shape (drawings, prompts)."""
        return np.stack([self.scores(sight) for sight in look(self.model, drawings, pen)])

    def read_many(self, drawings: Sequence[Drawing]) -> Iterator[np.ndarray]:
        for start in range(0, len(drawings), BATCH):
            yield from self.read(drawings[start : start + BATCH]).astype(float)
