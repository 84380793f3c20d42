"""Binding a sentence that says what happens "instead" of the one before it (614.15)."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Ability, Amount, Effect
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import targets
from manypaths.oracle.binding.conditionals import bind_before, cost_asked_about
from manypaths.oracle.binding.dispatch import bind, instruction
from manypaths.oracle.binding.names import names_made_by
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError

_IN_DOUBT = 'what "instead" replaces is in doubt'


@instruction.register
def _instead(effect: d.Instead, scope: Scope) -> Effect:
    """Both versions are bound from the same point, so that they give the same names."""
    hits = [node for node in tree.walk(effect.replacement) if isinstance(node, e.Hit)]
    if len(hits) == 1 and hits[0].to == d.DIVIDED and hits[0].amount is not None:
        divided: Effect = bind(_divided_instead(effect, hits[0].amount), scope)
        return divided
    names, first = scope.names, len(scope.targets)
    earlier, start, earlier_tallies = scope.mentions.seen.copy(), names.given, scope.tallies
    usual = bind(effect.usual, scope)
    aimed = targets.named(scope.targets[first:])
    dealers = [
        mention for mention in scope.mentions.seen[len(earlier) :] if mention.role == "dealer"
    ]
    scope.mentions.take_back(earlier, aimed)
    scope.tallies = earlier_tallies
    is_of_the_spell = not aimed and bool(dealers) and tree.contains(effect.condition, s.TimesPaid)
    if isinstance(effect.usual, d.About) and effect.usual.subject == s.THIS and not earlier:
        if not aimed and not dealers:  # "this gets +1/+1. If ..., put a counter on it instead"
            scope.mentions.add(scope.this())
    asked = tree.substitute(effect.condition, d.IT, s.THIS) if is_of_the_spell else effect.condition
    condition = bind_before(asked, usual, scope)
    scope.mentions.seen = dealers + scope.mentions.seen  # "it deals 4 damage instead"
    count, end = len(scope.targets), names.given
    retargets = tree.contains(effect.replacement, s.Target, Ability)
    names.given = start if retargets else start + len(aimed)
    replacement = bind(fill_in(effect.replacement, usual), scope)
    names.given = max(names.given, end)
    if retargets:
        cost = cost_asked_about(condition)
        if not cost or not scope.setting.is_spell():
            raise UnreadableError(_IN_DOUBT)
        for place in range(first, len(scope.targets)):
            target = scope.targets[place]
            scope.targets[place] = replace(target, needs=cost, needs_unpaid=place < count)
    if isinstance(effect.usual, e.Seq) and not _replaces_all(usual, replacement):
        raise UnreadableError(_IN_DOUBT)
    replacement = _in_place_of(usual, replacement)
    if (names_made_by(usual) ^ names_made_by(replacement)) & names.used_later():
        raise UnreadableError("later text refers to what may have been replaced")
    return e.If(condition, replacement, usual)


def _divided_instead(effect: d.Instead, amount: Amount) -> Effect:
    """Damage is divided as the spell is cast, so how much there is must be known by then."""
    nodes = tree.walk(effect.usual)
    divided = [node for node in nodes if isinstance(node, s.Target) and node.divides]
    settled = (s.Compare, s.Const, s.X, s.TimesPaid, s.Matches, s.This, s.And, s.Among, s.Satisfies)
    is_settled = all(isinstance(node, settled) for node in tree.walk(effect.condition))
    if len(divided) != 1 or not is_settled:
        raise UnreadableError("how much is divided is not known as it is cast")
    assert divided[0].divides is not None
    either = replace(divided[0], divides=s.Depending(effect.condition, amount, divided[0].divides))
    changed: Effect = tree.substitute(effect.usual, divided[0], either)
    return changed


def _in_place_of(usual: Effect, new: Effect) -> Effect:
    """A new effect lasts as long as the usual one, and to decline an option leaves the usual."""
    if isinstance(usual, e.Apply) and isinstance(new, e.Apply):
        if [type(change) for change in new.changes] == [c.SetPT] and new.to == usual.to:
            if tree.contains(usual.changes, c.SetPT, Ability):  # it is only the size that differs
                others = [change for change in usual.changes if not isinstance(change, c.SetPT)]
                new = replace(new, changes=(*others, *new.changes))
        if not set(map(type, usual.changes)) <= set(map(type, new.changes)):
            raise UnreadableError(_IN_DOUBT)
        return replace(new, duration=usual.duration) if new.duration == c.ALWAYS else new
    if isinstance(new, e.May) and isinstance(new.action, e.Move) and new.otherwise == e.NOTHING:
        return replace(new, otherwise=usual)
    return new


def _replaces_all(usual: Effect, new: Effect) -> bool:
    """Whether it has the verbs of a series of instructions, or begins and ends as that does."""
    old_verbs, new_verbs = _verbs_in(usual), _verbs_in(new)
    has_same_ends = old_verbs[:1] + old_verbs[-1:] == new_verbs[:1] + new_verbs[-1:]
    return has_same_ends or set(old_verbs) == set(new_verbs)


def _verbs_in(effect: Effect) -> list[type]:
    structure = (e.Seq, e.If, e.Let, e.Do, e.Tally, e.Select)
    found = [node for node in tree.walk(effect, Ability) if isinstance(node, Effect)]
    return [type(node) for node in found if not isinstance(node, structure)]


def fill_in(replacement: Effect, usual: Effect) -> Effect:
    """Put back what "it deals 4 damage instead" and "three mana of that type instead" leave out."""
    nodes = tree.walk(usual, Ability)
    hits = [node for node in nodes if isinstance(node, e.Hit)]
    if len(hits) == 1 and hits[0].amount is not None:
        replacement = tree.substitute(replacement, d.ELIDED, hits[0].to)
        replacement = tree.substitute(replacement, d.Tallied("event damage"), hits[0].amount)
        twice = s.Product(s.Const(2), d.Tallied())
        replacement = tree.substitute(replacement, twice, replace(twice, right=hits[0].amount))
    made = [node for node in nodes if isinstance(node, e.Create)]
    for more in tree.walk(replacement):
        if isinstance(more, d.MoreTokens) and len(made) == 1:
            tokens = replace(made[0], amount=more.amount)
            if more.attacking:
                tokens = replace(tokens, tapped=True, attacking=True)
            replacement = tree.substitute(replacement, more, tokens)
    if isinstance(usual, e.Apply) and isinstance(usual.to, s.All):
        if isinstance(replacement, d.About) and getattr(replacement.subject, "word", "") == "those":
            replacement = replace(replacement, subject=usual.to)
    milled = [node.what for node in nodes if isinstance(node, e.Mill)]
    if len(milled) == 1 and isinstance(milled[0], s.Top):
        replacement = tree.substitute(replacement, d.Tallied(), milled[0].count)
    palettes = [node.palette for node in nodes if isinstance(node, e.AddMana) and node.palette]
    if len(palettes) == 1:
        replacement = tree.substitute(replacement, d.THAT_TYPE, palettes[0])
    return replacement
