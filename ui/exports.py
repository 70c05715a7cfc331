"""Tables as CSV files in which text stays text."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from engine.messages import Message, localised
from engine.messages.catalogue import ENGLISH

Rows = Sequence[Mapping[str, Any]]


def _inert(cell: Any) -> Any:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    risky = isinstance(cell, str) and (
        cell.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")) or cell[:1] in ("\t", "\r")
    )
    return f"'{cell}" if risky else cell


def _heading(column: str, language: str) -> str:
    """A heading that the catalogue lacks stays as it is."""
    key = column.replace(" ", "_")
    heading = Message("csv-heading", column=key).text(language)
    return column if heading == key else heading


def as_csv(rows: Rows, language: str = ENGLISH) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_inert(_heading(column, language)) for column in (rows[0] if rows else ()))
    writer.writerows(map(_inert, localised(list(row.values()), language)) for row in rows)
    return out.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.
