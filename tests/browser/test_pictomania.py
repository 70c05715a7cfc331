import numpy as np
import pytest
from playwright.sync_api import expect

from bench.browser import draw, saved
from models.training.lettering import writing
from tests.browser.playing import (
    COARSE,
    PHONE,
    UNTIMED,
    after_refresh,
    button,
    guess,
    ink,
    play_round,
    settled,
    start_round,
)
from tests.drawings import DRAWINGS


@pytest.mark.parametrize(("players", "settings"), [(3, "&tokens=gentle"), (6, "&level=rising")])
def test_five_rounds_are_played_to_a_winner(open_page, players, settings):
    page = open_page(f"/pictomania?start&pace=quick&skill=expert&players={players}{settings}", **COARSE)
    for number in range(1, 6):
        play_round(page)
        expect(page.locator(".drawing")).to_have_count(players)
        expect(page.locator(".score-sheet tbody td span:not(:empty)")).to_have_count(number * players)
        expect(page.locator(".sheep")).to_contain_text("black sheep")
        page.locator(".controls .main").click()
    expect(page.locator(".ending h1")).to_contain_text("win")


def test_a_refresh_in_mid_round_loses_nothing_not_even_unsent_strokes(open_page):
    page = open_page(UNTIMED)
    start_round(page)
    draw(page, DRAWINGS["house"])
    guess(page, 1, 4)
    saved(page)
    page.route("**/api/sync", lambda route: route.abort())
    draw(page, [[(40 * step, 950), (40 * step, 990)] for step in range(1, 21)])
    expect(page.get_by_role("alert")).to_contain_text("Your moves are kept")
    drawn, prompt = ink(page), page.locator(".secret").inner_text()
    page.goto("/rules")
    page.unroute("**/api/sync")
    page.go_back()
    assert len(drawn) == 23 and after_refresh(page) == drawn
    assert page.locator(".secret").inner_text() == prompt
    expect(page.locator(".status").nth(1)).to_contain_text("You laid 4: ")
    elsewhere = open_page(page.url)
    expect(elsewhere.locator("svg.pad path")).to_have_count(23)


def test_on_a_phone_every_prompt_can_be_tapped_once_a_drawing_is_picked(open_page):
    page = open_page(f"{UNTIMED}&deal=owl", **PHONE)
    start_round(page)
    page.locator(".sheet-of-paper").first.tap()
    on_top = """(prompts) => prompts.filter((prompt) => {
      const { x, y, width, height } = prompt.getBoundingClientRect();
      return prompt.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).length"""
    assert page.locator(".topic button").evaluate_all(on_top) == 42


def test_on_a_phone_the_board_stays_put_after_the_first_stroke(open_page):
    page = open_page(UNTIMED, **PHONE)
    start_round(page)
    before = page.locator("svg.pad").bounding_box()
    draw(page, DRAWINGS["house"][:1])
    expect(page.locator(".todo")).to_contain_text("To guess")
    assert page.locator("svg.pad").bounding_box() == pytest.approx(before, abs=1)


def test_bots_draw_and_guess_while_you_do_and_why_explains_a_guess(open_page):
    page = open_page("/pictomania?start&pace=quick&skill=expert")
    start_round(page)
    draw(page, DRAWINGS["sun"])
    expect(page.locator(".rival svg path").first).to_be_attached()
    expect(page.locator(".laid").first).to_be_visible(timeout=60_000)
    button(page, "Pause").click()
    expect(page.locator(".todo")).to_contain_text("Paused")
    button(page, "Resume").click()
    button(page, "Agree to stop").click()
    why = page.locator(".opened small").first
    expect(why).to_be_visible(timeout=60_000)
    remark = why.inner_text().partition("%).")[0]
    why.get_by_role("link").click()
    expect(page.get_by_text(remark)).to_be_visible()
    settled(page)
    expect(page.get_by_test_id("stVegaLiteChart")).to_have_count(2)


def test_the_referee_remarks_on_writing_and_the_rules_are_at_hand(open_page):
    page = open_page(UNTIMED)
    start_round(page)
    word = writing(np.random.default_rng(2))
    draw(page, [(line[:: max(1, len(line) // 12)] * 22 + (60, 400)).tolist() for line in word])
    expect(page.locator(".warning")).to_contain_text("looks like writing")
    button(page, "Clear").click()
    expect(page.locator(".warning")).to_have_count(0)
    button(page, "Rules and points").click()
    expect(page.locator("dialog")).to_contain_text("No letters, digits")
