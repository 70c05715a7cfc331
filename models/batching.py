"""One thread runs a model for everyone: moves in play first and in batches, long jobs a slice at a time."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from models.errors import Outdated

MAX_BATCH = 64

Tower = Callable[[Sequence[Any]], np.ndarray]


@dataclass(eq=False)
class Job:
    tower: Tower
    items: Sequence[Any]
    patient: bool = False
    """Whether the job yields to moves in play."""
    pen: str | None = None
    """Whose drawing this is. A newer job from the same pen replaces it."""
    rows: Future[np.ndarray] = field(default_factory=Future)
    seconds: float = 0.0


class BatchQueue:
    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._lock = threading.Lock()
        self._busy = False
        self.in_play = False
        """Whether any move has needed the model yet."""
        self._arrived = threading.Condition(self._lock)

    def submit(self, job: Job) -> Job:
        with self._lock:
            for old in [old for old in self._jobs if job.pen and old.pen == job.pen]:
                self._jobs.remove(old)
                old.rows.set_exception(Outdated())
            self._jobs.append(job)
            self.in_play |= not job.patient
            self._arrived.notify()
            if not self._busy:
                self._busy = True
                threading.Thread(target=self._work, name="model", daemon=True).start()
        return job

    def _next_batch(self) -> list[Job]:
        """An empty batch ends the thread, so that an unused model can be freed."""
        with self._lock:
            if not self._arrived.wait_for(lambda: self._jobs, timeout=30):
                self._busy = False
                return []
            first = next((job for job in self._jobs if not job.patient), self._jobs[0])
            batch = [first]
            for job in () if first.patient else self._jobs:
                room = sum(len(taken.items) for taken in batch) + len(job.items) <= MAX_BATCH
                if job is not first and job.tower == first.tower and not job.patient and room:
                    batch.append(job)
            self._jobs = [job for job in self._jobs if job not in batch]
            return batch

    def _run(self, batch: list[Job]) -> None:
        began = time.monotonic()
        try:
            rows = batch[0].tower([item for job in batch for item in job.items])
        except Exception as error:  # Each caller gets its own error, and the others their rows.
            if len(batch) == 1:
                batch[0].rows.set_exception(error)
            else:
                for job in batch:
                    self._run([job])
            return
        for job in batch:
            job.seconds = time.monotonic() - began
            job.rows.set_result(rows[: len(job.items)])
            rows = rows[len(job.items) :]

    def _work(self) -> None:
        while batch := self._next_batch():
            self._run(batch)
