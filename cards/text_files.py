"""Read the text files that people type, however they were saved."""

import codecs
import gzip
import io
import json
import locale
import logging
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from engine.messages import Message

MAX_BYTES = 256 * 2**20
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
log = logging.getLogger(__name__)

Lines = list[tuple[int, str]]
"""The number and text of each line that is not blank."""


class BadFile(ValueError):
    """A user's file cannot be used. The message names the file and the cause."""


@dataclass(frozen=True)
class Decoded:
    text: str
    code_page: str | None = None
    """None for Unicode, which leaves no doubt."""


def _has_stray_nuls(data: bytes) -> bool:
    """Some exports pad a text with NULs. In UTF-16, there is one beside every line break."""
    return b"\0" in data and not re.search(rb"\0\n\0|[\1-\x08]", data) and data.count(0) < data.count(b"\n")


def _as_unicode(data: bytes) -> str | None:
    encoding = next((encoding for mark, encoding in MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and _has_stray_nuls(data):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).replace("\0", "")
    if encoding == "utf-8-sig" and b"\0" in data[:200]:
        encoding = "utf-16-be" if data[0:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _lines_not_in_utf8(data: bytes) -> list[bytes]:
    """Return the odd lines of a file that is mostly UTF-8, as when two were joined. For any other file, return none."""
    lines = [line for line in data[: 2**20].splitlines() if not line.isascii()]
    odd = [line for line in lines if _as_unicode(line) is None]
    return odd if 3 * len(odd) < len(lines) else []


def _in_code_page(data: bytes, language: str, code_page: str | None) -> Decoded | None:
    from cards.code_pages import likely_code_page

    odd_lines = _lines_not_in_utf8(data)
    code_page = code_page or likely_code_page(b"\n".join(odd_lines) or data, language)
    if code_page is None:
        return None
    if not odd_lines:
        return Decoded(data.decode(code_page, "replace"), code_page)
    lines = (_as_unicode(line) or line.decode(code_page, "replace") for line in data.splitlines(keepends=True))
    return Decoded("".join(lines), code_page)


def decode_text(data: bytes, name: str, language: str = "", code_page: str | None = None) -> Decoded:
    """Read Unicode in any form, or else the `code_page`. Without one, the reader's `language` helps to find it."""
    text = _as_unicode(data)
    decoded = _in_code_page(data, language, code_page) if text is None else Decoded(text)
    if decoded is None or re.search("[\0-\x08]", decoded.text):
        raise BadFile(Message("file-unknown-encoding", name=name))
    return Decoded(decoded.text.rstrip("\x1a"), decoded.code_page)


def code_page_notice(name: str, code_page: str) -> Message:
    from cards.code_pages import CODE_PAGES

    return Message("file-code-page", name=name, encoding=CODE_PAGES[code_page].title)


def decode(data: bytes, name: str) -> str:
    """As `decode_text`, in the language of this machine, and logging a code page that had to be guessed."""
    decoded = decode_text(data, name, system_language())
    if decoded.code_page:
        log.warning(code_page_notice(name, decoded.code_page))
    return decoded.text


def system_language() -> str:
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def _measured(file: IO[bytes] | gzip.GzipFile, name: str, limit: int) -> bytes:
    """Count before reading, so that a huge file costs no memory."""
    size = 0
    while size <= limit and (block := file.read(2**20)):
        size += len(block)
    if size > limit:
        raise BadFile(Message("file-too-large", name=name, megabytes=limit // 2**20))
    file.seek(0)
    return file.read()


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    """`-` is standard input, and gzip is unpacked."""
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
            stream = source if source.seekable() and file.is_file() else io.BytesIO(source.read(limit + 1))
            packed = stream.read(2) == b"\x1f\x8b"
            stream.seek(0)
            return _measured(gzip.GzipFile(fileobj=stream) if packed else stream, str(file), limit)
    except (OSError, EOFError, zlib.error) as error:
        cause = str(getattr(error, "strerror", None) or error)
        raise BadFile(Message("file-cannot-open", name=str(file), cause=cause)) from error


def split_lines(text: str) -> Lines:
    rows = (row.strip().strip("\ufeff\u200b") for row in re.split("\r\n|\r|\n", text))
    return [(number, row) for number, row in enumerate(rows, 1) if row]


def read_lines(file: Path) -> Lines:
    return split_lines(decode(read_bytes(file), str(file)))


def read_json_lines(file: Path) -> Lines:
    """Return each record's text. A file that is one JSON list, or one object on several lines, works too."""
    lines = read_lines(file)
    if lines and (lines[0][1].startswith("[") or not lines[0][1].endswith("}")):
        try:
            whole = json.loads("\n".join(row for _, row in lines))
        except (ValueError, RecursionError):
            return lines
        return list(enumerate(map(json.dumps, whole if isinstance(whole, list) else [whole]), 1))
    return lines


def _record(row: str, where: Callable[[], str]) -> dict[str, Any]:
    """`where` is asked only on a fault, since a message costs more than parsing a line."""
    try:
        record = json.loads(row)
    except (ValueError, RecursionError) as error:
        raise BadFile(Message("file-not-json", where=where(), cause=str(error))) from error
    if not isinstance(record, dict):
        raise BadFile(Message("file-not-json-object", where=where()))
    return record


def parse_record(row: str, where: str) -> dict[str, Any]:
    return _record(row, lambda: where)


def _line_of(file: Path, number: int) -> Message:
    return Message("file-line", name=str(file), line=number)


def read_records(file: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield the number and object of each line of a JSON lines file."""
    for number, row in read_json_lines(file):
        yield number, _record(row, partial(_line_of, file, number))
