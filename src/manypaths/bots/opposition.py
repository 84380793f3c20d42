"""What a seat is up against, going by the cards that it has seen."""

from __future__ import annotations

from typing import Final

from manypaths.bots.hand import AT_LEISURE
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model.types import LAND

_BENEFIT_OF_DOUBT: Final = 3  # harmless spells, counted beside those that have been seen
_BURN_A_TURN: Final = 5.0  # from a deck of nothing else
_LEAST_PATIENCE: Final = 0.68


class Opposition:
    """It is sized up once for a decision, so that every play is judged by the same standard."""

    def __init__(self, table: Table) -> None:
        opponents = table.opponents()
        seen = [obj for obj in table.battlefield if obj.controller != table.seat and not obj.token]
        seen += [card for seat in opponents for card in table.graveyard(seat)]
        spells = [reading(obj.base.abilities) for obj in seen if not obj.is_type(LAND)]
        count = len(spells) + _BENEFIT_OF_DOUBT
        # The shares of their spells that hurt a player, and that gain by a full graveyard.
        self.burn = len([read for read in spells if read.hurts_players]) / count
        self.scavenging = len([read for read in spells if read.scavenges]) / count
        attack = max([0, *[_power(table.creatures(seat)) for seat in opponents]])
        damage = max(0.35 * attack, attack - 0.7 * _power(table.creatures(table.seat)))
        share = (damage + _BURN_A_TURN * self.burn) / table.life_left(table.seat)
        # What a card keeps of its worth for each turn that it must wait to be cast.
        self.patience = max(_LEAST_PATIENCE, AT_LEISURE - 0.5 * share)


def _power(creatures: list[Obj]) -> int:
    return sum([max(0, min(creature.now.power, 100)) for creature in creatures])
