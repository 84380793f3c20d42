"""Coins (705) and dice (706)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.oracle.drafts import RollAgain
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("chance")


def _one_more(tally: s.Result) -> e.Note:
    return e.Note(tally.name, s.Sum(tally, s.ONE))


_HEADS = s.Result("heads")
verbs.add("flip a coin", e.FlipCoin())
verbs.add(
    "flip <number> coins",
    lambda coins: e.then(
        e.Note(_HEADS.name, s.ZERO), e.FlipCoin(_one_more(_HEADS), is_called=False, coins=coins)
    ),
)
verbs.add(
    "flip a coin until you lose a flip",
    e.then(
        e.Note(s.FLIPS_WON.name, s.ZERO),
        e.Repeat(None, e.FlipCoin(e.then(_one_more(s.FLIPS_WON), e.Again()))),
    ),
)

die = Phrase("die", "d20")
for _sides in (4, 6, 8, 10, 12, 20):
    die.add(f"d{_sides}", e.RollDie(_sides))
die.add("six-sided die|dice", e.RollDie(6))

verbs.add("roll a <die>", lambda roll: roll)
verbs.add(
    "roll <number> <die>", lambda dice, roll: None if dice == s.ONE else replace(roll, dice=dice)
)
verbs.add(
    "roll two <die> and choose one result", lambda roll: replace(roll, dice=s.Const(2), picks=True)
)
verbs.add(
    "roll <number> six-sided dice and store those results on it",
    lambda dice: e.RollDie(6, dice=dice, stores=True),
)
verbs.add("roll a d20 and add <amount>", lambda more: e.RollDie(20, plus=more))
verbs.add(
    "roll two <die> and ignore the lower roll",
    lambda roll: replace(roll, dice=s.Const(2), highest_only=True),
)
verbs.add(
    "roll a <die> for each <countable> and ignore all but the highest roll",
    lambda roll, dice: replace(roll, dice=dice, highest_only=True),
)
verbs.add("roll again", RollAgain())
verbs.add("reroll any number of <this> 's stored results", lambda _: e.Reroll(stored=True))

verbs.event("win a coin flip", deed("wins a coin flip"))
verbs.event("lose a coin flip", deed("loses a coin flip"))
verbs.event("roll a die", deed("rolls a die"))
verbs.event("roll one or more dice", deed("rolls dice"))
verbs.event("roll a <number>", lambda result: replace(deed("rolls a die"), amount=("=", result)))
verbs.event(
    "roll a <number> or higher", lambda result: replace(deed("rolls a die"), amount=(">=", result))
)
# These do nothing outside a Planechase game, which is not played.
verbs.add("planeswalk", e.NOTHING)
verbs.add("roll the planar die", e.NOTHING)
