"""Firefox and WebKit, as the system has them, through their WebDrivers."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.missing import skip_loudly

QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
}


def program(browser, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or skip_loudly(f"The tests in {browser}", f"Install {names[0]}.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("Firefox", "firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("Firefox", "geckodriver"))) as driver:
        yield driver


@contextmanager
def virtual_screen():
    command = [program("WebKit", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """WebKitGTK has no headless mode."""
    webkit_driver = program("WebKit", "WebKitWebDriver")
    with virtual_screen() as display:
        env = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(webkit_driver, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["Firefox", "WebKit"])
def driver(request):
    with request.param() as started:
        started.command_executor.client_config.timeout = 300  # WebKit's would wait for ever.
        started.set_window_size(1366, 900)
        yield started
