"""Choose the layout that a sheet most likely has, and find the titles and headings that nothing marks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cards.cells import is_list
from cards.topics import PROMPTS_A_CARD as SEVEN
from cards.word_lists import layouts
from cards.word_lists.columns import Role, columns_of, holds_lists, mean_length, role_by_cells, roles_by_headings
from cards.word_lists.glosses import are_translations
from cards.word_lists.layouts import Layout
from cards.word_lists.records import Entry, Notices
from engine.messages import Message

_ABOUT_THE_LIST = re.compile(
    r"(?i)\b(words|word ?list|list|vocabulary|vocab|prompts|(week|unit|lesson|semana|unidad|lección) \d+"
    r"|palabras|lista|vocabulario)\b|[單单][字詞词]|[詞词][語语彙汇]|第.{1,3}[課课週周]"
)
_MOST_LINES_ABOVE = 4


def _capital_share(words: Sequence[str]) -> float:
    return sum(word[0].isupper() for word in words) / max(len(words), 1)


def _stand_out(titles: Sequence[str], words: Sequence[str]) -> bool:
    """Tell whether `titles` have capitals, or are all in capitals, where the `words` mostly are not."""
    if all(title.isupper() for title in titles) and 2 * sum(word.isupper() for word in words) < len(words):
        return True
    return _capital_share(titles) == 1 and 2 * sum(word[0].islower() for word in words) > len(words)


def _outline_titles(entries: Sequence[Entry]) -> set[int]:
    """In an outline, a title has its words indented below it, or lacks the bullets that they have."""
    marked = sum(entry.is_marked for entry in entries)
    indents = Counter(entry.indent for entry in entries)
    titles = set()
    for place, (entry, below) in enumerate(zip(entries, entries[1:], strict=False)):
        lacks_bullet = below.is_marked and not entry.is_marked and 3 * marked >= 2 * len(entries)
        is_outdented = entry.indent < below.indent and indents[below.indent] >= 2 * indents[entry.indent]
        if len(entry.words) == 1 and below.words and (lacks_bullet or is_outdented):
            titles.add(place)
    return titles


def _block_titles(entries: Sequence[Entry]) -> set[int]:
    """Return the places of lone entries that each head a block of lines, or a row."""
    lone = {place for place, entry in enumerate(entries) if len(entry.words) == 1 and not entry.title}
    above_rows = {place for place in lone if place + 1 < len(entries) and is_list(entries[place + 1].words)}
    if len(lone) > 1 and lone == above_rows:
        return lone
    starts = [place for place, entry in enumerate(entries) if place == 0 or entry.after_gap]
    sizes = [stop - start for start, stop in zip(starts, [*starts[1:], len(entries)], strict=True)]
    if sizes[0] == 1:  # The title of the whole list.
        starts, sizes = starts[1:], sizes[1:]
    if len(starts) < 2 or min(sizes) < 3 or not lone.issuperset(starts):
        return set()
    firsts = [entries[place].words[0] for place in starts]
    heads = set(starts)
    others = [word for place, entry in enumerate(entries) if place not in heads for word in entry.words]
    return heads if set(sizes) == {SEVEN + 1} or (set(sizes) != {SEVEN} and _stand_out(firsts, others)) else set()


def with_unmarked_titles(entries: Sequence[Entry], notices: Notices) -> list[Entry]:
    places = _outline_titles(entries) or _block_titles(entries)
    notices.name(Message("list-titles"), (entries[place].words[0] for place in sorted(places)))
    return [Entry(title=entry.words[0]) if place in places else entry for place, entry in enumerate(entries)]


def _is_list_title(first: Entry, rest: Sequence[Entry]) -> bool:
    rows = [entry for entry in rest if entry.words]
    if first.title or first.is_marked or len(first.words) > 2 or not rows:
        return False
    words, widths = [word for row in rows for word in row.words], [len(row.words) for row in rows]
    if len(first.words) == 2:
        return min(widths) >= SEVEN and bool(_ABOUT_THE_LIST.search(first.text))
    if _ABOUT_THE_LIST.search(first.text) and (len(first.text) > len("list") or _stand_out(first.words, words)):
        return True
    if rest[0].title:
        return True
    is_set_apart = rest[0].after_gap and not any(entry.after_gap for entry in rest[1:])
    if 2 * sum(width > 1 for width in widths) > len(widths):
        return is_set_apart or _stand_out(first.words, words) or len(words) % SEVEN == 0 or len(set(widths[1:])) == 1
    fills_a_card = (len(words) + 1) % SEVEN == 0
    return is_set_apart and len(words) > 2 and not fills_a_card and not first.text[0].islower()


def below_list_title(entries: Sequence[Entry], notices: Notices) -> list[Entry]:
    """Leave out the lines at the top that are about the whole list."""
    start = 0
    while start < min(_MOST_LINES_ABOVE, len(entries) - 1) and _is_list_title(entries[start], entries[start + 1 :]):
        notices.name(Message("list-title"), entries[start].words)
        start += 1
    return list(entries[start:])


def below_headings(entries: Sequence[Entry], notices: Notices) -> tuple[list[Entry], list[Role] | None]:
    """Leave out a row of column headings and what stands above it. Return the rest, and the columns' roles."""
    places = [place for place, entry in enumerate(entries) if entry.words and not entry.title]
    for count, place in enumerate(places[:_MOST_LINES_ABOVE]):
        headings, above = entries[place], [entries[each] for each in places[:count]]
        if any(len(entry.words) > 1 for entry in above) and len(headings.words) < 3:
            break
        if any(len(entry.words) > 2 for entry in above) or (above and len(headings.words) == 1):
            break
        if roles := roles_by_headings(headings, [entries[each] for each in places[count + 1 :]]):
            notices.name(Message("list-title"), (word for entry in above for word in entry.words))
            notices.name(Message("list-headings"), headings.words)
            left_out = set(places[: count + 1])
            rest = [each for at, each in enumerate(entries) if at not in left_out and each.cells != headings.cells]
            return rest, roles
    return list(entries), None


def _without_numbering(rows: Sequence[Entry]) -> list[Entry] | None:
    """Return the rows without a first column that counts them, or None if they have none."""
    firsts = [row.words[0] for row in rows]
    if len(rows) < 2 or min(len(row.words) for row in rows) < 2 or role_by_cells(firsts) is not Role.NUMBERS:
        return None
    if role_by_cells([word for row in rows for word in row.words[1:]]) is Role.NUMBERS:
        return None
    return [replace(row, cells=row.cells[row.cells.index(row.words[0]) + 1 :]) for row in rows]


def without_numbering(entries: Sequence[Entry], notices: Notices) -> list[Entry]:
    rows = _without_numbering([entry for entry in entries if entry.words])
    if rows is None:
        return list(entries)
    notices.say(Message("list-numbers"))
    bare = iter(rows)
    return [next(bare) if entry.words else entry for entry in entries]


def _has_titles_on_top(rows: Sequence[Entry]) -> bool:
    below = [word for row in rows[1:] for word in row.words]
    is_widest = len(rows[0].words) == max(len(row.words) for row in rows)
    return len(rows) > 2 and is_widest and _stand_out(rows[0].words, below)


def _has_titles_in_front(rows: Sequence[Entry]) -> bool:
    """One capital is no sign, as phones give one to whatever is typed."""
    others = [word for row in rows for word in row.words[1:]]
    sizes = Counter(len(row.words) for row in rows)
    is_a_table = len(rows) > 1 or not re.search("[/、•·]", rows[0].text)
    if 2 * sizes[SEVEN + 1] > len(rows) and is_a_table:
        return True
    stand_out = _stand_out([row.words[0] for row in rows], others)
    return len(rows) > 1 and min(sizes) > 2 and set(sizes) != {SEVEN} and stand_out


def _narrow_table(rows: Sequence[Entry]) -> Layout:
    columns = columns_of(rows)
    filled = [place for place, column in enumerate(columns) if any(column)]
    roles = [role_by_cells(column) for column in columns]
    if holds_lists(columns[filled[-1]]):
        roles[filled[0]], roles[filled[-1]] = Role.TITLES, Role.WORDS
    if Role.WORDS not in roles:
        roles[next((place for place in filled if roles[place] is not Role.NUMBERS), filled[0])] = Role.WORDS
    first, *others = [place for place in filled if roles[place] is Role.WORDS]
    is_plain_grid = len(others) + 1 == len(filled)
    are_longer = all(mean_length(columns[place]) >= mean_length(columns[first]) + 1 for place in others)
    is_glossary = any(row.is_glossed for row in rows) or (
        others and are_translations(columns[first], columns[others[0]])
    )
    if is_plain_grid and not are_longer and not is_glossary:
        is_full = all(len(row.words) == len(filled) for row in rows)
        if is_full and len(rows) in (SEVEN, SEVEN + 1):
            return Layout(layouts.COLUMNS if len(rows) == SEVEN else layouts.TITLED_COLUMNS)
        if len(filled) > 2 or len(rows) == 1:
            return Layout(layouts.TITLED_ROWS if _has_titles_in_front(rows) else layouts.WORDS)
    return Layout(layouts.TABLE, [Role.NOTES if place in others else role for place, role in enumerate(roles)])


def guess_layout(rows: Sequence[Entry]) -> Layout:
    widths = Counter(len(row.words) for row in rows)
    if not rows or 2 * widths[1] > len(rows) and not _has_titles_on_top(rows) or max(widths) == 1:
        return Layout(layouts.WORDS)
    if _has_titles_on_top(rows):
        return Layout(layouts.TITLED_COLUMNS)
    if max(widths) < SEVEN:
        return _narrow_table(rows)
    if _has_titles_in_front(rows):
        return Layout(layouts.TITLED_ROWS)
    return Layout(layouts.ROWS if 2 * widths[SEVEN] >= len(rows) else layouts.WORDS)
