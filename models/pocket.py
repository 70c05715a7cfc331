"""Pocket CLIP: line drawings go to our ink tower, other pictures to DINOv2, and both meet MiniLM's texts."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from cards.pictures import flattened
from models import heads, hub, ink_tower, pocket_drawings, towers
from models.encoder import Tokens
from models.hardware import best_device, exclusive
from models.ink_net import ink_of, is_line_drawing

PREPROCESSING = "patches-1"


class Pocket:
    title = "Pocket CLIP"
    scale = heads.SCALE
    multilingual = True
    knows_few_pictures = True
    sketch_captions: tuple[str, ...] = ("{}",)

    @exclusive()
    def __init__(self, photo_folder: Path, text_folder: Path) -> None:
        ink = hashlib.sha256(ink_tower.WEIGHTS.read_bytes()).hexdigest()
        self.fingerprint = (
            f"pocket/{heads.checksum()}/{ink}/{towers.PHOTO.revision}/{towers.TEXT.revision}/{PREPROCESSING}"
        )
        self._photo_folder = photo_folder
        towers.check_files(photo_folder)  # That tower is loaded later, when a fault could no longer be mended.
        self._text = towers.TextTower(text_folder, best_device())
        self._centre = heads.shipped("text.")["centre"]
        self._photo_head, self._adapter = heads.shipped_head("photo"), heads.shipped_adapter()
        self._matcher = pocket_drawings.PromptMatcher.load()

    @classmethod
    def load(cls, progress: hub.Progress = hub.quiet) -> "Pocket":
        return cls(towers.PHOTO.fetch(progress), towers.TEXT.fetch(progress))

    @cached_property
    def _photo(self) -> towers.PhotoTower:
        """A game on a cached deck never needs this tower."""
        return towers.PhotoTower(self._photo_folder, best_device())

    @cached_property
    def _ink(self) -> Callable[[Sequence[Image.Image]], torch.Tensor]:
        return ink_tower.drawing_encoder(device=best_device())

    def adapt_prompts(self, prompts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        return self._matcher.prompts(prompts, vectors)

    @exclusive()
    def embed_drawings(self, images: Sequence[Image.Image]) -> np.ndarray:
        return self._matcher.drawings(pocket_drawings.both_opinions(self._ink, images))

    @exclusive()
    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        return heads.centred(self._text(texts), self._centre).numpy()

    @exclusive()
    @torch.no_grad()
    def embed_images(self, images: Sequence[Image.Image]) -> np.ndarray:
        batches: dict[tuple[int, int] | None, dict[int, Image.Image]] = defaultdict(dict)
        for place, image in enumerate(map(flattened, images)):
            fed = None if is_line_drawing(image) else towers.in_patches(image)
            batches[fed.size if fed else None][place] = fed or image
        rows = torch.zeros(len(images), heads.SPACE)
        for size, batch in batches.items():
            rows[list(batch)] = (self._see_photos if size else self._ink)(list(batch.values()))
        return rows.numpy()

    def _see_photos(self, images: Sequence[Image.Image]) -> torch.Tensor:
        features = self._photo(images)
        return self._adapter(features, self._photo_head(features))

    def fed(self, image: Image.Image) -> tuple[Image.Image, int]:
        image = flattened(image)
        if is_line_drawing(image):
            ink = ink_of(image, ink_tower.SIDE)[0]
            return Image.fromarray((255 - 255 * ink).astype(np.uint8)).convert("RGB"), ink_tower.STRIDE
        return towers.in_patches(image), towers.PATCH

    def tokens(self, text: str) -> Tokens:
        encoded = self._text.tokenizer.encode(text.lower())
        unknown = self._text.tokenizer.token_to_id("<unk>")
        pieces = tuple(piece.lstrip("\u2581") or " " for piece in encoded.tokens[1:-1])
        return Tokens(pieces, bool(encoded.overflowing), sum(each == unknown for each in encoded.ids))
