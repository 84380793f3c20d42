"""Verbs whose subject is an object: "deals 2 damage", "fights"."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Effect, Ref
from manypaths.oracle.drafts import (
    DIVIDED,
    ELIDED,
    SAME,
    Tallied,
)
from manypaths.oracle.grammar import pieces
from manypaths.oracle.grammar.actions import object_deed, object_order, object_verb
from manypaths.oracle.grammar.predicates import Changes
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

# Verbs of objects, which stand in as `SAME`.
hit = Phrase("hit", "2 damage to any target")
hit.add("<quantity> damage to <recipient>", e.Hit)
hit.add(
    "<quantity> damage to <recipient> for each <countable>",
    lambda n, to, each: e.Hit(times(n, each), to),
)
hit.add("damage equal to <amount> to <recipient>", e.Hit)
hit.add("damage to <recipient> equal to <amount>", lambda to, number: e.Hit(number, to))
hit.add(
    "<quantity> damage divided as you choose among <target>",
    lambda number, among: e.Hit(None, replace(among, divides=number)),
)
hit.add("double that damage", lambda: e.Hit(s.Product(s.Const(2), Tallied("event damage")), ELIDED))
hit.add(
    "<quantity> damage divided as you choose among ( them / those permanents and/or players )",
    lambda n: e.Hit(n, DIVIDED),
)
hit.add(
    "<quantity> damage to <group> if <condition>",
    lambda n, to, test: (
        e.Hit(s.Depending(test, n, s.ZERO), to) if tree.contains(test, s.ManaSpent) else None
    ),
    "2 damage to each creature if {R} was spent to cast it",
)
listing("hits", "hit", "and")
object_verb("deal <hits>", lambda hits: e.Damage(SAME, hits))
object_verb("deal <quantity> damage", lambda number: e.Damage(SAME, (e.Hit(number, ELIDED),)))
object_verb("fight <object>", lambda other: e.Fight(SAME, other))
object_verb("phase out", e.PhaseOut(SAME))
object_verb("enter tapped", e.EnterTapped())
object_verb("become prepared", e.Designate(SAME, "prepared"))
object_verb("become unprepared", e.Designate(SAME, "prepared", s.ZERO))
object_verb("transform", e.Transform(SAME))


def _become_copy(original: Ref, lasts: c.Duration | None, changes: Changes | None) -> Effect:
    kept = tuple(it for it in changes or () if it != pieces.THIS_ABILITY)
    return e.BecomeCopy(SAME, original, kept, lasts or c.ALWAYS, len(kept) < len(changes or ()))


object_verb("become a copy of <object> [<duration>] [<exceptions>]", _become_copy)


for _phrase in (object_order, object_deed):
    _phrase.add("<timed>", lambda it: e.Apply(SAME, *it))
    _phrase.add(
        "gain(s) your choice of <granted-options> <duration>",
        lambda options, lasts: e.Either(
            tuple(text for _, text in options),
            tuple(e.Apply(SAME, (c.Grant(abilities),), lasts) for abilities, _ in options),
        ),
    )
granted_option = Phrase("granted-option", "flying")
granted_option.add("<granted@>", lambda it: it)
listing("granted-options", "granted-option", "or")
