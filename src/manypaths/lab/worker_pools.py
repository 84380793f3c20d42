"""Workers that play batches of games: this process, or others on this machine."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, Protocol

PATIENCE = 0.1  # seconds between looks at whether the run has been cancelled


class Batch(NamedTuple):
    """Some games of one part of a job."""

    part: int
    numbers: range


class Job(Protocol):
    def play(self, batch: Batch, cancel: Callable[[], bool] | None = None) -> Any: ...


class WorkerPool(Protocol):
    def room(self) -> int:
        """How many more batches it can take now."""

    def submit(self, batch: Batch) -> None: ...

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


def _serve(job: Job, pipe: Connection, far_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    far_end.close()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            pipe.send(job.play(pipe.recv()))


class Processes:
    """Unlike a `ProcessPoolExecutor`, it outlives a worker, and can stop those that are busy."""

    def __init__(self, job: Job, size: int) -> None:
        self.job = job
        self.size = min(size, 61)  # the most that every platform can wait for
        self.workers: dict[Any, multiprocessing.Process] = {}
        self.busy: dict[Any, Batch] = {}

    def room(self) -> int:
        return self.size - len(self.busy)

    def submit(self, batch: Batch) -> None:
        pipe = next((it for it in self.workers if it not in self.busy), None)
        if pipe is None:
            pipe, theirs = multiprocessing.Pipe()
            worker = multiprocessing.Process(target=_serve, args=(self.job, theirs, pipe))
            worker.start()
            self.workers[pipe] = worker
            theirs.close()
        self.busy[pipe] = batch
        with suppress(ConnectionError):  # it died while idle, which `collect` will find
            pipe.send(batch)

    def collect(self) -> list[tuple[Batch, Any]]:
        ended: list[tuple[Batch, Any]] = []
        ready: list[Any] = wait(list(self.busy), PATIENCE)
        for pipe in ready:
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                result = None
                self._dismiss(pipe)
            ended.append((self.busy.pop(pipe), result))
        return ended

    def _dismiss(self, pipe: Any) -> None:
        worker = self.workers.pop(pipe)
        worker.kill()
        worker.join()
        pipe.close()

    def close(self) -> None:
        for pipe in list(self.workers):
            self._dismiss(pipe)
