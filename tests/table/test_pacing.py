"""Bots move on game time."""

import pytest

from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Start, Stop, TakeBonus
from table import sitting
from table.pictomania.table import PictomaniaTable
from table.setup import HUMAN, Options, set_up_pictomania


def started(pace="normal", players=4, seed=3, skill="expert"):
    table = PictomaniaTable(set_up_pictomania(Options("pictomania", players, skill, pace=pace), seed))
    table.play(Start(HUMAN))
    return table


def test_how_often_the_screen_asks_decides_nothing(toy):
    often, seldom = started(), started()
    for _ in range(400):
        often.advance(toy, 250)
    seldom.advance(toy, 100_000)
    assert often.match.log == seldom.match.log and len(often.match.log) > 10


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 54), ("normal", 90), ("relaxed", 144)])
@pytest.mark.parametrize("players", [3, 6])
def test_a_newcomer_is_never_cut_off_before_the_last_call(pocket, pace, seconds, players):
    table = started(pace, players)
    table.advance(pocket, 1000 * seconds - 1)
    assert table.phase == "play"
    table.advance(pocket, 15_000)
    assert table.match.waiting_on == {HUMAN} or table.phase == "reveal"


def test_bots_draw_stroke_by_stroke_and_guess_only_from_what_is_there(pocket):
    table = started()
    table.advance(pocket, 89_000)
    drawn, guesses = {}, 0
    for move in table.moves:
        action = move.timed.action
        if isinstance(action, Draw):
            drawn[action.seat, action.stroke] = move.timed.at_ms
        elif isinstance(action, Guess):
            guesses += 1
            assert move.thought.seen and all(
                drawn[action.drawer, stroke] <= move.timed.at_ms - 1500 for stroke in move.thought.seen
            )
    assert guesses >= 4 and len(set(drawn.values())) > 0.9 * len(drawn) and max(drawn.values()) > 8000


@pytest.mark.parametrize("last", [TakeBonus(HUMAN), Stop(HUMAN)])
def test_untimed_nobody_is_cut_off(pocket, last):
    table = started("untimed")
    table.advance(pocket, 600_000)
    assert table.phase == "play" and not table.match.state.takers
    table.play(Draw(HUMAN, 1, ((100, 100), (900, 900))))
    table.play(last)
    table.advance(pocket, 60_000)
    assert table.phase == "reveal"


def test_an_untimed_round_ends_though_it_was_reopened_between_two_bots_tokens(pocket):
    table = started("untimed", players=5)
    table.advance(pocket, 600_000)
    table.play(TakeBonus(HUMAN))
    while table.match.waiting_on == {0, 2, 3, 4}:
        table.advance(pocket, 5)
    reopened = PictomaniaTable(table.setup, table.moves)
    assert reopened.phase == "play"
    reopened.advance(pocket, 60_000)
    assert reopened.phase == "reveal"


def test_the_clock_waits_while_the_player_is_away_or_has_paused(seat, monkeypatch):
    game = seat(game="pictomania").play_until("play")
    now = [sitting.time.monotonic()]
    monkeypatch.setattr(sitting, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    def after(seconds, *events):
        before = game.sitting.table.clock
        now[0] += seconds
        game.send(*events)
        return game.sitting.table.clock - before

    after(0)
    assert (
        after(0.5),
        after(3600),
        after(0, {"do": "pause"}),
        after(0.5),
        after(0, {"do": "resume"}),
        after(0.25),
    ) == (500, 1000, 0, 0, 0, 250)
