"""What the app costs while nobody moves, and after many games."""

import random
import time

import psutil
from playwright.sync_api import Page

from bench.api_player import ApiPlayer
from bench.figures import Figures
from bench.harness import Client, Server

SETTLING, IDLE_SECONDS = 15, 30
"""For some seconds after a page has loaded, the browser is still collecting its garbage."""
BOTS_BUSY = 75
"""Seconds until the bots of an untimed round have drawn and guessed."""
GAMES, WEIGHED = 100, (10, 50, 100)


def _idle_percent(server: Server) -> float:
    """Return the share of one core that the server and the whole browser use. Playwright's own process is left out."""
    time.sleep(SETTLING)
    driver = next(child for child in psutil.Process().children() if "run-driver" in child.cmdline())
    processes = [psutil.Process(server.process.pid), *driver.children(recursive=True)]
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    time.sleep(IDLE_SECONDS)
    return round(100 * (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / IDLE_SECONDS, 1)


def idle(page: Page, server: Server) -> Figures:
    page.goto(f"{server.url}/dixit?start")
    page.wait_for_selector("button.picture")
    dixit = _idle_percent(server)
    page.goto(f"{server.url}/pictomania?start&pace=untimed&players=6")
    page.get_by_role("button", name="Start the round").click()
    time.sleep(BOTS_BUSY)
    return {"idle_cpu_percent": dixit, "idle_pictomania_cpu_percent": _idle_percent(server)}


def memory(server: Server) -> Figures:
    rng = random.Random()  # Unseeded: with every clue in the cache, the text tower would not even be read from disk.
    process, figures = psutil.Process(server.process.pid), {}
    for number in range(1, GAMES + 1):
        game = "pictomania" if number % 25 == 1 else ("dixit", "party", "team")[number % 3]
        ApiPlayer(Client(server.port), rng, game=game, players=6, pace="quick").play_until()
        if number in WEIGHED:
            figures[f"rss_mb_after_{number}_games"] = round(process.memory_info().rss / 2**20)
    return figures
