"""Instructions that several players follow, or that are followed at one time (101.4, 608.2e)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.effects import (
    cards,
    counters,
    flow,
    joint_actions,
    joint_creation,
    lasting,
    running,
    stranded,
)
from manypaths.engine.effects.naming import Turns
from manypaths.engine.queries import amounts, references
from manypaths.engine.reasons import defenses
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.base import Effect, Ref
from manypaths.model.selectors import EARLIER_CHOICES, REFUSALS, TAKERS, Choice, Related, Var

_CHOICES: Final = (e.Select, e.ChooseColor, e.ChooseType, e.ChooseName, e.ChooseNumber)


async def do(g: State, effect: e.Do, ctx: Ctx) -> None:
    seats = running.in_turn_order(g, effect.players, ctx)
    if g.tracing:
        defenses.untargeted(g, [g.objects[seat] for seat in seats], ctx)
    if not seats and isinstance(effect.action, _CHOICES):
        seats = await _stand_in(g, effect, ctx)
    if effect.first is not None:
        await _do_in_turn(g, effect.action, effect.first, seats, ctx)
    elif len(seats) > 1:
        await _do_together(g, effect.action, seats, ctx)
    elif seats:
        outer, ctx.actor = ctx.actor, seats[0]
        await running.run(g, effect.action, ctx)
        ctx.actor = outer
    else:
        stranded.note(g, effect.action, ctx)


async def _stand_in(g: State, effect: e.Do, ctx: Ctx) -> list[int]:
    """Who makes the choice of an opponent who has left the game: another opponent (800.4g)."""
    if not any(obj.zone == terms.PLAYERS for obj in references.find(g, effect.players, ctx)):
        return []
    others: list[Obj] = [player for player in g.apnap() if player.id != ctx.controller]
    question = asking.objects(ctx.controller, "who chooses instead?", g.objects[ctx.source], others)
    question.rule = "800.4g"
    chosen = await asking.ask_objects(g, question)
    g.note("choose", "800.4g", "{who} chooses in place of a player who has left", chosen[0])
    return [chosen[0].id]


async def _do_in_turn(g: State, action: Effect, first: Ref, seats: list[int], ctx: Ctx) -> None:
    chosen: list[int] = []
    turns = Turns(ctx)
    for seat in references.seats(g, Related("in turn from", first), ctx):
        if seat in seats:
            turns.begin(seat)
            ctx.bind(EARLIER_CHOICES.name, chosen)
            await running.run(g, action, ctx)
            chosen = chosen + ctx.affected
            turns.end()
    turns.finish()


async def _do_together(g: State, action: Effect, seats: list[int], ctx: Ctx) -> None:
    if isinstance(action, e.Create):
        await joint_creation.by_each(g, action, seats, ctx)
        return
    batch, g.batch = g.batch, g.tick()
    planned: list[cards.Relocation] = []
    turns, handover = Turns(ctx), joint_actions.JointAction(g)
    for seat in seats:
        turns.begin(seat)
        if _is_relocation(action):
            await _plan(g, action, planned, ctx)
        elif joint_actions.is_handover(action):
            await handover.add(action, ctx)
        else:
            await running.run(g, action, ctx)
        turns.end()
    turns.finish()
    await handover.carry_out(ctx)
    if planned:
        await cards.carry_out(g, planned, ctx)
    g.batch = batch


def _is_relocation(action: Effect) -> bool:
    if isinstance(action, e.Either):
        return all([_is_relocation(option) for option in action.options])
    return cards.is_relocation(action.effect if isinstance(action, e.Tally) else action)


async def _plan(g: State, action: Effect, planned: list[cards.Relocation], ctx: Ctx) -> None:
    """Make the actor's choices for an instruction that moves objects, and add it to the others."""
    while isinstance(action, e.Either):
        action = await costs.choose_between(g, action, ctx)
    effect = action.effect if isinstance(action, e.Tally) else action
    trips = await cards.plan(g, effect, ctx)
    if isinstance(action, e.Tally):
        running.report(ctx, [trip.obj for trip in trips])
        running.name_outcome(ctx, action.name)
    taken = [trip.obj.id for relocation in planned for trip in relocation.trips]
    trips = [trip for trip in trips if trip.obj.id not in taken]
    for relocation in planned:
        if relocation.effect is effect:
            relocation.trips.extend(trips)
            return
    planned.append(cards.Relocation(effect, trips))


def _placing_by_choice(action: Effect) -> e.PutCounters | None:
    core = action.effect if isinstance(action, e.Tally) else action
    if isinstance(core, e.PutCounters) and isinstance(core.on, Choice) and not core.spread:
        return core
    return None


async def offer(g: State, effect: e.Offer, ctx: Ctx) -> None:
    """What is to be moved, or get counters, is chosen with the decision; anything else, later."""
    action = effect.action
    steps = list(action.steps) if isinstance(action, e.Seq) else [action]
    is_chosen = _is_relocation(steps[0]) and tree.contains(steps[0], (Choice, e.Either))
    placing = _placing_by_choice(steps[0])
    takers: list[int] = []
    planned: list[cards.Relocation] = []
    turns = Turns(ctx)
    ctx.in_option = effect.is_cost
    times = 1 if effect.times is None else amounts.natural(g, effect.times, ctx)
    reserved = ctx.reserved
    for seat in running.in_turn_order(g, effect.players, ctx):
        turns.begin(seat)
        refusals = 0
        for _ in range(times):
            if not await _takes_offer(g, effect, ctx):
                refusals += 1
            elif is_chosen:
                await _plan(g, steps[0], planned, ctx)
                ctx.reserved = reserved + [trip.obj.id for part in planned for trip in part.trips]
            elif placing is not None:
                cards.tell_of_choice(g, await counters.choose_holders(g, placing, ctx), ctx)
        ctx.reserved = reserved
        if refusals < times:
            takers.append(seat)
        if effect.times is not None:
            ctx.note(REFUSALS.name, refusals)
        turns.end()
    turns.finish()
    if placing is not None and isinstance(placing.on, Choice):
        steps[0] = tree.substitute(steps[0], placing.on, Var(placing.on.name))
    if planned:
        batch, g.batch = g.batch, g.tick()
        await cards.carry_out(g, planned, ctx)
        g.batch = batch
    for step in steps[1:] if planned else steps:
        await _do_together(g, step, takers, ctx)
    ctx.in_option = False
    ctx.bind(TAKERS.name, takers)


async def _takes_offer(g: State, effect: e.Offer, ctx: Ctx) -> bool:
    possible = costs.is_possible(g, effect.action, ctx)
    if not await flow.accepts(g, effect, effect.text, effect.is_cost, possible, ctx):
        return False
    player, deed = g.players[ctx.actor], effect.text or "do that"
    g.note("choose", "101.4", "{who} will {detail}", player, detail=deed)
    return True


async def together(g: State, effect: e.Together, ctx: Ctx) -> None:
    placings = [part for part in effect.parts if isinstance(part, e.PutCounters)]
    if placings:
        await counters.put_at_once(g, placings, ctx)
        return
    handovers: list[tuple[e.Apply, list[Obj], Ctx]] = []
    for part in effect.parts:
        if isinstance(part, e.Apply):
            handovers.append((part, await running.pick(g, part.to, ctx), ctx))
    if handovers:
        lasting.begin_at_once(g, handovers)
        running.report(ctx, [obj for _, objects, _ in handovers for obj in objects])
        return
    planned: list[cards.Relocation] = []
    for move in effect.parts:
        await _plan(g, move, planned, ctx)
    await cards.carry_out(g, planned, ctx)


def register() -> None:
    running.VERBS.update({e.Do: do, e.Offer: offer, e.Together: together})
