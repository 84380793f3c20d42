"""Conditions on what there is, and who has it: "you control a Swamp"."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.model.mana import ALL_COLORS, each_type
from manypaths.model.qualities import Quality
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import IT, Noun, Pronoun
from manypaths.oracle.grammar.nouns.kinds import (
    CREATURE,
    OTHER,
    OWN_STAT,
    YOURS,
    count_of,
    is_extreme,
    narrowed,
)
from manypaths.oracle.grammar.nouns.properties import held
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.comparisons import Test, there_are
from manypaths.oracle.grammar.values.conditions import join
from manypaths.oracle.grammar.values.standings import LIFE, WANING, about, controls, more_than
from manypaths.oracle.parsing.phrases import Phrase

Phrase("cards-exiled", "exiled with it").add("exiled with ( it / <this> )", lambda _=None: True)

Phrase("of-that-type", "of that type").add("of ( that / the chosen ) type", s.OfChosenType())
fact = Phrase("board-fact")
fact.add("<someone> control(s) <quantified>", controls)
fact.add("<someone> controls <lead>", s.Matches)
fact.add(
    "you control <quantified> and <quantified>",
    lambda a, b: join(s.AllOf, controls(s.YOU, a), controls(s.YOU, b)),
)
fact.add(
    "<someone> control(s) <quantified> or <quantified>",
    lambda who, a, b: join(s.AnyOf, controls(who, a), controls(who, b)),
)
fact.add(
    "you control <quantified> , <quantified> , or <quantified>",
    lambda a, b, c: join(
        s.AnyOf, controls(s.YOU, a), join(s.AnyOf, controls(s.YOU, b), controls(s.YOU, c))
    ),
)

Phrase("second-name", "Lark").add("<title> [of <title>]", lambda *_: True)


@fact.rule(
    "you control <basic-noun> named <name> and <second-name@>",
    "you control lands named Wren and Lark",
)
def _controls_both(noun: d.Noun, first: str, second: tuple[object, str]) -> Condition | None:
    one, other = (
        controls(s.YOU, (narrowed(noun, s.Named(name)), (">=", s.ONE)))
        for name in (first, second[1])
    )
    return join(s.AllOf, one, other) if noun.plural else None


fact.add("you don't control a|an <noun>", lambda noun: controls(s.YOU, (noun, ("=", s.ZERO))))
fact.add(
    "no opponent controls <quantified>",
    lambda counted: (does := controls(s.OPPONENTS, counted)) and s.Unless(does),
)
fact.add(
    "you control <quantified> and have <standing>",
    lambda counted, standing: join(s.AllOf, controls(s.YOU, counted), about(s.YOU, standing)),
)
fact.add(
    "your opponents control <quantified>",
    lambda counted: there_are(counted, s.ControlledBy(s.OPPONENTS)),
)


def _had_to_attack(creature: Ref) -> Condition:
    """506.6."""
    required = s.Pattern(terms.DEED, s.Among(creature), detail="has to attack")
    return s.some(s.Occurrences(required, s.Span("this combat")))


fact.add("<object> had to attack this combat", _had_to_attack)
fact.add("there is|are <quantified>", there_are)
fact.add(
    "there are <noun>",
    lambda noun: there_are((noun, (">=", s.ONE))) if noun.plural else None,
    "there are cards in your graveyard",
)
fact.add(
    "there is|are <comparison> <counter> on <object>",
    lambda t, k, ref: s.Compare(s.CountersOn(k, ref), *t),
)
fact.add(
    "there are no [more] <counter> on <object>",
    lambda k, ref: s.Compare(s.CountersOn(k, ref), "=", s.ZERO),
)
fact.add(
    "there are|were <comparison> card types among ( <group> / <object> )",
    lambda test, cards: s.Compare(s.Variety("card types", cards), *test),
)
fact.add(
    "( there is <quantified> and <quantified> / <quantified> and <quantified> are ) in <zone>",
    lambda a, b, place: join(
        s.AllOf,
        *[there_are((Noun(noun.filter, place[0]), test), place[1]) for noun, test in (a, b)],
    ),
    "there is an instant card and a sorcery card in your graveyard",
)
fact.add("there is|are <comparison> <countable>", lambda test, number: s.Compare(number, *test))
fact.add("<quantified> is|are attacking", lambda counted: there_are(counted, s.Is("attacking")))
fact.add("<quantified> is|are blocking", lambda counted: there_are(counted, s.Is("blocking")))
fact.add(
    "<quantified> is|are blocking <object>",
    lambda counted, attacker: there_are(counted, s.Among(s.Related("blocking", attacker))),
)
fact.add(
    "no other <noun> are <attacking-you>",
    lambda noun, test: there_are((noun, ("=", s.ZERO)), s.Not(s.Among(Pronoun("attacker"))), test),
    "no other creatures are attacking you",
)
fact.add("<holder> control(s) <host>", lambda who, host: s.Matches(host, s.ControlledBy(who)))
fact.add(
    "<comparison> <some-players> are poisoned",
    lambda test, players: s.Compare(
        s.Count(s.Only(players, s.Satisfies(s.some(s.CountersOn("poison", s.CANDIDATE))))), *test
    ),
)
fact.add(
    "<comparison> players have lost the game",
    lambda test: s.Compare(
        s.Occurrences(s.Pattern(terms.DEED, detail=terms.LOSES), s.Span("this game")), *test
    ),
)
fact.add(
    "<quantified> is|are <cards-exiled>",
    lambda counted, _: s.Compare(s.Count(s.Only(s.Exiled(), counted[0].filter)), *counted[1]),
)
fact.add(
    "no other <basic-noun> has greater power",
    lambda noun: s.Compare(s.Stat("power", IT), ">=", s.Stat("power", s.All(noun.filter), True)),
)
fact.add("a|an <noun> has <possession>", lambda noun, test: there_are((noun, (">=", s.ONE)), test))
fact.add(
    "<group> have total <stat> <comparison>",
    lambda of, name, test: s.Compare(s.Stat(name, of), *test),
)
fact.add(
    "<whose> library has no cards in it",
    lambda owner: s.Compare(s.Count(s.All(s.OwnedBy(owner), (terms.LIBRARY,))), "=", s.ZERO),
)
fact.add(
    "you control your commander",
    s.some(s.Count(s.All(s.both(s.Is("commander"), YOURS, s.OwnedBy(s.YOU))))),
)
fact.add(
    "you control(led) <object>",
    lambda ref: s.Matches(ref, YOURS) if isinstance(ref, Pronoun) else None,
    "you controlled that creature",
)
fact.add(
    "you don't control it",
    s.Matches(Pronoun("that", s.OfType(types.PERMANENT), terms.BATTLEFIELD), s.Not(YOURS)),
)
fact.add("any of <group> remain exiled", lambda ref: s.some(s.Count(s.Rest(ref))))
fact.add("you've completed a dungeon", s.some(s.Marked("dungeons completed", s.YOU)))
fact.add(
    "the ring has tempted you <comparison> times this game",
    lambda test: s.Compare(s.Marked("temptations", s.YOU), *test),
)
fact.add(
    "you control <this>", lambda this: s.Matches(this, s.both(s.InZone(terms.BATTLEFIELD), YOURS))
)
fact.add("you're the monarch", s.Matches(s.YOU, s.Is("monarch")))
fact.add("you're not the monarch", s.Matches(s.YOU, s.Not(s.Is("monarch"))))
fact.add(
    "there is no monarch", s.Compare(s.Count(s.Only(s.EVERYONE, s.Is("monarch"))), "=", s.ZERO)
)
fact.add("they're the monarch", s.Matches(d.THAT_PLAYER, s.Is("monarch")))
fact.add("<someone> is the monarch", lambda who: s.Matches(who, s.Is("monarch")))
fact.add(  # 122.1f
    "<someone> is poisoned", lambda who: about(who, s.some(s.CountersOn("poison", s.CANDIDATE)))
)
fact.add(
    "a creature is attacking you",
    s.Matches(s.AttackedBy(s.All(CREATURE)), s.Among(s.YOU)),
)
fact.add(
    "an opponent 's life total is less than half their starting life total",
    s.Matches(s.OPPONENTS, s.Satisfies(WANING)),
)


def _different(quality: Quality, who: Ref, test: Any, noun: d.Noun) -> Condition:
    return s.Compare(s.Variety(quality, s.All(s.both(noun.filter, s.ControlledBy(who)))), *test)


fact.add(
    "you control <comparison> <basic-noun> with different powers",
    partial(_different, "power", s.YOU),
)
fact.add(
    "you control <comparison> <basic-noun> with different names",
    partial(_different, "names", s.YOU),
)
fact.add(
    "there 's <quantified>",
    lambda counted: (n := count_of(counted[0])) and s.Compare(n, *counted[1]),
)
fact.add(
    "any player controls <quantified>",
    lambda counted: (
        (n := count_of(counted[0])) and (s.some(n) if counted[1] == (">=", s.ONE) else None)
    ),
)
fact.add(
    "you don't control another <noun>",
    lambda noun: s.Compare(held(narrowed(noun, OTHER), s.YOU), "=", s.ZERO),
)
fact.add(
    "<quantified> is|are on the battlefield",
    lambda counted: (
        s.Compare(s.Count(s.All(counted[0].filter)), *counted[1])
        if counted[0].zones == (terms.BATTLEFIELD,)
        else None
    ),
)
fact.add(
    "<quantified> is|are in <zone>",
    lambda counted, place: (
        None
        if counted[0].zones
        else s.Compare(s.Count(s.All(s.both(counted[0].filter, place[1]), place[0])), *counted[1])
    ),
    "two or more cards are in your graveyard",
)
fact.add(
    "an opponent controls that <type-word>",
    lambda noun: s.Matches(
        d.Pronoun("that", noun.filter, terms.BATTLEFIELD), s.ControlledBy(s.OPPONENTS)
    ),
)
fact.add(
    "a <zone-word> has <comparison> cards in it",
    lambda zone, test: s.Matches(
        s.EVERYONE,
        s.Satisfies(s.Compare(s.Count(s.All(s.OwnedBy(s.CANDIDATE), (zone,))), *test)),
    ),
)


def _controlled(noun: Noun, player: Ref, *tests: Filter) -> Ref:
    return s.All(s.both(noun.filter, s.ControlledBy(player), *tests))


@fact.rule("<someone> control(s) more <basic-noun> [<of-that-type>] than <rivals>")
def _controls_more(who: Ref, noun: Noun, chosen: Filter | None, rivals: Ref) -> Condition | None:
    theirs = s.Count(_controlled(noun, s.CANDIDATE, chosen or s.ANYTHING))
    if who == s.YOU and isinstance(rivals, s.DefendingPlayer):  # who may become the `Candidate`
        yours = tree.substitute(theirs, s.CANDIDATE, s.YOU)
        return s.Compare(yours, ">", tree.substitute(theirs, s.CANDIDATE, rivals))
    return about(who, more_than(theirs, rivals))


fact.add(
    "you control each <basic-noun> on the battlefield with the <extreme> <stat>",
    lambda noun, how, stat: s.Unless(
        s.Matches(s.All(s.both(noun.filter, is_extreme(noun, how, stat))), s.Not(YOURS))
    ),
)


@fact.rule(
    "you control the <basic-noun> with the <extreme> <stat> or tied for [the] <extreme> <stat>"
)
def _controls_extreme(noun: Noun, how: s.Aggregate, name: str, *again: str) -> Condition | None:
    extreme = s.Compare(OWN_STAT[name], "=", s.Across(how, s.All(noun.filter), OWN_STAT[name]))
    return (
        s.Matches(_controlled(noun, s.YOU), s.Satisfies(extreme)) if again == (how, name) else None
    )


@fact.rule("<player> controls the most <basic-noun> or is tied for the most")
def _controls_most(player: Ref, noun: Noun) -> Condition:
    most = s.Across("greatest", s.EVERYONE, held(noun, s.CANDIDATE))
    return s.Compare(held(noun, player), "=", most)


@fact.rule("<player> control(s) <number> or more <basic-noun> that share a <shared>")
def _controls_alike(player: Ref, least: Amount, noun: Noun, quality: Quality) -> Condition:
    return s.Compare(s.MostAlike(quality, _controlled(noun, player)), ">=", least)


@fact.rule("you control fewer <basic-noun> than each opponent")
def _controls_fewest(noun: Noun) -> Condition:
    number = held(noun, s.CANDIDATE)
    return s.Compare(held(noun, s.YOU), "<", s.Across("least", s.OPPONENTS, number))


fact.add(
    "they control fewer <basic-noun> than you",
    lambda noun: s.Compare(held(noun, d.THAT_PLAYER), "<", held(noun, s.YOU)),
)
fact.add(
    "you have more life than an opponent",
    s.Compare(s.Stat("life", s.YOU), ">", s.Across("least", s.OPPONENTS, LIFE)),
)
fact.add(
    "you have less life than an opponent",
    s.Compare(s.Stat("life", s.YOU), "<", s.Across("greatest", s.OPPONENTS, LIFE)),
)
fact.add(
    "you control fewer <basic-noun> than an opponent",
    lambda noun: s.Compare(
        held(noun, s.YOU), "<", s.Across("greatest", s.OPPONENTS, held(noun, s.CANDIDATE))
    ),
)
fact.add(
    "a player 's life total is less than or equal to half their starting life total",
    s.Matches(s.EVERYONE, s.Satisfies(replace(WANING, op="<="))),
)


@fact.rule("all <noun> are <being>", "all creatures are white")
def _all_are(noun: Noun, test: Filter) -> Condition | None:
    """What is counted may be "them" to later text, so it is never those that are not."""
    every = noun.ref()
    return (
        there_are((noun, ("=", s.Variety("objects", every))), test)
        if every and noun.plural
        else None
    )


fact.add(
    "you or a player you're attacking has the initiative",
    s.Matches(s.Both(s.YOU, s.AttackedBy(s.All(YOURS))), s.Is("initiative")),
)


@fact.rule("<color> is the most common color among <group> or is tied for most common")
def _is_commonest(color: int, group: Ref) -> Condition:
    counts = {
        rival: s.Count(s.Only(group, s.OfColor(s.Fixed(rival)))) for rival in each_type(ALL_COLORS)
    }
    rivals = [count for rival, count in counts.items() if rival != color]
    return s.AllOf(tuple(s.Compare(counts[color], ">=", count) for count in rivals))


@fact.rule(
    "<object> shares a color with the most common color among <group>"
    " or a color tied for most common",
    "it shares a color with the most common color among all permanents"
    " or a color tied for most common",
)
def _has_commonest(subject: Ref, group: Ref) -> Condition:
    commonest = [
        s.And((s.OfColor(s.Fixed(color)), s.Satisfies(_is_commonest(color, group))))
        for color in each_type(ALL_COLORS)
    ]
    return s.Matches(subject, s.Or(tuple(commonest)))


fact.add(
    "you control a|an <head> of each color",
    lambda noun: s.Compare(s.Variety("colors", s.All(s.both(noun.filter, YOURS))), "=", s.Const(5)),
)


@fact.rule("you control a land of each basic land type and a creature of each color")
def _controls_every_type_and_color() -> Condition:
    lands, creatures = (s.All(s.both(kind, YOURS)) for kind in (s.OfType(types.LAND), CREATURE))
    numbers = s.Variety("basic land types", lands), s.Variety("colors", creatures)
    return s.AllOf(tuple(s.Compare(number, "=", s.Const(5)) for number in numbers))


@fact.rule("it has the <extreme> <stat> or is tied for <extreme> <stat> among <group>")
def _is_extreme(
    how: s.Aggregate, name: str, how_again: str, again: str, of: Ref
) -> Condition | None:
    extreme = s.Compare(OWN_STAT[name], "=", s.Across(how, of, OWN_STAT[name]))
    test = s.both(s.InZone(terms.BATTLEFIELD), s.Among(of), s.Satisfies(extreme))
    is_of_permanents = isinstance(of, s.All) and of.zones == (terms.BATTLEFIELD,)
    return s.Matches(IT, test) if is_of_permanents and (how, name) == (how_again, again) else None


@fact.rule(
    "you control <number> or more <noun> with the same name [as one another]", prefer=SET_PHRASE
)
def _controls_namesakes(least: Amount, noun: Noun) -> Condition:
    namesakes = s.Count(_controlled(noun, s.YOU, s.SharesName(s.CANDIDATE)))
    return s.Matches(_controlled(noun, s.YOU), s.Satisfies(s.Compare(namesakes, ">=", least)))


@fact.rule("<owning> <stat> is greater than each other <basic-noun> 's <stat>")
def _is_greatest(subject: Ref, name: str, noun: Noun, again: str) -> Condition | None:
    others = s.All(s.both(noun.filter, s.Not(s.Among(s.CANDIDATE))))
    is_greatest = s.AnyOf(
        (s.Compare(s.Count(others), "=", s.ZERO), more_than(OWN_STAT[name], others))
    )
    return s.Matches(subject, s.Satisfies(is_greatest)) if name == again else None


fact.add("you're the defending player", s.Matches(s.DefendingPlayer(s.THIS), s.Among(s.YOU)))

# How many of the objects that were spoken of: (they, a test of their number).
of_those = Phrase("of-those", "two or more of those creatures")
of_those.add(
    "<comparison> of <group>",
    lambda test, group: (group, test) if isinstance(group, Pronoun) else None,
    of_those.sample,
)
of_those.add(
    "none of <group>",
    lambda group: (group, ("=", s.ZERO)) if isinstance(group, Pronoun) else None,
    "none of those creatures",
)


def _so_many(counted: tuple[Ref, Test], test: Filter) -> Condition:
    return s.Compare(s.Count(s.Only(counted[0], test)), *counted[1])


fact.add("<of-those> is|are <being>", _so_many)
fact.add(
    "any of those <type-word> have <possession>",
    lambda noun, test: s.Matches(Pronoun("those", noun.filter, terms.BATTLEFIELD), test),
    "any of those creatures have flying",
)
_ATTACK_ON_YOU = s.Pattern(terms.ATTACK, s.Among(s.CANDIDATE), s.Among(s.YOU))
fact.add(
    "<of-those> attacked you",
    lambda counted: _so_many(
        counted, s.Satisfies(s.some(s.Occurrences(_ATTACK_ON_YOU, s.Span("this combat"))))
    ),
)
fact.add(
    "you control <comparison> differently named <basic-noun>",
    lambda test, noun: s.Compare(s.Variety("names", _controlled(noun, s.YOU)), *test),
)
fact.add(  # 310.9
    "an opponent protects <object>",
    lambda battle: s.Matches(
        battle, s.Satisfies(s.Matches(s.Related("defender of", s.CANDIDATE), s.Among(s.OPPONENTS)))
    ),
)
fact.add(
    "cards with <comparison> different mana values are <cards-exiled>",
    lambda test, _: s.Compare(s.Variety("mana value", s.Exiled()), *test),
)
fact.add(
    "there are <comparison> cards in a single graveyard",
    lambda test: about(
        s.EVERYONE, s.Compare(s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.GRAVEYARD,))), *test)
    ),
)


@fact.rule("<someone> own(s) <quantified>", "you own a card in exile")
def _owns(player: Ref, counted: tuple[Noun, Test]) -> Condition | None:
    if not counted[0].zones:
        return None
    if player in (s.OPPONENTS, s.EVERYONE):
        return about(player, there_are(counted, s.OwnedBy(s.CANDIDATE)))
    return there_are(counted, s.OwnedBy(player))


@fact.rule("<this> is the only <noun>", "this card is the only creature card in your graveyard")
def _is_the_only(this: Ref, noun: Noun) -> Condition | None:
    if len(noun.zones) != 1:
        return None
    alone = s.Compare(s.Count(s.All(noun.filter, noun.zones)), "=", s.ONE)
    return s.AllOf((s.Matches(this, s.InZone(noun.zones[0])), s.Matches(this, noun.filter), alone))


fact.add(
    "you're attacking <comparison> opponents",
    lambda test: s.Compare(
        s.Count(s.Only(s.OPPONENTS, s.Among(s.AttackedBy(s.All(YOURS))))), *test
    ),
)


def all_share(group: Ref, quality: Quality) -> Condition:
    """There is one that they all have."""
    return s.Compare(s.MostAlike(quality, group), "=", s.Count(group))


fact.add(
    "all <noun> share a <shared>",
    lambda noun, quality: (group := noun.ref()) and all_share(group, quality),
    "all creatures you control share a color",
)


fact.add("you control a prime number of <basic-noun>", lambda noun: s.IsPrime(held(noun, s.YOU)))


@fact.rule(
    "you own a|an <noun> in exile , in your hand , in your graveyard , and on the battlefield",
    "you own a land card in exile, in your hand, in your graveyard, and on the battlefield",
)
def _owns_one_in_each(card: Noun) -> Condition | None:
    own = s.both(card.filter, s.OwnedBy(s.YOU), s.Not(s.Is("token")))
    zones: tuple[terms.Zone, ...] = (terms.EXILE, terms.HAND, terms.GRAVEYARD, terms.BATTLEFIELD)
    return (
        None
        if card.zones
        else s.AllOf(tuple(s.some(s.Count(s.All(own, (zone,)))) for zone in zones))
    )


@fact.rule(
    "an exiled <basic-noun> with <possession> has <possession>",
    "an exiled creature card with a blood counter on it has flying",
)
def _an_exiled_card_has(card: Noun, *tests: Filter) -> Condition | None:
    exiled = s.All(s.both(card.filter, *tests), (terms.EXILE,))
    return None if card.zones else s.some(s.Count(exiled))
