"""Our deck's model-written clues, in cards/clues, split so that no bot ever says what another has memorised."""

import math
import re
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

from cards.decks import our_deck
from cards.text_files import read_lines

CLUES = Path(__file__).parent / "clues"
UNSPOKEN = Path(__file__).parent / "unspoken.txt"
LANGUAGES = ("es", "zh")
"""Besides English. Idioms and titles do not translate, so bots remember some in these too."""
HAN = "[\u3400-\u9fff]"

Clues = dict[str, tuple[str, ...]]
"""Clues by the key of their card."""


def plain(clue: str) -> str:
    """Return a clue without case, punctuation or a leading article: two clues that agree in this are one."""
    words = " ".join(re.findall(r"\w+", re.sub("['\u2019]", "", clue.casefold())))
    return re.sub("^(the|an?) ", "", words) or clue.strip()


def is_spoken(clue: str) -> bool:
    """The words alone decide, so a clue that stands under several cards falls on one side for all of them."""
    return zlib.crc32(plain(clue).encode()) % 3 == 0


@cache
def written() -> Clues:
    return {card.key: tuple(clue for _, clue in read_lines(CLUES / f"{card.name}.txt")) for card in our_deck().cards}


@cache
def repertoire() -> Clues:
    """What bots may say. It is in no memory and in no training text."""
    struck = {clue for _, clue in read_lines(UNSPOKEN)}
    return {
        key: tuple(clue for clue in clues if is_spoken(clue) and plain(clue) not in struck)
        for key, clues in written().items()
    }


@cache
def remembered() -> Clues:
    """What bots remember of each card before their first game."""
    return {key: tuple(clue for clue in clues if not is_spoken(clue)) for key, clues in written().items()}


@cache
def remembered_in(language: str) -> Clues:
    """What bots remember in one of `LANGUAGES`. Each line holds a card, a tab, and its clues between bars."""
    rows = (row.split("\t") for _, row in read_lines(CLUES / "languages" / f"{language}.tsv"))
    return {key: tuple(clues.split(" | ")) for key, clues in rows}


@cache
def _word_counts(language: str) -> Counter[str]:
    side = remembered() if language == "en" else remembered_in(language)
    return Counter(re.findall(r"\w+", " ".join(clue for clues in side.values() for clue in clues).lower()))


def language_of(clue: str) -> str:
    """Tell Chinese by its script, and Spanish by words that are commoner in our Spanish clues than in the English."""
    if re.search(HAN, clue):
        return "zh"
    spanish, english = _word_counts("es"), _word_counts("en")
    lean = sum(math.log((spanish[word] + 1) / (english[word] + 1)) for word in re.findall(r"\w+", clue.lower()))
    return "es" if lean > 0 else "en"
