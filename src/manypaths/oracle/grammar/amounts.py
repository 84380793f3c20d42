"""Amounts: "the number of Swamps you control", "its power", "for each card in your hand"."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Filter, Ref
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle.drafts import THAT_PLAYER, Noun, Tallied, ThisWay
from manypaths.oracle.grammar.kinds import OTHER, YOURS, narrowed
from manypaths.oracle.grammar.references import each_of_both
from manypaths.oracle.parsing.phrases import Phrase

THAT_MUCH = Tallied()
DIFFERENCE = Tallied("difference")  # between the two sides of the condition before it


def deaths(test: Filter) -> s.Pattern:
    return s.Pattern(terms.LEAVE, test, destination=terms.GRAVEYARD)


def count_of(noun: Noun, other: bool = False) -> Amount | None:
    ref = (narrowed(noun, OTHER) if other else noun).ref()
    return None if ref is None else s.Count(ref)


def casts(test: Filter, player: Ref) -> Amount:
    return s.ThisTurn(s.Pattern(terms.CAST, test, player=s.Among(player)))


# What follows "for each" or "the number of".
countable = Phrase("countable", "creature you control")
countable.add("?other <noun>", lambda other, noun: count_of(noun, other))
countable.add("<counter> on <object>", s.CountersOn)
countable.add("counter(s) on <object>", lambda holder: s.CountersOn("", holder))
countable.add("<counter> you have", lambda kind: s.CountersOn(kind, s.YOU))
countable.add("opponent(s) [you have]", s.Count(s.OPPONENTS))
countable.add("<noun> that died this turn", lambda it: s.ThisTurn(deaths(it.filter)))
countable.add(
    "<noun> that died under your control this turn",
    lambda it: s.ThisTurn(deaths(s.both(it.filter, YOURS))),
)
countable.add(
    "?other <noun> you've cast this turn",
    lambda other, it: casts((narrowed(it, OTHER) if other else it).filter, s.YOU),
    "spell you've cast this turn",
)
countable.add(
    "card(s) you've drawn this turn", s.ThisTurn(s.Pattern(terms.DRAW, player=s.Among(s.YOU)))
)
countable.add(
    "<noun> you attacked with this turn",  # 608.2i
    lambda it: s.ThisTurn(s.Pattern(terms.ATTACK, it.filter, player=s.Among(s.YOU)), distinct=True),
)
countable.add("time(s) ( it / <this> ) was kicked", lambda _=None: s.TimesPaid("kicker"))
countable.add("times you chose a mode for <object>", lambda spell: s.Stat("modes chosen", spell))
countable.add("basic land type(s) among <group>", lambda it: s.Variety("basic land types", it))
countable.add("color(s) among <group>", lambda it: s.Variety("colors", it))
countable.add("card type(s) among <group>", lambda it: s.Variety("card types", it))
countable.add("<counter> removed this way", lambda _: Tallied("removed"))
countable.add("counter(s) removed this way", Tallied("removed"))
countable.add("of <owning> colors", lambda it: s.Variety("colors", it))
countable.add("mana value(s) among <group>", lambda it: s.Variety("mana value", it))
countable.add("different powers among <group>", lambda it: s.Variety("power", it))
countable.add(
    "color(s) of mana spent to cast <object>", lambda it: s.ManaSpent(it, ALL_COLORS, True)
)
countable.add(
    "<noun> they've cast this turn",
    lambda it: casts(it.filter, THAT_PLAYER),
    "spells they've cast this turn",
)
countable.add(
    "card(s) you've ( discarded / cycled or discarded ) this turn",
    s.ThisTurn(s.Pattern(terms.DISCARD, player=s.Among(s.YOU))),
)
countable.add(
    "<noun> put into your graveyard from the battlefield this turn",
    lambda it: s.ThisTurn(deaths(s.both(it.filter, s.OwnedBy(s.YOU)))),
)
countable.add(
    "<noun> that left the battlefield under your control this turn",
    lambda it: s.ThisTurn(s.Pattern(terms.LEAVE, s.both(it.filter, YOURS))),
)
countable.add(
    "<noun> ( you had enter / that entered ) the battlefield under your control this turn",
    lambda it: s.ThisTurn(s.Pattern(terms.ENTER, s.both(it.filter, YOURS))),
)
countable.add(
    "times it's been cast from the command zone this game", s.Stat("commander casts", s.SUBJECT)
)
countable.add("<countable> and each <countable>", s.Sum)
countable.add(
    "<head> and <noun>",
    lambda a, b: s.Count(it) if (it := each_of_both(a, b)) else None,
    "Aura and Equipment attached to it",
)

term = Phrase("term", "the number of creatures you control")
term.add("<number>", lambda number: number)
term.add("the [total] number of <countable>", lambda number: number)
term.add("<owning> <stat>", lambda owner, name: s.Stat(name, owner))
term.add("the <stat> of <object>", s.Stat)
term.add("the total <stat> of <group>", s.Stat)
term.add("the greatest|highest <stat> among <group>", lambda name, of: s.Stat(name, of, True))
term.add("<whose> life total", lambda player: s.Stat("life", player))
term.add("your devotion to <colors-and>", lambda colors: s.Devotion(sum(colors)))
term.add(
    "the least|lowest <stat> among <group>",
    lambda name, of: s.Across("least", of, s.Stat(name, s.CANDIDATE)),
)
term.add("<whose> starting life total", lambda player: s.Stat("starting life", player))
term.add("your speed", s.Marked("speed", s.YOU))
term.add("the amount of mana spent to cast <object>", lambda it: s.ManaSpent(it, ALL_TYPES))
term.add("the amount of ( {e} / life / mana ) paid this way", Tallied("paid"))
term.add("the damage prevented this way", Tallied("prevented"))
term.add("the difference", DIFFERENCE)
term.add(
    "the greatest number of cards a player discarded this way",
    s.Across("greatest", s.EVERYONE, s.Count(s.Only(ThisWay("discarded"), s.OwnedBy(s.CANDIDATE)))),
)
term.add("that much|many", THAT_MUCH)
term.add("that damage", Tallied("event damage"))
term.add("the result", Tallied("rolled"))
term.add("the damage dealt this way", Tallied("dealt"))
term.add("the [total] life lost this way", Tallied("lost"))
term.add(
    "the amount of life you gained this turn",
    s.ThisTurn(s.Pattern(terms.GAIN_LIFE, player=s.Among(s.YOU)), total=True),
)

rounding = Phrase("rounding", ", rounded up")
rounding.add(", rounded up", "up")
rounding.add(", rounded down", "down")

amount = Phrase("amount", "the number of creatures you control")
amount.add("<term>", lambda it: it)
amount.add("<term> plus <term>", s.Sum)
amount.add("<term> minus <term>", lambda a, b: s.Sum(a, s.Product(s.Const(-1), b)))
amount.add("twice <term>", lambda it: s.Product(s.Const(2), it))
amount.add("<number> times <term>", s.Product)
amount.add(
    "half <whose> starting life total", lambda it: s.Half(s.Stat("starting life", it), False)
)
amount.add("half <term> <rounding>", lambda it, way: s.Half(it, way == "up"))

# A number that stands before its noun: "three cards", "that much damage".
quantity = Phrase("quantity", "two")
quantity.add("<count>", lambda it: it)
quantity.add("that much|many", THAT_MUCH)
quantity.add("twice ( that much / that many )", s.Product(s.Const(2), THAT_MUCH))
quantity.add("<number> times x", lambda n: s.Product(n, s.X()))
quantity.add("<number> ˣ", lambda n: s.Raised(n, s.X()))
quantity.add("twice x", s.Product(s.Const(2), s.X()))
