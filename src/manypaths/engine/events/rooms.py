"""Locking and unlocking the doors of a Room (709.5)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.continuous.copiable_values import UNLOCKED, is_room
from manypaths.engine.events import triggers
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms


def unlock(g: State, room: Obj, door: int) -> None:
    room.mark(UNLOCKED, room.marks.get(UNLOCKED, 0) | 1 << door)
    layers.refresh(g)
    tell_of_door(g, room, door)


async def work_a_door(g: State, room: Obj, seat: int, may_lock: bool) -> None:
    """A player chooses a door to unlock (709.5f), or else one to lock (709.5g)."""
    card, unlocked = room.base.card, room.marks.get(UNLOCKED, 0)
    doors = [door for door in range(2) if may_lock or not unlocked >> door & 1]
    if card is None or not is_room(room.base) or not doors:
        return
    items = [Option("choose", detail=card.faces[door].name) for door in doors]
    door = doors[await asking.ask_one(g, Question(seat, "option", "which door?", items, room))]
    if unlocked >> door & 1:
        g.note("status", "709.5g", "{what} is locked", what=card.faces[door].name)
        room.mark(UNLOCKED, unlocked & ~(1 << door))
        layers.refresh(g)
    else:
        unlock(g, room, door)


def tell_of_door(g: State, room: Obj, door: int) -> None:
    """709.5h, 709.5i."""
    card = room.base.card
    if card is not None:
        g.note("status", "709.5c", "{what} is unlocked", what=card.faces[door].name)
        triggers.deed(g, terms.UNLOCKS[door], room)
    if room.marks[UNLOCKED] == 3:
        triggers.deed(g, "is fully unlocked", room)
