"""Paying where one activation changes what another gives, by searching through real positions."""

from __future__ import annotations

from typing import Final

from manypaths.engine.mana import payment, production, ways
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.plans import Plan, Way
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Mana, Obj
from manypaths.model import terms
from manypaths.model.abilities import Activated
from manypaths.model.effects import AddMana, Let, Tap, Untap
from manypaths.model.rule_kinds import RuleKind

MAX_POSITIONS: Final = 300


def _ways(g: State, seat: int) -> list[Way]:
    return ways.list_ways(g, ways.usable(g, seat), seat)


def is_entangled(g: State, seat: int, known: list[Way]) -> bool:
    """Whether taking some way, or all of them in turn, opens a way that is not there now."""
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
    return any(_may_open(one, looker, disturbing) for one, looker in looking)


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


def step_by_step(g: State, bill: Bill, pips: list[int], life: int) -> Plan | None:
    """Take ways one at a time, fewest first, until a direct plan works from there."""
    seat = bill.seat
    queue = [(g, Plan([], []))]
    seen = {_position(g, seat)}
    for _ in range(MAX_POSITIONS):
        if not queue:
            break
        position, start = queue.pop(0)
        known = [way for way in _ways(position, seat) if way.suits(position, bill)]
        spare = life - (g.players[seat].life - position.players[seat].life)
        rest = payment.direct_plan(position, bill, known, pips, spare, None)
        if rest is not None:
            plan = Plan(start.ways + rest.ways, start.spends + rest.spends)
            if payment.works(g, bill, plan, life):
                return plan
        each = [variant for way in known for variant in way.variants()]
        for step in [
            funding for way in each for funding in _fundings(position, bill, known, way, spare)
        ]:
            fork = position.fork()
            if _advance(fork, seat, step) and _position(fork, seat) not in seen:
                seen.add(_position(fork, seat))
                queue.append((fork, Plan(start.ways + step.ways, start.spends + step.spends)))
    return None


def _fundings(g: State, bill: Bill, known: list[Way], way: Way, life: int) -> list[Plan]:
    """One way, with its cost paid by each selection from the pool, or as a direct plan would."""
    own = Bill(bill.seat)
    own.source, own.barred = way.source, way.ability
    own.untappable = way.taps
    own.unremovable = way.taps + way.untaps + way.removes
    pool = [mana for mana in g.players[bill.seat].pool if production.may_spend(g, mana, own)]
    found = [Plan([way], [spent]) for spent in _selections(pool, way.input())]
    funding = payment.direct_plan(g, own, known, way.input(), life, None) if way.input() else None
    return found if funding is None else [*found, Plan([*funding.ways, way], funding.spends)]


def _selections(pool: list[Mana], pips: list[int]) -> list[list[Mana]]:
    if not pips:
        return [[]]
    found: list[list[Mana]] = []
    for place, mana in enumerate(pool):
        if mana.kind & pips[0] and not any(mana.same_as(earlier) for earlier in pool[:place]):
            rest = _selections(pool[:place] + pool[place + 1 :], pips[1:])
            found.extend([[mana, *others] for others in rest])
    return found


def _advance(g: State, seat: int, steps: Plan) -> bool:
    for place, way in enumerate(steps.ways):
        if way.ability is None or not payment.spend(g, seat, steps.spends[place]):
            return False
        if not payment.take(g, way, way.ability):
            return False
    return True


def _position(g: State, seat: int) -> str:
    """What matters to paying, with permanents that are alike not told apart."""
    player = g.players[seat]
    board = sorted(
        [
            f"{obj.now.name} {obj.tapped} {obj.sick} {obj.counters} {obj.marks}"
            for obj in g.battlefield
        ]
    )
    pool = sorted([f"{mana.kind} {mana.source}" for mana in player.pool])
    return f"{board} {pool} {player.life} {len(player.hand)} {g.turn_counts}"
