"""A deck: cards by name, with their counts."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from manypaths import text
from manypaths.catalog.pool import Pool, builtin_file, compiled, why_unsupported
from manypaths.decks import reading
from manypaths.decks.listing import COMPANION
from manypaths.errors import BadInput, UnsupportedCard
from manypaths.model.card import Card, CardFacts

BUILTIN_DECKS = ("grove", "forge")


@dataclass
class Deck:
    """`main`, `sideboard` and `commander` map names to counts; `facts` holds those cards.

    `companions` are in the sideboard too. `notes` tell what reading the list left out or assumed.
    """

    name: str
    main: dict[str, int] = field(default_factory=dict)
    sideboard: dict[str, int] = field(default_factory=dict)
    commander: dict[str, int] = field(default_factory=dict)
    facts: dict[str, CardFacts] = field(default_factory=dict, repr=False)
    places: dict[str, str] = field(default_factory=dict, repr=False, compare=False)
    companions: list[str] = field(default_factory=list)
    title: str = field(default="", compare=False)
    notes: list[str] = field(default_factory=list, compare=False)

    @classmethod
    def load(cls, path: str | os.PathLike[str], pool: Pool | None = None) -> Deck:
        """Read a decklist file, in any format of docs/decks.md.

        `-` is standard input; `builtin:grove` and `builtin:forge` are the built-in decks.
        """
        name = os.fspath(path)
        if name.removeprefix("builtin:") in BUILTIN_DECKS and name.startswith("builtin:"):
            content = builtin_file(f"{name.removeprefix('builtin:')}.txt").read_text("utf-8")
            return cls.parse(content, name.removeprefix("builtin:"), Pool(builtin_only=True))
        if name == "-":
            return cls.parse(sys.stdin.buffer.read(reading.MAX_BYTES + 1), "stdin", pool)
        deck = cls.parse(text.read_bytes(Path(name), reading.MAX_BYTES), name, pool)
        deck.name = Path(name).stem
        return deck

    @classmethod
    def parse(cls, decklist: str | bytes, name: str = "deck", pool: Pool | None = None) -> Deck:
        """Read a decklist's text, or a file's bytes. `name` is also what messages call it."""
        if len(decklist) > reading.MAX_BYTES:
            raise BadInput(f"{name}: the list is larger than {reading.MAX_BYTES // 1_000_000} MB")
        content = decklist if isinstance(decklist, str) else text.decode(decklist)
        listing, lines = reading.read(content, name, pool or Pool())
        deck = cls(name, title=listing.title, notes=listing.notes)
        for line in lines:
            card = line.card.name
            deck.facts[card] = line.card
            deck.places.setdefault(card, listing.where(line.entry.line))
            if line.entry.section == COMPANION:
                deck.companions.append(card)
            else:
                section: dict[str, int] = getattr(deck, line.entry.section)
                section[card] = section.get(card, 0) + line.entry.count
        for companion in deck.companions:  # Arena lists it in the sideboard too
            deck.sideboard.setdefault(companion, 1)
        if not deck.main:
            raise BadInput("\n".join([f"{name}: the main deck has no cards", *deck.notes[:10]]))
        return deck

    def set_commanders(self, names: Sequence[str], pool: Pool | None = None) -> None:
        """Make these the commanders, taking each from the deck or sideboard if it is there."""
        cards = [(pool or Pool()).facts(name) for name in names]
        for name, count in self.commander.items():
            self.main[name] = self.main.get(name, 0) + count
        self.commander = {card.name: 1 for card in cards}
        for card in cards:
            self.facts[card.name] = card
            section = self.main if card.name in self.main else self.sideboard
            section[card.name] = section.get(card.name, 1) - 1
            if not section[card.name]:
                del section[card.name]

    def unsupported(self, with_sideboard: bool = True) -> dict[str, str]:
        """Each card that can't be played, with the reason."""
        names = [*self.commander, *self.main, *(self.sideboard if with_sideboard else ())]
        return {name: why for name in names if (why := why_unsupported(self.facts[name]))}

    def cards(self, section: dict[str, int], lenient: bool = False) -> list[Card]:
        """A section's compiled cards, in an order that does not depend on the list's."""
        found: list[Card] = []
        for name in sorted(section):
            try:
                found += [compiled(self.facts[name], lenient)] * section[name]
            except UnsupportedCard as error:
                others = {} if lenient else self.unsupported(section is self.sideboard)
                raise self.refusal({name: error.reason} | others) from None
        return found

    def refusal(self, reasons: dict[str, str]) -> UnsupportedCard:
        """The error for some unsupported cards, which names them all."""
        first, *others = [
            UnsupportedCard(name, reason, self.places.get(name, ""))
            for name, reason in reasons.items()
        ]
        hint = "With unsupported cards allowed (--allow-unsupported), such abilities are left off."
        reason = "\n".join([first.reason, *map(str, others), hint])
        return UnsupportedCard(first.name, reason, first.where)
