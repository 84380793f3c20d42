"""The default bot. It knows cards only through their compiled abilities."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from manypaths.bots import picks, plays, tactics
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.state.objects import NOBODY

if TYPE_CHECKING:
    from manypaths.game.view import View


@mypyc_attr(allow_interpreted_subclasses=True)
class HeuristicBot:
    """Weighs each choice by rules of thumb. The same view always gets the same answer."""

    def __init__(self) -> None:
        self._planned: Table | None = None
        self._plan: dict[int, int] = {}

    def __reduce__(self) -> tuple[object, tuple[()]]:
        return type(self), ()

    def choose(self, view: View, decision: Decision) -> Option:
        running: Driver = view._game_at(decision)
        asked = running.decision
        assert asked is not None
        return asked.options[self.place(Table(running.state, asked.player), asked)]

    def place(self, table: Table, decision: Decision) -> int:
        kind = decision.kind
        if kind == "priority":
            return plays.choose(table, decision.options)
        if kind == "attack" or kind == "block":
            return follow(table, self.plan(table, decision), decision)
        return picks.choose(table, decision)

    def plan(self, table: Table, decision: Decision) -> dict[int, int]:
        """A combat is asked creature by creature, and planned once."""
        planned = self._planned
        if planned is None or not planned.shows_same_moment(table):
            attacking = decision.kind == "attack"
            self._plan = tactics.plan_attack(table) if attacking else tactics.plan_blocks(table)
            self._planned = table
        return self._plan


def follow(table: Table, plan: dict[int, int], decision: Decision) -> int:
    """The place of what a plan has for the creature asked about, or of the nearest thing."""
    wanted = plan.get(decision.source, NOBODY)
    for place, option in enumerate(decision.options):
        if option.subject == wanted:
            return place
    return 0
