import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from bench.browser import draw, press, type_text
from bots.lab import challenges
from tests.browser.playing import COARSE, PHONE, PROJECTOR, SCROLLING, SMALL_TYPE, button, choose, download, upload
from tests.browser.test_dixit import HOSTILE
from tests.drawings import DRAWINGS, ring
from tests.toys import encoded


def answered(page):
    page.wait_for_selector(".lab-answer:not([aria-busy]) > *", timeout=120_000)


@pytest.fixture
def lab(open_page):
    def opened(tool, options=COARSE):
        page = open_page(f"/lab?tool={tool}", **options)
        answered(page)
        return page

    return opened


def values(page):
    return page.locator(".fig-bars b")


def test_how_it_works_follows_a_students_own_input_step_by_step_and_keeps_it(lab):
    page = lab("How it works")
    choose(page, "Draw")
    draw(page, DRAWINGS["envelope"])
    type_text(page.get_by_label("Phrases, one a line"), f"an envelope\n{HOSTILE}")
    expect(page.locator(".fig-label").last).to_have_text(HOSTILE)
    choose(page, "Fool it")
    expect(button(page, "Try it")).to_be_visible()
    page.reload()
    choose(page, "How it works")
    expect(page.get_by_text("finds “an envelope” closest")).to_be_visible()
    choose(page, "1. What it is fed")
    expect(page.locator(".lab-tokens li")).to_have_count(2)
    choose(page, "2. Two vectors")
    expect(page.get_by_text("into 384 numbers")).to_be_visible()
    choose(page, "3. Cosine")
    press(page.locator(".fig-link").last)
    expect(page.locator(".fig-angle q")).to_have_text(HOSTILE)
    expect(page.locator(".fig-cosine")).to_have_text(f"cosine {values(page).last.inner_text()}")
    choose(page, "4. Softmax")
    expect(values(page).first).to_have_text(re.compile(r"(9\d|100)%"))
    page.get_by_role("slider").press("End")
    expect(values(page).first).to_have_text(re.compile(r"^[56]\d%"))
    assert "onerror" in download(page, "Table (CSV)").decode("utf-8-sig")
    picture = Image.open(io.BytesIO(download(page, "Picture (PNG)"))).convert("RGB")
    assert (246, 198, 103) in {colour for _, colour in picture.getcolors(10**6)}, "The best bar is gold."


def test_how_it_learnt_trains_live(lab):
    page = lab("How it learnt")
    expect(page.get_by_text("Contrastive Language–Image Pre-training")).to_be_visible()
    choose(page, "2. Pull and push")
    status = page.locator(".fig-headline")
    before = float(status.inner_text().split()[-1])
    press(button(page, "A little"))
    expect(status).to_contain_text("Step 5.")
    assert float(status.inner_text().split()[-1]) < before
    choose(page, "3. After training")
    expect(page.locator("td.is-pair.is-bright")).to_have_count(4)
    choose(page, "4. What it learnt from")
    expect(page.get_by_text("You are using Pocket CLIP")).to_be_visible()


CAMERA = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "tomato" });
  setInterval(() => pen.fillRect(100, 100, 300, 200), 100);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}"""


def test_match_takes_cards_a_photo_and_an_upload_and_searches_by_text_and_by_sketch(lab):
    page = lab("Match")
    pictures = page.locator(".fig-matrix img")
    press(button(page, "Choose cards"))
    type_text(page.get_by_label("Find a card"), "raccoon")
    press(page.get_by_role("button", name="A raccoon tiptoes"))
    press(button(page, "Done"))
    expect(pictures).to_have_count(5)
    page.evaluate(CAMERA)
    choose(page, "Photo")
    press(button(page, "Camera"))
    page.wait_for_function("document.querySelector('video')?.currentTime > 0")
    press(button(page, "Take the photo"))
    expect(pictures).to_have_count(6)
    photo = pictures.last.get_attribute("src")
    upload(page, {"貓.PNG": encoded(challenges.scene(["🐈"]))}, "image/png")
    expect(pictures.last).not_to_have_attribute("src", photo)
    page.reload()
    expect(pictures).to_have_count(6)
    choose(page, "Search")
    type_text(page.get_by_label("Search for"), "a penguin in the desert")
    expect(page.locator(".lab-found img").first).to_have_attribute("alt", re.compile("penguin"))
    choose(page, "By sketch")
    expect(page.locator(".lab-found img")).to_have_count(0)
    draw(page, DRAWINGS["house"])
    expect(page.locator(".lab-found img")).to_have_count(6)


def test_where_it_looks_shows_parts_words_and_strokes(lab):
    page = lab("Where it looks")
    expect(page.get_by_text("Leaving out “lighthouse” hurts")).to_be_visible()
    expect(page.get_by_alt_text("The picture, lit where it matters")).to_be_visible()
    choose(page, "Draw")
    draw(page, DRAWINGS["house"])
    expect(page.get_by_role("img", name="strokes that matter")).to_be_visible()


OVERLAPS = """(all) => all.map((each) => each.getBoundingClientRect()).flatMap((one, place, boxes) =>
  boxes.slice(0, place).filter((other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom))"""


def test_the_map_hides_no_card_places_a_new_phrase_and_shows_the_gap(lab):
    page = lab("Map")
    type_text(page.get_by_label("Add yours"), "a snowman")
    expect(page.locator(".lab-nearest img").first).to_have_attribute("alt", re.compile("snowman"))
    expect(page.locator(".lab-map-card")).to_have_count(84)
    assert page.locator(".lab-map button").evaluate_all(OVERLAPS) == []
    press(page.locator(".lab-map-card").first)
    expect(page.locator(".is-near")).to_have_count(5)
    choose(page, "The gap")
    expect(page.get_by_text("gather apart")).to_be_visible()


def test_a_challenge_is_won_only_with_an_own_input_and_a_bias_is_no_win_over_the_model(lab):
    page = lab("Fool it")
    press(button(page, "Try it"))
    expect(page.get_by_role("alert")).to_contain_text("Choose what the picture shows")
    choose(page, "Counting")
    for name, things, text in (
        ("Negation", ["cat"], "not a cat"),
        ("Counting", ["apple", "5"], ""),
        ("Word order", ["cat", "car"], ""),
        ("Writing the word", ["apple"], "pizza"),
        ("Another language", ["dog"], "inja"),
        ("Stereotype", [], "a footballer"),
    ):
        press(page.get_by_role("radio", name=name))
        expect(page.get_by_text("an attempt of your own")).to_be_visible()
        for place, thing in enumerate(things):
            press(page.locator(".fig-trial fieldset").nth(place).get_by_role("radio", name=thing, exact=True))
        if text:
            expect(page.get_by_role("textbox")).to_have_value("")
            type_text(page.get_by_role("textbox"), text)
        press(button(page, "Try it"))
        expect(page.get_by_text("Why it happens")).to_be_visible()
    expect(page.locator("mark")).to_have_text("You found a bias.")
    expect(page.get_by_role("radio", name="✓ Negation")).to_be_visible()


def test_train_your_own_learns_made_up_words(lab):
    page = lab("Train your own")
    examples = [
        ("blip", DRAWINGS["envelope"]),
        ("blip", DRAWINGS["envelope"][:1]),
        ("zorp", [ring(500, 500, 300)]),
        ("zorp", DRAWINGS["sun"][:3]),
    ]
    for count, (word, strokes) in enumerate(examples, 1):
        draw(page, strokes)
        press(button(page, f"Keep as {word}"))
        expect(page.locator(".lab-examples svg")).to_have_count(count)
        expect(page.locator("svg.pad path")).to_have_count(0)
    press(button(page, "Train"))
    expect(page.get_by_text("Now draw a new one")).to_be_visible()
    draw(page, [ring(400, 400, 150)])
    expect(page.get_by_text("calls the new drawing “zorp”")).to_be_visible()


VIEWS = {
    "How it works": ["Overview", "1. What it is fed", "2. Two vectors", "3. Cosine", "4. Softmax"],
    "How it learnt": ["1. Pictures and captions", "2. Pull and push", "3. After training", "4. What it learnt from"],
    "Match": ["Heat map", "Search"],
    "Where it looks": ["Card"],
    "Map": ["Neighbours"],
    "Fool it": ["Word order"],
    "Train your own": ["Train your own"],
}


@pytest.mark.parametrize("screen", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_every_tool_fits_the_screen_and_reads_from_the_back_row(lab, screen):
    page, faults = lab("How it works", screen), []
    for tool, views in VIEWS.items():
        choose(page, tool)
        expect(page.locator(".lab")).to_have_attribute("data-tool", tool)
        for view in views:
            choose(page, view)
            answered(page)
            checks = [SCROLLING, SMALL_TYPE] if screen is PROJECTOR else [SCROLLING]
            faults += [(tool, view, fault) for check in checks for fault in page.locator(".lab").evaluate(check)]
    assert not faults


def test_compare_is_offered_once_there_is_a_second_model(lab, checkpoint):
    page = lab("Compare")
    expect(page.get_by_role("radio", name="How it works")).to_be_checked()
    expect(page.get_by_role("radio", name="Compare")).to_have_count(0)
    page.goto("/shelf?part=Model")
    type_text(page.get_by_label("Or type hf-hub"), f"local-dir:{checkpoint}")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Compare the two").click(timeout=120_000)
    expect(page.get_by_text(re.compile("^(Pocket CLIP|tiny-clip) picks"))).to_have_count(2)
