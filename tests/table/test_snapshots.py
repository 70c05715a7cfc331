import json

import pytest

from bots import referee
from engine.dixit_state import Add, Tell, Vote
from engine.messages import Message
from table import snapshots
from table.registry import game_types
from table.setup import HUMAN
from tests.records import assert_is_snapshot


def draw_dots(game, numbers):
    game.send(*({"do": "draw", "stroke": each, "points": [[each % 40 * 25, each // 40 * 25]]} for each in numbers))


def test_a_stroke_on_a_full_board_gets_no_larger_an_answer_nor_a_longer_look(seat, monkeypatch):
    game, sizes, judged = seat(game="pictomania", pace="untimed").play_until("play"), [], []
    game.send({"do": "pause"})
    picture = referee.picture
    monkeypatch.setattr(referee, "picture", lambda drawing: judged.append(len(drawing)) or picture(drawing))
    for before in (range(100, 150), range(200, 900)):
        draw_dots(game, before)
        seen = len(game.sitting.table.moves)
        draw_dots(game, [before.stop])
        snapshot = snapshots.snapshot(game.sitting, game.parlour.brains, seen, ink_as_events=True)
        assert [event["stroke"] for event in snapshot["ink"]["events"]] == [before.stop]
        sizes.append(len(json.dumps(snapshot)))
    assert sizes[1] - sizes[0] < 10 and judged[1] <= judged[0]


def test_a_caller_that_asks_for_no_ink_events_gets_every_board(seat):
    game = seat(game="pictomania").play_until("play")
    draw_dots(game, [1])
    seen = len(game.sitting.table.moves)
    draw_dots(game, [2])
    assert snapshots.snapshot(game.sitting, game.parlour.brains, seen)["boards"][HUMAN] == [[1, None], [2, ((50, 0),)]]


@pytest.mark.parametrize(("lured", "why"), [(3, ""), (4, " (4 votes, but 3 count at most)")])
def test_a_reveal_names_the_cap_on_a_decoy_where_it_applies(seat, lured, why):
    game = seat(players=6).play_until("reveal")
    table = game.sitting.table
    game.send({"do": "next"})
    table.play(Tell(HUMAN, "owl", table.match.view(HUMAN).hand[0]))
    others = [each for each in range(6) if each != HUMAN]
    for each in others:
        table.play(Add(each, table.match.view(each).hand[:1]))
    story, decoy = (table.match.state.owners.index(owner) + 1 for owner in (HUMAN, others[-1]))
    for place, each in enumerate(others):
        table.play(Vote(each, (decoy if place < lured else story,)))
    awards = snapshots.reveal(game.sitting, 1)["awards"]
    assert {"side": others[-1], "points": 3, "why": f"fooled others with a decoy{why}"} in awards


def test_the_points_for_a_guess_name_its_drawing(seat):
    game = seat(game="pictomania", players=3, pace="untimed").play_until("play")
    secrets, names = game.sitting.table.match.state.secrets, game.sitting.table.setup.names
    game.send(*({"do": "guess", "drawer": drawer, "number": secrets[drawer].number} for drawer in (2, 0)))
    game.send({"do": "stop"})
    awards = snapshots.reveal(game.play_until("reveal").sitting, 0)["awards"]
    own = [award["why"] for award in awards if award["side"] == HUMAN]
    assert own[:2] == [f"guessed {names[2]}'s", f"guessed {names[0]}'s"]


@pytest.mark.parametrize("game", game_types())
def test_every_snapshot_is_the_record_that_the_browser_expects(seat, game):
    played = seat(game=game, players=6, pace="quick")
    played.send({"do": "coach"})
    stops = ("play", "reveal") if game == "pictomania" else ("add", "reveal", "tell", "vote", "reveal")
    for phase in (*stops, "over"):
        played.play_until(phase)
        if phase == "play":
            draw_dots(played, [1, 2])
            played.send({"do": "erase", "strokes": [2], "undo": True})
        for as_changes in (False, True):
            snapshot = snapshots.snapshot(played.sitting, played.parlour.brains, -1, as_changes)
            assert_is_snapshot(game_types()[game], snapshot, as_changes)
        reveal = snapshot["reveal"] or {"awards": []}
        said = [award["why"] for award in reveal["awards"]] + [each["remark"] for each in reveal.get("thoughts", [])]
        assert all(isinstance(words, Message) for words in said)
