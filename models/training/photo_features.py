"""Step 2: pass the named pictures and views of our cards through the locked photo tower, once."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image, ImageEnhance, ImageOps
from tqdm import tqdm

from models.towers import PHOTO, PhotoTower, in_patches
from models.training import features
from models.training.named_pictures import collect, creature_scenes, scenes
from models.training.storybooks import pages

VIEWS_A_CARD = 8

Labelled = tuple[Image.Image, list[str]]


def _save(pictures: Iterable[Labelled], out: Path, batch: int) -> None:
    tower, stream = PhotoTower(PHOTO.fetch()), iter(tqdm(pictures, desc=out.stem, mininterval=30))
    rows, names = [], []
    while chunk := list(islice(stream, batch)):
        rows.append(tower([image for image, _ in chunk]).numpy())
        names += [shown for _, shown in chunk]
    features.save(out, np.concatenate(rows), names)


def save_named(icons: Path, share: Path, out: Path) -> None:
    _save(scenes(collect(icons, share), np.random.default_rng(0)), out, 16)


def save_creatures(icons: Path, share: Path, out: Path) -> None:
    _save(creature_scenes(collect(icons, share), np.random.default_rng(1)), out, 16)


def save_storybooks(books: Path, out: Path) -> None:
    _save(pages(books), out, 1)


def _views(files: Iterable[Path], rng: np.random.Generator) -> Iterator[Labelled]:
    for file in files:
        card = Image.open(file).convert("RGB")
        yield in_patches(card), [file.stem]
        for _ in range(VIEWS_A_CARD - 1):
            size = np.array(card.size) * rng.uniform(0.6, 0.95)
            corner = (card.size - size) * rng.random(2)
            view = ImageEnhance.Color(card.crop((*corner, *(corner + size)))).enhance(rng.uniform(0.7, 1.1))
            yield in_patches(ImageOps.mirror(view) if rng.random() < 0.5 else view, 182), [file.stem]


def save_cards(files: Iterable[Path], out: Path) -> None:
    """The first view of each card is the whole card."""
    _save(_views(files, np.random.default_rng(0)), out, 1)
