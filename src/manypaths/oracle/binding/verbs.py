"""Binding the instructions that are one verb.

A new verb needs nothing here unless it brings in something for later text to refer to.
"""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Permission
from manypaths.model.base import Ability, Change, Effect, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.model.restrictions import Require, WayOut
from manypaths.model.types import CARD_TYPES, CREATURE
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, bind_optional, bind_parts, instruction
from manypaths.oracle.binding.mentions import AS_PERMANENT, EITHER, Mention, zone_of
from manypaths.oracle.binding.names import by_name
from manypaths.oracle.binding.participles import destination_of, participle
from manypaths.oracle.binding.references import object_of_verb, refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.binding.settling import with_player_settled
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.parsing.parser import UnreadableError

# The verbs whose objects are only ever permanents, or only ever spells.
_ON_PERMANENTS = (
    e.Destroy, e.Sacrifice, e.Tap, e.Untap, e.Attach, e.Transform, e.PhaseOut, e.Fight,
    e.DoubleCounters, e.MoveCounter, e.PutCounters, e.Unattach, e.TurnFaceUp,
    e.RemoveFromCombat, e.Pair, e.ExchangeText, e.TurnFaceDown, e.UnlockDoor,
)  # fmt: skip
_ON_SPELLS = (e.Counter, e.CopySpell, e.ChangeTarget, e.DoubleX)


@instruction.register
def plain_verb(effect: Effect, scope: Scope) -> Effect:
    """Bind a verb's objects, in the order of its fields, and then the rest of it."""
    want = "permanent" if isinstance(effect, _ON_PERMANENTS) else ""
    want = "spell" if isinstance(effect, _ON_SPELLS) else want
    takes_cards = isinstance(effect, (e.PutCounters, e.TurnFaceUp))  # 122.1, 406.3
    if isinstance(effect, e.PutCounters) and effect.kind == "time":
        want = ""  # exiled cards have them too (702.62b)
    fields: dict[str, Any] = {}
    objects: list[Mention] = []
    for name, value in tree.parts(effect):
        if isinstance(value, Ref):
            is_aside = isinstance(effect, (e.Move, e.Create, e.ChangeTarget))
            is_aside &= name not in ("what", "of", "original")
            want = "" if name == "to" and isinstance(effect, e.ChangeTarget) else want
            is_other = objects and (name in ("attached_to", "until", "blocking") or not is_aside)
            if name == "blocking" and value == getattr(effect, "original", None):
                is_other = False  # a copy may block its original
            other_than = by_name(objects[0].ref) if is_other else None
            if isinstance(effect, e.Sacrifice):  # "it" is not what may be a player
                aimed = [target for target in scope.targets if terms.PLAYERS in target.zones]
                other_than = s.Var(aimed[-1].name) if aimed else None
            is_aside |= isinstance(effect, e.MoveCounter) and isinstance(value, s.All)
            objects.append(object_of_verb(value, scope, want, other_than, is_aside, takes_cards))
            fields[name] = objects[-1].ref
    rest = replace(effect, **dict.fromkeys(fields, s.YOU))  # type: ignore[type-var]
    bound = replace(bind_parts(rest, scope), **fields)  # type: ignore[type-var]
    if objects and participle(effect) and not objects[0].is_player():
        _note_done(effect, objects[0], scope)
    return bound


def _note_done(effect: Effect, done_to: Mention, scope: Scope) -> None:
    zone = done_to.zone if isinstance(effect, e.Show) else destination_of(effect) or done_to.zone
    seen, known = scope.mentions.seen, by_name(done_to.ref)
    last = next((mention for mention in seen[::-1] if not mention.by_noun_only), None)
    is_known = any(mention.ref == known for mention in seen)
    scope.mentions.update(known if is_known or last is None else last.ref, zone, participle(effect))


@instruction.register
def _damage(effect: e.Damage, scope: Scope) -> Effect:
    mentions = scope.mentions
    source = refer(effect.source, scope)
    mentions.cast_as(by_name(source.ref), "dealer")
    dealing = mentions.seen[-1].ref if source.plural else source.ref
    dealer = Mention(s.DEALER, source.zone, source.types, verb="dealing")
    if source.plural:
        if tree.contains(effect.hits, s.Choice):
            raise UnreadableError("each of several sources would have a choice of its own")
        dealer = mentions.add(dealer)
        effect = tree.substitute(effect, d.Pronoun("itself"), s.DEALER)
    hits = tuple(_hit(hit, dealing, scope) for hit in effect.hits)
    mentions.forget(dealer)
    by_each, excess_if = s.DEALER in tree.walk(hits), bind_optional(effect.excess_if, scope)
    return replace(effect, source=source.ref, hits=hits, by_each=by_each, excess_if=excess_if)


def _hit(hit: e.Hit, source: Ref, scope: Scope) -> e.Hit:
    """Its amount and its recipient are bound in the order of the text."""
    is_to_each = isinstance(hit.to, (s.Opponents, s.Everyone, s.DefendingPlayer))
    is_to_each |= isinstance(hit.to, s.Only) and hit.to.filter in (
        s.Among(s.FRIENDS),
        s.Among(s.FOES),
    )
    draft = hit.amount.amount if isinstance(hit.amount, d.Reordered) else hit.amount
    if draft is not hit.amount and not is_to_each:
        victim = _victim(hit.to, source, scope)
        return e.Hit(bind_optional(draft, scope), victim)
    each = scope.mentions.add(Mention(s.CANDIDATE, terms.PLAYERS)) if is_to_each else None
    amount = bind_optional(draft, scope)
    if each is not None:
        scope.mentions.forget(each)
    divider = bind_optional(hit.divided_by, scope)
    return e.Hit(amount, _victim(hit.to, source, scope), divider)


def _victim(recipient: Ref, source: Ref, scope: Scope) -> Ref:
    other_than = None if recipient == d.Pronoun("itself") else source
    victim = object_of_verb(recipient, scope, "permanent", other_than).ref
    scope.mentions.cast_as(by_name(victim), "victim")
    return victim


@instruction.register
def _put_counters(effect: e.PutCounters, scope: Scope) -> Effect:
    if not isinstance(effect.amount, d.Reordered):
        return plain_verb(effect, scope)
    amount = bind(effect.amount.amount, scope)
    bound = plain_verb(replace(effect, amount=None), scope)
    assert isinstance(bound, e.PutCounters)
    return replace(bound, amount=amount)


@instruction.register
def _apply(effect: e.Apply, scope: Scope) -> Effect:
    if d.YOUR_CHOICE in tree.walk(effect):
        chosen = _apply(tree.substitute(effect, d.YOUR_CHOICE, s.ChosenColor()), scope)
        return e.then(e.ChooseColor(s.Fixed(ALL_COLORS)), chosen)
    if s.Exiled() in tree.walk(effect.changes) and isinstance(effect.changes[0], c.Grant):
        grant = tree.substitute(effect.changes[0], s.Exiled(), s.Exiled("given"))
        about = s.Related("exiled as", d.ThisWay("exiled"))
        effect = replace(effect, changes=(grant, *effect.changes[1:]), about=about, link="given")
    to = _affected(effect, scope)
    if effect.duration.kind == d.REST_OF_GAME:
        effect = replace(effect, duration=c.ALWAYS)
    seen = len(scope.mentions.seen)
    effect = replace(effect, changes=tuple(_with_foe(part, to, scope) for part in effect.changes))
    bound = replace(bind_parts(replace(effect, to=s.YOU), scope), to=to.ref)
    if effect.duration.kind == c.WHILE:  # "it" passes over the source, which only times it
        scope.mentions.seen[seen:] = [
            mention for mention in scope.mentions.seen[seen:] if mention.ref != s.THIS
        ]
    for change in bound.changes:
        if isinstance(change, c.Retype):
            subtypes = tuple(map(s.OfSubtype, change.subtypes))
            scope.mentions.describe(by_name(to.ref), subtypes, change.types & CARD_TYPES)
    if to.plural and s.Not(s.Among(to.ref)) in tree.walk(bound.changes, Ability):
        raise UnreadableError('what "other" is other than differs from object to object')
    layered = tuple(change for change in bound.changes if c.layer_of(change))
    rules = tuple(change for change in bound.changes if not c.layer_of(change))
    if isinstance(to.ref, s.All) and layered and rules:
        return e.then(replace(bound, changes=rules), replace(bound, changes=layered))  # 611.2c
    return with_player_settled(bound, to.ref) if isinstance(to.ref, s.All) and rules else bound


def _with_foe(change: Change, affected: Mention, scope: Scope) -> Change:
    """No creature blocks itself, so in "target creature blocks it", "it" is another."""
    foe = change.event.other if isinstance(change, Require) else None
    if not isinstance(foe, s.Among) or not isinstance(foe.ref, d.Pronoun):
        return change
    attacker = refer(foe.ref, scope, "creature", by_name(affected.ref), passing=True)
    bound: Change = tree.substitute(change, foe, s.Among(attacker.ref))
    return bound


def _affected(effect: e.Apply, scope: Scope) -> Mention:
    """What a continuous effect is on, unless it could not be."""
    permits = isinstance(effect.changes[0], Permission)
    layers = [c.layer_of(change) for change in effect.changes]
    described = isinstance(effect.to, (s.All, s.Top)) and not any(layers)
    exiled = permits and any(
        card.from_top and card.verb == "exiled" for card in scope.mentions.seen
    )
    want = "" if permits or effect.on_cards_in else "permanent"
    to = refer(effect.to, scope, want, s.THIS if exiled else None, described)
    anywhere = (permits and to.zone != terms.LIBRARY) or described
    zones: list[str] = [effect.on_cards_in] if effect.on_cards_in else [*AS_PERMANENT, terms.STACK]
    only_recolors = all(isinstance(change, c.Recolor) for change in effect.changes)
    if isinstance(effect.to, d.Same) and only_recolors:
        zones.append("several")
    if not anywhere and to.zone not in zones:
        raise UnreadableError("a continuous effect is on a card that it can't affect")
    can_be_ended = any(isinstance(change, WayOut) for change in effect.changes)
    if not all(layers) and effect.duration == c.ALWAYS and not (permits or can_be_ended):
        raise UnreadableError("a restriction has no duration")
    if effect.duration.kind == c.NEXT_UNTAP and not effect.duration.player:
        if isinstance(to.ref, s.All) and s.Is("attacking") in tree.walk(to.ref):
            return replace(to, ref=s.Only(to.ref, s.ANYTHING))  # those that are attacking now
        if isinstance(to.ref, s.All):
            raise UnreadableError("whose untap step is meant differs from object to object")
    if to.is_player() and any(layers):
        raise UnreadableError("a player is given an ability")
    return to


@instruction.register
def _draw(effect: e.Draw, scope: Scope) -> Effect:
    """The card has no name by which "it" could be bound, but it is a rival for that word."""
    bound = plain_verb(effect, scope)
    if effect.amount == s.ONE:
        scope.mentions.add(Mention(d.ELIDED, terms.HAND, verb="drawn"))
    return bound


@instruction.register
def _search(effect: e.Search, scope: Scope) -> Effect:
    whose = refer(effect.whose, scope, passing=True).ref
    told: e.Search = tree.substitute(replace(effect, whose=whose), d.SEARCHED_PLAYER, whose)
    wanted = tuple(bind_parts(part, scope) for part in told.wanted if isinstance(part, s.Choice))
    name = scope.names.new("found")
    plural = len(wanted) > 1 or wanted[0].high != s.ONE
    piles = [choice.among for choice in wanted if isinstance(choice.among, s.All)]
    sought = s.Or(tuple(pile.filter for pile in piles))
    found = Mention(s.Var(name), zone_of(effect.zones), implied_types(sought), plural)
    scope.mentions.add(replace(found, from_top=plural, chosen=True, called=conjuncts(sought)))
    return replace(told, wanted=wanted, name=name)


@instruction.register
def _create(effect: e.Create, scope: Scope) -> Effect:
    bound = plain_verb(effect, scope)
    assert isinstance(bound, e.Create)
    if getattr(effect.original, "zone", "") == "card" and _has_died_and_been_exiled(bound, scope):
        bound = replace(bound, original=s.Rest(s.SUBJECT, terms.EXILE))
    original = bound.original
    if isinstance(original, s.Choice) and original.among == s.Rest(s.SUBJECT, terms.BATTLEFIELD):
        bound = replace(bound, original=replace(original, among=s.SUBJECT))  # 608.2h
    if isinstance(effect.original, s.Choice) and effect.original.high != s.ONE:
        raise UnreadableError("one token is a copy of several things")
    for token in filter(None, (effect.token, *effect.others)):
        defines = any(isinstance(node, c.SetPT) and node.defining for node in tree.walk(token))
        if token.types & CREATURE and token.power is None and not defines:
            raise UnreadableError("a creature token has no power and toughness")
    name = scope.names.new("created")
    kinds = 0 if effect.token is None else effect.token.types
    plural = effect.amount != s.ONE or bool(effect.others)
    subtypes = () if effect.token is None else effect.token.subtypes
    called = (s.Is("token"), *map(s.OfSubtype, subtypes))
    scope.mentions.add(
        Mention(s.Var(name), terms.BATTLEFIELD, kinds, plural, is_new=True, called=called)
    )
    if s.Exiled() in tree.walk(effect.exceptions):  # 607.2a, 607.5
        cards, given = bind(s.Related("exiled as", d.ThisWay("exiled")), scope), s.Exiled("given")
        copies = tree.substitute(replace(bound, name=name), s.Exiled(), given)
        return e.then(copies, e.Link(cards, given.link, s.Var(name)))
    return replace(bound, name=scope.names.if_wanted(name))


def _has_died_and_been_exiled(copying: e.Create, scope: Scope) -> bool:
    """Then "that card" is copied as it is in exile, not as the permanent last was."""
    known = [mention for mention in scope.mentions.seen if mention.ref == copying.original]
    is_exiled = any(card.has_left and card.verb == "exiled" for card in known)
    return is_exiled and copying.original == s.SUBJECT


@instruction.register
def _copy_spell(effect: e.CopySpell, scope: Scope) -> Effect:
    original = refer(effect.what, scope, "spell")
    if original.zone not in (terms.STACK, EITHER) and original.ref != s.THIS:
        if effect != e.CopySpell(effect.what, effect.times) or original.zone != terms.EXILE:
            raise UnreadableError("a card is copied where that can't be done")
        name = scope.names.new("copy")
        times, several = bind(effect.times, scope), original.plural or effect.times != s.ONE
        scope.mentions.add(Mention(s.Var(name), terms.EXILE, plural=several, verb="copied"))
        return e.CopyCard(original.ref, name, times)
    if effect.onto_each is not None:
        effect = replace(effect, onto_each=bind(effect.onto_each, scope))
    if effect.onto is not None:
        onto = object_of_verb(effect.onto, scope, "permanent", passing=True)
        effect = replace(effect, onto=onto.ref)
    times = bind(effect.times, scope)
    scope.mentions.add(Mention(d.ELIDED, terms.STACK, is_new=True))  # a rival that has no name
    changes = tuple(bind(change, scope) for change in effect.exceptions)
    return replace(effect, what=original.ref, times=times, exceptions=changes)


@instruction.register
def _exchange_control(effect: e.ExchangeControl, scope: Scope) -> Effect:
    pair = refer(effect.pair, scope, "permanent")
    if pair.zone not in (*AS_PERMANENT, "several"):  # which are a spell and a permanent
        raise UnreadableError("control is exchanged of cards that have no controller")
    return e.ExchangeControl(pair.ref)


@instruction.register
def _dig(effect: e.Dig, scope: Scope) -> Effect:
    bound = bind_parts(effect, scope)
    every, found = scope.names.new("dug"), scope.names.new("found")
    zone, verb = destination_of(effect), participle(effect)
    kinds, plural = implied_types(effect.until), effect.count != s.ONE
    leaves_a_rest = plural and "the rest" in scope.text  # so "those cards" are not all of them
    pile = Mention(s.Var(every), zone, 0, True, verb, from_top=True)
    scope.mentions.add(replace(pile, by_kind_only=leaves_a_rest))
    passing = Mention(s.Var(found), zone, kinds, plural, verb, called=conjuncts(effect.until))
    scope.mentions.add(replace(passing, chosen=True, by_kind_only=plural and not leaves_a_rest))
    return replace(bound, name=found, all_name=every)


@instruction.register
def _select_each(effect: e.SelectEach, scope: Scope) -> Effect:
    among = refer(effect.among, scope, passing=True)
    name = effect.name or scope.names.new("chosen")
    scope.mentions.add(Mention(s.Var(name), among.zone, plural=True, chosen=True))
    return replace(effect, among=among.ref, name=name)


@instruction.register
def _choose_name(effect: e.ChooseName, scope: Scope) -> Effect:
    scope.has_named = True
    return plain_verb(effect, scope)


@instruction.register
def _choose_player(effect: e.ChoosePlayer, scope: Scope) -> Effect:
    earlier = scope.mentions.seen.copy()
    bound = plain_verb(effect, scope)
    scope.mentions.seen = earlier
    scope.mentions.add(Mention(s.ChosenPlayer(), terms.PLAYERS, chosen=True))
    return bound


def _bound_without(permit: Change, card: Mention, scope: Scope) -> Change:
    """A spell "with lesser mana value" is not compared with the card that it is cast as."""
    seen = scope.mentions.seen
    scope.mentions.seen = [mention for mention in seen if by_name(mention.ref) != by_name(card.ref)]
    bound: Change = bind(permit, scope)
    scope.mentions.seen = seen
    return bound


@instruction.register
def _cast(effect: e.Cast, scope: Scope) -> Effect:
    """A choice among cards is made from those that can be cast, so it has no name."""
    has_countered = any(mention.verb == "countered" for mention in scope.mentions.seen)
    is_compared = d.Pronoun("compared") in tree.walk(effect.terms) and has_countered
    is_like = is_compared or tree.contains(effect.terms, s.Shares)
    like = bind(effect.terms, scope) if is_like else None
    what = refer(effect.what, scope)
    if what.zone in (terms.BATTLEFIELD, terms.STACK) and what.ref != s.THIS:
        raise UnreadableError("something is cast that is not a card")
    if like is None and d.Pronoun("compared") in tree.walk(effect.terms):
        like = _bound_without(effect.terms, what, scope)
    if tree.contains(effect.terms, d.Pronoun):
        scope.mentions.add(replace(what, ref=by_name(what.ref), plural=False))
    permit = like or bind(effect.terms, scope)  # it shares something with an earlier object
    name = scope.names.new("spell")
    are_several = what.plural and "those spells" in scope.text
    scope.mentions.add(Mention(s.Var(name), terms.STACK, plural=are_several, by_noun_only=True))
    return e.Cast(what.ref, permit, scope.names.if_wanted(name), effect.budget)


@instruction.register
def _become_copy(effect: e.BecomeCopy, scope: Scope) -> Effect:
    what = object_of_verb(effect.what, scope, "permanent")
    original = refer(effect.original, scope, other_than=by_name(what.ref))
    if original.plural:
        raise UnreadableError("one permanent is a copy of several things")
    rest = bind_parts(replace(effect, what=s.YOU, original=s.YOU), scope)
    return replace(rest, what=what.ref, original=original.ref)
