"""Drawings as strokes, and how they become pixels."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from PIL import Image, ImageDraw

from cards.boxes import Box, merged
from engine import pictomania

BOARD = pictomania.BOARD

Stroke = tuple[tuple[int, int], ...]
Drawing = Sequence[Sequence[Sequence[float]] | np.ndarray]
_Line = TypeVar("_Line", bound=Sequence[Sequence[float]] | np.ndarray)

SIDE = 224
PEN = 4.0
MARGIN = 0.07
GAP = 0.02
SPECK = 0.14
"""Both are shares of a drawing's size: what sets two things apart, and what is too small to be one."""
_TINY = 0.08
_REACH = 0.05
"""Shares of a drawing's size too: how small a stray mark is, and how far outside the drawing it lies."""
_NEAR = 4
_COMPANY = 3
"""Marks are no strays where `_COMPANY` strokes lie within `_NEAR` reaches of each other."""
_MOST_STRAYS = 8


def _lines(drawing: Drawing) -> list[np.ndarray]:
    return [np.asarray(stroke, dtype=np.float32) for stroke in drawing if len(stroke)]


def picture(drawing: Drawing, side: int = SIDE, pen: float = PEN) -> Image.Image:
    """Draw the strokes in black on white, scaled to fill the square wherever they sat on the board.

    `pen` is the line's width in a picture of `SIDE` pixels.
    """
    big = 2 * side
    page = Image.new("L", (big, big), 255)
    lines = _lines(drawing)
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


def _bounds(lines: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Return the low and the high corner of each line's bounding box, both of shape (lines, 2)."""
    points, starts = np.concatenate(lines), np.cumsum([0, *map(len, lines[:-1])])
    return np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)


def _gaps(lows: np.ndarray, highs: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """Return how far each of several boxes is from one box. It is negative where they overlap."""
    return np.maximum(lows - high, low - highs).max(axis=1)


def without_strays(drawing: Sequence[_Line]) -> list[_Line]:
    """Leave out the tiny marks that lie alone, far from the rest. One such dot would shrink the whole picture.

    Dots within the drawing or beside it stay, and so do dots in company, such as rain.
    """
    lines = [stroke for stroke in drawing if len(stroke)]
    if len(lines) < 2:
        return lines
    lows, highs = _bounds(_lines(lines))
    sizes = (highs - lows).max(axis=1)
    order = np.argsort(-sizes, kind="stable")
    spans = (np.maximum.accumulate(highs[order]) - np.minimum.accumulate(lows[order])).max(axis=1)
    is_tiny = sizes[order][1:] <= _TINY * spans[:-1]  # Beside all the larger strokes together.
    if not is_tiny.any():
        return lines
    body = order[: is_tiny.argmax() + 1]
    if spans[len(body) - 1] == 0:  # A picture made of dots alone.
        return lines
    reach = _REACH * spans[len(body) - 1]
    distances = _gaps(lows, highs, lows[body].min(axis=0), highs[body].max(axis=0))
    strays = {
        index
        for index in np.argsort(-distances)[:_MOST_STRAYS]
        if distances[index] > reach
        and (_gaps(lows, highs, lows[index], highs[index]) <= _NEAR * reach).sum() < _COMPANY
    }
    return [line for index, line in enumerate(lines) if index not in strays]


def clusters(drawing: Drawing, most: int = 4) -> list[Drawing]:
    """Split a drawing into the things that stand apart on the board, largest first. Specks are left out."""
    lines = _lines(drawing)
    if not lines:
        return []
    lows, highs = _bounds(lines)
    origin = lows.min(axis=0)
    span = float((highs.max(axis=0) - origin).max())
    boxes = [Box(*corners) for corners in np.hstack([lows - origin, highs - origin]).tolist()]
    sized = sorted(((box.size, sorted(members)) for box, members in merged(boxes, GAP * span or 1)), reverse=True)
    return [[lines[index] for index in members] for size, members in sized[:most] if size >= SPECK * span]
