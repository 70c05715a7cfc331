"""Starting the app twice, and stopping it."""

import os
import signal
import subprocess
import sys

import pytest

from bench.harness import CLI, Client, Server


def test_a_second_copy_says_where_the_first_is_running(server):
    command = [sys.executable, CLI, "--no-browser", "--model", "pocket"]
    second = subprocess.run(command, env=server.env, capture_output=True, text=True, timeout=600)
    assert second.returncode == 2
    assert f"already running at {server.url}" in second.stderr and "Traceback" not in second.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process.")
def test_ctrl_c_is_an_ordinary_end(tmp_path):
    with Server(tmp_path, "pocket") as server:
        Client(server.port).call("start")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(600) == 0
    assert "CLIP Parlour has stopped" in server.output
    assert "Aborted" not in server.output and "Traceback" not in server.output
