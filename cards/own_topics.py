"""Make topic cards from a player's own words: a card a row, a card a column, or one long list."""

import re
from collections import Counter
from dataclasses import replace

from cards.grids import Row, below_headings, below_title, read_rows
from cards.text_files import BadFile
from cards.topics import PROMPTS_A_CARD as SEVEN
from cards.topics import TopicCard
from engine.messages import Message, sentences

MAX_CARDS = 500
MAX_PROMPT = 80
OWN = "own"
TITLE_LINE = re.compile(r"\[.+\]|.+:")

Draft = tuple[str, tuple[str, ...]]
"""A title, which may be empty, and prompts."""


def _with_titles_apart(rows: list[Row]) -> list[Row]:
    """Split "Farm: cow" into a title and a prompt, if every row of seven starts so and has no other colon."""
    if all(len(row.cells) == SEVEN and ": " in row.cells[0] and "".join(row.cells).count(":") == 1 for row in rows):
        return [replace(row, cells=(*map(str.strip, row.cells[0].split(":")), *row.cells[1:])) for row in rows]
    return rows


def _by_rows(rows: list[Row], name: str) -> list[Draft]:
    while len(rows[0].cells) <= 2:
        rows = rows[1:]  # A title above the table.
    rows = _with_titles_apart(rows)
    (width, usual), *others = Counter(len(row.cells) for row in rows).most_common()
    if others and others[0][1] == usual and {width, others[0][0]} == {SEVEN, SEVEN + 1}:
        short, long = (next(row.line for row in rows if len(row.cells) == each) for each in (SEVEN, SEVEN + 1))
        raise BadFile(Message("topics-mixed-rows", name=name, short=short, long=long))
    width = width if width in (SEVEN, SEVEN + 1) else SEVEN
    for row in rows:
        if len(row.cells) != width:
            raise BadFile(Message("topics-wrong-row", name=name, line=row.line, count=len(row.cells), wanted=width))
    return [(row.cells[0].rstrip(":") if width > SEVEN else "", row.cells[-SEVEN:]) for row in rows]


def _by_columns(rows: list[Row], name: str) -> list[Draft]:
    while len(rows[0].cells) == 1:
        rows = rows[1:]
    if len(rows) not in (SEVEN, SEVEN + 1) or len({len(row.cells) for row in rows}) > 1:
        raise BadFile(Message("topics-unclear-layout", name=name, line=rows[0].line, count=len(rows[0].cells)))
    columns = zip(*(row.cells for row in rows), strict=True)
    return [(column[0] if len(rows) > SEVEN else "", column[-SEVEN:]) for column in columns]


def _how_to_fill(words: list[str]) -> Message:
    spare = len(words) % SEVEN
    if spare == 1 and len(words) > 1:
        return Message("topics-add-more-or-remove-title", count=SEVEN - spare, first=words[0])
    return Message("topics-add-more", count=SEVEN - spare)


def _in_sevens(words: list[str], name: str) -> list[Draft]:
    if len(words) % SEVEN:
        raise BadFile(sentences(Message("topics-not-sevens", name=name, count=len(words)), _how_to_fill(words)))
    return [("", tuple(words[start : start + SEVEN])) for start in range(0, len(words), SEVEN)]


def _under_titles(rows: list[Row], words: list[str], name: str) -> list[Draft]:
    """Read a list in which lines such as "Farm:" or "[Farm]" stand above their prompts."""
    starts = [place for place, word in enumerate(words) if TITLE_LINE.fullmatch(word)]
    drafts = _in_sevens(words[: starts[0]], name) if starts[0] > 1 else []  # One line above them all is a heading.
    for start, stop in zip(starts, [*starts[1:], len(words)], strict=True):
        title, line, below = words[start].strip("[]:"), rows[start].line, words[start + 1 : stop]
        if len(below) % SEVEN:
            refusal = Message("topics-not-sevens-under-title", name=name, line=line, title=title, count=len(below))
            raise BadFile(sentences(refusal, _how_to_fill(below)))
        drafts += [(title, prompts) for _, prompts in _in_sevens(below, name)]
    if not drafts:
        raise BadFile(Message("topics-only-titles", name=name))
    return drafts


def _from_list(rows: list[Row], name: str) -> list[Draft]:
    words = [re.sub(r"^(\d+[.)]|[-*\u2022])\s+", "", row.cells[0]) for row in rows]
    blocks = [words[start : start + SEVEN + 1] for start in range(0, len(words), SEVEN + 1)]
    gaps = [place for place in range(1, len(rows)) if rows[place].line > rows[place - 1].line + 1]
    marked = all(TITLE_LINE.fullmatch(block[0]) for block in blocks)
    if len(words) % (SEVEN + 1) == 0 and (marked or (gaps and gaps == list(range(SEVEN + 1, len(words), SEVEN + 1)))):
        return [(block[0].strip("[]:"), tuple(block[1:])) for block in blocks]
    if any(map(TITLE_LINE.fullmatch, words[1:])):
        return _under_titles(rows, words, name)
    return _in_sevens(words[len(rows) - len(below_title(rows)) :] if len(words) % SEVEN else words, name)


def _drafts(rows: list[Row], name: str) -> list[Draft]:
    widest = max(len(row.cells) for row in rows)
    if widest == 1:
        return _from_list(rows, name)
    if len(rows) == 1 and widest > SEVEN + 1:
        return _in_sevens(list(rows[0].cells), name)
    return _by_rows(rows, name) if widest >= SEVEN else _by_columns(rows, name)


def read_topics(data: bytes, name: str) -> list[TopicCard]:
    rows = read_rows(data, name)
    if not below_headings(rows):
        raise BadFile(Message("topics-no-prompts", name=name))
    try:
        drafts = _drafts(below_headings(rows), name)
    except BadFile:
        if len(rows[0].cells) > 1:
            raise
        drafts = _drafts(rows, name)  # What looked like a heading may be a prompt, or a card's title.
    if len(drafts) > MAX_CARDS:
        raise BadFile(Message("topics-too-many-cards", name=name, count=len(drafts), most=MAX_CARDS))
    for number, (_, prompts) in enumerate(drafts, 1):
        if len(longest := max(prompts, key=len)) > MAX_PROMPT:
            raise BadFile(Message("topics-prompt-too-long", name=name, start=longest[:30], most=MAX_PROMPT))
        twice, count = Counter(prompt.casefold() for prompt in prompts).most_common(1)[0]
        if count > 1:
            raise BadFile(Message("topics-prompt-twice", name=name, card=number, prompt=twice))
    return [
        TopicCard(OWN, title or Message("topics-card-title", number=number), frozenset(), prompts)
        for number, (title, prompts) in enumerate(drafts, 1)
    ]
