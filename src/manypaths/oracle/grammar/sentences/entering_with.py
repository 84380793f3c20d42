"""Sentences that say with what counters something is to enter: "It enters with ..." (122.6)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.sentences.amending import FollowUp, amend_last
from manypaths.oracle.parsing.phrases import Phrase

follow_up = Phrase("entering-follow-up")


def _plain(how: Effect) -> e.EnterWith | None:
    """Counters of one kind, with any X worked into their number."""
    if isinstance(how, d.Where):
        how = tree.substitute(how.effect, s.X(), how.x)
    return how if isinstance(how, e.EnterWith) else None


def _stocked(last: Effect, kind: str, number: Amount) -> Effect | None:
    if isinstance(last, e.Create):  # which is not there yet, so that all creatures are "other"
        number = tree.substitute(number, d.ANOTHER, s.ANYTHING)
    elif not isinstance(last, e.Move) or last.zone != terms.BATTLEFIELD:
        return None
    return (
        None
        if kind in dict(last.counters)
        else replace(last, counters=(*last.counters, (kind, number)))
    )


@follow_up.rule("[if <condition> ,] ( it / each of them / the token ) enters <stocked>")
def _enters(condition: Condition | None, how: Effect) -> FollowUp:
    """It is what the last instruction brings; if that brings nothing, a spell or the source."""
    counters = _plain(how)
    entering: Effect = d.Enters(d.IT, how)

    def amend(earlier: Effect) -> Effect | None:
        if counters is not None:
            number = (
                s.Depending(condition, counters.amount, s.ZERO) if condition else counters.amount
            )
            if stocked := amend_last(earlier, lambda last: _stocked(last, counters.kind, number)):
                return stocked
        if tree.contains(earlier, (e.Establish, e.If, e.May)):
            return None
        return e.then(earlier, e.If(condition, entering) if condition else entering)

    return FollowUp(amend)


def _enters_if(*cases: tuple[Filter, Effect]) -> FollowUp | None:
    """Each permanent is judged as it would be on the battlefield (614.12)."""
    more = tuple(
        e.CountersIf(test, counters.kind, counters.amount)
        for test, how in cases
        if (counters := _plain(how))
    )

    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Move) or last.zone != terms.BATTLEFIELD:
            return None
        return replace(last, counters_if=last.counters_if + more)

    return FollowUp(lambda earlier: amend_last(earlier, amend)) if len(more) == len(cases) else None


follow_up.add(
    "if ( it enters as a|an <kind> / a|an <kind> enters this way ) , it enters <stocked>",
    lambda noun, how: _enters_if((noun.filter, how)),
)
follow_up.add(
    "if its mana cost contains {x} , it enters <stocked>",
    lambda how: _enters_if((s.Is("variable"), how)),
)


@follow_up.rule("if <condition> , that creature enters <stocked>")
def _brought_with(condition: Condition, how: Effect) -> FollowUp:
    """Only of what the last instruction puts onto the battlefield."""
    enters = _enters(condition, how)
    return FollowUp(lambda last: enters.amend(last) if isinstance(last, e.Move) else None)


follow_up.add(
    "( it / each of them ) enters <stocked> if it's <being>",
    lambda how, test: _enters_if((test, how)),
)
follow_up.add(
    "( it / each of them ) enters <stocked> if it's <being> and an additional <counter> on it"
    " if it's <being>",
    lambda how, test, kind, other: _enters_if((test, how), (other, e.EnterWith(kind, s.ONE))),
)


@follow_up.rule("if <condition> , that creature enters <stocked>")
def _that_creature_enters(condition: Condition, how: Effect) -> FollowUp:
    enters = _enters(condition, how)
    return FollowUp(lambda usual: enters.amend(usual) if isinstance(usual, e.Move) else None)
