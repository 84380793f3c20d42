"""Special actions (116.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.effects import lasting, running
from manypaths.engine.events import counters, drawing, face_down, rooms, triggers, zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import amounts, references, restrictions, rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.stack import cost_payment, costs, permission
from manypaths.engine.stack.permission import Grounds
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.engine.turn import pregame
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.abilities import Morph, SetAside
from manypaths.model.base import Ability
from manypaths.model.effects import Apply, Cost, Reflex
from manypaths.model.mana import ManaCost
from manypaths.model.restrictions import WayOut
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import SUBJECT
from manypaths.model.types import CREATURE

_SETTING_ASIDE: Final[dict[str, terms.Deed]] = {
    "foretell": "foretell",
    "plot": "plot",
    "suspend": "suspend",
}
_DISCARD: Final = "discard"
_COMPANION_COST: Final = Cost(ManaCost("{3}", 3))


async def play_land(
    g: State, seat: int, card: Obj, face: int, grounds: Grounds | None = None
) -> None:
    """With no `grounds` given, the player uses some permission that they have."""
    player = g.players[seat]
    if grounds is None:
        grounds = await permission.use_for_land(g, seat, card, face)
    player.lands_played += 1
    if g.tracing and card.card is not None:
        g.note("play", "305.1 116.2a", "{who} plays {what}", player, card.card.faces[face].name)
    if g.tracing and player.lands_played > 1:
        rule_changes.permitted(g, restrictions.event_of(terms.PLAY_LAND, player), "limit", "305.2")
    trip = Trip(card, terms.BATTLEFIELD)
    trip.controller, trip.face, trip.played = seat, face, True
    for entry in grounds:
        trip.tapped |= permission.permit_of(entry).lands_tapped
        gives = permission.permit_of(entry).gives
        if isinstance(gives, Apply) and gives.to == SUBJECT:  # 400.7i, 611.3d
            trip.becomes = lasting.record(g, gives, gives.changes, entry.ctx)
    arrived = await zones.travel(g, [trip])
    for land in arrived:
        if g.wants(terms.PLAY_LAND):
            event = Event(terms.PLAY_LAND, land, seat)
            event.origin = card.zone
            triggers.emit(g, [event])
    for entry in grounds:
        gives = permission.permit_of(entry).gives
        if isinstance(gives, Reflex):  # 603.12
            await running.run(g, gives, entry.ctx.copy())
    layers.touch(g)


class Offer:
    """A special action that an object offers where it is."""

    def __init__(self, keyword: str, cost: Cost, rule: str, ability: Ability | None = None) -> None:
        self.keyword = keyword
        self.cost = cost
        self.rule = rule
        self.ability = ability
        self.door = 0
        self.slow = False  # only when a sorcery could be cast
        self.way_out: InForce | None = None  # of an effect of the object's


def offers(g: State, obj: Obj) -> list[Offer]:
    found = _own_offers(g, obj) if g.exists(obj) else []
    if obj.zone == terms.HAND and obj.now.abilities.discardable:
        found.append(Offer(_DISCARD, Cost(), "116.2e"))
    for entry in g.index.rules.get(RuleKind.SPECIAL_ACTION, []):
        if entry.ctx.source == obj.id:
            way = _way_out(entry)
            found.append(Offer(way.to, way.cost, "116.2d" if way.to == "ignore" else "116.2c"))
            found[-1].way_out = entry
    return found


def sources_of_offers(g: State) -> list[Obj]:
    """Of the effects that offer a special action. They may have left their zones."""
    entries = g.index.rules.get(RuleKind.SPECIAL_ACTION, [])
    return [g.objects[number] for number in sorted({entry.ctx.source for entry in entries})]


def _way_out(entry: InForce) -> WayOut:
    way = entry.rule
    assert isinstance(way, WayOut)
    return way


def _is_offered_to(g: State, seat: int, obj: Obj, offer: Offer) -> bool:
    entry = offer.way_out
    if entry is None:
        return obj.controller == seat
    return seat in references.seats(g, _way_out(entry).players, entry.ctx)


def _works_there(g: State, card: Obj, ability: SetAside) -> bool:
    """702.170f."""
    is_allowed = ability.keyword == "plot" and rules.applies(g, RuleKind.MAY_PLOT, card)
    return card.zone == terms.HAND or is_allowed


def _own_offers(g: State, obj: Obj) -> list[Offer]:
    found: list[Offer] = []
    hidden, aside, card = obj.face_up_base, obj.now.abilities.set_aside, obj.base.card
    if obj.zone == terms.BATTLEFIELD and hidden is not None:
        morph = hidden.abilities.morph
        if morph is not None and g.needs.removes_abilities:  # 702.37e
            morph = layers.as_face_up(g, obj, hidden).abilities.morph
        if morph is not None:
            found.append(Offer(morph.keyword, morph.cost, f"116.2b 708.8 {morph.rule}", morph))
        printed = obj.own_base or hidden  # whatever it is copying
        if obj.marks.get("manifested") and printed.types & CREATURE and printed.cost is not None:
            found.append(Offer("manifest", Cost(printed.cost), "116.2b 701.40b"))
    elif aside is not None and obj.zone in (terms.HAND, terms.LIBRARY):
        for ability in obj.now.abilities.every:
            if isinstance(ability, SetAside) and _works_there(g, obj, ability):
                found.append(Offer(ability.keyword, ability.cost, f"116.2 {ability.rule}", ability))
                found[-1].slow = ability.sorcery_speed
    elif obj.zone == terms.OUTSIDE and g.players[obj.owner].marks.get(pregame.COMPANION) == obj.id:
        found.append(Offer("companion", _COMPANION_COST, "116.2g 702.139a"))
        found[-1].slow = True
    elif (
        obj.marks
        and card is not None
        and copiable_values.UNLOCKED in obj.marks
        and copiable_values.is_room(obj.base)
    ):
        for door in [
            side for side in range(2) if not obj.marks[copiable_values.UNLOCKED] >> side & 1
        ]:
            face = card.faces[door]
            found.append(Offer(f"unlock {face.name}", Cost(face.cost), "116.2m 709.5e"))
            found[-1].door, found[-1].slow = door, True
    return found


def can_take(g: State, seat: int, obj: Obj, place: int, supply: Supply, v: Verdict) -> bool:
    found = offers(g, obj)
    if not 0 <= place < len(found) or not _is_offered_to(g, seat, obj, found[place]):
        v.stop("116.2", "{0} offers {1} no special action", obj, g.players[seat])
        return False
    offer = found[place]
    if not _is_timely(g, seat, obj, offer) and v.stop(offer.rule, "it is not the time for that"):
        return False
    if offer.way_out is None and obj.face_up_base and g.index.forbidden & terms.TURN_FACE_UP:
        if not restrictions.allows(g, restrictions.event_of(terms.TURN_FACE_UP, obj), v):
            return False
    return _is_payable(g, obj, offer, offer.cost.least_x, supply, v) and v.clear()


def _is_payable(g: State, obj: Obj, offer: Offer, x: int, supply: Supply, v: Verdict) -> bool:
    ctx = _context(supply.seat, obj, offer)
    ctx.x = x
    return costs.is_payable(g, [offer.cost], _bill(g, supply.seat, obj, offer), ctx, supply, v)


async def _choose_x(g: State, obj: Obj, offer: Offer) -> int:
    """107.3d."""
    supply, least = Supply(g, obj.controller), offer.cost.least_x
    most = least
    while _is_payable(g, obj, offer, most + 1, supply, QUICK):
        most += 1
    question = asking.numbers(obj.controller, "x", "choose X", obj, list(range(least, most + 1)))
    question.rule = "107.3d"
    return await asking.ask_number(g, question)


def _is_timely(g: State, seat: int, obj: Obj, offer: Offer) -> bool:
    ability = offer.ability
    if isinstance(ability, SetAside) and ability.time is not None:  # 702.62c
        spell = permission.as_spell(obj, seat, 0, None)
        is_free = permission.is_unprohibited(g, spell, obj.zone, QUICK)
        is_free = is_free and permission.split_second_allows(g, QUICK)
        return is_free and permission.is_timely(g, spell, None)
    if offer.slow:
        return g.sorcery_timing(seat)
    if g.active == seat or not isinstance(ability, SetAside):
        return True
    return len(rules.for_action(g, RuleKind.ON_ANY_TURN, offer.keyword, obj)) > 0


def _action_of(offer: Offer) -> str:
    """A megamorph cost is a morph cost (702.37b), and each door's cost an unlock cost."""
    return offer.keyword.removeprefix("mega").partition(" ")[0]


def _bill(g: State, seat: int, obj: Obj, offer: Offer) -> Bill:
    bill = Bill(seat)
    bill.purpose = offer.keyword
    if obj.zone == terms.BATTLEFIELD and offer.way_out is None:
        turning = terms.TURNING_A_CREATURE_UP if obj.is_type(CREATURE) else terms.TURNING_UP
        bill.purpose = terms.UNLOCKING if obj.face_up_base is None else turning
    for entry in rules.for_action(g, RuleKind.ACTION_COST, _action_of(offer), obj):
        bill.generic += rules.amount_of(g, entry, obj)
    return bill


def _context(seat: int, obj: Obj, offer: Offer) -> Ctx:
    ctx = Ctx(obj.id, seat)
    if offer.way_out is None:
        ctx.reserved = [obj.id]
    return ctx


async def take(g: State, seat: int, obj: Obj, place: int, v: Verdict) -> bool:
    offer = offers(g, obj)[place]
    ability, ctx = offer.ability, _context(seat, obj, offer)
    if offer.cost.variable:
        ctx.x = await _choose_x(g, obj, offer)
    ready = await cost_payment.prepare(g, [offer.cost], _bill(g, seat, obj, offer), ctx, v)
    if ready is None:
        return False
    await cost_payment.pay(g, ready, ctx)
    if offer.way_out is not None:
        await _get_out(g, g.players[seat], obj, offer)
        return True
    if obj.face_up_base is not None:
        if await face_down.turn_face_up(g, obj, offer.rule):
            if isinstance(ability, Morph) and ability.counter:
                await counters.put_counters(g, [(obj, "+1/+1", 1)], True, "702.37b")
            triggers.announce(g, terms.TURN_FACE_UP, obj, obj.controller, ctx.x)
        return True
    g.note(
        "special action", offer.rule, "{who} uses {detail}", g.players[seat], detail=offer.keyword
    )
    if isinstance(ability, SetAside):
        await _set_aside(g, obj, ability, ctx)
    elif offer.keyword == _DISCARD:
        await drawing.discard(g, [obj])
    elif obj.zone == terms.OUTSIDE:
        await zones.move_all(g, [obj], terms.HAND)
    elif g.exists(obj):
        rooms.unlock(g, obj, offer.door)
    return True


async def _get_out(g: State, player: Obj, source: Obj, offer: Offer) -> None:
    entry = offer.way_out
    assert entry is not None
    g.note(
        "special action",
        offer.rule,
        "{who} pays to {detail} the effect of {what}",
        player,
        source,
        detail=offer.keyword,
    )
    again = _way_out(entry).effect
    if again is not None:
        await running.run(g, again, entry.ctx.copy())
    elif _way_out(entry).to == "end":
        g.lasting = [effect for effect in g.lasting if effect is not entry.lasting]
    else:
        triggers.deed(g, "ignores", player, 0, source)
    layers.refresh(g)


async def _set_aside(g: State, obj: Obj, ability: SetAside, ctx: Ctx) -> None:
    trip = Trip(obj, terms.EXILE)
    trip.face_down = "exile" if ability.face_down else ""
    if ability.time is not None:
        trip.counters = {"time": amounts.natural(g, ability.time, ctx)}
    exiled = await zones.travel(g, [trip])
    for card in exiled:
        card.mark(permission.SET_ASIDE, g.turn)
        layers.touch(g)
        g.show(card, 1 << obj.owner)
        if ability.sequel is not None:
            ctx.bind(SUBJECT.name, [card.id])
            await running.run(g, ability.sequel, ctx)
        triggers.deed(g, _SETTING_ASIDE[ability.keyword], card)
