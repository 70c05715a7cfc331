"""How Pocket CLIP matches drawings to prompts in a game, which takes more than one cosine.

- Among the words that people's sketches taught, the referee's small net has a say in the order. It knows no other
  words, but is the better judge of a half-finished sketch.
- Every other word gains a little, as the ink tower leans toward the sketched ones.
- A prompt above green is moved toward what people might draw for it.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors import safe_open
from safetensors.numpy import save_file

from cards.other_names import our_name
from models import heads
from models.maths import unit
from models.pocket_ink import ink_features

WEIGHTS = Path(__file__).parent / "ink-prompts.safetensors"
_UNSKETCHED = 0.075
_TOWER, _SMALL_NET = 0.52, 2.1
"""The two nets have an equal say, as the small one's cosines are a quarter as far apart."""


@cache
def _small_head() -> heads.Head:
    return heads.shipped_head("ink")


@torch.no_grad()
def both_opinions(tower: Callable[[Sequence[Image.Image]], torch.Tensor], images: Sequence[Image.Image]) -> np.ndarray:
    """Return shape (n, 768): the ink tower's unit vector, then the small net's."""
    return torch.cat([tower(images), _small_head()(ink_features(images))], dim=1).numpy()


class PromptMatcher:
    """A row of `drawings` times one of `prompts`, plus the prompt's offset, is on the scale of a cosine."""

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
        """Add a number to `both_opinions` that keeps the best sketched word's score what the tower alone made it."""
        tower, small = (half @ self._sketched_vectors.T for half in np.split(opinions, 2, axis=1))
        return np.column_stack([opinions, tower.max(axis=1) - (_TOWER * tower + _SMALL_NET * small).max(axis=1)])

    def prompts(self, prompts: Sequence[str], vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return a row and an offset for each prompt, given its text vector."""
        corrections = [self._corrections.get(our_name(prompt), 0) for prompt in prompts]
        vectors = unit(np.stack([row + correction for row, correction in zip(vectors, corrections, strict=True)]))
        sketched = np.array([[self.was_sketched(prompt)] for prompt in prompts], dtype=np.float32)
        rows = np.hstack([vectors * (1 - sketched + _TOWER * sketched), vectors * _SMALL_NET * sketched, sketched])
        return rows, _UNSKETCHED * (1 - sketched[:, 0])
