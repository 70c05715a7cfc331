"""Make topic cards from a player's own words: a card a row, a card a column, or one long list."""

import re
from collections import Counter
from dataclasses import replace

from cards.grids import Row, below_headings, below_title, read_rows
from cards.text_files import BadFile
from cards.topics import PROMPTS_A_CARD as SEVEN
from cards.topics import TopicCard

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
        raise BadFile(
            f"{name}: line {short} has 7 entries and line {long} has 8. A card needs seven prompts, with a title "
            "before them on every line or on none."
        )
    width = width if width in (SEVEN, SEVEN + 1) else SEVEN
    for row in rows:
        if len(row.cells) != width:
            wanted = "seven prompts" if width == SEVEN else "a title and seven prompts"
            raise BadFile(f"{name}, line {row.line}: there are {len(row.cells)} entries, and a card needs {wanted}.")
    return [(row.cells[0].rstrip(":") if width > SEVEN else "", row.cells[-SEVEN:]) for row in rows]


def _by_columns(rows: list[Row], name: str) -> list[Draft]:
    while len(rows[0].cells) == 1:
        rows = rows[1:]
    if len(rows) not in (SEVEN, SEVEN + 1) or len({len(row.cells) for row in rows}) > 1:
        raise BadFile(
            f"{name}, line {rows[0].line}: there are {len(rows[0].cells)} entries. "
            "Put seven prompts in each row, seven in each column, or one on each line."
        )
    columns = zip(*(row.cells for row in rows), strict=True)
    return [(column[0] if len(rows) > SEVEN else "", column[-SEVEN:]) for column in columns]


def _in_sevens(words: list[str], name: str) -> list[Draft]:
    if spare := len(words) % SEVEN:
        title = f", or remove \u201c{words[0]}\u201d if it is a title" if spare == 1 and len(words) > 1 else ""
        raise BadFile(f"{name} holds {len(words)} prompts, and a card needs seven. Add {SEVEN - spare} more{title}.")
    return [("", tuple(words[start : start + SEVEN])) for start in range(0, len(words), SEVEN)]


def _under_titles(rows: list[Row], words: list[str], name: str) -> list[Draft]:
    """Read a list in which lines such as "Farm:" or "[Farm]" stand above their prompts."""
    starts = [place for place, word in enumerate(words) if TITLE_LINE.fullmatch(word)]
    drafts = _in_sevens(words[: starts[0]], name) if starts[0] > 1 else []  # One line above them all is a heading.
    for start, stop in zip(starts, [*starts[1:], len(words)], strict=True):
        title = words[start].strip("[]:")
        place = f"{name}, line {rows[start].line}: \u201c{title}\u201d"
        drafts += [(title, prompts) for _, prompts in _in_sevens(words[start + 1 : stop], place)]
    if not drafts:
        raise BadFile(f"{name} holds titles, but no prompts. A card needs seven.")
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
        raise BadFile(f"{name} holds no prompts. A card needs seven.")
    try:
        drafts = _drafts(below_headings(rows), name)
    except BadFile:
        if len(rows[0].cells) > 1:
            raise
        drafts = _drafts(rows, name)  # What looked like a heading may be a prompt, or a card's title.
    if len(drafts) > MAX_CARDS:
        raise BadFile(f"{name} makes {len(drafts):,} cards, and a set can have {MAX_CARDS} at most.")
    for number, (_, prompts) in enumerate(drafts, 1):
        if len(longest := max(prompts, key=len)) > MAX_PROMPT:
            raise BadFile(f"{name}: \u201c{longest[:30]}\u2026\u201d is longer than {MAX_PROMPT} characters.")
        twice, count = Counter(prompt.casefold() for prompt in prompts).most_common(1)[0]
        if count > 1:
            raise BadFile(f"{name}: card {number} has \u201c{twice}\u201d twice.")
    return [
        TopicCard(OWN, title or f"Card {number}", frozenset(), prompts)
        for number, (title, prompts) in enumerate(drafts, 1)
    ]
