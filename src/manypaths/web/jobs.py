"""Long work, each piece in a process of its own, with progress and cancelling."""

import json
import secrets
import threading
from collections.abc import Callable
from typing import Any

from manypaths.process_pool import Worker
from manypaths.web import limits
from manypaths.web.errors import Problem
from manypaths.web.workers import answer_from, new_worker

LAB_KINDS = ("sim", "goldfish", "mana")
_GRACE_SECONDS = 2  # for a cancelled job to hand in what it has
_LONG_GRACE_SECONDS = 60  # if that is the lab's finished games, or it has reached the time limit


class Job:
    """`status` is running, done, failed or cancelled. One that `timed_out` gives what it had."""

    def __init__(self, kind: str, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self.id = secrets.token_hex(16)
        self.kind = kind
        self.status = "running"
        self.progress: Any = None
        self.result: Any = None
        self.problem: dict[str, Any] = {}
        self.timed_out = False
        self._cancelled = False
        self._worker: Worker | None = new_worker()
        self._thread = threading.Thread(target=self._watch, args=(function, arguments), daemon=True)
        self._thread.start()

    def _watch(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        worker = self._worker
        assert worker is not None
        timer = threading.Timer(limits.JOB_SECONDS, self._time_out, [worker])
        timer.daemon = True
        timer.start()
        try:
            seconds = limits.JOB_SECONDS + _LONG_GRACE_SECONDS
            self.result = json.loads(
                answer_from(worker, (function, arguments), seconds, self._note)
            )
        except Problem as problem:
            self.problem = {} if self._cancelled else problem.body
        timer.cancel()
        self.status = "cancelled" if self._cancelled else "failed" if self.problem else "done"
        worker.stop()
        self._worker = None

    def _time_out(self, worker: Worker) -> None:
        self.timed_out = True
        worker.wind_up()

    def _note(self, progress: Any) -> None:
        self.progress = progress

    def cancel(self) -> None:
        worker = self._worker
        if self.status == "running" and worker is not None:
            self._cancelled = True
            if self.progress is not None:
                worker.wind_up()
                has_games = self.kind in LAB_KINDS and self.progress["done"]
                self._thread.join(_LONG_GRACE_SECONDS if has_games else _GRACE_SECONDS)
            worker.process.kill()
            self._thread.join()

    def to_json(self) -> dict[str, Any]:
        known = {
            "id": self.id,
            "kind": self.kind,
            "status": self.status,
            "timed_out": self.timed_out,
        }
        return known | {"progress": self.progress, "result": self.result} | self.problem


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(
        self, kind: str, function: Callable[..., Any], *arguments: Any, shared: bool = False
    ) -> Job:
        """If it is `shared`, a running job of the same kind will do."""
        with self._lock:
            for job in self._jobs.values() if shared else ():
                if (job.kind, job.status) == (kind, "running"):
                    return job
            ended = [other.id for other in self._jobs.values() if other.status != "running"]
            if len(self._jobs) - len(ended) >= limits.RUNNING_JOBS:
                cause = f"{limits.RUNNING_JOBS} jobs are running, which is the limit"
                raise Problem(429, f"{cause}; wait for one, or cancel it")
            for old in ended[: max(0, len(self._jobs) + 1 - limits.KEPT_JOBS)]:
                del self._jobs[old]
            job = Job(kind, function, arguments)
            self._jobs[job.id] = job
            return job

    def get(self, job_id: str) -> Job:
        job = self._jobs.get(job_id)
        if job is None:
            raise Problem(404, "there is no such job; jobs end when the server stops")
        return job

    def stop(self) -> None:
        for job in list(self._jobs.values()):
            job.cancel()
