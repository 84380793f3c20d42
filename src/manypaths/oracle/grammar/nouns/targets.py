"""Targets (115): "up to two target lands"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.model.qualities import Quality, Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Tallied
from manypaths.oracle.grammar.nouns.kinds import (
    IS_PLAYER,
    OTHER,
    WAS_ACTIVATED,
    YOURS,
    across_zones,
    either,
    is_extreme,
    narrowed,
    placed,
)
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase, listing

PLAYERS: tuple[terms.Zone, ...] = (terms.PLAYERS,)
ANYWHERE_DAMAGE_GOES: tuple[terms.Zone, ...] = (terms.PLAYERS, terms.BATTLEFIELD)
OPPONENT = s.Among(s.OPPONENTS)
_DAMAGEABLE = s.Or((IS_PLAYER, s.OfType(types.CREATURE | types.PLANESWALKER | types.BATTLE)))
ANY_TARGET = s.Target(_DAMAGEABLE, ANYWHERE_DAMAGE_GOES)

how_many = Phrase("how-many", "two")
how_many.add("<number>", lambda n: (n, n))
how_many.add("up to <number>", lambda n: (s.ZERO, n))
how_many.add("up to twice x", (s.ZERO, s.Product(s.Const(2), s.X())))
how_many.add("up to one hundred", lambda: (s.ZERO, s.Const(100)))
how_many.add("any number of", lambda: (s.ZERO, s.ANY_NUMBER))
how_many.add("up to that many", lambda: (s.ZERO, Tallied()))
how_many.add("one or two", lambda: (s.ONE, s.Const(2)))
how_many.add("one , two , or three", lambda: (s.ONE, s.Const(3)))
how_many.add("one or more", lambda: (s.ONE, s.ANY_NUMBER))

player_noun = Phrase("player-noun", "player")
player_noun.add("player(s)", Noun(IS_PLAYER, PLAYERS, None))
player_noun.add("opponent(s)", Noun(OPPONENT, PLAYERS, None))
player_noun.add(  # after "other than that player", those words could mean either
    "<player-noun> <who>",
    lambda noun, test: None if tree.contains(test, d.Pronoun) else narrowed(noun, test),
    "player who lost life this turn",
)

# What can be targeted: objects, or players and objects.
targetable = Phrase("targetable", "creature")


@targetable.rule("<noun>")
def _in_some_zone(noun: Noun) -> Noun | None:
    if noun.among == s.Exiled():
        return Noun(s.both(noun.filter, s.Among(noun.among)), (terms.EXILE,), noun.plural)
    if noun.among == d.ThisWay("exiled") and not noun.zones:
        exiled = s.Among(s.Related("exiled as", d.ThisWay("exiled")))
        return Noun(s.both(noun.filter, exiled), (terms.EXILE,), noun.plural)
    return noun if noun.zones and noun.among is None else None


@targetable.rule("<noun@> or <noun>", "creature on the battlefield or creature card in a graveyard")
def _in_either_zone(first: tuple[Noun, str], second: Noun) -> Noun | None:
    """Only if the first says where it is: an "artifact or creature card" is a card either way."""
    is_placed = first[1].endswith(("the battlefield", "graveyard"))
    return across_zones(first[0], second) if is_placed else None


targetable.add(
    "spell , <plain-noun> , or <noun>",
    partial(across_zones, Noun(s.Is("spell"), (terms.STACK,))),
    "spell, permanent, or card in a graveyard",
)
targetable.add(
    "<head> and/or other <head>",
    lambda one, other: replace(
        other, filter=s.Or((one.filter, s.both(other.filter, s.Not(s.ITSELF))))
    ),
    "creatures and/or other planeswalkers",
)


def _mixed(players: Noun, objects: Noun) -> Noun:
    return Noun(either([players.filter, objects.filter]), ANYWHERE_DAMAGE_GOES, objects.plural)


targetable.add("<player-noun> or <head>", lambda a, b: _mixed(a, b), "player or planeswalker")
targetable.add(
    "<head> , <head> , or|and/or <player-noun>",
    lambda a, b, who: _mixed(who, replace(b, filter=either([a.filter, b.filter]))),
    "creature, planeswalker, or player",
)
targetable.add(
    "<head> that was activated this turn or <adjectives> <head>",  # 700.10
    lambda first, adjective, last: replace(
        last, filter=s.Or((s.both(first.filter, WAS_ACTIVATED), s.both(adjective, last.filter)))
    ),
)
targetable.add(
    "<head> , <head> , <head> , or <player-noun>",
    lambda *said: _mixed(
        said[3], replace(said[2], filter=either([noun.filter for noun in said[:3]]))
    ),
    "artifact, creature, planeswalker, or opponent",
)
targetable.add(
    "<head> , <head> with <keyword-name> , or <head>",
    lambda first, second, keyword, last: replace(
        last, filter=s.Or((first.filter, s.both(second.filter, s.HasKeyword(keyword)), last.filter))
    ),
)
targetable.add("<head> or <player-noun>", lambda a, b: _mixed(b, a), "creature or player")
targetable.add(
    "<head> , <player-noun> , or <head>",
    lambda one, who, other: _mixed(who, replace(other, filter=either([one.filter, other.filter]))),
)

# What several chosen objects must be, taken together.
limit_on_all = Phrase("limit-on-all", "that share a color")
limit_on_all.add(
    "with total <stat> <number> or less", lambda name, n: s.Compare(s.Stat(name, s.PICKED), "<=", n)
)


def _differ(quality: Quality) -> Condition:
    return s.Compare(s.Variety(quality, s.PICKED), "=", s.Count(s.PICKED))


limit_on_all.add("( with / that [each] have ) different names", _differ("names"))
limit_on_all.add("with different mana values", _differ("mana value"))
limit_on_all.add(
    "with total <stat> less than or equal to <amount>",
    lambda name, most: s.Compare(s.Stat(name, s.PICKED), "<=", most),
)
limit_on_all.add("with different controllers", _differ("controllers"))
_STILL_THERE = s.Only(s.PICKED, s.InZone(terms.BATTLEFIELD))
limit_on_all.add(
    "with equal toughness", s.Compare(s.Variety("toughness", _STILL_THERE), "<=", s.ONE)
)
limit_on_all.add("with different powers", _differ("power"))
limit_on_all.add(
    "that share no creature types",
    s.Compare(
        s.Variety("creature types", s.PICKED),
        "=",
        s.Across("total", s.PICKED, s.Variety("creature types", s.CANDIDATE)),
    ),
)


def _all_share(quality: Quality) -> Condition:
    """Each shares one with every other."""
    sharing = s.Count(s.Only(s.PICKED, s.Shares(quality, s.CANDIDATE)))
    alone = s.Compare(s.Count(s.PICKED), "<", s.Const(2))
    return s.AnyOf((alone, s.Compare(s.Across("least", s.PICKED, sharing), "=", s.Count(s.PICKED))))


limit_on_all.add("that share a <shared>", _all_share)
limit_on_all.add(
    "that each have a different mana value <number> or less",
    lambda n: s.AllOf(
        (_differ("mana value"), s.Compare(s.Stat("mana value", s.PICKED, True), "<=", n))
    ),
)

target = Phrase("target", "target creature")


ONE_GRAVEYARD = _all_share("owners")


def _of_one_opponent(
    number: tuple[Amount, Amount], noun: Noun, whose: Filter, quality: Quality
) -> Ref | None:
    if not noun.plural:
        return None
    return s.Target(s.both(noun.filter, whose), noun.zones, *number, limit=_all_share(quality))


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


def targeted(noun: Noun, number: tuple[Amount, Amount] | None, *tests: Filter) -> Ref | None:
    if number is None and noun.plural:
        return None
    low, high = number or (s.ONE, s.ONE)
    return s.Target(s.both(noun.filter, *tests), noun.zones, low, high)


target.add("[<how-many>] target <targetable>", lambda number, noun: targeted(noun, number))
target.add(
    "( another / a second|third ) target <targetable>", lambda noun: targeted(noun, None, OTHER)
)
target.add(
    "<how-many> other target <targetable>", lambda number, noun: targeted(noun, number, OTHER)
)
target.add(
    "<target> <limit-on-all>",
    lambda targets, limit: replace(targets, limit=limit),
    "two target creatures that share a color",
)


def limited(noun: Noun, place: Any, make: Callable[[Noun], Any], limit: Condition) -> Ref | None:
    if place is not None and not noun.zones:
        noun = replace(narrowed(noun, place[1]), zones=place[0])
    made = make(noun) if noun.zones or noun.among else None
    return None if made is None else replace(made, limit=limit)


target.add(
    "<how-many> target <noun> <limit-on-all> [from|in <zone>]",
    lambda number, noun, limit, place: limited(
        noun, place, lambda described: targeted(described, number), limit
    ),
    "up to two target creature cards with total mana value 4 or less from your graveyard",
)
target.add(
    "<how-many> target <noun> from a single graveyard",
    lambda number, noun: limited(
        noun,
        ((terms.GRAVEYARD,), s.ANYTHING),
        lambda described: targeted(described, number),
        ONE_GRAVEYARD,
    ),
    "up to two target cards from a single graveyard",
)
OF_THE_FIRST = s.ControlledBy(s.ControllerOf(d.Pronoun("that", s.ANYTHING, terms.BATTLEFIELD)))
target.add(
    "another target <basic-noun> with the same controller",
    lambda noun: targeted(noun, None, OTHER, OF_THE_FIRST),
)


@target.rule("target <noun> with the <extreme> <stat>")
def _extreme(noun: Noun, how: s.Aggregate, stat: Quantity) -> Ref | None:
    own = s.Stat(stat, s.CANDIDATE)
    most = s.Compare(own, "=", s.Across(how, s.All(noun.filter, noun.zones), own))
    return targeted(noun, None, s.Satisfies(most)) if noun.zones else None


target.add("any target", ANY_TARGET)
target.add(
    "<target> chosen at random",
    lambda aim: replace(aim, at_random=True) if aim.low == aim.high == s.ONE else None,
)
target.add(
    "target <basic-noun> with the <extreme> <stat>",
    lambda noun, how, name: (
        targeted(noun, None, is_extreme(noun, how, name)) if noun.zones else None
    ),
)
target.add(
    "<target> of an opponent 's choice",
    lambda aim: replace(aim, by_opponent=True) if aim.low == aim.high == s.ONE else None,
)
target.add(
    "<target> of <whose> choice",
    lambda aim, chooser: (
        replace(aim, chooser=chooser) if chooser != s.YOU and aim.low == aim.high == s.ONE else None
    ),
    "target creature of their choice",
)
target.add(
    "target <basic-noun> of an opponent 's choice you don't control",
    lambda noun: s.Target(s.both(noun.filter, s.Not(YOURS)), noun.zones, by_opponent=True),
)
target.add(
    "target <basic-noun> of that player 's choice that one of your opponents controls",
    lambda noun: s.Target(
        s.both(noun.filter, s.ControlledBy(s.OPPONENTS)), noun.zones, chooser=d.THAT_PLAYER
    ),
)
target.add(
    "target <basic-noun> of an opponent 's choice from <zone>",
    lambda noun, place: (
        (cards := placed(noun, place)) and s.Target(cards.filter, cards.zones, by_opponent=True)
    ),
    "target card of an opponent's choice from your graveyard",
)
target.add("target <basic-noun> of your choice", lambda noun: targeted(noun, None))
target.add(
    "( any other / another / a third ) target",
    s.Target(s.both(_DAMAGEABLE, OTHER), ANYWHERE_DAMAGE_GOES),
)
target.add(
    "<how-many> other targets",
    lambda n: s.Target(s.both(_DAMAGEABLE, OTHER), ANYWHERE_DAMAGE_GOES, n[0], n[1]),
)
target.add("<how-many> targets", lambda n: s.Target(_DAMAGEABLE, ANYWHERE_DAMAGE_GOES, *n))
listing("targets-and", "target", "and")
limit_on_all.add(
    "controlled by different players",
    s.Compare(s.Variety("controllers", s.PICKED), "=", s.Count(s.PICKED)),
)
limit_on_all.add(
    "controlled by the same player", s.Compare(s.Variety("controllers", s.PICKED), "<=", s.ONE)
)
target.add(
    "<how-many> target <basic-noun> controlled by the same opponent",
    lambda number, noun: limited(
        narrowed(noun, s.ControlledBy(s.OPPONENTS)),
        None,
        lambda described: targeted(described, number),
        s.Compare(s.Variety("controllers", s.PICKED), "<=", s.ONE),
    ),
    "two target creatures controlled by the same opponent",
)

# Several targets that share one "from your graveyard".
Phrase("card-target", "target creature card").add(
    "[<how-many>] target <noun>",
    lambda n, noun: None if noun.zones or noun.among else (noun.filter, n or (s.ONE, s.ONE)),
    "target creature card",
)
listing("card-targets", "card-target", "and|and/or")


def _here_or_there(here: d.Noun, there: d.Noun) -> d.Noun:
    zones: tuple[terms.Zone, ...] = (terms.BATTLEFIELD, terms.GRAVEYARD)
    tests = [
        s.both(s.InZone(zone), noun.filter) for zone, noun in zip(zones, (here, there), strict=True)
    ]
    return d.Noun(either(tests), zones, there.plural)


targetable.add(
    "<head> from the battlefield and/or <noun>",
    lambda here, there: _here_or_there(here, there) if there.zones == (terms.GRAVEYARD,) else None,
    "creatures from the battlefield and/or creature cards from graveyards",
)


def _any_target(test: Filter) -> Ref:
    return replace(ANY_TARGET, filter=s.both(ANY_TARGET.filter, test))


target.add("any target that isn't <being>", lambda test: _any_target(s.Not(test)))
target.add("any target other than <object>", lambda other: _any_target(s.Not(s.Among(other))))
target.add("any target <that-did>", _any_target, "any target that attacked this turn")
targetable.add(
    "<player-noun> , <noun> , or <noun>",
    lambda players, one, other: (
        _mixed(players, replace(other, filter=either([one.filter, other.filter])))
        if one.zones == other.zones == (terms.BATTLEFIELD,)
        and tree.contains(one.filter, s.ControlledBy) == tree.contains(other.filter, s.ControlledBy)
        else None
    ),
)


player_noun.add(  # once chosen, it need not go on being so
    "<player-noun> <who> as you activate this ability",
    lambda noun, test: narrowed(noun, s.Or((test, s.Among(d.ALREADY_TARGETED)))),
    "opponent who controls more creatures than you as you activate this ability",
)
Phrase("one-permanent", "a creature").add(
    "a|an <plain-noun>",
    lambda noun: noun.filter if noun.zones == (terms.BATTLEFIELD,) else None,
    "a creature",
)
listing("one-permanent-each", "one-permanent", "and")


def one_for_each(slots: tuple[Filter, ...]) -> Condition:
    """Each of the picked objects can stand for a different one of some descriptions."""
    return s.Compare(s.Assortment(s.PICKED, slots), "=", s.Count(s.PICKED))


def theirs_of_their_choice(noun: Noun) -> s.Target:
    test = s.both(noun.filter, s.ControlledBy(s.OPPONENTS))
    return s.Target(test, noun.zones, by_opponent=True, of_chooser=True)


target.add("target <basic-noun> of an opponent 's choice they control", theirs_of_their_choice)
