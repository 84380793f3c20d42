"""Paying a cost with what mana abilities leave behind.

They are activated before any cost is paid (601.2g), so a creature that is tapped for mana is then a
tapped creature, and what is sacrificed for mana is then a card in the graveyard.
"""

from __future__ import annotations

from manypaths.engine.mana.bill import Bill
from manypaths.engine.stack import activating, costs, graveyard_costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_OBJECTS, Ctx, Obj
from manypaths.model import effects as e
from manypaths.model.base import Effect
from manypaths.model.card import speaks_of_tapped
from manypaths.model.selectors import THIS, Choice


def once_tapped(g: State, action: Effect, choice: Choice, ctx: Ctx) -> list[Obj]:
    """The untapped permanents that an action could take, after they have been tapped for mana."""
    core = costs.core_of(action)
    if isinstance(core, e.Tap):
        return NO_OBJECTS
    if not isinstance(core, e.Untap) and not (g.needs.spends_tapped and speaks_of_tapped(choice)):
        return NO_OBJECTS
    sources = [
        obj
        for obj in _sources(g, ctx.actor)
        if not obj.tapped and any(ability.cost.tap for ability in obj.now.abilities.mana)
    ]
    for obj in sources:
        obj.tapped = True
    eligible = costs.eligible(g, action, choice, ctx)
    for obj in sources:
        obj.tapped = False
    return [obj for obj in sources if obj in eligible]


def once_sacrificed(g: State, cost: e.Cost, action: Effect, ctx: Ctx) -> list[Obj]:
    """What one of a cost's actions could take, after it is sacrificed or discarded for mana."""
    if graveyard_costs.taken_from(action) is None:
        return NO_OBJECTS
    needs_source = cost.tap or cost.untap or THIS in map(costs.object_of, cost.actions)
    kept = [*ctx.reserved, ctx.source] if needs_source else ctx.reserved
    given_up = [obj for source in _sources(g, ctx.actor) for obj in _given_up_for(g, source)]
    spare = [obj for obj in dict.fromkeys(given_up) if obj.id not in kept]
    return graveyard_costs.usable_once_buried(g, action, spare, ctx)


def _given_up_for(g: State, source: Obj) -> list[Obj]:
    """What could be sacrificed or discarded to activate a permanent's mana abilities."""
    found: list[Obj] = []
    for action in [part for ability in source.now.abilities.mana for part in ability.cost.actions]:
        ref = costs.object_of(action)
        if ref is not None and graveyard_costs.fills_graveyard(action):
            found += costs.eligible(g, action, ref, Ctx(source.id, source.controller))
    return found


def _sources(g: State, seat: int) -> list[Obj]:
    every = [g.objects[number] for number in g.index.sources]
    own = [obj for obj in every if obj.controller == seat and g.exists(obj)]
    return [obj for obj in own if _is_ready(obj)]


def _is_ready(obj: Obj) -> bool:
    can_tap = not obj.tapped and not activating.is_summoning_sick(obj)
    return any(can_tap or not ability.cost.tap for ability in obj.now.abilities.mana)


def require(bill: Bill, chosen: list[int], to_tap: list[Obj], to_sacrifice: list[Obj]) -> None:
    """Have the mana paid in a way that gets the chosen objects ready."""
    sacrificed = [obj.id for obj in to_sacrifice if obj.id in chosen]
    bill.must_tap = bill.must_tap + [obj.id for obj in to_tap if obj.id in chosen] + sacrificed
    bill.must_sacrifice = bill.must_sacrifice + sacrificed
    bill.unremovable = [number for number in bill.unremovable if number not in sacrificed]
