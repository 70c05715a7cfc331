import re

import pytest
from playwright.sync_api import expect

from bench.browser import type_text
from tests.browser.playing import COARSE, FREE_CARD, PHONE, button, dixit_move, dixit_phase, dixit_until, settled

HOSTILE = '<img src=x onerror="boom()"> ![a](//elsewhere.example/a.png) **bold** =1+1'


def test_one_click_starts_classic_and_a_refresh_loses_nothing(open_page):
    page = open_page()
    page.get_by_role("link", name="Play Dixit").click()
    dixit_until(page, "telling")
    page.locator(FREE_CARD).nth(2).click()
    type_text(page.get_by_label("Your clue"), "half a thought")
    before = page.locator(".dixit").inner_text(), page.locator(".chosen img").get_attribute("src")
    page.reload()
    expect(page.get_by_label("Your clue")).to_have_value("half a thought")
    assert (page.locator(".dixit").inner_text(), page.locator(".chosen img").get_attribute("src")) == before
    dixit_until(page, "ending")
    expect(page.locator(".ending h1")).to_contain_text(re.compile(r"with 3\d points"))
    assert page.locator(".moments li").count() >= 1
    button(page, "Replay turn 2").click()
    expect(page.locator(".clue q")).to_have_text("a long way from home")
    button(page, "Back to the result").click()
    finished = page.url
    button(page, "Rematch").click()
    expect(page.locator(".foot")).to_contain_text("turn 1")
    expect(page).not_to_have_url(finished)


@pytest.mark.parametrize(
    ("title", "players", "asked"),
    [
        ("Classic", 3, "Add two decoys"),
        ("Classic", 12, "hedge on two"),
        ("Party", 6, "before you see your hand"),
        ("Party", 12, "beware the hidden red marker"),
        ("Teams", 6, "Who adds your team's card"),
        ("Teams", 12, "is telling. Add a decoy"),
    ],
)
def test_each_variant_is_played_to_a_winner(open_page, title, players, asked):
    page = open_page("/dixit", **COARSE)
    for choice in (title, str(players)):
        page.get_by_role("radio", name=choice, exact=True).check()
    button(page, "Deal").click()
    if title != "Classic":
        expect(page.locator("dialog li")).to_have_count(3)
        button(page, "Let's play").click()
    assert any(asked in line for line in dixit_until(page, "ending"))
    expect(page.locator(".ranking li")).to_have_count(players // 2 if title == "Teams" else players)
    expect(page.locator(".ending h1")).to_contain_text("win")


def test_letting_the_partner_add_makes_you_the_voter(open_page):
    page = open_page("/dixit?game=team&start")
    button(page, "Let's play").click()
    expect(page.locator(".speech")).to_contain_text("My best card fits")
    page.get_by_role("button", name=re.compile("^Let .* add")).click()
    expect(page.locator(".table button.picture")).to_have_count(4)


def test_an_illegal_move_cannot_be_made_and_says_why(open_page):
    page = open_page("/dixit?start")
    button(page, "Add this card").click(force=True)
    expect(page.get_by_role("alert")).to_have_text("Pick a card from your hand first.")
    page.locator(FREE_CARD).first.click()
    button(page, "Add this card").dblclick()
    page.locator(".table button.picture[aria-disabled]").click(force=True)
    expect(page.get_by_role("alert")).to_have_text("You cannot vote for your own card.")
    expect(page.locator(".chosen")).to_have_count(0)


def test_the_reveal_unfolds_and_can_be_skipped(open_page):
    page = open_page("/dixit?start", reduced_motion="no-preference")
    page.clock.install()
    dixit_until(page, "table")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    dixit_move(page)
    expect(page.locator(".owner").first).to_be_visible()
    expect(page.locator(".voters li").first).to_be_hidden()
    page.clock.run_for(1600)
    expect(page.locator(".voters li").first).to_be_visible()
    expect(page.locator(".points li").first).to_be_hidden()
    button(page, "Skip").click()
    expect(page.locator(".points li").first).to_be_visible()
    expect(page.locator(".minds tbody tr")).to_have_count(3)
    assert re.search("[1-9]", page.locator(".track").get_attribute("aria-label"))


def test_why_opens_that_very_decision_and_leads_back(open_page):
    page = open_page("/dixit?start")
    dixit_until(page, "telling")
    dixit_move(page, HOSTILE)
    expect(page.locator(".clue q")).to_have_text(HOSTILE)
    row = page.locator(".minds tbody tr").first
    expect(row).to_be_visible()
    shown = [cell.split()[0] for cell in row.locator("td small").all_inner_texts()]
    row.get_by_role("link").click()
    expect(page.get_by_text(HOSTILE)).to_be_visible()
    settled(page)
    labels = page.get_by_test_id("stVegaLiteChart").last.locator(".mark-text.role-mark text")
    expect(labels).to_have_text([text.replace("own", "0%") for text in shown])
    page.get_by_role("link", name="Back to the game").click()
    expect(page.locator(".clue q")).to_have_text(HOSTILE)


def test_two_tabs_stay_consistent_and_a_stale_click_does_nothing(open_page):
    first = open_page("/dixit?start")
    dixit_phase(first)
    second = open_page(first.url)
    second.locator(FREE_CARD).last.click()
    dixit_move(first)
    assert dixit_phase(first) == "table"
    button(second, "Add this card").click()
    expect(second.get_by_role("alert")).to_contain_text("had already moved on")
    expect(second.locator(".table")).to_be_visible()
    assert second.locator(".table").inner_html() == first.locator(".table").inner_html()


def test_the_coach_marks_the_game_and_advises(open_page):
    page = open_page("/dixit?start")
    button(page, "Switch on the coach").click()
    button(page, "Switch it on").click()
    expect(page.locator(".mark.coach")).to_have_count(6)
    dixit_until(page, "telling")
    page.locator(FREE_CARD).first.click()
    type_text(page.get_by_label("Your clue"), "???")
    expect(page.locator(".warning")).to_contain_text("finds no words")
    expect(page.locator(".advice")).to_contain_text("Likely decoys")
    expect(page.locator(".foot")).to_contain_text("Coached game")


def test_a_deal_link_gives_two_students_the_same_hand_even_on_a_phone(open_page):
    teacher = open_page("/dixit")
    teacher.get_by_text("The same deal for a whole class").click()
    type_text(teacher.get_by_label("Deal word"), "owl & moon")
    pages = [open_page(teacher.locator("output").inner_text(), **options) for options in ({}, PHONE)]
    assert {dixit_phase(page) for page in pages} == {"hand"}
    assert pages[0].locator(".hand").inner_html() == pages[1].locator(".hand").inner_html()
    pages[1].locator(FREE_CARD).first.tap()
    button(pages[1], "Add this card").tap()
    assert dixit_phase(pages[1]) == "table"


def test_one_rabbit_stands_for_a_crowd_on_the_same_space(open_page):
    page = open_page("/dixit?start&players=12")
    expect(page.locator(".rabbit:visible")).to_have_count(1)
    expect(page.locator(".rabbit.yours")).to_have_text("×12")
