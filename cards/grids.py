"""Read rows of cells from typed text, CSV with any separator, or an xlsx workbook."""

import csv
import io
import logging
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cards.text_files import BadFile, decode, read_bytes, split_lines
from engine.messages import Message

MAX_BYTES = 8 * 2**20
MAX_UNPACKED = 64 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
SEPARATORS = "\t;|,\uff0c\u3001\uff1b"
HEADING = re.compile(r"(?i)(?:(?:words?|prompts?|clues?|titles?|topics?|cards?|names?|vocabulary)[\s_#-]*\d*|\d+):?")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    """Only those that are not empty."""


def _row(line: int, cells: Iterable[object]) -> Row:
    texts = (unicodedata.normalize("NFC", str(cell)) for cell in cells if cell is not None)
    return Row(line, tuple(filter(None, (" ".join(re.sub("[\u200b\ufeff]", "", text).split()) for text in texts))))


def _workbook_rows(data: bytes, name: str) -> list[Row]:
    import openpyxl

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise BadFile(Message("file-workbook-unpacks-too-large", name=name, megabytes=MAX_UNPACKED // 2**20))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            rows = []
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # type: ignore[attr-defined]
                values = islice(sheet.iter_rows(values_only=True), MAX_ROWS + 1)
                rows += [_row(line, cells[:MAX_COLUMNS]) for line, cells in enumerate(values, 1)]
            return rows
    except BadFile:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise BadFile(Message("file-not-workbook", name=name)) from error


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    return [_row(reader.line_num, cells) for cells in reader]


def _text_rows(text: str, name: str) -> list[Row]:
    text = re.sub(r"\A\s*\"?sep=.\"?", "", text)
    text = re.sub(r"(?m)^#(\s.*)?$", "", text.replace("\r\n", "\n").replace("\r", "\n"))
    lines = [line for _, line in split_lines(text)]
    separator = max(SEPARATORS, key=lambda mark: (sum(mark in line for line in lines), text.count(mark)))
    if sum(separator in line for line in lines) * 2 < len(lines) and not any(
        line.count(separator) > 5 for line in lines
    ):
        separator = "\t"  # A comma here and there belongs to the words.
    if any(line.count('"') % 2 for line in lines) and text.count('"') % 2:
        return [_row(number, line.split(separator)) for number, line in split_lines(text)]
    try:
        return _split(text, separator)
    except csv.Error as error:
        raise BadFile(Message("file-not-table", name=name, cause=str(error))) from error


def read_rows(data: bytes, name: str) -> list[Row]:
    if len(data) > MAX_BYTES:
        raise BadFile(Message("file-too-large", name=name, megabytes=MAX_BYTES // 2**20))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(Message("file-old-office", name=name))
    rows = _workbook_rows(data, name) if data.startswith(b"PK\3\4") else _text_rows(decode(data, name), name)
    if len(rows) > MAX_ROWS:
        raise BadFile(Message("file-too-many-rows", name=name, most=MAX_ROWS))
    return [row for row in rows if row.cells]


def is_heading(row: Row) -> bool:
    return all(HEADING.fullmatch(cell) for cell in row.cells)


def below_headings(rows: list[Row]) -> list[Row]:
    """Drop a row of column headings near the top, with any title above it."""
    for place, row in enumerate(rows[:4]):
        if is_heading(row) and all(len(above.cells) <= 2 for above in rows[:place]):
            set_apart = place == 0 or len(row.cells) > 2 or row.line > rows[place - 1].line + 1
            if set_apart:
                return rows[place + 1 :]
    return rows


def below_title(rows: list[Row]) -> list[Row]:
    """In a list, a title is a first line that ends in a colon, or has a capital and the only blank line below it."""
    gaps = [place for place in range(1, len(rows)) if rows[place].line > rows[place - 1].line + 1]
    titled = len(rows) > 2 and ((gaps == [1] and rows[0].cells[0][0].isupper()) or rows[0].cells[0].endswith(":"))
    return rows[1:] if titled else rows


def read_words(file: Path) -> list[str]:
    """Return the different words of a list with one a line, or of a single row."""
    typed = read_rows(read_bytes(file, MAX_BYTES), str(file))
    rows = below_title(below_headings(typed))
    for title in typed[: len(typed) - len(rows)]:
        log.warning("%s, line %d: %r is taken for a title and left out.", file, title.line, title.cells[0])
    if wide := next((row for row in rows if len(row.cells) > 1 and len(rows) > 1), None):
        raise BadFile(Message("file-words-in-columns", name=str(file), line=wide.line, count=len(wide.cells)))
    if not rows:
        raise BadFile(Message("file-no-words", name=str(file)))
    return list(dict.fromkeys(cell for row in rows for cell in row.cells))


def read_clues(file: Path) -> list[str]:
    """In a text file each line is a clue, commas and all. A spreadsheet holds them in one column."""
    data = read_bytes(file, MAX_BYTES)
    if file.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        rows = [_row(number, [line]) for number, line in split_lines(decode(data, str(file)))]
        if rows and (is_heading(rows[0]) or below_title(rows) != rows):
            log.warning("%s, line %d looks like a title, but is ranked as a clue.", file, rows[0].line)
        return [row.cells[0] for row in rows if row.cells]
    rows = below_headings(read_rows(data, str(file)))
    if wide := next((row for row in rows if len(row.cells) > 1), None):
        raise BadFile(Message("file-clues-in-columns", name=str(file), line=wide.line, count=len(wide.cells)))
    return [row.cells[0] for row in rows]
