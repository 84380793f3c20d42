"""Trying every combination of choices, by running the same thing again and again."""

from __future__ import annotations

from math import prod
from typing import Final

from manypaths.engine.choices.decisions import Director, Option, Question
from manypaths.engine.errors import IllegalAction
from manypaths.engine.verdict import Verdict

MAX_PATHS: Final = 1000  # through one mana ability


class Odometer:
    """Counts through a tree of choices whose shape is found out on the way."""

    def __init__(self) -> None:
        self.taken: list[int] = []
        self.widths: list[int] = []
        self.depth = 0

    def pick(self, width: int) -> int:
        if width < 2:
            return 0
        if self.depth == len(self.taken):
            self.taken.append(0)
            self.widths.append(width)
        self.depth += 1
        return self.taken[self.depth - 1]

    def advance(self) -> bool:
        """Get ready for the next run; False if every path has been taken."""
        self.depth = 0
        while self.taken:
            self.taken[-1] += 1
            if self.taken[-1] < self.widths[-1]:
                return True
            self.taken.pop()
            self.widths.pop()
        return False


class Explorer(Director):
    """Takes a different path on each run, and remembers its answers."""

    def __init__(self) -> None:
        self.odometer = Odometer()
        self.given: list[list[Option]] = []
        self.runs = 0
        self.known: list[list[list[int]]] = []  # the answers to each question on this path
        self.last: dict[int, list[int]] = {}  # and those that were given before
        self.mixes = True  # or else it takes only the first choice of mana
        self.ranks: dict[int, int] | None = None  # see `thin_out`

    def is_too_wide(self) -> bool:
        """Whether the first run points to more paths than will be taken."""
        return self.runs == 1 and self.ranks is None and prod(self.odometer.widths) >= MAX_PATHS

    def thin_out(self, ranks: dict[int, int]) -> None:
        """Begin again. Where several objects are chosen, take only neighbours in order of rank.

        The first paths of too many would all share a few objects, and so exclude each other.
        """
        self.odometer, self.runs, self.known, self.last = Odometer(), 0, [], {}
        self.ranks = ranks

    def select(self, question: Question) -> list[int]:
        step = len(self.given)
        if step >= len(self.known):
            self.known.append(self._answers(question))
        answers = self.known[step]
        picks = answers[self.odometer.pick(len(answers))]
        if picks is not self.last.get(step, picks):
            del self.known[step + 1 :]
        self.last[step] = picks
        self.given.append([question.items[place] for place in picks])
        return picks

    def _answers(self, question: Question) -> list[list[int]]:
        if question.kind != "mana":
            few = [] if self.ranks is None else _neighbours(question, self.ranks)
            return few or question.answers(MAX_PATHS, question.wants_fewest())
        if not self.mixes:
            return [question.default()]
        if question.high == 1:
            return [[place] for place in range(len(question.items))]
        return question.answers(MAX_PATHS)

    def another_run(self) -> bool:
        self.given = []
        self.runs += 1
        return self.runs == 1 or (self.runs <= MAX_PATHS and self.odometer.advance())


def _neighbours(question: Question, ranks: dict[int, int]) -> list[list[int]]:
    """With the items in a ring, each legal answer that is an unbroken stretch of it."""
    size, items = question.low, question.items
    if question.repeat or size != question.high or not 1 < size < len(items):
        return []
    ranked = sorted([(ranks.get(option.subject, 0), place) for place, option in enumerate(items)])
    ring = [place for _, place in ranked] * 2
    stretches = [sorted(ring[start : start + size]) for start in range(len(items))]
    return [picks for picks in stretches if question.objections(picks).clear()]


class Repeater(Director):
    """Gives the answers that an `Explorer` gave."""

    def __init__(self, answers: list[list[Option]]) -> None:
        self.answers = answers
        self.used = 0

    def select(self, question: Question) -> list[int]:
        if self.used == len(self.answers):
            return question.default()
        wanted = self.answers[self.used]
        if not all(option in question.items for option in wanted):
            if question.kind in ("replacement", "order", "may"):
                return question.default()  # it arose in paying a cost, which the plan passed over
            raise IllegalAction(Verdict().add("608.2d", "the planned choice is no longer open"))
        self.used += 1
        return [question.items.index(option) for option in wanted]
