"""One server to a data folder. Two would each go on from their own copy of a game."""

import socket
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from engine.messages import Message
from ui.serving.errors import CannotListen

_held: dict[Path, BaseFileLock] = {}
"""The system lets go of them when this process ends, however it ends."""


def _address_file(folder: Path) -> Path:
    return folder / "running.txt"


def _where_it_runs(folder: Path) -> Message:
    try:
        machine, url = _address_file(folder).read_text("utf-8").split()
    except (OSError, ValueError):
        return Message("serve-starting-already", folder=str(folder))
    if machine != socket.gethostname():
        return Message("serve-running-elsewhere", folder=str(folder), machine=machine)
    return Message("serve-running-already", folder=str(folder), url=url)


def claim(folder: Path) -> None:
    """Raise `CannotListen` if another process serves this folder. One that cannot be locked is served all the same."""
    if folder in _held:
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "running.lock", thread_local=False)
        lock.acquire(timeout=0)
        _held[folder] = lock
        _address_file(folder).unlink(missing_ok=True)
    except Timeout:
        raise CannotListen(_where_it_runs(folder)) from None
    except (OSError, NotImplementedError):
        return


def announce(folder: Path, url: str) -> None:
    with suppress(OSError):
        _address_file(folder).write_text(f"{socket.gethostname()} {url}", "utf-8")
