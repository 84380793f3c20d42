"""A quick look at a player's sources, which settles most questions of paying without a search."""

from __future__ import annotations

from typing import Final

from manypaths.engine.mana import production, search, ways
from manypaths.engine.mana.bill import FIRST_PURPOSE
from manypaths.engine.queries import amounts, conditions
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_OBJECTS, Ctx, Obj, Survey, appended
from manypaths.engine.verdict import QUICK
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated
from manypaths.model.base import Effect
from manypaths.model.mana import ALL_TYPES, SNOW_MANA, each_type
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import SNOW

_MOST_FROM_ONE: Final = 40
_CHOOSING: Final = "a color is still to be chosen"
_DISTURBED: Final = "the ability has already changed something"
# These give no mana, and open nothing but abilities that are situational.
_ASIDES: Final = (
    e.Damage, e.GainLife, e.LoseLife, e.PutCounters, e.RemoveCounters, e.Establish, e.Sacrifice,
)  # fmt: skip


def survey(g: State, seat: int) -> Survey:
    found = Survey(g.version, not g.mana_is_modified() and not g.index.mana_is_watched)
    if _may_borrow(g):
        found.plain = False
    unusual = not found.plain
    is_free = not unusual and not g.index.forbidden & terms.ACTIVATE
    is_simple = is_free and not g.needs.mana_elsewhere
    others = NO_OBJECTS  # than those that just tap for one mana
    for number in g.index.sources:
        obj = g.objects[number]
        if obj.controller != seat or not g.exists(obj):
            continue
        single = obj.now.abilities.single
        if not (single and is_free) or activating.is_summoning_sick(obj):
            is_simple = False
            others = appended(others, obj)
        elif not obj.tapped:
            found.sources.append(number)
            found.units.append(single | _marks(obj))
            found.kinds |= single | _marks(obj)
    found.most = len(found.units)
    if is_simple:
        found.board = g.board
        return found
    simple = len(found.units)
    for obj in others:
        _add_plain(g, obj, found)
    for card in ways.cards_at_hand(g, seat):
        if any(ability.zone == card.zone for ability in card.now.abilities.mana):
            found.plain = False
            others = appended(others, card)
    found.most = len(found.units)
    if not found.plain:
        found.tidy = not unusual
        _look_closer(g, seat, found, simple, others)
    for unit in found.hoped:
        found.kinds |= unit
    return found


def _may_borrow(g: State) -> bool:
    """Whether a player might get mana from what they don't control."""
    return g.needs.shares_mana or (
        len(g.index.rules) > 0 and RuleKind.MAY_BE_BORROWED in g.index.rules
    )


def _add_plain(g: State, obj: Obj, found: Survey) -> None:
    kinds = 0
    for ability in obj.now.abilities.mana:
        if ability.unplanned or (obj.tapped and ability.cost.tap):
            continue
        if ability.cost.untap or ability.sorcery_speed:  # it may be open later at this version
            found.plain = False
        elif activating.is_usable(g, obj.controller, obj, ability, QUICK):
            single = _single(g, obj, ability)
            found.plain = found.plain and single > 0
            kinds |= single
        elif ability.situational:
            found.plain = False
    if kinds:
        found.sources.append(obj.id)
        found.units.append(kinds | _marks(obj))


def _marks(obj: Obj) -> int:
    return FIRST_PURPOSE | (SNOW_MANA if obj.is_type(SNOW) else 0)


def _single(g: State, obj: Obj, ability: Activated) -> int:
    """The kinds that an ability offers if it just taps for one mana; otherwise 0."""
    kinds = 0
    for bundle in ability.plain:
        if len(bundle) > 1:
            return 0
        kinds |= bundle[0]
    if kinds or not ability.direct or not _only_taps(ability) or ability.situational:
        return kinds
    effect = ability.script.modes[0].effect
    if not isinstance(effect, e.AddMana) or effect.spending is not None or effect.palette is None:
        return 0
    is_one = effect.amount == s.ONE and not effect.of_each
    if is_one and isinstance(effect.palette, (s.ChosenColor, s.CommanderIdentity, s.Blend)):
        return amounts.palette(g, effect.palette, Ctx(obj.id, obj.controller))
    return 0


def _only_taps(ability: Activated) -> bool:
    return not ability.cost.actions and ability.cost.mana is None and not ability.harm


def _look_closer(g: State, seat: int, found: Survey, simple: int, others: list[Obj]) -> None:
    """The first few units are `simple`, and need no more looking at."""
    found.sure, found.sure_sources = found.units[:simple], found.sources[:simple]
    found.hoped, found.most = found.units[:simple], simple
    borrowing = _may_borrow(g)
    is_steady = not (g.index.replaced & terms.TAP_FOR_MANA or g.index.mana_is_watched or borrowing)
    found.bounded = is_steady and not search.may_grow(g, seat) and not ways.are_repriced(g)
    for obj in others:
        _add_source(g, obj, found, is_steady)


def _add_source(g: State, obj: Obj, found: Survey, is_steady: bool) -> None:
    """Of the abilities that tap it, only one can be used."""
    sure: list[int] = []
    hoped: list[int] = []
    most = 0
    for ability in obj.now.abilities.mana:
        cost = ability.cost
        if cost.tap and obj.tapped:
            continue
        if ability.sorcery_speed:
            found.bounded = False
            continue
        if ability.unplanned or not activating.is_usable(g, obj.controller, obj, ability, QUICK):
            continue
        units: list[int] = []
        ctx = Ctx(obj.id, obj.controller)
        effect = ability.script.modes[0].effect
        if cost.variable or (ability.situational and cost.actions):
            is_known = _gather_after_cost(g, obj, ability, units)
        else:
            is_known = _gather(g, effect, ctx, units)
        if is_steady and ability.direct and cost.mana is None and not ability.situational:
            sure = _better(sure, _certain(g, obj, ability, units if is_known else []))
            found.life += activating.life_cost(g, obj, ability) if cost.actions else 0
        if not cost.actions and not ability.harm and not _single(g, obj, ability):
            found.tidy = found.tidy and cost.mana is not None and len(units) <= cost.mana.value()
        if g.index.mana_triggers:
            is_known = is_known and _gather_triggered(g, obj, cost.tap, units)
        is_once = cost.tap or ability.direct or ability.once_each_turn or not g.is_permanent(obj)
        found.bounded = found.bounded and is_known and is_once
        net = max(0, len(units) - (0 if cost.mana is None else cost.mana.value()))
        if cost.tap:
            hoped, most = _merged(hoped, units), max(most, net)
        else:
            found.hoped.extend([kinds | _marks(obj) for kinds in units])
            found.most += net
    found.sure.extend([kinds | _marks(obj) for kinds in sure])
    found.sure_sources.extend([obj.id] * len(sure))
    found.hoped.extend(
        [kinds | _marks(obj) | SNOW_MANA * (len(g.index.mana_triggers) > 0) for kinds in hoped]
    )
    found.most += most


def _gather_after_cost(g: State, obj: Obj, ability: Activated, units: list[int]) -> bool:
    """As `_gather`, for an ability whose cost may bear on how much it gives."""
    effect, ctx = ability.script.modes[0].effect, Ctx(obj.id, obj.controller)
    adding = effect.steps[0] if isinstance(effect, e.Seq) else effect
    if not isinstance(adding, e.AddMana):
        return False
    amount = adding.amount
    if not isinstance(amount, s.Const):
        last = ability.cost.actions[-1] if len(ability.cost.actions) == 1 else None
        removal = last.effect if isinstance(last, e.Tally) else last
        if not isinstance(removal, e.RemoveCounters) or not isinstance(removal.on, s.This):
            return False
        ctx.x = sum(obj.counters.values())
        if isinstance(amount, s.Result):
            ctx.note_tally(amount.name, ctx.x)
        elif not (isinstance(amount, s.X) and isinstance(removal.amount, s.X)):
            return False
    return _gather(g, effect, ctx, units)


def _gather(g: State, effect: Effect, ctx: Ctx, units: list[int]) -> bool:
    """Add the kinds that each mana from an effect might be. Say whether that is all there is."""
    if isinstance(effect, e.Seq):
        return all(_gather(g, step, ctx, units) for step in effect.steps)
    if isinstance(effect, e.Do):
        return _gather(g, effect.action, ctx, units)
    if len(ctx.numbers) > 0 and ctx.number(_DISTURBED) and _looks_at_the_game(effect):
        return False
    if isinstance(effect, e.If):
        branch = effect.then if conditions.holds(g, effect.condition, ctx) else effect.otherwise
        return _gather(g, branch, ctx, units)
    if isinstance(effect, e.Let):
        ctx.x = amounts.natural(g, effect.x, ctx)
        return _gather(g, effect.effect, ctx, units)
    if isinstance(effect, e.ChooseColor):
        ctx.note(_CHOOSING, 1)
        return True
    if not isinstance(effect, e.AddMana):
        ctx.note(_DISTURBED, 1)
        return isinstance(effect, _ASIDES)
    if effect.cost_of is not None:
        return False
    amount, palette = effect.amount, effect.palette
    is_choosing = len(ctx.numbers) > 0 and ctx.number(_CHOOSING) > 0
    if is_choosing and not isinstance(amount, (s.Const, s.CountersOn)):
        return False  # the amount may depend on the color
    count = amounts.natural(g, amount, ctx)
    one: list[int] = []
    for bundle in effect.bundles:
        one = _merged(one, list(bundle))
    if palette is not None and effect.of_each:
        one = each_type(ALL_TYPES if is_choosing else amounts.palette(g, palette, ctx))
    elif palette is not None:
        is_settled = isinstance(palette, (s.Fixed, s.ChosenColor, s.CommanderIdentity, s.Blend))
        one = [amounts.palette(g, palette, ctx) if is_settled and not is_choosing else ALL_TYPES]
    units.extend([kinds for kinds in one if kinds] * min(count, _MOST_FROM_ONE))
    return count <= _MOST_FROM_ONE


def _looks_at_the_game(effect: Effect) -> bool:
    """Whether how much mana an instruction leads to could depend on what was done before it."""
    if isinstance(effect, e.AddMana):
        return effect.of_each or not isinstance(effect.amount, s.Const)
    return isinstance(effect, (e.If, e.Let)) and tree.contains(effect, e.AddMana)


def _gather_triggered(g: State, source: Obj, tapping: bool, units: list[int]) -> bool:
    for trigger in g.index.mana_triggers:
        if production.may_concern(g, trigger.ability.events[0], source, trigger.ctx, tapping):
            if not production.is_simple(g, trigger):
                return False
            if not _gather(g, trigger.ability.script.modes[0].effect, trigger.ctx, units):
                return False
    return True


def _certain(g: State, obj: Obj, ability: Activated, units: list[int]) -> list[int]:
    """As much of what a direct ability might give as it surely does, for any purpose."""
    effect = ability.script.modes[0].effect
    first = effect.steps[0] if isinstance(effect, e.Seq) else effect
    if not isinstance(first, e.AddMana) or first.spending is not None:
        return []
    if ability.mirrors or isinstance(first.palette, s.ColorsOf):
        return []
    if ability.cost.actions and (obj.now.abilities.statics or obj.now.abilities.replacements):
        return []
    if not isinstance(first.amount, s.Const) and ability.cost.actions:
        return []
    if len(units) < 2 or first.mixed or len(first.bundles) == 1:
        return units
    return units[:1] if first.palette is not None else []


def _better(one: list[int], other: list[int]) -> list[int]:
    if len(one) == 1 and len(other) == 1:
        return [one[0] | other[0]]
    return other if len(other) > len(one) else one


def _merged(one: list[int], other: list[int]) -> list[int]:
    """Units that can pay for whatever either list can."""
    longer, shorter = (one, other) if len(one) >= len(other) else (other, one)
    return [kinds | shorter[at] if at < len(shorter) else kinds for at, kinds in enumerate(longer)]
