"""What life and permanents are worth, in points: an unknown card is 2.6, and a 2/2 about 4."""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.continuous.copiable_values import UNLOCKED
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms
from manypaths.model.card import Traits
from manypaths.model.types import CREATURE, LAND, PLANESWALKER

CARD: Final = 2.6
DEATH: Final = 100.0
_POWER: Final = 0.95
_TOUGHNESS: Final = 0.5
_LOYALTY: Final = 0.8
_BIGGEST: Final = 20  # power or toughness that counts
_LIFE: Final[list[float]] = [6.0 * math.log(max(1, life)) + 0.1 * life for life in range(200)]
_SOURCES: Final = [4.6, 4.6, 4.2, 3.4, 2.5, 1.9, 1.4, 1.0, 0.7, 0.5, 0.4, 0.3]  # the first, ...
# Each keyword's worth: a flat part, and a part for each point of power.
_KEYWORDS: Final[list[tuple[int, float, float]]] = [
    (terms.FLYING, 0.3, 0.45), (terms.REACH, 0.3, 0.0), (terms.FIRST_STRIKE, 0.2, 0.25),
    (terms.DOUBLE_STRIKE, 0.2, 0.9), (terms.DEATHTOUCH, 1.5, 0.0), (terms.DEFENDER, -0.5, -0.6),
    (terms.HEXPROOF | terms.SHROUD, 0.3, 0.15), (terms.INDESTRUCTIBLE, 1.5, 0.4),
    (terms.LIFELINK, 0.1, 0.35), (terms.MENACE, 0.1, 0.15), (terms.TRAMPLE, 0.0, 0.12),
    (terms.VIGILANCE, 0.2, 0.12), (terms.INFECT | terms.WITHER, 0.2, 0.3), (terms.HASTE, 0.1, 0.0),
]  # fmt: skip


def life_worth(life: int) -> float:
    """Each point matters more than the one above it. It keeps falling past death, so that part of
    a way out of lethal damage counts for something."""
    if life <= 0:
        return -DEATH + 4.0 * max(life, -1000)
    return _LIFE[min(life, len(_LIFE) - 1)]


def source_worth(count: int) -> float:
    """Of one more mana each turn, to a player who has so many."""
    return _SOURCES[count] if count < len(_SOURCES) else 0.2


def income_worth(income: float) -> float:
    whole = min(int(income), 30)
    total = min(1.0, income - whole) * source_worth(whole)
    for count in range(whole):
        total += source_worth(count)
    return total


def body_worth(traits: Traits) -> float:
    """Of a creature's size and keywords."""
    power = max(0, min(traits.power, _BIGGEST))
    total = 0.8 + _POWER * power + _TOUGHNESS * max(0, min(traits.toughness, _BIGGEST))
    keywords = traits.abilities.keywords
    if keywords:
        for bit, flat, scaled in _KEYWORDS:
            if keywords & bit:
                total += flat + scaled * power
    return total


def text_worth(traits: Traits) -> float:
    """Of a permanent's other abilities, apart from its mana. What it costs is evidence too."""
    read = reading(traits.abilities)
    cost = min(traits.mana_value, 5)
    if traits.types & CREATURE:
        return read.worth + 0.15 * cost
    if traits.types & LAND:
        return 0.4 * read.worth
    goes_on = read.worth > 0.7 or read.changes_host
    return 0.8 + read.worth + (0.5 * cost if goes_on else 0.0)


def traits_worth(traits: Traits) -> float:
    """Of a permanent with these characteristics, if it is neither early nor late in the game."""
    if traits.types & PLANESWALKER:
        return 5.0 + _LOYALTY * traits.loyalty
    mana = 2.0 if reading(traits.abilities).makes_mana else 0.0
    return mana + text_worth(traits) + (body_worth(traits) if traits.types & CREATURE else 0.0)


def freedom(table: Table, creature: Obj) -> float:
    """The share of its body's worth that effects leave it."""
    if table.has_rules():
        if table.cannot(terms.ATTACK, creature):
            return 0.15 if table.cannot(terms.BLOCK, creature) else 0.6
        if creature.tapped and table.cannot(terms.UNTAP, creature):
            return 0.5
    return 0.7 if creature.counters and creature.count("stun") else 1.0


def noncreature_worth(permanent: Obj) -> float:
    """Apart from its mana."""
    now = permanent.now
    if now.types & PLANESWALKER:
        loyalty, ultimate = permanent.count("loyalty"), reading(now.abilities).ultimate
        is_ready = now.loyalty < ultimate <= loyalty
        return 5.0 + _LOYALTY * min(loyalty, _BIGGEST) + (3.0 if is_ready else 0.0)
    total = text_worth(now)
    if permanent.marks:
        total += 2.0 * max(0, permanent.marks.get("level", 1) - 1)
        total += 0.5 * permanent.marks.get(UNLOCKED, 0).bit_count()
    if permanent.counters and not now.abilities.final_chapter:
        total += 0.3 * min(sum(permanent.counters.values()), 8)
    return total + (0.2 if permanent.attached_to != NOBODY else 0.0)


def permanent_worth(table: Table, permanent: Obj) -> float:
    now = permanent.now
    mana = 2.0 * min(table.output(permanent), 3) if reading(now.abilities).makes_mana else 0.0
    if now.types & CREATURE:
        return mana + text_worth(now) + body_worth(now) * freedom(table, permanent)
    return mana + noncreature_worth(permanent)
