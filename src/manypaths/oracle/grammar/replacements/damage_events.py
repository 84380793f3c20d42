"""Damage that would be dealt: by what, to what and when, which may be said in any order."""

from dataclasses import dataclass, replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Condition, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.replacements.damage_parties import named_by
from manypaths.oracle.grammar.triggers.parties import damage_pattern
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase


@dataclass(frozen=True)
class Harm:
    """The damage that an effect is about. With `both_ways`, `by` and `to` are alternatives."""

    kind: str
    by: Filter | None = None
    to: Filter | None = None
    lasts: c.Duration | None = None
    condition: Condition | None = None
    both_ways: bool = False
    recipient_first: bool = False  # in the text, which gives the order of targets

    def pattern(self) -> s.Pattern:
        return damage_pattern(self.kind, subject=self.by, other=self.to)

    def provided(self, condition: Condition) -> "Harm":
        both = condition if self.condition is None else s.AllOf((self.condition, condition))
        return replace(self, condition=both)

    def lasting(self, lasts: c.Duration) -> "Harm | None":
        return replace(self, lasts=lasts) if self.lasts is None else None


def _to(harm: Harm, recipient: Filter) -> Harm | None:
    """ "Another creature" that would deal damage to the host is other than that."""
    if harm.to is not None:
        return None
    by = harm.by
    if by is not None and named_by(recipient) == s.Host():
        by = tree.substitute(by, d.ANOTHER, s.Not(recipient))
    return replace(harm, by=by, to=recipient, recipient_first=by is None)


def _by(harm: Harm, source: Filter) -> Harm | None:
    """In "to this creature by creatures blocking it", "it" is the recipient."""
    if harm.by is not None:
        return None
    recipient = named_by(harm.to)
    if recipient is not None and recipient in (s.THIS, s.Host()):
        source = tree.substitute(source, d.IT, recipient)
    return replace(harm, by=source)


def _with_complements(phrase: Phrase) -> None:
    phrase.add(f"<{phrase.name}> to <harmed>", _to)
    phrase.add(f"<{phrase.name}> by <dealer>", _by)
    phrase.add(f"<{phrase.name}> <duration>", Harm.lasting)
    phrase.add(f"<{phrase.name}> during your turn", lambda harm: harm.provided(YOUR_TURN))


# As a noun.
impending = Phrase("impending-damage", "damage that would be dealt")
impending.add("<damage> that would be dealt", Harm)
impending.add("<damage> [that] <dealer> would deal", Harm)
impending.add(
    "<damage> that would be dealt to and dealt by <objects>",
    lambda kind, party: Harm(kind, s.Among(party), s.Among(party), both_ways=True),
    "damage that would be dealt to and dealt by target creature",
)
impending.add(
    "<impending-damage> except <damage> that would be dealt by <dealer>",
    lambda harm, kind, spared: _by(harm, s.Not(spared)) if kind == harm.kind else None,
    "damage that would be dealt except damage that would be dealt by red sources",
)
_with_complements(impending)

# As a clause.
would_deal = Phrase("would-deal", "damage would be dealt")
would_deal.add("<damage> would be dealt", Harm)
would_deal.add(
    "<harmed> would be dealt <damage>", lambda to, kind: Harm(kind, to=to, recipient_first=True)
)
would_deal.add("<would-deal> while <fact>", Harm.provided)
_with_complements(would_deal)


@would_deal.rule("<dealer> would deal [<comparison>] <damage>")
def _would_deal(source: Filter, amount: Test | None, kind: str) -> Harm:
    return Harm(kind, source, condition=amount and s.Compare(s.ThatMuch(), *amount))
