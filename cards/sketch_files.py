"""Read drawings in the ndjson format of Quick, Draw!, simplified or raw."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cards.text_files import BadFile, read_records
from engine.messages import Message


@dataclass(frozen=True)
class Sketch:
    word: str
    lines: list[np.ndarray]


def read_sketches(file: Path) -> Iterator[Sketch]:
    """Yield each drawing, with an empty word where the file names none."""
    for number, record in read_records(file):
        try:
            lines = [np.array([stroke[0], stroke[1]], dtype=np.float32).T for stroke in record["drawing"]]
            if not all(line.ndim == 2 and np.isfinite(line).all() for line in lines):
                raise ValueError
        except (LookupError, TypeError, ValueError) as error:
            raise BadFile(Message("file-bad-drawing", name=str(file), line=number)) from error
        yield Sketch(str(record.get("word", "")), [line for line in lines if len(line)])
