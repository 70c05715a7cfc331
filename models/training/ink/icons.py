"""Named icons and emoji, traced to the lines that a pen would draw."""

import io
import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image
from skimage import feature, morphology  # type: ignore[attr-defined]

from cards.motifs import Line
from models.training.named_pictures import SKIPPED

_OUTLINED = ("tabler", "lucide", "lucide-lab", "icon-park-outline", "hugeicons", "iconoir", "streamline", "ph")
_MONOCHROME = ("fluent-emoji-high-contrast", "emojione-monotone", "game-icons")
_COLOURED = ("fluent-emoji-flat", "noto", "twemoji", "streamline-emojis")
SETS = (*_MONOCHROME, *_COLOURED, *_OUTLINED)
_SYMBOLS = re.compile(
    r"\b(brand|logo|off|arrows?|chevrons?|file|folder|layout|square|circle|plus|minus|check|cog|filled|solid|remix"
    r"|bold|fill|duotone|light$|dark|medium|up|down|left|right|abstract|card|user|text|list|sign|symbol|selector)\b"
)
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))

_Pixel = tuple[int, int]


def icons(folder: Path, things: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Yield the name, set and SVG of each icon that shows a thing.

    An interface set's icons must be named with words from `things` or from the other sets.
    """
    known = {word for name in things for word in name.lower().split()}
    for source in SETS:
        box = json.loads((folder / source / "icons.json").read_text("utf-8"))
        for key, icon in box["icons"].items():
            if source == "ph" and not key.endswith("-thin"):
                continue
            name = re.sub(r"(-thin|-\d+|-one|-two|-three|-four|-alt|-simple)+$", "", key).replace("-", " ")
            words = name.split()
            if SKIPPED.search(key) or _SYMBOLS.search(name) or re.search(r"\d", name) or not 2 < len(name) < 30:
                continue
            if source not in _OUTLINED:
                known.update(words)
            elif len(words) > 2 or not known.issuperset(words):
                continue
            width, height = (icon.get(side, box.get(side, 16)) for side in ("width", "height"))
            body = re.sub(r'stroke-width="[^"]*"', "", icon["body"]) if source in _OUTLINED else icon["body"]
            head = f'<svg {_NAMESPACES} viewBox="0 0 {width} {height}" stroke-width="{width / 50}">'
            yield name, source, f"{head}{body}</svg>"


def _neighbours(pixel: _Pixel, among: set[_Pixel]) -> list[_Pixel]:
    return [step for x, y in _STEPS if (step := (pixel[0] + x, pixel[1] + y)) in among]


def _traced(skeleton: np.ndarray) -> list[Line]:
    """Follow lines that are one pixel wide, loose ends first."""
    every = {(x, y) for x, y in np.argwhere(skeleton.T).tolist()}
    left, lines = set(every), []

    def walk(line: list[_Pixel]) -> list[_Pixel]:
        while onward := _neighbours(line[-1], left):
            left.remove(onward[0])
            line.append(onward[0])
        return line

    for pixel in sorted(every, key=lambda pixel: (len(_neighbours(pixel, every)) != 1, pixel)):
        if pixel in left:
            left.remove(pixel)
            if len(line := walk(walk([pixel])[::-1])) > 4:
                lines.append(np.array(line, dtype=np.float32))
    return lines


def icon_lines(source: str, svg: str) -> list[Line]:
    """Trace the edges of coloured and filled shapes, and the middle of thin ones."""
    art = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg, width=192, skip_system_fonts=True)))).convert("RGBA")
    page = Image.new("RGBA", (art.width + 24, art.height + 24), "white")
    page.alpha_composite(art, (12, 12))
    pixels = np.asarray(page.convert("RGB")) / 255
    if source in _COLOURED:
        edges = np.any([feature.canny(pixels[..., channel], 2.2, 0.12, 0.25) for channel in range(3)], axis=0)
        return _traced(morphology.skeletonize(morphology.isotropic_dilation(edges, 2)))
    ink = pixels.mean(axis=2) < 0.6
    thickest = 9 if source == "fluent-emoji-high-contrast" else 5
    if not morphology.isotropic_erosion(ink, thickest).any():
        return _traced(morphology.skeletonize(ink))
    filled = morphology.isotropic_opening(ink, thickest)
    thin = ink & ~morphology.isotropic_dilation(filled, 2)
    edges = morphology.isotropic_dilation(filled, 3) & ~morphology.isotropic_erosion(filled, 1)
    return _traced(morphology.skeletonize(thin | edges))
