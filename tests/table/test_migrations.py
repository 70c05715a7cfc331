import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from table.player import OWNER, Player
from table.storage.database import MIGRATIONS, VERSION, Database

ROOT = Path(__file__).parents[2]
REBUILD = """
CREATE TABLE new_matches (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL, began REAL NOT NULL, played REAL NOT NULL,
    setup TEXT NOT NULL, result TEXT, note TEXT NOT NULL DEFAULT 'a; b'
);
INSERT INTO new_matches SELECT *, 'kept' FROM matches;
DROP TABLE matches;
ALTER TABLE new_matches RENAME TO matches
"""
LATER = (*MIGRATIONS, REBUILD, lambda db: db.execute("UPDATE matches SET note = note || ' twice'"))
KILLED = """
import sys
from pathlib import Path
from table.storage.database import MIGRATIONS, Database

def stall(db):
    db.execute("PRAGMA cache_size = 1")
    db.execute("UPDATE moves SET action = zeroblob(20000)")  # More than the cache holds, so it reaches the disk.
    print("in mid-migration", flush=True)
    sys.stdin.read()

Database(Path(sys.argv[1]), (*MIGRATIONS, "DROP TABLE memory", stall))
"""


def contents(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def games(db):
    saves = Player(OWNER, db, db.file.parent).saves
    return {match.id: saves.load(match.id) for match in saves.listed()}


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(ROOT / "tests" / "data" / "saved-v1" / "parlour.db", tmp_path))


@pytest.fixture
def saved(file, tmp_path_factory):
    return games(Database(Path(shutil.copy(file, tmp_path_factory.mktemp("untouched")))))


def copies(file):
    return sorted(file.parent.glob("parlour-v*.db"))


def test_every_step_is_taken_once_and_the_old_file_is_kept(file, saved):
    before = contents(file)
    Database(file, LATER).close()
    db = Database(file, LATER)
    assert db.trouble is None and games(db) == saved and saved
    assert set(db.run("SELECT note FROM matches")) == {("kept twice",)} and contents(file)[0] == VERSION + 2
    assert [(copy.name, contents(copy)) for copy in copies(file)] == [("parlour-v1.db", before)]
    db.run("DELETE FROM matches")
    assert db.run("SELECT * FROM moves") == []


def test_a_new_file_takes_every_step_and_needs_no_copy(tmp_path):
    assert Database(tmp_path / "parlour.db", LATER).run("SELECT note FROM matches") == []
    assert copies(tmp_path / "parlour.db") == []


def test_an_earlier_copy_is_never_overwritten(file):
    (file.parent / "parlour-v1.db").write_text("earlier")
    Database(file, LATER)
    assert [copy.read_bytes()[:6] for copy in copies(file)] == [b"SQLite", b"earlie"]


@pytest.mark.parametrize(
    "step",
    [
        "CREATE UNIQUE INDEX one_each ON matches (player)",
        "DELETE FROM matches",
        lambda db: [int(game) for (game,) in db.execute("SELECT game FROM matches")],
    ],
)
def test_a_step_that_fails_on_what_is_stored_changes_nothing_and_says_so(file, step):
    before = contents(file)
    db = Database(file, (*MIGRATIONS, "DROP TABLE memory", step))
    db.set("a", "b")
    assert "left as it was" in db.trouble and contents(file) == before
    assert {each.name for each in file.parent.iterdir()} <= {"parlour.db", "parlour.db-wal", "parlour.db-shm"}


def test_an_old_file_that_cannot_be_copied_is_played_from_memory(file, saved):
    before = contents(file)
    (file.parent / "parlour.db.copying").mkdir()
    db = Database(file, LATER)
    assert "nothing new is kept" in db.trouble and games(db) == saved and contents(file) == before


def test_a_kill_in_mid_migration_loses_nothing(file, saved):
    before = contents(file)
    command = [sys.executable, "-c", KILLED, file]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "in mid-migration\n"
        process.kill()
    assert Path(f"{file}-wal").stat().st_size > 20000 and contents(file) == before
    db = Database(file, LATER)
    assert db.trouble is None and games(db) == saved
    assert [contents(copy) for copy in copies(file)] == [before] and not list(file.parent.glob("*.copying*"))
