"""A class follows a live lesson on loopback: every phone holds its socket, votes, draws and writes."""

import argparse
import random
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bench.figures import Figures, p95
from bench.harness import LOOPBACK, Client, Server
from bots.sketching import strokes_of
from cards.doodles import doodle
from cards.topics import recipes_for
from engine.contract import require

_LESSON = "shipped/50-minutes.txt"
_MOST_PLAYERS = 500
_PATIENCE = 120

Json = dict[str, Any]


class Screen:
    """It does what a lesson's page does: whenever the socket says so, it asks for its view."""

    def __init__(self, client: Client, call: str, stack: ExitStack) -> None:
        self.client, self._call, self._changed = client, call, threading.Condition()
        address = f"ws://{LOOPBACK}:{client.port}/parlour/news"
        headers = {"Cookie": client.cookie}
        self._socket = stack.enter_context(connect(address, additional_headers=headers, proxy=None, ping_interval=None))
        self.view: Json = client.call(call)["lesson"]
        self.seen_at: dict[str, float] = {}
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self) -> None:
        with suppress(ConnectionClosed, OSError):
            for _ in self._socket:
                with suppress(TimeoutError):
                    while self._socket.recv(0):  # News that came during the last call needs only one more.
                        pass
                view = self.client.call(self._call)["lesson"]
                with self._changed:
                    self.view = view
                    self.seen_at.setdefault(view["position"], time.monotonic())
                    self._changed.notify_all()

    def wait_until(self, holds: Callable[[Json], object]) -> Json:
        with self._changed:
            require(self._changed.wait_for(lambda: holds(self.view), _PATIENCE), "A screen was left behind.")
            return self.view


def _given(scene: Json, number: int) -> Json:
    """Every student's words and drawing are their own, so that no cache can answer for the model."""
    if scene["asks"] == "choice":
        free = [place for place, choice in enumerate(scene["choices"]) if not choice.get("barred")]
        return {"choice": random.Random(number).choice(free)}
    if scene["asks"] == "drawing":
        return {"strokes": strokes_of(doodle(recipes_for(scene["quote"])[0], np.random.default_rng(number)))}
    text = f"there is no dog, says number {number} of {random.getrandbits(20)}"
    if scene["asks"] == "text":
        return {"text": text}
    return {"trial": {"challenge": scene["challenge"]["name"], "thing": "dog", "text": text}}


class Rehearsal:
    def __init__(self, server: Server, players: int, stack: ExitStack) -> None:
        self.teacher = server.teacher()
        self.teacher.call("teach", do="start", id=_LESSON)
        self.phones = [Screen(server.student(), "phone", stack) for _ in range(players)]
        self.projector, self.desk = (Screen(self.teacher, name, stack) for name in ("projector", "desk"))
        self._pool = stack.enter_context(ThreadPoolExecutor(players))
        self.step_ms: list[float] = []
        self.answer_ms: list[float] = []
        self.reveal_ms = self.rush_ms = 0.0
        self.sent = 0

    def _answer(self, phone: Screen, given: Json) -> None:
        began = time.monotonic()
        with suppress(OSError):  # It then counts as lost.
            phone.client.call("lesson-answer", question=phone.view["question"], given=given)
            phone.client.call("phone")
        self.answer_ms.append(1000 * (time.monotonic() - began))

    def _next(self, position: str) -> Json:
        began = time.monotonic()
        answer = self.teacher.call("lesson-command", do="next", position=position)
        require("error" not in answer, answer.get("error", ""))
        for phone in self.phones:
            moved = phone.wait_until(lambda view: view["position"] != position)
            self.step_ms.append(1000 * (phone.seen_at[moved["position"]] - began))
        return self.projector.wait_until(lambda view: view["position"] != position)

    def run(self) -> None:
        """Everyone answers in the same instant, and the teacher goes on as soon as the last answer is in."""
        view, asked = self.projector.view, {""}
        while not view["ended"]:
            scene, is_new = view["scene"], view["question"] not in asked
            givens = [_given(scene, number) for number in range(len(self.phones))] if is_new else []
            asked.add(view["question"])
            began = time.monotonic()
            self.sent += len(list(self._pool.map(self._answer, self.phones, givens)))
            all_in = time.monotonic()
            entries = [entry["id"] for entry in self.teacher.call("desk")["lesson"]["entries"]]
            if is_new and entries:
                self.teacher.call("lesson-command", do="show", answers=entries)
            view = self._next(view["position"])
            if is_new and scene["asks"] == "drawing":
                odds = [entry["odds"] for entry in view["wall"]]
                require(len(odds) == len(entries) and odds == sorted(odds, reverse=True), "The wall is not sorted.")
                on_the_wall = self.projector.seen_at[view["position"]]
                self.reveal_ms, self.rush_ms = 1000 * (on_the_wall - all_in), 1000 * (on_the_wall - began)


@contextmanager
def _watching_memory(pid: int) -> Iterator[list[int]]:
    process, sizes, stop = psutil.Process(pid), list[int](), threading.Event()

    def watch() -> None:
        while not stop.wait(0.05):
            sizes.append(process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield sizes
    finally:
        stop.set()
        watcher.join()


def _saved_answers(home: Path) -> int:
    with closing(sqlite3.connect(home / "lesson.db")) as db:
        return int(db.execute("SELECT count(*) FROM answers").fetchone()[0])


def measure(args: argparse.Namespace, load_model: Any) -> Figures:
    require(1 <= args.players <= _MOST_PLAYERS, f"Ask for 1 to {_MOST_PLAYERS} players.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), args.model, True, {"PARLOUR_PLACES": str(args.players)}) as server,
    ):
        status = server.teacher().settled_status()
        require("error" not in status, status.get("error", ""))
        with _watching_memory(server.process.pid) as sizes, ExitStack() as stack:
            rehearsal = Rehearsal(server, args.players, stack)
            rehearsal.run()
        server.kill()
        saved = _saved_answers(Path(folder))
    return {
        "model": status["model"],
        "players": args.players,
        "steps": len(rehearsal.step_ms) // args.players,
        "step_p95_ms": p95(rehearsal.step_ms),
        "step_max_ms": round(max(rehearsal.step_ms), 1),
        "reveal_ms": round(rehearsal.reveal_ms, 1),
        "send_to_wall_ms": round(rehearsal.rush_ms, 1),
        "answers": rehearsal.sent,
        "answer_p95_ms": p95(rehearsal.answer_ms),
        "lost_answers": rehearsal.sent - saved,
        "peak_rss_mb": round(max(sizes) / 2**20),
    }
