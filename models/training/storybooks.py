"""Teach the photo head about illustrations, from picture books' pages and their texts."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

import torch
from PIL import Image

from models.heads import Head
from models.towers import in_patches
from models.training.features import Features
from models.training.fitting import Embed

_RIDGE = 3000.0
_SHARE = 1.2
"""How long the regression's answer is on average, beside the head's own."""


def pages(books: Path) -> Iterator[tuple[Image.Image, list[str]]]:
    """Yield each picture with its texts. The zip holds `pairs.jsonl`, whose lines name a `file` and a `text`."""
    texts: dict[str, list[str]] = {}
    with zipfile.ZipFile(books) as archive:
        for row in archive.read("pairs.jsonl").decode().split("\n"):
            if row.strip():
                pair = json.loads(row)
                texts.setdefault(pair["file"], []).append(pair["text"])
        for file, said in texts.items():
            with archive.open(file) as picture:
                yield in_patches(Image.open(picture).convert("RGB")), said


def _whitened(texts: torch.Tensor) -> torch.Tensor:
    """Damp the directions in which all the books' texts vary most, as those say least about a picture."""
    variances, axes = torch.linalg.eigh(torch.cov(texts.T))
    return (texts - texts.mean(dim=0)) @ (axes * (variances + variances.mean()) ** -0.5) @ axes.T


@torch.no_grad()
def add_storybooks(head: Head, seen: Features, embed: Embed, ridge: float = _RIDGE, share: float = _SHARE) -> Head:
    """Fit a ridge regression from the pictures' features to their texts, and add it to the head's linear part."""
    rows = torch.from_numpy(seen[0]).repeat_interleave(torch.tensor([len(texts) for texts in seen[1]]), dim=0)
    x, y = (rows - head.mean) / head.spread, embed([text for texts in seen[1] for text in texts])
    centred = x - x.mean(dim=0)
    weight = torch.linalg.solve(centred.T @ centred + ridge * torch.eye(x.shape[1]), centred.T @ _whitened(y))
    own_length = (head.direct(x) + head.bent(x)).norm(dim=1).mean()
    weight *= share * own_length / (centred @ weight).norm(dim=1).mean()
    head.direct.weight.add_(weight.T)
    head.direct.bias.sub_(x.mean(dim=0) @ weight)
    return head
