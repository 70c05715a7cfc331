"""The referee's small net. It needs no download, so it works beside any model."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from PIL import Image

from models.hardware import one_thread
from models.heads import shipped
from models.ink_net import InkNet, ink_of


@cache
def _tower() -> InkNet:
    tower = InkNet()
    tower.load_state_dict(shipped("ink."))
    return tower.eval().to(memory_format=torch.channels_last)  # type: ignore[call-overload]


@cache
def _namer() -> dict[str, torch.Tensor]:
    return shipped("namer.")


@torch.no_grad()
def ink_features(images: Sequence[Image.Image]) -> torch.Tensor:
    """Return shape (n, 768) for line drawings."""
    return _tower()(torch.from_numpy(np.stack([ink_of(image) for image in images])))


def writing_odds(images: Sequence[Image.Image]) -> np.ndarray:
    """The net was trained to name sketches, with writing as its last class."""
    with one_thread():
        return torch.nn.functional.linear(ink_features(images), **_namer()).softmax(dim=1)[:, -1].numpy()
