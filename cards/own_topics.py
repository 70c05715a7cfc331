"""Make topic cards from a player's own words. Any list will do, and a notice says what was done with it."""

import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cards.grids import read_document
from cards.text_files import BadFile, code_page_notice, system_language
from cards.topics import PROMPTS_A_CARD as SEVEN
from cards.topics import TopicCard
from cards.word_lists import layouts, markup
from cards.word_lists.reading import read_groups
from cards.word_lists.records import Group, Notice, Notices
from engine.messages import Message

MAX_WORDS = 20_000
MAX_CARDS = MAX_WORDS
MAX_PROMPT = 80
OWN = "own"
TITLE_LINE = markup.TITLE_LINE
log = logging.getLogger(__name__)

Draft = tuple[str, tuple[str, ...]]
"""A title, which may be empty, and prompts."""


@dataclass(frozen=True)
class WordList:
    cards: list[TopicCard]
    """A card may have fewer than seven prompts. The deal fills it up."""
    notices: list[Notice]
    layout: str
    columns: int
    code_page: str | None


def _usable(words: Iterable[str], seen: set[str], notices: Notices) -> list[str]:
    """Return the words that are short enough and not in `seen`, which gains them."""
    kept = []
    for word in words:
        if len(word) > MAX_PROMPT:
            notices.name(Message("list-too-long", most=MAX_PROMPT), [word])
        elif word.casefold() in seen:
            notices.name(Message("list-repeats"), [word])
        else:
            seen.add(word.casefold())
            kept.append(word)
    return kept


def _in_sevens(title: str, words: Sequence[str]) -> list[Draft]:
    return [(title, tuple(words[start : start + SEVEN])) for start in range(0, len(words), SEVEN)]


def _drafts(groups: Sequence[Group], notices: Notices) -> list[Draft]:
    """Two cards that the player laid out may share a word, as Fruit and Colours do. All loose words make one list."""
    drafts: dict[frozenset[str], Draft] = {}
    loose: list[str] = []
    for group in groups:
        words = _usable(group.words, set(), notices)
        if not words:
            notices.name(Message("list-empty-titles"), [group.title])
        elif group.title or (group.is_card and len(words) == SEVEN):
            for title, prompts in _in_sevens(group.title, words):
                if (key := frozenset(prompt.casefold() for prompt in prompts)) in drafts:
                    notices.name(Message("list-repeats"), [title, *prompts])
                drafts.setdefault(key, (title, prompts))
        else:
            loose += words
    return [*drafts.values(), *_in_sevens("", _usable(loose, set().union(*drafts), notices))]


def read_word_list(
    data: bytes, name: str, language: str = "", layout: str = "", code_page: str | None = None
) -> WordList:
    """Without a `layout` or a `code_page`, the likeliest is taken. The player's `language` helps to find the latter."""
    document, notices = read_document(data, name, language, code_page), Notices()
    if document.code_page:
        notices.say(code_page_notice(name, document.code_page))
    reading = read_groups(document, layout, notices)
    if not layout and reading.layout in (layouts.COLUMNS, layouts.TITLED_COLUMNS):
        notices.say(Message("list-by-columns"))
    drafts = _drafts(reading.groups, notices)
    if not drafts:
        raise BadFile(Message("topics-no-prompts", name=name, most=MAX_PROMPT))
    count = sum(len(prompts) for _, prompts in drafts)
    if count > MAX_WORDS:
        raise BadFile(Message("topics-too-many-words", name=name, count=count, most=MAX_WORDS))
    if short := sum(len(prompts) < SEVEN for _, prompts in drafts):
        notices.say(Message("list-short-cards", cards=short))
    cards = [
        TopicCard(OWN, title or Message("topics-card-title", number=number), frozenset(), prompts)
        for number, (title, prompts) in enumerate(drafts, 1)
    ]
    return WordList(cards, notices.all(), reading.layout, reading.columns, document.code_page)


def read_topics(data: bytes, name: str) -> list[TopicCard]:
    """As `read_word_list`, logging its notices."""
    word_list = read_word_list(data, name, system_language())
    for notice in word_list.notices:
        log.warning("%s", notice)
    return word_list.cards


def _quoted(prompt: str) -> str:
    return '"' + prompt.replace('"', '""') + '"' if re.search(r'[,，、"()（）\[\]]|^\d', prompt) else prompt


def as_text(cards: Sequence[TopicCard]) -> str:
    """Write cards for editing, so that the layout `layouts.CARDS` reads the same ones back."""
    lines = []
    has_titles = any(card.title != Message("topics-card-title", number=number) for number, card in enumerate(cards, 1))
    for card in cards:
        if has_titles:
            lines.append(f"[{card.title}]")
        lines.append(", ".join(map(_quoted, card.prompts)))
    return "\n".join(lines)
