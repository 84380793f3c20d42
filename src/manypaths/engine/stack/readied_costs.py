"""Paying a cost with what mana abilities leave behind.

They are activated before any cost is paid (601.2g), so a creature that is tapped for mana is then a
tapped creature, and what is sacrificed for mana is then a card in the graveyard.
"""

from __future__ import annotations

from manypaths.engine.mana import ways
from manypaths.engine.mana.bill import Bill
from manypaths.engine.stack import costs, graveyard_costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_OBJECTS, Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import tree
from manypaths.model.base import Effect
from manypaths.model.selectors import THIS, Choice, Is


def once_tapped(g: State, action: Effect, choice: Choice, ctx: Ctx) -> list[Obj]:
    """The untapped permanents that an action could take, after they have been tapped for mana."""
    if not isinstance(costs.core_of(action), e.Untap) and Is("tapped") not in tree.walk(choice):
        return NO_OBJECTS
    usable = ways.usable(g, ctx.actor)
    sources = list(dict.fromkeys([obj for obj, ability in usable if ability.cost.tap]))
    for obj in sources:
        obj.tapped = True
    eligible = costs.eligible(g, action, choice, ctx)
    for obj in sources:
        obj.tapped = False
    return [obj for obj in sources if obj in eligible]


def once_sacrificed(g: State, action: Effect, ctx: Ctx) -> list[Obj]:
    """The permanents that an action could take, after they have sacrificed themselves for mana."""
    if graveyard_costs.taken_from(action) is None:
        return NO_OBJECTS
    usable = ways.usable(g, ctx.actor)
    sources = [obj for obj, ability in usable if e.Sacrifice(THIS) in ability.cost.actions]
    return graveyard_costs.usable_once_buried(g, action, list(dict.fromkeys(sources)), ctx)


def require(bill: Bill, tapped: list[int], sacrificed: list[int]) -> None:
    """Have the mana paid in a way that taps and sacrifices some permanents."""
    bill.must_tap = bill.must_tap + tapped + sacrificed
    bill.must_sacrifice = bill.must_sacrifice + sacrificed
    bill.unremovable = [number for number in bill.unremovable if number not in sacrificed]
