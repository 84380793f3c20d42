"""Mana: what is added, and what it may be spent on."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import script_of
from manypaths.model.base import Effect, Filter
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, COLORLESS
from manypaths.oracle.drafts import THAT_TYPE, Noun, Ready, Watch, Whenever
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

listing("mana-or", "mana", "or|and/or")

# The permanents that "could produce" looks at: any one that fits is as good as another.
producer = Phrase("producer", "a land you control")
producer.add("a|an <noun>", lambda noun: noun.ref())
producer.add("<object>", lambda it: it)

palette = Phrase("palette", "any color")
palette.add("any [one] color", s.Fixed(ALL_COLORS))
palette.add(
    "any [one] color [that] <producer> could produce", lambda it: s.CouldProduce(it, ALL_COLORS)
)
palette.add(
    "any [one] type [that] <producer> could produce", lambda it: s.CouldProduce(it, ALL_TYPES)
)
palette.add("any type that land|permanent|creature|artifact [token] produced", s.Produced())
palette.add("any color in your commander 's color identity", s.CommanderIdentity())
palette.add("any color among <group>", s.ColorsOf)
palette.add("any of <owning> colors", s.ColorsOf)
palette.add("any of the exiled cards ' colors", s.ColorsOf(s.Exiled()))
palette.add("( the chosen / that ) color", s.ChosenColor())
palette.add("that type", THAT_TYPE)

mixture = Phrase("mixture", "in any combination of colors")
mixture.add("in any combination of colors", s.Fixed(ALL_COLORS))
mixture.add(
    "in any combination of <mana-or>",
    lambda some: s.Fixed(sum(it[0] for it in some)) if all(len(it) == 1 for it in some) else None,
)

added = Phrase("added", "{G}")
added.add("<mana-or>", e.AddMana)
added.add("<quantity> <mana>", lambda number, mana: e.AddMana((mana,), amount=number))
added.add(
    "x <mana> or x <mana>",
    lambda *two: e.AddMana(two, amount=s.X()),
)
added.add("<quantity> mana of <palette>", lambda number, it: e.AddMana(palette=it, amount=number))
added.add("<quantity> mana <mixture>", lambda n, it: e.AddMana(palette=it, amount=n, mixed=True))
added.add("an amount of <mana> equal to <amount>", lambda mana, n: e.AddMana((mana,), amount=n))
added.add(
    "an amount of mana of <palette> equal to <amount>",
    lambda it, n: e.AddMana(palette=it, amount=n),
)
added.add(
    "<mana> or one mana of the chosen color",
    lambda it: (
        e.AddMana(palette=s.Blend(s.Fixed(it[0]), s.ChosenColor())) if len(it) == 1 else None
    ),
)


@added.rule("<added> for each <countable>")
def _for_each(effect: object, number: s.Count) -> e.AddMana | None:
    """Each mana's type is then a choice of its own, unless it is "of any one color"."""
    if not isinstance(effect, e.AddMana) or any(len(it) > 1 for it in effect.bundles[1:]):
        return None
    effect = replace(effect, mixed=len(effect.bundles) > 1)
    if effect.palette is not None and not isinstance(effect.palette, s.ChosenColor):
        if effect.amount != s.ONE:
            return None
        effect = replace(effect, mixed=True)
    return replace(effect, amount=times(effect.amount, number))


def _spells(noun: Noun) -> Filter | None:
    return noun.filter if noun.zones == (terms.STACK,) else None


spells = Phrase("spells", "a creature spell")
spells.add("[a|an] <noun>", _spells, "a creature spell")
spells.add("<spells> or <spells>", lambda *two: s.Or(two), "a creature spell or a red spell")
spells.add("your commander", s.both(s.Is("commander"), s.OwnedBy(s.YOU)))

abilities_of = Phrase("abilities-of", "abilities of artifacts")
abilities_of.add("( abilities / an ability )", s.ANYTHING)
abilities_of.add(
    "( abilities of / an ability of a|an ) <noun>",
    lambda it: (
        s.both(it.filter, s.InZone(terms.BATTLEFIELD)) if it.zones == (terms.BATTLEFIELD,) else None
    ),
)
abilities_of.add("( abilities of / an ability of a|an ) <kind> source(s)", lambda noun: noun.filter)
abilities_of.add(
    "an ability of a|an <kind> source of the chosen type",
    lambda it: s.both(it.filter, s.OfChosenType()),
)


def _rider(test: Filter, effect: Effect) -> e.Spending:
    return e.Spending(unlimited=True, rider=effect, rider_for=test)


spending = Phrase("spending", "Spend this mana only to cast a creature spell")
spending.add("spend this mana only to cast <spells>", e.Spending)
spending.add("spend this mana only to activate <abilities-of>", lambda it: e.Spending(abilities=it))
spending.add(
    "spend this mana only to cast <spells> or|and [to] activate <abilities-of>", e.Spending
)
spending.add(
    "if that mana is spent on <spells> , it gains <grants>",
    lambda test, it: _rider(test, Ready(e.Apply(s.SUBJECT, (c.Grant(it),)))),
)
spending.add(
    "if that mana is spent on <spells> , that spell can't be countered",
    lambda test: _rider(test, Ready(e.Apply(s.SUBJECT, (c.Rule(c.CANT_BE_COUNTERED),)))),
)
spending.add(
    "spend this mana only to cast <spells> or activate ( an equip ability / equip abilities )",
    lambda test: e.Spending(test, s.Not(s.ANYTHING), "equip"),
)
spending.add(
    "spend this mana only to cast <spells> , and that spell can't be countered",
    lambda test: e.Spending(test, rider=Ready(e.Apply(s.SUBJECT, (c.Rule(c.CANT_BE_COUNTERED),)))),
)
spending.add(
    "if that mana is spent on <spells> , it gains <grants> until end of turn",
    lambda test, it: _rider(test, Ready(e.Apply(s.SUBJECT, (c.Grant(it),), c.THIS_TURN))),
)
spending.add(
    "when ( that mana is spent / you spend this mana ) to cast <spells> , <statement>",
    lambda test, it: _rider(test, e.Reflex(Whenever(Watch(()), None, script_of(it)))),
)
for _words, _kind in (("turn", c.END_OF_TURN), ("combat", c.END_OF_COMBAT)):
    spending.add(
        f"until end of {_words} , you don't lose this mana as steps and phases end",
        e.Spending(unlimited=True, lasts=_kind),
    )
spending.add(
    "spend this mana only to pay cumulative upkeep costs", e.Spending(purpose="cumulative upkeep")
)
spending.add(
    "this mana can't be spent to cast <spells>",
    lambda test: e.Spending(s.Not(test), only_limits_spells=True),
)

# What a replacement effect makes a permanent produce.
product = Phrase("product", "{B}")
product.add("<mana>", lambda mana: s.Fixed(mana[0]) if len(mana) == 1 else None)
product.add("colorless mana", s.Fixed(COLORLESS))
product.add("mana of a color of your choice", s.Fixed(ALL_COLORS))
product.add("mana of the chosen color", s.ChosenColor())

produces = Phrase("produces", "{B} instead of any other type")
produces.add("<product> instead of any other type", lambda it: e.ReplaceMana(it, ALL_TYPES))
produces.add("<product> instead of any other color", lambda it: e.ReplaceMana(it, ALL_COLORS))
produces.add("<product> instead of <color> mana", e.ReplaceMana)
produces.add(
    "[one] <product> instead of any other type and amount",
    lambda it: e.ReplaceMana(it, ALL_TYPES, single=True),
)
produces.add("twice as much of that mana instead", e.SetAmount(s.Product(s.Const(2), s.ThatMuch())))
produces.add(
    "<number> times as much of that mana instead", lambda n: e.SetAmount(s.Product(n, s.ThatMuch()))
)
