"""Our deck's model-written clues, in cards/clues, split so that no bot ever says what another has memorised."""

import re
import zlib
from functools import cache
from pathlib import Path

from cards.decks import our_deck
from cards.text_files import read_lines

CLUES = Path(__file__).parent / "clues"
UNSPOKEN = Path(__file__).parent / "unspoken.txt"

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
