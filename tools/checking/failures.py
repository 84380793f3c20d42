"""Catching what hangs, and saying in one line where something went wrong."""

import signal
import traceback
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def cpu_limit(seconds):
    def stop(*_):
        raise TimeoutError(f"it took more than {seconds} CPU-seconds")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def describe(error):
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    where = " ".join(f"{Path(frame.filename).stem}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__}: {str(error)[:200]} ({where})"
