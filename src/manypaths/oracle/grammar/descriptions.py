"""More ways to describe and count objects and players, which build on whole references."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.antecedents import conjuncts, implied_types
from manypaths.oracle.grammar.amounts import amount, count_of, countable, quantity, term
from manypaths.oracle.grammar.conditions import fact
from manypaths.oracle.grammar.kinds import (
    CREATURE,
    OTHER,
    YOURS,
    basic_noun,
    either,
    narrowed,
    plain_noun,
)
from manypaths.oracle.grammar.nouns import being, measured, noun, possession, qualifier
from manypaths.oracle.grammar.players import who
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.references import choice, group, limit_on_all, objects
from manypaths.oracle.grammar.standings import YOUR_TURN, standing
from manypaths.oracle.parsing.phrases import PHRASES, Phrase, listing

_OWN_STAT = {it: s.Stat(it, s.CANDIDATE) for it in ("power", "toughness", "mana value")}
_COUNTERS = s.CountersOn("", s.CANDIDATE)

possession.add(
    "<stat> <number> or <number>",
    lambda name, *two: either([measured(_OWN_STAT[name], ("=", it)) for it in two]),
)
possession.add("<comparison> counters on it|him|her|them", lambda test: measured(_COUNTERS, test))
possession.add(
    "a|an <counter> on him|her", lambda kind: s.Satisfies(s.some(s.CountersOn(kind, s.CANDIDATE)))
)
possession.add(
    "total power and toughness <comparison>",
    lambda test: measured(s.Sum(_OWN_STAT["power"], _OWN_STAT["toughness"]), test),
)
possession.add(
    "<stat> greater than their <stat>",
    lambda one, other: measured(_OWN_STAT[one], (">", _OWN_STAT[other])),
    prefer=SET_PHRASE,
)
possession.add(
    "the same <stat> as <object>",
    lambda name, it: measured(_OWN_STAT[name], ("=", s.Stat(name, it))),
)
possession.add("the same name as a|an <noun>", lambda it: it.ref() and s.SharesName(it.ref()))
possession.add("mana abilities", s.Is("mana source"))
for _word, _op in (("lesser", "<"), ("greater", ">"), ("equal or lesser", "<=")):
    possession.add(
        f"{_word} <stat>",
        lambda name, op=_op: measured(_OWN_STAT[name], (op, s.Stat(name, d.Pronoun("compared")))),
    )
    possession.add(
        f"{_word} <stat> than <object>",
        lambda name, it, op=_op: measured(_OWN_STAT[name], (op, s.Stat(name, it))),
    )
possession.add(
    "greater power or toughness than <object>",
    lambda it: either(
        [measured(_OWN_STAT[n], (">", s.Stat(n, it))) for n in ("power", "toughness")]
    ),
)

_ALONE = s.both(
    s.Is("attacking"), s.Satisfies(s.Compare(s.Count(s.All(s.Is("attacking"))), "=", s.ONE))
)
being.add("attacking alone", _ALONE)
being.add("attached to a|an <noun>", lambda it: it.ref() and s.AttachedTo(it.ref()))
being.add(
    "enchanted by ( an aura / auras ) you control",
    s.Among(s.Related("host of", s.All(s.both(s.OfSubtype("Aura"), YOURS)))),
)
being.add(
    "<described-or>",
    lambda parts: (
        either([it.filter for _, it in parts])
        if all(not a and it.plural for a, it in parts)
        else None
    ),
    "artifacts or lands",
)
being.add("a|an <adjectives> card", lambda test: test)
being.add(
    "your ring-bearer", s.both(YOURS, s.Satisfies(s.some(s.Marked("Ring-bearer", s.CANDIDATE))))
)
being.add(
    "a|an <basic-noun> with <possession>",
    lambda it, test: None if it.zones or isinstance(it.filter, s.Or) else s.both(it.filter, test),
    "a creature card with flying",
)

qualifier.add("you control but don't own", s.both(YOURS, s.Not(s.OwnedBy(s.YOU))))
qualifier.add("you already control", YOURS)
qualifier.add("that has|have <possession>", lambda test: test)
qualifier.add("that doesn't|don't have <possession>", s.Not)
qualifier.add("other than <host>", lambda host: s.Not(s.Among(host)))
qualifier.add(
    "other than that <type-word>",
    lambda it: s.Not(s.Among(d.Pronoun("that", it.filter, terms.BATTLEFIELD))),
)
qualifier.add("attached to <player>", s.AttachedTo)
qualifier.add("attached to them", s.AttachedTo(d.THAT_PLAYER))
qualifier.add(
    "( it's / <this> is ) blocking", lambda _=None: s.Among(s.Related("blocked by", s.THIS))
)
qualifier.add(
    "that targets only <aim>",
    lambda test: (
        s.Satisfies(
            s.AllOf(
                (
                    s.Compare(s.Count(s.Only(s.TargetsOf(s.CANDIDATE), s.Not(test))), "=", s.ZERO),
                    s.Matches(s.TargetsOf(s.CANDIDATE), test),
                )
            )
        )
        if test in (s.ITSELF, s.Among(s.YOU))
        else None
    ),
    "that targets only this creature",
)
qualifier.add(
    "that targets only a single <noun>",
    lambda it: s.both(
        s.Is("one target"),
        s.Satisfies(
            s.Matches(s.TargetsOf(s.CANDIDATE), s.both(s.InZone(terms.BATTLEFIELD), it.filter))
        ),
    ),
)
qualifier.add(
    "from a|an <kind> source",
    lambda it: s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), it.filter)),
)

for _word in ("equipped", "enchanted"):
    choice.add(
        f"an {_word} creature you control", s.Choice(s.All(s.both(CREATURE, s.Is(_word), YOURS)))
    )
plain_noun.add(
    "<size> creature",
    lambda size: d.Noun(
        s.both(
            CREATURE,
            measured(_OWN_STAT["power"], ("=", size[0])),
            measured(_OWN_STAT["toughness"], ("=", size[1])),
        ),
        (terms.BATTLEFIELD,),
    ),
)
basic_noun.add(
    "<plain-noun> and <plain-noun>",
    lambda a, b: (
        replace(b, filter=s.Or((a.filter, b.filter)))
        if a.plural and b.plural and a.zones == b.zones != (terms.BATTLEFIELD,)
        else None
    ),
    "red spells and blue spells",
)
noun.add(
    "<noun> except for <described-and>",
    lambda it, parts: narrowed(
        it, s.Not(either([s.both(a or s.ANYTHING, n.filter) for a, n in parts]))
    ),
)

limit_on_all.add(
    "controlled by different players",
    s.Compare(s.Variety("controllers", s.PICKED), "=", s.Count(s.PICKED)),
)
limit_on_all.add(
    "controlled by the same player", s.Compare(s.Variety("controllers", s.PICKED), "<=", s.ONE)
)
group.add(
    "each <described-and> you control",
    lambda parts: (
        s.All(s.both(either([it.filter for _, it in parts]), YOURS))
        if len(parts) > 2 and not any(a or it.plural for a, it in parts)
        else None
    ),
    "each Elf, Bird, and Wall you control",
)
group.add(
    "each of those <basic-noun> you don't control",
    lambda it: s.Only(d.Pronoun("those", it.filter, terms.BATTLEFIELD), s.Not(YOURS)),
    "each of those creatures you don't control",
)
choice.add(
    "<number> <noun> at random from <zone>",
    lambda n, it, place: (
        None if it.zones else s.Choice(s.All(s.both(it.filter, place[1]), place[0]), n, n, True)
    ),
    "two cards at random from your graveyard",
)
choice.add("that many <noun>", lambda it: it.ref() and s.Choice(it.ref(), d.Tallied(), d.Tallied()))
choice.add("exactly <number> <noun>", lambda n, it: it.ref() and s.Choice(it.ref(), n, n))
objects.add("<quantity> cards from the top of <whose> library", s.Top)
objects.add(
    "( the top half of <whose> library / half <whose> library ) <rounding>",
    lambda who, way: s.Top(
        s.Half(s.Count(s.All(s.OwnedBy(who), (terms.LIBRARY,))), way == "up"), who
    ),
)
objects.add("the cards in <zone>", lambda place: s.All(place[1], place[0]), prefer=SET_PHRASE)
objects.add("all opponents ' graveyards", s.All(s.OwnedBy(s.OPPONENTS), (terms.GRAVEYARD,)))
objects.add(
    "<this> and your graveyard", lambda it: s.Both(it, s.All(s.OwnedBy(s.YOU), (terms.GRAVEYARD,)))
)


def _all_of(refs: list[Ref]) -> Ref:
    return refs[0] if len(refs) == 1 else s.Both(_all_of(refs[:-1]), refs[-1])


# Several targets that share one "from your graveyard".
Phrase("card-target", "target creature card").add(
    "[<how-many>] target <noun>",
    lambda n, it: None if it.zones or it.among else (it.filter, n or (s.ONE, s.ONE)),
    "target creature card",
)
listing("card-targets", "card-target", "and")
objects.add(
    "<card-targets> from <zone>",
    lambda some, place: (
        _all_of([s.Target(s.both(it, place[1]), place[0], *n) for it, n in some])
        if len(some) > 1
        else None
    ),
    "target land card and target creature card from your graveyard",
)

_PARTY = s.Variety("party", s.All(s.both(CREATURE, YOURS)))
countable.add("creature(s) in your party", _PARTY)
countable.add("different mana value(s) among <group>", lambda it: s.Variety("mana value", it))
countable.add("different power among <group>", lambda it: s.Variety("power", it))
countable.add("different mana cost(s) among <group>", lambda it: s.Variety("mana costs", it))
countable.add("different kinds of counters among <group>", lambda it: s.Variety("counters", it))
countable.add("permanent types among <group>", lambda it: s.Variety("permanent types", it))
countable.add("counters among <group>", lambda it: s.CountersOn("", it))
countable.add("<counter> among <group>", s.CountersOn)
countable.add("differently named <group>", lambda it: s.Variety("names", it))
countable.add("1 damage prevented this way", d.Tallied("prevented"))
countable.add(
    "target beyond the first", s.AtLeastZero(s.Sum(s.Count(s.TargetsOf(s.THIS)), s.Const(-1)))
)
countable.add(
    "graveyard with <comparison> cards in it",
    lambda test: s.Count(
        s.Only(
            s.EVERYONE,
            s.Satisfies(
                s.Compare(s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.GRAVEYARD,))), *test)
            ),
        )
    ),
)
term.add("the highest life total among [all] players", s.Stat("life", s.EVERYONE, True))
term.add("the [amount of] excess damage dealt [to that creature] this way", s.Result("excess"))
amount.add(
    "<term> or <term> , whichever is greater",
    lambda one, other: s.Depending(s.Compare(one, ">", other), one, other),
)
quantity.add("x plus <number>", lambda more: s.Sum(s.X(), more))


def _different(quality: str, who: Ref, test: Any, noun: d.Noun) -> Condition:
    return s.Compare(s.Variety(quality, s.All(s.both(noun.filter, s.ControlledBy(who)))), *test)


_STARTING = s.Stat("starting life", s.CANDIDATE)
_LIFE = s.Stat("life", s.CANDIDATE)
_WANING = s.Compare(s.Product(s.Const(2), _LIFE), "<", _STARTING)
standing.add("a full party", s.Compare(_PARTY, "=", s.Const(4)))
standing.add(
    "at least <number> life more than your starting life total",
    lambda more: s.Compare(_LIFE, ">=", s.Sum(_STARTING, more)),
)
who.add("who doesn't have <standing>", lambda it: s.Not(s.Satisfies(it)))
who.add("whose life total is less than half their starting life total", s.Satisfies(_WANING))
who.add(
    "who controls fewer <basic-noun> than you",
    lambda it: s.Satisfies(s.Compare(_held(it, s.CANDIDATE), "<", _held(it, s.YOU))),
)
who.add(
    "who controls the most <basic-noun>",
    lambda it: s.Satisfies(
        s.Compare(
            _held(it, s.CANDIDATE), "=", s.Across("greatest", s.EVERYONE, _held(it, s.CANDIDATE))
        )
    ),
)


def _held(noun: d.Noun, player: Ref) -> Amount:
    return s.Count(s.All(s.both(noun.filter, s.ControlledBy(player))))


fact.add(
    "an opponent 's life total is less than half their starting life total",
    s.Matches(s.OPPONENTS, s.Satisfies(_WANING)),
)
fact.add(
    "you control <comparison> <basic-noun> with different powers",
    partial(_different, "power", s.YOU),
)
fact.add(
    "you control <comparison> <basic-noun> with different names",
    partial(_different, "names", s.YOU),
)
fact.add("there 's <quantified>", lambda it: (n := count_of(it[0])) and s.Compare(n, *it[1]))
fact.add(
    "any player controls <quantified>",
    lambda it: (n := count_of(it[0])) and (s.some(n) if it[1] == (">=", s.ONE) else None),
)
fact.add(
    "you don't control another <noun>",
    lambda it: s.Compare(_held(narrowed(it, OTHER), s.YOU), "=", s.ZERO),
)
fact.add(
    "<quantified> is|are on the battlefield",
    lambda it: (
        s.Compare(s.Count(s.All(it[0].filter)), *it[1])
        if it[0].zones == (terms.BATTLEFIELD,)
        else None
    ),
)
fact.add(
    "<quantified> is|are in <zone>",
    lambda it, place: (
        None
        if it[0].zones
        else s.Compare(s.Count(s.All(s.both(it[0].filter, place[1]), place[0])), *it[1])
    ),
    "two or more cards are in your graveyard",
)
fact.add(
    "<this> is still on the battlefield", lambda it: s.Matches(it, s.InZone(terms.BATTLEFIELD))
)
fact.add("it's bargained", s.some(s.TimesPaid("bargain")))
fact.add("he|she 's <being>", lambda test: s.Matches(s.THIS, test))
fact.add("it's not their turn", s.Unless(s.Matches(s.ActivePlayer(), s.Among(d.THAT_PLAYER))))
fact.add(
    "it isn't your main phase", s.Unless(s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2)))))
)
fact.add(
    "an opponent controls that <type-word>",
    lambda it: s.Matches(
        d.Pronoun("that", it.filter, terms.BATTLEFIELD), s.ControlledBy(s.OPPONENTS)
    ),
)
fact.add(
    "you didn't cast <object> from your hand",
    lambda it: s.Matches(it, s.Not(s.CastFrom(terms.HAND))),
)
fact.add(
    "the top card of your library is <being>", lambda test: s.Matches(s.Top(s.ONE, s.YOU), test)
)
fact.add(
    "a library has <comparison> cards in it",
    lambda test: s.Matches(
        s.EVERYONE,
        s.Satisfies(s.Compare(s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.LIBRARY,))), *test)),
    ),
)
fact.add(
    "you controlled a|an <noun> as you cast this spell",
    lambda it: d.AsCast(s.some(_held(it, s.YOU))),
)
fact.add(
    "you control the creature with the greatest power or tied for the greatest power",
    s.Matches(
        s.All(s.both(CREATURE, YOURS)),
        s.Satisfies(s.Compare(_OWN_STAT["power"], "=", s.Stat("power", s.All(CREATURE), True))),
    ),
)
fact.add(
    "<owning> <stat> is greater than <this> 's",
    lambda it, name, this: s.Compare(s.Stat(name, it), ">", s.Stat(name, this)),
)
fact.add(
    "you own a|an <noun>",
    lambda it: (
        (it.zones and s.some(s.Count(s.All(s.both(it.filter, s.OwnedBy(s.YOU)), it.zones)))) or None
    ),
)
for _keyword in ("teamwork", "web-slinging"):
    fact.add(
        f"( it / <this> ) was cast using {_keyword}",
        lambda _=None, word=_keyword: s.some(s.TimesPaid(word)),
    )
fact.add("tribute wasn't paid", s.Compare(s.Marked("tribute", s.THIS), "=", s.ZERO))
for _words, _verb, _zone in (
    ("into your hand", "moved", terms.HAND),
    ("onto the battlefield", "entered", terms.BATTLEFIELD),
):
    _put = (
        s.Count(s.Only(d.ThisWay(_verb), s.MovedTo(_zone)))
        if _zone == terms.HAND
        else d.Tallied(_verb)
    )
    fact.add(
        f"you don't|didn't put ( it / a|the card ) {_words} [this way]",
        s.Compare(_put, "=", s.ZERO),
    )
PHRASES["done-this-way"].add(
    "put a|an <noun> into your hand this way",
    lambda it: s.some(
        s.Count(s.Only(d.ThisWay("moved"), s.both(it.filter, s.MovedTo(terms.HAND))))
    ),
)

being.add("enchanted or equipped", s.Or((s.Is("enchanted"), s.Is("equipped"))))
being.add("controlled by <holder>", s.ControlledBy)
being.add(
    "a|an <kind> card or a|an <noun>",
    lambda one, other: None if other.zones or other.among else s.Or((one.filter, other.filter)),
    "a land card or a creature card",
)
for _word in ("war", "peace"):
    qualifier.add(
        f"controlled by players who chose {_word}",
        s.Satisfies(s.Chosen(_word, s.ControllerOf(s.CANDIDATE))),
    )
PHRASES["targetable"].add(
    "<head> from the battlefield and/or <noun>",
    lambda here, there: _here_or_there(here, there) if there.zones == (terms.GRAVEYARD,) else None,
    "creatures from the battlefield and/or creature cards from graveyards",
)
group.add(
    "each <adjectives> <type-word> and <noun>",
    lambda adjective, first, last: _each_with_adjective(s.both(adjective, first.filter), last),
    "each red artifact and blue enchantment you control",
)
term.add(
    "the greatest mana value of a commander <holder> own(s) on the battlefield or in the command"
    " zone",
    lambda who: s.Stat(
        "mana value",
        s.All(s.both(s.Is("commander"), s.OwnedBy(who)), (terms.BATTLEFIELD, terms.COMMAND)),
        True,
    ),
)


def _here_or_there(here: d.Noun, there: d.Noun) -> d.Noun:
    zones = (terms.BATTLEFIELD, terms.GRAVEYARD)
    tests = [
        s.both(s.InZone(zone), it.filter) for zone, it in zip(zones, (here, there), strict=True)
    ]
    return d.Noun(either(tests), zones, there.plural)


def _each_with_adjective(first: Filter, last: d.Noun) -> Ref | None:
    """Each has an adjective of its own, and they share what follows."""
    parts = conjuncts(last.filter)
    if last.plural or last.zones != (terms.BATTLEFIELD,) or len(parts) < 2:
        return None
    if not isinstance(parts[1], s.OfType) or implied_types(parts[0]):
        return None
    return s.All(s.both(s.Or((first, s.both(*parts[:2]))), *parts[2:]))
