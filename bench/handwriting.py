"""How much better the bots know a drawing when they remember an earlier one of its prompt."""

from collections.abc import Sequence

import numpy as np

from bench.figures import Figures, share
from bots.handwriting import Handwriting, digest_of_drawing
from bots.sketch_reading import SketchReader, look
from bots.sketching import strokes_of
from cards.haste import hurried
from cards.ink import BOARD, Drawing
from cards.motifs import Line
from cards.topics import topic_cards
from models.model import Model

_OTHERS_REMEMBERED = 10
_HASTE = 0.5


def drawn_again(lines: Sequence[Line], rng: np.random.Generator) -> Drawing:
    """Stand in for the same person's next drawing, by drawing theirs again in haste."""
    points = np.concatenate(lines)
    on_board = [(line - points.min(axis=0)) * BOARD / max(float(np.ptp(points, axis=0).max()), 1) for line in lines]
    return strokes_of(hurried([[tuple(map(tuple, line.tolist())) for line in on_board]], _HASTE, rng))


def remembering(model: Model, name: str, pairs: Sequence[tuple[str, Sequence[Line], Drawing]]) -> Figures:
    """Each holds a prompt, an earlier drawing of it, and the next, which is sought among its level's prompts."""
    rng, earlier = np.random.default_rng(0), {word: [line.tolist() for line in lines] for word, lines, _ in pairs}
    digests = {word: digest_of_drawing(lines) for word, lines in earlier.items()}
    stored = {digests[word]: lines for word, lines in earlier.items()}
    hits: dict[str, list[bool]] = {"none": [], "its_own_and_ten_others": [], "ten_others": []}
    for (word, _, _), sight in zip(pairs, look(model, [drawing for _, _, drawing in pairs]), strict=True):
        level = next(card.level for card in topic_cards() if word in card.prompts)
        reader = SketchReader(
            model, [prompt for card in topic_cards() if card.level == level for prompt in card.prompts]
        )
        others = rng.permutation([each for each in reader.prompts if each in earlier and each != word]).tolist()
        ten = others[:_OTHERS_REMEMBERED]
        for named, known in zip(hits.values(), ([], [word, *ten], ten), strict=True):
            hand = Handwriting({each: digests[each] for each in known}, stored.__getitem__)
            scores = reader.scores(sight) + hand.evidence(model, reader.prompts, sight)
            named.append(reader.prompts[scores.argmax()] == word)
    return {f"{name}_remembering_{known}": share(named) for known, named in hits.items()}
