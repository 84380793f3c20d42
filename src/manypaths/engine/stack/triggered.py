"""Putting triggered abilities on the stack (603.3)."""

from __future__ import annotations

from bisect import bisect

from manypaths.engine.choices.decisions import Decision, Option, Question
from manypaths.engine.events import zones
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import rules
from manypaths.engine.stack import activating, proposal, targets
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
            ordered = await _in_order(g, player.id, own)
            for trigger in ordered:
                await _stack(g, trigger)


class _TriggerOrder(Question):
    """Triggers that are alike in everything go in the order they came."""

    def __init__(self, g: State, seat: int, waiting: list[Trigger]) -> None:
        items: list[Option] = []
        self.twin_before: list[int] = []
        last: dict[str, int] = {}
        for place, trigger in enumerate(waiting):
            source, ctx = g.objects[trigger.ctx.source], trigger.ctx
            items.append(
                Option("choose", source.id, place, "", source.name(), trigger.ability.text)
            )
            parties = (ctx.names, ctx.numbers) if trigger.ability.refers_to_event else None
            ability = f"{trigger.ability.text} {trigger.ability.chapter}"
            key = f"{ability} {source.id} {parties} {ctx.amount}"
            self.twin_before.append(last.get(key, -1))
            last[key] = place
        super().__init__(seat, "order", "which trigger goes on the stack next?", items)
        self.between(len(waiting), len(waiting))
        self.ordered = True
        self.rule = "603.3b"

    def next_picks(self, picks: list[int]) -> list[int]:
        taken = set(picks)
        return [
            place
            for place, twin in enumerate(self.twin_before)
            if place not in taken and (twin < 0 or twin in taken)
        ]

    async def put(self, g: State) -> list[int]:
        """As `asking.ask` would, but what is on offer is kept up, since there may be thousands."""
        twin_after = {twin: place for place, twin in enumerate(self.twin_before)}
        picks: list[int] = []
        places = self.next_picks(picks)
        options = [self.items[place] for place in places]
        seat, prompt = rules.decider(g, self.player), self.describe()
        while places:
            at = 0
            if len(places) > 1:
                decision = Decision(seat, self.kind, options.copy(), prompt)
                decision.question, decision.picks = self, picks
                at = await decision
            picks.append(places.pop(at))
            options.pop(at)
            if picks[-1] in twin_after:
                twin = twin_after[picks[-1]]
                at = bisect(places, twin)
                places.insert(at, twin)
                options.insert(at, self.items[twin])
        return picks


async def _in_order(g: State, seat: int, own: list[Trigger]) -> list[Trigger]:
    if len(own) == 1 and g.director is None:
        return own
    question = _TriggerOrder(g, seat, own)
    picks = await question.put(g) if g.director is None else g.director.select(question)
    return [own[place] for place in picks]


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
            said = "The ability of {0} goes on the stack{1}"
            g.note("603.3 700.2b" if modal else "603.3", said, source, targets.describe(g, holder))
        targets.announce(g, holder, [])
        return
    zones.depart(g, holder, CEASED)
    if modal:
        g.note("603.3c 700.2b", "The ability of {0} is removed: no mode was chosen", source)
    else:
        g.note("603.3d", "The ability of {0} is removed: it has no legal targets", source)
