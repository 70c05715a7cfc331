"""Set up CLIP Parlour in .venv and run it. Needs only Python 3.11 or later.

python3 run.py         starts the app
python3 run.py test    runs every test (further arguments go to pytest)
python3 run.py ...     passes anything else to `parlour`
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"test": "[dev]", "bench": "[bench]"}
OLDEST = (3, 11)
_LOG = ROOT / "install.log"
_UNFINISHED = VENV / "unfinished"
"""Marks an environment that we made and have not yet filled. Only such a one is ever deleted."""
_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
_INDEX_SECONDS = 4
_OLDEST_GPU = 7.5
"""The compute capability below which torch's usual build has no kernels."""
_CAUSES = (
    (
        r"No space left|Errno 28|Errno 122|not enough space",
        "The disk is full. Set-up needs up to 7 GB, in {root} and in the folder for temporary files.",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "This network answers with a certificate of its own, as school filters do. Ask for that certificate's "
        "file, and name it in PIP_CERT.",
    ),
    (r"ProxyError|407 Proxy", "The network's proxy refused the connection. Name the right one in HTTPS_PROXY."),
    (
        r"Long Path support|WinError 206",
        "A path is too long for Windows. Move this folder nearer to the top of the drive.",
    ),
    (
        r"Permission denied|Access is denied|Read-only file system",
        "A file could not be written. Move this folder to a place where you may write.",
    ),
    (
        r"(?:Failed building wheel for|Failed to build|Failed to build installable wheels[^(]*\() ?'?([\w.-]+)",
        "{0} has no ready-made build for {python}, and could not be compiled. Try an older Python, from 3.11 on.",
    ),
    (
        r"requirement ([\w.-]+)\S* .*\(from versions: \d",
        "No version of {0} that CLIP Parlour can use is built for {python}. Try an older Python, from 3.11 on.",
    ),
    (
        r"NewConnectionError|Timeout|timed out|Connection (?:reset|refused|broken)|name resolution|[Ii]ncomplete",
        "The package index cannot be reached, or the connection broke. Check the network.",
    ),
    (
        r"HTTP error (\d+)|too many (\d+) error",
        "The package index answered with error {0}. A filter on this network may be blocking it.",
    ),
    (r"DO NOT MATCH THE HASHES", "A download arrived damaged."),
    (
        r"No matching distribution found for ([\w.-]+)",
        "The package index offers no {0} for {python}. If that Python is very new, try an older one, from 3.11 on."
        " If not, a filter on this network may be blocking the index.",
    ),
)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def step(doing: str, command: list[str | Path], remedy: str) -> None:
    _say(f"{doing} ...")
    if subprocess.call(command, stdout=sys.stderr, stdin=subprocess.DEVNULL) != 0:
        sys.exit(f"{doing} failed. {remedy}")


def _unsupported_machine() -> str | None:
    system, processor = platform.system(), platform.machine().lower()
    if system == "Darwin" and processor == "x86_64":
        return "torch is no longer built for Intel Macs. On a Mac with Apple's own chip, use a Python built for it."
    if system == "Windows" and "ARM64" in sys.version:
        return "PyPI has no torch for Python on Arm Windows. Install the x64 build of Python, and run this with it."
    if sys.maxsize < 2**32:
        return "torch needs a 64-bit Python, and this one is 32-bit."
    return None


def _cause(output: str, status: int) -> str:
    """The first of `_CAUSES` that pip's output shows is the one to tell."""
    python = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    if status < 0:
        return "The installer was killed, most likely for lack of memory."
    for pattern, cause in _CAUSES:
        if match := re.search(pattern, output):
            is_missing_build = "{python}" in cause
            named = cause.format(*filter(None, match.groups()), python=python, root=ROOT)
            return (_unsupported_machine() or named) if is_missing_build else named
    errors = [line for line in output.splitlines() if line.lower().startswith("error")]
    return f"pip says: {(errors or output.splitlines() or ['nothing'])[-1]}"


class _Progress:
    """Turns pip's log into a line or two. On a terminal the line is kept up to date, with the time that has passed."""

    def __init__(self) -> None:
        self._line, self._began = "Looking up the packages", time.monotonic()
        self._packages, self._megabytes = 0, 0.0
        self._done = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)
        self._ticker.start()

    def hear(self, line: str) -> None:
        if size := re.match(
            r"\s*(?:Downloading|Using cached) \S*?([\w.]+)-\d\S*\.(?:whl|gz) \(([\d.]+) ([kMG])B", line
        ):
            megabytes = float(size[2]) * {"k": 0.001, "M": 1, "G": 1000}[size[3]]
            self._line = f"Fetching {size[1]} ({megabytes:.0f} MB), after {self._megabytes:.0f} MB of others"
            self._megabytes += megabytes
        elif line.startswith("Collecting"):
            self._packages += 1
            self._line = f"Looking up the packages: {self._packages} so far"
        elif line.startswith("Installing collected packages"):
            self._line = f"Unpacking {line.count(',') + 1} packages, which can take a few minutes"

    def _tick(self) -> None:
        is_terminal, width = sys.stderr.isatty(), shutil.get_terminal_size().columns - 1
        while not self._done.wait(0.5 if is_terminal else 20):
            minutes, seconds = divmod(round(time.monotonic() - self._began), 60)
            line = f"  {minutes}:{seconds:02} {self._line}"
            print(f"\r{line[:width]:{width}}" if is_terminal else f"{line}\n", end="", file=sys.stderr, flush=True)
        if is_terminal:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        self._done.set()
        self._ticker.join()


def _pip(doing: str, *words: str) -> str | None:
    """Install something, and return the cause if that fails. All that pip says goes to the log."""
    _say(f"{doing} ...")
    command = [str(PYTHON), "-u", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    command += ["--prefer-binary", "--progress-bar", "off", *words]
    progress, lines = _Progress(), []
    try:
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        ) as pip:
            for line in pip.stdout or ():
                lines.append(line)
                progress.hear(line)
    finally:
        progress.close()
        with suppress(OSError), _LOG.open("a", encoding="utf-8") as log:
            log.writelines(lines)
    return _cause("".join(lines), pip.returncode) if pip.returncode else None


def _has_usable_nvidia_card() -> bool:
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    try:
        answer = subprocess.run(query, capture_output=True, text=True, timeout=20, check=True).stdout
        return any(float(capability) >= _OLDEST_GPU for capability in answer.split())
    except (OSError, subprocess.SubprocessError, ValueError):
        return False


def _lists_torch(index: str) -> bool:
    """It is asked in a thread, since no timeout bounds the look-up of a name. A filter's own page does not count."""
    pages: list[bytes] = []

    def ask() -> None:
        with suppress(Exception), urllib.request.urlopen(f"{index}/torch/", timeout=_INDEX_SECONDS) as answer:
            pages.append(answer.read(2**16))

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(_INDEX_SECONDS)
    return any(b".whl" in page for page in pages)


def _packages() -> set[str]:
    folder = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    return {info.name.partition("-")[0] for info in VENV.glob(f"{folder}/*.dist-info")}


def _install_cpu_torch() -> None:
    """On Linux, PyPI's torch brings 4 GB of CUDA libraries. If this step fails, the next one installs that."""
    index = os.environ.get("PARLOUR_TORCH_INDEX", _CPU_INDEX).rstrip("/")
    if platform.system() != "Linux" or not index or "torch" in _packages() or _has_usable_nvidia_card():
        return
    words = ("--no-deps", "--index-url", index, "torch", "torchvision")
    if not _lists_torch(index) or _pip("Installing torch for the CPU", *words):
        _say("torch's small build for the CPU cannot be had here, so the usual one is installed (about 6 GB).")


def _is_left_over() -> bool:
    """Tell whether .venv is what a failed set-up left. An earlier release left it with nothing but pip."""
    return _UNFINISHED.exists() or ((VENV / "pyvenv.cfg").exists() and _packages() <= {"pip", "setuptools"})


def _make_environment() -> None:
    is_new = not VENV.exists()
    try:
        VENV.mkdir(exist_ok=True)
        if is_new:
            _UNFINISHED.touch()
    except OSError as error:
        sys.exit(f"{VENV} cannot be made: {error.strerror}. Move this folder to a place where you may write.")
    remedy = "On Debian and Ubuntu, install the package python3-venv."
    step("Making the environment", [sys.executable, "-m", "venv", VENV], remedy)


def install(extra: str) -> None:
    """Install unless this pyproject.toml, in this folder, is installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    with suppress(OSError):
        _LOG.unlink(missing_ok=True)
    if _is_left_over():
        shutil.rmtree(VENV, ignore_errors=True)
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        _make_environment()
    _install_cpu_torch()
    if cause := _pip("Installing CLIP Parlour (the first time takes a few minutes)", "-e", f"{ROOT}{extra}"):
        if _UNFINISHED.exists():
            shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"Installing failed. {cause}\nThen run this again. pip's own account is in {_LOG}.")
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)
    _UNFINISHED.unlink(missing_ok=True)
    _say("Installed.")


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
    app = subprocess.Popen(command)
    while True:
        with suppress(KeyboardInterrupt):  # The app hears Ctrl+C too, and stops by itself.
            return app.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
