"""Checking a saved position, so that a damaged one is refused on loading and not in play.

Each check raises `ValueError`. A field that is not in `_SHAPES` must have the type of its default.
"""

from __future__ import annotations

import reprlib
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from types import UnionType
from typing import Any, Literal, NewType, Union, get_args, get_origin

from manypaths.engine.choices.decisions import Option
from manypaths.engine.stack import targets
from manypaths.engine.state.history import PastTurn
from manypaths.engine.state.in_force import Lasting, Trigger
from manypaths.engine.state.keys import ChoiceKey, Choosable, Mark, Use, UseKind
from manypaths.engine.state.objects import Bindings, Ctx, Event, Mana, Obj, Player, Stacked
from manypaths.engine.state.position import PRESENT, Position
from manypaths.model import terms
from manypaths.model.abilities import Mode, Script, Triggered
from manypaths.model.base import Ability, Effect
from manypaths.model.card import Card, Traits
from manypaths.model.effects import Afterwards, Dungeon, Spending
from manypaths.model.mana import ALL_TYPES, SNOW_MANA, ManaCost

MAX_DEPTH = 2_000  # of records within records. The compiled core frees them by recursion.

Id = NewType("Id", int)
Seat = NewType("Seat", int)
Count = NewType("Count", int)
Word = NewType("Word", int)  # of the random generator
ManaKinds = NewType("ManaKinds", int)
_NOBODY = Literal[-1]

_OBJECT: dict[str, Any] = {
    "id origin attached_to attacking": Id | _NOBODY,
    "owner controller default_controller": Seat,
    "card": Card | None,
    "face_up_base own_base": Traits | None,
    "face damage": Count,
    "zone": terms.Zone,
    "counters": dict[str, Count],
    "marks": dict[Mark, int],
    "chosen": dict[ChoiceKey, str],
    "exiled parts blocking": list[Id],
    "components": list[Obj],
    "stacked": Stacked | None,
}
# By the names that records are stored under, and then by fields.
_GROUPS: dict[str, dict[str, Any]] = {
    "state": {
        "successor": list[Id | _NOBODY],
        "players": list[Player],
        "battlefield phased_out stack exile command": list[Obj],
        "active last_regular_turn": Seat,
        "priority monarch winner": Seat | _NOBODY,
        "extra_turns": list[Seat | _NOBODY],
        "deferred_turns": list[Seat],
        "turn passes hands_on": Count,
        "step": terms.Step,
        "upcoming": list[terms.Step],
        "daytime": terms.TimeOfDay,
        "reversed": list[Option],
        "first_strikers copies strays": list[Id],
        "fixed_flips fixed_rolls": list[Count],
        "counts turn_counts": dict[Use, int],
        "reworded": list[Card],
        "lasting": list[Lasting],
        "pending": list[Trigger],
        "history": list[Event],
        "past_turns": list[PastTurn],
        "known": dict[Id, int],
    },
    "object": _OBJECT,
    "player": _OBJECT
    | {
        "library hand graveyard sideboard": list[Obj],
        "pool": list[Mana],
        "commanders": list[Id],
        "commander_casts commander_damage": dict[Id, int],
    },
    "traits": {
        "cost": ManaCost | None,
        "colors given_colors": ManaKinds,
        "types mana_value": Count,
        "subtypes barred": tuple[str, ...],
        "gained": tuple[tuple[Ability, int], ...],
        "card": Card | None,
        "other flipped": Traits | None,
        "maker": Id | _NOBODY,
    },
    "mana": {
        "kind": ManaKinds,
        "spending": Spending | None,
        "source": Id | _NOBODY,
        "producer": Obj | None,
    },
    "event": {
        "subject other former": Obj | None,
        "player": Seat | _NOBODY,
        "origin destination": terms.ZoneIfAny,
        "mana applied spent": list[int],
        "counters": dict[str, int],
        "gifts parts preventions": list[Event] | None,
        "afterwards": list[tuple[Effect, Ctx]] | None,
        "sequels": list[tuple[Afterwards, Ctx, int]] | None,
        "uncopied": tuple[dict[str, int], bool] | None,
    },
    "past turn": {"active": Seat, "events": list[Event]},
    "context": {
        "source holder": Id | _NOBODY,
        "controller actor": Seat | _NOBODY,
        "candidate itself": Obj | None,
        "affected follows reserved": list[Id],
        "names": dict[str, list[Id]],
        "numbers": dict[str, list[int]],
        "personal": dict[Seat, Bindings],
        "chosen": dict[ChoiceKey, str],
        "event": Event | None,
    },
    "bindings": {"names": dict[str, list[Id]], "numbers": dict[str, list[int]]},
    "stacked": {
        "script": Script | None,
        "ability": Ability | None,
        "modes": list[Count],
        "targets": list[Bindings],
        "paid enters_with": dict[str, int],
        "cast_from": terms.ZoneIfAny,
        "added": tuple[Mode, ...],
        "copiable": Stacked | None,
        "spent": list[ManaKinds],
        "spent_from": list[Obj | None],
    },
    "lasting": {
        "effect": Effect | Dungeon,
        "objects": list[Id] | None,
        "numbers": list[int],
        "player": Seat | _NOBODY,
        "values": Traits | None,
        "withheld": tuple[str, ...],
    },
    "trigger": {"ability": Triggered, "lasting": Lasting | None, "doublers": list[Id]},
    "rng": {"a b c d": Word},
}
_SHAPES = {
    (record, field): shape
    for record, groups in _GROUPS.items()
    for fields, shape in groups.items()
    for field in fields.split()
}
_KEY_SHAPES: dict[type, tuple[Any, ...]] = {
    ChoiceKey: (Choosable, Seat | None, int),
    Use: (UseKind, Id | _NOBODY, str, int, int),
}


class Shapes:
    """What the fields of a position with so many objects and players may hold."""

    def __init__(self, objects: int = 0, seats: int = 0) -> None:
        self._ends: dict[Any, float] = {
            Id: objects, Seat: seats, Count: float("inf"), Word: 1 << 32,
            ManaKinds: (ALL_TYPES | SNOW_MANA) + 1,
        }  # fmt: skip

    def check(self, record: str, field: str, value: Any, default: Any) -> None:
        if not self.fits(value, _SHAPES.get((record, field), type(default))):
            raise ValueError(f"the {field} of {record!r} can't be {reprlib.repr(value)}")

    def fits(self, value: Any, shape: Any) -> bool:
        if type(value) is shape:
            return shape not in _KEY_SHAPES or all(map(self.fits, value, _KEY_SHAPES[shape]))
        kind, parts = get_origin(shape), get_args(shape)
        if kind is None:
            if shape in self._ends:
                return type(value) is int and 0 <= value < self._ends[shape]
            return isinstance(value, shape)
        if kind is Literal:
            return value in parts and not isinstance(value, float)
        if kind in (Union, UnionType):
            return any(self.fits(value, part) for part in parts)
        if not isinstance(value, kind):
            return False
        if kind is dict:
            return all(self.fits(entry, tuple[parts]) for entry in value.items())  # type: ignore[valid-type]
        if kind is list or parts[-1] is ...:
            return all(self.fits(item, parts[0]) for item in value)
        return len(value) == len(parts) and all(map(self.fits, value, parts))


def check_links(stored_objects: list[Any]) -> None:
    """No object leads back to itself, or through too many others. They are still JSON data."""
    links = [list(_links(stored, 0)) for stored in stored_objects]
    graph = {number: [other for other, _ in outgoing] for number, outgoing in enumerate(links)}
    if not all(other in graph for others in graph.values() for other in others):
        raise ValueError("it refers to an object that is not there")
    depths: dict[int, int] = {}
    for number in _in_order(graph):
        depths[number] = max((depths[other] + at for other, at in links[number]), default=0)
        _require(depths[number] <= MAX_DEPTH, "its objects are linked in too long a chain")


def _in_order(leads_to: dict[int, list[int]]) -> list[int]:
    """Objects' ids, each after all that it leads to."""
    try:
        return list(TopologicalSorter(leads_to).static_order())
    except CycleError:
        raise ValueError("one of its objects leads back to itself") from None


def _links(data: Any, depth: int) -> Iterator[tuple[Any, int]]:
    """The ids in some data, each with how deep it lies."""
    if isinstance(data, dict) and data.get("@") == "id":
        yield data["id"], depth
        return
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, (dict, list)):
            yield from _links(part, depth + 1)


def check_position(g: Position) -> None:
    """What the engine takes for granted of the position as a whole."""
    seats = len(g.players)
    _require(seats > 0 and g.players == g.objects[:seats], "its players are not in their seats")
    _require(len(g.successor) == len(g.objects), "it doesn't say what became of each object")
    _in_order({number: [later] for number, later in enumerate(g.successor) if later > 0})
    for number, obj in enumerate(g.objects):
        _require(obj.id == number, f"object {number} has another's id")
        is_player = obj.zone == terms.PLAYERS
        _require(is_player == (number < seats), f"object {number} is in the wrong zone")
        _require(not is_player or obj.controller == obj.owner == number, "a player is in two seats")
    placed: set[int] = set()
    for zone, owner, objects in _zones(g):
        for obj in objects:
            is_there = obj.zone == zone and owner in (None, obj.owner) and obj.id not in placed
            is_there = is_there and g.objects[obj.id] is obj and g.successor[obj.id] == PRESENT
            _require(is_there, f"object {obj.id} is in the wrong zone")
            placed.add(obj.id)
    for obj in g.objects[seats:]:
        is_lost = g.successor[obj.id] == PRESENT and obj.id not in placed
        _require(not is_lost or obj.zone == terms.NOWHERE, f"object {obj.id} is in no zone")
    for obj in g.stack:
        _require(_has_its_choices(obj.stacked), f"spell or ability {obj.id} lacks a mode or target")
    for lasting in g.lasting:
        if isinstance(lasting.effect, Dungeon):
            rooms = range(len(lasting.effect.titles))
            _require(
                any(room in rooms for room in lasting.numbers[:1]), "a dungeon has no such room"
            )


def _has_its_choices(stacked: Stacked | None) -> bool:
    if stacked is None or stacked.script is None:
        return stacked is not None
    if max(stacked.modes, default=-1) >= len(stacked.script.modes):
        return False
    modes = stacked.chosen_modes()
    return len(stacked.targets) >= len(modes) and all(
        target.name in targets.context_for(stacked, place).names
        for place, mode in enumerate(modes)
        for target in targets.wanted(mode, stacked)
    )


def _zones(g: Position) -> Iterator[tuple[terms.Zone, int | None, list[Obj]]]:
    yield terms.BATTLEFIELD, None, g.battlefield + g.phased_out
    for zone in (terms.STACK, terms.EXILE, terms.COMMAND):
        yield zone, None, g.zone(zone, 0)
    for seat in range(len(g.players)):
        for own in (terms.LIBRARY, terms.HAND, terms.GRAVEYARD, terms.OUTSIDE):
            yield own, seat, g.zone(own, seat)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
