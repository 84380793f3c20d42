"""Phrases that pick out objects: "this creature", "it", "each land", "a card from your hand"."""

from dataclasses import replace
from functools import reduce
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import IT, THEM, Noun, Pronoun, ThisIn
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.grammar.nouns.kinds import (
    CREATURE,
    ON_BATTLEFIELD,
    OTHER,
    SUSPENDED,
    YOURS,
    either,
    is_extreme,
    marked,
    narrowed,
    placed,
)
from manypaths.oracle.grammar.nouns.targets import OF_THE_FIRST, ONE_GRAVEYARD, PLAYERS, limited
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE, SMALLEST_JOIN
from manypaths.oracle.parsing.phrases import Phrase

this = Phrase("this", "this creature")
this.add("~", s.THIS, "Example")
this.add("this creature|artifact|enchantment|land|permanent|planeswalker|token|card|spell", s.THIS)
this.add(
    "this aura|equipment|vehicle|saga|fortification|spacecraft|class|case|room|siege|battle", s.THIS
)

host = Phrase("host", "enchanted creature")
host.add(
    "[the] enchanted|equipped|fortified <type-word>", lambda noun: None if noun.plural else s.Host()
)

host.add("enchanted artifact creature", s.Host())
host.add("enchanted <type-word> card", lambda noun: None if noun.plural else s.Host())
# The compiler puts these words in place of a card's name, in an ability that it grants (201.5a).
Phrase("grantor", "this ability's grantor").add("this ability 's [own] grantor", s.GRANTOR)

brought = Phrase("brought", "the creature put onto the battlefield with this enchantment")
brought.add(
    "the creature put onto the battlefield with <this>", lambda _: s.Related("brought by", s.THIS)
)


def last_of(cards: Ref) -> Ref:
    stamp = s.Stat("timestamp", s.CANDIDATE)
    return s.Only(cards, s.Satisfies(s.Compare(stamp, "=", s.Across("greatest", cards, stamp))))


# One object, or the ones that have been spoken of. These can have a possessive.
object_ = Phrase("object", "this creature")
object_.add("<this>", lambda ref: ref)
object_.add("<host>", lambda ref: ref)
object_.add("<brought>", lambda ref: ref)
object_.add("<grantor>", lambda grantor: grantor)
object_.add("the other creature", Pronoun("second party"), prefer=SET_PHRASE)
object_.add("<target>", lambda ref: ref)
object_.add("it", IT)
object_.add("he|she|him|her", s.THIS)


def _that(word: str, noun: Noun) -> Ref | None:
    if noun.plural is not None and noun.plural == (word == "that"):
        return None
    if word == "that" and {s.Is("enchanted"), s.Is("equipped")} & set(conjuncts(noun.filter)):
        return None  # "the enchanted creature" is the host
    return Pronoun(word, noun.filter, noun.zones[0] if noun.zones else "card")


object_.add("that|the <basic-noun>", lambda noun: _that("that", noun), "that creature")
object_.add(
    "the creature you ?don't control",
    lambda is_denied: Pronoun(
        "that", s.both(CREATURE, s.Not(YOURS) if is_denied else YOURS), terms.BATTLEFIELD
    ),
)
for _verb in ("sacrificed", "exiled", "discarded", "revealed", "chosen", "milled"):
    object_.add(
        f"the {_verb} <basic-noun>",
        lambda noun, verb=_verb: Pronoun(verb, noun.filter, plural=noun.plural),
        prefer=SET_PHRASE,
    )
CRAFTING = "craft"  # the link between a craft cost and the permanent that it brings (702.167c)
object_.add("the exiled card used to craft ( it / <this> )", lambda _=None: s.Exiled(CRAFTING))
object_.add("this token 's maker", s.Related("maker of", s.THIS))
object_.add(
    "the last <noun>",
    lambda noun: last_of(noun.ref()) if noun.among == s.Exiled() else None,
    "the last card exiled with it",
)
object_.add(
    "the <noun>",
    lambda noun: noun.ref() if noun.plural is False and isinstance(noun.among, d.ThisWay) else None,
    "the creature exiled this way",
)
object_.add("the card you exiled", Pronoun("exiled", plural=False))
object_.add(
    "the <basic-noun> they exiled",
    lambda noun: s.Only(d.ThisWay("exiled"), s.both(noun.filter, s.ControlledBy(d.THAT_PLAYER))),
)
object_.add("that|the source", s.SUBJECT)
object_.add("the exploited creature", s.OTHER)
object_.add(
    "the creature an opponent controls",
    Pronoun("that", s.both(CREATURE, s.ControlledBy(s.OPPONENTS)), terms.BATTLEFIELD),
)
object_.add("the first creature", Pronoun("first party"))
_CASTING = s.Pattern(terms.CAST)
_IS_LATEST = s.Compare(
    s.Sum(s.Occurrences(_CASTING, s.Span(before=s.CANDIDATE)), s.ONE), "=", s.Occurrences(_CASTING)
)
object_.add(
    "the spell most recently cast this turn", s.Only(s.Involved(_CASTING), s.Satisfies(_IS_LATEST))
)
object_.add("the creature that died", Pronoun("died"))
object_.add("the returned creature", Pronoun("returned"))
object_.add("that permanent or card", Pronoun("that", s.ANYTHING, terms.BATTLEFIELD))
object_.add("that target", Pronoun("chosen", plural=False))
object_.add("this emblem", s.EMBLEM)
object_.add("( that player or planeswalker / that|the permanent or player )", Pronoun("either"))
object_.add(
    "( the creature you chose or the card you revealed / the chosen creature or card"
    " / that card or creature )",
    s.Recalled("paid"),
)
object_.add("the <head> tapped to pay this spell 's additional cost", lambda _: s.Recalled("paid"))
object_.add(
    "the <basic-noun> you sacrificed this way",
    lambda noun: s.Only(d.ThisWay("sacrificed"), s.both(noun.filter, YOURS)),
)
object_.add("the copy", Pronoun("copied"), prefer=SET_PHRASE)
object_.add("the copied <basic-noun>", lambda noun: _that("that", noun), "the copied creature")
object_.add("the spell you cast", Pronoun("that", s.Is("spell"), terms.STACK))
object_.add(
    "the token created this way",
    Pronoun("that", s.Is("token"), terms.BATTLEFIELD),
    prefer=SET_PHRASE,
)
object_.add("the ( amassed army / army you amassed )", Pronoun("amassed"), prefer=SET_PHRASE)
object_.add("the blighted creature", Pronoun("chosen", CREATURE, plural=False))


def every(noun: Noun, other: bool = False) -> Ref | None:
    return (narrowed(noun, OTHER) if other else noun).ref()


later_name = Phrase("later-name", "Lark")
later_name.add("( <second-name@> / <this@> )", lambda said: said[1])

group = Phrase("group", "creatures you control")
group.include("vote-group")
group.add("each ?other <noun>", lambda other, noun: None if noun.plural else every(noun, other))
group.add(
    "[all] ?other <noun>",
    lambda other, noun: None if noun.plural is False else every(noun, other),
    "all other creatures",
)
group.add(
    "each|all <noun> in|from each <some-players> 's <zone-word>",
    lambda noun, owners, zone: (
        (cards := placed(noun, ((zone,), s.OwnedBy(owners)))) and cards.ref()
    ),
    "each card in each player's hand",
)
group.add(
    "each|all <basic-noun> each opponent controls",
    lambda noun: every(narrowed(noun, s.ControlledBy(s.OPPONENTS))),
)
group.add(
    "<head> named <name> , <later-name> , and <later-name>",
    lambda noun, *names: s.All(s.both(noun.filter, either([s.Named(name) for name in names]))),
    "lands named Example, Lark, and Roc",
)
group.add("them|they", THEM)
group.add("each of them", THEM)
group.add(
    "each other <basic-noun> with the same controller",
    lambda noun: every(narrowed(noun, OF_THE_FIRST), other=True),
)
group.add(
    "each of those permanents and/or players", Pronoun("those", s.ANYTHING, terms.BATTLEFIELD)
)
group.add("any of them that are <being>", lambda test: s.Only(THEM, test))
group.add("the tokens", Pronoun("those", s.Is("token"), terms.BATTLEFIELD))
group.add(
    "each of the chosen <basic-noun>",
    lambda noun: s.Only(d.ALL_CHOSEN, noun.filter) if noun.plural else None,
    "each of the chosen creatures",
)
_WHOSE_CHOSEN = {
    "you control": YOURS,
    "you don't control": s.Not(YOURS),
    "they control": s.ControlledBy(d.THAT_PLAYER),
}
for _words, _test in _WHOSE_CHOSEN.items():
    object_.add(
        f"the chosen <type-word> {_words}",
        lambda noun, test=_test: s.Only(d.ALL_CHOSEN, s.both(noun.filter, test)),
    )
group.add("the copies", Pronoun("copied", plural=True), prefer=SET_PHRASE)
_ABILITIES = s.Not(s.Is("spell"))
for _words, _test in (("", _ABILITIES), ("other", s.both(_ABILITIES, s.Not(s.Is("resolving"))))):
    group.add(
        f"all {_words} [activated and triggered] abilities [<holder> control(s)]",
        lambda who, test=_test: s.All(
            s.both(test, s.ControlledBy(who)) if who else test, (terms.STACK,)
        ),
    )
group.add("both <basic-noun>", lambda noun: _that("both", noun), "both cards")
group.add("[each of] those <basic-noun>", lambda noun: _that("those", noun), "those creatures")
group.add(
    "each of <target>",
    lambda targets: targets if targets.high != s.ONE else None,
    "each of two target creatures",
)
group.add(
    "each of <target> , <player> , and/or <target>",
    lambda *refs: reduce(s.Both, refs) if isinstance(refs[1], s.Target) else None,
)
group.add(
    "each of those <basic-noun> ( with / that has ) <possession>",
    lambda noun, test: (those := _that("those", noun)) and s.Only(those, test),
    "each of those creatures with flying",
)


group.add("each of <target> and <target>", s.Both)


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


group.add(
    "each ?other <head> and <noun>",
    lambda other, first, last: each_of_both(first, narrowed(last, OTHER) if other else last),
    "each creature and planeswalker you control",
)


def _each_of_several(parts: Any, having: tuple[Filter, str] | None) -> Ref | None:
    if any(adjective or noun.plural for adjective, noun in parts):
        return None
    kinds = either([noun.filter for _, noun in parts])
    if having is None:
        return s.All(kinds)
    return s.All(s.both(kinds, having[0])) if "mana value" in having[1] else None


group.add(
    "each <described-and> [with <possession@>]",
    lambda parts, having: _each_of_several(parts, having) if len(parts) > 2 else None,
    "each artifact, creature, and enchantment",
)
group.add(
    "the <noun>",
    lambda noun: noun.ref() if noun.plural and noun.among else None,
    "the cards exiled with it",
)
group.add("the exiled cards used to craft ( it / <this> )", lambda _=None: s.Exiled(CRAFTING))
group.add(
    "( all other cards revealed this way / all revealed cards not cast this way"
    " / all cards revealed this way that weren't put onto the battlefield )",
    s.Rest(Pronoun("looked at")),
    prefer=SET_PHRASE,
)
group.add(
    "the exiled <basic-noun> ( that weren't / not ) cast this way",
    lambda cards: None if cards.zones else replace(cards, among=s.Rest(d.ThisWay("exiled"))).ref(),
    "the exiled cards that weren't cast this way",
)
group.add("the permanents this spell targets", s.All(s.Among(s.TargetsOf(s.THIS))))
group.add("the cards you revealed this way", s.Rest(d.ThisWay("revealed")))
group.add("all the cards from <zone>", lambda place: s.All(place[1], place[0]))
group.add("your commanders", s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), terms.ZONES))

choice = Phrase("choice", "a creature you control")


def _chosen(noun: Noun, low: Amount, high: Amount) -> Ref | None:
    among = noun.ref()
    return None if among is None else s.Choice(among, low, high)


choice.add("a|an <noun>", lambda noun: _chosen(noun, s.ONE, s.ONE))
choice.add("another <noun>", lambda noun: _chosen(narrowed(noun, OTHER), s.ONE, s.ONE))


def _one_or_other(first: Noun, second: Noun) -> Ref | None:
    """Each has its own article, so nothing that is said of one goes with the other."""
    if first.zones != ON_BATTLEFIELD or second.zones != ON_BATTLEFIELD:
        return None
    return s.Choice(s.All(s.Or((first.filter, second.filter))))


choice.add("a|an <plain-noun> or a|an <plain-noun>", _one_or_other, "a creature or a land")
choice.add(
    "another <plain-noun> or a|an <plain-noun>",
    lambda first, second: _one_or_other(narrowed(first, OTHER), second),
    "another creature or a land",
)
choice.add(
    "a|an <plain-noun> or another <plain-noun>",
    lambda first, second: _one_or_other(first, narrowed(second, OTHER)),
    "a land or another creature",
)
choice.add(
    "<how-many> ?other <noun>",
    lambda n, other, noun: _chosen(narrowed(noun, OTHER) if other else noun, *n),
)
choice.add(
    "<how-many> ?other <noun> <limit-on-all> [from <zone>]",
    lambda n, other, noun, limit, place: limited(
        narrowed(noun, OTHER) if other else noun,
        place,
        lambda described: _chosen(described, *n),
        limit,
    ),
    "up to two creature cards with total mana value 4 or less from your graveyard",
)
choice.add(
    "<how-many> <noun> <limit-on-all> from among them",
    lambda n, noun, limit: s.Choice(s.Only(s.Rest(THEM), noun.filter), n[0], n[1], limit=limit),
)
choice.add(
    "a|an <noun> at random from|in <zone>",
    lambda noun, place: (
        None
        if noun.zones
        else s.Choice(s.All(s.both(noun.filter, place[1]), place[0]), at_random=True)
    ),
    "a card at random from your graveyard",
)


choice.add(
    "the <noun> with the <extreme> <stat>",
    lambda noun, how, name: (
        _chosen(narrowed(noun, is_extreme(noun, how, name)), s.ONE, s.ONE) if noun.zones else None
    ),
)
group.add(
    "each <basic-noun> with the <extreme> <stat>",
    lambda noun, how, name: every(narrowed(noun, is_extreme(noun, how, name))),
)
choice.add(
    "either of <group>",
    lambda two: (
        s.Choice(s.Only(two, s.InZone(terms.BATTLEFIELD))) if isinstance(two, Pronoun) else None
    ),
    "either of them",
)
choice.add(
    "a different <noun>",
    lambda noun: _chosen(narrowed(noun, s.Not(s.Among(s.EARLIER_CHOICES))), s.ONE, s.ONE),
)
choice.add(
    "a|an <basic-noun> at random <that-did>",
    lambda noun, test: (among := narrowed(noun, test).ref()) and s.Choice(among, at_random=True),
    "a creature at random that attacked this turn",
)
choice.add(
    "a|an <basic-noun> at random <this> can enchant",
    lambda noun, aura: s.Choice(
        s.All(s.both(noun.filter, s.Among(s.Related("enchantable by", aura)))), at_random=True
    ),
)
_ALL_BUT_ONE = s.Sum(s.Count(s.Rest(THEM)), s.Const(-1))
choice.add("all but one of them", s.Choice(s.Rest(THEM), _ALL_BUT_ONE, _ALL_BUT_ONE))
choice.add("one", s.Choice(s.Rest(THEM)))
choice.add("<how-many> of ( them / those cards )", lambda n: s.Choice(s.Rest(THEM), *n))
choice.add("any number of ( them / those cards )", s.Choice(s.Rest(THEM), s.ZERO, s.ANY_NUMBER))


@choice.rule("<how-many> of those <basic-noun>", "one of those creatures")
def _some_of_those(number: tuple[Amount, Amount], noun: Noun) -> Ref | None:
    those = _that("those", noun) if noun.filter != s.ANYTHING else None
    return those and s.Choice(s.Rest(those), *number)


choice.add(
    "any number of those <basic-noun>",
    lambda noun: _some_of_those((s.ZERO, s.ANY_NUMBER), noun),
    "any number of those creatures",
)
choice.add(
    "a number of <noun> equal to <amount>",
    lambda noun, number: _chosen(noun, number, number),
    "a number of lands equal to your life total",
)
choice.add(
    "a random <noun>",
    lambda noun: noun.among and s.Choice(noun.ref(), at_random=True),
    "a random card from among them",
)
choice.add(
    "a card from your hand or the top card of your library",
    s.Choice(s.Both(s.All(s.OwnedBy(s.YOU), (terms.HAND,)), s.Top(s.ONE, s.YOU))),
)
choice.add(
    "<choice> at random",
    lambda chosen: replace(chosen, at_random=True) if chosen.low == chosen.high else None,
)

choice.add(  # with no word of whose it is, it may be any card that was ever printed
    "<choice> chosen at random",
    lambda choice: (
        replace(choice, at_random=True)
        if choice.low == choice.high and tree.contains(choice, (s.ControlledBy, s.OwnedBy, s.Rest))
        else None
    ),
    "a creature you control chosen at random",
)
choice.add(
    "any number of the copies", s.Choice(Pronoun("copied", plural=True), s.ZERO, s.ANY_NUMBER)
)
choice.add(
    "<how-many> of the copies", lambda number: s.Choice(Pronoun("copied", plural=True), *number)
)
choice.add(
    "each of <how-many> <noun>",
    lambda number, noun: _chosen(noun, *number) if number[0] == s.ZERO else None,
    "each of up to two lands",
)
choice.add(
    "a|an <basic-noun> they control with the <extreme> <stat>",
    lambda noun, how, name: _chosen(
        narrowed(
            theirs := narrowed(noun, s.ControlledBy(d.THAT_PLAYER)), is_extreme(theirs, how, name)
        ),
        s.ONE,
        s.ONE,
    ),
)
group.add(
    "the other <noun>",
    lambda cards: (
        every(cards, True) if cards.plural and cards.among == d.ThisWay("exiled") else None
    ),
    "the other cards exiled this way",
)
choice.add(
    "a card at random [that was] exiled with <this>",
    lambda _: s.Choice(s.Exiled(), at_random=True),
)
choice.add(
    "<how-many> <noun> from among cards exiled with <this>",
    lambda n, cards, _: None if cards.zones else s.Choice(s.Only(s.Exiled(), cards.filter), *n),
    "two cards from among cards exiled with this artifact",
)
choice.add(
    "<how-many> <noun> from a single graveyard",
    lambda n, noun: limited(
        noun, ((terms.GRAVEYARD,), s.ANYTHING), lambda cards: _chosen(cards, *n), ONE_GRAVEYARD
    ),
    "two cards from a single graveyard",
)
choice.add(
    "a|an <noun> of their choice from <zone>",
    lambda noun, place: (cards := placed(noun, place)) and _chosen(cards, s.ONE, s.ONE),
    "a card of their choice from their graveyard",
)


@choice.rule("a|an <noun> or a|an <noun>", "a land you control or a card from your graveyard")
def _here_or_in_a_graveyard(first: Noun, second: Noun) -> Ref | None:
    here, there = first.ref(), second.ref()
    if here is None or there is None or terms.GRAVEYARD not in second.zones:
        return None
    return s.Choice(s.Both(here, there))


objects = Phrase("objects", "target creature")
objects.include("pile-objects", "graveyard-objects")
objects.add("<object>", lambda ref: ref)
objects.add("<group>", lambda ref: ref, prefer=SMALLEST_JOIN)
objects.add("<choice>", lambda ref: ref)
objects.add("<this> from your graveyard", lambda _: ThisIn(terms.GRAVEYARD))
objects.add(
    "<this> and <target>",
    lambda _, targets: (
        s.Both(ThisIn(terms.GRAVEYARD), targets) if targets.zones == (terms.GRAVEYARD,) else None
    ),
    "this card and target land card from your graveyard",
    prefer=SET_PHRASE,
)
objects.add("<this> from its owner 's graveyard", lambda this: d.ItIn(terms.GRAVEYARD, this))
objects.add("( them / those cards ) from your graveyard", d.ItIn(terms.GRAVEYARD, THEM))
for _verb, _card in (
    ("chosen", Pronoun("chosen", plural=False)),
    ("discarded", Pronoun("that", zone="card")),
):
    objects.add(f"the {_verb} card from your graveyard", d.ItIn(terms.GRAVEYARD, _card))
objects.add(
    "<how-many> of them from your graveyard",
    lambda number: s.Choice(d.ItIn(terms.GRAVEYARD, THEM), *number),
)
objects.add("the top card of each of those opponents ' libraries", s.Top(s.ONE, d.THOSE_PLAYERS))
objects.add("<this> from your hand", lambda _: ThisIn(terms.HAND))
objects.add("the top card of <whose> library", lambda owner: s.Top(s.ONE, owner))
objects.add("the top <quantity> cards of that library", lambda count: s.Top(count, d.THAT_PLAYER))
objects.add("a card from the top of <whose> library", lambda owner: s.Top(s.ONE, owner))
objects.add("the top <quantity> cards of <whose> library", s.Top)
objects.add(
    "a number of cards from the top of <whose> library equal to <amount>",
    lambda owner, number: s.Top(number, owner),
)
objects.add(
    "<quantity> cards from the bottom of <whose> library",
    lambda number, owner: s.Top(number, owner, from_bottom=True),
)
objects.add(
    "your hand , your graveyard , and <group>",
    lambda others: s.Both(s.All(s.OwnedBy(s.YOU), (terms.HAND, terms.GRAVEYARD)), others),
)
objects.add("the rest|other", s.Rest(Pronoun("looked at")))
objects.add(
    "the rest of ( the [revealed] cards / those cards / the cards revealed this way )",
    s.Rest(Pronoun("looked at")),
)
objects.add("all of them with <possession>", lambda test: s.Only(s.Rest(THEM), test))
objects.add("<whose> graveyard", lambda owner: s.All(s.OwnedBy(owner), (terms.GRAVEYARD,)))
objects.add("<whose> hand", lambda owner: s.All(s.OwnedBy(owner), (terms.HAND,)))
objects.add(
    "<whose> ( hand and graveyard / graveyard and hand )",
    lambda owner: s.All(s.OwnedBy(owner), (terms.HAND, terms.GRAVEYARD)),
)
objects.add(
    "<how-many> target <player-noun> ' graveyards",
    lambda n, noun: s.All(s.OwnedBy(s.Target(noun.filter, PLAYERS, *n)), (terms.GRAVEYARD,)),
)
objects.add("each opponent 's graveyard", s.All(s.OwnedBy(s.OPPONENTS), (terms.GRAVEYARD,)))


def _all_but_the_bottom(number: Amount, owner: Ref) -> Ref:
    """A target is declared where the library is counted, which is bound first."""
    if owner in (s.OPPONENTS, s.EVERYONE):  # each library has its own bottom
        is_above = s.Not(s.Among(s.Top(number, owner, from_bottom=True)))
        return s.All(s.And((s.OwnedBy(owner), is_above)), (terms.LIBRARY,))
    size = s.Count(s.All(s.OwnedBy(owner), (terms.LIBRARY,)))
    same = d.THAT_PLAYER if isinstance(owner, s.Target) else owner
    return s.Top(s.Sum(size, s.Product(s.Const(-1), number)), same)


objects.add("the bottom card of <whose> library", lambda owner: s.Top(s.ONE, owner, True))
objects.add("all but the bottom <number> cards of <whose> library", _all_but_the_bottom)
objects.add(
    "all but the bottom card of <whose> library", lambda owner: _all_but_the_bottom(s.ONE, owner)
)
objects.add(
    "<choice> and <whose> graveyard",
    lambda chosen, owner: s.Both(chosen, s.All(s.OwnedBy(owner), (terms.GRAVEYARD,))),
)
objects.add(
    "<targets-and>",
    lambda refs: reduce(s.Both, refs) if len(refs) > 2 else None,
    "target land, target artifact, and target creature",
)
objects.add(
    "<group> and each suspended card",
    lambda permanents: s.Both(permanents, s.All(SUSPENDED, (terms.EXILE,))),
    prefer=SET_PHRASE,
)
objects.add(
    "their hand and the top card of their library",
    s.Both(s.All(s.OwnedBy(d.THAT_PLAYER), (terms.HAND,)), s.Top(s.ONE, d.THAT_PLAYER)),
)


@objects.rule(
    "up to one <basic-noun> and up to one <basic-noun> from <zone>",
    "up to one land card and up to one red card from your graveyard",
)
def _one_of_each_from(first: Noun, second: Noun, place: Any) -> Ref | None:
    one, other = (
        s.Choice(s.All(s.both(card.filter, place[1]), place[0]), s.ZERO) for card in (first, second)
    )
    return None if first.zones or second.zones else s.Both(one, other)


objects.add(
    "<target> and the top card of your library", lambda target: s.Both(target, s.Top(s.ONE, s.YOU))
)
objects.add("your ring-bearer", s.All(s.both(marked("Ring-bearer"), YOURS)))
objects.add("all graveyards", s.All(s.ANYTHING, (terms.GRAVEYARD,)))
objects.add("<object> and <object>", s.Both)
objects.add("<object> and <group>", s.Both)


def _is_qualified(ref: Ref) -> bool:
    """Whether a group says for itself whose its objects are, or where."""
    parts = conjuncts(ref.filter) if isinstance(ref, s.All) else ()
    tests = [part.part if isinstance(part, s.Not) else part for part in parts]
    return any(isinstance(test, (s.ControlledBy, s.OwnedBy, s.Satisfies)) for test in tests)


_IN_COMBAT = (s.Is("attacking"), s.Is("blocking"), s.Is("blocked"))


def _plain(ref: Ref) -> bool:
    """Whether a group has no qualifier, which might or might not reach back to the one before."""
    if not isinstance(ref, s.All):
        return False
    words = [part for part in conjuncts(ref.filter) if part != OTHER]
    words = [word for word in words if not isinstance(getattr(word, "host", None), s.All)]
    words = [word.part if isinstance(word, s.Not) else word for word in words]
    words = [word for word in words if word not in _IN_COMBAT]
    is_bare = all(isinstance(word, (s.OfType, s.OfSubtype, s.OfColor)) for word in words)
    return is_bare or not isinstance(ref.filter, s.And)


objects.add(
    "<group> and <group>",
    lambda a, b: s.Both(a, b) if _plain(b) or _is_qualified(a) else None,
    "all artifacts and all lands",
)

# "Its" and "target creature's".
owning = Phrase("owning", "its")
owning.add("its", Pronoun("its"))
owning.add("his|her", s.THIS)
owning.add("your ring-bearer 's", s.All(s.both(marked("Ring-bearer"), YOURS)))
owning.add("their", Pronoun("dealing"))
owning.add("<object> 's", lambda ref: ref)
group.add(
    "each <described-and> you control",
    lambda parts: (
        s.All(s.both(either([noun.filter for _, noun in parts]), YOURS))
        if len(parts) > 2 and not any(a or noun.plural for a, noun in parts)
        else None
    ),
    "each Elf, Bird, and Wall you control",
)
group.add(
    "each of those <basic-noun> you don't control",
    lambda noun: s.Only(d.Pronoun("those", noun.filter, terms.BATTLEFIELD), s.Not(YOURS)),
    "each of those creatures you don't control",
)
choice.add(
    "<number> <noun> at random from <zone>",
    lambda n, noun, place: (
        None if noun.zones else s.Choice(s.All(s.both(noun.filter, place[1]), place[0]), n, n, True)
    ),
    "two cards at random from your graveyard",
)
choice.add(
    "that many <noun>", lambda noun: noun.ref() and s.Choice(noun.ref(), d.Tallied(), d.Tallied())
)
choice.add("exactly <number> <noun>", lambda n, noun: noun.ref() and s.Choice(noun.ref(), n, n))
objects.add(
    "cards from the top of <whose> library equal to <amount>", lambda owner, n: s.Top(n, owner)
)
objects.add("cards equal to <amount> from the top of <whose> library", s.Top)
choice.add(
    "<noun> equal to <amount>",
    lambda cards, number: (
        _chosen(cards, number, number)
        if cards.plural and cards.zones == (terms.GRAVEYARD,)
        else None
    ),
    "cards from your graveyard equal to your life total",
)
objects.add("<quantity> cards from the top of <whose> library", s.Top)
objects.add(
    "( the top half of <whose> library / half <whose> library ) <rounding>",
    lambda who, way: s.Top(
        s.Half(s.Count(s.All(s.OwnedBy(who), (terms.LIBRARY,))), way == "up"), who
    ),
)
objects.add("the cards in|from <zone>", lambda place: s.All(place[1], place[0]), prefer=SET_PHRASE)
objects.add("all opponents ' graveyards", s.All(s.OwnedBy(s.OPPONENTS), (terms.GRAVEYARD,)))
objects.add(
    "<this> and your graveyard",
    lambda ref: s.Both(ref, s.All(s.OwnedBy(s.YOU), (terms.GRAVEYARD,))),
)


def _all_of(refs: list[Ref]) -> Ref:
    return refs[0] if len(refs) == 1 else s.Both(_all_of(refs[:-1]), refs[-1])


objects.add(
    "<card-targets> from <zone> [each with <possession>]",
    lambda wanted, place, test: (
        _all_of(
            [
                s.Target(s.both(kind, place[1], test or s.ANYTHING), place[0], *n)
                for kind, n in wanted
            ]
        )
        if len(wanted) > 1
        else None
    ),
    "target land card and target creature card from your graveyard",
)


def _each_with_adjective(first: Filter, last: d.Noun) -> Ref | None:
    """Each has an adjective of its own, and they share what follows."""
    parts = conjuncts(last.filter)
    if last.plural or last.zones != (terms.BATTLEFIELD,) or len(parts) < 2:
        return None
    if s.Is("equipped") in conjuncts(first) and parts[0] == s.OfSubtype("Equipment"):
        return s.All(s.both(s.Or((first, parts[0])), *parts[1:]))
    if not isinstance(parts[1], s.OfType) or implied_types(parts[0]):
        return None
    return s.All(s.both(s.Or((first, s.both(*parts[:2]))), *parts[2:]))


group.add(
    "each <adjectives> <type-word> and <noun>",
    lambda adjective, first, last: _each_with_adjective(s.both(adjective, first.filter), last),
    "each red artifact and blue enchantment you control",
)
object_.add("that ability", d.Pronoun("that", s.ANYTHING, terms.STACK))
object_.add("that spell or ability", d.Pronoun("that", s.ANYTHING, terms.STACK))
choice.add(
    "any number of <noun> with <number> or more <color> mana symbols among their mana costs",
    lambda noun, least, color: (
        (among := noun.ref())
        and s.Choice(among, s.ZERO, s.ANY_NUMBER, quota=s.Quota("mana symbols", least, color=color))
    ),
)
choice.add(
    "a|an <noun> or the chosen <type-word>",
    lambda cards, other: (
        s.Choice(s.Both(cards.ref(), Pronoun("chosen", other.filter, plural=False)))
        if cards.zones == (terms.HAND,)
        else None
    ),
    "a card from your hand or the chosen creature",
)
choice.add(
    "any number of <noun> with total <stat> <number> or greater",
    lambda noun, stat, least: (
        noun.ref() and s.Choice(noun.ref(), s.ZERO, s.ANY_NUMBER, quota=s.Quota(stat, least))
    ),
    "any number of creatures you control with total power 5 or greater",
)


@choice.rule(
    "any number of ?other <noun> with <number> or more card types among them",
    "any number of cards from your graveyard with two or more card types among them",
    SET_PHRASE,
)
def _of_so_many_types(other: bool, noun: Noun, least: Amount) -> Ref | None:
    among = every(noun, other)
    return among and s.Choice(among, s.ZERO, s.ANY_NUMBER, quota=s.Quota("card types", least))


@choice.rule(
    "one or more ?other <noun> with total mana value x",
    "one or more artifacts you control with total mana value X",
)
def _worth_x(other: bool, noun: Noun) -> Ref | None:
    among = every(noun, other)
    return among and s.Choice(
        among, s.ONE, s.ANY_NUMBER, quota=s.Quota("mana value", s.X(), exactly=True)
    )


@objects.rule(
    "<card-target> and all other <noun> from <zone>",
    "target card and all other cards with the same name as that card from your graveyard",
)
def _with_its_like(aim: tuple[Filter, tuple[Amount, Amount]], noun: Noun, place: Any) -> Ref | None:
    others = placed(narrowed(noun, OTHER), place)
    target = s.Target(s.both(aim[0], place[1]), place[0], *aim[1])
    return None if others is None else s.Both(target, s.All(others.filter, others.zones))


@objects.rule(
    "( <target> / <group> ) , <group@> , and <group@>",
    "all lands, all artifacts, and all creatures",
)
def _three_groups(first: Ref, *others: tuple[Ref, str]) -> Ref | None:
    """Each has its own "all", so nothing that is said of one goes with another."""
    are_apart = all(text.startswith("all ") for _, text in others)
    groups = [first, *(group for group, _ in others)]
    return _all_of(groups) if are_apart and d.THAT_NAME not in tree.walk(tuple(groups)) else None


objects.add(
    "all <head> and graveyards",
    lambda noun: s.Both(s.All(noun.filter), s.All(s.ANYTHING, (terms.GRAVEYARD,))),
    "all creatures and graveyards",
)
objects.add(
    "<whose> hand , graveyard , and <group>",
    lambda owner, more: s.Both(s.All(s.OwnedBy(owner), (terms.HAND, terms.GRAVEYARD)), more),
)
choice.add(
    "exactly <number> <noun> <limit-on-all> [from <zone>]",
    lambda number, noun, limit, place: limited(
        noun, place, lambda placed_noun: _chosen(placed_noun, number, number), limit
    ),
    "exactly two cards with different names from your graveyard",
)
choice.add(
    "<how-many> of the <noun>",
    lambda number, noun: _chosen(noun, *number) if noun.plural and noun.among else None,
    "one of the creature cards revealed this way",
    FALLBACK,
)
group.add(
    "the ( other / rest of the ) cards you|they revealed this way",
    s.Only(s.Rest(d.ThisWay("revealed")), s.OwnedBy(s.ACTOR)),
    prefer=SET_PHRASE,
)
object_.add(  # 701.72c
    "the <type-word> assimilated with <this>",
    lambda *_: s.Related("assimilated by", s.THIS),
)


objects.add(
    "the rest of those exiled cards",
    s.Only(s.Rest(Pronoun("exiled", plural=True)), s.Not(s.Among(Pronoun("that", zone="card")))),
)
objects.add(  # what the groups say of "it" is said of the source
    "<this> , <group@> , and <group@>",
    lambda this, *others: (
        (three := _three_groups(this, *others)) and tree.substitute(three, IT, this)
    ),
    "this artifact, all lands, and all creatures",
)
choice.add(
    "<number> permanents they control and/or cards from their hand",
    lambda number: s.Choice(
        s.Both(s.All(s.ControlledBy(s.ACTOR)), s.All(s.OwnedBy(s.ACTOR), (terms.HAND,))),
        number,
        number,
    ),
)
object_.add("the creature that attacked", Pronoun("attacker"))
object_.add("the first card", Pronoun("died"))
