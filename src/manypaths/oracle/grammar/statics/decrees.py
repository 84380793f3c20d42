"""Changes to the rules (613.11), as static abilities or, with a duration, as instructions."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Static
from manypaths.model.base import Effect
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.parsing.phrases import Phrase

decree = Phrase("decree", "players can't gain life")
decree.include(
    "ability-decree",
    "combat-decree",
    "idiomatic-decree",
    "permission-decree",
    "player-decree",
    "price-decree",
    "spell-decree",
)
decree.add(
    "<noun> can't enter the battlefield",
    lambda it: Static(s.All(it.filter, it.zones), cant(terms.ENTER)) if it.zones else None,
)

statics = Phrase("decrees-statics")
statics.add(
    "<decree> and <decree> .",
    lambda *two: two,
    "you can't win the game and your opponents can't lose the game.",
)


def for_a_time(static: Static, lasts: c.Duration) -> Effect:
    changes = tuple(
        replace(it, condition=s.AllOf((it.condition or s.AllOf(()), static.condition)))
        if isinstance(it, c.RuleChange) and static.condition
        else it
        for it in static.changes
    )
    return e.Apply(static.affects, changes, lasts)


simple_clause = Phrase("decrees-simple-clause")
simple_clause.add("<decree> <duration>", for_a_time)

statement = Phrase("decrees-statement")
statement.add("<duration> , <decree>", lambda lasts, it: for_a_time(it, lasts))
