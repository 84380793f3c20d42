"""Face-down permanents (708)."""

from __future__ import annotations

from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.events import replacement, transforming, zones
from manypaths.engine.queries import relations, restrictions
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


def turn_face_down(g: State, obj: Obj) -> None:
    if obj.face_up_base is not None or relations.is_double_faced(obj):
        return  # 708.2b, 712.16
    g.note("708.2a", "{0} is turned face down", obj)
    g.show(obj, g.all_seats())
    zones.turn_face_down(obj, face_down_traits(()))
    obj.mark("manifested", 0)
    obj.timestamp = g.tick()  # 613.7f


async def turn_face_up(g: State, obj: Obj, rule: str) -> bool:
    """The caller tells of it, after anything that happens as it is turned."""
    hidden = obj.face_up_base
    if hidden is None or not g.exists(obj) or restrictions.stops_any(g, terms.TURN_FACE_UP, obj):
        return False
    if not hidden.types & types.PERMANENT:
        g.note("701.40g", "{0} is revealed, and stays face down", hidden.name)
        g.show(obj, g.all_seats())
        return False
    obj.base, obj.face_up_base = hidden, None
    copiable_values.fit_doors(obj, hidden)
    obj.timestamp = g.tick()  # 613.7f
    layers.refresh(g)
    g.note(rule, "{0} is turned face up", obj)
    if g.index.replaced & terms.TURN_FACE_UP:  # 708.11
        await replacement.replace(g, Event(terms.TURN_FACE_UP, obj, obj.controller))
    transforming.follow_daytime(g)
    return True
