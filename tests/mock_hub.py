"""A mock of the Hugging Face hub on loopback. The hub's client reads its settings at import."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from models import towers

LARGE = 10**6


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        if self.server.silent:
            return self.server.closing.wait(60) and None
        if self.server.busy.get(self.command):
            self.server.busy[self.command] -= 1
            self.send_response(429)
            self.send_header("Retry-After", "0")
            self.send_header("Content-Length", "0")
            return self.end_headers()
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
        if self.server.slow_to_begin:
            self.server.stalled.set()
            self.server.flowing.wait()
        with suppress(ConnectionError):
            data = self.do_HEAD() or b""
            half = len(data) // 2
            self.wfile.write(data[:half])
            if len(data) > LARGE:
                self.server.stalled.set()
                self.server.flowing.wait()
            self.wfile.write(data[half:])

    def log_message(self, *args):
        pass


@contextmanager
def mock_hub(cache):
    """Yield the hub. Its `files` are paths by repository and name, and its `env` points a new process at it.

    `busy` counts the 429s that it will answer, by method. Unless the hub is `flowing`, a large file is `stalled`
    at its half, or before its first byte if the hub is `slow_to_begin`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.asked, server.silent, server.closing = {}, [], False, threading.Event()
        server.busy, server.stalled, server.flowing = {}, threading.Event(), threading.Event()
        server.slow_to_begin = False
        server.flowing.set()
        server.env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HUB_CACHE": str(cache),
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_ETAG_TIMEOUT": "120",
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.flowing.set()
            server.shutdown()


def add_real_pocket(cache):
    for source in (towers.PHOTO, towers.TEXT):
        folder = source.fetch()
        copy = cache / folder.relative_to(folder.parents[2])
        copy.mkdir(parents=True)
        for name in source.files:
            try:
                (copy / name).hardlink_to((folder / name).resolve())
            except OSError:
                (copy / name).write_bytes((folder / name).read_bytes())
