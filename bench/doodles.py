"""How readable the bots' drawings are: to the bots, and to a reader who is shown them blind."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from bench.figures import Figures, share
from bots.characters import SKILLS, STRONGEST, Skill
from bots.pictomania import Onlooker, PictomaniaBot
from cards.ink import Stroke, picture
from cards.sheets import contact_sheet
from cards.text_files import read_lines
from engine.match import Match
from engine.pictomania_state import Start
from models.model import Model
from table.setup import Options
from table.simulation import set_up

_PLAYERS = 6
_CELL = 300


@dataclass(frozen=True)
class _Table:
    name: str
    skill: Skill
    onlooker: Onlooker
    prompts: list[str]
    drawings: list[list[Stroke]]


def _tables(model: Model, level: str, seeds: range) -> Iterator[_Table]:
    """Each is the first round of a game, drawn by six bots of one skill. The skills take turns."""
    for seed in seeds:
        skill = list(SKILLS.values())[seed % len(SKILLS)]
        setup = set_up(Options("pictomania", _PLAYERS, level=level), seed)
        match: Match[Any] = Match(setup.game, seed)
        match.play(Start(0))
        views = [match.view(seat) for seat in range(_PLAYERS)]
        onlooker = Onlooker(model, views[0].topics)
        bot = PictomaniaBot(replace(STRONGEST, skill=skill), onlooker, setup.recipes_for)
        drawings = [bot.plan(view, np.random.default_rng([seed, view.seat])) for view in views]
        yield _Table(f"table-{seed}", skill, onlooker, [view.secret.prompt(view.topics) for view in views], drawings)


def _write_sheet(table: _Table, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures = [picture(drawing, _CELL, pen=2.6) for drawing in table.drawings]
    labels = [str(number) for number in range(1, _PLAYERS + 1)]
    contact_sheet(pictures, labels, 3, (_CELL, _CELL)).save(folder / f"{table.name}.png")
    (folder / f"{table.name}.txt").write_text("\n".join(" | ".join(card) for card in table.onlooker.topics), "utf-8")


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    model = load_model()
    answers = {}
    if args.answers:
        rows = (row.partition(": ") for _, row in read_lines(args.answers))
        answers = {name: named.split(" | ") for name, _, named in rows}
    hits: dict[str, list[bool]] = {}
    for table in _tables(model, args.level, range(args.seed, args.seed + args.tables)):
        if args.sheets:
            _write_sheet(table, args.sheets)
        reader = table.onlooker.reader
        readings = {"bots": [reader.prompts[place] for place in reader.read(table.drawings).argmax(axis=1)]}
        readings |= {"blind_reader": answers[table.name]} if table.name in answers else {}
        for who, named in readings.items():
            right = [guess.strip() == prompt for guess, prompt in zip(named, table.prompts, strict=False)]
            for drawers in (f"{table.skill.name}s", "all"):
                hits.setdefault(f"{who}_naming_{drawers}", []).extend(right)
    return {"model": model.title} | {name: share(hits[name]) for name in sorted(hits)}
