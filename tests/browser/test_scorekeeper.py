import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.browser import type_text
from tests.browser.playing import button, pick_option

ADDRESS = "/rules?page=score"
VERSION_1 = Path(__file__).parent.parent / "data" / "saved-v1" / "score-sheet.json"


@pytest.fixture
def keeper(open_page):
    def seated(game, names):
        page = open_page(ADDRESS)
        page.get_by_role("group", name="Game").get_by_label(game).check()
        type_text(page.get_by_label("Players clockwise"), "\n".join(names))
        button(page, "Start keeping score").click()
        return page

    return seated


def enter(page, fields):
    for label, option in fields.items():
        pick_option(page.get_by_label(label, exact=True), option)


def enter_numbers(page, names="ABC"):
    enter(page, {f"{name}'s number": str(number) for number, name in enumerate(names, 1)})


def score(page, heading=None):
    button(page, "Score this round").click()
    if heading:
        expect(page.locator(".keeper h2")).to_contain_text(heading)


def totals(page):
    return page.locator(".keeper td b")


def test_a_classic_round_is_checked_scored_and_kept(keeper):
    page = keeper("Classic", ["A", "B", "C", "<i>D"])
    enter(page, {f"Who laid card {slot}": owner for slot, owner in enumerate(["C", "A", "<i>D", "B"], 1)})
    enter(page, {f"{voter}'s vote": "4" for voter in ("B", "C", "<i>D")})
    score(page)
    expect(page.get_by_role("alert")).to_have_text("B: You cannot vote for your own card.")
    enter(page, {"B's vote": "2"})
    score(page)
    expect(totals(page)).to_have_text(["3", "5", "0", "0"])
    page.reload()
    expect(totals(page)).to_have_text(["3", "5", "0", "0"])


def test_typed_names_and_half_a_round_are_kept(open_page):
    page = open_page(ADDRESS)
    type_text(page.get_by_label("Players clockwise"), "A\nB\nC")
    page.reload()
    expect(page.get_by_label("Players clockwise")).to_have_value("A\nB\nC")
    button(page, "Start keeping score").click()
    enter(page, {"Who laid card 2": "C"})
    page.get_by_role("radio", name="Party").check()
    page.go_back()
    page.reload()
    expect(page.get_by_label("Who laid card 2")).to_have_value("C")


def test_gentle_tokens_stay_and_the_fifth_round_is_the_last(keeper):
    page = keeper("Pictomania", "ABCD")
    enter(page, {"Star tokens": "Gentle"})
    for number in range(1, 6):
        enter_numbers(page, "ABCD")
        score(page)
        expect(totals(page)).to_have_text([f"−{4 * number}"] * 4)
    expect(page.locator(".keeper thead small")).to_have_text(["gentle"] * 5)
    expect(page.get_by_role("status")).to_have_text("That ends the game. The winners are A, B, C and D.")
    expect(button(page, "Score this round")).to_have_count(0)
    button(page, "Undo the last round").click()
    expect(page.locator(".keeper h2")).to_have_text("Pictomania, round 5 of 5")
    expect(page.get_by_label("D's number")).to_have_value("4")


@pytest.mark.parametrize(
    ("field", "question"),
    [
        ({"Who took bonus 3": "A"}, "Who was 1st to take a bonus?"),
        ({"Number of card 1 on B's pile": "2"}, "Who laid the 1st card on B's pile?"),
    ],
)
def test_a_gap_in_the_form_gets_a_question_and_no_score(keeper, field, question):
    page = keeper("Pictomania", "ABCD")
    enter_numbers(page, "ABCD")
    enter(page, field)
    score(page)
    expect(page.get_by_role("alert")).to_contain_text(question)
    expect(totals(page)).to_have_count(0)


def test_two_presses_on_a_slow_server_score_once(keeper):
    page, held = keeper("Pictomania", "ABC"), []
    enter_numbers(page)
    page.route("**/api/score", lambda route: held.append(route))
    with page.expect_request("**/api/score"):
        score(page)
    page.keyboard.press("Enter")
    page.wait_for_timeout(200)
    page.unroute("**/api/score")
    expect(totals(page)).to_have_text(["−3"] * 3)
    assert len(held) == 1


def test_with_the_server_down_no_resending_is_promised(keeper):
    page = keeper("Pictomania", "ABC")
    enter_numbers(page)
    page.route("**/api/*", lambda route: route.abort())
    score(page)
    expect(page.get_by_role("alert")).to_contain_text("not scored yet")
    page.unroute("**/api/*")
    score(page, "round 2")


def test_undo_in_a_second_tab_wipes_no_newer_round(keeper):
    page = keeper("Pictomania", "ABC")
    second = page.context.new_page()
    for number in (2, 3, 4):
        enter_numbers(page)
        score(page, f"round {number}")
        if number == 2:
            second.goto(ADDRESS)
            expect(totals(second)).to_have_count(3)
    expect(second.locator(".keeper h2")).to_contain_text("round 4")
    button(second, "Undo the last round").click()
    for each in (page, second):
        expect(totals(each)).to_have_text(["−6"] * 3)


def test_a_version_1_sheet_opens_whole_in_its_second_lap(open_page, server):
    stored = {"name": "parlour scorekeeper", "value": VERSION_1.read_text("utf-8")}
    page = open_page(ADDRESS, storage_state={"origins": [{"origin": server.url, "localStorage": [stored]}]})
    rounds = json.loads(stored["value"])["rounds"]
    expect(totals(page)).to_have_text([str(sum(each["points"][name] for each in rounds)) for name in "ABCDEF"])
    expect(page.locator(".keeper h2")).to_have_text("Party, round 8 of 12")
    for _ in range(5):
        expect(page.get_by_role("status")).to_have_count(0)
        heading = page.locator(".keeper h2").inner_text()
        enter(page, {"Red marker": "2"} | {f"{name}'s vote": "1" for name in "ABCDEF"})
        score(page)
        expect(page.get_by_text(heading)).to_have_count(0)
    expect(page.get_by_role("status")).to_contain_text("That ends the game")
    button(page, "Play another lap").click()
    expect(page.locator(".keeper h2")).to_have_text("Party, round 13 of 18")
    button(page, "End the game here").click()
    expect(page.get_by_role("status")).to_contain_text("That ends the game")
