"""Binding the amounts, conditions and filters that have more to them than their parts."""

import re
from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Filter, Node, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import targets
from manypaths.oracle.binding.dispatch import bind, bind_parts
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.parsing.parser import UnreadableError

DRAWN = s.Only(d.ThisWay("drawn"), s.ANYTHING)


@bind.register
def _matches(test: s.Matches, scope: Scope) -> Condition:
    passing = isinstance(test.ref, (s.All, s.Only, s.AttackedBy, s.TargetsOf, d.ThisWay))
    subject = refer(test.ref, scope, "", _no_spell(test, scope), passing or scope.candidates > 0)
    if passing and test.filter == s.Is("player"):
        scope.mentions.add(Mention(subject.ref, terms.PLAYERS))
    quality = bind(test.filter, scope)
    if subject.verb == "revealed" and subject.zone == terms.BATTLEFIELD:
        return s.Matches(subject.ref, s.AsPrinted(quality))
    scope.mentions.describe(subject.ref, conjuncts(quality))
    if isinstance(quality, s.AttachedTo) and isinstance(quality.host, s.All):
        host, kinds = s.Related("host of", subject.ref), implied_types(quality.host.filter)
        scope.mentions.add(  # "if it's attached to a creature, ... that creature"
            Mention(host, terms.BATTLEFIELD, kinds, by_noun_only=True, role="second party")
        )
    if isinstance(quality, (s.SharesName, s.Shares)) and quality.other == subject.ref:
        raise UnreadableError("something is compared with itself")
    return s.Matches(subject.ref, quality)


def _no_spell(test: s.Matches, scope: Scope) -> Ref | None:
    """In "if it's a Saga spell", it is not a card that has just been drawn."""
    spells = [mention.ref for mention in scope.mentions.seen if mention.zone == terms.STACK]
    if spells and isinstance(test.filter, s.Among) and tree.contains(test.filter, s.Top):
        return spells[-1]  # nor is a spell the card that may still be in a library
    nameless = {mention.zone for mention in scope.mentions.seen if mention.ref == d.ELIDED}
    says_spell = test.ref == d.IT and re.search(r"[Ii]f it's an? [\w ]+ spell,", scope.text)
    return d.ELIDED if says_spell and nameless == {terms.HAND} else None


@bind.register
def _compare(test: s.Compare, scope: Scope) -> Condition:
    """ "If there are three counters on this artifact" is about the artifact."""
    bound = bind_parts(test, scope)
    if isinstance(bound.left, s.CountersOn) and not scope.candidates:
        scope.mentions.repeat(bound.left.of)
    piles = [side.of for side in (bound.left, bound.right) if isinstance(side, s.CountersOn)]
    is_first = all(seen.is_player() or seen.by_noun_only for seen in scope.mentions.seen)
    if isinstance(bound.left, s.Stat) and isinstance(bound.right, s.Const):
        piles.append(bound.left.of)
    if piles == [s.THIS] and is_first and not scope.candidates:
        refer(s.THIS, scope)
    return bound


@bind.register
def _stat(stat: s.Stat, scope: Scope) -> Amount:
    if stat.stat in ("power", "toughness"):
        return replace(stat, of=refer(stat.of, scope, "creature", passing=True).ref)
    if stat.stat != "mana value":
        return bind_parts(stat, scope)
    of = refer(stat.of, scope, "card", passing=True)
    is_card = of.verb == "entered" and getattr(stat.of, "zone", "") == "card"
    return replace(stat, stat="printed mana value" if is_card else stat.stat, of=of.ref)


@bind.register
def _sum(total: s.Sum, scope: Scope) -> Amount:
    """It is undetermined if it looks at a target that is illegal while others are not (608.2b)."""
    earlier = len(scope.targets)
    bound: Amount = bind_parts(total, scope)
    for target in targets.named(scope.targets[earlier:]) if earlier else []:
        bound = s.Depending(s.some(s.Count(target)), bound, s.ZERO)
    return bound


@bind.register
def _with_a_candidate(node: s.Satisfies | s.Across, scope: Scope) -> Node:
    scope.candidates += 1
    bound = bind_parts(node, scope)
    scope.candidates -= 1
    return bound


@bind.register
def _count(count: s.Count, scope: Scope) -> Amount:
    """ "Those creatures" may come back to what has been counted."""
    if count.of == DRAWN:  # with any drawn in their place
        drawn: Amount = bind(d.Tallied("drawn"), scope)
        return drawn
    is_exiled = isinstance(count.of, s.Only) and count.of.among == s.Exiled()
    if scope.candidates or not (isinstance(count.of, s.All) or is_exiled):
        return bind_parts(count, scope)
    counted = refer(count.of, scope, passing=True)
    if is_exiled:
        scope.mentions.add(replace(counted, by_noun_only=True, is_new=True))
        return s.Count(counted.ref)
    name = scope.names.new("counted")
    scope.mentions.add(replace(counted, ref=s.Var(name), by_noun_only=True, is_new=True))
    return s.Count(s.Bind(name, counted.ref) if scope.names.is_wanted(name) else counted.ref)


@bind.register
def _cast_by_you(test: d.CastByYou, scope: Scope) -> Condition:
    """Another player may have cast it, even if it is this permanent: spells change hands."""
    was_cast: s.Matches = bind(s.Matches(test.ref, test.filter), scope)
    return s.AllOf((was_cast, s.Matches(s.Related("caster of", was_cast.ref), s.Among(s.YOU))))


@bind.register
def _as_cast(condition: d.AsCast, scope: Scope) -> Condition:
    return s.HeldAsCast()


@bind.register
def _amount_as_cast(amount: d.AmountAsCast, scope: Scope) -> Amount:
    return s.AS_CAST


@bind.register
def _shares_name(test: s.SharesName, scope: Scope) -> Filter:
    if test != d.THAT_NAME:
        return bind_parts(test, scope)
    return s.Chose("name") if scope.has_named else bind_parts(s.SharesName(d.IT), scope)


@bind.register
def _x(x: s.X, scope: Scope) -> Amount:
    if not scope.has_x:
        raise UnreadableError("X is not defined")
    return x
