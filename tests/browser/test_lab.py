import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.browser import draw, type_text
from bots.lab import challenges
from tests.browser.playing import COARSE, button, choose, settled, styled, upload
from tests.browser.test_dixit import HOSTILE
from tests.drawings import DRAWINGS, ring
from tests.toys import encoded


@pytest.fixture
def lab(open_page):
    def opened(tool):
        page = open_page(f"/lab?tool={tool}", **COARSE)
        expect(page.get_by_text("worked out live by Pocket CLIP")).to_be_visible(timeout=120_000)
        styled(page)
        return page

    return opened


def type_into(page, label, text):
    type_text(page.get_by_label(label), text)
    page.keyboard.press("Tab")


def bar_labels(page):
    return page.get_by_test_id("stVegaLiteChart").last.locator(".mark-text.role-mark text")


def test_how_it_works_follows_a_students_own_input_step_by_step(lab):
    page = lab("How it works")
    choose(page, "Draw")
    draw(page, DRAWINGS["envelope"])
    type_into(page, "Phrases, one a line", f"an envelope\n{HOSTILE}")
    expect(page.get_by_text("finds “an envelope” closest")).to_be_visible()
    choose(page, "1. What it is fed")
    expect(page.locator(".tokens-fed")).to_have_count(2)
    choose(page, "2. Two vectors")
    expect(page.get_by_text("into 384 numbers")).to_be_visible()
    choose(page, "3. Cosine")
    expect(bar_labels(page)).to_have_text([re.compile(r"0\.\d{3}")] * 2)
    choose(page, "4. Softmax")
    expect(bar_labels(page).first).to_have_text(re.compile(r"(9\d|100)%"))
    page.get_by_role("slider").press("End")
    expect(bar_labels(page).first).to_have_text(re.compile(r"^[56]\d%"))
    settled(page)
    with page.expect_download() as table:
        page.get_by_role("button", name="Table (CSV)").click()
    assert "onerror" in Path(table.value.path()).read_text("utf-8-sig")
    page.get_by_test_id("stVegaLiteChart").hover()
    expect(page.get_by_role("button", name="Show data")).to_have_count(0)
    with page.expect_download() as chart:
        page.get_by_role("button", name=re.compile("PNG")).click()
    assert Path(chart.value.path()).read_bytes().startswith(b"\x89PNG")


CAMERA = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "tomato" });
  setInterval(() => pen.fillRect(100, 100, 300, 200), 100);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}"""


def test_match_takes_a_photo_from_the_camera(lab):
    page = lab("Match")
    page.evaluate(CAMERA)
    choose(page, "Camera")
    page.wait_for_function("document.querySelector('video')?.currentTime > 0")
    button(page, "Take Photo").click()
    expect(bar_labels(page)).to_have_count(20)


def test_typed_phrases_outlast_a_visit_to_another_tool(lab):
    page = lab("How it works")
    type_into(page, "Phrases, one a line", "a bowl of soup")
    expect(page.get_by_text("finds “a bowl of soup” closest")).to_be_visible()
    choose(page, "Fool it")
    expect(button(page, "Try it")).to_be_visible()
    settled(page)
    choose(page, "How it works")
    expect(page.get_by_label("Phrases, one a line")).to_have_value("a bowl of soup")


def test_match_takes_an_upload_and_searches_by_text_and_by_sketch(lab):
    page = lab("Match")
    expect(bar_labels(page)).to_have_count(16)
    choose(page, "Upload")
    upload(page, {"貓.PNG": encoded(challenges.scene(["🐈"]))}, "image/png")
    expect(bar_labels(page)).to_have_count(20)
    choose(page, "Search by text")
    type_into(page, "Search for", "a penguin in the desert")
    expect(page.locator(".gallery img").first).to_have_attribute("alt", re.compile("penguin"))
    choose(page, "Search by sketch")
    expect(page.locator(".gallery img")).to_have_count(0)
    draw(page, DRAWINGS["house"])
    expect(page.locator(".gallery img")).to_have_count(6)


def test_where_it_looks_shows_parts_words_and_strokes(lab):
    page = lab("Where it looks")
    expect(page.get_by_text("Leaving out “lighthouse” hurts")).to_be_visible()
    expect(page.get_by_alt_text("The picture, lit where it matters")).to_be_visible()
    choose(page, "Draw")
    draw(page, DRAWINGS["house"])
    expect(page.get_by_alt_text("strokes that matter")).to_be_visible()


def test_the_map_places_a_new_phrase_and_shows_the_gap(lab):
    page = lab("Map")
    type_into(page, "Add yours", "a snowman")
    expect(page.locator(".gallery img").first).to_have_attribute("alt", re.compile("snowman"))
    expect(page.get_by_test_id("stVegaLiteChart").locator("image")).to_have_count(84)
    expect(page.get_by_text("The map distorts")).to_be_visible()
    page.get_by_text("Show the gap").click()
    expect(page.get_by_text("keep to their own sides")).to_be_visible()


def test_every_challenge_is_checked_and_explained(lab):
    page = lab("Fool it")
    type_into(page, "Deny it", "a lovely cat")
    button(page, "Try it").click()
    expect(page.get_by_text("must deny the cat")).to_be_visible()
    type_into(page, "Deny it", "not a cat")
    expect(page.get_by_text(re.compile("You fooled it|Not fooled"))).to_be_visible()
    for name in ("Counting", "Word order", "Writing the word", "Another language", "Stereotype", "Negation"):
        choose(page, name)
        expect(page.get_by_text("Make a prediction first")).to_be_visible()
        button(page, "Try it").click()
        expect(page.get_by_text(re.compile("You fooled it|Not fooled"))).to_be_visible()
        expect(page.get_by_text("Why it happens")).to_be_visible()


def test_train_your_own_learns_made_up_words(lab):
    page = lab("Train your own")
    examples = [
        (1, DRAWINGS["envelope"]),
        (1, DRAWINGS["envelope"][:1]),
        (2, [ring(500, 500, 300)]),
        (2, DRAWINGS["sun"][:3]),
    ]
    for count, (word, strokes) in enumerate(examples, 1):
        draw(page, strokes)
        expect(button(page, f"Keep as word {word}")).to_be_enabled()
        settled(page)
        button(page, f"Keep as word {word}").click()
        expect(page.locator(".gallery img")).to_have_count(count)
        expect(page.locator("svg.pad path")).to_have_count(0)
    button(page, "Train").click()
    expect(page.get_by_text("Trained! Now draw")).to_be_visible()
    settled(page)
    draw(page, [ring(400, 400, 150)])
    expect(page.get_by_text("calls the new drawing “zorp”")).to_be_visible()


def test_compare_sets_two_models_side_by_side(lab, checkpoint):
    page = lab("Compare")
    page.get_by_role("link", name="Load a second model").click()
    type_text(page.get_by_role("combobox"), f"local-dir:{checkpoint}")
    page.get_by_role("option", name="tiny-clip").click()
    button(page, "Load it").click()
    page.get_by_role("link", name="Compare the two").click(timeout=120_000)
    expect(page.get_by_text(re.compile("^(Pocket CLIP|tiny-clip) picks"))).to_have_count(2)
