"""Kinds of object, up to the head noun: "nontoken artifact creature"."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Filter
from manypaths.model.mana import ALL_COLORS, COLOR_WORDS
from manypaths.model.qualities import Designation, Quantity, Status
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Pronoun
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.grammar.preferences import SMALLEST_JOIN
from manypaths.oracle.parsing.phrases import Phrase, listing
from manypaths.oracle.parsing.tokens import Token

ON_BATTLEFIELD: tuple[terms.Zone, ...] = (terms.BATTLEFIELD,)
CREATURE = s.OfType(types.CREATURE)
IS_PLAYER = s.Is("player")
IS_OR_WAS_A_PERMANENT = s.InZone(terms.BATTLEFIELD, formerly=True)  # 608.2h
YOURS = s.ControlledBy(s.YOU)
YOU_OR_PLANESWALKER = s.both(YOURS, s.Not(s.OfType(types.BATTLE)))  # of what can be attacked
WAS_ACTIVATED = s.Satisfies(s.some(s.Occurrences(s.Pattern(terms.ACTIVATE, s.Among(s.CANDIDATE)))))

# "Other" than the source, or than something just spoken of; binding decides which.
OTHER = s.Not(s.Among(Pronoun("another")))
HAS_TIME_COUNTER = s.Satisfies(s.some(s.CountersOn("time", s.CANDIDATE)))
SUSPENDED = s.both(s.HasKeyword("suspend"), HAS_TIME_COUNTER)  # of a card in exile (702.62b)
ANY_COLOR = s.OfColor(s.Fixed(ALL_COLORS))


def either(filters: tuple[Filter, ...] | list[Filter]) -> Filter:
    return filters[0] if len(filters) == 1 else s.Or(tuple(filters))


def narrowed(noun: Noun, *filters: Filter) -> Noun:
    return replace(noun, filter=s.both(noun.filter, *filters))


def placed(noun: Noun, place: tuple[tuple[terms.Zone, ...], Filter]) -> Noun | None:
    """Some cards in a zone, unless the noun has said where they are already."""
    if noun.zones or noun.among is not None:
        return None
    return replace(narrowed(noun, place[1]), zones=place[0])


def across_zones(*nouns: Noun) -> Noun | None:
    """What any of some nouns describes, each in zones of its own."""
    zones = tuple(zone for noun in nouns for zone in noun.zones)
    if any(not noun.zones or noun.among for noun in nouns) or len(set(zones)) < len(zones):
        return None
    tests = [s.both(either([s.InZone(zone) for zone in noun.zones]), noun.filter) for noun in nouns]
    return Noun(either(tests), zones, nouns[-1].plural)


def marked(name: Designation) -> Filter:
    return s.Satisfies(s.some(s.Marked(name, s.CANDIDATE)))


_OUTLAW = s.Or(tuple(map(s.OfSubtype, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))))


_DENIABLE: tuple[Status, ...] = ("token", "attacking", "blocking", "commander")


def _negation(token: Token) -> Filter | None:
    if not token.word.startswith("non"):
        return None
    word = token.raw[3:].lstrip("-")
    if word in types.TYPE_WORDS:
        return s.Not(s.OfType(types.TYPE_WORDS[word]))
    if word in COLOR_WORDS:
        return s.Not(s.OfColor(s.Fixed(COLOR_WORDS[word])))
    for status in _DENIABLE:
        if word == status:
            return s.Not(s.Is(status))
    if word == "outlaw":
        return s.Not(_OUTLAW)
    return s.Not(s.OfSubtype(word)) if types.owning_types(word) else None


Phrase("negation", "nonland", _negation)

quality = Phrase("quality", "tapped")
for _status in ("tapped", "attacking", "blocking", "blocked", "unblocked", "multicolored", "modal"):
    quality.add(_status, s.Is(_status))
quality.add("kicked", s.Satisfies(s.some(s.TimesPaid("kicker", s.CANDIDATE))))
quality.add("goaded", s.Is("goaded"))
quality.add("transformed", s.Is("transformed"))
quality.add("modified", s.Is("modified"))
_BEARING = (s.Is("enchanted"), s.Is("equipped"))
for _bearing in _BEARING:
    quality.add(_bearing.status, _bearing)
quality.add("double-faced", s.Is("double-faced"))
quality.add("face-up", s.Not(s.Is("face down")))
for _mark in ("renowned", "monstrous", "saddled", "suspected", "prepared", "warped"):
    quality.add(_mark, marked(_mark))
quality.add("untapped", s.Not(s.Is("tapped")))
quality.add("face-down", s.Is("face down"))
quality.add("colorless", s.Not(ANY_COLOR))
quality.add("monocolored", s.both(ANY_COLOR, s.Not(s.Is("multicolored"))))
_HISTORIC = s.Or((s.OfType(types.ARTIFACT | types.LEGENDARY), s.OfSubtype("Saga")))
quality.add("historic", _HISTORIC)
_RED_OR_WHITE = s.OfColor(s.Fixed(COLOR_WORDS["red"] | COLOR_WORDS["white"]))
quality.add(  # 700.16
    "worthy", s.both(s.OfType(types.LEGENDARY), s.Not(s.OfSubtype("Villain")), _RED_OR_WHITE)
)
quality.add("<color>", lambda color: s.OfColor(s.Fixed(color)))
quality.add("<supertype>", s.OfType)
quality.add("<negation>", lambda test: test)
listing("qualities-or", "quality", "or|and/or")

adjectives = Phrase("adjectives", "tapped")
adjectives.add("<qualities-or>", either)
adjectives.add("<color> and all <color>", lambda *colors: s.OfColor(s.Fixed(sum(colors))))
adjectives.add("<adjectives> <qualities-or>", lambda first, more: s.both(first, either(more)))
adjectives.add("<adjectives> , <negation>", s.both, "nonblack, nonartifact")

# A head is a type or subtype, or several that all apply: "Goblin artifact creature".
type_word = Phrase("type-word", "creature")
type_word.add("<card-type>", lambda word: Noun(s.OfType(word[0]), ON_BATTLEFIELD, word[1]))
type_word.add("<subtype>", lambda word: Noun(s.OfSubtype(word[0]), ON_BATTLEFIELD, word[1]))
type_word.add("outlaw", Noun(_OUTLAW, ON_BATTLEFIELD))
type_word.add("outlaws", Noun(_OUTLAW, ON_BATTLEFIELD, True))
type_word.add("commander", Noun(s.Is("commander"), ON_BATTLEFIELD))
type_word.add("commanders", Noun(s.Is("commander"), ON_BATTLEFIELD, True))
type_word.add("ring-bearer", Noun(marked("Ring-bearer"), ON_BATTLEFIELD))
type_word.add("ring-bearers", Noun(marked("Ring-bearer"), ON_BATTLEFIELD, True))
type_word.add("token", Noun(s.Is("token"), ON_BATTLEFIELD))
type_word.add("tokens", Noun(s.Is("token"), ON_BATTLEFIELD, True))
type_word.add("permanent", Noun(s.OfType(types.PERMANENT), ON_BATTLEFIELD))
type_word.add("permanents", Noun(s.OfType(types.PERMANENT), ON_BATTLEFIELD, True))

head = Phrase("head", "creature")
head.add("<type-word>", lambda noun: noun)
head.add(
    "<head> <type-word>",
    lambda a, b: None if a.plural else replace(b, filter=s.both(a.filter, b.filter)),
)

described = Phrase("described", "creature")


@described.rule("[<adjectives>] <head>")
def _described(adjective: Filter | None, noun: Noun) -> tuple[Filter | None, Noun] | None:
    """ "Enchanted Plains" is the source's own host, though the word could be plural."""
    return None if adjective in _BEARING and noun.plural is None else (adjective, noun)


listing("described-or", "described", "or|and/or")
listing("described-and", "described", "and")

kind = Phrase("kind", "creature")


def _joined_heads(heads: list[Filter]) -> Filter:
    """A word may go with every head: "Adventure instant or sorcery", "Elf or Orc creature"."""
    *earlier, last = [conjuncts(head) for head in heads]
    if len(last) == 2 and last[1] == s.Is("token"):  # "Clue or Food token"
        subtypes = [*(part for head in earlier for part in head), last[0]]
        if all(isinstance(part, s.OfSubtype) for part in subtypes):
            return s.both(either(subtypes), last[1])
    for whole, others, bare, place in (
        (heads[0], heads[1:], s.OfType, 0),
        (heads[-1], heads[:-1], s.OfSubtype, 1),
    ):
        words = whole.parts if isinstance(whole, s.And) else ()
        if others and [type(word) for word in words] == [s.OfSubtype, s.OfType]:
            common, own = words[place], words[1 - place]
            if all(
                isinstance(other, bare) and implied_types(other) & implied_types(common)
                for other in others
            ):
                return s.both(common, either([*others, own] if place else [own, *others]))
    return either(heads)


def _union(parts: tuple[tuple[Filter | None, Noun], ...]) -> Noun | None:
    """Adjectives before the first head go with them all, unless a later one has its own."""
    leading, first = parts[0]
    shared = all(adjective is None for adjective, _ in parts[1:])
    if leading == s.OfType(types.BASIC) and first.filter == s.OfType(types.LAND):
        shared = False  # "a basic land or Desert card"
    if leading in _BEARING:
        shared = False  # "an enchanted creature or enchantment creature"
    last = parts[-1][1]
    if shared:
        heads = _joined_heads([noun.filter for _, noun in parts])
        return replace(last, filter=heads if leading is None else s.both(leading, heads))
    own = [
        noun.filter if adjective is None else s.both(adjective, noun.filter)
        for adjective, noun in parts
    ]
    return replace(last, filter=either(own))


kind.add("<described-or>", _union)
kind.add("<described-and>", _union, "instant and sorcery")

plain_noun = Phrase("plain-noun", "creature card")


def _on_battlefield(noun: Noun | None) -> Noun | None:
    """Without "card" or "spell", a type means a permanent (109.2)."""
    if noun is None or implied_types(noun.filter) & (types.INSTANT | types.SORCERY):
        return noun if noun is not None and implied_types(noun.filter) & types.PERMANENT else None
    return noun


plain_noun.add("<described-or>", lambda parts: _on_battlefield(_union(parts)))


@plain_noun.rule("<described-and>", "artifacts and creatures")
def _all_of_these(parts: tuple[tuple[Filter | None, Noun], ...]) -> Noun | None:
    """Each is plural, or is a subtype that shares the last word: "Elf and Orc creatures"."""
    *earlier, last = [noun for _, noun in parts]
    shares_a_word = [type(word) for word in conjuncts(last.filter)] == [s.OfSubtype, s.OfType]
    for noun in earlier:
        if noun.plural is False and not (shares_a_word and isinstance(noun.filter, s.OfSubtype)):
            return None
    return None if last.plural is False else _on_battlefield(_union(parts))


plain_noun.add(
    "<supertype> and <subtype> creatures",
    lambda bit, subtype: Noun(
        s.both(CREATURE, s.Or((s.OfType(bit), s.OfSubtype(subtype[0])))), ON_BATTLEFIELD, True
    ),
)


def _in_zone(noun: Noun, plural: bool, *zones: terms.Zone) -> Noun | None:
    spell = (s.Is("spell"),) if zones else ()
    return None if noun.plural else Noun(s.both(noun.filter, *spell), zones, plural)


for _word, _zones in (("card", ()), ("spell", (terms.STACK,))):
    for _ending in ("", "s"):
        plain_noun.add(
            f"<kind> {_word}{_ending}",
            lambda noun, plural=bool(_ending), zones=_zones: _in_zone(noun, plural, *zones),
        )
        plain_noun.add(
            f"[<adjectives>] {_word}{_ending}",
            lambda test, plural=bool(_ending), zones=_zones: _in_zone(
                Noun(test or s.ANYTHING, ()), plural, *zones
            ),
        )
type_or_quality = Phrase("type-or-quality", "blue or artifact")
type_or_quality.add("<quality> or|and/or <type-word>", lambda test, noun: s.Or((test, noun.filter)))
type_or_quality.add("<type-word> or|and/or <quality>", lambda noun, test: s.Or((noun.filter, test)))
plain_noun.add(
    "<color> or artifact creature",
    lambda color: Noun(
        s.both(s.Or((s.OfColor(s.Fixed(color)), s.OfType(types.ARTIFACT))), CREATURE),
        ON_BATTLEFIELD,
    ),
)
plain_noun.add("<type-or-quality> card", lambda test: Noun(test, ()))
plain_noun.add("<type-or-quality> cards", lambda test: Noun(test, (), True))
plain_noun.add("suspended card", Noun(SUSPENDED, (terms.EXILE,)))
plain_noun.add("foretold card", Noun(s.Is("foretold"), ()))
for _words, _test in (("exiled", s.ANYTHING), ("face-up exiled", s.Not(s.Is("face down")))):
    plain_noun.add(f"{_words} card", Noun(_test, (terms.EXILE,)))
    plain_noun.add(f"{_words} cards", Noun(_test, (terms.EXILE,), True))
plain_noun.add(
    "<supertype> or <subtype> card",
    lambda bit, subtype: Noun(s.Or((s.OfType(bit), s.OfSubtype(subtype[0]))), ()),
)
plain_noun.add(
    "<head> , <head> , or <supertype> card",
    lambda one, other, bit: Noun(s.Or((one.filter, other.filter, s.OfType(bit))), ()),
)
plain_noun.add(
    "<subtype> or <negation> spell",
    lambda subtype, test: Noun(
        s.both(s.Or((s.OfSubtype(subtype[0]), test)), s.Is("spell")), (terms.STACK,)
    ),
)
plain_noun.add(
    "<negation> or <subtype> spell",
    lambda test, subtype: Noun(
        s.both(s.Or((test, s.OfSubtype(subtype[0]))), s.Is("spell")), (terms.STACK,)
    ),
)
plain_noun.add("loyalty ability of a planeswalker", Noun(s.Is("loyalty ability"), (terms.STACK,)))
plain_noun.add("spell or ability", Noun(s.ANYTHING, (terms.STACK,)))
plain_noun.add("spell and ability", Noun(s.ANYTHING, (terms.STACK,)))
plain_noun.add("spells and/or abilities", Noun(s.ANYTHING, (terms.STACK,), True))
plain_noun.add(
    "backup ability",
    Noun(s.both(s.Is("triggered ability"), s.HasKeyword("backup")), (terms.STACK,)),
)
plain_noun.add("activated ability", Noun(s.Is("activated ability"), (terms.STACK,)))
plain_noun.add("triggered ability", Noun(s.Is("triggered ability"), (terms.STACK,)))
plain_noun.add("activated or triggered ability", Noun(s.Not(s.Is("spell")), (terms.STACK,)))
plain_noun.add("spell , activated ability , or triggered ability", Noun(s.ANYTHING, (terms.STACK,)))
plain_noun.add(
    "instant spell , sorcery spell , activated ability , or triggered ability",
    Noun(s.Or((s.OfType(types.INSTANT | types.SORCERY), s.Not(s.Is("spell")))), (terms.STACK,)),
)

basic_noun = Phrase("basic-noun", "creature")
listing("plain-nouns", "plain-noun", "or|and/or")
basic_noun.add("<plain-noun>", lambda noun: noun, prefer=SMALLEST_JOIN)


def _either_noun(parts: tuple[Noun, ...]) -> Noun | None:
    """Each has its own "card", "spell" or "ability", so nothing is shared among them."""
    if (
        len(parts) < 2
        or len({noun.zones for noun in parts}) > 1
        or parts[0].zones == ON_BATTLEFIELD
    ):
        return None
    return replace(parts[-1], filter=either([noun.filter for noun in parts]))


basic_noun.add("<plain-nouns>", _either_noun, "creature spell or artifact spell")
basic_noun.add(
    "<plain-noun> or a|an <plain-noun>",
    lambda *two: replace(joined, apart=True) if (joined := _either_noun(two)) else None,
    "land card or a creature card",
)
basic_noun.add(
    "( spell or <plain-noun> / <plain-noun> or spell )",
    lambda noun: (
        Noun(
            s.Or((s.Is("spell"), s.both(s.InZone(terms.BATTLEFIELD), noun.filter))),
            (terms.STACK, terms.BATTLEFIELD),
        )
        if noun.zones == ON_BATTLEFIELD
        else None
    ),
    "spell or permanent",
)


def _or_suspended(noun: Noun) -> Noun | None:
    if noun.zones != ON_BATTLEFIELD or noun.plural:
        return None
    permanent = s.both(s.InZone(terms.BATTLEFIELD), noun.filter)
    card = s.both(s.InZone(terms.EXILE), SUSPENDED)
    return Noun(s.Or((permanent, card)), (terms.BATTLEFIELD, terms.EXILE))


basic_noun.add("<plain-noun> or suspended card", _or_suspended, "permanent or suspended card")


def measured(amount: Amount, test: tuple[s.Comparison, Amount]) -> Filter:
    return s.Satisfies(s.Compare(amount, *test))


def is_extreme(noun: Noun, how: s.Aggregate, stat: Quantity) -> Filter:
    """It has the greatest or the least, or is tied for that, among all that the noun describes."""
    own = s.Stat(stat, s.CANDIDATE)
    return s.Satisfies(s.Compare(own, "=", s.Across(how, s.All(noun.filter, noun.zones), own)))


def count_of(noun: Noun, other: bool = False) -> Amount | None:
    ref = (narrowed(noun, OTHER) if other else noun).ref()
    return None if ref is None else s.Count(ref)


ME = s.Among(s.YOU)
OWN_STAT = {
    name: s.Stat(name, s.CANDIDATE)
    for name in ("power", "toughness", "base power", "base toughness", "mana value", "loyalty")
}
plain_noun.add(
    "<size> creature",
    lambda size: d.Noun(
        s.both(
            CREATURE,
            measured(OWN_STAT["power"], ("=", size[0])),
            measured(OWN_STAT["toughness"], ("=", size[1])),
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
