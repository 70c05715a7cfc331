"""Whether the review tells skill from luck, and how soon it opens."""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bench.api_player import ApiPlayer
from bench.figures import Figures, Z, share
from bench.harness import Client, Server
from bots.characters import EXPERT, NOVICE, REGULAR
from cards.decks import our_deck
from models.model import Model
from table.dixit.grading import Grader
from table.dixit.review import Points, graded, luck_of, skill_of, summed
from table.dixit.table import DixitTable
from table.setup import Options
from table.simulation import Simulator, set_up
from table.tasks import TerminalProgress

_PLAYERS = 6
_TIMED = (("dixit", 3), ("dixit", 6), ("dixit", 12), ("party", 12), ("team", 12), ("pictomania", 6))


def expert_and_novice(simulator: Simulator, seed: int) -> tuple[Points, Points]:
    """Review both seats of a Classic game among regulars. The seats move with the seed."""
    expert, novice = seed % _PLAYERS, (seed + 1 + seed // _PLAYERS % (_PLAYERS - 1)) % _PLAYERS
    skills = [{expert: EXPERT, novice: NOVICE}.get(seat, REGULAR) for seat in range(_PLAYERS)]
    table = simulator.play(set_up(Options("dixit", _PLAYERS), seed), skills)
    assert isinstance(table, DixitTable)
    grader = Grader(table.game, our_deck(), table.reader, table.bots)
    return summed(graded(table, expert, grader)), summed(graded(table, novice, grader))


def _mean(name: str, values: list[float]) -> Figures:
    reach = Z * float(np.std(values)) / len(values) ** 0.5
    return {name: round(float(np.mean(values)), 3), f"{name}_ci95": round(reach, 3)}


def _opening_ms(model: str | None) -> Figures:
    """Time the calls with which each review first opens, on the real server."""
    figures = {}
    with tempfile.TemporaryDirectory() as home, Server(Path(home), model) as server:
        client = Client(server.port)
        client.settled_status()
        for game, players in _TIMED:
            player = ApiPlayer(client, random.Random(0), game=game, players=players, pace="quick", deal="review")
            player.play_until()
            began = time.perf_counter()
            answer = client.call("review", match=player.match)
            if "rounds" in answer:
                answer = client.call("review-round", match=player.match, round=0)
            if "error" in answer:
                raise RuntimeError(answer["error"])
            figures[f"open_ms_{game}_{players}"] = round(1000 * (time.perf_counter() - began))
    return figures | {"open_ms": max(figures.values())}


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    simulator, seeds = Simulator(load_model(), TerminalProgress()), range(max(1, args.games))
    pairs = [expert_and_novice(simulator, seed) for seed in tqdm(seeds, desc="games", disable=None, leave=False)]
    figures: Figures = {
        "model": simulator.model.title,
        "games": len(pairs),
        "expert_graded_higher": share([skill_of(expert) > skill_of(novice) for expert, novice in pairs])["share"],
        "expert_scored_higher": share([expert["earned"] > novice["earned"] for expert, novice in pairs])["share"],
    }
    figures |= _mean("luck", [(luck_of(expert) + luck_of(novice)) / 2 for expert, novice in pairs])
    for name, seats in zip(("expert", "novice"), zip(*pairs, strict=True), strict=True):
        figures |= _mean(f"{name}_skill", list(map(skill_of, seats))) | _mean(f"{name}_luck", list(map(luck_of, seats)))
    return figures | _opening_ms(args.model)
