"""Split typed text into lines of cells. People mix separators, so each line may have its own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

COMMAS = ",\uff0c\u3001\uff64\u060c"
SEMICOLONS = ";\uff1b\u061b"
BARS = "|\uff5c"
_FAMILIES = ("\t", BARS, SEMICOLONS, COMMAS)
"""The separators, from the one that is least often part of a word."""
_LAST_RESORT = re.compile(
    r"\s*[•·・/／]\s*|\s+(?=\d{1,3}[.)]\s*[^\d\s])|\s{2,}|(?<=[\u3040-\u9fff])\s(?=[\u3040-\u9fff])"
)
_NUMBERED = re.compile(r"\s*\d{1,3}[.)]\s*[^\d\s]")
_NEXT_NUMBER = re.compile(rf"(?<=[^\s,;])[,;]?\s++(?={_NUMBERED.pattern})")
_NUMERALS = "[一二三四五六七八九十]{1,3}"
_SURELY_A_LIST = 4
"""A saying may have three parts, as in "ready, steady, go", but seldom more."""
_CLAUSE = re.compile(r"(and|or|but|which|that|with|y|pero|que|con) ")
_QUOTED = r'"(?:[^"]|"")*+"'
_MOST_LINES_IN_A_CELL = 50
_INVISIBLE = re.compile("[\u200b\ufeff\u200e\u200f]|\x1b\\[[0-9;]*m")
COMMENT = re.compile(r"\s*(#+\s|#+$|//|#[a-z ]+:)")


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    """Empty ones keep their place."""
    text: str = ""
    """As it was typed. A workbook's rows have none."""


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


@cache
def _cell_pattern(separators: str) -> re.Pattern[str]:
    """A separator does not count inside a quoted cell, inside brackets, or between thousands as in "20,000 leagues"."""
    plain = rf"[^{separators}]" if separators == "\t" else rf"\([^()]{{0,80}}\)|（[^（）]{{0,80}}）|[^{separators}]"
    if "," in separators:
        plain = rf"(?<=\d),000\b|{plain}"
    return re.compile(rf"(?: *({_QUOTED}) *|((?:{plain})*+))([{separators}]|\Z)")


def split(text: str, separators: str) -> list[str]:
    cells = []
    for match in _cell_pattern(separators).finditer(text):
        quoted, plain, separator = match.groups()
        cells.append(tidy(quoted[1:-1].replace('""', '"') if quoted else plain))
        if not separator:
            break
    return cells


def _records(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, joined with the next ones where a quoted cell goes on in them."""
    lines, place = re.split("\r\n|[\r\n\v\u2028]", text), 0
    while place < len(lines):
        first, place = place, place + 1
        if lines[first].count('"') % 2 and re.search(r'(^|[\t;,|] ?)"(?:[^"]|"")*+$', lines[first]):
            following = range(place, min(len(lines), place + _MOST_LINES_IN_A_CELL))
            last = next((each for each in following if lines[each].count('"') % 2), None)
            if last is not None and re.match(r'(?:[^"]|"")*+"([\t;,|]|$)', lines[last]):
                place = last + 1
        if (record := " ".join(lines[first:place])).strip():
            yield first + 1, record


def _counts(text: str) -> dict[str, int]:
    bare = re.sub(_QUOTED, "x", text)
    return {family: sum(map(bare.count, family)) for family in _FAMILIES}


def _table_separator(counts: list[dict[str, int]]) -> str | None:
    """Return the separators that most lines hold equally often, as they do in a table that a program saved."""
    for family in _FAMILIES if len(counts) > 1 else ():
        usual, lines = Counter(each[family] for each in counts).most_common(1)[0]
        if usual and lines >= max(2, 0.7 * len(counts)):
            return family
    return None


def _own_separators(counts: dict[str, int]) -> str:
    """Commas belong to the words of a line that has more of a stronger separator."""
    if counts["\t"]:
        return "\t"
    stronger = "".join(family for family in (BARS, SEMICOLONS) if counts[family])
    return stronger if stronger and counts[BARS] + counts[SEMICOLONS] >= counts[COMMAS] else stronger + COMMAS


def _loosely_split(text: str, is_alone: bool) -> list[str]:
    """Split a line that has no usual separator. Single spaces count only where the line is the whole list."""
    cells = [tidy(cell) for cell in _LAST_RESORT.split(text.strip()) if cell.strip()]
    if len(cells) >= _SURELY_A_LIST:
        return cells
    return tidy(text).split() if is_alone and len(text.split()) >= 7 else split(text, "\t")


def listed_in(cell: str) -> list[str]:
    """Return the entries of a cell that holds a whole list, or else the cell alone."""
    entries = [entry for entry in split(cell, COMMAS + SEMICOLONS + BARS) if entry]
    return entries if is_list(entries) else [cell]


def is_list(entries: list[str] | tuple[str, ...]) -> bool:
    """Tell a list of words from a sentence that has commas."""
    are_short = sum(len(entry.split()) for entry in entries) <= 3 * len(entries)
    return len(entries) >= _SURELY_A_LIST and are_short and not any(map(_CLAUSE.match, entries[1:-1]))


def _an_entry_each(records: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Break up lines that hold several numbered entries, and a single line of pairs such as "dog,perro;cat,gato"."""
    numbered = [_NEXT_NUMBER.split(record) if _NUMBERED.match(record) else [record] for _, record in records]
    if 2 * sum(len(parts) > 1 for parts in numbered) > len(records):
        return [(number, part) for (number, _), parts in zip(records, numbered, strict=True) for part in parts]
    pairs = records[0][1].strip("; ").split(";") if len(records) == 1 and '"' not in records[0][1] else []
    if len(pairs) >= _SURELY_A_LIST and all(pair.count(",") + pair.count("\t") == 1 for pair in pairs):
        return [(records[0][0], pair) for pair in pairs]
    return records


def _without_false_separators(text: str) -> str:
    """A link's address holds no words, and a comma after a Chinese numeral that starts a line is a bullet's."""
    text = re.sub(r"\A\s*\"?sep=.\"?", "", text)
    text = re.sub(r"\[([^][\n]{1,200})\]\(https?://(?:[^\s()]|\([^\s()]*\))+\)", r"\1", text)
    return re.sub(rf"(?m)^( *{_NUMERALS})、(?!{_NUMERALS}(?:、|\s|$))", r"\1．", text)


def split_text(text: str) -> list[Line]:
    """A comment stays whole, and so does a line with a comma or two in a list that otherwise has one entry a line."""
    records = _an_entry_each(list(_records(_without_false_separators(text))))
    counts = {number: _counts(record) for number, record in records if not COMMENT.match(record)}
    untitled = [counts[number] for number, record in records if number in counts and record.rstrip()[-1] not in ":：]"]
    shared = _table_separator(untitled)
    mostly_split = 2 * sum(any(each.values()) for each in untitled) >= len(untitled)
    has_long_rows = any(sum(each.values()) > 5 for each in untitled)

    def cells_of(number: int, record: str) -> list[str]:
        if number not in counts:
            return [tidy(record)]
        own = counts[number]
        if not any(own.values()):
            return _loosely_split(record, is_alone=len(counts) == 1)
        if shared and own[shared]:
            return split(record, shared)
        cells = split(record, _own_separators(own))
        is_split = mostly_split or has_long_rows or own["\t"] or sum(map(bool, cells)) == 1 or is_list(cells)
        return cells if is_split else split(record, "\t")

    return [Line(number, tuple(cells_of(number, record)), record) for number, record in records]
