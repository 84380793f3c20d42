"""Tokens that are created for each of several objects or players, and enter together (608.2f)."""

from __future__ import annotations

from manypaths.engine.effects import flow, running, tokens
from manypaths.engine.effects.naming import Gathering, Turns
from manypaths.engine.events import zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect


class _Creation:
    """One player's tokens from one instruction, which have yet to enter."""

    def __init__(self, effect: e.Create, seat: int, trips: list[Trip]) -> None:
        self.effect = effect
        self.seat = seat
        self.trips = trips


class _Batch:
    """Each player's part in it is one event, to which a replacement effect applies once."""

    def __init__(self, g: State) -> None:
        self.g = g
        self.events = [Event(terms.CREATE, None, player.id) for player in g.players]
        self.trips: list[Trip] = []

    async def add(self, effect: e.Create, ctx: Ctx) -> _Creation:
        trips = await tokens.plan(self.g, effect, self.events[ctx.actor], ctx)
        self.trips += trips
        return _Creation(effect, ctx.actor, trips)


def begins_by_creating(effect: Effect) -> bool:
    if isinstance(effect, e.Seq):
        return len(effect.steps) > 0 and begins_by_creating(effect.steps[0])
    if isinstance(effect, e.May):
        return effect.optional and isinstance(effect.action, e.Create)
    return isinstance(effect.action if isinstance(effect, e.Do) else effect, e.Create)


async def by_each(g: State, effect: e.Create, seats: list[int], ctx: Ctx) -> None:
    batch, turns = _Batch(g), Turns(ctx)
    creations: list[_Creation] = []
    for seat in seats:
        turns.begin(seat)
        creations.append(await batch.add(effect, ctx))
    await zones.travel(g, batch.trips)
    for creation in creations:
        turns.begin(creation.seat)
        await tokens.finish(g, effect, creation.trips, ctx)
        turns.end()
    turns.finish()


async def for_each(g: State, loop: e.ForEach, members: list[Obj], ctx: Ctx) -> None:
    """Whatever else the loop does for a member, it does once all the tokens have entered."""
    batch, actor = _Batch(g), ctx.actor
    passes: list[tuple[Obj, list[_Creation], Effect]] = []
    for member in members:
        ctx.bind(loop.name, [member.id])
        creations, sequel = await _plan(g, loop.effect, batch, ctx.copy())
        passes.append((member, creations, sequel))
    await zones.travel(g, batch.trips)
    gathering = Gathering(ctx, loop.gathers)
    for member, creations, sequel in passes:
        ctx.bind(loop.name, [member.id])
        for creation in creations:
            ctx.actor = creation.seat
            await tokens.finish(g, creation.effect, creation.trips, ctx)
        ctx.actor = actor
        await running.run(g, sequel, ctx)
        gathering.end_pass()
    gathering.finish()


async def _plan(
    g: State, effect: Effect, batch: _Batch, ctx: Ctx
) -> tuple[list[_Creation], Effect]:
    """The tokens that an instruction begins by creating, and what is left of it."""
    creations: list[_Creation] = []
    if isinstance(effect, e.Create):
        creations.append(await batch.add(effect, ctx))
        return creations, e.NOTHING
    if isinstance(effect, e.Seq):
        creations, sequel = await _plan(g, effect.steps[0], batch, ctx)
        return creations, e.then(sequel, *effect.steps[1:])
    if isinstance(effect, e.Do):
        assert isinstance(effect.action, e.Create)
        for seat in running.in_turn_order(g, effect.players, ctx):
            ctx.actor = seat
            creations.append(await batch.add(effect.action, ctx))
        return creations, e.NOTHING
    assert isinstance(effect, e.May)
    assert isinstance(effect.action, e.Create)
    for seat in references.seats(g, effect.player, ctx):
        ctx.actor = seat
        if await flow.accepts(g, effect, effect.text, False, True, ctx):
            creations.append(await batch.add(effect.action, ctx))
    is_done = any(creation.trips for creation in creations)
    return creations, effect.then if is_done else effect.otherwise
