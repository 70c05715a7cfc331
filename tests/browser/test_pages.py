"""The shelf, the rules and the classroom's door."""

from playwright.sync_api import expect

from bench.browser import type_text
from bench.harness import Server
from tests.browser.playing import button, choose, dixit_move, dixit_phase, dixit_until, settled, upload
from tests.browser.test_dixit import HOSTILE
from tests.browser.test_lab import type_into
from tests.toys import blotches, encoded


def test_an_uploaded_deck_is_played_remembered_and_deleted(open_page):
    page = open_page("/shelf")
    type_text(page.get_by_label("The deck's name"), HOSTILE)
    upload(page, {f"{number}.PNG": encoded(blotches(number, (90, 30))) for number in range(26)} | {"<b>torn.jpg": b"x"})
    expect(button(page, "Make the deck")).to_be_enabled()
    button(page, "Make the deck").click()
    expect(page.get_by_text("<b>torn.jpg is not a picture")).to_be_visible()
    expect(page.get_by_text(f"{HOSTILE} has 26 cards")).to_be_visible()
    settled(page)
    page.get_by_role("link", name="Play with it").first.click()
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
    button(page, "Yes, delete").click()
    expect(page.get_by_text(HOSTILE)).to_have_count(0)
    page.goto(game)
    expect(page.get_by_role("alert")).to_contain_text("This deck has been deleted")


def test_own_words_are_previewed_and_played(open_page):
    page = open_page("/shelf?part=Words")
    type_into(page, "Type or paste", "cat; dog; kitten; lemon; owl; rocket; gerund")
    expect(page.get_by_text("can draw 6 of these 7")).to_be_visible()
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
    button(page, "Yes, delete").click()
    expect(page.locator(f'a[href="{address}"]')).to_have_count(0)
    upload(page, {"game.json": exported.value.path().read_bytes()})
    button(page, "Import").click()
    expect(page.get_by_text("The game is imported")).to_be_visible()
    settled(page)
    first.click()
    expect(page.locator(".clue q")).to_have_text(clue)


def test_each_games_rules_fit_one_screen(open_page):
    page = open_page("/rules")
    for name in ("Classic", "Party", "Teams", "Pictomania", "Side by side"):
        page.get_by_role("radio", name=name).check()
        expect(page.locator("section.paper")).to_be_in_viewport(ratio=1)


def test_a_student_joins_by_the_code_on_the_teachers_screen(open_page, tmp_path):
    with Server(tmp_path, "pocket", classroom=True) as room:
        teacher = open_page(room.said(r"yourself: (\S+)"), room.url)
        expect(teacher.get_by_alt_text("QR code")).to_be_visible()
        teacher.goto("/dixit")
        teacher.get_by_text("The same deal for a whole class").click()
        teacher.get_by_label("Expert").check()
        type_text(teacher.get_by_label("Deal word"), "owl")
        teacher.get_by_role("link", name="Show it to the class").click()
        expect(teacher.locator(".join-address")).to_contain_text("skill=expert&deal=owl")
        deal = teacher.locator(".join-address").inner_text()
        student = open_page(deal, room.url)
        type_text(student.get_by_label("Type the code"), teacher.locator(".join-code").inner_text().lower())
        button(student, "Join").click()
        assert dixit_phase(student) == "hand"
        expect(teacher.get_by_text("1 of 40 places are taken")).to_be_visible()
        game = student.url
        student.goto(deal)
        expect(student).to_have_url(game)
        for page, folders in ((teacher, 1), (student, 0)):
            page.goto("/shelf")
            expect(button(page, "Make the deck")).to_be_visible()
            expect(page.get_by_label("folder or zip on this machine")).to_have_count(folders)
        choose(student, "Model")
        expect(student.get_by_text("Only your teacher can change the model")).to_be_visible()
        expect(student.get_by_role("link", name="Classroom")).to_have_count(0)
