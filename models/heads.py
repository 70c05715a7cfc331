"""The small layers that join Pocket CLIP's towers, and the file in which they ship."""

import hashlib
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn

WEIGHTS = Path(__file__).parent / "pocket.safetensors"
FEATURES, HIDDEN, SPACE = 768, 1024, 384
SCALE = 20.0
"""What the photo head's cosines are multiplied by in training."""
STRANGER, SAME = 0.45, 0.85
"""The likeness to one of our cards at which its correction starts, and at which it applies in full."""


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


class DeckAdapter(nn.Module):
    """A learned correction for each of our cards, which fades out as a picture looks less like that card.

    Training the photo head itself on our deck makes it see our cards' stories in everyone else's pictures.
    """

    mean: torch.Tensor
    spread: torch.Tensor
    keys: torch.Tensor

    def __init__(self, cards: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(FEATURES))
        self.register_buffer("spread", torch.ones(FEATURES))
        self.register_buffer("keys", torch.zeros(cards, FEATURES))
        self.corrections = nn.Parameter(torch.zeros(cards, SPACE))

    def look(self, features: torch.Tensor) -> torch.Tensor:
        return nn.functional.normalize((features - self.mean) / self.spread, dim=1)

    def forward(self, features: torch.Tensor, seen: torch.Tensor) -> torch.Tensor:
        """`seen` is the photo head's answer to `features`."""
        shares = (self.look(features) @ self.keys.T - STRANGER).clamp(min=0) / (SAME - STRANGER)
        return nn.functional.normalize(seen + shares @ self.corrections, dim=1)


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


def shipped_adapter() -> DeckAdapter:
    weights = shipped("deck_adapter.")
    adapter = DeckAdapter(len(weights["keys"]))
    adapter.load_state_dict(weights)
    return adapter


@cache
def checksum() -> str:
    return hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()
