"""Set up CLIP Parlour in .venv and run it. Needs only Python 3.11 or later.

python3 run.py         starts the app
python3 run.py test    runs every test (further arguments go to pytest)
python3 run.py ...     passes anything else to `parlour`
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"test": "[dev]", "bench": "[bench]"}
OLDEST = (3, 11)


def step(doing: str, command: list[str | Path], remedy: str) -> None:
    print(f"{doing} ...", file=sys.stderr, flush=True)
    if subprocess.call(command, stdout=sys.stderr, stdin=subprocess.DEVNULL) != 0:
        sys.exit(f"{doing} failed. {remedy}")


def install(extra: str) -> None:
    """Install unless this pyproject.toml, in this folder, is installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        remedy = "On Debian and Ubuntu, install the package python3-venv."
        step("Making the environment", [sys.executable, "-m", "venv", VENV], remedy)
    remedy = "Check the network and the free disk space, then run this again."
    step(
        "Installing (the first time takes a few minutes)",
        [PYTHON, "-m", "pip", "install", "-e", f"{ROOT}{extra}"],
        remedy,
    )
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"CLIP Parlour needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    install(EXTRAS.get(words[0], "") if words else "")
    command = [str(PYTHON), str(ROOT / "cli.py"), *words]
    if words[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "2", "--dist", "loadfile", *words[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal to this process reaches the app.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
