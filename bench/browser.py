"""Find or install a Chromium, and draw in it with real pointer events. The tests use these too."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright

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


def draw(page: Page, strokes: Sequence[Sequence[Sequence[float]]]) -> None:
    """Draw with the mouse on the page's pad. Points are in board units."""
    pad = page.locator("svg.pad")
    pad.scroll_into_view_if_needed()
    box = pad.bounding_box()
    assert box
    for stroke in strokes:
        first, *rest = [
            (box["x"] + box["width"] * (x + 15) / (BOARD + 30), box["y"] + box["height"] * (y + 15) / (BOARD + 30))
            for x, y in stroke
        ]
        page.mouse.move(*first)
        page.mouse.down()
        for point in rest:
            page.mouse.move(*point)
        page.mouse.up()
