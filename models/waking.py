"""Lets a game begin before its hub model has loaded, which takes about ten seconds.

A first Dixit turn needs only cached embeddings, and a few facts about the model that were noted when it last loaded.
"""

import hashlib
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from pydantic import TypeAdapter

from engine.messages import message_of
from models.encoder import Encoder, Tokens
from models.errors import ModelUnavailable

VERSION = 1


@dataclass(frozen=True)
class Traits:
    """All of an `Encoder` that needs no weights."""

    title: str
    fingerprint: str
    scale: float
    multilingual: bool
    sketch_captions: tuple[str, ...]


class TraitsFile:
    """Like the cache beside it, this only saves time, so a fault in it is never an error."""

    def __init__(self, cache: Path, name: str) -> None:
        self.file = cache / f"traits-{VERSION}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}.json"

    def read(self) -> Traits | None:
        try:
            return TypeAdapter(Traits).validate_json(self.file.read_bytes())
        except (OSError, ValueError):
            return None

    def write(self, of: Encoder) -> None:
        traits = Traits(of.title, of.fingerprint, of.scale, of.multilingual, of.sketch_captions)
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_bytes(TypeAdapter(Traits).dump_json(traits))

    def forget(self) -> None:
        with suppress(OSError):
            self.file.unlink()


class WakingEncoder:
    """Stands for an encoder, and loads it when it is first needed. If that fails, every use raises the cause."""

    def __init__(self, traits: Traits, load: Callable[[], Encoder]) -> None:
        self.title, self.fingerprint, self.scale = traits.title, traits.fingerprint, traits.scale
        self.multilingual, self.sketch_captions = traits.multilingual, traits.sketch_captions
        self._load, self._lock = load, threading.Lock()
        self._encoder: Encoder | None = None
        self._failure = ""

    def wake(self) -> Encoder:
        with self._lock:
            if self._encoder is None and not self._failure:
                try:
                    self._encoder = self._load()
                except ModelUnavailable as error:
                    self._failure = message_of(error)
        if self._encoder is None:
            raise ModelUnavailable(self._failure)
        return self._encoder

    def embed_images(self, images: Sequence[Image.Image]) -> np.ndarray:
        return self.wake().embed_images(images)

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        return self.wake().embed_texts(texts)

    def tokens(self, text: str) -> Tokens:
        return self.wake().tokens(text)

    def fed(self, image: Image.Image) -> tuple[Image.Image, int]:
        return self.wake().fed(image)
