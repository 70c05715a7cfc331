"""A flat map of pictures and phrases, and an honest measure of what it loses."""

from dataclasses import dataclass

import numpy as np

NEIGHBOURS = 5


@dataclass(frozen=True)
class Flat:
    pictures: np.ndarray
    texts: np.ndarray
    """Both have shape (n, 2)."""
    spread_kept: float
    """The share of the pictures' and phrases' variance that two dimensions keep."""
    neighbours_kept: float
    """The share of each picture's true nearest pictures that are also its nearest on the map."""


def _nearest(points: np.ndarray) -> np.ndarray:
    lengths = (points**2).sum(axis=1)
    return np.argsort(lengths[:, None] + lengths - 2 * points @ points.T, axis=1)[:, 1 : NEIGHBOURS + 1]


def flatten(pictures: np.ndarray, anchors: np.ndarray, texts: np.ndarray, show_gap: bool) -> Flat:
    """Project by principal components of the pictures and the `anchors`, so that new `texts` move nothing else.

    With `show_gap`, the first axis runs from the mean picture to the mean phrase. Otherwise each kind is centred.
    """
    picture_mean, text_mean = pictures.mean(axis=0), anchors.mean(axis=0)
    centred = np.concatenate([pictures - picture_mean, anchors - text_mean])
    axes = np.linalg.svd(centred, full_matrices=False)[2][:2]
    if show_gap:
        gap = (text_mean - picture_mean) / np.linalg.norm(text_mean - picture_mean)
        upright = axes[0] - (axes[0] @ gap) * gap
        axes, text_mean = np.stack([gap, upright / np.linalg.norm(upright)]), picture_mean
        centred = np.concatenate([pictures, anchors])
    placed = (pictures - picture_mean) @ axes.T
    shared = [
        len(set(true) & set(shown)) / len(true)
        for true, shown in zip(_nearest(pictures), _nearest(placed), strict=True)
    ]
    kept = (centred @ axes.T).var(axis=0).sum() / centred.var(axis=0).sum()
    return Flat(placed, (texts - text_mean) @ axes.T, float(kept), float(np.mean(shared)))


def gap_between(pictures: np.ndarray, texts: np.ndarray) -> tuple[float, float]:
    """Return the distance between the two kinds' centres, and the share of rows that lie nearer their own."""
    one, other = pictures.mean(axis=0), texts.mean(axis=0)
    sides = np.concatenate([pictures - (one + other) / 2, (one + other) / 2 - texts]) @ (one - other)
    return float(np.linalg.norm(one - other)), float((sides > 0).mean())
