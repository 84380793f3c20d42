"""Building the index of what is in force."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import durations, layers
from manypaths.engine.queries import references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce, InForce, Lasting, Replacer, Trigger
from manypaths.engine.state.index import Index
from manypaths.engine.state.objects import NO_OBJECTS, NOBODY, Ctx, Obj
from manypaths.model import terms
from manypaths.model.abilities import Replacement, Static, Triggered
from manypaths.model.base import Change, Ref
from manypaths.model.changes import Rule
from manypaths.model.effects import Apply, Dungeon, Establish, TakeInitiative
from manypaths.model.intrinsic import COUNTER_EFFECTS, MONARCH_ABILITIES, RAD_ABILITY, SPEED_ABILITY
from manypaths.model.restrictions import EventRule, Forbid, Require
from manypaths.model.rule_kinds import PERMITTING, RuleKind
from manypaths.model.selectors import YOU, All, Among, Const, This

_REPRICING: Final = [
    RuleKind.COST,
    RuleKind.COLORED_COST,
    RuleKind.ANY_MANA_PAYS,
    RuleKind.SOME_MANA_PAYS,
    RuleKind.SPENDS_AS_ANY_COLOR,
    RuleKind.ACTIVATION_COST,
    RuleKind.ACTIVATION_SURCHARGE,
    RuleKind.ACTIVATION_DISCOUNT,
    RuleKind.OTHER_ACTIVATION_COST,
    RuleKind.LIFE_FOR_MANA,
    RuleKind.SURCHARGE,
]
_RECOLORING: Final = [
    RuleKind.COLORED_COST, RuleKind.ANY_MANA_PAYS, RuleKind.SPENDS_AS_ANY_COLOR,
    RuleKind.LIFE_FOR_MANA, RuleKind.SURCHARGE, RuleKind.SOME_MANA_PAYS,
]  # fmt: skip

# Whether anything wants these decides how mana is paid, which a trace must not change.
_OF_MANA: Final = terms.TAP | terms.TAP_FOR_MANA | terms.ADD_MANA
_OPEN_ZONES: Final[list[terms.Zone]] = [terms.COMMAND, terms.EXILE, terms.GRAVEYARD]
_NO_STATICS: Final[list[tuple[Obj, Static]]] = []


def rebuild(g: State) -> None:
    """Copies of the game share the index, so it is made anew."""
    g.index = Index()
    for obj in g.battlefield:
        _add_permanent(g, obj)
    for lasting in g.lasting:
        _add_lasting(g, lasting)
    for card, static in statics_elsewhere(g):
        _heed(g, static)
        _add_rules(g, static, Ctx(card.id, card.controller))
    if g.needs.statics_elsewhere:
        _add_replacers_elsewhere(g)
    for player in g.players:
        if player.marks and "speed" in player.marks:
            _add_floating(g, Trigger(SPEED_ABILITY, Ctx(player.id, player.id)))
        if player.counters and "rad" in player.counters:
            _add_floating(g, Trigger(RAD_ABILITY, Ctx(player.id, player.id)))
    if g.monarch != NOBODY:
        for ability in MONARCH_ABILITIES:
            _add_floating(g, Trigger(ability, Ctx(g.monarch, g.monarch)))
    g.index.permitting = len(g.index.rules) > 0 and any(
        kind in g.index.rules for kind in PERMITTING
    )
    g.index.repricing = len(g.index.rules) > 0 and any(kind in g.index.rules for kind in _REPRICING)
    g.index.recoloring = g.index.repricing and any(kind in g.index.rules for kind in _RECOLORING)
    if g.index.repricing:
        entries = g.index.rules.get(RuleKind.ACTIVATION_COST, [])
        g.index.prices_mana = RuleKind.ACTIVATION_SURCHARGE in g.index.rules or any(
            _prices_mana(g, entry) for entry in entries
        )
        g.index.mana_is_watched |= g.index.prices_mana


def _prices_mana(g: State, entry: InForce) -> bool:
    """Whether it may give a mana ability a cost, or a price that changes as others are used."""
    amount = entry.rule.amount
    is_dearer = entry.rule.filter is None and isinstance(amount, Const) and amount.value > 0
    return is_dearer or (g.needs.counts_activations and entry.condition is not None)


def statics_elsewhere(g: State) -> list[tuple[Obj, Static]]:
    """The static abilities that work where they are, of cards outside the battlefield."""
    if not g.needs.statics_elsewhere:
        return _NO_STATICS
    found: list[tuple[Obj, Static]] = []
    for zone in _OPEN_ZONES:
        for card in references.in_zone(g, zone):
            for static in card.now.abilities.statics:
                if static.zone in (zone, terms.NOWHERE):
                    found.append((card, static))
    for spell in g.stack:  # a rule about the spell itself is found by `rules.about`
        for static in spell.now.abilities.statics:
            if static.zone == terms.STACK and (static.reaches or isinstance(static.affects, All)):
                found.append((spell, static))
    for zone in g.needs.alters:
        for card in references.in_zone(g, zone) if zone not in _OPEN_ZONES else NO_OBJECTS:
            for static in card.now.abilities.statics:
                if static.zone == terms.NOWHERE:  # 113.6c
                    found.append((card, static))
    return found


def _add_replacers_elsewhere(g: State) -> None:
    """113.6b."""
    for zone in _OPEN_ZONES:
        for card in references.in_zone(g, zone):
            for place, ability in enumerate(card.now.abilities.replacements):
                if ability.zone == zone:
                    _add_replacer(g, ability, card, place)


def _add_permanent(g: State, obj: Obj) -> None:
    abilities = obj.now.abilities
    g.index.keywords |= abilities.keywords
    if abilities.mana:
        g.index.sources.append(obj.id)
    if abilities.watches:
        g.index.watched |= abilities.watches
        g.index.watchers.append(obj.id)
    g.index.mana_is_watched |= abilities.watchful
    timed = len(abilities.mana) > 0 and abilities.mana[-1].instant_speed
    if abilities.activated or timed or obj.face_up_base or (obj.marks and "unlocked" in obj.marks):
        g.index.activators.append(obj.id)
    if abilities.watches & (terms.TAP_FOR_MANA | terms.ADD_MANA):
        ctx = Ctx(obj.id, obj.controller)
        g.index.mana_triggers.extend(
            [Trigger(triggered, ctx) for triggered in abilities.triggered if triggered.is_mana]
        )
    printed = obj.base.abilities  # one may have begun to apply before it was lost (613.6)
    if abilities is not printed and len(abilities.triggered) < len(printed.triggered):
        g.index.silenced |= printed.watches & ~_OF_MANA
    g.index.volatile |= abilities.volatile or printed.volatile
    g.index.restless |= abilities.restless or printed.restless
    for static in abilities.rules:
        _add_rules(g, static, Ctx(obj.id, obj.controller))
    for place, ability in enumerate(abilities.replacements):
        if ability.zone == terms.BATTLEFIELD and not is_about_own_entry(ability):
            _add_replacer(g, ability, obj, place)
    if obj.counters and any(kind in COUNTER_EFFECTS for kind in obj.counters):
        place = 1 << 10
        for kind, effects in COUNTER_EFFECTS.items():
            for ability in effects:
                place += 1
                if kind in obj.counters:
                    _add_replacer(g, ability, obj, place)


def _heed(g: State, static: Static) -> None:
    g.index.volatile |= static.volatile
    g.index.restless |= static.restless


def is_about_own_entry(ability: Replacement) -> bool:
    subject = ability.event.subject
    is_own = isinstance(subject, Among) and isinstance(subject.ref, This)
    return is_own and ability.event.kind == terms.ENTER


def _add_rules(g: State, static: Static, ctx: Ctx) -> None:
    for change in static.changes:
        _add_change(g.index, change, ctx, static.affects, static)


def _add_change(
    index: Index, change: Change, ctx: Ctx, affects: Ref, origin: Static | Lasting
) -> None:
    if isinstance(change, Rule):
        entry = InForce(change, ctx, affects)
        entry.take_terms(origin)
        index.rules.setdefault(change.kind, []).append(entry)
    elif isinstance(change, EventRule):
        index.event_rules.append(EventRuleInForce(change, ctx, affects))
        index.event_rules[-1].take_terms(origin)
        if isinstance(change, Forbid):
            index.forbidden |= change.event.kind
        elif isinstance(change, Require):
            index.required |= change.event.kind
        else:
            index.permitted |= change.event.kind


def _add_replacer(g: State, ability: Replacement, obj: Obj, place: int) -> None:
    ctx = Ctx(obj.id, obj.controller)
    place += 64 * int(obj.own_base is not None)  # a copy's effects are not those that it had
    g.index.replacers.append(Replacer(ability, ctx, layers.key_of(obj, place), None))
    g.index.replaced |= ability.event.kind


def _add_floating(g: State, trigger: Trigger) -> None:
    g.index.floating.append(trigger)
    g.index.mana_is_watched |= trigger.ability.watchful
    if trigger.ability.is_mana:
        g.index.mana_triggers.append(trigger)
    for pattern in trigger.ability.events:
        g.index.watched |= pattern.kind


def _add_lasting(g: State, lasting: Lasting) -> None:
    effect = lasting.effect
    if lasting.duration().condition is not None:
        g.index.volatile = True
        g.index.restless |= lasting.duration().restless
    g.index.venturing |= isinstance(effect, Dungeon)
    if durations.is_dormant(g, lasting):
        return
    if isinstance(effect, TakeInitiative):
        for inherent in effect.abilities:
            assert isinstance(inherent, Triggered)
            _add_floating(g, Trigger(inherent, lasting.ctx))
    elif isinstance(effect, Apply):
        for change in effect.changes:
            _add_change(g.index, change, lasting.ctx, effect.to, lasting)
    elif isinstance(effect, Establish):
        if effect.way_out is not None:
            _add_change(g.index, effect.way_out, lasting.ctx, YOU, lasting)
        ability = effect.ability
        if isinstance(ability, Triggered):
            _add_floating(g, Trigger(ability, lasting.ctx, lasting))
        elif isinstance(ability, Replacement):
            g.index.replacers.append(Replacer(ability, lasting.ctx, -lasting.timestamp, lasting))
            g.index.replaced |= ability.event.kind
        elif isinstance(ability, Static):
            _heed(g, ability)
            _add_rules(g, ability, lasting.ctx)
