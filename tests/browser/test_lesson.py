"""Each activity of a lesson with a teacher and three phones, and the classroom's door."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from bench.browser import draw, press, type_text
from bench.harness import Server
from tests.browser.playing import (
    COARSE,
    PHONE,
    PROJECTOR,
    SCROLLING,
    SMALL_TYPE,
    button,
    choose,
    dixit_phase,
    download,
    upload,
)
from tests.browser.test_access import faults_on
from tests.browser.test_dixit import HOSTILE
from tests.drawings import DRAWINGS
from tests.toys import picture_folder

FREE_CHOICE = "button.lesson-front:not([aria-disabled])"
HOUSES = b"## Houses\nActivity: everyone draws\nPrompt: house\n"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("class"), "pocket", classroom=True) as server:
        assert server.teacher().call("status")["model"] == "Pocket CLIP"
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def as_teacher(room, open_page):
    """Opens the teacher's pages. Afterwards no lesson is left."""
    link = room.said(r"yourself: (\S+)")
    yield lambda path, **options: open_page(f"{link}&onward={path}", room.url, **COARSE | options)
    if running := room.teacher().call("teach")["running"]:
        room.teacher().call("teach", do="erase", id=running["id"])


@pytest.fixture
def join(room, open_page):
    def joined():
        page = open_page("/", room.url, **PHONE | COARSE)
        type_text(page.get_by_label("Type the code"), room.said("Join code: (.{6})").lower())
        press(button(page, "Join"))
        return page

    return joined


class Class:
    def __init__(self, projector, desk, phones):
        self.projector, self.desk, self.phones = projector, desk, phones
        for phone in phones:
            expect(phone.get_by_text("You are")).to_be_visible()

    def move(self, page, name):
        """Press one of the teacher's buttons, wait for every screen to follow, and check how they look."""
        before = page.locator("body").get_attribute("data-position")
        press(page.get_by_role("button", name=name))
        for each in (self.projector, self.desk, *self.phones):
            expect(each.locator("body")).not_to_have_attribute("data-position", before)
        assert self.projector.locator("body").evaluate(SMALL_TYPE) == []
        for each in (self.projector, *self.phones[:1]):
            assert each.locator("body").evaluate(SCROLLING) == []

    def vote(self, *places):
        for phone, place in zip(self.phones, places, strict=True):
            press(phone.locator(FREE_CHOICE).nth(place))
            press(button(phone, "Vote"))
            expect(phone.get_by_text("Your vote is in")).to_be_visible()

    def write(self, *texts):
        for phone, text in zip(self.phones, texts, strict=True):
            type_text(phone.get_by_label("Your answer"), text)
            phone.keyboard.press("Enter")
            expect(phone.get_by_text("Your teacher sees it")).to_be_visible()

    def hide_one_and_show_the_rest(self, place):
        entries = self.desk.locator(".desk-entries li")
        expect(self.desk.get_by_text("Answers: 3 waiting")).to_be_visible()
        press(button(entries.nth(place), "Hide"))
        expect(self.desk.get_by_text("Answers: 2 waiting")).to_be_visible()
        press(button(self.desk, "Show all that wait"))
        expect(self.desk.locator("[data-shown=true]")).to_have_count(2)


@pytest.fixture
def teach(room, as_teacher, join):
    def taught(phones=3, lesson="shipped/50-minutes.txt"):
        assert room.teacher().call("teach", do="start", id=lesson)["running"]
        return Class(as_teacher("/projector", **PROJECTOR), as_teacher("/desk"), [join() for _ in range(phones)])

    return taught


def test_beat_the_machine_with_a_latecomer_a_sleeping_phone_a_pause_and_a_restart(room, teach, join):
    lesson = teach(phones=2)
    projector, (first, sleeper) = lesson.projector, lesson.phones
    expect(projector.locator(".lesson-crowd li")).to_have_count(2)
    lesson.move(projector, "Next step")
    lesson.phones.append(join())
    press(button(projector, "Pause phones"))
    expect(first.get_by_text("Eyes to the front")).to_be_visible()
    press(button(lesson.desk, "Resume phones"))
    right = [
        "shadow is a young boy" in each.get_attribute("alt") for each in projector.locator(".lesson-front img").all()
    ].index(True)
    lesson.vote(right, right, (right + 1) % 6)
    expect(lesson.desk.locator("[data-state=answered]")).to_have_count(3)
    assert not [fault for page in (projector, lesson.desk, first) for fault in faults_on(page)]
    first.reload()
    expect(first.get_by_text("Your vote is in")).to_be_visible()
    lesson.move(projector, "Reveal")
    expect(projector.locator(".is-right .of-class")).to_have_text("2 votes")
    expect(projector.locator(".lesson-choices .of-model")).to_have_text([re.compile(r"^\d+%$")] * 6)
    expect(projector.locator(".lesson-scores li").first).to_have_text("The class1+1")
    expect(first.get_by_text("You were right!")).to_be_visible()
    expect(lesson.phones[2].get_by_text("Not this time.")).to_be_visible()
    press(button(projector, "Why?"))
    expect(projector.locator(".fig-angle")).to_have_count(2, timeout=120_000)
    projector.keyboard.press("Escape")
    sleeper.context.set_offline(True)
    room.kill()
    room.__enter__()
    expect(projector.get_by_role("alert")).to_have_count(0)
    expect(button(projector, "Next step")).to_be_enabled()
    projector.keyboard.press("PageDown")
    expect(first.get_by_text("only one ticket sold")).to_be_visible(timeout=120_000)
    sleeper.context.set_offline(False)
    expect(sleeper.get_by_text("only one ticket sold")).to_be_visible()
    expect(lesson.desk.get_by_text("only one ticket sold")).to_be_visible()
    lesson.move(lesson.desk, "Back")
    expect(first.get_by_text("You were right!")).to_be_visible()


def test_the_class_takes_a_seat(teach):
    lesson = teach()
    projector = lesson.projector
    lesson.move(lesson.desk, "5. The class takes a seat")
    decoy = projector.locator(".lesson-front img").nth(2).get_attribute("src")
    lesson.vote(2, 0, 2)
    lesson.move(projector, "Play the class's choice")
    expect(projector.locator(".is-barred img")).to_have_attribute("src", decoy)
    lesson.vote(0, 0, 1)
    lesson.move(projector, "Play the class's choice")
    expect(projector.locator(".lesson-voters img")).to_have_count(3)
    lesson.move(projector, "Next turn")
    lesson.vote(0, 0, 0)
    lesson.move(projector, "Play the class's choice")
    lesson.write("something rude", "<b>far</b> from home", "a long night")
    lesson.hide_one_and_show_the_rest(0)
    lesson.move(projector, "Vote on the clues")
    ballot = projector.locator(".lesson-front").all_inner_texts()
    assert sorted(ballot) == ["<b>far</b> from home", "a long night"]
    lesson.vote(1, 1, 0)
    lesson.move(projector, "Play the class's choice")
    expect(projector.locator(".lesson-quote")).to_have_text(ballot[1])
    expect(projector.locator(".lesson-choices .is-right")).to_contain_text("The class")


def test_everyone_draws_in_a_lesson_of_the_teachers_own(as_teacher, teach):
    page = as_teacher("/teach")
    upload(page, {"houses.txt": HOUSES.replace(b"Prompt", b"Promt")})
    expect(page.get_by_role("alert")).to_contain_text("houses.txt, line 3")
    upload(page, {"houses.txt": b"## Hello\nActivity: join\n" + HOUSES})
    expect(page.get_by_role("heading", name="houses")).to_be_visible()
    page.close()
    lesson = teach(lesson="own/houses.txt")
    projector = lesson.projector
    lesson.move(projector, "Next step")
    for phone, name in zip(lesson.phones, ("sun", "house", "envelope"), strict=True):
        draw(phone, DRAWINGS[name])
    lesson.phones[1].reload()
    expect(lesson.phones[1].locator("svg.pad path")).to_have_count(len(DRAWINGS["house"]))
    lesson.move(projector, "Show the wall")
    expect(lesson.phones[0].get_by_text("You can still draw this")).to_be_visible()
    for count, phone in enumerate(lesson.phones, 1):
        press(button(phone, "Send"))
        expect(lesson.desk.locator(".desk-entries li")).to_have_count(count)
    expect(projector.get_by_text("3 answers wait")).to_be_visible()
    expect(projector.locator(".board")).to_have_count(0)
    lesson.hide_one_and_show_the_rest(2)
    expect(projector.locator(".lesson-drawings p")).to_have_text([re.compile("It knew"), re.compile("It said “sun”")])
    press(projector.locator(".lesson-tile").first)
    expect(projector.get_by_role("img", name="strokes that matter")).to_be_visible()
    expect(projector.get_by_label("Phrase")).to_have_value("house")


def test_predict_then_test_and_then_everyone_to_a_lab_tool(teach):
    lesson = teach()
    projector, first = lesson.projector, lesson.phones[0]
    lesson.move(lesson.desk, "9. Can you fool it?")
    lesson.vote(1, 1, 0)
    lesson.move(projector, "Test it")
    expect(projector.locator(".is-right")).to_contain_text("It will be fooled")
    expect(projector.locator(".is-right")).to_contain_text("2 votes")
    lesson.move(projector, "Start the hunt")
    for phone, thing in zip(lesson.phones, ("dog", "car", "tree"), strict=True):
        choose(phone, thing)
        type_text(phone.get_by_label("Deny it"), f"never a {thing}")
        phone.keyboard.press("Enter")
        press(button(phone, "Send this one"))
        expect(phone.locator(".lesson-sent")).to_be_visible()
    lesson.hide_one_and_show_the_rest(1)
    lesson.move(projector, "Show the wall")
    expect(projector.locator(".lesson-notes li")).to_have_count(2)
    expect(projector.get_by_text("never a car")).to_have_count(0)
    press(button(lesson.desk, "Match"))
    for phone in lesson.phones:
        expect(phone.locator(".fig-matrix")).to_be_visible()
    press(button(lesson.desk, "Back to the lesson"))
    expect(first.locator(".lesson-sent")).to_contain_text("never a dog")


def test_one_sentence_a_removal_the_csv_and_erasing(as_teacher, teach):
    lesson = teach()
    projector, desk = lesson.projector, lesson.desk
    lesson.move(desk, "11. One sentence")
    lesson.write(HOSTILE, "=1+1", "something rude")
    expect(desk.get_by_text("Answers: 3 waiting")).to_be_visible()
    press(button(desk, "Show all that wait"))
    press(desk.locator(".desk-roster button", has_text=lesson.phones[2].locator("header b").inner_text()))
    press(button(desk, "Yes"))
    expect(lesson.phones.pop().get_by_text("taken you out")).to_be_visible()
    lesson.move(projector, "Show the wall")
    expect(projector.locator(".lesson-notes p")).to_have_text([HOSTILE, "=1+1"])
    lesson.move(projector, "End the lesson")
    press(projector.get_by_role("link", name="Save or erase the answers"))
    rows = csv.DictReader(io.StringIO(download(projector, "Answers (CSV)").decode("utf-8-sig")))
    assert [(row["answer"], row["removed"]) for row in rows] == [
        (HOSTILE, ""),
        ("'=1+1", ""),
        ("something rude", "yes"),
    ]
    press(button(projector, "Erase the lesson's data"))
    press(button(projector, "Yes"))
    expect(lesson.phones[0].get_by_text("No lesson is running")).to_be_visible()


def test_a_lesson_runs_by_a_show_of_hands_with_no_classroom(open_page):
    page = open_page("/teach", **COARSE)
    press(button(page, "Start this lesson").first)
    with page.context.expect_page() as opened:
        press(page.get_by_role("link", name="Open the projector"))
    projector = opened.value
    expect(button(projector, "Next step")).to_be_enabled()
    projector.clock.install(time=0)
    projector.clock.pause_at(3600)
    press(button(projector, "Next step"))
    expect(button(projector, "Reveal")).to_be_disabled()  # For a moment, against a second press.
    projector.clock.resume()
    press(button(projector, "Reveal"))
    expect(projector.get_by_role("alert")).to_contain_text("Nobody has voted")
    type_text(projector.get_by_label("Hands for 2"), "12")
    press(projector.locator(FREE_CHOICE).first)
    expect(button(projector, "Reveal")).to_be_enabled()
    projector.keyboard.press("ArrowRight")
    expect(projector.locator(".lesson-choices .of-class")).to_have_text(["1 vote", "12 votes", *["0 votes"] * 4])
    desk = open_page("/desk", **COARSE)
    press(button(desk, "7. One sentence"))
    for count, sentence in enumerate(("angles", "arrows"), 1):
        type_text(projector.get_by_label("Your answer"), sentence)
        projector.keyboard.press("Enter")
        expect(projector.locator(".lesson-tally b")).to_have_text(f"{count}")
    press(button(projector, "Show the wall"))
    expect(projector.locator(".lesson-notes p")).to_have_text(["angles", "arrows"])
    press(button(page, "Erase the lesson's data"))
    press(button(page, "Yes"))
    expect(projector.get_by_text("No lesson is running")).to_be_visible()


def test_the_code_alone_leads_to_the_teachers_deal_and_an_old_tab_unshares_nothing(room, as_teacher, join, tmp_path):
    deck = room.teacher().call("new-deck", attempt="a", title="Ours", folder=str(picture_folder(tmp_path, 26)))["id"]
    old_tab = as_teacher("/shelf")
    expect(button(old_tab, "Share with the class")).to_be_visible()
    teacher = as_teacher("/")
    teacher.goto(f"/dixit?deck={deck}&players=3")
    teacher.get_by_text("The same deal for a whole class").click()
    type_text(teacher.get_by_label("Deal word"), "owl")
    teacher.get_by_role("link", name="Show it to the class").click()
    expect(teacher.get_by_text("starts on the deal “owl”")).to_be_visible()
    expect(teacher.locator(".join-address")).to_have_text(room.url)
    press(button(teacher, "Free the places"))
    expect(teacher.get_by_text("0 of 40 places are taken")).to_be_visible()
    choose(old_tab, "Words")
    student = join()
    assert dixit_phase(student) == "hand" and deck in student.locator(".hand img").first.get_attribute("src")
    expect(teacher.get_by_text("1 of 40 places are taken")).to_be_visible()
    press(button(teacher, "Take the deal back"))
    student.goto("/shelf")
    expect(student.get_by_role("heading", name="Ours: 26 cards")).to_be_visible()
    expect(student.get_by_label("folder or zip on this machine")).to_have_count(0)
    room.teacher().call("teach", do="start", id="shipped/15-minutes.txt")
    expect(student.get_by_text("You are")).to_be_visible()
