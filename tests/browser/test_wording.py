"""What the screens say is true of the game that is being played."""

from playwright.sync_api import expect

from bench.browser import saved
from tests.browser.playing import FREE_CARD, UNTIMED, button, dixit_move, guess, settled, start_round


def test_the_cap_on_a_decoys_points_is_stated(open_page):
    expect(open_page("/dixit?start").locator(".felt .caption")).to_contain_text("up to 3 a turn")


def test_a_bots_vote_its_own_card_and_the_story_are_marked_in_words(open_page, prepare):
    page = open_page(prepare("reveal"))
    row = page.locator(".minds tbody tr").first
    expect(row.locator(".voted")).to_contain_text("its vote")
    expect(page.locator(".minds")).not_to_contain_text("✓")
    story = page.locator(".told .slot").inner_text()
    expect(page.locator(".minds thead .story")).to_have_text(f"{story} ★ story")
    cells = row.locator("td small").all_inner_texts()
    own, vote = (next(slot for slot, text in enumerate(cells, 1) if word in text) for word in ("own", "vote"))
    row.get_by_role("link").click()
    expect(page.get_by_text(f"may not vote for its own card {own}")).to_be_visible()
    settled(page)
    captions = page.locator("figcaption").all_inner_texts()
    assert "the story" in captions[int(story) - 1] and "its own card" in captions[own - 1]
    assert "its vote" in captions[vote - 1]


def test_partys_storyteller_is_told_of_their_own_marker_and_a_second_click_deselects(open_page, prepare):
    page = open_page(prepare("tell", game="party", players=6))
    dixit_move(page)
    dixit_move(page)
    expect(page.locator(".todo")).to_contain_text("hide your red marker")
    for place, marks in ((0, ["Your vote"]), (0, []), (0, ["Your vote"]), (5, ["Your vote", "Red marker"])):
        page.locator(FREE_CARD).nth(place).click()
        expect(page.locator(".mark:not(.own)")).to_have_text(marks)
    page.reload()
    page.locator(FREE_CARD).nth(5).click()
    expect(page.locator(".mark:not(.own)")).to_have_text(["Your vote"])


def test_untimed_bots_are_not_said_to_race_for_the_bonus(open_page):
    page = open_page(f"{UNTIMED}&players=3")
    start_round(page)
    page.locator("svg.pad").click()
    for rival in (0, 1):
        guess(page, rival, rival + 1)
    expect(page.locator(".todo")).to_contain_text("the bots wait")


def test_the_clock_waits_for_the_rules_and_a_pause_hides_the_drawings(open_page):
    page = open_page("/pictomania?start&pace=relaxed")
    start_round(page)

    def clock():
        asked = {"match": page.url.partition("=")[2]}
        return page.request.post("/parlour/api/sync", data=asked).json()["clock"]["now"]

    button(page, "Rules and points").click()
    saved(page)
    stopped = clock()
    page.wait_for_timeout(300)
    assert clock() == stopped
    button(page, "Close").click()
    expect(page.locator(".rival .board").first).to_be_visible()
    saved(page)
    page.wait_for_timeout(300)
    assert clock() > stopped
    button(page, "Pause").click()
    button(page, "Rules and points").click()
    page.keyboard.press("Escape")
    expect(button(page, "Resume")).to_be_visible()
    expect(page.locator(".round :is(.board, .topic):visible")).to_have_count(0)


def test_a_guesser_is_reminded_of_their_own_number(open_page):
    page = open_page(UNTIMED)
    start_round(page)
    own = page.locator(".topic .own b").inner_text()
    button(page, f"Number card {own}").click()
    expect(page.locator(".todo")).to_contain_text("is your own number")
    button(page, f"Number card {own}").click()
    page.locator(".sheet-of-paper").first.click()
    expect(page.locator(".todo")).to_contain_text(f"Not a {own}")


def test_a_wordless_clue_that_is_sent_at_once_still_gets_its_notice(open_page, prepare):
    page = open_page(prepare("tell"))
    dixit_move(page, "???")
    expect(page.locator(".reveal .warning")).to_contain_text("finds no words")
