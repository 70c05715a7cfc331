"""Our deck's model-written clues, in cards/clues, split so that no bot ever says what another has memorised."""

import math
import re
import unicodedata
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

from cards.associations import Association, associations
from cards.decks import our_deck
from cards.text_files import read_lines

CLUES = Path(__file__).parent / "clues"
_MORE_SPOKEN = CLUES / "spoken.tsv"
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


def words_of(text: str) -> list[str]:
    """Return a text's words without case, accents or apostrophes. Each Chinese character is a word."""
    text = text.casefold()
    if not text.isascii():
        bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not "\u0300" <= char <= "\u036f")
        text = re.sub(HAN, r" \g<0> ", bare.replace("\u2019", ""))
    return re.findall(r"\w+", text.replace("'", ""))


def spelling(clue: str) -> str:
    """As `plain`, and without accents or spaces too, so that "WALL-E" and "walle" are one clue."""
    words = words_of(clue)
    if len(words) > 1 and words[0] in ("the", "a", "an"):
        del words[0]
    return "".join(words) or clue.strip()


def is_spoken(clue: str) -> bool:
    """The words alone decide, so a clue that stands under several cards falls on one side for all of them."""
    return zlib.crc32(plain(clue).encode()) % 3 == 0


@cache
def written() -> Clues:
    return {card.key: tuple(clue for _, clue in read_lines(CLUES / f"{card.name}.txt")) for card in our_deck().cards}


def _read_rows(file: Path) -> Clues:
    """Each line holds a card, a tab, and its clues between bars."""
    rows = (row.split("\t") for _, row in read_lines(file))
    return {key: tuple(clues.split(" | ")) for key, clues in rows}


def for_speaking() -> Clues:
    """The clues from which `repertoire` is drawn: a third of the written ones, and some written only to be said."""
    more = _read_rows(_MORE_SPOKEN)
    return {key: (*filter(is_spoken, clues), *more[key]) for key, clues in written().items()}


@cache
def repertoire() -> Clues:
    """What bots may say. However it is spelt, it is in no memory and in no training text."""
    struck = {spelling(clue) for _, clue in read_lines(UNSPOKEN)}
    for side in (remembered_first(), *map(remembered_in, LANGUAGES)):
        struck |= {spelling(clue) for clues in side.values() for clue in clues}
    struck |= {spelling(text) for texts in associations().values() for _, text in texts}
    return {
        key: tuple(clue for spelt, clue in {spelling(clue): clue for clue in clues}.items() if spelt not in struck)
        for key, clues in for_speaking().items()
    }


@cache
def remembered_first() -> Clues:
    """The part of `remembered` that a first start waits for."""
    return {key: tuple(clue for clue in clues if not is_spoken(clue)) for key, clues in written().items()}


def remembered_later(key: str) -> list[Association]:
    """Return what a card's associations add to `remembered_first`, each text once."""
    known, added = set(map(spelling, remembered_first()[key])), []
    for kind, text in associations()[key]:
        if (spelt := spelling(text)) not in known:
            known.add(spelt)
            added.append((kind, text))
    return added


@cache
def remembered() -> Clues:
    """What bots remember of each card in English, before any game."""
    return {key: (*clues, *(text for _, text in remembered_later(key))) for key, clues in remembered_first().items()}


@cache
def remembered_in(language: str) -> Clues:
    """What bots remember in one of `LANGUAGES`."""
    return _read_rows(CLUES / "languages" / f"{language}.tsv")


@cache
def _word_counts(language: str) -> Counter[str]:
    side = remembered_first() if language == "en" else remembered_in(language)
    return Counter(re.findall(r"\w+", " ".join(clue for clues in side.values() for clue in clues).lower()))


def language_of(clue: str) -> str:
    """Tell Chinese by its script, and Spanish by words that are commoner in our Spanish clues than in the English."""
    if re.search(HAN, clue):
        return "zh"
    spanish, english = _word_counts("es"), _word_counts("en")
    lean = sum(math.log((spanish[word] + 1) / (english[word] + 1)) for word in re.findall(r"\w+", clue.lower()))
    return "es" if lean > 0 else "en"
