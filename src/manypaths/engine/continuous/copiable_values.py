"""The copiable values that an object's own status gives it: bestowed, flipped or a Room (613.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import characteristics
from manypaths.engine.state.objects import Obj
from manypaths.model import changes, types
from manypaths.model.card import Abilities, Card, Traits
from manypaths.model.intrinsic import BESTOWED

UNLOCKED: Final = "unlocked"  # the doors, as bits
_AS_AURA: Final = changes.Retype(types.ENCHANTMENT, ("Aura",), remove_types=types.CREATURE)


def shown(obj: Obj) -> Traits:
    """An object's copiable values as its own status and designations leave them."""
    base, marks = obj.base, obj.marks
    card = base.card
    if marks.get("bestowed"):  # 702.103b
        base = characteristics.changed(base, _AS_AURA, 0, 0)
        base.abilities = Abilities(base.abilities.every + BESTOWED)
    elif card is not None and card.layout == "flip" and marks.get("flipped"):  # 710.2
        return base.flipped or card.faces[1]
    elif card is not None and UNLOCKED in marks and is_room(base):
        return _with_doors(base, card, marks[UNLOCKED])
    return base


def is_room(base: Traits) -> bool:
    return base.card is not None and base.card.layout == "split" and "Room" in base.subtypes


def fit_doors(obj: Obj, values: Traits) -> None:
    """A permanent that comes to be a Room has its doors, locked if they never were unlocked."""
    if UNLOCKED not in obj.marks and is_room(values):
        obj.mark(UNLOCKED, 0)


def _with_doors(whole: Traits, card: Card, doors: int) -> Traits:
    """A locked half has no name, cost or text (709.5). Exceptions to copying are in neither."""
    if doors == 3:
        return whole
    half = card.faces[doors - 1] if doors else Traits()
    if doors and whole is card.whole:
        return half
    left = whole.copy()
    gained = [it for it in whole.abilities.every if it not in card.whole.abilities.every]
    left.abilities = Abilities(half.abilities.every + tuple(gained))
    left.colors = whole.given_colors | (whole.colors & half.colors)
    if whole.name == card.whole.name:
        left.name = half.name
    if whole.cost is not None:
        left.cost, left.mana_value = half.cost, half.mana_value
    return left
