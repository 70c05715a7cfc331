"""Step 3: pass people's sketches, boards made of several, and our doodles through the locked ink tower, once."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from tqdm import tqdm

from cards.doodles import doodle
from cards.motifs import Line, UnknownMotif
from cards.pictured import Ways, placed_freely, read_pictured
from cards.sketch_files import Sketch
from cards.topics import LEVELS, recipes_for, topic_cards
from models.ink_net import InkNet
from models.training import features
from models.training.named_pictures import emoji_names
from models.training.sketch_data import ink, split, vary

BOARDS_A_WAY = 5
DOODLES_A_RECIPE = 8
DOODLES_AN_EMOJI = 4

Labelled = tuple[list[Line], list[str]]
"""A drawing, then its kind and its name."""


def pictured() -> dict[str, Ways]:
    files = (Path(__file__).parent / "pictured" / f"{level}.txt" for level in LEVELS)
    return {prompt: ways for file in files for prompt, ways in read_pictured(file).items()}


def _boards(sketches: list[Sketch], rng: np.random.Generator) -> Iterator[Labelled]:
    of_word = defaultdict(list)
    for sketch in sketches:
        of_word[sketch.word].append(sketch.lines)
    for prompt, ways in pictured().items():
        for way in [way for way in ways if len(way) > 1] * BOARDS_A_WAY:
            chosen = [of_word[word][rng.integers(len(of_word[word]))] for word in way]
            yield placed_freely(chosen, rng), ["board", prompt]


def _roughly(strokes: list[Line], rng: np.random.Generator) -> list[Line]:
    """People leave out details and cut corners."""
    kept = [line for place, line in enumerate(strokes) if place < 2 or rng.random() > 0.2]
    step = int(rng.integers(1, 5))
    return vary([np.concatenate([line[::step], line[-1:]]) for line in kept], rng)


def _doodles(icons: Path, rng: np.random.Generator) -> Iterator[Labelled]:
    recipes = [
        (recipe, "doodle", prompt)
        for card in topic_cards()
        for prompt in card.prompts
        for recipe in recipes_for(prompt)
    ]
    emoji = [(code, "emoji", name) for code, name in emoji_names(icons).items()]
    for recipe, kind, name in recipes * DOODLES_A_RECIPE + emoji * DOODLES_AN_EMOJI:
        try:
            parts = [[np.array(stroke, dtype=np.float32) for stroke in part] for part in doodle(recipe, rng)]
        except UnknownMotif:
            continue  # A few emoji have no line layer.
        yield _roughly([line for part in parts for line in part], rng), [kind, name]
        if len(parts) > 1:
            yield _roughly(parts[rng.integers(len(parts))], rng), ["part", name]


def _drawings(sketches: Path, icons: Path, rng: np.random.Generator) -> Iterator[Labelled]:
    train, _ = split(sketches)
    for sketch in train:
        yield vary(sketch.lines, rng), ["sketch", sketch.word]
    yield from _boards(train, rng)
    yield from _doodles(icons, rng)


@torch.no_grad()
def save_ink(sketches: Path, icons: Path, weights: Path, out: Path) -> None:
    tower = InkNet()
    tower.load_state_dict({name[4:]: value for name, value in load_file(weights).items() if name.startswith("ink.")})
    tower.eval().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    stream = iter(tqdm(_drawings(sketches, icons, np.random.default_rng(0)), desc="ink", mininterval=30))
    rows, names = [], []
    while chunk := list(islice(stream, 64)):
        rows.append(tower(torch.from_numpy(np.stack([ink(lines) for lines, _ in chunk]))).numpy())
        names += [label for _, label in chunk]
    features.save(out, np.concatenate(rows), names)
