"""The built wheel serves the app from any directory."""

import subprocess
import sys
import zipfile
from pathlib import Path

from bench.harness import Client, Server

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_all_that_the_app_needs(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT],
        check=True,
        capture_output=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    assert "parlour = cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()
    assert (site / ".streamlit" / "config.toml").is_file() and not (site / "tests").exists()
    (site / "ui" / "web" / "from-the-wheel.txt").write_text("yes")
    command = [sys.executable, str(site / "cli.py"), "--no-browser", "--model", "pocket", "--port"]
    with Server(tmp_path / "elsewhere", None, command=command) as server:
        client = Client(server.port)
        assert client.request("/parlour/web/from-the-wheel.txt") == (200, b"yes")
        hand = client.call("sync", match=client.call("start")["match"])["snapshot"]["hand"]
        assert client.request(hand[0]["url"])[0] == 200
