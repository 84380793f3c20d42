"""Which mana pays for what, once the ways to take are known."""

from __future__ import annotations

from typing import Final

from manypaths.engine.mana import production
from manypaths.engine.mana.bill import FIRST_PURPOSE, GENERIC_ONLY, KINDS, Bill, is_generic, match
from manypaths.engine.mana.plans import Plan, Way
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Mana
from manypaths.model.mana import COLORLESS

_ANY_PIP: Final = FIRST_PURPOSE | FIRST_PURPOSE << 1  # a step has a second purpose for generic mana


def bill_for(way: Way) -> Bill:
    bill = Bill(way.seat)
    bill.source = way.source
    return bill


def schedule(g: State, bill: Bill, ways: list[Way], pips: list[int]) -> Plan | None:
    """Work out which mana pays for what, when ways are taken in this order."""
    ways = [way.apart() if way.mix else way for way in ways]
    bills = [bill_for(way) if way.input() else bill for way in ways] + [bill]
    wanted: list[int] = []
    steps: list[int] = []
    for step in range(len(bills)):
        for pip in pips if step == len(ways) else ways[step].input():
            wanted.append((pip & KINDS) | FIRST_PURPOSE << 2 * step + int(is_generic(pip)))
            steps.append(step)
    paying = [step for step in range(len(bills)) if step in steps]
    made = [(mana, len(ways)) for way in ways if way.ability is None for mana in way.output]
    made += [(mana, 0) for mana in sorted(g.players[bill.seat].pool, key=_worth_keeping)]
    for step, way in enumerate(ways):
        if way.ability is not None:
            made += [(mana, step + 1) for mana in sorted(way.output, key=_worth_keeping)]
    units: list[int] = []
    for mana, ready in made:
        unit = mana.kind
        for step in paying:
            if step >= ready and production.may_spend(g, mana, bills[step]):
                unit |= (_ANY_PIP if mana.pays_generic() else FIRST_PURPOSE) << 2 * step
        units.append(unit)
    payer = match(units, wanted)
    if payer is None or any(
        units[index] & GENERIC_ONLY and index not in payer for index in range(len(units))
    ):
        return None
    if any(way.mix for way in ways):
        paid = {id(made[unit][0]): wanted[place] for place, unit in enumerate(payer)}
        return schedule(g, bill, [_settled(way, paid) for way in ways], pips)
    spends: list[list[Mana]] = [[] for _ in bills]
    for place, unit in enumerate(payer):
        if not units[unit] & GENERIC_ONLY:
            spends[steps[place]].append(made[unit][0])
    return Plan(ways, spends)


def _settled(way: Way, paid: dict[int, int]) -> Way:
    """With each mana of a mix made the type of the pip that it is to pay."""
    if not way.mix:
        return way
    fitting = [way.mix & paid.get(id(mana), 0) or way.mix for mana in way.output]
    return way.making([kinds & -kinds for kinds in fitting])


def _worth_keeping(mana: Mana) -> int:
    return 2 * int(mana.spending is None) + int(not mana.kind & COLORLESS)
