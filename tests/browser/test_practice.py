"""Practice and the review, played with real keys, taps and strokes."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from bench.browser import draw, press, type_text
from tests.browser.playing import COARSE, FREE_CARD, PHONE, button, ink, settled
from tests.browser.test_access import faults_on
from tests.browser.test_dixit import HOSTILE
from tests.drawings import DRAWINGS

KINDS = ("find", "decoy", "clue", "draw", "guess")
DOUBLE_TAP_MS = 450
"""A second tap on one spot within this time is ignored, so that it cannot skip an outcome."""
COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { window.tones += 1; start.apply(this, when); };
"""


def press_unless_gone(page, selector):
    """If the bot has named a drawing, the screen moves on by itself, and a locator would wait in vain."""
    page.evaluate("(selector) => document.querySelector(selector)?.scrollIntoView({ block: 'center' })", selector)
    if box := page.evaluate(
        "(selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON()", selector
    ):
        page.mouse.click(box["x"] + 20, box["y"] + 20)


def kind_of_puzzle(page):
    classes = page.wait_for_selector(", ".join(f".{kind}-puzzle" for kind in KINDS)).get_attribute("class")
    return next(kind for kind in KINDS if f"{kind}-puzzle" in classes)


def answer(page, clue="far from home"):
    kind = kind_of_puzzle(page)
    if kind == "guess":
        press(page.locator(".prompts button").first)
    elif kind == "draw":
        press(button(page, "Go"))
        draw(page, DRAWINGS["envelope"])
        press_unless_gone(page, ".sprinting [data-key=go]")
    else:
        press(page.locator(FREE_CARD).first)
        if kind == "clue":
            type_text(page.get_by_label("Your clue"), clue)
            page.keyboard.press("Enter")
        else:
            press(page.locator("[data-key=answer]"))
    expect(page.locator(".outcome")).to_be_visible()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    return kind


def test_a_daily_is_played_on_a_phone_and_its_result_is_copied(open_page):
    at_noon = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"  # So that the date cannot change meanwhile.
    options = {"permissions": ["clipboard-read", "clipboard-write"], "color_scheme": "dark", "timezone_id": at_noon}
    page = open_page("/practice", **options, **PHONE)
    press(button(page, "Start today's daily"))
    kinds, faults = [], []
    for step in range(7):
        kind_of_puzzle(page)
        faults += faults_on(page) if step in (4, 6) else []
        kinds.append(answer(page, HOSTILE))
        if step == 4:
            page.reload()
            expect(page.locator(".outcome .clue")).to_have_text(HOSTILE)
            faults += faults_on(page)
        press(page.locator("[data-key=answer]"))
    press(button(page, "Copy the result"))
    expect(page.locator(".toast")).to_contain_text("Copied")
    assert re.fullmatch(
        r"CLIP Parlour daily, [\d-]+: \d/7\n\W+\n1 day in a row", page.evaluate("navigator.clipboard.readText()")
    )
    assert kinds == ["find"] * 2 + list(KINDS) and not faults + faults_on(page)
    press(page.get_by_role("radio", name="Progress"))
    expect(page.locator(".skills svg.chart")).to_have_count(5)
    expect(page.get_by_role("link", name="Play Dixit against")).to_be_visible()
    assert not faults_on(page)


def test_a_drill_goes_on_keeps_a_choice_through_a_refresh_and_sounds_until_switched_off(open_page):
    page = open_page("/practice?part=Drills", **COARSE)
    page.add_init_script(COUNT_TONES)
    press(page.get_by_role("button", name="Bluffing"))
    press(page.locator(FREE_CARD).nth(2))
    clue, card = page.locator(".clue q").inner_text(), page.locator(".chosen img").get_attribute("src")
    page.reload()
    expect(page.locator(".chosen img")).to_have_attribute("src", card)
    press(button(page, "Lay it"))
    expect(page.locator(".standing .tag")).to_have_text(re.compile(r"[+\u2212]\d+"))
    press(button(page, "Sound: on"))
    tones = page.evaluate("tones")
    press(button(page, "Next"))
    expect(page.locator(".decoy-puzzle .clue q")).not_to_have_text(clue)
    assert answer(page) == "decoy" and page.evaluate("tones") == tones > 0
    page.go_back()
    expect(page.locator(".drill-door")).to_have_count(5)
    expect(button(page, "Sound: off")).to_be_visible()


def test_a_sprint_outlasts_a_refresh_and_feeds_progress_and_the_bots_memory(open_page):
    page = open_page("/practice?part=Sketch sprint", **COARSE)
    press(button(page, "Start the sprint"))
    for number in range(1, 7):
        page.wait_for_selector(f'.ready:has-text("Drawing {number} of 6"), .secret:has-text("{number} of 6")')
        if number == 4:
            page.reload()
            page.wait_for_selector(":is(.ready, .secret):has-text('4 of 6')")
        if button(page, "Go").count():
            press(button(page, "Go"))
        draw(page, DRAWINGS["envelope"])
        page.wait_for_selector(".guesses li, .ready, .replayed")
        press_unless_gone(page, ".sprinting [data-key=go]")
    expect(page.locator(".replayed .curve")).to_have_count(6)
    press(page.get_by_role("radio", name="Progress"))
    expect(page.get_by_text("You draw these worst")).to_be_visible()
    page.go_back()
    expect(page.locator(".replayed .curve")).to_have_count(6)
    page.goto("/shelf?part=Bots' memory")
    expect(page.get_by_role("img", name="Your drawing of").first).to_be_visible()
    settled(page)
    press(button(page, "Forget my drawings"))
    press(button(page, "Yes"))
    expect(page.get_by_text("none of your drawings")).to_be_visible()


def test_a_drawing_against_the_clock_goes_on_after_a_refresh(open_page):
    page = open_page("/practice?part=Drills&skill=draw", **COARSE)
    expect(button(page, "Go")).to_be_visible()
    page.route("**/api/glance", lambda route: route.fulfill(json={"outdated": True}))  # So that the bot cannot end it.
    press(button(page, "Go"))
    draw(page, DRAWINGS["envelope"])
    drawn = ink(page)
    page.reload()
    page.wait_for_selector("svg.pad")
    assert ink(page) == drawn != []


def test_the_coach_forecasts_bots_and_people_and_offers_better_clues(open_page):
    page = open_page("/practice?part=Clue coach", **COARSE)
    press(page.get_by_role("button", name=re.compile("snail.*lighthouse", re.IGNORECASE)))
    page.keyboard.type("snail\n")
    expect(page.locator(".forecast")).to_have_count(2)
    expect(page.locator(".better")).to_contain_text("only names what is on the card")
    offered = page.locator(".suggestions q").first.inner_text()
    press(page.locator(".suggestions button").first)
    expect(page.locator(".tried tbody tr")).to_have_count(2)
    page.reload()
    expect(page.get_by_label("Your clue")).to_have_value(offered)
    expect(page.locator(".tried tbody tr")).to_have_count(2)
    assert not faults_on(page)


@pytest.mark.parametrize("options", [{}, PHONE], ids=["laptop", "phone"])
def test_a_costly_turn_is_reviewed_and_played_again(open_page, prepare, options):
    page = open_page(prepare("over", players=6, deal="review"), **options)
    expect(page.locator(".podium .step")).to_have_count(3)
    press(button(page, "Review this game"))
    expect(page.locator(".costly-turn")).to_have_count(3)
    assert not faults_on(page)
    press(page.locator(".costly-turn").first.get_by_role("button", name="Play it again"))
    answer(page)
    press(button(page, "Try again"))
    kind_of_puzzle(page)
    page.go_back()
    expect(page.locator(".tiles li")).to_have_count(3)
    press(button(page, "Back to the result"))
    expect(page.locator(".podium")).to_be_visible()


def test_a_drawing_is_reviewed_stroke_by_stroke_from_the_shelf(open_page, prepare):
    match = prepare("over", game="pictomania", players=3, pace="quick").partition("=")[2]
    page = open_page("/shelf?part=Past games", **PHONE)
    page.wait_for_selector(f"a[href*='{match}&review']")
    settled(page)
    press(page.locator(f"a[href*='{match}&review']"))
    page.wait_for_selector(".round-picker")
    press(page.locator(".round-picker button").nth(4))
    expect(page.get_by_text("Guesses and bonus in round 5")).to_be_visible()
    expect(page.locator(".belief")).to_contain_text("After stroke 1, it looked most like")
    assert not faults_on(page)
