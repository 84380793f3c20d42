"""Phasing (702.26)."""

from __future__ import annotations

from manypaths.engine.combat import status
from manypaths.engine.continuous import layers
from manypaths.engine.events import transforming
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms


def phase_out(g: State, permanents: list[Obj]) -> None:
    _set_aside(g, permanents)
    layers.refresh(g)


def _set_aside(g: State, permanents: list[Obj]) -> None:
    leaving = permanents.copy()
    for obj in leaving:
        obj.mark("phases in for", obj.controller)
    place = 0
    while place < len(leaving):
        host = leaving[place]
        for obj in g.battlefield:
            if obj.attached_to == host.id:  # 702.26g
                obj.mark("phases in for", host.marks["phases in for"])
                leaving.extend([] if obj in leaving else [obj])
        place += 1
    for obj in leaving:
        g.note("702.26b", "{0} phases out", obj)
        status.remove_from_combat(g, obj)
        g.battlefield.remove(obj)
        g.phased_out.append(obj)
        obj.phased_out = True


def as_turn_begins(g: State) -> None:
    """502.1: phasing in and out happen at once."""
    leaving = [
        permanent
        for permanent in g.battlefield
        if permanent.controller == g.active and permanent.has(terms.PHASING)
    ]
    returning = [obj for obj in g.phased_out if obj.marks["phases in for"] in (g.active, NOBODY)]
    _set_aside(g, leaving)
    for obj in returning:
        g.note("702.26c 502.1", "{0} phases in", obj)
        g.phased_out.remove(obj)
        g.battlefield.append(obj)
        obj.phased_out = False
    layers.refresh(g)
    transforming.follow_daytime(g)


def turn_is_missed(g: State, seat: int) -> None:
    """What waits for a player who has left phases in with the next untap step (702.26n)."""
    for obj in g.phased_out:
        if obj.marks["phases in for"] == seat:
            obj.mark("phases in for", NOBODY)
