"""Paying where one activation changes what another gives, by searching through real positions."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from manypaths.engine.errors import BoundError
from manypaths.engine.mana import payment, production, ways
from manypaths.engine.mana.bill import Bill, is_generic
from manypaths.engine.mana.plans import Plan, Way
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Mana, Obj
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated
from manypaths.model.effects import AddMana, Let, Tap, Untap
from manypaths.model.rule_kinds import RuleKind

MAX_POSITIONS: Final = 300  # for one payment, with
_POSITIONS_PER_MANA: Final = 4  # so many more for each mana of it,
_MOST_MANA: Final = 200  # up to this many
_SPARE_MANA: Final = 10  # of one kind, beyond a bill's size; any more makes no new position


def _ways(g: State, seat: int) -> list[Way]:
    return ways.list_ways(g, ways.usable(g, seat), seat)


def is_entangled(g: State, seat: int, known: list[Way]) -> bool:
    """Whether taking some way, or all of them in turn, opens a way that is not there now."""
    if g.index.prices_mana and g.needs.counts_activations:
        return True
    if not _may_vary(g, seat, known):
        return False
    firsts: dict[str, Way] = {}
    sensitive = g.index.volatile or g.index.mana_is_watched
    for way in known:
        untapping = any(_untaps_for_mana(g.objects[number]) for number in way.taps)
        if sensitive or untapping or _has_side_effects(way):
            firsts.setdefault(f"{way.source.id} {id(way.ability)} {way.taps} {way.untaps}", way)
    if not firsts:
        return False
    seen = {way.signature() for way in known}
    running = g.fork()
    for way in firsts.values():
        for fork in (g.fork(), running):
            if way.ability is not None and payment.take(fork, way, way.ability):
                for new in _ways(fork, seat):
                    if new.signature() not in seen or new.source.id in way.untaps:
                        return True
    return False


def _untaps_for_mana(obj: Obj) -> bool:
    return any(ability.cost.untap for ability in obj.now.abilities.mana)


def _has_side_effects(way: Way) -> bool:
    """Whether a way may do more than tap permanents and add mana."""
    ability = way.ability
    if ability is None or way.steady:
        return False
    taps_only = all(isinstance(action, Tap) for action in ability.cost.actions)
    return (
        ability.cost.untap
        or not taps_only
        or not isinstance(ability.script.modes[0].effect, AddMana)
    )


def _may_vary(g: State, seat: int, known: list[Way]) -> bool:
    if g.index.replaced & terms.TAP_FOR_MANA or g.index.mana_is_watched or may_grow(g, seat):
        return True
    return any(way.untaps for way in known)


def may_grow(g: State, seat: int) -> bool:
    """Whether one of a player's mana abilities might give more after others have been used."""
    if not all(production.is_simple(g, trigger) for trigger in g.index.mana_triggers):
        return True
    if g.needs.gives_mana_abilities and g.index.volatile:
        return True
    looking: list[tuple[Obj, Activated]] = []
    disturbing: list[tuple[Obj, Activated]] = []
    mirrors = others = False
    for number in g.index.sources:
        obj = g.objects[number]
        if obj.now.abilities.single:
            continue
        for ability in obj.now.abilities.mana:
            others = others or ability.situational
            if obj.controller == seat and not (obj.tapped and ability.cost.tap):
                mirrors = mirrors or ability.mirrors
                if ability.situational:
                    looking.append((obj, ability))
                if _may_disturb(ability):
                    disturbing.append((obj, ability))
            elif obj.controller == seat and any(
                other.cost.untap for other in obj.now.abilities.mana
            ):
                return True
    if not looking and not (mirrors and others):
        return False
    if g.index.restless or g.needs.mana_elsewhere or RuleKind.MAY_BE_BORROWED in g.index.rules:
        return True
    if mirrors and others and disturbing:
        return True
    return any(_may_open(source, looker, disturbing) for source, looker in looking)


def _may_disturb(ability: Activated) -> bool:
    """Whether activating it does more than tap its source, and spend and add mana."""
    effect = ability.script.modes[0].effect
    only_adds = isinstance(effect.effect if isinstance(effect, Let) else effect, AddMana)
    return not only_adds or not ability.cost.tap or len(ability.cost.actions) > 0


def _may_open(obj: Obj, ability: Activated, disturbing: list[tuple[Obj, Activated]]) -> bool:
    """Whether a situational ability, and any of some others, may do more for each other."""
    if not ability.cost.tap or any(isinstance(action, Untap) for action in ability.cost.actions):
        return True
    return any(other is not obj or not its.cost.tap for other, its in disturbing)


def may_feed_delve(supply: payment.Supply, bill: Bill) -> bool:
    """Whether making mana could put a card into the graveyard, to be exiled for the same spell."""
    if bill.spell is None or not bill.spell.has(terms.DELVE):
        return False
    removed = [supply.g.objects[number] for way in supply.ways() for number in way.removes]
    return any(not obj.token and obj.zone != terms.GRAVEYARD for obj in removed)


def step_by_step(g: State, bill: Bill, pips: list[int], life: int) -> Plan | None:
    """Take ways one at a time until a direct plan works from there.

    It goes on from the position that lacks the least mana, and of those, the one with fewest steps.
    """
    seat, most = bill.seat, MAX_POSITIONS + _POSITIONS_PER_MANA * min(len(pips), _MOST_MANA)
    reached = [(g, Plan([], []))]
    queue = [(0, 0, 0)]  # what each lacks, its steps, and its place in `reached`
    seen = {_position(g, seat, len(pips))}
    for _ in range(most):
        if not queue:
            break
        position, start = reached[heappop(queue)[2]]
        known = [way for way in _ways(position, seat) if way.suits(position, bill)]
        spare = life - (g.players[seat].life - position.players[seat].life)
        rest = payment.direct_plan(position, _left(bill, start), known, pips, spare, None)
        if rest is not None:
            plan = Plan(start.ways + rest.ways, start.spends + rest.spends)
            if payment.works(g, bill, plan, life):
                return plan
        for step in _steps(position, bill, known, spare):
            fork = position.fork()
            is_open = _advance(fork, seat, step) and bill.has_its_counters(fork)
            if is_open and (key := _position(fork, seat, len(pips))) not in seen:
                seen.add(key)
                plan = Plan(start.ways + step.ways, start.spends + step.spends)
                heappush(queue, (_lacking(fork, bill, pips), len(plan.ways), len(reached)))
                reached.append((fork, plan))
    if queue:
        raise BoundError(f"the search for a payment gave up after {most:,} positions")
    return None


def _left(bill: Bill, start: Plan) -> Bill:
    """A bill without the demands that the start of a plan has met."""
    if not bill.must_sacrifice:
        return bill
    left, removed = bill.copy(), [number for way in start.ways for number in way.removes]
    left.must_tap = [number for number in bill.must_tap if number not in removed]
    return left


def _lacking(g: State, bill: Bill, pips: list[int]) -> int:
    """Roughly, how many pips the pool and the simplest sources leave unpaid."""
    pool = g.players[bill.seat].pool
    units = [mana.kind for mana in pool if production.may_spend(g, mana, bill)]
    units += [way.output[0].kind for way in ways.helpers(g, bill)]
    for obj in [g.objects[number] for number in g.index.sources]:
        if obj.controller == bill.seat and not obj.tapped and obj.now.abilities.single:
            units.append(obj.now.abilities.single)
    wanted: dict[int, int] = {}
    for pip in pips:
        wanted[pip] = wanted.get(pip, 0) + 1
    lacking = max(0, len(pips) - len(units))
    for pip, count in wanted.items():
        lacking += max(0, count - len([unit for unit in units if unit & pip]))
    return lacking


def _steps(g: State, bill: Bill, known: list[Way], life: int) -> list[Plan]:
    """Each way that is worth taking now, with each way of paying for it."""
    spared = _can_wait(g, known)
    found: list[Plan] = []
    for way in [
        variant for usable in known if usable not in spared for variant in usable.variants()
    ]:
        found += _fundings(g, bill, known, spared, way, life)
    return found


def _can_wait(g: State, known: list[Way]) -> list[Way]:
    """Those that just tap for one mana, and that nothing could change or be changed by."""
    if g.index.restless or g.index.mana_is_watched:
        return []
    touched: set[int] = set()
    for way in [way for way in known if not way.plain]:
        touched.update(way.taps + way.removes)
        if any(g.objects[number].now.abilities.statics for number in way.removes):
            return []
    for obj in [g.objects[number] for number in g.index.sources]:
        for ability in obj.now.abilities.mana:
            if ability.situational and tree.contains(ability, Untap):
                return []
            if ability.cost.untap:
                touched.add(obj.id)
    plain = [way for way in known if way.plain and len(way.output) == 1]
    return [way for way in plain if way.source.id not in touched]


def _fundings(
    g: State, bill: Bill, known: list[Way], spared: list[Way], way: Way, life: int
) -> list[Plan]:
    """One way, paid for by each selection from the pool and `spared`, or as a direct plan would."""
    if not way.input():
        return [Plan([way], [[]])]
    own = Bill(bill.seat)
    own.source, own.barred = way.source, way.ability
    own.untappable = way.taps
    own.unremovable = way.taps + way.untaps + way.removes
    pool = [mana for mana in g.players[bill.seat].pool if production.may_spend(g, mana, own)]
    at_hand: list[tuple[Mana, Way | None]] = [(mana, None) for mana in pool]
    at_hand += [(other.output[0], other) for other in spared]
    found: list[Plan] = []
    for selection in _selections(at_hand, way.input()):
        taken = [other for _, other in selection if other is not None]
        found.append(Plan([*taken, way], [*[[] for _ in taken], [mana for mana, _ in selection]]))
    funding = payment.direct_plan(g, own, known, way.input(), life, None)
    return found if funding is None else [*found, Plan([*funding.ways, way], funding.spends)]


def _selections(
    at_hand: list[tuple[Mana, Way | None]], pips: list[int]
) -> list[list[tuple[Mana, Way | None]]]:
    """The different ways to pay some pips with mana that is in the pool, or that ways add."""
    if not pips:
        return [[]]
    found: list[list[tuple[Mana, Way | None]]] = []
    tried: set[str] = set()
    for place, (mana, way) in enumerate(at_hand):
        origin = f"{mana.kind} {id(mana.spending) if way is None else way.source.name()}"
        fits = mana.kind & pips[0] != 0 and (mana.pays_generic() or not is_generic(pips[0]))
        if fits and origin not in tried:
            tried.add(origin)
            rest = at_hand[:place] + at_hand[place + 1 :]
            if way is not None:
                rest = [
                    unit for unit in rest if unit[1] is None or unit[1].source is not way.source
                ]
            if len(pips) > 1 and pips[-1] == pips[0]:  # then the order of picking is no matter
                rest = [unit for unit in rest if unit not in at_hand[:place]]
            found.extend([[(mana, way), *others] for others in _selections(rest, pips[1:])])
    return found


def _advance(g: State, seat: int, steps: Plan) -> bool:
    for place, way in enumerate(steps.ways):
        if way.ability is None or not payment.spend(g, seat, steps.spends[place]):
            return False
        if not payment.take(g, way, way.ability):
            return False
    return True


def _position(g: State, seat: int, size: int) -> str:
    """What matters to paying a bill of some size, with permanents that are alike not told apart."""
    player = g.players[seat]
    board = sorted(
        [
            f"{obj.now.name} {obj.tapped} {obj.sick} {obj.counters} {obj.marks}"
            for obj in g.battlefield
        ]
    )
    pool: dict[str, int] = {}
    for mana in player.pool:
        kind = f"{mana.kind} {'' if mana.spending is None else mana.source}"
        pool[kind] = min(pool.get(kind, 0) + 1, size + _SPARE_MANA)
    return f"{board} {sorted(pool.items())} {player.life} {len(player.hand)} {g.turn_counts}"
