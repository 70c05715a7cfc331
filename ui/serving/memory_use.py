"""Keep the server's memory small, and its pauses for garbage collection short."""

import ctypes
import gc
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from table.brains import Brains

_M_ARENA_MAX = -8
_readers = threading.Semaphore(2)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_heaps() -> None:
    """Left alone, glibc gives each thread a heap of its own, and every one keeps what it has once needed."""
    if libc := _glibc():
        libc.mallopt(_M_ARENA_MAX, 2)


def tidy_after_loading(brains: Brains) -> None:
    """Give back what loading needed only for a while. This waits for the bots, so it needs a thread of its own."""
    with suppress(Exception):  # Whoever needs the model is told why it failed.
        brains.wait_until_learnt()
    gc.collect()
    gc.freeze()  # Going through torch's objects again would stop a turn for a third of a second.
    _give_back()


def give_back_soon() -> None:
    """Free a model that has been let go, once the call that let it go has returned."""

    def collect() -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        _give_back()

    timer = threading.Timer(1, collect)
    timer.daemon = True
    timer.start()


def _give_back() -> None:
    if libc := _glibc():
        libc.malloc_trim(0)


@contextmanager
def reading_a_file() -> Iterator[None]:
    """Only so many players' files are read at once, and the memory that each has needed is given back."""
    with _readers:
        try:
            yield
        finally:
            _give_back()
