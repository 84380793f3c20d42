"""Exceptions to copying (707.9): "except it isn't legendary"."""

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.oracle.drafts import OtherAbilities
from manypaths.oracle.grammar.statics.predicates import losing, only_that
from manypaths.oracle.parsing.phrases import Phrase, listing

THIS_ABILITY = c.Grant(())  # only a permanent that becomes a copy can keep one

exception = Phrase("exception", "it isn't legendary")
exception.add(
    "( it isn't / it's not / the token|copy isn't / the tokens aren't ) legendary",
    lambda: (c.Retype(remove_types=types.LEGENDARY),),
)
exception.add(
    "( it has / they have / the token has ) <grants>", lambda abilities: (c.Grant(abilities),)
)
exception.add("it has <this> 's other abilities", lambda _: (OtherAbilities(),))
exception.add("it's <size>", lambda size: (c.SetPT(*size),))
exception.add("( it's / they're / he|she 's / the copy is ) <identity>", lambda changes: changes)
exception.add(
    "it's <identity> and it loses all other card types",
    lambda changes: only_that(changes, False),
    "it's an artifact and it loses all other card types",
)
exception.add("its|his|her name is <this@>", lambda said: (c.Rename(said[1]),))
exception.add(
    "it has ( <grants> and this ability / this ability and <grants> )",
    lambda it: (c.Grant(it), THIS_ABILITY),
)
exception.add(
    "it doesn't copy that creature 's color",
    lambda: (c.Recolor(s.ColorsOf(s.THIS, True)),),  # 707.9c
)
exception.add(
    "its|their power is <amount> and its|their toughness is <amount>",
    lambda power, toughness: (c.SetPT(power, toughness),),
)
exception.add("( it / the token ) has no mana cost", lambda: (c.Rename(no_mana_cost=True),))
exception.add("it has this ability", lambda: (THIS_ABILITY,))

# One that shares the subject of the one before.
further = Phrase("further-exception", "has haste")
further.add("has <grants>", lambda abilities: (c.Grant(abilities),))
further.add("loses <keyword-names>", losing)
further.add("is <identity>", lambda changes: changes)
exception.add("<exception> ( , / [,] and ) <further-exception>", lambda first, more: first + more)

listing("exception-list", "exception", "and")

exceptions = Phrase("exceptions", ", except it isn't legendary")
exceptions.add(
    "[,] except <exception-list>", lambda lists: tuple(it for some in lists for it in some)
)
