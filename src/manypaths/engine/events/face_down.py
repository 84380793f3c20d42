"""Face-down permanents (708)."""

from __future__ import annotations

from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.events import merging, replacement, transforming, zones
from manypaths.engine.queries import relations, restrictions
from manypaths.engine.reasons import moving
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.model import terms, types
from manypaths.model.base import Ability
from manypaths.model.card import Abilities, Traits


def face_down_traits(abilities: tuple[Ability, ...]) -> Traits:
    """708.2a."""
    blank = Traits()
    blank.types = types.CREATURE
    blank.power = blank.toughness = 2
    blank.abilities = Abilities(abilities)
    return blank


def turn_face_down(g: State, obj: Obj, shown: Traits) -> None:
    is_double_faced = any(relations.is_double_faced(card) for card in obj.components or [obj])
    if obj.face_up_base is not None or is_double_faced:
        return  # 708.2b, 712.16, 730.2j
    g.note("status", "708.2a", "{what} is turned face down", what=obj)
    for card in merging.changed_components(g, obj) if obj.components else [obj]:  # 730.2f
        if card.face_up_base is None:
            g.show(card, g.all_seats())
            zones.turn_face_down(card, shown)
    obj.mark("manifested", 0)
    obj.timestamp = g.tick()  # 613.7f


async def turn_face_up(g: State, obj: Obj, rule: str) -> bool:
    """The caller tells of it, after anything that happens as it is turned."""
    hidden = obj.face_up_base
    if hidden is None or not g.exists(obj) or restrictions.stops_any(g, terms.TURN_FACE_UP, obj):
        return False
    cards = obj.components or [obj]
    printed = [card.own_base or card.face_up_base or card.base for card in cards]
    if not all(values.types & types.PERMANENT for values in printed):
        rule = "730.2g" if obj.components else "701.40g"
        g.note("no effect", rule, "{what} is revealed, and stays face down", what=printed[0].name)
        for card in cards:
            g.show(card, g.all_seats())
        return False
    for card in merging.changed_components(g, obj) if obj.components else [obj]:  # 730.2f
        card.base, card.face_up_base = card.face_up_base or card.base, None
    copiable_values.fit_doors(obj, hidden)
    obj.timestamp = g.tick()  # 613.7f
    layers.refresh(g)
    g.note("status", rule, "{what} is turned face up", what=obj)
    if g.tracing:
        moving.not_entering(g, obj, "708.8", "is turned face up")
    if g.index.replaced & terms.TURN_FACE_UP:  # 708.11
        await replacement.replace(g, Event(terms.TURN_FACE_UP, obj, obj.controller))
    transforming.follow_daytime(g)
    return True


def turn_up_in_exile(g: State, card: Obj) -> None:
    """406.3."""
    if card.face_up_base is not None:
        card.base = card.now = card.face_up_base
        card.face_up_base = None
        layers.refresh(g)
        g.note("status", "406.3", "{what} is turned face up", what=card)
