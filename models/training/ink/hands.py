"""Redraw line segments as other hands would, and render them, a batch at a time on the training device."""

import torch

from models.ink_net import FILL

SKETCH, DOODLE, ICON, WRITING = range(4)
MOST_STROKES = 64

Drawn = tuple[torch.Tensor, torch.Tensor, torch.Tensor]
"""Segments of shape (n, segments, 4), which of them are shown, and each pen's width in a picture of 224 pixels."""


def render(segments: torch.Tensor, shown: torch.Tensor, pen: torch.Tensor, side: int) -> torch.Tensor:
    """Return ink of shape (n, 1, side, side), centred and filling the square as in `cards.ink.picture`."""
    points, used = segments.unflatten(-1, (2, 2)), shown[:, :, None, None]
    low = points.where(used, 9).amin(dim=(1, 2), keepdim=True)
    high = points.where(used, -9).amax(dim=(1, 2), keepdim=True)
    points = (points - (low + high) / 2) / (high - low).amax(dim=-1, keepdim=True).clamp(min=1e-3) * FILL * side
    x1, y1, x2, y2 = points.where(used, 1e4).flatten(2)[:, None, None].unbind(-1)
    grid = torch.arange(side, device=segments.device) + 0.5 - side / 2
    x, y, dx, dy = grid[None, None, :, None] - x1, grid[None, :, None, None] - y1, x2 - x1, y2 - y1
    along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0, 1)
    distance = ((x - along * dx) ** 2 + (y - along * dy) ** 2).amin(dim=-1).sqrt()
    return (pen[:, None, None] * side / 448 + 0.5 - distance).clamp(0, 1)[:, None]


def vary(segments: torch.Tensor, strokes: torch.Tensor, kinds: torch.Tensor, rough: float) -> Drawn:
    """Bend, skew, mirror and cut short. Tidy drawings are bent `rough` times as much as people's, to look like them."""
    n, device = len(segments), segments.device

    def normal(*shape: int) -> torch.Tensor:
        return torch.randn(n, *shape, device=device)

    def uniform(*shape: int) -> torch.Tensor:
        return torch.rand(n, *shape, device=device)

    def of_stroke(values: torch.Tensor) -> torch.Tensor:
        return values[torch.arange(n, device=device)[:, None], strokes]

    tidy = (kinds == DOODLE) | (kinds == ICON)
    bend = (torch.where(tidy, rough, 1) * (0.3 + uniform()))[:, None, None, None]
    points = segments.unflatten(-1, (2, 2))
    slip, stretch = of_stroke(normal(MOST_STROKES, 1, 2)), of_stroke(normal(MOST_STROKES, 1, 2))
    points = points + bend * (0.012 * slip + 0.015 * stretch * points)
    for frequency, reach in ((1.5, 0.035), (4, 0.01), (14, 0.002)):
        waves = points.flatten(1, 2) @ (frequency * normal(2, 6)) + 7 * uniform(1, 6)
        points = points + bend * reach * waves.sin().unflatten(-1, (2, 3)).sum(dim=-1).view_as(points)
    skew = torch.eye(2, device=device) + normal(2, 2) * torch.where(tidy, 0.14, 0.1)[:, None, None]
    skew[:, :, 0] *= torch.where((uniform() < 0.5) & (kinds != WRITING), -1, 1)[:, None]
    points = (points.flatten(1, 2) @ skew).view_as(segments)
    last = strokes.amax(dim=1) * torch.where(uniform() < torch.where(tidy, 0.4, 0.2), 0.4 + 0.6 * uniform(), 1)
    kept = of_stroke(uniform(MOST_STROKES)) > (torch.where(tidy, 0.25, 0.06) * uniform())[:, None]
    shown = (strokes > 0) & ((strokes <= 2) | kept & (strokes <= last.ceil()[:, None]))
    return points, shown, 2.8 + 3 * uniform()
