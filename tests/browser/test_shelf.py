"""Everyday files and second thoughts on the Shelf."""

import json
from pathlib import Path

from playwright.sync_api import expect

from bench.browser import press, type_text
from tests.browser.playing import button, pick_option, upload

DATA = Path(__file__).parent.parent / "data"


def everyday(name):
    return {name: (DATA / "everyday" / name).read_bytes()}


def shelved(page, title):
    return page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=title))


def delete(page, title):
    press(shelved(page, title).get_by_role("button", name="Delete"))
    press(button(page, "Yes"))
    expect(shelved(page, title)).to_have_count(0)


def test_a_set_is_kept_at_the_first_click_and_then_mended_and_renamed(open_page):
    page = open_page("/shelf?part=Words")
    name, words = page.get_by_label("The set's name"), page.get_by_label("Type or paste")
    type_text(name, "Barnyard")
    type_text(words, "1. cow\n2. pgi\n3. cow\n4. hen")
    press(button(page, "Keep these cards"))
    expect(page.get_by_text("Repeated, and kept only once")).to_be_visible()
    press(shelved(page, "Barnyard").get_by_role("button", name="Edit"))
    expect(name).to_have_value("Barnyard")
    type_text(words, words.input_value().replace("pgi", "pig"))
    type_text(name, "Smallholding")
    press(button(page, "Keep the changes"))
    expect(shelved(page, "Smallholding")).to_contain_text("pig")
    expect(shelved(page, "Barnyard")).to_have_count(0)

    type_text(name, "Livestock")
    type_text(words, "cow, pig, hen")
    press(button(page, "Keep these cards"))
    expect(page.get_by_text("already, as Smallholding. That set is now called Livestock")).to_be_visible()
    press(shelved(page, "Livestock").get_by_role("link", name="Play with it"))
    press(button(page, "Deal"))
    expect(page.locator(".topics")).to_contain_text("hen")
    page.goto("/shelf?part=Past games")
    expect(page.get_by_text("Pictomania, with Livestock")).to_be_visible()
    page.goto("/shelf?part=Words")
    delete(page, "Livestock")


def test_the_preview_shows_the_reading_and_lets_one_change_it(open_page):
    page = open_page("/shelf?part=Words")
    preview = page.locator(".shelf-preview")
    upload(page, everyday("quizlet-7.txt"))
    expect(preview).to_contain_text("Left out because they stand in other columns", timeout=120_000)
    expect(preview).to_contain_text("7 prompts on one card")
    pick_option(page.get_by_label("How the list is read"), "Every entry is a prompt")
    expect(preview).to_contain_text("14 prompts on 2 cards")
    upload(page, everyday("big5.csv"))
    expect(preview).to_contain_text("貓")
    pick_option(page.get_by_label("try another encoding"), "Windows-1252")
    expect(preview).to_contain_text("¿ß")


def test_a_sheet_that_was_taken_for_one_card_is_cut_up_at_the_second_try(open_page):
    page = open_page("/shelf")
    type_text(page.get_by_label("The deck's name"), "Uncut")
    upload(page, everyday("sheet-10x7.png"))
    press(button(page, "Make the deck"))
    expect(page.get_by_text("If these are sheets of cards")).to_be_visible()
    expect(shelved(page, "Uncut").get_by_role("link", name="Play with it")).to_have_count(0)
    type_text(page.get_by_label("The deck's name"), "Seventy")
    type_text(page.get_by_label("Rows of cards"), "7")
    type_text(page.get_by_label("Cards in each row"), "10")
    press(button(page, "Make the deck"))
    expect(page.get_by_text("Seventy has 70 cards")).to_be_visible(timeout=120_000)
    delete(page, "Seventy")
    delete(page, "Uncut")


def test_an_import_says_at_once_that_its_game_is_here_or_its_deck_is_not(open_page):
    page, sample = open_page("/shelf?part=Past games"), (DATA / "saved-v1" / "export-with-dates.json").read_bytes()
    upload(page, {"game.json": sample})
    expect(page.get_by_text("The game is imported")).to_be_visible()
    upload(page, {"again.json": sample})
    expect(page.get_by_text("on your shelf already")).to_be_visible()
    elsewhere = json.loads(sample)
    elsewhere["setup"]["options"]["deck"] = "0" * 16
    upload(page, {"theirs.json": json.dumps(elsewhere).encode()})
    expect(page.get_by_text("theirs.json was played with a deck that is not on this shelf")).to_be_visible()
