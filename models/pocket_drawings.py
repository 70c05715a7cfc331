"""How Pocket CLIP matches drawings to prompts in a game, which takes more than one cosine.

- Among the words that people's sketches taught, the referee's small net has a say in the order. It knows no other
  words, but is the better judge of a half-finished sketch.
- Every other word gains a little, as the ink tower leans toward the sketched ones. A drawing of a few lines would go to
  any word that had such a head start, so the gain grows with the ink.
- A prompt above green is moved toward what people might draw for it, and then needs less of that gain.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageStat
from safetensors import safe_open
from safetensors.numpy import save_file

from cards.other_names import our_name
from models import heads
from models.maths import unit
from models.pocket_ink import ink_features

WEIGHTS = Path(__file__).parent / "ink-prompts.safetensors"
_GAIN, _GAIN_IF_CORRECTED = 0.1, 0.035
_INK_FOR_GAIN = (0.02, 0.05)
"""The shares of a picture that are ink where the gain starts, and where it is whole."""
_TOWER, _SMALL_NET = 0.52, 2.1
"""The two nets have an equal say, as the small one's cosines are a quarter as far apart."""


@cache
def _small_head() -> heads.Head:
    return heads.shipped_head("ink")


@torch.no_grad()
def both_opinions(tower: Callable[[Sequence[Image.Image]], torch.Tensor], images: Sequence[Image.Image]) -> np.ndarray:
    """Return shape (n, 769): the ink tower's unit vector, the small net's, and the share of the picture that is ink."""
    ink = torch.tensor([[1 - ImageStat.Stat(image.convert("L")).mean[0] / 255] for image in images])
    return torch.cat([tower(images), _small_head()(ink_features(images)), ink], dim=1).numpy()


class PromptMatcher:
    """A row of `drawings` times one of `prompts` is on the scale of a cosine."""

    def __init__(self, sketched: Mapping[str, np.ndarray], corrections: Mapping[str, np.ndarray]) -> None:
        """`sketched` holds the text vector of each word that people's sketches taught."""
        self._sketched = {our_name(word): vector for word, vector in sketched.items()}
        self._corrections = {our_name(prompt): row for prompt, row in corrections.items()}
        self._sketched_vectors = np.stack(list(self._sketched.values())).astype(np.float32)

    @classmethod
    def load(cls, file: Path = WEIGHTS) -> "PromptMatcher":
        with safe_open(file, "numpy") as weights:
            names = json.loads(weights.metadata()["names"])
            return cls(**{part: dict(zip(names[part], weights.get_tensor(part), strict=True)) for part in names})

    def save(self, file: Path = WEIGHTS) -> None:
        parts = {"sketched": self._sketched, "corrections": self._corrections}
        tensors = {part: np.stack(list(rows.values())).astype(np.float16) for part, rows in parts.items()}
        save_file(tensors, file, {"names": json.dumps({part: list(rows) for part, rows in parts.items()})})

    def was_sketched(self, prompt: str) -> bool:
        return our_name(prompt) in self._sketched

    def drawings(self, opinions: np.ndarray) -> np.ndarray:
        """Return a row for each of `both_opinions`: its two vectors, a shift for sketched words, and the gain's share.

        The shift keeps the best sketched word's score what the tower alone made it.
        """
        vectors, ink = opinions[:, :-1], opinions[:, -1]
        tower, small = (half @ self._sketched_vectors.T for half in np.split(vectors, 2, axis=1))
        shift = tower.max(axis=1) - (_TOWER * tower + _SMALL_NET * small).max(axis=1)
        return np.column_stack([vectors, shift, np.interp(ink, _INK_FOR_GAIN, (0, 1))]).astype(np.float32)

    def _row(self, prompt: str, vector: np.ndarray) -> np.ndarray:
        if self.was_sketched(prompt):
            return np.concatenate([_TOWER * vector, _SMALL_NET * vector, [1, 0]])
        correction = self._corrections.get(our_name(prompt))
        vector, gain = (vector, _GAIN) if correction is None else (unit(vector + correction), _GAIN_IF_CORRECTED)
        return np.concatenate([vector, np.zeros_like(vector), [0, gain]])

    def prompts(self, prompts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        """Return a row for each prompt, given its text vector."""
        return np.array(list(map(self._row, prompts, vectors)), dtype=np.float32)
