"""Putting triggered abilities on the stack (603.3)."""

from __future__ import annotations

from manypaths.engine.events import zones
from manypaths.engine.mana.payment import Supply
from manypaths.engine.stack import activating, proposal, targets, trigger_order
from manypaths.engine.stack.proposal import Proposal
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.position import CEASED
from manypaths.engine.verdict import QUICK


async def stack_pending(g: State) -> None:
    """Each player in turn order stacks theirs, in the order they like (603.3b)."""
    waiting = g.pending
    g.pending = []
    for player in g.apnap():
        own = [trigger for trigger in waiting if trigger.ctx.controller == player.id]
        if own:
            ordered = await trigger_order.choose(g, player.id, own)
            for trigger in ordered:
                await _stack(g, trigger)


async def _stack(g: State, trigger: Trigger) -> None:
    ability, ctx = trigger.ability, trigger.ctx.copy()
    holder = activating.put_on_stack(g, ability, ability.script, ctx)
    assert holder.stacked is not None
    source = g.objects[ctx.source]
    modal = len(ability.script.modes) > 1
    if await proposal.announce(
        Proposal(g, source, holder.stacked, Supply(g, ctx.controller)), QUICK
    ):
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
        g.note(
            "no effect",
            "603.3d",
            "The ability of {who} is removed: it has no legal targets",
            source,
        )
