"""The names, such as `target1` and `tally3`, by which a bound ability refers back.

Saved games hold these names, so a change to how they are counted needs a step in their migration.
"""

from dataclasses import dataclass, field

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Effect, Ref

_MAKERS = (
    s.Bind,
    s.Choice,
    e.Create,
    e.Search,
    e.Dig,
    e.Tally,
    e.CopyCard,
    e.CopySpell,
    e.Cast,
    e.SelectEach,
)


@dataclass
class Names:
    """An ability is walked twice, so that only what is referred to later keeps its name."""

    first_walk: list[str] | None = None  # its `used`, if this is the second
    used: list[str] = field(default_factory=list)  # in the order of the text
    given: int = 0
    is_in_doubt: bool = False  # the first walk has left something for the second to settle

    def new(self, prefix: str) -> str:
        self.given += 1
        return f"{prefix}{self.given}"

    def extra(self, prefix: str) -> str:
        """A name that leaves the count, and so all later names, as they would be without it."""
        return f"{prefix}{self.given}"

    def is_wanted(self, name: str) -> bool:
        return name in (self.first_walk or ())

    def if_wanted(self, name: str) -> str:
        return name if self.is_wanted(name) else ""

    def used_later(self) -> set[str]:
        """The names that the text after this point uses; none, in the first walk."""
        return set((self.first_walk or [])[len(self.used) :])


def by_name(ref: Ref) -> Ref:
    """How later text refers to the objects that a reference picks."""
    return s.Var(ref.name) if isinstance(ref, (s.Bind, s.Choice)) else ref


def names_made_by(effect: Effect) -> set[str]:
    nodes = tree.walk(effect)
    names = {node.name for node in nodes if isinstance(node, _MAKERS) and node.name}
    names |= {s.TAKERS.name for node in nodes if isinstance(node, e.Offer)}
    return names | {node.all_name for node in nodes if isinstance(node, e.Dig)}
