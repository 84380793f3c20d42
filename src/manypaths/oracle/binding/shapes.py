"""Questions that binding asks of a tree of instructions, and small rewritings of one."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.parsing.parser import UnreadableError


def divided_instead(effect: d.Instead, amount: Amount) -> Effect:
    """Damage is divided as the spell is cast, so how much there is must be known by then."""
    divided = [it for it in tree.walk(effect.usual) if isinstance(it, s.Target) and it.divides]
    settled = (s.Compare, s.Const, s.X, s.TimesPaid, s.Matches, s.This, s.And, s.Among, s.Satisfies)
    if len(divided) != 1 or not all(isinstance(it, settled) for it in tree.walk(effect.condition)):
        raise UnreadableError("how much is divided is not known as it is cast")
    assert divided[0].divides is not None
    either = replace(divided[0], divides=s.Depending(effect.condition, amount, divided[0].divides))
    changed: Effect = tree.substitute(effect.usual, divided[0], either)
    return changed


def in_place_of(usual: Effect, new: Effect) -> Effect:
    """A new effect lasts as long as the usual one, and to decline an option leaves the usual."""
    if isinstance(usual, e.Apply) and isinstance(new, e.Apply):
        if not set(map(type, usual.changes)) <= set(map(type, new.changes)):
            raise UnreadableError('what "instead" replaces is in doubt')
        return replace(new, duration=usual.duration) if new.duration == c.ALWAYS else new
    if isinstance(new, e.May) and isinstance(new.action, e.Move) and new.otherwise == e.NOTHING:
        return replace(new, otherwise=usual)
    return new


def moving_their_own(node: Any) -> Any:
    """Each player puts only their own of the cards "revealed this way" anywhere."""
    what = node.what if isinstance(node, e.Move) else None
    if isinstance(what, s.Only) and isinstance(what.among, s.Var) and what.among.name[0] == "*":
        return replace(node, what=replace(what, filter=s.both(what.filter, s.OwnedBy(s.ACTOR))))
    return node


def joining_types(node: Any) -> Any:
    """Several players choose a type. In the same sentence, "that type" is each one's own."""
    if isinstance(node, s.OfChosenType):
        return replace(node, own=True)
    return replace(node, joins=True) if isinstance(node, e.ChooseType) else node


def difference(condition: Condition) -> Amount:
    """Between the two sides of a comparison."""
    if isinstance(condition, s.Matches) and isinstance(condition.filter, s.Satisfies):
        condition = tree.substitute(condition.filter.condition, s.CANDIDATE, condition.ref)
    if not isinstance(condition, s.Compare) or condition.op not in "<>":
        raise UnreadableError('"the difference" has nothing to refer to')
    sides = (condition.left, condition.right)
    more, less = sides if condition.op == ">" else sides[::-1]
    return s.Sum(more, s.Product(s.Const(-1), less))


def cost_asked_about(condition: Condition) -> str:
    """The keyword of the spell's own optional cost, if all that is asked is that it was paid."""
    paid = [it for it in tree.walk(condition) if isinstance(it, s.TimesPaid) and it.of is None]
    simple = isinstance(condition, (s.Matches, s.Compare)) and len(paid) == 1
    simple = simple and paid[0].keyword != "#as cast"
    return paid[0].keyword if simple and not tree.contains(condition, (s.Not, s.Unless)) else ""


def multiplied(effect: Effect, number: Amount) -> Effect | None:
    """An instruction done for each of several, as one with a greater amount."""
    if isinstance(effect, e.Do):
        action = multiplied(effect.action, number)
        return None if action is None else replace(effect, action=action)
    if isinstance(effect, e.Seq):
        steps = [multiplied(step, number) for step in effect.steps]
        return None if None in steps else e.then(*filter(None, steps))
    if isinstance(effect, (e.Draw, e.GainLife, e.LoseLife, e.Create, e.PutCounters)):
        if effect.amount is not None and not tree.contains(effect, s.Choice, Ability):
            return replace(effect, amount=s.Product(effect.amount, number))
    return None


def by_name(ref: Ref) -> Ref:
    return s.Var(ref.name) if isinstance(ref, (s.Bind, s.Choice)) else ref


def is_next_case(bound: e.If, draft: e.If) -> bool:
    tests = bound.condition, draft.condition
    kinds = [it for it in tests if isinstance(it, s.Matches) and tree.contains(it.filter, s.OfType)]
    return len(kinds) == 2 and kinds[1].ref == d.IT


def is_up_to(effect: Effect) -> bool:
    shown = effect.effect if isinstance(effect, e.Tally) else effect
    what = shown.what if isinstance(shown, e.Show) else None
    return isinstance(what, s.Choice) and what.low == s.ZERO


def says_card(effect: Effect) -> bool:
    return any(is_that(it) and it.zone == "card" for it in acted_on(effect))


def is_that(ref: Any) -> bool:
    return isinstance(ref, d.Pronoun) and ref.word == "that"


def acted_on(effect: Effect) -> list[Any]:
    return [getattr(it, "what", None) for it in tree.walk(effect, Ability)]


def has_rules(node: Any) -> bool:
    return (
        isinstance(node, e.Apply)
        and node.duration.kind != c.NEXT_UNTAP
        and any(not c.layer_of(it) for it in node.changes)
    )


def changes_only_rules(effect: Any) -> bool:
    if isinstance(effect, e.Apply):
        return not any(c.layer_of(change) for change in effect.changes)
    return isinstance(effect, e.Seq)


def names_made_by(effect: Effect) -> set[str]:
    makers = (
        s.Bind,
        s.Choice,
        e.Create,
        e.Search,
        e.Dig,
        e.Tally,
        e.CopyCard,
        e.Cast,
        e.SelectEach,
    )
    names = {it.name for it in tree.walk(effect) if isinstance(it, makers) and it.name}
    return names | {it.all_name for it in tree.walk(effect) if isinstance(it, e.Dig)}


def verbs_in(effect: Effect) -> set[type]:
    structure = (e.Seq, e.If, e.Let, e.Do, e.Tally, e.Select)
    found = [it for it in tree.walk(effect, Ability) if isinstance(it, Effect)]
    return {type(it) for it in found if not isinstance(it, structure)}


def fill_in(replacement: Effect, usual: Effect) -> Effect:
    """Put back what "it deals 4 damage instead" and "three mana of that type instead" leave out."""
    hits = [it for it in tree.walk(usual, Ability) if isinstance(it, e.Hit)]
    palettes = [it.palette for it in tree.walk(usual) if isinstance(it, e.AddMana) and it.palette]
    if len(hits) == 1 and hits[0].amount is not None:
        replacement = tree.substitute(replacement, d.ELIDED, hits[0].to)
        replacement = tree.substitute(replacement, d.Tallied("event damage"), hits[0].amount)
        twice = s.Product(s.Const(2), d.Tallied())
        replacement = tree.substitute(replacement, twice, replace(twice, right=hits[0].amount))
    made = [it for it in tree.walk(usual, Ability) if isinstance(it, e.Create)]
    for more in [it for it in tree.walk(replacement) if isinstance(it, d.MoreTokens)]:
        if len(made) == 1:
            replacement = tree.substitute(replacement, more, replace(made[0], amount=more.amount))
    if len(palettes) == 1:
        replacement = tree.substitute(replacement, d.THAT_TYPE, palettes[0])
    return replacement
