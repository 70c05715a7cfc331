"""Embeddings on disk. The cache only saves time, so no fault in it ever stops a game."""

import hashlib
import logging
import sqlite3
import threading
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from engine.messages import Message

VERSION = 1
log = logging.getLogger(__name__)


class DiskCache:
    """One file a model and preprocessing, with a checksummed row for each text or picture."""

    def __init__(self, folder: Path, fingerprint: str) -> None:
        self.file = folder / f"embeddings-{VERSION}-{hashlib.sha256(fingerprint.encode()).hexdigest()[:16]}.db"
        self.trouble: str | None = None
        """What last went wrong, as a sentence for the player."""
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None

    def _open(self) -> sqlite3.Connection:
        if self._db is None:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.file, timeout=2, check_same_thread=False)
            self._db.execute("PRAGMA synchronous = OFF")
            self._db.execute("CREATE TABLE IF NOT EXISTS embeddings (key TEXT PRIMARY KEY, crc INTEGER, row BLOB)")
        return self._db

    def _attempt(self, work: Callable[[sqlite3.Connection], object]) -> None:
        with self._lock:
            try:
                with self._open() as db:
                    work(db)
            except (sqlite3.Error, OSError) as error:
                if self._db:
                    self._db.close()
                self._db = None
                if isinstance(error, sqlite3.OperationalError | OSError):
                    trouble = Message("model-cache-unusable", cause=str(error))
                else:
                    trouble = Message("model-cache-damaged")
                    with suppress(OSError):
                        self.file.unlink()
                if trouble != self.trouble:
                    log.warning(trouble)
                self.trouble = trouble

    def get(self, keys: Sequence[str]) -> dict[str, np.ndarray]:
        found: dict[str, np.ndarray] = {}

        def select(db: sqlite3.Connection) -> None:
            for start in range(0, len(keys), 500):
                chunk = keys[start : start + 500]
                query = f"SELECT key, crc, row FROM embeddings WHERE key IN ({','.join('?' * len(chunk))})"
                for key, crc, row in db.execute(query, chunk):
                    if isinstance(row, bytes) and zlib.crc32(row) == crc:
                        found[key] = np.frombuffer(row, np.float32)

        self._attempt(select)
        return found

    def put(self, rows: Mapping[str, np.ndarray]) -> None:
        blobs = {key: row.astype(np.float32).tobytes() for key, row in rows.items()}
        values = [(key, zlib.crc32(blob), blob) for key, blob in blobs.items()]
        self._attempt(lambda db: db.executemany("INSERT OR REPLACE INTO embeddings VALUES (?, ?, ?)", values))
