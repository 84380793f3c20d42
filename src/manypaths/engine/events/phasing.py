"""Phasing (702.26)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.combat import status
from manypaths.engine.continuous import designations, layers
from manypaths.engine.events import tapping, transforming, triggers
from manypaths.engine.queries import restrictions
from manypaths.engine.reasons import moving
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms

_HELD: Final = -2  # in place of a seat: it waits for no untap step (610.4a)


def phase_out(g: State, permanents: list[Obj]) -> None:
    _shift(g, _with_attachments(g, permanents), [])


def hold_out(g: State, permanents: list[Obj], holder: Obj, tapped: bool) -> None:
    """Phase permanents out until another leaves the battlefield (610.4)."""
    leaving = _with_attachments(g, permanents)
    for obj in leaving:
        obj.mark("phases in for", _HELD)
        obj.mark("held out by", holder.id)
        obj.mark("phases in tapped", int(tapped and obj in permanents))
    _shift(g, leaving, [])


def end_holds(g: State) -> None:
    held = [obj for obj in g.phased_out if obj.marks["phases in for"] == _HELD]
    freed = [obj for obj in held if g.successor[obj.marks["held out by"]]]
    if freed:
        _shift(g, [], freed)
        tapping.tap(g, [obj for obj in freed if obj.marks["phases in tapped"] and not obj.tapped])


def _with_attachments(g: State, permanents: list[Obj]) -> list[Obj]:
    """All that is to phase out, each marked with the player for whom it phases in."""
    leaving = [obj for obj in permanents if _may(g, obj, "phases out")]
    for obj in leaving:
        obj.mark("phases in for", obj.controller)
    place = 0
    while place < len(leaving):
        host = leaving[place]
        for obj in g.battlefield:
            if obj.attached_to == host.id and _may(g, obj, "phases out"):  # 702.26g
                obj.mark("phases in for", host.marks["phases in for"])
                leaving.extend([] if obj in leaving else [obj])
        place += 1
    return leaving


def _may(g: State, permanent: Obj, deed: terms.Deed) -> bool:
    return not restrictions.stops_any(g, terms.DEED, permanent, deed)


def _free_to_return(g: State, due: list[Obj]) -> list[Obj]:
    """What phased out with its host stays out with it (702.26g)."""
    staying = [obj for obj in due if not _may(g, obj, "phases in")]
    for host in staying:
        staying.extend([obj for obj in due if obj.attached_to == host.id and obj not in staying])
    return [obj for obj in due if obj not in staying]


def _shift(g: State, leaving: list[Obj], returning: list[Obj]) -> None:
    noticed = triggers.notice_deeds(g, "phases out", leaving)  # 603.10b
    for obj in leaving:
        g.note("phase", "702.26b", "{what} phases out", what=obj)
        status.remove_from_combat(g, obj)
        if obj.marks.get("paired"):
            designations.unpair(g, obj, "702.95a 702.26f")
        g.battlefield.remove(obj)
        g.phased_out.append(obj)
        obj.phased_out = True
    for obj in returning:
        rule = "610.4" if obj.marks["phases in for"] == _HELD else "702.26c 502.1"
        g.note("phase", rule, "{what} phases in", what=obj)
        g.phased_out.remove(obj)
        g.battlefield.append(obj)
        obj.phased_out = False
    layers.refresh(g)
    for obj in returning if g.tracing else []:
        moving.not_entering(g, obj, "702.26d", "phases in")
    transforming.follow_daytime(g)
    triggers.confirm(g, noticed + triggers.notice_deeds(g, "phases in", returning))


def as_turn_begins(g: State) -> None:
    """502.1: phasing in and out happen at once."""
    leaving = [
        permanent
        for permanent in g.battlefield
        if permanent.controller == g.active and permanent.has(terms.PHASING)
    ]
    returning = [obj for obj in g.phased_out if obj.marks["phases in for"] in (g.active, NOBODY)]
    _shift(g, _with_attachments(g, leaving), _free_to_return(g, returning))


def turn_is_missed(g: State, seat: int) -> None:
    """What waits for a player who has left phases in with the next untap step (702.26n)."""
    for obj in g.phased_out:
        if obj.marks["phases in for"] == seat:
            obj.mark("phases in for", NOBODY)
