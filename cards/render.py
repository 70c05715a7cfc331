"""Render the scenes in cards/art to the deck: `python -m cards.render [CARD ...] [--sheet FILE]`.

A scene is an SVG with viewBox "0 0 400 600". It may use the definitions in `SHARED`.
Paper grain and the vignette are added here, so that the whole deck has one finish.
"""

import argparse
import io
import re
import zlib
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

from cards.decks import DECK
from cards.sheets import contact_sheet

ART = Path(__file__).parent / "art"
WIDTH, HEIGHT = 600, 900
SHARED = """<defs>
<filter id="cut" x="-30%" y="-30%" width="160%" height="160%">
<feDropShadow dx="0" dy="2" stdDeviation="2.5" flood-opacity=".4"/></filter>
<filter id="haze" x="-50%" y="-50%" width="200%" height="200%"><feGaussianBlur stdDeviation="8"/></filter>
<radialGradient id="glow"><stop stop-color="#ffe9a8" stop-opacity=".85"/>
<stop offset="1" stop-color="#ffe9a8" stop-opacity="0"/></radialGradient>
</defs>"""


def _noise(rng: np.random.Generator, across: int, down: int) -> np.ndarray:
    coarse = Image.fromarray(rng.standard_normal((down, across), dtype=np.float32))
    return np.asarray(coarse.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))


def _on_paper(flat: Image.Image, seed: int) -> Image.Image:
    rng = np.random.default_rng(seed)
    mottle = sum(_noise(rng, 5 * 2**octave, 11 * 2**octave) * 0.62**octave for octave in range(5))
    grain = (0.017 * mottle + 0.016 * _noise(rng, 400, 600))[..., None]
    colour = np.asarray(flat.convert("RGB"), dtype=np.float32) / 255
    colour = colour + grain * (0.25 + 2 * np.minimum(colour, 1 - colour))
    y, x = np.mgrid[-0.5 : 0.5 : HEIGHT * 1j, -0.5 : 0.5 : WIDTH * 1j]
    shade = (np.clip((np.hypot(x, y) - 0.45) / 0.3, 0, 1) * 0.42)[..., None]
    colour = colour * (1 - shade) + np.array([0.08, 0.04, 0.14]) * shade
    return Image.fromarray((np.clip(colour, 0, 1) * 255).astype(np.uint8))


def render(scene: Path) -> Image.Image:
    """Return one scene as a finished card."""
    svg = re.sub(r"<svg\b[^>]*>", lambda tag: tag[0] + SHARED, scene.read_text("utf-8"), count=1)
    png = resvg_py.svg_to_bytes(svg_string=svg, width=WIDTH, height=HEIGHT, skip_system_fonts=True)
    return _on_paper(Image.open(io.BytesIO(bytes(png))), zlib.crc32(scene.stem.encode()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Render scenes from cards/art to cards/deck.")
    parser.add_argument("cards", nargs="*", help="scene names (default: all)")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this file")
    parser.add_argument("--width", type=int, default=200, help="a card's width on the sheet")
    args = parser.parse_args()
    names = args.cards or sorted(scene.stem for scene in ART.glob("*.svg"))
    pictures = []
    for name in names:
        scene, card = ART / f"{name}.svg", DECK / f"{name}.webp"
        if not args.cards or not card.exists() or card.stat().st_mtime < scene.stat().st_mtime:
            render(scene).save(card, quality=82)
        pictures.append(Image.open(card))
    if args.sheet:
        columns = max(1, min(len(names), 1600 // args.width))
        contact_sheet(pictures, names, columns, (args.width, args.width * 3 // 2)).save(args.sheet)


if __name__ == "__main__":
    main()
