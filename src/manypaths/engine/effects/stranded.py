"""Cards that were to be put onto the battlefield, and did not get there.

The rest of the instruction can still find them. A delayed ability can't, since they are not in the
zone where it expects them (603.7c).
"""

from __future__ import annotations

from typing import Final

from manypaths.engine.queries import references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Ctx, Obj
from manypaths.model import terms
from manypaths.model.base import Effect
from manypaths.model.effects import Move
from manypaths.model.selectors import Bind, Choice, This, Var

_STRANDED: Final = "stranded"  # among the names of the context that was to move them
_OUT_OF_REACH: Final = "out of reach"  # among those of a delayed ability's


def note(g: State, effect: Effect, ctx: Ctx) -> None:
    """After an instruction has been followed, or passed over for want of a player."""
    if isinstance(effect, Move) and effect.zone == terms.BATTLEFIELD:
        cards = Var(effect.what.name) if isinstance(effect.what, (Bind, Choice)) else effect.what
        if isinstance(cards, (This, Var)):
            meant = references.present(g, references.find(g, cards, ctx), ctx)
            left = [card.id for card in meant if card.zone != terms.BATTLEFIELD]
            if left:
                ctx.bind(_STRANDED, ctx.names.get(_STRANDED, NO_IDS) + left)


def put_out_of_reach(delayed: Ctx) -> None:
    if _STRANDED in delayed.names:
        delayed.bind(_OUT_OF_REACH, delayed.names[_STRANDED])


def within_reach(objects: list[Obj], ctx: Ctx) -> list[Obj]:
    if _OUT_OF_REACH not in ctx.names:
        return objects
    return [obj for obj in objects if obj.id not in ctx.names[_OUT_OF_REACH]]
