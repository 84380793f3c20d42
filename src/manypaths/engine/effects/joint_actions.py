"""Damage, counters and control that a loop decides on pass by pass, and gives at once (608.2f)."""

from __future__ import annotations

from manypaths.engine.effects import counters, damage, flow, lasting, running
from manypaths.engine.events import counters as counter_events
from manypaths.engine.events import damage as damage_events
from manypaths.engine.queries import references
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.model import effects as e
from manypaths.model.base import Effect
from manypaths.model.changes import FOREVER, GiveControl


def is_handover(effect: Effect) -> bool:
    if not isinstance(effect, e.Apply) or effect.duration.kind != FOREVER:
        return False
    return len(effect.changes) == 1 and isinstance(effect.changes[0], GiveControl)


def can_be_joint(effect: Effect) -> bool:
    """Whether an instruction is some choices, and then one action that can wait for others."""
    if isinstance(effect, e.Seq):
        choosing = all(isinstance(step, e.Select) for step in effect.steps[:-1])
        return len(effect.steps) > 0 and choosing and can_be_joint(effect.steps[-1])
    if isinstance(effect, e.Either):
        return all(_is_about_counters(option) for option in effect.options)
    if isinstance(effect, e.ForKinds):
        return effect.just_one and can_be_joint(effect.effect)
    if isinstance(effect, e.May):
        if effect.then != e.NOTHING or not effect.optional:
            return False
        if effect.otherwise == e.NOTHING:
            return _is_about_counters(effect.action)
        return isinstance(effect.otherwise, e.Damage) and isinstance(effect.action, e.Pay)
    if isinstance(effect, e.Damage):
        return effect.excess_to is None
    return _is_about_counters(effect) or is_handover(effect)


def _is_about_counters(effect: Effect) -> bool:
    if isinstance(effect, e.PutCounters):
        return not effect.deed and effect.ceiling is None
    return isinstance(effect, e.RemoveCounters)


class JointAction:
    """What has been decided on so far. None of it happens before `carry_out`."""

    def __init__(self, g: State) -> None:
        self.g = g
        self.hits: list[Event] = []
        self.placements: dict[tuple[Obj, str], int] = {}
        self.removals: list[tuple[Effect, Ctx]] = []
        self.handovers: list[tuple[e.Apply, list[Obj], Ctx]] = []

    async def add(self, effect: Effect, ctx: Ctx) -> None:
        """Make the choices of an instruction that `can_be_joint`."""
        g = self.g
        if isinstance(effect, e.Seq):
            for step in effect.steps[:-1]:
                await running.run(g, step, ctx)
            await self.add(effect.steps[-1], ctx)
        elif isinstance(effect, e.Either):
            await self.add(await costs.choose_between(g, effect, ctx), ctx)
        elif isinstance(effect, e.ForKinds):
            for step in await counters.steps_for_kinds(g, effect, ctx):
                await self.add(step, ctx)
        elif isinstance(effect, e.May):
            await self._add_option(effect, ctx)
        elif isinstance(effect, e.Damage):
            self.hits += await damage.hits_of(g, effect, ctx)
        elif isinstance(effect, e.PutCounters):
            await counters.add_placements(g, effect, self.placements, ctx)
        elif isinstance(effect, e.Apply):
            objects = await running.pick(g, effect.to, ctx)
            self.handovers.append((effect, objects, ctx.copy()))
        else:
            self.removals.append((effect, ctx.copy()))

    async def _add_option(self, option: e.May, ctx: Ctx) -> None:
        """A payment that averts the action is made there and then."""
        g = self.g
        if option.otherwise != e.NOTHING:
            if not await flow.is_taken(g, option, ctx):
                await self.add(option.otherwise, ctx)
            return
        for seat in references.seats(g, option.player, ctx):
            scope = ctx.copy()
            scope.actor = seat
            possible = costs.is_possible(g, option.action, scope)
            if await flow.accepts(g, option, option.text, False, possible, scope):
                await self.add(option.action, scope)

    async def carry_out(self, ctx: Ctx) -> None:
        g = self.g
        if self.hits:
            await damage_events.deal(g, damage_events.joined(self.hits))
        if self.placements:
            placements = [(key[0], key[1], number) for key, number in self.placements.items()]
            await counter_events.put_counters(g, placements, True, "122.1", ctx.actor)
        for removal, scope in self.removals:
            await running.run(g, removal, scope)
        if self.handovers:
            lasting.begin_at_once(g, self.handovers)


async def for_each(g: State, loop: e.ForEach, members: list[Obj], ctx: Ctx) -> None:
    action = JointAction(g)
    for member in members:
        ctx.bind(loop.name, [member.id])
        await action.add(loop.effect, ctx)
    await action.carry_out(ctx)
