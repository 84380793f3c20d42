"""Counters on objects (122)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import SAME, About
from manypaths.oracle.grammar.sentences.amending import Conditional
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("counter")

verbs.add(
    "put <quantity> [additional] <counter> on <objects>",
    lambda n, kind, on: e.PutCounters(kind, n, on),
)
verbs.add(
    "put a number of <counter> on <objects> equal to <amount>",
    lambda kind, on, n: e.PutCounters(kind, n, on),
)
verbs.add(
    "put a number of <counter> equal to <amount> on <objects>",
    lambda kind, n, on: e.PutCounters(kind, d.reordered(n), on),
)
Phrase("some-counters", "a +1/+1 counter").add("<count> <counter>", lambda n, kind: (kind, n))
listing("counter-list", "some-counters", "and")
verbs.add(
    "put <counter-list> on <objects>",
    lambda parts, on: (
        About(on, e.Together(tuple(e.PutCounters(kind, n, SAME) for kind, n in parts)))
        if len(parts) > 1
        else None
    ),
    "put a flying counter and a +1/+1 counter on it",
)
verbs.add("put its|those counters on <object>", lambda on: e.CopyCounters(d.IT, on))
verbs.add(
    "distribute <number> <counter> among <target>",
    lambda number, kind, among: e.PutCounters(kind, None, replace(among, divides=number)),
)
verbs.add(
    "remove <count> <counter> from <objects>",
    lambda number, kind, on: e.RemoveCounters(kind, number, on),
)
verbs.add("remove <count> counter(s) from <objects>", lambda n, on: e.RemoveCounters("", n, on))
verbs.add(
    "remove <number> counters from among <group>",
    lambda n, on: e.RemoveCounters("", n, on, spread=True),
)
verbs.add("remove all counters from <objects>", lambda on: e.RemoveCounters("", None, on))
verbs.add("remove all <counter> from <objects>", lambda kind, on: e.RemoveCounters(kind, None, on))
verbs.add(
    "remove up to <number> counters from <object>", lambda n, on: e.RemoveCounters("", n, on, True)
)
verbs.add(
    "remove <number> <counter> from among <group>",
    lambda n, kind, on: e.RemoveCounters(kind, n, on, spread=True),
)
verbs.add(
    "double the number of each kind of counter on <objects>", lambda on: e.DoubleCounters("", on)
)
verbs.add("double the number of <counter> on <objects>", e.DoubleCounters)
verbs.add("proliferate [again]", e.Proliferate())
verbs.event("proliferate", deed("proliferates"))

# Counters
_moved = Phrase("moved-counters", "a +1/+1 counter")
_moved.add("a counter", e.MoveCounter(SAME, SAME))
_moved.add("<count> <counter>", lambda number, kind: e.MoveCounter(SAME, SAME, kind, number))
_moved.add("all <kind-of-counter>", lambda kind: e.MoveCounter(SAME, SAME, kind, None))
_moved.add(
    "any number of <kind-of-counter>", lambda kind: e.MoveCounter(SAME, SAME, kind, None, True)
)


def _move(counters: e.MoveCounter, origin: Ref, onto: Ref) -> Effect | None:
    """Among groups, a number could be of all the counters, or of those for each object."""
    has_group = isinstance(origin, s.All) or isinstance(onto, s.All)
    if has_group and counters.amount is not None:
        return None
    if isinstance(onto, s.All) and not counters.up_to:
        return None
    return replace(counters, origin=origin, onto=onto)


verbs.add(
    "move <moved-counters> from [among] ( <object> / <group> ) onto ( <object> / <group> )",
    _move,
    "move a +1/+1 counter from this creature onto target creature",
)
verbs.add(
    "remove any number of <counter> from <object>",
    lambda kind, on: e.RemoveCounters(kind, s.ANY_NUMBER, on, up_to=True),
)
verbs.add(
    "remove any number of counters from <object>",
    lambda on: e.RemoveCounters("", s.ANY_NUMBER, on, up_to=True),
)
verbs.add(
    "remove that many <counter> from <object>",
    lambda kind, on: e.RemoveCounters(kind, d.Tallied(), on),
)
verbs.add("put <this> 's counters on <object>", e.CopyCounters)
verbs.add(
    "put its <counter> on <object>",
    lambda kind, on: e.PutCounters(kind, d.reordered(s.CountersOn(kind, d.IT)), on),
)
verbs.add(
    "put <some-counters> on <objects> and <some-counters> on <objects>",
    lambda one, here, other, there: e.Together(
        (e.PutCounters(one[0], one[1], here), e.PutCounters(other[0], other[1], there))
    ),
)
listing("counter-words", "counter-word", "or")
verbs.add(
    "put [your choice of] a|an <counter-words> counter on <object>",
    lambda kinds, on: (
        d.About(on, e.Either(kinds, tuple(e.PutCounters(it, s.ONE, d.SAME) for it in kinds)))
        if len(kinds) > 1
        else None
    ),
    "put a flying or reach counter on it",
)
verbs.add("get an amount of {e} equal to <amount>", lambda n: e.PutCounters("energy", n, s.ACTOR))
verbs.add("get that many {e}", e.PutCounters("energy", d.Tallied(), s.ACTOR))
verbs.add("get that many <counter>", lambda kind: e.PutCounters(kind, d.Tallied(), s.ACTOR))


def _counted_then_removed(
    test: Condition, may: bool, removal: tuple[Effect, str]
) -> Conditional | None:
    """ "If there are three or more page counters on it, remove those counters"."""
    piles = [it for it in tree.walk(test) if isinstance(it, s.CountersOn)]
    if len(piles) != 1:
        return None
    holder = test.ref if isinstance(test, s.Matches) else piles[0].of
    rest, text = removal
    effect = e.then(e.RemoveCounters(piles[0].kind, None, holder), rest)
    return Conditional(e.If(test, e.May(s.YOU, effect, text=text) if may else effect))


Phrase("removing-them", "remove those counters").add(
    "remove ( those counters / all of them [from it] / them ) [[,] [and] <simple-clauses>]",
    lambda rest: rest or e.NOTHING,
    "remove those counters and draw a card",
)
sentence = Phrase("counter-sentence")
for _words, _may in (("", False), ("you may", True)):
    sentence.add(
        f"[then] if <condition> , {_words} <removing-them@> .",
        lambda test, removal, may=_may: _counted_then_removed(test, may, removal),
        f"If there are two or more page counters on it, {_words} remove those counters.",
    )
verbs.add(
    "put <some-counters> on <object> if <fact> and <some-counters> on <object> if <fact>",
    lambda one, here, first, other, there, second: e.then(
        d.Provided(e.PutCounters(one[0], one[1], here), first),
        d.Provided(e.PutCounters(other[0], other[1], there), second),
    ),
)


def _spread(number: Amount, kind: str, first: Ref | None, among: Ref | None) -> Effect | None:
    if among is None or isinstance(first, s.Target):
        return None
    others = s.Choice(among, s.ZERO, s.ANY_NUMBER)
    return e.PutCounters(kind, number, others if first is None else s.Both(first, others), True)


verbs.add(
    "distribute <quantity> <counter> among [<object> and] any number of <noun>",
    lambda n, kind, first, it: _spread(n, kind, first, it.ref()),
    "distribute two +1/+1 counters among any number of creatures",
)


def counters_put(kind: tuple[str, bool], on: Party) -> Event | None:
    """`kind` is their kind, or "", and whether each counter is an event of its own."""
    name, is_each = kind
    if on.merged and is_each:
        return None
    put = s.Pattern(
        terms.COUNTERS, on.in_its_zone(), detail=name, per_unit=is_each, merge_subjects=on.merged
    )
    return Event((put,), "other")


_PERMANENT_OR_PLAYER = Party(
    s.Or((s.Is("player"), s.InZone(terms.BATTLEFIELD))), (terms.BATTLEFIELD, terms.PLAYERS)
)
verbs.event("put <some-kind> on <permanent>", counters_put)
verbs.event(
    "put <some-kind> on a permanent or player",
    lambda kind: counters_put(kind, _PERMANENT_OR_PLAYER),
)
