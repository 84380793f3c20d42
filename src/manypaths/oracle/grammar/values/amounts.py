"""Amounts: "the number of Swamps you control", "its power", "twice that much"."""

from functools import partial, reduce

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Ref
from manypaths.model.mana import ALL_TYPES
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Tallied, ThisWay
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.casting import SNOW, spent_from
from manypaths.oracle.parsing.phrases import Phrase

_LIFE = s.Stat("life", s.CANDIDATE)
THAT_MUCH = Tallied()
DIFFERENCE = Tallied("difference")  # between the two sides of the condition before it

term = Phrase("term", "the number of creatures you control")
term.include("history-term")
term.add("<number>", lambda number: number)
term.add("the [total] number of <countable>", lambda number: number)
term.add("<owning> <stat>", lambda owner, name: s.Stat(name, owner))
term.add("the <stat> of <object>", s.Stat)
term.add("the total <stat> of <group>", s.Stat)
term.add(
    "the total <stat> of <object>",
    lambda name, of: s.Stat(name, of) if isinstance(of, d.Pronoun) and of.plural else None,
    "the total power of the sacrificed creatures",
)
term.add("the life total of an opponent with the most life", s.Stat("life", s.OPPONENTS, True))
term.add("the difference between <term> and <term>", s.Difference)
term.add(
    "the difference between <owning> power and toughness",
    lambda creature: s.Difference(s.Stat("power", creature), s.Stat("toughness", creature)),
)


@term.rule("the greatest power and/or toughness among <group>")
def _greatest_of_either(creatures: Ref) -> Amount:
    power, toughness = s.Stat("power", creatures, True), s.Stat("toughness", creatures, True)
    return s.Depending(s.Compare(power, ">", toughness), power, toughness)


term.add(
    "the difference between those players ' life totals",
    s.Difference(
        s.Across("greatest", d.THOSE_PLAYERS, _LIFE), s.Across("least", d.THOSE_PLAYERS, _LIFE)
    ),
)
term.add(
    "the greatest number of <noun> that have a <shared> in common",
    lambda noun, quality: noun.ref() and s.MostAlike(quality, noun.ref()),
)
term.add("the greatest|highest <stat> among <group>", lambda name, of: s.Stat(name, of, True))
term.add(
    "the greatest|highest <stat> among the milled cards",
    lambda name: s.Stat(name, ThisWay("milled"), True),
)
term.add(
    "the greatest|highest <stat> among <group> and <group>",
    lambda name, here, there: (
        s.Stat(name, s.Both(here, there), True)
        if getattr(here, "zones", ()) == (terms.BATTLEFIELD,)
        and getattr(there, "zones", ()) == (terms.GRAVEYARD,)
        else None
    ),
    "the greatest power among creatures you control and creature cards in your graveyard",
)
term.add("their total <stat>", lambda name: s.Stat(name, d.THEM))
term.add("<whose> life total", lambda player: s.Stat("life", player))
term.add("your devotion to <colors-and>", lambda colors: s.Devotion(s.Fixed(sum(colors))))
term.add("your devotion to ( that / the chosen ) color", s.Devotion(s.ChosenColor()))
term.add(
    "the least|lowest <stat> among <group>",
    lambda name, of: s.Across("least", of, s.Stat(name, s.CANDIDATE)),
)
term.add("<whose> starting life total", lambda player: s.Stat("starting life", player))
term.add("your speed", s.Marked("speed", s.YOU))
term.add("the amount of mana spent to cast <object>", lambda spell: s.ManaSpent(spell, ALL_TYPES))
term.add("the amount of {s} spent to cast <object>", lambda spell: spent_from(SNOW, spell))
term.add("the amount of unspent mana you have", s.UnspentMana(ALL_TYPES, s.YOU))
term.add("the <stat> of the creature it targets", lambda stat: s.Stat(stat, s.TargetsOf(s.THIS)))
term.add("the amount of ( {e} / life / mana ) paid this way", Tallied("paid"))
term.add("the amount of {e} you have", s.CountersOn("energy", s.YOU))
term.add("the [amount of] damage dealt", Tallied("event damage"))
term.add("the damage prevented this way", Tallied("prevented"))
term.add("the difference", DIFFERENCE)
_POWER = s.Stat("power", s.CANDIDATE)
term.add(
    "the difference between the chosen creatures ' powers",
    s.Difference(s.Stat("power", d.ALL_CHOSEN, True), s.Across("least", d.ALL_CHOSEN, _POWER)),
)
term.add("the [last] chosen number", s.ChosenNumber())
term.add("the life paid as ( it / <this> ) entered", lambda _=None: s.ChosenNumber())
term.add("the last noted life total for <this>", lambda _: s.ChosenNumber())
term.add("the life paid as <this> was cast", lambda _: d.LifePaid())
term.add("that|the number", d.ThatNumber())
term.add("the <extreme> number", d.ExtremeNumber)
term.add(
    "the greatest number of cards a player discarded this way",
    s.Across("greatest", s.EVERYONE, s.Count(s.Only(ThisWay("discarded"), s.OwnedBy(s.CANDIDATE)))),
)
term.add("that much|many", THAT_MUCH)
term.add(
    "( that|the damage / the amount of damage ( it / this creature ) dealt to that player )",
    Tallied("event damage"),
)
term.include("dice-term")
term.add("the result", Tallied("rolled"))
term.add("the damage dealt this way", Tallied("dealt"))
term.add("the [total] life lost this way", Tallied("lost"))

rounding = Phrase("rounding", ", rounded up")
rounding.add(", rounded up", "up")
rounding.add(", rounded down", "down")


fraction = Phrase("fraction", "half")  # (of how many equal parts it is one)
fraction.add("half", 2)
fraction.add("a third of", 3)
fraction.add("a tenth of", 10)


def fraction_of(parts: int, whole: Amount, way: str | None) -> Amount:
    share = d.Unrounded(whole, parts)
    return share if way is None else share.rounded(way)


def half_of(whole: Amount, way: str | None) -> Amount:
    return fraction_of(2, whole, way)


amount = Phrase("amount", "the number of creatures you control")
amount.add("<term>", lambda value: value)
amount.add("<term> plus <term>", s.Sum)
amount.add(
    "<number> plus twice <term>", lambda base, more: s.Sum(base, s.Product(s.Const(2), more))
)
amount.add(
    "<term> ( minus / in excess of ) <term>", lambda a, b: s.Sum(a, s.Product(s.Const(-1), b))
)
amount.add("twice <term>", lambda value: s.Product(s.Const(2), value))
amount.add("<number> times <term>", s.Product)
amount.add(
    "half <whose> starting life total",
    lambda player: s.Half(s.Stat("starting life", player), False),
    prefer=SET_PHRASE,
)
amount.add("<fraction> <term> [<rounding>]", fraction_of)

# A number that stands before its noun: "three cards", "that much damage".
quantity = Phrase("quantity", "two")
quantity.add("<count>", lambda value: value)
quantity.add("that much|many", THAT_MUCH)
quantity.add("twice ( that much / that many )", s.Product(s.Const(2), THAT_MUCH))
quantity.add("<number> times x", lambda n: s.Product(n, s.X()))
quantity.add("<number> ˣ", lambda n: s.Raised(n, s.X()))
quantity.add("half x", d.Unrounded(s.X()))
quantity.add("twice x", s.Product(s.Const(2), s.X()))

some_cards = Phrase("some-cards", "a")
some_cards.add("<quantity>", lambda number: (number, number))
some_cards.add("<how-many>", lambda bounds: bounds, "up to two")
for _verb in ("gained", "lost"):
    term.add(f"the amount of life you {_verb}", d.Tallied("event life"))
for _words, _players in (("[all] players", s.EVERYONE), ("your opponents", s.OPPONENTS)):
    term.add(f"the highest life total among {_words}", s.Stat("life", _players, True))
    term.add(f"the lowest life total among {_words}", s.Across("least", _players, _LIFE))
term.add(
    "the number of cards in the hand of the opponent with the most cards in hand",
    s.Across("greatest", s.OPPONENTS, s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.HAND,)))),
)
term.add("( that [amount of] excess damage / the excess )", Tallied("event excess"))
term.add("the [amount of] excess damage dealt this way", Tallied("excess"))
term.add(
    "the [amount of] excess damage dealt to that creature this way",
    Tallied("excess", s.OfType(types.CREATURE)),
)
amount.add(
    "<term> or <term> , whichever is greater",
    lambda one, other: s.Depending(s.Compare(one, ">", other), one, other),
)
quantity.add("x plus <number>", lambda more: s.Sum(s.X(), more))
quantity.add("<number> minus x", lambda whole: s.Sum(whole, s.Product(s.Const(-1), s.X())))
quantity.add("x minus <number>", lambda fewer: s.Sum(s.X(), s.Product(s.Const(-1), fewer)))
term.add(
    "the greatest mana value of a commander <holder> own(s) on the battlefield or in the command"
    " zone",
    lambda who: s.Stat(
        "mana value",
        s.All(s.both(s.Is("commander"), s.OwnedBy(who)), (terms.BATTLEFIELD, terms.COMMAND)),
        True,
    ),
)

# Again and again
times_over = Phrase("times-over", "twice")
times_over.add("twice", s.Const(2))
times_over.add("<quantity> times", lambda number: number)
times_over.add("a number of times equal to <amount>", lambda number: number)
times_over.add("once for each <countable>", lambda number: number)
for _words, _players in (("an opponent", s.OPPONENTS), ("a player", s.EVERYONE)):
    term.add(
        f"the greatest number of <basic-noun> {_words} controls",
        lambda noun, players=_players: s.Across(
            "greatest", players, s.Count(s.All(s.both(noun.filter, s.ControlledBy(s.CANDIDATE))))
        ),
    )


@term.rule("the number of abilities from among <keyword-names> found among <group>")
def _keywords_found(keywords: tuple[str, ...], group: Ref) -> Amount:
    found: list[Amount] = [
        s.Depending(s.Matches(group, s.HasKeyword(name)), s.ONE, s.ZERO) for name in keywords
    ]
    return reduce(s.Sum, found)


term.add(
    "the greatest <stat> among <head> you controlled as you cast this spell",
    lambda stat, noun: d.AmountAsCast(
        s.Stat(stat, s.All(s.both(noun.filter, s.ControlledBy(s.YOU))), greatest=True)
    ),
)


term.add("the amount of mana this creature produced", Tallied("event mana"))
term.add("<owning> total toxic value", partial(s.Stat, "toxic value"))
term.add("the amount of mana they paid this way", s.Result("amount", by=s.ACTOR))
term.add("the number of cards they drew this way", Tallied("drawn"))
