"""Rates with their 95% confidence intervals."""

import math
from statistics import NormalDist
from typing import Any, NamedTuple

Z = 1.959964


class Sample(NamedTuple):
    """How many whole numbers there are, their sum, and the sum of their squares."""

    size: int
    total: int
    squares: int

    def less(self, part: "Sample") -> "Sample":
        return Sample(self.size - part.size, self.total - part.total, self.squares - part.squares)

    def mean(self) -> float | None:
        return self.total / self.size if self.size else None

    def variance(self) -> float:
        return (self.size * self.squares - self.total**2) / (self.size * (self.size - 1))


def mean_interval(sample: Sample) -> list[float] | None:
    if sample.size < 2:
        return None
    mean, half = sample.total / sample.size, Z * math.sqrt(sample.variance() / sample.size)
    return [mean - half, mean + half]


def difference_interval(one: Sample, other: Sample, comparisons: int) -> list[float]:
    """Of two means, widened by Bonferroni's rule for so many comparisons.

    A few games that all went one way have no variance of their own, and a few among many that
    nearly all did have more than the rest. So the larger of the two usual estimates is taken.
    """
    both = Sample(one.size + other.size, one.total + other.total, one.squares + other.squares)
    pooled = both.variance() * (1 / one.size + 1 / other.size)
    separate = one.variance() / one.size + other.variance() / other.size
    half = NormalDist().inv_cdf(1 - 0.025 / comparisons) * math.sqrt(max(pooled, separate))
    difference = one.total / one.size - other.total / other.size
    return [difference - half, difference + half]


def wilson(hits: int, count: int) -> list[float]:
    """Wilson's score interval, which holds up near 0 and 1 and for few games."""
    if not count:
        return [0.0, 1.0]
    centre = (hits + Z * Z / 2) / (count + Z * Z)
    half = Z * math.sqrt(hits * (count - hits) / count + Z * Z / 4) / (count + Z * Z)
    return [centre - half if hits else 0.0, centre + half if hits < count else 1.0]


def rate(wins: int, games: int) -> dict[str, Any]:
    return {
        "games": games,
        "wins": wins,
        "win_rate": wins / games if games else None,
        "interval": wilson(wins, games),
    }


def paired_difference(gained: int, lost: int, pairs: int) -> dict[str, Any]:
    """Of two rates measured on the same games, from the games in which the results differ.

    The interval is Agresti and Min's: Wald's, with half a game added to each of the four cells.
    """
    more, fewer, count = gained + 0.5, lost + 0.5, pairs + 2
    centre = (more - fewer) / count
    half = Z * math.sqrt(more + fewer - (more - fewer) ** 2 / count) / count
    return {
        "pairs": pairs,
        "gained": gained,
        "lost": lost,
        "difference": (gained - lost) / pairs if pairs else None,
        "interval": [max(-1.0, centre - half), min(1.0, centre + half)],
    }
