"""Being removed from combat (506.4)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.queries import combatants
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NOBODY, Obj

_COMBAT_MARKS: Final = ("blocks", "left combat", "band")


def forget_attacker(g: State, attacker: Obj) -> None:
    if attacker.blocked:
        for blocker in combatants.blockers_of(g, attacker):
            attacker.mark(("was blocked by", blocker.id), 1)  # 608.2h
            blocker.blocking = [number for number in blocker.blocking if number != attacker.id]


def withdraw(obj: Obj) -> None:
    obj.attacking = NOBODY
    obj.blocked = False
    obj.blocking = NO_IDS
    if obj.marks:
        obj.marks = {what: when for what, when in obj.marks.items() if what not in _COMBAT_MARKS}


def remove_from_combat(g: State, obj: Obj) -> None:
    if obj.attacking != NOBODY or combatants.is_blocker(obj):
        g.note("506.4", "{0} is removed from combat", obj)
        forget_attacker(g, obj)
        withdraw(obj)
    if g.attacked and any(attacker.attacking == obj.id for attacker in g.battlefield):
        obj.mark("left combat", g.turn)  # 506.4c


def remove_noncreatures(g: State) -> None:
    """And creatures that have become battles."""
    for obj in g.battlefield:
        is_in_combat = obj.attacking != NOBODY or combatants.is_blocker(obj)
        if is_in_combat and not combatants.can_be_in_combat(obj):
            remove_from_combat(g, obj)
