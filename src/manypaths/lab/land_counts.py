"""Versions of a deck with more or fewer lands, and as many cards."""

from collections.abc import Mapping
from dataclasses import replace

from manypaths.catalog import printed
from manypaths.decks.deck import Deck
from manypaths.errors import BadInput
from manypaths.lab import mana_cards

_REACH = 3  # of a sweep, to each side of the deck's own number


def lands_in(deck: Deck) -> dict[str, int]:
    """By their first faces."""
    return _of_type(deck, "Land")


def _of_type(deck: Deck, word: str) -> dict[str, int]:
    faces = {name: deck.facts[name].faces[0] for name in sorted(deck.main)}
    return {name: deck.main[name] for name in faces if word in printed.type_words(faces[name])}


def around(deck: Deck) -> range:
    own = sum(lands_in(deck).values())
    return range(max(1, own - _REACH), min(sum(deck.main.values()) - 1, own + _REACH) + 1)


def with_lands(deck: Deck, number: int) -> Deck:
    """Basic lands take the place of spells that make no mana, or give way to them. Other lands and
    spells change only if those won't do."""
    lands, size = lands_in(deck), sum(deck.main.values())
    spells = {name: deck.main[name] for name in sorted(deck.main) if name not in lands}
    if not lands or not spells:
        raise BadInput(f"{deck.name}: a sweep needs a deck with both lands and spells")
    if not 0 < number < size:
        raise BadInput(f"{deck.name}: the number of lands must be from 1 to {size - 1}")
    plain = {
        name: count
        for name, count in spells.items()
        if not mana_cards.seems_to_make_mana(deck.facts[name])
    }
    more = number - sum(lands.values())
    main = _resized(lands, _of_type(deck, "Basic"), more) | _resized(spells, plain, -more)
    main = {name: count for name, count in main.items() if count}
    return replace(deck, name=f"{number} lands", main=main)


def _resized(cards: Mapping[str, int], preferred: Mapping[str, int], change: int) -> dict[str, int]:
    """One card at a time, keeping the proportions as nearly as can be."""
    counts, step = dict(cards), 1 if change > 0 else -1
    for _ in range(abs(change)):
        left = [name for name in cards if counts[name]]
        choices = [name for name in left if name in preferred] or left
        counts[min(choices, key=lambda name: (step * counts[name] + 0.5) / cards[name])] += step
    return counts
