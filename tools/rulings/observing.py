"""What templates compare between two moments, or between two runs."""

import re
from collections import Counter

from manypaths.model import terms, types

_PILES = (terms.HAND, terms.GRAVEYARD, terms.LIBRARY, terms.EXILE)


def _owned(g, zone, player):
    return [obj for obj in g.zone(zone, player.id) if obj.owner == player.id]


def tallies(g, player):
    return {
        "life": player.life,
        "mana": len(player.pool),
        "battlefield": sum(obj.controller == player.id for obj in g.battlefield),
        **{zone: len(_owned(g, zone, player)) for zone in _PILES},
        **player.counters,
    }


def _permanent(g, obj):
    now = obj.now
    words = [now.name, now.type_line(), "tapped" * obj.tapped, f"damage {obj.damage}"]
    words += [f"{now.power}/{now.toughness}"] * obj.is_type(types.CREATURE)
    words += sorted(f"{count} {kind}" for kind, count in obj.counters.items())
    words += sorted(ability.keyword for ability in now.abilities.every)
    return f"{g.players[obj.controller].name()}'s {', '.join(filter(None, words))}"


def position(g, ignored):
    """As a count of facts. The ignored card is left out wherever it is no permanent."""
    facts = Counter(_permanent(g, obj) for obj in g.battlefield)
    for player in g.players:
        whose = f"{player.name()}'s"
        facts[f"{whose} life {player.life}"] += 1
        facts.update({f"{whose} {kind} counter": count for kind, count in player.counters.items()})
        for zone in _PILES:
            names = [obj.card.name for obj in _owned(g, zone, player) if obj.card is not None]
            facts.update(f"{name} in {whose} {zone}" for name in names if name != ignored.name)
    return Counter(re.sub(r"Prop \d\d+", "a prop", fact) for fact in facts.elements())


def differences(actual, expected):
    return [
        f"{actual[fact]} of ({fact}), not {expected[fact]}"
        for fact in sorted(actual.keys() | expected.keys())
        if actual[fact] != expected[fact]
    ]
