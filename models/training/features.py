"""A locked tower's output for the training pictures, kept between steps."""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np

Features = tuple[np.ndarray, list[list[str]]]
"""A row for each picture, and its labels."""


def save(file: Path, rows: np.ndarray, names: list[list[str]]) -> None:
    np.savez(file, features=rows, names=json.dumps(names))


def load(*files: Path) -> Features:
    saved = [np.load(file) for file in files]
    names = [labels for each in saved for labels in json.loads(str(each["names"]))]
    return np.concatenate([each["features"] for each in saved]), names


def made(file: Path, make: Callable[[Path], None]) -> Path:
    """Make a file unless it is there. A step that is stopped leaves only a draft."""
    if not file.exists():
        make(draft := file.with_name(f"draft-{file.name}"))
        draft.rename(file)
    return file
