"""Activating an ability (602, 605.3, 606)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.events import triggers, zones
from manypaths.engine.mana import payment, production
from manypaths.engine.mana.bill import Bill
from manypaths.engine.queries import amounts, conditions, instances, prohibited, restrictions, rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.stack import cost_payment, costs, permission, proposal, targets
from manypaths.engine.stack.proposal import Proposal
from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import BLANK, Ctx, Event, Obj, Stacked, ids_of
from manypaths.engine.state.position import CEASED
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.abilities import Activated, Script, Surcharge
from manypaths.model.base import Ability, Amount
from manypaths.model.card import Traits
from manypaths.model.effects import Cost, Establish, PayLife, PutCounters, RemoveCounters
from manypaths.model.restrictions import Obstacle
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import GRANTOR, THIS, Const, Product, Sum
from manypaths.model.types import CREATURE

_NO_COSTS: Final[list[Cost]] = []
_LOYALTY: Final = "loyalty ability"


def emblems(g: State) -> list[Obj]:
    """Those that have an activated ability (114.4)."""
    found: list[Obj] = []
    for lasting in g.lasting:
        effect = lasting.effect
        if isinstance(effect, Establish) and isinstance(effect.ability, Activated):
            found.append(g.objects[lasting.ctx.source])
    return [obj for obj in found if obj.zone == terms.NOWHERE]


def abilities_of(obj: Obj) -> list[Activated]:
    """An object's activated abilities, in the order they are numbered."""
    return obj.now.abilities.numbered


def is_summoning_sick(obj: Obj) -> bool:
    return obj.sick and obj.is_type(CREATURE) and not obj.has(terms.HASTE)


def _loyalty_cost(g: State, obj: Obj, cost: Cost) -> Cost:
    """All that adds or removes loyalty counters is one cost (606.5)."""
    added = rules.total(g, RuleKind.LOYALTY_COST, obj)
    if not added:
        return cost
    more: Amount = Const(added)
    for action in cost.actions:
        if isinstance(action, PutCounters) and action.amount is not None:
            more = Sum(more, action.amount)
        elif isinstance(action, RemoveCounters) and action.amount is not None:
            more = Sum(more, Product(Const(-1), action.amount))
    fewer = RemoveCounters("loyalty", Product(Const(-1), more), THIS)
    return Cost(actions=(fewer, PutCounters("loyalty", more, THIS)), variable=cost.variable)


def is_usable(g: State, seat: int, obj: Obj, ability: Activated, v: Verdict) -> bool:
    """Every check on activating but those of modes, targets and mana."""
    cost = _loyalty_cost(g, obj, ability.cost) if ability.loyalty else ability.cost
    if cost.tap and obj.tapped and v.stop("107.5 118.3", "{0} is already tapped", obj):
        return False
    if obj.zone != ability.zone:
        v.stop("113.6", "that ability of {0} doesn't work where it is", obj)
        return False
    if obj.controller != seat and not _is_open_to(g, seat, obj, ability):
        if v.stop("602.2", "{0} is not {1}'s", obj, g.players[seat]):
            return False
    if (cost.tap or cost.untap) and is_summoning_sick(obj):
        if not _is_permitted(g, seat, obj, ability, "summoning sickness"):
            reason = "{0} has not been under its controller's control since their turn began"
            if v.stop("302.6 602.5a 107.5" if cost.tap else "302.6 602.5a 107.6", reason, obj):
                return False
    if cost.untap and not obj.tapped and (ability.is_mana or not obj.now.abilities.mana):
        if v.stop("107.6 118.3", "{0} is already untapped", obj):
            return False
    if g.index.forbidden & terms.ACTIVATE:
        if not restrictions.allows(g, _activation(g, seat, obj, ability), v) and v.quick:
            return False
    if cost.untap and g.index.forbidden & (terms.UNTAP | terms.UNCOUNT):
        if not restrictions.allows(g, prohibited.untapping(g, obj), v) and v.quick:
            return False
    if not _is_timely(g, seat, obj, ability, v) and v.quick:
        return False
    is_settled = len(cost.actions) > 0 and not cost.picky  # or else it waits for X
    is_settled = is_settled and not _other_costs(g, seat, obj, ability)
    if is_settled and not costs.actions_are_possible(g, [cost], _scope(g, obj, seat, ability)):
        if ability.loyalty:
            v.stop("606.6", "{0} lacks what the cost calls for", g.players[seat])
        costs.refuse_actions(g, [cost], _scope(g, obj, seat, ability), v)
        return False
    return v.clear()


def _is_open_to(g: State, seat: int, obj: Obj, ability: Activated) -> bool:
    if ability.anyone or not (ability.is_mana and ability.cost.tap):
        return ability.anyone
    return any(
        entry.ctx.controller == seat for entry in rules.about(g, RuleKind.MAY_BE_BORROWED, obj)
    )


def is_shared(g: State, obj: Obj) -> bool:
    """Whether a player who doesn't control a permanent might activate an ability of it."""
    if g.index.rules and RuleKind.MAY_BE_BORROWED in g.index.rules:
        return True
    return any(ability.anyone for ability in obj.now.abilities.activated)


def _activation(g: State, seat: int, obj: Obj, ability: Activated) -> Event:
    event = Event(terms.ACTIVATE, obj, seat)
    event.other = restrictions.as_if_stacked(ability, _scope(g, obj, seat, ability))
    return event


def _is_permitted(g: State, seat: int, obj: Obj, ability: Activated, despite: Obstacle) -> bool:
    if not g.index.permitted & terms.ACTIVATE:
        return False
    return restrictions.permits(g, _activation(g, seat, obj, ability), despite)


def _is_used_up(g: State, seat: int, obj: Obj, ability: Activated, uses: int) -> bool:
    """Whether an ability that the rules let be used once has been used as often as it may be."""
    if not uses or not g.index.permitted & terms.ACTIVATE:
        return uses > 0
    return uses >= restrictions.allowance(g, _activation(g, seat, obj, ability))


def _loyalty_uses(g: State, obj: Obj) -> int:
    return 1 + g.count(_further_loyalty(obj), True) if obj.marks.get(_LOYALTY) == g.turn else 0


def _further_loyalty(obj: Obj) -> Use:
    return Use("further loyalty", obj.id)


def _is_timely(g: State, seat: int, obj: Obj, ability: Activated, v: Verdict) -> bool:
    is_untimely = (ability.sorcery_speed or ability.loyalty) and not g.sorcery_timing(seat)
    if is_untimely and not _is_permitted(g, seat, obj, ability, "timing"):
        rule = "606.3" if ability.loyalty else f"602.5d 307.5 {ability.rule}"
        if v.stop(rule, "that ability of {0} needs a main phase and an empty stack", obj):
            return False
    if ability.loyalty and _is_used_up(g, seat, obj, ability, _loyalty_uses(g, obj)):
        if v.stop("606.3", "a loyalty ability of {0} has been activated this turn", obj):
            return False
    if ability.only_once and _is_used_up(g, seat, obj, ability, instances.uses(g, obj, ability)):
        if v.stop(f"602.5b {ability.rule}", "that ability of {0} has been activated before", obj):
            return False
    if ability.once_each_turn and _is_used_up(
        g, seat, obj, ability, instances.uses(g, obj, ability)
    ):
        if v.stop("602.5b", "that ability of {0} has been activated this turn", obj):
            return False
    if ability.only_if is not None and not conditions.holds(
        g, ability.only_if, _scope(g, obj, seat, ability)
    ):
        if v.stop("602.5 602.1b", "the condition for activating {0} is not met", obj):
            return False
    return ability.is_mana or permission.split_second_allows(g, v)


def _scope(g: State, obj: Obj, seat: int, ability: Activated) -> Ctx:
    ctx = Ctx(obj.id, seat)
    ctx.ability, ctx.announcing = ability.text, True
    if _is_counted(ability):
        ctx.instance = instances.to_activate(g, obj, ability)
    if ability.names_grantor:  # any of them will do, until one is chosen
        ctx.bind(GRANTOR.name, ids_of(instances.grantors(g, obj, ability)))
    return ctx


def _surcharges(g: State, seat: int, obj: Obj, ability: Activated) -> list[Cost]:
    """The additional costs that effects give an ability (118.8)."""
    if not g.index.repricing or RuleKind.ACTIVATION_SURCHARGE not in g.index.rules:
        return _NO_COSTS
    holder = restrictions.as_if_stacked(ability, _scope(g, obj, seat, ability))
    return [
        entry.rule.extra.cost
        for entry in rules.about(g, RuleKind.ACTIVATION_SURCHARGE, obj)
        if isinstance(entry.rule, Surcharge) and rules.concerns(g, entry, holder)
    ]


def life_cost(g: State, obj: Obj, ability: Activated) -> int:
    ctx = Ctx(obj.id, obj.controller)
    due = [ability.cost, *_surcharges(g, obj.controller, obj, ability)]
    payments = [action for cost in due for action in cost.actions if isinstance(action, PayLife)]
    return sum([amounts.natural(g, action.amount, ctx) for action in payments])


def _propose(
    g: State,
    seat: int,
    obj: Obj,
    ability: Activated,
    supply: payment.Supply,
    other: Cost | None = None,
) -> Proposal:
    stacked = Stacked(ability.script, _scope(g, obj, seat, ability))
    stacked.ability = ability
    p = Proposal(g, obj, stacked, supply)
    cost = ability.cost if other is None else other
    p.costs.append(_loyalty_cost(g, obj, cost) if ability.loyalty else cost)
    p.costs.extend(_surcharges(g, seat, obj, ability))
    return p


def can_activate(
    g: State, seat: int, obj: Obj, ability: Activated, supply: payment.Supply, v: Verdict
) -> bool:
    if not is_usable(g, seat, obj, ability, v) and v.quick:
        return False
    for other in _other_costs(g, seat, obj, ability):
        if _propose(g, seat, obj, ability, supply, other).is_feasible(QUICK):
            return v.clear()
    return _propose(g, seat, obj, ability, supply).is_feasible(v)


def _other_costs(g: State, seat: int, obj: Obj, ability: Activated) -> list[Cost]:
    """What effects let a player pay in place of a keyword ability's cost (118.9).

    Discarding the card is no part of a cycling cost (702.29a), so that is still to be paid.
    """
    if not ability.keyword or not g.index.repricing:
        return _NO_COSTS
    holder = restrictions.as_if_stacked(ability, _scope(g, obj, seat, ability))
    kept = [
        action
        for action in ability.cost.actions
        if costs.object_of(action) == THIS and obj.zone == terms.HAND
    ]
    found: list[Cost] = []
    for entry in rules.about(g, RuleKind.OTHER_ACTIVATION_COST, g.players[seat]):
        way = permission.permit_of(entry).way
        if way is not None and rules.concerns(g, entry, holder):
            found.append(replace(way.cost, actions=(*way.cost.actions, *kept)))
    return found


async def _choose_other_cost(g: State, seat: int, obj: Obj, ability: Activated) -> Cost | None:
    """602.2b, 601.2b."""
    for other in _other_costs(g, seat, obj, ability):
        supply = payment.Supply(g, seat)
        if _propose(g, seat, obj, ability, supply, other).is_feasible(QUICK):
            question = asking.yes_no(seat, "may", "pay the alternative cost?", obj, True)
            question.rule = "118.9"
            has_choice = _propose(g, seat, obj, ability, supply).is_feasible(QUICK)
            if not has_choice or await asking.confirm(g, question):
                g.note(
                    "cost",
                    "118.9",
                    "{who} pays an alternative cost for {what}",
                    g.players[seat],
                    obj,
                )
                return other
    return None


async def _choose_grantor(g: State, obj: Obj, p: Proposal) -> None:
    """Of several instances, each is about the permanent that grants it (201.5a)."""
    usable: list[Obj] = []
    for number in p.ctx.names[GRANTOR.name]:
        p.ctx.bind(GRANTOR.name, [number])
        if costs.actions_are_possible(g, p.costs, p.ctx):
            usable.append(g.objects[number])
    if len(usable) > 1:
        question = asking.objects(p.ctx.controller, "choose which grants the ability", obj, usable)
        question.rule = "201.5a"
        usable = await asking.ask_objects(g, question)
    p.ctx.bind(GRANTOR.name, ids_of(usable))


async def _choose_instance(g: State, obj: Obj, ability: Activated, ctx: Ctx) -> None:
    """Each has its own count of uses, and one may outlast another (602.5c)."""
    uses, usual = instances.uses_of_each(g, obj, ability), ctx.instance
    is_limited = ability.once_each_turn or ability.only_once
    distinct: dict[tuple[int, int], int] = {}
    for number in [usual, *uses] if len(uses) > 1 else []:
        ctx.instance = number
        is_spent = is_limited and _is_used_up(g, ctx.controller, obj, ability, uses[number])
        if not is_spent and conditions.holds(g, ability.only_if, ctx):
            distinct.setdefault((instances.origin_of(number), uses[number]), number)
    ctx.instance, numbers = usual, list(distinct.values())
    if len(numbers) > 1:
        labels = [
            f"that from {instances.giver(g, obj, number).name()}, with {uses[number]} uses so far"
            for number in numbers
        ]
        items = [Option("choose", number=at, text=label) for at, label in enumerate(labels)]
        question = Question(ctx.controller, "option", "activate which instance?", items, obj)
        question.rule = "602.5c"
        ctx.instance = numbers[await asking.ask_one(g, question)]


def _is_counted(ability: Activated) -> bool:
    return ability.counted or ability.once_each_turn or ability.only_once


async def rehearse(g: State, seat: int, obj: Obj, ability: Activated) -> None:
    """Go through the choices for an illegal activation, so that a director can object to them."""
    p = _propose(g, seat, obj, ability, payment.Supply(g, seat))
    p.hopeless = True
    await proposal.announce(p, QUICK)


def put_on_stack(g: State, ability: Ability, script: Script, ctx: Ctx) -> Obj:
    """An ability on the stack has its source's name, for reference, and nothing else (405.4)."""
    traits = Traits()
    traits.name = g.objects[ctx.source].name()
    holder = g.register(Obj(traits, ctx.controller, terms.STACK))
    holder.stacked = Stacked(script, ctx)
    holder.stacked.ability = ability
    ctx.holder = holder.id
    g.stack.append(holder)
    return holder


async def activate(
    g: State, seat: int, obj: Obj, ability: Activated, v: Verdict, mana_is_paid: bool = False
) -> bool:
    """Activate a usable ability. If that can't be completed, it is all reversed (733)."""
    other = await _choose_other_cost(g, seat, obj, ability) if g.index.repricing else None
    p = _propose(g, seat, obj, ability, payment.Supply(g, seat), other)
    p.mana_is_paid = mana_is_paid
    if ability.names_grantor:
        await _choose_grantor(g, obj, p)
    if _is_counted(ability) and not mana_is_paid:
        await _choose_instance(g, obj, ability, p.ctx)
    if obj.zone == terms.HAND and not ability.is_mana:
        g.show(obj, g.all_seats())  # 602.2a
    holder: Obj | None = None
    if not ability.is_mana:
        holder = put_on_stack(g, ability, ability.script, p.ctx)  # 602.2a
        holder.stacked = p.stacked
    ready: cost_payment.Payment | None = None
    if await proposal.announce(p, v):
        ready = await cost_payment.prepare(g, p.costs, p.bill(), p.ctx, v, mana_is_paid)
    if ready is None:
        if holder is not None:
            zones.depart(g, holder, CEASED)
        return False
    if g.tracing:
        _note(g, seat, obj, ability, holder)
        costs.tell_of_price(g, obj, ready.bill, p.ctx)
        if (ability.cost.tap or ability.cost.untap) and is_summoning_sick(obj):
            activation = _activation(g, seat, obj, ability)
            rule_changes.permitted(g, activation, "summoning sickness", "302.6 609.4")
    if ability.loyalty and _loyalty_uses(g, obj):
        g.add_count(_further_loyalty(obj), True)
    if ability.loyalty:
        obj.mark(_LOYALTY, g.turn)
    if ability.only_once:
        g.add_count(amounts.use_of("activated", p.ctx), False)
        layers.touch(g)
    if ability.counted or ability.once_each_turn:
        layers.touch(g)
        g.add_count(amounts.use_of("activated", p.ctx), True)
    if holder is not None:
        targets.announce(g, holder, [])
    outer, g.activating = g.activating, g.activating if holder is None else holder.id
    await cost_payment.pay(g, ready, p.ctx)
    g.activating = outer
    if holder is None:
        may_be_watched = ability.keyword != "" or ability.cost.variable
        may_be_watched |= ability.zone == terms.GRAVEYARD or g.needs.counts_activations
        if may_be_watched and g.wants(terms.ACTIVATE):
            tell_of_unstacked(g, seat, obj, ability, p.stacked)
        p.ctx.tapping = ability.cost.tap  # 106.12
        await production.resolve(g, ability.script.modes[0].effect, p.ctx)
        return True
    if ability.keyword == "cycling":
        triggers.announce(g, terms.CYCLE, g.latest(obj.id), seat, p.ctx.x)  # 702.29c
    if g.wants(terms.ACTIVATE):
        _tell(g, obj, holder)
    targets.tell_of_choices(g, holder)
    return True


def tell_of_unstacked(
    g: State, seat: int, source: Obj, ability: Activated, stacked: Stacked | None = None
) -> None:
    """Of the activation of an ability that is not on the stack, such as a mana ability."""
    holder = g.register(Obj(BLANK, seat, terms.NOWHERE))
    holder.stacked = stacked or Stacked(ability.script, _scope(g, source, seat, ability))
    holder.stacked.ability = ability
    _tell(g, source, holder)


def _tell(g: State, source: Obj, holder: Obj) -> None:
    event = Event(terms.ACTIVATE, source, holder.controller)
    event.other = holder
    triggers.emit(g, [event])


def bill_for(g: State, seat: int, obj: Obj, ability: Activated) -> Bill:
    """A mana ability's cost, as effects have changed it."""
    p = _propose(g, seat, obj, ability, payment.Supply(g, seat))
    bill = p.bill()
    costs.total(g, p.costs, bill, p.ctx)
    return bill


def _note(g: State, seat: int, obj: Obj, ability: Activated, holder: Obj | None) -> None:
    player = g.players[seat]
    if holder is not None:
        cited = f"602.2 {ability.rule}" + (" 606.3" if ability.loyalty else "")
        cited += " 605.5a" if ability.script.adds_mana and ability.script.modes[0].targets else ""
        detail = targets.describe(g, holder) + ": " + ability.text.split("\n")[0]
        g.note("activate", cited, "{who} activates {what}{detail}", player, obj, detail=detail)
    else:
        cited = "605.3b 106.12" if ability.cost.tap else "605.3b"
        g.note("tap for mana", cited, "{who} activates a mana ability of {what}", player, obj)
