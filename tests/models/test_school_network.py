"""Downloads through a busy hub, a filter and a broken line, against a mock hub on loopback."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.mock_hub import LARGE, mock_hub

FETCH = """
import sys
from models import hub
from models.errors import ModelUnavailable
try:
    print("bytes:", hub.fetch("school/tiny", ["weights"], lambda task, share: print(task)).stat().st_size)
except ModelUnavailable as error:
    print("error:", error)
"""
IN_THE_BACKGROUND = """
import sys, threading
from models import hub
threading.Thread(target=hub.fetch, args=["school/tiny", ["weights"]], daemon=True).start()
sys.stdin.read()
"""
HEARING_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
SIZE = 4 * LARGE
WHOLE = f"bytes: {SIZE}"
needs_ctrl_c = pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process.")


@pytest.fixture
def hub(tmp_path):
    (tmp_path / "weights").write_bytes(bytes(SIZE))
    with mock_hub(tmp_path / "hub") as server:
        server.files = {("school/tiny", "weights"): tmp_path / "weights"}

        def start(program=FETCH):
            env = {name: value for name, value in os.environ.items() if name != "HF_HUB_DISABLE_XET"} | server.env
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            return subprocess.Popen([sys.executable, "-c", program], env=env, cwd=Path(__file__).parents[2], **pipes)

        server.start, server.parts = start, lambda: list(tmp_path.rglob("*.incomplete"))
        server.fetch = lambda program=FETCH: start(program).communicate()[0]
        yield server


@pytest.mark.parametrize("method", ["HEAD", "GET"])
def test_a_hub_that_answers_429_is_asked_again(hub, method):
    hub.busy[method] = 2
    assert WHOLE in hub.fetch()
    assert hub.busy[method] == 0


def test_a_hub_that_stays_busy_is_named(hub):
    hub.busy["HEAD"] = 1000
    said = hub.fetch()
    assert "The hub is busy" in said and "error: school/tiny cannot be downloaded: the hub answered 429" in said


def test_downloads_use_plain_http_unless_the_user_asks_for_xet(hub):
    program = "import models.hub, huggingface_hub.utils._runtime as r; print(r.constants.HF_HUB_DISABLE_XET)"
    assert hub.fetch(program) == "True\n"
    hub.env["HF_HUB_DISABLE_XET"] = "0"
    assert hub.fetch(program) == "False\n"


def test_a_download_that_falls_silent_ends_and_names_the_host(hub):
    hub.flowing.clear()
    hub.env["HF_HUB_DOWNLOAD_TIMEOUT"] = "1"
    said = hub.fetch()
    assert "error: The download of school/tiny stopped" in said and "127.0.0.1" in said
    assert hub.parts() == []


@needs_ctrl_c
@pytest.mark.parametrize("slow_to_begin", [True, False], ids=["before the first byte", "halfway"])
@pytest.mark.parametrize("program", [FETCH, IN_THE_BACKGROUND], ids=["in front", "in the background"])
def test_ctrl_c_leaves_no_part_behind(hub, program, slow_to_begin):
    hub.flowing.clear()
    hub.slow_to_begin = slow_to_begin
    with hub.start(HEARING_CTRL_C + program) as process:
        wait_for_a_part(hub, process)
        press_ctrl_c(process)
    assert hub.parts() == []


@needs_ctrl_c
def test_ctrl_c_spares_the_download_that_another_copy_is_making(hub):
    hub.flowing.clear()
    with hub.start() as first:
        wait_for_a_part(hub, first)
        hub.asked.clear()
        with hub.start(HEARING_CTRL_C + IN_THE_BACKGROUND) as second:
            wait_until(lambda: len(hub.asked) >= 2, second)  # The client's own question comes just before its lock.
            press_ctrl_c(second)
        spared = hub.parts()
        hub.flowing.set()
        assert WHOLE in first.communicate()[0] and spared


def test_what_a_killed_download_left_is_gone_after_the_next(hub):
    hub.flowing.clear()
    with hub.start() as process:
        wait_for_a_part(hub, process)
        process.kill()
    assert hub.parts()
    hub.flowing.set()
    assert WHOLE in hub.fetch() and hub.parts() == []


def wait_until(condition, process):
    while not condition():
        assert process.poll() is None
        time.sleep(0.05)


def wait_for_a_part(hub, process):
    wait_until(lambda: hub.stalled.is_set() and hub.parts(), process)


def press_ctrl_c(process):
    process.send_signal(signal.SIGINT)
    process.wait()
