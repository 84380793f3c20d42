"""Being removed from combat (506.4)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.queries import combatants
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NOBODY, Obj
from manypaths.model.types import BATTLE, PLANESWALKER

_COMBAT_MARKS: Final = ("blocks", "left combat", "defending player", "band")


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


def remove_from_combat(g: State, obj: Obj, controller: int = NOBODY) -> None:
    """`controller` is who controlled it until now, if that has just changed."""
    _stop_fighting(g, obj)
    if g.attacked:
        _stop_being_attacked(g, obj, obj.controller if controller == NOBODY else controller)


def _stop_fighting(g: State, obj: Obj) -> None:
    if combatants.is_fighting(obj):
        g.note("combat", "506.4", "{what} is removed from combat", what=obj)
        defender, was_attacked = combatants.defending_player(g, obj), "left combat" in obj.marks
        forget_attacker(g, obj)
        withdraw(obj)
        if defender != NOBODY:
            obj.mark("defending player", defender)  # 508.5
        if was_attacked:
            obj.mark("left combat", g.turn)


def _stop_being_attacked(g: State, obj: Obj, controller: int) -> None:
    """Its attackers go on attacking, and the player who defended it may block them (506.4c)."""
    attackers = [attacker for attacker in g.battlefield if attacker.attacking == obj.id]
    if attackers and "left combat" not in obj.marks:
        g.note("combat", "506.4 506.4c", "{what} is no longer attacked", what=obj)
        obj.mark("left combat", g.turn)
        for attacker in attackers:
            attacker.mark("defending player", obj.marks.get("protector", controller))


def remove_retyped(g: State) -> None:
    """Remove what no longer has the card type for its part in combat (506.4, 506.4d)."""
    for obj in g.battlefield:
        if obj.attacking >= len(g.players):
            attacked = g.objects[obj.attacking]
            if g.exists(attacked) and not _stays_attacked(attacked):
                _stop_being_attacked(g, attacked, attacked.controller)
        if not combatants.can_be_in_combat(obj):
            _stop_fighting(g, obj)


def _stays_attacked(obj: Obj) -> bool:
    """506.4e."""
    protector = obj.marks.get("protector", NOBODY)
    if obj.is_type(BATTLE) and protector != NOBODY:
        return True
    return obj.is_type(PLANESWALKER) and protector in (NOBODY, obj.controller)
