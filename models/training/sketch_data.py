"""People's sketches for training: our own split, and the ways they are varied."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from cards.ink import picture
from cards.motifs import Line
from cards.sketch_files import Sketch, read_sketches
from models.ink_net import SIDE

HELD_OUT_EVERY = 25


def split(file: Path) -> tuple[list[Sketch], list[Sketch]]:
    """Return the sketches to train on, and the ones held out for choosing settings."""
    sketches = list(read_sketches(file))
    train = [sketch for index, sketch in enumerate(sketches) if index % HELD_OUT_EVERY]
    return train, sketches[:: 2 * HELD_OUT_EVERY]


def reserved(file: Path) -> list[Sketch]:
    """Return the sketches that are neither trained on nor used for choosing settings."""
    return list(islice(read_sketches(file), HELD_OUT_EVERY, None, 2 * HELD_OUT_EVERY))


def shaky(line: Line, rng: np.random.Generator, reach: float) -> Line:
    steps = np.linspace(0, len(line) - 1, 3 * len(line))
    dense = np.stack([np.interp(steps, np.arange(len(line)), line[:, axis]) for axis in (0, 1)], axis=1)
    return dense + rng.normal(0, reach, dense.shape)


def vary(lines: Sequence[Line], rng: np.random.Generator, mirror: bool = True) -> list[Line]:
    """Return a drawing as another hand might have made it: skewed, mirrored, shaky or unfinished."""
    span = float(np.ptp(np.concatenate(lines), axis=0).max())
    if len(lines) > 2 and rng.random() < 0.15:
        lines = lines[: int(rng.integers((len(lines) + 1) // 2, len(lines)))]
    if rng.random() < 0.1:
        lines = [shaky(line, rng, span * 0.006) for line in lines]
    skew = np.eye(2) + rng.normal(0, 0.08, (2, 2))
    if mirror and rng.random() < 0.5:
        skew[:, 0] *= -1
    slips = rng.normal(0, span * 0.008, (len(lines), 2))
    return [line @ skew + slip for line, slip in zip(lines, slips, strict=True)]


def ink(lines: Sequence[Line], pen: float = 4.0) -> np.ndarray:
    """Draw straight at the ink tower's size, which is quicker than shrinking a picture. Shape (1, 64, 64)."""
    return 1 - np.asarray(picture(lines, SIDE, pen), dtype=np.float32)[None] / 255
