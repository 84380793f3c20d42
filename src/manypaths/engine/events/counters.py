"""Putting counters on objects and players, and removing them (122)."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Event, Obj
from manypaths.model import terms


def counters_event(g: State, holder: Obj, kind: str, number: int, seat: int = NOBODY) -> Event:
    """`seat` is who puts them there, if not the holder's controller (122.6a)."""
    event = Event(terms.COUNTERS, holder, holder.controller, number)
    event.other = g.players[holder.controller if seat == NOBODY else seat]
    event.detail = kind
    return event


def by_giver(
    g: State, permanent: Obj, numbers: dict[str, int], gifts: list[Event] | None
) -> list[Event]:
    """The counters that a permanent enters with: the gifts, and the rest from its controller."""
    rest = dict(numbers)
    for gift in gifts or []:
        rest[gift.detail] = rest.get(gift.detail, 0) - gift.amount
    own = [counters_event(g, permanent, kind, number) for kind, number in rest.items()]
    return [event for event in own + (gifts or []) if event.amount > 0]


async def replaced_counters(
    g: State, holder: Obj, kind: str, number: int, by_effect: bool, seat: int = NOBODY
) -> int:
    if number > 0 and restrictions.stops_any(g, terms.COUNTERS, holder, kind):
        return 0
    may_be_replaced = (g.index.replaced | g.needs.replaces_elsewhere) & terms.COUNTERS != 0
    if number <= 0 or not (may_be_replaced or holder.now.abilities.replacements):
        return max(0, number)
    event = counters_event(g, holder, kind, number, seat)
    event.cause = "effect" if by_effect else ""  # 614.16
    return event.amount if await replacement.replace(g, event) else 0


def place_counters(g: State, holder: Obj, kind: str, number: int) -> None:
    holder.set_counters(kind, holder.count(kind) + number)
    if kind in terms.KEYWORD_COUNTERS:
        holder.mark(("counter placed", kind), g.tick())  # 613.7c


async def put_counters(
    g: State,
    placements: list[tuple[Obj, str, int]],
    by_effect: bool,
    rule: str = "122.1",
    seat: int = NOBODY,
    ceiling: int | None = None,
) -> int:
    """Put counters on some permanents or players at once, and say how many in all."""
    events: list[Event] = []
    is_stale = False
    for place in range(len(placements)):
        holder, kind, wanted = placements[place]
        number = await replaced_counters(g, holder, kind, wanted, by_effect, seat)
        if ceiling is not None:
            number = max(0, min(number, ceiling - holder.count(kind)))
        if number:
            place_counters(g, holder, kind, number)
            said = (
                "{what} gets {amount} {detail} counter"
                if number == 1
                else "{what} gets {amount} {detail} counters"
            )
            g.note("put counters", rule, said, what=holder, amount=number, detail=kind)
            events.append(counters_event(g, holder, kind, number, seat))
            is_stale = is_stale or not layers.recount(g, holder, kind, number)
    if is_stale:
        layers.refresh(g)
    tell(g, events)
    return sum([event.amount for event in events])


def tell(g: State, events: list[Event]) -> None:
    """Of counters that have been put on at once."""
    holders: set[Obj | None] = set()
    for event in events:
        event.is_further = event.subject in holders
        holders.add(event.subject)
    triggers.emit(g, events)


def remove_counters(
    g: State, holder: Obj, kind: str, most: int, rule: str = "122.1", seat: int = NOBODY
) -> int:
    """`seat` is who removes them, if not the holder's controller."""
    number = min(most, holder.count(kind))
    if number > 0:
        holder.set_counters(kind, holder.count(kind) - number)
        said = (
            "{what} loses {amount} {detail} counter"
            if number == 1
            else "{what} loses {amount} {detail} counters"
        )
        g.note("remove counters", rule, said, what=holder, amount=number, detail=kind)
        if not layers.recount(g, holder, kind, -number):
            layers.refresh(g)
        if g.wants(terms.UNCOUNT):
            event = counters_event(g, holder, kind, number, seat)
            event.kind = terms.UNCOUNT
            triggers.emit(g, [event])
    return number
