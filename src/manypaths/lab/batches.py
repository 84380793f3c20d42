"""Batches of games, and what plays them: this process, a `ProcessPool` or a `Cluster`."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class Batch(NamedTuple):
    """Some games of one part of a job."""

    part: int
    numbers: range


class Job(Protocol):
    def play(self, batch: Batch, cancel: Callable[[], bool] | None = None) -> Any: ...


class WorkerPool(Protocol):
    def room(self) -> int:
        """How many more batches it can take now."""

    def submit(self, batch: Batch, /) -> None: ...

    def collect(self) -> list[tuple[Batch, Any]]:
        """Those that have ended, after a short wait. The result is None if the worker died."""

    def close(self) -> None: ...


class InProcess:
    def __init__(self, job: Job, cancel: Callable[[], bool] | None) -> None:
        self.job = job
        self.cancel = cancel
        self.waiting: list[Batch] = []

    def room(self) -> int:
        return 1 - len(self.waiting)

    def submit(self, batch: Batch) -> None:
        self.waiting.append(batch)

    def collect(self) -> list[tuple[Batch, Any]]:
        batch = self.waiting.pop()
        return [(batch, self.job.play(batch, self.cancel))]

    def close(self) -> None:
        self.waiting.clear()
