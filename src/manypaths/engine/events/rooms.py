"""Unlocking the doors of a Room (709.5)."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.continuous.copiable_values import UNLOCKED
from manypaths.engine.events import triggers
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms


def unlock(g: State, room: Obj, door: int) -> None:
    room.mark(UNLOCKED, room.marks.get(UNLOCKED, 0) | 1 << door)
    layers.refresh(g)
    tell_of_door(g, room, door)


def tell_of_door(g: State, room: Obj, door: int) -> None:
    """709.5h, 709.5i."""
    card = room.base.card
    if card is not None:
        g.note("709.5c", "{0} is unlocked", card.faces[door].name)
        triggers.deed(g, terms.UNLOCKS[door], room)
    if room.marks[UNLOCKED] == 3:
        triggers.deed(g, "is fully unlocked", room)
