"""Fetching and falling back, against a mock hub on loopback. The hub's client reads its settings at import."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from models import checkpoints, towers

LOAD = """
import sys
from models import loading
from models.errors import ModelUnavailable
try:
    model = loading.load(sys.argv[1] or None, progress=lambda task, share: print(task))
    print("in use:", model.title, model.embed_texts(["a cat"]).shape, model.note)
except ModelUnavailable as error:
    print("error:", error)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        if self.server.silent:
            return self.server.closing.wait(60) and None
        repo, _, rest = self.path[1:].partition("/resolve/")
        file = self.server.files.get((repo, rest.partition("/")[2]))
        data = file.read_bytes() if file else b""
        self.send_response(200 if file else 403)
        for name, value in {
            "X-Repo-Commit": "a" * 40,
            "ETag": f'"{hashlib.sha256(data).hexdigest()}"',
            "Content-Length": len(data),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        return data

    def do_GET(self):
        self.wfile.write(self.do_HEAD() or b"")

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.asked, server.silent, server.closing = {}, [], False, threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def load(name, cache=tmp_path / "hub"):
            env = os.environ | {
                "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
                "HF_HUB_CACHE": str(cache),
                "HF_HUB_OFFLINE": "0",
            }
            done = subprocess.run(
                [sys.executable, "-c", LOAD, name],
                env=env,
                capture_output=True,
                text=True,
                cwd=Path(__file__).parents[2],
            )
            assert done.returncode == 0, done.stderr
            return done.stdout

        server.load = load
        yield server
        server.closing.set()
        server.shutdown()


def test_a_hub_model_downloads_with_progress_and_then_needs_no_network(hub, checkpoint):
    hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
    first = hub.load("hf-hub:school/tiny")
    assert "Downloading school/tiny" in first and "in use: tiny (1, 32)" in first
    hub.asked.clear()
    assert "in use: tiny" in hub.load("hf-hub:school/tiny")
    assert not hub.asked


def test_a_named_model_whose_weights_are_refused_is_never_swapped(hub, checkpoint):
    hub.files = {("school/tiny", checkpoints.CONFIG): checkpoint / checkpoints.CONFIG}
    said = hub.load("hf-hub:school/tiny")
    assert "error: school/tiny cannot be downloaded: the hub answered 403" in said and "--model pocket" in said


def test_with_a_silent_hub_the_default_gives_way_to_pocket_and_says_so(hub, pocket, tmp_path):
    for source in (towers.PHOTO, towers.TEXT):
        folder = source.fetch()
        copy = tmp_path / "hub" / folder.relative_to(folder.parents[2])
        copy.mkdir(parents=True)
        for name in source.files:
            try:
                (copy / name).hardlink_to((folder / name).resolve())
            except OSError:
                (copy / name).write_bytes((folder / name).read_bytes())
    hub.silent = True
    said = hub.load("")
    assert "in use: Pocket CLIP (1, 384) Pocket CLIP stands in for the default model" in said
    assert all("laion" in path for path in hub.asked if "/resolve/" in path)


def test_with_no_model_at_all_it_says_what_to_do(hub):
    said = hub.load("")
    assert "error: No model could be loaded" in said and "parlour fetch" in said
