"""Changes to the rules of attacking and blocking."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Static
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Limit
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME, YOU_OR_PLANESWALKER
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import CANT_ATTACK, cant
from manypaths.oracle.grammar.statics.prices import generic
from manypaths.oracle.parsing.phrases import Phrase

decree = Phrase("combat-decree")

# Combat
decree.add(
    "no more than <number> creature(s) can attack each combat",
    lambda n: Static(s.EVERYONE, cant(terms.ATTACK, "player", limit=Limit("combat", most=n))),
)

defended = Phrase("defended", "you")
defended.add("you", ME)
defended.add("you or planeswalkers you control", YOU_OR_PLANESWALKER)
decree.add(
    "<group> can't attack <defended> unless their controller pays <mana-cost> for each"
    " ( creature they control that's attacking you / of those creatures )",
    lambda who, whom, cost: (
        Static(who, cant(terms.ATTACK, other=whom, toll=Cost(generic=it)))
        if (it := generic(cost, 1))
        else None
    ),
    "creatures can't attack you unless their controller pays {2} for each of those creatures",
)
NEXT_COMBAT = c.Duration(c.NEXT_COMBAT)
_CREATURES = s.All(CREATURE)

simple_clause = Phrase("combat-simple-clause")
simple_clause.add(
    "you choose which creatures attack this turn",
    e.Apply(_CREATURES, rule(c.ATTACKS_AS_TOLD), c.THIS_TURN),
)
simple_clause.add(
    "you choose which creatures block <duration> and how those creatures block",
    lambda lasts: e.Apply(_CREATURES, rule(c.BLOCKS_AS_TOLD), lasts),
)
decree.add(
    "<players> can't attack with <creatures>",
    lambda who, test: a.Static(s.All(s.both(test, s.ControlledBy(who))), CANT_ATTACK),
)
