"""Attachments that are chosen for each of several objects, and made together (608.2f)."""

from __future__ import annotations

from manypaths.engine.effects import flow, permanents
from manypaths.engine.queries import references
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model.base import Effect


def is_optional_attaching(effect: Effect) -> bool:
    if not isinstance(effect, e.May) or not isinstance(effect.action, e.Attach):
        return False
    return effect.optional and effect.then == effect.otherwise == e.NOTHING


async def for_each(g: State, loop: e.ForEach, members: list[Obj], ctx: Ctx) -> None:
    option, actor = loop.effect, ctx.actor
    assert isinstance(option, e.May)
    action = option.action
    assert isinstance(action, e.Attach)
    moves: dict[int, Obj] = {}
    for member in members:
        ctx.bind(loop.name, [member.id])
        for seat in references.seats(g, option.player, ctx):
            ctx.actor = seat
            possible = costs.is_possible(g, action, ctx)
            if await flow.accepts(g, option, option.text, False, possible, ctx):
                moves.update(await permanents.choose_hosts(g, action, ctx))
    ctx.actor = actor
    await permanents.attach_to_hosts(g, moves, ctx)
