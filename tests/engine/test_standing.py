import pytest

from engine.contract import IllegalAction
from engine.standing import standing

ROUND = {"A": 3, "B": 3, "C": 0}


@pytest.mark.parametrize(
    ("game", "players", "laps", "played", "rounds", "winners"),
    [
        ("dixit", 3, 1, 0, None, None),
        ("dixit", 3, 1, 9, None, None),
        ("dixit", 3, 1, 10, None, ["A", "B"]),
        ("party", 6, 1, 6, 6, ["A", "B"]),
        ("party", 6, 2, 6, 12, None),
        ("team", 6, 2, 11, 12, None),
        ("team", 6, 2, 12, 12, ["A", "B"]),
        ("pictomania", 3, 1, 4, 5, None),
        ("pictomania", 3, 1, 5, 5, ["A", "B"]),
        ("pictomania", 3, 1, 6, 5, ["A", "B"]),
    ],
)
def test_a_game_ends_when_its_rules_say(game, players, laps, played, rounds, winners):
    answer = standing({"game": game, "players": players, "laps": laps, "points": [ROUND] * played})
    assert (answer["rounds"], answer["winners"]) == (rounds, winners)


@pytest.mark.parametrize(("game", "laps", "may"), [("party", 4, True), ("party", 5, False), ("dixit", 1, False)])
def test_only_a_game_of_laps_may_have_another(game, laps, may):
    assert standing({"game": game, "players": 6, "laps": laps, "points": []})["mayAddLap"] is may


@pytest.mark.parametrize(
    ("change", "words"),
    [({"game": "chess"}, "one of"), ({"players": 2}, "3 to 12"), ({"points": [ROUND, {"Z": 1}]}, "the same players")],
)
def test_a_sheet_that_cannot_be_names_the_cause(change, words):
    with pytest.raises(IllegalAction, match=words):
        standing({"game": "dixit", "players": 3, "points": []} | change)
