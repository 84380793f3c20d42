"""What a permanent is as it enters the battlefield (614.12, 400.4a, 303.4f)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import copiable_values, index, layers
from manypaths.engine.events import attaching, counters, replacement, zones
from manypaths.engine.queries import filters, restrictions
from manypaths.engine.reasons import mismatch
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_NUMBERS, NOBODY, Ctx, Event, Obj
from manypaths.engine.state.position import CEASED
from manypaths.model import terms
from manypaths.model.types import BATTLE, PERMANENT, PLANESWALKER

if TYPE_CHECKING:
    from manypaths.engine.events.zones import Trip

OFFERED: Final = "offered"  # marks what is to be sacrificed for one of several entering permanents


async def prepare(g: State, trip: Trip) -> None:
    """Make the permanent that is to arrive, or send the object elsewhere, or leave it be."""
    obj = trip.obj
    new = _as_permanent(g, trip)
    if new is None:
        await _stay_out(g, trip)
        return
    new.controller = new.default_controller = trip.controller
    new.tapped = trip.tapped
    if trip.brought_by != NOBODY:
        new.mark("brought by", trip.brought_by)
    if new.stacked is not None:
        new.tapped |= new.stacked.enters_tapped
        if new.stacked.enters_with:
            trip.counters = {**trip.counters, **new.stacked.enters_with}
    g.register(new)
    if obj.zone == terms.STACK and trip.fate != "countered":
        carry_effects(g, obj, new)
    if trip.becomes is not None:
        trip.becomes.objects = [new.id]
        g.lasting.append(trip.becomes)
    if g.daytime == "night" and new.has(terms.DAYBOUND) and new.face == 0:
        layers.preview(g, new)
        if new.has(terms.DAYBOUND):  # 702.145b, 614.12
            zones.turn_to_face(new, 1)
    may_change = any(ability.copies for ability in new.base.abilities.replacements)
    barred = not may_change and _is_barred(g, new, obj.zone)
    may_be_replaced = (g.index.replaced | g.needs.grants_replacing) & terms.ENTER != 0
    if not barred and (may_be_replaced or new.base.abilities.replacements):
        event = zones.zone_event(terms.ENTER, new, obj.zone, terms.BATTLEFIELD)
        event.counters = trip.counters
        await replacement.replace(g, event)
        zones.take_up(trip, event)
        if "enters attacking" in new.marks:
            new.marks = {mark: n for mark, n in new.marks.items() if mark != "enters attacking"}
            trip.attacks = trip.attacks or (None, Ctx(new.id, new.controller))
        trip.spent = event.spent
        barred = _is_barred(g, new, obj.zone) or not _has_a_face(g, new)
    if trip.becomes is not None:  # it may be an Aura only by that effect
        layers.preview(g, new)
    if trip.destination == terms.BATTLEFIELD:
        if not barred and await attaching.attach_on_entry(g, new, trip.attached_to):
            trip.new = new
            return
        if obj.zone == terms.STACK:
            trip.destination = terms.GRAVEYARD  # 303.4g, 608.3e
    g.successor[new.id] = CEASED
    if trip.destination != terms.BATTLEFIELD and trip.destination != obj.zone:
        trip.counters = NO_NUMBERS
        await zones.prepare(g, trip)


def foresee(g: State, new: Obj, coming: dict[str, int]) -> None:
    """Work out what a permanent would be, with the counters that it is to enter with (614.12)."""
    own = new.counters
    if coming:
        new.counters = {
            kind: number
            for kind, number in coming.items()
            if number and not restrictions.forbids(g, terms.COUNTERS, new, kind)
        }
    layers.preview(g, new)
    new.counters = own


async def _stay_out(g: State, trip: Trip) -> None:
    if not trip.obj.is_type(PERMANENT) and not trip.face_down and not mismatch.is_hidden(trip.obj):
        g.note("no effect", "400.4a", "{what} is no permanent card, and can't enter", what=trip.obj)
    if trip.obj.zone == terms.STACK:  # 608.3e
        trip.destination = terms.GRAVEYARD
        await zones.prepare(g, trip)


def _is_barred(g: State, new: Obj, origin: terms.Zone) -> bool:
    """By what it would be on the battlefield (614.17d)."""
    if not g.index.forbidden & terms.ENTER:
        return False
    layers.preview(g, new)
    return _is_kept_out(g, new, origin)


def _is_kept_out(g: State, obj: Obj, origin: terms.Zone) -> bool:
    event = restrictions.event_of(terms.ENTER, obj)
    event.origin = origin
    return restrictions.stops(g, event)


def _has_a_face(g: State, new: Obj) -> bool:
    """At night, a double-faced card that has copied daybound enters with its back face up."""
    card = new.card
    if g.daytime != "night" or not new.is_copy or not new.has(terms.DAYBOUND) or new.face:
        return True
    if card is None or card.layout not in ("transform", "modal_dfc"):
        return True
    new.face = 1
    if not card.faces[1].types & PERMANENT:
        g.note(
            "no effect",
            "712.13a",
            "{what} can't enter with its back face up",
            what=card.faces[0].name,
        )
    return card.faces[1].types & PERMANENT != 0


def _as_permanent(g: State, trip: Trip) -> Obj | None:
    obj, card = trip.obj, trip.obj.card
    new = zones.successor_of(obj, terms.BATTLEFIELD)
    if obj.zone == terms.STACK and trip.fate != "countered":
        new.base, new.now, new.marks = obj.base, obj.now, obj.marks
        new.face, new.face_up_base, new.stacked = obj.face, obj.face_up_base, obj.stacked
        new.token = obj.is_copy  # 608.3f
        if card is not None and copiable_values.is_room(obj.base):  # 709.5d
            new.base = card.whole
            new.mark(copiable_values.UNLOCKED, 1 << obj.face)  # a copy keeps the choice (707.10)
    elif obj.token:
        new.marks = obj.marks
    elif trip.face_down:
        zones.turn_face_down(new, trip.shown)
        new.mark("manifested", int(trip.face_down != "effect"))
    elif trip.face:
        if card is None or card.layout not in ("transform", "modal_dfc", "meld"):
            return None  # 712.14a
        if card.layout == "meld" and not obj.parts:
            return None
        zones.turn_to_face(new, trip.face)
        new.parts = obj.parts
    if trip.face_down:  # it is turned face down where it is (701.40a, 701.40f)
        obj = obj.copy()
        obj.now = new.now
    if g.index.forbidden & terms.ENTER and _is_kept_out(g, obj, obj.zone):
        return None
    return new if new.is_type(PERMANENT) else None  # 400.4a


def carry_effects(g: State, spell: Obj, permanent: Obj) -> None:
    """Effects on a permanent spell go on applying to the permanent (400.7a)."""
    for place, lasting in enumerate(g.lasting):
        objects = lasting.objects
        if objects is not None and spell.id in objects:
            carried = g.lasting[place] = lasting.copy()
            carried.objects = [*objects, permanent.id]
            index.rebuild(g)


def is_one_of_several(g: State, event: Event | None) -> bool:
    """Whether an event is the entering of a permanent that others enter with."""
    return event is not None and event.kind == terms.ENTER and len(g.moving) > 1


async def complete(g: State, trips: list[Trip]) -> None:
    """Once all are prepared, what is sacrificed for them goes at once, and they get counters."""
    spent = [timestamp for trip in trips for timestamp in trip.spent]
    if spent:  # effects that are for the next time that one or more enter
        g.lasting = [lasting for lasting in g.lasting if lasting.timestamp not in spent]
        index.rebuild(g)
    offered = [obj for obj in g.battlefield if OFFERED in obj.marks] if len(g.moving) > 1 else []
    for obj in offered:
        obj.marks = {mark: value for mark, value in obj.marks.items() if mark != OFFERED}
    if offered:
        await zones.move_all(g, offered, terms.GRAVEYARD, terms.SACRIFICE)
    for trip in trips:
        if trip.new is not None and trip.new.zone == terms.BATTLEFIELD:
            await _finish(g, trip, trip.new)


async def _finish(g: State, trip: Trip, new: Obj) -> None:
    for test, kind, number in trip.counters_if or []:
        foresee(g, new, trip.counters)
        if filters.matches(g, new, test, Ctx(new.id, new.controller)):
            trip.counters = {**trip.counters, kind: trip.counters.get(kind, 0) + number}
    if new.base.subtypes:
        copiable_values.fit_doors(new, new.base)
    is_saga = "Saga" in new.now.subtypes
    gets_counters = len(trip.counters) > 0 or new.is_type(PLANESWALKER | BATTLE)
    if is_saga or (gets_counters and (g.index.replaced | g.index.forbidden) & terms.COUNTERS):
        foresee(g, new, trip.counters)  # it may be about to lose its abilities, or change type
    if new.is_type(BATTLE):
        await choose_protector(g, new)
    if trip.counters or new.is_type(PLANESWALKER | BATTLE) or is_saga:
        initial = with_intrinsic_counters(new, trip.counters)
        if new.now.abilities.final_chapter and new.now.abilities.has("read ahead"):
            initial["lore"] += await _read_ahead(g, new) - 1
        for share in counters.by_giver(g, new, initial, trip.gifts):
            await _give_counters(g, new, share)


async def _give_counters(g: State, new: Obj, share: Event) -> None:
    """122.6. The event is left with the number that were really put on."""
    kind, giver = share.detail, share.other
    assert giver is not None
    wanted = 0 if restrictions.refuses_counters(g, new, kind) else share.amount
    share.amount = await counters.replaced_counters(g, new, kind, wanted, True, giver.id)
    if share.amount:
        counters.place_counters(g, new, kind, share.amount)


async def _read_ahead(g: State, saga: Obj) -> int:
    """714.3b."""
    chapters = list(range(1, saga.now.abilities.final_chapter + 1))
    question = asking.numbers(saga.controller, "number", "begin at which chapter?", saga, chapters)
    question.rule = "702.155b"
    chapter = await asking.ask_number(g, question)
    g.note("choose", "702.155b", "{what} begins at chapter {amount}", what=saga, amount=chapter)
    saga.mark("read ahead", g.turn)
    return chapter


def with_intrinsic_counters(new: Obj, others: dict[str, int]) -> dict[str, int]:
    initial = dict(others)
    if new.is_type(PLANESWALKER):
        initial["loyalty"] = initial.get("loyalty", 0) + new.base.loyalty  # 306.5b
    if new.is_type(BATTLE):
        initial["defense"] = initial.get("defense", 0) + new.base.loyalty  # 310.4b
    if "Saga" in new.now.subtypes and not new.now.stripped:
        initial["lore"] = initial.get("lore", 0) + 1  # 714.3a
    return initial


def protectors(g: State, battle: Obj) -> list[Obj]:
    """310.9a, 310.12a."""
    is_siege = battle.now.has_subtype("Siege")
    return [player for player in g.apnap() if (player.id != battle.controller) == is_siege]


async def choose_protector(g: State, battle: Obj) -> None:
    question = asking.objects(battle.controller, "who protects it?", battle, protectors(g, battle))
    question.rule = "310.9a"
    chosen = await asking.ask_objects(g, question)
    battle.mark("protector", chosen[0].id)
    g.note("choose", "310.9a", "{who} protects {what}", chosen[0], battle)
