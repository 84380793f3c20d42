"""What a card does for a deck, from the games in which the shuffle put it in the first seven.

Whether a card is drawn at all depends on how the game goes: long games draw more cards, and so do
games that are being won. The first seven cards are pure chance, so a difference between the games
with and without a card there is the card's doing.
"""

from collections.abc import Mapping
from typing import Any

from manypaths.lab import stats
from manypaths.lab.stats import Sample

FEWEST_GAMES = 20  # both with and without a card, for it to have an interval


def effects(everything: Sample, dealt: Mapping[str, Sample]) -> dict[str, dict[str, Any]]:
    """For each card, the mean outcome `with` it and `without`. The intervals hold all at once, 19
    times in 20, so that a deck of many cards does not show one that stands out by luck."""
    others = {name: everything.less(sample) for name, sample in dealt.items()}
    judged = [name for name in dealt if min(dealt[name].size, others[name].size) >= FEWEST_GAMES]
    found = {}
    for name, sample in dealt.items():
        own, rest = sample.mean(), others[name].mean()
        found[name] = {
            "games": sample.size,
            "with": own,
            "without": rest,
            "difference": None if own is None or rest is None else own - rest,
            "interval": (
                stats.difference_interval(sample, others[name], len(judged))
                if name in judged
                else None
            ),
        }
    return found


def clearly_lower(cards: list[dict[str, Any]]) -> list[str]:
    """The cards whose `opening` effect is below zero beyond noise, the lowest first."""
    judged = [card for card in cards if card["opening"]["interval"]]
    lower = [card for card in judged if card["opening"]["interval"][1] < 0]
    return [card["name"] for card in sorted(lower, key=lambda card: card["opening"]["difference"])]
