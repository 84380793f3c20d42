"""Running the engine in other processes, so that the server always answers and work can be stopped.

A worker may cache, but all that must last is in the request or on disk: any can be killed.
"""

import json
import threading
from collections.abc import Callable
from typing import Any

from manypaths.process_pool import ProcessPool, StillWorkingError, Worker, WorkerDiedError
from manypaths.web import limits
from manypaths.web.errors import Problem, as_problem

Call = tuple[Callable[..., Any], tuple[Any, ...]]


def _answer(call: Call) -> str:
    function, arguments = call
    try:
        return json.dumps(function(*arguments))
    except BrokenPipeError:
        raise  # the server has gone
    except Exception as error:
        raise as_problem(error) from None


def new_worker() -> Worker:
    return Worker(_answer, may_fork=False)


def answer_from(
    worker: Worker, call: Call, seconds: float, on_progress: Callable[[Any], None] | None = None
) -> str:
    """The function's result as JSON, or a `Problem`."""
    try:
        worker.submit(call)
        return str(worker.result(seconds, on_progress))
    except RecursionError:
        raise Problem(422, "the request is nested too deeply") from None
    except WorkerDiedError as error:
        raise Problem(500, str(error)) from None
    except StillWorkingError:
        worker.stop()
        cause = f"that takes more than the limit of {seconds} seconds, and was stopped"
        raise Problem(422, cause) from None


class Workers:
    """Workers for requests, with a queue of limited length."""

    def __init__(self) -> None:
        self._pool = ProcessPool(_answer, limits.WORKERS, may_fork=False)
        self._running = threading.Semaphore(limits.WORKERS)
        self._admitted = threading.Semaphore(limits.WORKERS + limits.WAITING)

    def call(self, function: Callable[..., Any], *arguments: Any) -> str:
        if not self._admitted.acquire(blocking=False):
            raise Problem(429, "the server is busy with other requests; try again in a moment")
        try:
            with self._running:
                worker = self._pool.take()
                try:
                    return answer_from(worker, (function, arguments), limits.REQUEST_SECONDS)
                finally:
                    self._pool.give_back(worker)
        finally:
            self._admitted.release()

    def stop(self) -> None:
        self._pool.close()
