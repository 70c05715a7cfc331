import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bots.lab.trials import Trial
from cards.decks import our_deck
from cards.motifs import openmoji_file
from engine.contract import IllegalAction
from engine.match import Match
from table.lesson import views
from table.lesson.activity import Given
from table.lesson.host import LessonHost
from table.lesson.lesson import Command
from table.lesson.names import name_and_face
from table.player import OWNER
from table.setup import Setup
from table.storage.database import StorageError
from table.storage.moves import Move
from table.supplies import PlayerSupplies
from tests.drawings import DRAWINGS
from ui.exports import as_csv

STUDENTS = ("one", "two", "three")
VOTE, SEAT, DRAW, PREDICT, SENTENCE = 1, 4, 5, 8, 10
SAVED = Path(__file__).parent.parent / "data" / "saved-lesson-v1"


class Room:
    """The 50-minute lesson, with three students."""

    def __init__(self, parlour):
        parlour.brains.knowledge(our_deck(), None)
        self.supplies = PlayerSupplies(parlour.player("lesson"), parlour.brains)
        self.folder, self.host = parlour.folder, LessonHost(parlour.folder)
        self.host.start("shipped/50-minutes.txt", self.supplies)
        for student in STUDENTS:
            self.lesson.attend(student)

    @property
    def lesson(self):
        return self.host.lesson

    def command(self, do, **fields):
        self.lesson.obey(Command(do, **{"position": self.lesson.position} | fields), self.supplies)

    def answer(self, player, **given):
        self.lesson.answer(player, self.lesson.question, Given(**given), self.supplies)

    def phone(self, student):
        return views.for_phone(self.lesson, self.lesson.attend(student))

    def answer_somehow(self, player):
        scene = self.lesson.scene
        free = [place for place, choice in enumerate(scene.get("choices", ())) if not choice.get("barred")]
        text = f"no cat, says {player}"
        trial = Trial(scene["challenge"]["name"], "cat", text=text) if "challenge" in scene else None
        self.answer(player, choice=free[0] if free else None, text=text, strokes=DRAWINGS["house"], trial=trial)

    def let_through(self):
        self.command("show", answers=tuple(entry["id"] for entry in views.for_desk(self.lesson)["entries"]))

    def play_a_phase(self):
        for student in STUDENTS:
            if self.lesson.question and not self.phone(student)["own"]:
                self.answer_somehow(student)
        self.let_through()
        self.command("next")

    def restart(self):
        self.lesson.store.db.close()
        self.host = LessonHost(self.folder)

    def right_slot(self):
        return self.lesson.activity.state["cards"].index(self.lesson.activity.step.card)


@pytest.fixture
def room(parlour):
    return Room(parlour)


def all_screens(room):
    return json.dumps([views.for_projector(room.lesson), views.answer_rows(room.lesson), *map(room.phone, STUDENTS)])


def test_a_restart_at_any_moment_changes_no_screen(room):
    phases = 0
    while not room.lesson.progress.ended:
        if room.lesson.question and not room.phone("one")["own"]:
            room.answer_somehow("one")
        before = all_screens(room)
        assert str(room.lesson.activity.state["seed"]) not in before
        room.restart()
        assert all_screens(room) == before
        room.play_a_phase()
        phases += 1
    assert phases == 27


def test_no_screen_depends_on_the_right_card_or_on_others_votes_before_the_reveal(room):
    room.command("go to", number=VOTE)
    before, lesson = room.phone("one"), room.lesson
    room.answer("two", choice=3)
    other = next(key for key in lesson.activity.state["cards"] if key != lesson.activity.step.card)
    lesson.activity.step = replace(lesson.activity.step, card=other)
    lesson.scene = lesson.activity.scene()
    assert room.phone("one") == before


def test_a_prediction_is_made_before_its_result_is_sent(room):
    room.command("go to", number=PREDICT)
    room.answer("one", choice=1)
    view = room.phone("one")
    assert set(view["scene"]) == {"lead", "pictures", "asks", "choices"} and view["own"]["result"] == ""
    room.command("next")
    assert "attempt" in room.phone("one")["scene"]
    room.command("next")
    with pytest.raises(IllegalAction, match="teacher's example"):
        room.answer("one", trial=Trial("Negation", "cat", text=" A picture with no  CAT"))


def test_a_student_answers_once_in_time_and_not_in_a_pause(room):
    room.command("go to", number=VOTE)
    question = room.lesson.question
    room.answer("one", choice=0)
    with pytest.raises(IllegalAction, match="answered already"):
        room.answer("one", choice=1)
    with pytest.raises(IllegalAction, match="not one of the choices"):
        room.answer("two", choice=-1)
    room.command("pause")
    with pytest.raises(IllegalAction, match="paused"):
        room.answer("two", choice=1)
    room.command("next")
    room.command("next")
    with pytest.raises(IllegalAction, match="closed"):
        room.lesson.answer("two", question, Given(1), room.supplies)
    room.command("go to", number=VOTE)
    assert [choice["votes"] for choice in room.lesson.scene["choices"]] == [1, 0, 0, 0, 0, 0]


def test_two_presses_at_one_position_move_the_lesson_once(room):
    position = room.lesson.position
    for _ in range(2):
        room.command("next", position=position)
    assert room.lesson.progress.step == 1 and room.lesson.question


@pytest.mark.parametrize(("hands", "points"), [(1, 0), (2, 1)])
def test_hands_count_with_the_phones_and_a_tie_wins_nothing(room, hands, points):
    room.command("go to", number=VOTE)
    with pytest.raises(IllegalAction, match="Nobody has voted"):
        room.command("next")
    room.answer("one", choice=(room.right_slot() + 1) % 6)
    room.command("hands", number=room.right_slot(), hands=20)
    room.command("hands", number=room.right_slot(), hands=hands)
    room.command("next")
    assert room.phone("one")["scene"]["scores"][0]["points"] == points
    assert [row["count"] for row in views.answer_rows(room.lesson)] == [1, hands]
    room.command("again")
    assert room.phone("one")["scene"]["scores"][0]["points"] == 0 and not room.phone("one")["own"]


def test_only_what_is_let_through_reaches_the_projector_and_nothing_reaches_another_phone(room):
    room.command("go to", number=SENTENCE)
    for student in STUDENTS:
        room.answer(student, text=f"words of {student}")
    room.command("next")
    assert "words of" not in json.dumps(views.for_projector(room.lesson))
    room.command("show", answers=(1, 2, 3))
    room.command("hide", answers=(1,))
    room.command("remove", number=1)
    assert [entry["text"] for entry in views.for_projector(room.lesson)["wall"]] == ["words of three"]
    assert "words of three" not in json.dumps(room.phone("one"))


def test_a_removed_student_stays_out_and_a_closed_lesson_takes_nobody_new(room):
    room.command("go to", number=VOTE)
    room.command("remove", number=0)
    room.command("lock")
    for player, reason in (("one", "taken you out"), ("new", "closed the lesson")):
        with pytest.raises(IllegalAction, match=reason):
            room.answer(player, choice=0)
    room.command("readmit", number=0)
    room.answer("one", choice=0)
    assert room.phone("one")["own"]["choice"] == 0


def test_the_class_plays_a_real_game_with_only_clues_that_were_let_through(room):
    room.command("go to", number=SEAT)
    while room.lesson.activity.phase != "1:propose":
        room.play_a_phase()
    for student, clue in zip(STUDENTS, ("rude", "far away", "FAR  away"), strict=True):
        room.answer(student, text=clue)
    with pytest.raises(IllegalAction, match="No clue has been let through"):
        room.command("next")
    room.command("show", answers=tuple(entry["id"] for entry in views.for_desk(room.lesson)["entries"][1:]))
    room.command("next")
    state = room.lesson.activity.state
    setup = Setup.from_json(state["setup"])
    match = Match(setup.game, setup.seed)
    for move in map(Move.from_json, state["moves"]):
        match.play(move.timed.action, move.timed.at_ms)
    assert setup.options.eyes_only and match.view(1).clue.lower() == "far away"
    assert [side["points"] for side in room.lesson.scene["scores"]] == list(match.view(1).scores)
    assert sum(match.view(1).scores) > 0 and room.lesson.activity.next_label is None


@pytest.mark.parametrize("command", ["hide", "remove"])
def test_a_clue_can_still_be_taken_off_the_ballot(room, command):
    room.command("go to", number=SEAT)
    while room.lesson.activity.phase != "1:choose":
        room.play_a_phase()
    rude = views.for_desk(room.lesson)["entries"][0]
    place = [choice["label"] for choice in room.lesson.scene["choices"]].index(rude["text"])
    room.answer("two", choice=place)
    room.command("hands", number=place, hands=9)
    room.command(command, answers=(rude["id"],), number=0)
    assert rude["text"] not in json.dumps([views.for_projector(room.lesson), room.phone("three")])
    room.answer("three", choice=(place + 1) % 3)
    room.command("next")
    assert room.lesson.scene["quote"] != rude["text"]


def test_the_teacher_enters_many_answers_for_a_class_without_phones(room):
    room.command("go to", number=DRAW)
    for name in ("house", "sun", "envelope"):
        room.answer(OWNER, strokes=DRAWINGS[name])
    room.command("next")
    odds = [entry["odds"] for entry in views.for_projector(room.lesson)["wall"]]
    assert len(odds) == 3 and odds == sorted(odds, reverse=True)
    assert views.for_projector(room.lesson)["count"] == {"answered": 0, "students": 3, "made": 3, "waiting": 0}


def test_a_save_that_fails_changes_nothing(room, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full.")

    room.command("go to", number=SEAT)
    room.answer_somehow("one")
    before = all_screens(room)
    with monkeypatch.context() as patch:
        patch.setattr(room.lesson.store.db, "run", refuse)
        for attempt in (
            lambda: room.answer_somehow("two"),
            lambda: room.command("next"),
            lambda: room.command("again"),
        ):
            with pytest.raises(StorageError):
                attempt()
    assert all_screens(room) == before
    room.command("next")
    assert room.lesson.activity.phase == "0:vote"


def test_a_students_text_stays_text_in_the_csv_and_erasing_leaves_none_of_it(room):
    room.command("go to", number=SENTENCE)
    room.answer("one", text='=HYPERLINK("x"), needle')
    (row,) = csv.DictReader(io.StringIO(as_csv(views.answer_rows(room.lesson)).decode("utf-8-sig")))
    assert (row["answer"], row["student"]) == ('\'=HYPERLINK("x"), needle', room.phone("one")["name"])
    room.host.erase()
    assert not any(b"needle" in file.read_bytes() for file in room.folder.rglob("*") if file.is_file())
    assert LessonHost(room.folder).lesson is None


def test_every_student_has_a_name_of_their_own_and_a_face():
    names, faces = zip(*(name_and_face(number, 5) for number in range(120)), strict=True)
    assert len(set(names)) == 120 and all(map(openmoji_file, faces))


def test_a_lesson_that_was_saved_in_version_1_opens_whole(tmp_path):
    shutil.copytree(SAVED, tmp_path, dirs_exist_ok=True)
    host = LessonHost(tmp_path)
    rows = [{key: row[key] for key in row.keys() - {"time"}} for row in views.answer_rows(host.lesson)]
    assert rows == json.loads((SAVED / "expected.json").read_text("utf-8"))
    assert all(host.lesson.activity_of(number).scene() for number in range(11))
    assert host.library.find("own/sample.txt").plan() == host.lesson.plan
