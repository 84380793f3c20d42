"""Running the engine in other processes, so that the server always answers and work can be stopped.

A worker may cache, but all that must last is in the request or on disk: any can be killed.
"""

import json
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from manypaths.web import limits
from manypaths.web.errors import Problem, as_problem

_PATIENCE_SECONDS = 0.5
_pipe: Any = None  # in a worker, the way to the server


def report(progress: Any) -> None:
    """In a worker, tell the server how far the work has got."""
    _pipe.send(("progress", progress))


def is_cancelled() -> bool:
    """In a worker, whether the server has asked it to wind up, or has gone."""
    return bool(_pipe.poll())


def _work(pipe: Any) -> None:
    global _pipe
    _pipe = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while task := pipe.recv():
            function, arguments = task
            try:
                reply: tuple[str, Any] = ("done", json.dumps(function(*arguments)))
            except BrokenPipeError:
                return
            except Exception as error:
                reply = ("failed", as_problem(error))
            pipe.send(reply)
    except (EOFError, OSError):
        return  # the server has gone


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()

    def call(
        self,
        function: Callable[..., Any],
        arguments: tuple[Any, ...],
        seconds: float,
        on_progress: Callable[[Any], None] | None = None,
    ) -> str:
        """The function's result as JSON, or a `Problem`."""
        deadline = time.monotonic() + seconds
        try:
            self.pipe.send((function, arguments))
            while (left := deadline - time.monotonic()) > 0 and self.pipe.poll(left):
                kind, value = self.pipe.recv()
                if kind == "done":
                    return str(value)
                if kind == "failed":
                    raise value
                if on_progress is not None:
                    on_progress(value)
        except RecursionError:
            raise Problem(422, "the request is nested too deeply") from None
        except (EOFError, OSError):
            self.stop()
            raise Problem(500, "the worker stopped before it had finished") from None
        self.stop()
        raise Problem(422, f"that takes more than the limit of {seconds} seconds, and was stopped")

    def wind_up(self) -> None:
        with suppress(OSError):
            self.pipe.send(None)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


class Workers:
    """Workers for requests. The one used last is used next, since its caches are the right ones."""

    def __init__(self) -> None:
        self._idle: list[Worker] = []
        self._lock = threading.Condition()
        self._busy = 0
        self._running = threading.Semaphore(limits.WORKERS)
        self._admitted = threading.Semaphore(limits.WORKERS + limits.WAITING)

    def call(self, function: Callable[..., Any], *arguments: Any) -> str:
        if not self._admitted.acquire(blocking=False):
            raise Problem(429, "the server is busy with other requests; try again in a moment")
        try:
            with self._running:
                worker = self._take()
                try:
                    return worker.call(function, arguments, limits.REQUEST_SECONDS)
                finally:
                    with self._lock:
                        self._idle.append(worker)
                        self._busy -= 1
                        self._lock.notify()
        finally:
            self._admitted.release()

    def _take(self) -> Worker:
        """Most requests take less time than starting a worker does, so wait a little for one."""
        with self._lock:
            self._lock.wait_for(lambda: self._idle or not self._busy, _PATIENCE_SECONDS)
            self._idle = [it for it in self._idle if it.process.is_alive()]
            worker = self._idle.pop() if self._idle else Worker()
            self._busy += 1
            return worker

    def stop(self) -> None:
        with self._lock:
            for worker in self._idle:
                worker.stop()
