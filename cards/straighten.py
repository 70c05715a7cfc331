"""Take the wobble out of strokes, as Quick, Draw! did to the sketches that Pocket CLIP learnt from."""

import numpy as np

from cards.ink import Drawing

_SLACK = 0.015
"""How far a straightened stroke may stray, as a share of the drawing's size."""
_MOST_POINTS = 3000
"""A fuller board is left as it is. Its wobble is too fine to see, and straightening it would be slow."""


def _corners(points: list[complex], slack: float) -> list[int]:
    """Return the places of the points that the Ramer-Douglas-Peucker algorithm keeps."""
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        start, chord = points[first], points[last] - points[first]
        length = abs(chord)
        turn = chord.conjugate() / length if length else 1  # It lays the chord along the real axis.
        farthest, most = 0, slack
        for place in range(first + 1, last):
            point = (points[place] - start) * turn
            away = abs(point.imag) if 0 < point.real < length else min(abs(point), abs(point - length))
            if away > most:
                farthest, most = place, away
        if farthest:
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return sorted(kept)


def straightened(drawing: Drawing) -> Drawing:
    if not 0 < sum(map(len, drawing)) <= _MOST_POINTS:
        return drawing
    lines = [np.asarray(stroke, dtype=np.float32) for stroke in drawing if len(stroke)]
    slack = _SLACK * float(np.ptp(np.concatenate(lines), axis=0).max())
    return [line[_corners([complex(x, y) for x, y in line.tolist()], slack)] for line in lines]
