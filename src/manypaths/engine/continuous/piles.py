"""Keeping down the pile of like effects that a free ability can make, as each slows the layers."""

from __future__ import annotations

from typing import Final

from manypaths.engine.errors import BoundError
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.model import changes as c
from manypaths.model.abilities import Keyword
from manypaths.model.base import Change
from manypaths.model.effects import Apply
from manypaths.model.restrictions import Forbid

MAX_PILE: Final = 1000  # on one object, of effects that can't be folded into one another
_FEW: Final = 32


def tidy(g: State, newest: Lasting) -> None:
    """Fold the two effects before the newest into it, if they are alike. The first of all stays."""
    effect = newest.effect
    if len(g.lasting) <= _FEW or not isinstance(effect, Apply):
        return
    pile = [lasting for lasting in g.lasting if lasting.objects == newest.objects]
    earlier = [lasting for lasting in pile if lasting is not newest and _are_alike(lasting, newest)]
    if len(earlier) > 2 and all(_can_be_folded(change) for change in effect.changes):
        for lasting in earlier[-2:]:  # two at a time, since two switches cancel out
            g.lasting.remove(lasting)
            newest.numbers = [
                number + lasting.numbers[place] * isinstance(effect.changes[place // 2], c.ModifyPT)
                for place, number in enumerate(newest.numbers)
            ]
    elif len(pile) > MAX_PILE and newest.objects:
        name = g.objects[newest.objects[0]].name()
        raise BoundError(f"more than {MAX_PILE} effects would apply to {name}")


def _are_alike(one: Lasting, other: Lasting) -> bool:
    if one.effect is not other.effect or one.withheld != other.withheld:
        return False
    a, b = one.ctx, other.ctx
    mean_the_same = a.source == b.source and a.controller == b.controller and a.chosen == b.chosen
    return mean_the_same and a.names == b.names and one.turn == other.turn


def _can_be_folded(change: Change) -> bool:
    """Whether a later change makes an earlier one needless, or can be made to stand for both."""
    if isinstance(change, c.Grant):
        return all(isinstance(ability, Keyword) for ability in change.abilities)
    if isinstance(change, c.Recolor):
        return not change.add
    if isinstance(change, c.Retype):
        return not change.chosen_subtype
    if isinstance(change, Forbid):
        return change.toll is None
    return isinstance(change, (c.ModifyPT, c.SetPT, c.SwitchPT, c.Remove, c.GiveControl, c.Rename))
