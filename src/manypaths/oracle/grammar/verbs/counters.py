"""Counters on objects (122)."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.counters import ALL_OF_THEM
from manypaths.oracle.drafts import SAME, About
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.counters import Counters
from manypaths.oracle.grammar.sentences.amending import Conditional
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.values.amounts import half_of
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, deed, happens
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("counter")

verbs.add(
    "put <quantity> [additional] <counter> on <objects>",
    lambda n, kind, on: e.PutCounters(kind, n, on),
)
verbs.add("put another <counter> on <objects>", lambda kind, on: e.PutCounters(kind, s.ONE, on))
verbs.add(
    "put that number of <counter> on <objects>",
    lambda kind, on: e.PutCounters(kind, d.Tallied(), on),
)
verbs.add("put <of-that-kind> on <objects>", lambda kind, on: e.PutCounters(kind, s.ONE, on))
verbs.add("give <object> <of-that-kind>", lambda on, kind: e.PutCounters(kind, s.ONE, on))
_CHOSEN = s.Result("counters")
verbs.add(
    "put up to <number> <counter> on <object>",
    lambda most, kind, on: e.Vary(e.PutCounters(kind, _CHOSEN, on), _CHOSEN.name, most),
)


def _as_many(kind: str, on: Ref, number: Amount) -> Effect:
    """After "each creature", "that creature's toughness" is each one's own."""
    if isinstance(on, s.All) and isinstance(number, s.Stat) and isinstance(number.of, d.Pronoun):
        if number.of.word == "that" and number.of.noun in conjuncts(on.filter):
            number = replace(number, of=s.CANDIDATE)
    return e.PutCounters(kind, number, on)


verbs.add("put [a number of] <counter> on <objects> equal to <amount>", _as_many)
verbs.add(
    "put a number of <counter> equal to <amount> on <objects>",
    lambda kind, n, on: e.PutCounters(kind, d.reordered(n), on),
)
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
    "distribute up to <quantity> <counter> among <target>",
    lambda most, kind, among: e.PutCounters(
        kind, None, replace(among, divides=most, divides_up_to=True)
    ),
)
verbs.add("remove a number of <counter> equal to <amount> from <this>", e.RemoveCounters)
verbs.add("remove <removed-counters> from <objects>", lambda removal, on: replace(removal, on=on))
verbs.add(
    "remove <removed-counters> from among <group>",
    lambda removal, on: replace(removal, on=on, spread=True),
)
verbs.add(
    "remove <removed-counters> from each of <choice>",
    lambda removal, on: replace(removal, on=on) if on.high != s.ONE else None,
    "remove a counter from each of two creatures",
)
verbs.add(
    "remove all but <number> <counter> from <object>",
    lambda kept, kind, on: About(
        on, e.RemoveCounters(kind, s.Sum(s.CountersOn(kind, SAME), times(s.Const(-1), kept)), SAME)
    ),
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
_moved.add("one or more counters", e.MoveCounter(SAME, SAME, "", None, True, least=1))


def _move(counters: e.MoveCounter, origin: Ref, onto: Ref) -> Effect | None:
    """Among groups, a number could be of all the counters, or of those for each object."""
    has_group = isinstance(origin, s.All) or isinstance(onto, s.All)
    if has_group and counters.amount is not None:
        return None
    if (has_group and counters.least) or (isinstance(onto, s.All) and not counters.up_to):
        return None
    return replace(counters, origin=origin, onto=onto)


verbs.add(
    "move <moved-counters> from [among] ( <object> / <group> ) onto ( <object> / <group> )",
    _move,
    "move a +1/+1 counter from this creature onto target creature",
)
verbs.add("put the same number and kind of counters on <object>", e.RepeatCounters)
verbs.add(
    "put one of each of those kinds of counters on <object>", lambda on: e.RepeatCounters(on, True)
)
verbs.add("put <this> 's counters on <object>", e.CopyCounters)
verbs.add(
    "put its <counter> on <object>",
    lambda kind, on: e.PutCounters(kind, d.reordered(s.CountersOn(kind, d.IT)), on),
)
verbs.add(
    "put the same number of each kind of counter on <object>", lambda on: e.CopyCounters(d.IT, on)
)


def _here_and_there(
    some: tuple[Counters, ...], here: Ref, others: tuple[Counters, ...], there: Ref
) -> Effect | None:
    placings = [(some, here), (others, there)]
    if any(len(kinds) > 1 and tree.contains(on, (s.Target, s.Choice)) for kinds, on in placings):
        return None  # it would be chosen for each kind
    return e.Together(
        tuple(e.PutCounters(*placed, on) for kinds, on in placings for placed in kinds)
    )


verbs.add("put <counter-list> on <objects> and <counter-list> on <objects>", _here_and_there)


verbs.add(
    "put <some-counters> on <target> , <some-counters> on <target> ,"
    " and <some-counters> on <target>",
    lambda *said: e.Together(
        tuple(
            e.PutCounters(kind, n, on) for (kind, n), on in zip(said[::2], said[1::2], strict=True)
        )
    ),
)


def one_of(options: tuple[Counters, ...], make: Callable[[str, Amount], Effect]) -> Effect:
    return e.Either(tuple(kind for kind, _ in options), tuple(make(*option) for option in options))


verbs.add(
    "put <counter-options> on <object>",
    lambda options, on: About(on, one_of(options, lambda kind, n: e.PutCounters(kind, n, SAME))),
)
verbs.add(
    "put <some-counters> and <counter-options> on <object>",
    lambda fixed, options, on: About(
        on,
        one_of(
            options,
            lambda kind, number: e.Together(
                (e.PutCounters(fixed[0], fixed[1], SAME), e.PutCounters(kind, number, SAME))
            ),
        ),
    ),
)
verbs.add(
    "remove <counter-options> from <objects>",
    lambda options, on: (
        None
        if tree.contains(on, s.Target)
        else one_of(options, lambda kind, n: e.RemoveCounters(kind, n, on))
    ),
    "remove a flying or reach counter from this creature",
)


def _put_or_remove(kind: str, on: Ref) -> Effect:
    options = (e.PutCounters(kind, s.ONE, SAME), e.RemoveCounters(kind, s.ONE, SAME))
    return About(on, e.Either((f"put a {kind} counter", f"remove a {kind} counter"), options))


verbs.add(
    "put ( a|an <counter> / <of-that-kind> ) on <object> or remove one from it", _put_or_remove
)
verbs.add(
    "remove <of-that-kind> from <object> or put another of those counters on it", _put_or_remove
)

# Players' counters
verbs.add("get <number> {e}", lambda number: e.PutCounters("energy", number, s.ACTOR))
verbs.add("get another <counter>", lambda kind: e.PutCounters(kind, s.ONE, s.ACTOR))
verbs.add("get <quantity> [additional] <counter>", lambda n, kind: e.PutCounters(kind, n, s.ACTOR))
verbs.add(
    "get half x <counter> <rounding>",
    lambda kind, way: e.PutCounters(kind, half_of(s.X(), way), s.ACTOR),
)
verbs.add(
    "give <player> <some-counters>",
    lambda player, counters: e.PutCounters(counters[0], counters[1], player),
)
verbs.add("lose all <any-kind>", lambda kind: e.RemoveCounters(kind, None, s.ACTOR))
verbs.add("double the number of each kind of counter you have", e.DoubleCounters("", s.YOU))
verbs.event("get one or more {e}", happens(terms.COUNTERS, detail="energy"))
verbs.add("get an amount of {e} equal to <amount>", lambda n: e.PutCounters("energy", n, s.ACTOR))
verbs.add("get that many {e}", e.PutCounters("energy", d.Tallied(), s.ACTOR))


def _counted_then_removed(
    test: Condition, may: bool, removal: tuple[Effect, str]
) -> Conditional | None:
    """ "If there are three or more page counters on it, remove those counters"."""
    piles = [node for node in tree.walk(test) if isinstance(node, s.CountersOn)]
    if len(piles) != 1:
        return None
    holder = test.ref if isinstance(test, s.Matches) else piles[0].of
    rest, text = removal
    effect = e.then(e.RemoveCounters(piles[0].kind, None, holder), rest)
    return Conditional(e.If(test, e.May(s.YOU, effect, text=text) if may else effect))


Phrase("removing-them", "remove those counters").add(
    "remove ( those counters / all of them [from it] / them [all] ) [[,] [and] <simple-clauses>]",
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


def _spread(
    number: Amount, kind: str, first: Ref | None, among: Ref | None, fewest: Amount = s.ZERO
) -> Effect | None:
    if among is None or isinstance(first, s.Target):
        return None
    others = s.Choice(among, fewest, s.ANY_NUMBER)
    return e.PutCounters(kind, number, others if first is None else s.Both(first, others), True)


verbs.add(
    "distribute a number of <counter> equal to <amount> among any number of <noun>",
    lambda kind, number, among: _spread(number, kind, None, among.ref()),
)
verbs.add(
    "distribute three <counter> among one , two , or three <noun>",
    lambda kind, noun: _spread(s.Const(3), kind, None, noun.ref(), s.ONE),
    "distribute three +1/+1 counters among one, two, or three creatures",
)
verbs.add(
    "distribute <quantity> <counter> among [<object> and] any number of <noun>",
    lambda n, kind, first, noun: _spread(n, kind, first, noun.ref()),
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


def counters_removed(kind: tuple[str, bool], holder: Party) -> Event | None:
    """Of one named kind, since each kind that is removed is an event of its own."""
    name, is_each = kind
    if holder.merged or not (name or is_each):
        return None
    removal = s.Pattern(terms.UNCOUNT, holder.in_its_zone(), detail=name, per_unit=is_each)
    return Event((removal,), "other")


verbs.event("remove <some-kind> from <permanent>", counters_removed, "remove a counter from a land")
verbs.event(
    "put <some-kind> on a permanent or player",
    lambda kind: counters_put(kind, _PERMANENT_OR_PLAYER),
)


sentence.add(
    "remove all of them [from it] [and <simple-clauses>] .",
    lambda rest: e.then(ALL_OF_THEM, rest or e.NOTHING),
)
sentence.add("you may remove all of them .", e.May(s.YOU, ALL_OF_THEM, text="remove all of them"))
