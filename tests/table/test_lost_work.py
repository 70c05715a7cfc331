"""What a player has done in a round outlasts its end and a restart."""

from pathlib import Path

import pytest

from table import snapshots
from table.player import OWNER
from table.setup import HUMAN
from table.storage.bookmark import Bookmark
from table.storage.database import StorageError

SAMPLE = Path(__file__).parent.parent / "data" / "saved-v1" / "bookmark.json"


def stroke(number):
    return {"do": "draw", "stroke": number, "points": [[number, 100], [number, 500]]}


@pytest.fixture
def game(seat):
    """Novices always take a bonus, so this round ends without the player."""
    return seat(game="pictomania", pace="quick", players=3, skill="novice").play_until("play")


@pytest.fixture
def restart(seat, open_parlour):
    def restarted(game):
        again = open_parlour()
        return seat(again, again.player(OWNER), match=game.id)

    return restarted


def test_a_pause_outlasts_a_restart_and_so_does_its_end(game, restart):
    game.send({"do": "pause"})
    resumed = restart(game)
    clock = resumed.sitting.table.clock
    resumed.sitting._heard -= 1
    resumed.send()
    assert resumed.sitting.paused and resumed.sitting.table.clock == clock
    resumed.send({"do": "resume"})
    assert not restart(game).sitting.paused


def test_a_pause_from_an_outdated_tab_stops_no_other_round(game):
    game.send({"do": "pause", "stage": "0:read"})
    assert not game.sitting.paused


def test_a_pause_that_cannot_be_saved_can_be_sent_again(game, parlour, restart):
    parlour.db.run("PRAGMA query_only = ON")
    with pytest.raises(StorageError):
        game.send({"do": "pause"})
    parlour.db.run("PRAGMA query_only = OFF")
    game.send({"do": "pause"})
    assert restart(game).sitting.paused


def test_after_a_restart_a_screen_can_tell_undo_from_the_eraser(game, restart):
    sent = [stroke(1), stroke(2), {"do": "erase", "strokes": [2], "undo": True}, {"do": "erase", "strokes": [1]}]
    game.send(*sent)
    again = restart(game)
    ink = snapshots.snapshot(again.sitting, again.parlour.brains, -1, ink_as_events=True)["ink"]
    own = [(event["do"], event.get("undo")) for event in ink["events"] if event["seat"] == HUMAN]
    assert ink["whole"] and own == [(event["do"], event.get("undo")) for event in sent]


@pytest.mark.parametrize("pen", ["down", "just lifted"])
def test_the_stroke_during_which_the_round_ends_is_kept_once(game, pen):
    sent = []
    while game.sitting.table.phase == "play":
        sent.append(len(sent))
        event = stroke(sent[-1]) | {"stage": "0:play"}
        game.sitting._heard -= 1  # A second passes.
        game.sitting.receive(game.parlour.brains, *(([], event) if pen == "down" else ([event],)))
    kept = [drawn.stroke for drawn in game.sitting.view.history[0].boards[HUMAN]]
    assert len(sent) > 50 and kept == (sent[-1:] if pen == "down" else sent)


def test_a_guess_whose_answer_was_lost_is_not_refused(game):
    guess = {"do": "guess", "drawer": 0, "number": 3}
    assert game.send(guess) + game.send(guess) == []
    assert game.send(guess | {"number": 4}) == ["You have already guessed that drawing."]


def test_a_deleted_game_leaves_no_bookmark(game, parlour, owner):
    game.send({"do": "pause"})
    parlour.delete(parlour.player("another"), game.id)
    assert owner.saves.bookmark(game.id).paused
    parlour.delete(owner, game.id)
    assert owner.saves.bookmark(game.id) == Bookmark()


def test_a_version_1_bookmark_opens_and_a_damaged_one_does_no_harm():
    assert Bookmark.from_text(SAMPLE.read_text("utf-8")) == Bookmark(True, (7, 12))
    assert Bookmark.from_text("{") == Bookmark.from_text('{"paused": 3}') == Bookmark()
