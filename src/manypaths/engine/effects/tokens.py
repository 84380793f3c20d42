"""Creating tokens (111), and the copiable values that copies get (707.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.combat import attack, block
from manypaths.engine.continuous import characteristics, layers
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.events import replacement, zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import amounts, filters
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj, ids_of
from manypaths.engine.state.position import CEASED
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Change
from manypaths.model.card import Abilities, Traits
from manypaths.model.changes import Recolor, SetPT
from manypaths.model.intrinsic import land_abilities

MAX_PERMANENTS: Final = 20_000


def token_traits(g: State, token: e.Token, ctx: Ctx) -> Traits:
    made = Traits()
    made.name = token.name or " ".join([*token.subtypes, "Token"])  # 111.4
    made.types, made.subtypes, made.colors = token.types, token.subtypes, token.colors
    made.maker = ctx.source
    if token.cost is not None:
        made.cost, made.mana_value = token.cost, token.cost.value()
    made.power = 0 if token.power is None else amounts.amount(g, token.power, ctx)
    made.toughness = 0 if token.toughness is None else amounts.amount(g, token.toughness, ctx)
    made.abilities = Abilities(land_abilities(token.subtypes) + token.abilities)
    made.every_creature_type = made.abilities.has("changeling")
    if isinstance(token.back, e.Token):
        made.other = token_traits(g, token.back, ctx)
    return made


def copied(g: State, original: Obj, exceptions: tuple[Change, ...], ctx: Ctx) -> Traits:
    """An object's copiable values (707.2), with some exceptions (707.9)."""
    return _excepted(g, _as_copied(original.base), exceptions, ctx)


def _as_copied(values: Traits) -> Traits:
    """A copy of a back face has no front face to take its mana value from (202.3b)."""
    if values.cost is None and values.mana_value:
        values = values.copy()
        values.mana_value = 0
    return values


def _token_copy(g: State, original: Obj, exceptions: tuple[Change, ...], ctx: Ctx) -> Traits:
    """A copy of a double-faced permanent has both its faces (707.8a)."""
    values, card = copied(g, original, exceptions, ctx), original.card
    if card is not None and card.layout in ("transform", "modal_dfc") and values.card is card:
        values = values.copy()
        values.other = _excepted(g, _as_copied(card.faces[1 - original.face]), exceptions, ctx)
    return values


def _excepted(g: State, values: Traits, exceptions: tuple[Change, ...], ctx: Ctx) -> Traits:
    card = values.card
    if exceptions and card is not None and card.layout == "flip":
        values = values.copy()
        values.flipped = _changed(g, values.flipped or card.faces[1], exceptions, ctx)
    return _changed(g, values, exceptions, ctx)


def _changed(g: State, values: Traits, exceptions: tuple[Change, ...], ctx: Ctx) -> Traits:
    for change in exceptions:
        a, b = layers.numbers_for(g, change, ctx)
        values = characteristics.changed(values, change, a, b)
        if isinstance(change, SetPT):  # 707.9d
            defining = [it for it in values.abilities.statics if _defines_pt(it.changes)]
            kept = [it for it in values.abilities.every if not any(it is no for no in defining)]
            values.abilities = Abilities(tuple(kept))
        elif isinstance(change, Recolor) and not change.add:
            values.abilities = characteristics.without(values.abilities, ("devoid",))
    return values


def _defines_pt(changes: tuple[Change, ...]) -> bool:
    return any(isinstance(change, SetPT) and change.defining for change in changes)


async def create(g: State, effect: e.Create, ctx: Ctx) -> None:
    kinds: list[Traits] = []
    if effect.token is not None:
        kinds = [token_traits(g, token, ctx) for token in (effect.token, *effect.others)]
    elif effect.original is not None:
        originals = await running.recall(g, effect.original, ctx, "copy")
        kinds = [_token_copy(g, original, effect.exceptions, ctx) for original in originals]
    hosts: list[Obj] = []
    if effect.attached_to is not None:
        hosts = await running.pick(g, effect.attached_to, ctx, "attach it to")
    trips: list[Trip] = []
    for values in kinds:
        count = await _how_many(g, values, amounts.natural(g, effect.amount, ctx), ctx.actor)
        for _ in range(count):
            trip = Trip(g.register(_token(values, ctx.actor)), terms.BATTLEFIELD)
            trip.tapped = effect.tapped
            trip.counters = {kind: amounts.natural(g, n, ctx) for kind, n in effect.counters}
            if effect.attached_to is not None:
                trip.attached_to = hosts[0].id if hosts else trip.obj.id
            trips.append(trip)
    made = await zones.travel(g, trips)
    for trip in trips:
        if trip.new is None:
            g.successor[trip.obj.id] = CEASED
    if effect.attacking:
        await attack.enter_attacking(g, made, effect.against, ctx)
    if effect.blocking is not None:
        block.enter_blocking(g, made, filters.find(g, effect.blocking, ctx))
    for token in made if effect.linked else []:
        token.mark("created by", ctx.source)
    if effect.name:
        ctx.bind(effect.name, ids_of(made))
    running.report(ctx, made)


def _token(values: Traits, seat: int) -> Obj:
    token = Obj(values, seat, terms.NOWHERE)
    token.token = True
    return token


async def _how_many(g: State, values: Traits, wanted: int, seat: int) -> int:
    event = Event(terms.CREATE, _token(values, seat), seat, wanted)
    if wanted and g.index.replaced & terms.CREATE and not await replacement.replace(g, event):
        return 0
    if len(g.battlefield) + event.amount > MAX_PERMANENTS:
        raise BoundError(f"there would be more than {MAX_PERMANENTS} permanents")
    if event.amount:
        g.note("701.7a 111.2", "{0} creates {1} {2}", g.players[seat], event.amount, values.name)
    return event.amount


def register() -> None:
    running.VERBS[e.Create] = create
