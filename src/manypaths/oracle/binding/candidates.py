"""A pronoun where it stands, and the things that it might refer to."""

from dataclasses import dataclass

from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Node, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.mentions import Clause, Mention, Role


@dataclass(frozen=True)
class Use:
    """A pronoun where it stands. `want` is what its verb can act on."""

    pronoun: d.Pronoun
    want: str
    clauses: tuple[Clause, ...]

    @property
    def verb(self) -> Node | None:
        return self.clauses[-1].draft if self.clauses else None

    def predicate(self) -> list[Node]:
        """The parts of what is said of the pronoun, if it is its clause's subject."""
        verb = self.verb
        is_subject = isinstance(verb, d.About) and verb.subject == self.pronoun
        return tree.walk(verb, Ability) if is_subject else []

    def is_object_of(self, kind: type, role: str = "what") -> bool:
        return isinstance(self.verb, kind) and getattr(self.verb, role) == self.pronoun

    def is_dealer(self) -> bool:
        return any(isinstance(part, e.Damage) for part in self.predicate())

    def is_demonstrative(self) -> bool:
        return self.pronoun.word in ("that", "those")


@dataclass(frozen=True)
class Candidate:
    """Something that a pronoun agrees with. `place` ranks its latest mention among theirs."""

    mentions: tuple[Mention, ...]
    place: int

    @property
    def latest(self) -> Mention:
        return self.mentions[-1]

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(clause for mention in self.mentions for clause in mention.clauses)

    def verbs(self) -> list[Node]:
        """The clauses that have spoken of it."""
        return [mention.clauses[-1].draft for mention in self.mentions if mention.clauses]

    def has_been(self, role: Role) -> bool:
        return any(mention.role == role for mention in self.mentions)

    def is_called(self, card_types: int) -> bool:
        return self.latest.types & card_types != 0

    def is_in_play(self) -> bool:
        return self.latest.zone == terms.BATTLEFIELD and not self.latest.has_left


def gathered(mentions: list[Mention], in_order: list[Mention]) -> list[Candidate]:
    """One candidate for each different thing that some of the mentions `in_order` are of."""
    places = {id(mention): place for place, mention in enumerate(in_order)}
    groups: dict[Ref, list[Mention]] = {}
    for mention in mentions:
        groups.setdefault(mention.ref, []).append(mention)
    return [Candidate(tuple(group), places[id(group[-1])]) for group in groups.values()]
