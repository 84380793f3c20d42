"""What there is to say about a card."""

from dataclasses import dataclass
from typing import Any

from manypaths.catalog import card_analysis, unsupported
from manypaths.catalog.numbering import Numbering
from manypaths.catalog.pool import Pool, compiled
from manypaths.catalog.records import Ruling, facts_to_json
from manypaths.catalog.search.overturned import Overturned, overturned
from manypaths.explain import outline
from manypaths.explain.plain import plain_words, what_it_is
from manypaths.model.card import CardFacts


@dataclass(frozen=True)
class Reading:
    """One ability's text, and how it was read: as an outline of its tree, and in plain words."""

    text: str
    outline: list[str]
    plain: list[str]
    face: str = ""


@dataclass(frozen=True)
class Citation:
    """A rule by manypaths' number, and its number and text in the user's rulebook, if there."""

    number: str
    yours: str | None
    text: str | None


@dataclass(frozen=True)
class CardPage:
    """A card's facts, whether it can be played (and if not, why), its rulings and its rules."""

    name: str
    supported: bool
    reason: str | None
    facts: CardFacts
    readings: list[Reading]
    rulings: list[Ruling]
    rules: list[str]
    citations: list[Citation]
    legalities: dict[str, str]
    left_off: list[str]  # where unsupported cards are allowed
    nearest_wording: str | None  # to the first of those, for a card that is in no format
    overturned: dict[Ruling, Overturned]  # those of the rulings that the rules now contradict

    def to_json(self) -> dict[str, Any]:
        return facts_to_json(self.facts) | {
            "supported": self.supported,
            "reason": self.reason,
            "left_off": self.left_off,
            "nearest_wording": self.nearest_wording,
            "readings": [vars(reading) for reading in self.readings],
            "rulings": [vars(ruling) | self._overturning(ruling) for ruling in self.rulings],
            "rules": self.rules,
            "citations": [vars(citation) for citation in self.citations],
            "legalities": self.legalities,
        }

    def _overturning(self, ruling: Ruling) -> dict[str, str]:
        change = self.overturned.get(ruling)
        return {} if change is None else {"overturned_by": change.rule, "now": change.now}


def card(name: str, pool: Pool | None = None) -> CardPage:
    """Look a card up by any of its names."""
    pool = pool or Pool()
    facts, store = pool.facts(name), pool.store
    found = card_analysis.analyse(facts)
    faces = compiled(facts).faces if found.reason is None else ()
    readings = [
        Reading(
            ability.text,
            outline.outline(ability),
            plain_words(ability, what_it_is(face)),
            face.name,
        )
        for face in faces
        for ability in face.abilities.every
        if ability.text
    ]
    numbering = store and Numbering(store)
    cited = {number: numbering and numbering.rule(number) for number in found.rules}
    legalities = {} if store is None else store.legalities(facts.name)
    lost = [] if found.reason is None else unsupported.left_off(facts)
    rulings = [] if store is None else store.rulings(facts.name)
    changes = {ruling: store and overturned(store, ruling.date, ruling.text) for ruling in rulings}
    return CardPage(
        facts.name,
        found.reason is None,
        found.reason,
        facts,
        readings,
        rulings,
        found.rules,
        [
            Citation(n, record.number, record.text) if record else Citation(n, None, None)
            for n, record in cited.items()
        ],
        legalities,
        lost,
        unsupported.nearest_wording(facts, lost[0], store) if lost and not legalities else None,
        {ruling: change for ruling, change in changes.items() if change},
    )
