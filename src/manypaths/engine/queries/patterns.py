"""Whether an event is one that an ability speaks of, and what its words then refer to."""

from __future__ import annotations

from manypaths.engine.queries import amounts, combatants, filters, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter


def fits(g: State, event: Event, pattern: s.Pattern, ctx: Ctx) -> bool:
    """Whether an event is of the kind that a pattern describes."""
    if event.kind != pattern.kind or event.amount < pattern.at_least:
        return False
    if pattern.detail and pattern.detail != event.detail:
        return False
    if event.kind == terms.BLOCK and event.detail and not _counts_as_block(event, pattern):
        return False
    if pattern.origin and not _is_among(event.origin, pattern.origin):
        return False
    if pattern.cause and pattern.cause != event.cause:
        return False
    if pattern.destination and not _is_among(event.destination, pattern.destination):
        return False
    if not _passes(g, event.former or event.subject, pattern.subject, ctx):
        return False
    if not _passes(g, event.other, pattern.other, ctx):
        return False
    if not _passes(g, g.objects[event.player], pattern.player, ctx):
        return False
    if pattern.exactly is not None:
        scope = ctx.copy()
        scope.candidate = event.other
        if event.amount != amounts.amount(g, pattern.exactly, scope):
            return False
    if pattern.mana is None:
        return True
    wanted = amounts.palette(g, pattern.mana, ctx)
    return any(kind & wanted for kind in event.mana)


def causes(g: State, event: Event, cause: s.Pattern, ctx: Ctx, watcher: Obj) -> bool:
    """Whether an event that triggers one of `watcher`'s abilities is such a cause (603.2d).

    To others, a card that arrives from the battlefield is a permanent that has left it.
    """
    card = event.subject
    is_arrival = event.kind == terms.MOVE and event.origin == terms.BATTLEFIELD
    if card is None or card is watcher or not is_arrival or cause.kind != terms.LEAVE:
        return fits(g, event, cause, ctx)
    permanent = event.former or g.objects[g.successor.index(card.id)]
    leaving = Event(terms.LEAVE, permanent, permanent.controller)
    leaving.origin, leaving.destination = event.origin, event.destination
    return fits(g, leaving, cause, ctx)


def _counts_as_block(event: Event, pattern: s.Pattern) -> bool:
    """A blocker may have entered blocking, or be a further one of a blocked attacker (509.3)."""
    if event.detail == "entering":
        return pattern.by_entering
    return event.detail != "further" or pattern.subject is not None


def _passes(g: State, obj: Obj | None, test: Filter | None, ctx: Ctx) -> bool:
    return test is None or (obj is not None and filters.matches(g, obj, test, ctx))


def describe_event(g: State, event: Event, ctx: Ctx) -> Ctx:
    """A context in which "it", "that player" and "that much" refer to an event."""
    new = ctx.copy()
    names = dict(ctx.names)
    names["player"] = [event.player]
    if event.subject is not None:
        names["subject"] = [event.subject.id]
        if event.kind == terms.DAMAGE:
            names[s.DEALERS_CONTROLLER.name] = [event.subject.controller]
    if event.other is not None:
        names["other"] = [event.other.id]
    for party in [event.subject, event.other]:
        if party is not None and party.attacking != NOBODY:
            names["defender"] = [combatants.defending_player(g, party)]  # 508.5
            names[references.ATTACKER_OF_EVENT] = [party.id]
    new.names = names
    new.include(event.bound)
    new.amount = event.amount
    new.mana = 0
    for kind in event.mana:
        new.mana |= kind
    return new


def _is_among(zone: terms.ZoneIfAny, zones: s.Zones) -> bool:
    return zone == zones if isinstance(zones, str) else zone in zones
