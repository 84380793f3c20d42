"""Binding the phrases that pick out objects and players, and noting them for later pronouns."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import pronouns, tallies, targets
from manypaths.oracle.binding.dispatch import LEFT_OUT, bind, bind_parts
from manypaths.oracle.binding.mentions import AS_PERMANENT, EITHER, Mention, zone_of
from manypaths.oracle.binding.names import by_name
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.parsing.parser import UnreadableError

_NOBODY_NEW = (s.YOU, s.ACTOR, s.CANDIDATE, s.ActivePlayer())
_BOTH_PARTIES = s.Both(s.SUBJECT, s.OTHER)
_GROUPS = (s.All, s.Top, s.Only, s.Rest, s.Both)
_PLAYERS = (s.PLAYER, s.VOTER, s.HIGH_BIDDER, s.MODE_CHOOSER, s.Recalled("gifted"))
_OF_UNKNOWN_KIND = (
    s.Host,
    s.Var,
    s.Candidate,
    s.AttackedBy,
    s.TargetsOf,
    s.Related,
    s.Recalled,
    s.ThisAbility,
)


@bind.register
def _in_passing(ref: Ref, scope: Scope) -> Ref:
    """One that is part of a filter, an amount or a condition."""
    if isinstance(ref, s.Choice):
        raise UnreadableError("a choice is made where nobody can make it")
    return refer(ref, scope, passing=True).ref


def refer(
    ref: Ref, scope: Scope, want: str = "", other_than: Ref | None = None, passing: bool = False
) -> Mention:
    """Bind a reference, and unless it is made in passing, let later pronouns find it.

    A pronoun stands for what the verb can act on: `want` is "permanent", "creature", "spell" or
    "card".
    """
    mention = _mention(ref, scope, want, other_than, passing)
    scope.use(mention.ref)
    passing |= isinstance(ref, d.Same) and isinstance(mention.ref, s.All)  # it has its name
    is_one_player = mention.is_player() and not mention.plural
    stands_out = not passing or isinstance(ref, s.Target) or is_one_player
    if stands_out and mention.ref not in _NOBODY_NEW:
        scope.mentions.add(replace(mention, ref=by_name(mention.ref), by_noun_only=passing))
    if isinstance(mention.ref, s.Bind) and not scope.names.is_wanted(mention.ref.name):
        return replace(mention, ref=mention.ref.ref)
    return mention


def object_of_verb(
    ref: Ref,
    scope: Scope,
    want: str,
    other_than: Ref | None = None,
    passing: bool = False,
    or_exiled: bool = False,
) -> Mention:
    """As `refer`, but refusing what the verb can't act on. That may include cards in exile."""
    mention = refer(ref, scope, want, other_than, passing)
    if or_exiled and mention.zone in (terms.EXILE, "several"):
        return mention
    if want == "permanent" and mention.zone not in AS_PERMANENT:
        raise UnreadableError("something is done to a card that can be done only to a permanent")
    if want == "spell" and mention.zone not in (terms.STACK, EITHER) and mention.ref != s.THIS:
        raise UnreadableError("something is done to a card that can be done only to a spell")
    return mention


def _mention(ref: Ref, scope: Scope, want: str, other_than: Ref | None, passing: bool) -> Mention:
    if isinstance(ref, d.Pronoun) and ref.word == "both":
        first, second = pronouns.resolve_pair(ref, scope)
        if isinstance(second.ref, s.Only) and second.ref.among == _BOTH_PARTIES:
            return replace(second, ref=_BOTH_PARTIES, plural=True)  # whichever of them blocked
        return _together(first, second)
    if isinstance(ref, d.Pronoun) and pronouns.means_all_chosen(ref, scope):
        return tallies.this_way(d.ALL_CHOSEN, scope)
    if isinstance(ref, d.Pile) and scope.piles:
        return replace(scope.piles[0], ref=ref, from_top=False)
    if isinstance(ref, d.Pronoun):
        return pronouns.resolve(ref, scope, want, other_than)
    if isinstance(ref, d.ThisWay):
        return tallies.this_way(ref, scope)
    if isinstance(ref, d.Same) and scope.subject is not None:
        return scope.subject
    if isinstance(ref, d.ItIn):
        card = _mention(ref.card or d.IT, scope, want, other_than, passing)
        return card if card.ref == s.THIS and ref.card is None else _if_in(ref.zone, card, scope)
    if ref == d.ThisIn(terms.EXILE) and _has_exiled_itself(scope):
        return scope.this()
    if isinstance(ref, d.ThisIn):
        scope.zone = ref.zone
        return replace(scope.this(), zone=ref.zone)
    if ref == s.ChosenPlayer() and (target := _chosen_target(scope)):
        return Mention(target, terms.PLAYERS)
    if isinstance(ref, s.This):
        return scope.this()
    if isinstance(ref, s.Target):
        return targets.declare(ref, scope)
    if isinstance(ref, d.Draft):
        raise UnreadableError(LEFT_OUT)
    if isinstance(ref, s.Choice):
        return _choice(ref, scope)
    if ref == s.Related("assimilated by", s.THIS) and not passing:  # it stops being so as it moves
        return Mention(s.Bind(scope.names.new("that"), ref), terms.BATTLEFIELD)
    mention = _described(ref, scope)
    if passing or not isinstance(ref, _GROUPS):
        return mention
    return replace(mention, ref=s.Bind(scope.names.new("those"), mention.ref))


def _chosen_target(scope: Scope) -> Ref | None:
    """A spell that says "choose target player", and chooses no other, may call them "chosen"."""
    players = [target for target in scope.targets if target.zones == (terms.PLAYERS,)]
    has_chosen = any(mention.ref == s.ChosenPlayer() for mention in scope.mentions.seen)
    is_meant = scope.setting.is_spell() and "Choose target" in scope.text and not has_chosen
    return s.Var(players[0].name) if is_meant and len(players) == 1 else None


def _has_exiled_itself(scope: Scope) -> bool:
    return any(card.ref == s.THIS and card.verb == "exiled" for card in scope.mentions.seen)


def _if_in(zone: terms.Zone, card: Mention, scope: Scope) -> Mention:
    there = s.Or((s.InZone(zone), s.MovedTo(zone)))
    return replace(card, ref=s.Bind(scope.names.new("that"), s.Only(scope.use(card.ref), there)))


def _choice(choice: s.Choice, scope: Scope) -> Mention:
    among = refer(choice.among, scope, passing=True)
    bound = bind_parts(replace(choice, among=s.YOU), scope)
    bound = replace(bound, among=among.ref, name=choice.name or scope.names.new("chosen"))
    plural = bound.high != s.ONE
    picked = Mention(bound, among.zone, among.types, plural, chosen=True, called=among.called)
    if isinstance(among.ref, s.Rest) and among.zone == terms.BATTLEFIELD:
        return replace(picked, among=among.ref.of)
    return picked


def _described(ref: Ref, scope: Scope) -> Mention:
    if isinstance(ref, s.Only):
        return _only(ref, scope)
    if isinstance(ref, s.Rest):
        return _rest(ref, scope)
    if isinstance(ref, s.Both):
        return _both(ref, scope)
    if ref == s.ControllerOf(s.THIS) and scope.setting.is_spell():
        if "her controller" in scope.text or "his controller" in scope.text:
            return _described(s.ControllerOf(d.Pronoun("its controller")), scope)
        raise UnreadableError('"his" or "her" has nothing to refer to')
    if isinstance(ref, s.DefendingPlayer):
        return Mention(ref, terms.PLAYERS)
    if isinstance(ref, (s.OwnerOf, s.ControllerOf)) and isinstance(ref.of, (s.Target, s.Host)):
        return Mention(replace(ref, of=refer(ref.of, scope).ref), terms.PLAYERS)
    bound = bind_parts(ref, scope)
    if isinstance(ref, s.All):
        kinds, called = implied_types(ref.filter), conjuncts(ref.filter)
        return Mention(bound, zone_of(ref.zones), kinds, True, called=called)
    if isinstance(bound, s.Top):
        return Mention(bound, terms.LIBRARY, plural=_is_several(bound, scope), from_top=True)
    if isinstance(ref, s.Exiled):
        return Mention(bound, terms.EXILE)
    if isinstance(ref, s.Involved):
        return Mention(bound, terms.PLAYERS if ref.party == "player" else EITHER, plural=True)
    if isinstance(ref, _OF_UNKNOWN_KIND) and ref not in _PLAYERS:
        return Mention(bound, EITHER)
    return Mention(bound, terms.PLAYERS, plural=ref in (s.OPPONENTS, s.EVERYONE))


def _is_several(cards: s.Top, scope: Scope) -> bool:
    groups = [mention.ref for mention in scope.mentions.seen if mention.plural]
    of_several = cards.player in groups or isinstance(
        cards.player, (s.Opponents, s.Everyone, s.Only)
    )
    return of_several or cards.count != s.ONE


def _only(ref: s.Only, scope: Scope) -> Mention:
    if ref.among in (s.Exiled(), d.ThisWay("exiled")) and d.ANOTHER in tree.walk(ref.filter):
        ref = tree.substitute(ref, d.ANOTHER, s.Not(s.Among(_singled_out(ref.among, scope))))
    if isinstance(ref.among, d.ThisWay):
        among = tallies.this_way(ref.among, scope, ref.filter)
        scope.use(among.ref)
        if isinstance(among.ref, s.Related):  # these are the cards where they have gone
            for zone in (terms.GRAVEYARD, terms.HAND):
                ref = tree.substitute(ref, s.MovedTo(zone), s.InZone(zone, formerly=True))
    else:
        among = refer(ref.among, scope, passing=True)
    test = bind(ref.filter, scope)
    called = among.called + conjuncts(test)
    is_last = isinstance(test, s.Satisfies) and s.Stat("timestamp", s.CANDIDATE) in tree.walk(test)
    kinds = implied_types(test) or (among.types if is_last else 0)
    selected = Mention(s.Only(among.ref, test), among.zone, kinds, not is_last, called=called)
    return replace(selected, pronoun=d.Pronoun("chosen")) if ref.among == d.ALL_CHOSEN else selected


def _singled_out(pile: Ref, scope: Scope) -> Ref:
    """What the "other" exiled cards are not: those just exiled, or else the one just chosen."""
    if pile == s.Exiled() and any("exiled" in tally.verbs for tally in scope.tallies):
        return s.Related("exiled as", d.ThisWay("exiled"))
    last = scope.mentions.seen[-1:]
    if not any(card.chosen and terms.EXILE in (card.zone, card.was_in) for card in last):
        raise UnreadableError('what the cards are "other" than is in doubt')
    return last[0].ref


def _rest(ref: s.Rest, scope: Scope) -> Mention:
    pile = refer(ref.of, scope, passing=True)
    if pile.zone == "several" and pile.from_top:  # they were found in a search of several zones
        return Mention(s.Rest(pile.ref), pile.zone, pile.types, True, pronoun=pile.pronoun)
    if pile.zone not in (*terms.ZONES, terms.OUTSIDE):
        raise UnreadableError("where some cards are is in doubt")
    return Mention(s.Rest(pile.ref, pile.zone), pile.zone, pile.types, True, pronoun=pile.pronoun)


def _both(ref: s.Both, scope: Scope) -> Mention:
    first = refer(ref.first, scope, passing=True)
    with scope.mentions.within(ref):  # "and others that share a color with it"
        nearest = scope.mentions.add(replace(first, by_noun_only=False))
        if first.plural or first.is_player() or isinstance(first.ref, s.Choice):
            scope.mentions.forget(nearest)
        second = refer(ref.second, scope, passing=True)
    scope.mentions.forget(nearest)
    return _together(first, second)


def _together(first: Mention, second: Mention) -> Mention:
    together = s.Both(first.ref, second.ref)
    if first.is_player() and second.is_player():  # in turn order (101.4)
        return Mention(s.Only(s.EVERYONE, s.Among(together)), terms.PLAYERS, plural=True)
    zone = first.zone if first.zone == second.zone else EITHER
    are_cards = {first.zone, second.zone} == {terms.HAND, terms.GRAVEYARD}
    if are_cards or (zone == EITHER and terms.STACK in (first.zone, second.zone)):
        zone = "several"
    return Mention(together, zone, first.types | second.types, True)
