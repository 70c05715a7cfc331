"""The pad under a mouse, a pen and a hand."""

import time

import pytest
from playwright.sync_api import expect

from bench.browser import draw, saved
from tests.browser.playing import PHONE, TABLET, UNTIMED, after_refresh, button, guess, ink, start_round
from tests.drawings import DRAWINGS

BARS = [[(x, 200), (x, 800)] for x in (200, 400, 600, 800)]
MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}
TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd", "cancel": "touchCancel"}


def perform(page, steps):
    """Send steps such as "pen down 20 30": a pointer, what it does and where, in hundredths of the pad."""
    page.locator("svg.pad").scroll_into_view_if_needed()
    box, device = page.locator("svg.pad").bounding_box(), page.context.new_cdp_session(page)
    touches, now = {}, time.time()
    for step in steps.split(", "):
        name, action, *place = step.split()
        at = {"x": box["x"] + box["width"] * int(place[0]) / 100, "y": box["y"] + box["height"] * int(place[1]) / 100}
        if name == "pen":
            pen = {"pointerType": "pen", "button": "left", "buttons": int(action != "up"), **at}
            device.send("Input.dispatchMouseEvent", {"type": MOUSE_EVENTS[action], "timestamp": now, **pen})
            continue
        touches[name] = {"id": ["finger", "thumb", "palm"].index(name), **at}
        points = {"up": [touches[name]], "cancel": []}.get(action, list(touches.values()))
        device.send("Input.dispatchTouchEvent", {"type": TOUCH_EVENTS[action], "timestamp": now, "touchPoints": points})
        if action in ("up", "cancel"):
            del touches[name]


@pytest.fixture
def tablet(open_page):
    page = open_page(UNTIMED, **TABLET)
    start_round(page)
    return page


def test_a_tap_makes_a_dot_and_undo_eraser_and_clear_work(open_page):
    page = open_page(UNTIMED)
    start_round(page)
    draw(page, [*DRAWINGS["envelope"], [(500, 900)]])
    frame, flap, dot = ink(page)
    assert page.locator("svg.pad path").last.bounding_box()["width"] > 0
    button(page, "Undo").click()
    button(page, "Eraser").click()
    draw(page, [[(500, 500), (500, 620)]])
    assert ink(page) == [frame]
    button(page, "Undo").click()
    button(page, "Clear").click()
    assert ink(page) == []
    button(page, "Undo").click()
    assert after_refresh(page) == [frame, flap] and dot not in ink(page)


def test_undo_goes_on_where_it_was_after_a_refresh_and_in_another_browser(open_page):
    page = open_page(UNTIMED)
    start_round(page)
    draw(page, BARS)
    four = ink(page)
    button(page, "Eraser").click()
    draw(page, [[(150, 500), (250, 500)]])
    assert after_refresh(page) == four[1:]
    button(page, "Undo").click()
    assert sorted(ink(page)) == four
    button(page, "Undo").click()
    saved(page)
    elsewhere = open_page(page.url)
    button(elsewhere, "Undo").click()
    assert sorted(ink(elsewhere)) == four[:2]


@pytest.mark.parametrize("pointer", ["finger", "pen"])
def test_a_finger_and_a_pen_draw_on_a_phone(open_page, pointer):
    page = open_page(UNTIMED, **PHONE)
    start_round(page)
    guess(page, 0, 1)
    page.locator(".secret").evaluate("(secret) => secret.scrollIntoView({ block: 'center' })")
    moves = [f"{pointer} move {place} {place}" for place in (30, 40, 50, 60)]
    perform(page, ", ".join([f"{pointer} down 20 20", *moves, f"{pointer} up 60 60"]))
    (stroke,) = after_refresh(page)
    assert stroke.count("L") == 4
    expect(page.locator(".status").first).to_contain_text("You laid 1")


@pytest.mark.parametrize(
    "steps",
    [
        "pen down 20 20, pen move 30 30, palm down 80 80, palm move 88 86, pen move 40 20, pen up 40 20, palm up 88 86",
        "palm down 80 80, palm move 88 86, pen down 20 20, pen move 30 30, pen move 40 20, pen up 40 20, palm up 88 86",
    ],
    ids=["pen first", "palm first"],
)
def test_a_palm_beside_a_pen_leaves_no_ink(tablet, steps):
    perform(tablet, steps)
    (stroke,) = after_refresh(tablet)
    assert stroke.startswith("M19") and stroke.count("L") == 2


@pytest.mark.parametrize(
    "steps",
    [
        "palm down 80 80, palm cancel 80 80",
        "finger down 45 45, thumb down 55 55, finger move 20 20, thumb move 80 80, thumb up 80 80, finger up 20 20",
    ],
    ids=["cancelled", "pinch"],
)
def test_a_cancelled_touch_and_a_pinch_leave_no_ink(tablet, steps):
    perform(tablet, steps)
    draw(tablet, BARS[:1])
    assert len(after_refresh(tablet)) == 1


def test_the_browser_gets_no_gesture_from_the_pad(tablet):
    """Safari selects text under a held finger, and drops a Pencil's strokes, unless it is told not to."""
    tablet.evaluate("window.kept = []; addEventListener('touchmove', (event) => kept.push(event.defaultPrevented))")
    draw(tablet, BARS[:1])
    assert tablet.evaluate("kept") == [True]
    expect(tablet.locator(".secret")).to_have_css("user-select", "none")


def test_a_round_that_ends_keeps_the_stroke_under_the_pen_and_closes_its_question(open_page):
    page = open_page("/pictomania?start&pace=quick&players=3&skill=novice")
    start_round(page)
    asking = open_page(page.url)
    asking.get_by_role("button", name="Take bonus").click()
    expect(asking.locator("dialog")).to_contain_text("Finish your round now?")
    box = page.locator("svg.pad").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 50)
    page.mouse.down()
    # From here only the drawing tab keeps time, as with a player who has switched to it.
    held = []
    asking.route("**/api/sync", lambda route: held.append(route))
    page.mouse.move(box["x"] + 200, box["y"] + 150, steps=3)
    expect(page.locator(".todo")).to_contain_text("Time is nearly up", timeout=300_000)
    expect(page.locator(".todo")).to_contain_text("Time ran out", timeout=300_000)
    page.mouse.up()
    expect(page.get_by_role("img", name="Your drawing of").locator("path")).to_have_count(1)
    asking.unroute("**/api/sync")
    expect(asking.locator(".score-sheet")).to_be_visible()
    expect(asking.locator("dialog")).to_have_count(0)
