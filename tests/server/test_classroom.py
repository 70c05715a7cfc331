import random
import re
from contextlib import closing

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


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("class"), "pocket", classroom=True, env={"PARLOUR_PLACES": "2"}) as server:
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
    with closing(PageSession(room.students[0], "lab", "tool=Fool+it")) as page:
        assert "apple" in page.boxes[0].options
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
    status, page = Client(room.port).request("/join", f"code={room.said('Join code: (.{6})').lower()}".encode())
    assert status == 503 and b"Sorry, this classroom is full" in page
    assert room.teacher().request("/classroom")[0] == 200


def test_wrong_tries_lock_the_door_even_for_the_right_code(room):
    client = Client(room.port)
    assert [client.request("/join", b"code=WRONG")[0] for _ in range(6)] == [403] * 5 + [429]
    assert client.request("/join", f"code={room.said('Join code: (.{6})')}".encode())[0] == 429
    assert room.students[0].request("/")[0] == 200


def test_a_restart_keeps_the_code_and_a_new_code_keeps_the_students(tmp_path, monkeypatch):
    db = Database(tmp_path / "parlour.db")
    cookie = Classroom(db).pass_for("abc")
    assert Classroom(db).player_of(cookie) == "abc"
    monkeypatch.setattr(classroom, "CODE_SECONDS", -1)
    tomorrow = Classroom(db)
    assert tomorrow.player_of(cookie) is None and tomorrow.student_for(cookie) == "abc"
    assert tomorrow.student_for("abc.forged.pass") != "abc"
