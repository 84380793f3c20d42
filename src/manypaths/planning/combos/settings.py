"""The positions in which some cards are tried together, and what each takes for granted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import prod

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.card import Card
from manypaths.scenarios.documents import Data

PLAYER, OPPONENT = "Alice", "Bob"
LAND, CREATURE, SPELL, FILLER = "Spare Land", "Spare Creature", "Spare Spell", "Wastes"
SPARE_CARDS: list[Data] = [
    {"name": LAND, "type": "Land", "text": "{T}: Add {W}, {U}, {B}, {R}, {G}, or {C}."},
    {"name": CREATURE, "type": "Creature — Shapeshifter", "cost": "{1}", "pt": "1/1"},
    {"name": SPELL, "type": "Instant", "cost": "{1}", "text": "You gain 1 life."},
]
_LIFE = 40
_LANDS = 20
_COUNTERS = 7
_MORE_LIBRARY = 40  # above a scenario's filler


@dataclass(frozen=True)
class Placement:
    """Where a card begins. `doubt` is how much less time that deserves than the likeliest place."""

    card: Card
    zone: terms.Zone
    doubt: float = 1
    face: int = 0
    counters: dict[str, int] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.card.faces[self.face].name if self.face else self.card.name

    def entry(self) -> Data:
        return {"card": self.name} | ({"counters": self.counters} if self.counters else {})

    def need(self) -> str:
        if self.zone != terms.BATTLEFIELD:
            return f"{self.name} in your {self.zone}"
        counters = [
            f", with {n} {kind} counter{'s' * (n > 1)}" for kind, n in self.counters.items()
        ]
        return f"{self.name} on the battlefield since before this turn{''.join(counters)}"


@dataclass(frozen=True)
class Setting:
    """Alice has the cards, and some spare ones. Bob has at most a creature, and does nothing."""

    placements: tuple[Placement, ...]
    lands: int = _LANDS
    in_hand: int = 1
    creatures: int = 0
    opposing: int = 0
    spells: int = 0
    start: terms.Step = terms.MAIN1

    @property
    def doubt(self) -> float:
        extras = 1 + self.creatures + self.opposing + self.spells + (self.start != terms.MAIN1)
        return extras * prod(placement.doubt for placement in self.placements)

    def position(self) -> Data:
        library = [{"card": FILLER, "count": _MORE_LIBRARY}]
        own: Data = {"life": _LIFE, "battlefield": [], "hand": [], "graveyard": []}
        other: Data = {"life": _LIFE, "battlefield": []}
        for placement in self.placements:
            own[placement.zone].append(placement.entry())
        for zone, name, count in [
            (own["battlefield"], CREATURE, self.creatures),
            (own["battlefield"], LAND, self.lands),
            (own["hand"], SPELL, self.spells),
            (own["hand"], FILLER, self.in_hand),
            (other["battlefield"], CREATURE, self.opposing),
        ]:
            zone += [{"card": name, "count": count}] if count else []
        used = [self.lands, self.creatures + self.opposing, self.spells]
        return {
            "title": " + ".join(placement.card.name for placement in self.placements),
            **({} if self.start == terms.MAIN1 else {"start": self.start}),
            "cards": [card for card, count in zip(SPARE_CARDS, used, strict=True) if count],
            "players": {PLAYER: own | {"library": library}, OPPONENT: other | {"library": library}},
        }

    def needs(self) -> list[str]:
        lands = f"{self.lands} lands that tap" if self.lands > 1 else "a land that taps"
        spare = [
            (self.lands, f"{lands} for any mana"),
            (self.in_hand, "a land card in your hand"),
            (self.creatures, "another creature, a 1/1"),
            (self.spells, "an instant in your hand that gains you 1 life"),
            (self.start != terms.MAIN1, f"your {self.start} has just begun"),
            (self.opposing, "an opponent's creature, a 1/1"),
        ]
        return [placement.need() for placement in self.placements] + [
            said for count, said in spare if count
        ]


def settings_for(cards: tuple[Card, ...]) -> Iterator[Setting]:
    texts = " ".join(map(_text, cards))
    for placements in product(*[_placements(card, "graveyard" in texts) for card in cards]):
        yield Setting(placements)
        yield Setting(placements, creatures=1, opposing=1)
        if re.search("spell|gain life", texts):
            yield Setting(placements, spells=1)
        if any(
            placement.zone == terms.BATTLEFIELD and "upkeep" in _text(placement.card)
            for placement in placements
        ):
            yield Setting(placements, start=terms.UPKEEP)


def _text(card: Card) -> str:
    return " ".join(face.text for face in card.facts.faces)


def _placements(card: Card, uses_graveyards: bool) -> list[Placement]:
    front = card.faces[0]
    if not front.types & types.PERMANENT or front.has_subtype("Aura"):
        return [Placement(card, terms.HAND)]
    there, held = (1.3, 1.0) if _acts_as_it_enters(card) else (1.0, 2.5)
    found = [Placement(card, terms.BATTLEFIELD, there), Placement(card, terms.HAND, held)]
    if uses_graveyards:
        found.append(Placement(card, terms.GRAVEYARD, 2))
    if card.layout in ("transform", "modal_dfc") and card.faces[1].types & types.PERMANENT:
        found.append(Placement(card, terms.BATTLEFIELD, 2, face=1))
    for kind in _useful_counters(card):
        found.append(Placement(card, terms.BATTLEFIELD, 2, counters={kind: _COUNTERS}))
    return found


def _acts_as_it_enters(card: Card) -> bool:
    abilities = card.faces[0].abilities
    events = [event for ability in abilities.triggered for event in ability.events]
    events += [ability.event for ability in abilities.replacements]
    return any(event.kind == terms.ENTER and event.subject == s.ITSELF for event in events)


def _useful_counters(card: Card) -> list[str]:
    """Those that its text counts or removes, and +1/+1 counters if its size matters to it."""
    front, text = card.faces[0], _text(card)
    kinds = re.findall(
        r"(?:[Rr]emove|for each|number of) (?:\w+ )??(\S+) counters? (?:from|on)", text
    )
    if front.types & types.CREATURE and re.search(r"'s (power|toughness)|its power", text):
        kinds.append("+1/+1")
    return list(dict.fromkeys(kinds))
