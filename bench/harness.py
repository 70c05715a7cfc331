"""The real server on loopback, and a plain client for it. The tests use these too."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from table.storage.home import cache_folder

CLI = Path(__file__).parent.parent / "cli.py"
LOOPBACK = "127.0.0.1"
PATIENCE = 900
"""Seconds. A first start downloads a model and reads the deck."""


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


class Client:
    def __init__(self, port: int, language: str = "en") -> None:
        self.port, self.cookie, self.language = port, "", language

    def request(self, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=60)
        try:
            headers = {"Cookie": self.cookie, "Accept-Language": self.language} | headers
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
            return response.status, response.read()
        finally:
            connection.close()

    def call(self, name: str, **body: Any) -> dict[str, Any]:
        """Make one of the calls in ui.serving.api, again and again while it says to wait."""
        deadline = time.monotonic() + PATIENCE
        while "wait" in (answer := json.loads(self.request(f"/parlour/api/{name}", json.dumps(body).encode())[1])):
            if time.monotonic() > deadline:
                raise TimeoutError(answer["wait"]["task"])
            time.sleep(0.1)
        return dict(answer)

    def settled_status(self) -> dict[str, Any]:
        """Wait until every model has arrived, and the bots have learnt all their clues."""
        deadline = time.monotonic() + PATIENCE
        while True:
            status = self.call("status")
            if not (status.get("learning") or status.get("arriving")) or time.monotonic() > deadline:
                return status
            time.sleep(0.3)


class Server:
    """`parlour` in its own process, with its data in `home`. It shares this user's cache of embeddings."""

    def __init__(
        self,
        home: Path,
        model: str | None,
        classroom: bool = False,
        env: Mapping[str, str] | None = None,
        command: Sequence[str] = (),
    ) -> None:
        self.home, self.port, self.log = home, free_port(), home / "server.log"
        self.url = f"http://{LOOPBACK}:{self.port}"
        flags = [
            "--no-browser",
            *(["--model", model] if model else []),
            *(["--classroom", "--address", LOOPBACK] if classroom else []),
        ]
        self.command = (
            [*command, str(self.port)] if command else [sys.executable, str(CLI), *flags, "--port", str(self.port)]
        )
        self.env = {**os.environ, "PARLOUR_HOME": str(home), "PARLOUR_CACHE": str(cache_folder()), **(env or {})}

    def __enter__(self) -> "Server":
        self.home.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.home, env=self.env, stdout=log, stderr=log, stdin=subprocess.DEVNULL
            )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                Client(self.port).request("/_stcore/health")
                return self
            except OSError:
                time.sleep(0.03)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def __exit__(self, *error: object) -> None:
        self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    @property
    def output(self) -> str:
        return self.log.read_text("utf-8", errors="replace")

    def said(self, pattern: str) -> str:
        """Return the group of the pattern's last match in the server's output."""
        return str(re.findall(pattern, self.output)[-1])

    def student(self) -> Client:
        client = Client(self.port)
        client.request("/join", f"code={self.said('Join code: (.{6})')}".encode())
        return client

    def teacher(self) -> Client:
        client = Client(self.port)
        client.request(self.said(r"yourself: http://[^/]+(\S+)"))
        return client
