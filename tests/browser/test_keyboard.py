"""The clue box and the whole of Dixit, at a real keyboard."""

import pytest
from playwright.sync_api import expect

from bench.browser import saved, type_text
from tests.browser.playing import COARSE, FREE_CARD, button, dixit_phase, tab_to

COMPOSE = ("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
COMMIT = ("Input.insertText", {"text": "猫"})
CONFIRM = (
    "Input.dispatchKeyEvent",
    {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229},
)


@pytest.fixture
def telling(open_page, prepare):
    """A page on which the player has picked a card, and the clue box has the focus."""
    page = open_page(prepare("tell"))
    page.locator(FREE_CARD).first.click()
    expect(page.get_by_label("Your clue")).to_be_focused()
    return page


def test_the_clue_box_takes_letters_backspace_arrows_paste_and_tab(telling):
    box, keyboard = telling.get_by_label("Your clue"), telling.keyboard
    keyboard.type("far from hime")
    for key in ("ArrowLeft", "ArrowLeft", "Backspace", "o", "End", "Space"):
        keyboard.press(key)
    expect(box).to_have_value("far from home ")
    for key in ("ControlOrMeta+a", "ControlOrMeta+c", "End", "ControlOrMeta+v"):
        keyboard.press(key)
    expect(box).to_have_value("far from home far from home ")
    keyboard.press("Tab")
    expect(button(telling, "Give the clue")).to_be_focused()
    keyboard.press("Shift+Tab")
    expect(box).to_be_focused()
    keyboard.press("Enter")
    expect(telling.locator(".clue q")).to_have_text("far from home far from home")


@pytest.mark.parametrize("calls", [(COMPOSE, CONFIRM, COMMIT), (COMPOSE, COMMIT, CONFIRM)], ids=["Chrome", "Safari"])
def test_the_enter_that_confirms_an_input_method_gives_no_clue(telling, calls):
    input_method = telling.context.new_cdp_session(telling)
    for call in calls:
        input_method.send(*call)
    saved(telling)
    expect(telling.get_by_label("Your clue")).to_have_value("猫")
    telling.keyboard.type("!")
    telling.keyboard.press("Enter")
    expect(telling.locator(".clue q")).to_have_text("猫!")


def test_one_click_gives_a_clue_that_is_still_being_composed(telling):
    telling.context.new_cdp_session(telling).send(*COMPOSE)
    button(telling, "Give the clue").click()
    expect(telling.locator(".clue q")).to_have_text("ねこ")


def test_the_other_text_fields_take_keys_too(open_page):
    page = open_page("/dixit")
    page.get_by_text("The same deal for a whole class").click()
    type_text(page.get_by_label("Deal word"), "owls")
    page.keyboard.press("Backspace")
    expect(page.locator("output")).to_have_text(f"{page.url}?deal=owl")
    page.keyboard.press("Tab")
    expect(button(page, "Deal")).to_be_focused()


def test_a_whole_game_is_played_by_keyboard_alone(open_page):
    page = open_page(**COARSE)

    def press_on(selector, key="Enter"):
        tab_to(page, selector)
        page.keyboard.press(key)

    page.wait_for_selector(".box")
    press_on("a[href='/dixit?start']")
    dixit_phase(page)
    press_on(".zoom")
    expect(page.locator("dialog img")).to_be_visible()
    page.keyboard.press("Escape")
    told = 0
    while (phase := dixit_phase(page)) != "ending":
        if phase != "reveal":
            press_on(FREE_CARD, "Space")
        if phase == "telling":
            page.keyboard.type("the last one awake\n")
            expect(page.locator(".clue q")).to_have_text("the last one awake")
            told += 1
        else:
            press_on(".controls .main")
    assert told >= 2
    expect(page.locator(".ending h1")).to_contain_text("win")
