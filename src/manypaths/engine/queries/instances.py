"""Telling apart the instances of one ability on an object, which work independently (113.2c)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import Obj
from manypaths.model.abilities import Activated
from manypaths.model.base import Ability
from manypaths.model.changes import Grant
from manypaths.model.effects import Apply

_MOST_FROM_ONE_ORIGIN: Final = 1000


def of(obj: Obj, ability: Ability) -> list[int]:
    """A number for each, in the order of the object's abilities.

    It is 0 for a printed one. One that was gained keeps its number as long as what gave it lasts,
    whatever becomes of the others (602.5c).
    """
    count = max(1, len([other for other in obj.now.abilities.every if _are_alike(other, ability)]))
    gained = [origin for other, origin in obj.now.gained if _are_alike(other, ability)]
    origins = ([0] * count + gained)[-count:]
    return [
        origin * _MOST_FROM_ONE_ORIGIN + origins[:place].count(origin)
        for place, origin in enumerate(origins)
    ]


def at(obj: Obj, ability: Ability, earlier: list[Ability]) -> int:
    """The number of the instance that comes after some of the object's abilities."""
    return of(obj, ability)[len([other for other in earlier if _are_alike(other, ability)])]


def grantors(g: State, obj: Obj, ability: Ability) -> list[Obj]:
    """The sources of the effects that give an object its instances of an ability.

    An instance that it borrows from another object has the grantor that it has there.
    """
    found: list[Obj] = []
    holders = [obj]
    for holder in holders:
        origins = [origin for other, origin in holder.now.gained if _are_alike(other, ability)]
        for permanent in g.battlefield:
            if permanent.timestamp not in origins:
                continue
            if _grants(permanent, ability):
                found.append(permanent)
            elif permanent not in holders:
                holders.append(permanent)
        for lasting in g.lasting:
            if lasting.timestamp in origins and isinstance(lasting.effect, Apply):
                found.append(g.objects[lasting.ctx.source])
    return found


def _grants(permanent: Obj, ability: Ability) -> bool:
    return any(
        isinstance(change, Grant) and ability in change.abilities
        for static in permanent.now.abilities.statics
        for change in static.changes
    )


def grantor_at(g: State, obj: Obj, ability: Ability, earlier: list[Ability]) -> list[Obj]:
    """The grantor, if any, of the instance that comes after some of the object's abilities."""
    place = len([other for other in earlier if _are_alike(other, ability)])
    return grantors(g, obj, ability)[place : place + 1]


def uses_of_each(g: State, obj: Obj, ability: Activated) -> dict[int, int]:
    """How often each instance has been activated: ever, if it may be only once, or this turn."""
    return {
        number: g.count(Use("activated", obj.id, ability.text, 0, number), not ability.only_once)
        for number in of(obj, ability)
    }


def uses(g: State, obj: Obj, ability: Activated) -> int:
    """Of the least used instance, if the object has the ability several times."""
    return min(uses_of_each(g, obj, ability).values())


def uses_left(g: State, obj: Obj, ability: Activated) -> int:
    """Of a usable ability that may be activated only once each turn."""
    return max(1, list(uses_of_each(g, obj, ability).values()).count(0))


def to_activate(g: State, obj: Obj, ability: Activated) -> int:
    """One that can be activated if any can: where there is a limit, the least used."""
    used = uses_of_each(g, obj, ability)
    is_limited = ability.once_each_turn or ability.only_once or ability.only_if is not None
    return next(key for key in used if not is_limited or used[key] == min(used.values()))


def origin_of(number: int) -> int:
    """The timestamp of what gives an object one of its instances; 0 if that is printed."""
    return number // _MOST_FROM_ONE_ORIGIN


def giver(g: State, obj: Obj, number: int) -> Obj:
    """The source of the effect that gives an object one of its instances, or else the object."""
    origin = origin_of(number)
    givers = [permanent for permanent in g.battlefield if permanent.timestamp == origin]
    givers += [
        g.objects[lasting.ctx.source] for lasting in g.lasting if lasting.timestamp == origin
    ]
    return givers[0] if origin and givers else obj


def _are_alike(one: Ability, other: Ability) -> bool:
    return one is other or (one.text == other.text and one == other)
