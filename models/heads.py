"""The small layers that join Pocket CLIP's towers, and the file in which they ship."""

import hashlib
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn

WEIGHTS = Path(__file__).parent / "pocket.safetensors"
FEATURES, HIDDEN, SPACE = 768, 1024, 384
SCALE = 30.0
"""What cosines are multiplied by in training."""


class Head(nn.Module):
    """Maps a tower's features, shape (n, 768), to unit vectors among the texts, shape (n, 384)."""

    mean: torch.Tensor
    spread: torch.Tensor

    def __init__(self, dropout: float = 0) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(FEATURES))
        self.register_buffer("spread", torch.ones(FEATURES))
        self.drop = nn.Dropout(dropout)
        self.direct = nn.Linear(FEATURES, SPACE)
        self.bent = nn.Sequential(nn.Linear(FEATURES, HIDDEN), nn.GELU(), nn.Dropout(dropout), nn.Linear(HIDDEN, SPACE))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        x = self.drop((features - self.mean) / self.spread)
        return nn.functional.normalize(self.direct(x) + self.bent(x), dim=1)


def centred(texts: torch.Tensor, centre: torch.Tensor) -> torch.Tensor:
    """The text head only takes away what all texts have in common."""
    return nn.functional.normalize(texts - centre, dim=1)


def shipped(prefix: str) -> dict[str, torch.Tensor]:
    return {
        name.removeprefix(prefix): value.float()
        for name, value in load_file(WEIGHTS).items()
        if name.startswith(prefix)
    }


def shipped_head(name: str) -> Head:
    head = Head()
    head.load_state_dict(shipped(f"{name}_head."))
    return head.eval()


@cache
def checksum() -> str:
    return hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()
