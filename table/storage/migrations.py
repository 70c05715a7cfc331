"""Brings a database up to date, in one transaction, and keeps a copy of the file as it was."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path

Migration = str | Callable[[sqlite3.Connection], None]
"""SQL statements, or a function. Neither may commit, so a function must not call `executescript`."""


class NewerVersion(Exception):
    """The file was written by a later release."""


class MigrationFailed(Exception):
    """An older file could not be brought up to date. It is as it was."""


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    if statement:
        yield statement


def _run(db: sqlite3.Connection, migration: Migration) -> None:
    if isinstance(migration, str):
        for statement in _statements(migration):
            db.execute(statement)
    else:
        migration(db)


def _copy(file: Path, copy: Path) -> None:
    """It is read through a connection of its own, as SQLite cannot copy from one that is writing."""
    copy.unlink(missing_ok=True)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        target.execute("PRAGMA journal_mode = OFF")
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")


def _free_name(file: Path, version: int) -> Path:
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (file.with_name(f"{file.stem}-v{version}{ending}{file.suffix}") for ending in endings)
    return next(name for name in names if not name.exists())


def _upgrade(db: sqlite3.Connection, migrations: Sequence[Migration], version: int, file: Path | None) -> None:
    """The copy gets its name last, so that one which is cut short or proves needless is replaced by the next try."""
    copy = file.with_name(f"{file.name}.copying") if file else None
    try:
        if file and copy:
            _copy(file, copy)
        orphans = len(db.execute("PRAGMA foreign_key_check").fetchall())
        for migration in migrations[version:]:
            _run(db, migration)
        if len(db.execute("PRAGMA foreign_key_check").fetchall()) > orphans:
            raise sqlite3.IntegrityError("some rows would lose what they belong to")
        if file and copy:
            os.replace(copy, _free_name(file, version))
    except Exception as error:
        if copy:
            copy.unlink(missing_ok=True)
        raise MigrationFailed(str(error)) from error


def migrate(db: sqlite3.Connection, migrations: Sequence[Migration], file: Path | None = None) -> None:
    """The first migration makes version 1 from nothing, the second makes version 2, and so on.

    With `file`, which is where `db` lies, an older version is first copied beside it, as in `parlour-v1.db`.
    """
    db.execute("PRAGMA foreign_keys = OFF")  # Or rebuilding a table would delete the rows that refer to it.
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = version_of(db)
        if version > len(migrations):
            raise NewerVersion
        if version == 0:
            for migration in migrations:
                _run(db, migration)
        elif version < len(migrations):
            _upgrade(db, migrations, version, file)
        db.execute(f"PRAGMA user_version = {len(migrations)}")  # This also shows at once if the file is read-only.
    db.execute("PRAGMA foreign_keys = ON")
