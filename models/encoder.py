"""The one interface behind which every image-text model stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from PIL import Image


@dataclass(frozen=True)
class Tokens:
    """A text as a model is fed it."""

    pieces: tuple[str, ...]
    cut: bool = False
    """Whether the text ran past the last piece."""
    unknown: int = 0
    """How many pieces stand for characters outside the vocabulary."""


class Encoder(Protocol):
    title: str
    fingerprint: str
    """Changes whenever the weights or the preprocessing do."""
    scale: float
    """What the model multiplies cosines by in its own softmax."""
    multilingual: bool
    sketch_captions: tuple[str, ...]
    """How to word a prompt for a doodle, with {} for the prompt. Their embeddings are averaged."""

    def embed_images(self, images: Sequence[Image.Image]) -> np.ndarray:
        """Return unit-length rows, shape (n, d). Pictures may have any mode and shape, and are never cropped."""

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        """Return unit-length rows, shape (n, d)."""

    def tokens(self, text: str) -> Tokens: ...

    def fed(self, image: Image.Image) -> tuple[Image.Image, int]:
        """Return the picture that the model really gets, and the side of its patches in pixels."""


@runtime_checkable
class DrawingSpecialist(Protocol):
    """An encoder with its own way to match drawings to prompts. It is cheap enough to look at a mirror image too."""

    def embed_drawings(self, images: Sequence[Image.Image]) -> np.ndarray:
        """Return a row for each line drawing."""

    def adapt_prompts(self, prompts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        """Given the prompts' text vectors, return rows to multiply the drawings' by."""
