"""Changing zones (400.6, 400.7)."""

from __future__ import annotations

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import NO
from manypaths.engine.combat import joining, status
from manypaths.engine.continuous import copiable_values, defined_sizes, layers
from manypaths.engine.effects import running
from manypaths.engine.events import (
    attaching,
    counters,
    entering,
    merging,
    phasing,
    replacement,
    rooms,
    simultaneity,
    transforming,
    triggers,
)
from manypaths.engine.queries import visibility
from manypaths.engine.reasons import defenses, moving, striking
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting, Trigger
from manypaths.engine.state.objects import BLANK, NO_IDS, NO_NUMBERS, NOBODY, Ctx, Event, Obj
from manypaths.engine.state.position import CEASED
from manypaths.engine.state.trace import Kind
from manypaths.model import terms
from manypaths.model.abilities import KeepsCounters
from manypaths.model.base import Effect, Filter, Ref
from manypaths.model.card import Traits
from manypaths.model.effects import FaceDown, Move
from manypaths.model.replaceable import MOVE_DETAILS
from manypaths.model.types import PERMANENT

_NOTHING_AFTER: Final[list[tuple[Effect, Ctx]]] = []
_NO_TRIGGERS: Final[list[Trigger]] = []
_LOOKING_BACK: Final = [terms.LEAVE, terms.SACRIFICE, terms.DESTROY]
_FIRST_COUNTERS: Final = {"loyalty": "306.5b", "defense": "310.4b", "lore": "714.3a"}
_CITED: Final = {"die": "700.4 400.7", "finish": "608.2n 400.7"}
_SAID: Final = {
    terms.BATTLEFIELD: "{what} enters the battlefield under {who}'s control",
    terms.GRAVEYARD: "{what} is put into {who}'s graveyard",
    terms.HAND: "{what} is put into {who}'s hand",
    terms.LIBRARY: "{what} is put into {who}'s library",
    terms.EXILE: "{what} is exiled",
    terms.COMMAND: "{what} is put into the command zone",
}


@mypyc_attr(acyclic=True)
class Trip:
    """One object's zone change. `new` is what it is to become; None if it turns out to stay."""

    def __init__(self, obj: Obj, destination: terms.Zone) -> None:
        self.obj = obj
        self.destination = destination
        # Where a commander was going, as the rest of its permanent still is (903.9c).
        self.instead_of: terms.ZoneIfAny = ""
        self.controller = obj.owner
        self.putter = NOBODY  # the player who is told to move it
        self.bottom = False
        self.tapped = False
        # If it enters attacking: whom, where the effect says so, and that effect's context.
        self.attacks: tuple[Ref | None, Ctx] | None = None
        self.blocks = NO_IDS  # the attackers that it enters blocking
        self.face = 0
        self.depth = 0
        self.face_down: FaceDown = ""  # as for a `Move`
        self.shown = BLANK  # what it is if it enters the battlefield face down
        self.becomes: Lasting | None = None  # an effect that applies as it enters (611.2e)
        self.shuffles = False
        self.is_diverted = False  # a replacement effect has changed its destination
        self.at_random = False  # the order in which its cards go into a library
        self.milled = False
        self.surveilled = False
        self.fate: Literal["", "resolved", "countered"] = ""  # of a spell
        self.played = False  # as a land (305.1)
        self.brought_by = NOBODY  # the source of the linked ability that moves it (607.2c)
        self.afterwards: list[tuple[Effect, Ctx]] | None = None
        self.attached_to = NOBODY
        self.counters = NO_NUMBERS
        self.counters_if: list[tuple[Filter, str, int]] | None = None  # as for a `Move`
        self.gifts: list[Event] | None = None  # as for an `Event`
        self.cause = 0  # SACRIFICE, DESTROY or DISCARD
        self.is_cost = False
        self.spent = NO_IDS  # as for an `Event`
        self.quiet = False  # the caller writes the trace
        self.new: Obj | None = None

    def for_part(self, part: Obj) -> Trip:
        """The same change for another card of the permanent (712.21d, 730.3d)."""
        trip = Trip(part, self.destination)
        if self.instead_of:  # 903.9c
            trip.destination = terms.COMMAND if part.commander else self.instead_of
        trip.bottom, trip.depth, trip.shuffles = self.bottom, self.depth, self.shuffles
        trip.face_down, trip.counters = self.face_down, self.counters
        return trip


_NO_TRIPS: Final[list[Trip]] = []


def successor_of(obj: Obj, zone: terms.Zone) -> Obj:
    """The new object that a card becomes, with no memory of the old (400.7)."""
    obj = obj.top()
    card = obj.card
    new = Obj(obj.base if card is None else card.whole, obj.owner, zone)
    new.card = card
    new.origin = obj.origin
    new.token = obj.token
    new.commander = obj.commander
    return new


def kept_counters(obj: Obj, zone: terms.Zone) -> dict[str, int]:
    """Those that stay on an object as it goes to a zone, which usually none do (122.2)."""
    if not obj.counters or zone in (terms.HAND, terms.LIBRARY):
        return NO_NUMBERS
    keeps = any(isinstance(ability, KeepsCounters) for ability in obj.now.abilities.every)
    return obj.counters if keeps else NO_NUMBERS


def turn_to_face(obj: Obj, face: int) -> None:
    card = obj.card
    if card is not None:
        obj.face = face
        obj.base = obj.now = card.faces[face]
        obj.own_base = None


def turn_face_down(obj: Obj, shown: Traits) -> None:
    obj.face_up_base = obj.base
    obj.base = obj.now = shown


async def move_all(g: State, objects: list[Obj], zone: terms.Zone, cause: int = 0) -> list[Obj]:
    trips = [Trip(obj, zone) for obj in objects]
    for trip in trips:
        trip.cause = cause
    return await travel(g, trips)


async def travel(g: State, trips: list[Trip]) -> list[Obj]:
    """Make some simultaneous zone changes, and return the new objects."""
    outer = g.moving
    if trips and terms.BATTLEFIELD in (trips[0].destination, trips[-1].destination):
        g.moving = outer + [trip.obj.id for trip in trips if trip.destination == terms.BATTLEFIELD]
    for trip in trips:
        if trip.obj.zone in (terms.HAND, terms.LIBRARY) and g.exists(trip.obj):
            trip.obj = g.objects[trip.obj.id]  # a redeal may have changed it since it was chosen
        await prepare(g, trip)
    if g.moving or any(trip.destination == terms.BATTLEFIELD or trip.spent for trip in trips):
        await entering.complete(g, trips)
    g.moving = outer
    going = [trip for trip in trips if trip.new is not None and g.exists(trip.obj)]
    if any(len(trip.obj.parts) + len(trip.obj.components) > 0 for trip in going):
        going = await _card_by_card(g, going)
    if len(going) > 1:
        going = await _in_order(g, going)
        if any(_is_diverted_to_library(trip) for trip in going):
            going = await _in_library_order(g, going)
    if any(trip.obj.zone == terms.BATTLEFIELD for trip in going):
        attaching.remember_attachments(g, [trip.obj for trip in going])
    noticed = _look_back(g, going)
    last_known = [
        (trip.obj, defined_sizes.settled(g, trip.obj))
        for trip in going
        if trip.obj.zone == terms.GRAVEYARD and defined_sizes.has_one(trip.obj)
    ]
    arrived: list[Obj] = []
    reshaped = False
    for trip in going:
        new = trip.new
        assert new is not None
        reshaped |= reshapes(g, trip.obj, new)
        _arrive(g, trip, new)
        arrived.append(new)
    if len(going) > 1:
        _hide_library_order(g, going)
    for card, traits in last_known:
        g.amend(card).now = traits
    if reshaped:
        attaching.release_bestowed(g)
        layers.refresh(g, arrived)
    else:
        layers.touch(g)
    for trip in going if g.tracing else _NO_TRIPS:
        moving.arrived(g, trip.obj, trip.new or trip.obj, trip.played)
    if reshaped and g.step in terms.COMBAT_STEPS:
        await _join_attack(g, going)
        _join_block(g, going)
    triggers.confirm(g, noticed)
    _tell(g, going)
    for trip in going:
        if trip.cause == terms.DISCARD and trip.new is not None and _is_unseen(g, trip.new):
            g.amend(trip.obj).now = BLANK  # 701.9c
    if g.index.replaced & terms.DEED:
        await attaching.apply_replacements(g, arrived)
    if g.wants(terms.DEED):
        attaching.tell_of(g, arrived)
    for trip in going:
        if trip.shuffles:
            _shuffle_around(g, trip.obj.owner, going)
        for effect, ctx in trip.afterwards or _NOTHING_AFTER:
            ctx.follows = [*ctx.follows, trip.obj.id]
            await running.run(g, effect, ctx)
    if reshaped:
        transforming.follow_daytime(g)
        if g.lasting or g.phased_out:
            await end_banishments(g)
    return arrived


def reshapes(g: State, old: Obj, new: Obj) -> bool:
    """Whether a zone change may change which effects are in force."""
    if old.zone == terms.BATTLEFIELD or new.zone == terms.BATTLEFIELD:
        return True
    if not g.needs.statics_elsewhere:
        return False
    may_be_altered = len(g.needs.alters) > 0 or g.needs.keeps_counters
    return may_be_altered or old.now.abilities.rules_elsewhere or new.now.abilities.rules_elsewhere


async def _join_attack(g: State, going: list[Trip]) -> None:
    """What enters attacking is attacking by the time its entering is noticed (508.4)."""
    attackers: dict[tuple[Ref | None, Ctx], list[Obj]] = {}
    for trip in going:
        if trip.attacks is not None and trip.new is not None:
            attackers.setdefault(trip.attacks, []).append(trip.new)
    for (against, ctx), arrived in attackers.items():
        await joining.enter_attacking(g, arrived, against, ctx)


def _join_block(g: State, going: list[Trip]) -> None:
    """Likewise for what enters blocking (509.4)."""
    blocks: list[tuple[Obj, Obj]] = []
    for trip in going:
        if trip.new is not None and trip.new.zone == terms.BATTLEFIELD:
            blocks.extend([(trip.new, g.objects[number]) for number in trip.blocks])
    if blocks:
        joining.enter_blocking(g, blocks)


async def _in_order(g: State, going: list[Trip]) -> list[Trip]:
    arriving = [trip.new for trip in going if trip.new is not None]
    await simultaneity.order_timestamps(g, arriving)
    if not g.needs.orders_graveyards:
        return going
    buried = await simultaneity.order_graveyards(g, arriving)
    trips = {trip.new: trip for trip in going}
    return [trips.pop(card) for card in buried] + list(trips.values())


def _is_diverted_to_library(trip: Trip) -> bool:
    """Whether a replacement effect sends a card to the top or the bottom of a library."""
    if not trip.is_diverted or trip.destination != terms.LIBRARY:
        return False
    return not trip.shuffles and not trip.obj.token


async def _in_library_order(g: State, going: list[Trip]) -> list[Trip]:
    """Their owners arrange the cards that are diverted to libraries together (401.4)."""
    trips = {trip.obj: trip for trip in going}
    arranged: list[Trip] = []
    for player in g.apnap():
        own = [trip.obj for trip in going if _is_diverted_to_library(trip)]
        own = [card for card in own if card.owner == player.id]
        prompt = "which card goes into the library next? (the last ends outermost)"
        for card in await asking.order(g, player.id, prompt, own, "401.4"):
            arranged.append(trips.pop(card))
    return list(trips.values()) + arranged


def _hide_library_order(g: State, going: list[Trip]) -> None:
    """Only their owner knows which of several diverted cards is where (401.4)."""
    cards = [trip.new for trip in going if trip.new is not None and _is_diverted_to_library(trip)]
    owners = [card.owner for card in cards]
    for card in cards:
        if owners.count(card.owner) > 1:
            g.known.pop(card.id, 0)
            g.show(card, 1 << card.owner)


async def _card_by_card(g: State, going: list[Trip]) -> list[Trip]:
    trips: list[Trip] = []
    for trip in going:
        obj = trip.obj
        if obj.zone == terms.BATTLEFIELD and (obj.parts or obj.components):
            trips.extend(await merging.with_parts(g, trip))
        else:
            trips.append(trip)
    return trips


def take_up(trip: Trip, event: Event) -> None:
    """Go by what replacement effects have made of the event."""
    if event.destination and event.destination != trip.destination:
        trip.destination, trip.face_down = event.destination, ""
        trip.bottom, trip.shuffles = event.place == "bottom", event.place == "shuffled"
        trip.is_diverted = True
    trip.counters, trip.gifts = event.counters, event.gifts
    if event.afterwards is not None:
        trip.afterwards = (trip.afterwards or []) + event.afterwards


async def prepare(g: State, trip: Trip) -> None:
    """Apply replacement effects, and make the object that is to arrive."""
    obj = trip.obj
    if g.players[obj.owner].lost or g.players[trip.controller].lost:
        return  # 800.4b
    own = g.needs.replaces_elsewhere if obj.now.abilities.replacements or g.explaining else 0
    may_be_replaced = (g.index.replaced | own) & terms.MOVE != 0
    may_be_replaced = may_be_replaced or replacement.is_bound_for_exile(obj, trip.destination)
    if may_be_replaced and obj.zone != terms.NOWHERE and not _is_vanishing_copy(trip):
        event = zone_event(terms.MOVE, obj, obj.zone, trip.destination)
        event.detail = MOVE_DETAILS.get(trip.cause, trip.fate)
        event.counters = trip.counters
        event.other = _cause(g)
        event.cause = "cost" if trip.is_cost or event.other is None else "effect"
        if not await replacement.replace(g, event):
            return
        take_up(trip, event)
    if obj.commander and (trip.destination == terms.HAND or trip.destination == terms.LIBRARY):
        question = asking.yes_no(
            obj.owner, "may", "put it into the command zone instead?", obj, True
        )
        question.rule = "903.9b"
        if obj.zone == terms.COMMAND:  # it is being taken out of there on purpose
            question.usual = [question.items.index(NO)]
        if await asking.confirm(g, question):
            g.note("replace", "903.9b", "{what} goes to the command zone instead", what=obj)
            trip.instead_of = trip.destination
            if obj.top().commander:
                trip.destination = terms.COMMAND
    if trip.destination == terms.BATTLEFIELD:
        await entering.prepare(g, trip)
    else:
        make_successor(g, trip)


def make_successor(g: State, trip: Trip) -> None:
    """For any zone but the battlefield."""
    obj = trip.obj
    new = trip.new = g.register(successor_of(obj, trip.destination))
    if obj.zone == terms.LIBRARY and visibility.is_revealed_top(g, obj):
        g.show(obj, g.all_seats())
    if trip.face_down:
        turn_face_down(new, BLANK)
        new.mark("pile", g.resolving)  # 406.4
        if obj.zone == terms.HAND or obj.id in g.known:
            g.show(new, g.known.get(obj.id, 0) | int(obj.zone == terms.HAND) << obj.owner)


def _is_vanishing_copy(trip: Trip) -> bool:
    """A copy of a spell or card is no card, so what watches where cards go misses it (707.10a)."""
    return trip.obj.is_copy and terms.BATTLEFIELD not in (trip.obj.zone, trip.destination)


def _cause(g: State) -> Obj | None:
    """The spell or ability that is resolving."""
    return None if g.resolving == NOBODY else g.objects[g.resolving]


def zone_event(kind: int, subject: Obj, origin: terms.Zone, destination: terms.Zone) -> Event:
    event = Event(kind, subject, subject.controller)
    event.origin = origin
    event.destination = destination
    return event


def _move_event(trip: Trip, former: Obj | None = None) -> Event:
    assert trip.new is not None
    event = zone_event(terms.MOVE, trip.new, trip.obj.zone, trip.new.zone)
    event.detail = "mill" if trip.milled else "surveil" if trip.surveilled else ""
    event.former = former
    return event


def tell_of_move(g: State, old: Obj, new: Obj) -> None:
    """Of a zone change that was no `Trip`: that of a card which has been cast."""
    trip = Trip(old, new.zone)
    trip.new = new
    triggers.emit(g, [_move_event(trip, old)])
    triggers.emit(g, [_move_event(trip)])


def _look_back(g: State, going: list[Trip]) -> list[Trigger]:
    """Abilities that trigger on leaving some zones see the game as it was (603.10a)."""
    if not any(
        trip.obj.zone in (terms.BATTLEFIELD, terms.GRAVEYARD)
        or trip.destination in (terms.EXILE, terms.LIBRARY)
        for trip in going
    ):
        return _NO_TRIGGERS
    noticed: list[Trigger] = []
    if g.wants(terms.DEED):
        noticed.extend(attaching.notice_parting(g, [trip.obj for trip in going]))
    if g.wants(terms.MOVE):
        seen = [
            trip
            for trip in going
            if trip.destination != terms.LIBRARY or not _is_vanishing_copy(trip)
        ]
        moves = [_move_event(trip, trip.obj) for trip in seen]
        for place, trip in enumerate(seen):
            if trip.destination == terms.EXILE and not trip.is_cost:
                moves[place].other = _cause(g)
        noticed.extend(triggers.notice(g, moves))
    for kind in _LOOKING_BACK:
        if g.wants(kind):
            events = [
                zone_event(kind, trip.obj, terms.BATTLEFIELD, trip.destination)
                for trip in going
                if trip.obj.zone == terms.BATTLEFIELD and kind in (terms.LEAVE, trip.cause)
            ]
            for event in events if kind == terms.DESTROY else []:
                event.other = _cause(g)
            noticed.extend(triggers.notice(g, events))
    return noticed


def depart(g: State, obj: Obj, successor: int) -> int:
    """Take an object out of its zone, and return the place it had there."""
    g.successor[obj.id] = successor
    if obj.zone == terms.NOWHERE:
        return 0
    zone = g.phased_out if obj.phased_out else g.zone(obj.zone, obj.owner)
    place = len(zone) - 1
    while zone[place].id != obj.id:
        place -= 1
    zone.pop(place)
    return place


def _arrive(g: State, trip: Trip, new: Obj) -> None:
    obj = trip.obj
    depart(g, obj, new.id)
    if trip.becomes is not None:
        trip.becomes.timestamp = g.tick()  # 613.7n
    if g.tracing and not trip.quiet:
        _note(g, trip, new)
    if obj.zone == terms.BATTLEFIELD:
        status.forget_attacker(g, obj)
    if new.zone != terms.BATTLEFIELD and (
        obj.token or (obj.is_copy and obj.zone != terms.BATTLEFIELD)
    ):
        g.successor[new.id] = CEASED  # nothing can tell this from waiting for the check (111.8)
        g.note("finish", "704.5d" if obj.token else "704.5e", "{what} ceases to exist", what=obj)
        return
    zone = g.zone(new.zone, new.owner)
    zone.insert(0 if trip.bottom else max(0, len(zone) - trip.depth), new)
    if new.zone == terms.HAND or new.zone == terms.LIBRARY:
        if not _is_hidden(obj):
            g.show(new, g.all_seats())
        elif obj.zone == terms.HAND:
            g.show(new, g.known.get(obj.id, 0) | 1 << obj.owner)
        elif obj.id in g.known:
            g.show(new, g.known[obj.id])
    elif new.zone == terms.EXILE:
        for kind, number in trip.counters.items():
            new.set_counters(kind, number)
    if g.needs.keeps_counters:
        for kind, number in kept_counters(obj, new.zone).items():
            new.set_counters(kind, new.count(kind) + number)
    if new.commander and (new.zone == terms.GRAVEYARD or new.zone == terms.EXILE):
        g.strays = [*g.strays, new.id]


def _is_hidden(obj: Obj) -> bool:
    face_down = obj.zone == terms.EXILE and obj.face_up_base is not None
    return face_down or obj.zone == terms.HAND or obj.zone == terms.LIBRARY


def _note(g: State, trip: Trip, new: Obj) -> None:
    obj, said = trip.obj, _SAID[new.zone]
    if new.zone == terms.BATTLEFIELD:
        counters = ", ".join([f"{number} {kind}" for kind, number in new.counters.items()])
        said += (", tapped" if new.tapped else "") + (
            ", with counters: {detail}" if counters else ""
        )
        cited = " ".join([_FIRST_COUNTERS.get(kind, "122.6") for kind in new.counters])
        g.note("enter", f"400.7 {cited}", said, g.players[new.controller], new, detail=counters)
        return
    if new.zone == terms.LIBRARY:
        said += _place_in_library(trip)
    what = obj if obj.zone == terms.BATTLEFIELD or obj.is_copy else new
    kind = _kind_of_move(g, obj, new)
    if obj.zone == terms.BATTLEFIELD:
        defenses.leaving(g, obj, new.zone, trip.cause)
        striking.leaving(g, obj)
    g.note(kind, _CITED.get(kind, "400.7"), said, g.players[new.owner], what)
    if _is_hidden(obj) and _is_hidden(new) and g.known.get(obj.id, 0) != g.all_seats():
        knows = new.zone == terms.HAND or obj.zone == terms.HAND or obj.id in g.known
        g.hide_last_note(obj.owner if knows else len(g.players), said.replace("{what}", "A card"))


def _place_in_library(trip: Trip) -> str:
    if trip.bottom:
        return ", at the bottom"
    if trip.shuffles or trip.at_random:
        return ""
    return f", beneath the top {trip.depth}" if trip.depth else ", on top"


def _kind_of_move(g: State, old: Obj, new: Obj) -> Kind:
    if old.zone == terms.BATTLEFIELD:
        return "die" if new.zone == terms.GRAVEYARD else "leave"
    if new.zone != terms.GRAVEYARD:
        return "move"
    return "finish" if old.id == g.resolving and not old.is_type(PERMANENT) else "move"


def _may_be_noticed(g: State, trip: Trip) -> bool:
    kinds = terms.MOVE | (trip.cause & terms.DISCARD)
    if trip.new is not None and trip.new.zone == terms.BATTLEFIELD:
        kinds |= terms.ENTER | terms.COUNTERS | terms.DEED
    return g.wants(kinds)


def _is_unseen(g: State, card: Obj) -> bool:
    return _is_hidden(card) and g.known.get(card.id, 0) != g.all_seats()


def _as_discarded(g: State, card: Obj) -> Obj:
    """One that has gone to a hidden zone unrevealed has no characteristics (701.9c)."""
    if not _is_unseen(g, card):
        return card
    blank = card.copy()
    blank.now = BLANK
    return blank


def _given(old: Obj, new: Obj) -> dict[str, int]:
    """The counters that were put on a permanent as it entered, and did not just stay on it."""
    kept = kept_counters(old, new.zone)
    given = {kind: number - kept.get(kind, 0) for kind, number in new.counters.items()}
    return {kind: number for kind, number in given.items() if number}


def _tell(g: State, going: list[Trip]) -> None:
    if not any(_may_be_noticed(g, trip) for trip in going):
        return
    entered: list[Event] = []
    moved: list[Event] = []
    discarded: list[Event] = []
    counted: list[Event] = []
    for trip in going:
        new = trip.new
        assert new is not None
        if not _is_vanishing_copy(trip):
            moved.append(_move_event(trip))
        if trip.obj.zone == terms.NOWHERE and new.zone != terms.BATTLEFIELD and not new.token:
            moved[-1].origin = terms.BATTLEFIELD  # it was a part of a permanent (712.21e)
        if trip.cause == terms.DISCARD:
            card = _as_discarded(g, new)
            discarded.append(zone_event(terms.DISCARD, card, trip.obj.zone, new.zone))
            discarded[-1].other = _cause(g)
        if new.zone == terms.BATTLEFIELD:
            entered.append(zone_event(terms.ENTER, new, trip.obj.zone, new.zone))
            entered[-1].other = g.players[new.controller if trip.putter == NOBODY else trip.putter]
            was_cast = new.stacked is not None and new.stacked.cast_from != ""
            entered[-1].detail = "played" if trip.played or was_cast else "unplayed"
            if new.counters:
                counted.extend(counters.by_giver(g, new, _given(trip.obj, new), trip.gifts))
    triggers.emit(g, entered)
    triggers.emit(g, moved)
    triggers.emit(g, discarded)
    counters.tell(g, counted)
    for event in entered:
        room = event.subject
        if room is not None and room.marks and room.marks.get(copiable_values.UNLOCKED):
            rooms.tell_of_door(g, room, room.marks[copiable_values.UNLOCKED] - 1)


def note_new_monarch(g: State) -> None:
    """What is exiled until that player becomes the monarch is due back, or won't go (610.3b)."""
    for place, lasting in enumerate(g.lasting):
        effect = lasting.effect
        if isinstance(effect, Move) and effect.until_monarch and g.monarch in lasting.numbers:
            g.lasting[place] = lasting.copy()
            g.lasting[place].numbers = []
    for obj in g.stack:
        if obj.is_ability() and obj.controller != g.monarch:
            obj.mark("opponent crowned", 1)


def _is_over(g: State, banishment: Move, awaited: list[int]) -> bool:
    return not awaited if banishment.until_monarch else g.successor[awaited[0]] != 0


async def end_banishments(g: State) -> None:
    """Return what was exiled or phased out until some permanent left (610.3, 610.4)."""
    phasing.end_holds(g)
    trips: list[Trip] = []
    for lasting in g.lasting.copy():
        effect = lasting.effect
        if isinstance(effect, Move) and effect.until and _is_over(g, effect, lasting.numbers):
            g.lasting.remove(lasting)
            for number in lasting.objects or []:
                if g.exists(g.objects[number]):
                    g.note("move", "610.3", "{what} returns", what=g.objects[number])
                    origins = [
                        zone for zone in terms.ZONES if number in lasting.ctx.names.get(zone, [])
                    ]
                    trips.append(Trip(g.objects[number], [*origins, terms.BATTLEFIELD][0]))
    if trips:
        await travel(g, trips)


def _shuffle_around(g: State, seat: int, going: list[Trip]) -> None:
    """Cards that are put in some place at the same time keep it (701.24g)."""
    library = g.players[seat].library
    kept = [
        (journey, journey.new)
        for journey in going
        if not journey.shuffles and journey.new and journey.new in library
    ]
    for _, card in kept:
        library.remove(card)
    shuffle(g, seat)
    for trip, card in kept:
        library.insert(0 if trip.bottom else max(0, len(library) - trip.depth), card)
    layers.touch(g)


def shuffle(g: State, seat: int) -> None:
    library = g.players[seat].library
    g.rng.shuffle(library)
    if g.known:
        for obj in library:
            g.known.pop(obj.id, 0)
    layers.touch(g)
    g.note("shuffle", "701.24a", "{who} shuffles", g.players[seat])
    triggers.deed(g, "shuffles", g.players[seat])
