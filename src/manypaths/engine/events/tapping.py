"""Tapping and untapping (701.26)."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.model import terms


def tap(
    g: State, permanents: list[Obj], rule: str = "", by: Obj | None = None, to_attack: bool = False
) -> int:
    """Tap those that are untapped. With no rule, the caller writes the trace."""
    tapped = [obj for obj in permanents if not obj.tapped]
    for obj in tapped:
        obj.tapped = True
        if rule:
            g.note("tap", rule, "{what} becomes tapped", what=obj)
    layers.touch_lightly(g)
    if g.wants(terms.TAP):
        events = [Event(terms.TAP, obj, obj.controller) for obj in tapped]
        for event in events:
            event.other = by or g.players[event.player]
            event.detail = "" if to_attack else terms.NOT_TO_ATTACK
        triggers.emit(g, events)
    return len(tapped)


async def untap(g: State, permanents: list[Obj], rule: str = "") -> list[Obj]:
    untapped: list[Obj] = []
    for obj in permanents:
        if not obj.tapped or restrictions.stops_any(g, terms.UNTAP, obj):
            continue
        if g.index.replaced & terms.UNTAP:
            if not await replacement.replace(g, Event(terms.UNTAP, obj, obj.controller)):
                continue
        obj.tapped = False
        untapped.append(obj)
        if rule:
            g.note("untap", rule, "{what} untaps", what=obj)
    layers.touch_lightly(g)
    if g.wants(terms.UNTAP):
        triggers.emit(g, [Event(terms.UNTAP, obj, obj.controller) for obj in untapped])
    return untapped
