"""Coins (705) and dice (706)."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.oracle.drafts import RollAgain
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed

verbs = Verbs("chance")

verbs.add("flip a coin", e.FlipCoin())
verbs.add(
    "flip <number> coins",
    lambda n: e.then(
        e.Note("heads", s.ZERO),
        e.Repeat(n, e.FlipCoin(e.Note("heads", s.Sum(s.Result("heads"), s.ONE)), is_called=False)),
    ),
)
for _sides in (4, 6, 8, 10, 12, 20):
    verbs.add(f"roll a d{_sides}", e.RollDie(_sides))
verbs.add("roll a d20 and add <amount>", lambda more: e.RollDie(20, plus=more))
verbs.add("roll a six-sided die", e.RollDie(6))
verbs.add("roll again", RollAgain())

verbs.event("win a coin flip", deed("wins a coin flip"))
verbs.event("lose a coin flip", deed("loses a coin flip"))
verbs.event("roll ( a die / one or more dice )", deed("rolls a die"))  # they are rolled singly
