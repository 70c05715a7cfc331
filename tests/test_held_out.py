"""What the benchmarks measure with is in no memory, no training data and no set that settings are chosen on."""

import argparse
import csv
import json

import pytest

from bench import clues, sketches
from cards import clue_lists
from cards.clue_lists import spelling
from cards.pictured import read_pictured
from cards.sketch_files import read_sketches
from cards.topics import topic_cards
from models.training.fitting import card_captions
from models.training.ink_features import pictured
from tests.ink_lessons import write_sketches

DATA = clues.FRESH.parent


def texts_in(name):
    rows = csv.DictReader((DATA / name).read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return {
        spelling(text) for row in rows for column, text in row.items() if column not in ("card", "kind", "language")
    }


def combinations(ways_by_prompt):
    return {(prompt, frozenset(way)) for prompt, ways in ways_by_prompt.items() for way in ways}


def test_every_file_of_the_benchmarks_is_checked_here():
    measuring = {"fresh-clues.tsv", "native-clues.tsv", "pictured.txt", "hurried-drawings.ndjson"}
    tuning = {"tuning-clues.tsv", "tuning-pictured.txt", "tuning-drawings.ndjson"}
    assert {file.name for file in DATA.iterdir()} == measuring | tuning


def test_no_fresh_clue_is_remembered_trained_on_or_tuned_on_in_any_spelling():
    sides = [clue_lists.remembered(), *map(clue_lists.remembered, clue_lists.LANGUAGES), card_captions()]
    known = {spelling(text) for side in sides for texts in side.values() for text in texts}
    fresh, tuning = texts_in("fresh-clues.tsv") | texts_in("native-clues.tsv"), texts_in("tuning-clues.tsv")
    assert len(clues.fresh_clues("evocative")) > 500
    assert all(len(clues.native_clues(language)) > 250 for language in ("en", "es", "zh"))
    assert not fresh & known and not tuning & known and not fresh & tuning


def test_no_board_of_several_things_was_trained_or_tuned_on():
    fresh, tuning = (combinations(read_pictured(DATA / name)) for name in ("pictured.txt", "tuning-pictured.txt"))
    trained = combinations(pictured())
    assert len(fresh) > 250 and not fresh & trained and not tuning & trained and not fresh & tuning


def test_the_hurried_drawings_are_of_a_hundred_hard_prompts_that_were_not_tuned_on():
    hard = {prompt for card in topic_cards() if card.level in ("blue", "purple") for prompt in card.prompts}
    drawn = {sketch.word for sketch in read_sketches(sketches.HURRIED)}
    assert len(drawn) == 100 and drawn <= hard
    assert not drawn & {sketch.word for sketch in read_sketches(DATA / "tuning-drawings.ndjson")}


@pytest.mark.parametrize("shared", [0, 1])
def test_a_sketch_that_is_in_the_training_file_is_not_measured(toy, tmp_path, shared):
    rows = write_sketches(tmp_path / "check.ndjson").read_text().splitlines()
    other = json.dumps({"word": "line", "drawing": [[[0, 9], [0, 9]]]})
    (tmp_path / "train.ndjson").write_text("\n".join([other, *rows[:shared]]))
    asked = argparse.Namespace(
        sketches=tmp_path / "check.ndjson", train=tmp_path / "train.ndjson", words=None, dealt_only=True
    )
    figures = sketches.measure(asked, lambda: toy)
    assert (figures["left_out_as_trained_on"], figures["as_dealt"]["n"]) == (shared, len(rows) - shared)
