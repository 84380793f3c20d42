"""Destroying a permanent (701.8)."""

from __future__ import annotations

from manypaths.engine.events import replacement
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.model import terms


async def is_destroyed(g: State, obj: Obj, by_effect: bool, no_regeneration: bool = False) -> bool:
    """Whether an attempt to destroy a permanent goes through (701.8)."""
    if obj.has(terms.INDESTRUCTIBLE):
        g.note("defense", "702.12b", "{what} is indestructible, so it isn't destroyed", what=obj)
        return False
    if not g.index.replaced & terms.DESTROY:
        return True
    event = Event(terms.DESTROY, obj, obj.controller)
    event.detail = "effect" if by_effect else ""
    event.no_regeneration = no_regeneration
    return await replacement.replace(g, event)
