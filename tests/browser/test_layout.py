"""Every part of a game is in sight and whole, on the screens that people have."""

import json

import pytest
from playwright.sync_api import expect

from bench.browser import type_text
from cards.topics import topic_cards
from tests.browser.playing import PHONE, TABLET, UNTIMED, button, start_round

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 640}}
SCREENS = {
    "laptop": {},
    "small laptop": {"viewport": {"width": 1280, "height": 720}},
    "tablet": TABLET,
    "small tablet": TABLET | {"viewport": {"width": 768, "height": 1024}},
    "tablet on its side": TABLET | {"viewport": {"width": 1024, "height": 768}},
    "phone": PHONE,
    "small phone": SMALL_PHONE,
}
BROKEN_WORDS = r"""(root) => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
SPILLING = """(parts) => parts.filter((part) => {
  const [own, around] = [part, part.parentElement.closest(".rival, .felt, .paper")].map((each) => each.getBoundingClientRect());
  return own.width > 0 && (own.left < around.left || own.right > around.right);
}).map((part) => part.outerHTML)"""  # noqa: E501


def longest_word(prompt):
    return max(map(len, prompt.replace("-", " ").split()))


def crowd_the_table(route):
    """Show the box's longest words as prompts, and fill every pile."""
    answer = route.fetch().json()
    if (game := answer.get("snapshot")) and game["phase"] == "play":
        prompts = sorted((prompt for card in topic_cards() for prompt in card.prompts), key=longest_word, reverse=True)
        game["topics"] = [prompts[start : start + 7] for start in range(0, 42, 7)]
        game["secret"] = {"symbol": 0, "number": 1}
        game["piles"] = [[seat for seat in range(6) if seat != drawer] for drawer in range(6)]
    route.fulfill(body=json.dumps(answer))


@pytest.mark.parametrize("screen", SCREENS)
def test_a_crowded_round_breaks_no_word_and_nothing_spills(open_page, screen):
    page = open_page(f"{UNTIMED}&players=6&level=purple", **SCREENS[screen])
    page.route("**/api/sync", crowd_the_table)
    start_round(page)
    expect(page.locator(".laid")).to_have_count(30)
    page.unroute_all(behavior="wait")
    assert page.locator(".pictomania").evaluate(BROKEN_WORDS) == []
    assert page.locator(".laid, .number, .rival, .topic, .tools button").evaluate_all(SPILLING) == []
    assert page.locator(".rival .board").first.bounding_box()["width"] >= (85 if "phone" in screen else 95)


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("screen", ["laptop", "tablet"])
def test_the_whole_round_is_in_sight_and_the_pad_is_its_largest_part(open_page, screen, players):
    page = open_page(f"/pictomania?start&players={players}&level=purple&deal={screen}", **SCREENS[screen])
    start_round(page)
    for part in page.locator(".secret, svg.pad, .tools, .sheet-of-paper, .number, .topic, .controls, .foot").all():
        expect(part).to_be_in_viewport(ratio=1)
    pad, board = (page.locator(part).first.bounding_box()["width"] for part in ("svg.pad", ".rival .board"))
    assert pad >= (480 if screen == "laptop" else 400) and 120 <= board < pad


@pytest.mark.parametrize("screen", ["tablet", "small phone"])
def test_a_large_reveal_and_all_that_the_bots_saw_lie_within_a_narrow_screen(open_page, prepare, screen):
    page = open_page(prepare("reveal", players=12), **SCREENS[screen])
    expect(page.locator(".minds tbody .why")).to_have_count(10)
    assert page.locator(".minds :is(td, .why, img), .mark, .voters li").evaluate_all(SPILLING) == []
    assert page.locator(".revealed .picture").first.bounding_box()["width"] >= 85
    assert page.locator(".dixit").evaluate(BROKEN_WORDS) == []


def test_on_a_phone_the_clue_stays_in_sight_at_the_last_of_twelve_cards(open_page, prepare):
    page = open_page(prepare("vote", players=12), **PHONE)
    page.locator(".table button.picture").last.wait_for()
    button(page, "Rules and points").scroll_into_view_if_needed()
    on_top = """(clue) => {
      const { x, y, width, height } = clue.getBoundingClientRect();
      return clue.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    expect(page.locator(".table .card").last).to_be_in_viewport(ratio=1)
    assert page.locator(".clue q").evaluate(on_top)


def test_on_a_phone_a_rounds_scores_come_before_its_drawings(open_page, prepare):
    page = open_page(prepare("reveal", game="pictomania", players=6, pace="quick"), **PHONE)
    for part in (".score-sheet", ".sheep"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_menu_closes_and_the_rules_and_the_scorekeeper_need_no_sideways_scrolling(open_page):
    page = open_page(**PHONE)
    page.wait_for_selector(".model strong")
    page.get_by_test_id("stExpandSidebarButton").tap()
    page.get_by_role("link", name="Rules").tap()
    expect(page.get_by_role("link", name="Shelf", exact=True)).not_to_be_in_viewport()
    page.get_by_role("radio", name="Side by side").tap()
    assert page.locator(".sheet td").evaluate_all(SPILLING) == []
    page.get_by_role("radio", name="Scorekeeper").tap()
    page.get_by_role("group", name="Game").get_by_label("Pictomania").tap()
    type_text(page.get_by_label("Players clockwise"), "A\nB\nC\nThe player by the window")
    button(page, "Start keeping score").tap()
    expect(page.locator("select")).to_have_count(32)
    assert page.locator("select").evaluate_all(SPILLING) == []
