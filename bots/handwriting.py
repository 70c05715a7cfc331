"""What bots have learnt of how one player draws: a drawing like their last of a prompt counts toward that prompt."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache

import numpy as np
from PIL import Image

from bots.sketch_reading import Sight
from bots.sketching import strokes_of
from cards.decks import digest_of
from cards.doodles import doodle
from cards.haste import hurried
from cards.ink import Drawing, picture, without_strays
from cards.straighten import straightened
from cards.topics import recipes_for, topic_cards
from models.maths import unit
from models.model import Model

_ALIKE, _MOST_ALIKE = 4.0, 10.0
"""In standard deviations above ordinary drawings: where a likeness starts to count, and where it counts no more."""
_WEIGHT = 2.0
"""Log odds for each standard deviation between those."""


def digest_of_drawing(drawing: Drawing) -> str:
    return digest_of(json.dumps(drawing).encode())


@cache
def _ordinary_drawings() -> dict[str, Drawing]:
    """Any model's likenesses are standardised against these."""
    rng = np.random.default_rng(0)
    recipes = [recipes_for(card.prompts[0])[0] for card in topic_cards()[::4]]
    drawings = [strokes_of(hurried(doodle(recipe, rng), 1, rng)) for recipe in recipes]
    return {digest_of_drawing(drawing): drawing for drawing in drawings}


def _embedded(model: Model, digests: Sequence[str], open_drawing: Callable[[str], Drawing]) -> np.ndarray:
    def open_picture(digest: str) -> Image.Image:
        drawing = without_strays(open_drawing(digest))
        return picture(straightened(drawing) if model.specialist else drawing)

    return model.embed_stored_drawings(digests, open_picture)


class Handwriting:
    def __init__(self, digests: Mapping[str, str], open_drawing: Callable[[str], Drawing]) -> None:
        """`digests` names the remembered drawing of each prompt. One is opened only if the model has not seen it."""
        self._digests, self._open_drawing = digests, open_drawing

    def evidence(self, model: Model, prompts: Sequence[str], sight: Sight) -> np.ndarray:
        """Return what the likeness to the remembered drawings adds to each prompt's log odds."""
        added = np.zeros(len(prompts), dtype=np.float32)
        known = [place for place, prompt in enumerate(prompts) if prompt in self._digests]
        if not known:
            return added
        model = model.for_drawings
        ordinary = _embedded(model, list(_ordinary_drawings()), _ordinary_drawings().__getitem__)
        remembered = _embedded(model, [self._digests[prompts[place]] for place in known], self._open_drawing)
        centre = ordinary.mean(axis=0)
        seen = unit(sight.whole[None] - centre)[0]
        usual = unit(ordinary - centre) @ seen
        likeness = (unit(remembered - centre) @ seen - usual.mean()) / max(float(usual.std()), 1e-6)
        added[known] = _WEIGHT * (np.clip(likeness, _ALIKE, _MOST_ALIKE) - _ALIKE)
        return added
