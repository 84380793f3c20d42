"""Guessing which of a deck's cards are worth trying together first."""

from collections.abc import Iterator
from itertools import combinations, permutations
from math import prod

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated, Replacement, Triggered
from manypaths.model.card import Card

_MOST_IN_THREES = 12
_FEEDING = 4  # how much more time it is worth that one card does what another waits for

# How much an instruction suggests that a card is part of a combo, and the events that it causes.
_COMES_AND_GOES = terms.ENTER | terms.LEAVE | terms.CAST
_INSTRUCTIONS: dict[type, tuple[float, int]] = {
    e.EndGame: (4, 0),
    e.Untap: (3, terms.UNTAP),
    e.CopySpell: (3, terms.COPY),
    e.ExtraTurn: (3, 0),
    e.ExtraCombat: (3, terms.ATTACK),
    e.EnterAsCopy: (2, terms.ENTER),
    e.Move: (1.5, _COMES_AND_GOES),
    e.Create: (1, terms.ENTER | terms.CREATE),
    e.PutCounters: (1, terms.COUNTERS),
    e.Mill: (1, terms.MOVE | terms.DEED),
    e.LoseLife: (1, terms.LOSE_LIFE),
    e.Damage: (0.5, terms.LOSE_LIFE | terms.DAMAGE),
    e.GainLife: (0.5, terms.GAIN_LIFE),
    e.Draw: (0.5, terms.DRAW),
    e.Sacrifice: (0.5, terms.LEAVE | terms.SACRIFICE),
    e.AddMana: (0, terms.TAP_FOR_MANA),
}


class _Profile:
    """What a card `causes` and what it `awaits`, as kinds of event."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.promise = 1.0
        self.causes = self.awaits = 0
        nodes = tree.walk(tuple(ability for face in card.faces for ability in face.abilities.every))
        for kind in _INSTRUCTIONS.keys() & {type(node) for node in nodes}:
            self.promise += _INSTRUCTIONS[kind][0]
            self.causes |= _INSTRUCTIONS[kind][1]
        for node in nodes:
            if isinstance(node, Activated) and not (
                node.is_mana and card.faces[0].abilities.single
            ):
                self.promise += 1 if node.cost.mana is not None else 2
                self.awaits |= terms.UNTAP if node.cost.tap else 0
            elif isinstance(node, (Triggered, Replacement)):
                events = node.events if isinstance(node, Triggered) else (node.event,)
                self.promise += 2 if any(event.subject != s.ITSELF for event in events) else 0.5
                for event in events:
                    self.awaits |= event.kind


def groups_of(cards: list[Card]) -> Iterator[tuple[tuple[Card, ...], float]]:
    """Every pair, and threes of the likeliest cards, each with how little time it deserves."""
    profiles = [_Profile(card) for card in {card.name: card for card in cards}.values()]
    profiles = [
        profile
        for profile in profiles
        if profile.promise > 1 or not profile.card.faces[0].abilities.single
    ]
    profiles.sort(key=lambda profile: -profile.promise)
    for group in [*combinations(profiles, 2), *combinations(profiles[:_MOST_IN_THREES], 3)]:
        promise = prod(profile.promise for profile in group) ** (1 / len(group))
        fed = {one for one, other in permutations(group, 2) if one.awaits & other.causes}
        doubt = _FEEDING ** (len(group) - len(fed)) * (len(group) - 1) ** 2 / promise**1.5
        yield tuple(profile.card for profile in group), doubt
