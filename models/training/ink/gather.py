"""Turn people's sketches, our doodles, named icons and made-up handwriting into line segments to train on."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from skimage.measure import approximate_polygon

from cards.doodles import doodle
from cards.motifs import Line, UnknownMotif, length
from cards.other_names import our_name
from cards.sketch_files import read_sketches
from cards.topics import recipes_for, topic_cards
from models.training.ink.hands import DOODLE, ICON, MOST_STROKES, SKETCH, WRITING
from models.training.ink.icons import icon_lines, icons
from models.training.lettering import writing
from models.training.named_pictures import emoji_names

_SEGMENTS = 160
_WRITINGS = 3000


@dataclass(frozen=True)
class Source:
    """Something to draw: it has `lines`, a `recipe`, an `icon` as its set and SVG, or else is writing."""

    kind: int
    name: str
    lines: Sequence[Line] = ()
    recipe: str = ""
    icon: tuple[str, str] | None = None


def sources(sketches: Path, icon_folder: Path) -> list[Source]:
    prompts = [prompt for card in topic_cards() for prompt in card.prompts]
    found = [Source(SKETCH, sketch.word, sketch.lines) for sketch in read_sketches(sketches)]
    things = {*prompts, *(source.name for source in found)}
    found += [Source(ICON, name, icon=(of_set, svg)) for name, of_set, svg in icons(icon_folder, things)]
    found += [Source(ICON, name, recipe=code) for code, name in emoji_names(icon_folder).items()]
    found += [Source(DOODLE, prompt, recipe=recipe) for prompt in prompts for recipe in recipes_for(prompt)]
    return found + [Source(WRITING, "handwriting")] * _WRITINGS


def _segments(lines: Sequence[Line], slack: float) -> tuple[np.ndarray, np.ndarray]:
    """Return `_SEGMENTS` rows of x1, y1, x2, y2 within -1 to 1, and each row's stroke, counted from 1. 0 is padding.

    `slack` is how far a straight segment may stray from the line, as people cut corners.
    """
    points = np.concatenate(lines)
    low, high = points.min(axis=0), points.max(axis=0)
    lines = [(line - (low + high) / 2) * 2 / max((high - low).max(), 1e-6) for line in lines]
    while True:
        rough = [approximate_polygon(line, slack) if slack and len(line) > 2 else line for line in lines]
        rough = [line if len(line) > 1 else line.repeat(2, axis=0) for line in rough]
        if sum(len(line) - 1 for line in rough) <= _SEGMENTS or slack > 0.04:
            break
        slack = 1.5 * slack + 0.004
    rows = np.concatenate([np.hstack([line[:-1], line[1:]]) for line in rough])[:_SEGMENTS]
    numbers = np.minimum(np.arange(1, len(rough) + 1), MOST_STROKES - 1)
    strokes = numbers.repeat([len(line) - 1 for line in rough])[:_SEGMENTS]
    gap = _SEGMENTS - len(rows)
    return np.pad(rows, ((0, gap), (0, 0))).astype(np.float16), np.pad(strokes, (0, gap)).astype(np.uint8)


def _drawings(source: Source, rng: np.random.Generator) -> list[tuple[Sequence[Line], float]]:
    """Return each drawing of a source, with its slack."""
    if source.kind == SKETCH:
        return [(source.lines, 0.0)]
    if source.recipe:
        return [
            ([np.array(line, dtype=np.float32) for part in doodle(source.recipe, rng) for line in part], slack)
            for slack in (0.01, 0.025, 0.05)
        ]
    if source.icon:
        lines = sorted(icon_lines(*source.icon), key=length, reverse=True)[:40]
        return [(lines, 0.015), (lines, 0.04)]
    return [(writing(rng), 0.01)]


def _rows(numbered: tuple[int, Source]) -> list[tuple[np.ndarray, np.ndarray, int, str]]:
    seed, source = numbered
    try:
        drawings = _drawings(source, np.random.default_rng(seed))
    except (UnknownMotif, ValueError) as error:  # A few emoji have no line layer, and a few icons cannot be read.
        print(f"Skipped {source.name}: {error}", file=sys.stderr)
        return []
    return [(*_segments(lines, slack), source.kind, our_name(source.name)) for lines, slack in drawings if lines]


def save_drawings(found: Sequence[Source], out: Path, mapper: Callable[..., Iterable[list]] = map) -> None:
    """`mapper` may be a process pool's `map`."""
    rows = [row for of_source in mapper(_rows, enumerate(found)) for row in of_source]
    segments, strokes, kinds, classes = map(np.array, zip(*rows, strict=True))
    np.savez_compressed(out, segments=segments, strokes=strokes, kinds=kinds, classes=classes)


def save_texts(found: Sequence[Source], embed: Callable[[Sequence[str]], np.ndarray], out: Path) -> None:
    """Two names for one thing make one class, and training says either."""
    texts = sorted({name for source in found for name in (source.name.lower(), our_name(source.name))})
    np.savez(out, texts=texts, classes=list(map(our_name, texts)), vectors=embed(texts).astype(np.float16))
