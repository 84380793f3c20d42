"""Handing games out in batches, and handing out again those whose worker died."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import Any

from manypaths.errors import BadInput
from manypaths.lab.batches import Batch, InProcess, Job, WorkerPool
from manypaths.process_pool import ProcessPool

_SECONDS = 0.25  # that a batch should take, and so about the most that Ctrl-C loses a worker
_TRIES = 3


def run(
    job: Job,
    parts: int,
    games: int,
    *,
    jobs: int = 1,
    ray: str | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Iterator[tuple[Batch, Any]]:
    """Each batch with its result, as they end, until each part has had its games.

    The parts advance together. A game that kills its worker again and again comes alone, with None.
    """
    if games < 1 or jobs < 1:
        raise BadInput("games and jobs must each be at least 1")
    workers = _worker_pool(job, min(jobs, parts * games), ray, cancel)
    starts, sizes = [0] * parts, [1] * parts
    again: deque[Batch] = deque()
    began: dict[Batch, float] = {}
    deaths: Counter[Batch] = Counter()
    try:
        while (began or again or min(starts) < games) and not (cancel is not None and cancel()):
            while workers.room() > 0 and (again or min(starts) < games):
                if again:
                    batch = again.popleft()
                else:
                    part = starts.index(min(starts))
                    share = max(1, (games - starts[part]) // jobs)  # so that workers end together
                    batch = Batch(part, range(starts[part], starts[part] + min(share, sizes[part])))
                    starts[part] = batch.numbers.stop
                began[batch] = time.monotonic()
                workers.submit(batch)
            for batch, result in workers.collect():
                seconds, count = time.monotonic() - began.pop(batch), len(batch.numbers)
                if result is not None:
                    fitting = int(count * _SECONDS / max(seconds, 1e-4))
                    sizes[batch.part] = max(1, min(fitting, 4 * count))
                    yield batch, result
                elif count > 1:
                    halves = batch.numbers[: count // 2], batch.numbers[count // 2 :]
                    again.extend(Batch(batch.part, half) for half in halves)
                else:
                    deaths[batch] += 1
                    if deaths[batch] < _TRIES:
                        again.append(batch)
                    else:
                        yield batch, None
    finally:
        workers.close()


def _worker_pool(
    job: Job, jobs: int, ray: str | None, cancel: Callable[[], bool] | None
) -> WorkerPool:
    if ray is not None:
        from manypaths.lab.cluster import Cluster

        return Cluster(job, ray, jobs)
    return InProcess(job, cancel) if jobs == 1 else ProcessPool(job.play, jobs)
