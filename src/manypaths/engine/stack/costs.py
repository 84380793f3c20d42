"""What a cost comes to, and whether it can be paid (118)."""

from __future__ import annotations

from itertools import combinations
from math import comb
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question, choice_rule
from manypaths.engine.combat import tolls
from manypaths.engine.effects import running
from manypaths.engine.events import entering
from manypaths.engine.mana import assist, payment, production
from manypaths.engine.mana.bill import GENERIC_ONLY, STRICT, Bill, CountersDue, counters_of
from manypaths.engine.queries import (
    amounts,
    choices_made,
    conditions,
    groups,
    prohibited,
    references,
    restrictions,
    rules,
    visibility,
)
from manypaths.engine.queries.quotas import can_reach
from manypaths.engine.reasons import prices
from manypaths.engine.stack import activating, cast_by_effect, graveyard_costs, readied_costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx, Obj, ids_of
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Ability, Effect, Ref
from manypaths.model.mana import ALL_COLORS, ManaCost, by_halves
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import ANY_NUMBER, GRANTOR, PICKED, All, Bind, Choice, This, Var
from manypaths.model.types import PERMANENT

MAX_SELECTIONS: Final = 64  # of mana sources to give up; with more, one is taken to do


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


def core_of(action: Effect) -> Effect:
    return action.effect if isinstance(action, e.Tally) else action


def eligible(g: State, action: Effect, ref: Ref, ctx: Ctx) -> list[Obj]:
    """The objects, of those referred to or to be chosen from, that an action can be done to."""
    action = core_of(action)
    among = ref.among if isinstance(ref, Choice) else ref
    found = references.present(g, references.find(g, among, ctx.copy()), ctx)
    if not found:
        return found
    if isinstance(ref, Choice) and ctx.reserved:
        found = [obj for obj in found if obj.id not in ctx.reserved]
    if g.moving and removes_object(action):  # 614.13a
        found = [obj for obj in found if obj.id not in g.moving or obj.zone == terms.BATTLEFIELD]
        found = [obj for obj in found if entering.OFFERED not in obj.marks]  # 614.13b
    if g.index.forbidden:
        found = [obj for obj in found if prohibited.may_do_to(g, action, obj, ctx, QUICK)]
    if isinstance(action, e.Sacrifice):
        return [obj for obj in found if can_sacrifice(g, obj, ctx.actor)]
    if isinstance(action, e.Tap) and is_for_attacking(ctx):
        found = [obj for obj in found if not tolls.is_needed_for_attacks(g, obj)]
    if isinstance(action, (e.Tap, e.Untap)):
        return [obj for obj in found if obj.tapped == isinstance(action, e.Untap)]
    if isinstance(action, e.RemoveCounters):
        needed = 0 if action.spread else _counters_needed(g, action, ctx)
        return [obj for obj in found if _removable(g, obj, action.kind) >= needed]
    if isinstance(action, e.Unattach):
        return [obj for obj in found if obj.attached_to >= 0]
    return found


def is_for_attacking(ctx: Ctx) -> bool:
    """Whether this is an optional cost that is paid as a creature attacks (508.1g)."""
    return ctx.event is not None and ctx.event.kind == terms.ATTACK


def can_sacrifice(g: State, obj: Obj, seat: int) -> bool:
    """701.21a."""
    return g.is_permanent(obj) and obj.controller == seat


def _removable(g: State, holder: Obj, kind: str) -> int:
    if g.index.forbidden & terms.UNCOUNT:
        return sum(prohibited.removable(g, holder, kind).values())
    return counters_of(holder, kind)


def _counters_needed(g: State, action: e.RemoveCounters, ctx: Ctx) -> int:
    return 0 if action.amount is None or action.up_to else amounts.natural(g, action.amount, ctx)


async def choose_between(g: State, effect: e.Either, ctx: Ctx) -> Effect:
    """One of some instructions; one that can't be followed is not offered (608.2d)."""
    places = [at for at, option in enumerate(effect.options) if is_possible(g, option, ctx)] or [0]
    if effect.free:
        places = list(range(len(effect.options)))
    if effect.at_random:
        return _at_random(g, effect, places, ctx)
    items = [Option("choose", number=at, text=effect.labels[at]) for at in places]
    seat = [*references.seats(g, effect.chooser, ctx), ctx.actor][0]
    prompt = "choose one" + _concern(g, effect, seat, ctx)
    question = Question(seat, "option", prompt, items, g.objects[ctx.source])
    place = places[await asking.ask_one(g, question.concerning(effect, ctx))]
    g.note(
        "choose",
        choice_rule(ctx),
        "{who} chooses {detail}",
        g.players[seat],
        detail=effect.labels[place],
    )
    return effect.options[place]


def _at_random(g: State, effect: e.Either, places: list[int], ctx: Ctx) -> Effect:
    """An option with a condition is among them only if that holds."""
    places = [place for place in places if _is_open(g, effect.options[place], ctx)]
    if not places:
        return e.NOTHING
    place = places[asking.chance(g, ctx.actor, "roll", len(places)) - 1]
    said, label = "{who} chooses {detail} at random", effect.labels[place]
    g.note("choose", choice_rule(ctx), said, g.players[ctx.actor], detail=label)
    return effect.options[place]


def _is_open(g: State, option: Effect, ctx: Ctx) -> bool:
    return not isinstance(option, e.If) or conditions.holds(g, option.condition, ctx)


def _concern(g: State, effect: e.Either, seat: int, ctx: Ctx) -> str:
    """Which object a choice is about, since the same one may be put for each of several."""
    for option in effect.options:
        ref = option.what if isinstance(option, e.Select) else object_of(option)
        ref = ref.ref if isinstance(ref, Bind) else ref
        found = references.find(g, ref, ctx) if isinstance(ref, Var) else []
        if len(found) == 1 and visibility.knows(g, seat, found[0]):
            return f", for {found[0].name()}"
    return ""


def is_possible(g: State, action: Effect, ctx: Ctx) -> bool:
    """Whether an instruction can be followed in full (118.3, 608.2d)."""
    if isinstance(action, e.Seq):  # "untap it and remove it from combat" needs no tapped creature
        steps = [step for step in action.steps if not isinstance(step, e.Untap)]
        return not steps or is_possible(g, steps[0], ctx)
    if isinstance(action, e.Tally):
        return is_possible(g, action.effect, ctx)
    if isinstance(action, e.Vary) and action.least:
        return is_possible_with(g, action, action.least, ctx)
    if isinstance(action, e.Either):
        return any(is_possible(g, option, ctx) for option in action.options)
    if isinstance(action, e.Cast):
        return len(cast_by_effect.castable(g, action, ctx)) > 0
    if isinstance(action, e.Once):
        return not g.count(amounts.use_of("done", ctx), True) and is_possible(g, action.effect, ctx)
    if g.index.forbidden and not prohibited.may_do(g, action, g.players[ctx.actor], ctx, QUICK):
        return False
    if isinstance(action, e.Do) and isinstance(action.action, e.Apply):  # "have them gain control"
        affected = references.find(g, action.action.to, ctx.copy())
        return len(references.seats(g, action.players, ctx)) > 0 and len(affected) > 0
    if isinstance(action, e.MoveCounter):
        return _can_move_counter(g, action, ctx.copy())
    if isinstance(action, e.TurnFaceUp):
        return any(_can_turn_up(g, obj) for obj in _permanents_for(g, action.what, ctx.copy()))
    if isinstance(action, e.PayLife):
        life = amounts.natural(g, action.amount, ctx)
        return life == 0 or life <= g.players[ctx.actor].life  # 119.4
    if isinstance(action, e.Disclose):
        return choices_made.chosen(g, choices_made.SECRET[action.what], ctx, ctx.actor) != ""
    if isinstance(action, e.Pay):
        bill = resolution_bill(action, ctx)
        costs = [action.cost] * amounts.natural(g, action.times, ctx)
        return is_payable(g, costs, bill, ctx, payment.Supply(g, ctx.actor), QUICK)
    ref = object_of(action)
    if ref is None:
        return True
    among = eligible(g, action, ref, ctx)
    if isinstance(action, e.RemoveCounters) and action.spread:
        return sum([_removable(g, obj, action.kind) for obj in among]) >= _counters_needed(
            g, action, ctx
        )
    if isinstance(action, e.Discard) and isinstance(ref, All) and g.index.forbidden & terms.DISCARD:
        return len(among) == len(references.find(g, ref, ctx))
    if isinstance(ref, Choice) and ref.quota is not None:
        return can_reach(g, ref.quota, among, ctx)
    if isinstance(ref, Choice) and ref.limit is not None:
        return groups.can_fill(g, ref.limit, ctx, NO_IDS, ids_of(among), running.least(g, ref, ctx))
    return len(among) >= running.least(g, ref, ctx)


def set_number(effect: e.Vary, number: int, ctx: Ctx) -> None:
    if effect.name:
        ctx.note(effect.name, number)
    else:
        ctx.x = number


def is_possible_with(g: State, effect: e.Vary, number: int, ctx: Ctx) -> bool:
    trial = ctx.copy()
    set_number(effect, number, trial)
    return is_possible(g, effect.effect, trial)


def _can_move_counter(g: State, action: e.MoveCounter, ctx: Ctx) -> bool:
    """122.5."""
    takers = _permanents_for(g, action.onto, ctx)
    return any(
        taker is not giver and not restrictions.forbids(g, terms.COUNTERS, taker, kind)
        for giver in _permanents_for(g, action.origin, ctx)
        for kind in prohibited.removable(g, giver, action.kind)
        for taker in takers
    )


def _can_turn_up(g: State, permanent: Obj) -> bool:
    """701.40g, 730.2g."""
    if permanent.face_up_base is None or restrictions.forbids(g, terms.TURN_FACE_UP, permanent):
        return False
    cards = permanent.components or [permanent]
    return all(
        (card.own_base or card.face_up_base or card.base).types & PERMANENT for card in cards
    )


def _permanents_for(g: State, ref: Ref, ctx: Ctx) -> list[Obj]:
    found = references.find(g, ref.among if isinstance(ref, Choice) else ref, ctx)
    return [obj for obj in references.present(g, found, ctx) if obj.zone == terms.BATTLEFIELD]


def resolution_bill(action: e.Pay, ctx: Ctx) -> Bill:
    bill = Bill(ctx.actor)
    bill.purpose = action.purpose
    return bill


def total(g: State, costs: list[e.Cost], bill: Bill, ctx: Ctx) -> None:
    """Add costs to a bill, and reserve what they need of their source."""
    if g.index.rules and rules.applies(g, RuleKind.SPENDS_AS_ANY_COLOR, g.players[bill.seat]):
        bill.any_mana |= ALL_COLORS
    if g.index.forbidden & (terms.LOSE_LIFE | terms.DEED):
        bill.lifeless = not prohibited.may_pay_life(g, g.players[bill.seat], ctx, QUICK)
    for cost in costs:
        bill.add(cost.mana, ctx.x)
        bill.bent += cost.bent + ctx.x * cost.bends_x
        bill.convoked |= cost.convoked
        if cost.saves and conditions.holds(g, cost.saves_if, ctx):
            bill.less = bill.less + [kind | STRICT for kind in cost.saves]
        if cost.spend_only is not None:
            bill.generic_kinds = amounts.palette(g, cost.spend_only, ctx)
            bill.narrowed = ANY_NUMBER.value
        if cost.spend_on_x is not None:
            bill.generic_kinds = amounts.palette(g, cost.spend_on_x, ctx) | GENERIC_ONLY
            bill.narrowed += ctx.x
        if cost.spend_from is not None:
            bill.sources = cost.spend_from
        if cost.printed:
            bill.add((bill.spell or g.objects[ctx.source]).now.cost, ctx.x)
        if cost.mana_of is not None:
            for obj in references.find(g, cost.mana_of, ctx):
                bill.add(obj.now.cost, amounts.stat(g, obj, "x") if obj.zone == terms.STACK else 0)
        if cost.generic is not None:
            generic = amounts.amount(g, cost.generic, ctx)
            bill.generic += generic
            bill.has_x |= cost.generic_is_x
            bill.bent += generic if cost.bends_x and cost.mana is None else 0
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
                reserve(g, bill, action, [ctx.source], ctx)
            elif GRANTOR.name in ctx.names and object_of(action) == GRANTOR:
                reserve(g, bill, action, ids_of(eligible(g, action, GRANTOR, ctx))[:1], ctx)
            else:
                _reserve_spread(g, bill, core_of(action), ctx)
        if cost.rebated is not None and conditions.holds(g, cost.rebated, ctx):
            bill.deduct(g.objects[ctx.source].now.cost)
    bill.settle()
    for entry in rules.about(g, RuleKind.LIFE_FOR_MANA, g.players[bill.seat]):
        bill.take_life_for(rules.amount_of(g, entry, g.players[bill.seat]))


def reserve(g: State, bill: Bill, action: Effect, chosen: list[int], ctx: Ctx) -> None:
    action = core_of(action)
    bill.unremovable = bill.unremovable + chosen
    if isinstance(action, e.Tap):
        bill.untappable = bill.untappable + chosen
    elif isinstance(action, e.RemoveCounters):
        needed = _counters_needed(g, action, ctx)
        groups = [chosen] if action.spread else [[holder] for holder in chosen]
        due = [CountersDue(holders, action.kind, needed) for holders in groups]
        bill.counters_due = bill.counters_due + due


def _reserve_spread(g: State, bill: Bill, action: Effect, ctx: Ctx) -> None:
    """Counters "from among" some objects, none of which is chosen before the mana is paid."""
    if isinstance(action, e.RemoveCounters) and action.spread and not isinstance(action.on, Choice):
        holders = [obj.id for obj in eligible(g, action, action.on, ctx) if obj.counters]
        due = CountersDue(holders, action.kind, _counters_needed(g, action, ctx))
        bill.counters_due = [*bill.counters_due, due]


def scope_of(cost: e.Cost, action: Effect, ctx: Ctx, taken: list[int]) -> Ctx:
    """A context in which one object can't pay twice."""
    if not taken and len(cost.actions) == 1 and not isinstance(action, (e.Tap, e.Untap)):
        return ctx.copy()
    scope = ctx.copy()
    scope.reserved = ctx.reserved + taken
    if (cost.tap and isinstance(action, e.Tap)) or (cost.untap and isinstance(action, e.Untap)):
        scope.reserved = [*scope.reserved, ctx.source]
    elif removes_object(action):
        own = [
            part
            for part in cost.actions
            if removes_object(part) and isinstance(object_of(part), This)
        ]
        scope.reserved = [*scope.reserved, ctx.source] if own else scope.reserved
    return scope


def removes_object(action: Effect) -> bool:
    return isinstance(core_of(action), (e.Sacrifice, e.Discard, e.Move))


def actions_are_possible(g: State, costs: list[e.Cost], ctx: Ctx) -> bool:
    for cost in costs:
        if cost.printed and (ctx.itself or g.objects[ctx.source]).now.cost is None:
            return False  # 118.6
        if cost.mana_of is not None:
            if all(obj.now.cost is None for obj in references.find(g, cost.mana_of, ctx)):
                return False
        if cost.provided is not None and not conditions.holds(g, cost.provided, ctx):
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
            scope = scope_of(cost, action, ctx, NO_IDS)
            ref = object_of(action)
            if ref is not None and copies > 1 and not isinstance(action, e.Select):
                if not _has_enough_for_each(g, action, ref, copies, scope):
                    return False
            elif not is_possible(g, action, scope) and not _is_fed(g, cost, action, costs, scope):
                return False
    return True


def _has_enough_for_each(g: State, action: Effect, ref: Ref, payments: int, ctx: Ctx) -> bool:
    """For a cost that is paid several times over, and not at all if only in part (702.24a)."""
    among, size = ids_of(eligible(g, action, ref, ctx)), running.least(g, ref, ctx)
    if isinstance(ref, Choice) and ref.limit is not None:
        return groups.can_fill_several(g, ref.limit, ctx, among, size, payments)
    return len(among) >= payments * size


def _is_fed(g: State, cost: e.Cost, action: Effect, costs: list[e.Cost], ctx: Ctx) -> bool:
    """Whether what mana abilities and the other costs leave makes up for what an action lacks."""
    ref = object_of(action)
    if not isinstance(ref, Choice):
        return ctx.announcing and len(readied_costs.once_sacrificed(g, cost, action, ctx)) > 0
    supply = 0
    if ctx.announcing:
        supply += len(readied_costs.once_tapped(g, action, ref, ctx))
        supply += len(readied_costs.once_sacrificed(g, cost, action, ctx))
    for other in [part for sibling in costs if sibling is not cost for part in sibling.actions]:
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
        if isinstance(ref, Choice) and removes_object(action):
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
        if cost.discount is not None and discounting(g, cost, bill, ctx, supply):
            return True
    if not any(cost.discount for cost in costs) and payment.can_pay(supply, bill):
        if not costs or not bill.has_mana() or _spares_enough(g, costs, bill, ctx, supply):
            return True
    if assist.could_help(supply, bill):
        return True
    refuse_payment(g, bill, ctx, v)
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
            scope = scope_of(cost, action, ctx, NO_IDS)
            among = eligible(g, action, ref, scope)
            sources = [obj.id for obj in among if obj.now.abilities.mana]
            needed = running.least(g, ref, scope) - (len(among) - len(sources))
            if 0 < needed <= len(sources) and comb(len(sources), needed) <= MAX_SELECTIONS:
                if not any(
                    payment.can_pay(supply, _reserving(g, bill, action, list(chosen), ctx))
                    for chosen in combinations(sources, needed)
                ):
                    return False
    return True


def _reserving(g: State, bill: Bill, action: Effect, chosen: list[int], ctx: Ctx) -> Bill:
    trial = bill.copy()
    reserve(g, trial, action, chosen, ctx)
    return trial


def discounting(
    g: State, cost: e.Cost, bill: Bill, ctx: Ctx, supply: payment.Supply
) -> list[list[int]]:
    """The choices for a cost's last action that leave the bill payable, with its discount.

    Where several objects may be chosen, only their number is taken to matter.
    """
    action = cost.actions[-1]
    ref = object_of(action)
    assert isinstance(ref, Choice)
    among = ids_of(eligible(g, action, ref, scope_of(cost, action, ctx, NO_IDS)))
    low, high = amounts.natural(g, ref.low, ctx), amounts.natural(g, ref.high, ctx)
    tries = [[obj] for obj in among] if high == 1 else [among[: n + 1] for n in range(len(among))]
    found: list[list[int]] = []
    for chosen in tries if low else [NO_IDS, *tries]:
        if reductions(g, cost, _reserving(g, bill, action, chosen, ctx), ctx, chosen, supply):
            found.append(chosen)
    return found


def reductions(
    g: State, cost: e.Cost, bill: Bill, ctx: Ctx, chosen: list[int], supply: payment.Supply
) -> list[ManaCost]:
    """The different things that a discount can take off a bill, and leave it payable (118.7e)."""
    assert cost.discount is not None
    if cost.offered and chosen:
        ways = by_halves(g.objects[chosen[0]].now.cost or ManaCost())
    else:
        scope = ctx.copy()
        scope.bind(PICKED.name, chosen)
        generic = 0 if cost.offered else amounts.natural(g, cost.discount, scope)
        ways = [ManaCost(f"{{{generic}}}", generic)]
    by_remainder: dict[tuple[int, ...], ManaCost] = {}
    for way in ways:
        trial = bill.copy()
        trial.deduct(way)
        left = trial.pips + trial.twobrid + trial.phyrexian
        if payment.can_pay(supply, trial):
            by_remainder.setdefault((max(0, trial.generic), *left), way)
    return list(by_remainder.values())


def refuse_actions(g: State, costs: list[e.Cost], ctx: Ctx, v: Verdict) -> None:
    """Say that some costs' actions can't be done, and what forbids any of them."""
    if v.stop("118.3 601.2h", "{0} lacks what the cost calls for", g.players[ctx.actor]):
        return
    spell = ctx.itself or g.objects[ctx.source]
    if spell.zone == terms.STACK and ctx.announcing:
        prices.add_to(v, prices.surcharges(g, spell))
    for action in [core_of(action) for cost in costs for action in cost.actions]:
        prohibited.may_do(g, action, g.players[ctx.actor], ctx, v)
        ref = object_of(action)
        if ref is not None:
            for obj in references.find(
                g, ref.among if isinstance(ref, Choice) else ref, ctx.copy()
            ):
                prohibited.may_do_to(g, action, obj, ctx, v)


def tell_of_price(g: State, obj: Obj, bill: Bill, ctx: Ctx) -> None:
    is_at_floor = bill.generic < 0 and bill.has_mana()
    prices.tell(g, obj, _price_changes(g, bill, ctx), bill.text(), is_at_floor)


def _price_changes(g: State, bill: Bill, ctx: Ctx) -> list[prices.PriceChange]:
    if bill.spell is not None:
        return prices.of_spell(g, bill.spell, bill.is_below_minimum())
    if bill.source is None or not isinstance(bill.barred, Ability):
        return []
    stacked = None if ctx.holder == NOBODY else g.objects[ctx.holder]
    return prices.of_ability(
        g, bill.source, stacked or restrictions.as_if_stacked(bill.barred, ctx)
    )


def _add_unusable_sources(g: State, bill: Bill, v: Verdict) -> None:
    """Say what keeps a player's untapped permanents from making mana."""
    for obj in g.battlefield:
        if obj.controller == bill.seat and not obj.tapped and obj is not bill.source:
            verdicts = [Verdict() for _ in obj.now.abilities.mana]
            for place, ability in enumerate(obj.now.abilities.mana):
                activating.is_usable(g, bill.seat, obj, ability, verdicts[place])
            if verdicts and not any(verdict.clear() for verdict in verdicts):
                v.merge(verdicts[0])


def refuse_payment(g: State, bill: Bill, ctx: Ctx, v: Verdict) -> None:
    if v.quick:
        return
    player, changes = g.players[bill.seat], _price_changes(g, bill, ctx)
    if bill.must_tap and bill.source is not None and bill.must_tap == [bill.source.id]:
        v.stop("107.6", "{0} is already untapped", g.objects[bill.must_tap[0]])
    elif bill.life > max(0, bill.life_of(player)):
        v.stop("118.3 119.4 601.2h", "{0} has too little life", player)
    else:
        total = f", which comes to {bill.text()}" if changes else ""
        v.add("118.3 601.2h", f"{player.name()} can't pay the mana{total}")
        _add_unusable_sources(g, bill, v)
    prices.add_to(v, changes)
    if bill.lifeless and bill.phyrexian:
        prohibited.may_pay_life(g, player, ctx, v)
    within_reach = player.pool + [
        mana for way in payment.Supply(g, bill.seat).ways() for mana in way.output
    ]
    if not all(production.may_spend(g, mana, bill) for mana in within_reach):
        v.add("106.6", "some mana can't be spent on this")
