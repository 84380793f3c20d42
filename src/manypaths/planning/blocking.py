"""A quick guess at the blocks that let the least damage through.

It only says what to try first, and how promising a position looks. The engine decides what happens.
"""

from __future__ import annotations

from manypaths.engine.combat import attack
from manypaths.engine.queries import combatants, restrictions, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.verdict import QUICK
from manypaths.model import terms
from manypaths.model.types import CREATURE


class Defence:
    """`blocks` has each blocker's attacker, by id. `through` is the damage that gets past.

    `blockers_for` has how many creatures could block each attacker.
    """

    def __init__(self, g: State, seat: int, attackers: list[Obj]) -> None:
        self.blockers = [
            obj
            for obj in g.battlefield
            if obj.controller == seat and obj.is_type(CREATURE) and not obj.tapped
        ]
        self.blocks: dict[int, int] = {}
        self.through = 0
        self.regained = 0  # by blockers with lifelink
        self.threat = 0  # the damage if nothing blocked
        ranked = sorted([(-_damage(obj), obj.id) for obj in attackers])
        ordered = [g.objects[number] for _, number in ranked]
        able = [
            [defender for defender in self.blockers if _may_block(g, defender, obj)]
            for obj in ordered
        ]
        self.blockers_for = {obj.id: len(able[place]) for place, obj in enumerate(ordered)}
        self.choices: dict[int, int] = {}  # how many attackers each blocker could block
        for blocker in [blocker for blockers in able for blocker in blockers]:
            self.choices[blocker.id] = self.choices.get(blocker.id, 0) + 1
        left = [self._block(obj, able[place]) for place, obj in enumerate(ordered)]
        for place, obj in enumerate(ordered):
            self.threat += _damage(obj)
            self.through += self._reinforce(obj, able[place], left[place])
            self._join_for_life(obj, able[place])

    def _block(self, attacker: Obj, able: list[Obj]) -> int:
        """Block with those who are of the least use elsewhere, and say what gets past."""
        needed, tramples = 1 + int(attacker.has(terms.MENACE)), attacker.has(terms.TRAMPLE)
        ranked: list[tuple[int, int, int]] = []
        for place, blocker in enumerate(able):
            if blocker.id not in self.blocks:
                strength = _soaks(attacker, blocker) if tramples else 0
                strength += blocker.now.power if blocker.has(terms.LIFELINK) else 0
                ranked.append((-strength, self.choices[blocker.id], place))
        left = _damage(attacker)
        if len(ranked) < needed or not left:
            return left
        for _, _, place in sorted(ranked)[:needed]:
            self.blocks[able[place].id] = attacker.id
            self.regained += _damage(able[place]) if able[place].has(terms.LIFELINK) else 0
            left -= _soaks(attacker, able[place]) if tramples else left
        return max(0, left)

    def _reinforce(self, attacker: Obj, able: list[Obj], left: int) -> int:
        """Blockers that are to spare soak up more of a trampler's damage."""
        if left and attacker.id in self.blocks.values():
            for blocker in able:
                if left > 0 and blocker.id not in self.blocks:
                    self.blocks[blocker.id] = attacker.id
                    left -= _soaks(attacker, blocker)
        return max(0, left)

    def _join_for_life(self, attacker: Obj, able: list[Obj]) -> None:
        """Blockers with lifelink that are still to spare join a block."""
        for blocker in able:
            if blocker.has(terms.LIFELINK) and blocker.id not in self.blocks:
                if attacker.id in self.blocks.values():
                    self.blocks[blocker.id] = attacker.id
                    self.regained += _damage(blocker)


def _damage(attacker: Obj) -> int:
    return max(0, attacker.now.power) * (2 if attacker.has(terms.DOUBLE_STRIKE) else 1)


def _soaks(attacker: Obj, blocker: Obj) -> int:
    return 1 if attacker.has(terms.DEATHTOUCH) else blocker.now.toughness - blocker.damage


def _may_block(g: State, blocker: Obj, attacker: Obj) -> bool:
    if attacker.has(terms.FLYING) and not blocker.has(terms.FLYING | terms.REACH):
        return False
    if g.index.rules and rules.is_protected(g, attacker, blocker):
        return False
    return not g.index.forbidden & terms.BLOCK or restrictions.allows(
        g, restrictions.event_of(terms.BLOCK, blocker, attacker), QUICK
    )


def against_attack(g: State, seat: int) -> Defence:
    """Against the creatures that are attacking a player."""
    return Defence(g, seat, [obj for obj in combatants.attackers(g) if obj.attacking == seat])


def against_all(g: State, seat: int) -> Defence:
    """Against every creature of the active player that could attack now."""
    player = g.players[seat]
    own = [obj for obj in g.battlefield if obj.controller == g.active and obj.is_type(CREATURE)]
    return Defence(g, seat, [obj for obj in own if attack.can_attack(g, obj, player, QUICK)])
