"""Coins (705) and dice (706)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.oracle.drafts import RollAgain
from manypaths.oracle.grammar.sentences.coins import run_of_flips
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("chance")


verbs.add("flip a coin", e.FlipCoin())
verbs.add("flip <quantity> coins", lambda coins: e.FlipCoin(coins=coins))
verbs.add("flip a coin for each <each-of> [you have]", lambda owners: e.FlipCoin(for_each=owners))
verbs.add("flip a coin until you lose a flip", run_of_flips(e.Again()))

die = Phrase("die", "d20")
for _sides in (4, 6, 8, 10, 12, 20):
    die.add(f"d{_sides}", e.RollDie(_sides))
for _word, _sides in (("four", 4), ("six", 6), ("twenty", 20)):
    die.add(f"{_word}-sided die|dice", e.RollDie(_sides))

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
verbs.add(
    "roll two <die> and ignore the lower roll",
    lambda roll: replace(roll, dice=s.Const(2), highest_only=True),
)
verbs.add(
    "roll a <die> for each <countable> and ignore all but the highest roll",
    lambda roll, dice: replace(roll, dice=dice, highest_only=True),
)
verbs.add("roll a <die> and add <amount>", lambda roll, more: replace(roll, plus=more))
verbs.add("roll a <die> and subtract <amount>", lambda roll, less: replace(roll, minus=less))
verbs.add(
    "roll a <die> plus an additional <die> for each <countable>",
    lambda roll, same, more: replace(roll, dice=s.Sum(s.ONE, more)) if roll == same else None,
)
verbs.add("roll again", RollAgain())
verbs.add("reroll any number of <this> 's stored results", lambda _: e.Reroll(stored=True))

verbs.event("win a coin flip", deed("wins a coin flip"))
verbs.event("lose a coin flip", deed("loses a coin flip"))
verbs.event("roll a die", deed("rolls a die"))
verbs.event("roll one or more dice", deed("rolls dice"))
verbs.event("roll a <number>", lambda result: replace(deed("rolls a die"), amount=("=", result)))
verbs.event(
    "roll a <number> or <number>",
    lambda *results: replace(
        deed("rolls a die"),
        only_while=s.AnyOf(tuple(s.Compare(s.ThatMuch(), "=", result) for result in results)),
    ),
)
verbs.event(
    "roll a <number> or higher", lambda result: replace(deed("rolls a die"), amount=(">=", result))
)
verbs.event(
    "roll a natural <number>",
    lambda result: replace(deed("rolls a natural number"), amount=("=", result)),
)
verbs.event("roll a die 's highest natural result", deed("rolls the highest natural result"))
_DICE_ROLLED = s.Occurrences(s.Pattern(terms.DEED, player=s.Among(s.PLAYER), detail="rolls a die"))
verbs.event(
    "roll your|their <ordinal> die each turn",
    lambda nth: replace(deed("rolls a die"), only_while=s.Compare(_DICE_ROLLED, "=", nth)),
)
# These do nothing outside a Planechase game, which is not played.
verbs.add("planeswalk", e.NOTHING)
verbs.add("roll the planar die", e.NOTHING)
