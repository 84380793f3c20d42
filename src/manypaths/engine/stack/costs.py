"""Costs (118): whether they can be paid, and paying them."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from math import comb
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.choices.questions import can_reach
from manypaths.engine.effects import running
from manypaths.engine.events import actions, triggers
from manypaths.engine.mana import assist, payment, production, spending
from manypaths.engine.mana.bill import STRICT, Bill
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.mana.plans import Plan
from manypaths.engine.queries import amounts, filters, prohibited, rules
from manypaths.engine.stack import cast_by_effect, graveyard_costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NO_OBJECTS, SECRET, Ctx, Obj, ids_of
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import changes, terms
from manypaths.model import effects as e
from manypaths.model.base import Effect, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.model.selectors import PICKED, Choice, This

MAX_SELECTIONS: Final = 64  # of mana sources to give up; with more, one is taken to do
_RIDES: Final = {"crewing power": "crews", "saddling power": "saddles"}


def object_of(action: Effect) -> Ref | None:
    """What an instruction uses up, if it is one that a cost could have."""
    if isinstance(action, e.Sacrifice):
        return action.what
    if isinstance(action, e.Discard):
        return action.what
    if isinstance(action, e.Move):
        return action.what
    if isinstance(action, e.Tap):
        return action.what
    if isinstance(action, e.Untap):
        return action.what
    if isinstance(action, e.Mill):
        return action.what
    if isinstance(action, e.Show):
        return action.what
    if isinstance(action, e.Unattach):
        return action.what
    if isinstance(action, e.Select):
        return action.what
    if isinstance(action, e.Tally):
        return object_of(action.effect)
    if isinstance(action, e.EnterAsCopy):
        return action.original
    if isinstance(action, e.RemoveCounters):
        return action.on
    return action.on if isinstance(action, e.PutCounters) else None


def _core(action: Effect) -> Effect:
    return action.effect if isinstance(action, e.Tally) else action


def eligible(g: State, action: Effect, ref: Ref, ctx: Ctx) -> list[Obj]:
    """The objects, of those referred to or to be chosen from, that an action can be done to."""
    action = _core(action)
    among = ref.among if isinstance(ref, Choice) else ref
    found = filters.present(g, filters.find(g, among, ctx.copy()), ctx)
    if not found:
        return found
    if isinstance(ref, Choice) and ctx.reserved:
        found = [obj for obj in found if obj.id not in ctx.reserved]
    if g.moving and _removes(action):  # 614.13a
        found = [it for it in found if it.id not in g.moving or it.zone == terms.BATTLEFIELD]
    if g.index.forbidden:
        found = [obj for obj in found if prohibited.may_do_to(g, action, obj, ctx, QUICK)]
    if isinstance(action, e.Sacrifice):
        return [obj for obj in found if can_sacrifice(g, obj, ctx.actor)]
    if isinstance(action, (e.Tap, e.Untap)):
        return [obj for obj in found if obj.tapped == isinstance(action, e.Untap)]
    if isinstance(action, e.RemoveCounters):
        needed = 0 if action.spread else _counters_needed(g, action, ctx)
        return [obj for obj in found if _counters(obj, action.kind) >= needed]
    if isinstance(action, e.Unattach):
        return [obj for obj in found if obj.attached_to >= 0]
    return found


def can_sacrifice(g: State, obj: Obj, seat: int) -> bool:
    """701.21a."""
    return g.is_permanent(obj) and obj.controller == seat


def _counters(obj: Obj, kind: str) -> int:
    return obj.count(kind) if kind else sum(obj.counters.values())


def _counters_needed(g: State, action: e.RemoveCounters, ctx: Ctx) -> int:
    return 0 if action.amount is None or action.up_to else amounts.natural(g, action.amount, ctx)


async def choose_between(g: State, effect: e.Either, ctx: Ctx) -> Effect:
    """One of some instructions; one that can't be followed is not offered (608.2d)."""
    places = [at for at, it in enumerate(effect.options) if is_possible(g, it, ctx)] or [0]
    if effect.free:
        places = list(range(len(effect.options)))
    items = [Option("choose", number=at, text=effect.labels[at]) for at in places]
    seat = [*filters.seats(g, effect.chooser, ctx), ctx.actor][0]
    question = Question(seat, "option", "choose one", items, g.objects[ctx.source])
    place = places[await asking.ask_one(g, question.concerning(effect, ctx))]
    g.note("608.2d", "{0} chooses {1}", g.players[seat], effect.labels[place])
    return effect.options[place]


def is_possible(g: State, action: Effect, ctx: Ctx) -> bool:
    """Whether an instruction can be followed in full (118.3, 608.2d)."""
    if isinstance(action, e.Seq):  # "untap it and remove it from combat" needs no tapped creature
        steps = [step for step in action.steps if not isinstance(step, e.Untap)]
        return not steps or is_possible(g, steps[0], ctx)
    if isinstance(action, e.Tally):
        return is_possible(g, action.effect, ctx)
    if isinstance(action, e.Either):
        return any(is_possible(g, option, ctx) for option in action.options)
    if isinstance(action, e.Cast):
        return len(cast_by_effect.castable(g, action, ctx)) > 0
    if isinstance(action, e.Once):
        return not g.count(amounts.use_of("done", ctx), True) and is_possible(g, action.effect, ctx)
    if g.index.forbidden and not prohibited.may_do(g, action, g.players[ctx.actor], ctx, QUICK):
        return False
    if isinstance(action, e.MoveCounter):
        return any(_counters(it, action.kind) for it in filters.find(g, action.origin, ctx.copy()))
    if isinstance(action, e.PayLife):
        life = amounts.natural(g, action.amount, ctx)
        return life == 0 or life <= g.players[ctx.actor].life  # 119.4
    if isinstance(action, e.Disclose):
        return amounts.chosen(g, f"{SECRET}{ctx.actor}", ctx) != ""
    if isinstance(action, e.Pay):
        bill = resolution_bill(action, ctx)
        costs = [action.cost] * amounts.natural(g, action.times, ctx)
        return is_payable(g, costs, bill, ctx, payment.Supply(g, ctx.actor), QUICK)
    ref = object_of(action)
    if ref is None:
        return True
    among = eligible(g, action, ref, ctx)
    if isinstance(action, e.RemoveCounters) and action.spread:
        return sum([_counters(it, action.kind) for it in among]) >= _counters_needed(g, action, ctx)
    if isinstance(ref, Choice) and ref.quota is not None:
        return can_reach(g, ref.quota, among, ctx)
    return len(among) >= running.least(g, ref, ctx)


def resolution_bill(action: e.Pay, ctx: Ctx) -> Bill:
    bill = Bill(ctx.actor)
    bill.purpose = action.purpose
    return bill


def total(g: State, costs: list[e.Cost], bill: Bill, ctx: Ctx) -> None:
    """Add costs to a bill, and reserve what they need of their source."""
    if g.index.rules and rules.applies(g, changes.SPENDS_AS_ANY_COLOR, g.players[bill.seat]):
        bill.any_mana |= ALL_COLORS
    if g.index.forbidden & (terms.LOSE_LIFE | terms.DEED):
        bill.lifeless = not prohibited.may_pay_life(g, g.players[bill.seat], ctx, QUICK)
    for cost in costs:
        bill.add(cost.mana, ctx.x)
        bill.bent += cost.bent
        if cost.saves:
            bill.less = bill.less + [kind | STRICT for kind in cost.saves]
        if cost.spend_only is not None:
            bill.generic_kinds = amounts.palette(g, cost.spend_only, ctx)
        if cost.printed:
            bill.add((bill.spell or g.objects[ctx.source]).now.cost, ctx.x)
        if cost.generic is not None:
            bill.generic += amounts.amount(g, cost.generic, ctx)
        if cost.tap or cost.untap:
            bill.unremovable = [*bill.unremovable, ctx.source]
            if cost.tap:
                bill.untappable = [*bill.untappable, ctx.source]
            elif not g.objects[ctx.source].tapped:
                bill.must_tap = [ctx.source]  # tapping it for mana makes {Q} payable (601.2g)
        for action in cost.actions:
            if isinstance(action, e.PayLife):
                bill.life += amounts.natural(g, action.amount, ctx)
            elif isinstance(object_of(action), This):
                _reserve(bill, action, [ctx.source])
        if cost.rebated is not None and amounts.holds(g, cost.rebated, ctx):
            bill.deduct(g.objects[ctx.source].now.cost)
    bill.settle()
    for entry in rules.about(g, changes.LIFE_FOR_MANA, g.players[bill.seat]):
        bill.take_life_for(rules.amount_of(g, entry, g.players[bill.seat]))


def _reserve(bill: Bill, action: Effect, chosen: list[int]) -> None:
    action = _core(action)
    bill.unremovable = bill.unremovable + chosen
    if isinstance(action, e.Tap):
        bill.untappable = bill.untappable + chosen
    elif isinstance(action, e.RemoveCounters):
        bill.uncountable = bill.uncountable + chosen


def _scope(cost: e.Cost, action: Effect, ctx: Ctx, taken: list[int]) -> Ctx:
    """A context in which one object can't pay twice."""
    if not taken and len(cost.actions) == 1 and not isinstance(action, (e.Tap, e.Untap)):
        return ctx.copy()
    scope = ctx.copy()
    scope.reserved = ctx.reserved + taken
    if (cost.tap and isinstance(action, e.Tap)) or (cost.untap and isinstance(action, e.Untap)):
        scope.reserved = [*scope.reserved, ctx.source]
    elif _removes(action):
        own = [it for it in cost.actions if _removes(it) and isinstance(object_of(it), This)]
        scope.reserved = [*scope.reserved, ctx.source] if own else scope.reserved
    return scope


def _removes(action: Effect) -> bool:
    return isinstance(_core(action), (e.Sacrifice, e.Discard, e.Move))


def actions_are_possible(g: State, costs: list[e.Cost], ctx: Ctx) -> bool:
    for cost in costs:
        if cost.printed and g.objects[ctx.source].now.cost is None:
            return False  # 118.6
        if cost.provided is not None and not amounts.holds(g, cost.provided, ctx):
            return False
        if len(cost.actions) > 1 and not _has_enough_for_all(g, cost, ctx):
            return False
        copies = 1 if len(costs) == 1 else len([other for other in costs if other is cost])
        for action in cost.actions:
            if isinstance(action, e.Sacrifice) and isinstance(action.what, This) and copies == 1:
                is_plain = not (g.moving or ctx.follows or g.index.forbidden & terms.SACRIFICE)
                if ctx.announcing and is_plain:  # the commonest of all
                    source = ctx.itself or g.objects[ctx.source]
                    if not can_sacrifice(g, source, ctx.actor):
                        return False
                    continue
            scope = _scope(cost, action, ctx, NO_IDS)
            ref = object_of(action)
            if ref is not None and copies > 1:
                if len(eligible(g, action, ref, scope)) < copies * running.least(g, ref, scope):
                    return False
            elif not is_possible(g, action, scope) and not _is_fed(g, cost, action, costs, scope):
                return False
    return True


def _is_fed(g: State, cost: e.Cost, action: Effect, costs: list[e.Cost], ctx: Ctx) -> bool:
    """Whether what the other costs put into the graveyard makes up for what an action lacks."""
    ref = object_of(action)
    if ref is None or len(costs) == 1:
        return False
    supply = 0
    for other in [it for each in costs if each is not cost for it in each.actions]:
        given_up = object_of(other)
        if given_up is not None and graveyard_costs.fills_graveyard(other):
            among = eligible(g, other, given_up, ctx)
            usable = graveyard_costs.usable_once_buried(g, action, among, ctx)
            supply += min(len(usable), running.least(g, given_up, ctx))
    return supply > 0 and supply + len(eligible(g, action, ref, ctx)) >= running.least(g, ref, ctx)


def _has_enough_for_all(g: State, cost: e.Cost, ctx: Ctx) -> bool:
    """One object can't be removed for two parts of a cost."""
    wanted = 0
    found: set[int] = set()
    for action in cost.actions:
        ref = object_of(action)
        if isinstance(ref, Choice) and _removes(action):
            wanted += running.least(g, ref, ctx)
            found.update(ids_of(eligible(g, action, ref, ctx)))
    return len(found) >= wanted


def is_payable(
    g: State, costs: list[e.Cost], bill: Bill, ctx: Ctx, supply: payment.Supply, v: Verdict
) -> bool:
    """Whether some costs, with what is already on the bill, can be paid."""
    if not actions_are_possible(g, costs, ctx):
        refuse_actions(g, costs, ctx, v)
        return False
    total(g, costs, bill, ctx)
    for cost in costs:
        if cost.discount is not None and _discounting(g, cost, bill, ctx, supply):
            return True
    if not any(cost.discount for cost in costs) and payment.can_pay(supply, bill):
        if not costs or not bill.has_mana() or _spares_enough(g, costs, bill, ctx, supply):
            return True
    if assist.could_help(supply, bill):
        return True
    _refuse_payment(g, bill, ctx, v)
    return False


def _spares_enough(
    g: State, costs: list[e.Cost], bill: Bill, ctx: Ctx, supply: payment.Supply
) -> bool:
    """Whether the mana can be paid without the mana sources that some action has to use up."""
    for cost in costs:
        for action in cost.actions:
            ref = object_of(action)
            if not isinstance(ref, Choice):
                continue
            scope = _scope(cost, action, ctx, NO_IDS)
            among = eligible(g, action, ref, scope)
            sources = [obj.id for obj in among if obj.now.abilities.mana]
            needed = running.least(g, ref, scope) - (len(among) - len(sources))
            if 0 < needed <= len(sources) and comb(len(sources), needed) <= MAX_SELECTIONS:
                if not any(
                    payment.can_pay(supply, _reserving(bill, action, list(chosen)))
                    for chosen in combinations(sources, needed)
                ):
                    return False
    return True


def _reserving(bill: Bill, action: Effect, chosen: list[int]) -> Bill:
    trial = bill.copy()
    _reserve(trial, action, chosen)
    return trial


def _discounting(
    g: State, cost: e.Cost, bill: Bill, ctx: Ctx, supply: payment.Supply
) -> list[list[int]]:
    """The choices for a cost's last action that leave the bill payable, with its discount.

    Where several objects may be chosen, only their number is taken to matter.
    """
    action = cost.actions[-1]
    ref = object_of(action)
    assert isinstance(ref, Choice)
    among = ids_of(eligible(g, action, ref, _scope(cost, action, ctx, NO_IDS)))
    low, high = amounts.natural(g, ref.low, ctx), amounts.natural(g, ref.high, ctx)
    tries = [[it] for it in among] if high == 1 else [among[: n + 1] for n in range(len(among))]
    found: list[list[int]] = []
    for chosen in tries if low else [NO_IDS, *tries]:
        trial = _reserving(bill, action, chosen)
        _discount(g, cost, trial, ctx, chosen)
        if payment.can_pay(supply, trial):
            found.append(chosen)
    return found


def _discount(g: State, cost: e.Cost, bill: Bill, ctx: Ctx, chosen: list[int]) -> None:
    assert cost.discount is not None
    if cost.offered:
        for number in chosen:
            bill.deduct(g.objects[number].now.cost)
        return
    scope = ctx.copy()
    scope.bind(PICKED.name, chosen)
    bill.generic -= amounts.natural(g, cost.discount, scope)


def refuse_actions(g: State, costs: list[e.Cost], ctx: Ctx, v: Verdict) -> None:
    """Say that some costs' actions can't be done, and what forbids any of them."""
    if v.stop("118.3 601.2h", "{0} lacks what the cost calls for", g.players[ctx.actor]):
        return
    for action in [_core(action) for cost in costs for action in cost.actions]:
        prohibited.may_do(g, action, g.players[ctx.actor], ctx, v)
        ref = object_of(action)
        if ref is not None:
            for obj in filters.find(g, ref.among if isinstance(ref, Choice) else ref, ctx.copy()):
                prohibited.may_do_to(g, action, obj, ctx, v)


def _refuse_payment(g: State, bill: Bill, ctx: Ctx, v: Verdict) -> None:
    if v.quick:
        return
    player = g.players[bill.seat]
    if bill.must_tap:
        v.stop("107.6", "{0} is already untapped", g.objects[bill.must_tap[0]])
    elif bill.life > max(0, bill.life_of(player)):
        v.stop("118.3 119.4 601.2h", "{0} has too little life", player)
    else:
        v.stop("118.3 601.2h", "{0} can't pay the mana", player)
    if bill.lifeless and bill.phyrexian:
        prohibited.may_pay_life(g, player, ctx, v)
    within_reach = player.pool + [
        it for way in payment.Supply(g, bill.seat).ways() for it in way.output
    ]
    if not all(production.may_spend(g, mana, bill) for mana in within_reach):
        v.add("106.6", "some mana can't be spent on this")


@mypyc_attr(acyclic=True)
class Payment:
    """A cost for which every choice has been made, and that is known to be payable."""

    def __init__(self, costs: list[e.Cost], bill: Bill) -> None:
        self.costs = costs
        self.bill = bill
        self.chosen: list[list[int]] = []  # for each action
        self.plan: Plan | None = None
        self.life_for_mana = 0
        self.help: assist.Help | None = None


async def prepare(
    g: State, costs: list[e.Cost], bill: Bill, ctx: Ctx, v: Verdict, mana_is_paid: bool = False
) -> Payment | None:
    """Make the choices for a cost and plan its mana. Nothing is changed."""
    for place in range(len(costs)):
        if any(isinstance(it, e.Either) for it in costs[place].actions):
            costs = [*costs[:place], await _settled(g, costs[place], ctx), *costs[place + 1 :]]
    if len(costs) > 1:
        costs = graveyard_costs.in_paying_order(costs)
    ready = Payment(costs, bill)
    total(g, costs, bill, ctx)
    if not actions_are_possible(g, costs, ctx) or not await _choose_objects(g, ready, ctx):
        refuse_actions(g, costs, ctx, v)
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
    if not bill.life or bill.life + ready.life_for_mana <= bill.life_of(g.players[bill.seat]):
        if not bill.has_mana() and not bill.must_tap and not only:
            return ready
        if bill.has_mana():
            ready.plan = payment.make_plan(supply, bill, with_life, only)
            if ready.plan is not None and director is None and g.is_hands_on(bill.seat):
                offer = SourceQuestion(supply, bill, with_life, ready.plan, g.objects[ctx.source])
                ready.plan = offer.plan_for(await asking.ask(g, offer))
    if ready.plan is None:
        _refuse_payment(g, bill, ctx, v)
        return None
    return ready


async def _settled(g: State, cost: e.Cost, ctx: Ctx) -> e.Cost:
    """A cost with a choice of two actions, once that is made."""
    settled: list[Effect] = []
    for action in cost.actions:
        settled.append(
            await choose_between(g, action, ctx) if isinstance(action, e.Either) else action
        )
    return replace(cost, actions=tuple(settled))


async def _choose_objects(g: State, ready: Payment, ctx: Ctx) -> bool:
    tapped: list[int] = []
    removed: list[int] = []
    buried = NO_OBJECTS
    for cost in ready.costs:
        buried_earlier = buried
        for action in cost.actions:
            ref = object_of(action)
            chosen = NO_IDS
            if isinstance(ref, Choice):
                taken = removed if _removes(action) else tapped
                scope = _scope(cost, action, ctx, taken)
                among = eligible(g, action, ref, scope)
                among += graveyard_costs.usable_once_buried(g, action, buried_earlier, ctx)
                if len(among) < running.least(g, ref, scope):
                    return False
                fewest = 0
                is_discounting = cost.discount is not None and action is cost.actions[-1]
                if is_discounting:
                    fitting = _discounting(
                        g, cost, ready.bill, ctx, payment.Supply(g, ready.bill.seat)
                    )
                    among = [obj for obj in among if any(obj.id in it for it in fitting)]
                    fewest = min([len(it) for it in fitting] or [0])
                verb = running.verb_of(_core(action))
                chosen = ids_of(await running.choose(g, ref, among, scope, verb, fewest, True))
                if is_discounting:
                    _discount(g, cost, ready.bill, ctx, chosen)
                if graveyard_costs.fills_graveyard(action):
                    buried = buried + [g.objects[number] for number in chosen]
                taken.extend(chosen)
                _reserve(ready.bill, action, chosen)
            ready.chosen.append(chosen)
    return True


async def _choose_phyrexian(g: State, supply: payment.Supply, bill: Bill, source: Obj) -> int:
    counts = [n for n in range(len(bill.phyrexian) + 1) if payment.can_pay_with(supply, bill, n)]
    prompt = "how many mana symbols are paid with life?"
    question = asking.numbers(bill.seat, "phyrexian", prompt, source, counts or [0])
    question.rule = "107.4f 601.2h"
    return await asking.ask_number(g, question)


def _ride(g: State, source: Obj, riders: list[int], how: str) -> None:
    """702.122b, 702.171c."""
    for number in riders:
        triggers.deed(g, _RIDES[how], g.objects[number], 0, source)


async def pay(g: State, ready: Payment, ctx: Ctx) -> None:
    """601.2g, 601.2h."""
    ctx.announcing = False
    if ready.plan is not None:
        await payment.pay(g, ready.bill, ready.plan)
        await spending.record(g, ready.bill, ready.plan)
    if ready.help is not None:
        await payment.pay(g, ready.help.bill, ready.help.plan)
        await spending.record(g, ready.help.bill, ready.help.plan)
    for_phyrexian = ready.life_for_mana - 2 * ready.bill.substitutes(ready.bill.phyrexian)
    if for_phyrexian > 0 and ready.bill.spell is not None and ready.bill.spell.stacked:
        stacked = ready.bill.spell.stacked
        stacked.paid = {**stacked.paid, "life": for_phyrexian}
    if ready.life_for_mana:
        rule = "107.4f" if for_phyrexian > 0 else "119.4"
        await actions.pay_life(g, g.players[ready.bill.seat], ready.life_for_mana, rule)
    source = g.objects[ctx.source]
    place = 0
    moves_source = False
    for cost in ready.costs:
        if cost.tap:
            actions.tap(g, [source], "107.5")
        elif cost.untap:
            await actions.untap(g, [source], "107.6")
        for action in cost.actions:
            ref = object_of(action)
            if isinstance(ref, Choice):
                ctx.bind(ref.name, ready.chosen[place])
                if ref.quota is not None and ref.quota.stat in _RIDES:
                    _ride(g, source, ready.chosen[place], ref.quota.stat)
            moves_source |= isinstance(ref, This)
            ctx.paying = True
            await running.run(g, action, ctx)
            ctx.paying = False
            place += 1
    if not moves_source and source.zone != terms.STACK and ctx.source in ctx.follows:
        ctx.follows = [number for number in ctx.follows if number != ctx.source]
