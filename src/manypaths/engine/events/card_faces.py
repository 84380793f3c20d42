"""Objects that can show other characteristics: Rooms, flip and preparation cards, double-faced
permanents with day and night, bestowed Auras and face-down permanents."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers
from manypaths.engine.continuous.copiable_values import UNLOCKED
from manypaths.engine.events import triggers, zones
from manypaths.engine.queries import restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.engine.state.position import CEASED
from manypaths.model import terms, types
from manypaths.model.base import Ability
from manypaths.model.card import Abilities, Card, Traits

PREPARED_BY: Final = "prepared by"
_BOUND: Final = terms.DAYBOUND | terms.NIGHTBOUND


def release_bestowed(g: State) -> None:
    """A bestowed Aura is a creature as soon as what it enchants is gone (702.103f, 701.3d)."""
    for obj in g.battlefield:
        if obj.attached_to >= 0 and obj.marks.get("bestowed") and g.successor[obj.attached_to]:
            g.note("702.103f", "{0} becomes unattached, and is a creature again", obj)
            obj.attached_to = NOBODY
            obj.mark("bestowed", 0)


def unlock(g: State, room: Obj, door: int) -> None:
    room.mark(UNLOCKED, room.marks.get(UNLOCKED, 0) | 1 << door)
    layers.refresh(g)
    tell_of_door(g, room, door)


def tell_of_door(g: State, room: Obj, door: int) -> None:
    """709.5h, 709.5i."""
    card = room.base.card
    if card is not None:
        g.note("709.5c", "{0} is unlocked", card.faces[door].name)
        triggers.deed(g, f"unlocks {card.faces[door].name}", room)
    if room.marks[UNLOCKED] == 3:
        triggers.deed(g, "is fully unlocked", room)


def face_down_traits(abilities: tuple[Ability, ...]) -> Traits:
    """708.2a."""
    blank = Traits()
    blank.types = types.CREATURE
    blank.power = blank.toughness = 2
    blank.abilities = Abilities(abilities)
    return blank


def turn_face_up(g: State, obj: Obj, rule: str) -> bool:
    """The caller tells of it, after anything that happens as it is turned."""
    hidden = obj.face_up_base
    if hidden is None or not g.exists(obj) or restrictions.stops_any(g, terms.TURN_FACE_UP, obj):
        return False
    if not hidden.types & types.PERMANENT:
        g.note("701.40g", "{0} is revealed, and stays face down", hidden.name)
        g.show(obj, g.all_seats())
        return False
    obj.base, obj.face_up_base = hidden, None
    obj.timestamp = g.tick()  # 613.7f
    layers.refresh(g)
    g.note(rule, "{0} is turned face up", obj)
    follow_daytime(g)
    return True


def transform(g: State, permanents: list[Obj], by_daytime: bool = False) -> None:
    turned: list[Obj] = []
    for obj in permanents:
        if restrictions.stops_any(g, terms.DEED, obj, terms.TRANSFORMS):
            continue
        before = obj.name()
        if (by_daytime or not obj.has(_BOUND)) and _turn_over(obj):  # 702.145b
            obj.timestamp = g.tick()  # 613.7g
            obj.mark("transformed", obj.timestamp)
            g.note("701.27a", "{0} transforms into {1}", before, obj.base.name)
            turned.append(obj)
    layers.refresh(g)
    for obj in turned:
        triggers.deed(g, terms.TRANSFORMS, obj)


def _turn_over(obj: Obj) -> bool:
    card, own = obj.card, obj.own_base or obj.base
    if obj.face_up_base is not None:
        return False
    if card is None and own.other is not None:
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


def set_daytime(g: State, which: str) -> None:
    before = g.daytime
    if before != which:
        g.note("731.1", "It becomes {0}", which)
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
    bound = [it for it in g.battlefield if it.has(keyword) and not it.is_copy]
    due = [it for it in bound if it.token or it.face == face]
    if due:
        transform(g, due, True)


def copy_in_exile(g: State, card: Card, seat: int) -> Obj:
    twin = Obj(card.whole, seat, terms.EXILE)
    twin.card, twin.is_copy = card, True
    g.exile.append(g.register(twin))
    g.copies = [*g.copies, twin.id]
    return twin


def has_prepare_spell(obj: Obj) -> bool:
    card = obj.base.card
    return card is not None and card.layout == "prepare"


def tend_copies(g: State) -> None:
    """A prepared permanent has one copy of its spell in exile (722.3c); other copies cease."""
    waiting = {it.id: it for it in g.battlefield if it.marks.get("prepared")}
    kept: list[int] = []
    for twin in [g.objects[number] for number in g.copies if g.exists(g.objects[number])]:
        if waiting.pop(twin.marks.get(PREPARED_BY, -1), None) is not None:
            kept.append(twin.id)
        else:
            g.note("704.5e", "The copy of {0} ceases to exist", twin)
            zones.depart(g, twin, CEASED)
    g.copies = kept
    for obj in waiting.values():
        card = obj.base.card
        if card is not None and has_prepare_spell(obj):
            twin = copy_in_exile(g, card, obj.controller)
            zones.turn_to_face(twin, 1)
            twin.mark(PREPARED_BY, obj.id)
            g.note("722.3c", "A copy of {0} is in exile, ready to be cast", twin)
