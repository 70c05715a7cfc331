import json
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from bots.sketching import strokes_of
from cards.clue_lists import repertoire
from cards.decks import our_deck
from cards.haste import hurried
from engine.contract import IllegalAction
from table.parlour import Parlour
from table.pictomania import sprint
from table.player import OWNER, Player
from table.practice import daily, drills
from table.practice.card_puzzles import find_puzzle
from table.practice.progress import progress_of
from table.practice.ratings import START, level_at, rating_history
from table.puzzle_records import Answer, Outcome
from table.setup import HUMAN, Options
from table.storage.attempts import Attempt
from table.storage.database import Database
from table.supplies import PlayerSupplies
from tests.drawings import DRAWINGS
from tests.records import assert_is

SAMPLES = Path(__file__).parent.parent / "data" / "saved-v2"
DAY = date(2026, 3, 1)
HOUSE = tuple(tuple(map(tuple, stroke)) for stroke in DRAWINGS["house"])


@pytest.fixture
def supplies(parlour, owner):
    parlour.brains.knowledge(our_deck(), None)
    return PlayerSupplies(owner, parlour.brains)


def any_answer(puzzle):
    cards = [card["id"] for card in puzzle.get("cards", [])]
    return Answer(tuple(cards[:1]), text=puzzle.get("prompts", ["far from home"])[0], strokes=HOUSE)


def play_daily(supplies, day):
    puzzles = []
    while puzzle := (state := daily.state(supplies, day))["puzzle"]:
        assert_is(daily.Daily, state)
        assert_is(Outcome, daily.answer(supplies, day, len(puzzles), any_answer(puzzle)))
        puzzles.append(puzzle)
    return puzzles, state


def test_the_daily_is_the_same_for_every_player_and_model_and_its_result_spoils_nothing(supplies, pocket, tmp_path):
    elsewhere = Parlour(tmp_path / "elsewhere", None, None, load=lambda *_: pocket)
    elsewhere.brains.knowledge(our_deck(), None)
    puzzles, state = play_daily(supplies, DAY)
    assert puzzles == play_daily(PlayerSupplies(elsewhere.player("student"), elsewhere.brains), DAY)[0]
    assert [puzzle["kind"] for puzzle in puzzles] == ["find"] * 3 + ["decoy", "clue", "draw", "guess"]
    assert daily.state(supplies, DAY + timedelta(1))["puzzle"]["clue"] != puzzles[0]["clue"]
    first, grid, last = state["share"].splitlines()
    assert (first, last) == (f"CLIP Parlour daily, 2026-03-01: {sum(state['results'])}/7", "1 day in a row")
    assert not any(map(str.isalnum, grid)) and grid.count("\N{LARGE GREEN SQUARE}") == sum(state["results"])


def test_the_place_of_a_card_in_a_puzzle_does_not_give_the_story_away(supplies):
    puzzles = [find_puzzle(seed, "regular") for seed in range(25)]
    places = [
        [card["id"] for card in each.shown(supplies)["cards"]].index(each.moves[0].timed.action.card)
        for each in puzzles
    ]
    assert set(places) == set(range(5))


def test_only_the_first_answer_counts_and_none_out_of_turn(supplies):
    story = daily.puzzle_of(DAY, 0).moves[0].timed.action.card
    decoy = next(card["id"] for card in daily.state(supplies, DAY)["puzzle"]["cards"] if card["id"] != story)
    for step, answer in ((1, Answer((story,))), (0, Answer()), (0, Answer((999,)))):
        with pytest.raises(IllegalAction):
            daily.answer(supplies, DAY, step, answer)
    assert [daily.answer(supplies, DAY, 0, Answer((card,)))["success"] for card in (decoy, story)] == [False, True]
    assert daily.state(supplies, DAY)["results"] == [False]


@pytest.mark.parametrize(("played", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_a_streak_counts_finished_days_in_a_row(played, days):
    attempts = [
        Attempt("daily", str(DAY - timedelta(back)), *step, 0, False) for back in played for step in daily.STEPS
    ]
    half_done = [
        Attempt("daily", str(DAY - timedelta(back)), "find", "novice", 0, True) for back in {0, 1, 2} - set(played)
    ]
    assert daily.streak(attempts + half_done, DAY) == days


def test_a_date_may_be_any_time_zones_but_no_further_off():
    today = datetime.now(UTC).date()
    assert all(daily.checked_day(str(today + timedelta(off))) for off in (-1, 0, 1))
    for written in (str(today + timedelta(3)), "2020-01-01", "soon"):
        with pytest.raises(IllegalAction):
            daily.checked_day(written)


def drill(supplies, right):
    state = drills.state(supplies, "find")
    assert state == drills.state(supplies, "find")
    cards = [card["id"] for card in state["puzzle"]["cards"]]
    story = next(card for card in cards if state["puzzle"]["clue"] in repertoire()[our_deck().cards[card].key])
    answer = Answer((story if right else next(card for card in cards if card != story),))
    for _ in range(2):  # A screen sends an answer again when the reply to it was lost.
        assert drills.answer(supplies, "find", state["number"], answer)["success"] is right
    return state


def test_a_drill_brings_back_a_miss_once_it_is_due_and_grows_harder(supplies):
    states = [drill(supplies, right=number > 0) for number in range(14)]
    assert [state["number"] for state in states] == list(range(14))
    (again,) = (state for state in states if state["isRepeat"])
    assert again["number"] == 5 and again["puzzle"] == states[0]["puzzle"] and again["rating"] == states[6]["rating"]
    assert [states[0]["level"], states[-1]["level"]] == ["novice", "regular"]


def test_a_rating_settles_at_the_level_that_a_player_can_solve():
    attempts = []
    for number in range(120):
        level = level_at(rating_history(attempts, "find")[-1])
        attempts.append(
            Attempt("drill", None, "find", level, number, number % 10 < {"novice": 9, "regular": 7}.get(level, 2))
        )
    assert level_at(rating_history(attempts, "find")[-1]) == "regular" and rating_history(attempts, "draw") == [START]


def test_progress_suggests_bots_and_is_each_players_own(supplies, parlour, owner):
    for seed in range(30):
        owner.profile.attempts.add(Attempt("drill", None, "decoy", "expert", seed, True))
    owner.profile.drawing_memory.remember("house", HOUSE)
    assert progress_of(owner, DAY)["suggested"] == [{"game": "dixit", "level": "expert"}]
    student = parlour.player("student")
    assert progress_of(student, DAY)["suggested"] == [] and student.profile.drawing_memory.drawings() == {}


def test_after_one_drawing_the_bots_know_the_next_one_better_until_it_is_erased(pocket, owner):
    memory, rng = owner.profile.drawing_memory, np.random.default_rng(0)
    again, other = (strokes_of(hurried([drawing], 0.3, rng)) for drawing in (HOUSE, DRAWINGS["envelope"]))

    def confidence(strokes):
        return sprint.glance(pocket, "gratitude", strokes, None, memory.handwriting()).confidence

    before = confidence(again), confidence(other)
    memory.remember("gratitude", HOUSE)
    assert before[0] < 0.1 and confidence(again) > 0.5 and confidence(other) < 0.1 + before[1]
    memory.forget("gratitude")
    assert confidence(again) == before[0]


def test_a_round_teaches_the_bots_the_players_drawing_and_they_use_it_on_that_board_alone(seat, owner):
    def begun():
        game = seat(game="pictomania", players=3, pace="quick", deal="owl").play_until("play")
        game.send(*({"do": "draw", "stroke": number, "points": line} for number, line in enumerate(HOUSE)))
        view, onlooker = game.sitting.view, game.sitting.table.onlooker
        return game, [onlooker.scores(drawer, view.boards[HUMAN]) for drawer in (HUMAN, 0)]

    game, (first, _) = begun()
    game.send({"do": "bonus"})
    secret, topics = game.play_until("reveal").sitting.view.secret, game.sitting.view.topics
    assert list(owner.profile.drawing_memory.drawings()) == [secret.prompt(topics)]
    _, (own, anothers) = begun()
    assert np.argwhere(own > first).tolist() == [[secret.symbol, secret.number - 1]] and (anothers == first).all()


def test_a_new_game_opens_with_cards_that_the_last_ones_did_not_show(parlour, owner):
    dealt = [owner.saves.load(parlour.start(owner, Options("pictomania", 3)))[0].game.topics[0] for _ in range(3)]
    assert len({card for cards in dealt for card in cards}) == 18


def test_what_version_2_stored_opens_whole(tmp_path):
    db = Database(Path(shutil.copy(SAMPLES / "parlour.db", tmp_path)))
    owner, expected = Player(OWNER, db, tmp_path), json.loads((SAMPLES / "expected.json").read_text("utf-8"))
    progress = progress_of(owner, DAY)
    assert db.trouble is None and progress["streak"] == 1
    assert {line["skill"]: [line["solved"], line["tried"]] for line in progress["skills"]} == expected["skills"]
    assert owner.profile.drawing_memory.drawings() == expected["drawings"]
    assert [len(owner.saves.load(match.id)[1]) for match in owner.saves.listed()] == expected["moves"]
