"""How quick the app is in a real Chromium, beside the obvious build."""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from bench import browser, upkeep
from bench.api_player import WORDS, ApiPlayer, scribble
from bench.figures import Figures, p95
from bench.harness import CLI, LOOPBACK, PATIENCE, Client, Server
from bench.page_session import busy_lab
from engine.contract import require
from models.loading import POCKET

STROKES, TURNS, STARTS, DRAWING_SECONDS = 48, 20, 3, 15
IDLE_SECONDS, GAMES = upkeep.IDLE_SECONDS, upkeep.GAMES
FRAME_CLOCK = """() => {
  window.frameTimes = [];
  const tick = (time) => (frameTimes.push(time), requestAnimationFrame(tick));
  requestAnimationFrame(tick);
}"""
STOPWATCH = """([event, selector]) => {
  window.lap = new Promise((done) => addEventListener(event, ({ timeStamp }) => {
    const look = () => document.querySelector(selector)
      ? requestAnimationFrame(() => done(performance.now() - timeStamp))
      : setTimeout(look, 2);
    look();
  }, { once: true, capture: true }));
}"""
SAFE_DEFAULTS = f"""--server.address {LOOPBACK} --server.headless true --browser.gatherUsageStats false
--logger.hideWelcomeMessage true --server.port"""
"""The baseline keeps Streamlit's defaults, except those that would reach beyond this machine."""


def _lap(page: Page, event: str, selector: str, act: Callable[[], object]) -> float:
    """Return the milliseconds from a browser event to the frame that shows `selector`."""
    page.evaluate(STOPWATCH, [event, selector])
    act()
    return float(page.evaluate("Promise.race([window.lap, new Promise((_, fail) => setTimeout(fail, 30000))])"))


def _stroke(page: Page, rng: random.Random, selector: str) -> float:
    return _lap(page, "pointerup", selector, partial(browser.draw, page, [scribble(rng)[::4]]))


def _pen_ups(page: Page, server: Server) -> list[float]:
    rng, laps = random.Random(0), list[float]()
    while len(laps) < STROKES:
        page.goto(f"{server.url}/practice?part=Sketch sprint")
        page.evaluate("sessionStorage.clear()")
        page.reload()
        page.get_by_role("button", name="Start the sprint").click()
        page.get_by_role("button", name="Go", exact=True).click()
        for count in range(1, 13):
            laps.append(_stroke(page, rng, f'[data-strokes="{count}"]'))
            if page.get_by_text("Oh, I know").count():
                break
    return laps


def _baseline_pen_ups(page: Page, home: Path, model: str) -> list[float]:
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        str(Path(__file__).with_name("baseline_app.py")),
        *SAFE_DEFAULTS.split(),
    ]
    with Server(home, None, env={"PYTHONPATH": str(CLI.parent), "PARLOUR_MODEL": model}, command=command) as server:
        page.goto(server.url)
        page.wait_for_selector(".guess-0", timeout=120_000)
        rng = random.Random(0)
        return [_stroke(page, rng, f".guess-{count}") for count in range(1, STROKES + 1)]


def _turns(page: Page, server: Server) -> list[float]:
    rng, laps = random.Random(), []  # Unseeded, so that no clue is in the cache from an earlier run.
    for _ in range(TURNS):
        player = ApiPlayer(Client(server.port), rng, players=12)
        player.play_until("tell")
        page.goto(f"{server.url}/dixit?match={player.match}")
        page.locator("button.picture").first.click()
        browser.type_text(page.get_by_label("Your clue"), " ".join(rng.sample(WORDS, 5)))
        laps.append(_lap(page, "keydown", ".revealed", partial(page.keyboard.press, "Enter")))
    return laps


def _start(chromium: Browser, home: Path, model: str | None, env: dict[str, str] | None = None) -> tuple[float, float]:
    """Return the milliseconds from the command to the home page, and to a hand of cards after one click."""
    page = chromium.new_page()
    began = time.monotonic()
    with Server(home, model, env=env) as server:
        page.goto(server.url, wait_until="commit")
        page.wait_for_function("document.querySelector('.welcome')")
        painted = time.monotonic()
        page.get_by_role("link", name="Play Dixit").click()
        page.wait_for_function("document.querySelector('button.picture')", timeout=1000 * PATIENCE)
        playable = time.monotonic()
    page.close()
    return 1000 * (painted - began), 1000 * (playable - began)


def _cold_start(chromium: Browser, model: str | None) -> float:
    """As `_start`, to the hand of cards, with the models downloaded but with no game and no cache of embeddings."""
    with tempfile.TemporaryDirectory() as home:
        return _start(chromium, Path(home), model, {"PARLOUR_CACHE": str(Path(home, "cache"))})[1]


def _frames(page: Page, server: Server) -> Figures:
    """Time the frames while the player and five bots draw, and a Lab job keeps the model at work."""
    page.goto(f"{server.url}/pictomania?start&players=6")
    rng = random.Random(0)
    with busy_lab(Client(server.port)):
        page.get_by_role("button", name="Start the round").click()
        page.wait_for_selector("svg.pad")
        page.evaluate(FRAME_CLOCK)
        until = time.monotonic() + DRAWING_SECONDS
        while time.monotonic() < until:
            browser.draw(page, [scribble(rng)])
        frames = np.diff(page.evaluate("window.frameTimes")).tolist()
    return {"frame_p95_ms": p95(frames), "longest_frame_ms": round(max(frames))}


def _in_browser(chromium: Browser, home: Path, model: str | None) -> Figures:
    page = chromium.new_page(viewport={"width": 1366, "height": 768})
    with Server(home, model) as server:
        status = Client(server.port).settled_status()
        require("error" not in status, status.get("error", ""))
        figures = {
            "model": status["model"],
            "penup_p95_ms": p95(_pen_ups(page, server)),
            "turn_p95_ms": p95(_turns(page, server)),
        }
        figures |= upkeep.idle(page, server) | _frames(page, server)
        page.goto("about:blank")
    with Server(home, model) as server:
        Client(server.port).settled_status()
        figures |= upkeep.memory(server)
    figures["baseline_penup_p95_ms"] = p95(_baseline_pen_ups(page, home, model or POCKET))
    figures["penup_speedup"] = round(figures["baseline_penup_p95_ms"] / figures["penup_p95_ms"], 1)
    page.close()
    painted, playable = np.median([_start(chromium, home, model) for _ in range(STARTS)], axis=0)
    cold = np.median([_cold_start(chromium, model) for _ in range(STARTS)])
    return figures | {"first_paint_ms": round(painted), "playable_ms": round(playable), "cold_playable_ms": round(cold)}


def measure(args: argparse.Namespace, load_model: object) -> Figures:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        figures = _in_browser(browser.launch(playwright), Path(home), args.model)
    from bench import encoder_speed

    return figures | encoder_speed.measure()
