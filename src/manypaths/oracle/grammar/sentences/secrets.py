"""Choices that several players make in secret, and then reveal."""

from manypaths.model import effects as e
from manypaths.oracle.parsing.phrases import Phrase

revealing = Phrase("revealing", "those choices are revealed")
revealing.add("the|those choices|numbers are revealed", True)
revealing.add("reveal the chosen numbers", True)
revealing.add(
    "all players reveal those numbers simultaneously"
    " [and determine the highest and lowest numbers revealed this way]",
    True,
)

statement = Phrase("secret-statement")
statement.add(
    "<player> [each] secretly choose(s) <choosable> ,|. then [,] <revealing>",
    lambda players, choice, _: e.ChooseInSecret(players, choice),
    "each player secretly chooses a number, then those numbers are revealed",
)
