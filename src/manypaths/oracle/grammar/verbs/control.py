"""Gaining and exchanging control (613.1b, 701.12)."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import ON_BATTLEFIELD, YOURS, either
from manypaths.oracle.grammar.sentences.amending import FollowUp
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("control")

verbs.add(
    "gain control of <objects> [<duration>]",
    lambda ref, lasts: e.Apply(ref, (c.GiveControl(s.ACTOR),), lasts or c.ALWAYS),
)
verbs.add(
    "gain control of <choice> of their choice [<duration>]",
    lambda choice, lasts: e.Apply(choice, (c.GiveControl(s.ACTOR),), lasts or c.ALWAYS),
)


def _is_pair(ref: Ref) -> bool:
    if isinstance(ref, s.Target):
        return ref.low == ref.high == s.Const(2)
    return isinstance(ref, s.Both) and not tree.contains(ref, s.All)


verbs.add(
    "exchange control of <objects>",
    lambda ref: e.ExchangeControl(ref) if _is_pair(ref) else None,
    "exchange control of two target creatures",
)


def _exchange_for_its_like(first: s.Target, second: s.Target) -> Effect | None:
    """Only the types that the first target is described by count."""
    unions = [part for part in conjuncts(first.filter) if isinstance(part, s.Or)]
    if len(unions) != 1:
        return None
    shares = either([s.both(kind, s.Satisfies(s.Matches(d.IT, kind))) for kind in unions[0].parts])
    return e.ExchangeControl(s.Both(first, replace(second, filter=s.both(second.filter, shares))))


verbs.add(
    "exchange control of <target> and <target> that shares one of those types with it",
    _exchange_for_its_like,
    "exchange control of target artifact or land and another target permanent that shares one of"
    " those types with it",
)

simple_clause = Phrase("control-simple-clause")


@simple_clause.rule(
    "you and <player> each gain control of all <basic-noun> the other controls <duration>",
    "you and target opponent each gain control of all lands the other controls this turn",
)
def _swap(player: Ref, noun: d.Noun, lasts: c.Duration) -> Effect | None:
    """Whose each one is, is settled before any changes hands."""
    if noun.zones != ON_BATTLEFIELD:
        return None
    yours = s.Var("yours")
    taking = d.Ready(e.Apply(s.Only(d.SAME, s.Not(YOURS)), (c.GiveControl(s.YOU),), lasts))
    giving = e.Apply(yours, (c.GiveControl(d.THAT_PLAYER),), lasts)
    swap = e.then(
        d.Ready(e.Select(s.Bind(yours.name, s.Only(d.SAME, YOURS)))), e.Together((taking, giving))
    )
    return d.About(s.All(s.both(noun.filter, s.Or((YOURS, s.ControlledBy(player))))), swap)


fact = Phrase("control-fact")
fact.add(
    "you control neither <type-word>",  # of an illegal target, that can't be known (608.2b)
    lambda kind: s.Compare(
        s.Count(s.Only(d.Pronoun("those", kind.filter, terms.BATTLEFIELD), s.Not(YOURS))),
        "=",
        s.Const(2),
    ),
)

follow_up = Phrase("control-follow-up")


@follow_up.rule("<order> for each one they gained control of this way")
def _for_each_given(order: Effect) -> FollowUp:
    given = s.Result("given", pooled=True)

    def amend(giving: Effect) -> Effect | None:
        reward = multiplied(order, given)
        if (
            reward is None
            or not isinstance(giving, e.Do)
            or not tree.contains(giving, c.GiveControl)
        ):
            return None
        return e.then(replace(giving, action=e.Tally(giving.action, given.name)), reward)

    return FollowUp(amend)
