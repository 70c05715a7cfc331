"""The referee, who remarks when a drawing looks like writing. It only remarks: no score depends on it."""

from cards.ink import Drawing, picture

SURE = 0.8


def looks_like_writing(drawing: Drawing) -> bool:
    from models.pocket_ink import writing_odds  # The referee ships with the app and works beside any model.

    return len(drawing) > 0 and float(writing_odds([picture(drawing)])[0]) >= SURE
