"""Slow preparations that run beside the pages and report their progress."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from models.hub import Progress

Value = TypeVar("Value")
log = logging.getLogger(__name__)


class NotReady(Exception):
    """Ask again soon."""

    def __init__(self, task: str, share: float) -> None:
        super().__init__(task)
        self.task, self.share = task, share


class Task(Generic[Value]):
    def __init__(self, title: str, work: Callable[[Progress], Value], echo: Progress) -> None:
        self._status, self._echo = (title, 0.0), echo
        self._future: Future[Value] = Future()
        threading.Thread(target=self._run, args=[work], name=title, daemon=True).start()

    def _report(self, task: str, share: float) -> None:
        self._status = task, share
        self._echo(task, share)

    def _run(self, work: Callable[[Progress], Value]) -> None:
        try:
            self._future.set_result(work(self._report))
        except Exception as error:  # Whoever asks for the result gets it.
            log.error("%s", error)
            self._traceback = error.__traceback__
            self._future.set_exception(error)

    @property
    def done(self) -> bool:
        return self._future.done()

    @property
    def failed(self) -> bool:
        return self._future.done() and self._future.exception() is not None

    def result(self, patience: float | None = 0) -> Value:
        """Return the result or raise the work's error. Raise `NotReady` after `patience` seconds, if given."""
        if not wait([self._future], patience).done:
            raise NotReady(*self._status)
        if error := self._future.exception():
            raise error.with_traceback(self._traceback)  # Or each raise would add to it, for as long as a tab asks.
        return self._future.result()


class TerminalProgress:
    """A `Progress` that writes a line to standard error at each tenth of a task that takes a while."""

    def __init__(self) -> None:
        self._said: dict[str, tuple[int, float]] = {}

    def __call__(self, task: str, share: float) -> None:
        tenth, now = int(10 * share), time.monotonic()
        said, when = self._said.setdefault(task, (-1, now))
        if share == 0 and said < 0:
            print(f"{task} ...", file=sys.stderr, flush=True)
        elif tenth > said and (now - when > 1 or (share == 1 and said >= 0)):
            print(f"{task}: {share:.0%}", file=sys.stderr, flush=True)
        else:
            return
        self._said[task] = tenth, now
