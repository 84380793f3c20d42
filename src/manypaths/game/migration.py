"""Bringing the positions in an older saved game up to the present format.

A step changes one stored position in place, while it is still JSON data (see `codec`). It is given
the game's cards, as this release reads them. To change how a position is stored, write a step and
add it to the last list in `_STEPS`; if that format has been released, begin a new list.
"""

from collections.abc import Callable, Iterator
from typing import Any

from manypaths.model.card import Card

Stored = dict[str, Any]
Step = Callable[[Stored, list[Card]], None]


def records(data: Any, *kinds: str) -> Iterator[Stored]:
    """Every stored record of some kinds ("object", "context", "event"…), however deep it lies."""
    if isinstance(data, dict) and data.get("@") in kinds:
        yield data
    if isinstance(data, (dict, list)):
        for value in list(data.values() if isinstance(data, dict) else data):
            yield from records(value, *kinds)


def _as_map(entries: dict[Any, Any]) -> Stored:
    return {"@": "map", "items": [list(entry) for entry in entries.items()]}


def _entries(record: Stored, field: str) -> dict[Any, Any]:
    return dict(record[field]["items"]) if field in record else {}


def _bindings(names: dict[str, list[int]]) -> Stored:
    """Format 1 kept a number under "#" and its name, among the objects."""
    objects = {name: ids for name, ids in names.items() if not name.startswith("#")}
    numbers = {name[1:]: each for name, each in names.items() if name.startswith("#")}
    return {"@": "bindings", "names": _as_map(objects), "numbers": _as_map(numbers)}


def _sort_names(position: Stored, _: list[Card]) -> None:
    """Format 1 kept a pooled tally under "*" and its name, and a player's own under "seat:name"."""
    for stacked in records(position, "stacked"):
        stacked["targets"] = [_bindings(dict(mode["items"])) for mode in stacked.get("targets", [])]
    for context in records(position, "context"):
        plain, pooled = {}, {}
        personal: dict[int, dict[str, list[int]]] = {}
        for key, value in _entries(context, "names").items():
            seat, colon, name = key.partition(":")
            if colon:
                personal.setdefault(int(seat), {})[name] = value
            elif "*" in key:
                pooled[key.replace("*", "")] = value
            else:
                plain[key] = value
        context |= _bindings(plain) | {"@": "context", "pooled": _bindings(pooled)}
        context["personal"] = _as_map({seat: _bindings(own) for seat, own in personal.items()})


# For each format, the steps that lead to the next.
_STEPS: dict[int, list[Step]] = {
    1: [_sort_names],
}
VERSION = max(_STEPS) + 1


def upgrade(position: Stored, cards: list[Card], version: int) -> None:
    """Change a position that was stored in format `version` to the present one."""
    for older in range(version, VERSION):
        for step in _STEPS[older]:
            step(position, cards)
