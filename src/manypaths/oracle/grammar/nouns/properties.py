"""What an object has or is: "power 2 or less", "attacking you"."""

from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Filter, Ref
from manypaths.model.effects import THAT_KIND
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import THAT_NAME
from manypaths.oracle.grammar.nouns.kinds import (
    ANY_COLOR,
    IS_PLAYER,
    ON_BATTLEFIELD,
    OWN_STAT,
    YOU_OR_PLANESWALKER,
    YOURS,
    either,
    measured,
    narrowed,
)
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.standings import MOST_LIFE
from manypaths.oracle.parsing.phrases import Phrase, listing

# What an object has. It follows "with", "has" or "without".
possession = Phrase("possession", "flying")
possession.include("attachment-possession")
possession.add("<keyword-names-or>", lambda names: either([s.HasKeyword(name) for name in names]))

listing("stats-or", "stat", "or")


@possession.rule("<stats-or> <comparison>")
def _any_stat(stats: tuple[Any, ...], test: tuple[s.Comparison, Amount]) -> Filter:
    if stats == ("base power", "toughness"):  # "base" is said of both
        stats = ("base power", "base toughness")
    return either([measured(s.Stat(stat, s.CANDIDATE), test) for stat in stats])


possession.add(
    "<stat> greater than its <stat>",
    lambda one, other: measured(s.Stat(one, s.CANDIDATE), (">", s.Stat(other, s.CANDIDATE))),
    prefer=SET_PHRASE,
)
possession.add(
    "power equal to its toughness",
    measured(OWN_STAT["power"], ("=", OWN_STAT["toughness"])),
    prefer=SET_PHRASE,
)
possession.add(
    "the same mana value",
    measured(OWN_STAT["mana value"], ("=", s.Stat("mana value", d.Pronoun("compared")))),
)
possession.add(
    "that spell 's mana value",
    measured(
        OWN_STAT["mana value"],
        ("=", s.Stat("mana value", d.Pronoun("that", s.Is("spell"), terms.STACK))),
    ),
)
possession.add(
    "the <extreme> <stat> among <group>",
    lambda how, name, of: measured(
        s.Stat(name, s.CANDIDATE), ("=", s.Across(how, of, s.Stat(name, s.CANDIDATE)))
    ),
)
possession.add("mana value of ( the chosen / that ) quality", s.Chose("parity"))
possession.add("the chosen name", s.Chose("name"))
possession.add("those names", s.SharesName(d.THEM))
possession.add("that name", THAT_NAME)
possession.add(
    "mana cost <mana-cost> or <mana-cost>",
    lambda *costs: either([s.CostIs(cost.text) for cost in costs]),
)
possession.add("a mana cost that contains {x}", s.Is("variable"))
possession.add("{x} in its|their mana cost(s)", s.Is("variable"))
possession.add(
    "a basic land type", either([s.OfSubtype(subtype) for subtype in types.BASIC_LAND_TYPES])
)
_NONBASIC_LAND_TYPES = sorted(types.LAND_TYPES - set(types.BASIC_LAND_TYPES))
possession.add("a nonbasic land type", either([s.OfSubtype(name) for name in _NONBASIC_LAND_TYPES]))
possession.add("no abilities", s.Is("without abilities"))
possession.add("abilities", s.Not(s.Is("without abilities")))
possession.add("a name", s.Satisfies(s.some(s.Variety("names", s.CANDIDATE))))
possession.add(
    "<comparison> card types", lambda test: measured(s.Variety("card types", s.CANDIDATE), test)
)
possession.add("an activated ability that isn't a mana ability", s.Is("with a nonmana ability"))
possession.add("( an activated ability / activated abilities )", s.Is("with an activated ability"))
possession.add("an activated ability with {t} in its cost", s.Is("with a tap ability"))
possession.add("{h} in its|their mana cost(s)", s.Is("with a Phyrexian symbol"))
possession.add("partner", s.Or((s.HasKeyword("partner"), s.HasKeyword("partner with"))))  # 702.124n
for _keyword in ("morph", "cycling"):
    possession.add(f"( a {_keyword} ability / {_keyword} abilities )", s.HasKeyword(_keyword))
possession.add("a kicker ability", s.HasKeyword("kicker"))
possession.add(
    "<stat> less than <this> 's",
    lambda name, this: measured(OWN_STAT[name], ("<", s.Stat(name, this))),
)
possession.add("more than one of the same mana symbol in its mana cost", s.Is("repeats a symbol"))
_VALUE = s.Stat("mana value", s.CANDIDATE)
_PARITIES: dict[str, s.Comparison] = {"even": "=", "odd": ">"}
for _word, _op in _PARITIES.items():
    possession.add(
        f"[an] {_word} mana value(s)", measured(s.Half(_VALUE, True), (_op, s.Half(_VALUE, False)))
    )
_POWER = s.Stat("power", s.CANDIDATE)
possession.add(
    "power of the chosen quality",
    s.Satisfies(
        s.AnyOf(
            tuple(
                s.AllOf(
                    (s.Chosen(word), s.Compare(s.Half(_POWER, True), op, s.Half(_POWER, False)))
                )
                for word, op in _PARITIES.items()
            )
        )
    ),
)
possession.add("an adventure", s.Is("adventurer"))
possession.add("an omen", s.Is("omen card"))


def _with_counter(kind: str) -> Filter:
    return s.Satisfies(s.some(s.CountersOn(kind, s.CANDIDATE)))


possession.add("no counters on it|them", s.Not(_with_counter("")))
possession.add("a|an <counter> on it", _with_counter)
possession.add("[one or more] <counter> on it|them", _with_counter)
possession.add("( a counter / counters ) on it|them", _with_counter(""))
possession.add("no <counter> on it|them", lambda kind: s.Not(_with_counter(kind)))
possession.add(
    "<comparison> <counter> on it|him|her|them",
    lambda test, kind: measured(s.CountersOn(kind, s.CANDIDATE), test),
)
possession.add("a counter of that kind on it", _with_counter(THAT_KIND))


@possession.rule("an <parity> number of <any-kind> on it")
def _with_parity(is_odd: bool, kind: str) -> Filter:
    number = s.CountersOn(kind, s.CANDIDATE)
    return measured(s.Half(number, True), (">" if is_odd else "=", s.Half(number, False)))


possession.add("one or more targets", s.Satisfies(s.some(s.Count(s.TargetsOf(s.CANDIDATE)))))
possession.add(
    "<comparison> colored mana symbols in its mana cost",
    lambda test: measured(s.ManaSymbols(s.Fixed(ALL_COLORS), s.CANDIDATE), test),
)
possession.add(
    "exactly <number> colors", lambda n: measured(s.Variety("colors", s.CANDIDATE), ("=", n))
)
possession.add("a single target", s.Is("single target"))
possession.add(
    "base power and toughness <size>",
    lambda size: s.both(
        measured(OWN_STAT["base power"], ("=", size[0])),
        measured(OWN_STAT["base toughness"], ("=", size[1])),
    ),
)
possession.add("the same name as <object>", s.SharesName)


def _differently_named(others: Ref) -> Filter:
    """What has no name has no different name (201.2c)."""
    has_name = s.Satisfies(s.some(s.Variety("names", s.CANDIDATE)))
    return s.both(has_name, s.Not(s.SharesName(others)))


possession.add("a different name than <object>", _differently_named)
possession.add(
    "a different name than each <noun>", lambda noun: noun.ref() and _differently_named(noun.ref())
)
possession.add("the same name", s.SharesName(d.Pronoun("compared")))
possession.add(
    "the same total power and toughness",
    measured(
        s.Sum(OWN_STAT["power"], OWN_STAT["toughness"]),
        (
            "=",
            s.Sum(
                s.Stat("power", d.Pronoun("compared")), s.Stat("toughness", d.Pronoun("compared"))
            ),
        ),
    ),
)
possession.add(
    "<stat> less than or equal to <object>",
    lambda name, other: measured(s.Stat(name, s.CANDIDATE), ("<=", s.Stat(name, other))),
)

# What an object is. It follows "that's", "is" or "was".
being = Phrase("being", "tapped")
being.include("attachment-being")
being.add("<qualities-or>", either)
being.add("a|an <kind>", lambda noun: noun.filter)
being.add("a|an <kind> card", lambda noun: noun.filter)
being.add("a|an <type-or-quality> card", lambda test: test)
being.add("another <kind>", lambda noun: s.both(noun.filter, s.Not(s.ITSELF)))
being.add("one or more colors", ANY_COLOR)
being.add(
    "both <color> and <color>",
    lambda *colors: s.both(*[s.OfColor(s.Fixed(color)) for color in colors]),
)
being.add("at least one of the chosen colors", s.OfColor(s.ChosenColor()))
being.add("exactly <number> colors", lambda n: measured(s.Variety("colors", s.CANDIDATE), ("=", n)))
being.add("a|an <kind> or a|an <kind>", lambda one, other: either([one.filter, other.filter]))
being.add(
    "a|an <head> , a|an <head> , or a|an <head>",
    lambda *kinds: either([kind.filter for kind in kinds]),
)
being.add("all colors", measured(s.Variety("colors", s.CANDIDATE), ("=", s.Const(5))))
being.add("a|an <kind> card of the chosen type", lambda noun: s.both(noun.filter, s.OfChosenType()))
being.add("a|an <qualities-or> card", either)
being.add("a|an <kind> spell", lambda noun: noun.filter)
being.add("a|an <adjectives> spell", lambda test: test)
being.add("of ( the chosen type / a type chosen this way )", s.OfChosenType())
being.add("( the chosen kind / a card of the chosen type )", s.OfChosenType())
being.add("the chosen type", s.OfChosenType())
being.add(
    "a|an <kind> card , a|an <kind> card , or a card that has <possession>",
    lambda one, other, test: s.Or((one.filter, other.filter, test)),
)
being.add("face down", s.Is("face down"))
being.add(
    "a|an <head> with the <extreme> <stat> among <group>",
    lambda noun, how, stat, rivals: s.both(
        s.InZone(terms.BATTLEFIELD),
        noun.filter,
        measured(
            s.Stat(stat, s.CANDIDATE), ("=", s.Across(how, rivals, s.Stat(stat, s.CANDIDATE)))
        ),
    ),
)
being.add(
    "<size>",
    lambda size: s.both(
        measured(s.Stat("power", s.CANDIDATE), ("=", size[0])),
        measured(s.Stat("toughness", s.CANDIDATE), ("=", size[1])),
    ),
)
being.add("<attacking-you>", lambda test: test)
being.add(
    "<color> and untapped", lambda color: s.both(s.OfColor(s.Fixed(color)), s.Not(s.Is("tapped")))
)

attacking_you = Phrase("attacking-you", "attacking you")
for _words, _defender in (
    ("you", s.Among(s.YOU)),
    ("you or|and/or ( a planeswalker / planeswalkers ) you control", YOU_OR_PLANESWALKER),
):
    attacking_you.add(
        f"attacking {_words}", s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), _defender))
    )
# What another player's creatures, too, may be attacking.
under_attack = Phrase("under-attack", "a battle")
under_attack.add("a battle", s.OfType(types.BATTLE))
under_attack.add(
    "( one of your opponents or a planeswalker ( they control / an opponent controls )"
    " / your opponents and/or planeswalkers they control )",
    s.both(s.ControlledBy(s.OPPONENTS), s.Not(s.OfType(types.BATTLE))),
)


def _attacking(whom: Filter) -> Filter:
    return s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), whom))


attacking_you.add("attacking enchanted player", _attacking(s.Among(s.Host())))
attacking_you.add("attacking the [last] chosen player", _attacking(s.Among(s.ChosenPlayer())))
attacking_you.add("attacking <under-attack>", _attacking)
attacking_you.add("attacking [one of] your opponents", _attacking(s.Among(s.OPPONENTS)))
attacking_you.add("attacking ( that player / them )", _attacking(s.Among(d.THAT_PLAYER)))

producing = Phrase("producing", "could produce {C}")
producing.add(
    "could produce <mana>", lambda mana: s.CanProduce(s.Fixed(mana[0])) if len(mana) == 1 else None
)
producing.add(
    "could produce any type of mana <object> could produce",
    lambda other: s.CanProduce(s.CouldProduce(other, ALL_TYPES)),
)
possession.add(
    "<stat> <numbers-or>",
    lambda name, numbers: (
        either([measured(OWN_STAT[name], ("=", number)) for number in numbers])
        if len(numbers) > 1
        else None
    ),
    "power 4, 5, or 6",
)
_COUNTERS = s.CountersOn("", s.CANDIDATE)
possession.add("<comparison> counters on it|him|her|them", lambda test: measured(_COUNTERS, test))
possession.add(
    "a|an <counter> on him|her", lambda kind: s.Satisfies(s.some(s.CountersOn(kind, s.CANDIDATE)))
)
possession.add(
    "total power and toughness <comparison>",
    lambda test: measured(s.Sum(OWN_STAT["power"], OWN_STAT["toughness"]), test),
)
possession.add(
    "<stat> greater than their <stat>",
    lambda one, other: measured(OWN_STAT[one], (">", OWN_STAT[other])),
    prefer=SET_PHRASE,
)
possession.add(
    "the same <stat> as <object>",
    lambda name, ref: measured(OWN_STAT[name], ("=", s.Stat(name, ref))),
)
possession.add("( mana abilities / a mana ability )", s.Is("mana source"))
for _word, _op in (("lesser", "<"), ("greater", ">"), ("equal or lesser", "<=")):
    possession.add(
        f"{_word} <stat>",
        lambda name, op=_op: measured(OWN_STAT[name], (op, s.Stat(name, d.Pronoun("compared")))),
    )
    possession.add(
        f"{_word} <stat> than <object>",
        lambda name, ref, op=_op: measured(OWN_STAT[name], (op, s.Stat(name, ref))),
    )
possession.add(
    "greater power or toughness than <object>",
    lambda ref: either(
        [measured(OWN_STAT[n], (">", s.Stat(n, ref))) for n in ("power", "toughness")]
    ),
)
_ALONE = s.both(
    s.Is("attacking"), s.Satisfies(s.Compare(s.Count(s.All(s.Is("attacking"))), "=", s.ONE))
)
being.add("attacking alone", _ALONE)
being.add(
    "<described-or>",
    lambda parts: (
        either([noun.filter for _, noun in parts])
        if all(not a and noun.plural is not False for a, noun in parts)
        else None
    ),
    "artifacts or lands",
)
being.add(
    "a|an <basic-noun> that shares <likeness>",
    lambda card, test: None if card.zones else s.both(card.filter, test),
    "a creature card that shares a color with this creature",
)
being.add("a|an <adjectives> card", lambda test: test)
being.add(
    "your ring-bearer", s.both(YOURS, s.Satisfies(s.some(s.Marked("Ring-bearer", s.CANDIDATE))))
)
being.add(
    "a|an <basic-noun> with <possession>",
    lambda noun, test: (
        None if noun.zones or isinstance(noun.filter, s.Or) else s.both(noun.filter, test)
    ),
    "a creature card with flying",
)


def held(noun: d.Noun, player: Ref) -> Amount:
    return s.Count(s.All(s.both(noun.filter, s.ControlledBy(player))))


being.add("controlled by <holder>", s.ControlledBy)
being.add(
    "a|an <kind> card or a|an <noun>",
    lambda one, other: None if other.zones or other.among else s.Or((one.filter, other.filter)),
    "a land card or a creature card",
)
# Names. "Another" is other than the object whose name is in question.
namesakes = Phrase("namesakes", "a creature")
namesakes.add("a|an <noun>", lambda noun: noun.ref())
namesakes.add("another <noun>", lambda noun: narrowed(noun, s.Not(s.Among(s.CANDIDATE))).ref())
namesakes.add("<namesakes> or <namesakes>", s.Both)
possession.add(
    "the same name as <namesakes>",
    lambda others: s.Satisfies(s.Matches(s.CANDIDATE, s.SharesName(others))),
)

# Combat
for _relation in ("blocking", "blocked by", "blocking or blocked by"):
    being.add(
        f"{_relation} a|an <noun>",
        lambda noun, relation=_relation: (
            s.Among(s.Related(relation, s.All(noun.filter)))
            if noun.zones == ON_BATTLEFIELD
            else None
        ),
    )
being.add(
    "attacking the player with the most life or tied for most life",
    s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), s.both(IS_PLAYER, s.Satisfies(MOST_LIFE)))),
)
being.add("blocking <object>", lambda attacker: s.Among(s.Related("blocking", attacker)))
being.add(  # after just "a creature", the text might go on to speak of that one
    "paired with a creature with <possession>",
    lambda test: s.Satisfies(s.Matches(s.Related("paired with", s.CANDIDATE), test)),
)
being.add("a|an <kind> you control", lambda noun: s.both(noun.filter, YOURS))
attacking_you.add(
    "attacking the same player or planeswalker",
    _attacking(s.both(s.Among(s.AttackedBy(d.Pronoun("attacker"))), s.Not(s.OfType(types.BATTLE)))),
)
