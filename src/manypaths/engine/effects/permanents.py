"""Instructions that change a permanent's status, or its part in combat."""

from __future__ import annotations

from typing import Final

from manypaths.engine.combat import banding, joining, status
from manypaths.engine.continuous import designations, layers
from manypaths.engine.effects import running, tokens
from manypaths.engine.events import (
    attaching,
    card_copies,
    face_down,
    phasing,
    replacement,
    rooms,
    simultaneity,
    tapping,
    transforming,
    triggers,
    zones,
)
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import amounts, attachments, combatants, references, restrictions
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import (
    NO_IDS,
    NO_NAMES,
    NOBODY,
    Bindings,
    Ctx,
    Event,
    Obj,
    ids_of,
)
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.selectors import OTHER, Choice
from manypaths.model.terms import DESIGNATIONS

_NUMBERS_SAID: Final = {
    "level": "{what} is now level {amount}",
    "speed": "{what} now has speed {amount}",
    "temptations": "The Ring tempts {what} ({amount} so far)",
}


async def pair_up(g: State, effect: e.Pair, ctx: Ctx) -> None:
    first = await running.pick_permanents(g, effect.first, ctx, "pair")
    second = await running.pick_permanents(g, effect.second, ctx, "pair it with")
    if first and second:
        g.note("status", "702.95a", "{who} is paired with {what}", first[0], second[0])
        first[0].mark("paired", second[0].id)
        second[0].mark("paired", first[0].id)
        layers.refresh(g)


async def tap(g: State, effect: e.Tap, ctx: Ctx) -> None:
    what = effect.what
    if isinstance(what, Choice) and costs.is_for_attacking(ctx):
        among = costs.eligible(g, effect, what, ctx)
        permanents = await running.choose(g, what, among, ctx, "tap")
        ctx.bind(what.name, ids_of(permanents))
    else:
        permanents = await running.pick_permanents(g, what, ctx, "tap")
    running.report(ctx, [obj for obj in permanents if not obj.tapped])
    tapping.tap(g, permanents, "701.26a", g.players[ctx.actor])
    if effect.deed:
        triggers.confirm(g, triggers.notice_deeds(g, effect.deed, permanents))


async def untap(g: State, effect: e.Untap, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "untap")
    untapped = await tapping.untap(g, permanents, "701.26b", ctx.event)
    running.report(ctx, untapped)


async def attach(g: State, effect: e.Attach, ctx: Ctx) -> None:
    await attach_to_hosts(g, await choose_hosts(g, effect, ctx), ctx)


async def choose_hosts(g: State, effect: e.Attach, ctx: Ctx) -> dict[int, Obj]:
    """The new host of each permanent that can have one, by the permanent's id."""
    permanents = await running.pick_permanents(g, effect.what, ctx, "attach")
    to = effect.to
    if isinstance(to, Choice):  # an impossible option can't be chosen (608.2d)
        among = references.present(g, references.find(g, to.among, ctx), ctx)
        among = [
            candidate
            for candidate in among
            if any(attachments.can_attach(g, a, candidate) for a in permanents)
        ]
        hosts = await running.choose(g, to, among, ctx, "attach it to")
        ctx.bind(to.name, ids_of(hosts))
    else:
        hosts = await running.pick(g, to, ctx, "attach it to")
    moves: dict[int, Obj] = {}
    for obj in permanents:
        fitting = [
            host for host in hosts if attachments.can_attach(g, obj, host, effect.as_creature)
        ]
        for host in await attaching.one_host(g, obj.controller, obj, fitting):
            if obj.attached_to != host.id:
                moves[obj.id] = host
    return moves


async def attach_to_hosts(g: State, moves: dict[int, Obj], ctx: Ctx) -> None:
    moved = attaching.attach_together(g, moves)
    await _order_timestamps(g, moved)
    if g.index.replaced & terms.DEED:
        await attaching.apply_replacements(g, moved)
    running.report(ctx, moved)


async def _order_timestamps(g: State, stamped: list[Obj]) -> None:
    if len(stamped) > 1 and await simultaneity.order_timestamps(g, stamped):
        layers.refresh(g)


async def unattach(g: State, effect: e.Unattach, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "unattach")
    attached = [permanent for permanent in permanents if permanent.attached_to != NOBODY]
    for obj in attached:
        g.note("attach", "701.3d", "{what} becomes unattached", what=obj)
    attaching.unattach(g, attached)


async def transform(g: State, effect: e.Transform, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "transform")
    since = g.clock if ctx.holder == NOBODY else g.objects[ctx.holder].timestamp
    since = ctx.number(transforming.SET_UP_AT) or since
    stale = [
        permanent
        for permanent in permanents
        if permanent.id == ctx.source and permanent.marks.get("transformed", 0) > since
    ]
    turned = transforming.transform(g, [obj for obj in permanents if obj not in stale])  # 701.27f
    await _order_timestamps(g, turned)
    for obj in turned if g.index.replaced & terms.DEED else []:
        await replacement.replace_deed(g, terms.TRANSFORMS, obj)  # 712.20
    transforming.tell_of(g, turned)
    running.report(ctx, turned)


async def turn_face_up(g: State, effect: e.TurnFaceUp, ctx: Ctx) -> None:
    for obj in await running.pick(g, effect.what, ctx, "turn face up"):
        if obj.zone == terms.EXILE:
            face_down.turn_up_in_exile(g, obj)
        elif obj.zone == terms.BATTLEFIELD and await face_down.turn_face_up(g, obj, "708.8"):
            triggers.announce(g, terms.TURN_FACE_UP, obj, ctx.actor)


async def turn_face_down(g: State, effect: e.TurnFaceDown, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "turn face down")
    shown = tokens.with_changes(g, face_down.face_down_traits(()), effect.changes, ctx)
    for obj in permanents:
        face_down.turn_face_down(g, obj, shown)
    layers.refresh(g)


async def unlock_door(g: State, effect: e.UnlockDoor, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "unlock")
    for room in permanents:
        await rooms.work_a_door(g, room, ctx.actor, effect.or_lock)


async def meld(g: State, effect: e.Meld, ctx: Ctx) -> None:
    pair = await running.pick(g, effect.pair, ctx, "meld")
    results = [
        card.card.faces[-1].name for card in pair if card.card and card.card.layout == "meld"
    ]
    if len(results) == 2 and results[0] == results[1] and pair[0].card is not pair[1].card:
        g.note("status", "701.42a", "{who} and {what} meld", pair[0], pair[1])
        if pair[1].commander:  # the permanent is known by its first card (903.3b)
            pair = pair[::-1]
        half = g.register(zones.successor_of(pair[1], terms.NOWHERE))
        zones.depart(g, pair[1], half.id)
        pair[0].parts = [half.id]
        trip = Trip(pair[0], terms.BATTLEFIELD)
        trip.face, trip.controller, trip.tapped = 1, ctx.actor, effect.attacking
        trip.attacks = (None, ctx) if effect.attacking else None
        await zones.travel(g, [trip])
        pair[0].parts = NO_IDS


async def designate(g: State, effect: e.Designate, ctx: Ctx) -> None:
    holders = await running.pick(g, effect.what, ctx)
    name, value = effect.name, amounts.amount(g, effect.value, ctx)
    changed = [
        obj
        for obj in holders
        if obj.zone in (terms.BATTLEFIELD, terms.PLAYERS, terms.EXILE)
        and amounts.designation(g, obj, name) != value
        and (name != "prepared" or card_copies.has_prepare_spell(obj))  # 722.3a
        and not (name == "suspected" and value and restrictions.stops_any(g, terms.DEED, obj, name))
    ]
    for obj in changed:
        obj.mark(name, value)
        if name == "Ring-bearer":
            designations.pass_ring_to(g, obj)
        if effect.for_this_turn:
            obj.mark(("for this turn", name), g.turn)
        said = _NUMBERS_SAID.get(
            name, "{what} is now {detail}" if value else "{what} is not {detail}"
        )
        g.note("status", DESIGNATIONS[name], said, what=obj, amount=value, detail=name)
    if ctx.event is None or ctx.event.kind != terms.ENTER:
        layers.refresh(g)
    for obj in changed if value else []:
        triggers.deed(g, name, obj, ctx.x if name == "monstrous" else value)
    running.report(ctx, changed)


async def announce(g: State, effect: e.Announce, ctx: Ctx) -> None:
    for obj in references.find(g, effect.what, ctx):
        others = [] if effect.other is None else references.find(g, effect.other, ctx)
        if g.wants(terms.DEED):
            event = Event(terms.DEED, obj, obj.controller, amounts.natural(g, effect.amount, ctx))
            event.detail, event.other = effect.deed, others[0] if others else None
            if len(others) > 1:
                event.bound = Bindings({OTHER.name: ids_of(others)}, NO_NAMES)
            triggers.emit(g, [event])


async def remove_from_combat(g: State, effect: e.RemoveFromCombat, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "remove from combat")
    for obj in permanents:
        status.remove_from_combat(g, obj)
    layers.touch(g)


async def aim(g: State, effect: e.Aim, ctx: Ctx) -> None:
    creatures = await running.pick_permanents(g, effect.what, ctx, "send into the attack")
    await joining.enter_attacking(g, creatures, effect.among, ctx, ctx.actor)


async def become_blocked(g: State, effect: e.BecomeBlocked, ctx: Ctx) -> None:
    creatures = await running.pick_permanents(g, effect.what, ctx, "make blocked")
    events: list[Event] = []
    fellows = [fellow for obj in creatures for fellow in banding.fellows(g, obj)]  # 702.22i
    for obj in creatures + fellows:
        if obj.attacking == NOBODY or obj.blocked:
            continue
        g.note("block", "509.1h", "{what} becomes blocked", what=obj)
        obj.blocked = True
        events.append(Event(terms.BLOCK, None, obj.controller))
        events[-1].other = obj
    layers.touch(g)
    triggers.emit(g, events)


async def become_unblocked(g: State, effect: e.BecomeUnblocked, ctx: Ctx) -> None:
    creatures = await running.pick_permanents(g, effect.what, ctx, "make unblocked")
    for obj in [creature for creature in creatures if creature.blocked]:
        g.note("block", "509.1h", "{what} becomes unblocked", what=obj)
        status.forget_attacker(g, obj)
        obj.blocked = False
    layers.touch(g)


async def block(g: State, effect: e.Block, ctx: Ctx) -> None:
    blockers = await running.pick_permanents(g, effect.what, ctx, "make block")
    for blocker in blockers:
        attackers = await running.pick_permanents(g, effect.attacker, ctx, "block")
        for attacker in attackers:
            joining.begin_blocking(g, blocker, attacker)


async def phase_out(g: State, effect: e.PhaseOut, ctx: Ctx) -> None:
    leaving = await running.pick_permanents(g, effect.what, ctx, "phase out")
    if effect.until is None:
        phasing.phase_out(g, leaving)
        running.report(ctx, leaving)
    elif holders := references.not_yet_left(g, effect.until, ctx):
        phasing.hold_out(g, leaving, holders[0], effect.tapped)
        running.report(ctx, leaving)
    else:
        g.note(
            "no effect",
            "610.4b 610.4c",
            "Nothing phases out, since {cause} has left",
            cause=g.objects[ctx.source],
        )


async def heal(g: State, effect: e.Heal, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "heal")
    for obj in permanents:
        g.note("status", "701.69a", "The damage on {what} is removed", what=obj)
        obj.damage, obj.deathtouched = 0, False


async def assimilated(g: State, effect: e.Assimilated, ctx: Ctx) -> None:
    for obj in await running.pick_permanents(g, effect.what, ctx, ""):
        obj.mark(("assimilated by", ctx.source), 1)


async def regenerated(g: State, effect: e.Regenerated, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "regenerate")
    for obj in permanents:
        g.note("status", "701.19a", "{what} regenerates", what=obj)
        obj.damage, obj.deathtouched = 0, False
        if combatants.is_fighting(obj):  # to be attacked is not enough (506.4)
            status.remove_from_combat(g, obj)
    tapping.tap(g, permanents, "701.19a")
    triggers.confirm(g, triggers.notice_deeds(g, terms.REGENERATES, permanents))


def register() -> None:
    running.VERBS.update({
        e.Tap: tap, e.Untap: untap, e.Pair: pair_up, e.Attach: attach, e.Transform: transform,
        e.Assimilated: assimilated,
        e.PhaseOut: phase_out, e.Regenerated: regenerated, e.Unattach: unattach,
        e.TurnFaceUp: turn_face_up, e.Meld: meld, e.Heal: heal, e.Designate: designate,
        e.Announce: announce, e.RemoveFromCombat: remove_from_combat, e.Aim: aim,
        e.BecomeBlocked: become_blocked, e.TurnFaceDown: turn_face_down,
        e.UnlockDoor: unlock_door, e.BecomeUnblocked: become_unblocked, e.Block: block,
    })  # fmt: skip
