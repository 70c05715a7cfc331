"""Step 1: train the referee's small net to name people's sketches, with one more class for writing."""

import sys
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn

from models.ink_net import FEATURES, InkNet
from models.training.lettering import writing
from models.training.sketch_data import ink, split, vary

BATCH = 256
WRITING_A_BATCH = 5


def _orthogonal(update: torch.Tensor) -> torch.Tensor:
    x = update.flatten(1)
    tall = x.shape[0] > x.shape[1]
    x = (x.T if tall else x) / (x.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
    return (x.T if tall else x).reshape(update.shape)


@torch.no_grad()
def _muon_step(filters: Iterable[tuple[torch.Tensor, torch.Tensor]], rate: float) -> None:
    """Muon for convolutions, which torch.optim.Muon does not take. Each filter bank keeps a fixed norm."""
    for weight, momentum in filters:
        assert weight.grad is not None
        momentum.mul_(0.85).add_(weight.grad)
        weight.mul_(len(weight) ** 0.5 / weight.norm())
        weight.sub_(_orthogonal(weight.grad + 0.85 * momentum), alpha=rate)


def train_ink_tower(sketches: Path, out: Path, epochs: int, bf16: bool) -> None:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    train, held_out = split(sketches)
    label = {word: index for index, word in enumerate(sorted({sketch.word for sketch in train}))}
    tower, namer = InkNet(), nn.Linear(FEATURES, len(label) + 1)
    net = nn.Sequential(tower, nn.Dropout(0.15), namer).to(memory_format=torch.channels_last)
    filters = [(weight, torch.zeros_like(weight)) for weight in net.parameters() if weight.ndim == 4]
    adam = torch.optim.AdamW([weight for weight in net.parameters() if weight.ndim < 4], weight_decay=0.02)
    check = torch.from_numpy(np.stack([ink(sketch.lines) for sketch in held_out]))
    truth = torch.tensor([label[sketch.word] for sketch in held_out])
    size = BATCH - WRITING_A_BATCH
    steps, began = len(train) // size, time.monotonic()
    for epoch in range(epochs):
        net.train()
        for step, chosen in enumerate(rng.permutation(len(train))[: steps * size].reshape(steps, size)):
            done = (epoch * steps + step) / (epochs * steps)
            pace = min(done * 50 + 0.05, 1 - done)
            drawings = [vary(train[index].lines, rng) for index in chosen]
            drawings += [vary(writing(rng), rng, mirror=False) for _ in range(WRITING_A_BATCH)]
            x = torch.from_numpy(np.stack([ink(lines, rng.choice([3.5, 3.5, 5.0])) for lines in drawings]))
            y = torch.tensor([label[train[index].word] for index in chosen] + [len(label)] * WRITING_A_BATCH)
            with torch.autocast("cpu", torch.bfloat16, enabled=bf16):
                logits = net(x)
            net.zero_grad()
            nn.functional.cross_entropy(logits.float(), y, label_smoothing=0.1).backward()
            adam.param_groups[0]["lr"] = 3e-3 * pace
            adam.step()
            with torch.autocast("cpu", torch.bfloat16, enabled=bf16):
                _muon_step(filters, 0.06 * pace)
        net.eval()
        with torch.no_grad():
            right = torch.cat([net(part).argmax(1) for part in check.split(BATCH)]) == truth
        print(
            f"epoch {epoch + 1}: held out {right.float().mean():.1%}, {time.monotonic() - began:.0f} s", file=sys.stderr
        )
        weights = {f"ink.{name}": value for name, value in tower.state_dict().items()}
        weights |= {f"namer.{name}": value for name, value in namer.state_dict().items()}
        save_file({name: value.contiguous() for name, value in weights.items()}, out)
