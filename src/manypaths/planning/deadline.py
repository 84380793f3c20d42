"""A limit on the time that a search takes."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Final

from manypaths.errors import BadInput

MAX_SECONDS: Final = 3600


class Deadline:
    """By the time of day, unless another `clock` is given, such as `time.process_time`."""

    def __init__(self, seconds: float, clock: Callable[[], float] | None = None) -> None:
        if not 0 < seconds <= MAX_SECONDS:
            raise BadInput(f"the seconds must be more than 0 and at most {MAX_SECONDS}")
        self.clock: Callable[[], float] = clock or time.monotonic
        self.end = self.clock() + seconds

    def is_ahead(self) -> bool:
        return self.clock() < self.end
