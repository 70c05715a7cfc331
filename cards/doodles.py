"""Turn a recipe into a doodle: strokes on a board, never twice the same.

A recipe is a list of parts, separated by spaces, on a board that runs from 0 to 100:

    🐱               a motif; motifs without a place share the board
    🐱@30,60,40      centred at x 30, y 60, with its longer side 40 long
    🐱@30,60,40,90   also turned 90 degrees clockwise
    -🐱@30,60,40     mirrored
    >@10,50,40,50    an arrow from (10, 50) to (40, 50)
    {M0 90 L100 90}  free strokes, as SVG path data
"""

import re
from functools import lru_cache

import numpy as np

from cards.ink import BOARD, Stroke
from cards.motifs import Line, length, motif, trace

PART = re.compile(r"\{[^}]*\}|\S+")
NUMBER = r"-?(\d+\.?\d*|\.\d+)"
SHARED_PLACES = {
    1: [(50, 50, 80)],
    2: [(26, 50, 44), (74, 50, 44)],
    3: [(26, 28, 42), (74, 28, 42), (50, 74, 42)],
    4: [(26, 26, 42), (74, 26, 42), (26, 74, 42), (74, 74, 42)],
}


class BadRecipe(ValueError):
    """A recipe cannot be read."""


def _turn(degrees: float) -> np.ndarray:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, sin], [-sin, cos]])


def _arrow(x1: float, y1: float, x2: float, y2: float) -> list[Line]:
    tail, tip = np.array([x1, y1]), np.array([x2, y2])
    back = (tail - tip) / max(float(np.linalg.norm(tail - tip)), 1e-6) * 5
    return [np.linspace(tail, tip, 8), np.array([tip + back @ _turn(32), tip, tip + back @ _turn(-32)])]


def _placed(name: str, x: float, y: float, size: float, degrees: float = 0) -> list[Line]:
    mirror = np.array([-1 if name.startswith("-") else 1, 1])
    return [line * mirror * size @ _turn(degrees) + (x, y) for line in motif(name.removeprefix("-"))]


@lru_cache(4096)
def parts(recipe: str) -> tuple[list[Line], ...]:
    """Return the lines of each part of a recipe, before any wobble."""
    words = PART.findall(recipe)
    unplaced = sum("@" not in word and not word.startswith("{") for word in words)
    if not words or unplaced > len(SHARED_PLACES):
        raise BadRecipe(f"A recipe needs a part, and at most 4 without a place: {recipe!r}.")
    places = iter(SHARED_PLACES.get(unplaced, []))
    result = []
    for word in words:
        if word.startswith("{"):
            result.append(trace(word.strip("{}"), 2.0))
            continue
        name, _, place = word.partition("@")
        if place and not re.fullmatch(rf"{NUMBER}(,{NUMBER}){{{3 if name == '>' else 2},3}}", place):
            raise BadRecipe(f"The place in {word!r} is not x,y,size (or x1,y1,x2,y2 for an arrow).")
        numbers = [float(number) for number in place.split(",")] if place else next(places)
        result.append(_arrow(*numbers) if name == ">" else _placed(name, *numbers))
    if not all(result):
        raise BadRecipe(f"A part of {recipe!r} draws nothing.")
    return tuple(result)


def _wobble(line: Line, waves: np.ndarray, phases: np.ndarray, reach: float) -> Line:
    return line + reach * np.sin(np.einsum("nd,kad->nka", line, waves) + phases).sum(axis=1)


def doodle(recipe: str, rng: np.random.Generator) -> list[list[Stroke]]:
    """Draw a recipe by an unsteady hand. Return its parts, each with its long strokes first."""
    waves, phases = rng.normal(0, 0.07, (4, 2, 2)), rng.uniform(0, 2 * np.pi, (4, 2))
    lean = _turn(rng.normal(0, 2.5)) * rng.uniform(0.92, 1.08, 2)
    drawn = []
    for part in parts(recipe):
        lines = sorted(part, key=length, reverse=True)
        drawn.append([_wobble(line + rng.normal(0, 0.25, 2), waves, phases, 0.6) @ lean for line in lines])
    points = np.concatenate([line for part in drawn for line in part])
    low, span = points.min(axis=0), np.ptp(points, axis=0)
    scale = BOARD * rng.uniform(0.76, 0.92) / max(span.max(), 1e-6)
    corner = (BOARD - span * scale) * rng.uniform(0.35, 0.65, 2)
    return [
        [tuple(map(tuple, np.rint((line - low) * scale + corner).astype(int).tolist())) for line in part]
        for part in drawn
    ]
