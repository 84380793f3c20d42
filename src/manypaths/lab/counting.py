"""Playing a deck's games alone, in any number of processes, and adding up what they count."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from manypaths.lab import dispatch
from manypaths.lab.batches import Batch
from manypaths.lab.bot_loading import Cancelled
from manypaths.lab.match import Cancel
from manypaths.lab.results import by_game_number
from manypaths.lab.stats import Sample

# A key is what is counted, with a turn, a name or a color. Whole numbers add up in any order.
Counts = Counter[tuple[Any, ...]]


class Counted(Protocol):
    def count(self, number: int, cancel: Cancel | None) -> Counts:
        """Play the game of that number."""


@dataclass
class Totals:
    """`games` are those that met no error."""

    games: int = 0
    counts: Counts = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)
    cpu_seconds: float = 0.0
    interrupted: bool = False

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.counts.update(other.counts)
        self.errors += other.errors
        self.cpu_seconds += other.cpu_seconds

    def sample(self, *key: Any) -> Sample:
        """The values that `observe` was given under a key."""
        return Sample(*(self.counts[*key, power] for power in range(3)))

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "errors": len(self.errors),
            "error_reports": sorted(self.errors, key=by_game_number),
            "interrupted": self.interrupted,
            "cpu_seconds": self.cpu_seconds,
        }


def observe(counts: Counts, value: int, *key: Any) -> None:
    for power in range(3):
        counts[*key, power] += value**power


@dataclass
class _Job:
    games: Counted

    def play(self, batch: Batch, cancel: Cancel | None = None) -> Totals:
        totals, began = Totals(), time.process_time()
        for number in batch.numbers:
            try:
                totals.counts.update(self.games.count(number, cancel))
                totals.games += 1
            except Cancelled:
                break
            except Exception as error:  # one broken game must not lose the others
                totals.errors.append(f"game {number}: {type(error).__name__}: {error}")
        totals.cpu_seconds = time.process_time() - began
        return totals


def play(
    counted: Counted,
    games: int,
    jobs: int,
    ray: str | None,
    progress: Callable[[int], None] | None,
    cancel: Cancel | None,
) -> Totals:
    totals = Totals()
    try:
        for batch, part in dispatch.run(_Job(counted), 1, games, jobs=jobs, ray=ray, cancel=cancel):
            part = part or Totals(errors=[f"game {batch.numbers[0]}: its process died"])
            totals.add(part)
            if progress is not None:
                progress(part.games + len(part.errors))
    except KeyboardInterrupt:
        if cancel is None or not cancel():
            raise
    totals.interrupted = totals.games + len(totals.errors) < games
    return totals
