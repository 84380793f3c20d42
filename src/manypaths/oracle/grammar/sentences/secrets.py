"""Choices that several players make in secret, and then reveal."""

from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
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


@statement.rule(
    "<player> [each] secretly choose(s) <choice> [and <choice>] ,|. then [,] <revealing>"
    " [, and <simple-clause>]",
    "each player secretly chooses a creature, then those choices are revealed",
)
def _of_objects(
    players: Ref, first: s.Choice, second: s.Choice | None, _: bool, sequel: Effect | None
) -> Effect | None:
    choices = [choice for choice in (first, second) if choice is not None]
    if any(choice != s.Choice(choice.among) for choice in choices):
        return None
    return e.then(e.ChooseInSecret(players, e.then(*map(e.Select, choices))), sequel or e.NOTHING)


Phrase("secret-fact").add(
    "they match", s.Compare(d.ExtremeNumber("greatest"), "=", d.ExtremeNumber("least"))
)


@statement.rule(
    "if each opponent chose <option-word> , <this> deals <number> damage to each of them . if each"
    " opponent chose <option-word> , <this> deals <number> damage to each of them . otherwise ,"
    " <statement>",
    "if each opponent chose war, this spell deals 1 damage to each of them. If each opponent chose"
    " peace, this spell deals 2 damage to each of them. Otherwise, draw a card",
)
def _if_unanimous(*said: Any) -> Effect:
    outcome: Effect = said[6]
    for word, source, damage in (said[3:6], said[:3]):
        dissent = s.Only(s.OPPONENTS, s.Not(s.Satisfies(s.Chosen(word, s.CANDIDATE))))
        agreed = s.Compare(s.Count(dissent), "=", s.ZERO)
        outcome = e.If(agreed, e.Damage(source, (e.Hit(damage, s.OPPONENTS),)), outcome)
    return outcome
