"""Instructions that move, reveal or look at cards."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question, choice_rule
from manypaths.engine.continuous import layers
from manypaths.engine.effects import lasting, running, stranded, tokens
from manypaths.engine.events import (
    attaching,
    card_copies,
    destroying,
    entering,
    face_down,
    replacement,
    triggers,
    zones,
)
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import (
    amounts,
    attachments,
    filters,
    prohibited,
    references,
    relations,
)
from manypaths.engine.reasons import instructions
from manypaths.engine.stack import costs, permission
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import NOBODY, Ctx, Obj, ids_of, names_of
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect, Ref
from manypaths.model.card import Traits
from manypaths.model.selectors import (
    ACTOR,
    All,
    Bind,
    Choice,
    Const,
    Host,
    Rest,
    This,
    Top,
    Var,
)


class Relocation:
    """The zone changes that one instruction calls for, with every choice made."""

    def __init__(self, effect: Effect, trips: list[Trip]) -> None:
        self.effect = effect
        self.trips = trips


def is_relocation(effect: Effect) -> bool:
    return isinstance(effect, (e.Sacrifice, e.Discard, e.Move, e.Mill))


async def plan(g: State, effect: Effect, ctx: Ctx) -> list[Trip]:
    ref = costs.object_of(effect)
    assert ref is not None
    if g.index.replaced & terms.DEED and isinstance(effect, e.Mill):
        ref = await _to_be_milled(g, ref, ctx)
    is_restricted = isinstance(effect, e.Sacrifice) or g.moving or g.index.forbidden & terms.DISCARD
    if isinstance(effect, e.Move) and effect.zone == terms.EXILE:
        is_restricted = is_restricted or g.index.forbidden & terms.DEED
    if isinstance(effect, e.Move) and effect.zone == terms.BATTLEFIELD:
        is_restricted = is_restricted or g.index.forbidden & terms.ENTER
    if isinstance(effect, e.Discard) and ctx.reserved:
        is_restricted = True
    if isinstance(ref, Choice) and is_restricted and not ctx.paying:
        if g.tracing and g.index.forbidden:
            instructions.barred_choices(g, effect, ref, ctx)
        among = costs.eligible(g, effect, ref, ctx)
        if not among and isinstance(effect, e.Sacrifice) and isinstance(ref.among, Rest):
            among = references.find(g, ref.among, ctx)  # one of them is still not "the other"
        objects = await running.choose(g, ref, among, ctx, running.verb_of(effect))
        ctx.bind(ref.name or "chosen", ids_of(objects))
    else:
        objects = await running.pick(g, ref, ctx, running.verb_of(effect))
        objects = stranded.within_reach(objects, ctx)
    if isinstance(effect, e.Move) and effect.place == "shuffled":
        meant = objects or (
            references.find(g, ref, ctx) if isinstance(ref, (This, Var, Host)) else []
        )
        owners = [obj.owner for obj in meant]  # 701.24c
        ctx.bind("shufflers", owners or [ctx.actor] * int(effect.own_library))
    return await _trips(g, effect, objects, ctx)


async def _to_be_milled(g: State, cards: Ref, ctx: Ctx) -> Ref:
    """Replacement effects may change how many they are (701.17d)."""
    if isinstance(cards, Bind):
        return Bind(cards.name, await _to_be_milled(g, cards.ref, ctx))
    assert isinstance(cards, Top)
    wanted = amounts.natural(g, cards.count, ctx)
    count = await replacement.replace_deed(g, "mills", g.players[ctx.actor], wanted)
    return Top(Const(count), cards.player)


async def carry_out(g: State, relocations: list[Relocation], ctx: Ctx) -> None:
    """Make some zone changes at once. Only now is a card that is discarded revealed (101.4a)."""
    trips: list[Trip] = []
    for relocation in relocations:
        effect = relocation.effect
        running.track(ctx, [trip.obj for trip in relocation.trips])
        for trip in relocation.trips:
            _note_cause(g, trip)
            if isinstance(effect, e.Move) and effect.changes and not effect.face_down:
                trip.becomes = lasting.record(g, effect, effect.changes, ctx)
        trips.extend(relocation.trips)
    arrived = await zones.travel(g, trips)
    for relocation in relocations:
        if isinstance(relocation.effect, e.Move):
            own = _arrivals_of(relocation, relocations, arrived)
            await _after_moving(g, relocation.effect, relocation.trips, own, ctx)
    for trip in trips:
        if trip.new is None:  # it is still among "the rest"
            ctx.follows = [number for number in ctx.follows if number != trip.obj.id]
    # By the rulings, what ends up in another zone instead still counts as moved "this way".
    running.report(ctx, [trip.obj for trip in trips if trip.new is not None])


def _arrivals_of(
    relocation: Relocation, relocations: list[Relocation], arrived: list[Obj]
) -> list[Obj]:
    """Those that the instructions followed along with it did not move."""
    others = [trip.new for other in relocations if other is not relocation for trip in other.trips]
    return [obj for obj in arrived if obj not in others] if others else arrived


def _note_cause(g: State, trip: Trip) -> None:
    obj = trip.obj
    if trip.milled:
        g.note("mill", "701.17a", "{who} mills {what}", g.players[obj.owner], obj)
    elif trip.cause == terms.DISCARD:
        g.note("discard", "701.9a", "{who} discards {what}", g.players[obj.owner], obj)
        if g.index.replaced & terms.MOVE:  # it may yet go unseen
            g.hide_last_note(obj.owner, "{who} discards a card")
    elif trip.cause == terms.SACRIFICE:
        g.note("sacrifice", "701.21a", "{who} sacrifices {what}", g.players[obj.controller], obj)


async def relocate(g: State, effect: Effect, ctx: Ctx) -> None:
    trips = await plan(g, effect, ctx)
    if isinstance(effect, e.Sacrifice) and entering.is_one_of_several(g, ctx.event):
        for trip in trips:
            _note_cause(g, trip)
            trip.obj.mark(entering.OFFERED, 1)
        running.report(ctx, [trip.obj for trip in trips])
    else:
        await carry_out(g, [Relocation(effect, trips)], ctx)
        stranded.note(g, effect, ctx)
    if isinstance(effect, (e.Move, e.Sacrifice)) and effect.deed:
        triggers.deed(g, effect.deed, g.players[ctx.actor])


async def _trips(g: State, effect: Effect, objects: list[Obj], ctx: Ctx) -> list[Trip]:
    if g.index.forbidden:
        objects = [obj for obj in objects if not prohibited.is_stopped(g, effect, obj, ctx)]
    if isinstance(effect, e.Move):
        return await _plan_move(g, effect, objects, ctx)
    trips: list[Trip] = []
    for obj in objects:
        trip = Trip(obj, terms.GRAVEYARD)
        if g.moving and obj.id in g.moving and obj.zone == terms.HAND:
            continue  # 614.13a
        if isinstance(effect, e.Mill):
            trip.milled = True
        elif isinstance(effect, e.Discard) and obj.zone == terms.HAND:
            is_paid = ctx.in_option and ctx.event is None  # not in a replacement effect (118.12)
            trip.cause, trip.is_cost = terms.DISCARD, ctx.paying or is_paid
        elif isinstance(effect, e.Sacrifice) and costs.can_sacrifice(g, obj, ctx.actor):
            trip.cause = terms.SACRIFICE
        else:
            if isinstance(effect, e.Sacrifice) and obj.zone == terms.BATTLEFIELD:
                said = "{who} doesn't control {what}, and so can't sacrifice it"
                g.note("no effect", "701.21a", said, g.players[ctx.actor], obj)
            continue
        trips.append(trip)
    return trips


async def _plan_move(g: State, effect: e.Move, objects: list[Obj], ctx: Ctx) -> list[Trip]:
    if effect.until is not None and not references.not_yet_left(g, effect.until, ctx):
        g.note(
            "no effect",
            "610.3a 610.3b",
            "Nothing is exiled, since {cause} has already left",
            cause=g.objects[ctx.source],
        )
        return []
    if effect.until_monarch and "opponent crowned" in g.objects[ctx.holder].marks:
        g.note("no effect", "610.3b", "Nothing is exiled, since an opponent has become the monarch")
        return []
    moving = [obj for obj in objects if obj.zone != terms.PLAYERS and not obj.is_ability()]
    if effect.zone == terms.LIBRARY and effect.place != "shuffled":
        moving = await _arranged(g, effect, moving, ctx)
    controllers = [] if effect.controller is None else references.seats(g, effect.controller, ctx)
    hosts: list[Obj] = []
    if effect.attached_to is not None and moving:
        hosts = await running.pick(g, effect.attached_to, ctx, "attach it to")
        if not isinstance(effect.attached_to, All):
            hosts = await attaching.one_host(g, ctx.actor, g.objects[ctx.source], hosts)
    depth = effect.depth if effect.beneath is None else amounts.natural(g, effect.beneath, ctx)
    trips: list[Trip] = []
    for obj in moving:
        if obj.zone == effect.zone and obj.zone != terms.EXILE:  # 400.8
            if obj.zone == terms.LIBRARY:
                _reposition(g, obj, effect.place == "bottom", depth)
                running.track(ctx, [obj])
            continue
        if g.moving and obj.id in g.moving and obj.zone == terms.BATTLEFIELD:
            question = asking.yes_no(obj.controller, "may", "have it die instead?", obj, True)
            question.rule = "400.6"
            if await asking.confirm(g, question):
                continue
        trip = Trip(obj, effect.zone)
        trip.bottom, trip.depth = effect.place == "bottom", depth
        trip.at_random = effect.random_order or effect.place == "shuffled"
        if effect.face_down:
            trip.face_down, trip.shown = effect.face_down, _listed_characteristics(g, effect, ctx)
        trip.controller = controllers[0] if controllers else obj.owner
        trip.tapped, trip.putter = effect.tapped, ctx.actor
        trip.attacks = (effect.against, ctx) if effect.attacking else None
        if effect.blocking is not None:
            trip.blocks = ids_of(references.find(g, effect.blocking, ctx))
        trip.brought_by = ctx.source if effect.linked else NOBODY
        trip.face = int(effect.transformed)
        trip.counters = {kind: amounts.natural(g, n, ctx) for kind, n in effect.counters}
        if effect.counters_if:
            trip.counters_if = [
                (more.test, more.kind, amounts.natural(g, more.amount, ctx))
                for more in effect.counters_if
            ]
        if effect.attached_to is not None:
            own = hosts
            if isinstance(effect.attached_to, All):  # each has a choice of its own (303.4f)
                fitting = [host for host in hosts if attachments.can_attach(g, obj, host)]
                own = await attaching.one_host(g, trip.controller, obj, fitting)
            trip.attached_to = own[0].id if own else obj.id  # nothing can enchant itself
        trips.append(trip)
    return trips


def _listed_characteristics(g: State, effect: e.Move, ctx: Ctx) -> Traits:
    """They are the copiable values of a face-down permanent, until it is turned up (708.2)."""
    return tokens.with_changes(g, face_down.face_down_traits(effect.shown), effect.changes, ctx)


async def _arranged(g: State, effect: e.Move, cards: list[Obj], ctx: Ctx) -> list[Obj]:
    """The order in which cards are placed in libraries, one at a time (401.4)."""
    arranged: list[Obj] = []
    for player in g.apnap():
        own = [card for card in cards if card.owner == player.id]
        if effect.random_order:
            g.rng.shuffle(own)
        else:
            seat = _arranger(own, player.id, ctx)
            end = "at the bottom" if effect.place == "bottom" else "on top"
            prompt = f"which card goes into the library next? (the last ends {end})"
            own = await asking.order(g, seat, prompt, own, "401.4")
        _hide_order(g, effect, own, [card for card in own if card.zone == terms.LIBRARY], ctx)
        arranged.extend(own)
    return arranged


def _arranger(cards: list[Obj], owner: int, ctx: Ctx) -> int:
    """Cards that are put back "in any order" are arranged by the player who is told to."""
    held = all(card.zone in (terms.LIBRARY, terms.HAND, terms.GRAVEYARD) for card in cards)
    return ctx.actor if held else owner


def _hide_order(g: State, effect: e.Move, were: list[Obj], cards: list[Obj], ctx: Ctx) -> None:
    """Only whoever arranged some cards of one library knows which is where (401.4)."""
    if len(cards) > 1:
        knowing = 0 if effect.random_order else 1 << _arranger(were, cards[0].owner, ctx)
        for card in cards:
            if g.known.pop(card.id, 0) & knowing:
                g.show(card, knowing)


def _reposition(g: State, card: Obj, bottom: bool, depth: int) -> None:
    library = g.players[card.owner].library
    library.remove(card)
    library.insert(0 if bottom else max(0, len(library) - depth), card)
    layers.touch(g)
    said = (
        "A card goes to the bottom of {who}'s library"
        if bottom
        else "A card goes on top of {who}'s library"
    )
    g.note("move", "401.4", said, g.players[card.owner])


async def _after_moving(
    g: State, effect: e.Move, trips: list[Trip], arrived: list[Obj], ctx: Ctx
) -> None:
    if effect.place == "shuffled":
        for player in g.apnap():
            if player.id in ctx.names["shufflers"]:
                zones.shuffle(g, player.id)
    elif effect.zone == terms.LIBRARY:
        for player in g.apnap():
            were = [trip.obj for trip in trips if trip.obj.owner == player.id]
            _hide_order(g, effect, were, [card for card in arrived if card in player.library], ctx)
    for trip in trips if effect.traceable else []:
        if trip.new is not None and trip.new.zone not in (terms.HAND, terms.LIBRARY):
            g.amend(trip.obj).mark("traceable", 1)
    exiled = ids_of([obj for obj in arrived if obj.zone == terms.EXILE])
    for trip in trips if effect.linked else []:
        if trip.obj.parts:  # 712.21b, 730.3b
            cards = relations.related(g, "exiled as", trip.obj)
            for card in await asking.order(g, ctx.actor, "which is exiled next?", cards):
                card.timestamp = g.tick()
    if effect.linked and exiled:
        _link_to_source(g, exiled, effect.link, ctx)
    if effect.until is not None and exiled:
        banishment = Lasting(effect, lasting.kept(ctx))
        banishment.objects = exiled
        banishment.numbers = ids_of(references.find(g, effect.until, ctx))
        for trip in trips:
            if trip.new is not None and trip.obj.zone != terms.BATTLEFIELD:
                banishment.ctx.bind(
                    trip.obj.zone, [*banishment.ctx.names.get(trip.obj.zone, []), trip.new.id]
                )
        g.lasting.append(banishment)
        await zones.end_banishments(g)


def _link_to_source(g: State, exiled: list[int], name: str, ctx: Ctx) -> None:
    source = g.amend(g.objects[ctx.source])
    source.exiled = source.exiled + exiled  # 607.2a
    link = references.link_of(source, name)
    for number in exiled if link else []:
        g.objects[number].mark("linked", 1)
        g.objects[number].mark(("linked to", link), 1)
    layers.touch(g)
    layers.show_exiled(g)


async def link_cards(g: State, effect: e.Link, ctx: Ctx) -> None:
    cards = references.present(g, references.find(g, effect.what, ctx), ctx)
    scope = ctx.copy()
    exiled = [card.id for card in cards if card.zone == terms.EXILE]
    source = references.follow(g, ctx.source, ctx)
    for holder in [source] if effect.to is None else references.find(g, effect.to, ctx):
        scope.source = holder.id
        _link_to_source(g, exiled, effect.link, scope)


async def foretell(g: State, effect: e.Foretell, ctx: Ctx) -> None:
    for card in await running.pick(g, effect.what, ctx, "foretell"):
        if card.zone == terms.EXILE:
            g.note("status", "702.143d", "{who} becomes foretold", card)
            card.mark(permission.SET_ASIDE, g.turn)
            g.show(card, 1 << card.owner)
    layers.touch(g)


async def haunt(g: State, effect: e.Haunt, ctx: Ctx) -> None:
    cards = await running.pick(g, effect.what, ctx, "exile")
    for prey in references.find(g, effect.prey, ctx):
        exiled = await zones.move_all(g, cards, terms.EXILE)
        for card in exiled:
            g.note("status", "702.55b", "{who} haunts {what}", card, prey)
            card.mark("haunts", prey.id)


async def destroy(g: State, effect: e.Destroy, ctx: Ctx) -> None:
    permanents = await running.pick_permanents(g, effect.what, ctx, "destroy")
    if ctx.event is not None and ctx.event.kind == terms.DESTROY:
        destroying.take_the_place(ctx.event, permanents)
        return
    only = effect.no_regeneration_for
    unregenerable = {
        obj
        for obj in permanents
        if effect.no_regeneration or (only is not None and filters.matches(g, obj, only, ctx))
    }
    doomed = await destroying.doomed_by_attempt(g, permanents, True, unregenerable)
    meant = set(permanents)
    destroyed = [obj for obj in doomed if obj in meant]
    running.track(ctx, destroyed)
    await zones.move_all(g, doomed, terms.GRAVEYARD, terms.DESTROY)
    running.report(ctx, destroyed)


async def copy_card(g: State, effect: e.CopyCard, ctx: Ctx) -> None:
    found = await running.recall(g, effect.what, ctx, "copy")
    made: list[Obj] = []
    for obj in references.present(g, found, ctx) or [
        card for card in found if card.zone == terms.STACK or effect.in_hand
    ]:
        if obj.card is not None:
            g.note("copy", "707.12", "{who} copies {what}", g.players[ctx.actor], obj)
            for _ in range(amounts.natural(g, effect.times, ctx)):
                zone: terms.Zone = terms.HAND if effect.in_hand else terms.EXILE
                made.append(card_copies.copy_in_exile(g, obj.card, ctx.actor, zone))
    ctx.bind(effect.name, ids_of(made))


async def copy_named(g: State, effect: e.CopyNamed, ctx: Ctx) -> None:
    """707.13."""
    left = [name for name in effect.among if not g.count(Use("mode", ctx.source, name), False)]
    ctx.bind(effect.name, [])
    if not left:
        return
    items = [Option("choose", detail=name) for name in left]
    question = Question(ctx.actor, "option", "choose a card name", items, g.objects[ctx.source])
    question.rule = "707.13"
    name = left[await asking.ask_one(g, question)]
    g.add_count(Use("mode", ctx.source, name), False)
    card = card_copies.card_named(g, name)
    g.note("copy", "707.13", "{who} copies {what}", g.players[ctx.actor], name)
    ctx.bind(effect.name, [card_copies.copy_in_exile(g, card, ctx.actor, terms.OUTSIDE).id])


async def show(g: State, effect: e.Show, ctx: Ctx) -> None:
    shown = await running.pick(g, effect.what, ctx, "reveal")
    player = g.players[ctx.actor]
    is_leaving = ctx.event is not None and ctx.event.kind == terms.MOVE
    for card in shown:
        g.show(card, g.all_seats() if effect.to_all else 1 << player.id)
    if shown and shown[0].face_up_base is not None and effect.to_all:
        names = ", ".join([(card.face_up_base or card.base).name for card in shown])
        g.note("reveal", "701.20a", "{who} reveals {what}", player, names)
    elif shown and shown[0].zone == terms.BATTLEFIELD and effect.to_all and not is_leaving:
        g.note("choose", "701.4a", "{who} chooses {what}", player, names_of(shown))
    elif shown and effect.to_all:
        g.note("reveal", "701.20a", "{who} reveals {what}", player, names_of(shown))
    elif shown:
        g.note(
            "look", "701.20e", "{who} looks at {what}", player, names_of(shown), amount=len(shown)
        )
        g.hide_last_note(player.id, "{who} looks at {amount} hidden cards")
    running.report(ctx, shown)


def tell_of_choice(g: State, chosen: list[Obj], ctx: Ctx) -> None:
    actor = g.players[ctx.actor]
    g.note("choose", choice_rule(ctx), "{who} chooses {what}", actor, names_of(chosen))


async def select(g: State, effect: e.Select, ctx: Ctx) -> None:
    chosen = await running.pick(g, effect.what, ctx)
    running.report(ctx, chosen)
    if isinstance(effect.what, Choice) and chosen:
        tell_of_choice(g, chosen, ctx)
        hidden = [card for card in chosen if card.zone in (terms.HAND, terms.LIBRARY)]
        if any(g.known.get(card.id, NOBODY) != g.all_seats() for card in hidden):
            g.hide_last_note(ctx.actor, "{who} chooses among hidden cards")


async def select_each(g: State, effect: e.SelectEach, ctx: Ctx) -> None:
    among = references.present(g, references.find(g, effect.among, ctx), ctx)
    chooser = [*references.seats(g, effect.chooser or ACTOR, ctx), ctx.actor][0]
    chosen: list[Obj] = []
    for place in range(len(effect.filters)):
        fitting = [obj for obj in among if filters.matches(g, obj, effect.filters[place], ctx)]
        fitting = [obj for obj in fitting if not (effect.optional and obj in chosen)]
        prompt = f"choose one: {effect.labels[place]}"
        question = asking.objects(chooser, prompt, g.objects[ctx.source], fitting)
        if fitting:
            picked = await asking.ask_objects(g, question.between(int(not effect.optional), 1))
            chosen.extend([obj for obj in picked if obj not in chosen])
    if chosen:
        tell_of_choice(g, chosen, ctx)
    ctx.bind(effect.name, ids_of(chosen))


def register() -> None:
    running.VERBS.update({
        e.Move: relocate, e.Sacrifice: relocate, e.Discard: relocate, e.Mill: relocate,
        e.Destroy: destroy, e.Show: show, e.Select: select, e.SelectEach: select_each,
        e.CopyCard: copy_card, e.CopyNamed: copy_named,
        e.Haunt: haunt, e.Link: link_cards, e.Foretell: foretell,
    })  # fmt: skip
