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


# For each format, the steps that lead to the next.
_STEPS: dict[int, list[Step]] = {
    1: [],
}
VERSION = max(_STEPS) + 1


def upgrade(position: Stored, cards: list[Card], version: int) -> None:
    """Change a position that was stored in format `version` to the present one."""
    for older in range(version, VERSION):
        for step in _STEPS[older]:
            step(position, cards)
