"""Whether an instruction, or a part of a cost, calls for an event that can't happen (614.17b)."""

from __future__ import annotations

from manypaths.engine.queries import amounts, references, restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.engine.verdict import Verdict
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect
from manypaths.model.selectors import Choice


def _event_for(g: State, action: Effect, obj: Obj, ctx: Ctx) -> Event | None:
    """The event of doing an action to an object, if something may forbid it."""
    forbidden = g.index.forbidden
    if isinstance(action, e.Sacrifice) and forbidden & terms.SACRIFICE:
        return _caused(g, terms.SACRIFICE, obj, ctx)
    if isinstance(action, e.Discard) and forbidden & terms.DISCARD:
        return _caused(g, terms.DISCARD, obj, ctx)
    if isinstance(action, e.Tap) and forbidden & terms.DEED and _is_crewing(action):
        return restrictions.event_of(terms.DEED, obj, None, "crews")
    if isinstance(action, e.Untap) and forbidden & (terms.UNTAP | terms.UNCOUNT):
        return untapping(g, obj)
    if isinstance(action, e.Move) and action.zone == terms.EXILE and forbidden & terms.DEED:
        exiling = _caused(g, terms.DEED, obj, ctx, "is exiled")
        exiling.player = ctx.actor
        return exiling
    if isinstance(action, e.Move) and forbidden & terms.ENTER and _enters_as_it_is(action, obj):
        entry = restrictions.event_of(terms.ENTER, obj)
        entry.origin = obj.zone
        return entry
    if isinstance(action, e.PutCounters) and forbidden & terms.COUNTERS:
        return restrictions.event_of(terms.COUNTERS, obj, None, action.kind)
    return None


def _enters_as_it_is(move: e.Move, card: Obj) -> bool:
    is_altered = move.transformed or bool(move.face_down)
    is_elsewhere = card.zone not in (terms.BATTLEFIELD, terms.STACK)
    return move.zone == terms.BATTLEFIELD and is_elsewhere and not is_altered


def untapping(g: State, permanent: Obj) -> Event:
    """As a cost. What has a stun counter would lose that instead, which must be possible too."""
    if permanent.count("stun") and restrictions.forbids(g, terms.UNCOUNT, permanent, "stun"):
        return restrictions.event_of(terms.UNCOUNT, permanent, None, "stun")
    return restrictions.event_of(terms.UNTAP, permanent)


def removable(g: State, holder: Obj, kind: str) -> dict[str, int]:
    """The counters of one kind, or with none named of any, that can be removed from an object."""
    return {
        name: number
        for name, number in holder.counters.items()
        if kind in ("", name) and not restrictions.forbids(g, terms.UNCOUNT, holder, name)
    }


def _is_crewing(tap: e.Tap) -> bool:
    quota = tap.what.quota if isinstance(tap.what, Choice) else None
    return quota is not None and quota.stat == "crewing power"


def _caused(g: State, kind: int, subject: Obj, ctx: Ctx, detail: str = "") -> Event:
    event = restrictions.event_of(kind, subject, restrictions.acting(g, ctx), detail)
    event.cause = "cost" if ctx.announcing else ""
    return event


def may_do_to(g: State, action: Effect, obj: Obj, ctx: Ctx, v: Verdict) -> bool:
    event = _event_for(g, action, obj, ctx)
    return event is None or restrictions.allows(g, event, v)


def is_stopped(g: State, action: Effect, obj: Obj, ctx: Ctx) -> bool:
    """For an action that is being carried out, so that the trace has the reason."""
    event = _event_for(g, action, obj, ctx)
    return event is not None and restrictions.stops(g, event)


def may_pay_life(g: State, player: Obj, ctx: Ctx, v: Verdict) -> bool:
    """119.8."""
    if not restrictions.allows(g, restrictions.event_of(terms.LOSE_LIFE, player), v):
        return False
    return restrictions.allows(g, _caused(g, terms.DEED, player, ctx, terms.PAYS_LIFE), v)


def library_searches(g: State, searcher: int, owners: list[int], ctx: Ctx) -> list[Event]:
    searches = [_caused(g, terms.DEED, g.players[seat], ctx, terms.SEARCHES) for seat in owners]
    for search in searches:
        search.player = searcher
    return searches


def may_do(g: State, action: Effect, player: Obj, ctx: Ctx, v: Verdict) -> bool:
    """For what a player does with no object (119.4b, 119.7, 119.8, 121.2b, 121.3)."""
    if isinstance(action, e.Do):
        who = action.players
        players = references.find(g, who.among if isinstance(who, Choice) else who, ctx.copy())
        able = [may_do(g, action.action, other, ctx, v) for other in players]
        return any(able) if able and isinstance(who, Choice) else all(able)
    if isinstance(action, e.PayLife):
        return not amounts.natural(g, action.amount, ctx) or may_pay_life(g, player, ctx, v)
    if isinstance(action, e.Draw):
        event = restrictions.event_of(terms.DRAW, player)
        return restrictions.allows(g, event, v, amounts.natural(g, action.amount, ctx))
    if isinstance(action, e.EnterWith) and ctx.event is not None and ctx.event.subject is not None:
        event = restrictions.event_of(terms.COUNTERS, ctx.event.subject, None, action.kind)
        return restrictions.allows(g, event, v)
    if isinstance(action, e.Search) and action.zones == (terms.LIBRARY,):
        searches = library_searches(g, player.id, references.seats(g, action.whose, ctx), ctx)
        return all(restrictions.allows(g, search, v) for search in searches)
    if isinstance(action, e.LoseLife) and amounts.natural(g, action.amount, ctx):
        return restrictions.allows(g, restrictions.event_of(terms.LOSE_LIFE, player), v)
    if isinstance(action, e.GainLife):
        return restrictions.allows(g, restrictions.event_of(terms.GAIN_LIFE, player), v)
    return True
