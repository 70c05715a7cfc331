"""Pocket's tower for line drawings, which maps them straight among its texts."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import load_file
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from models.heads import FEATURES, SPACE
from models.ink_net import Residual, conv_block, ink_of

WEIGHTS = Path(__file__).parent / "ink-tower.safetensors"
SIDE = 96
STRIDE = 32
"""Pixels between the cells of the last feature map."""
_STAGES = ((32, 64, 1), (64, 128, 3), (128, 256, 4), (256, 384, 2))
"""The channels in and out of each halving, and how many residual blocks follow it."""
_BATCH = 16
"""Larger batches spill out of a CPU's cache."""


class InkTower(nn.Module):
    """Maps ink of shape (n, 1, 96, 96), where 1 is black, to unit vectors of shape (n, 384)."""

    side = SIDE

    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = [conv_block(1, 32, 5, 2)]
        for inputs, outputs, depth in _STAGES:
            layers += [conv_block(inputs, outputs, 3, 2), *(Residual(outputs) for _ in range(depth))]
        self.layers = nn.Sequential(*layers, conv_block(_STAGES[-1][1], FEATURES, 1))
        self.head = nn.Linear(FEATURES, SPACE)

    def forward(self, ink: torch.Tensor) -> torch.Tensor:
        features = self.layers(ink.contiguous(memory_format=torch.channels_last)).mean(dim=(2, 3))
        return nn.functional.normalize(self.head(features).float(), dim=1)


def load_tower(file: Path = WEIGHTS) -> InkTower:
    tower = InkTower()
    tower.load_state_dict(load_file(file))
    return tower.eval().requires_grad_(False)


class _PackedBlock(nn.Module):
    """A convolution, its batch norm and its ReLU as one oneDNN call, with the weights laid out once.

    For one drawing, laying them out at every call costs as much as the arithmetic.
    """

    def __init__(self, block: nn.Sequential, side: int) -> None:
        super().__init__()
        conv, norm, _ = block
        assert isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d)
        conv = fuse_conv_bn_eval(conv, norm)
        self._bias, self._geometry = conv.bias, (conv.padding, conv.stride, conv.dilation, 1)
        weight = conv.weight.contiguous(memory_format=torch.channels_last)
        usual_input = [2, conv.in_channels, side, side]
        self._weight = torch.ops.mkldnn._reorder_convolution_weight(weight, *self._geometry, usual_input)
        self.side_after = side // conv.stride[0]

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._convolution_pointwise(x, self._weight, self._bias, *self._geometry, "relu", [], "")


def _packed(tower: InkTower) -> InkTower:
    side = SIDE
    for place, layer in enumerate(tower.layers):
        if isinstance(layer, Residual):
            layer.add_module("conv", _PackedBlock(layer.conv, side))
        else:
            assert isinstance(layer, nn.Sequential)
            tower.layers[place] = block = _PackedBlock(layer, side)
            side = block.side_after
    return tower


@torch.no_grad()
def _quickest(file: Path, device: str) -> InkTower:
    """Return the packed tower where torch has its kernels and it agrees with the stock one."""
    stock = load_tower(file)
    if device == "cpu" and torch.backends.mkldnn.is_available():
        probe = (torch.arange(2 * SIDE * SIDE) % 23 < 2).float().view(2, 1, SIDE, SIDE)
        with suppress(RuntimeError, AttributeError):
            packed = _packed(load_tower(file))
            if (packed(probe) * stock(probe)).sum(dim=1).min() > 0.9999:
                return packed
    return stock.to(device)


def drawing_encoder(file: Path = WEIGHTS, device: str = "cpu") -> Callable[[Sequence[Image.Image]], torch.Tensor]:
    """Return a function from line drawings to unit vectors, shape (n, 384)."""
    tower = _quickest(file, device)

    @torch.no_grad()
    def encode(images: Sequence[Image.Image]) -> torch.Tensor:
        ink = torch.from_numpy(np.stack([ink_of(image, SIDE) for image in images])).to(device)
        return torch.cat([tower(batch) for batch in ink.split(_BATCH)]).cpu()

    return encode
