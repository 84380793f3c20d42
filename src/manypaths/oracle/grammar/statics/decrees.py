"""Changes to the rules (613.11), as static abilities or, with a duration, as instructions."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.abilities import Static
from manypaths.model.base import Effect
from manypaths.oracle.drafts import SAME, THAT_PLAYER, About, Each
from manypaths.oracle.grammar.nouns.players import is_several
from manypaths.oracle.grammar.sentences.statements import lasting
from manypaths.oracle.parsing.phrases import Phrase

decree = Phrase("decree", "players can't gain life")
decree.include(
    "ability-decree",
    "as-though-decree",
    "combat-decree",
    "idiomatic-decree",
    "any-mana-decree",
    "other-cost-decree",
    "player-decree",
    "price-decree",
    "prohibition-decree",
    "seating-decree",
    "spell-decree",
    "vote-decree",
    "dice-decree",
)

statics = Phrase("decrees-statics")
statics.add(
    "<decree> and <decree> .",
    lambda *two: two,
    "you can't win the game and your opponents can't lose the game.",
)


def for_a_time(static: Static, lasts: c.Duration) -> Effect:
    changes = tuple(
        replace(change, condition=s.AllOf((change.condition or s.AllOf(()), static.condition)))
        if isinstance(change, c.RuleChange) and static.condition
        else change
        for change in static.changes
    )
    if lasts.player == THAT_PLAYER and is_several(static.affects):  # each has a turn of their own
        return Each(static.affects, e.Apply(THAT_PLAYER, changes, lasts))
    return e.Apply(static.affects, changes, lasts)


simple_clause = Phrase("decrees-simple-clause")
simple_clause.add("<decree> <duration>", for_a_time)

statement = Phrase("decrees-statement")
statement.add("<duration> , <decree>", lambda lasts, static: for_a_time(static, lasts))


statement.add(
    "<duration> , <decree> [,] and <decree>",
    lambda lasts, *decrees: e.then(*(for_a_time(static, lasts) for static in decrees)),
)
statement.add(
    "<duration> , <decree> [,] and <simple-clause>",
    lambda lasts, static, effect: (
        e.then(for_a_time(static, lasts), timed) if (timed := lasting(lasts, effect)) else None
    ),
    "this turn, players can't gain life and creatures get +1/+1",
)
statement.add(
    "<simple-clause> , and <duration> , <decree> and <decree>",
    lambda first, lasts, *decrees: e.then(
        first, *(for_a_time(static, lasts) for static in decrees)
    ),
)
statement.add(
    "<players> <ruling> <duration> if <fact> and <ruling> <duration> if <fact>",
    lambda who, *said: About(
        who,
        e.then(
            *(
                e.If(test, e.Apply(SAME, changes, lasts))
                for changes, lasts, test in (said[:3], said[3:])
            )
        ),
    ),
)
