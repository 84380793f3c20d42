"""Putting triggered abilities on the stack (603.3)."""

from __future__ import annotations

from manypaths.engine.events import zones
from manypaths.engine.events.triggers import SERIAL, WATCHED_SERIAL
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import attachments
from manypaths.engine.stack import activating, proposal, targets, trigger_order
from manypaths.engine.stack.proposal import Proposal
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import NO_IDS, Obj
from manypaths.engine.state.position import CEASED
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.selectors import SUBJECT, TRIGGERED


async def stack_pending(g: State) -> None:
    """Those that triggered on another ability's triggering go last (603.3b)."""
    waiting = g.pending
    g.pending = []
    watchers = [trigger for trigger in waiting if WATCHED_SERIAL in trigger.ctx.numbers]
    if not watchers:
        await _stack_in_turn(g, waiting)
        return
    depth = len(g.stack)
    await _stack_in_turn(g, [trigger for trigger in waiting if trigger not in watchers])
    await _stack_in_turn(g, [_with_its_cause(watcher, g.stack[depth:]) for watcher in watchers])


def _with_its_cause(watcher: Trigger, abilities: list[Obj]) -> Trigger:
    ctx, serial = watcher.ctx.copy(), watcher.ctx.number(WATCHED_SERIAL)
    causes = [
        obj.id for obj in abilities if obj.stacked and obj.stacked.ctx.number(SERIAL) == serial
    ]
    ctx.bind(TRIGGERED.name, causes)
    return Trigger(watcher.ability, ctx)


async def _stack_in_turn(g: State, waiting: list[Trigger]) -> None:
    """Each player in turn order stacks theirs, in the order they like (603.3b)."""
    for player in g.apnap():
        own = [trigger for trigger in waiting if trigger.ctx.controller == player.id]
        if own:
            ordered = await trigger_order.choose(g, player.id, own)
            for trigger in ordered:
                await _stack(g, trigger)


def _has_fallen_off(g: State, trigger: Trigger) -> bool:
    """Whether an Aura that saw its permanent leave can be found, in the graveyard (400.7f)."""
    aura = g.objects[trigger.ctx.source]
    if not attachments.is_aura(aura) or g.successor[aura.id] <= 0:
        return False
    return (
        g.objects[g.successor[aura.id]].zone == terms.GRAVEYARD
        and aura.attached_to in trigger.ctx.names.get(SUBJECT.name, NO_IDS)
        and any(pattern.kind == terms.LEAVE for pattern in trigger.ability.events)
    )


async def _stack(g: State, trigger: Trigger) -> None:
    ability, ctx = trigger.ability, trigger.ctx.copy()
    if _has_fallen_off(g, trigger):
        ctx.follows = [*ctx.follows, ctx.source]
    holder = activating.put_on_stack(g, ability, ability.script, ctx)
    assert holder.stacked is not None
    source = g.objects[ctx.source]
    modal = len(ability.script.modes) > 1
    verdict = Verdict() if g.tracing else QUICK
    p = Proposal(g, source, holder.stacked, Supply(g, ctx.controller))
    if await proposal.announce(p, verdict):
        if g.tracing:
            said = "The ability of {who} goes on the stack{detail}"
            cited, choices = "603.3 700.2b" if modal else "603.3", targets.describe(g, holder)
            g.note("target" if choices else "stack", cited, said, source, detail=choices)
        targets.announce(g, holder, [])
        targets.tell_of_choices(g, holder)
        return
    zones.depart(g, holder, CEASED)
    if modal:
        g.note(
            "no effect",
            "603.3c 700.2b",
            "The ability of {who} is removed: no mode was chosen",
            source,
        )
    else:
        cited = " ".join(["603.3d", *[rule for rule in verdict.rules if rule.startswith("702")]])
        obstacles = "".join([f"; {reason}" for reason in verdict.reasons[1:]])
        said = "The ability of {who} is removed: it has no legal targets{detail}"
        g.note("no effect", cited, said, source, detail=obstacles)
