"""The ways in which rows of cells can be read as groups of words."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.cells import listed_in
from cards.topics import PROMPTS_A_CARD
from cards.word_lists.columns import Role, columns_of, holds_lists
from cards.word_lists.records import Entry, Group, Notices
from engine.messages import Message

WORDS, LINES, ROWS, TITLED_ROWS = "words", "lines", "rows", "titled-rows"
COLUMNS, TITLED_COLUMNS, TABLE, CARDS = "columns", "titled-columns", "table", "cards"
ONE_COLUMN = tuple(f"column-{number}" for number in range(1, 10))
CHOICES = (WORDS, LINES, ROWS, TITLED_ROWS, COLUMNS, TITLED_COLUMNS, CARDS, *ONE_COLUMN)
"""The layouts that a player may ask for. `TABLE` is only ever found."""


@dataclass(frozen=True)
class Layout:
    name: str
    roles: Sequence[Role] = ()
    """For a `TABLE`, what each column holds."""


def describe(name: str) -> Message:
    if name in ONE_COLUMN:
        return Message("list-layout-column", number=ONE_COLUMN.index(name) + 1)
    return Message("list-layout", layout=name)


def _table(rows: Sequence[Entry], roles: Sequence[Role], notices: Notices) -> list[Group]:
    columns = columns_of(rows)
    roles = [*roles, *[Role.NOTES] * (len(columns) - len(roles))][: len(columns)]
    title_place = roles.index(Role.TITLES) if Role.TITLES in roles else None
    word_places = [place for place, role in enumerate(roles) if role is Role.WORDS]
    for place, column in enumerate(columns):
        if roles[place] is Role.NUMBERS and all(cell.isdecimal() for cell in column if cell):
            notices.say(Message("list-numbers"))
        elif place != title_place and place not in word_places:
            notices.name(Message("list-other-columns"), column)
    of_lists = {place for place in word_places if holds_lists(columns[place])}
    cards: list[Group] = []
    by_title: dict[str, Group] = {}
    title = ""
    for cells in zip(*columns, strict=True):
        title = "" if title_place is None else cells[title_place] or (title if len(word_places) == 1 else "")
        words = [word for at in word_places for word in (listed_in(cells[at]) if at in of_lists else [cells[at]])]
        if len(word_places) > 1 or of_lists:
            cards.append(Group(title, list(filter(None, words)), is_card=True))
        else:
            by_title.setdefault(title, Group(title)).words.extend(filter(None, words))
    return [*cards, *by_title.values()]


def _one_column(rows: Sequence[Entry], number: int, notices: Notices) -> list[Group]:
    """Empty columns are not counted."""
    filled = [place for place, column in enumerate(columns_of(rows)) if any(column)]
    roles = [Role.WORDS if [place] == filled[number : number + 1] else Role.NOTES for place in range(filled[-1] + 1)]
    return _table(rows, roles, notices)


def _titled(lists: Sequence[Sequence[str]], notices: Notices) -> list[Group]:
    notices.name(Message("list-titles"), (words[0] for words in lists))
    return [Group(words[0], list(words[1:]), is_card=True) for words in lists]


def groups_of(rows: Sequence[Entry], layout: Layout, notices: Notices) -> list[Group]:
    """`rows` have no title among them."""
    if layout.name == TABLE:
        return _table(rows, layout.roles, notices)
    if layout.name in ONE_COLUMN:
        return _one_column(rows, ONE_COLUMN.index(layout.name), notices)
    if layout.name in (COLUMNS, TITLED_COLUMNS):
        lists = [list(filter(None, column)) for column in columns_of(rows) if any(column)]
    else:
        lists = [row.words for row in rows]
    if layout.name in (TITLED_ROWS, TITLED_COLUMNS):
        return _titled(lists, notices)
    if layout.name == WORDS:
        return [Group(words=[word for words in lists for word in words])]
    return [Group(words=words, is_card=len(words) == PROMPTS_A_CARD) for words in lists]
