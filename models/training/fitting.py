"""Step 4: train the two picture heads against locked text embeddings, with a contrastive loss."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy, normalize

from cards.clue_lists import remembered_first
from cards.pictured import Ways
from cards.topics import LEVELS, topic_cards
from models.heads import SCALE, DeckAdapter, Head
from models.training.features import Features

Embed = Callable[[Sequence[str]], torch.Tensor]
Namer = Callable[[torch.Tensor], torch.Tensor]
"""The ink tower's own log odds for each sketched word, in alphabetical order."""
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


def _contrastive(seen: torch.Tensor, said: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """CLIP's loss, except that a repeated caption is no negative, plus a pull of each picture to its own text."""
    cosines, same = seen @ said.T, (labels[:, None] == labels).float()
    same /= same.sum(dim=1, keepdim=True)
    return (
        cross_entropy(SCALE * cosines, same) + cross_entropy(SCALE * cosines.T, same)
    ) / 2 - cosines.diagonal().mean()


def _sampler(texts: list[list[str]], embed: Embed) -> Callable[[np.ndarray, np.random.Generator], torch.Tensor]:
    """Return a function that embeds one random text of each chosen picture."""
    known = {text: row for row, text in enumerate(dict.fromkeys(text for each in texts for text in each))}
    vectors = embed(list(known))
    return lambda chosen, rng: vectors[[known[texts[row][rng.integers(len(texts[row]))]] for row in chosen]]


def _labels(names: list[list[str]]) -> torch.Tensor:
    return torch.tensor(np.unique(["+".join(each) for each in names], return_inverse=True)[1])


def fit_photo_head(named: Features, embed: Embed) -> Head:
    """Longer training fits the icons better, and other kinds of picture worse."""
    (rows, names), labels = named, _labels(named[1])
    sample = _sampler([_captions(each) for each in names], embed)

    def loss(head: Head, rng: np.random.Generator) -> torch.Tensor:
        chosen = rng.integers(len(rows), size=512)
        return _contrastive(head(torch.from_numpy(rows[chosen])), sample(chosen, rng), labels[chosen])

    return _fit(rows, loss, steps=300, dropout=0.5, decay=0.3)


def fit_deck_adapter(cards: Features, head: Head, embed: Embed) -> DeckAdapter:
    features, labels, captions = torch.from_numpy(cards[0]), _labels(cards[1]), card_captions()
    sample = _sampler([captions[card] * 6 + list(remembered_first()[card]) for (card,) in cards[1]], embed)
    adapter, rng, seen = DeckAdapter(len(labels.unique())), np.random.default_rng(0), head(features).detach()
    adapter.mean, adapter.spread = features.mean(dim=0), features.std(dim=0)
    adapter.keys = normalize(
        torch.stack([adapter.look(features)[labels == card].mean(dim=0) for card in labels.unique()])
    )
    optimiser = torch.optim.AdamW(adapter.parameters(), 3e-3, weight_decay=0.5)
    for _ in range(300):
        optimiser.zero_grad()
        _contrastive(adapter(features, seen), sample(np.arange(len(labels)), rng), labels).backward()
        optimiser.step()
    return adapter


@dataclass(frozen=True)
class InkSettings:
    steps: int = 3000
    dropout: float = 0.03
    decay: float = 0.05
    scale: float = 60
    teaching: float = 20
    softness: float = 1.5
    """The weight and temperature of a term that copies the tower's own odds, second guesses included."""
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


def fit_ink_head(
    drawings: Features, pictured: dict[str, Ways], namer: Namer, embed: Embed, settings: InkSettings
) -> Head:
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
        tasks.append((choice, embed(list(texts)), targets))

    def loss(head: Head, rng: np.random.Generator) -> torch.Tensor:
        chosen = np.concatenate([rng.choice(of_kind[kind], size) for kind, size in settings.batch])
        drawn = torch.from_numpy(rows[chosen])
        seen, total = head(drawn), torch.zeros(())
        for choice, vectors, targets in tasks:
            wanted = targets[label_of[chosen]]
            asked = wanted.any(dim=1)
            logits = settings.scale * seen[asked] @ vectors.T
            total = total + cross_entropy(logits, wanted[asked], reduction="sum", label_smoothing=0.03)
            if choice == "words":
                taught = (namer(drawn[asked]) / settings.softness).softmax(dim=1)
                total = total + settings.teaching * cross_entropy(logits / settings.softness, taught, reduction="sum")
        return total / len(chosen)

    return _fit(rows, loss, settings.steps, settings.dropout, settings.decay)
