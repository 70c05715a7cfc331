import os
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

from bench import browser

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        try:
            launched = browser.launch(playwright)
        except browser.NoChromium as error:
            if os.environ.get("CI"):
                raise
            warnings.warn(f"THE BROWSER TESTS DID NOT RUN. {error}", stacklevel=1)
            pytest.skip(f"THE BROWSER TESTS DID NOT RUN. {error}")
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
