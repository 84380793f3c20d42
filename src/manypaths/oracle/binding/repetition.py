"""Binding instructions that are followed "for each" of some things, or several times."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Ability, Amount, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, bind_parts, instruction
from manypaths.oracle.binding.names import names_made_by
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError


@instruction.register
def _loop(effect: e.ForEach | e.Repeat, scope: Scope) -> Effect:
    return bind_parts(effect, scope)


@instruction.register
def _for_each(effect: d.Each, scope: Scope) -> Effect:
    group = refer(effect.of, scope, passing=True)
    name, count, start = scope.names.new("each"), len(scope.targets), len(scope.names.used)
    item = s.Var(name)
    with scope.mentions.within(effect.effect):
        scope.mentions.add(replace(group, ref=item, plural=False, by_noun_only=False))
        body: Effect = bind(effect.effect, scope)
    made = [s.Var(made) for made in names_made_by(body)]
    scope.mentions.seen = [
        replace(one, plural=True) if one.is_new or (one.ref in made and not one.from_top) else one
        for one in scope.mentions.seen
        if one.ref != item
    ]
    if len(scope.targets) > count:
        if not group.is_player() or item in tree.walk(body):
            raise UnreadableError("there are targets for each of several objects")
        scope.targets[count:] = [_one_each(one, item, group.ref) for one in scope.targets[count:]]
        return body
    if isinstance(body, e.Create) and body.original == item:
        return replace(body, original=group.ref)
    if names_made_by(body) & scope.names.used_later():
        raise UnreadableError("later text refers to what was done for each of several")
    if name not in scope.names.used[start:]:
        return multiplied(body, s.Count(group.ref)) or e.Repeat(s.Count(group.ref), body)
    ordered = not group.is_player() and tree.contains(body, (s.Top, e.Dig), Ability)
    return e.ForEach(group.ref, body, name, ordered)


def _one_each(target: s.Target, player: Ref, players: Ref) -> s.Target:
    if target.high != s.ONE:
        raise UnreadableError("there are several targets for each player")
    general: s.Target = tree.substitute(target, player, s.EACH)
    return replace(general, for_each=players)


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
