"""The quick bot: the planner, with no study and no thought beyond the next play."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.bots.imagining import Imagination
from manypaths.bots.lessons import NO_LESSONS, Lessons
from manypaths.bots.planner import GREEDY, PlannerBot
from manypaths.bots.table import Table
from manypaths.bots.turn_search import Effort
from manypaths.engine.state.game_state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class HeuristicBot(PlannerBot):
    """Makes the play that gains the most. It takes no seed."""

    def __init__(self) -> None:
        super().__init__(0)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return type(self), ()

    def learn(self, g: State, seat: int) -> Lessons:
        return NO_LESSONS

    def effort(self, table: Table, lessons: Lessons) -> Effort:
        return GREEDY

    def best_fights(self, plans: list[dict[int, int]], imagination: Imagination) -> dict[int, int]:
        return plans[0]
