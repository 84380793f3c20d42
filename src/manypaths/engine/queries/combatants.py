"""Which creatures are attacking and blocking (506)."""

from __future__ import annotations

from manypaths.engine.queries import relations
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model.types import BATTLE, CREATURE, PLANESWALKER


def can_be_in_combat(obj: Obj) -> bool:
    """Only a creature attacks or blocks, and not if it is also a battle (506.3, 506.3f)."""
    return obj.now.types & (CREATURE | BATTLE) == CREATURE


def attackers(g: State) -> list[Obj]:
    return [obj for obj in g.battlefield if obj.attacking != NOBODY]


def blockers_of(g: State, attacker: Obj) -> list[Obj]:
    return [obj for obj in g.battlefield if attacker.id in obj.blocking]


def defending_player(g: State, attacker: Obj) -> int:
    """It stays the same when the attacker, or what it attacks, is removed from combat (508.5)."""
    if attacker.attacking == NOBODY or "defending player" in attacker.marks:
        return attacker.marks.get("defending player", NOBODY)
    return relations.defender_of(g.objects[attacker.attacking])


def is_fighting(obj: Obj) -> bool:
    return obj.attacking != NOBODY or is_blocker(obj)


def is_blocker(obj: Obj) -> bool:
    """It stays a blocking creature even when what it blocks is gone (509.1g)."""
    return len(obj.marks) > 0 and "blocks" in obj.marks


def defenders(g: State) -> list[Obj]:
    """Every opponent, their planeswalkers and the battles they protect (506.3, 802.2)."""
    found: list[Obj] = [player for player in g.apnap() if player.id != g.active]
    for obj in g.battlefield:
        if obj.is_type(PLANESWALKER | BATTLE) and relations.defender_of(obj) != g.active:
            found.append(obj)
    return found
