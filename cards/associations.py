"""All else that bots associate with our cards: the model-written texts in cards/associations, one file a card.

Each line holds a kind and its texts, the most obvious first: `names: WALL-E | The Iron Giant`.
"""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from pathlib import Path

from cards.decks import our_deck
from cards.text_files import read_lines

_FOLDER = Path(__file__).parent / "associations"
_KIND_WEIGHTS = {
    "clues": 4.0,
    "leaps": 4.0,
    "names": 1.3,
    "sayings": 1.3,
    "things": 0.75,
    "words": 0.75,
    "captions": 0.75,
}
_FADING = 1.5
"""The last text of a list weighs exp(-1.5) times its first. With the kinds' weights, an average text weighs about 1."""

Association = tuple[str, str]
"""A kind and a text."""


@cache
def associations() -> dict[str, tuple[Association, ...]]:
    """Return each card's associations by its key."""
    by_card = {}
    for card in our_deck().cards:
        rows = [row.partition(": ") for _, row in read_lines(_FOLDER / f"{card.name}.txt")]
        by_card[card.key] = tuple((kind, text) for kind, _, texts in rows for text in texts.split(" | "))
    return by_card


def salience(entries: Sequence[tuple[Hashable, str]]) -> list[float]:
    """Weigh texts, each given as its card and kind, by their kind and their place in it. An unknown kind weighs 1."""
    lengths, passed = Counter(entries), Counter[tuple[Hashable, str]]()
    weights = []
    for entry in entries:
        kind, place = entry[1], passed[entry] / lengths[entry]
        weights.append(_KIND_WEIGHTS[kind] * math.exp(-_FADING * place) if kind in _KIND_WEIGHTS else 1.0)
        passed[entry] += 1
    return weights
