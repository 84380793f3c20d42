"""Phrases for some counters: "two +1/+1 counters", "a flying or reach counter"."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.base import Amount
from manypaths.oracle import drafts as d
from manypaths.oracle.parsing.phrases import Phrase, listing

Counters = tuple[str, Amount]

any_kind = Phrase("any-kind", "+1/+1 counters")  # it is empty if none is named
any_kind.add("<counter>", lambda kind: kind)
any_kind.add("counter(s)", "")

some_counters = Phrase("some-counters", "a +1/+1 counter")
some_counters.add("<count> <counter>", lambda number, kind: (kind, number))
listing("counter-list", "some-counters", "and")

# One of several, for a player to choose.
kind_name = Phrase("kind-name", "flying")
kind_name.add("<counter-word>", lambda kind: kind)
for _kind in ("first strike", "double strike"):
    kind_name.add(_kind, _kind)
listing("kind-names-or", "kind-name", "or")
listing("kind-names", "kind-name", "and|or")
listing("some-counters-or", "some-counters", "or")


def _one_of_each(kinds: tuple[str, ...]) -> tuple[Counters, ...] | None:
    return tuple((kind, s.ONE) for kind in kinds) if len(kinds) > 1 else None


options = Phrase("counter-options", "a flying or reach counter")
options.add("[your choice of] a|an <kind-names-or> counter", _one_of_each, options.sample)
options.add(
    "[your choice of] a counter from among <kind-names>",
    _one_of_each,
    "a counter from among flying and reach",
)
options.add(
    "[your choice of] <some-counters-or>",
    lambda among: among if len(among) > 1 else None,
    "a flying counter or two charge counters",
)

# One counter of a kind that has been spoken of.
of_that_kind = Phrase("of-that-kind", "a counter of that kind")
of_that_kind.add("( a / another / an additional ) counter of that kind", e.THAT_KIND)
of_that_kind.add("( that counter / another of those counters )", e.THAT_KIND)

# Counters to be removed, as the instruction to remove them from `SAME`.
removed = Phrase("removed-counters", "a +1/+1 counter")
removed.add("<quantity> <any-kind>", lambda number, kind: e.RemoveCounters(kind, number, d.SAME))
removed.add("all <any-kind>", lambda kind: e.RemoveCounters(kind, None, d.SAME))
removed.add(
    "up to <number> <any-kind>", lambda most, kind: e.RemoveCounters(kind, most, d.SAME, True)
)
removed.add(
    "any number of <any-kind>", lambda kind: e.RemoveCounters(kind, s.ANY_NUMBER, d.SAME, True)
)
removed.add(
    "<of-that-kind>", lambda kind: e.RemoveCounters(kind, s.ONE, d.SAME), "a counter of that kind"
)
