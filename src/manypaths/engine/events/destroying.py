"""Destroying a permanent (701.8)."""

from __future__ import annotations

from manypaths.engine.events import replacement
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.model import terms


async def doomed_by_attempt(
    g: State, permanents: list[Obj], by_effect: bool, unregenerable: set[Obj]
) -> list[Obj]:
    """What an attempt to destroy some permanents does destroy, for the caller to move at once.

    What is destroyed in place of one is among them, and only once (702.89a).
    """
    doomed: list[Obj] = []
    threatened = permanents.copy()
    for place, obj in enumerate(threatened):
        event = Event(terms.DESTROY, obj, obj.controller)
        event.detail = "effect" if by_effect else ""
        event.no_regeneration = obj in unregenerable
        if obj.has(terms.INDESTRUCTIBLE):
            g.note(
                "defense", "702.12b", "{what} is indestructible, so it isn't destroyed", what=obj
            )
        elif not g.index.replaced & terms.DESTROY or await replacement.replace(g, event):
            doomed.append(obj)
            if by_effect or place >= len(permanents):
                g.note("destroy", "701.8a", "{what} is destroyed", what=obj)
        for part in event.parts or []:
            if part.subject is not None and part.subject not in threatened:
                threatened.append(part.subject)
    return doomed


def take_the_place(replaced: Event, substitutes: list[Obj]) -> None:
    """Have some permanents destroyed in place of another, along with whatever else is."""
    parts = [Event(terms.DESTROY, obj, obj.controller) for obj in substitutes]
    replaced.parts = (replaced.parts or []) + parts
