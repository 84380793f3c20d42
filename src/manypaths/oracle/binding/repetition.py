"""Binding instructions that are followed "for each" of some things, or several times."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Effect, Node, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import targets
from manypaths.oracle.binding.dispatch import bind, bind_parts, instruction
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.names import names_made_by
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.binding.values import DRAWN
from manypaths.oracle.parsing.parser import UnreadableError


@instruction.register
def _loop(effect: e.ForEach, scope: Scope) -> Effect:
    bound = bind_parts(effect, scope)
    if effect.name != s.VOTER.name:
        return bound
    _pluralize(bound.effect, scope)
    return replace(bound, gathers=_wanted_later(bound.effect, scope))


@instruction.register
def _repeat(effect: e.Repeat, scope: Scope) -> Effect:
    bound = bind_parts(effect, scope)
    _pluralize(bound.effect, scope)
    loop = replace(bound, gathers=_wanted_later(bound.effect, scope))
    is_for_each_unit = isinstance(effect.times, d.Tallied) and effect.times.verb != ""
    return _all_at_once(loop) if is_for_each_unit else loop


def _pluralize(body: Effect, scope: Scope) -> None:
    """After a loop, the text speaks of what all its passes have made."""
    made = [s.Var(name) for name in names_made_by(body)]
    scope.mentions.seen = [
        replace(mention, plural=True)
        if mention.is_new or (mention.ref in made and not mention.from_top)
        else mention
        for mention in scope.mentions.seen
    ]


def _wanted_later(body: Effect, scope: Scope) -> tuple[str, ...]:
    return tuple(sorted(names_made_by(body) & scope.names.used_later()))


@instruction.register
def _for_each(effect: d.Each, scope: Scope) -> Effect:
    group = refer(effect.of, scope, passing=True)
    name, count, start = scope.names.new("each"), len(scope.targets), len(scope.names.used)
    item = s.Var(name)
    with scope.mentions.within(effect.effect):
        scope.mentions.add(replace(group, ref=item, plural=False, by_noun_only=False))
        body: Effect = bind(effect.effect, scope)
    scope.mentions.seen = [mention for mention in scope.mentions.seen if mention.ref != item]
    _pluralize(body, scope)
    if len(scope.targets) > count:
        if not group.is_player() or item in tree.walk(body):
            raise UnreadableError("there are targets for each of several objects")
        scope.targets[count:] = [
            _one_each(target, item, group.ref) for target in scope.targets[count:]
        ]
        aimed = targets.named(scope.targets[count:])
        for mention in [old for old in scope.mentions.seen if old.ref in aimed][-1:]:
            scope.mentions.add(replace(mention, plural=True, by_noun_only=True, is_new=True))
        return _optional_for_each(body, scope)
    if not group.is_player() and tree.contains(body, e.Offer):
        raise UnreadableError("players would decide about each object before any is affected")
    if isinstance(body, e.Create) and body.original == item and body.blocking is None:
        return replace(body, original=group.ref)
    gathers = _wanted_later(body, scope)
    if name not in scope.names.used[start:]:
        is_drawn = effect.of == DRAWN
        times = bind(s.Count(DRAWN), scope) if is_drawn else _counted(group, name, scope)
        return multiplied(body, times) or _all_at_once(e.Repeat(times, body, gathers=gathers))
    loop = e.ForEach(group.ref, body, name)
    if levy := _levied_on_controllers(loop):
        return levy
    if group.is_player() and (at_once := _chosen_first(loop) or _decided_first(loop)):
        return at_once
    ordered = not group.is_player() and any(map(_has_an_order, tree.walk(body, Ability)))
    if isinstance(group.ref, s.All) and isinstance(body, e.Apply):  # "those creatures" may follow
        every = s.Bind(f"all of {name}", group.ref)
        scope.mentions.add(replace(group, ref=s.Var(every.name), by_noun_only=True))
        group = replace(group, ref=every) if scope.names.is_wanted(every.name) else group
    return e.ForEach(group.ref, body, name, ordered, gathers)


def _optional_for_each(body: Effect, scope: Scope) -> Effect:
    """A player who "may" move a target for each player needn't move them all (608.2d)."""
    if not isinstance(body, e.May) or not isinstance(body.action, e.Move):
        return body
    choice = s.Choice(body.action.what, high=s.ANY_NUMBER, name=scope.names.new("chosen"))
    return replace(body, action=replace(body.action, what=choice))


def _counted(group: Mention, name: str, scope: Scope) -> Amount:
    """ "Those creatures" may come back to what something was done for each of."""
    if not group.is_player():
        scope.mentions.add(replace(group, ref=s.Var(name), by_noun_only=True, is_new=True))
    return s.Count(s.Bind(name, group.ref) if scope.names.is_wanted(name) else group.ref)


def _chosen_first(loop: e.ForEach) -> Effect | None:
    """Objects that are chosen for each player are then all acted on at once (608.2f)."""
    verb = loop.effect.effect if isinstance(loop.effect, e.Tally) else loop.effect
    choices = [part for _, part in tree.parts(verb) if isinstance(part, s.Choice)]
    if not isinstance(verb, (e.Move, e.Destroy, e.Apply)) or len(choices) != 1:
        return None
    choice = choices[0]
    on_all: Effect = tree.substitute(loop.effect, choice, s.Var(choice.name))
    if s.Var(loop.name) in tree.walk(on_all):
        return None
    return e.then(replace(loop, effect=e.Select(choice), gathers=(choice.name,)), on_all)


def _decided_first(loop: e.ForEach) -> Effect | None:
    """ "For each player, ... unless they pay": all decide, and then it happens at once (101.4)."""
    offer, player = loop.effect, s.Var(loop.name)
    if not isinstance(offer, e.May) or (offer.player, offer.then) != (player, e.NOTHING):
        return None
    refusers, price = s.Only(loop.of, s.Not(s.Among(s.TAKERS))), offer.action
    if isinstance(price, e.Pay) and price.cost.mana is None and len(price.cost.actions) == 1:
        price = price.cost.actions[0]
    match offer.otherwise:
        case e.Damage(hits=(hit,)) as damage if hit.to == player:
            penalty: Effect | None = replace(damage, hits=(replace(hit, to=refusers),))
        case other:
            penalty = multiplied(other, s.Count(refusers))
    if penalty is None or player in tree.walk((price, penalty)):
        return None
    return e.then(e.Offer(loop.of, price, is_cost=True, text=offer.text), penalty)


def _all_at_once(loop: e.Repeat) -> Effect:
    """What is given up "for each" of some things is all chosen, and then goes together (608.2f)."""
    match loop:
        case e.Repeat(Amount() as times, e.May(player, e.Pay(cost), e.NOTHING, penalty) as offer):
            penalties = _several(penalty, s.REFUSALS)
            is_one_object = len(cost.actions) == 1 and _several(cost.actions[0], times)
            if penalties and is_one_object and cost.mana is None:
                offers = e.Offer(player, cost.actions[0], True, offer.text, times)
                return e.then(offers, e.Do(player, penalties))
        case e.Repeat(Amount() as times, e.Seq((e.Search() as search, e.Move() as move))):
            is_tempting_offer = s.SEARCHED in tree.walk(times)  # by its rulings, that is repeated
            match search.wanted:
                case (s.Choice(low=s.ONE, high=s.ONE) as card,) if not is_tempting_offer:
                    cards = replace(card, low=times, high=times)
                    return e.If(s.some(times), e.then(replace(search, wanted=(cards,)), move))
        case e.Repeat(Amount() as times, body):
            return _several(body, times) or loop
    return loop


def _levied_on_controllers(loop: e.ForEach) -> Effect | None:
    """ "For each creature, its controller sacrifices a permanent unless they pay {1}".

    Each player in turn pays for some of theirs, and then all give up the rest together (101.4).
    """
    payer, offer = s.ControllerOf(s.Var(loop.name)), loop.effect
    match offer:
        case e.May(player, e.Pay(), e.NOTHING, e.Do(loser, penalty)) if player == loser == payer:
            penalties = _several(penalty, s.REFUSALS)
            if penalties and s.Var(loop.name) not in tree.walk((offer.action, penalty)):
                refusal = e.Note(s.REFUSALS.name, s.Sum(s.REFUSALS, s.ONE))
                own = s.Count(s.Only(loop.of, s.ControlledBy(s.ACTOR)))
                offers = e.Repeat(own, replace(offer, player=s.ACTOR, otherwise=refusal))
                deciding = e.then(e.Note(s.REFUSALS.name, s.ZERO), offers)
                return e.then(e.Do(s.EVERYONE, deciding), e.Do(s.EVERYONE, penalties))
    return None


def _several(effect: Effect, number: Amount) -> Effect | None:
    """An instruction to move one chosen object, for so many. Permanents enter one by one."""
    if not isinstance(effect, (e.Sacrifice, e.Discard, e.Move)):
        return None
    choice = effect.what
    is_entering = isinstance(effect, e.Move) and effect.zone == terms.BATTLEFIELD
    if is_entering or not isinstance(choice, s.Choice) or not choice.low == choice.high == s.ONE:
        return None
    return replace(effect, what=replace(choice, low=number, high=number))


def _has_an_order(node: Node) -> bool:
    """Whether it takes cards from a library or puts them there, so that their order matters."""
    is_placing = isinstance(node, e.Move) and node.place in ("top", "bottom")
    return is_placing or isinstance(node, (s.Top, e.Dig))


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
    if isinstance(effect, e.Create) and effect.deed:  # each investigation is an event (701.16a)
        return e.Repeat(number, effect)
    if isinstance(effect, (e.Draw, e.GainLife, e.LoseLife, e.Create, e.PutCounters)):
        if effect.amount is not None and not tree.contains(effect, s.Choice, Ability):
            return replace(effect, amount=s.Product(effect.amount, number))
    if isinstance(effect, d.About) and isinstance(effect.body, e.Damage):
        damage = multiplied(effect.body, number)
        return None if damage is None else replace(effect, body=damage)
    if isinstance(effect, e.Damage) and not tree.contains(effect, s.Choice):
        (hit, *others) = effect.hits
        if hit.amount is not None and hit.divided_by is None and not others:
            return replace(effect, hits=(replace(hit, amount=s.Product(hit.amount, number)),))
    if isinstance(effect, e.AddMana) and len(effect.bundles) == 1:
        return replace(effect, amount=s.Product(effect.amount, number))
    return None
