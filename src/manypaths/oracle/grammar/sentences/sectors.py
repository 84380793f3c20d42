"""Sectors (702.158)."""

from collections.abc import Callable

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Effect, Filter, Ref
from manypaths.model.restrictions import Forbid
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.parsing.phrases import Phrase

_IN_EACH = [
    s.both(CREATURE, s.Satisfies(s.some(s.Marked(sector, s.CANDIDATE)))) for sector in terms.SECTORS
]


def _in_a_sector(effect: Callable[[Ref], Effect]) -> Effect:
    """702.158d."""
    return e.Either(terms.SECTORS, tuple(effect(s.All(test)) for test in _IN_EACH), free=True)


def _blocked_within(sector: Filter) -> Effect:
    """702.158e."""
    from_outside = Forbid(event=s.Pattern(terms.BLOCK, s.Not(sector)), role="other")
    return e.Apply(s.All(sector), (from_outside,), c.THIS_TURN)


statement = Phrase("sector-statement")
statement.add(
    "put a <counter> on each creature in the sector of your choice",
    lambda kind: _in_a_sector(lambda creatures: e.PutCounters(kind, s.ONE, creatures)),
)
statement.add("destroy all creatures in the sector of your choice", _in_a_sector(e.Destroy))
statement.add(
    "creatures in each sector can be blocked this turn only by creatures in the same sector",
    e.then(*map(_blocked_within, _IN_EACH)),
)
