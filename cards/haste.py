"""Turn a tidy doodle into what a person in a hurry would draw."""

from collections.abc import Sequence

import numpy as np

from cards.ink import BOARD, Stroke
from cards.motifs import Line, length

_MOST_STROKES, _FEWEST_STROKES = 22, 5
"""How many strokes of one thing are drawn with no haste, and with the most."""
_FORGETTING = 0.75
"""The odds, in the most haste, of leaving out each thing but one. A thing with more ink is likelier to be that one."""
_WANDER, _SLIP, _STRETCH = 0.035, 0.035, 0.2
"""In the most haste, as shares of a thing's size: how far lines wander and strokes slip, and its shape is off."""
_STEP = 14
"""Board units between two points of a stroke."""


def _resampled(line: Line, step: float) -> Line:
    walked = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
    stops = np.linspace(0, walked[-1], max(2, round(walked[-1] / step) + 1))
    return np.column_stack([np.interp(stops, walked, line[:, axis]) for axis in (0, 1)])


def _rounded(line: Line, passes: int) -> Line:
    """A quick pen cuts corners and small bends."""
    for _ in range(passes if len(line) > 4 else 0):
        line = np.vstack([line[:1], (line[:-2] + 2 * line[1:-1] + line[2:]) / 4, line[-1:]])
    return line


def _dashed_off(line: Line, size: float, haste: float, rng: np.random.Generator) -> Line:
    line = _rounded(_resampled(line, _STEP), round(haste * min(4, len(line) / 8)))
    reach = min(size, length(line))
    along = np.linspace(0, length(line) / size, len(line))[:, None, None]
    wander = np.sin(along * rng.uniform(2, 11, (3, 2)) + rng.uniform(0, 2 * np.pi, (3, 2))).sum(axis=1) / 2
    first, last = rng.normal(0, _SLIP * haste, (2, 2))
    drift = np.linspace(first, last, len(line))  # So that a loop does not close.
    return line + reach * (_WANDER * haste * wander + drift)


def _hurried_thing(part: Sequence[Stroke], haste: float, rng: np.random.Generator) -> list[Line]:
    lines = [np.array(stroke, dtype=float) for stroke in part]
    points = np.concatenate(lines)
    centre, size = points.mean(axis=0), max(float(np.ptp(points, axis=0).max()), 1)
    worth = np.array([length(line) for line in lines]) * rng.lognormal(0, 0.5 * haste, len(lines))
    kept = np.argsort(-worth)[: round(_MOST_STROKES * (_FEWEST_STROKES / _MOST_STROKES) ** haste)]
    shape = np.eye(2) + rng.normal(0, _STRETCH * haste / 2, (2, 2))
    moved = centre + rng.normal(0, _SLIP * haste * size, 2)
    return [(_dashed_off(lines[place], size, haste, rng) - centre) @ shape + moved for place in sorted(kept)]


def hurried(
    parts: Sequence[Sequence[Stroke]], haste: float, rng: np.random.Generator, forgets: bool = True
) -> list[list[Stroke]]:
    """`haste` runs from 0, which keeps most details, to 1. Unless it `forgets`, every thing is drawn."""
    ink = np.array([1 + sum(length(np.array(stroke)) for stroke in part) for part in parts])
    main = parts[rng.choice(len(parts), p=ink / ink.sum())]
    kept = [part for part in parts if part is main or not forgets or rng.random() >= _FORGETTING * haste]
    things = [_hurried_thing(part, haste, rng) for part in kept]
    points = np.concatenate([line for thing in things for line in thing])
    low, high = np.minimum(points.min(axis=0), 0), np.maximum(points.max(axis=0), BOARD)
    scale = BOARD / (high - low).max()
    return [
        [tuple(map(tuple, np.rint((line - low) * scale).astype(int).tolist())) for line in thing] for thing in things
    ]
