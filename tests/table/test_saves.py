import json
import shutil
import sqlite3
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from cards.text_files import BadFile
from table.player import OWNER, Player
from table.sitting import Sitting
from table.storage.database import VERSION, Database, StorageError
from table.storage.saves import NoSuchMatch

SAMPLES = Path(__file__).parent.parent / "data" / "saved-v1"


@pytest.mark.parametrize(
    ("game", "phase"), [("dixit", "vote"), ("party", "tell"), ("team", "reveal"), ("pictomania", "reveal")]
)
def test_a_game_resumes_after_a_restart_and_can_be_finished(seat, open_parlour, game, phase):
    first = seat(game=game, players=6, pace="quick").play_until(phase)
    again = open_parlour()
    second = seat(again, again.player(OWNER), match=first.id)
    assert second.sitting.table.moves == first.sitting.table.moves
    assert second.play_until().sitting.table.match.outcome


def test_a_game_is_exported_imported_and_deleted(seat, owner, parlour):
    game, friend = seat(game="party", players=6).play_until(), parlour.player("friend")
    with pytest.raises(NoSuchMatch):
        friend.saves.export(game.id)
    parlour.delete(friend, game.id)
    copy = friend.saves.take_in(owner.saves.export(game.id).encode("utf-16"), "game.json")
    assert friend.saves.load(copy) == owner.saves.load(game.id)
    assert friend.saves.listed()[0].result == owner.saves.listed()[0].result
    parlour.delete(owner, game.id)
    assert owner.saves.listed() == [] and not parlour.db.run("SELECT * FROM moves WHERE match = ?", game.id)


def test_a_game_that_is_imported_twice_is_one_game_with_its_own_date(owner):
    data = (SAMPLES / "export-with-dates.json").read_bytes()
    assert owner.saves.take_in(data, "game.json") == owner.saves.take_in(data, "game (1).json")
    assert [match.played for match in owner.saves.listed()] == [json.loads(data)["played"]]


def test_an_export_without_dates_is_dated_by_its_name(owner):
    owner.saves.take_in((SAMPLES / "export.json").read_bytes(), "party-2025-03-04-1630.json")
    assert datetime.fromtimestamp(owner.saves.listed()[0].played) == datetime(2025, 3, 4, 16, 30)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda whole: whole.update(version=2), "newer CLIP Parlour"),
        (lambda whole: whole["setup"].update(recipes={"cat": ["x" * 9999]}), "do not agree"),
        (lambda whole: whole.pop("format"), "not a whole game"),
        (lambda whole: whole["moves"].reverse(), "cannot be replayed"),
        (lambda whole: whole["setup"].update(bots=["<b>"] * 6), "do not agree"),
        (lambda whole: whole["setup"]["rules"].update(deck=10**12), "do not agree"),
        (lambda whole: whole["moves"][-1].update(thought={"sure": float("nan")}), "NaN, which is no usable number"),
        (lambda whole: whole.update(moves=[0] * 100_001), "100,?000 moves"),
    ],
)
def test_a_bad_import_names_the_cause_and_adds_nothing(owner, change, words):
    whole = json.loads((SAMPLES / "export.json").read_text("utf-8"))
    change(whole)
    with pytest.raises(BadFile, match=words):
        owner.saves.take_in(json.dumps(whole).encode(), "game.json")
    assert owner.saves.listed() == []


def test_what_version_1_stored_opens_whole(tmp_path):
    home = shutil.copytree(SAMPLES, tmp_path / "home")
    db = Database(home / "parlour.db")
    player, expected = Player(OWNER, db, home), json.loads((home / "expected.json").read_text("utf-8"))
    imported = player.saves.take_in((home / "export.json").read_bytes(), "export.json")
    sittings = [Sitting(player, match_id) for match_id in (imported, *(match.id for match in player.saves.listed()))]
    assert db.trouble is None
    assert [[each.table.match.stage, list(each.view.scores), len(each.table.moves)] for each in sittings] == expected[
        "matches"
    ]
    assert all(card.open() for each in sittings if each.table.setup.cards for card in each.deck.cards[:3])
    assert [entry.clue for entry in player.profile.memory()] == expected["memory"]
    assert [list(card.prompts) for set_id in player.topic_sets() for card in player.topics(set_id)] == expected[
        "topics"
    ]
    assert [drawn.prompt for drawn in player.profile.drawings()] == expected["drawings"]


@pytest.mark.parametrize(
    ("fault", "cure", "words"),
    [("max_page_count = 1", "max_page_count = 99999", "full"), ("query_only = ON", "query_only = OFF", "readonly")],
)
def test_a_full_or_read_only_disk_loses_nothing_and_the_move_can_be_sent_again(seat, parlour, fault, cure, words):
    game = seat(game="pictomania").play_until("play")
    saved, stroke = list(game.sitting.table.moves), {"do": "draw", "stroke": 1, "points": [[500, 500]] * 5000}
    parlour.db.run(f"PRAGMA {fault}")
    with pytest.raises(StorageError, match=words):
        game.send(stroke)
    assert game.sitting.table.moves == saved
    parlour.db.run(f"PRAGMA {cure}")
    assert game.send(stroke) == [] and game.sitting.view.boards[game.sitting.seat]


def test_a_damaged_save_harms_no_other(seat, parlour, owner):
    bad, good = seat(), seat()
    parlour.db.run("UPDATE moves SET action = '{' WHERE match = ?", bad.id)
    with pytest.raises(StorageError, match="damaged"):
        owner.saves.load(bad.id)
    assert owner.saves.load(good.id)[1] == good.sitting.table.moves


def test_a_damaged_database_is_kept_aside(tmp_path):
    (tmp_path / "parlour.db").write_bytes(b"rubbish" * 999)
    db = Database(tmp_path / "parlour.db")
    db.set("a", "b")
    assert "damaged" in db.trouble and db.setting("a") == "b"
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*.db")] == [b"rubbish" * 999]


def test_a_newer_database_is_left_untouched(tmp_path):
    sqlite3.connect(tmp_path / "parlour.db").execute(f"PRAGMA user_version = {VERSION + 1}").connection.close()
    before = (tmp_path / "parlour.db").read_bytes()
    db = Database(tmp_path / "parlour.db")
    db.set("a", "b")
    assert "newer" in db.trouble and (tmp_path / "parlour.db").read_bytes() == before


def test_with_nowhere_to_save_one_can_still_play(tmp_path):
    (tmp_path / "home").write_text("in the way")
    db = Database(tmp_path / "home" / "parlour.db")
    db.set("a", "b")
    assert "cannot be written" in db.trouble and db.setting("a") == "b"


@pytest.mark.parametrize(("system", "journal"), [("ext4", "wal"), ("cifs", "delete"), ("nfs4", "delete")])
def test_a_network_drive_gets_a_journal_that_works_there(tmp_path, monkeypatch, system, journal):
    home = shutil.copytree(SAMPLES, tmp_path / "home").resolve()
    drives = [
        SimpleNamespace(mountpoint=home.anchor, fstype="ext4", opts="rw"),
        SimpleNamespace(mountpoint=str(home), fstype=system, opts="rw"),
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: drives)
    db = Database(home / "parlour.db")
    assert db.trouble is None and db.run("PRAGMA journal_mode") == [(journal,)]
    assert len(Player(OWNER, db, home).saves.listed()) == 4
