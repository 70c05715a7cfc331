"""The SQLite file that holds every save. A file that cannot be used is never overwritten."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

VERSION = 1
SCHEMA = """
CREATE TABLE matches (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL, began REAL NOT NULL, played REAL NOT NULL,
    setup TEXT NOT NULL, result TEXT
);
CREATE INDEX matches_of_player ON matches (player, played);
CREATE TABLE moves (
    match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, at_ms INTEGER NOT NULL,
    action TEXT NOT NULL, thought TEXT, clue TEXT, PRIMARY KEY (match, number)
);
CREATE TABLE memory (id INTEGER PRIMARY KEY, player TEXT NOT NULL, card TEXT NOT NULL, clue TEXT NOT NULL);
CREATE INDEX memory_of_player ON memory (player);
CREATE TABLE sketches (
    player TEXT NOT NULL, at REAL NOT NULL, place TEXT NOT NULL, prompt TEXT NOT NULL, success REAL NOT NULL
);
CREATE INDEX sketches_of_player ON sketches (player);
CREATE TABLE topic_sets (
    id TEXT NOT NULL, player TEXT NOT NULL, title TEXT NOT NULL, cards TEXT NOT NULL, PRIMARY KEY (player, id)
);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class StorageError(RuntimeError):
    """Something could not be saved or read back. The message names the cause."""


class _Newer(Exception):
    pass


def _connect(place: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(place, timeout=5, check_same_thread=False)
    try:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise _Newer
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        db.executescript(f"BEGIN; {'' if version else SCHEMA} PRAGMA user_version = {VERSION}; COMMIT;")
    except BaseException:
        db.close()
        raise
    return db


class Database:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.trouble: str | None = None
        """What the player should know about the state of their saves."""
        self._lock = threading.RLock()
        try:
            self._db = self._open()
        except _Newer:
            self._db = _connect(":memory:")
            self.trouble = f"{file} belongs to a newer CLIP Parlour. Upgrade to open it. Until then nothing is saved."
        except (sqlite3.Error, OSError) as error:
            self._db = self._copy_in_memory()
            self.trouble = f"{file} cannot be written ({error}). You can play, but nothing new is kept after you quit."

    def _open(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(self.file)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            aside = self.file.with_name(f"damaged-{time.time_ns()}.db")
            for ending in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.file}{ending}").rename(f"{aside}{ending}")
            self.trouble = (
                f"The file of saved games was damaged. It is kept as {aside}, and a new one has been started."
            )
            return _connect(self.file)

    def _copy_in_memory(self) -> sqlite3.Connection:
        memory = _connect(":memory:")
        for mode in ("mode=ro", "immutable=1"):
            with suppress(sqlite3.Error), closing(sqlite3.connect(f"{self.file.as_uri()}?{mode}", uri=True)) as saved:
                if saved.execute("PRAGMA user_version").fetchone()[0] == VERSION:
                    saved.backup(memory)
                    break
        return memory

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is run inside is saved together, or not at all."""
        with self._lock:
            if self._db.in_transaction:
                yield
                return
            try:
                with self._db:
                    self._db.execute("BEGIN")
                    yield
            except sqlite3.Error as error:
                raise StorageError(
                    f"The saved games cannot be used just now: {error}. Check that the disk has room and can be "
                    "written to. What was saved before is kept."
                ) from error

    def run(self, query: str, *values: Any) -> Sequence[Any]:
        with self.transaction():
            return self._db.execute(query, values).fetchall()

    def setting(self, name: str) -> str | None:
        return next((value for (value,) in self.run("SELECT value FROM settings WHERE name = ?", name)), None)

    def set(self, name: str, value: str) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def close(self) -> None:
        with self._lock:
            self._db.close()
