"""The shelf and the rules."""

from playwright.sync_api import expect

from bench.browser import type_text
from tests.browser.playing import button, choose, dixit_move, dixit_phase, dixit_until, settled, upload
from tests.browser.test_dixit import HOSTILE
from tests.toys import blotches, encoded


def test_an_uploaded_deck_is_played_remembered_and_deleted(open_page):
    page = open_page("/shelf")
    type_text(page.get_by_label("The deck's name"), HOSTILE)
    upload(page, {f"{number}.PNG": encoded(blotches(number, (90, 30))) for number in range(26)} | {"<b>torn.jpg": b"x"})
    expect(page.get_by_text("27 files are ready")).to_be_visible()
    page.reload()
    button(page, "Make the deck").click()
    expect(page.get_by_text("<b>torn.jpg is not a picture")).to_be_visible()
    expect(page.get_by_text(f"{HOSTILE} has 26 cards")).to_be_visible()
    settled(page)
    page.get_by_role("listitem").filter(has_text="26 cards").get_by_role("link", name="Play with it").click()
    expect(page.get_by_role("radio", name="3", exact=True)).to_be_checked()
    page.get_by_role("radio", name="5", exact=True).check()
    button(page, "Deal").click()
    expect(page.get_by_role("alert")).to_contain_text("needs 35 cards, and this deck has 26")
    page.get_by_role("radio", name="3", exact=True).check()
    button(page, "Deal").click()
    dixit_until(page, "telling")
    dixit_move(page, "my very own patchwork")
    assert dixit_phase(page) == "reveal"
    game = page.url
    page.goto("/shelf?part=Bots' memory")
    expect(page.get_by_text("my very own patchwork")).to_be_visible()
    button(page, "Erase").first.click()
    expect(page.get_by_text("my very own patchwork")).to_have_count(0)
    choose(page, "Pictures")
    page.get_by_role("button", name="Delete").click()
    button(page, "Yes").click()
    expect(page.get_by_role("heading", name="26 cards")).to_have_count(0)
    page.goto(game)
    expect(page.get_by_role("alert")).to_contain_text("This deck has been deleted")


def test_own_words_are_previewed_and_played(open_page):
    page = open_page("/shelf?part=Words")
    type_text(page.get_by_label("Type or paste"), "cat; dog; kitten; lemon; owl; rocket; gerund")
    expect(page.get_by_text("can draw 6 of these 7")).to_be_visible(timeout=120_000)
    settled(page)
    button(page, "Keep these cards").click()
    page.get_by_role("link", name="Play with it").click()
    button(page, "Deal").click()
    expect(page.locator(".topics")).to_contain_text("gerund")


def test_a_past_game_is_exported_imported_and_deleted(open_page):
    page = open_page("/dixit?start")
    dixit_until(page, "reveal")
    clue = page.locator(".clue q").inner_text()
    page.goto("/shelf?part=Past games")
    with page.expect_download() as exported:
        button(page, "Export").first.click()
    first = page.get_by_role("link", name="Carry on").first
    address = first.get_attribute("href")
    page.get_by_role("button", name="Delete").first.click()
    button(page, "Yes").click()
    expect(page.locator(f'a[href="{address}"]')).to_have_count(0)
    upload(page, {"game.json": exported.value.path().read_bytes()})
    expect(page.get_by_text("The game is imported")).to_be_visible()
    expect(first).to_be_visible()
    page.reload()
    first.click()
    expect(page.locator(".clue q")).to_have_text(clue)


def test_each_games_rules_fit_one_screen(open_page):
    page = open_page("/rules")
    for name in ("Classic", "Party", "Teams", "Pictomania", "Side by side"):
        page.get_by_role("radio", name=name).check()
        expect(page.locator("section.paper")).to_be_in_viewport(ratio=1)
