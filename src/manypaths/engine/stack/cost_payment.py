"""Paying a cost: making its choices, then carrying it out (601.2g, 601.2h)."""

from __future__ import annotations

from dataclasses import replace

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.events import life_totals, triggers
from manypaths.engine.mana import assist, payment, spending
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.mana.plans import Plan
from manypaths.engine.queries import amounts
from manypaths.engine.stack import cost_order, costs, graveyard_costs, readied_costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NO_OBJECTS, NOBODY, Ctx, Obj, ids_of
from manypaths.engine.verdict import Verdict
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.base import Effect
from manypaths.model.mana import ALL_TYPES
from manypaths.model.selectors import Choice, Const, Half, Quota


@mypyc_attr(acyclic=True)
class Payment:
    """A cost for which every choice has been made, and that is known to be payable."""

    def __init__(self, costs: list[e.Cost], bill: Bill) -> None:
        self.costs = costs
        self.bill = bill
        self.chosen: list[list[int]] = []  # for each action
        self.plan: Plan | None = None
        self.life_for_mana = 0
        self.is_automatic = False  # it is a mana ability's, in a payment that makes its choices
        self.help: assist.Help | None = None


async def prepare(
    g: State, parts: list[e.Cost], bill: Bill, ctx: Ctx, v: Verdict, mana_is_paid: bool = False
) -> Payment | None:
    """Make the choices for a cost and plan its mana. Nothing is changed."""
    for place in range(len(parts)):
        if any(_is_unsettled(action) for action in parts[place].actions):
            parts = [*parts[:place], await _settled(g, parts[place], ctx), *parts[place + 1 :]]
    if len(parts) > 1:
        parts = graveyard_costs.in_paying_order(parts)
    ready = Payment(parts, bill)
    ready.is_automatic = mana_is_paid
    costs.total(g, parts, bill, ctx)
    if g.director is not None and bill.has_mana() and not mana_is_paid:
        g.director.activate_mana_abilities(bill.seat, bill.barred)
    if not costs.actions_are_possible(g, parts, ctx) or not await _choose_objects(g, ready, ctx):
        costs.refuse_actions(g, parts, ctx, v)
        return None
    if mana_is_paid:
        return None if bill.must_tap else ready
    supply = payment.Supply(g, bill.seat)
    director = g.director
    only = None if director is None else director.sources()
    if assist.is_offered(bill):
        ready.help = await assist.arrange(supply, bill)
    with_life = 0
    if bill.phyrexian:
        with_life = await _choose_phyrexian(g, supply, bill, g.objects[ctx.source])
    ready.life_for_mana = 2 * with_life
    if bill.spell is not None and bill.spell.card is not None and bill.spell.card.needs.weighs:
        await spending.choose(supply, bill, with_life, only, bill.spell.card.needs.weighs)
    elif any(cost.noted for cost in parts):
        await spending.choose(supply, bill, with_life, only, ALL_TYPES)
    if not bill.life or bill.life + ready.life_for_mana <= bill.life_of(g.players[bill.seat]):
        if not bill.has_mana() and not bill.must_tap and not only:
            return ready
        if bill.has_mana():
            ready.plan = payment.make_plan(supply, bill, with_life, only)
            is_asked = g.is_hands_on(bill.seat) if director is None else director.chooses_payment()
            if ready.plan is not None and is_asked:
                offer = SourceQuestion(supply, bill, with_life, ready.plan, g.objects[ctx.source])
                ready.plan = offer.plan_for(await asking.ask(g, offer))
    if ready.plan is None and supply.gave_up is not None:
        _give_up(g, supply.gave_up)
        return None
    if ready.plan is None:
        costs.refuse_payment(g, bill, ctx, v)
        return None
    if g.players[bill.seat].pool:
        await spending.choose_riders(g, bill, ready.plan, with_life)
    return ready


def _give_up(g: State, bound: BoundError) -> None:
    """No rule is broken. A player can go on, and activate the mana abilities one by one."""
    if g.director is not None:
        raise BoundError(f"{bound}; activate the mana abilities first, one by one")
    g.note(
        "refuse",
        "",
        "That is taken back, since {detail}. Activate the mana abilities first",
        detail=bound,
    )
    g.has_given_up = True


def _is_unsettled(action: Effect) -> bool:
    if isinstance(action, e.PayLife):
        return isinstance(action.amount, Half)
    return isinstance(action, e.Either) or _measured_quota(action) is not None


def _measured_quota(action: Effect) -> Quota | None:
    """What the objects chosen for an action must come to, if that depends on the game."""
    ref = costs.object_of(action)
    quota = ref.quota if isinstance(ref, Choice) else None
    return None if quota is None or isinstance(quota.amount, Const) else quota


async def _settled(g: State, cost: e.Cost, ctx: Ctx) -> e.Cost:
    """A cost once its choice of actions is made, and its amounts are locked in (601.2f)."""
    settled: list[Effect] = []
    for action in cost.actions:
        if isinstance(action, e.Either):
            settled.append(await costs.choose_between(g, action, ctx))
        elif isinstance(action, e.PayLife):
            settled.append(e.PayLife(Const(amounts.natural(g, action.amount, ctx))))
        elif (quota := _measured_quota(action)) is not None:
            fixed = replace(quota, amount=Const(amounts.amount(g, quota.amount, ctx)))
            settled.append(tree.substitute(action, quota, fixed))
        else:
            settled.append(action)
    return replace(cost, actions=tuple(settled))


async def _choose_objects(g: State, ready: Payment, ctx: Ctx) -> bool:
    tapped: list[int] = []
    removed: list[int] = []
    buried = NO_OBJECTS
    for cost in ready.costs:
        buried_earlier = buried
        for action in cost.actions:
            ref = costs.object_of(action)
            chosen = NO_IDS
            if isinstance(ref, Choice):
                taken = removed if costs.removes_object(action) else tapped
                scope = costs.scope_of(cost, action, ctx, taken)
                among = costs.eligible(g, action, ref, scope)
                among += graveyard_costs.usable_once_buried(g, action, buried_earlier, ctx)
                to_tap = to_sacrifice = NO_OBJECTS
                if ctx.announcing and ready.bill.has_mana() and not ready.is_automatic:
                    to_tap = readied_costs.once_tapped(g, action, ref, scope)
                    if len(among) < running.least(g, ref, scope):
                        to_sacrifice = readied_costs.once_sacrificed(g, cost, action, ctx)
                    among += to_tap + to_sacrifice
                if len(among) < running.least(g, ref, scope):
                    return False
                fewest = 0
                is_discounting = cost.discount is not None and action is cost.actions[-1]
                if is_discounting:
                    fitting = costs.discounting(
                        g, cost, ready.bill, ctx, payment.Supply(g, ready.bill.seat)
                    )
                    among = [obj for obj in among if any(obj.id in group for group in fitting)]
                    fewest = min([len(group) for group in fitting] or [0])
                verb = running.verb_of(costs.core_of(action))
                chosen = ids_of(await running.choose(g, ref, among, scope, verb, fewest, True))
                if is_discounting:
                    await _take_discount(g, cost, ready.bill, ctx, chosen)
                if graveyard_costs.fills_graveyard(action):
                    buried = buried + [g.objects[number] for number in chosen]
                taken.extend([] if isinstance(action, e.Select) else chosen)
                costs.reserve(g, ready.bill, action, chosen, ctx)
                if to_tap or to_sacrifice:
                    readied_costs.require(ready.bill, chosen, to_tap, to_sacrifice)
            elif not await _find_top_card(g, ready, cost, action, ctx):
                return False
            ready.chosen.append(chosen)
    return True


async def _find_top_card(g: State, ready: Payment, cost: e.Cost, action: Effect, ctx: Ctx) -> bool:
    """Whether an action that takes a graveyard's top card has one, if only once mana is paid."""
    if graveyard_costs.taken_from(action) is None or costs.is_possible(g, action, ctx):
        return True
    among = readied_costs.once_sacrificed(g, cost, action, ctx)
    if not among or not ready.bill.has_mana() or ready.is_automatic:
        return False
    prompt = "choose what to give up for mana"
    question = asking.objects(ctx.actor, prompt, g.objects[ctx.source], among)
    question.rule = "601.2g"
    chosen = ids_of(await asking.ask_objects(g, question))
    readied_costs.require(ready.bill, chosen, NO_OBJECTS, among)
    return True


async def _take_discount(g: State, cost: e.Cost, bill: Bill, ctx: Ctx, chosen: list[int]) -> None:
    """With none that leaves the bill payable, it is left as it is, to be refused."""
    ways = costs.reductions(g, cost, bill, ctx, chosen, payment.Supply(g, bill.seat))
    if len(ways) > 1:
        items = [Option("choose", detail=way.text) for way in ways]
        question = Question(
            bill.seat, "option", "reduce the cost by?", items, g.objects[ctx.source]
        )
        question.rule = "118.7e"
        place = await asking.ask_one(g, question)
        bill.deduct(ways[place])
    elif ways:
        bill.deduct(ways[0])


async def _choose_phyrexian(g: State, supply: payment.Supply, bill: Bill, source: Obj) -> int:
    counts = [n for n in range(len(bill.phyrexian) + 1) if payment.can_pay_with(supply, bill, n)]
    prompt = "how many mana symbols are paid with life?"
    question = asking.numbers(bill.seat, "phyrexian", prompt, source, counts or [0])
    question.rule = "107.4f 601.2h"
    question.keyword = "life" if bill.substitutes(bill.phyrexian) else ""
    return await asking.ask_number(g, question)


def _parts(ready: Payment) -> list[cost_order.Part]:
    parts: list[cost_order.Part] = []
    place = 0
    for cost in ready.costs:
        if cost.tap or cost.untap:
            symbol = cost_order.TAP_SYMBOL if cost.tap else cost_order.UNTAP_SYMBOL
            parts.append(cost_order.Part(symbol, NO_IDS))
        for index, action in enumerate(cost.actions):
            part = cost_order.Part(action, ready.chosen[place])
            if index in cost.joint:
                parts[-1].fellows = [*parts[-1].fellows, part]
            else:
                parts.append(part)
            place += 1
    return parts


async def pay(g: State, ready: Payment, ctx: Ctx) -> None:
    """601.2g, 601.2h."""
    ctx.announcing = False
    follows_source = ctx.source in ctx.follows  # as a trigger may, whatever is paid (400.7f)
    if ready.bill.must_sacrifice:
        ctx.follows = ctx.follows + ready.bill.must_sacrifice
    if ready.plan is not None:
        await payment.pay(g, ready.bill, ready.plan)
        await spending.record(g, ready.bill, ready.plan)
        if ready.bill.spell is None and ctx.holder != NOBODY and ctx.holder != g.resolving:
            if g.needs.traces_mana or any(cost.noted for cost in ready.costs):
                spending.record_for_ability(g, g.objects[ctx.holder], ready.plan)
            await spending.follow_riders(g, ready.bill, ready.plan, ctx.holder)
        for mana in ready.plan.spends[-1] if any(cost.noted for cost in ready.costs) else []:
            ctx.note_another(amounts.SPENT, mana.kind & ALL_TYPES)
    if ready.help is not None:
        await payment.pay(g, ready.help.bill, ready.help.plan)
        await spending.record(g, ready.help.bill, ready.help.plan)
    for_phyrexian = ready.life_for_mana - 2 * ready.bill.substitutes(ready.bill.phyrexian)
    if for_phyrexian > 0 and ready.bill.spell is not None and ready.bill.spell.stacked:
        stacked = ready.bill.spell.stacked
        stacked.paid = {**stacked.paid, "phyrexian": for_phyrexian}
    if ready.life_for_mana:
        rule = "107.4f" if for_phyrexian > 0 else "119.4"
        await life_totals.pay_life(g, g.players[ready.bill.seat], ready.life_for_mana, rule)
    source, parts = g.objects[ctx.source], _parts(ready)
    if len(parts) > 1:
        parts = await cost_order.arranged(g, parts, ctx, not ready.is_automatic)
    for part in parts:
        await part.pay(g, ctx)
    if ready.bill.bent or any(cost.bends_x for cost in ready.costs):
        triggers.deed(g, "waterbends", g.players[ready.bill.seat])  # 701.67c
    follows_source |= any(part.is_done_to_source() for part in parts)
    if not follows_source and source.zone != terms.STACK and ctx.source in ctx.follows:
        ctx.follows = [number for number in ctx.follows if number != ctx.source]
