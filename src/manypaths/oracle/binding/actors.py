"""Binding instructions that a player follows, or may follow: who acts, and in what order."""

from dataclasses import replace
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.conditionals import bind_otherwise
from manypaths.oracle.binding.dispatch import bind, instruction
from manypaths.oracle.binding.mentions import AS_PERMANENT, Mention
from manypaths.oracle.binding.pronouns import is_that
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.binding.targets import named
from manypaths.oracle.parsing.parser import UnreadableError


def _as_actor(player: Ref, action: Effect, scope: Scope) -> tuple[Mention, Effect]:
    """Within the action, "their" and "that player" mean whoever is doing it."""
    if isinstance(player, (s.ControllerOf, s.OwnerOf)) and is_that(player.of):
        refer(player.of, scope)  # "that creature's controller sacrifices it"
    elif s.OwnerOf(s.THIS) in tree.walk(player) and all(
        mention.is_player() for mention in scope.mentions.seen
    ):
        refer(s.THIS, scope)
    elif isinstance(player, s.ControllerOf) and player.of in (s.THIS, s.GRANTOR):
        if not any(mention.zone in AS_PERMANENT for mention in scope.mentions.seen):
            refer(player.of, scope)
    who = refer(player, scope)
    if who.ref == s.YOU:
        return who, bind(action, scope)
    if who.ref == s.Host():  # only a player can act
        scope.mentions.add(Mention(who.ref, terms.PLAYERS))
    count = len(scope.targets)
    with scope.mentions.within(action):
        actor = scope.mentions.add(Mention(s.ACTOR, terms.PLAYERS))
        bound = bind(action, scope)
    scope.mentions.forget(actor)
    for place in range(count, len(scope.targets)):  # nobody is acting when they are chosen
        if s.ACTOR in tree.walk(scope.targets[place]):
            if who.plural:
                raise UnreadableError("a target depends on which of several players acts")
            scope.targets[place] = tree.substitute(scope.targets[place], s.ACTOR, who.ref)
    return who, bound


@instruction.register
def _do(effect: e.Do, scope: Scope) -> Effect:
    who, action = _as_actor(effect.players, effect.action, scope)
    if who.plural:
        _one_for_each_player(scope)
    if effect.first is not None:
        return e.Do(who.ref, action, effect.first)
    steps = action.steps if isinstance(action, e.Seq) and who.plural else (action,)
    first: Effect = e.NOTHING
    players = who.ref
    if len(steps) > 1 and not isinstance(players, (s.Opponents, s.Everyone, s.Var)):
        group = players if isinstance(players, s.Bind) else s.Bind("players", players)
        first, players = e.Select(group), s.Var(group.name)
    if who.plural:
        steps = tree.rewrite(e.Seq(steps), _moving_their_own).steps
    if who.plural and tree.contains(steps, e.ChooseType):
        steps = tree.rewrite(e.Seq(steps), _joining_types).steps
    return e.then(first, *[e.Do(players, step) for step in steps])  # 608.2e


def _one_for_each_player(scope: Scope) -> None:
    """What each of several players found, chose or made is afterwards a group."""
    seen, clause = scope.mentions.seen, scope.mentions.clauses[-1]
    shared = [
        *named(scope.targets),
        *[mention.ref for mention in seen if clause not in mention.clauses[:-1]],
    ]
    scope.mentions.seen = [
        replace(mention, plural=True)
        if isinstance(mention.ref, s.Var) and mention.ref not in shared
        else mention
        for mention in seen
    ]


def _moving_their_own(node: Any) -> Any:
    """Each player puts only their own of the cards "revealed this way" anywhere."""
    what = node.what if isinstance(node, e.Move) else None
    if isinstance(what, s.Only) and isinstance(what.among, s.Var) and what.among.pooled:
        return replace(node, what=replace(what, filter=s.both(what.filter, s.OwnedBy(s.ACTOR))))
    return node


def _joining_types(node: Any) -> Any:
    """Several players choose a type. In the same sentence, "that type" is each one's own."""
    if isinstance(node, s.OfChosenType):
        return replace(node, own=True)
    return replace(node, joins=True) if isinstance(node, e.ChooseType) else node


@instruction.register
def _may(effect: e.May, scope: Scope) -> Effect:
    if not scope.has_x and _chooses_x(effect.action):
        effect = replace(effect, action=e.Vary(effect.action))
    earlier = scope.mentions.seen.copy()
    who, action = _as_actor(effect.player, effect.action, scope)
    if who.plural:
        return _each_may(effect, who, action, scope)
    steps = action.steps if isinstance(action, e.Seq) else ()
    if any(tree.contains(step, s.Quota) for step in steps[1:]):
        raise UnreadableError("whether an option can be taken depends on its second part")
    if steps and _takes_up_to(steps[0]) and tree.contains(steps[-1], s.Rest):
        if effect.then == effect.otherwise == e.NOTHING and who.ref == s.YOU:
            return action  # to decline is to choose none, and "the rest" still go
    is_known = any(not mention.is_player() for mention in earlier)
    earlier += [
        mention
        for mention in scope.mentions.seen
        if (mention.is_player() or (mention.ref == s.THIS and not is_known))
        and mention not in earlier
    ]
    then = bind(effect.then, scope)
    if (
        effect.otherwise == e.Sacrifice(d.IT) and not is_known
    ):  # "... on this. Otherwise, sacrifice it"
        earlier += [mention for mention in scope.mentions.seen if mention.ref == s.THIS]
    otherwise = bind_otherwise(effect.otherwise, earlier, scope)
    return replace(effect, player=who.ref, action=action, then=then, otherwise=otherwise)


def _chooses_x(action: Effect) -> bool:
    """107.3f."""
    if isinstance(action, e.Pay) and action.cost.variable:
        return True
    is_payment = isinstance(action, (e.Pay, e.Tap, e.Sacrifice, e.Discard, e.RemoveCounters))
    is_payment |= isinstance(action, e.Show) and isinstance(action.what, s.Choice)
    is_payment |= isinstance(action, e.Move) and action.deed == "collects evidence"
    return is_payment and tree.contains(action, s.X, (Ability, d.Where))


def _takes_up_to(effect: Effect) -> bool:
    verb = effect.effect if isinstance(effect, e.Tally) else effect
    what = verb.what if isinstance(verb, (e.Show, e.Move)) else None
    return isinstance(what, s.Choice) and what.low == s.ZERO


def _each_may(effect: e.May, who: Mention, action: Effect, scope: Scope) -> Effect:
    """Several players decide in turn, and then act at once (101.4)."""
    if not effect.optional:
        raise UnreadableError("what follows depends on what each of several players can do")
    scope.has_offered = True
    branches = [(effect.then, d.Complied()), (effect.otherwise, s.Not(d.Complied()))]
    sequels = [
        bind(_for_those(effect.player, test, branch), scope)
        for branch, test in branches
        if branch != e.NOTHING
    ]
    what = getattr(action.effect if isinstance(action, e.Tally) else action, "what", None)
    if isinstance(what, s.Choice) and what.high == s.ONE:
        if not scope.names.is_wanted(s.TAKERS.name):  # to decline is just to choose nothing
            return e.Do(who.ref, tree.substitute(action, what, replace(what, low=s.ZERO)))
    action = _step_by_step(tree.rewrite(action, _moving_their_own))
    return e.then(
        e.Offer(who.ref, action, is_cost=isinstance(action, e.Pay), text=effect.text), *sequels
    )


def _step_by_step(action: Effect) -> Effect:
    """An X that only the first step needs is that step's, so that the rest can be done at once."""
    match action:
        case e.Let(effect=e.Seq((first, *rest))) if not tree.contains(tuple(rest), s.X):
            return e.then(replace(action, effect=first), *rest)
    return action


def _for_those(players: Ref, test: Filter, effect: Effect) -> Effect:
    """An instruction about "that player", for each of some players who passes a test."""
    if players not in (s.OPPONENTS, s.EVERYONE):
        raise UnreadableError("who has been given an option may have changed since")
    if isinstance(effect, e.Do) and effect.players == d.THAT_PLAYER:
        return e.Do(s.Only(players, test), effect.action)
    return d.Each(s.Only(players, test), effect)


@instruction.register
def _offer(effect: e.Offer, scope: Scope) -> Effect:
    times = None if effect.times is None else bind(effect.times, scope)
    who, action = _as_actor(effect.players, effect.action, scope)
    scope.has_offered = True
    return replace(effect, players=who.ref, action=action, times=times)


@bind.register
def _complied(test: d.Complied, scope: Scope) -> Filter:
    if scope.has_offered:
        return s.Among(scope.use(s.TAKERS))
    gave_up = s.Matches(d.ThisWay("given up"), s.ControlledBy(s.CANDIDATE))
    bound: Filter = bind(s.Satisfies(gave_up), scope)
    return bound
