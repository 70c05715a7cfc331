"""Reason over a whole Pictomania table: no two players share a symbol, nor a number."""

from functools import cache
from itertools import permutations

import numpy as np

from engine.pictomania_state import Secret


@cache
def _deals(choices: int, own: int, drawers: int) -> np.ndarray:
    return np.array(list(permutations([each for each in range(choices) if each != own], drawers)))


def number_odds(scores: np.ndarray, own: Secret) -> np.ndarray:
    """Sum over every possible deal. `scores` has shape (drawers, 6, 7), and the result (drawers, 7)."""
    drawers, symbols, numbers = scores.shape
    by_symbols = scores[np.arange(drawers), _deals(symbols, own.symbol, drawers)].reshape(-1, drawers * numbers)
    dealt = np.eye(numbers)[_deals(numbers, own.number - 1, drawers)].reshape(-1, drawers * numbers)
    total = by_symbols @ dealt.T
    weight = np.exp(total - total.max()).sum(axis=0)
    return (weight @ dealt).reshape(drawers, numbers) / weight.sum()


def wrong_counts(odds_right: list[float]) -> np.ndarray:
    """Return the chance of 0, 1, 2, ... wrong guesses."""
    counts = np.ones(1)
    for right in odds_right:
        counts = np.convolve(counts, [right, 1 - right])
    return counts


def sheep_risk(odds_right: list[float], rivals_guesses: list[int], rivals_right: float = 0.75) -> float:
    """Return the chance of having more wrong guesses than every rival."""
    rivals = [wrong_counts([rivals_right] * made) for made in rivals_guesses]
    own = wrong_counts(odds_right)
    return float(sum(own[wrong] * np.prod([rival[:wrong].sum() for rival in rivals]) for wrong in range(1, len(own))))
