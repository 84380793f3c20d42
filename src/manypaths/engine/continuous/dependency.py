"""Dependency (613.8), which is found by applying one effect and seeing if another changes."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS
from manypaths.model import changes as c


def first_independent(g: State, waiting: list[layers.Layered], layer: int) -> int:
    """The place of the effect to apply next. Loops of dependency go by timestamp."""
    if len(waiting) == 1 or not _dependencies(g, waiting, 0, layer):
        return 0
    needs = [_dependencies(g, waiting, place, layer) for place in range(len(waiting))]
    for place in range(len(waiting)):
        if all(place in _reachable(needs, other) for other in _reachable(needs, place)):
            return place
    return 0


def _reachable(needs: list[list[int]], start: int) -> list[int]:
    found = needs[start].copy()
    place = 0
    while place < len(found):
        found.extend([other for other in needs[found[place]] if other not in found])
        place += 1
    return found


def _dependencies(g: State, waiting: list[layers.Layered], place: int, layer: int) -> list[int]:
    """The places of those that an effect waits for.

    One that is fixed is in no loop, so it settles that this must wait, and the list ends there.
    """
    effect = waiting[place]
    static = effect.static
    if static is None or _is_fixed(effect):
        return NO_IDS
    looks = static.reads & layer != 0 or layer == c.CONTROL
    found = NO_IDS
    for at, other in enumerate(waiting):
        if at == place or not (looks or _may_remove_abilities(other, layer)):
            continue
        if not (at and _are_alike(waiting[at - 1], other)) and _changes(g, other, effect, layer):
            found = [*found, at]
            if _is_fixed(other):
                break
    return found


def depends_on(g: State, effect: layers.Layered, other: layers.Layered, layer: int) -> bool:
    return len(_dependencies(g, [effect, other], 0, layer)) > 0


def _is_fixed(effect: layers.Layered) -> bool:
    """Whether what it applies to is settled, so that it depends on nothing."""
    return effect.static is None or effect.objects is not None


def _are_alike(one: layers.Layered, other: layers.Layered) -> bool:
    """As are the effects of a free ability that has been activated hundreds of times."""
    if one.changes is not other.changes or one.static is not None or other.static is not None:
        return False
    if one.objects != other.objects or one.numbers != other.numbers:
        return False
    a, b = one.ctx, other.ctx
    mean_the_same = a.source == b.source and a.chosen == b.chosen
    mean_the_same = mean_the_same and a.names == b.names and a.numbers == b.numbers
    return mean_the_same and a.controller == b.controller and one.borrowed is other.borrowed


def _may_remove_abilities(effect: layers.Layered, layer: int) -> bool:
    return layer == c.TYPES or any(isinstance(change, c.Remove) for change in effect.changes)


def _changes(g: State, other: layers.Layered, effect: layers.Layered, layer: int) -> bool:
    """Whether applying `other` would change what `effect` applies to, or does (613.8a)."""
    before = _reach(g, effect)
    objects = layers.affected(g, other)
    saved = [(obj.now, obj.controller) for obj in objects]
    layers.apply(g, other, objects, layer)
    after = _reach(g, effect)
    for place, obj in enumerate(objects):
        obj.now, obj.controller = saved[place]
    return before != after


def _reach(g: State, effect: layers.Layered) -> list[int]:
    found = [obj.id for obj in layers.affected(g, effect)]
    for change in effect.changes:
        found.extend(list(layers.numbers_for(g, change, effect.ctx)))
        if isinstance(change, c.Borrow):
            found.extend(
                [id(ability) for ability in layers.borrowed(g, change, effect.ctx).abilities.every]
            )
    return found
