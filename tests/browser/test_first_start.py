"""A first start, while a mock hub holds the larger model back at half of its download."""

import sys

from playwright.sync_api import expect

from bench.browser import press
from bench.harness import CLI, Client, Server
from tests.browser.playing import dixit_until
from tests.browser.test_default_models import BOTH, WITH_A_TINY_DEFAULT
from tests.mock_hub import add_real_pocket, mock_hub

POCKET = "Bots see with Pocket CLIP"


def test_the_first_game_does_not_wait_for_the_larger_model_and_keeps_its_own(checkpoint, pocket, open_page, tmp_path):
    add_real_pocket(tmp_path / "hub")
    with mock_hub(tmp_path / "hub") as hub:
        hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
        hub.flowing.clear()
        env = hub.env | {"PYTHONPATH": str(CLI.parent), "HF_HUB_DOWNLOAD_TIMEOUT": "3600"}
        command = [sys.executable, "-c", WITH_A_TINY_DEFAULT]
        with Server(tmp_path, None, env=env, command=command) as server:
            Client(server.port).call("status")
            page = open_page("/", base=server.url)
            bar = page.locator("aside.arrival")
            expect(bar).to_contain_text("You can play meanwhile")
            press(page.get_by_role("link", name="Play Dixit"))
            dixit_until(page, "reveal")
            expect(page.locator(".foot")).to_contain_text(POCKET)
            expect(bar.get_by_role("progressbar")).to_be_visible()

            hub.flowing.set()
            assert Client(server.port).settled_status()["model"] == "tiny"
            expect(bar).to_have_count(0)
            page.reload()
            expect(page.locator(".foot")).to_contain_text(POCKET)
            first_game = page.url.removeprefix(server.url)
            page.goto("/dixit?start")
            expect(page.locator(".foot")).to_contain_text(BOTH)
            page.goto("about:blank")
        with Server(tmp_path, None, env=env, command=command) as server:
            assert Client(server.port).settled_status()["model"] == "tiny"
            page = open_page(first_game, base=server.url)
            expect(page.locator(".foot")).to_contain_text(POCKET)
            page.goto("about:blank")
        assert "Traceback" not in server.output
