"""Letting a player pick the sources that pay, in place of the automatic plan (601.2g)."""

from __future__ import annotations

from manypaths.engine.choices.decisions import Question, option_for
from manypaths.engine.mana import payment, ways
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.plans import Plan
from manypaths.engine.state.objects import Obj


class SourceQuestion(Question):
    """Pick exactly the sources to use, or none to accept `plan`."""

    def __init__(
        self, supply: payment.Supply, bill: Bill, with_life: int, plan: Plan, source: Obj
    ) -> None:
        found = {way.source.id: way.source for way in supply.ways() + ways.helpers(supply.g, bill)}
        items = [option_for(obj) for obj in found.values()]
        super().__init__(bill.seat, "payment", "pay with what?", items, source)
        self.between(0, len(items))
        self.rule = "601.2g"
        self.usual = []
        self.supply = supply
        self.bill = bill
        self.with_life = with_life
        self.plan = plan

    def plan_for(self, picks: list[int]) -> Plan | None:
        if not picks:
            return self.plan
        only = [self.items[place].subject for place in picks]
        return payment.make_plan(self.supply, self.bill, self.with_life, only)
