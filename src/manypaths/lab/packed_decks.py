"""Decks in a form that can be sent to another process, which then needs no imported data."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from manypaths.catalog.pool import compiled
from manypaths.catalog.records import facts_from_json, facts_to_json
from manypaths.decks.deck import Deck
from manypaths.game.game import sideboard_of
from manypaths.model.card import Card

_Runs = list[tuple[dict[str, Any], int]]


@dataclass
class PackedDeck:
    name: str
    main: _Runs
    commander: _Runs
    sideboard: _Runs
    lenient: bool

    def cards(self, section: _Runs) -> list[Card]:
        found: list[Card] = []
        for facts, count in section:
            found += [compiled(facts_from_json(facts), self.lenient)] * count
        return found


def pack(deck: Deck, lenient: bool, like: Deck | None = None) -> PackedDeck:
    """With `like`, the cards that the two decks share are put in the same places, so that the same
    shuffle deals them in the same order."""
    sideboard = [card.name for card in sideboard_of(deck, lenient)]  # it refuses what can't play
    return replace(pack_unchecked(deck, like, sideboard), lenient=lenient)


def pack_unchecked(deck: Deck, like: Deck | None, sideboard: list[str]) -> PackedDeck:
    """Whether or not its cards are supported."""
    main = _names(deck.main) if like is None else _aligned(_names(like.main), deck.main)
    commanders = _runs(deck, _names(deck.commander))
    return PackedDeck(deck.name, _runs(deck, main), commanders, _runs(deck, sideboard), True)


def _runs(deck: Deck, names: list[str]) -> _Runs:
    return [(facts_to_json(deck.facts[name]), len(list(run))) for name, run in groupby(names)]


def played_in_part(deck: Deck) -> dict[str, str]:
    """The unsupported cards that take part in a game, with the reasons."""
    joining = {card.name for card in sideboard_of(deck, True)}
    return deck.unsupported(False) | {
        name: why for name, why in deck.unsupported().items() if name in joining
    }


def _names(section: dict[str, int]) -> list[str]:
    return [name for name in sorted(section) for _ in range(section[name])]


def _aligned(model: list[str], counts: dict[str, int]) -> list[str]:
    added = sorted((Counter(counts) - Counter(model)).elements(), reverse=True)
    left = Counter(counts)
    names: list[str] = []
    for name in model:
        if left[name] > 0:
            left[name] -= 1
            names.append(name)
        elif added:
            names.append(added.pop())
    return names + added[::-1]
