"""A game that the shared code has never heard of is played, saved, resumed and served."""

import json
import sys
from pathlib import Path

import pytest

import cli
from bench.harness import Client, Server
from engine.contract import IllegalAction
from table import registry
from table.player import OWNER, Player
from table.setup import HUMAN, Options
from table.simulation import Simulator, set_up
from table.sitting import Sitting
from table.storage.database import Database, StorageError
from tests.records import assert_is_snapshot
from tests.toy_game import BIDS, Bids
from ui.serving.assets import match_url

COMMAND = [sys.executable, "-m", "tests.toy_game", "--no-browser", "--model", "pocket", "--port"]


def serve(home):
    return Server(home, None, command=COMMAND, env={"PYTHONPATH": str(Path(cli.__file__).parent)})


@pytest.fixture
def registered():
    registry.register(BIDS)
    yield
    registry.unregister(BIDS.name)


def test_bots_play_it_to_the_end(registered, toy):
    table = Simulator(toy).play(set_up(Options.from_json({"game": "bids", "players": 4, "top": 9}), 1))
    bids = [bid for played in table.match.view(0).history for bid in played.bids]
    assert table.match.outcome and len(bids) == 4 * Bids.rounds and max(bids) > Bids.top


def test_the_command_line_scores_and_simulates_it(registered, toy, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("models.loading.load", lambda *_: toy)
    (tmp_path / "rounds").write_text('{"game": "bids", "bids": {"A": 4, "B": 4, "C": 2}}')
    assert cli.main(["score", str(tmp_path / "rounds")]) == 0
    assert cli.main(["simulate", "bids", "--players", "2", "--json"]) == 0
    scored, simulated = map(json.loads, capsys.readouterr().out.splitlines())
    assert scored["reasons"] == [{"who": "C", "points": 2, "why": "made the highest lone bid"}]
    assert simulated["game"] == "bids" and len(simulated["scores"]) == 2


def test_its_seats_are_enforced_and_its_options_leave_the_other_games_alone(registered):
    with pytest.raises(IllegalAction, match="Bids is for 2 to 4 players"):
        set_up(Options.from_json({"game": "bids", "players": 9}), 0)
    with pytest.raises(IllegalAction, match="The pace must be one of: slow"):
        Options.from_json({"game": "bids", "pace": "quick"})
    assert set_up(Options("pictomania", pace="quick"), 0) and set_up(Options(), 0)


def test_an_unknown_game_never_becomes_another():
    for use in (lambda: Options("bids"), lambda: match_url("bids", "1")):
        with pytest.raises(IllegalAction, match="must be one of: dixit, party, team, pictomania"):
            use()


def test_it_is_served_saved_and_resumed(tmp_path):
    def send(*events):
        return client.call("sync", match=match, events=[{"stage": shown["stage"], **event} for event in events])

    options = {"game": "bids", "players": 3, "top": 9, "deal": "owl"}
    with serve(tmp_path) as server:
        client = Client(server.port)
        assert b'"page":"bids"' in client.request("/parlour/web/from-server.js")[1]
        assert client.call("start", **options | {"top": 7})["error"] == "The top must be one of: 5, 9."
        match = client.call("deal", **options)["match"]
        shown = send()["snapshot"]
        assert (shown["top"], shown["ownBid"], shown["options"]["top"], shown["moves"]) == (9, None, 9, 2)
        assert send({"do": "vote", "number": 10})["refusals"] == ["Bid from 1 to 9."]
        shown = send({"do": "vote", "number": 9})["snapshot"]
        assert shown["phase"] == "reveal" and shown["reveal"] == client.call("replay", match=match, round=0)
    with serve(tmp_path) as server:
        client = Client(server.port)
        assert [each["id"] for each in client.call("lobby")["unfinished"]] == [match]
        assert client.call("deal", **options)["match"] == match != client.call("deal", **options | {"top": 5})["match"]
        assert send()["snapshot"] == shown
        while shown["phase"] != "over":
            shown = send({"do": "vote", "number": 8} if shown["phase"] == "bid" else {"do": "next"})["snapshot"]
            assert_is_snapshot(BIDS, shown)
        assert shown["winners"] and client.call("score", game="bids", bids={"A": 1})["points"] == {"A": 1}
        assert "Traceback" not in server.output

    player = Player(OWNER, Database(tmp_path / "parlour.db"), tmp_path)
    with pytest.raises(StorageError, match="must be one of"):
        player.saves.load(match)
    registry.register(BIDS)
    try:
        copy = Sitting(player, player.saves.take_in(player.saves.export(match).encode(), "bids.json"))
    finally:
        registry.unregister(BIDS.name)
    assert list(copy.view.scores) == shown["scores"] and copy.table.moves[0].thought.remark.id == "bids-remark"
    assert player.saves.listed()[0].result.score == shown["scores"][HUMAN]
