"""Drawings as strokes, and how they become pixels."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

BOARD = 1000
"""A board is this many units wide and high."""

Stroke = tuple[tuple[int, int], ...]
Drawing = Sequence[Sequence[Sequence[float]] | np.ndarray]

SIDE = 224
PEN = 4.0
MARGIN = 0.07


def picture(drawing: Drawing, side: int = SIDE, pen: float = PEN) -> Image.Image:
    """Draw the strokes in black on white, scaled to fill the square wherever they sat on the board.

    `pen` is the line's width in a picture of `SIDE` pixels.
    """
    big = 2 * side
    page = Image.new("L", (big, big), 255)
    lines = [np.asarray(stroke, dtype=np.float32) for stroke in drawing if len(stroke)]
    if lines:
        points = np.concatenate(lines)
        low, high = points.min(axis=0), points.max(axis=0)
        scale = big * (1 - 2 * MARGIN) / max(float((high - low).max()), 1e-6)
        width = max(1, round(pen * big / SIDE))
        radius = (width - 1) / 2
        ink = ImageDraw.Draw(page)
        for line in lines:
            placed = (line - (low + high) / 2) * scale + big / 2
            ink.line(placed.ravel().tolist(), fill=0, width=width)
            for x, y in (placed[0], placed[-1]):
                ink.ellipse((x - radius, y - radius, x + radius, y + radius), fill=0)
    return page.reduce(2)
