"""Phrases that pick out objects and players: "this creature", "up to two target lands", "it"."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle.drafts import IT, THAT_PLAYER, THEM, Noun, Pronoun, Tallied, ThisIn
from manypaths.oracle.grammar.kinds import (
    CREATURE,
    IS_PLAYER,
    ON_BATTLEFIELD,
    OTHER,
    either,
    narrowed,
)
from manypaths.oracle.grammar.preferences import SET_PHRASE, SMALLEST_JOIN
from manypaths.oracle.parsing.phrases import Phrase, listing

PLAYERS = (terms.PLAYERS,)
ANYWHERE_DAMAGE_GOES = (terms.PLAYERS, terms.BATTLEFIELD)
OPPONENT = s.Among(s.OPPONENTS)
_DAMAGEABLE = s.Or((IS_PLAYER, s.OfType(types.CREATURE | types.PLANESWALKER | types.BATTLE)))

ANY_TARGET = s.Target(_DAMAGEABLE, ANYWHERE_DAMAGE_GOES)

this = Phrase("this", "this creature")
this.add("~", s.THIS, "Example")
this.add("this creature|artifact|enchantment|land|permanent|planeswalker|token|card|spell", s.THIS)
this.add(
    "this aura|equipment|vehicle|saga|fortification|spacecraft|class|case|room|siege|battle", s.THIS
)

host = Phrase("host", "enchanted creature")
host.add("enchanted|equipped|fortified <type-word>", lambda it: None if it.plural else s.Host())

brought = Phrase("brought", "the creature put onto the battlefield with this enchantment")
brought.add(
    "the creature put onto the battlefield with <this>", lambda _: s.Related("brought by", s.THIS)
)

how_many = Phrase("how-many", "two")
how_many.add("<number>", lambda n: (n, n))
how_many.add("up to <number>", lambda n: (s.ZERO, n))
how_many.add("any number of", lambda: (s.ZERO, s.ANY_NUMBER))
how_many.add("up to that many", lambda: (s.ZERO, Tallied()))
how_many.add("one or two", lambda: (s.ONE, s.Const(2)))
how_many.add("one , two , or three", lambda: (s.ONE, s.Const(3)))
how_many.add("one or more", lambda: (s.ONE, s.ANY_NUMBER))

player_noun = Phrase("player-noun", "player")
player_noun.add("player(s)", Noun(IS_PLAYER, PLAYERS, None))
player_noun.add("opponent(s)", Noun(OPPONENT, PLAYERS, None))

# What can be targeted: objects, or players and objects.
targetable = Phrase("targetable", "creature")
targetable.add("<noun>", lambda it: it if it.zones and it.among is None else None)
targetable.add("<player-noun> or <head>", lambda a, b: _mixed(a, b), "player or planeswalker")
targetable.add(
    "<head> , <head> , or|and/or <player-noun>",
    lambda a, b, who: _mixed(who, replace(b, filter=either([a.filter, b.filter]))),
    "creature, planeswalker, or player",
)
targetable.add("<head> or <player-noun>", lambda a, b: _mixed(b, a), "creature or player")


def _mixed(players: Noun, objects: Noun) -> Noun:
    return Noun(either([players.filter, objects.filter]), ANYWHERE_DAMAGE_GOES, objects.plural)


def _target(noun: Noun, number: tuple[Amount, Amount] | None, *tests: Filter) -> Ref | None:
    if number is None and noun.plural:
        return None
    low, high = number or (s.ONE, s.ONE)
    return s.Target(s.both(noun.filter, *tests), noun.zones, low, high)


def _all_share(quality: str) -> Condition:
    """Each shares one with every other."""
    sharing = s.Count(s.Only(s.PICKED, s.Shares(quality, s.CANDIDATE)))
    alone = s.Compare(s.Count(s.PICKED), "<", s.Const(2))
    return s.AnyOf((alone, s.Compare(s.Across("least", s.PICKED, sharing), "=", s.Count(s.PICKED))))


def _differ(quality: str) -> Condition:
    return s.Compare(s.Variety(quality, s.PICKED), "=", s.Count(s.PICKED))


# What several chosen objects must be, taken together.
limit_on_all = Phrase("limit-on-all", "that share a color")
limit_on_all.add(
    "with total <stat> <number> or less", lambda name, n: s.Compare(s.Stat(name, s.PICKED), "<=", n)
)
limit_on_all.add("with different names", _differ("names"))
limit_on_all.add("that share a <shared>", _all_share)
limit_on_all.add(
    "that each have a different mana value <number> or less",
    lambda n: s.AllOf(
        (_differ("mana value"), s.Compare(s.Stat("mana value", s.PICKED, True), "<=", n))
    ),
)


def _limited(noun: Noun, place: Any, make: Callable[[Noun], Any], limit: Condition) -> Ref | None:
    if place is not None and not noun.zones:
        noun = replace(narrowed(noun, place[1]), zones=place[0])
    made = make(noun) if noun.zones or noun.among else None
    return None if made is None else replace(made, limit=limit)


def _of_one_opponent(
    number: tuple[Amount, Amount], noun: Noun, whose: Filter, quality: str
) -> Ref | None:
    if not noun.plural:
        return None
    return s.Target(s.both(noun.filter, whose), noun.zones, *number, limit=_all_share(quality))


target = Phrase("target", "target creature")
target.add(
    "<how-many> target <basic-noun> from an opponent 's graveyard",
    lambda number, noun: _of_one_opponent(
        number, replace(noun, zones=(terms.GRAVEYARD,)), s.OwnedBy(s.OPPONENTS), "owners"
    ),
    "two target cards from an opponent's graveyard",
    prefer=SET_PHRASE,
)
target.add(
    "<how-many> target <basic-noun> an opponent controls",
    lambda number, noun: _of_one_opponent(number, noun, s.ControlledBy(s.OPPONENTS), "controllers"),
    "two target creatures an opponent controls",
    prefer=SET_PHRASE,
)
target.add("[<how-many>] target <targetable>", lambda number, noun: _target(noun, number))
target.add("( another / a second ) target <targetable>", lambda noun: _target(noun, None, OTHER))
target.add("<how-many> other target <targetable>", lambda number, it: _target(it, number, OTHER))
target.add(
    "<target> <limit-on-all>",
    lambda it, limit: replace(it, limit=limit),
    "two target creatures that share a color",
)
target.add(
    "<how-many> target <noun> <limit-on-all> [from <zone>]",
    lambda number, noun, limit, place: _limited(noun, place, lambda it: _target(it, number), limit),
    "up to two target creature cards with total mana value 4 or less from your graveyard",
)
target.add(
    "<how-many> target <noun> from a single graveyard",
    lambda number, noun: _limited(
        noun, ((terms.GRAVEYARD,), s.ANYTHING), lambda it: _target(it, number), _all_share("owners")
    ),
    "up to two target cards from a single graveyard",
)
target.add("any target", ANY_TARGET)
target.add(
    "( any other / another ) target", s.Target(s.both(_DAMAGEABLE, OTHER), ANYWHERE_DAMAGE_GOES)
)
target.add(
    "<how-many> other targets",
    lambda n: s.Target(s.both(_DAMAGEABLE, OTHER), ANYWHERE_DAMAGE_GOES, n[0], n[1]),
)
target.add("<how-many> targets", lambda n: s.Target(_DAMAGEABLE, ANYWHERE_DAMAGE_GOES, *n))


def _that(word: str, noun: Noun) -> Ref | None:
    if noun.plural is not None and noun.plural != (word == "those"):
        return None
    return Pronoun(word, noun.filter, noun.zones[0] if noun.zones else "card")


def last_of(cards: Ref) -> Ref:
    stamp = s.Stat("timestamp", s.CANDIDATE)
    return s.Only(cards, s.Satisfies(s.Compare(stamp, "=", s.Across("greatest", cards, stamp))))


# One object, or the ones that have been spoken of. These can have a possessive.
object_ = Phrase("object", "this creature")
object_.add("<this>", lambda it: it)
object_.add("<host>", lambda it: it)
object_.add("<brought>", lambda it: it)
object_.add("<target>", lambda it: it)
object_.add("it", IT)
object_.add("he|she|him|her", s.THIS)
object_.add("that|the <basic-noun>", lambda noun: _that("that", noun), "that creature")
for _verb in ("sacrificed", "exiled", "discarded", "revealed", "chosen", "milled"):
    object_.add(
        f"the {_verb} <basic-noun>",
        lambda it, verb=_verb: Pronoun(verb, it.filter, plural=it.plural),
        prefer=SET_PHRASE,
    )
object_.add("this token 's maker", s.Related("maker of", s.THIS))
object_.add(
    "the last <noun>",
    lambda it: last_of(it.ref()) if it.among == s.Exiled() else None,
    "the last card exiled with it",
)
object_.add("that|the source", s.SUBJECT)
object_.add("this emblem", s.EMBLEM)
object_.add("( that player or planeswalker / that permanent or player )", Pronoun("either"))
object_.add("the creature you chose or the card you revealed", s.Recalled("paid"))
object_.add("the copy", Pronoun("copied"), prefer=SET_PHRASE)
object_.add("the amassed army", Pronoun("that", CREATURE, terms.BATTLEFIELD))
object_.add("the blighted creature", Pronoun("chosen", CREATURE, plural=False))


def every(noun: Noun, other: bool = False) -> Ref | None:
    return (narrowed(noun, OTHER) if other else noun).ref()


def _chosen(noun: Noun, low: Amount, high: Amount) -> Ref | None:
    among = noun.ref()
    return None if among is None else s.Choice(among, low, high)


group = Phrase("group", "creatures you control")
group.add("each ?other <noun>", lambda other, it: None if it.plural else every(it, other))
group.add(
    "[all] ?other <noun>",
    lambda other, it: None if it.plural is False else every(it, other),
    "all other creatures",
)
group.add("them|they", THEM)
group.add("each of them", THEM)
group.add("[each of] those <basic-noun>", lambda noun: _that("those", noun), "those creatures")
group.add(
    "each of <target>", lambda it: it if it.high != s.ONE else None, "each of two target creatures"
)
group.add(
    "each <head> and <noun>",
    lambda first, last: each_of_both(first, last),
    "each creature and planeswalker you control",
)
group.add(
    "each <described-and> [with <possession@>]",
    lambda parts, having: _each_of_several(parts, having) if len(parts) > 2 else None,
    "each artifact, creature, and enchantment",
)
group.add(
    "the <noun>",
    lambda it: it.ref() if it.plural and it.among else None,
    "the cards exiled with it",
)
group.add("all other cards revealed this way", s.Rest(Pronoun("looked at")), prefer=SET_PHRASE)
group.add("all the cards from <zone>", lambda place: s.All(place[1], place[0]))
group.add("your commanders", s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), terms.ZONES))


def _each_of_several(parts: Any, having: tuple[Filter, str] | None) -> Ref | None:
    if any(adjective or noun.plural for adjective, noun in parts):
        return None
    kinds = either([noun.filter for _, noun in parts])
    if having is None:
        return s.All(kinds)
    return s.All(s.both(kinds, having[0])) if "mana value" in having[1] else None


def each_of_both(first: Noun, last: Noun) -> Ref | None:
    head, *rest = (last.filter.parts if isinstance(last.filter, s.And) else ()) or (last.filter,)
    if (
        first.plural
        or last.plural
        or last.zones != ON_BATTLEFIELD
        or not isinstance(head, (s.OfType, s.OfSubtype))
    ):
        return None
    return s.All(s.both(s.Or((first.filter, head)), *rest))


def _is_extreme(noun: Noun, how: str, stat: str) -> Filter:
    own = s.Stat(stat, s.CANDIDATE)
    return s.Satisfies(s.Compare(own, "=", s.Across(how, s.All(noun.filter, noun.zones), own)))


choice = Phrase("choice", "a creature you control")
choice.add("a|an <noun>", lambda noun: _chosen(noun, s.ONE, s.ONE))
choice.add("another <noun>", lambda noun: _chosen(narrowed(noun, OTHER), s.ONE, s.ONE))
choice.add(
    "<how-many> ?other <noun>",
    lambda n, other, it: _chosen(narrowed(it, OTHER) if other else it, *n),
)
choice.add(
    "<how-many> <noun> <limit-on-all> [from <zone>]",
    lambda n, noun, limit, place: _limited(noun, place, lambda it: _chosen(it, *n), limit),
    "up to two creature cards with total mana value 4 or less from your graveyard",
)
choice.add(
    "<how-many> <noun> <limit-on-all> from among them",
    lambda n, it, limit: s.Choice(s.Only(s.Rest(THEM), it.filter), n[0], n[1], limit=limit),
)
choice.add(
    "a|an <noun> at random from <zone>",
    lambda it, place: (
        None if it.zones else s.Choice(s.All(s.both(it.filter, place[1]), place[0]), at_random=True)
    ),
    "a card at random from your graveyard",
)
choice.add(
    "the <noun> with the <extreme> <stat>",
    lambda it, how, name: (
        _chosen(narrowed(it, _is_extreme(it, how, name)), s.ONE, s.ONE) if it.zones else None
    ),
)
choice.add("one", s.Choice(s.Rest(THEM)))
choice.add("<how-many> of ( them / those cards )", lambda n: s.Choice(s.Rest(THEM), *n))
choice.add(
    "<choice> at random", lambda it: replace(it, at_random=True) if it.low == it.high else None
)

listing("targets-and", "target", "and")

objects = Phrase("objects", "target creature")
objects.add("<object>", lambda it: it)
objects.add("<group>", lambda it: it, prefer=SMALLEST_JOIN)
objects.add("<choice>", lambda it: it)
objects.add("<this> from your graveyard", lambda _: ThisIn(terms.GRAVEYARD))
objects.add(
    "<this> and <target>",
    lambda _, it: s.Both(ThisIn(terms.GRAVEYARD), it) if it.zones == (terms.GRAVEYARD,) else None,
    "this card and target land card from your graveyard",
    prefer=SET_PHRASE,
)
objects.add("<this> from your hand", lambda _: ThisIn(terms.HAND))
objects.add("the top card of <whose> library", lambda owner: s.Top(s.ONE, owner))
objects.add("the top <number> cards of <whose> library", s.Top)
objects.add(
    "your hand , your graveyard , and <group>",
    lambda it: s.Both(s.All(s.OwnedBy(s.YOU), (terms.HAND, terms.GRAVEYARD)), it),
)
objects.add("the rest|other", s.Rest(Pronoun("looked at")))
objects.add("<whose> graveyard", lambda owner: s.All(s.OwnedBy(owner), (terms.GRAVEYARD,)))
objects.add("<whose> hand", lambda owner: s.All(s.OwnedBy(owner), (terms.HAND,)))
objects.add(
    "<whose> hand and graveyard", lambda it: s.All(s.OwnedBy(it), (terms.HAND, terms.GRAVEYARD))
)
objects.add(
    "<how-many> target <player-noun> ' graveyards",
    lambda n, it: s.All(s.OwnedBy(s.Target(it.filter, PLAYERS, *n)), (terms.GRAVEYARD,)),
)
objects.add("each opponent 's graveyard", s.All(s.OwnedBy(s.OPPONENTS), (terms.GRAVEYARD,)))
objects.add("the bottom card of <whose> library", lambda owner: s.Top(s.ONE, owner, True))
objects.add(
    "all but the bottom <number> cards of <whose> library",
    lambda n, it: s.Top(
        s.Sum(s.Count(s.All(s.OwnedBy(it), (terms.LIBRARY,))), s.Product(s.Const(-1), n)), it
    ),
)
objects.add(
    "<choice> and <whose> graveyard",
    lambda it, owner: s.Both(it, s.All(s.OwnedBy(owner), (terms.GRAVEYARD,))),
)
objects.add(
    "<targets-and>",
    lambda some: reduce(s.Both, some) if len(some) > 2 else None,
    "target land, target artifact, and target creature",
)
objects.add("all graveyards", s.All(s.ANYTHING, (terms.GRAVEYARD,)))
objects.add("<object> and <object>", s.Both)
objects.add("<object> and <group>", s.Both)
objects.add(
    "<group> and <group>",
    lambda a, b: s.Both(a, b) if _plain(b) or _is_qualified(a) else None,
    "all artifacts and all lands",
)


def _plain(ref: Ref) -> bool:
    """Whether a group has no qualifier, which might or might not reach back to the one before."""
    return isinstance(ref, s.All) and not isinstance(ref.filter, s.And)


def _is_qualified(ref: Ref) -> bool:
    """Whether a group says for itself whose its objects are, or where."""
    parts = ref.filter.parts if isinstance(ref, s.All) and isinstance(ref.filter, s.And) else ()
    return any(isinstance(it, (s.ControlledBy, s.OwnedBy, s.Satisfies)) for it in parts)


# "Its" and "target creature's".
owning = Phrase("owning", "its")
owning.add("its", Pronoun("its"))
owning.add("his|her", s.THIS)
owning.add("their", Pronoun("dealing"))
owning.add("<object> 's", lambda it: it)

player = Phrase("player", "target player")
player.add("you", s.YOU)
player.add("[<how-many>] target <player-noun>", lambda number, noun: _target(noun, number))
player.add("( that player / that opponent / the player / they )", THAT_PLAYER)
player.add("each opponent", s.OPPONENTS)
player.add("each of that player 's opponents", s.Only(s.EVERYONE, s.Not(s.Among(THAT_PLAYER))))
player.add("each player", s.EVERYONE)
player.add("[the] defending player", s.DefendingPlayer(s.THIS))
player.add("enchanted player", s.Host())
player.add("its controller", s.ControllerOf(Pronoun("its controller")), prefer=SET_PHRASE)
player.add("<owning> controller", s.ControllerOf, "that creature's controller")
player.add("<owning> owner", s.OwnerOf)
player.add("the owner of <target>", s.OwnerOf)
player.add("the controller of <target>", s.ControllerOf)
player.add("the active player", s.ActivePlayer())
player.add("the chosen player|opponent", s.ChosenPlayer())
player.add(
    "( that player or that permanent|planeswalker 's controller"
    " / that permanent 's controller or that player )",
    s.ControllerOf(Pronoun("either")),
)
player.add(
    "you and <player>",
    lambda it: None if it == s.YOU or is_several(it) else s.Both(s.YOU, it),
    "you and target opponent",
)


def is_several(players: Ref) -> bool:
    return isinstance(players, (s.Opponents, s.Everyone, s.Only, s.Both))


# Who controls or owns something.
holder = Phrase("holder", "you")
holder.add("<player>", lambda it: None if is_several(it) else it, "you")
holder.add("( an opponent / your opponents )", s.OPPONENTS)
holder.add("your team", s.YOU)  # there are no teams of more than one

whose = Phrase("whose", "your")
whose.add("your", s.YOU)
whose.add("their", THAT_PLAYER)
whose.add("<player> 's", lambda it: it)


# Who or what is dealt damage.
def _with_theirs(players: Ref, things: Ref) -> Ref:
    """ "Each opponent and each creature they control"."""
    several = is_several(players)
    return s.Both(players, tree.substitute(things, THAT_PLAYER, players) if several else things)


recipient = Phrase("recipient", "target creature")
recipient.add("<player>", lambda it: it)
recipient.add("each of your opponents", s.OPPONENTS)
recipient.add("them", Pronoun("them or player"), prefer=SET_PHRASE)
recipient.add("<objects>", lambda it: it)
recipient.add("itself", Pronoun("itself"))
recipient.add(
    "( <player> and <group> / <player> and <object> )", _with_theirs, "you and each creature"
)
recipient.add("<group> and <player>", s.Both, "each creature and each player")
recipient.add(
    "the player or planeswalker ( it's / <object> is ) attacking",
    lambda it=None: s.AttackedBy(it or Pronoun("attacker")),
)
