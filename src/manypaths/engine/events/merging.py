"""Permanents that several cards represent: merging (730), and coming apart again (712.21, 730.3).

A merged permanent's `components` are records of what each card or token would be on its own. As it
leaves the battlefield it comes to be held as a melded one always is: it travels as one of its
cards, and the others, its `parts`, go with it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.events import entering, replacement, transforming, triggers, zones
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Obj
from manypaths.model import terms

if TYPE_CHECKING:
    from manypaths.engine.events.zones import Trip

_PLACES: Final = ("over it, on top", "under it, on the bottom")


async def mutate(g: State, spell: Obj, creature: Obj) -> None:
    """702.140c."""
    items = [Option("choose", number=at, text=place) for at, place in enumerate(_PLACES)]
    prompt = f"where does {spell.name()} go on {creature.name()}?"
    question = Question(spell.controller, "option", prompt, items, spell)
    question.rule = "702.140c"
    is_on_top = await asking.ask_one(g, question) == 0
    said = "{who} merges with {what}, " + ("on top" if is_on_top else "underneath")
    g.note("status", "702.140c 730.2", said, spell, creature)
    _merge(g, spell, creature, is_on_top)
    triggers.deed(g, "mutates", creature)  # 702.140d
    transforming.follow_daytime(g)


def _merge(g: State, spell: Obj, permanent: Obj, is_on_top: bool) -> None:
    """730.2. What referred to the spell refers to the permanent (702.140f)."""
    earlier = permanent.components or [_on_its_own(permanent)]
    added = _on_its_own(spell)
    added.token, added.timestamp = spell.is_copy, g.tick()  # 608.3f, 730.2a
    permanent.components = [added, *earlier] if is_on_top else [*earlier, added]
    permanent.parts, permanent.is_copy = NO_IDS, False
    if spell.commander:  # 903.3c
        permanent.commander, permanent.origin = True, spell.origin
    entering.carry_effects(g, spell, permanent)
    zones.depart(g, spell, permanent.id)
    g.copying = True
    layers.refresh(g)


def _on_its_own(obj: Obj) -> Obj:
    """An object as a component, without the copy effects that are on it."""
    component = zones.successor_of(obj, terms.NOWHERE)
    own = obj.own_base or obj.face_up_base or obj.base
    component.id, component.face, component.parts = obj.id, obj.face, obj.parts
    component.is_copy = obj.is_copy and obj.zone == terms.BATTLEFIELD
    component.base = component.now = own
    if obj.face_up_base is not None:
        zones.turn_face_down(component, obj.base)
    return component


def changed_components(g: State, permanent: Obj) -> list[Obj]:
    """Its components, to be changed. Copies of the game share the old ones."""
    permanent.components = [component.copy() for component in permanent.components]
    g.copying = True
    return permanent.components


def take_apart(g: State, permanent: Obj) -> list[Obj]:
    """The other cards and tokens of a permanent that is leaving the battlefield."""
    parts = [g.objects[number] for number in permanent.top().parts]
    for component in permanent.components[1:]:
        parts.append(g.register(zones.successor_of(component, terms.NOWHERE)))
        parts.extend([g.objects[number] for number in component.parts])
    permanent.parts = [part.id for part in parts]
    return parts


async def with_parts(g: State, trip: Trip) -> list[Trip]:
    """A permanent's zone change, as that of each card and token that represents it."""
    trips = [trip]
    for part in take_apart(g, trip.obj):
        own = trip.for_part(part)
        if trip.obj.token and not part.token and not await _still_goes(g, own):
            continue
        zones.make_successor(g, own)
        trips.append(own)
    return await _in_owners_order(g, trips)


async def _still_goes(g: State, trip: Trip) -> bool:
    """An effect that replaces a card's move has passed over the token that it is in (730.3e)."""
    if not g.index.replaced & terms.MOVE:
        return True
    event = zones.zone_event(terms.MOVE, trip.obj, terms.NOWHERE, trip.destination)
    happens = await replacement.replace(g, event)
    zones.take_up(trip, event)
    return happens


async def _in_owners_order(g: State, trips: list[Trip]) -> list[Trip]:
    """712.21a, 730.3a. Those for a graveyard are ordered with any others that go there."""
    placed = {
        trip.new: trip
        for trip in trips
        if trip.new is not None and trip.new.zone == terms.LIBRARY and not trip.new.token
    }
    cards = list(placed)
    if trips[0].at_random or trips[0].shuffles:
        g.rng.shuffle(cards)
    else:
        cards = await asking.order(
            g, trips[0].obj.owner, "which card is placed next?", cards, "712.21a 730.3a"
        )
    return [trip for trip in trips if trip.new not in placed] + [placed[card] for card in cards]
