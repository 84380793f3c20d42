"""Sentences about the kinds of counter that something has: "choose a counter on ..."."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.parsing.phrases import Phrase

_HAS_A_COUNTER = s.Satisfies(s.some(s.CountersOn("", s.CANDIDATE)))

statement = Phrase("kinds-statement")


@statement.rule(
    "for each kind of counter on|among <objects> , <statement>",
    "for each kind of counter on target land, put another counter of that kind on it",
)
def _for_each_kind(holders: Ref, effect: Effect) -> Effect | None:
    """A "may" would have the kinds dealt with one after another."""
    return None if tree.contains(effect, e.May) else e.ForKinds(holders, effect)


@statement.rule(
    "choose a [kind of] counter on <objects> . <statement>",
    "choose a counter on target land. Put another counter of that kind on it",
)
def _for_one_kind(holder: Ref, effect: Effect) -> Effect:
    if isinstance(holder, s.Choice) and isinstance(holder.among, s.All):
        having = replace(holder.among, filter=s.both(holder.among.filter, _HAS_A_COUNTER))
        holder = replace(holder, among=having)
    return e.ForKinds(holder, effect, just_one=True)


@statement.rule("move a counter of each kind not on <this> from <target> onto <this>")
def _move_what_is_lacking(this: Ref, origin: Ref, _: Ref) -> Effect:
    is_lacking = s.Compare(s.CountersOn(e.THAT_KIND, this), "=", s.ZERO)
    move = e.If(is_lacking, e.MoveCounter(d.SAME, this, e.THAT_KIND))
    return d.About(origin, e.ForKinds(d.SAME, d.Ready(move)))
