"""The history of a game: the events that its cards may look back on, turn by turn.

Only the kinds of event that some card in the game asks about are kept. Nothing here is changed once
it is made, so copies of a game share it.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.state.objects import Event, Obj


@mypyc_attr(acyclic=True)
class PastTurn:
    """A turn that has ended, with its events in order."""

    def __init__(self, active: int, events: list[Event]) -> None:
        self.active = active
        self.events = events


NO_TURNS: Final[list[PastTurn]] = []


def snapshot(event: Event) -> Event:
    """An event with its parties as they were (608.2i)."""
    kept = Event(event.kind, _frozen(event.subject), event.player, event.amount)
    kept.other = _frozen(event.other)
    kept.origin = event.origin
    kept.destination = event.destination
    kept.detail = event.detail
    kept.mana = event.mana
    kept.is_further = event.is_further
    return kept


def _frozen(obj: Obj | None) -> Obj | None:
    if obj is None:
        return None
    twin = Obj(obj.base, obj.owner, obj.zone)
    obj.copy_to(twin)
    return twin
