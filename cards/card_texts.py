"""Our cards' model-written texts in languages other than English: cards/languages/LANGUAGE/cards, one file a card.

Each line holds a kind and its texts between bars. `alt` is the alt text, `spoken` is what bots say, and `first` is what
they remember before a first game. The other kinds are those of `cards.associations`.
"""

from functools import cache
from pathlib import Path

from cards.text_files import read_lines

LANGUAGES_FOLDER = Path(__file__).parent / "languages"


@cache
def card_languages() -> tuple[str, ...]:
    """Return the tags of the languages that have such texts."""
    return tuple(sorted(folder.parent.name for folder in LANGUAGES_FOLDER.glob("*/cards")))


def _kinds(file: Path) -> dict[str, tuple[str, ...]]:
    rows = (row.partition(": ") for _, row in read_lines(file))
    return {kind: tuple(texts.split(" | ")) for kind, _, texts in rows}


@cache
def card_texts(tag: str) -> dict[str, dict[str, tuple[str, ...]]]:
    """Return the texts by the card's key and their kind."""
    return {file.stem: _kinds(file) for file in sorted((LANGUAGES_FOLDER / tag / "cards").glob("*.txt"))}
