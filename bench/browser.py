"""Find or install a Chromium, and use it with real key and pointer events. The tests use these too."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Locator, Page, Playwright

from engine.pictomania import BOARD

PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class NoChromium(RuntimeError):
    def __init__(self) -> None:
        super().__init__("No Chromium was found or could be installed. Install one, or name it in PARLOUR_CHROMIUM.")


def launch(playwright: Playwright) -> Browser:
    named = os.environ.get("PARLOUR_CHROMIUM")
    program = next(filter(None, map(shutil.which, [named] if named else PROGRAMS)), None)
    own = Path(playwright.chromium.executable_path)
    if not (program or named or own.exists()):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], stdout=sys.__stderr__, check=False)
    if not program and (named or not own.exists()):
        raise NoChromium
    return playwright.chromium.launch(executable_path=program or own, args=QUIET)


def _is_touch_screen(page: Page) -> bool:
    return bool(page.evaluate("navigator.maxTouchPoints"))


def press(target: Locator) -> None:
    """Tap on a touch screen, and click on any other."""
    if _is_touch_screen(target.page):
        target.tap()
    else:
        target.click()


def type_text(field: Locator, text: str) -> None:
    """Press a field, select whatever it holds, and type over that key by key."""
    press(field)
    field.page.keyboard.press("ControlOrMeta+a")
    field.page.keyboard.type(text)


def compose_text(field: Locator, phonetic: str, text: str) -> None:
    """Type through an input method: spell the sounds key by key, then confirm the characters with Enter."""
    press(field)
    session = field.page.context.new_cdp_session(field.page)
    for length in range(1, len(phonetic) + 1):
        session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Process", "windowsVirtualKeyCode": 229})
        spelt = {"text": phonetic[:length], "selectionStart": length, "selectionEnd": length}
        session.send("Input.imeSetComposition", spelt)
    session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    session.send("Input.insertText", {"text": text})


def _drag_mouse(page: Page, points: Sequence[tuple[float, float]]) -> None:
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def _drag_finger(session: CDPSession, points: Sequence[tuple[float, float]]) -> None:
    """The events carry their own times, so that a busy machine cannot turn a tap into a long press."""
    began = time.time()

    def touch(kind: str, at: Sequence[tuple[float, float]]) -> None:
        touches = [{"x": x, "y": y} for x, y in at]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": began})

    touch("touchStart", points[:1])
    for point in points[1:]:
        touch("touchMove", [point])
    touch("touchEnd", [])


def draw(page: Page, strokes: Sequence[Sequence[Sequence[float]]]) -> None:
    """Draw on the page's pad, with a finger on a touch screen and else with the mouse. Points are in board units."""
    pad = page.locator("svg.pad")
    pad.scroll_into_view_if_needed()
    box = pad.bounding_box()
    assert box
    session = page.context.new_cdp_session(page) if _is_touch_screen(page) else None
    for stroke in strokes:
        points = [
            (box["x"] + box["width"] * (x + 15) / (BOARD + 30), box["y"] + box["height"] * (y + 15) / (BOARD + 30))
            for x, y in stroke
        ]
        if session:
            _drag_finger(session, points)
        else:
            _drag_mouse(page, points)


def saved(page: Page) -> None:
    """Wait until the server has acknowledged every event."""
    page.wait_for_function(
        "Object.keys(sessionStorage).every((key) => !key.startsWith('outbox') || sessionStorage[key] === '[]')"
    )
