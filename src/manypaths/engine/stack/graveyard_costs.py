"""Paying one cost with the cards that another has just put into the graveyard.

The parts of a total cost are paid in any order (601.2h), so a card that is discarded or sacrificed
for one can then be exiled for another.
"""

from __future__ import annotations

from manypaths.engine.events import replacement, zones
from manypaths.engine.queries import filters
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect
from manypaths.model.selectors import All, Choice, Only


def fills_graveyard(action: Effect) -> bool:
    return isinstance(action, (e.Sacrifice, e.Discard))


def taken_from(action: Effect) -> All | None:
    """The cards in graveyards among which an action chooses, or of which it takes the top one."""
    if isinstance(action, e.Move) and isinstance(action.what, (Choice, Only)):
        among = action.what.among
        if isinstance(among, All) and among.zones == (terms.GRAVEYARD,):
            return among
    return None


def _takes_from_graveyard(cost: e.Cost) -> bool:
    return any(taken_from(action) is not None for action in cost.actions)


def in_paying_order(costs: list[e.Cost]) -> list[e.Cost]:
    if any(fills_graveyard(action) for cost in costs for action in cost.actions):
        return sorted(costs, key=_takes_from_graveyard)
    return costs


def usable_once_buried(g: State, action: Effect, given_up: list[Obj], ctx: Ctx) -> list[Obj]:
    """Those of some objects that an action could take, after they have gone to the graveyard."""
    among = taken_from(action)
    return [] if among is None else [obj for obj in given_up if _would_be_among(g, obj, among, ctx)]


def _would_be_among(g: State, obj: Obj, among: All, ctx: Ctx) -> bool:
    moving = zones.zone_event(terms.MOVE, obj, obj.zone, terms.GRAVEYARD)
    moving.detail = "discard" if obj.zone == terms.HAND else ""
    if obj.token or replacement.could_replace(g, moving):
        return False
    card = zones.successor_of(obj, terms.GRAVEYARD)
    card.id = obj.id
    return filters.matches(g, card, among.filter, ctx)
