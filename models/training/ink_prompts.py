"""Learn what people draw for the prompts above green, as a correction to each prompt's text vector.

The ink tower stays as it is, so nothing that it knows of other words is lost.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy, normalize
from tqdm import tqdm

from cards.doodles import doodle
from cards.ink import picture
from cards.motifs import Line
from cards.other_names import our_name
from cards.pictured import placed_freely
from cards.sketch_files import read_sketches
from cards.straighten import straightened
from cards.topics import LEVELS, recipes_for, topic_cards
from models.heads import SPACE
from models.ink_tower import drawing_encoder
from models.pocket_drawings import PromptMatcher, both_opinions
from models.training import features
from models.training.fitting import Embed
from models.training.ink_features import Labelled, pictured
from models.training.sketch_data import vary

_SKETCHES_A_WORD, _BOARDS_A_WAY, _DOODLES_A_RECIPE = 24, 2, 2


def _drawings(sketches: Path, rng: np.random.Generator) -> Iterator[Labelled]:
    of_word: dict[str, list[list[Line]]] = defaultdict(list)
    for sketch in read_sketches(sketches):
        of_word[sketch.word].append(sketch.lines)
    for word, drawings in of_word.items():
        for lines in drawings[:_SKETCHES_A_WORD]:
            yield vary(lines, rng), ["sketch", word]
    for prompt, ways in pictured().items():
        for way in [way for way in ways if len(way) > 1 and of_word.keys() >= set(way)] * _BOARDS_A_WAY:
            chosen = [of_word[word][rng.integers(len(of_word[word]))] for word in way]
            yield placed_freely(chosen, rng), ["board", prompt]
    for prompt in (prompt for card in topic_cards() if card.level != LEVELS[0] for prompt in card.prompts):
        for recipe in recipes_for(prompt) * _DOODLES_A_RECIPE:
            parts = [[np.array(stroke, dtype=np.float32) for stroke in part] for part in doodle(recipe, rng)]
            yield vary([line for part in parts for line in part], rng), ["doodle", prompt]
            if len(parts) > 1:
                yield vary(parts[rng.integers(len(parts))], rng), ["part", prompt]


def save_drawings(sketches: Path, tower: Path, out: Path) -> None:
    """Pass people's sketches, boards made of several, and our doodles through the locked nets, once."""
    encode = drawing_encoder(tower)
    stream = iter(tqdm(_drawings(sketches, np.random.default_rng(0)), desc="drawings", mininterval=30))
    rows, names = [], []
    while chunk := list(islice(stream, 64)):
        rows.append(both_opinions(encode, [picture(straightened(lines)) for lines, _ in chunk]))
        names += [label for _, label in chunk]
    features.save(out, np.concatenate(rows), names)


@dataclass(frozen=True)
class PromptSettings:
    steps: int = 80
    scale: float = 20
    restraint: float = 3.0
    """The weight of the corrections' mean squared length."""
    kinds: tuple[tuple[str, float], ...] = (("sketch", 1.0), ("board", 1.0), ("doodle", 0.5), ("part", 0.5))
    """The weight of each kind of drawing."""


def _targets(names: list[list[str]], prompts: list[str], plain: PromptMatcher) -> torch.Tensor:
    """Return how much each drawing stands for each prompt, shape (drawings, prompts).

    A prompt that people sketched is drawn as itself. Any other is shared out among the words of its ways.
    """
    right: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros(len(prompts), dtype=np.float32))
    ways = pictured()
    for place, prompt in enumerate(prompts):
        for kind in ("board", "doodle", "part"):
            right[kind, our_name(prompt)][place] = 1
        words = [prompt] if plain.was_sketched(prompt) else [word for way in ways.get(prompt, []) for word in way]
        for word in words:
            right["sketch", our_name(word)][place] += 1 / len(words)
    return torch.from_numpy(np.stack([right[kind, our_name(name)] for kind, name in names]))


def _fit_level(
    drawings: features.Features, prompts: list[str], plain: PromptMatcher, embed: Embed, how: PromptSettings
) -> dict[str, np.ndarray]:
    """Return the corrections of a level's prompts. Those that people sketched get none, and stand as rivals."""
    seen, texts = plain.drawings(drawings[0]), embed(prompts)
    uncorrected = torch.from_numpy(seen @ plain.prompts(prompts, texts.numpy()).T)
    towers = torch.from_numpy(seen[:, :SPACE])
    free = torch.tensor([[not plain.was_sketched(prompt)] for prompt in prompts])
    targets, kinds = _targets(drawings[1], prompts, plain), np.array([kind for kind, _ in drawings[1]])
    tasks = [(weight, targets.any(dim=1).numpy() & (kinds == kind)) for kind, weight in how.kinds]
    batches = [(weight, towers[rows], uncorrected[rows], targets[rows]) for weight, rows in tasks if rows.any()]
    corrections = torch.zeros_like(texts, requires_grad=True)
    optimiser = torch.optim.Adam([corrections], 0.01)
    for _ in range(how.steps):
        moves = free * (normalize(texts + corrections) - texts)
        loss = how.restraint * corrections.square().sum(dim=1).mean()
        for weight, drawn, before, wanted in batches:
            logits = how.scale * (before + drawn @ moves.T)
            loss = loss + weight * cross_entropy(logits, wanted, reduction="sum") / wanted.sum()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    learnt = zip(prompts, corrections.detach().numpy(), strict=True)
    return {prompt: row for prompt, row in learnt if not plain.was_sketched(prompt)}


def fit_matcher(drawings: features.Features, embed: Embed, how: PromptSettings) -> PromptMatcher:
    """Each level has its own softmax, since a cow may rightly be "farmer" in one and "milking" in another."""
    words = sorted({name for kind, name in drawings[1] if kind == "sketch"})
    sketched = dict(zip(words, embed(words).numpy(), strict=True))
    corrections: dict[str, np.ndarray] = {}
    for level in LEVELS[1:]:
        prompts = [prompt for card in topic_cards() if card.level == level for prompt in card.prompts]
        plain = PromptMatcher(sketched, dict.fromkeys(prompts, np.zeros(SPACE)))
        corrections |= _fit_level(drawings, prompts, plain, embed, how)
    return PromptMatcher(sketched, corrections)
