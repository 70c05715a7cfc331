"""Shares with their sample sizes and confidence intervals."""

from collections.abc import Sequence
from typing import Any

import numpy as np

Z = 1.96

Figures = dict[str, Any]


def share(hits: Sequence[float] | np.ndarray) -> Figures:
    """Return the mean of values from 0 to 1, with Wilson's 95% interval."""
    n, mean = len(hits), float(np.mean(hits)) if len(hits) else 0.0
    centre, reach = (n * mean + Z**2 / 2) / (n + Z**2), Z * (n * mean * (1 - mean) + Z**2 / 4) ** 0.5 / (n + Z**2)
    return {"share": round(mean, 4), "n": n, "ci95": [round(centre - reach, 4), round(centre + reach, 4)]}


def first_among(scores: np.ndarray, right: Sequence[int] | np.ndarray, among: int) -> np.ndarray:
    """Return each row's exact chance of coming first against `among - 1` other columns, drawn at random."""
    rivals = scores.shape[1] - 1
    beaten = (scores < scores[np.arange(len(scores)), right][:, None]).sum(axis=1)
    return np.prod(
        [np.maximum(beaten - drawn, 0) / (rivals - drawn) for drawn in range(min(among - 1, rivals))], axis=0
    )


def p95(milliseconds: Sequence[float]) -> float:
    return round(float(np.percentile(milliseconds, 95)), 1)
