"""Rewriting an ability as one that means the same and is simpler to say.

The grammar builds trees from general parts: "more lands than you" is "than the greatest, among you,
of the number of lands". Only the words are made from what is returned here; it is never played.
"""

from dataclasses import replace
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Filter, Node, Ref
from manypaths.model.candidates import with_candidate
from manypaths.model.types import BATTLE, CREATURE, PERMANENT, PLANESWALKER

ALWAYS = s.AllOf(())
_OPPOSITES: dict[s.Comparison, s.Comparison] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_OWNED_ZONES = {terms.HAND, terms.GRAVEYARD, terms.LIBRARY}
_ONE_OF_A_KIND = (
    s.This, s.You, s.Actor, s.Candidate, s.Host, s.ActivePlayer, s.ChosenPlayer, s.ChosenPermanent,
)  # fmt: skip


def parts_of(wanted: Filter) -> list[Filter]:
    """The tests that a filter is made of, all of which must be passed."""
    if isinstance(wanted, s.And):
        return list(dict.fromkeys(test for part in wanted.parts for test in parts_of(part)))
    if isinstance(wanted, s.Not) and isinstance(wanted.part, s.Or):
        return [test for part in wanted.part.parts for test in parts_of(s.Not(part))]
    return [wanted]


def took_part(involved: s.Involved) -> Filter:
    """The test of having been a party to some past events."""
    event, party = involved.event, involved.party
    as_candidate: dict[str, Any] = {party: s.Among(s.CANDIDATE)}
    happened = s.some(s.Occurrences(replace(event, **as_candidate), involved.span))
    return s.both(getattr(event, party) or s.ANYTHING, s.Satisfies(happened))


class Singles:
    """The references of an ability that never stand for more than one thing."""

    def __init__(self, ability: Ability) -> None:
        nodes = tree.walk(ability)
        events = [event for node in nodes for event in getattr(node, "events", ())]
        self._names = {
            s.PLAYER.name,
            s.EACH.name,
            s.BEARER.name,
            s.DEALER.name,
            s.DEALERS_CONTROLLER.name,
        }
        if not any(event.merge_subjects for event in events):
            self._names.add(s.SUBJECT.name)
        if not any(event.merge_others for event in events):
            self._names.add(s.OTHER.name)
        for node in nodes:
            if isinstance(node, s.Target) and node.high == s.ONE and node.for_each is None:
                self._names.add(node.name)

    def __contains__(self, ref: Ref) -> bool:
        if isinstance(ref, s.ControllerOf | s.OwnerOf):
            return ref.of in self
        if isinstance(ref, s.DefendingPlayer):
            return ref.against in self
        if isinstance(ref, s.Related):
            return ref.relation in ("source of", "defender of", "host of") and ref.to in self
        if isinstance(ref, s.Top):
            return ref.count == s.ONE and ref.player in self
        return (
            ref.name in self._names if isinstance(ref, s.Var) else isinstance(ref, _ONE_OF_A_KIND)
        )


def simplified(ability: Ability) -> Ability:
    singles = Singles(ability)

    def simpler(node: Node) -> Node:
        found = _step(node, singles)
        return node if found == node else tree.rewrite(found, simpler)

    result: Ability = tree.rewrite(ability, simpler)
    return result


def _step(node: Any, singles: Singles) -> Node:
    if isinstance(node, Amount):
        return _amount(node, singles)
    if isinstance(node, Condition):
        return _condition(node, singles)
    if isinstance(node, Filter):
        return _filter(node)
    if isinstance(node, Ref):
        return _ref(node, singles)
    if isinstance(node, s.Pattern):
        return _pattern(node)
    if not hasattr(node, "then") and getattr(node, "condition", None) == ALWAYS:
        node = replace(node, condition=None)
    unchanged: Node = node
    return unchanged


def _amount(amount: Amount, singles: Singles) -> Amount:
    match amount:
        case s.Depending(_, then, otherwise) if then == otherwise:
            return then
        case s.Sum(s.Const(left), s.Const(right)):
            return s.Const(left + right)
        case s.Product(s.Const(left), s.Const(right)):
            return s.Const(left * right)
        case s.AtLeastZero(s.Count() | s.EventTotal() | s.Stat("mana value") as never_negative):
            return never_negative
        case s.Across(_, of, each) if of in singles:
            of_one: Amount = with_candidate(each, of)
            return of_one
        case s.Stat(stat, of, True) if of in singles:
            return s.Stat(stat, of)
    return amount


def _condition(condition: Condition, singles: Singles) -> Condition:
    match condition:
        case s.AllOf((only,)) | s.AnyOf((only,)) | s.Unless(s.Unless(only)):
            return only
        case s.AllOf(parts):
            flat = [c for part in parts for c in (part.parts if type(part) is s.AllOf else [part])]
            return s.AllOf(_gathered(flat, singles))
        case s.Unless(s.AnyOf(parts)):
            return s.AllOf(tuple(map(s.Unless, parts)))
        case s.Unless(s.Compare(left, op, right)) if op != "=":
            return s.Compare(left, _OPPOSITES[op], right)
        case s.Unless(s.Compare(s.Count() | s.Occurrences() as left, "=", s.Const(0))):
            return s.some(left)
        case s.Matches(s.AttackedBy() as attacked, wanted):
            return s.Matches(attacked, _attackable(wanted))
        case s.Matches(ref, wanted) if ref in singles:
            return _of_one(condition, ref, parts_of(wanted))
        case s.Matches(s.All(kind, zones), wanted) if not isinstance(wanted, s.Not):
            return s.some(s.Count(s.All(s.both(kind, wanted), zones)))
        case s.Matches(s.Involved() | s.Exiled() as ref, wanted):
            return s.some(s.Count(s.Only(ref, wanted)))
        case s.Compare(left, ">=", s.Const(1)) | s.Compare(left, ">", s.Const(0)):
            return _there_is(left, singles) or s.some(left)
        case s.Compare(left, "<", s.Const(1)) | s.Compare(left, "=" | "<=", s.Const(0)):
            some = _there_is(left, singles)
            if some is None and isinstance(left, s.Stat | s.Sum):  # these can be negative
                return condition
            return s.Unless(some) if some else s.Compare(left, "=", s.ZERO)
    return condition


def _gathered(conditions: list[Condition], singles: Singles) -> tuple[Condition, ...]:
    """Conditions without repeats, and with the tests of any one thing together."""
    gathered: dict[Node, Condition] = {}
    for condition in conditions:
        if isinstance(condition, s.Matches) and condition.ref in singles:
            earlier = getattr(gathered.get(condition.ref), "filter", s.ANYTHING)
            tests = parts_of(s.both(earlier, condition.filter))
            gathered[condition.ref] = s.Matches(condition.ref, s.both(*tests))
        else:
            gathered[condition] = condition
    return tuple(gathered.values())


def _of_one(condition: Condition, ref: Ref, tests: list[Filter]) -> Condition:
    """That one thing passes some tests, with those that are conditions said as such."""
    held = [with_candidate(test.condition, ref) for test in tests if isinstance(test, s.Satisfies)]
    rest = [test for test in tests if not isinstance(test, s.Satisfies) and test != s.Among(ref)]
    if not held:
        return condition
    return s.AllOf((*[s.Matches(ref, s.both(*rest))] * bool(rest), *held))


def _there_is(amount: Amount, singles: Singles) -> Condition | None:
    """That an amount is not 0, if that can be said without counting."""
    match amount:
        case s.Count(s.Only(among, wanted)) if among in singles:
            return s.Matches(among, wanted)
        case s.Count(s.Involved(event, _, span)):
            return s.some(s.Occurrences(event, span))
        case s.Sum(s.Occurrences() | s.Count() as left, s.Occurrences() | s.Count() as right):
            return s.AnyOf((s.some(left), s.some(right)))
    return None


def _filter(wanted: Filter) -> Filter:
    match wanted:
        case s.Or((only,)) | s.Not(s.Not(only)) | s.Satisfies(s.Matches(s.Candidate(), only)):
            return wanted if _is_of_candidate(only, wanted) else only
        case s.Satisfies(s.Unless(s.Matches(s.Candidate(), only))):
            return wanted if _is_of_candidate(only, wanted) else s.Not(only)
        case s.Not(s.Satisfies(condition)) if not isinstance(condition, s.Chosen):
            return s.Satisfies(s.Unless(condition))
        case s.ControlledBy(s.Everyone()) | s.OwnedBy(s.Everyone()):
            return s.ANYTHING
        case s.Not(s.Or(options)) if any(isinstance(option, s.Satisfies) for option in options):
            return s.both(*map(s.Not, options))
        case s.Among(s.Involved() as involved):
            return took_part(involved)
        case s.Satisfies(s.AnyOf(parts)) if parts:
            return s.Or(tuple(map(s.Satisfies, parts)))
        case s.Satisfies(s.AllOf(parts)) if parts:
            return s.both(*map(s.Satisfies, parts))
    return wanted


def _is_of_candidate(inner: Filter, outer: Filter) -> bool:
    """Whether a filter mentions what the one around it is testing, and so can't leave it."""
    return isinstance(outer, s.Satisfies) and with_candidate(inner, s.THIS) != inner


def _ref(ref: Ref, singles: Singles) -> Ref:
    match ref:
        case s.Only(among, s.And(())):
            return among
        case s.Choice(among, s.Const(1), s.Const(1), False, "", None, None) if among in singles:
            return among
        case s.All(wanted, zones) if _OWNED_ZONES.issuperset(zones):
            tests = parts_of(wanted)
            owned = [s.OwnedBy(t.player) if isinstance(t, s.ControlledBy) else t for t in tests]
            return ref if owned == tests else s.All(s.both(*owned), zones)
    return ref


def _pattern(event: s.Pattern) -> s.Pattern:
    """A player controls themself, to the engine, and whoever casts a spell controls it."""
    if event.kind == terms.CAST and event.subject is not None:
        implied: list[Filter] = [s.Is("cast")]
        implied += [s.ControlledBy(s.YOU)] * (event.player == s.Among(s.YOU))
        tests = [test for test in parts_of(event.subject) if test not in implied]
        return replace(event, subject=s.both(*tests))
    if event.kind == terms.ATTACK and event.other is not None:
        return replace(event, other=_attackable(event.other))
    if event.kind == terms.BLOCK and isinstance(event.other, s.Not):
        tests = [test for test in parts_of(event.other.part) if test != s.OfType(CREATURE)]
        return replace(event, other=s.Not(s.both(*tests))) if tests else event
    if event.kind == terms.DAMAGE and isinstance(event.other, s.ControlledBy):
        return replace(event, other=_or_theirs(event.other.player, PERMANENT))
    return event


def _or_theirs(player: Ref, types: int) -> Filter:
    return s.Or((s.Among(player), s.both(s.OfType(types), s.ControlledBy(player))))


def _attackable(wanted: Filter) -> Filter:
    """What a player controls that can be attacked, but for battles, is them and planeswalkers."""
    tests = parts_of(wanted)
    rest = [test for test in tests if test != s.Not(s.OfType(BATTLE))]
    if len(tests) == 2 and len(rest) == 1 and isinstance(rest[0], s.ControlledBy):
        return _or_theirs(rest[0].player, PLANESWALKER)
    return wanted
