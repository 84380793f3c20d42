"""The costs of attacking and of blocking (508.1h to 508.1j, 509.1d to 509.1f)."""

from __future__ import annotations

from manypaths.engine.errors import EngineError
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import Bill
from manypaths.engine.queries import combatants, restrictions
from manypaths.engine.stack import cost_payment, costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import NO_IDS, Ctx, Event, Obj
from manypaths.engine.verdict import QUICK
from manypaths.model import terms
from manypaths.model.effects import Cost
from manypaths.model.selectors import Const


def tolls_for(g: State, event: Event) -> list[Cost]:
    """What one attack or block would cost, with its amounts worked out."""
    return list(by_rule(g, event).values())


def by_rule(g: State, event: Event) -> dict[EventRuleInForce, Cost]:
    found: dict[EventRuleInForce, Cost] = {}
    for entry in restrictions.prohibitions(g, event):
        toll = entry.forbid().toll
        if toll is not None and toll.generic is not None:
            mana = restrictions.amount_for(g, entry, event, toll.generic)
            found[entry] = Cost(generic=Const(max(0, mana)))
        elif toll is not None:
            found[entry] = toll
    return found


def can_pay(g: State, seat: int, tolls: list[Cost], tapped: list[int] = NO_IDS) -> bool:
    """`tapped` are the creatures that will have been tapped to attack."""
    if not tolls:
        return True
    bill = Bill(seat)
    bill.untappable = tapped
    return costs.is_payable(g, tolls, bill, Ctx(seat, seat), payment.Supply(g, seat), QUICK)


def is_needed_for_attacks(g: State, permanent: Obj) -> bool:
    """Whether tapping it for an optional cost would leave the attacks unpaid for (508.1g-j)."""
    attacks = [
        restrictions.event_of(terms.ATTACK, attacker, g.objects[attacker.attacking])
        for attacker in combatants.attackers(g)
    ]
    owed = [toll for attack in attacks for toll in tolls_for(g, attack)]
    return not can_pay(g, g.active, owed, [permanent.id])


async def pay(g: State, seat: int, tolls: list[Cost], rule: str) -> None:
    if tolls:
        ctx = Ctx(seat, seat)
        ready = await cost_payment.prepare(g, tolls, Bill(seat), ctx, QUICK)
        if ready is None:
            raise EngineError("the cost of a declaration could not be paid")
        g.note("pay", rule, "{who} pays what the declaration costs", g.players[seat])
        await cost_payment.pay(g, ready, ctx)
