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

rule_change = Phrase("rule-change", "players can't gain life")
rule_change.include(
    "ability-rule-change",
    "as-though-rule-change",
    "combat-rule-change",
    "idiomatic-rule-change",
    "any-mana-rule-change",
    "other-cost-rule-change",
    "player-rule-change",
    "price-rule-change",
    "prohibition-rule-change",
    "seating-rule-change",
    "spell-rule-change",
    "vote-rule-change",
    "dice-rule-change",
)

statics = Phrase("rule-change-statics")
statics.add(
    "<rule-change> and <rule-change> .",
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


simple_clause = Phrase("rule-change-simple-clause")
simple_clause.add("<rule-change> <duration>", for_a_time)

statement = Phrase("rule-change-statement")
statement.add("<duration> , <rule-change>", lambda lasts, static: for_a_time(static, lasts))


statement.add(
    "<duration> , <rule-change> [,] and <rule-change>",
    lambda lasts, *rule_changes: e.then(*(for_a_time(static, lasts) for static in rule_changes)),
)
statement.add(
    "<duration> , <rule-change> [,] and <simple-clause>",
    lambda lasts, static, effect: (
        e.then(for_a_time(static, lasts), timed) if (timed := lasting(lasts, effect)) else None
    ),
    "this turn, players can't gain life and creatures get +1/+1",
)
statement.add(
    "<simple-clause> , and <duration> , <rule-change> and <rule-change>",
    lambda first, lasts, *rule_changes: e.then(
        first, *(for_a_time(static, lasts) for static in rule_changes)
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
