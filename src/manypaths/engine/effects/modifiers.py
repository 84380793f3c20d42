"""Instructions within a replacement effect, which modify the event being replaced (614.6)."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.effects import chance, choosing, lasting, running, tokens
from manypaths.engine.errors import BoundError, EngineError
from manypaths.engine.events import counters, damage, replacement
from manypaths.engine.events.entering import foresee
from manypaths.engine.mana.production import MAX_MANA
from manypaths.engine.queries import amounts, attachments, patterns, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Bindings, Ctx, Event, Obj
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.card import Traits
from manypaths.model.changes import FOREVER, SetPT
from manypaths.model.selectors import Choice


def _event(ctx: Ctx) -> Event:
    if ctx.event is None:
        raise EngineError("an event was modified outside a replacement effect")
    return ctx.event


def _entering(ctx: Ctx) -> Obj:
    subject = _event(ctx).subject
    assert subject is not None
    return subject


async def enter_tapped(g: State, effect: e.EnterTapped, ctx: Ctx) -> None:
    _entering(ctx).tapped = effect.tapped
    if effect.attacking:
        _entering(ctx).mark("enters attacking", 1)


async def enter_under(g: State, effect: e.EnterUnder, ctx: Ctx) -> None:
    event = _event(ctx)
    for player in await running.pick(g, effect.player, ctx, "give it to"):
        event.player = player.id
        for arrival in (event.parts or []) if event.kind == terms.CREATE else [event]:
            entering = arrival.subject
            assert entering is not None
            arrival.player = entering.controller = entering.default_controller = player.id


async def enter_with(g: State, effect: e.EnterWith, ctx: Ctx) -> None:
    event = _event(ctx)
    number = amounts.natural(g, effect.amount, ctx)
    event.counters = {**event.counters, effect.kind: event.counters.get(effect.kind, 0) + number}
    if ctx.actor != ctx.controller:  # the effect says who puts them on (122.6a)
        gift = counters.counters_event(g, _entering(ctx), effect.kind, number, ctx.actor)
        event.gifts = [*(event.gifts or []), gift]


async def enter_as(g: State, effect: e.EnterAs, ctx: Ctx) -> None:
    entering = _entering(ctx)
    form = entering.base = entering.now = tokens.copied(g, entering, effect.changes, ctx)
    is_entering = _event(ctx).kind == terms.ENTER
    if not is_entering:
        _revise_copy_effect(g, entering, form)
    if any(isinstance(change, SetPT) for change in effect.changes):
        said = "{what} enters as a {detail}" if is_entering else "{what} is a {detail}"
        size = f"{form.power}/{form.toughness}"
        g.note("characteristics", "208.2b", said, what=entering, detail=size)
    else:
        g.note("characteristics", "707.9f", "An exception applies to {what}", what=entering)


def _revise_copy_effect(g: State, permanent: Obj, values: Traits) -> None:
    """What is chosen as a copy turns face up lasts only as long as it is that copy (707.2)."""
    latest = permanent.marks.get("copy effect") if permanent.own_base is not None else None
    for record in [record for record in g.lasting if record.timestamp == latest][:1]:
        g.lasting.append(record.copy())
        g.lasting[-1].objects, g.lasting[-1].values = [permanent.id], values
    layers.refresh(g)


async def enter_attached(g: State, effect: e.EnterAttached, ctx: Ctx) -> None:
    entering = _entering(ctx)
    assert isinstance(effect.to, Choice)
    among = references.find(g, effect.to.among, ctx)
    hosts = [host for host in among if attachments.can_attach(g, entering, host)]
    for host in await running.choose(g, effect.to, hosts, ctx, "attach it to"):
        entering.attached_to = host.id


async def enter_as_copy(g: State, effect: e.EnterAsCopy, ctx: Ctx) -> None:
    entering = _entering(ctx)
    originals = await running.recall(g, effect.original, ctx, "copy")
    event = _event(ctx)
    for original in originals:
        event.uncopied = event.uncopied or (event.counters, entering.tapped)
        event.counters, entering.tapped = event.uncopied  # 707.9e
        earlier = event.afterwards or []  # 707.9g
        event.afterwards = [sequel for sequel in earlier if sequel[1].source != entering.id]
        g.note("copy", "707.2 707.5", "{who} enters as a copy of {what}", entering, original)
        values = tokens.copied(g, original, effect.exceptions, ctx)
        if effect.duration.kind == FOREVER:
            entering.is_copy = True
        else:
            record = lasting.begin(g, effect, ctx)
            record.objects, record.values, g.copying = [entering.id], values, True
            entering.own_base = entering.own_base or entering.base
        _forget_own_costs(entering)
        entering.base = entering.now = values
        running.report(ctx, [original])
        entering.mark("copies", entering.marks.get("copies", 0) + 1)
        if event.kind == terms.ENTER:  # for exceptions that depend on what it will be (707.9f)
            foresee(g, entering, event.counters)


async def copy_onto_host(g: State, effect: e.CopyOntoHost, ctx: Ctx) -> None:
    aura = _entering(ctx)
    for original in await running.pick(g, effect.original, ctx, "copy"):
        g.note("copy", "707.2c", "What {who} enchants is a copy of {what}", aura, original)
        record = lasting.begin(g, effect, ctx)
        record.objects, record.values = [aura.id], tokens.copied(g, original, (), ctx)
        g.copying = True


def _forget_own_costs(entering: Obj) -> None:
    """The abilities that it copies are not linked to its own kicker, or the like (702.33e)."""
    if entering.stacked is not None and entering.stacked.paid:
        own = [cost.keyword for cost in entering.base.abilities.additional]
        stacked = entering.stacked = entering.stacked.copy()
        stacked.paid = {name: times for name, times in stacked.paid.items() if name not in own}


async def set_amount(g: State, effect: e.SetAmount, ctx: Ctx) -> None:
    event = _event(ctx)
    if event.kind == terms.CREATE:
        for kind in event.parts or []:
            kind.amount = amounts.natural(g, effect.amount, patterns.describe_event(g, kind, ctx))
        return
    amount = amounts.natural(g, effect.amount, ctx)
    if event.kind == terms.TAP_FOR_MANA:
        if amount > MAX_MANA:
            raise BoundError(f"more than {MAX_MANA} mana would be added at once")
        event.mana = event.mana * (amount // event.amount)
    event.amount = amount


async def add_die(g: State, effect: e.AddDie, ctx: Ctx) -> None:
    event = _event(ctx)
    event.amount += 1
    ignorers = {**event.bound.names, chance.ignorer_of(event.amount): [ctx.controller]}
    event.bound = Bindings(ignorers, event.bound.numbers)


async def as_well(g: State, effect: e.AsWell, ctx: Ctx) -> None:
    event, addition = _event(ctx), effect.addition
    if isinstance(addition, e.Create):
        more = await tokens.kinds_of(g, addition, event.player, ctx)
        event.parts = (event.parts or []) + more
    else:
        event.afterwards = [*(event.afterwards or []), (addition, lasting.kept(ctx))]


async def substitute(g: State, effect: e.Substitute, ctx: Ctx) -> None:
    event, creation = _event(ctx), effect.creation
    assert isinstance(creation, e.Create)
    event.parts = await tokens.kinds_of(g, creation, event.player, ctx)


async def prevent(g: State, effect: e.Prevent, ctx: Ctx) -> None:
    if replacement.SHIELDED in ctx.numbers:
        ctx.result = ctx.number(replacement.SHIELDED)
        return
    event = _event(ctx)
    most = event.amount if effect.amount is None else amounts.natural(g, effect.amount, ctx)
    ctx.result = replacement.prevent(g, event, most, g.applying)


async def redirect(g: State, effect: e.Redirect, ctx: Ctx) -> None:
    event = _event(ctx)
    event.destination, event.place = effect.zone, effect.place


async def deflect(g: State, effect: e.Deflect, ctx: Ctx) -> None:
    event = _event(ctx)
    for recipient in references.find(g, effect.to, ctx)[:1]:
        if damage.can_be_damaged(g, recipient) and damage.can_be_redirected(g, event):
            event.other, event.player = recipient, recipient.controller


async def afterwards(g: State, effect: e.Afterwards, ctx: Ctx) -> None:
    event = _event(ctx)
    if event.kind == terms.DAMAGE:
        event.sequels = [*(event.sequels or []), (effect, lasting.kept(ctx), g.applying[-1])]
    else:
        event.afterwards = [*(event.afterwards or []), (effect.effect, lasting.kept(ctx))]


async def replace_mana(g: State, effect: e.ReplaceMana, ctx: Ctx) -> None:
    event = _event(ctx)
    among = amounts.palette(g, effect.palette, ctx)
    if not among:
        return  # 607.5a: with no choice made, it has no effect
    kind = among if among & (among - 1) == 0 else await choosing.ask_for_color(g, ctx, among)
    changed = [kind if old & effect.replacing else old for old in event.mana]
    event.mana = [kind] if effect.single else changed
    event.amount = len(event.mana)


def register() -> None:
    running.VERBS.update({
        e.EnterTapped: enter_tapped, e.EnterWith: enter_with, e.EnterAsCopy: enter_as_copy,
        e.CopyOntoHost: copy_onto_host,
        e.SetAmount: set_amount, e.Prevent: prevent, e.Redirect: redirect,
        e.ReplaceMana: replace_mana, e.Deflect: deflect, e.Afterwards: afterwards,
        e.EnterAs: enter_as, e.EnterAttached: enter_attached, e.AddDie: add_die,
        e.EnterUnder: enter_under, e.AsWell: as_well, e.Substitute: substitute,
    })  # fmt: skip
