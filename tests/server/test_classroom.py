import json
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from bench.api_player import ApiPlayer
from bench.harness import Client, Server
from bench.page_session import PageSession
from cards.decks import our_deck
from table.storage.database import Database
from table.storage.shelf import Shelf
from tests.toys import picture_folder
from ui import classroom
from ui.classroom import Classroom

CARD = f"/parlour/card/parlour/{our_deck().cards[0].digest}"
SMALL_ROOM = {"PARLOUR_PLACES": "2", "PARLOUR_STUDENT_MB": "1"}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("class"), "pocket", classroom=True, env=SMALL_ROOM) as server:
        server.students = server.student(), server.student()
        yield server


@pytest.mark.parametrize("path", ["/", "/lab", "/_stcore/health", "/media/x", "/parlour/api/lobby", CARD])
def test_without_the_code_there_is_only_the_join_page(room, path):
    status, page = Client(room.port).request(path)
    assert status == 401 and b"teacher's screen" in page


def test_the_join_page_has_its_styles_and_a_student_the_app(room):
    assert Client(room.port).request("/parlour/web/base.css")[0] == 200
    assert Client(room.port).request("/parlour/web/../gate.py")[0] == 401
    assert [room.students[0].request(path)[0] for path in ("/", CARD)] == [200, 200]


def test_only_a_student_gets_a_streamlit_session(room):
    PageSession(room.students[0], "lab").close()
    with pytest.raises(InvalidStatus, match="403"):
        PageSession(Client(room.port), "lab")


def test_a_pass_cannot_be_changed_into_the_teachers(room):
    forged = Client(room.port)
    forged.cookie = re.sub(r"=\w+", "=owner", room.students[0].cookie)
    assert forged.request("/")[0] == 401
    forged.request("/join?teacher=guess")
    assert forged.request("/")[0] == 401


def test_students_cannot_reach_each_others_games_or_pictures(room, tmp_path):
    one, other = room.students
    match = ApiPlayer(one, random.Random(0)).match
    assert "no such game" in other.call("sync", match=match)["error"]
    assert other.call("lobby")["unfinished"] == []
    shelf = Shelf(room.home / "decks", one.cookie.partition("=")[2].partition(".")[0])
    deck = shelf.add([picture_folder(tmp_path, 1)], "Mine", print).deck
    assert [each.request(f"/parlour/card/{deck.id}/{deck.digests[0]}")[0] for each in (one, other)] == [200, 404]


def test_a_full_room_refuses_a_newcomer_politely_but_never_the_teacher(room):
    for student in room.students:
        student.call("whereabouts")
    status, page = Client(room.port).request("/join", f"code={room.said('Join code: (.{6})').lower()}".encode())
    assert status == 503 and b"Sorry, this classroom is full" in page
    assert room.teacher().request("/classroom")[0] == 200


def send_file(client, name, data):
    return json.loads(client.request(f"/parlour/upload?name={name}", data)[1])


def test_a_student_has_a_quota_and_gets_room_back(room):
    student = room.students[1]
    first = send_file(student, "a.png", bytes(600_000))
    assert "Each student has 1 MB" in send_file(student, "b.png", bytes(600_000))["error"]
    assert "no longer here" in room.students[0].call("lab-picture", upload=first["id"])["error"]
    student.call("discard", uploads=[first["id"]])
    second = send_file(student, "b.png", bytes(600_000))
    assert "b.png is not a picture" in student.call("lab-picture", upload=second["id"])["error"]
    assert not list((room.home / "uploads").rglob("data"))
    assert "id" in send_file(room.teacher(), "large.png", bytes(2_000_000))


@pytest.mark.parametrize("path", ["/media/abc.json", "//media/abc.json", "/_stcore/upload_file/session/file"])
def test_a_student_is_kept_from_streamlits_shared_stores(room, path):
    assert room.students[0].request(path)[0] == 403


def test_a_student_exports_only_their_own_games_and_names_no_folder(room, tmp_path):
    one, other = room.students
    match = ApiPlayer(one, random.Random(0)).match
    assert json.loads(one.call("export-game", id=match)["text"])["version"] == 1
    assert "no such game" in other.call("export-game", id=match)["error"]
    assert "Only the teacher" in other.call("new-deck", attempt="a", folder=str(picture_folder(tmp_path, 1)))["error"]


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("room", {"free_places": True}),
        ("teach", {"do": "start", "id": "shipped/15-minutes.txt"}),
        ("lesson-command", {"do": "next"}),
        ("lesson-answers", {}),
        ("projector", {}),
        ("desk", {}),
        ("models", {"do": "swap"}),
        ("decks", {"do": "share", "id": "parlour"}),
    ],
)
def test_a_student_cannot_do_the_teachers_work(room, name, asked):
    assert room.students[0].call(name, **asked)["error"].startswith("Only the teacher")


def test_the_model_gives_a_student_no_answer_while_the_class_votes(room):
    teacher, student = room.teacher(), room.students[0]
    lesson = teacher.call("teach", do="start", id="shipped/15-minutes.txt")["running"]
    asking = {"phrase": "a long way from home"}
    assert "found" in student.call("lab-search", **asking)
    teacher.call("lesson-command", do="next", position=teacher.call("desk")["lesson"]["position"])
    assert "until the class has voted" in student.call("lab-search", **asking)["error"]
    assert "until the class has voted" in student.call("coach", card=0, clue="a long way from home")["error"]
    assert [student.request(path, Accept="text/html")[0] for path in ("/lab", "/desk", "/lesson")] == [303, 303, 200]
    assert teacher.call("teach", do="erase", id="an older lesson")["running"]
    assert not teacher.call("teach", do="erase", id=lesson["id"])["running"]
    assert student.request("/lab", Accept="text/html")[0] == 200


def test_guessing_locks_the_typed_code_but_not_the_qr_code(room):
    def guess(_):
        return Client(room.port).request("/join", b"code=WRONG")[0]

    door = Classroom(Database(room.home / "parlour.db"))
    with ThreadPoolExecutor(classroom.WRONG_TRIES) as pool:
        assert any(429 in set(pool.map(guess, range(2 * classroom.WRONG_TRIES))) for _ in range(5))
    room.teacher().call("room", free_places=True)
    assert Client(room.port).request(f"/join?key={door.scan_key}")[0] == 303
    assert room.students[0].request("/")[0] == 200


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(monotonic=lambda: now.seconds, time=time.time, seconds=0)
    monkeypatch.setattr(classroom, "time", now)
    return now


def test_a_class_behind_one_address_may_mistype_and_a_guesser_may_not_go_on(tmp_path, clock):
    room = Classroom(Database(tmp_path / "parlour.db"))
    for _ in range(35):
        assert not room.try_code("school", "WRONG1") and not room.is_locked("school")
        assert room.try_code("school", room.code.lower())
    assert room.try_code("school", "".join(chr(ord(letter) + 0xFEE0) for letter in room.code))  # Full-width.
    tries = 0
    for clock.seconds in range(3600):
        for address in range(100):
            while not room.is_locked(f"{address}"):
                tries += not room.try_code(f"{address}", "WRONG1")
    assert 12 * tries / len(classroom.CODE_LETTERS) ** 6 < 1 / 2000


def test_abandoned_places_go_first_and_the_teacher_can_free_them_all(tmp_path, clock):
    room = Classroom(Database(tmp_path / "parlour.db"), places=3)
    assert all(map(room.admit, ["stays", "left", "left too"])) and not room.admit("new")
    clock.seconds = 45
    assert all(map(room.admit, ["stays", "new", "newer"])) and not room.admit("newest")
    room.free_places()
    assert room.admit("stays") and room.admit("newest") and room.taken == 2


def test_a_restart_keeps_the_code_and_a_new_code_keeps_the_students(tmp_path, monkeypatch):
    db = Database(tmp_path / "parlour.db")
    cookie = Classroom(db).pass_for("abc")
    assert Classroom(db).player_of(cookie) == "abc"
    monkeypatch.setattr(classroom, "CODE_SECONDS", -1)
    tomorrow = Classroom(db)
    assert tomorrow.player_of(cookie) is None and tomorrow.student_for(cookie) == "abc"
    assert tomorrow.student_for("abc.forged.pass") != "abc"
