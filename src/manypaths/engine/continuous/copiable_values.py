"""Layer 1 (613.2): copy effects, merging, and being bestowed, flipped or a Room."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import characteristics
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import changes, types
from manypaths.model.card import Abilities, Card, Traits
from manypaths.model.effects import BecomeCopy, CopyOntoHost, EnterAsCopy
from manypaths.model.intrinsic import BESTOWED, LAND_TYPE_RULE, define

UNLOCKED: Final = "unlocked"  # the doors, as bits
_AS_AURA: Final = changes.Retype(types.ENCHANTMENT, ("Aura",), remove_types=types.CREATURE)


def work_out(g: State) -> None:
    """Give each permanent the values that copy effects and merging leave it with (613.2a)."""
    copies = [
        _on_host(g, lasting) if isinstance(lasting.effect, CopyOntoHost) else lasting
        for lasting in g.lasting
        if isinstance(lasting.effect, (BecomeCopy, EnterAsCopy, CopyOntoHost))
    ]
    copies.sort(key=lambda copy: copy.timestamp)
    g.copying = len(copies) > 0
    for obj in g.battlefield:
        if obj.components:
            _compose(obj, [copy for copy in copies if obj.id in (copy.objects or [])])
        elif obj.own_base is not None:
            _exchange_values(obj, obj.own_base)
            obj.own_base = None
    for copy in copies:
        for obj in [g.objects[number] for number in copy.objects or []]:
            if g.is_permanent(obj) and copy.values is not None and not obj.components:
                before = _exchange_values(obj, copy.values)
                obj.own_base = obj.own_base or before
                obj.mark("copy effect", copy.timestamp)


def _on_host(g: State, kept: Lasting) -> Lasting:
    """The effect of an Aura's static ability, with the values that were kept for it (707.2c)."""
    aura, effect = g.objects[kept.ctx.source], kept.copy()
    applies = g.is_permanent(aura) and aura.attached_to != NOBODY and aura.face_up_base is None
    effect.objects, effect.timestamp = [aura.attached_to] if applies else [], aura.timestamp
    return effect


def _exchange_values(obj: Obj, values: Traits) -> Traits:
    """A face-down permanent shows its copiable values only once it is turned up (708.10)."""
    before = obj.face_up_base or obj.base
    if obj.face_up_base is None:
        obj.base = values
    else:
        obj.face_up_base = values
    return before


def _compose(permanent: Obj, copies: list[Lasting]) -> None:
    """A merged permanent is a token, or face down, if its topmost component is (730.2d, 730.2e)."""
    top = permanent.top()
    permanent.card, permanent.face, permanent.token = top.card, top.face, top.token
    values = _merged_values(permanent, copies)
    if top.face_up_base is None:
        permanent.base, permanent.face_up_base = values, None
    else:
        permanent.base, permanent.face_up_base = top.base, values
    permanent.own_base = _merged_values(permanent, []) if copies else None
    if copies:
        permanent.mark("copy effect", copies[-1].timestamp)


def _merged_values(permanent: Obj, copies: list[Lasting]) -> Traits:
    """Each merging is an effect with a timestamp, and so takes its turn among `copies` (730.2a)."""
    pile, doors = permanent.components, permanent.marks.get(UNLOCKED, 0)
    is_hidden = permanent.top().face_up_base is not None
    effects = {copy.timestamp: copy.values for copy in copies if copy.values is not None}
    for component in pile:
        effects[component.timestamp] = (
            component.face_up_base or component.base if is_hidden else component.base
        )
    places = {component.timestamp: place for place, component in enumerate(pile)}
    first, *later = sorted(effects)
    values = effects[first]
    for timestamp in later:
        if timestamp not in places:
            values = effects[timestamp]
        elif places[timestamp] < places[first]:
            values = _stacked(effects[timestamp], values, doors)
        else:
            values = _stacked(values, effects[timestamp], doors)
    return values


def _stacked(over: Traits, under: Traits, doors: int) -> Traits:
    """What is underneath adds only its abilities (702.140e), but not those of its land types."""
    if under.card is not None and is_room(under):
        under = _with_doors(under, under.card, doors)
    added = tuple([ability for ability in under.abilities.every if ability.rule != LAND_TYPE_RULE])
    values = over.copy()
    values.abilities, values.other = Abilities(over.abilities.every + added), None
    define(values, added)
    flipped_over, flipped_under = _flipped(over), _flipped(under)
    if flipped_over is not over or flipped_under is not under:  # 730.2h
        values.flipped = _stacked(_unflippable(flipped_over), _unflippable(flipped_under), doors)
    return values


def _flipped(values: Traits) -> Traits:
    """710.2."""
    card = values.card
    return values.flipped or (card.faces[1] if card and card.layout == "flip" else values)


def _unflippable(values: Traits) -> Traits:
    half = values.copy()
    half.card = half.flipped = None
    return half


def shown(obj: Obj) -> Traits:
    """An object's copiable values as its own status and designations leave them."""
    base, marks = obj.base, obj.marks
    card = base.card
    if marks.get("bestowed"):  # 702.103b
        base = characteristics.changed(base, _AS_AURA, 0, 0)
        base.abilities = Abilities(base.abilities.every + BESTOWED)
    elif marks.get("flipped"):
        return _flipped(base)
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
    gained = [
        ability for ability in whole.abilities.every if ability not in card.whole.abilities.every
    ]
    left.abilities = Abilities(half.abilities.every + tuple(gained))
    left.colors = whole.given_colors | (whole.colors & half.colors)
    if whole.name == card.whole.name:
        left.name = half.name
    if whole.cost is not None:
        left.cost, left.mana_value = half.cost, half.mana_value
    return left
