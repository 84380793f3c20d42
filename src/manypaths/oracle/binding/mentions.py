"""The objects and players that an ability's text has spoken of so far, and in which clauses."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeVar

from manypaths.model import terms
from manypaths.model.base import Filter, Node, Ref

Role = Literal["", "dealer", "victim", "first party", "second party"]
EITHER = "player or permanent"
AS_PERMANENT = (terms.BATTLEFIELD, terms.PLAYERS, EITHER)


@dataclass(frozen=True, eq=False)
class Clause:
    """A stretch of text: one verb, or a sentence, condition or script that holds several."""

    draft: Node


class Placed(Protocol):
    @property
    def clauses(self) -> tuple[Clause, ...]: ...


P = TypeVar("P", bound=Placed)


def innermost(things: list[P], clauses: tuple[Clause, ...]) -> list[P]:
    """Those that were spoken of in the innermost of these clauses that has any."""
    for clause in reversed(clauses):
        if inside := [mention for mention in things if clause in mention.clauses]:
            return inside
    return things


@dataclass(frozen=True)
class Mention:
    """One time that the text has spoken of something."""

    ref: Ref
    zone: str
    types: int = 0  # the card types it is known to be among; 0 for any
    plural: bool = False
    verb: str = ""  # what was last done to it
    by_noun_only: bool = False  # it was spoken of in passing, so "it" passes over it
    from_top: bool = False
    was_in: str = ""  # before that verb
    chosen: bool = False
    among: Ref | None = None  # the permanents, spoken of before, of which it is the chosen one
    is_new: bool = False  # it has been created, or only counted
    called: tuple[Filter, ...] = ()  # the qualities that the text has given it
    by_kind_only: bool = False  # "those cards" passes over this, and "those land cards" doesn't
    pronoun: Ref | None = None  # the one by which it was spoken of this time, if any
    role: Role = ""  # of the parties to an event, the first is the subject of its clause
    becomes: int = 0  # the card types that an instruction gives it
    has_left: bool = False  # `zone` is where it was before the event that the ability watches
    clauses: tuple[Clause, ...] = field(default=(), compare=False)  # the outermost first

    def is_player(self) -> bool:
        return self.zone == terms.PLAYERS

    def may_be(self, types: int) -> bool:
        return not self.types or self.types & types != 0


def zone_of(zones: tuple[terms.Zone, ...]) -> str:
    if len(zones) == 1:
        return zones[0]
    return EITHER if terms.PLAYERS in zones else "several"


@dataclass
class Mentions:
    seen: list[Mention] = field(default_factory=list)  # in the order of the text
    clauses: tuple[Clause, ...] = ()  # those that the text is now in, the outermost first

    @contextmanager
    def within(self, draft: Node) -> Iterator[None]:
        outer = self.clauses
        self.clauses = (*outer, Clause(draft))
        try:
            yield
        finally:
            self.clauses = outer

    def add(self, mention: Mention) -> Mention:
        self.seen.append(replace(mention, clauses=self.clauses))
        return self.seen[-1]

    def repeat(self, ref: Ref) -> None:
        """Have this clause, too, speak of something that an earlier one has."""
        for mention in [old for old in self.seen if old.ref == ref][-1:]:
            self.add(mention)

    def forget(self, mention: Mention) -> None:
        """`mention` is what `add` returned, for a name that means nothing after its clause."""
        self.seen = [kept for kept in self.seen if kept is not mention]

    def cast_as(self, ref: Ref, role: Role) -> None:
        """Note the part that something has in the clause that has just spoken of it."""
        if self.seen and self.seen[-1].ref == ref:
            self.seen[-1] = replace(self.seen[-1], role=role)

    def update(self, ref: Ref, zone: str, verb: str) -> None:
        """Note where something has been put."""
        self.seen = [
            replace(old, zone=zone, verb=verb, was_in=old.zone) if old.ref == ref else old
            for old in self.seen
        ]

    def describe(self, ref: Ref, qualities: tuple[Filter, ...], becomes: int = 0) -> None:
        """Note what something has been said to be, or has become."""
        self.seen = [
            replace(old, called=old.called + qualities, becomes=old.becomes | becomes)
            if old.ref == ref
            else old
            for old in self.seen
        ]

    def take_back(self, earlier: list[Mention], targets: Sequence[Ref]) -> None:
        """Forget all since but its targets, for an instruction that happens instead."""
        aimed = [mention for mention in self.seen if mention.ref in targets]
        self.seen = earlier + [
            replace(old, zone=old.was_in, verb="", was_in="") if old.was_in else old
            for old in aimed
        ]
