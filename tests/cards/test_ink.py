import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import ink
from cards.straighten import straightened
from tests.drawings import DRAWINGS

HOUSE = [[(x // 3, y // 3) for x, y in stroke] for stroke in DRAWINGS["house"]]
STROKES = st.tuples(st.integers(0, 900), st.integers(0, 900), st.integers(0, 100), st.integers(0, 100)).map(
    lambda box: [(box[0], box[1]), (box[0] + box[2], box[1] + box[3])]
)


@pytest.mark.parametrize(
    "strays",
    [[[(990, 990)]], [[(990, 150), (996, 153)]], [[(900, 900)], [(902, 900)]], [[(0, 990)], [(990, 0)], [(990, 990)]]],
    ids=["a dot", "a tick", "a double tap", "three corners"],
)
def test_a_speck_far_from_a_drawing_is_left_out(strays):
    assert ink.without_strays([*HOUSE, *strays]) == HOUSE
    assert ink.without_strays([*strays, *HOUSE]) == HOUSE


@pytest.mark.parametrize(
    "drawing",
    [
        [*HOUSE, [(180, 250)]],
        [*HOUSE, *([(x, y)] for x in range(100, 260, 30) for y in range(330, 420, 30))],
        [*HOUSE, [(800, 800), (850, 850), (800, 850)]],
        [[(0, 0)], [(500, 500)], [(1000, 0)]],
        [[(5, 5)]],
        [],
    ],
    ids=["a doorknob", "rain", "a second thing", "dots alone", "one dot", "nothing"],
)
def test_marks_that_belong_to_a_drawing_stay(drawing):
    assert ink.without_strays(drawing) == drawing


def merged_pair_by_pair(drawing):
    span = np.ptp(np.concatenate(drawing), axis=0).max()
    groups = [list(stroke) for stroke in drawing]

    def near(one, other):
        apart = np.maximum(np.min(one, 0) - np.max(other, 0), np.min(other, 0) - np.max(one, 0))
        return one is not other and apart.max() <= ink.GAP * span

    while pair := next(((one, other) for one in groups for other in groups if near(one, other)), None):
        groups = [group for group in groups if all(group is not each for each in pair)] + [pair[0] + pair[1]]
    return sorted(sorted(group) for group in groups if np.ptp(group, axis=0).max() >= ink.SPECK * span)


@given(st.lists(STROKES, min_size=1, max_size=30))
def test_clusters_are_what_merging_pair_by_pair_gives(drawing):
    found = [sorted(map(tuple, np.concatenate(thing).tolist())) for thing in ink.clusters(drawing, most=99)]
    assert sorted(found) == merged_pair_by_pair(drawing)


def test_the_work_of_clustering_grows_no_faster_than_the_strokes():
    def calls(side):
        dots = [[(1000 * column // side, 1000 * row // side)] for column in range(side) for row in range(side)]
        events = []
        sys.setprofile(lambda frame, event, argument: events.append(event))
        try:
            ink.clusters(dots)
        finally:
            sys.setprofile(None)
        return len(events) / len(dots)

    assert calls(30) < 1.5 * calls(10)


def test_straightening_keeps_corners_loops_and_dots_and_drops_the_wobble():
    wobbly = [[x, x % 2] for x in range(100)] + [[100, 0], [100, 100]]
    loop, back_again = [[0, 0], [50, 0], [50, 50], [0, 0]], [[0, 50], [100, 50], [40, 50]]
    lines = [line.tolist() for line in straightened([wobbly, loop, back_again, [[7, 7]]])]
    assert lines == [[[0, 0], [100, 0], [100, 100]], loop, back_again, [[7, 7]]]
    assert straightened([]) == []
