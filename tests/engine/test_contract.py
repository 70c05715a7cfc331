"""What holds for every game at every size."""

import json
import pickle
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import codec
from engine.contract import IllegalAction, Next, totals
from engine.dixit import Classic
from engine.match import Match, StaleAction, Timed
from engine.messages import Message, message_of
from tests.engine.random_play import DIXITS, PICTOMANIAS, label, legal_move, random_match, reach, with_other_secrets
from tests.toy_game import TOY_TABLES

every_game = pytest.mark.parametrize("game", DIXITS + PICTOMANIAS + TOY_TABLES, ids=label)


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_a_match_ends_and_its_written_log_replays_exactly(game, seed):
    *_, match = random_match(game, seed)
    written = json.loads(
        json.dumps([codec.game_to_json(game), [codec.action_to_json(move.action) for move in match.log]])
    )
    again = Match(
        codec.game_from_json(written[0], {game.name: type(game)}),
        seed,
        [Timed(0, codec.action_from_json(each, game.actions)) for each in written[1]],
    )
    assert again.state == match.state
    assert not match.waiting_on
    awards = [award for each in match.state.history for award in each.awards]
    assert totals(awards, [0] * len(match.outcome.scores)) == match.outcome.scores


@pytest.mark.parametrize("game", DIXITS, ids=label)
@pytest.mark.parametrize("seed", range(3))
def test_every_card_is_in_exactly_one_place(game, seed):
    for match in random_match(game, seed):
        state = match.state
        held = [card for hand in state.hands for card in hand]
        assert sorted([*state.draw, *state.discards, *state.table, *held]) == list(range(84))
        if state.phase == "tell":
            assert {len(hand) for hand in state.hands} == {game.hand_size}


@pytest.mark.parametrize(("players", "leftover"), [(11, 7), (12, 0)])
def test_the_discards_are_shuffled_in_with_the_leftover_cards(players, leftover):
    states = [match.state for match in random_match(Classic(players), 0) if match.state.phase == "tell"]
    assert (len(states[1].draw), len(states[1].discards)) == (leftover, players)
    assert (len(states[2].draw), states[2].discards) == (leftover + players, ())


@every_game
def test_a_view_does_not_change_when_other_seats_secrets_do(game):
    rng = random.Random(0)
    for match in random_match(game, 0):
        if match.state.phase not in ("reveal", "over"):
            seat = rng.randrange(game.players)
            assert game.view(with_other_secrets(match.state, seat, rng), seat) == match.view(seat)


@every_game
def test_a_move_from_another_moment_is_played_or_refused_with_a_sentence(game):
    *_, finished = random_match(game, 5)
    rng, refused = random.Random(0), 0
    for match in random_match(game, 0):
        before = pickle.loads(pickle.dumps(match.state))
        try:
            game.apply(match.state, replace(rng.choice(finished.log).action, seat=rng.randrange(-1, game.players + 1)))
        except IllegalAction as error:
            refused += 1
            assert isinstance(message_of(error), Message) and str(error)[0].isupper() and str(error).endswith(".")
        assert match.state == before
    assert refused > len(finished.log) / 10


@every_game
def test_a_game_says_truly_how_it_is_seated_and_when_it_ends(game):
    for match in random_match(game, 0):
        stage, view = match.stage, match.view(0)
        assert (stage.phase, len(view.scores)) == (view.phase, game.sides)
        assert len(view.history) == stage.round + (stage.phase in ("reveal", "over"))
        if stage.phase == "reveal":
            ends = game.outcome(game.apply(match.state, Next(0))) is not None
            assert game.is_last_turn(stage.round, view.scores) == ends
    assert game.rounds in (None, len(view.history)) and game.players in game.seats
    assert len({kind.verb for kind in game.actions}) == len(game.actions)
    assert all(isinstance(award.reason.message, Message) for each in view.history for award in each.awards)


@every_game
def test_a_stale_click_changes_nothing(game):
    match = reach(game, "reveal")
    stage, action = match.stage, legal_move(match.view(0), random.Random(0))
    match.play(action, stage=stage)
    before = match.state, len(match.log)
    with pytest.raises(StaleAction):
        match.play(action, stage=stage)
    assert (match.state, len(match.log)) == before


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)
fields = st.sampled_from(
    ["seat", "clue", "card", "cards", "slots", "red", "stroke", "points", "strokes", "drawer", "number"]
)


@given(st.sampled_from(list(codec.ACTIONS)), st.dictionaries(fields, values))
def test_any_json_becomes_an_action_or_a_sentence(name, record):
    try:
        action = codec.action_from_json({"do": name, "seat": 0, **record})
    except IllegalAction as error:
        assert "cannot be read" in str(error)
    else:
        assert codec.action_from_json(codec.action_to_json(action)) == action
