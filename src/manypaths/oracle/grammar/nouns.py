"""Whole descriptions of objects: "creature you control with power 2 or less"."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Filter, Ref
from manypaths.model.mana import ALL_TYPES
from manypaths.oracle.binding.antecedents import implied_types
from manypaths.oracle.drafts import THAT_NAME, THAT_PLAYER, THEM, Noun, Pronoun, ThisWay
from manypaths.oracle.grammar.kinds import (
    ANY_COLOR,
    CREATURE,
    ON_BATTLEFIELD,
    YOU_OR_PLANESWALKER,
    YOURS,
    either,
    narrowed,
)
from manypaths.oracle.grammar.preferences import NEAREST, SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase

comparison = Phrase("comparison", "2 or less")
comparison.add("<number> or less|fewer", lambda n: ("<=", n))
comparison.add("<number> or greater|more", lambda n: (">=", n))
comparison.add("more than <number>", lambda n: (">", n))
comparison.add("at least <number>", lambda n: (">=", n))
comparison.add("[exactly] <number>", lambda n: ("=", n))
comparison.add("less than or equal to <amount>", lambda n: ("<=", n))
comparison.add("greater than or equal to <amount>", lambda n: (">=", n))
comparison.add("less|fewer than <amount>", lambda n: ("<", n))
comparison.add("greater|more than <amount>", lambda n: (">", n))
comparison.add("equal to <amount>", lambda n: ("=", n))

stat = Phrase("stat", "power")
stat.add("power", "power")
stat.add("toughness", "toughness")
stat.add("mana value", "mana value")


extreme = Phrase("extreme", "greatest")
extreme.add("greatest|highest", "greatest")
extreme.add("least|lowest", "least")
shared = Phrase("shared", "color")
for _quality in ("color", "card type", "creature type", "land type"):
    shared.add(_quality, f"{_quality}s")


def measured(amount: Amount, test: tuple[str, Amount]) -> Filter:
    return s.Satisfies(s.Compare(amount, *test))


def _with_counter(kind: str) -> Filter:
    return s.Satisfies(s.some(s.CountersOn(kind, s.CANDIDATE)))


def happened(pattern: s.Pattern) -> Filter:
    return s.Satisfies(s.some(s.ThisTurn(pattern)))


_CANDIDATE = s.Among(s.CANDIDATE)

# What an object has. It follows "with", "has" or "without".
possession = Phrase("possession", "flying")
possession.add("<keyword-name>", s.HasKeyword)
possession.add(
    "<keyword-name> or <keyword-name>", lambda a, b: s.Or((s.HasKeyword(a), s.HasKeyword(b)))
)
possession.add("<stat> <comparison>", lambda name, test: measured(s.Stat(name, s.CANDIDATE), test))
possession.add(
    "power or toughness <comparison>",
    lambda test: s.Or(
        tuple(measured(s.Stat(it, s.CANDIDATE), test) for it in ("power", "toughness"))
    ),
)
possession.add(
    "<stat> greater than its <stat>",
    lambda one, other: measured(s.Stat(one, s.CANDIDATE), (">", s.Stat(other, s.CANDIDATE))),
    prefer=SET_PHRASE,
)
possession.add(
    "the <extreme> <stat> among <group>",
    lambda how, name, of: measured(
        s.Stat(name, s.CANDIDATE), ("=", s.Across(how, of, s.Stat(name, s.CANDIDATE)))
    ),
)
possession.add("mana value of the chosen quality", s.Chose("parity"))
possession.add("the chosen name", s.Chose("name"))
possession.add("that name", THAT_NAME)
possession.add(
    "mana cost <mana-cost> or <mana-cost>",
    lambda *costs: either([s.CostIs(it.text) for it in costs]),
)
possession.add("{x} in its|their mana cost(s)", s.Is("variable"))
possession.add("a basic land type", either([s.OfSubtype(it) for it in types.BASIC_LAND_TYPES]))
possession.add("no abilities", s.Is("without abilities"))
possession.add("a morph ability", s.HasKeyword("morph"))
possession.add("more than one of the same mana symbol in its mana cost", s.Is("repeats a symbol"))
_VALUE = s.Stat("mana value", s.CANDIDATE)
for _word, _op in (("even", "="), ("odd", ">")):
    possession.add(
        f"[an] {_word} mana value(s)", measured(s.Half(_VALUE, True), (_op, s.Half(_VALUE, False)))
    )
possession.add("an adventure", s.Is("adventurer"))
possession.add("no counters on it|them", s.Not(_with_counter("")))
possession.add("a|an <counter> on it", _with_counter)
possession.add("[one or more] <counter> on it|them", _with_counter)
possession.add("( a counter / counters ) on it|them", _with_counter(""))
possession.add("no <counter> on it|them", lambda kind: s.Not(_with_counter(kind)))
possession.add(
    "<comparison> <counter> on it|him|her",
    lambda test, kind: measured(s.CountersOn(kind, s.CANDIDATE), test),
)
possession.add("a single target", s.Is("single target"))
possession.add("the same name as <object>", s.SharesName)

# What an object is. It follows "that's", "is" or "was".
being = Phrase("being", "tapped")
being.add("<qualities-or>", either)
being.add("a|an <kind>", lambda noun: noun.filter)
being.add("a|an <kind> card", lambda noun: noun.filter)
being.add("one or more colors", ANY_COLOR)
being.add("exactly <number> colors", lambda n: measured(s.Variety("colors", s.CANDIDATE), ("=", n)))
being.add("a|an <kind> or a|an <kind>", lambda one, other: either([one.filter, other.filter]))
being.add("a|an <kind> card of the chosen type", lambda it: s.both(it.filter, s.OfChosenType()))
being.add("a|an <qualities-or> card", either)
being.add("a|an <kind> spell", lambda it: it.filter)
being.add("of ( the chosen type / a type chosen this way )", s.OfChosenType())
being.add("face down", s.Is("face down"))
being.add(
    "<size>",
    lambda size: s.both(
        *[
            measured(s.Stat(it, s.CANDIDATE), ("=", n))
            for it, n in zip(("power", "toughness"), size, strict=True)
        ]
    ),
)
being.add("<attacking-you>", lambda test: test)
being.add("equipped", s.Is("equipped"))
being.add("enchanted", s.Is("enchanted"))

attacking_you = Phrase("attacking-you", "attacking you")
for _words, _defender in (
    ("you", s.Among(s.YOU)),
    ("you or a planeswalker you control", YOU_OR_PLANESWALKER),
):
    attacking_you.add(
        f"attacking {_words}", s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), _defender))
    )

producing = Phrase("producing", "could produce {C}")
producing.add(
    "could produce <mana>", lambda it: s.CanProduce(s.Fixed(it[0])) if len(it) == 1 else None
)
producing.add(
    "could produce any type of mana <object> could produce",
    lambda other: s.CanProduce(s.CouldProduce(other, ALL_TYPES)),
)

qualifier = Phrase("qualifier", "you control")
qualifier.add("<holder> control(s)", s.ControlledBy)
qualifier.add("you don't control", s.Not(YOURS))
qualifier.add("<holder> own(s)", s.OwnedBy)
qualifier.add("you don't own", s.Not(s.OwnedBy(s.YOU)))
qualifier.add("named <name>", s.Named, "named Wren")
qualifier.add("not named <name>", lambda name: s.Not(s.Named(name)), "not named Wren")
qualifier.add("you ( own and control / both own and control )", s.both(s.OwnedBy(s.YOU), YOURS))
qualifier.add("of ( the chosen / that ) color", s.OfColor(s.ChosenColor()))
qualifier.add("of ( the chosen type / that type / the chosen kind )", s.OfChosenType())
qualifier.add("other than <this>", lambda _: s.Not(s.ITSELF))
qualifier.add("( that's / that is / that are ) <being>", lambda test: test)
qualifier.add("that isn't|aren't <being>", s.Not)
qualifier.add("that <producing>", lambda test: test)
qualifier.add("that is <being> or <producing>", lambda a, b: s.Or((a, b)))
qualifier.add("attached to <object>", s.AttachedTo)
qualifier.add("other than a|an <basic-noun>", lambda it: s.Not(it.filter))
qualifier.add("that share(s) a <shared> with <object>", s.Shares)
qualifier.add(
    "that share(s) a <shared> with your commander",
    lambda it: s.Shares(it, s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), terms.ZONES)),
)
qualifier.add(
    "that target(s) <aim>", lambda test: s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), test))
)
qualifier.add("created with <this>", lambda _: s.Among(s.Related("created by", s.THIS)))
qualifier.add("blocking <object>", lambda it: s.Among(s.Related("blocking", it)))
qualifier.add(
    "blocking or blocked by <object>",
    lambda it: s.Among(s.Related("blocking or blocked by", it)),
)
qualifier.add("blocked by <object>", lambda it: s.Among(s.Related("blocked by", it)))
qualifier.add(
    "that are instant cards , sorcery cards , and/or have an adventure",
    s.Or((s.OfType(types.INSTANT | types.SORCERY), s.Is("adventurer"))),
)
qualifier.add(
    "whose controller was dealt combat damage by <this> this turn",
    lambda _: happened(
        s.Pattern(terms.DAMAGE, s.ITSELF, s.Among(s.ControllerOf(s.CANDIDATE)), detail="combat")
    ),
)
qualifier.add(
    "dealt damage this turn by a source you controlled",
    happened(s.Pattern(terms.DAMAGE, YOURS, _CANDIDATE)),
)
qualifier.add("<attacking-you>", lambda test: test)
qualifier.add(
    "dealt damage by <this> this turn",
    lambda _: happened(s.Pattern(terms.DAMAGE, s.ITSELF, _CANDIDATE)),
)
qualifier.add(
    "that was dealt damage this turn", happened(s.Pattern(terms.DAMAGE, other=_CANDIDATE))
)
qualifier.add("that entered this turn", happened(s.Pattern(terms.ENTER, _CANDIDATE)))
qualifier.add("that attacked this turn", happened(s.Pattern(terms.ATTACK, _CANDIDATE)))

# What a spell or ability targets.
aim = Phrase("aim", "a creature")
aim.add("you", s.Among(s.YOU))
aim.add("<this>", lambda _: s.ITSELF)
aim.add(
    "a|an <noun>",
    lambda it: s.both(s.InZone(it.zones[0]), it.filter) if len(it.zones) == 1 else None,
)
aim.add("you or <aim>", lambda test: s.Or((s.Among(s.YOU), test)))

# Zones, with whose they are: (zones, a filter on the owner).
zone = Phrase("zone", "your graveyard")
zone_word = Phrase("zone-word", "graveyard")
for _zone in (terms.GRAVEYARD, terms.HAND, terms.LIBRARY):
    zone_word.add(_zone, _zone)
zone.add("<whose> <zone-word>", lambda owner, name: ((name,), s.OwnedBy(owner)))
zone.add("<whose> hand or graveyard", lambda it: ((terms.HAND, terms.GRAVEYARD), s.OwnedBy(it)))
zone.add("( a graveyard / all graveyards / graveyards )", lambda: ((terms.GRAVEYARD,), s.ANYTHING))
zone.add("an opponent 's graveyard", lambda: ((terms.GRAVEYARD,), s.OwnedBy(s.OPPONENTS)))
zone.add("an opponent 's hand", lambda: ((terms.HAND,), s.OwnedBy(s.OPPONENTS)))
zone.add(
    "<whose> <zone-word> or|and/or [your] <zone-word>",
    lambda owner, *names: (names, s.OwnedBy(owner)),
    "your graveyard or hand",
)
zone.add("all opponents ' graveyards", lambda: ((terms.GRAVEYARD,), s.OwnedBy(s.OPPONENTS)))
zone.add(
    "all opponents ' hands and graveyards",
    lambda: ((terms.HAND, terms.GRAVEYARD), s.OwnedBy(s.OPPONENTS)),
)
zone.add("exile and in your graveyard", lambda: ((terms.EXILE, terms.GRAVEYARD), s.OwnedBy(s.YOU)))
zone.add("exile", lambda: ((terms.EXILE,), s.ANYTHING))
zone.add("outside the game", lambda: ((terms.OUTSIDE,), s.OwnedBy(s.YOU)))
zone.add("graveyards and|or libraries", lambda: ((terms.GRAVEYARD, terms.LIBRARY), s.ANYTHING))
zone.add("graveyards or [from] exile", lambda: ((terms.GRAVEYARD, terms.EXILE), s.ANYTHING))
zone.add("your opponents ' graveyards", lambda: ((terms.GRAVEYARD,), s.OwnedBy(s.OPPONENTS)))

noun = Phrase("noun", "creature", nearest=NEAREST)
noun.add("<basic-noun>", lambda it: it)


def _of_last(noun: Noun, test: Filter) -> Noun:
    assert isinstance(noun.filter, s.Or)
    *others, last = noun.filter.parts
    return replace(noun, filter=s.Or((*others, s.both(last, test))))


@noun.rule("<noun> <qualifier>")
def _qualified(noun: Noun, test: Filter) -> Noun:
    is_own = noun.apart and isinstance(noun.filter, s.Or) and isinstance(test, s.Named)
    return _of_last(noun, test) if is_own else narrowed(noun, test)


noun.add("<noun> on|from the battlefield", lambda it: it if it.zones == ON_BATTLEFIELD else None)
noun.add(
    "<noun> you cast",
    lambda it: narrowed(it, YOURS) if terms.STACK in it.zones else None,
    "spells you cast",
)
noun.add(
    "<noun> ( your opponents cast / an opponent casts )",
    lambda it: narrowed(it, s.ControlledBy(s.OPPONENTS)) if terms.STACK in it.zones else None,
    "spells your opponents cast",
)


def _covers_the_rest(union: s.Or) -> bool:
    """ "Walls and/or creatures": there would be no need to name the first."""
    *others, last = union.parts
    return last == CREATURE and all(implied_types(it) & types.CREATURE for it in others)


def _having(noun: Noun, test: Filter, creatures_only: bool) -> Noun | None:
    """In "artifact or creature with flying", only the creature needs to have it."""
    if isinstance(noun.filter, s.Or) and (noun.apart or _covers_the_rest(noun.filter)):
        return _of_last(noun, test)
    parts = noun.filter.parts if isinstance(noun.filter, s.And) else (noun.filter,)
    unions = [part for part in parts if isinstance(part, s.Or) and implied_types(part)]
    mixed = [it for it in unions if any(not implied_types(p) & types.CREATURE for p in it.parts)]
    if not (mixed and creatures_only):
        return narrowed(noun, test)
    *others, last = mixed[0].parts
    if not implied_types(last) & types.CREATURE:
        return None
    union = s.Or((*others, s.both(last, test)))
    return replace(noun, filter=s.both(*[union if it is mixed[0] else it for it in parts]))


@noun.rule("<noun> with <possession@>")
def _with(noun: Noun, having: tuple[Filter, str]) -> Noun | None:
    test, text = having
    if "counter" in text and noun.zones == (terms.GRAVEYARD,):
        return None  # it has none there (122.2), so they are what it gets on leaving
    for_any = (
        "mana ",
        "warp",
        "counter",
        "name",
        "flash",
        "target",
        "Adventure",
        "land type",
        "cycling",
    )
    return _having(noun, test, not any(it in text for it in for_any))


noun.add("<noun> without <possession>", lambda it, test: _having(it, s.Not(test), True))


@noun.rule("<noun> from|in <zone>", "card from your graveyard")
def _placed(noun: Noun, place: tuple[tuple[str, ...], Filter]) -> Noun | None:
    if noun.zones or noun.among is not None:
        return None
    return replace(narrowed(noun, place[1]), zones=place[0])


def _from_among(noun: Noun, cards: Ref) -> Noun | None:
    return None if noun.zones or noun.among is not None else replace(noun, among=s.Rest(cards))


noun.add(
    "<noun> from ( among them / among those cards / it / among the revealed cards )",
    lambda it: _from_among(it, THEM),
    "card from among them",
)
noun.add(
    "<noun> from among the ( milled cards / cards milled this way )",
    lambda it: None if it.zones else replace(it, among=Pronoun("milled")),
    "card from among the milled cards",
)


def _among(noun: Noun, cards: Ref) -> Noun | None:
    return None if noun.among is not None else replace(noun, among=cards)


noun.add(
    "<noun> exiled with ( it / <this> )",
    lambda it, _=None: None if it.zones else _among(it, s.Exiled()),
    "card exiled with it",
)
noun.add(
    "<noun> that convoked ( it / <this> )", lambda it, _=None: _among(it, s.Recalled("convoked"))
)
noun.add("<noun> <this-way>", lambda it, done: _among(narrowed(it, done[1]), done[0]))
noun.add(
    "<noun> they controlled that were <this-way>",
    lambda it, done: _among(narrowed(it, s.ControlledBy(THAT_PLAYER), done[1]), done[0]),
)
noun.add(
    "<noun> they revealed this way",
    lambda it: _among(narrowed(it, s.OwnedBy(THAT_PLAYER)), ThisWay("revealed")),
)
noun.add("<noun> they exiled this way", lambda it: _among(it, ThisWay("exiled", True)))

# The objects that an earlier instruction affected, and a test of what became of them.
this_way = Phrase("this-way", "destroyed this way")
for _verb in (
    "destroyed", "discarded", "sacrificed", "exiled", "tapped", "untapped", "drawn", "milled",
    "revealed", "countered",
):  # fmt: skip
    this_way.add(f"{_verb} this way", (ThisWay(_verb), s.ANYTHING))
this_way.add("dealt damage this way", (ThisWay("dealt"), s.ANYTHING))
this_way.add("put onto the battlefield this way", (ThisWay("entered"), s.ANYTHING))
this_way.add("returned this way", (ThisWay("put"), s.ANYTHING))
this_way.add("put into a|your graveyard this way", (ThisWay("put"), s.MovedTo(terms.GRAVEYARD)))
this_way.add("exiled from their hand this way", (ThisWay("exiled"), s.InZone(terms.HAND, True)))

# Where a spell is cast from.
cast_from = Phrase("cast-from", "from exile")
cast_from.add("from <zone>", lambda it: s.both(either([s.CastFrom(zone) for zone in it[0]]), it[1]))
cast_from.add("<cast-from> or <cast-from>", lambda one, other: either([one, other]))
cast_from.add(
    "from anywhere other than your|their hand(s)",
    s.Not(
        s.both(
            s.CastFrom(terms.HAND),
            s.Satisfies(s.Matches(s.OwnerOf(s.CANDIDATE), s.Among(s.ControllerOf(s.CANDIDATE)))),
        )
    ),
)
noun.add(
    "<noun> <cast-from>",
    lambda it, test: narrowed(it, test) if it.zones == (terms.STACK,) else None,
    "spells from exile",
)
