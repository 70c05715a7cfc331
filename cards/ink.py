"""Drawings as strokes, and how they become pixels."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from engine import pictomania

BOARD = pictomania.BOARD

Stroke = tuple[tuple[int, int], ...]
Drawing = Sequence[Sequence[Sequence[float]] | np.ndarray]

SIDE = 224
PEN = 4.0
MARGIN = 0.07
GAP = 0.02
SPECK = 0.14
"""Both are shares of a drawing's size: what sets two things apart, and what is too small to be one."""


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


def clusters(drawing: Drawing, most: int = 4) -> list[Drawing]:
    """Split a drawing into the things that stand apart on the board, largest first. Specks are left out."""
    lines = [np.asarray(stroke, dtype=np.float32) for stroke in drawing if len(stroke)]
    if not lines:
        return []
    span = float(np.ptp(np.concatenate(lines), axis=0).max())
    groups: list[tuple[np.ndarray, np.ndarray, list[int]]] = []
    for index, line in enumerate(lines):
        low, high, members = line.min(axis=0), line.max(axis=0), [index]
        while near := [group for group in groups if np.maximum(group[0] - high, low - group[1]).max() <= GAP * span]:
            groups = [group for group in groups if all(group is not other for other in near)]
            low, high = np.min([low, *(each[0] for each in near)], 0), np.max([high, *(each[1] for each in near)], 0)
            members += [member for group in near for member in group[2]]
        groups.append((low, high, members))
    sized = sorted(((float((high - low).max()), members) for low, high, members in groups), reverse=True)
    return [[lines[index] for index in sorted(members)] for size, members in sized[:most] if size >= SPECK * span]
