"""The ways a player has of making mana right now."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import option_for
from manypaths.engine.choices.enumeration import MAX_PATHS, Explorer
from manypaths.engine.mana import production
from manypaths.engine.mana.bill import GENERIC_ONLY, HELPED, Bill
from manypaths.engine.mana.plans import ManaCache, Way
from manypaths.engine.queries import instances, rules
from manypaths.engine.stack import activating, costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import BLANK, NO_IDS, NO_OBJECTS, NOBODY, Ctx, Mana, Obj
from manypaths.engine.verdict import QUICK
from manypaths.model import terms
from manypaths.model.abilities import Activated
from manypaths.model.effects import AddMana, Let, RemoveCounters, Sacrifice, Seq, Tap
from manypaths.model.mana import ALL_COLORS, SNOW_MANA
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import ONE, Choice, ColorsOf, Const, Fixed
from manypaths.model.types import ARTIFACT, CREATURE, SNOW

_REPRICING: Final = [
    RuleKind.ACTIVATION_COST, RuleKind.ACTIVATION_DISCOUNT, RuleKind.ANY_MANA_PAYS,
    RuleKind.LIFE_FOR_MANA, RuleKind.SOME_MANA_PAYS,
]  # fmt: skip
_COLOR_COUNTS: Final = [colors.bit_count() for colors in range(ALL_COLORS + 1)]


def cards_at_hand(g: State, seat: int) -> list[Obj]:
    """A player's cards that may have mana abilities that work where they are."""
    player = g.players[seat]
    return player.hand + player.graveyard if g.needs.mana_elsewhere else NO_OBJECTS


def usable(g: State, seat: int) -> list[tuple[Obj, Activated]]:
    """A player's mana abilities that could be activated, if their mana cost could be paid."""
    found: list[tuple[Obj, Activated]] = []
    for obj in [g.objects[number] for number in g.index.sources] + cards_at_hand(g, seat):
        if g.exists(obj) and (obj.controller == seat or _may_be_shared(g, obj)):
            for ability in obj.now.abilities.mana:
                if not ability.unplanned and activating.is_usable(g, seat, obj, ability, QUICK):
                    found.append((obj, ability))
    return found


def _may_be_shared(g: State, obj: Obj) -> bool:
    return RuleKind.MAY_BE_BORROWED in g.index.rules or any(
        ability.anyone for ability in obj.now.abilities.mana
    )


def cache_of(g: State) -> ManaCache:
    cache = g.mana_cache
    if isinstance(cache, ManaCache) and cache.version == g.version and not g.index.mana_is_watched:
        return cache
    fresh = g.mana_cache = ManaCache(g.version)
    return fresh


def list_ways(g: State, abilities: list[tuple[Obj, Activated]], seat: int = NOBODY) -> list[Way]:
    """`seat` is who activates them, if not each source's controller."""
    known = cache_of(g).ways
    is_usual = not g.mana_is_modified() and not g.index.prices_mana
    found: list[Way] = []
    for obj, ability in abilities:
        user = obj.controller if seat == NOBODY else seat
        if is_usual and ability.plain and user == obj.controller:
            for bundle in ability.plain:
                found.append(plain_way(obj, ability, list(bundle)))
            continue
        key = (obj.id, id(ability), user)
        if key not in known:
            own = user == obj.controller
            is_priced = g.index.prices_mana and _is_priced(g, obj)
            is_direct = own and not is_priced
            known[key] = _find(g, obj, ability) if is_direct else explore(g, obj, ability, user)
            if rules.applies(g, RuleKind.SPENDS_AS_ANY_COLOR, g.players[user]):
                for way in known[key]:
                    way.any_mana = ALL_COLORS
            if is_priced or (ability.cost.mana is not None and are_repriced(g)):
                known[key] = _repriced(known[key], activating.bill_for(g, user, obj, ability))
        found.extend(known[key])
    return found


def _is_priced(g: State, source: Obj) -> bool:
    is_surcharged = rules.applies(g, RuleKind.ACTIVATION_SURCHARGE, source)
    return is_surcharged or rules.applies(g, RuleKind.ACTIVATION_COST, source)


def are_repriced(g: State) -> bool:
    return g.index.repricing and any(kind in g.index.rules for kind in _REPRICING)


def _repriced(ways: list[Way], bill: Bill) -> list[Way]:
    """Each way, for each number of its cost's symbols that life could pay."""
    counts = range(1 if bill.lifeless else len(bill.phyrexian) + 1)
    return [way.costing(bill.versions(count)[0], 2 * count) for way in ways for count in counts]


def _find(g: State, obj: Obj, ability: Activated) -> list[Way]:
    """Take the shortest route that gives what `explore` would."""
    effect, cost = ability.script.modes[0].effect, ability.cost
    added_to = production.is_added_to(g, obj, cost.tap)
    if ability.plain and not added_to and not production.is_replaced(g, obj):
        return [plain_way(obj, ability, list(bundle)) for bundle in ability.plain]
    helper = _helper_of(ability)
    mix = _mix_of(g, ability)
    if mix:
        return [way.mixing(mix) for way in explore(g, obj, ability, mix=False)]
    if not (ability.direct or helper) or not _is_foreseeable(g, ability, added_to):
        return explore(g, obj, ability)
    adding = effect.steps[0] if isinstance(effect, Seq) else effect
    assert isinstance(adding, AddMana)
    ctx = Ctx(obj.id, obj.controller)
    ctx.tapping = cost.tap
    found: list[Way] = []
    for made, answers in production.every_outcome(g, adding, ctx, added_to):
        way = Way(obj, ability, made)
        way.answers, way.steady = answers, not cost.actions and not ability.harm
        way.taps = [obj.id] if cost.tap else NO_IDS
        way.removes = (
            [obj.id] if any(isinstance(action, Sacrifice) for action in cost.actions) else NO_IDS
        )
        if any(isinstance(action, RemoveCounters) for action in cost.actions):
            way.uncounts = [obj.id]
        way.life = activating.life_cost(g, obj, ability)
        way.harm = way.life + ability.harm
        if made and not any(way.gives_as(other) for other in found):
            found.append(way)
    if helper is None:
        return found
    ctx.reserved = [obj.id]
    others = costs.eligible(g, cost.actions[0], helper, ctx)
    return [_helped(way, other) for other in others for way in found]


def _mix_of(g: State, ability: Activated) -> int:
    """The types of which it just adds any combination, if nothing looks at which; otherwise 0."""
    effect = ability.script.modes[0].effect
    adding = effect.effect if isinstance(effect, Let) else effect
    if not isinstance(adding, AddMana) or not adding.mixed or g.mana_is_modified():
        return 0
    types = adding.palette.types if isinstance(adding.palette, Fixed) else 0
    return types if types & (types - 1) else 0


def _helper_of(ability: Activated) -> Choice | None:
    """The one other permanent that an ability taps, if with {T} that is its whole cost."""
    cost = ability.cost
    if not cost.tap or len(cost.actions) != 1 or ability.watchful or ability.only_once:
        return None
    action = cost.actions[0]
    if not isinstance(action, Tap) or not isinstance(ability.script.modes[0].effect, AddMana):
        return None
    what = action.what
    is_one = isinstance(what, Choice) and what.low == ONE and what.high == ONE
    return what if is_one and isinstance(what, Choice) else None


def _helped(way: Way, other: Obj) -> Way:
    new = Way(way.source, way.ability, way.output)
    new.answers, new.taps = [[option_for(other)], *way.answers], [way.source.id, other.id]
    return new


def _is_foreseeable(g: State, ability: Activated, added_to: bool) -> bool:
    """Whether paying the cost can't change what the ability gives."""
    if ability.cost.actions or ability.harm or g.index.restless:
        effect = ability.script.modes[0].effect
        adding = effect.steps[0] if isinstance(effect, Seq) else effect
        if not isinstance(adding, AddMana) or not isinstance(adding.amount, Const):
            return False
        if g.index.replaced & terms.TAP_FOR_MANA or ability.mirrors:
            return False
        is_lost = any(isinstance(action, Sacrifice) for action in ability.cost.actions)
        if isinstance(adding.palette, ColorsOf) or (added_to and is_lost):
            return False
    return not added_to or all(
        production.is_simple(g, trigger) for trigger in g.index.mana_triggers
    )


def plain_way(obj: Obj, ability: Activated, bundle: list[int]) -> Way:
    snow = SNOW_MANA if obj.is_type(SNOW) else 0
    way = Way(obj, ability, [Mana(kind | snow, None, obj.id) for kind in bundle])
    way.plain = way.steady = True
    way.taps = [obj.id]
    return way


def explore(
    g: State, obj: Obj, ability: Activated, seat: int = NOBODY, mix: bool = True
) -> list[Way]:
    """Activate an ability on a fork for each series of choices, its mana cost taken as paid."""
    found: dict[str, Way] = {}
    seat = obj.controller if seat == NOBODY else seat
    explorer = Explorer()
    explorer.mixes = mix
    while explorer.another_run():
        fork = g.fork()
        fork.director = explorer
        fork.players[seat].pool = []
        twin = fork.objects[obj.id]
        if asking.finish(activating.activate(fork, seat, twin, ability, QUICK, True)):
            way = _observe(g, fork, seat, obj, ability)
            way.answers = explorer.given
            key = f"{way.signature()} {way.taps} {way.untaps} {way.removes} {way.harm}"
            if way.output and key not in found:
                found[key] = way
        if explorer.is_too_wide():
            explorer.thin_out(_own_uses(g, seat))
    for way in found.values():
        way.has_untried = explorer.runs > MAX_PATHS
    return list(found.values())


def _own_uses(g: State, seat: int) -> dict[int, int]:
    """By id, 1 for what plainly taps for mana itself, and 2 for what may give more."""
    return {
        obj.id: 1 if ability.plain else 2 for obj, ability in usable(g, seat) if ability.cost.tap
    }


def _observe(g: State, fork: State, seat: int, obj: Obj, ability: Activated) -> Way:
    """Read off what an activation did."""
    way = Way(obj, ability, fork.players[seat].pool)
    way.seat = seat
    way.taps, way.untaps, way.removes, way.uncounts = [], [], [], []
    if ability.once_each_turn:
        way.repeats = instances.uses_left(g, obj, ability)
    else:
        way.repeats = 1 if ability.only_once else production.MAX_MANA
    for old in g.battlefield + g.players[seat].hand + g.players[seat].graveyard:
        new = fork.objects[old.id]
        if new.tapped != old.tapped:
            (way.taps if new.tapped else way.untaps).append(old.id)
        if not fork.exists(new):
            way.removes.append(old.id)
        for kind, number in old.counters.items():
            if new.count(kind) < number:
                way.uncounts.append(old.id)
                way.repeats = min(way.repeats, number // (number - new.count(kind)))
    way.harm = max(0, g.players[seat].life - fork.players[seat].life)
    way.life = activating.life_cost(g, obj, ability)
    return way


def helpers(g: State, bill: Bill) -> list[Way]:
    """What convoke (702.51), improvise (702.126), delve (702.66) and waterbend (701.67) offer."""
    found: list[Way] = []
    spell = bill.spell or Obj(BLANK, bill.seat, terms.NOWHERE)
    for obj in g.battlefield if bill.bent or bill.convoked or spell.has(HELPED) else []:
        convokes = spell.has(terms.CONVOKE) and obj.is_type(CREATURE)
        improvises = spell.has(terms.IMPROVISE) and obj.is_type(ARTIFACT)
        improvises |= bill.bent > 0 and obj.is_type(ARTIFACT | CREATURE)
        improvises |= bill.convoked and obj.is_type(CREATURE)
        if obj.controller == bill.seat and not obj.tapped and (convokes or improvises):
            colors = obj.now.colors & ALL_COLORS if convokes else 0
            found.append(Way(obj, None, [Mana(colors | GENERIC_ONLY)]))
            found[-1].taps = [obj.id]
    if spell.has(terms.DELVE):
        for card in g.players[bill.seat].graveyard:
            if card.id != spell.id:
                found.append(Way(card, None, [Mana(GENERIC_ONLY)]))
                found[-1].removes = [card.id]
    return found


def pips_in_hand(g: State, seat: int) -> list[int]:
    found: list[int] = []
    for card in g.players[seat].hand:
        cost = card.now.cost
        if cost is not None:
            found.extend(cost.pips)
    return found


def reluctance(obj: Obj, types: int, in_hand: list[int]) -> int:
    """Between equal payments, spare what has other uses: creatures, and colors the hand wants."""
    wanted = 0
    for pip in in_hand:
        wanted += int(pip & types != 0)
    other_uses = 32 * int(obj.is_type(CREATURE)) + 16 * int(len(obj.now.abilities.activated) > 0)
    return other_uses + min(wanted, 9) + _COLOR_COUNTS[types & ALL_COLORS]
