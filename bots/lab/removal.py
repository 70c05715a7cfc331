"""What matters to a match, found by taking one piece away at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageStat

from cards.ink import Drawing, picture
from models.model import Model

CELLS = 30
MOST_PIECES = 24


@dataclass(frozen=True)
class Removal:
    cosine: float
    """With nothing removed."""
    drops: np.ndarray
    """How far the cosine falls without each piece. It rises where this is negative."""


def _removal(cosines: np.ndarray) -> Removal:
    return Removal(float(cosines[0]), cosines[0] - cosines[1:])


def occlusion(model: Model, image: Image.Image, phrase: str) -> Removal:
    """Slide a patch of two by two cells over the picture. `drops` has shape (rows, columns).

    The patch has the picture's median colour, so on a drawing it rubs out ink.
    """
    across = int(np.clip(round((CELLS * image.width / image.height) ** 0.5), 2, CELLS // 2))
    down = max(2, round(CELLS / across))
    small = image.convert("RGB")
    small.thumbnail((448, 448))
    xs, ys = (
        np.linspace(0, side, cells + 1).round().astype(int)
        for side, cells in zip(small.size, (across, down), strict=True)
    )
    colour = tuple(ImageStat.Stat(small).median)
    corners = [(row, column) for row in range(down - 1) for column in range(across - 1)]
    covered = [small.copy() for _ in corners]
    for copy, (row, column) in zip(covered, corners, strict=True):
        copy.paste(colour, (xs[column], ys[row], xs[column + 2], ys[row + 2]))
    patches = _removal(model.embed_images([small, *covered]) @ model.embed_texts([phrase])[0])
    sums, counts = np.zeros((down, across)), np.zeros((down, across))
    for drop, (row, column) in zip(patches.drops, corners, strict=True):
        sums[row : row + 2, column : column + 2] += drop
        counts[row : row + 2, column : column + 2] += 1
    return Removal(patches.cosine, sums / counts)


def pieces(count: int) -> list[range]:
    """Split words or strokes into runs, one each unless there are very many."""
    edges = np.linspace(0, count, min(count, MOST_PIECES) + 1).round().astype(int)
    return [range(start, stop) for start, stop in zip(edges, edges[1:], strict=False)]


def _glue(phrase: str) -> str:
    """Chinese and Japanese have no spaces, so there each character is a piece."""
    return "" if len(phrase.split()) == 1 and any("\u3040" <= char <= "\u9fff" for char in phrase) else " "


def words_of(phrase: str) -> list[str]:
    glue = _glue(phrase)
    words = phrase.split() if glue else list(phrase)
    return [glue.join(words[run.start : run.stop]) for run in pieces(len(words))]


def without_words(model: Model, image: Image.Image, phrase: str) -> Removal:
    words, glue = words_of(phrase), _glue(phrase)
    shorter = [glue.join(words[:place] + words[place + 1 :]) for place in range(len(words))]
    return _removal(model.embed_texts([phrase, *shorter]) @ model.embed_images([image])[0])


def without_strokes(model: Model, strokes: Drawing, phrase: str) -> Removal:
    """`drops` has an entry for each stroke."""
    runs = pieces(len(strokes))
    fewer: Sequence[Drawing] = [[*strokes[: run.start], *strokes[run.stop :]] for run in runs]
    found = _removal(model.embed_images([picture(each) for each in (strokes, *fewer)]) @ model.embed_texts([phrase])[0])
    return Removal(found.cosine, np.repeat(found.drops, [len(run) for run in runs]))
