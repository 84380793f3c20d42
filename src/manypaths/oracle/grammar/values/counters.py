"""Counts of counters, and conditions on them: "poison counter your opponents have"."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, ME, SUSPENDED, YOURS
from manypaths.oracle.parsing.phrases import Phrase

_ENERGY_LOST = s.EventTotal(s.Pattern(terms.UNCOUNT, ME, detail="energy"))

countable = Phrase("counter-countable")
countable.add(
    "<any-kind> on <group>",
    lambda kind, group: s.CountersOn(kind, group) if isinstance(group, s.All) else None,
    "counter on lands you control",
)
countable.add("<any-kind> it had on it", lambda kind: s.CountersOn(kind, d.IT))
countable.add(
    "kind(s) of counter on|among ( <object> / <group> )", lambda of: s.Variety("counters", of)
)
countable.add("<counter> your opponents have", lambda kind: s.CountersOn(kind, s.OPPONENTS))
countable.add("<counter> they have", lambda kind: s.CountersOn(kind, d.THAT_PLAYER))
countable.add(
    "<counter> its controller has",
    lambda kind: s.CountersOn(kind, s.ControllerOf(d.Pronoun("its controller"))),
)
countable.add("<counter> among players", lambda kind: s.CountersOn(kind, s.EVERYONE))
countable.add("{e} paid this way", d.Tallied("paid"))
countable.add("{e} you've paid or lost this turn", _ENERGY_LOST)


@countable.rule("<any-kind> you've put on <basic-noun> under your control <span>")
def _put_by_you(kind: str, noun: d.Noun, span: s.Span) -> Amount:
    holder = s.both(IS_OR_WAS_A_PERMANENT, noun.filter, YOURS)
    return s.EventTotal(s.Pattern(terms.COUNTERS, holder, ME, detail=kind), span)


def _in_exile(test: Filter) -> Condition:
    return s.AllOf((s.Matches(s.THIS, s.InZone(terms.EXILE)), s.Matches(s.THIS, test)))


fact = Phrase("counter-fact")
fact.add("<this> is suspended", lambda _: _in_exile(SUSPENDED))
fact.add("<this> is exiled with <possession>", lambda _, test: _in_exile(test))
fact.add("it's exiled", s.Matches(d.IT, s.InZone(terms.EXILE)))
fact.add(
    "you've paid or lost <comparison> {e} this turn", lambda test: s.Compare(_ENERGY_LOST, *test)
)
fact.add(
    "<someone> doesn't|don't have any <counter>",
    lambda player, kind: s.Matches(
        player, s.Satisfies(s.Compare(s.CountersOn(kind, s.CANDIDATE), "=", s.ZERO))
    ),
)
fact.add(
    "no <any-kind> was|were removed this way",
    lambda kind: s.Compare(d.Tallied("removed", counter=kind), "=", s.ZERO),
)


@fact.rule("<some-kind> was|were put on <object> <span>")
def _was_put(kind: tuple[str, bool], holder: Ref, span: s.Span) -> Condition:
    return s.some(s.Occurrences(s.Pattern(terms.COUNTERS, s.Among(holder), detail=kind[0]), span))


counted = Phrase("each-counter", "counter on this land")
counted.add("<any-kind> on <object>", s.CountersOn)
counted.add("<any-kind> removed [this way]", lambda kind: d.Tallied("removed", counter=kind))
counted.add(
    "<number> <each-counter>",
    lambda size, number: s.Quotient(number, size, False),
)
statement = Phrase("counter-statement")


@statement.rule("for each <each-counter> , <statement>")
def _for_each_counter(number: Amount, effect: Effect) -> Effect | None:
    aim = effect.what if isinstance(effect, e.Move) else None
    if (
        isinstance(effect, e.Move)
        and isinstance(aim, s.Target)
        and (aim.low, aim.high) == (s.ZERO, s.ONE)
    ):
        return replace(effect, what=replace(aim, high=number))
    if tree.contains(effect, s.Target):
        return None  # there would be one for each
    if tree.contains(effect, e.Offer):
        return _offered_times(number, effect)
    return multiplied(effect, number) or e.Repeat(number, effect)


def _offered_times(number: Amount, effect: Effect) -> Effect | None:
    """Players make all their choices before anything is given up or lost (101.4, 608.2f)."""
    match effect:
        case e.Seq((e.Offer() as offer, e.Do(action=penalty))) if _gives_up(offer.action):
            penalties = e.Do(offer.players, e.Repeat(s.REFUSALS, penalty))
            return e.then(replace(offer, times=number), penalties)
    return None


def _gives_up(action: Effect) -> bool:
    options = action.options if isinstance(action, e.Either) else (action,)
    return all(isinstance(option, (e.Sacrifice, e.Discard)) for option in options)


@fact.rule("<some-kind> was|were removed from a|an <basic-noun> you controlled <span>")
def _was_removed(kind: tuple[str, bool], noun: d.Noun, span: s.Span) -> Condition:
    holder = s.both(IS_OR_WAS_A_PERMANENT, noun.filter, YOURS)
    return s.some(s.Occurrences(s.Pattern(terms.UNCOUNT, holder, detail=kind[0]), span))
