"""Spreading work over processes, and which build is running."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def is_compiled() -> bool:
    """Whether the core that is running was compiled by mypyc."""
    import manypaths.model.terms

    return not str(sys.modules[manypaths.model.terms.__name__].__file__).endswith(".py")


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def map_in_order(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    """Like `map`, on up to `jobs` processes."""
    if min(jobs, len(items)) <= 1:
        yield from map(work, items)
        return
    from manypaths.process_pool import ProcessPool, WorkerDiedError

    waiting = deque(enumerate(items))
    finished: dict[int, R] = {}
    with closing(ProcessPool(partial(_numbered, work), jobs)) as pool:
        for number in range(len(items)):
            while number not in finished:
                while waiting and pool.room():
                    pool.submit(waiting.popleft())
                for _, result in pool.collect():
                    if result is None:
                        raise WorkerDiedError("a worker stopped before it had finished")
                    finished.update(result)
            yield finished.pop(number)


def _numbered(work: Callable[[T], R], numbered: tuple[int, T]) -> dict[int, R]:
    number, item = numbered
    return {number: work(item)}
