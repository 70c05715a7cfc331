import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bench.review import expert_and_novice
from bots.thoughts import Forecast
from cards.decks import our_deck
from engine.contract import IllegalAction
from engine.dixit import Classic
from engine.dixit_state import Add, Tell, Vote
from engine.pictomania_scoring import Guess, score_round
from engine.pictomania_state import Round, Secret
from table import snapshots
from table.dixit import review
from table.dixit.grading import Grader
from table.dixit.table import DixitTable
from table.pictomania import review as pictomania_review
from table.player import OWNER
from table.setup import HUMAN, Options
from table.simulation import set_up
from table.storage.moves import Move
from tests.drawings import DRAWINGS
from tests.records import assert_is
from ui.serving import review_calls, runtime

SAMPLES = Path(__file__).parent.parent / "data" / "saved-v1"


@pytest.fixture
def ask(parlour, owner, monkeypatch):
    """Makes a call of the review, as a screen does."""
    monkeypatch.setattr(runtime, "parlour", lambda: parlour)
    return lambda call, match, **more: call(owner, {"match": match, **more})


def first_turn(hands_of, simulator):
    """Play one turn of the same five decoys and clue, with the other players' hands shared out in some order."""

    class Reseated(Classic):
        def start(self, seed):
            state = super().start(seed)
            return replace(
                state,
                hands=tuple(state.hands[seat] for seat in hands_of),
                draw=state.draw[:: 1 if hands_of[0] == 0 else -1],
            )

    setup = set_up(Options("dixit", 6), 3)
    vars(setup)["game"] = Reseated(6)
    table = DixitTable(setup)
    hands = table.match.state.hands
    table.play(Tell(0, "a long way from home", hands[0][0]))
    for seat in range(1, 6):
        table.play(Add(seat, hands[seat][:1]))
    slot_of = table.match.state.table.index
    for seat in range(1, 6):
        table.play(Vote(seat, (1 + slot_of(hands[hands_of.index(0) if seat == HUMAN else HUMAN][0]),)))
    return review.graded(table, HUMAN, Grader(table.game, our_deck(), simulator.knowledge.reader(), table.bots))


def test_a_grade_does_not_change_when_the_secrets_do(simulator):
    one, other = (first_turn(hands_of, simulator) for hands_of in ([0, 1, 2, 3, 4, 5], [4, 1, 5, 0, 2, 3]))
    assert [each.grade for each in one] == [each.grade for each in other] and len(one) == 2
    assert one[1].earned > other[1].earned  # The same vote found the story card, and then a decoy.


def test_an_expert_is_graded_above_a_novice(simulator):
    for seed in range(9000, 9003):
        expert, novice = expert_and_novice(simulator, seed)
        assert 1 >= review.skill_of(expert) > review.skill_of(novice) > 0


@pytest.mark.parametrize(("game", "players"), [("dixit", 3), ("dixit", 7), ("party", 6), ("team", 6), ("team", 8)])
def test_every_decision_is_graded_and_can_be_played_again(seat, ask, game, players):
    played = seat(game=game, players=players)
    with pytest.raises(IllegalAction, match="once it is over"):
        ask(review_calls.review, played.id)
    moves, shown = list(played.play_until().sitting.table.moves), ask(review_calls.review, played.id)
    assert_is(review.DixitReview, shown)
    score = played.sitting.view.scores[HUMAN % len(shown["sides"])]
    assert shown["race"][-1] == played.sitting.view.scores and (game == "team" or shown["partnerPoints"] == 0)
    assert sum(part["earned"] for part in shown["parts"].values()) + shown["partnerPoints"] == score
    assert all(0 <= each["expected"] <= each["best"] <= 5 for each in shown["decisions"])
    costly = [each for each in shown["decisions"] if each["move"] in shown["costliest"]]
    assert len({each["round"] for each in costly}) == len(costly) <= 3
    assert all(each["better"] or each["suggestions"] for each in costly)
    for decision in {each["kind"]: each for each in shown["decisions"]}.values():
        puzzle = ask(review_calls.retry, played.id, move=decision["move"])
        cards = [card["id"] for card in decision["better"] or decision["chosen"]]
        red = (
            next(card["id"] for card in puzzle["cards"] if card["id"] not in cards) if puzzle["placesMarker"] else None
        )
        answer = {"cards": cards, "red": red, "text": "owl"}
        outcome = ask(review_calls.answer_retry, played.id, move=decision["move"], answer=answer)
        assert puzzle["kind"] == decision["kind"] and (outcome["success"] or puzzle["kind"] == "clue")
    assert played.sitting.table.moves == moves
    with pytest.raises(IllegalAction, match="no such decision"):
        ask(review_calls.retry, played.id, move=0)


def test_a_clue_is_graded_as_it_was_before_the_bots_remembered_it_and_as_the_reveal_judged_it(seat, ask, owner):
    played = seat(players=6).play_until()
    first = next(each for each in ask(review_calls.review, played.id)["decisions"] if each["kind"] == "clue")
    assert first["clue"] in [entry.clue for entry in owner.profile.memory()]
    assert first["expected"] == pytest.approx(3 * played.sitting.table.moves[first["move"]].thought.forecast.some)
    assert first["result"] == snapshots.reveal(played.sitting, first["round"])["verdict"]


@pytest.mark.parametrize(
    ("forecast", "finders", "words"),
    [
        (Forecast(0.05, 0.9, 0.05, 0.5), 0, "Nobody found card {}: a good clue, but unlucky."),
        (Forecast(0.05, 0.9, 0.05, 0.5), 2, "2 of 5 found card {}: a good clue."),
        (Forecast(0.8, 0.2, 0, 0.05), 0, "Nobody found card {}: the clue was too hard."),
        (Forecast(0, 0.2, 0.8, 0.95), 4, "4 of 5 found card {}: lucky, as the clue was rather plain."),
        (None, 0, "Nobody found card {}."),
    ],
)
def test_a_reveal_tells_luck_from_skill(seat, forecast, finders, words):
    sitting = seat(players=6).sitting
    told = sitting.table.moves[0]
    sitting.table = table = DixitTable(
        sitting.table.setup, [Move(told.timed, replace(told.thought, forecast=forecast))]
    )
    for each in range(1, 6):
        table.play(Add(each, table.match.view(each).hand[:1]))
    slots = {owner: slot for slot, owner in enumerate(table.match.state.owners, 1)}
    for each in range(1, 6):
        table.play(Vote(each, (slots[0 if each <= finders else each % 5 + 1],)))
    assert snapshots.reveal(sitting, 0)["verdict"] == words.format(slots[0])


def test_a_game_from_the_first_release_is_reviewed(tmp_path, open_parlour, monkeypatch):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    parlour = open_parlour()
    monkeypatch.setattr(runtime, "parlour", lambda: parlour)
    owner = parlour.player(OWNER)
    (finished,) = (match for match in owner.saves.listed() if match.result)
    parlour.brains.knowledge(parlour.sitting(owner, finished.id).deck, None)
    shown = review_calls.review(owner, {"match": finished.id})
    assert shown["decisions"] and shown["total"]["earned"] + shown["partnerPoints"] == finished.result.score


def test_a_drawing_is_replayed_beside_the_bots_belief(seat, ask):
    played = seat(game="pictomania", players=3, pace="quick").play_until("play")
    played.send(
        *(
            {"do": "draw", "stroke": n, "points": json.loads(json.dumps(line))}
            for n, line in enumerate(DRAWINGS["house"])
        )
    )
    played.send({"do": "bonus"})
    played.play_until()
    shown, drawing = ask(review_calls.review, played.id), ask(review_calls.review_round, played.id, round=0)
    assert_is(pictomania_review.PictomaniaReview, shown)
    assert_is(pictomania_review.ReviewedDrawing, drawing)
    assert sum(each["points"] for each in shown["rounds"]) == played.sitting.view.scores[HUMAN]
    assert [belief["strokes"] for belief in drawing["beliefs"]] == list(range(1, len(DRAWINGS["house"]) + 1))


@pytest.mark.parametrize(
    ("guesses", "takers", "advice"),
    [
        ([(0, 1, 2), (2, 0, 1), (1, 0, 1)], (0, 2), ["1 more point.", "The first one would have earned 2 points."]),
        ([(0, 1, 2), (1, 0, 1)], (0, 1), ["no more.", "first bonus would have earned 1 more point."]),
        ([(0, 1, 2), (1, 0, 7)], (1, 0), ["leaving the bonus would have saved 2 points."]),
    ],
)
def test_what_better_timing_would_have_earned(guesses, takers, advice):
    made = tuple(Guess(*guess) for guess in guesses)
    secrets = tuple(Secret(seat, seat + 1) for seat in range(3))
    played = Round((), secrets, ((),) * 3, made, takers, score_round([1, 2, 3], made, takers, "standard"))
    said = pictomania_review._timing_advice(played, 1, "standard")[1:]
    assert len(said) == len(advice) and all(map(str.endswith, said, advice))
