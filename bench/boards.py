"""What a full Pictomania board costs, beside an empty one."""

import argparse
import math
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench import browser
from bench.api_player import ApiPlayer, scribble
from bench.figures import Figures
from bench.harness import Client, Server
from bots.sketch_reading import look
from engine.pictomania import BOARD
from models.loading import POCKET
from models.model import Model

_DOTS = (200, 500, 2000)
_STROKES = (0, 20, 200, 1950)
"""A board holds 2,000 strokes, and the timed ones must fit too."""
_REPEATS = 20


def _milliseconds(act: Callable[[], object]) -> float:
    began = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - began)


def _look_ms(model: Model, count: int) -> float:
    """Evenly spaced dots are the worst case for finding a board's separate things. Each look is at a new board."""
    side = math.ceil(math.sqrt(count))
    dots = [[(BOARD * (place % side) // side, BOARD * (place // side) // side)] for place in range(count)]
    boards = [dots[:left_out] + dots[left_out + 1 :] for left_out in range(_REPEATS)]
    return round(statistics.median(_milliseconds(partial(look, model, [board])) for board in boards), 1)


def _stroke(rng: random.Random) -> dict[str, object]:
    return {"do": "draw", "stroke": rng.randrange(2**40), "points": scribble(rng)[::2]}


def _round_with(server: Server, strokes: int) -> ApiPlayer:
    """The round is paused, so that no bot's look is timed with the player's stroke."""
    player = ApiPlayer(Client(server.port), random.Random(0), game="pictomania", pace="untimed")
    player.play_until("play")
    player.sync({"do": "pause"}, *(_stroke(player.rng) for _ in range(strokes)))
    return player


def _sync_ms(player: ApiPlayer) -> float:
    def send() -> None:
        event = {"stage": player.game["stage"], **_stroke(player.rng)}
        asked = {"match": player.match, "events": [event], "seen": player.game["moves"], "ink_as_events": True}
        player.game = player.client.call("sync", **asked)["snapshot"]

    return round(statistics.median(_milliseconds(send) for _ in range(_REPEATS)), 1)


def _script_ms(page: Page, server: Server, player: ApiPlayer) -> float:
    """Return the time that the page's scripts spend on one stroke, from pen-down until it is saved."""
    page.goto(f"{server.url}/pictomania?match={player.match}")
    page.get_by_role("button", name="Resume").click()
    session, spent = page.context.new_cdp_session(page), []
    session.send("Performance.enable")

    def script_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))

    for _ in range(_REPEATS):
        before = script_seconds()
        browser.draw(page, [scribble(player.rng)[::2]])
        browser.saved(page)
        spent.append(1000 * (script_seconds() - before))
    return round(statistics.median(spent), 1)


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    model = load_model()
    figures: Figures = {"model": model.title} | {f"look_ms_{count}_dots": _look_ms(model, count) for count in _DOTS}
    with tempfile.TemporaryDirectory() as home, Server(Path(home), args.model or POCKET) as server:
        for strokes in _STROKES:
            player = _round_with(server, strokes)
            figures[f"sync_ms_{strokes}_strokes"] = _sync_ms(player)
            player = _round_with(server, strokes)
            player.sync({"do": "coach"})
            figures[f"coached_sync_ms_{strokes}_strokes"] = _sync_ms(player)
        with sync_playwright() as playwright:
            page = browser.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
            for strokes in _STROKES:
                figures[f"script_ms_{strokes}_strokes"] = _script_ms(page, server, _round_with(server, strokes))
    return figures
