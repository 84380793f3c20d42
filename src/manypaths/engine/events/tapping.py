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


async def untap(
    g: State, permanents: list[Obj], rule: str = "", replaced: Event | None = None
) -> list[Obj]:
    """What untaps in place of an untapping that is `replaced` does so with the rest (614.6)."""
    untapped: list[Obj] = []
    for obj in permanents:
        if not obj.tapped or restrictions.stops_any(g, terms.UNTAP, obj):
            continue
        if g.index.replaced & terms.UNTAP:
            event = Event(terms.UNTAP, obj, obj.controller)
            if not await replacement.replace(g, event):
                untapped.extend([part.subject for part in event.parts or [] if part.subject])
                continue
        obj.tapped = False
        untapped.append(obj)
        if rule:
            g.note("untap", rule, "{what} untaps", what=obj)
    layers.touch_lightly(g)
    if replaced is not None and replaced.kind == terms.UNTAP:
        replaced.parts = [*(replaced.parts or []), *_untappings(untapped)]
    elif g.wants(terms.UNTAP):
        triggers.emit(g, _untappings(untapped))
    return untapped


def _untappings(permanents: list[Obj]) -> list[Event]:
    return [Event(terms.UNTAP, obj, obj.controller) for obj in permanents]
