"""Which mana is spent on a spell, where a card cares, and what follows from spending it."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.mana import payment, production
from manypaths.engine.mana.bill import HELPED, WAS_GENERIC, Bill
from manypaths.engine.mana.plans import Plan
from manypaths.engine.queries import amounts, filters
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Mana, Obj, Stacked
from manypaths.model import terms
from manypaths.model.abilities import Activated
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, color_words, each_type, letters
from manypaths.model.selectors import SUBJECT

MAX_CHOSEN: Final = 8  # generic symbols; any more are paid automatically


async def choose(
    supply: payment.Supply, bill: Bill, with_life: int, only: list[int] | None, wanted: int
) -> None:
    """Settle, symbol by symbol, which type pays each hybrid or generic one."""
    open_pips = [pip for pip in bill.pips if pip & (pip - 1)]
    for pip in open_pips + [ALL_TYPES] * min(bill.generic, MAX_CHOSEN):
        rest = bill.copy()
        if pip == ALL_TYPES:
            rest.generic -= 1
        else:
            rest.pips = rest.pips.copy()
            rest.pips.remove(pip)
        is_narrowed = pip == ALL_TYPES and bill.generic <= bill.narrowed
        allowed = each_type(bill.generic_kinds if is_narrowed else pip)
        ranked = sorted([(_rank(supply, rest, kind, wanted), kind) for kind in allowed])
        mark = WAS_GENERIC if pip == ALL_TYPES else 0
        kinds = [
            kind | mark
            for _, kind in ranked
            if _can_pay(supply, rest, kind | mark, with_life, only)
        ]
        items = [Option("spend", detail=letters(kind), text=color_words(kind)) for kind in kinds]
        if bill.spell is not None and bill.spell.has(HELPED):
            items.append(Option("spend", text="whatever pays"))
        if not kinds:
            return
        question = Question(
            bill.seat, "spend", "which mana pays the next symbol?", items, bill.spell
        )
        question.rule = "601.2h"
        place = await asking.ask_one(supply.g, question)
        if place == len(kinds):
            return
        bill.pips, bill.generic = [*rest.pips, kinds[place]], rest.generic


def _rank(supply: payment.Supply, bill: Bill, kind: int, wanted: int) -> int:
    """Mana in the pool goes first; then a wanted type, and if all colors are, a new one."""
    used = bill.pips.count(kind) + bill.pips.count(kind | WAS_GENERIC)
    pooled = len([mana for mana in supply.g.players[bill.seat].pool if mana.kind & kind]) > used
    is_new = used == 0 if wanted == ALL_COLORS else used < 2
    return 2 * int(not pooled) + int(not (kind & wanted and is_new))


def _can_pay(
    supply: payment.Supply, rest: Bill, kind: int, with_life: int, only: list[int] | None
) -> bool:
    trial = rest.copy()
    trial.pips = [*rest.pips, kind]
    return payment.make_plan(supply, trial, with_life, only) is not None


async def choose_riders(g: State, bill: Bill, plan: Plan, with_life: int) -> None:
    """Where the pool has more than is needed, ask about each mana with a further effect (106.6)."""
    if not any(_has_rider(mana) for mana in g.players[bill.seat].pool + plan.spends[-1]):
        return
    spent, spare = plan.spends[-1].copy(), _left_in_pool(g, bill, plan)
    settled: list[Mana] = []
    for mana in [mana for mana in spent + spare if _has_rider(mana)]:
        is_spent = mana in spent
        own, others = (spent, spare) if is_spent else (spare, spent)
        for other in sorted([other for other in others if other not in settled], key=_has_rider):
            taken, given = (mana, other) if is_spent else (other, mana)
            if _can_replace(bill, spent, taken, given, with_life):
                if await _wants_other_use(g, bill, mana, is_spent):
                    own[own.index(mana)], others[others.index(other)] = other, mana
                break
        settled.append(mana)
    plan.spends[-1] = spent


def _has_rider(mana: Mana) -> bool:
    return mana.spending is not None and mana.spending.rider is not None


def _left_in_pool(g: State, bill: Bill, plan: Plan) -> list[Mana]:
    """What could pay a bill, and a plan leaves unspent."""
    left = g.players[bill.seat].pool.copy()
    for mana in [mana for spend in plan.spends for mana in spend]:
        for alike in [pooled for pooled in left if pooled.same_as(mana)][:1]:
            left.remove(alike)
    return [mana for mana in left if production.may_spend(g, mana, bill) and mana.pays_generic()]


def _can_replace(bill: Bill, spent: list[Mana], taken: Mana, given: Mana, with_life: int) -> bool:
    """Whether a different mana would pay as well."""
    if given.same_as(taken):
        return False
    instead = [*spent, given]
    instead.remove(taken)
    return given.kind == taken.kind or payment.is_paid_by(instead, bill, with_life)


async def _wants_other_use(g: State, bill: Bill, mana: Mana, is_spent: bool) -> bool:
    """The first option is what the plan does with it."""
    uses = ["spend it", "keep it"] if is_spent else ["keep it", "spend it"]
    items = [Option("choose", detail=use) for use in uses]
    prompt = f"spend the mana from {g.objects[mana.source].name()}?"
    question = Question(bill.seat, "spend", prompt, items, bill.spell or bill.source)
    question.rule = "106.6 601.2h"
    question.usual = [int(rides_on(g, mana, bill) != is_spent)]
    return await asking.ask_one(g, question) == 1


async def follow_riders(g: State, bill: Bill, plan: Plan, paid_for: int) -> None:
    """What follows from spending some mana on a spell, or an ability on the stack (106.6)."""
    for mana in plan.spends[-1]:
        if (
            mana.spending is not None
            and mana.spending.rider is not None
            and rides_on(g, mana, bill)
        ):
            ctx = Ctx(mana.source, bill.seat)
            ctx.bind(SUBJECT.name, [paid_for])
            await running.run(g, mana.spending.rider, ctx)


async def record(g: State, bill: Bill, plan: Plan) -> None:
    spell = bill.spell
    if spell is None or spell.stacked is None:
        return
    stacked = spell.stacked
    stacked.spent = stacked.spent + [mana.kind & ALL_TYPES for mana in plan.spends[-1]]
    if g.needs.traces_mana:
        stacked.spent_from = stacked.spent_from + _producers(g, plan)
        layers.touch(g)  # the spell may have abilities because of it
    if spell.card is not None and spell.card.needs.weighs_on_x:
        stacked.spent_on_x = await _amount_on_x(
            g, bill, spell, stacked, spell.card.needs.weighs_on_x
        )
    if spell.has(HELPED):
        helpers = [way.source for way in plan.ways if way.ability is None]
        stacked.ctx.bind(
            "convoked", [helper.id for helper in helpers if helper.zone == terms.BATTLEFIELD]
        )
        stacked.ctx.bind(
            "delved",
            [g.latest(helper.id).id for helper in helpers if helper.zone == terms.GRAVEYARD],
        )
    await follow_riders(g, bill, plan, spell.id)


def _producers(g: State, plan: Plan) -> list[Obj | None]:
    return [production.producer_of(g, mana) for mana in plan.spends[-1]]


async def _amount_on_x(g: State, bill: Bill, spell: Obj, stacked: Stacked, kind: int) -> int:
    """Of the mana of one type that paid generic symbols, the player says how much paid X."""
    generic = max(0, bill.generic) + len([pip for pip in bill.pips if pip & WAS_GENERIC])
    on_symbols = max(0, min(len(stacked.spent) - generic, amounts.symbols_of(spell, kind)))
    most = max(0, min(stacked.ctx.x, stacked.spent.count(kind) - on_symbols))
    others = len([spent for spent in stacked.spent if spent != kind and spent & bill.generic_kinds])
    fewest = max(0, min(most, bill.narrowed - others))
    prompt = f"how much of the {color_words(kind)} mana is spent on X?"
    among = list(range(most, fewest - 1, -1))
    question = asking.numbers(bill.seat, "number", prompt, spell, among)
    question.rule = "601.2h"
    return await asking.ask_number(g, question)


def record_for_ability(g: State, holder: Obj, plan: Plan) -> None:
    stacked = holder.stacked
    if stacked is not None and isinstance(stacked.ability, Activated):
        stacked.spent = [mana.kind & ALL_TYPES for mana in plan.spends[-1]]
        stacked.spent_from = _producers(g, plan)


def rides_on(g: State, mana: Mana, bill: Bill) -> bool:
    """Whether spending a mana on a bill has some further effect (106.6)."""
    spending, spell = mana.spending, bill.spell
    if spending is None or spending.rider is None:
        return False
    if spell is None:
        return spending.rides_on_abilities and bill.source is not None
    test = spending.rider_for
    return test is None or filters.matches(g, spell, test, Ctx(mana.source, spell.controller))
