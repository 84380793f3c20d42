"""The damage that has been dealt so far: how much, to whom, and by what."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle.drafts import IT, THAT_PLAYER, Noun
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, YOURS
from manypaths.oracle.grammar.triggers.parties import Party, damage_pattern
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.grammar.verbs.events import party_of
from manypaths.oracle.parsing.phrases import Phrase

_EACH = s.Among(s.CANDIDATE)
_BY_YOURS = s.Pattern(terms.DAMAGE, YOURS)


def _dealt(kind: str, source: Filter | None, span: s.Span) -> Filter:
    hit = damage_pattern(kind, subject=source, other=_EACH)
    return s.Satisfies(s.some(s.Occurrences(hit, span)))


qualifier = Phrase("damage-qualifier")
qualifier.add("dealt damage <span>", partial(_dealt, "any", None))
qualifier.add(
    "dealt damage by ( <this> / <host> ) <span>", lambda by, span: _dealt("any", s.Among(by), span)
)
qualifier.add("dealt damage <span> by a source you controlled", partial(_dealt, "any", YOURS))
qualifier.add(
    "dealt damage <span> by a|an <head> you controlled",
    lambda span, noun: _dealt("any", Party(s.both(noun.filter, YOURS)).in_its_zone(), span),
)

who = Phrase("damage-who")


@who.rule("dealt <damage> by <permanent> <span>")
def _dealt_by(kind: str, source: Party, span: s.Span) -> Filter:
    return _dealt(kind, source.in_its_zone(), span)


who.add(
    "dealt <damage> <span> by <permanent>", lambda kind, span, source: _dealt_by(kind, source, span)
)
who.add("previously dealt damage by it", _dealt("any", s.ITSELF, s.Span("this game")))

damaged = Phrase("damaged", "you")
damaged.add("( <object> / <player> )", lambda victim: victim)
damaged.add("your opponents", s.OPPONENTS)

term = Phrase("damage-term")


@term.rule(
    "the [total] [amount of] <damage> [already] dealt to <damaged> [so far] <span> [by <noun>]",
    "the damage dealt to you this turn by artifacts",
)
def _total(kind: str, victim: Ref, span: s.Span, sources: Noun | None = None) -> Amount:
    by = sources and party_of(sources).in_its_zone()
    return s.EventTotal(damage_pattern(kind, subject=by, other=s.Among(victim)), span)


_DEALT_TO = "the amount of <damage> dealt to <damaged> <span> by"


def _total_by(sources: Filter, kind: str, victim: Ref, span: s.Span) -> Amount:
    return s.EventTotal(damage_pattern(kind, subject=sources, other=s.Among(victim)), span)


term.add(f"{_DEALT_TO} sources they controlled", partial(_total_by, s.ControlledBy(THAT_PLAYER)))
term.add(
    f"{_DEALT_TO} other sources named <name>",
    lambda kind, victim, span, name: _total_by(
        s.both(s.Named(name), s.Not(s.ITSELF)), kind, victim, span
    ),
    "the amount of damage dealt to you this turn by other sources named Wren",
)
term.add(
    "the greatest amount of damage dealt by a source to a permanent or player this turn",
    s.EventTotal(s.Pattern(terms.DAMAGE), greatest=True),
)

fact = Phrase("damage-fact")
fact.add(
    "one of their opponents was dealt damage this turn",
    s.some(
        s.Occurrences(
            s.Pattern(terms.DAMAGE, other=s.both(s.Is("player"), s.Not(s.Among(THAT_PLAYER))))
        )
    ),
)
fact.add(
    "<comparison> <damage> was dealt to <damaged> <span>",
    lambda test, kind, victim, span: s.Compare(_total(kind, victim, span), *test),
)
fact.add(
    "<qualities-or> sources you controlled dealt <comparison> noncombat damage this turn",
    lambda by, test: s.Compare(
        s.EventTotal(s.Pattern(terms.DAMAGE, s.both(s.Or(by), YOURS), detail="noncombat")), *test
    ),
)
fact.add(
    "<comparison> sources you controlled dealt damage <span>",
    lambda test, span: s.Compare(s.Count(s.Involved(_BY_YOURS, span=span)), *test),
)


@fact.rule("a source you controlled dealt <comparison> damage <span>")
def _one_source_dealt(test: Test, span: s.Span) -> Condition:
    """All that each source has dealt is added up."""
    its_total = s.EventTotal(s.Pattern(terms.DAMAGE, s.both(_EACH, YOURS)), span)
    return s.Matches(s.Involved(_BY_YOURS, span=span), s.Satisfies(s.Compare(its_total, *test)))


def _damaged_it(source: Filter, span: s.Span) -> Condition:
    return s.some(s.Occurrences(s.Pattern(terms.DAMAGE, source, s.Among(IT)), span))


fact.add("<this> dealt damage to it <span>", lambda _, span: _damaged_it(s.ITSELF, span))


@fact.rule("a|an <head> , <head> , or spell you controlled dealt damage to it <span>")
def _permanent_or_spell_damaged_it(one: Noun, other: Noun, span: s.Span) -> Condition:
    permanent = s.both(IS_OR_WAS_A_PERMANENT, s.Or((one.filter, other.filter)))
    return _damaged_it(s.both(s.Or((permanent, s.Is("spell"))), YOURS), span)
