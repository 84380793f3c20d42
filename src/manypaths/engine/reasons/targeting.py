"""Why something is no target, or has stopped being one (115, 608.2b)."""

from __future__ import annotations

from manypaths.engine.reasons import mismatch
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.engine.state.wording import ZONE_NAMES
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.model.selectors import Target


def absence(g: State, obj: Obj) -> mismatch.Shortfall:
    """What has become of an object that no longer exists."""
    if obj.phased_out:
        return mismatch.Shortfall("is phased out", "702.26b")
    newest, zone = g.latest(obj.id), ZONE_NAMES[obj.zone]
    if newest.id != obj.id and newest.zone == obj.zone and g.exists(newest):
        return mismatch.Shortfall(f"has left {zone}, and what came back is a new object", "400.7")
    return mismatch.Shortfall(f"has left {zone}", "400.7")


def object_to(g: State, obj: Obj, spec: Target, ctx: Ctx, source: Obj, v: Verdict) -> None:
    """An object is gone, or is not what a target's description calls for."""
    if not g.exists(obj):
        gone = absence(g, obj)
        v.add(f"115.1 601.2c {gone.rules}", f"{obj.name()} {gone.words}")
        return
    failed = [] if mismatch.is_hidden(obj) else mismatch.of_object(g, obj, spec.filter, ctx)
    failed = [words for words in failed if words]
    if not failed and obj.zone not in spec.zones and obj.zone != terms.PLAYERS:
        failed = [f"is not where it looks, which is {ZONE_NAMES[spec.zones[0]]}"]
    said = f"{obj.name()} is not what {source.name()} targets"
    v.add("115.1 601.2c", f"{said}: it {failed[0]}" if failed else said)
