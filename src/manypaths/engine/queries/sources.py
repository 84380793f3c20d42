"""What a player may choose as a source of damage (609.7a)."""

from __future__ import annotations

from manypaths.engine.queries import filters
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj, ids_of
from manypaths.model import terms
from manypaths.model.effects import Establish


def choosable(g: State) -> list[Obj]:
    """Spells, permanents, the command zone, and what the stack or a waiting effect refers to."""
    numbers = ids_of(g.stack + g.battlefield + g.command)
    for obj in g.stack:
        if obj.stacked is not None:
            numbers += _referred_to(g, obj.stacked.ctx) + filters.targets_of(obj)
    for lasting in g.lasting:
        if isinstance(lasting.effect, Establish):
            numbers += _referred_to(g, lasting.ctx)
    found = [g.objects[number] for number in dict.fromkeys(numbers)]
    return [obj for obj in found if obj.zone != terms.PLAYERS and not obj.is_ability()]


def _referred_to(g: State, ctx: Ctx) -> list[int]:
    """Cards in hands and libraries are left out, but for the source, which has been shown."""
    named = [g.objects[number] for numbers in ctx.names.values() for number in numbers]
    return [ctx.source] + [obj.id for obj in named if obj.zone not in (terms.HAND, terms.LIBRARY)]
