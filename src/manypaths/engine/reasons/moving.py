"""What a zone change is not, and what doesn't reach the object that it makes (400.7)."""

from __future__ import annotations

from manypaths.engine.queries import references, restrictions
from manypaths.engine.reasons import replacing, triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.model import terms
from manypaths.model.changes import layer_of
from manypaths.model.effects import Apply
from manypaths.model.selectors import All
from manypaths.model.types import LAND


def arrived(g: State, old: Obj, new: Obj, was_played: bool) -> None:
    if old.zone == terms.LIBRARY and new.zone == terms.HAND:
        why = "a card that is put into a hand isn't drawn"
        replacing.not_such_an_event(g, Event(terms.DRAW, None, new.owner, 1), "121.5", why)
    if not g.is_permanent(new):
        return
    replacing.lost_on_entry(g, new)
    if new.tapped:
        why = f"{new.name()} enters tapped, and so doesn't become tapped"
        triggering.not_such_an_event(g, restrictions.event_of(terms.TAP, new), "603.2e", why)
    if new.is_type(LAND) and not was_played:
        why = f"{new.name()} is put onto the battlefield, not played"
        triggering.not_such_an_event(g, restrictions.event_of(terms.PLAY_LAND, new), "305.4", why)
    if g.explaining:
        _too_late(g, new)
    if g.explaining and old.zone != terms.STACK and not new.is_type(LAND):
        why = f"{new.name()} is put onto the battlefield, not cast"
        spell = new.copy()
        spell.zone = terms.STACK
        triggering.not_such_an_event(g, restrictions.event_of(terms.CAST, spell), "601.2", why)


def not_entering(g: State, obj: Obj, cited: str, deed: str) -> None:
    why = f"{obj.name()} {deed}, and doesn't enter the battlefield"
    triggering.not_such_an_event(g, restrictions.event_of(terms.ENTER, obj), cited, why)


def _too_late(g: State, new: Obj) -> None:
    for lasting in g.lasting:
        effect, objects = lasting.effect, lasting.objects
        if isinstance(effect, Apply) and isinstance(effect.to, All) and objects is not None:
            is_locked = new.id not in objects and any(layer_of(part) for part in effect.changes)
            if is_locked and references.includes(g, effect.to, lasting.ctx, new):
                said = "The effect of {cause} doesn't reach {what}, which wasn't there as it began"
                cause = g.objects[lasting.ctx.source]
                g.note("no effect", "611.2c", said, what=new, cause=cause, once=True)


def exiled_instead(g: State, spell: Obj) -> None:
    """Of a spell that is exiled as it leaves the stack, because of how it was cast."""
    paid = {} if spell.stacked is None else spell.stacked.paid
    ways = [
        way for way in spell.now.abilities.alternatives if way.exile_after and way.keyword in paid
    ]
    how = f"with {ways[0].keyword}" if ways else "that way"
    said = "{what} was cast {detail}, so it is exiled instead"
    g.note("replace", f"{ways[0].rule if ways else ''} 614.1a", said, what=spell, detail=how)
