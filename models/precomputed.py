"""Pocket CLIP's embeddings of our own cards, clues and prompts. They ship with the app, for a quick first game.

`python -m table.precompute` writes the file. It serves only the very encoder that made it, and a text or picture that
has changed since is simply not found in it.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from models.maths import unit

FILE = Path(__file__).parent / "pocket_embeddings.safetensors"


def _digest(key: str) -> bytes:
    return hashlib.blake2b(key.encode(), digest_size=8).digest()


def write(rows: Mapping[str, np.ndarray], fingerprint: str) -> None:
    """Each unit-length row is scaled to fill 8 bits a number."""
    keys = sorted(rows)
    stacked = np.stack([rows[key] for key in keys])
    tensors = {
        "keys": np.frombuffer(b"".join(map(_digest, keys)), np.uint8).reshape(len(keys), -1),
        "rows": np.round(127 * stacked / np.abs(stacked).max(axis=1, keepdims=True)).astype(np.int8),
    }
    save_file(tensors, FILE, {"fingerprint": fingerprint})


@cache
def _table(fingerprint: str) -> tuple[dict[bytes, int], np.ndarray] | None:
    try:
        with safe_open(FILE, "np") as file:
            if file.metadata()["fingerprint"] != fingerprint:
                return None
            return {key.tobytes(): place for place, key in enumerate(file.get_tensor("keys"))}, file.get_tensor("rows")
    except (OSError, SafetensorError):
        return None


def look_up(fingerprint: str, keys: Sequence[str]) -> dict[str, np.ndarray]:
    """Return the rows that the file has for this encoder, by the keys that `Model` gives them."""
    if not keys or (table := _table(fingerprint)) is None:
        return {}
    places, rows = table
    found = {key: places[digest] for key in keys if (digest := _digest(key)) in places}
    return dict(zip(found, unit(rows[list(found.values())].astype(np.float32)), strict=True))
