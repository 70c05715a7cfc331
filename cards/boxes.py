"""Merge bounding boxes that lie close together, in time that grows no faster than their number."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_NOBODY = -1


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    def distance(self, other: "Box") -> float:
        """Return the wider of the two gaps between the boxes. It is negative where they overlap."""
        return max(other.left - self.right, self.left - other.right, other.top - self.bottom, self.top - other.bottom)

    def joined(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right), max(self.bottom, other.bottom))


def merged(boxes: Sequence[Box], gap: float) -> list[tuple[Box, list[int]]]:
    """Merge boxes until all are more than `gap` apart. Return each merged box, with the places of its members.

    A grid holds the group that covers each cell. Cells are as wide as the gap, so no cell has two groups, and a box
    need look only at the cells around it. Coordinates must not be negative, nor very many gaps large.
    """
    side = int(max(max(box) for box in boxes) / gap) + 1
    grid = np.full((side, side), _NOBODY)
    groups: dict[int, tuple[Box, list[int]]] = {}

    def cells(box: Box, margin: int = 0) -> tuple[slice, slice]:
        left, top, right, bottom = (int(edge / gap) for edge in box)
        return slice(max(0, left - margin), right + margin + 1), slice(max(0, top - margin), bottom + margin + 1)

    def near(box: Box) -> list[int]:
        around = set(grid[cells(box, margin=2)].ravel().tolist())  # The second cell allows for rounding.
        return [other for other in around if other in groups and groups[other][0].distance(box) <= gap]

    for index, box in enumerate(boxes):
        members, others = [index], near(box)
        if len(others) == 1 and groups[others[0]][0].joined(box) == groups[others[0]][0]:
            groups[others[0]][1].append(index)  # Most strokes lie within a group, which then stays as it is.
            continue
        while others:
            for other in others:
                other_box, other_members = groups.pop(other)
                box = box.joined(other_box)
                members, fewer = sorted((members, other_members), key=len, reverse=True)
                members.extend(fewer)
            others = near(box)
        grid[cells(box)] = index
        groups[index] = box, members
    return list(groups.values())
