"""Comparing names (201.2), where an object may have several (709.4a, 612.7)."""

from __future__ import annotations

from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.abilities import CountedAs
from manypaths.model.types import CREATURE, LEGENDARY


def listed(obj: Obj) -> list[str]:
    return obj.now.name.split(" // ") if obj.now.name else []


def has(g: State, obj: Obj, name: str) -> bool:
    return name in listed(obj) or (obj.now.every_name and _is_of_a_plain_creature(g, name))


def is_counted_as(g: State, card: Obj, name: str, source: int) -> bool:
    if card.zone != terms.GRAVEYARD or g.objects[source].zone != terms.STACK:
        return False
    abilities = card.now.abilities.every
    is_alias = any(isinstance(ability, CountedAs) and ability.name == name for ability in abilities)
    return is_alias and has(g, g.objects[source], name)


def are_shared(g: State, one: Obj, other: Obj) -> bool:
    if one.now.every_name:
        return other.now.every_name or any(has(g, one, name) for name in listed(other))
    return any(has(g, other, name) for name in listed(one))


def most_different(g: State, objects: list[Obj]) -> int:
    """How many of some objects can be taken with no name in common (201.2b)."""
    taken: set[str] = set()
    usual: list[Obj] = []
    for obj in sorted(objects, key=lambda obj: len(listed(obj))):  # a split card takes up two
        own = listed(obj)
        if own and not obj.now.every_name and taken.isdisjoint(own):
            taken.update(own)
            usual.append(obj)
    counts = [
        1 + len([other for other in usual if not are_shared(g, obj, other)])
        for obj in objects
        if obj.now.every_name
    ]
    return max([len(usual), *counts])


def _is_of_a_plain_creature(g: State, name: str) -> bool:
    faces = [face for card in g.every_card() for face in card.faces if face.name == name]
    found = faces[0] if faces else None if g.lookup is None else g.lookup(name)
    is_so_named = found is not None and found.name == name
    return is_so_named and found is not None and found.types & (CREATURE | LEGENDARY) == CREATURE
