"""The coach: its forecast for people, and a verdict that follows the forecast."""

import numpy as np
import pytest

from bench.people import calibration
from bots import people
from cards.clue_lists import repertoire
from cards.decks import our_deck
from cards.visible import only_names
from engine.dixit import Classic, Teams
from table.dixit import coach, verdicts
from table.dixit.verdicts import Verdict

SNAIL = next(place for place, card in enumerate(our_deck().cards) if card.key == "snail-lighthouse")
TABLES = [*map(Classic, Classic.seats), *map(Teams, Teams.seats)]


@pytest.fixture(scope="module")
def reader(simulator):
    return simulator.knowledge.reader()


def test_people_are_forecast_to_miss_a_clear_clue_and_to_find_an_unknown_one_quite_often():
    decoys = np.full(5, 0.6)
    unknown, fair, clear = (float(people.finding_odds(fit, decoys)) for fit in (0, 2, 6))
    assert 0.2 < unknown < fair < clear < 0.8


def test_the_spread_of_finders_is_that_of_a_beta_binomial():
    rng = np.random.default_rng(0)
    finders = rng.binomial(5, rng.beta(0.4 * 4.69, 0.6 * 4.69, 100_000))
    spread = people.spread(np.array([0.4]), 5)
    assert (spread.none, spread.all) == pytest.approx(((finders == 0).mean(), (finders == 5).mean()), abs=0.005)


def test_the_benchmark_sees_a_forecast_that_is_wrong():
    fits, tables = np.zeros((20, 84)), [range(6)] * 20
    fair = float(people.finding_odds(0, np.zeros(5)))
    gaps = [
        calibration(fits, tables, np.full(20, found))["finding_as_coached_by_forecast_widest_gap"]
        for found in (fair, 1)
    ]
    assert gaps == pytest.approx([0, 1 - fair], abs=0.001)


@pytest.mark.parametrize("game", TABLES, ids=lambda game: f"{game.name}-{game.players}")
def test_the_verdict_follows_the_forecast_at_every_table_size(reader, game):
    clues = [*repertoire()["snail-lighthouse"][:16], "a snail carrying a lighthouse", "a penguin in the desert"]
    for_bots = [coach.try_clue(reader, game, SNAIL, clue).forecast for clue in clues]
    for_people = [people.spread(np.array([odds]), game.voters) for odds in np.linspace(0.02, 0.98, 25)]
    for forecasts, judge in ((for_bots, verdicts.for_bots), (for_people, verdicts.for_people)):
        good = [each.some for each in forecasts if judge(each, game.voters) is Verdict.GOOD]
        faulted = [each for each in forecasts if judge(each, game.voters) is not Verdict.GOOD]
        assert min(good, default=1) > max(each.some for each in faulted)
        assert all((judge(each, game.voters) is Verdict.TOO_PLAIN) == (each.all > each.none) for each in faulted)
    assert good


@pytest.mark.parametrize(
    ("clue", "names"),
    [
        ("snail", True),
        ("The Snails!", True),
        ("a snail and a lighthouse", True),
        ("big snail", True),
        ("a picture of a snail", True),
        ("a snail with a lighthouse on its back", True),
        ("snail mail", False),
        ("slow light", False),
        ("the", False),
    ],
)
def test_a_clue_that_only_names_what_is_on_the_card_is_told_apart(clue, names):
    assert only_names(our_deck().cards[SNAIL], clue) is names


@pytest.mark.parametrize("players", [3, 6, 12])
@pytest.mark.parametrize(("clue", "note"), [("snail", "coach-note-only-names"), ("Zorblax Quuk", "coach-note-no-link")])
def test_neither_a_name_nor_an_unknown_reference_is_praised(reader, players, clue, note):
    game = Classic(players)
    advice = coach.try_clue(reader, game, SNAIL, clue, deck=our_deck())
    for_people = advice.verdict_for_people(coach.forecast_for_people(reader, game, SNAIL, clue))
    assert advice.note.id == note and "good" not in advice.verdict + for_people


def test_the_clues_that_the_coach_offers_are_ones_that_it_would_praise(reader):
    offered = coach.better_clues(reader, Classic(6), our_deck(), SNAIL, ["snail"])
    tried = [coach.try_clue(reader, Classic(6), SNAIL, each.clue, deck=our_deck()) for each in offered]
    assert [advice.verdict.id for advice in tried] == ["coach-good"] * 3
