"""The referee, who remarks when a drawing looks like writing. It only remarks: no score depends on it."""

from cards.ink import Drawing, picture, without_strays

SURE = 0.8
_MOST_STROKES, _MOST_POINTS = 32, 4000
"""Enough for a long word. The referee looks after every stroke, so a full board must not cost more."""


def _latest(drawing: Drawing) -> Drawing:
    latest = list(drawing[-_MOST_STROKES:])
    while len(latest) > 1 and sum(map(len, latest)) > _MOST_POINTS:
        del latest[0]
    return latest


def looks_like_writing(drawing: Drawing) -> bool:
    """Judge the whole drawing or, on a crowded board, its latest strokes."""
    from models.pocket_ink import writing_odds  # The referee ships with the app and works beside any model.

    return len(drawing) > 0 and float(writing_odds([picture(without_strays(_latest(drawing)))])[0]) >= SURE
