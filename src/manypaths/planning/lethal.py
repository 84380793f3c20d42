"""The goal of winning, steered by how much life would be left after the best attack."""

from __future__ import annotations

from typing import Final

from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Player
from manypaths.model import terms
from manypaths.model.types import CREATURE, LAND
from manypaths.planning import blocking
from manypaths.planning.goals import Goal

# What each of these is worth, in points of an opponent's life.
_THREAT: Final = 0.25  # a point of damage that could attack, if it were not blocked
_BLOCKER: Final = 1.0
_MANA: Final = 0.6
_FLOATING_MANA: Final = 0.35
_CARD: Final = 0.8
_PERMANENT: Final = 0.4
_POISON: Final = 10


class Lethal(Goal):
    def __init__(self, seat: int, last_turn: int) -> None:
        super().__init__(seat, last_turn)
        self.patience = 1.0
        self.effort = 0.1

    def distance(self, g: State) -> float:
        opponents = [player for player in g.apnap() if player.id != self.seat]
        distance = 0.0
        for player in opponents:
            distance += self._to_beat(g, player)
        own = g.players[self.seat]
        distance -= _MANA * _untapped_sources(g, self.seat) + _FLOATING_MANA * min(
            len(own.pool), 30
        )
        for obj in g.battlefield:
            if obj.controller == self.seat and not obj.is_type(LAND):
                distance -= _PERMANENT
        return distance - _CARD * len(own.hand)

    def _to_beat(self, g: State, player: Player) -> float:
        life = player.life * (_POISON - player.count("poison")) / _POISON
        if g.active != self.seat or terms.ATTACKERS not in g.upcoming:
            return life
        defence = blocking.against_all(g, player.id)
        hindrance = _BLOCKER * len(defence.blockers) - _THREAT * min(defence.threat, 3 * life)
        return max(-1.0, life - defence.through) + hindrance

    def niche(self, g: State) -> str:
        """By what is left to be spent."""
        own = g.players[self.seat]
        hand = " ".join(sorted([card.base.name for card in own.hand]))
        creatures = [obj for obj in g.battlefield if obj.is_type(CREATURE)]
        mana = _untapped_sources(g, self.seat) + len(own.pool)
        return f"{g.turn} {g.step} {mana} {len(creatures)} {hand}"


def _untapped_sources(g: State, seat: int) -> int:
    count = 0
    for number in g.index.sources:
        obj = g.objects[number]
        count += int(obj.controller == seat and not obj.tapped)
    return count
