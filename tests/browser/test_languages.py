"""Whole games in Spanish and in Traditional Chinese, and the ways to choose a language."""

import re

import pytest
from playwright.sync_api import expect

from bench.browser import compose_text, draw, press, type_text
from bench.harness import Client
from cards.clue_lists import repertoire
from cards.wordings import wordings
from engine.messages import Message
from tests.browser.playing import COARSE, FREE_CARD, button, dixit_phase, guess, settled
from tests.drawings import DRAWINGS

LOCALES = {"es": "es-CL", "zh-Hant": "zh-TW"}
CLUES = {"es": "qué lejos está mi casa", "zh-Hant": "想家"}


@pytest.fixture(scope="module", autouse=True)
def _learnt(server):
    for language in LOCALES:
        assert not Client(server.port, language).settled_status()["learning"]


def tell(page, language):
    field = page.locator(".clue-form input")
    if page.locator(FREE_CARD).count():
        press(page.locator(FREE_CARD).first)
    if language == "zh-Hant":
        compose_text(field, "ㄒㄧㄤˇㄐㄧㄚ", CLUES[language])
    else:
        type_text(field, CLUES[language])
    expect(field).to_have_value(CLUES[language])
    page.keyboard.press("Enter")


def play_dixit(page, language):
    """Play to the end, and return each turn's clue."""
    clues = []
    while (phase := dixit_phase(page)) != "ending":
        if phase == "telling":
            tell(page, language)
            continue
        if phase == "reveal":
            clues.append(page.locator(".clue q").inner_text())
        else:
            press(page.locator(FREE_CARD).first)
            if page.locator(".controls .main[aria-disabled]").count():
                press(page.locator(FREE_CARD).nth(1))
        press(page.locator(".controls .main"))
    return clues


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize(("game", "players"), [("dixit", 5), ("party", 6), ("team", 6)])
def test_a_whole_game_of_dixit(open_page, language, game, players):
    page = open_page(f"/dixit?game={game}&players={players}&start", locale=LOCALES[language], **COARSE)
    if game != "dixit":
        press(button(page, Message("rules-lets-play").text(language)))
    clues = play_dixit(page, language)
    spoken = {clue for each in repertoire(language).values() for clue in each}
    assert set(clues) - spoken == {CLUES[language]} and len(set(clues)) > 3
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(button(page, Message("ending-rematch").text(language))).to_be_visible()


@pytest.mark.parametrize("language", LOCALES)
def test_a_whole_game_of_pictomania(open_page, language):
    def pressed(name):
        press(page.get_by_role("button", name=Message(name).text(language)))

    page = open_page("/pictomania?start&players=3&level=rising&pace=untimed", locale=LOCALES[language], **COARSE)
    for _ in range(5):
        pressed("round-start")
        page.wait_for_selector("svg.pad")
        prompts = page.locator(".topic li span[dir]").all_inner_texts()
        assert len(prompts) == 42 and set(prompts) <= set(wordings()[language].prompts.values())
        draw(page, DRAWINGS["house"])
        guess(page, 0, 1)
        pressed("bonus-take")
        pressed("bonus-yes")
        expect(page.locator(".score-sheet")).to_be_visible(timeout=120_000)
        assert set(page.locator(".answer strong").all_inner_texts()) <= set(prompts)
        press(page.locator(".controls .main"))
    expect(button(page, Message("ending-rematch").text(language))).to_be_visible()


def test_the_switch_keeps_the_game_and_the_choice_outlasts_the_address(open_page, prepare):
    page = open_page(prepare("reveal"), locale="zh-TW")
    expect(page.locator(".minds h2")).to_have_text(Message("minds-title").text("zh-Hant"))
    clue = page.locator(".clue q").inner_text()
    press(page.locator(".language-switch"))
    press(button(page, "Español"))
    expect(page.locator(".minds h2")).to_have_text(Message("minds-title").text("es"))
    expect(page.locator(".clue q")).to_have_text(clue)
    expect(page.locator(".minds td b").filter(has_text=re.compile(r"\d,\d")).first).to_be_visible()
    press(page.get_by_role("link", name=Message("page-rules").text("es"), exact=True))
    expect(page.get_by_role("radio", name=Message("keeper-title").text("es"))).to_be_visible()
    settled(page)
    page.goto("/?lang=en")
    expect(page.get_by_role("link", name="Play Dixit")).to_be_visible()


def test_the_charts_of_the_why_page_are_in_chinese(open_page, prepare):
    page = open_page(prepare("reveal"), locale="zh-TW")
    press(page.locator(".minds tbody .why").first)
    chart = page.get_by_test_id("stVegaLiteChart").first
    expect(chart.locator("text").filter(has_text=Message("why-sees").text("zh-Hant"))).to_be_visible()
    assert not [label for label in page.locator(".vega-embed text").all_text_contents() if label.startswith(".")]
    settled(page)
