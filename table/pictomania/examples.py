"""A drawing that the bots would have known, to show after a miss."""

from collections.abc import Sequence

import numpy as np

from bots import sketching
from bots.sketch_reading import SketchReader
from cards.ink import Stroke


def working_drawing(reader: SketchReader, prompt: str, recipes: Sequence[str]) -> list[Stroke] | None:
    """Return the doodle with the fewest strokes that the reader names, if it names any."""
    doodles = sketching.candidates(recipes, np.random.default_rng(0)) if recipes else []
    for drawing in sorted(map(sketching.strokes_of, doodles), key=len):
        if reader.prompts[reader.read([drawing])[0].argmax()] == prompt:
            return drawing
    return None
