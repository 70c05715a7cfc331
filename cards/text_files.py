"""Read the text files that people type, however they were saved."""

import codecs
import gzip
import json
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class BadFile(ValueError):
    """A user's file cannot be used. The message names the file and the cause."""


def _decode(data: bytes, file: Path) -> str:
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:200]:
        encoding = "utf-16-be" if data[0:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    for attempt in (encoding, "cp1252") if encoding == "utf-8-sig" else (encoding,):
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if not re.search("[\0-\x08]", text):
            return text
    raise BadFile(f"{file} is not a text file. Save it as plain text in UTF-8.")


def read_lines(file: Path) -> list[tuple[int, str]]:
    """Return the number and text of each line that is not blank. `-` is standard input, and gzip is unpacked."""
    try:
        data = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
        if data.startswith(b"\x1f\x8b"):
            data = gzip.decompress(data)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile(f"Cannot read {file}: {getattr(error, 'strerror', None) or error}.") from error
    rows = (row.strip().lstrip("\ufeff") for row in re.split("\r\n|\r|\n", _decode(data, file).rstrip("\x1a")))
    return [(number, row) for number, row in enumerate(rows, 1) if row]


def read_records(file: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield the number and object of each line of a JSON lines file."""
    for number, row in read_lines(file):
        try:
            record = json.loads(row)
        except (ValueError, RecursionError) as error:
            raise BadFile(f"{file}, line {number}: this is not JSON ({error}).") from error
        if not isinstance(record, dict):
            raise BadFile(f"{file}, line {number}: expected one JSON object a line.")
        yield number, record
