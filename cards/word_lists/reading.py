"""Read a whole document as groups of words, in the layout that the player chose or else the likeliest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from cards.cells import Line, split, tidy
from cards.grids import Document, Sheet
from cards.word_lists import guess, layouts
from cards.word_lists.columns import Role, columns_of, mean_length, role_of
from cards.word_lists.layouts import Layout
from cards.word_lists.markup import read_entries
from cards.word_lists.records import Entry, Group, Notices
from engine.messages import Message

_UNNAMED_SHEET = re.compile(r"(?i)(sheet|hoja|feuil|tabelle|工作表)?\s*\d*")
_PROSE = 4.5
"""A sheet whose cells have more words than this, on average, holds notes."""


@dataclass(frozen=True)
class Reading:
    groups: list[Group]
    layout: str
    """That of the first sheet."""
    columns: int


def _is_untitled_row(entry: Entry) -> bool:
    return not entry.title


def _under_titles(entries: Sequence[Entry], layout: Layout, notices: Notices) -> list[Group]:
    """Apply a layout to each run of rows, and give what it makes the title above them."""
    groups: list[Group] = []
    for are_rows, run in groupby(entries, _is_untitled_row):
        if not are_rows:
            groups += [Group(entry.title, entry.words) for entry in run]
            continue
        made = layouts.groups_of(list(run), layout, notices)
        if groups and not any(group.title for group in made):
            above = groups.pop()
            made = [Group(above.title, [*above.words, *(word for group in made for word in group.words)])]
        groups += made
    return groups


def _as_cards(lines: Sequence[Line]) -> list[Entry]:
    """Read the form in which a kept set is edited. Only commas, quotes and a [title] line mean anything in it."""
    entries = []
    for line in lines:
        if title := re.fullmatch(r"\[(.+)\]", tidy(line.text)):
            entries.append(Entry(title=title[1]))
        elif any(cells := split(line.text, ",\uff0c\u3001") if line.text else list(line.cells)):
            entries.append(Entry(tuple(cells)))
    return entries


def _read_sheet(sheet: Sheet, chosen: str, notices: Notices) -> Reading:
    entries = _as_cards(sheet.lines) if chosen == layouts.CARDS else read_entries(sheet.lines, notices)
    columns = sum(map(any, columns_of(entries[:200])))
    layout = Layout(chosen)
    if chosen == layouts.LINES:
        return Reading([Group(words=[entry.text for entry in entries])], chosen, columns)
    if chosen in layouts.ONE_COLUMN:
        entries, _ = guess.below_headings(entries, notices)
    elif not chosen and entries:
        entries, roles = guess.below_headings(entries, notices)
        if roles and sum(role is Role.WORDS for role in roles) < len(roles):
            layout = Layout(layouts.TABLE, roles)
        else:
            entries = guess.below_list_title(guess.with_unmarked_titles(entries, notices), notices)
            entries = guess.without_numbering(entries, notices)
            layout = guess.guess_layout([entry for entry in entries if not entry.title])
    return Reading(_under_titles(entries, layout, notices), layout.name, columns)


def _holds_notes(sheet: Sheet) -> bool:
    cells = [cell for line in sheet.lines for cell in line.cells]
    return sheet.is_hidden or role_of(sheet.name) is Role.NOTES or mean_length(cells) > _PROSE


def read_groups(document: Document, chosen: str, notices: Notices) -> Reading:
    """`chosen` is one of `layouts.CHOICES`, or empty. To ask for every word is to ask for every sheet too."""
    sheets = [sheet for sheet in document.sheets if any(any(line.cells) for line in sheet.lines)]
    used = [sheet for sheet in sheets if chosen == layouts.WORDS or not _holds_notes(sheet)] or sheets
    readings = []
    for sheet in sheets:
        if sheet not in used:
            cells = (cell for line in sheet.lines for cell in line.cells)
            notices.name(Message("list-sheet", sheet=sheet.name or "-"), cells)
            continue
        readings.append(reading := _read_sheet(sheet, chosen, notices))
        if len(used) > 1 and not _UNNAMED_SHEET.fullmatch(sheet.name):
            for group in reading.groups:
                group.title = group.title or sheet.name
    groups = [group for reading in readings for group in reading.groups]
    return Reading(groups, readings[0].layout, readings[0].columns) if readings else Reading([], layouts.WORDS, 0)
