"""A server that stops, and events that it can never accept."""

import json

from playwright.sync_api import expect

from bench.browser import draw, saved
from bench.harness import Server
from tests.browser.playing import UNTIMED, button, dixit_move, dixit_phase, ink, settled, start_round
from tests.drawings import DRAWINGS


def test_a_round_outlasts_a_stopped_server_with_its_pad_still_and_its_pause_and_undo(open_page, tmp_path):
    app = Server(tmp_path, "pocket")
    with app:
        shelf = open_page("/shelf", app.url)
        settled(shelf)
        paused, page = open_page("/pictomania?start", app.url), open_page(UNTIMED, app.url)
        start_round(paused)
        button(paused, "Pause").click()
        start_round(page)
        draw(page, DRAWINGS["envelope"])
        button(page, "Clear").click()
        for each in (paused, page):
            saved(each)
        place = page.locator("svg.pad").bounding_box()
    expect(shelf.get_by_role("alert")).to_contain_text("Check that it is still running")
    # Streamlit would open its own dialog after its sixth try.
    for _ in range(7):
        page.wait_for_event("requestfailed", lambda request: "health" in request.url, timeout=120_000)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("alert")).to_contain_text("Your moves are kept")
    assert page.locator("svg.pad").bounding_box() == place
    draw(page, DRAWINGS["house"][:1])
    with app:
        expect(page.get_by_role("alert")).to_have_count(0, timeout=120_000)
        saved(page)
        again = open_page(page.url, app.url)
        expect(again.locator("svg.pad path")).to_have_count(1)
        for _ in range(2):
            button(again, "Undo").click()
        assert len(ink(again)) == 2
        expect(open_page(paused.url, app.url).locator(".todo")).to_contain_text("Paused")
        expect(shelf.get_by_role("alert")).to_have_count(0, timeout=120_000)


def test_a_clue_that_cannot_be_read_is_refused_and_another_can_be_given(open_page, prepare):
    page = open_page(prepare("tell"))

    def break_in_transit(route):
        route.continue_(post_data=route.request.post_data.replace("broken", "\\ud800"))

    page.route("**/api/sync", break_in_transit)
    dixit_move(page, "broken")
    expect(page.get_by_role("alert")).to_contain_text("broken text")
    dixit_move(page, "whole")
    expect(page.locator(".clue q")).to_have_text("whole")


def test_a_move_that_always_crashes_the_server_is_dropped(open_page):
    page = open_page("/dixit?start")
    crash = json.dumps({"error": "Something went wrong.", "retry": True, "crashed": True})

    def answer(route):
        if route.request.post_data_json["events"]:
            route.fulfill(status=500, body=crash)
        else:
            route.continue_()

    page.route("**/api/sync", answer)
    dixit_move(page)
    expect(page.get_by_role("alert")).to_contain_text("was dropped")
    assert dixit_phase(page) == "hand"
    page.unroute("**/api/sync")
    button(page, "Add this card").click()
    assert dixit_phase(page) == "table"
