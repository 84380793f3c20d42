"""The process pool, with each way of starting a process."""

import os
import subprocess
import sys

import pytest

from manypaths.process_pool import WorkerDiedError
from manypaths.workers import map_in_order

UNGUARDED = """
import multiprocessing
from manypaths.lab import dispatch

class Job:
    def __init__(self):
        self.decks = bytes(1_000_000)  # more than a pipe holds
    def play(self, batch):
        return 1

multiprocessing.set_start_method("spawn", force=True)
list(dispatch.run(Job(), 1, 1000, jobs=2))
"""


def test_results_come_in_order_and_none_is_a_result():
    assert list(map_in_order({1: "a", 3: "c"}.get, [3, 2, 1, 0], 2)) == ["c", None, "a", None]


def test_what_the_work_raises_is_raised():
    with pytest.raises(ValueError, match="invalid literal"):
        list(map_in_order(int, ["1", "two"], 2))


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(WorkerDiedError):
        list(map_in_order(os._exit, [1, 1], 2))


def test_a_script_whose_workers_cannot_start_is_told_why(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    ran = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert 'under `if __name__ == "__main__":`' in ran.stderr.splitlines()[-1]
