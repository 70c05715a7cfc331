"""An encoder as the app uses it: cached in memory and on disk, and shared through one queue."""

import copy
import hashlib
import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from cachetools import LRUCache
from PIL import Image

from engine.messages.catalogue import ENGLISH
from models import hub, precomputed
from models.batching import MAX_BATCH, BatchQueue, Job, Tower
from models.cache import DiskCache
from models.encoder import DrawingSpecialist, Encoder

REMEMBERED = 24_000
_MOST_KEPT = REMEMBERED // 2
"""A larger request would push everything else out of memory, and whoever asks for so many rows keeps them."""
SLICE_SECONDS = 0.15
"""About how long a patient job may hold the model before others get a turn."""
SLICE_BEFORE_PLAY = 0.6
"""Larger batches are quicker, which shortens a first start."""


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=16).hexdigest()


class Model:
    """The `embed_` methods return unit-length rows, shape (n, d)."""

    def __init__(
        self, encoder: Encoder, cache: Path | None = None, note: str = "", helper: "Model | None" = None
    ) -> None:
        """A `helper` compares clues and reads drawings in this model's place. The two share one queue."""
        self.encoder, self.title = encoder, encoder.title
        self.specialist = encoder if isinstance(encoder, DrawingSpecialist) else None
        self.note = note
        """Why this model stands in for the default, if it does."""
        self.disk = DiskCache(cache, encoder.fingerprint) if cache else None
        self._recent: LRUCache[str, np.ndarray] = LRUCache(REMEMBERED)
        self._lock = threading.Lock()
        self._turns: WeakValueDictionary[tuple[str, ...], threading.Lock] = WeakValueDictionary()
        self._queue: BatchQueue = helper._queue if helper else BatchQueue()
        self._patient = False
        self._progress: Callable[[float], None] = lambda share: None
        self.helper: Model | None = None
        self.reads_drawings = False
        """Whether this model reads drawings itself, although it has a helper."""
        self._unhelped = copy.copy(self) if helper else None
        self.helper = helper

    @property
    def for_clues(self) -> "Model":
        """The model that compares one text with another."""
        return self.helper or self

    @property
    def for_drawings(self) -> "Model":
        """The model that reads drawings. What is returned keeps that job, even if `reads_drawings` changes."""
        return (self._unhelped if self.reads_drawings else self.helper) or self

    def for_language(self, language: str) -> "Model":
        """Return the model that matches pictures with text in this language."""
        return self if language == ENGLISH or self.encoder.multilingual else self.for_clues

    def patiently(self, task: str = "", progress: hub.Progress = hub.quiet) -> "Model":
        """Return the same model for long jobs, which yield to moves in play and report their progress."""
        patient = copy.copy(self)
        patient._patient, patient._progress = True, lambda share: progress(task, share)
        if self.helper and self._unhelped:
            patient.helper = self.helper.patiently(task, progress)
            patient._unhelped = self._unhelped.patiently(task, progress)
        return patient

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        keys = [f"text {_digest(text.encode(errors='replace'))}" for text in texts]
        by_length = sorted(zip(keys, texts, strict=True), key=lambda pair: len(pair[1]))  # Less padding in a batch.
        return self._embed(self.encoder.embed_texts, keys, dict(by_length), self.disk)

    def embed_images(self, images: Sequence[Image.Image], pen: str | None = None) -> np.ndarray:
        """Embed passing pictures, such as drawings. Raises `Outdated` if the same `pen` asks again first."""
        looks = (image.convert("RGBA") if image.mode == "P" else image for image in images)
        keys = [f"pixels {image.mode} {image.size} {_digest(image.tobytes())}" for image in looks]
        return self._embed(self.encoder.embed_images, keys, dict(zip(keys, images, strict=True)), None, pen=pen)

    def embed_drawings(self, images: Sequence[Image.Image], pen: str | None = None) -> np.ndarray:
        """As `embed_images`, but a `DrawingSpecialist` answers with its own rows, which need not be of unit length."""
        if not self.specialist:
            return self.embed_images(images, pen)
        keys = [f"drawing {image.mode} {image.size} {_digest(image.tobytes())}" for image in images]
        return self._embed(self.specialist.embed_drawings, keys, dict(zip(keys, images, strict=True)), None, pen=pen)

    def embed_stored(self, digests: Sequence[str], open_picture: Callable[[str], Image.Image]) -> np.ndarray:
        """Embed pictures known by a digest of their content, opening only those that are not cached."""
        keys = [f"file {digest}" for digest in digests]
        return self._embed(
            self.encoder.embed_images, keys, dict(zip(keys, digests, strict=True)), self.disk, open_picture
        )

    def embed_stored_drawings(self, digests: Sequence[str], open_picture: Callable[[str], Image.Image]) -> np.ndarray:
        """As `embed_stored`, with the rows of `embed_drawings`."""
        keys = [f"stored drawing {digest}" for digest in digests]
        tower = self.specialist.embed_drawings if self.specialist else self.encoder.embed_images
        return self._embed(tower, keys, dict(zip(keys, digests, strict=True)), self.disk, open_picture)

    def _embed(
        self,
        tower: Tower,
        keys: list[str],
        items: dict[str, Any],
        disk: DiskCache | None,
        prepare: Callable[[Any], Any] = lambda item: item,
        pen: str | None = None,
    ) -> np.ndarray:
        """A class that opens one Lab tool asks for the same rows at once. The first works them out for all."""
        with self._lock:
            turn = self._turns.setdefault(tuple(items), threading.Lock()) if self._patient else nullcontext()
        with turn:
            return self._embed_missing(tower, keys, items, disk, prepare, pen)

    def _embed_missing(
        self,
        tower: Tower,
        keys: list[str],
        items: dict[str, Any],
        disk: DiskCache | None,
        prepare: Callable[[Any], Any],
        pen: str | None,
    ) -> np.ndarray:
        with self._lock:
            rows = {key: self._recent[key] for key in items if key in self._recent}
        rows |= precomputed.look_up(self.encoder.fingerprint, [key for key in items if key not in rows])
        if disk and len(rows) < len(items):
            rows |= disk.get([key for key in items if key not in rows])
        missing = [key for key in items if key not in rows]
        done, size = 0, 1 if self._patient else MAX_BATCH // 2
        while chunk := missing[done : done + size]:
            job = self._queue.submit(Job(tower, [prepare(items[key]) for key in chunk], self._patient, pen))
            fresh = dict(zip(chunk, job.rows.result(), strict=True))
            if disk:
                disk.put(fresh)
            rows |= fresh
            done += len(chunk)
            self._progress(done / len(missing))
            if self._patient:
                seconds = SLICE_SECONDS if self._queue.in_play else SLICE_BEFORE_PLAY
                size = int(np.clip(size * seconds / max(job.seconds, 1e-4), 1, min(2 * size, MAX_BATCH)))
        if len(rows) <= _MOST_KEPT:
            with self._lock:
                self._recent.update(rows)
        return np.stack([rows[key] for key in keys])
