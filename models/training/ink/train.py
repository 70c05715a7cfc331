"""Train a network to match drawings to their names among locked texts, and optionally to copy a teacher."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn.functional import cross_entropy, normalize

from models.heads import FEATURES, SPACE
from models.ink_tower import InkTower
from models.training.ink.hands import DOODLE, ICON, SKETCH, WRITING, Drawn, render, vary

_SCALE = 30


class Teacher(nn.Module):
    """DINOv2-small with a linear head. It reads drawings better than the tower, with eight times the arithmetic."""

    side = 140

    def __init__(self, folder: Path) -> None:
        import transformers

        super().__init__()
        self.dino = transformers.Dinov2Model.from_pretrained(folder, dtype=torch.float32)
        self.head = nn.Linear(FEATURES, SPACE)

    def forward(self, ink: torch.Tensor) -> torch.Tensor:
        tokens = self.dino((2.2 - 4.4 * ink).expand(-1, 3, -1, -1)).last_hidden_state
        return normalize(self.head(torch.cat([tokens[:, 0], tokens[:, 1:].mean(dim=1)], dim=1)).float(), dim=1)


class Lessons:
    """The drawings and texts that `gather` saved, on the device."""

    def __init__(self, drawings: Path, texts: Path, device: str) -> None:
        drawn, said, self.device = np.load(drawings), np.load(texts), device
        self.names, class_of_text = np.unique(said["classes"], return_inverse=True)
        labels = np.searchsorted(self.names, drawn["classes"])
        self._segments, self._strokes, self._kinds, self._labels, self._class_of_text = (
            torch.from_numpy(each).to(device)
            for each in (drawn["segments"], drawn["strokes"], drawn["kinds"], labels, class_of_text)
        )
        self._vectors = torch.from_numpy(said["vectors"]).float().to(device)
        drawn_words, every = self._classes_with(SKETCH, DOODLE, WRITING), self._classes_with(*range(4))
        self.rivals = torch.stack([drawn_words, drawn_words, every, drawn_words])
        """For each kind of drawing, the classes that it must be told from."""
        self._pools = [(self._kinds == kind).nonzero()[:, 0] for kind in range(4)]
        of_prompts = self._pools[ICON][self._classes_with(SKETCH, DOODLE)[self._labels[self._pools[ICON]]]]
        self._pools[ICON] = torch.cat([self._pools[ICON], of_prompts, of_prompts])

    def _classes_with(self, *kinds: int) -> torch.Tensor:
        chosen = self._labels[torch.isin(self._kinds, torch.tensor(kinds, device=self.device))]
        return torch.bincount(chosen, minlength=len(self.names)) > 0

    def batch(self, sizes: tuple[int, ...], rough: float) -> tuple[Drawn, torch.Tensor, torch.Tensor]:
        """Return varied drawings, their kinds and their classes."""
        pools = zip(self._pools, sizes, strict=True)
        rows = torch.cat([pool[torch.randint(len(pool), (size,), device=self.device)] for pool, size in pools])
        kinds = self._kinds[rows]
        return vary(self._segments[rows].float(), self._strokes[rows].long(), kinds, rough), kinds, self._labels[rows]

    def texts(self) -> torch.Tensor:
        """Return one vector for each class, by any of its names."""
        order = torch.randperm(len(self._vectors), device=self.device)
        first = torch.zeros(len(self.names), dtype=torch.long, device=self.device)
        places = torch.arange(len(order), device=self.device)
        first = first.scatter_reduce(0, self._class_of_text[order], places, "amin", include_self=False)
        return self._vectors[order[first]]


@dataclass(frozen=True)
class Settings:
    steps: int
    rate: float
    decay: float = 0.05
    sizes: tuple[int, ...] = (600, 120, 292, 12)
    """Sketches, doodles, icons and writing in a batch."""
    rough: float = 2.2
    pull: float = 2.0
    """The weight of the plain cosine to the right text, which keeps untaught words near their meaning."""
    copying: float = 25.0
    compiled: bool = True
    """Whether to use `torch.compile` and bf16, which pay on a GPU."""


def _naming_loss(
    seen: torch.Tensor, kinds: torch.Tensor, labels: torch.Tensor, lessons: Lessons, pull: float
) -> torch.Tensor:
    texts = lessons.texts()
    synonyms = (kinds == ICON)[:, None] & (texts[labels] @ texts.T > 0.8)
    rivals = (lessons.rivals[kinds] & ~synonyms).scatter(1, labels[:, None], True)
    contrast = cross_entropy((_SCALE * seen @ texts.T).masked_fill(~rivals, -1e4), labels)
    return contrast - pull * (seen * texts[labels]).sum(dim=1).mean()


def _reader(net: InkTower | Teacher, device: str, compiled: bool) -> Callable[[Drawn], torch.Tensor]:
    draw: Any = torch.compile(render, dynamic=False) if compiled else render
    see: Any = torch.compile(net) if compiled else net

    def read(drawn: Drawn) -> torch.Tensor:
        with torch.autocast(device, torch.bfloat16, enabled=compiled):
            return see(draw(*drawn, net.side))

    return read


def train(net: InkTower | Teacher, lessons: Lessons, how: Settings, teacher: Teacher | None = None) -> list[float]:
    """Return the loss of each step."""
    torch.manual_seed(0)
    net.to(lessons.device).train()
    body = [weight for name, weight in net.named_parameters() if not name.startswith("head")]
    groups: list[dict[str, Any]] = [{"params": body}, {"params": net.head.parameters()}]
    optimiser = torch.optim.AdamW(groups, weight_decay=how.decay, fused=lessons.device == "cuda")
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [how.rate, 2e-3], how.steps, pct_start=0.08, cycle_momentum=False
    )
    read, began, losses = _reader(net, lessons.device, how.compiled), time.monotonic(), []
    teach = _reader(teacher.eval(), lessons.device, how.compiled) if teacher else None
    for step in range(1, how.steps + 1):
        drawn, kinds, labels = lessons.batch(how.sizes, how.rough)
        seen = read(drawn)
        loss = _naming_loss(seen, kinds, labels, lessons, how.pull)
        if teach:
            with torch.no_grad():
                taught = teach(drawn)
            loss = loss - how.copying * (seen * taught).sum(dim=1).mean()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(net.parameters(), 2)
        optimiser.step()
        schedule.step()
        losses.append(loss.detach())
        if step % max(1, how.steps // 4) == 0:
            print(f"step {step}: loss {loss.item():.2f}, {time.monotonic() - began:.0f} s", file=sys.stderr)
    net.eval()
    return torch.stack(losses).tolist()


def save(net: InkTower, file: Path) -> None:
    halved = {name: weight.half() if weight.ndim > 1 else weight for name, weight in net.state_dict().items()}
    save_file({name: weight.contiguous().cpu() for name, weight in halved.items()}, file)
