"""Sentences that say how something is to enter: with counters (122.6), tapped, as a Zombie."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Change, Condition, Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import (
    Amend,
    FollowUp,
    amend_last,
    anywhere,
    on_last,
    with_fields,
)
from manypaths.oracle.grammar.statics.predicates import only_that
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


def _on_entry(changes: tuple[Change, ...]) -> FollowUp:
    """What a permanent "is" applies as it enters (611.2e), or is turned face down (708.2)."""

    def amend(last: Effect) -> Effect | None:
        enters = isinstance(last, e.Move) and last.zone == terms.BATTLEFIELD
        is_said_of = enters or isinstance(last, e.TurnFaceDown)
        return with_fields(last, changes=changes) if is_said_of else None

    return FollowUp(lambda earlier: amend_last(earlier, amend))


follow_up.add(
    "( it's / he|she 's / that|the creature|permanent is / those creatures are"
    " / each of ( them / those creatures ) is / they're / they are ) <identity>",
    _on_entry,
)
follow_up.add(
    "( it's / that creature is ) <identity> and is <identity>",
    lambda first, more: _on_entry(first + more),
)
follow_up.add(
    "it's <identity> and has no abilities", lambda changes: _on_entry((*changes, c.Remove()))
)
follow_up.add(
    "they're <identity> and they gain <grants>",
    lambda changes, abilities: FollowUp(
        lambda usual: (
            (entered := _on_entry(changes).amend(usual))
            and e.then(entered, e.Apply(d.THEM, (c.Grant(abilities),)))
        )
    ),
)
follow_up.add(
    "it has <grants> and is <identity>", lambda has, changes: _on_entry((c.Grant(has), *changes))
)
follow_up.add(
    "it's <identity> [,] and it loses all other card types",
    lambda changes: (only := only_that(changes, False)) and _on_entry(only),
    "it's an artifact and it loses all other card types",
)


@follow_up.rule("put <some-counters> on it . it's <identity>")
def _with_counters_and_on_entry(
    counters: tuple[str, Amount], changes: tuple[Change, ...]
) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        entering = _on_entry(changes).amend(effect)
        return entering and e.then(entering, e.PutCounters(*counters, d.IT))

    return FollowUp(amend)


def _entering_otherwise(amend: Amend, test: Condition) -> FollowUp:
    """How it enters depends on a condition, so the cards are settled first."""

    def either_way(move: Effect) -> Effect | None:
        if not isinstance(move, e.Move) or move.zone != terms.BATTLEFIELD:
            return None
        card = s.Var("entering") if isinstance(move.what, s.Choice) else d.SAME
        usual = replace(move, what=card)
        both = e.If(tree.substitute(test, d.SAME, card), amend(usual) or usual, usual)
        if isinstance(move.what, s.Choice):
            return e.then(e.Select(replace(move.what, name="entering")), both)
        return d.About(move.what, both)

    return FollowUp(lambda effect: amend_last(effect, either_way))


follow_up.add(
    "if <condition> , those permanents are <identity>",
    lambda test, changes: _entering_otherwise(_on_entry(changes).amend, test),
)
follow_up.add(
    "if that card is <being> , it enters tapped and attacking",
    lambda test: _entering_otherwise(
        anywhere(e.Move, tapped=True, attacking=True).amend, s.Matches(d.SAME, test)
    ),
    prefer=SET_PHRASE,
)
follow_up.add(
    "( it / they / the token(s) ) enter(s) tapped and attacking",
    FollowUp(
        lambda earlier: (
            anywhere(e.Create, tapped=True, attacking=True).amend(earlier)
            or anywhere(e.Move, tapped=True, attacking=True).amend(earlier)
        )
    ),
)


@follow_up.rule("if <condition> , they enter tapped and attacking")
def _attacking_if(condition: Condition) -> FollowUp:
    return FollowUp(
        lambda usual: (
            e.If(condition, replace(usual, tapped=True, attacking=True), usual)
            if isinstance(usual, e.Create)
            else None
        )
    )


follow_up.add(
    "it enters tapped and attacking and <object-verb>",
    lambda verb: FollowUp(
        lambda usual: (
            (entered := anywhere(e.Move, tapped=True, attacking=True).amend(usual))
            and e.then(entered, d.About(d.IT, verb))
        )
    ),
)


follow_up.add(
    "the token(s) enter(s) tapped and attacking <attacked>",
    lambda whom: on_last(e.Create, tapped=True, attacking=True, against=whom),
)
follow_up.add("they enter tapped", on_last(e.Move, tapped=True))
follow_up.add(
    "it enters tapped and attacking <attacked>",
    lambda whom: on_last(e.Move, tapped=True, attacking=True, against=whom),
)


@follow_up.rule("<title-word> enters tapped and attacking", "Wren enters tapped and attacking")
def _named_token_attacks(name: str) -> FollowUp | None:
    def amend(last: Effect) -> Effect | None:
        is_named = isinstance(last, e.Create) and getattr(last.token, "name", "") == name
        return with_fields(last, tapped=True, attacking=True) if is_named else None

    return None if name == "It" else FollowUp(amend)
