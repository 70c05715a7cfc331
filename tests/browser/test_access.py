"""axe-core finds nothing serious in our own markup, and nothing overflows a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from bench.browser import draw, press
from tests.browser.playing import PHONE, button, dixit_move, dixit_phase, guess, settled, start_round, take_bonus_early
from tests.drawings import DRAWINGS

OURS = ".parlour, [data-testid=stHtml]"
OVERFLOW = (
    "[...document.querySelectorAll('html, [data-testid=stMain]')].some((each) => each.scrollWidth > innerWidth + 1)"
)


def faults_on(page):
    violations = Axe().run(page, context=OURS).response["violations"]
    faults = [
        (each["id"], each["nodes"][0]["html"]) for each in violations if each["impact"] in ("serious", "critical")
    ]
    return faults + ["overflows"] * page.evaluate(OVERFLOW)


def screens(page):
    """Walk through the app, stopping at each screen."""
    for path, sign in (
        ("/", ".model strong"),
        ("/dixit", ".set-up"),
        ("/rules", ".rules"),
        ("/rules?page=variants", ".sheet"),
        ("/rules?page=score", ".keeper"),
        ("/lab", ".lab-flow"),
        ("/lab?tool=Fool it", ".fig-trial"),
        ("/shelf", ".shelf-fan"),
        ("/teach", ".shelf li"),
        ("/practice?part=Drills", ".drill-door"),
    ):
        page.goto(path)
        page.wait_for_selector(sign)
        settled(page)
        yield path
    page.goto("/dixit?game=party&start")
    page.wait_for_selector("dialog")
    yield "the three differences"
    press(button(page, "Let's play"))
    for _ in range(4):
        yield dixit_phase(page)
        dixit_move(page)
    page.goto("/pictomania?start&pace=quick&players=6&level=orange")
    page.wait_for_selector(".reading")
    yield "reading time"
    start_round(page)
    draw(page, DRAWINGS["house"])
    guess(page, 0, 2)
    yield "the round"
    take_bonus_early(page)
    page.wait_for_selector(".score-sheet")
    yield "the round's reveal"


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light laptop", "dark phone"]
)
def test_every_screen(open_page, options):
    page, findings = open_page(**options), []
    for screen in screens(page):
        findings += [(screen, fault) for fault in faults_on(page)]
    assert not findings
