"""Lists of what people might sketch for a prompt, and boards put together from such sketches."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cards.ink import BOARD
from cards.motifs import Line
from cards.text_files import read_lines

Ways = list[tuple[str, ...]]
"""Each way names the things that stand side by side."""

TRIES = 20


def read_pictured(file: Path) -> dict[str, Ways]:
    """Each line reads `prompt = word + word | word`."""
    pairs = (row.partition(" = ") for _, row in read_lines(file) if not row.startswith("#"))
    return {prompt: [tuple(map(str.strip, way.split("+"))) for way in ways.split("|")] for prompt, _, ways in pairs}


def placed_freely(sketches: Sequence[Sequence[Line]], rng: np.random.Generator) -> list[Line]:
    """Give each sketch a random size and place. Like a person, look for a free spot, and overlap if there is none."""
    boxes: list[tuple[np.ndarray, np.ndarray]] = []
    board: list[Line] = []
    for lines in sketches:
        points = np.concatenate(lines)
        span = np.ptp(points, axis=0)
        scale = BOARD * rng.uniform(0.25, 0.5) / max(float(span.max()), 1)
        for _ in range(TRIES):
            corner = rng.uniform(0, BOARD - span * scale)
            if all(np.maximum(low - corner - span * scale, corner - high).max() > 0 for low, high in boxes):
                break
        boxes.append((corner, corner + span * scale))
        board += [(line - points.min(axis=0)) * scale + corner for line in lines]
    return board
