"""What a permanent produces instead (106.12b)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, COLORLESS
from manypaths.oracle.parsing.phrases import Phrase, listing

# What a replacement effect makes a permanent produce.
product = Phrase("product", "{B}")
product.add("<mana>", lambda mana: s.Fixed(mana[0]) if len(mana) == 1 else None)
product.add("colorless mana", s.Fixed(COLORLESS))
product.add("mana of a color of your choice", s.Fixed(ALL_COLORS))
product.add("mana of the chosen color", s.ChosenColor())

produces = Phrase("produces", "{B} instead of any other type")
produces.add("<product> instead of any other type", lambda mana: e.ReplaceMana(mana, ALL_TYPES))
produces.add("<product> instead of any other color", lambda mana: e.ReplaceMana(mana, ALL_COLORS))
produces.add("<product> instead of <color> mana", e.ReplaceMana)
produces.add(
    "[one] <product> instead of any other type and amount",
    lambda mana: e.ReplaceMana(mana, ALL_TYPES, single=True),
)
produces.add("twice as much of that mana instead", e.SetAmount(s.Product(s.Const(2), s.ThatMuch())))
produces.add(
    "<number> times as much of that mana instead", lambda n: e.SetAmount(s.Product(n, s.ThatMuch()))
)

# Mana (106.12b)
mana_event = Phrase("mana-event", "if you tap a land for mana")
mana_event.add(
    "if <anyone> tap(s) <permanent> <for-mana>",
    lambda who, what, pattern: replace(pattern, subject=what.filter, player=who),
)
mana_event.add(
    "if <permanent> is tapped <for-mana>",
    lambda what, pattern: replace(pattern, subject=what.filter),
)

changed_production = Phrase(
    "changed-production", "if you tap a land for mana, it produces {U} instead of any other type"
)
changed_production.add(
    "<mana-event> , ( it / that <type-word> ) produces <produces>",
    lambda event, *rest: Replacement(event, rest[-1]),
)
changed_production.add(
    "<noun> tapped for mana produce <produces>",
    lambda noun, effect: Replacement(s.Pattern(terms.TAP_FOR_MANA, noun.filter), effect),
)

replacement = Phrase("mana-replacement")
replacement.add("<changed-production> .", lambda ability: ability)

twisted = Phrase("twisted", "Plains produce {R}")
twisted.add(
    "<noun> produce <product>",
    lambda noun, made: Replacement(
        s.Pattern(terms.TAP_FOR_MANA, noun.filter), e.ReplaceMana(made, ALL_TYPES)
    ),
)
listing("twisted-list", "twisted", "and")
replacement.add(
    "if tapped for mana , <twisted-list> instead of any other type .",
    lambda replacements: replacements,
)
