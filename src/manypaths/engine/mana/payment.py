"""Automatic payment: whether a bill can be paid, and paying it (601.2g, 601.2h).

A plan is made first and carried out only if it works, so nothing has to be taken back.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking
from manypaths.engine.choices.enumeration import MAX_PATHS, Repeater
from manypaths.engine.continuous import layers
from manypaths.engine.errors import BoundError, EngineError, IllegalAction
from manypaths.engine.events import life_totals, tapping, zones
from manypaths.engine.mana import production, search, surveying, ways
from manypaths.engine.mana.bill import FIRST_PURPOSE, GENERIC, HELPED, Bill, is_generic, match
from manypaths.engine.mana.plans import Plan, Way
from manypaths.engine.mana.solver import Solver
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Mana, Obj, Survey
from manypaths.engine.verdict import QUICK
from manypaths.model import terms
from manypaths.model.abilities import Activated
from manypaths.model.mana import ALL_TYPES, ManaCost
from manypaths.model.types import CREATURE

_NO_MANA: Final[list[Mana]] = []


@mypyc_attr(acyclic=True)
class Supply:
    """A player's sources of mana, looked at when first needed. Good until the game changes."""

    def __init__(self, g: State, seat: int) -> None:
        self.g = g
        self.seat = seat
        self.usable: list[tuple[Obj, Activated]] | None = None
        self.found: list[Way] | None = None
        self.gave_up: BoundError | None = None  # why the last search is no answer, if it is not

    def has_given_up(self) -> bool:
        return self.gave_up is not None

    def survey(self) -> Survey:
        g = self.g
        survey = g.players[self.seat].survey
        if survey is None or (survey.version != g.version and survey.board != g.board):
            survey = g.players[self.seat].survey = surveying.survey(g, self.seat)
        return survey

    def is_plain(self) -> bool:
        return not self.g.players[self.seat].pool and self.survey().plain

    def is_plain_for(self, bill: Bill) -> bool:
        return self.is_plain() and self.is_tidy_for(bill)

    def is_tidy_for(self, bill: Bill) -> bool:
        """Whether sources that just tap for one mana are the best to pay with, if they can."""
        if bill.must_tap or bill.sources or _is_helped(bill) or self.g.players[self.seat].pool:
            return False
        survey = self.survey()
        if bill.untappable and any(source in bill.untappable for source in survey.sources):
            return False
        return survey.tidy

    def is_short_of(self, cost: ManaCost, generic: int) -> bool:
        """Whether there is plainly too little for a cost's colored mana and so much more."""
        survey = self.survey()
        if not survey.bounded:
            return False
        pooled = len(self.g.players[self.seat].pool)
        if generic + len(cost.pips) > survey.most + pooled:
            return True
        return not pooled and any(not pip & survey.kinds for pip in cost.pips)

    def abilities(self) -> list[tuple[Obj, Activated]]:
        if self.usable is None:
            self.usable = ways.usable(self.g, self.seat)
        return self.usable

    def ways(self) -> list[Way]:
        if self.found is None:
            self.found = ways.list_ways(self.g, self.abilities(), self.seat)
        return self.found

    def is_entangled(self) -> bool:
        if self.survey().bounded:
            return False
        cache = ways.cache_of(self.g)
        key = self.seat + (len(self.abilities()) << 8)  # the step may change which can be used
        if key not in cache.entangled:
            cache.entangled[key] = search.is_entangled(self.g, self.seat, self.ways())
        return cache.entangled[key]


def can_pay(supply: Supply, bill: Bill) -> bool:
    for count in range(len(bill.phyrexian) + 1):  # noqa: SIM110  (faster, compiled)
        if can_pay_with(supply, bill, count):
            return True
    return False


def can_pay_with(supply: Supply, bill: Bill, with_life: int) -> bool:
    """Whether a bill can be paid with that many of its Phyrexian symbols paid in life.

    If the search gives up, it may be payable, so the answer is yes.
    """
    life = bill.life + 2 * with_life
    if life and life > bill.life_of(supply.g.players[bill.seat]):
        return False
    if not bill.has_mana():
        return not bill.must_tap
    if _is_hopeless(supply, bill, with_life):
        return False
    if supply.is_plain_for(bill) or _is_sure(supply, bill, with_life):
        return True
    return make_plan(supply, bill, with_life, None) is not None or supply.has_given_up()


def _is_helped(bill: Bill) -> bool:
    return bill.bent > 0 or bill.convoked or (bill.spell is not None and bill.spell.has(HELPED))


def _is_hopeless(supply: Supply, bill: Bill, with_life: int) -> bool:
    survey = supply.survey()
    if not survey.bounded or search.may_feed_delve(supply, bill):
        return False
    more = supply.g.players[bill.seat].pool
    if _is_helped(bill):
        more = more + [way.output[0] for way in ways.helpers(supply.g, bill)]
    if len(bill.pips) + bill.generic > survey.most + len(more):
        return True
    units = survey.hoped + [mana.kind | FIRST_PURPOSE for mana in more] if more else survey.hoped
    return not _is_enough(units, bill, with_life)


def _is_sure(supply: Supply, bill: Bill, with_life: int) -> bool:
    g, survey = supply.g, supply.survey()
    spare = bill.life_of(g.players[bill.seat]) - bill.life - 2 * with_life
    if bill.must_tap or bill.sources or (survey.life and survey.life > spare):
        return False
    units = survey.sure
    if bill.untappable or bill.unremovable or bill.counters_due:
        kept = bill.untappable + bill.unremovable
        kept += [holder for due in bill.counters_due for holder in due.holders]
        units = [kinds for at, kinds in enumerate(units) if survey.sure_sources[at] not in kept]
    if g.players[bill.seat].pool:
        units = units + _pooled(g, bill)
    return _is_enough(units, bill, with_life)


def is_in_pool(g: State, bill: Bill) -> bool:
    """Whether a bill can be paid without activating a mana ability."""
    return _is_enough(_pooled(g, bill), bill, 0)


def is_paid_by(spent: list[Mana], bill: Bill, with_life: int) -> bool:
    """For mana that may be spent on the bill."""
    return _is_enough([mana.kind | FIRST_PURPOSE for mana in spent], bill, with_life)


def _pooled(g: State, bill: Bill) -> list[int]:
    pool = g.players[bill.seat].pool
    usable = [mana for mana in pool if production.may_spend(g, mana, bill)]
    if bill.generic > 0 or bill.twobrid or bill.minimum or any(map(is_generic, bill.pips)):
        usable = [mana for mana in usable if mana.pays_generic()]  # a plan may yet use the rest
    return [mana.kind | FIRST_PURPOSE for mana in usable]


def _is_enough(units: list[int], bill: Bill, with_life: int) -> bool:
    is_unusual = bill.generic_kinds != GENERIC or bill.wild_mana != 0
    if bill.twobrid or bill.phyrexian or bill.any_mana or bill.minimum or is_unusual:
        return any(match(units, _marked(pips)) is not None for pips in bill.versions(with_life))
    if len(bill.pips) + max(0, bill.generic) > len(units):
        return False
    if len(bill.pips) == 1:
        return any(unit & bill.pips[0] for unit in units)
    return not bill.pips or match(units, _marked(bill.pips)) is not None


def _marked(pips: list[int]) -> list[int]:
    return [pip | FIRST_PURPOSE for pip in pips]


def make_plan(supply: Supply, bill: Bill, with_life: int, only: list[int] | None) -> Plan | None:
    """The best way to pay; with `only`, one that uses exactly those sources."""
    supply.gave_up = None
    try:
        return _best_plan(supply, bill, with_life, only)
    except BoundError as bound:
        supply.gave_up = bound
        return None


def _best_plan(supply: Supply, bill: Bill, with_life: int, only: list[int] | None) -> Plan | None:
    if bill.generic > production.MAX_MANA:
        raise BoundError(f"no payment of more than {production.MAX_MANA:,} mana is searched for")
    if supply.g.index.prices_mana and supply.g.needs.counts_activations:
        supply = _once_begun(supply, bill)
    for pips in bill.versions(with_life):
        plan = _plain_plan(supply, pips) if only is None and supply.is_tidy_for(bill) else None
        if plan is None and not (only is None and supply.is_plain_for(bill)):
            life = supply.g.players[bill.seat].life - bill.life - 2 * with_life
            plan = general_plan(supply, bill, pips, life, only)
        if plan is not None:
            return plan
    return None


def _once_begun(supply: Supply, bill: Bill) -> Supply:
    """Mana abilities are activated after the ability that they are to pay for (602.2)."""
    if bill.source is None or not isinstance(bill.barred, Activated):
        return supply
    fork = supply.g.fork()
    activating.tell_of_unstacked(fork, bill.seat, fork.objects[bill.source.id], bill.barred)
    return Supply(fork, supply.seat)


def _plain_plan(supply: Supply, pips: list[int]) -> Plan | None:
    g, survey = supply.g, supply.survey()
    wanted = ways.pips_in_hand(g, supply.seat)
    count = len(survey.sources)
    ranks = [
        ways.reluctance(g.objects[number], survey.units[place], wanted) * count + place
        for place, number in enumerate(survey.sources)
    ]
    places = [rank % count for rank in sorted(ranks)]
    payer = match([survey.units[place] for place in places], _marked(pips))
    if payer is None:
        return None
    plan = Plan([], [])
    for pip, rank in enumerate(payer):
        obj, unit = g.objects[survey.sources[places[rank]]], survey.units[places[rank]]
        kinds = (unit & pips[pip] & ALL_TYPES) or unit
        plan.ways.append(ways.plain_way(obj, obj.now.abilities.mana[0], [kinds & -kinds]))
        plan.spends.append(_NO_MANA)
    plan.spends.append([way.output[0] for way in plan.ways])
    return plan


def direct_plan(
    g: State, bill: Bill, known: list[Way], pips: list[int], life: int, only: list[int] | None
) -> Plan | None:
    """A plan on the assumption that no activation changes what another gives."""
    suitable = [
        way
        for way in known + ways.helpers(g, bill)
        if way.suits(g, bill) and (only is None or way.source.id in only)
    ]
    return Solver(g, bill, suitable, (only or NO_IDS) + bill.must_tap, life).solve(pips)


def _tapping_plan(supply: Supply, bill: Bill, pips: list[int], life: int) -> Plan | None:
    """Tapping alone is better than any other cost, so the rest need no looking at if it will do."""
    g = supply.g
    every = supply.abilities()
    tapping = [use for use in every if not use[1].cost.actions and use[1].cost.mana is None]
    if len(tapping) == len(every):
        return None
    plan = direct_plan(g, bill, ways.list_ways(g, tapping, supply.seat), pips, life, None)
    return plan if plan is not None and works(g, bill, plan, life) else None


def general_plan(
    supply: Supply, bill: Bill, pips: list[int], life: int, only: list[int] | None
) -> Plan | None:
    g = supply.g
    if only is None and not bill.must_tap and not _is_helped(bill):
        plan = _tapping_plan(supply, bill, pips, life)
        if plan is not None:
            return plan
    plan = direct_plan(g, bill, supply.ways(), pips, life, only)
    if plan is not None and works(g, bill, plan, life):
        return plan
    if only is None:
        feeds = len(bill.must_sacrifice) > 0 or search.may_feed_delve(supply, bill)
        if plan is not None or feeds or supply.is_entangled():
            return search.step_by_step(g, bill, pips, life)
        for way in supply.ways():
            if way.has_untried:
                name = way.source.name()
                raise BoundError(f"only {MAX_PATHS:,} ways of using {name} for mana were tried")
    return None


def works(g: State, bill: Bill, plan: Plan, life: int) -> bool:
    """Try a plan on a fork. `life` is how much may go before the rest of the cost is unpayable."""
    if g.index.prices_mana and not _keeps_its_prices(g.fork(), bill.seat, plan):
        return False
    if all(way.steady for way in plan.ways) and not g.index.restless:
        return True
    fork = g.fork()
    if not _make_mana(fork, bill.seat, plan) or not _may_still_help(fork, bill, plan):
        return False
    if not asking.finish(_hand_over(fork, bill, plan)) or not bill.has_its_counters(fork):
        return False
    spare = life - (g.players[bill.seat].life - fork.players[bill.seat].life)
    return spare >= 0 or life == g.players[bill.seat].life


def _keeps_its_prices(fork: State, seat: int, plan: Plan) -> bool:
    """Whether each mana ability, when its turn comes, costs what the plan has it cost."""
    for step, way in enumerate(plan.ways):
        if way.ability is not None:
            bill = activating.bill_for(fork, seat, fork.objects[way.source.id], way.ability)
            if len(bill.versions(way.life_for_mana // 2)[0]) != len(way.input()):
                return False
            if not spend(fork, seat, plan.spends[step]) or not take(fork, way, way.ability):
                return False
    return True


def _may_still_help(g: State, bill: Bill, plan: Plan) -> bool:
    """What gave the spell convoke, or the like, may have been given up for mana (601.2g)."""
    helpers = [way.source.id for way in plan.ways if way.ability is None]
    if bill.spell is None or not helpers or all(way.only_taps() for way in plan.ways):
        return True
    later = bill.copy()
    if bill.spell.id == g.proposing:
        later.spell = g.objects[g.proposing]
    else:
        later.spell = bill.spell.copy()
        layers.preview(g, later.spell)
    able = [way.source.id for way in ways.helpers(g, later)]
    return all(helper in able for helper in helpers)


async def pay(g: State, bill: Bill, plan: Plan) -> None:
    if not _make_mana(g, bill.seat, plan) or not await _hand_over(g, bill, plan):
        raise EngineError("a planned payment could not be made")
    if g.tracing and plan.spends[-1]:
        g.note(
            "pay",
            "118.3a",
            "{who} pays {detail}",
            g.players[bill.seat],
            detail=production.pool_text(plan.spends[-1]),
        )


def _make_mana(g: State, seat: int, plan: Plan) -> bool:
    """601.2g."""
    for step, way in enumerate(plan.ways):
        if not spend(g, seat, plan.spends[step]):
            return False
        if way.ability is not None and not take(g, way, way.ability):
            return False
    return True


async def _hand_over(g: State, bill: Bill, plan: Plan) -> bool:
    """601.2h."""
    if any(way.ability is None for way in plan.ways):
        helpers = [g.objects[way.source.id] for way in plan.ways if way.ability is None]
        await _help(g, bill, helpers)
    return spend(g, bill.seat, plan.spends[-1])


async def _help(g: State, bill: Bill, helpers: list[Obj]) -> None:
    """What pays in place of mana is tapped, or exiled, all at once."""
    permanents = [obj for obj in helpers if g.is_permanent(obj)]
    for obj in permanents:
        said = "{what} is tapped to pay for one mana"
        rule = "602.2b" if bill.convoked else _helping_rule(g.objects[g.proposing], obj)
        g.note("tap", f"{rule} 601.2h", said, what=obj)
    tapping.tap(g, permanents)
    cards = [obj for obj in helpers if obj.zone == terms.GRAVEYARD]
    for card in cards:
        g.note("move", "702.66a", "{what} is exiled to pay for one mana", what=card)
    await zones.move_all(g, cards, terms.EXILE)


def _helping_rule(spell: Obj, helper: Obj) -> str:
    """That of convoke, of improvise, or else of waterbending."""
    if spell.has(terms.CONVOKE) and helper.is_type(CREATURE):
        return "702.51a"
    return "702.126a" if spell.has(terms.IMPROVISE) else "701.67a"


def take(g: State, way: Way, ability: Activated) -> bool:
    """Activate a mana ability whose own mana cost has been paid, with the choices planned."""
    source = g.objects[way.source.id]
    if not g.exists(source):
        return False
    if way.plain:
        if source.tapped:
            return False
        production.tap_plainly(g, source, [mana.kind & ALL_TYPES for mana in way.output])
        if g.needs.counts_activations:
            activating.tell_of_unstacked(g, way.seat, source, ability)
        return True
    seat = way.seat
    if not activating.is_usable(g, seat, source, ability, QUICK):
        return False
    director = g.director
    g.director = Repeater(way.answers)
    try:
        if way.life_for_mana:
            asking.finish(life_totals.pay_life(g, g.players[seat], way.life_for_mana, "119.4"))
        return asking.finish(activating.activate(g, seat, source, ability, QUICK, True))
    except IllegalAction:
        return False
    finally:
        g.director = director


def spend(g: State, seat: int, wanted: list[Mana]) -> bool:
    pool = g.players[seat].pool
    for mana in wanted:
        place = len(pool) - 1
        while place >= 0 and not pool[place].same_as(mana):
            place -= 1
        if place < 0:
            return False
        pool.pop(_place_by_source(pool, mana, place) if g.needs.traces_mana else place)
    if wanted:
        production.pool_has_changed(g)
    return True


def _place_by_source(pool: list[Mana], wanted: Mana, otherwise: int) -> int:
    for place, mana in enumerate(pool):
        if mana.source == wanted.source and mana.same_as(wanted):
            return place
    return otherwise
