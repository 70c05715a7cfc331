"""Every page in a made-up language, which shows up text that is outside the catalogue, and labels that overflow."""

import random
import re
import sys

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from bench.api_player import ApiPlayer
from bench.browser import draw, press, type_text
from bench.harness import LOOPBACK, Server
from tests.browser.playing import COARSE, PHONE, PROJECTOR, settled
from tests.drawings import DRAWINGS
from tests.pseudo_language import TAG, app_with_pseudo_language, pseudo

NAMES = re.compile(
    r"Pocket CLIP|CLIP Parlour|OpenCLIP|OpenAI CLIP|SigLIP 2|ViT-B-\d+|http://\S+|[\w-]+\.txt|\b[A-Z2-9]{6}\b"
)
LATIN_TEXT = """() => {
  const texts = [document.title];
  const ours = document.querySelectorAll(
    ".parlour, .parlour *, [data-testid=stTopNavLink] *, [data-testid=stMain] :is(p, a, img, figcaption, text, div)");
  for (const each of ours) {
    if (each.closest("script, style, [data-testid=stElementToolbar], .fig-tokens, .languages")) continue;
    texts.push(...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    texts.push(...["alt", "title", "placeholder", "aria-label"].map((name) => each.getAttribute(name) ?? ""));
    texts.push(each.matches("textarea") ? each.value : "");
  }
  return texts.filter((text) => /[a-z]{2}/i.test(text));
}"""
OVERFLOWING = """() => {
  const scrolls = (each) => each && (
    (each.matches(".parlour *") && getComputedStyle(each).overflowX !== "visible") || scrolls(each.parentElement));
  const leaves = (each) => each.getBoundingClientRect().right > innerWidth + 1 && !scrolls(each.parentElement);
  const spills = (each) => each.matches("button, .button, .mark, h1, h2") && each.scrollWidth > each.clientWidth + 2
    && getComputedStyle(each).textOverflow !== "ellipsis";
  return [...document.querySelectorAll(".parlour *")]
    .filter((each) => each.checkVisibility() && !each.closest("svg") && each.textContent)
    .filter((each) => leaves(each) || spills(each))
    .map((each) => `${each.tagName}.${each.className}: ${each.textContent.slice(0, 30)}`);
}"""
PATIENCE_MS = 10_000
"""How long a layout may take to settle."""
SIZES = [{"width": 390, "height": 780}, {"width": 1366, "height": 768}]


class Walk:
    """Visits pages, and gathers what is wrong with them."""

    def __init__(self, room, open_page):
        self.room, self.open_page, self.faults = room, open_page, {}
        self.page = self.as_teacher("/")
        self.client = room.teacher()
        self.client.language = TAG

    def as_teacher(self, path, **options):
        link = self.room.said(r"yourself: (\S+)")
        return self.open_page(f"{link}&onward={path}", self.room.url, locale=TAG, **COARSE | options)

    def check(self, name, sign, page=None):
        sizes, page = [page.viewport_size] if page else SIZES, page or self.page
        expect(page.locator(sign).first).to_be_visible(timeout=120_000)
        expect(page.locator("[aria-busy]")).to_have_count(0, timeout=120_000)
        expect(page.locator(".language-switch, .languages").first).to_be_visible()
        found = {text for text in page.evaluate(LATIN_TEXT) if re.search("[A-Za-z]{2}", NAMES.sub("", text))}
        for size in sizes:
            page.set_viewport_size(size)
            try:
                page.wait_for_function(f"({OVERFLOWING})().length === 0", timeout=PATIENCE_MS)
            except PlaywrightTimeout:
                found |= {f"{size['width']} px: {each}" for each in page.evaluate(OVERFLOWING)}
        if found:
            self.faults[name] = sorted(found)

    def visit(self, path, sign):
        self.page.goto(path)
        self.check(path, sign)

    def played(self, phase, **options):
        player = Teller(self.client, random.Random(0), strokes_a_round=1, deal="pseudo", **options)
        player.play_until(phase)
        return f"/{'pictomania' if options.get('game') == 'pictomania' else 'dixit'}?match={player.match}"


class Teller(ApiPlayer):
    def next_event(self):
        event = super().next_event()
        return event | {"clue": pseudo(event["clue"])} if event and "clue" in event else event


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    app = app_with_pseudo_language(tmp_path_factory.mktemp("app"))
    flags = ["--no-browser", "--model", "pocket", "--classroom", "--address", LOOPBACK, "--port"]
    with Server(tmp_path_factory.mktemp("home"), None, command=[sys.executable, str(app / "cli.py"), *flags]) as server:
        client = server.teacher()
        client.language = TAG
        assert client.settled_status()["model"] == "Pocket CLIP"
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def walk(room, open_page):
    return Walk(room, open_page)


def test_the_check_finds_english_and_a_label_that_does_not_fit(walk):
    walk.page.goto("/?lang=en")
    expect(walk.page.locator(".model strong")).to_be_visible()
    assert "Play Dixit" in walk.page.evaluate(LATIN_TEXT)
    walk.page.add_style_tag(content=".button.main { width: 40px; white-space: nowrap }")
    assert any("Play Dixit" in each for each in walk.page.evaluate(OVERFLOWING))


def test_dixit(walk):
    walk.visit("/", ".model strong")
    walk.visit("/dixit", ".set-up")
    for phase, sign in [("add", ".hand"), ("vote", ".table"), ("tell", ".telling"), ("reveal", ".minds")]:
        walk.visit(walk.played(phase), sign)
    press(walk.page.locator(".minds tbody .why").first)
    walk.check("why", "[data-testid=stVegaLiteChart] text")
    press(walk.page.locator("[data-testid=stCheckbox] label"))
    walk.check("where it looked", ".gallery img[src^=data]")
    settled(walk.page)
    walk.visit(walk.played("vote", game="party", players=6), "dialog")
    over = walk.played("over", game="team", players=6)
    walk.visit(over, ".ending")
    walk.visit(f"{over}&replay=2", ".minds")
    walk.visit(f"{over}&review=game", ".review table")
    walk.visit("/dixit?match=0", ".hitch.bad")
    assert walk.faults == {}


def test_pictomania(walk):
    options = {"game": "pictomania", "pace": "untimed", "players": 3}
    walk.visit(walk.played("read", **options), ".reading")
    walk.visit(walk.played("play", **options), "svg.pad")
    draw(walk.page, DRAWINGS["house"])
    walk.check("guessed", ".says span")
    over = walk.played("over", **options)
    walk.visit(over, ".ending")
    walk.visit(f"{over}&review=game", ".review .board")
    walk.visit(f"{over}&replay=1", ".score-sheet")
    press(walk.page.locator(".why").first)
    walk.check("why", "[data-testid=stVegaLiteChart] text")
    assert walk.faults == {}


@pytest.mark.parametrize(
    ("path", "sign"),
    [("/rules", ".paper"), ("/practice", ".felt"), ("/lab", ".lab-answer *"), ("/shelf", ".shelf-form")],
)
def test_each_part_of_a_page(walk, path, sign):
    walk.visit(path, sign)
    parts = walk.page.locator(".chips").first.get_by_role("radio")
    for place in range(1, parts.count()):
        before = walk.page.url
        press(parts.nth(place))
        expect(walk.page).not_to_have_url(before)
        walk.visit(walk.page.url, sign)
    assert parts.count() > 4 and walk.faults == {}


def test_the_drills_the_sprint_and_the_scorekeepers_forms(walk):
    page = walk.page
    for skill in ("find", "decoy", "clue", "draw", "guess"):
        walk.visit(f"/practice?part=Drills&skill={skill}", f".{skill}-puzzle")
    press(page.locator(".prompts button").first)
    walk.check("outcome", ".outcome")
    page.goto("/practice?part=Sketch sprint")
    press(page.locator(".ready .face ~ .row .main"))
    for _ in range(6):
        press(page.locator(".ready > p:first-child ~ .row .main"))
        draw(page, [[(100, 100), (900, 120)]])
        press(page.locator(".sprinting [data-key=go]"))
    walk.check("sprint", ".replayed")
    page.goto("/rules?page=score")
    for place in range(4):
        press(page.locator(".keeper .chips").first.get_by_role("radio").nth(place))
        expect(page.locator(".keeper .chips").first.get_by_role("radio").nth(place)).to_be_checked()
        type_text(page.locator("textarea"), "α,β,γ,δ,ε,ζ")
        press(page.locator(".keeper .main"))
        press(page.locator("[data-key=score]"))
        walk.check(f"form {place}", ".keeper .hitch")
        press(page.locator(".keeper .row > button").last)
    assert walk.faults == {}


def test_a_lesson_and_its_door(walk):
    walk.visit("/teach", ".paper")
    walk.visit("/classroom", "img[src^=data]")
    phone = walk.open_page("/", walk.room.url, locale=TAG, **PHONE | COARSE)
    type_text(phone.locator("#code"), "111")
    press(phone.locator("button"))
    walk.check("join", "p[role=alert]:not(:empty)", phone)
    walk.client.call("teach", do="start", id="shipped/50-minutes.txt")
    type_text(phone.locator("#code"), walk.room.said("Join code: (.{6})"))
    press(phone.locator("button"))
    screens = {
        "phone": phone,
        "projector": walk.as_teacher("/projector", **PROJECTOR),
        "desk": walk.as_teacher("/desk"),
    }

    def command(do, **fields):
        position = walk.client.call("desk")["lesson"]["position"]
        assert walk.client.call("lesson-command", do=do, position=position, **fields) == {"done": True}
        position = walk.client.call("desk")["lesson"]["position"]
        for name, page in screens.items():
            walk.check(f"{name}, {do} {fields}", f'body[data-position="{position}"]', page)

    for step in range(11):
        command("go to", number=step)
        if step in (1, 8):
            command("hands", number=0, hands=3)
        if step in (1, 5, 8):
            command("next")
    command("end")
    assert walk.faults == {}
