"""What has been chosen for an ability, or for the one linked to it (607.2d)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import ChoiceKey, Choosable
from manypaths.engine.state.objects import Ctx, Obj

SECRET: Final[dict[str, Choosable]] = {"player": "secret player", "type": "secret type"}


def chosen(g: State, what: Choosable, ctx: Ctx, seat: int | None = None) -> str:
    """With a `seat`, that player's own choice. It is empty if none was made."""
    in_this_ability = ctx.chosen.get(ChoiceKey(what, seat)) if ctx.chosen else None
    source = g.objects[ctx.source]
    if in_this_ability or not source.chosen:
        return in_this_ability or ""
    return source.chosen.get(key_for(source, what, seat), "")


def chosen_by_any(g: State, what: Choosable, ctx: Ctx) -> list[str]:
    """Each player's choice, where several have chosen; or else the one choice."""
    choices = [chosen(g, what, ctx, player.id) for player in g.players]
    return [choice for choice in choices if choice] or [chosen(g, what, ctx)]


def stored_results(g: State, ctx: Ctx) -> list[int]:
    """706.8a. They are all of six-sided dice."""
    return [int(result) for result in chosen(g, "stored results", ctx).split()]


def key_for(obj: Obj, what: Choosable, seat: int | None = None) -> ChoiceKey:
    """The abilities that a copy effect brings are linked to no earlier choice (607.5a)."""
    return ChoiceKey(what, seat, 0 if obj.own_base is None else obj.marks.get("copy effect", 0))
