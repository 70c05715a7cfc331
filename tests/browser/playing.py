"""Play as a person would: by what is on the screen."""

from playwright.sync_api import expect

from bench.browser import draw, press, saved, type_text
from tests.drawings import DRAWINGS

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}, "device_scale_factor": 0.5}
COARSE = {"device_scale_factor": 0.5}
"""For long tests that measure no layout. Without a GPU, painting is much of the browser's work."""
UNTIMED = "/pictomania?start&pace=untimed"
FREE_CARD = "button.picture:not([aria-disabled])"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def dixit_phase(page):
    page.wait_for_selector(".dixit > div:not([inert]) :is(.hand, .table, .telling, .reveal, .ending)")
    return page.evaluate(
        "['ending', 'reveal', 'telling', 'table', 'hand'].find((name) => document.querySelector(`.dixit .${name}`))"
    )


def dixit_move(page, clue="a long way from home"):
    """Make the one move that is due, and return the line that asked for it."""
    phase, line, cards = dixit_phase(page), page.locator(".todo").inner_text(), page.locator(FREE_CARD)
    if phase == "telling":
        if cards.count():
            press(cards.first)
        type_text(page.get_by_label("Your clue"), clue)
        page.keyboard.press("Enter")
        return line
    if phase != "reveal":
        press(cards.first)
        if "two decoys" in line or "hedge" in line or "red marker on a card" in page.locator(".todo").inner_text():
            press(cards.nth(1))
    press(page.locator(".controls .main"))
    return line


def dixit_until(page, phase):
    lines = []
    while dixit_phase(page) != phase:
        lines.append(dixit_move(page))
    return lines


def start_round(page):
    press(button(page, "Start the round"))
    page.wait_for_selector("svg.pad")


def guess(page, rival, number):
    press(page.locator(".sheet-of-paper").nth(rival))
    press(page.locator(".topic").first.get_by_role("button").nth(number - 1))


def take_bonus_early(page):
    press(page.get_by_role("button", name="Take bonus"))
    press(button(page, "Take it anyway"))


def play_round(page):
    start_round(page)
    draw(page, DRAWINGS["house"])
    guess(page, 0, 1)
    take_bonus_early(page)
    expect(page.locator(".todo")).to_contain_text("is scored", timeout=60_000)


def ink(page):
    return page.locator("svg.pad path").evaluate_all("(paths) => paths.map((path) => path.getAttribute('d'))")


def after_refresh(page):
    page.reload()
    page.wait_for_selector("svg.pad")
    saved(page)
    return ink(page)


def settled(page):
    """Wait until Streamlit has finished its run, and check that it did not fail."""
    page.wait_for_selector('[data-testid="stApp"][data-test-script-state="notRunning"]', timeout=120_000)
    expect(page.get_by_test_id("stException")).to_have_count(0)


def choose(page, name):
    press(page.get_by_role("radio", name=name, exact=True))


def pick_option(menu, text):
    """Open a drop-down list, and go to an option with the arrow keys."""
    expect(menu.locator("option").filter(has_text=text).first).to_be_attached()
    place = menu.locator("option").all_inner_texts().index(text)
    press(menu)
    for key in ("Home", *["ArrowDown"] * place, "Enter"):
        menu.page.keyboard.press(key)
    expect(menu.locator("option:checked")).to_have_text(text)


def upload(page, files, kind="application/octet-stream"):
    """Press the page's upload button, and answer the browser's file dialog."""
    with page.expect_file_chooser() as chooser:
        press(page.locator(".file-picker button"))
    chooser.value.set_files([{"name": name, "mimeType": kind, "buffer": data} for name, data in files.items()])


def tab_to(page, selector):
    """Press Tab until the focus is on an element that matches."""
    for _ in range(80):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def download(page, name):
    """Press a button, and return the bytes of the file that it saves."""
    with page.expect_download() as saved_file:
        press(button(page, name).first)
    return saved_file.value.path().read_bytes()


SMALL_TYPE = """(root) => [...root.querySelectorAll("*")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
  .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 24)
  .map((each) => each.textContent)"""
SCROLLING = """(root) =>
  [document.documentElement, root.closest("[data-testid=stMain]"), ...root.querySelectorAll("*")]
  .filter((each) => each && (each === document.documentElement || getComputedStyle(each).overflowY === "auto"))
  .filter((each) => each.tagName !== "TEXTAREA" && each.scrollHeight > each.clientHeight + 4)
  .map((each) => each.className)"""
