"""How well a drawing fits each prompt, read as a whole and thing by thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from cards.ink import Drawing, clusters, picture, without_strays
from models.maths import unit
from models.model import Model

BATCH = 32
SHARPNESS = 2.3
"""Turns standard deviations into log odds."""
SEVERAL = 2.5
"""The log odds that a board with things standing apart shows several things, and not one in pieces."""


@dataclass(frozen=True)
class Sight:
    """What a model makes of one board."""

    whole: np.ndarray
    parts: np.ndarray
    """Shape (things, d), with no rows where the board shows one thing."""


def _views(drawing: Drawing) -> list[Image.Image]:
    drawing = without_strays(drawing)
    things = clusters(drawing)
    return [picture(each) for each in (drawing, *(things if len(things) > 1 else ()))]


def look(model: Model, drawings: Sequence[Drawing], pen: str | None = None) -> list[Sight]:
    views = [_views(drawing) for drawing in drawings]
    rows = model.embed_images([view for of_drawing in views for view in of_drawing], pen)
    return [Sight(own[0], own[1:]) for own in np.split(rows, np.cumsum([len(each) for each in views])[:-1])]


class SketchReader:
    def __init__(self, model: Model, prompts: Sequence[str]) -> None:
        self.model, self.prompts = model, tuple(prompts)
        captions = model.encoder.sketch_captions
        rows = model.embed_texts([caption.format(prompt) for prompt in prompts for caption in captions])
        self.vectors = unit(rows.reshape(len(prompts), len(captions), -1).mean(axis=1))

    def scores(self, sight: Sight) -> np.ndarray:
        """Return the log odds of each prompt, up to a constant."""
        cosines = np.vstack([sight.whole, sight.parts]) @ self.vectors.T
        spread = max(cosines.std(axis=1).mean(), 1e-6)  # One for all rows, so that a vague view counts for little.
        whole, *parts = SHARPNESS * (cosines - cosines.mean(axis=1, keepdims=True)) / spread
        return np.logaddexp(whole - SEVERAL, np.mean(parts, axis=0)) if parts else whole

    def read(self, drawings: Sequence[Drawing], pen: str | None = None) -> np.ndarray:
        """Return `scores` for each drawing, shape (drawings, prompts)."""
        return np.stack([self.scores(sight) for sight in look(self.model, drawings, pen)])

    def read_many(self, drawings: Sequence[Drawing]) -> Iterator[np.ndarray]:
        for start in range(0, len(drawings), BATCH):
            yield from self.read(drawings[start : start + BATCH]).astype(float)
