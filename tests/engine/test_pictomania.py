import pytest

from engine.contract import IllegalAction
from engine.match import Match
from engine.pictomania import MAX_POINTS, Pictomania
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Erase, Stop, TakeBonus
from tests.engine.random_play import TOPICS, reach
from tests.engine.test_dixit import refused


@pytest.fixture
def match():
    return reach(Pictomania(4, TOPICS), "play")


def test_no_two_players_share_a_symbol_or_a_number():
    for seed in range(30):
        secrets = Match(Pictomania(6, TOPICS), seed).state.secrets
        assert len({secret.symbol for secret in secrets}) == len({secret.number for secret in secrets}) == 6


def test_nobody_knows_their_prompt_during_the_reading_time():
    assert Match(Pictomania(3, TOPICS), 0).view(0).secret is None


def test_a_guess_is_final_and_each_number_is_laid_once(match):
    refused(match, Guess(0, 0, 1), "your own drawing")
    refused(match, Guess(0, 1, 8), "1 to 7")
    own = match.view(0).secret.number
    match.play(Guess(0, 1, own))
    refused(match, Guess(0, 1, own % 7 + 1), "already guessed")
    refused(match, Guess(0, 2, own), f"already used your {own}")
    assert match.view(3).piles[1] == (0,)


def test_a_bonus_ends_ones_round_and_the_last_ends_everyones(match):
    match.play(TakeBonus(2))
    refused(match, Draw(2, 1, ((1, 1),)), "your round is over")
    refused(match, Guess(2, 1, 1), "your round is over")
    assert match.view(0).bonus_left == (2, 1)
    match.play(TakeBonus(0))
    match.play(TakeBonus(1))
    assert match.state.phase == "reveal"


def test_the_round_ends_when_everyone_still_playing_agrees(match):
    for action in (Stop(0), Stop(1), TakeBonus(2)):
        match.play(action)
    assert match.state.phase == "play"
    match.play(Stop(3))
    assert match.state.phase == "reveal"


def test_strokes_stay_on_the_board_and_within_the_limit(match):
    refused(match, Draw(0, 1, ((1001, 0),)), "off the board")
    refused(match, Draw(0, 1, ()), "at least one point")
    match.play(Draw(0, 1, ((5, 5),) * MAX_POINTS))
    refused(match, Draw(0, 2, ((5, 5),)), "board is full")
    match.play(Erase(0, (1,)))
    assert match.view(1).boards[0] == ()


def test_a_spared_seat_is_never_dealt_an_undrawable_prompt():
    drawable = {"a1", "b1", "b2", "c5"}
    undrawable = tuple({prompt for card in TOPICS[0] for prompt in card} - drawable)
    for seed in range(10):
        secrets = Match(Pictomania(4, TOPICS, spared=(0, 2, 3), undrawable=undrawable), seed).state.secrets
        assert {secrets[seat].prompt(TOPICS[0]) for seat in (0, 2, 3)} == {"a1", "b2", "c5"}
    with pytest.raises(IllegalAction, match="too few"):
        Match(Pictomania(5, TOPICS, spared=(0, 2, 3, 4), undrawable=undrawable), 0)
