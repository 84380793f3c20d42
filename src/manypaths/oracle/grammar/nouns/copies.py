"""Exceptions to copying (707.9): "except it isn't legendary"."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.model.abilities import Keyword
from manypaths.model.base import Ability
from manypaths.oracle.drafts import OtherAbilities
from manypaths.oracle.grammar.statics.predicates import losing, only_that
from manypaths.oracle.parsing.phrases import Phrase, listing

THIS_ABILITY = c.Grant(())  # only a permanent that becomes a copy can keep one

_CHANGELING = Keyword(text="Changeling", keyword="changeling", rule="707.9a")


def _copiable(ability: Ability) -> Ability:
    """One that comes of a copy effect may define a characteristic (604.3a)."""
    return replace(ability, rule="707.9a") if ability.rule == "604.3" else ability


# What a copy can be said to have.
copiable = Phrase("copiable", "haste")
copiable.add("<grants>", lambda abilities: (c.Grant(tuple(map(_copiable, abilities))),))
copiable.add("this ability", lambda: (THIS_ABILITY,))
copiable.add(
    "( <grants> and this ability / this ability and <grants> )",
    lambda abilities: (c.Grant(abilities), THIS_ABILITY),
)
copiable.add("changeling", lambda: (c.Grant((_CHANGELING,)), c.Retype(every_creature_type=True)))
copiable.add("no mana cost", lambda: (c.Rename(no_mana_cost=True),))
copiable.add("starting loyalty <number>", lambda loyalty: (c.SetLoyalty(loyalty),))

exception = Phrase("exception", "it isn't legendary")
_IS = "( it's / they're / he|she 's / the copy|token is )"
_HAS = "( it|he|she has / they have / the token has )"
exception.add(
    "( it isn't / it's|they're not / the token|copy isn't / the tokens aren't"
    " / those creatures aren't ) legendary",
    lambda: (c.Retype(remove_types=types.LEGENDARY),),
)
exception.add(f"{_HAS} <copiable>", lambda changes: changes)
exception.add("it has <this> 's other abilities", lambda _: (OtherAbilities(),))
exception.add(f"{_IS} <size>", lambda size: (c.SetPT(*size),))
exception.add(f"{_IS} <identity>", lambda changes: changes)
exception.add(
    "it's <identity> [,] and [it] loses all other card types",
    lambda changes: only_that(changes, False),
    "it's an artifact and it loses all other card types",
)
exception.add("its|his|her name is <this@>", lambda said: (c.Rename(said[1]),))
exception.add(
    "its name is <this@> 's <title-word>",
    lambda owner, word: (c.Rename(f"{owner[1]}'s {word}"),),
    "its name is Example's Shadow",
)
exception.add("its starting loyalty is <number>", lambda loyalty: (c.SetLoyalty(loyalty),))
exception.add(
    "its power and toughness are equal to <this> 's power and toughness",
    lambda this: (c.SetPT(s.Stat("copiable power", this), s.Stat("copiable toughness", this)),),
)
exception.add(
    "it doesn't copy that creature 's color",
    lambda: (c.Recolor(s.ColorsOf(s.THIS, True)),),  # 707.9c
)
exception.add(
    "its|their power is [equal to] <amount> and|, its|their toughness is [equal to] <amount>",
    lambda power, toughness: (c.SetPT(power, toughness),),
)

# One that shares the subject of the one before.
further = Phrase("further-exception", "has haste")
further.add("has <copiable>", lambda changes: changes)
further.add("loses <keyword-names>", losing)
further.add("is <identity>", lambda changes: changes)
exception.add("<exception> ( , / [,] and ) <further-exception>", lambda first, more: first + more)

listing("exception-list", "exception", "and")

exceptions = Phrase("exceptions", ", except it isn't legendary")
exceptions.add(
    "[,] except <exception-list>",
    lambda lists: tuple(change for changes in lists for change in changes),
)
