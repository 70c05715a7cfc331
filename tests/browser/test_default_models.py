"""The app as users get it: no model is named, so a hub model looks at the cards beside the real Pocket CLIP.

The hub model is a tiny one with random weights. Whatever the bots get right here, they owe to Pocket CLIP.
"""

import random
import sys

import pytest
from playwright.sync_api import expect

from bench.api_player import ApiPlayer
from bench.browser import draw, press, type_text
from bench.harness import CLI, Client, Server
from cards.clue_lists import remembered, remembered_in
from cards.decks import our_deck
from engine.messages import Message
from tests.browser.playing import FREE_CARD, UNTIMED, button, settled, start_round
from tests.drawings import DRAWINGS
from tests.mock_hub import add_real_pocket, mock_hub

WITH_A_TINY_DEFAULT = """
import sys
import cli
from models import loading
loading.DEFAULT = "hf-hub:school/tiny"
cli.main(["--no-browser", "--port", sys.argv[1]])
"""
BOTH = "tiny for the pictures and Pocket CLIP for the remembered clues"
POCKET_ALONE = "Pocket CLIP for the remembered clues alone, as tiny reads only English"
HOUSE = {"prompt": "house", "strokes": DRAWINGS["house"]}


@pytest.fixture(scope="module")
def default(checkpoint, pocket, tmp_path_factory):
    home = tmp_path_factory.mktemp("default")
    add_real_pocket(home / "hub")
    with mock_hub(home / "hub") as hub:
        hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
        env, command = hub.env | {"PYTHONPATH": str(CLI.parent)}, [sys.executable, "-c", WITH_A_TINY_DEFAULT]
        with Server(home, None, env=env, command=command) as server:
            assert Client(server.port).settled_status()["model"] == "tiny"
            yield server
            assert "Traceback" not in server.output


@pytest.mark.parametrize(("language", "readers"), [("en", BOTH), ("zh", POCKET_ALONE)])
def test_bots_find_a_typed_clue_by_pockets_memory_and_name_both_models(default, open_page, language, readers):
    player = ApiPlayer(Client(default.port), random.Random(0), players=5, skill="expert", deal=f"pair {language}")
    player.play_until("tell")
    page = open_page(f"/dixit?match={player.match}", base=default.url)
    alt = page.locator(f"{FREE_CARD} img").first.get_attribute("alt")
    card = next(card for card in our_deck().cards if card.alt in alt)
    memory = remembered() if language == "en" else remembered_in(language)
    press(page.locator(FREE_CARD).first)
    type_text(page.get_by_label("Your clue"), max(memory[card.key][:40], key=len))
    page.keyboard.press("Enter")
    expect(page.locator(".todo")).to_contain_text("Everyone found")
    expect(page.locator(".minds")).to_contain_text(readers)
    expect(page.locator(".foot")).to_contain_text(BOTH)
    expect(page.get_by_text("may misread")).to_have_count(0)
    press(page.locator("a.why").first)
    expect(page.get_by_text(f"seeing with {readers}")).to_be_visible()
    settled(page)


def test_pocket_reads_the_drawings_until_the_setting_gives_them_to_the_hub_model(default, open_page):
    client = Client(default.port)
    assert client.call("glance", **HOUSE)["named"] and client.call("sprint")["model"] == "Pocket CLIP"
    game = open_page(UNTIMED, base=default.url)
    start_round(game)
    expect(game.locator(".foot")).to_contain_text("Bots see with Pocket CLIP")
    shelf = open_page("/shelf?part=Model", base=default.url)
    expect(shelf.get_by_text("Pocket CLIP reads the drawings")).to_be_visible()
    press(shelf.get_by_text("read the drawings too, until"))
    expect(shelf.get_by_text("tiny reads the drawings too")).to_be_visible()
    assert not client.call("glance", **HOUSE)["named"] and client.call("sprint")["model"] == "tiny"
    draw(game, DRAWINGS["house"])
    expect(game.locator(".foot")).to_contain_text("Bots see with tiny")
    press(shelf.get_by_text("read the drawings too, until"))
    expect(shelf.get_by_text("Pocket CLIP reads the drawings")).to_be_visible()
    assert client.call("glance", **HOUSE)["named"]


def test_the_lab_compares_the_two_without_a_download(default, open_page):
    page = open_page("/lab?tool=Compare", base=default.url)
    expect(page.get_by_text("tiny picks")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("Pocket CLIP picks")).to_be_visible(timeout=60_000)


def test_only_pocket_warns_of_its_eyes_where_a_deck_is_imported(default, open_page):
    expect(open_page("/shelf").get_by_text("eyes are weak")).to_be_visible()
    page = open_page("/shelf", base=default.url)
    expect(button(page, "Make the deck")).to_be_visible()
    assert Client(default.port).call("eyes") == {"warning": None}
    expect(page.get_by_text("eyes are weak")).to_have_count(0)


def test_in_spanish_pocket_plays_for_the_english_only_model_and_is_named(default, open_page):
    client = Client(default.port, "es")
    assert client.settled_status()["jobs"] == Message("model-helper-plays", model="tiny", helper="Pocket CLIP").text(
        "es"
    )
    player = ApiPlayer(client, random.Random(0), players=5, skill="expert", deal="pair es")
    player.play_until("tell")
    page = open_page(f"/dixit?match={player.match}", base=default.url, locale="es-MX")
    press(page.locator(FREE_CARD).first)
    type_text(page.locator(".clue-form input"), page.locator(f"{FREE_CARD} img").first.get_attribute("alt"))
    page.keyboard.press("Enter")
    expect(page.locator(".told .voters li")).to_have_count(4)
    expect(page.locator(".minds .caption")).to_have_text(Message("minds-model", model="Pocket CLIP").text("es"))
    page.goto("/lab")
    instead = Message("model-read-instead", reader="Pocket CLIP", model="tiny").text("es")
    expect(page.locator(".lab-credit")).to_contain_text(instead, timeout=120_000)
    type_text(page.locator("textarea"), "a snail\nthe birthday party")
    expect(page.locator(".lab-credit")).not_to_contain_text("Pocket CLIP")
