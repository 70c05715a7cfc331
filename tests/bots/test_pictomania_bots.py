from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from bots import sketching
from bots.characters import STRONGEST
from bots.deduction import number_odds, sheep_risk
from bots.pictomania import Onlooker, PictomaniaBot
from bots.sketch_reading import SketchReader
from bots.vocabulary import nearest_things
from cards.doodles import doodle
from cards.topics import recipes_for, topic_cards
from engine.pictomania import Pictomania
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Secret, Stop, TakeBonus
from tests.drawings import DRAWINGS
from tests.engine.random_play import reach

TITLES = ("Buildings", "Weather", "On the desk", "Birds", "Fruit bowl", "Instruments")
TOPICS = tuple(next(card.prompts for card in topic_cards() if card.title == title) for title in TITLES)


def board(seat, strokes):
    return tuple(Draw(seat, number, tuple(stroke)) for number, stroke in enumerate(strokes))


@pytest.fixture
def view():
    return replace(reach(Pictomania(3, (TOPICS,) * 5), "play").view(0), secret=Secret(4, 3))


@pytest.fixture
def bot(pocket):
    return PictomaniaBot(STRONGEST, Onlooker(pocket, TOPICS), recipes_for)


def test_table_odds_equal_a_count_over_every_deal():
    scores, own = np.random.default_rng(0).normal(0, 2, (2, 6, 7)), Secret(2, 4)
    weights = np.zeros((2, 7))
    for symbols in permutations([0, 1, 3, 4, 5], 2):
        for numbers in permutations([0, 1, 2, 4, 5, 6], 2):
            weights[[0, 1], numbers] += np.exp(scores[[0, 1], symbols, numbers].sum())
    assert np.allclose(number_odds(scores, own), weights / weights.sum(axis=1, keepdims=True))


def test_a_number_that_is_surely_taken_settles_another_drawing():
    scores = np.zeros((2, 6, 7))
    scores[0, 0, 0], scores[1, 1, [0, 1]] = 30, 12
    assert number_odds(scores, Secret(5, 7))[1, 1] > 0.99


def test_the_risk_of_being_the_black_sheep():
    assert sheep_risk([1, 1], [2, 2]) == 0
    assert sheep_risk([0], [1, 0], rivals_right=0.75) == pytest.approx(0.75)


def test_a_bot_guesses_a_clear_drawing_and_waits_on_a_first_stroke(bot, view):
    rng, begun = np.random.default_rng(0), replace(view, boards=((), board(1, [[(100, 100), (400, 120)]]), ()))
    assert bot.guess(begun, rng, last_chance=False) is None
    drawn = replace(view, boards=((), board(1, DRAWINGS["envelope"]), ()))
    decision = bot.guess(drawn, rng, last_chance=False) or bot.guess(drawn, rng, last_chance=False)
    assert decision.action == Guess(0, 1, TOPICS[2].index("envelope") + 1)
    assert decision.thought.seen == (0, 1) and decision.thought.numbers[2].odds == 0


def test_a_bot_that_has_surely_guessed_wrong_leaves_the_bonus(bot, view):
    drawn = replace(view, boards=((), board(1, DRAWINGS["envelope"]), board(2, DRAWINGS["house"])))
    assert bot.finish(replace(drawn, own_guesses=(Guess(0, 1, 7), Guess(0, 2, 1)))).action == TakeBonus(0)
    assert bot.finish(replace(drawn, own_guesses=(Guess(0, 1, 2), Guess(0, 2, 4)))).action == Stop(0)


def test_a_bot_picks_the_clearest_doodle_and_starts_with_its_telling_part(pocket):
    rng, card = np.random.default_rng(0), SketchReader(pocket, TOPICS[0])
    tent, house = doodle("ridge-tent", rng), doodle("plain-house", rng)
    assert sketching.clearest(card, 0, [tent, house]) is house
    both = doodle("ridge-tent plain-house", rng)
    ordered = sketching.telling_first(card, 0, both)
    assert ordered[0] == both[1][0] and sorted(ordered) == sorted(sketching.strokes_of(both))


def test_a_resumed_bot_carries_on_the_same_doodle(bot, view):
    strokes = bot.plan(view, np.random.default_rng(1))
    assert bot.plan(replace(view, boards=(board(0, strokes[:1]), (), ())), np.random.default_rng(1)) == strokes


def test_own_prompts_are_drawn_by_the_nearest_motif_or_not_at_all(pocket):
    same, near, foreign, far = nearest_things(pocket, ["Lemons", "kitty cat", "caballo", "gerund"])
    assert (same.name, foreign.name) == ("lemon", "horse") and near.name in ("cat", "cat face", "kitten")
    assert same.recipes and near.recipes and not far.recipes


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_stray_speck_changes_nothing_that_a_bot_reads(pocket, name):
    small = [[(x // 4, y // 4) for x, y in stroke] for stroke in DRAWINGS[name]]
    clean, specked = SketchReader(pocket, list(DRAWINGS)).read([small, [*small, [(990, 990)]]])
    assert specked.tolist() == clean.tolist() and list(DRAWINGS)[specked.argmax()] == name
