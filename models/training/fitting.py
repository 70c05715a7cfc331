"""Step 4: train the two picture heads against locked text embeddings, with a contrastive loss."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from cards.clue_lists import remembered
from cards.pictured import Ways
from cards.topics import LEVELS, topic_cards
from models.heads import SCALE, Head
from models.training.features import Features

Embed = Callable[[Sequence[str]], torch.Tensor]
Loss = Callable[[Head, np.random.Generator], torch.Tensor]


def _fit(rows: np.ndarray, loss: Loss, steps: int, dropout: float, decay: float) -> Head:
    torch.manual_seed(0)
    head, rng = Head(dropout), np.random.default_rng(0)
    head.mean, head.spread = torch.from_numpy(rows.mean(axis=0)), torch.from_numpy(rows.std(axis=0) + 0.1 * rows.std())
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps, pct_start=0.1)
    for _ in range(steps):
        optimiser.zero_grad()
        loss(head, rng).backward()
        optimiser.step()
        schedule.step()
    return head.eval()


def card_captions() -> dict[str, list[str]]:
    captions = defaultdict(list)
    for row in (Path(__file__).parent / "captions.tsv").read_text("utf-8").splitlines():
        card, caption = row.split("\t")
        captions[card].append(caption)
    return captions


def _captions(names: list[str]) -> list[str]:
    return [names[0], f"the {names[0]}"] if len(names) == 1 else [f"the {names[0]} and the {names[1]}"]


@dataclass(frozen=True)
class PhotoSettings:
    steps: int = 350
    dropout: float = 0.5
    decay: float = 0.3
    scale: float = 15
    cards_a_batch: int = 64
    pull: float = 1.0
    """The weight of a term that draws each picture to its own text, which keeps the head smooth."""


def fit_photo_head(named: Features, cards: Features, embed: Embed, settings: PhotoSettings) -> Head:
    captions, clues = card_captions(), remembered()
    texts = [_captions(names) for names in named[1]] + [captions[card] * 6 + list(clues[card]) for (card,) in cards[1]]
    known = {text: row for row, text in enumerate(dict.fromkeys(text for each in texts for text in each))}
    vectors, rows = embed(list(known)), np.concatenate([named[0], cards[0]])
    labels = torch.tensor(np.unique(["+".join(names) for names in named[1] + cards[1]], return_inverse=True)[1])

    def loss(head: Head, rng: np.random.Generator) -> torch.Tensor:
        icons = rng.integers(len(named[1]), size=512)
        chosen = np.concatenate([icons, rng.integers(len(named[1]), len(rows), size=settings.cards_a_batch)])
        said = vectors[[known[texts[row][rng.integers(len(texts[row]))]] for row in chosen]]
        cosines = head(torch.from_numpy(rows[chosen])) @ said.T
        same = (labels[chosen][:, None] == labels[chosen]).float()  # A repeated caption is no negative.
        same /= same.sum(dim=1, keepdim=True)
        both_ways = cross_entropy(settings.scale * cosines, same) + cross_entropy(settings.scale * cosines.T, same)
        return both_ways / 2 - settings.pull * cosines.diagonal().mean()

    return _fit(rows, loss, settings.steps, settings.dropout, settings.decay)


@dataclass(frozen=True)
class InkSettings:
    steps: int = 3000
    dropout: float = 0.15
    decay: float = 0.05
    scale: float = SCALE
    words: float = 3.0
    """The weight of naming a sketch, against 1 for each other choice."""
    batch: tuple[tuple[str, int], ...] = (("sketch", 384), ("board", 32), ("doodle", 40), ("part", 24), ("emoji", 32))


def _choices(names: list[list[str]], pictured: dict[str, Ways]) -> dict[str, dict[tuple[str, str], Counter[str]]]:
    """Each choice is a softmax over its own texts, since a cow may rightly be "cow" in one and "farmer" in another.

    Return, for each choice, the right texts for each kind and name of drawing.
    """
    words = {name for kind, name in names if kind == "sketch"}
    choices: dict[str, dict[tuple[str, str], Counter[str]]] = {level: defaultdict(Counter) for level in LEVELS}
    choices["words"] = {("sketch", word): Counter([word]) for word in sorted(words)}
    choices["emoji"] = {(kind, name): Counter([name]) for kind, name in names if kind == "emoji"}
    for card in topic_cards():
        for prompt in card.prompts:
            for kind in ("board", "doodle", "part"):
                choices[card.level][kind, prompt][prompt] = 1
            for way in pictured.get(prompt, [(prompt,)] if prompt in words else []):
                for word in way:
                    choices[card.level]["sketch", word][prompt] += 1
    return choices


def fit_ink_head(drawings: Features, pictured: dict[str, Ways], embed: Embed, settings: InkSettings) -> Head:
    rows, names = drawings
    labels = {label: place for place, label in enumerate(dict.fromkeys((kind, name) for kind, name in names))}
    label_of = torch.tensor([labels[kind, name] for kind, name in names])
    of_kind = {kind: np.flatnonzero([each == kind for each, _ in names]) for kind, _ in settings.batch}
    tasks = []
    for choice, right in _choices(names, pictured).items():
        texts = {text: place for place, text in enumerate(sorted({text for each in right.values() for text in each}))}
        targets = torch.zeros(len(labels), len(texts))
        for label in right.keys() & labels.keys():
            for text, count in right[label].items():
                targets[labels[label], texts[text]] = count / right[label].total()
        tasks.append((embed(list(texts)), targets, settings.words if choice == "words" else 1))

    def loss(head: Head, rng: np.random.Generator) -> torch.Tensor:
        chosen = np.concatenate([rng.choice(of_kind[kind], size) for kind, size in settings.batch])
        seen, total = head(torch.from_numpy(rows[chosen])), torch.zeros(())
        for vectors, targets, weight in tasks:
            wanted = targets[label_of[chosen]]
            asked = wanted.any(dim=1)
            logits = settings.scale * seen[asked] @ vectors.T
            total = total + weight * cross_entropy(logits, wanted[asked], reduction="sum", label_smoothing=0.03)
        return total / len(chosen)

    return _fit(rows, loss, settings.steps, settings.dropout, settings.decay)
