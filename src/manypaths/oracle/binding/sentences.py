"""Binding what puts verbs together: a series, a shared subject, "where X is", and options."""

import re
from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Effect, Node
from manypaths.model.types import CREATURE
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import piles
from manypaths.oracle.binding.conditionals import (
    bind_before,
    bind_otherwise,
    is_next_case,
    next_case,
)
from manypaths.oracle.binding.dispatch import bind, bind_optional, bind_parts, instruction
from manypaths.oracle.binding.instead import fill_in
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError


@instruction.register
def _series(series: e.Seq, scope: Scope) -> Effect:
    steps: list[Effect] = []
    for before, step in zip((e.NOTHING, *series.steps), series.steps, strict=False):
        last = steps[-1] if steps else e.NOTHING
        if _are_opposite_cases(before, step):  # what the first would make is not there
            scope.mentions.seen = [
                mention
                for mention in scope.mentions.seen
                if not (mention.is_new and any(part.draft is before for part in mention.clauses))
            ]
        if before == e.Draw(s.ONE) and isinstance(step, e.Show) and step.what == d.IT:
            steps.append(_reveal_drawn(step, scope))
        elif isinstance(last, e.If) and isinstance(step, e.If) and is_next_case(last, step):
            if (
                step.otherwise != e.NOTHING
                and len([part for part in steps if isinstance(part, e.If)]) > 1
            ):
                raise UnreadableError('which of several cases "otherwise" leaves out is in doubt')
            steps.append(next_case(last, step, scope))
        else:
            steps.append(bind(step, scope))
            if last == e.Shuffle() and (placed := _put_in_library(steps[-1])):
                steps[-2] = e.Shuffle(placed)
    return e.then(*(piles.settled(steps, scope) if scope.piles else steps))


def _are_opposite_cases(first: Effect, second: Effect) -> bool:
    """ "If you're the monarch, ... If you're not the monarch, ..."."""
    if not isinstance(first, e.If) or not isinstance(second, e.If):
        return False
    test = first.condition
    return isinstance(test, s.Matches) and second.condition == s.Matches(
        test.ref, s.Not(test.filter)
    )


def _put_in_library(step: Effect) -> s.Var | None:
    """The cards of "put that card on top"."""
    if isinstance(step, e.Move) and step.zone == terms.LIBRARY and isinstance(step.what, s.Var):
        return step.what
    return None


def _reveal_drawn(show: e.Show, scope: Scope) -> Effect:
    scope.mentions.forget(scope.mentions.seen[-1])  # the card, which had no name until now
    bound: Effect = bind(replace(show, what=d.ThisWay("drawn")), scope)
    scope.mentions.seen[-1] = replace(scope.mentions.seen[-1], plural=False, verb="drawn")
    return bound


@instruction.register
def _about(effect: d.About, scope: Scope) -> Effect:
    effect = _other_than_the_original(effect, scope)
    subject = effect.subject
    mention = refer(subject, scope, "permanent")
    first: list[Effect] = []
    if isinstance(mention.ref, s.Bind) or _must_be_fixed(mention, effect.body):
        if any(_changes_rules(node) for node in tree.walk(effect.body, Ability)):
            steps = effect.body.steps if isinstance(effect.body, e.Seq) else ()
            if not steps or not all(isinstance(step, e.Apply) for step in steps):
                raise UnreadableError("one subject has both a changing and a fixed extent")
            return e.then(*[_about(d.About(subject, step), scope) for step in steps])  # 611.2c
        named = mention.ref
        if not isinstance(named, s.Bind):
            named = s.Bind(scope.names.new("those"), named)
        first = [e.Select(named)]
        mention = replace(mention, ref=s.Var(named.name))
    outer, scope.subject = scope.subject, mention
    body = bind(effect.body, scope)
    scope.subject = outer
    return e.then(*first, body)


def _other_than_the_original(effect: d.About, scope: Scope) -> d.About:
    """In "each other token becomes a copy of that token", that token is what they are not."""
    group, verb = effect.subject, effect.body
    if not isinstance(verb, e.BecomeCopy) or not isinstance(verb.original, (d.Pronoun, s.Target)):
        return effect
    if not isinstance(group, s.All) or d.ANOTHER not in tree.walk(group):
        return effect
    if isinstance(verb.original, s.Target) and not scope.setting.is_spell():
        return effect  # they may be other than the source
    original = refer(verb.original, scope, passing=True).ref
    others = tree.substitute(group, d.ANOTHER, s.Not(s.Among(original)))
    return d.About(others, replace(verb, original=original))


def _must_be_fixed(subject: Mention, body: Effect) -> bool:
    """Whether several verbs are about a group, which the first of them might change."""
    uses = sum(isinstance(node, d.Same) for node in tree.walk(body))
    verbs = [node for node in tree.walk(body, Ability) if isinstance(node, Effect)]
    return isinstance(subject.ref, s.All) and uses > 1 and not all(map(_changes_only_rules, verbs))


def _changes_rules(node: Node) -> bool:
    return (
        isinstance(node, e.Apply)
        and node.duration.kind != c.NEXT_UNTAP
        and any(not c.layer_of(change) for change in node.changes)
    )


def _changes_only_rules(effect: Effect) -> bool:
    if isinstance(effect, e.Apply):
        return not any(c.layer_of(change) for change in effect.changes)
    return isinstance(effect, e.Seq)


@instruction.register
def _where(effect: d.Where, scope: Scope) -> Effect:
    option = effect.effect
    if isinstance(option, e.May) and isinstance(option.player, s.Only):
        if d.THAT_PLAYER in tree.walk(effect.x):  # each has an X of their own
            own: Effect = bind(replace(option, action=d.Where(option.action, effect.x)), scope)
            return own
    scope.has_x = True
    start, before, earlier_tallies = len(scope.targets), scope.mentions.seen.copy(), scope.tallies
    body = bind(effect.effect, scope)
    aims = tree.contains(tuple(scope.targets[start:]), s.X)
    if isinstance(body, e.Seq) and not aims and not tree.contains(body.steps[0], s.X):
        # X is not needed until the first instruction is done, which for amassing is several.
        count = len(body.steps) - 1 if d.Pronoun("amassed") in tree.walk(effect.x) else 1
        first, body = body.steps[:count], e.then(*body.steps[count:])
        return e.then(*first, e.Let(_defined(effect.x, body, before, scope), body))
    seen, later_tallies = scope.mentions.seen, scope.tallies
    scope.mentions.seen = [mention for mention in seen if not mention.is_new or mention in before]
    scope.tallies = earlier_tallies
    x = _defined(effect.x, body, before, scope)
    scope.mentions.seen = seen + [mention for mention in scope.mentions.seen if mention not in seen]
    scope.tallies = later_tallies
    scope.targets[start:] = [tree.substitute(target, s.X(), x) for target in scope.targets[start:]]
    return e.Let(x, body)


def _defined(x: Amount, body: Effect, before: list[Mention], scope: Scope) -> Amount:
    """In "the top X cards, where X is their total power", they are not those cards."""
    is_of_others = d.THEM in tree.walk(x) and tree.contains(body, s.Top)
    piles = [mention for mention in scope.mentions.seen if is_of_others and mention.from_top]
    piles = [pile for pile in piles if pile not in before]
    scope.mentions.seen = [mention for mention in scope.mentions.seen if mention not in piles]
    bound: Amount = bind_before(x, body, scope)
    scope.mentions.seen += piles
    return bound


@instruction.register
def _vary(effect: e.Vary, scope: Scope) -> Effect:
    most = bind_optional(effect.most, scope)
    scope.has_x |= not effect.name
    return replace(effect, effect=bind(effect.effect, scope), most=most)


@instruction.register
def _wrapper(effect: e.Once | e.Together, scope: Scope) -> Effect:
    return bind_parts(effect, scope)


@instruction.register
def _ready(effect: d.Ready, scope: Scope) -> Effect:
    subject = s.THIS if scope.subject is None else scope.use(scope.subject.ref)
    bound: Effect = tree.substitute(effect.effect, d.SAME, subject)
    if effect.discovers:
        card = s.Var(effect.discovers)
        scope.mentions.add(Mention(card, terms.EXILE, verb="discovered", by_noun_only=True))
    if effect.chooses:
        chosen = Mention(s.Var(effect.chooses), terms.BATTLEFIELD, CREATURE, chosen=True)
        scope.mentions.add(replace(chosen, by_noun_only=True))
    if effect.makes:
        scope.mentions.add(Mention(s.Var(effect.makes), terms.BATTLEFIELD, CREATURE))
    return bound


@instruction.register
def _alternatives(effect: d.Alternatives, scope: Scope) -> Effect:
    """The second walk takes the reading that the first did."""
    if id(effect) not in scope.readings:
        for place in range(len(effect.options) - 1):
            scope.readings[id(effect)], saved = place, scope.snapshot()
            try:
                return _alternatives(effect, scope)
            except UnreadableError:
                scope.restore(saved)
        scope.readings[id(effect)] = -1
    bound: Effect = bind(effect.options[scope.readings[id(effect)]], scope)
    return bound


@instruction.register
def _either(effect: e.Either, scope: Scope) -> Effect:
    """Each option is bound from the same point, so they give the same names."""
    chooser = refer(effect.chooser, scope, passing=True).ref
    before, given, count = scope.mentions.seen, scope.names.given, len(scope.targets)
    options: list[Effect] = []
    for option in effect.options:
        scope.mentions.seen, scope.names.given = before.copy(), given
        options.append(bind(option, scope))
        if isinstance(option, e.Search) and len(options) > 1:  # it depends on which is searched
            scope.mentions.seen[-1] = replace(scope.mentions.seen[-1], zone="several")
        if all(mention.is_player() for mention in before):  # "tap this artifact or untap it"
            before = before + [mention for mention in scope.mentions.seen if mention.ref == s.THIS]
    if len(scope.targets) > count:
        raise UnreadableError("a target depends on a choice made on resolution")
    return replace(effect, options=tuple(options), chooser=chooser)


@instruction.register
def _roll_die(effect: e.RollDie, scope: Scope) -> Effect:
    """Only one row is followed, so none can refer to what another does."""
    plus, minus = bind_optional(effect.plus, scope), bind_optional(effect.minus, scope)
    before, rows = scope.mentions.seen, []
    for row in effect.rows:
        scope.mentions.seen = before.copy()
        whole = fill_in(row, effect.rows[0]) if tree.contains(row, d.MoreTokens) else row
        rows.append(bind(tree.substitute(whole, d.RollAgain(), e.Again()), scope))
    roll = replace(effect, rows=tuple(rows), plus=plus, minus=minus, dice=bind(effect.dice, scope))
    return e.Repeat(None, roll) if tree.contains(effect, d.RollAgain) else roll


@instruction.register
def _flip_coin(effect: e.FlipCoin, scope: Scope) -> Effect:
    """A flip is called unless the text cares only which side comes up (705.2)."""
    owners, coins = bind_optional(effect.for_each, scope), bind(effect.coins, scope)
    earlier = scope.mentions.seen.copy()
    win = bind(effect.win, scope)
    lose = bind_otherwise(effect.lose, earlier, scope)
    is_called = re.search(r"\b(heads|tails)\b", scope.text) is None
    return e.FlipCoin(win, lose, is_called, coins, owners)
