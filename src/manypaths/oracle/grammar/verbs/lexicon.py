"""How a verb is written: once, in its plain form, with what it does and the event that that is.

All else is derived. From an instruction come the order, the deed, the cost, "unless ..." and "by
...ing". From an event come the trigger, "would ... instead", "can't" and the history. A transitive
verb is an event in the active and the passive, and gives "... this way" too.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter
from manypaths.model.qualities import Designation
from manypaths.oracle.grammar.verbs.inflection import EVERY_FORM, PRESENT, inflected, word_for
from manypaths.oracle.parsing.phrases import Phrase, Preference

FAMILIES = (
    "attaching", "control",
    "card", "chance", "choosing", "combat", "counter", "damage", "dungeon", "keyword", "library",
    "mana", "moving", "permanent", "player", "ring", "stack", "text", "token", "turn",
    "zone-change", "pile", "guessing", "clash", "sacrifice",
)  # fmt: skip

Thing = Literal["permanent", "card", "spell", "land card", "life"]


@dataclass(frozen=True)
class Event:
    """What a verb and its complements say happens. The patterns lack the grammatical subject.

    `role` is the party that that subject is, and if it is an object, `thing` is its sort. `number`
    says how many objects the verb has, and `amount` how much life or damage.
    """

    patterns: tuple[s.Pattern, ...]
    role: s.Party = "subject"
    thing: Thing = "permanent"
    it: s.Var | None = None  # the party that "it" then means, if not the obvious one
    only_while: Condition | None = None
    number: tuple[s.Comparison, Amount] | None = None
    amount: tuple[s.Comparison, Amount] | None = None

    def of(self, test: Filter) -> tuple[s.Pattern, ...]:
        """The patterns, for a subject that passes a test."""
        return tuple(with_party(pattern, self.role, test) for pattern in self.patterns)


def with_party(pattern: s.Pattern, role: s.Party, test: Filter) -> s.Pattern:
    said: Filter | None = getattr(pattern, role)
    fields: dict[str, Any] = {role: test if said is None else s.both(test, said)}
    return replace(pattern, **fields)


def happens(kind: int, **fields: Any) -> Event:
    """An event whose subject is a permanent, and is the grammatical subject too."""
    return Event((s.Pattern(kind, **fields),))


def by_player(kind: int, **fields: Any) -> Event:
    return Event((s.Pattern(kind, **fields),), "player")


def deed(detail: terms.Deed | Designation, role: s.Party = "player", **fields: Any) -> Event:
    return Event((s.Pattern(terms.DEED, detail=detail, **fields),), role)


@dataclass(frozen=True)
class Transitive:
    """A verb whose object is the subject of its event: "discard", "be discarded".

    `doer` is the party who does it, if the event has one. `participle` is given if instructions
    remember what they did it to, for "discarded this way".
    """

    patterns: tuple[s.Pattern, ...]
    thing: Thing
    doer: s.Party | None
    participle: str = ""


class Verbs:
    """The verbs of one module, which is one of the `FAMILIES`."""

    def __init__(self, family: str) -> None:
        assert family in FAMILIES
        self._actions = Phrase(f"{family}-action")
        self._object_verbs = Phrase(f"{family}-object-verb")
        self._player_events = Phrase(f"{family}-player-event")
        self._object_events = Phrase(f"{family}-object-event")
        self._transitives = Phrase(f"{family}-transitive")

    def add(
        self, pattern: str, action: Any, like: str = "", prefer: Preference | None = None
    ) -> None:
        """An instruction that a player follows."""
        self._actions.add(inflected(pattern, (*PRESENT, "gerund")), action, like, prefer)

    def add_for_object(self, pattern: str, action: Any, like: str = "") -> None:
        """An instruction whose subject is an object, which stands in as `SAME`."""
        self._object_verbs.add(inflected(pattern, PRESENT), action, like)

    def event(self, pattern: str, event: Any, like: str = "") -> None:
        """An `Event` whose grammatical subject is a player."""
        self._player_events.add(inflected(pattern, EVERY_FORM), event, like)

    def event_of_object(self, pattern: str, event: Any, like: str = "") -> None:
        """An `Event` whose grammatical subject is an object."""
        self._object_events.add(inflected(pattern, EVERY_FORM), event, like)

    def transitive(
        self,
        verb: str,
        thing: Thing,
        event: s.Pattern | None,
        doer: s.Party | None = "player",
        remembered: bool = False,
    ) -> None:
        participle = word_for(verb, "participle") if remembered else ""
        entry = Transitive((event,) if event else (), thing, doer, participle)
        self._transitives.add(inflected(verb, EVERY_FORM), entry)


def of_every_family(phrase: Phrase) -> Phrase:
    phrase.include(*(f"{family}-{phrase.name}" for family in FAMILIES))
    return phrase
