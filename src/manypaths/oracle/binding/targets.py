"""Giving each instance of the word "target" a name, and a place in its ability's list (115.3)."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind_parts
from manypaths.oracle.binding.mentions import Mention, zone_of
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.drafts import ALREADY_TARGETED
from manypaths.oracle.filters import conjuncts, implied_types

_SOMEONES = {s.ControlledBy(s.OPPONENTS), s.ControlledBy(s.EVERYONE)}  # who is then "that player"
_ONE_CONTROLLER = s.Compare(s.Variety("controllers", s.PICKED), "<=", s.ONE)


def declare(target: s.Target, scope: Scope) -> Mention:
    """ "Another target" is other than the earlier targets, or else than the source, or you."""
    test: Filter = target.filter
    earlier = [s.Not(s.Among(s.Var(old.name))) for old in scope.targets if _alike(old, target)]
    if not earlier and target.zones == (terms.PLAYERS,):
        earlier = [s.Not(s.Among(s.YOU))]
    if earlier and d.ANOTHER in conjuncts(test):
        test = s.both(*[part for part in conjuncts(test) if part != d.ANOTHER], *earlier)
    outer, scope.in_target = scope.in_target, True
    bound = bind_parts(replace(target, filter=test), scope)
    scope.in_target = outer
    bound = replace(bound, name=scope.names.new("target"), needs=scope.needs)
    bound = tree.substitute(bound, ALREADY_TARGETED, s.Var(bound.name))
    scope.targets.append(bound)
    is_someones = bool(set(conjuncts(test)) & _SOMEONES) and bound.high == s.ONE
    if is_someones or bound.limit == _ONE_CONTROLLER:
        scope.mentions.add(Mention(s.ControllerOf(s.Var(bound.name)), terms.PLAYERS))
    if s.OwnedBy(s.OPPONENTS) in conjuncts(test) and bound.high == s.ONE:
        scope.mentions.add(Mention(s.OwnerOf(s.Var(bound.name)), terms.PLAYERS))
    zone, plural = zone_of(bound.zones), bound.high != s.ONE
    kinds, called = implied_types(test), conjuncts(test)
    return Mention(s.Var(bound.name), zone, kinds, plural, chosen=True, called=called)


def named(targets: list[s.Target]) -> list[s.Var]:
    return [s.Var(target.name) for target in targets]


def _alike(one: s.Target, other: s.Target) -> bool:
    kinds = [implied_types(target.filter) or types.CARD_TYPES for target in (one, other)]
    return bool(set(one.zones) & set(other.zones) and kinds[0] & kinds[1])
