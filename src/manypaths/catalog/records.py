"""What the readers yield and the store keeps."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from manypaths.model.card import CardFacts


@dataclass(frozen=True)
class Ruling:
    date: str
    text: str


@dataclass
class CardRecord:
    """`legalities` leaves out the formats that a card is not legal in; None means not told."""

    facts: CardFacts
    oracle_id: str = ""
    legalities: dict[str, str] | None = None
    printings: set[str] = field(default_factory=set)
    keywords: set[str] = field(default_factory=set)
    rulings: list[Ruling] = field(default_factory=list)
    mana_value: float | None = None
    edhrec_rank: int | None = None  # 1 is the card that is in the most Commander decks
    rarities: set[str] = field(default_factory=set)  # of its printings
    other_names: set[str] = field(default_factory=set)  # printed, flavor and foreign

    def add_printing(self, other: CardRecord) -> None:
        """Take in another record of the same card."""
        self.printings |= other.printings
        self.edhrec_rank = self.edhrec_rank or other.edhrec_rank
        self.rarities |= other.rarities
        self.other_names |= other.other_names
        if self.legalities and other.legalities:  # in Old School, only some printings are legal
            self.legalities = other.legalities | self.legalities


@dataclass(frozen=True)
class RuleRecord:
    number: str
    text: str
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rulebook:
    date: str
    rules: list[RuleRecord]
    glossary: dict[str, str]


def facts_to_json(facts: CardFacts) -> dict[str, Any]:
    """The form in which the store and saved games keep a card."""
    plain = _plain(facts) | {"faces": tuple(map(_plain, facts.faces))}
    return {name: value for name, value in plain.items() if name != "words" or value}


def _plain(value: Any) -> dict[str, Any]:
    """`asdict` is too slow for a whole pool, and the compiled core's objects have no `vars`."""
    return {member.name: getattr(value, member.name) for member in fields(value)}


def facts_from_json(data: dict[str, Any]) -> CardFacts:
    from manypaths.model.card import CardFacts, FaceFacts  # looking up a rule needs no model

    faces = tuple(FaceFacts(**face) for face in data["faces"])
    words = tuple((word, sort) for word, sort in data.get("words", ()))
    return CardFacts(data["name"], faces, data["layout"], data["identity"], words)
