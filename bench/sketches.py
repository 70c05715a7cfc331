"""How well the strongest bot reads people's drawings, and other bots' doodles."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from bench import dealt
from bench.figures import Figures, first_among, share
from bench.handwriting import drawn_again, remembering
from bots import referee, sketching
from bots.sketch_reading import SketchReader
from cards.doodles import doodle
from cards.grids import read_words
from cards.ink import Drawing
from cards.motifs import Line
from cards.pictured import Ways, placed_freely, read_pictured
from cards.sketch_files import Sketch, read_sketches
from cards.text_files import BadFile
from cards.topics import LEVELS, TopicCard, recipes_for, topic_cards
from models.model import Model
from models.training.lettering import writing
from models.training.sketch_data import shaky

PICTURED = Path(__file__).parent / "data" / "pictured.txt"
HURRIED = PICTURED.with_name("hurried-drawings.ndjson")
TABLE = 42
BOARDS_A_PROMPT = 6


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


def _as_dealt(model: Model, sketches: list[Sketch]) -> Figures:
    words, in_box = [sketch.word for sketch in sketches], [dealt.is_held_out(sketch.word) for sketch in sketches]
    named = dealt.named_as_dealt(model, words, dealt.sights_of(model, [sketch.lines for sketch in sketches]))
    return {"as_dealt": share(named), "box_prompts_as_dealt": share(named[in_box])}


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
    drawn, in_box = [sketch.word for sketch in sketches], [dealt.is_held_out(sketch.word) for sketch in sketches]
    figures["box_prompts_top1"] = share((scores.argmax(axis=1) == right)[in_box])
    for name, change in changes.items():
        sights = dealt.sights_of(model, [change(each.lines) for each in sketches])
        figures[f"among_42_{name}"] = share(first_among(np.stack(list(map(reader.scores, sights))), right, TABLE))
        figures[f"box_prompts_as_dealt_{name}"] = share(dealt.named_as_dealt(model, drawn, sights)[in_box])
    return figures


def _hurried(model: Model) -> Figures:
    """Blue and purple prompts have no drawings by people, so a model that had seen no recipe drew some."""
    sketches = list(read_sketches(HURRIED))
    words, sights = [sketch.word for sketch in sketches], dealt.sights_of(model, [sketch.lines for sketch in sketches])
    rng = np.random.default_rng(0)
    pairs = [(sketch.word, sketch.lines, drawn_again(sketch.lines, rng)) for sketch in sketches]
    return remembering(model, "model_made_drawn_again", pairs) | {
        "model_made_blue_and_purple_as_dealt": share(dealt.named_as_dealt(model, words, sights)),
        "model_made_blue_and_purple_among_7": share(dealt.named_on_card(model, words, sights)),
    }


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
    """Each doodle is a recipe drawn once at random. One that the reader had chosen would flatter that reader."""
    figures: Figures = {}
    doodles: dict[str, float] = {}
    for level in LEVELS:
        prompts = [prompt for card in topic_cards() if card.level == level for prompt in card.prompts]
        recipes = [recipes_for(prompt)[rng.integers(len(recipes_for(prompt)))] for prompt in prompts]
        sights = dealt.sights_of(model, [sketching.strokes_of(doodle(recipe, rng)) for recipe in recipes])
        figures[f"bot_doodles_{level}_among_7"] = share(dealt.named_on_card(model, prompts, sights))
        figures[f"bot_doodles_{level}_as_dealt"] = share(named := dealt.named_as_dealt(model, prompts, sights))
        doodles |= dict(zip(prompts, named, strict=True))
    green = {prompt for card in topic_cards() if card.level == "green" for prompt in card.prompts}
    if drawn := [sketch for sketch in sketches if sketch.word in green]:
        figures["green_by_people_among_42"] = _as_dealt(model, drawn)["as_dealt"]
        figures["green_by_bots_among_42"] = share([doodles[word] for word in sorted({each.word for each in drawn})])
    return figures


def _points(sketch: Sketch) -> bytes:
    return b"".join(line.tobytes() for line in sketch.lines)


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    sketches = [sketch for sketch in read_sketches(args.sketches) if sketch.lines]
    trained = list(read_sketches(args.train)) if args.train else []
    words = read_words(args.words) if args.words else sorted({sketch.word for sketch in sketches + trained} - {""})
    if len(words) < 2 or not (sketches := [sketch for sketch in sketches if sketch.word in words]):
        raise BadFile(
            f'{args.sketches} needs drawings that each name their "word", and there must be two words or more.'
        )
    seen = set(map(_points, trained))
    offered, sketches = len(sketches), [sketch for sketch in sketches if _points(sketch) not in seen]
    if not sketches:
        raise BadFile(f"Every drawing in {args.sketches} is in the training file too, so none can be measured.")
    model, rng = load_model(), np.random.default_rng(0)
    figures: Figures = {"model": model.for_drawings.title} | _as_dealt(model, sketches)
    if trained:
        figures["left_out_as_trained_on"] = offered - len(sketches)
    if getattr(args, "dealt_only", False):
        return figures
    figures |= _people(model, sketches, words, rng) | _hurried(model)
    hits = {
        level: boards_read(
            model,
            [card for card in topic_cards() if card.level == level],
            read_pictured(PICTURED),
            sketches,
            rng,
        )
        for level in LEVELS[1:]
    }
    figures["boards_above_green_among_7"] = share([hit for of_level in hits.values() for hit in of_level])
    figures |= {f"boards_{level}_among_7": share(of_level) for level, of_level in hits.items()}
    figures["referee_false_alarms"] = share([referee.looks_like_writing(sketch.lines) for sketch in sketches])
    figures["referee_catches_made_up_writing"] = share([referee.looks_like_writing(writing(rng)) for _ in range(300)])
    return figures | _doodles(model, sketches, rng)
