"""How well the strongest bot reads people's drawings, and other bots' doodles."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from bench.figures import Figures, first_among, share
from bots import referee, sketching
from bots.sketch_reading import SketchReader
from cards.grids import read_words
from cards.ink import Drawing
from cards.motifs import Line
from cards.pictured import Ways, placed_freely, read_pictured
from cards.sketch_files import Sketch, read_sketches
from cards.text_files import BadFile
from cards.topics import LEVELS, TopicCard, recipes_for, topic_cards
from models.model import Model
from models.training.lettering import writing
from models.training.sketch_data import reserved, shaky

PICTURED = Path(__file__).parent / "data" / "pictured.txt"
TABLE = 42
BOARDS_A_PROMPT = 3


def _scores(reader: SketchReader, drawings: Sequence[Drawing]) -> np.ndarray:
    return np.stack(list(reader.read_many(drawings)))


def _first_half(lines: Sequence[Line]) -> list[Line]:
    """Return the first half of a drawing's points."""
    starts = np.cumsum([0, *map(len, lines)])
    return [
        line[: (starts[-1] + 1) // 2 - start]
        for line, start in zip(lines, starts, strict=False)
        if 2 * start < starts[-1]
    ]


def _with_a_stray_dot(lines: Sequence[Line]) -> list[Line]:
    """Add a dot where the far corner would be, on a board four times as wide as the drawing."""
    points = np.concatenate(lines)
    return [*lines, points.min(axis=0, keepdims=True) + 4 * np.ptp(points, axis=0).max()]


def _people(model: Model, sketches: list[Sketch], words: list[str], rng: np.random.Generator) -> Figures:
    reader, right = SketchReader(model, words), [words.index(sketch.word) for sketch in sketches]
    scores = _scores(reader, [sketch.lines for sketch in sketches])
    figures = {
        "words": len(words),
        "top1": share(scores.argmax(axis=1) == right),
        "top1_among_42": share(first_among(scores, right, TABLE)),
    }
    changes: dict[str, Callable[[list[Line]], Drawing]] = {
        "moved_and_resized": lambda lines: [line.round() for line in placed_freely([lines], rng)],
        "shaky": lambda lines: [shaky(line, rng, 0.008 * float(np.ptp(np.concatenate(lines)))) for line in lines],
        "half_finished": _first_half,
        "with_a_stray_dot": _with_a_stray_dot,
    }
    for name, change in changes.items():
        figures[f"among_42_{name}"] = share(
            first_among(_scores(reader, [change(each.lines) for each in sketches]), right, TABLE)
        )
    return figures


def boards_read(
    model: Model,
    cards: Sequence[TopicCard],
    pictured: dict[str, Ways],
    sketches: list[Sketch],
    rng: np.random.Generator,
) -> list[bool]:
    """Draw each prompt as several people's sketches on one board, and seek it among its card's seven."""
    of_word, hits = defaultdict(list), []
    for sketch in sketches:
        of_word[sketch.word].append(sketch.lines)
    for card in cards:
        asked = [(place, way) for place, prompt in enumerate(card.prompts) for way in pictured.get(prompt, ())]
        asked = [(place, way) for place, way in asked * BOARDS_A_PROMPT if all(word in of_word for word in way)]
        boards = [
            placed_freely([of_word[word][rng.integers(len(of_word[word]))] for word in way], rng) for _, way in asked
        ]
        if boards:
            hits += (
                _scores(SketchReader(model, card.prompts), boards).argmax(axis=1) == [place for place, _ in asked]
            ).tolist()
    return hits


def _doodles(model: Model, sketches: list[Sketch], rng: np.random.Generator) -> Figures:
    """Bots should not read each other much better than they read people."""
    figures, doodles = {}, {}
    for level in LEVELS:
        hits = []
        for card in (card for card in topic_cards() if card.level == level):
            reader = SketchReader(model, card.prompts)
            for place, prompt in enumerate(card.prompts):
                chosen = sketching.clearest(reader, place, sketching.candidates(recipes_for(prompt), rng))
                doodles[prompt] = sketching.strokes_of(chosen)
                hits.append(reader.read([doodles[prompt]]).argmax() == place)
        figures[f"bot_doodles_{level}_among_7"] = share(hits)
    green = [prompt for card in topic_cards() if card.level == "green" for prompt in card.prompts]
    if drawn := [sketch for sketch in sketches if sketch.word in green]:
        both, reader = sorted({sketch.word for sketch in drawn}), SketchReader(model, green)
        by_people = first_among(
            _scores(reader, [each.lines for each in drawn]), [green.index(each.word) for each in drawn], TABLE
        )
        by_bots = first_among(
            _scores(reader, [doodles[word] for word in both]), [green.index(word) for word in both], TABLE
        )
        figures |= {"green_by_people_among_42": share(by_people), "green_by_bots_among_42": share(by_bots)}
    return figures


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    sketches = [sketch for sketch in read_sketches(args.sketches) if sketch.lines]
    unseen = reserved(args.train) if args.train else []
    words = read_words(args.words) if args.words else sorted({sketch.word for sketch in sketches + unseen} - {""})
    if len(words) < 2 or not (sketches := [sketch for sketch in sketches if sketch.word in words]):
        raise BadFile(
            f'{args.sketches} needs drawings that each name their "word", and there must be two words or more.'
        )
    model, rng = load_model(), np.random.default_rng(0)
    figures: Figures = {"model": model.title} | _people(model, sketches, words, rng)
    hits = {
        level: boards_read(
            model,
            [card for card in topic_cards() if card.level == level],
            read_pictured(PICTURED),
            unseen or sketches,
            rng,
        )
        for level in LEVELS[1:]
    }
    figures["boards_above_green_among_7"] = share([hit for of_level in hits.values() for hit in of_level])
    figures |= {f"boards_{level}_among_7": share(of_level) for level, of_level in hits.items()}
    figures["referee_false_alarms"] = share([referee.looks_like_writing(sketch.lines) for sketch in sketches])
    figures["referee_catches_made_up_writing"] = share([referee.looks_like_writing(writing(rng)) for _ in range(300)])
    return figures | _doodles(model, sketches, rng)
