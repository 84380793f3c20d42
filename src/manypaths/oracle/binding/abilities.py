"""Binding a whole drafted ability, so that it has no pronouns left and lists its targets."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import counters, defenders, events, triggers
from manypaths.oracle.binding.conditionals import THE_DIFFERENCE, difference
from manypaths.oracle.binding.dispatch import LEFT_OUT, bind, bind_optional, bind_parts
from manypaths.oracle.binding.modes import bind_script
from manypaths.oracle.binding.names import Names
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope, Setting
from manypaths.oracle.parsing.parser import UnreadableError

_GRANTABLE = (a.Keyword, a.Activated, a.Triggered, a.Static, a.Replacement)


def bind_ability(ability: Ability, text: str, setting: Setting) -> Ability:
    """A first walk finds what is referred to later, so that the second can name just that."""
    first = Scope(setting, text)
    bound = _ability(ability, first)
    if first.names.used or first.names.is_in_doubt or first.readings:
        bound = _ability(ability, Scope(setting, text, Names(first.names.used), first.readings))
    if tree.contains(bound, d.Draft):
        raise UnreadableError(LEFT_OUT)
    counters.check_kinds(bound)
    return bound


def _ability(ability: Ability, scope: Scope) -> Ability:
    if isinstance(ability, a.SpellAbility):
        return _spell(ability, scope)
    if isinstance(ability, d.Gated):
        return _gated(ability, scope)
    if isinstance(ability, a.Activated):
        return _activated(ability, scope)
    if isinstance(ability, a.Triggered):
        of_keyword = replace(ability, script=bind_script(ability.script, scope))
        return triggers.with_its_zone(of_keyword, scope)
    if isinstance(ability, d.Whenever):
        return triggers.with_its_zone(triggers.bind_trigger(ability, scope), scope)
    if isinstance(ability, a.Enchant):
        return replace(ability, target=bind_parts(ability.target, scope))
    if isinstance(ability, a.Replacement):
        bound: Ability = _in_named_zone(triggers.bind_replacement(ability, scope))
    elif isinstance(ability, a.Static):
        bound = _in_named_zone(_static(ability, scope))
    elif isinstance(ability, a.Leyline):
        scope.mentions.add(replace(scope.this(), zone=terms.HAND))
        bound = bind_parts(ability, scope)
    else:
        scope.has_x = True
        bound = bind_parts(ability, scope)
    if scope.targets or scope.zone:
        raise UnreadableError("a static ability has a target, or works from another zone")
    return bound


def _in_named_zone(ability: a.Static | a.Replacement) -> Ability:
    """An ability works from the zone in which its condition says that the card is (113.6b)."""
    tests = tree.walk(ability.condition, s.Unless)
    for zone in (terms.GRAVEYARD, terms.EXILE, terms.COMMAND):
        if ability.zone == terms.BATTLEFIELD and s.Matches(s.THIS, s.InZone(zone)) in tests:
            return replace(ability, zone=zone)
    return ability


def _spell(ability: a.SpellAbility, scope: Scope) -> Ability:
    scope.has_x = scope.setting.has_x
    return replace(ability, script=bind_script(defenders.in_spell(ability.script), scope))


def _gated(gated: d.Gated, scope: Scope) -> Ability:
    """It is granted in layer 6, unless it must work in an earlier layer or another zone."""
    inner = gated.ability
    if not inner.text:
        inner = replace(_ability(inner, scope), text=scope.text)
    scope.mentions.seen = [scope.this()]
    condition = bind(gated.condition, scope)
    if isinstance(inner, a.Static) and not inner.keyword:
        both = condition if inner.condition is None else s.AllOf((condition, inner.condition))
        return replace(inner, condition=both)
    if isinstance(inner, a.Activated) and inner.zone != terms.BATTLEFIELD and not inner.only_if:
        return replace(inner, only_if=condition)
    zone = getattr(inner, "zone", terms.BATTLEFIELD)
    if zone != terms.BATTLEFIELD or not isinstance(inner, _GRANTABLE):
        raise UnreadableError("an ability that depends on a level works elsewhere")
    return a.Static(s.THIS, (c.Grant((inner,)),), condition, rule=gated.rule)


def _activated(ability: a.Activated, scope: Scope) -> Ability:
    scope.has_x = ability.cost.variable
    cost = bind(ability.cost, scope)
    script = bind_script(ability.script, scope)
    scope.mentions.seen = [scope.this()]
    only_if = bind_optional(ability.only_if, scope)
    if scope.targets:
        raise UnreadableError("a cost or a restriction has a target")
    is_tallied = any(isinstance(action, e.Tally) for action in cost.actions)
    if is_tallied and cost.actions[:1] == (e.Sacrifice(s.THIS),):
        raise UnreadableError('"this way" would leave out the source')
    if cost.tap and cost.untap:
        raise UnreadableError("a cost both taps and untaps its source")
    only_if = only_if and defenders.in_restriction(only_if)
    is_buried = only_if == s.Matches(s.THIS, s.InZone(terms.GRAVEYARD))  # 113.6b
    zone = scope.zone or (terms.GRAVEYARD if is_buried else terms.BATTLEFIELD)
    if s.Matches(s.THIS, s.InZone(terms.EXILE)) in tree.walk(only_if, s.Unless):
        if not tree.contains(only_if, s.CountersOn):
            raise UnreadableError("an ability is activated from exile by a card with no counters")
        zone = terms.EXILE
    return replace(ability, cost=cost, script=script, only_if=only_if, zone=zone)


def _static(ability: a.Static, scope: Scope) -> a.Static:
    if ability.condition is not None and THE_DIFFERENCE in tree.walk(ability.changes, Ability):
        ability = tree.substitute(ability, THE_DIFFERENCE, difference(ability.condition))
    if isinstance(ability.affects, d.Pronoun) and ability.condition is not None:
        events.introduce_state(ability.condition, scope)
        condition = bind(ability.condition, scope)
        affects = refer(ability.affects, scope, "permanent").ref
    else:
        if d.IT in tree.walk(ability.affects):
            events.introduce_state(ability.condition, scope)
        subject = refer(ability.affects, scope)
        affects = subject.ref
        if isinstance(affects, s.All):  # "it" is then each of them in turn
            scope.mentions.add(replace(subject, ref=s.CANDIDATE, plural=False))
        condition = bind_optional(ability.condition, scope)
        if scope.candidate_was_meant and isinstance(affects, s.All) and condition is not None:
            affects = replace(affects, filter=s.both(affects.filter, s.Satisfies(condition)))
            condition, scope.candidate_was_meant = None, False
    changes = tuple(bind(change, scope) for change in ability.changes)
    if tree.contains(affects, s.Bind):
        raise UnreadableError("a static ability differs from object to object")
    each = scope.candidate_was_meant
    return replace(ability, affects=affects, changes=changes, condition=condition, each=each)
