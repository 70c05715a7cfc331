import json
from pathlib import Path

import pytest

from engine.contract import IllegalAction
from engine.scorekeeper import score

CASES = [
    json.loads(row) for row in (Path(__file__).parent.parent / "data" / "scoring-cases.jsonl").read_text().splitlines()
]
CLASSIC, TEAMS, DRAWN = (
    next(case for case in CASES if case["game"] == game) for game in ("dixit", "team", "pictomania")
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_worked_round(case):
    if case["expect"] == "error":
        with pytest.raises(IllegalAction):
            score(case)
        return
    answer = score(case)
    assert answer["points"] == case["expect"]
    assert {
        who: sum(each["points"] for each in answer["reasons"] if each["who"] == who) for who in case["expect"]
    } == case["expect"]


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"game": "chess"}, "must be one of"),
        (CLASSIC | {"votes": {"B": [2], "C": [4]}}, "D has not voted"),
        (CLASSIC | {"votes": CLASSIC["votes"] | {"A": [1]}}, "A has no vote"),
        (CLASSIC | {"votes": CLASSIC["votes"] | {"B": [True]}}, "votes.B.0"),
        (CLASSIC | {"table": ["A", "A", "C", "D"]}, "A must have one card on the table. They have 2"),
        (CLASSIC | {"storyteller": "Z"}, "Z is not one of the players"),
        (CLASSIC | {"players": ["A", "A", "C", "D"]}, "Two players are called A"),
        (TEAMS | {"table": ["B", "A", "E", "C"]}, "their partner each lay"),
        (DRAWN | {"numbers": {"A": 3, "B": 3, "C": 1}}, "share a number. A and B have 3"),
        (DRAWN | {"guesses": [["A", "B", 1], ["A", "B", 2]]}, "already guessed that drawing. See .* B's pile"),
        (DRAWN | {"bonus": ["A", "B", "C"]}, "only 2 bonus tokens"),
        (DRAWN | {"tokens": "harsh"}, "gentle"),
    ],
)
def test_a_round_that_breaks_a_rule_names_the_cause(record, words):
    with pytest.raises(IllegalAction, match=words):
        score(record)
