"""Sentences that change one part of an earlier instruction: how many cards, or where they go.

A sentence that takes the place of a whole one is an `Instead` (614.15).
"""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.sentences.amending import FollowUp
from manypaths.oracle.parsing.phrases import Phrase

Bounds = tuple[Amount, Amount]

_THAT_CARD = d.Pronoun("that", zone="card")

follow_up = Phrase("instead-follow-up")


def _the_choice(effect: Effect, cards: d.Noun, number: Amount) -> s.Choice | None:
    """The one choice of so many such cards."""
    choices = [
        node
        for node in tree.walk(effect, Ability)
        if isinstance(node, s.Choice) and node.high == number
        if set(conjuncts(cards.filter)) <= set(conjuncts(getattr(node.among, "filter", None)))
    ]
    return choices[0] if len(choices) == 1 else None


@follow_up.rule(
    "if <condition> , search your library for <how-many> <noun> instead of <number>",
    "if you control a Wall, search your library for two land cards instead of one",
)
def _more_sought(condition: Condition, bounds: Bounds, cards: d.Noun, usual: Amount) -> FollowUp:
    """What was said of "it" holds for them all."""

    def amend(effect: Effect) -> Effect | None:
        choice = _the_choice(effect, cards, usual)
        if choice is None or not tree.contains(effect, e.Search):
            return None
        low = choice.low if choice.low == bounds[0] else s.Depending(condition, bounds[0], usual)
        more = replace(choice, low=low, high=s.Depending(condition, bounds[1], usual))
        widened: Effect = tree.substitute(tree.substitute(effect, d.IT, d.THEM), choice, more)
        return widened

    return FollowUp(amend, far=True)


@follow_up.rule(
    "if <condition> , ( you may put / put up to ) <number> <noun> <destination> instead of one",
    "if you control a Wall, you may put two land cards into your hand instead of one",
)
def _more_taken(condition: Condition, most: Amount, cards: d.Noun, to: e.Move) -> FollowUp:
    """It was an option to take one, so fewer may still be taken."""

    def amend(effect: Effect) -> Effect | None:
        choice = _the_choice(effect, cards, s.ONE)
        options = [node.action for node in tree.walk(effect) if isinstance(node, e.May)]
        if choice is None or replace(to, what=choice) not in options:
            return None
        more = replace(choice, high=s.Depending(condition, most, s.ONE))
        widened: Effect = tree.substitute(effect, choice, more)
        return widened

    return FollowUp(amend, far=True)


@follow_up.rule(
    "if <condition> , you may cast up to <number> <basic-noun> from among the revealed cards"
    " instead of one",
    "if you control a Wall, you may cast up to two spells from among the revealed cards instead of"
    " one",
)
def _more_cast(condition: Condition, most: Amount, spells: d.Noun) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        casts = [node for node in tree.walk(effect, Ability) if isinstance(node, e.Cast)]
        choice = casts[0].what if len(casts) == 1 else None
        if not isinstance(choice, s.Choice) or choice.high != s.ONE:
            return None
        more = replace(choice, high=s.Depending(condition, most, s.ONE))
        widened: Effect = tree.substitute(effect, choice, more)
        is_alike = set(conjuncts(spells.filter)) - {s.Is("spell")} <= set(tree.walk(casts[0]))
        return widened if is_alike else None

    return FollowUp(amend, far=True)


@follow_up.rule("if <condition> , exile the top <quantity> cards instead")
def _more_exiled(condition: Condition, number: Amount) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        is_exiling = isinstance(usual, e.Move) and usual.zone == terms.EXILE
        if not is_exiling or not isinstance(usual, e.Move) or not isinstance(usual.what, s.Top):
            return None
        count = s.Depending(condition, number, usual.what.count)
        return replace(usual, what=replace(usual.what, count=count))

    return FollowUp(amend)


def found_put_elsewhere(condition: Condition, to: e.Move, optional: bool = False) -> FollowUp:
    """The cards that were found go there, and not into a hand."""

    def amend(effect: Effect) -> Effect | None:
        moves = [node for node in tree.walk(effect, Ability) if isinstance(node, e.Move)]
        if [move.zone for move in moves] != [terms.HAND] or not tree.contains(effect, e.Search):
            return None
        cards = _THAT_CARD if moves[0].what == d.IT else moves[0].what  # "it" may become the spell
        usual = replace(moves[0], what=cards)
        new: Effect = replace(to, what=cards)
        if optional:
            new = e.May(s.YOU, new, otherwise=usual, text="put it onto the battlefield")
        either: Effect = tree.substitute(effect, moves[0], e.If(condition, new, usual))
        return either

    return FollowUp(amend, far=True)


_PUT = "put ( that card / those cards ) onto <battlefield> instead"
_NOT_IN_HAND = "of putting it|them into your hand"
follow_up.add(f"if <condition> , {_PUT} {_NOT_IN_HAND}", found_put_elsewhere)
follow_up.add(
    f"you may {_PUT} {_NOT_IN_HAND} if <condition>",
    lambda to, condition: found_put_elsewhere(condition, to, optional=True),
)


@follow_up.rule(
    "if <condition> , you may put one of those cards with <possession> onto <battlefield> instead"
    f" {_NOT_IN_HAND}"
)
def _one_elsewhere(condition: Condition, test: Filter, to: e.Move) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, e.Move) or usual.zone != terms.HAND:
            return None
        one = replace(to, what=s.Choice(s.Only(d.THEM, test)))
        option = e.May(s.YOU, one, text="put one of them onto the battlefield")
        rest = replace(usual, what=s.Rest(d.THEM))
        return e.then(e.Select(usual.what), e.If(condition, option), rest)

    return FollowUp(amend)
