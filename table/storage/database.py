"""The SQLite file that holds every save. A file that cannot be used is never overwritten."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.messages import Message
from table.storage.drives import is_on_network
from table.storage.migrations import Migration, MigrationFailed, NewerVersion, migrate, version_of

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
_PRACTICE = """
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, player TEXT NOT NULL, at REAL NOT NULL, source TEXT NOT NULL, day TEXT,
    skill TEXT NOT NULL, level TEXT NOT NULL, seed INTEGER NOT NULL, success INTEGER NOT NULL
);
CREATE INDEX attempts_of_player ON attempts (player);
CREATE TABLE handwriting (
    player TEXT NOT NULL, prompt TEXT NOT NULL, at REAL NOT NULL, digest TEXT NOT NULL, strokes TEXT NOT NULL,
    PRIMARY KEY (player, prompt)
);
"""
MIGRATIONS: tuple[Migration, ...] = (SCHEMA, _PRACTICE)
"""To change the format, add a step here. A step that has been released never changes."""
VERSION = len(MIGRATIONS)


class StorageError(RuntimeError):
    """Something could not be saved or read back. The message names the cause."""


def _connect(file: Path | None, migrations: Sequence[Migration]) -> sqlite3.Connection:
    """Without a file, the database lies in memory."""
    db = sqlite3.connect(file or ":memory:", timeout=5, check_same_thread=False)
    try:
        if version_of(db) > len(migrations):
            raise NewerVersion
        if file and is_on_network(file):
            # With an exclusive lock, a file that was in WAL mode can leave it without shared memory.
            db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL;"
            )
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()  # Only a read lets go of that lock.
        else:
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        migrate(db, migrations, file)
    except BaseException:
        db.close()
        raise
    return db


class Database:
    def __init__(self, file: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.file, self._migrations = file, migrations
        self.trouble: str | None = None
        """What the player should know about the state of their saves."""
        self._lock = threading.RLock()
        try:
            self._db = self._open()
        except NewerVersion:
            self._db = _connect(None, migrations)
            self.trouble = Message("database-newer", file=str(file))
        except MigrationFailed as error:
            self._db = self._copy_in_memory()
            self.trouble = Message("database-not-upgraded", file=str(file), cause=str(error))
        except (sqlite3.Error, OSError) as error:
            self._db = self._copy_in_memory()
            self.trouble = Message("database-read-only", file=str(file), cause=str(error))

    def _open(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(self.file, self._migrations)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            aside = self.file.with_name(f"damaged-{time.time_ns()}.db")
            for ending in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.file}{ending}").rename(f"{aside}{ending}")
            self.trouble = Message("database-damaged", file=str(aside))
            return _connect(self.file, self._migrations)

    def _copy_in_memory(self) -> sqlite3.Connection:
        """Return what can be read of the file, brought up to date, or else an empty database."""
        for mode in ("mode=ro", "immutable=1"):
            memory = _connect(None, self._migrations)
            with suppress(sqlite3.Error, MigrationFailed, NewerVersion):
                with closing(sqlite3.connect(f"{self.file.absolute().as_uri()}?{mode}", uri=True)) as saved:
                    saved.backup(memory)
                migrate(memory, self._migrations)
                return memory
            memory.close()
        return _connect(None, self._migrations)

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
                raise StorageError(Message("database-unusable", cause=str(error))) from error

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
