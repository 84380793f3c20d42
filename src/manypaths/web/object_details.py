"""What there is to say about an object that someone has clicked."""

from dataclasses import asdict
from typing import Any

from manypaths.engine.choices.decisions import Decision
from manypaths.engine.state.game_state import State
from manypaths.explain.inspection import inspect
from manypaths.explain.refusals import why_not
from manypaths.game.table.board import visible_ids
from manypaths.game.table.moves import actor
from manypaths.web.errors import Problem


def examine(g: State, decision: Decision | None, seat: int | None, number: int) -> dict[str, Any]:
    """With no seat, everything is in sight, and an action is its controller's to take."""
    if number not in visible_ids(g, seat):
        raise Problem(404, f"no object {number} is in sight")
    obj = g.objects[number]
    refusals = []
    if decision is not None:
        is_anyones = seat is None and decision.kind == "priority"
        refusals = why_not(g, decision, obj.controller if is_anyones else actor(g, decision), obj)
    found = asdict(inspect(g, number)) if g.is_permanent(obj) else {}
    return {"id": number, "refusals": [asdict(refusal) for refusal in refusals], **found}
