"""Objects that are chosen together under a limit, such as "that share a color"."""

from __future__ import annotations

from manypaths.engine.queries import conditions, likeness
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx
from manypaths.model.base import Condition
from manypaths.model.selectors import PICKED


def is_within(g: State, limit: Condition, ctx: Ctx, group: list[int]) -> bool:
    trial = ctx.copy()
    trial.bind(PICKED.name, group)
    return conditions.holds(g, limit, trial)


def can_fill(
    g: State, limit: Condition, ctx: Ctx, group: list[int], others: list[int], size: int
) -> bool:
    """Whether some of the others can bring a group that is within its limit up to a size."""
    missing = size - len(group)
    if missing <= 0:
        return True
    fitting = [other for other in others if is_within(g, limit, ctx, [*group, other])]
    if len(fitting) < missing:
        return False
    if is_within(g, limit, ctx, group + fitting[:missing]):
        return True
    tried: set[str] = set()
    for place in range(len(fitting) - missing + 1):
        state = likeness.state_of(g, g.objects[fitting[place]])
        if state not in tried:
            tried.add(state)
            if can_fill(g, limit, ctx, [*group, fitting[place]], fitting[place + 1 :], size):
                return True
    return False


def can_fill_several(
    g: State, limit: Condition, ctx: Ctx, among: list[int], size: int, count: int
) -> bool:
    """Whether some objects make so many separate groups, where each group is to be of one sort."""
    for _ in range(count):
        group: list[int] = []
        for place, member in enumerate(among):
            larger = [*group, member]
            if len(group) < size and is_within(g, limit, ctx, larger):
                group = (
                    larger if can_fill(g, limit, ctx, larger, among[place + 1 :], size) else group
                )
        if len(group) < size:
            return False
        among = [other for other in among if other not in group]
    return True
