"""Assist (702.132): another player may pay generic mana for a spell."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.plans import Plan
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms


class Help:
    def __init__(self, bill: Bill, plan: Plan) -> None:
        self.bill = bill
        self.plan = plan


def is_offered(bill: Bill) -> bool:
    return bill.spell is not None and bill.spell.has(terms.ASSIST) and bill.generic > 0


def _share(bill: Bill, seat: int, amount: int) -> Bill:
    share = Bill(seat)
    share.spell, share.generic = bill.spell, amount
    return share


def _most(g: State, bill: Bill, seat: int) -> int:
    supply, most = payment.Supply(g, seat), 0
    while most < bill.generic and payment.can_pay(supply, _share(bill, seat, most + 1)):
        most += 1
    return most


def could_help(supply: payment.Supply, bill: Bill) -> bool:
    """Whether the bill could be paid if some other player paid all that they can."""
    if not is_offered(bill):
        return False
    rest = bill.copy()
    rest.generic -= max(
        [_most(supply.g, bill, other.id) for other in _others(supply.g, bill)] or [0]
    )
    return payment.can_pay(supply, rest)


def _others(g: State, bill: Bill) -> list[Obj]:
    return [player for player in g.apnap() if player.id != bill.seat]


async def arrange(supply: payment.Supply, bill: Bill) -> Help | None:
    """Take off the bill what the chosen player agrees to pay."""
    g = supply.g
    question = asking.objects(bill.seat, "ask whom to assist?", bill.spell, _others(g, bill))
    question.usual, question.rule = [] if payment.can_pay(supply, bill) else [0], "702.132a"
    helpers = await asking.ask_objects(g, question.between(0, 1))
    for helper in helpers:
        amounts = list(range(_most(g, bill, helper.id) + 1))
        offer = asking.numbers(helper.id, "number", "pay how much of it?", bill.spell, amounts)
        share = _share(bill, helper.id, await asking.ask_number(g, offer))
        plan = payment.make_plan(payment.Supply(g, helper.id), share, 0, None)
        if share.generic and plan is not None:
            g.note(
                "pay", "702.132a", "{who} assists with {amount} mana", helper, amount=share.generic
            )
            bill.generic -= share.generic
            return Help(share, plan)
    return None
