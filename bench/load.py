"""A class on one server: half draw and half play Dixit, while the teacher uses the Lab. It runs on loopback."""

import argparse
import json
import random
import sqlite3
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from bench.api_player import ApiPlayer
from bench.figures import Figures, p95
from bench.harness import Client, Server
from bench.page_session import PageSession, busy_lab
from engine.contract import require
from table.setup import HUMAN

POLL = 0.3
"""Seconds between a Pictomania screen's calls."""
MOVE_EVERY = {"pictomania": 1.0, "dixit": 3.0}
MOST_PLAYERS, MOST_SECONDS = 300, 600


@dataclass
class Tally:
    action_ms: list[float] = field(default_factory=list)
    poll_ms: list[float] = field(default_factory=list)
    sent: Counter[str] = field(default_factory=Counter)
    """How many actions each match acknowledged."""
    failed: int = 0


def _game_of(number: int) -> str:
    return "pictomania" if number % 2 else "dixit"


def _student(client: Client, number: int, until: float) -> Tally:
    rng, tally, game = random.Random(number), Tally(), _game_of(number)
    time.sleep(rng.uniform(0, 2))
    player, due = None, 0.0
    while (began := time.monotonic()) < until:
        try:
            if player is None or player.game["phase"] == "over":
                player = ApiPlayer(client, rng, strokes_a_round=30, game=game, players=6)
                continue
            event = player.next_event() if began >= due else None
            stage = player.game["stage"]
            player.sync(*filter(None, [event]))
        except (OSError, RuntimeError, ValueError):
            tally.failed += 1
            time.sleep(1)
            continue
        (tally.action_ms if event else tally.poll_ms).append(1000 * (time.monotonic() - began))
        if event:
            cut_off = stage.endswith("play") and player.game["stage"] != stage  # The round may have ended first.
            tally.sent[player.match] += not cut_off
            due = began + MOVE_EVERY[game] * rng.uniform(0.5, 1.5)
        time.sleep(POLL if game == "pictomania" else max(0, due - time.monotonic()))
    return tally


def _saved_actions(home: Path) -> Counter[str]:
    with closing(sqlite3.connect(home / "parlour.db")) as db:
        return Counter(
            match
            for match, action in db.execute("SELECT match, action FROM moves")
            if json.loads(action)["seat"] == HUMAN
        )


def measure(args: argparse.Namespace, load_model: Any) -> Figures:
    require(
        2 <= args.players <= MOST_PLAYERS and 5 <= args.seconds <= MOST_SECONDS,
        f"Ask for 2 to {MOST_PLAYERS} players and 5 to {MOST_SECONDS} seconds.",
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), args.model, True, {"PARLOUR_PLACES": str(args.players)}) as server,
    ):
        clients = [server.student() for _ in range(args.players)]
        status, process = clients[0].settled_status(), psutil.Process(server.process.pid)
        require("error" not in status, status.get("error", ""))
        with ExitStack() as stack:
            for number, client in enumerate(clients):
                stack.enter_context(closing(PageSession(client, _game_of(number))))
            lab_jobs = stack.enter_context(busy_lab(server.teacher()))
            pool = stack.enter_context(ThreadPoolExecutor(args.players))
            until, peak, busy = time.monotonic() + args.seconds, 0, sum(process.cpu_times()[:2])
            students = [pool.submit(_student, client, number, until) for number, client in enumerate(clients)]
            while time.monotonic() < until:
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.25)
            busy = sum(process.cpu_times()[:2]) - busy
            lab_jobs_done = len(lab_jobs)
        tallies = [student.result() for student in students]
        server.kill()
        missing = sum((tally.sent for tally in tallies), Counter[str]()) - _saved_actions(Path(folder))
    actions = [each for tally in tallies for each in tally.action_ms]
    return {
        "model": status["model"],
        "players": args.players,
        "seconds": args.seconds,
        "actions": len(actions),
        "p95_ms": p95(actions),
        "poll_p95_ms": p95([each for tally in tallies for each in tally.poll_ms]),
        "lost_actions": missing.total() + sum(tally.failed for tally in tallies),
        "lab_jobs": lab_jobs_done,
        "peak_rss_mb": round(peak / 2**20),
        "server_cores_used": round(busy / args.seconds, 2),
    }
