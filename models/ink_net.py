"""The referee's small net for line drawings, and how any picture is told to be a drawing and cropped to its ink."""

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import nn

SIDE = 64
FEATURES = 768
STRIDE = 16
"""Pixels between the cells of the last feature map."""
FILL = 0.86
"""The share of the square that the ink spans."""


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.conv = conv_block(channels, channels)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + self.conv(x)


class InkNet(nn.Module):
    """Maps ink of shape (n, 1, 64, 64), where 1 is black, to features of shape (n, 768)."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            conv_block(1, 32, 5, 2),
            conv_block(32, 64, 3, 2),
            conv_block(64, 128, 3, 2),
            Residual(128),
            conv_block(128, 256, 3, 2),
            Residual(256),
            conv_block(256, FEATURES, 1),
        )

    def forward(self, ink: torch.Tensor) -> torch.Tensor:
        return self.layers(ink.contiguous(memory_format=torch.channels_last)).mean(dim=(2, 3))


def is_line_drawing(image: Image.Image) -> bool:
    """Tell whether an RGB picture is dark lines on plain white."""
    pixels = np.asarray(image.resize((96, 96), Image.Resampling.NEAREST), dtype=np.int16)
    grey = (np.ptp(pixels, axis=2) < 24).mean() > 0.99
    return bool(grey and (pixels.min(axis=2) > 235).mean() > 0.55)


def ink_of(image: Image.Image, size: int = SIDE) -> np.ndarray:
    """Crop a line drawing to its ink and return shape (1, size, size)."""
    ink = ImageOps.invert(image.convert("L"))
    left, top, right, bottom = ink.point(lambda value: 255 * (value > 64)).getbbox() or (0, 0, *ink.size)
    side = max(SIDE // 8, round(max(right - left, bottom - top) * 0.985 / FILL))
    x, y = (left + right - side) // 2, (top + bottom - side) // 2
    small = ink.crop((x, y, x + side, y + side)).resize((size, size), Image.Resampling.BOX)
    return np.asarray(small, dtype=np.float32)[None] / 255
