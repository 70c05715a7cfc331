"""Back, Forward and refresh, on every page. Whatever was typed or chosen is still there."""

import re

import pytest
from playwright.sync_api import expect

from bench.browser import draw, type_text
from tests.browser.playing import FREE_CARD, TABLET, UNTIMED, button, choose, ink, settled, start_round
from tests.drawings import DRAWINGS

SIGNS = {
    "Parlour": ".welcome",
    "Dixit": ".set-up h1:text('Dixit')",
    "Pictomania": ".set-up h1:text('Pictomania')",
    "Practice": ".practice .felt",
    "Lab": ".lab-flow",
    "Rules": ".wide .rules",
    "Shelf": "text=Make the deck",
}


def visit(page, name):
    page.get_by_test_id("stHeader").get_by_role("link", name=name, exact=True).click()
    expect(page.locator(SIGNS[name])).to_be_visible(timeout=120_000)
    settled(page)


def every_way_back(page):
    """Stop after a refresh, and after a visit to another page and Back. No navigation may be under way."""
    page.reload()
    yield
    visit(page, "Practice")
    page.go_back()
    expect(page.locator(SIGNS["Practice"])).to_have_count(0)
    yield


def test_back_forward_and_refresh_lead_through_every_page(open_page):
    page, names = open_page(), list(SIGNS)
    expect(page.locator(SIGNS["Parlour"])).to_be_visible()
    for name in names[1:]:
        visit(page, name)
    for name in reversed(names[:-1]):
        page.go_back()
        expect(page.locator(SIGNS[name])).to_be_visible()
        settled(page)
    for name in names[1:]:
        page.reload()
        settled(page)
        page.go_forward()
        expect(page.locator(SIGNS[name])).to_be_visible()
    page.reload()
    expect(page.locator(SIGNS["Shelf"])).to_be_visible()


def test_back_from_any_page_leads_to_the_game_with_its_decoy_chosen(open_page):
    page = open_page("/dixit?start")
    page.locator(FREE_CARD).nth(3).click()
    game, card = page.url, page.locator(".chosen img").get_attribute("src")
    for name in ("Lab", "Practice", "Shelf", "Rules", "Pictomania"):
        visit(page, name)
        page.go_back()
        expect(page.locator(".chosen img")).to_have_attribute("src", card)
        expect(page).to_have_url(game)
    page.reload()
    expect(page.locator(".chosen img")).to_have_attribute("src", card)


@pytest.mark.parametrize(
    ("path", "parts"),
    [
        ("/lab", ["How it works", "Fool it", "Train your own"]),
        ("/practice", ["Daily", "Sketch sprint", "Progress"]),
        ("/shelf", ["Pictures", "Words", "Model"]),
        ("/rules", ["Classic", "Teams", "Scorekeeper"]),
    ],
)
def test_back_and_forward_lead_through_the_parts_of_a_page(open_page, path, parts):
    page = open_page(path)

    def is_on(part):
        expect(page.get_by_role("radio", name=part, exact=True)).to_be_checked()
        settled(page)

    is_on(parts[0])
    for part in parts[1:]:
        before = page.url
        page.get_by_role("radio", name=part, exact=True).click()
        expect(page).not_to_have_url(before)
        is_on(part)
    for part in reversed(parts[:-1]):
        page.go_back()
        is_on(part)
    page.go_forward()
    is_on(parts[1])
    page.reload()
    is_on(parts[1])


def test_a_games_settings_are_kept_and_back_leads_from_the_game_to_them(open_page):
    page = open_page("/pictomania")
    page.get_by_label("Untimed").check()
    page.get_by_text("The same deal for a whole class").click()
    type_text(page.get_by_label("Deal word"), "owl")
    for _ in every_way_back(page):
        expect(page.get_by_label("Untimed")).to_be_checked()
        expect(page.get_by_label("Deal word")).to_have_value("owl")
    button(page, "Deal").click()
    expect(page.locator(".reading")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Untimed")).to_be_checked()
    page.go_forward()
    expect(page.locator(".reading")).to_be_visible()


def test_a_vote_is_kept_and_the_coach_asks_first(open_page, prepare):
    page = open_page(prepare("vote", players=8))
    for place in (0, 2):
        page.locator(FREE_CARD).nth(place).click()
    button(page, "Switch on the coach").click()
    expect(page.locator("dialog")).to_contain_text("for good")
    button(page, "Not now").click()
    for _ in every_way_back(page):
        expect(page.locator(".chosen")).to_have_count(2)
    button(page, "Switch on the coach").click()
    button(page, "Switch it on").click()
    expect(page.locator(".foot")).to_contain_text("Coached game")
    expect(page.locator(".chosen")).to_have_count(2)


def test_a_drawing_and_half_a_guess_are_kept(open_page):
    page = open_page(UNTIMED)
    start_round(page)
    draw(page, DRAWINGS["house"])
    drawn = ink(page)
    page.locator(".sheet-of-paper").nth(1).click()
    for _ in every_way_back(page):
        expect(page.locator(".status").nth(1)).to_have_text("Which prompt?")
        assert ink(page) == drawn


def test_text_typed_on_the_shelf_is_kept(open_page):
    page = open_page("/shelf")
    type_text(page.get_by_label("The deck's name"), "Class 4")
    choose(page, "Words")
    type_text(page.get_by_label("Type or paste"), "cat, dog, owl")
    for _ in every_way_back(page):
        expect(page.get_by_label("Type or paste")).to_have_value("cat, dog, owl")
    choose(page, "Pictures")
    expect(page.get_by_label("The deck's name")).to_have_value("Class 4")


def test_a_replay_names_its_turn_and_why_leads_back_to_it(open_page, prepare):
    page = open_page(prepare("over", game="team", players=6))
    footer = page.locator(".foot")
    button(page, "Replay turn 3").click()
    expect(footer).to_contain_text("turn 3 of 6")
    clue = page.locator(".clue q").inner_text()
    page.locator(".why").first.click()
    page.get_by_role("link", name="Back to the game").click()
    expect(footer).to_contain_text("turn 3 of 6")
    for _ in every_way_back(page):
        expect(page.locator(".clue q")).to_have_text(clue)
        expect(footer).to_contain_text("turn 3 of 6")
    button(page, "Back to the result").click()
    expect(footer).to_contain_text("final scores")
    page.go_back()
    expect(footer).to_contain_text("turn 3 of 6")


def test_a_wrong_address_leads_onward(open_page, prepare):
    page = open_page("/dixit?match=nope")
    expect(page.get_by_role("alert")).to_contain_text("no such game")
    page.get_by_role("link", name="Start a new game").click()
    expect(button(page, "Deal")).to_be_visible()
    page.goto(prepare("read", game="pictomania").replace("pictomania", "dixit"))
    expect(page.locator(".reading")).to_be_visible()
    expect(page).to_have_url(re.compile("/pictomania"))


def test_a_tap_straight_out_of_a_text_box_is_one_step(open_page):
    page = open_page("/lab?tool=Match", **TABLET)
    for number in range(3):
        type_text(page.get_by_label("Phrases, one a line"), f"owl {number}")
        page.get_by_role("link", name="Rules", exact=True).tap()
        expect(page.locator(SIGNS["Rules"])).to_be_visible()
        settled(page)
        expect(page).to_have_url(re.compile("/rules$"))
        page.go_back()
        expect(page.get_by_role("radio", name="Match", exact=True)).to_be_checked()
        settled(page)
