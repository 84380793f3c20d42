"""Permissions to look at what is hidden: face-down permanents, and cards in exile."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Static
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.parsing.phrases import Phrase

simple_clause = Phrase("looking-simple-clause")
static = Phrase("looking-static")
statics = Phrase("looking-statics")


LOOKING = rule(RuleKind.MAY_BE_LOOKED_AT)
peeking = Phrase("peeking", "you may look at face-down creatures any time")
peeking.add(
    "you may look at <noun> any time",
    lambda hidden: (
        hidden.ref()
        if hidden.zones == (terms.BATTLEFIELD,) and s.Is("face down") in conjuncts(hidden.filter)
        else None
    ),
    peeking.sample,
)
static.add("you may look at cards exiled with <this>", lambda _: Static(s.Exiled(), LOOKING))
static.add("<peeking>", lambda hidden: Static(hidden, LOOKING))
statics.add(
    "you may look at the top card of your library and at <noun> any time .",
    lambda hidden: (
        (Static(s.YOU, (c.Rule(RuleKind.SEES_TOP),)), Static(s.All(hidden.filter), LOOKING))
        if s.Is("face down") in conjuncts(hidden.filter)
        else None
    ),
    "You may look at the top card of your library and at face-down creatures any time.",
)
simple_clause.add("<peeking>", lambda hidden: e.Apply(hidden, LOOKING))
