"""Read rows of cells from typed text, CSV with any separator, JSON or an xlsx workbook."""

import io
import json
import logging
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from cards.cells import BARS, COMMAS, COMMENT, SEMICOLONS, Line, split_text, tidy
from cards.text_files import BadFile, code_page_notice, decode, decode_text, read_bytes, split_lines, system_language
from cards.word_lists.markers import without_markers
from engine.messages import Message

MAX_BYTES = 8 * 2**20
MAX_UNPACKED = 64 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
_MAX_CELLS = 500_000
SEPARATORS = "\t" + SEMICOLONS + BARS + COMMAS
_NOT_PLAIN_TEXT = re.compile(rb"(?i)\s*(%PDF-|\{\\rtf|<!doctype html|<html)")
HEADING = re.compile(r"(?i)(?:(?:words?|prompts?|clues?|titles?|topics?|cards?|names?|vocabulary)[\s_#-]*\d*|\d+):?")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    """Only those that are not empty."""


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]
    name: str = ""
    is_hidden: bool = False


@dataclass(frozen=True)
class Document:
    sheets: list[Sheet]
    code_page: str | None = None
    """The encoding, where it was not Unicode."""


def _row(line: int, cells: Iterable[str]) -> Row:
    return Row(line, tuple(filter(None, map(tidy, cells))))


def _line(number: int, values: Iterable[object]) -> Line:
    return Line(number, tuple("" if value is None else tidy(str(value).removesuffix(" 00:00:00")) for value in values))


def _workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    import openpyxl

    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if any(member.filename.startswith(("word/", "ppt/")) for member in members):
            raise BadFile(Message("file-not-plain-text", name=name))
        if sum(member.file_size for member in members) > MAX_UNPACKED:
            raise BadFile(Message("file-workbook-unpacks-too-large", name=name, megabytes=MAX_UNPACKED // 2**20))
        with warnings.catch_warnings(action="ignore"):
            sheets = []
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # type: ignore[attr-defined]
                rows = enumerate(islice(sheet.iter_rows(values_only=True), MAX_ROWS + 1), 1)
                lines = [_line(number, values[:MAX_COLUMNS]) for number, values in rows]
                sheets.append(Sheet(lines, tidy(sheet.title), sheet.sheet_state != "visible"))
            return sheets
    except BadFile:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise BadFile(Message("file-not-workbook", name=name)) from error


def _json_lines(entries: list[Any]) -> list[Line]:
    if all(isinstance(entry, dict) for entry in entries):
        keys = list(dict.fromkeys(key for entry in entries for key in entry))[:MAX_COLUMNS]
        entries = [keys, *([entry.get(key) for key in keys] for entry in entries)]
    return [_line(number, entry if isinstance(entry, list) else [entry]) for number, entry in enumerate(entries, 1)]


def _json_sheets(text: str) -> list[Sheet] | None:
    """Read a JSON list, or an object of named lists. Return None for any other text."""
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(whole, list):
        return [Sheet(_json_lines(whole))]
    if not isinstance(whole, dict):
        return None
    lists = [Sheet(_json_lines(value), tidy(key)) for key, value in whole.items() if isinstance(value, list)]
    others = _json_lines([[key, value] for key, value in whole.items() if not isinstance(value, list)])
    return [*lists, Sheet(others, is_hidden=bool(lists))]


def _check_size(text: str, name: str) -> None:
    """Count before splitting, so that a huge list is refused at once."""
    if next(islice(re.finditer(r"\S[^\r\n]*", text), MAX_ROWS, None), None):
        raise BadFile(Message("file-too-many-rows", name=name, most=MAX_ROWS))
    if sum(map(text.count, SEPARATORS + "\n")) > _MAX_CELLS:
        raise BadFile(Message("file-too-many-cells", name=name, most=_MAX_CELLS))


def read_document(data: bytes, name: str, language: str = "", code_page: str | None = None) -> Document:
    if len(data) > MAX_BYTES:
        raise BadFile(Message("file-too-large", name=name, megabytes=MAX_BYTES // 2**20))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(Message("file-old-office", name=name))
    if _NOT_PLAIN_TEXT.match(data):
        raise BadFile(Message("file-not-plain-text", name=name))
    if data.startswith(b"PK\3\4"):
        sheets = _workbook_sheets(data, name)
        if sum(len(sheet.lines) for sheet in sheets if not sheet.is_hidden) > MAX_ROWS:
            raise BadFile(Message("file-too-many-rows", name=name, most=MAX_ROWS))
        return Document(sheets)
    decoded = decode_text(data, name, language, code_page)
    _check_size(decoded.text, name)
    return Document(_json_sheets(decoded.text) or [Sheet(split_text(decoded.text))], decoded.code_page)


def read_rows(data: bytes, name: str) -> list[Row]:
    """Return the rows of every visible sheet, without comments."""
    document = read_document(data, name, system_language())
    if document.code_page:
        log.warning(code_page_notice(name, document.code_page))
    lines = (line for sheet in document.sheets if not sheet.is_hidden for line in sheet.lines)
    return [_row(line.number, line.cells) for line in lines if any(line.cells) and not COMMENT.match(line.text)]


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
    bare = without_markers([row.cells for row in rows])
    rows = [_row(row.line, cells) for row, cells in zip(rows, bare, strict=True)]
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
