"""Spending mana as though it were of any color or type (609.4b), or life in its place."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.abilities import Static
from manypaths.model.base import Filter, Ref
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, COLORLESS, SNOW_MANA
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.grammar.statics.spells import spells_of
from manypaths.oracle.parsing.phrases import Phrase

rule_change = Phrase("any-mana-rule-change")
simple_clause = Phrase("any-mana-simple-clause")
statics = Phrase("any-mana-statics")

# The types of mana symbol that any mana can pay (609.4b).
you_spend_any = Phrase("you-spend-any", "you can spend mana of any type")
spend_any = Phrase("spend-any", "mana of any type can be spent")
spend_any.add("<you-spend-any>", lambda symbols: symbols)
for _word, _types in (("type", ALL_TYPES), ("color", ALL_COLORS)):
    you_spend_any.add(
        f"you ( can spend / may spend mana as though it were ) mana of any {_word}", _types
    )
    spend_any.add(f"mana of any {_word} can be spent", _types)

any_mana = Phrase("any-mana", "mana of any type can be spent to cast it")
any_mana.add(
    "<spend-any> to cast ( it / them / that spell / those spells / ( a spell / spells ) this way )",
    lambda symbols: symbols,
)

wild_mana = Phrase("wild-mana", "you may spend blue mana as though it were mana of any color")
_AS_ANY_COLOR = "as though it were mana of any color"
wild_mana.add(f"you may spend <color> mana {_AS_ANY_COLOR}", lambda color: color)
wild_mana.add(f"you may spend colorless mana {_AS_ANY_COLOR}", COLORLESS)
wild_mana.add(f"you may spend mana from snow sources {_AS_ANY_COLOR}", SNOW_MANA)


def _for_abilities(kinds: int) -> c.Rule:
    return c.Rule(RuleKind.SOME_MANA_PAYS, amount=s.Const(kinds))


simple_clause.add(
    "<group> gains all activated abilities of <target> <duration> . <wild-mana> to activate"
    " those abilities",
    lambda group, lender, lasts, kinds: e.Apply(
        s.Only(group, s.ANYTHING), (c.Borrow(lender), _for_abilities(kinds)), lasts
    ),
)


def _paid_with_any(noun: Noun, symbols: int) -> Static | None:
    spells = spells_of(noun, YOURS)
    leave = c.Rule(RuleKind.ANY_MANA_PAYS, amount=s.Const(symbols))
    return None if spells is None else Static(spells, (leave,))


rule_change.add(
    "<you-spend-any> to cast <noun>",
    lambda symbols, spells: _paid_with_any(spells, symbols),
    "you can spend mana of any type to cast creature spells",
)


def _activated_with_any(symbols: int, sources: Ref, abilities: Filter | None = None) -> Static:
    return Static(sources, (c.Rule(RuleKind.ANY_MANA_PAYS, abilities, s.Const(symbols)),))


rule_change.add("<you-spend-any> to activate abilities of <sources>", _activated_with_any)
rule_change.add(
    "<spend-any> to ( activate / pay the activation costs of ) <this> 's abilities",
    _activated_with_any,
)


rule_change.add(
    "<wild-mana> to pay the activation costs of <this> 's abilities",
    lambda kinds, this: Static(this, (_for_abilities(kinds),)),
)
statics.add(
    "<you-spend-any> to cast <noun> or to activate abilities of <sources> .",
    lambda symbols, spells, sources: (
        (casting := _paid_with_any(spells, symbols))
        and (casting, _activated_with_any(symbols, sources))
    ),
    "You can spend mana of any type to cast spells or to activate abilities of artifacts.",
)


def _borrowed_for_any(borrowing: Static, symbols: int) -> tuple[Static, ...] | None:
    change = borrowing.changes[-1]
    if not isinstance(change, c.Borrow) or borrowing.affects != s.THIS or borrowing.condition:
        return None
    borrowed = s.Shares("activated abilities", change.of)
    return borrowing, _activated_with_any(symbols, s.THIS, borrowed)


statics.add(
    "<static> . <you-spend-any> to activate those abilities .",
    _borrowed_for_any,
    "This creature has all activated abilities of all lands."
    " You can spend mana of any type to activate those abilities.",
)
rule_change.add(
    "for each <mana> in a cost , you may pay 2 life rather than pay that mana",
    lambda mana: (
        Static(s.YOU, (c.Rule(RuleKind.LIFE_FOR_MANA, amount=s.Const(mana[0])),))
        if len(mana) == 1
        else None
    ),
)
