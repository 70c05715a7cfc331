import random

import pytest
from playwright.sync_api import expect, sync_playwright

from bench import browser
from bench.api_player import ApiPlayer
from bench.harness import Client
from tests.missing import skip_loudly

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        try:
            launched = browser.launch(playwright)
        except browser.NoChromium as error:
            skip_loudly("The browser tests", error)
        yield launched
        launched.close()


@pytest.fixture
def open_page(chromium, server):
    """Opens tabs. At the end no script may have failed, and nothing may have been asked of another site."""
    contexts, faults = [], []

    def opened(path="/", base=server.url, **options):
        context = chromium.new_context(
            base_url=base, **{"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"} | options
        )
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "request", lambda request: request.url.startswith((base, "data:", "blob:")) or faults.append(request.url)
        )
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults
    assert "Traceback" not in server.output


@pytest.fixture
def prepare(server):
    """Plays a new match up to a phase without a browser, and returns its address."""

    def prepared(phase, **options):
        player = ApiPlayer(Client(server.port), random.Random(0), strokes_a_round=1, **options)
        player.play_until(phase)
        return f"/{'pictomania' if options.get('game') == 'pictomania' else 'dixit'}?match={player.match}"

    return prepared
