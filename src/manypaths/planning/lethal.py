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
_MANA: Final = 0.5
_CARD: Final = 0.6
_PERMANENT: Final = 0.4
_MOST_MANA: Final = 30  # in the pool, that counts
_AFTER_COMBAT: Final = 3.0  # a point of life, when there is no attack left to make
_POISON: Final = 10


class Lethal(Goal):
    def __init__(self, seat: int, last_turn: int) -> None:
        super().__init__(seat, last_turn)
        self.patience = [0.8, 2.5]
        self.shares = [0.45, 0.22, 0.2, 0.13]  # before, in and after combat; fussy lines
        self.effort = 0.1
        self.undisturbed = 0  # how many objects there are until the first blocks, if it waits

    def begin_with_blocks(self, g: State) -> None:
        """Attackers have been declared, and nobody may act before blockers are."""
        self.undisturbed = len(g.objects)

    def has_not_begun(self, g: State) -> bool:
        return len(g.objects) == self.undisturbed and g.step == terms.ATTACKERS and g.turn == 1

    def distance(self, g: State) -> float:
        opponents = [player for player in g.apnap() if player.id != self.seat]
        distance = 0.0
        for player in opponents:
            distance += self._to_beat(g, player)
        own = g.players[self.seat]
        distance -= _MANA * (untapped_sources(g, self.seat) + min(len(own.pool), _MOST_MANA))
        for obj in g.battlefield:
            if obj.controller == self.seat and not obj.is_type(LAND):
                distance -= _PERMANENT
        return distance - _CARD * len(own.hand)

    def _to_beat(self, g: State, player: Player) -> float:
        life = life_left(player)
        if g.active != self.seat or terms.ATTACKERS not in g.upcoming:
            return _AFTER_COMBAT * life
        defence = blocking.against_all(g, player.id)
        hindrance = _BLOCKER * len(defence.blockers) - _THREAT * min(defence.threat, 3 * life)
        return max(-1.0, life + defence.regained / 2 - defence.through) + hindrance

    def lane(self, g: State, is_fussy: bool) -> int:
        if is_fussy:
            return 3
        if g.turn < self.last_turn:
            return 0
        if g.step in terms.COMBAT_STEPS:
            return 1
        return 0 if terms.ATTACKERS in g.upcoming else 2

    def niche(self, g: State) -> str:
        """By what is left to be spent."""
        own = g.players[self.seat]
        hand = " ".join(sorted([card.base.name for card in own.hand]))
        creatures = [obj for obj in g.battlefield if obj.is_type(CREATURE)]
        mana = untapped_sources(g, self.seat) + len(own.pool)
        return f"{g.turn} {g.step} {mana} {len(creatures)} {hand}"


def life_left(player: Player) -> float:
    """Poison counts as a part of it."""
    return player.life * (_POISON - player.count("poison")) / _POISON


def untapped_sources(g: State, seat: int) -> int:
    count = 0
    for number in g.index.sources:
        obj = g.objects[number]
        count += int(obj.controller == seat and not obj.tapped)
    return count
