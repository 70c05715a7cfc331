"""Which matches stay open, and what players share."""

import json
import os
import threading
import traceback

import pytest

from cards.own_topics import read_topics
from cards.text_files import BadFile
from table import parlour as parlour_module
from table.pictomania.sprint import sprints_of
from table.setup import Options
from table.tasks import Task
from tests.toys import picture_folder

WORDS = b"cat,dog,horse,cow,pig,sheep,duck"


def test_a_paused_game_stays_paused_while_others_are_looked_at(parlour, owner):
    live = parlour.start(owner, Options("pictomania"))
    parlour.sitting(owner, live).paused = True
    for _ in range(5):
        parlour.sitting(owner, parlour.start(owner, Options()))
        assert parlour.sitting(owner, live).paused


def test_a_sitting_in_use_is_never_opened_twice(parlour, owner):
    held = parlour.sitting(owner, parlour.start(owner, Options()))
    for _ in range(5):
        parlour.sitting(owner, parlour.start(owner, Options()))
    assert parlour.sitting(owner, held.id) is held


def test_opening_a_long_game_holds_nobody_else_up(parlour, owner, monkeypatch):
    student = parlour.player("student")
    quick, slow = parlour.sitting(student, parlour.start(student, Options())), parlour.start(owner, Options())
    answers, real = [], parlour_module.Sitting

    def opening(*arguments):
        other = threading.Thread(target=lambda: answers.append(parlour.sitting(student, quick.id)))
        other.start()
        other.join(10)
        assert answers == [quick]
        return real(*arguments)

    monkeypatch.setattr(parlour_module, "Sitting", opening)
    assert parlour.sitting(owner, slow).id == slow


def test_what_the_teacher_deletes_is_taken_back_from_the_class(parlour, owner, tmp_path):
    student = parlour.player("student")
    deck = owner.shelf.add([picture_folder(tmp_path / "mine", 2)], "Mine", print).deck
    words = owner.profile.keep_topics("Mine", read_topics(WORDS, "list"))
    owner.share_deck(deck.id, True)
    owner.share_topics(words, True)
    student.delete_deck(deck.id)
    student.delete_topics(words)
    assert len(student.shelf.decks()) == 2 and words in student.topic_sets()
    owner.delete_deck(deck.id)
    owner.delete_topics(words)
    assert len(student.shelf.decks()) == len(owner.shelf.decks()) == 1
    assert student.topic_sets() == owner.topic_sets() == {}


def test_an_import_clears_away_drafts_that_a_crash_left(owner, tmp_path):
    old, running = (owner.shelf.own / name for name in (".draft-old", ".draft-running"))
    old.mkdir(parents=True)
    running.mkdir()
    os.utime(old, (0, 0))
    owner.shelf.add([picture_folder(tmp_path / "mine", 1)], "Mine", print)
    assert not old.exists() and running.exists()


@pytest.mark.parametrize("recipe", ["no-such-motif", "cat@1", "{M}", "{M0 0 L}", ""])
def test_a_game_with_a_doodle_that_cannot_be_drawn_is_refused_at_import(parlour, owner, recipe):
    exported = json.loads(owner.saves.export(parlour.start(owner, Options("pictomania"))))
    exported["setup"]["recipes"] = {"cat": [recipe]}
    with pytest.raises(BadFile, match="doodle of .cat."):
        owner.saves.take_in(json.dumps(exported).encode(), "game.json")


def test_asking_a_failed_task_again_and_again_piles_nothing_up():
    task, depths = Task("Failing", lambda progress: 1 / 0, print), []
    for _ in range(3):
        with pytest.raises(ZeroDivisionError) as raised:
            task.result(None)
        depths.append(len(traceback.extract_tb(raised.tb)))
    assert depths[1] == depths[2]


def test_an_abandoned_sprint_does_not_shift_the_later_ones(owner, monkeypatch):
    for at in (0, 20, *range(1000, 1240, 20)):
        monkeypatch.setattr("table.storage.profile.time.time", lambda at=at: at)
        owner.profile.note_drawing("sprint", "owl", at >= 1120)
    owner.profile.note_drawing("game", "owl", 0)
    assert sprints_of(owner.profile) == [[0, 0], [0] * 6, [1] * 6]


def test_a_sprint_begun_straight_after_an_abandoned_one_counts_by_itself(owner):
    for results in ([], [1, 0], [1, 1, 1, 1, 0, 1]):
        owner.profile.note_sprint_start()
        for result in results:
            owner.profile.note_drawing("sprint", "owl", result)
    assert sprints_of(owner.profile) == [[1, 0], [1, 1, 1, 1, 0, 1]]
    assert {drawn.prompt for drawn in owner.profile.drawings()} == {"owl"}
