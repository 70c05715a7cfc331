"""Lays pictures out on a sheet, so that none hides another and each lies beside its true neighbours."""

import math
from dataclasses import dataclass

import numpy as np

from bots.lab.projection import NEIGHBOURS

_SPOTS_A_PICTURE = 1.5
"""The spare spots leave gaps between groups, and room for phrases."""
_ASPECT = 1.5
_JITTER = 0.04
"""Spots lie a little off the grid, so that no two are exactly as far from a third."""
_SWEEPS = 150
_POLISHING_SWEEPS = 8
_SWAPS_TRIED = 8


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    """The sheet's width and height. Pictures do not touch as long as each is at most 0.9 wide and high."""
    pictures: np.ndarray
    free: np.ndarray
    """The centres of the pictures and of the unused spots, shape (n, 2)."""
    neighbours: np.ndarray
    """Each picture's true nearest pictures, shape (n, NEIGHBOURS)."""
    neighbours_kept: float
    """The share of those that are also its nearest on the sheet."""

    def place(self, cosines: np.ndarray) -> np.ndarray:
        """Give each phrase the free spot that is nearest to its best picture. `cosines` is (phrases, pictures)."""
        free, placed = list(self.free), []
        for best in cosines.argmax(axis=1):
            spots = np.array(free or self.free)
            nearest = int(np.linalg.norm(spots - self.pictures[best], axis=1).argmin())
            placed.append(free.pop(nearest) if free else spots[nearest])
        return np.array(placed)


def _distances(points: np.ndarray) -> np.ndarray:
    """Return squared distances, with every point infinitely far from itself."""
    lengths = (points**2).sum(axis=1)
    distances = lengths[:, None] + lengths - 2 * points @ points.T
    np.fill_diagonal(distances, np.inf)
    return distances


def _anneal(ties: np.ndarray, closeness: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return a spot for each item, such that tied items are close. Each item in turn swaps with a likely other."""
    count = len(ties)
    spots = rng.permutation(count)
    pull = ties @ closeness[spots]  # What each item would gain from each spot.
    items = np.arange(count)
    for temperature in np.geomspace(0.7, 0.1, _SWEEPS):
        for item in np.flatnonzero(ties.any(axis=1)):
            here = spots[item]
            gains = pull[item, spots] - pull[item, here] + pull[:, here] - pull[items, spots]
            gains += 2 * ties[item] * closeness[here, spots]
            other = int((gains + temperature * rng.gumbel(size=count)).argmax())
            there = spots[other]
            change = ties[item] - ties[other]
            moved = np.flatnonzero(change)
            pull[moved] += np.outer(change[moved], closeness[there] - closeness[here])
            spots[item], spots[other] = there, here
    return spots


def _share_kept(distances: np.ndarray, neighbours: np.ndarray) -> float:
    reach = np.partition(distances, NEIGHBOURS - 1, axis=1)[:, NEIGHBOURS - 1, None]
    return float((np.take_along_axis(distances, neighbours, axis=1) <= reach).mean())


def _polish(spots: np.ndarray, apart: np.ndarray, neighbours: np.ndarray, rng: np.random.Generator) -> float:
    """Swap pictures with what lies beside them wherever that keeps no fewer neighbours. Return the share kept."""
    count = len(neighbours)

    def share() -> float:
        return _share_kept(apart[spots[:count]][:, spots[:count]], neighbours)

    best = share()
    for _ in range(_POLISHING_SWEEPS):
        for item in rng.permutation(count):
            for other in np.argsort(apart[spots[item], spots])[:_SWAPS_TRIED]:
                spots[[item, other]] = spots[[other, item]]
                if (now := share()) >= best:
                    best = now
                else:
                    spots[[item, other]] = spots[[other, item]]
    return best


def lay_out(vectors: np.ndarray, seed: int = 0) -> Layout:
    """There must be more than `NEIGHBOURS` vectors."""
    rng, count = np.random.default_rng(seed), len(vectors)
    rows = max(4, round(math.sqrt(count * _SPOTS_A_PICTURE / _ASPECT)))
    columns = max(6, math.ceil(count * _SPOTS_A_PICTURE / rows))
    grid = np.array([(column, row) for row in range(rows) for column in range(columns)]) + 0.5
    grid += rng.uniform(-_JITTER, _JITTER, grid.shape)
    apart = _distances(grid)
    neighbours = np.argsort(_distances(vectors.astype(float)), axis=1)[:, :NEIGHBOURS]
    ties = np.zeros_like(apart)  # Items past the last picture stand for the free spots.
    np.put_along_axis(ties[:count], neighbours, 1, axis=1)
    spots = _anneal(ties + ties.T, np.exp(-apart / 3), rng)
    kept = _polish(spots, apart, neighbours, rng)
    return Layout((columns, rows), grid[spots[:count]], grid[spots[count:]], neighbours, kept)
