"""Transforming (701.27), and day and night, which cause it (731)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.events import merging, triggers, zones
from manypaths.engine.queries import restrictions
from manypaths.engine.reasons import moving
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms, types

SET_UP_AT: Final = "set up at"  # in the context of a delayed ability that transforms (701.27f)
_BOUND: Final = terms.DAYBOUND | terms.NIGHTBOUND


def transform(g: State, permanents: list[Obj], by_daytime: bool = False) -> list[Obj]:
    """The caller tells of those that did, after anything that happens as they transform."""
    turned: list[Obj] = []
    for obj in permanents:
        if restrictions.stops_any(g, terms.DEED, obj, terms.TRANSFORMS):
            continue
        before = obj.name()
        if (by_daytime or not obj.has(_BOUND)) and _turn_all_over(g, obj):  # 702.145b
            obj.timestamp = g.tick()  # 613.7g
            obj.mark("transformed", obj.timestamp)
            g.note(
                "status",
                "701.27a",
                "{what} transforms into {detail}",
                what=before,
                detail=obj.base.name,
            )
            turned.append(obj)
        elif obj.has(_BOUND):
            g.note(
                "no effect", "702.145b 702.145e", "Only day and night transform {what}", what=obj
            )
        else:
            g.note("no effect", "701.27c", "{what} has no other face to transform into", what=obj)
    layers.refresh(g)
    for obj in turned if g.tracing else []:
        moving.not_entering(g, obj, "712.18", "transforms")
    return turned


def tell_of(g: State, turned: list[Obj]) -> None:
    for obj in turned:
        triggers.deed(g, terms.TRANSFORMS, obj)


def _turn_all_over(g: State, obj: Obj) -> bool:
    """Each double-faced component of a merged permanent turns (730.2i)."""
    if not obj.components or obj.face_up_base is not None:
        return _turn_over(obj)
    turned = [
        component for component in merging.changed_components(g, obj) if _turn_over(component)
    ]
    copiable_values.work_out(g)
    return len(turned) > 0


def _turn_over(obj: Obj) -> bool:
    card, own = obj.card, obj.own_base or obj.base
    if obj.face_up_base is not None:
        return False
    if obj.token and own.other is not None:
        if not own.other.types & types.PERMANENT:
            return False  # 712.10
        obj.base, obj.own_base = own.other.copy(), None
        obj.base.other = own.copy()
        obj.base.other.other = None
        obj.face = 1 - obj.face
        return True
    if card is None or card.layout not in ("transform", "modal_dfc"):
        return False
    if not card.faces[1 - obj.face].types & types.PERMANENT:
        return False  # 701.27d
    if not obj.is_copy:
        zones.turn_to_face(obj, 1 - obj.face)
    return True


def set_daytime(g: State, which: terms.TimeOfDay) -> None:
    before = g.daytime
    if before != which:
        g.note("status", "731.1", "It becomes {detail}", detail=which)
        g.daytime = which
        layers.touch(g)
        follow_daytime(g)
        if before:
            triggers.deed(g, "day or night changes", g.players[g.active])


def follow_daytime(g: State) -> None:
    """702.145c-g."""
    if not g.index.keywords & _BOUND:
        return
    if not g.daytime:
        set_daytime(g, "day" if g.index.keywords & terms.DAYBOUND else "night")
        return
    face, keyword = (0, terms.DAYBOUND) if g.daytime == "night" else (1, terms.NIGHTBOUND)
    bound = [
        permanent for permanent in g.battlefield if permanent.has(keyword) and not permanent.is_copy
    ]
    due = [obj for obj in bound if obj.token or obj.components or obj.face == face]
    if due:
        tell_of(g, transform(g, due, True))
