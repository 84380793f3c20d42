"""Instructions that damage or change permanents."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Division, Option, Question
from manypaths.engine.combat import attack, status
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.events import (
    actions,
    attaching,
    card_faces,
    damage,
    phasing,
    replacement,
    triggers,
    zones,
)
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import amounts, attachments, filters, restrictions
from manypaths.engine.stack.targets import SHARES
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx, Event, Obj, ids_of
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Amount, Ref
from manypaths.model.selectors import DEALER, Actor, Both, Choice
from manypaths.model.terms import DESIGNATIONS
from manypaths.model.types import CREATURE


async def _shares(
    g: State, ref: Ref, amount: Amount | None, ctx: Ctx, verb: str
) -> list[tuple[Obj, int]]:
    """Each recipient with its amount: the same for all, or as divided on casting."""
    if amount is None:
        shares = ctx.numbers.get(SHARES, NO_IDS)
        found = filters.find(g, ref, ctx)
        return [(found[n], shares[n]) for n in range(len(found)) if g.exists(found[n])]
    recipients = await running.pick(g, ref, ctx, verb)
    scope = ctx.copy()
    found_shares: list[tuple[Obj, int]] = []
    for obj in recipients:
        scope.candidate = obj
        found_shares.append((obj, amounts.natural(g, amount, scope)))
    return found_shares


async def deal_damage(g: State, effect: e.Damage, ctx: Ctx) -> None:
    sources = filters.find(g, effect.source, ctx)
    hits: list[Event] = []
    for source in sources:
        if effect.by_each:
            ctx.bind(DEALER.name, [source.id])
        for part in effect.hits:
            shares = await _shares(g, part.to, part.amount, ctx, "deal damage to")
            for recipient, amount in shares:
                if damage.can_be_damaged(g, recipient):
                    hits.append(damage.hit(source, recipient, amount, False))
    room: dict[int, int] = {}  # how much more each permanent can take before any is excess
    for hit in hits:
        if hit.subject and hit.other and hit.other.zone == terms.BATTLEFIELD:
            limit = damage.lethal(hit.subject, hit.other)
            room[hit.other.id] = min(limit, room.get(hit.other.id, limit))
    dealt = await damage.deal(g, _joined(hits))
    running.report(ctx, [event.other for event in dealt if event.other is not None])
    ctx.result = sum(event.amount for event in dealt)
    for event in dealt:
        if event.other is not None and event.other.id in room:
            room[event.other.id] -= event.amount
    ctx.note("excess", sum([-left for left in room.values() if left < 0]))  # 120.4a


def _joined(hits: list[Event]) -> list[Event]:
    """One source's simultaneous damage to one recipient is one event."""
    if len(hits) < 2:
        return hits
    joined: dict[tuple[int, int], Event] = {}
    for event in hits:
        first = joined.setdefault((id(event.subject), id(event.other)), event)
        if first is not event:
            first.amount += event.amount
    return list(joined.values())


async def fight(g: State, effect: e.Fight, ctx: Ctx) -> None:
    first = await running.pick_permanents(g, effect.first, ctx, "fight with")
    second = await running.pick_permanents(g, effect.second, ctx, "fight")
    first = [obj for obj in first if obj.is_type(CREATURE)]  # 701.14b
    second = [obj for obj in second if obj.is_type(CREATURE)]
    pairs = await _paired(g, first, second, ctx) if effect.in_pairs else [first + second]
    hits: list[Event] = []
    for pair in [pair for pair in pairs if len(pair) == 2]:
        one, other = pair[0], pair[1]
        g.note("701.14a", "{0} fights {1}", one, other)
        hits.append(damage.hit(one, other, one.now.power, False))
        hits.append(damage.hit(other, one, other.now.power, False))
    if hits:
        await damage.deal(g, _joined(hits))


async def _paired(g: State, first: list[Obj], second: list[Obj], ctx: Ctx) -> list[list[Obj]]:
    """The actor gives each creature of the smaller side a different one of the larger."""
    fewer, left = (first, second) if len(first) <= len(second) else (second, first)
    pairs: list[list[Obj]] = []
    for creature in fewer:
        prompt = f"choose what {creature.name()} fights"
        question = asking.objects(ctx.actor, prompt, g.objects[ctx.source], left)
        rival = left[await asking.ask_one(g, question)]
        left = [obj for obj in left if obj is not rival]
        pairs.append([creature, rival])
    return pairs


async def _spread(g: State, ref: Ref, total: int, ctx: Ctx) -> list[tuple[Obj, int]]:
    """Among some that are named, and any others that are chosen; each gets one at least."""
    takers = await running.pick_permanents(g, ref.first, ctx, "") if isinstance(ref, Both) else []
    choice = ref.second if isinstance(ref, Both) else ref
    assert isinstance(choice, Choice)
    among = [obj for obj in filters.find(g, choice.among, ctx) if obj not in takers]
    source = g.objects[ctx.source]
    question = asking.objects(ctx.actor, "choose what to put counters on", source, among)
    question.between(0, max(0, total - len(takers))).concerning(choice, ctx)
    chosen = await asking.ask_objects(g, question)
    takers = takers + chosen
    if not takers or not total:
        return []
    division = Division(ctx.actor, source, total, takers, "608.2d")
    division.least = 1
    shares = await asking.divide(g, division)
    return [(takers[place], shares[place]) for place in range(len(takers))]


async def put_counters(g: State, effect: e.PutCounters, ctx: Ctx) -> None:
    if effect.spread and effect.amount is not None:
        shares = await _spread(g, effect.on, amounts.natural(g, effect.amount, ctx), ctx)
    else:
        shares = await _shares(g, effect.on, effect.amount, ctx, "put counters on")
    placements = [
        (obj, effect.kind, number)
        for obj, number in shares
        if obj.zone in (terms.BATTLEFIELD, terms.PLAYERS, terms.EXILE)
    ]
    rule = "606.4" if ctx.paying and effect.kind == "loyalty" else "122.1"
    putter = ctx.controller if isinstance(effect.on, Actor) else ctx.actor  # a player "gets" them
    placed = await actions.put_counters(g, placements, not ctx.paying, rule, putter)
    running.report(ctx, [obj for obj, _, _ in placements])
    ctx.result = placed


async def remove_counters(g: State, effect: e.RemoveCounters, ctx: Ctx) -> None:
    holders = await running.pick(g, effect.on, ctx, "remove counters from")
    rule = "606.4" if ctx.paying and effect.kind == "loyalty" else "122.1"
    removed = 0
    for group in [holders] if effect.spread else [[obj] for obj in holders]:
        piles = [it for obj in group for it in _counters_on(obj, effect.kind, 0)]
        left = sum([number for _, _, number in piles])
        wanted = (
            left if effect.amount is None else min(left, amounts.natural(g, effect.amount, ctx))
        )
        for obj, kind, number in piles:
            left -= number
            low, high = 0 if effect.up_to else max(0, wanted - left), min(number, wanted)
            taken = high
            if low < high:
                prompt = f"remove how many {kind} counters from {obj.name()}?"
                among = list(range(high, low - 1, -1))
                question = asking.numbers(ctx.actor, "number", prompt, g.objects[ctx.source], among)
                taken = await asking.ask_number(g, question)
            wanted -= taken
            removed += actions.remove_counters(g, obj, kind, taken, rule)
    ctx.result = removed


async def copy_counters(g: State, effect: e.CopyCounters, ctx: Ctx) -> None:
    takers = await running.pick_permanents(g, effect.onto, ctx, "put counters on")
    piles = [it for obj in filters.find(g, effect.origin, ctx) for it in _counters_on(obj, "", 0)]
    placements = [(taker, kind, number) for taker in takers for _, kind, number in piles]
    await actions.put_counters(g, placements, True, "122.8", ctx.actor)


def _counters_on(obj: Obj, only: str, each: int) -> list[tuple[Obj, str, int]]:
    """More of each kind that an object has: `each` of them, or with 0, as many again."""
    return [(obj, kind, each or n) for kind, n in obj.counters.items() if only in ("", kind)]


async def double_counters(g: State, effect: e.DoubleCounters, ctx: Ctx) -> None:
    holders = await running.pick_permanents(g, effect.on, ctx, "double counters on")
    placements = [it for obj in holders for it in _counters_on(obj, effect.kind, 0)]
    await actions.put_counters(g, placements, True, "701.10e", ctx.actor)


async def proliferate(g: State, effect: e.Proliferate, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    running.report(ctx, [])
    if not await replacement.replace_deed(g, "proliferates", player):
        return
    among = [obj for obj in g.battlefield + filters.in_zone(g, terms.PLAYERS) if obj.counters]
    question = asking.objects(ctx.actor, "choose what to proliferate", g.objects[ctx.source], among)
    chosen = await asking.ask_objects(g, question.between(0, len(among)))
    placements = [it for obj in chosen for it in _counters_on(obj, "", 1)]
    before = {obj.id: sum(obj.counters.values()) for obj in chosen}
    await actions.put_counters(g, placements, True, "701.34a", ctx.actor)
    running.report(ctx, [obj for obj in chosen if sum(obj.counters.values()) > before[obj.id]])
    triggers.deed(g, "proliferates", player)


async def move_counter(g: State, effect: e.MoveCounter, ctx: Ctx) -> None:
    givers = await running.pick_permanents(g, effect.origin, ctx, "move a counter from")
    takers = await running.pick_permanents(g, effect.onto, ctx, "move a counter onto")
    if not givers or not takers or givers[0] is takers[0] or not givers[0].counters:
        return
    kind, source = effect.kind, g.objects[ctx.source]
    if not kind:
        items = [Option("choose", detail=it) for it in givers[0].counters]
        place = await asking.ask_one(
            g, Question(ctx.actor, "option", "which counter?", items, source)
        )
        kind = items[place].detail
    if restrictions.stops_any(g, terms.COUNTERS, takers[0], kind):
        return  # 122.5
    if effect.amount is None:
        among = list(range(givers[0].count(kind), -1, -1))
        question = asking.numbers(ctx.actor, "number", "move how many?", source, among)
        number = await asking.ask_number(g, question)
    else:
        number = amounts.natural(g, effect.amount, ctx)
    ctx.result = actions.remove_counters(g, givers[0], kind, number, "122.5")
    await actions.put_counters(g, [(takers[0], kind, ctx.result)], True, "122.5", ctx.actor)


async def pair_up(g: State, effect: e.Pair, ctx: Ctx) -> None:
    first = await running.pick_permanents(g, effect.first, ctx, "pair")
    second = await running.pick_permanents(g, effect.second, ctx, "pair it with")
    if first and second:
        g.note("702.95a", "{0} is paired with {1}", first[0], second[0])
        first[0].mark("paired", second[0].id)
        second[0].mark("paired", first[0].id)
        layers.refresh(g)


async def tap(g: State, effect: e.Tap, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "tap")
    running.report(ctx, [obj for obj in permanents if not obj.tapped])
    actions.tap(g, permanents, "701.26a", g.players[ctx.actor])


async def untap(g: State, effect: e.Untap, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "untap")
    untapped = await actions.untap(g, permanents, "701.26b")
    running.report(ctx, untapped)


async def attach(g: State, effect: e.Attach, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "attach")
    to = effect.to
    if isinstance(to, Choice):  # an impossible option can't be chosen (608.2d)
        among = filters.present(g, filters.find(g, to.among, ctx), ctx)
        among = [it for it in among if any(attachments.can_attach(g, a, it) for a in permanents)]
        hosts = await running.choose(g, to, among, ctx, "attach it to")
        ctx.bind(to.name, ids_of(hosts))
    else:
        hosts = await running.pick(g, to, ctx, "attach it to")
    moving = [obj for obj in permanents if hosts and obj.attached_to != hosts[0].id]
    for obj in moving:
        attaching.attach(g, obj, hosts[0])
    running.report(ctx, [obj for obj in moving if obj.attached_to == hosts[0].id])


async def unattach(g: State, effect: e.Unattach, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "unattach")
    for obj in [it for it in permanents if it.attached_to != NOBODY]:
        g.note("701.3d", "{0} becomes unattached", obj)
        obj.attached_to = NOBODY
    layers.refresh(g)


async def transform(g: State, effect: e.Transform, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "transform")
    since = g.objects[ctx.holder].timestamp
    stale = [
        it for it in permanents if it.id == ctx.source and it.marks.get("transformed", 0) > since
    ]
    card_faces.transform(g, [obj for obj in permanents if obj not in stale])  # 701.27f


async def turn_face_up(g: State, effect: e.TurnFaceUp, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "turn face up")
    for obj in permanents:
        if card_faces.turn_face_up(g, obj, "708.8"):
            triggers.announce(g, terms.TURN_FACE_UP, obj, obj.controller)


async def meld(g: State, effect: e.Meld, ctx: Ctx) -> None:
    pair = await running.pick(g, effect.pair, ctx, "meld")
    results = [it.card.faces[-1].name for it in pair if it.card and it.card.layout == "meld"]
    if len(results) == 2 and results[0] == results[1] and pair[0].card is not pair[1].card:
        g.note("701.42a", "{0} and {1} meld", pair[0], pair[1])
        if pair[1].commander:  # the permanent is known by its first card (903.3b)
            pair = pair[::-1]
        half = g.register(zones.successor_of(pair[1], terms.NOWHERE))
        zones.depart(g, pair[1], half.id)
        pair[0].parts = [half.id]
        trip = Trip(pair[0], terms.BATTLEFIELD)
        trip.face, trip.controller = 1, ctx.actor
        await zones.travel(g, [trip])
        pair[0].parts = NO_IDS


async def designate(g: State, effect: e.Designate, ctx: Ctx) -> None:
    holders = await running.pick(g, effect.what, ctx, "affect")
    name, value = effect.name, amounts.amount(g, effect.value, ctx)
    changed = [
        obj
        for obj in holders
        if obj.zone in (terms.BATTLEFIELD, terms.PLAYERS, terms.EXILE)
        and amounts.designation(g, obj, name) != value
        and (name != "prepared" or card_faces.has_prepare_spell(obj))  # 722.3a
    ]
    for obj in changed:
        obj.mark(name, value)
        if effect.for_this_turn:
            obj.mark(name + " in turn", g.turn)
        said = "{0}: {1} {2}" if value > 1 else "{0} is now {1}" if value else "{0} is not {1}"
        g.note(DESIGNATIONS[name], said, obj, name, value)
    if ctx.event is None or ctx.event.kind != terms.ENTER:
        layers.refresh(g)
    for obj in changed if value else []:
        triggers.deed(g, name, obj, value)
    running.report(ctx, changed)


async def announce(g: State, effect: e.Announce, ctx: Ctx) -> None:
    for obj in filters.find(g, effect.what, ctx):
        others = [] if effect.other is None else filters.find(g, effect.other, ctx)
        triggers.deed(g, effect.deed, obj, 0, others[0] if others else None)


async def remove_from_combat(g: State, effect: e.RemoveFromCombat, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "remove from combat")
    for obj in permanents:
        status.remove_from_combat(g, obj)
    layers.touch(g)


async def aim(g: State, effect: e.Aim, ctx: Ctx) -> None:
    creatures = await running.pick_permanents(g, effect.what, ctx, "send")
    await attack.enter_attacking(g, creatures, effect.among, ctx, ctx.actor)


async def become_blocked(g: State, effect: e.BecomeBlocked, ctx: Ctx) -> None:
    creatures = await running.pick_permanents(g, effect.what, ctx, "block")
    events: list[Event] = []
    for obj in [it for it in creatures if it.attacking != NOBODY and not it.blocked]:
        g.note("509.1h", "{0} becomes blocked", obj)
        obj.blocked = True
        events.append(Event(terms.BLOCK, None, obj.controller))
        events[-1].other = obj
    layers.touch(g)
    triggers.emit(g, events)


async def phase_out(g: State, effect: e.PhaseOut, ctx: Ctx) -> None:
    leaving = await running.pick_permanents(g, effect.what, ctx, "phase out")
    phasing.phase_out(g, leaving)


async def heal(g: State, effect: e.Heal, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "heal")
    for obj in permanents:
        g.note("701.69a", "The damage on {0} is removed", obj)
        obj.damage, obj.deathtouched = 0, False


async def regenerated(g: State, effect: e.Regenerated, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "regenerate")
    for obj in permanents:
        g.note("701.19a", "{0} regenerates", obj)
        obj.damage, obj.deathtouched = 0, False
        status.remove_from_combat(g, obj)
    actions.tap(g, permanents, "701.19a")


def register() -> None:
    running.VERBS.update({
        e.Damage: deal_damage, e.Fight: fight, e.PutCounters: put_counters,
        e.RemoveCounters: remove_counters, e.DoubleCounters: double_counters,
        e.Proliferate: proliferate, e.MoveCounter: move_counter, e.Tap: tap, e.Untap: untap,
        e.Pair: pair_up,
        e.Attach: attach, e.Transform: transform, e.PhaseOut: phase_out,
        e.Regenerated: regenerated, e.CopyCounters: copy_counters, e.Unattach: unattach,
        e.TurnFaceUp: turn_face_up, e.Meld: meld, e.Heal: heal, e.Designate: designate,
        e.Announce: announce, e.RemoveFromCombat: remove_from_combat,
        e.Aim: aim, e.BecomeBlocked: become_blocked,
    })  # fmt: skip
