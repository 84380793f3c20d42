"""A player's chance of winning from a position, for playouts that stop before the end."""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots import worth
from manypaths.bots.table import Table
from manypaths.engine.state.objects import NOBODY
from manypaths.model import terms
from manypaths.model.types import CREATURE, LAND, PERMANENT

# Of each figure in `standing`. They are a logistic regression on the upkeeps of games between
# heuristic bots, which tools/fit_outlook.py prints.
WEIGHTS: Final[list[float]] = [
    0.164, 0.13, 0.084, -0.096, 0.021, -0.025, -0.093, 0.161, 0.396, 0.264, 0.369, 0.015, 0.129,
    -0.613, 0.377, -0.419, 0.486,
]  # fmt: skip
_DECKING: Final = 0.4  # for each card under six in the library, which is too rare to fit


def standing(table: Table) -> list[float]:
    """How the table's own seat stands."""
    creatures = power = evasive = others = engines = mana = 0.0
    against = flying_against = 0.0
    count = 0
    stops_fliers = False
    for obj in table.battlefield:
        now = obj.now
        is_own = obj.controller == table.seat
        if now.types & CREATURE:
            idle = obj.has(terms.DEFENDER) or table.cannot(terms.ATTACK, obj)
            strength = 0.0 if idle else float(max(0, now.power))
            if is_own:
                creatures += worth.permanent_worth(table, obj)
                engines += worth.reading(now.abilities).worth
                count += 1
                power += strength
                evasive += strength if obj.has(terms.FLYING) else 0.0
                stops_fliers |= obj.has(terms.FLYING | terms.REACH)
            else:
                against += strength
                flying_against += strength if obj.has(terms.FLYING) else 0.0
        elif is_own and not now.types & LAND and obj.attached_to == NOBODY:
            others += worth.permanent_worth(table, obj)
        if is_own and now.abilities.mana:
            mana += 1.0
    bodies = spells = lands = 0.0
    for card in table.held:
        cost = card.now.mana_value
        use = (1.0 + 0.2 * cost) / (1.0 + 0.4 * max(0.0, cost - mana))
        if card.now.types & LAND:
            lands += 1.0
        elif card.now.types & PERMANENT:
            bodies += use
        else:
            spells += use
    life = max(1, min(table.life(table.seat), 4 * (10 - table.poison(table.seat))))
    scale = 1.0 / (table.seats - 1) / life
    pressure = min(2.0, against * scale)
    is_active = float(table.active == table.seat)
    return [
        worth.life_worth(life), creatures, 8.0 * math.log1p(creatures / 8.0), float(min(count, 8)),
        power, evasive, engines, others, bodies, spells, min(mana + lands, 6.0), min(mana, 8.0),
        min(mana, 4.0), pressure, pressure * is_active,
        0.0 if stops_fliers else min(1.0, flying_against * scale),
        is_active,
    ]  # fmt: skip


def chance(tables: list[Table], seat: int) -> float:
    """`tables` are those of the players still in the game."""
    strengths = [
        sum([weight * figure for weight, figure in zip(WEIGHTS, standing(it), strict=True)], 0.0)
        - _DECKING * max(0, 6 - it.library_size(it.seat))
        for it in tables
    ]
    top = max(strengths)
    own = total = 0.0
    for place, table in enumerate(tables):
        share = math.exp(strengths[place] - top)
        total += share
        own += share if table.seat == seat else 0.0
    return own / total
