"""The server is killed in mid-move. What it had acknowledged must resume."""

import random
import threading
from http.client import HTTPException

from bench.api_player import ApiPlayer
from bench.harness import Client, Server

KILLS = 3


def _play_until_killed(player, unsure):
    try:
        while player.game["phase"] != "over":
            unsure[player] = [{"stage": player.game["stage"], **event} for event in filter(None, [player.next_event()])]
            player.sync(*unsure[player])
            unsure[player] = []
            player.acknowledged += 1
    except (OSError, HTTPException):
        pass


def test_a_killed_server_resumes_down_to_the_last_acknowledged_stroke(tmp_path):
    rng, players, unsure = random.Random(0), [], {}
    for _ in range(KILLS + 1):
        with Server(tmp_path, "pocket") as server:
            client = Client(server.port)
            for player in players:
                before, player.client = player.game, client
                resumed = client.call("sync", match=player.match)["snapshot"]
                assert resumed["moves"] >= before["moves"] and resumed["played"] >= before["played"]
                if before["phase"] == "play":
                    kept, known = ([stroke for stroke, _ in game["boards"][game["you"]]] for game in (resumed, before))
                    assert known and kept in (known, known + [event["stroke"] for event in unsure[player]])
                elif resumed["moves"] == before["moves"]:
                    assert resumed == before
                else:
                    assert unsure[player], "Only the move in flight may have been saved unacknowledged."
                player.sync(*unsure[player])
            players = players or [
                ApiPlayer(client, random.Random(1), strokes_a_round=1000, game="pictomania", pace="untimed"),
                ApiPlayer(client, random.Random(2), game="party", players=12, laps=5),
            ]
            threads = [threading.Thread(target=_play_until_killed, args=(player, unsure)) for player in players]
            for player, thread in zip(players, threads, strict=True):
                player.acknowledged = 0
                thread.start()
            enough = rng.randint(3, 12)
            while min(player.acknowledged for player in players) < enough and all(each.is_alive() for each in threads):
                threads[0].join(0.005)
            threads[0].join(rng.uniform(0, 0.03))
        for thread in threads:
            thread.join()
        assert min(player.acknowledged for player in players) >= enough
