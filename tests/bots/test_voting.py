"""Bots vote for what they believe, differ by lasting taste, and are forecast as they vote."""

from dataclasses import replace

import numpy as np
import pytest

from bench.bots import story_figures
from bench.clues import fresh_clues
from bots.characters import EXPERT, NOVICE, REGULAR, ROSTER, SKILLS
from bots.listeners import imagine
from bots.tastes import audience, taste_of
from bots.voting import chosen_cards
from cards.clue_lists import repertoire
from engine.dixit import Classic, Teams
from engine.dixit_state import Vote
from table.dixit.coach import try_clue
from table.setup import Options
from table.simulation import set_up


@pytest.mark.parametrize("skill", SKILLS)
def test_every_vote_goes_to_the_card_that_the_bot_ranked_first(simulator, skill):
    table = simulator.play(set_up(Options("dixit", 5, skill), 7))
    votes = [move for move in table.moves if isinstance(move.timed.action, Vote)]
    assert len(votes) > 20
    for move in votes:
        allowed = [card for card in move.thought.cards if card.odds]
        chosen = move.thought.cards[move.timed.action.slots[0] - 1]
        assert chosen == max(allowed, key=lambda card: card.picture + card.memory)


@pytest.mark.parametrize("eyes_only", [False, True])
def test_bots_of_one_character_differ_and_each_keeps_its_taste(simulator, eyes_only):
    clues, careful = [clue for _, clue in fresh_clues("evocative")[:60]], [ROSTER["Pebble"], ROSTER["Bamboo"]]
    one, other = simulator.knowledge.reader(eyes_only=eyes_only).fits(clues, careful).argmax(axis=2)
    again = simulator.knowledge.reader(eyes_only=eyes_only).read(clues, careful[0]).fit().argmax(axis=1)
    assert 0.2 < (one == other).mean() < 0.9 and (one == again).all()


def test_a_novice_knows_a_part_of_what_the_same_bot_knows_as_an_expert(simulator):
    novice, regular, expert = (taste_of(replace(ROSTER["Inky"], skill=skill)) > 0 for skill in SKILLS.values())
    assert novice.sum() < regular.sum() < expert.sum() and (novice <= regular).all()
    asked = fresh_clues("evocative")[::3]
    right, reader = [simulator.knowledge.places[card] for card, _ in asked], simulator.knowledge.reader()
    found = [
        (reader.fits([clue for _, clue in asked], audience(skill)).argmax(axis=2) == right).mean()
        for skill in (NOVICE, REGULAR, EXPERT)
    ]
    assert found == sorted(found) and found[0] < 0.7 * found[2]


def test_every_bot_remembers_a_clue_that_the_player_gave(simulator):
    reader = simulator.knowledge.reader([("sun-egg", "Aunt Zelmira")])
    best = reader.fits(["aunt zelmira"], audience(REGULAR))[:, 0].argmax(axis=1)
    assert set(best) == {simulator.knowledge.places["sun-egg"]}


def test_a_second_vote_is_cast_only_where_it_pays():
    fit = np.log([[0.5, 0.2, 0.1], [0.1, 0.7, 0.2]])
    assert [each.tolist() for each in chosen_cards(fit, 2)] == [[0, 1], [1, 1]]
    assert [each.tolist() for each in chosen_cards(fit, 1)] == [[0, 1], [0, 1]]


@pytest.mark.parametrize("game", [Classic(3), Classic(6), Classic(12), Teams(6)])
def test_a_card_that_every_listener_ranks_first_is_forecast_to_be_found_by_all(game):
    fit = np.tile(np.arange(84, dtype=np.float32) * 2, (2, 1))
    listeners = np.stack([fit] * 11)
    first, last = imagine(game, fit, [83, 0], np.arange(1, 83), np.random.default_rng(0), listeners).forecasts
    assert (first.all, first.share, last.none, last.share) == (1, 1, 1, 0)


@pytest.mark.parametrize(("game", "players"), [("dixit", 6), ("dixit", 8), ("team", 8)])
def test_the_storytellers_forecasts_come_true(simulator, game, players):
    tables = [simulator.play(set_up(Options(game, players, "regular"), seed)) for seed in range(7000, 7007)]
    forecasts = [move.thought.forecast for table in tables for move in table.moves if move.thought]
    expected = np.mean([forecast.some for forecast in forecasts if forecast])
    happened = story_figures([turn for table in tables for turn in table.match.view(0).history], "told")
    assert happened["told_some_but_not_all"]["share"] == pytest.approx(expected, abs=0.13)


def test_the_coach_praises_neither_gibberish_nor_a_clue_that_often_fails(simulator):
    reader, card = simulator.knowledge.reader(), simulator.knowledge.places["robot-flower"]
    for clue in ("asdfgh qwrt", "zzkx", "qqq www", "blorp", "xcvbn mlk"):
        assert "good" not in try_clue(reader, Classic(4), card, clue).verdict
    advice = [try_clue(reader, Classic(4), card, clue) for clue in repertoire()["robot-flower"]]
    praised = [each.forecast for each in advice if "good" in each.verdict]
    assert praised and all(each.some >= 0.6 for each in praised)
