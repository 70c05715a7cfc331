"""Our deck's model-written clues, in cards/clues, split so that no bot ever says what another has memorised."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from opencc import OpenCC

from cards.associations import Association, associations
from cards.card_texts import card_languages, card_texts
from cards.decks import our_deck
from cards.language_profile import LanguageProfile
from cards.text_files import read_lines
from engine.messages.catalogue import ENGLISH

CLUES = Path(__file__).parent / "clues"
_MORE_SPOKEN = CLUES / "spoken.tsv"
UNSPOKEN = Path(__file__).parent / "unspoken.txt"
_TAGS = {tag.partition("-")[0]: tag for tag in card_languages()}
LANGUAGES = tuple(_TAGS)
"""Besides English, each without its script or region. Idioms and titles do not translate, so each has its own clues."""
_ENGLISH_LEAD = 3.0
"""In log odds. A name such as Simba looks a little Spanish."""
_UNREMEMBERED = ("alt", "spoken")
HAN = "[\u3400-\u9fff]"

Clues = dict[str, tuple[str, ...]]
"""Clues by the key of their card."""


def plain(clue: str) -> str:
    """Return a clue without case, punctuation or a leading article: two clues that agree in this are one."""
    words = " ".join(re.findall(r"\w+", re.sub("['\u2019]", "", clue.casefold())))
    return re.sub("^(the|an?) ", "", words) or clue.strip()


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


@cache
def _simplified_character(char: str) -> str:
    return str(_to_simplified().convert(char))


def simplified(text: str) -> str:
    """Write Chinese in simplified characters, one by one, so that a clue is the same in either script."""
    return text if text.isascii() else re.sub(HAN, lambda char: _simplified_character(char[0]), text)


def words_of(text: str) -> list[str]:
    """Return a text's words without case, accents or apostrophes. Each Chinese character is a word, simplified."""
    text = text.casefold()
    if not text.isascii():
        bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not "\u0300" <= char <= "\u036f")
        text = re.sub(HAN, r" \g<0> ", simplified(bare).replace("\u2019", ""))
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


def clue_language(tag: str) -> str:
    """Return the language in which bots speak to a reader of this one: English, or one of `LANGUAGES`."""
    language = tag.partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


def _without(struck: set[str], side: Clues) -> Clues:
    return {
        key: tuple(clue for spelt, clue in {spelling(clue): clue for clue in clues}.items() if spelt not in struck)
        for key, clues in side.items()
    }


def _spellings(*sides: Clues) -> set[str]:
    return {spelling(clue) for side in sides for clues in side.values() for clue in clues}


@cache
def _english_repertoire() -> Clues:
    struck = {spelling(clue) for _, clue in read_lines(UNSPOKEN)}
    struck |= _spellings(remembered_first(), *map(remembered_in, LANGUAGES))
    struck |= {spelling(text) for texts in associations().values() for _, text in texts}
    return _without(struck, for_speaking())


@cache
def _foreign_repertoire(language: str) -> Clues:
    spoken = {key: kinds["spoken"] for key, kinds in card_texts(_TAGS[language]).items()}
    return _without(_spellings(remembered(language), remembered()), spoken)


def repertoire(language: str = ENGLISH) -> Clues:
    """What bots may say. However it is spelt, it is in no memory that it is heard with, and in no training text."""
    language = clue_language(language)
    return _english_repertoire() if language == ENGLISH else _foreign_repertoire(language)


@cache
def remembered_first() -> Clues:
    """The part of `remembered` that a first start waits for."""
    return {key: tuple(clue for clue in clues if not is_spoken(clue)) for key, clues in written().items()}


def _first(language: str) -> Clues:
    return remembered_first() if language == ENGLISH else remembered_in(language)


def associations_in(language: str, key: str) -> Sequence[Association]:
    if language == ENGLISH:
        return associations().get(key, ())
    kinds = card_texts(_TAGS[language]).get(key, {})
    return [(kind, text) for kind, texts in kinds.items() if kind not in _UNREMEMBERED for text in texts]


def remembered_later(key: str, language: str = ENGLISH) -> list[Association]:
    """Return what a card's associations add to what is remembered first, each text once."""
    known, added = set(map(spelling, _first(language)[key])), []
    for kind, text in associations_in(language, key):
        if (spelt := spelling(text)) not in known:
            known.add(spelt)
            added.append((kind, text))
    return added


@cache
def _remembered(language: str) -> Clues:
    return {
        key: (*clues, *(text for _, text in remembered_later(key, language))) for key, clues in _first(language).items()
    }


def remembered(language: str = ENGLISH) -> Clues:
    """All that bots remember of each card in one language, before any game."""
    return _remembered(clue_language(language))


@cache
def remembered_in(language: str) -> Clues:
    """The part of `remembered` that a first game in one of `LANGUAGES` waits for."""
    return {key: kinds["first"] for key, kinds in card_texts(_TAGS[language]).items()}


@cache
def _profile(language: str) -> LanguageProfile:
    return LanguageProfile(words_of(" ".join(clue for clues in _first(language).values() for clue in clues)))


@lru_cache(20_000)
def language_of(clue: str) -> str:
    """Return the language whose stock clues make this one's words likeliest: English, or one of `LANGUAGES`."""
    profiles = {language: _profile(language) for language in (ENGLISH, *LANGUAGES)}
    words = [
        word for word in words_of(clue) if word.isalpha() and any(each.knows_script(word) for each in profiles.values())
    ]
    odds = {language: profile.log_likelihood(words) for language, profile in profiles.items()}
    odds[ENGLISH] += _ENGLISH_LEAD
    return max(odds, key=odds.__getitem__)
