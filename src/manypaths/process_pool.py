"""The process pool, which the commands, the lab and the servers all use.

Unlike a `ProcessPoolExecutor` it outlives a worker, can stop one that is busy, and passes on
progress. Ctrl-C is the parent's to handle: workers ignore it.
"""

import multiprocessing
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from manypaths.errors import ManypathsError

Work = Callable[[Any], Any]
_MOST_WORKERS = 61 if sys.platform == "win32" else sys.maxsize  # that it can wait for at once
_PATIENCE_SECONDS = 0.5
_parent: Any = None  # in a worker, the pipe to its parent


class WorkerDiedError(ManypathsError):
    exit_status = 1


class StillWorkingError(Exception):
    """The time to wait for a result has run out."""


def report(progress: Any) -> None:
    """In a worker, tell the parent how far the work has got."""
    _parent.send(("progress", progress))


def is_cancelled() -> bool:
    """In a worker, whether the parent has asked it to wind up, or has gone."""
    return bool(_parent.poll())


def _serve(pipe: Any, far_end: Any, work: Work | None) -> None:
    global _parent
    _parent = pipe
    far_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    multiprocessing.current_process().daemon = False  # a user's bot may start processes of its own
    with suppress(EOFError, OSError):  # the parent has gone
        work = work or pipe.recv()
        pipe.send(("started", None))
        while task := pipe.recv():
            try:
                reply = ("done", work(*task))
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                reply = ("failed", error)
            pipe.send(reply)


class Worker:
    """A process that calls `work` on one item at a time. Without `may_fork` it starts afresh, as
    it must if the parent has threads."""

    def __init__(self, work: Work, may_fork: bool = True) -> None:
        context: Any = multiprocessing.get_context(None if may_fork else "spawn")
        inherits = context.get_start_method() == "fork"
        self.has_started = False
        self.pipe, far_end = context.Pipe()
        arguments = (far_end, self.pipe, work if inherits else None)
        self.process = context.Process(target=_serve, args=arguments, daemon=True)
        self.process.start()
        far_end.close()
        if not inherits:  # as an argument, a large one would block for ever if the process died
            self._send(work)

    def _send(self, message: Any) -> None:
        with suppress(OSError):  # it has died, which `result` will find
            self.pipe.send(message)

    def submit(self, item: Any) -> None:
        self._send((item,))

    def result(self, seconds: float, on_progress: Callable[[Any], None] | None = None) -> Any:
        """What `work` returned or raised."""
        deadline = time.monotonic() + seconds
        while True:
            kind, value = self._receive(max(0.0, deadline - time.monotonic()))
            if kind == "done":
                return value
            if kind == "failed":
                raise value
            if kind == "started":
                self.has_started = True
            elif kind == "progress" and on_progress is not None:
                on_progress(value)
            if time.monotonic() >= deadline:
                raise StillWorkingError

    def _receive(self, seconds: float) -> Any:
        try:
            return self.pipe.recv() if self.pipe.poll(seconds) else ("nothing", None)
        except (EOFError, OSError):
            self.stop()
            raise WorkerDiedError("a worker stopped before it had finished") from None

    def wind_up(self) -> None:
        self._send(None)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


class ProcessPool:
    """Workers, started as they are needed. Threads `take` and `give_back`; one thread alone can
    keep `size` of them busy with `submit` and `collect`."""

    def __init__(self, work: Work, size: int, may_fork: bool = True) -> None:
        self._work = work
        self._size = min(size, _MOST_WORKERS)
        self._may_fork = may_fork
        self._idle: list[Worker] = []
        self._busy: dict[Worker, Any] = {}  # each with the item that was submitted to it
        self._false_starts = 0
        self._lock = threading.Condition()

    def take(self, patience: float = _PATIENCE_SECONDS) -> Worker:
        """The one that was used last, since its caches are the right ones. Most work takes less
        time than starting a worker does, so wait a little for one that is busy."""
        with self._lock:
            self._lock.wait_for(lambda: self._idle or not self._busy, patience)
            self._idle = [worker for worker in self._idle if worker.process.is_alive()]
            worker = self._idle.pop() if self._idle else Worker(self._work, self._may_fork)
            self._busy[worker] = None
            return worker

    def give_back(self, worker: Worker) -> None:
        with self._lock:
            self._busy.pop(worker, None)
            self._idle.append(worker)
            self._lock.notify()

    def room(self) -> int:
        return self._size - len(self._busy)

    def submit(self, item: Any) -> None:
        worker = self.take(patience=0)
        self._busy[worker] = item
        worker.submit(item)

    def collect(self, seconds: float = 0.1) -> list[tuple[Any, Any]]:
        """The items that end within `seconds`, each with its result, or None if its worker died."""
        ready = wait([worker.pipe for worker in self._busy], seconds)
        ended = []
        for worker in [worker for worker in self._busy if worker.pipe in ready]:
            try:
                result = worker.result(0)
            except StillWorkingError:
                continue
            except WorkerDiedError:
                result = None
                self._note_death(worker)
            ended.append((self._busy[worker], result))
            self.give_back(worker)
        return ended

    def _note_death(self, worker: Worker) -> None:
        self._false_starts += not worker.has_started
        if self._false_starts > self._size:  # more than one Ctrl-C can catch as they start
            raise WorkerDiedError(
                "the worker processes can't start. A script that gives `jobs` must do so under"
                ' `if __name__ == "__main__":`, and its bots must be in a file'
            )

    def close(self) -> None:
        with self._lock:
            for worker in [*self._idle, *self._busy]:
                worker.stop()
            self._idle.clear()
            self._busy.clear()
