import json
import random

import pytest

from bench.api_player import ApiPlayer
from bench.harness import Client
from cards.decks import our_deck
from ui.exports import as_csv


@pytest.fixture
def client(server):
    return Client(server.port)


def test_without_the_classroom_flag_only_loopback_is_served(server):
    import psutil

    listening = [
        each.laddr.ip for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]


@pytest.mark.parametrize(
    "header", [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}, {"Origin": "null"}]
)
def test_another_sites_page_is_turned_away(client, header):
    assert client.request("/parlour/api/lobby", b"{}", **header)[0] == 403


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"match": 5}', b'{"match": "nothing"}', b'{"match": "\\ud800"}', b"[" * 9999]
)
def test_a_malformed_call_gets_a_sentence(client, body):
    status, answer = client.request("/parlour/api/sync", body)
    assert status in (200, 400) and json.loads(answer)["error"].endswith(".")


def test_a_call_past_the_limit_is_refused(client):
    assert client.request("/parlour/api/sync", b" " * (2 * 2**20 + 1))[0] == 413


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2},
        {"game": "team", "players": 7},
        {"deck": "../x"},
        {"pace": "warp"},
        {"game": "pictomania", "topics": "gone"},
    ],
)
def test_bad_settings_are_refused(client, options):
    assert "retry" not in (answer := client.call("start", **options)) and answer["error"]


def keys_in(value):
    """Only keys are searched for the name of a secret, as a clue or a prompt may hold any word."""
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from keys_in(each)


def test_a_dixit_screen_is_sent_no_secret(client):
    player = ApiPlayer(client, random.Random(0), players=6)
    for phase, cards in (("add", 6), ("vote", 5 + 6)):
        player.play_until(phase)
        sent = json.dumps(player.game)
        assert sum(card.digest in sent for card in our_deck().cards) == cards
        assert not {"seed", "owner", "thought", "thoughts"} & set(keys_in(player.game)) and ".webp" not in sent
    assert "not been played" in client.call("replay", match=player.match, round=0)["error"]


def test_a_pictomania_screen_is_sent_no_secret(client):
    player = ApiPlayer(client, random.Random(0), game="pictomania", players=3)
    assert player.game["secret"] is None
    player.sync({"do": "start"})
    assert [len(board) for board in player.game["boards"]] == [0, 0, 0]
    keys = list(keys_in(player.game))
    assert keys.count("number") == 1 and "seed" not in keys


def test_the_coach_answers_only_in_a_coached_game(client):
    player = ApiPlayer(client, random.Random(0))
    player.play_until("tell")
    asked = {"match": player.match, "card": player.game["hand"][0]["id"], "clue": "?!"}
    assert list(client.call("advice", **asked)) == ["notice"]
    player.sync({"do": "coach"})
    answer = client.call("advice", **asked)
    assert "no words" in answer["notice"] and sum(
        answer["forecast"][key] for key in ("none", "some", "all")
    ) == pytest.approx(1)


def test_exported_text_never_runs_as_a_formula():
    rows = [{"=head": text, "number": -1.5} for text in ("=1+1", " @SUM(A1)", "-2", 'a "b", c')]
    assert as_csv(rows).decode("utf-8-sig").splitlines() == [
        '"\'=head","number"',
        '"\'=1+1",-1.5',
        '"\' @SUM(A1)",-1.5',
        '"\'-2",-1.5',
        '"a ""b"", c",-1.5',
    ]


def test_an_event_that_cannot_be_read_is_refused_and_holds_up_no_other(client):
    player = ApiPlayer(client, random.Random(0))
    player.play_until("tell")
    good = player.next_event() | {"stage": player.game["stage"]}
    answer = client.call("sync", match=player.match, events=[good | {"clue": "owl \ud800"}, good])
    assert "broken text" in answer["refusals"][0] and answer["snapshot"]["clue"] == good["clue"]
    assert client.call("sync", match=player.match, events=[good])["stale"] == 1
