"""Creating tokens (111), and the copiable values that copies get (707.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import characteristics, layers
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.events import attaching, card_copies, replacement, triggers, zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.queries import amounts, attachments, choices_made, references
from manypaths.engine.reasons import instructions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj, ids_of
from manypaths.engine.state.position import CEASED
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.abilities import Defining, Static
from manypaths.model.base import Ability, Change
from manypaths.model.card import Abilities, Traits
from manypaths.model.changes import Recolor, Retype, SetPT
from manypaths.model.intrinsic import land_abilities
from manypaths.model.selectors import Host
from manypaths.model.types import INSTANT, SORCERY, is_creature_type

MAX_PERMANENTS: Final = 20_000


def token_traits(g: State, token: e.Token, ctx: Ctx) -> Traits:
    made = Traits()
    made.types, made.subtypes, made.colors = token.types, token.subtypes, token.colors
    if token.chosen_subtype and (chosen := choices_made.chosen(g, "type", ctx)):
        made.subtypes = (*made.subtypes, chosen)
    if token.palette is not None:
        made.colors |= amounts.palette(g, token.palette, ctx)
    made.name = token.name or " ".join([*made.subtypes, "Token"])  # 111.4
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
    if g.tracing and g.exists(original) and original in g.battlefield:
        instructions.copying(g, original)
    return _excepted(g, _as_copied(original.base), exceptions, ctx)


def _as_copied(values: Traits) -> Traits:
    """A copy of a back face has no front face to take its mana value from (202.3b)."""
    if values.cost is None and values.mana_value:
        values = values.copy()
        values.mana_value = 0
    if values.other is not None:  # only the face that is up is copied (707.8)
        values = values.copy()
        values.other = None
    return values


def copied_whole(g: State, original: Obj, exceptions: tuple[Change, ...], ctx: Ctx) -> Traits:
    """A new token or spell that copies a double-faced object has both faces (707.8a, 707.10g)."""
    values, other = copied(g, original, exceptions, ctx), _other_face(original)
    if other is not None:
        values = values.copy()
        values.other = _excepted(g, _as_copied(other), exceptions, ctx)
    return values


def _other_face(obj: Obj) -> Traits | None:
    card, other = obj.card, (obj.own_base or obj.base).other
    if other is None and card is not None and card.layout in ("transform", "modal_dfc"):
        other = card.faces[1 - obj.face]
    if other is None or obj.face_up_base is not None or obj.components:
        return None
    is_overwritten = obj.own_base is not None or (obj.is_copy and obj.zone == terms.BATTLEFIELD)
    return obj.base if is_overwritten else other


def _excepted(g: State, values: Traits, exceptions: tuple[Change, ...], ctx: Ctx) -> Traits:
    card = values.card
    if exceptions and card is not None and card.layout == "flip":
        values = values.copy()
        values.flipped = with_changes(g, values.flipped or card.faces[1], exceptions, ctx)
    return with_changes(g, values, exceptions, ctx)


def with_changes(g: State, values: Traits, changes: tuple[Change, ...], ctx: Ctx) -> Traits:
    """Copiable values, of which some changes have become a part."""
    for change in changes:
        a, b = layers.numbers_for(g, change, ctx)
        values = characteristics.changed(values, change, a, b)
        kept = [ability for ability in values.abilities.every if not _is_overruled(ability, change)]
        values.abilities = Abilities(tuple(kept))
        if isinstance(change, Recolor):
            values.given_colors = a | (values.given_colors if change.add else 0)
    return values


def _is_overruled(ability: Ability, exception: Change) -> bool:
    """Whether an ability defines a characteristic that an exception sets (707.9d)."""
    if isinstance(exception, SetPT) and isinstance(ability, Static):
        return any(isinstance(change, SetPT) and change.defining for change in ability.changes)
    if isinstance(exception, Recolor) and not exception.add:
        return ability.keyword == "devoid" or _defines(ability, Recolor)
    if isinstance(exception, Retype) and _sets_creature_types(exception):
        return ability.keyword == "changeling" or _defines(ability, Retype)
    return False


def _defines(ability: Ability, kind: type[Change]) -> bool:
    return isinstance(ability, Defining) and any(
        isinstance(change, kind) for change in ability.changes
    )


def _sets_creature_types(change: Retype) -> bool:
    return change.replace_subtypes and any(is_creature_type(subtype) for subtype in change.subtypes)


async def kinds_of(g: State, effect: e.Create, seat: int, ctx: Ctx) -> list[Event]:
    """For each kind of token that an instruction describes, the event of creating them."""
    described: list[Traits] = []
    if effect.token is not None:
        described = [token_traits(g, token, ctx) for token in (effect.token, *effect.others)]
    elif effect.card:
        described = [card_copies.card_named(g, effect.card).faces[0]]
    elif effect.original is not None:
        originals = await running.recall(g, effect.original, ctx, "copy")
        if effect.original == Host() and attaching.has_outlasted_host(g.objects[ctx.source]):
            originals = []
        described = [copied_whole(g, original, effect.exceptions, ctx) for original in originals]
        described = [values for values in described if _is_permanent(g, values)]
    count = amounts.natural(g, effect.amount, ctx)
    return [Event(terms.CREATE, _token(values, seat), seat, count) for values in described]


def _is_permanent(g: State, values: Traits) -> bool:
    if not values.types & (INSTANT | SORCERY):
        return True
    said = "{what} is no permanent card, so no token that copies it is created"
    g.note("no effect", "111.5", said, what=values.name)
    return False


def _can_be_created(g: State, kind: Event, host: Obj | None) -> bool:
    """An Aura that can't enchant what it is meant for isn't created at all (303.4i)."""
    token = kind.subject
    assert token is not None
    if not attachments.is_aura(token):
        return True
    if host is not None:
        trial = g.fork()  # so that the imagined token takes no id in the game
        imagined = trial.register(_token(token.base, kind.player))
        if attachments.can_attach(trial, imagined, trial.objects[host.id]):
            return True
    g.note(
        "no effect",
        "303.4i",
        "{what} has nothing that it can enchant, so it isn't created",
        what=token.base.name,
    )
    return False


async def _to_be_created(
    g: State, effect: e.Create, creation: Event, host: Obj | None, ctx: Ctx
) -> list[Obj]:
    """The tokens, as replacement effects leave them (701.7b)."""
    creation.parts = await kinds_of(g, effect, ctx.actor, ctx)
    if effect.attached_to is not None:
        creation.parts = [kind for kind in creation.parts or [] if _can_be_created(g, kind, host)]
    if g.index.replaced & terms.CREATE:
        await replacement.replace(g, creation)
    kinds = [kind for kind in creation.parts or [] if kind.amount]
    if len(g.battlefield) + sum([kind.amount for kind in kinds]) > MAX_PERMANENTS:
        raise BoundError(f"there would be more than {MAX_PERMANENTS} permanents")
    tokens: list[Obj] = []
    for kind in kinds:
        assert kind.subject is not None
        values, player = kind.subject.base, g.players[kind.player]
        g.note(
            "create",
            "701.7a 111.2",
            "{who} creates {amount} {what}",
            player,
            values.name,
            amount=kind.amount,
        )
        tokens.extend([g.register(_token(values, player.id)) for _ in range(kind.amount)])
    return tokens


async def create(g: State, effect: e.Create, ctx: Ctx) -> None:
    trips = await plan(g, effect, Event(terms.CREATE, None, ctx.actor), ctx)
    await zones.travel(g, trips)
    await finish(g, effect, trips, ctx)


async def plan(g: State, effect: e.Create, creation: Event, ctx: Ctx) -> list[Trip]:
    """If what a token is to be attached to has become several, each gets one (712.21c)."""
    hosts: list[Obj] = []
    if effect.attached_to is not None:
        hosts = await running.pick(g, effect.attached_to, ctx, "attach it to")
    trips = await _plan_for(g, effect, creation, hosts[0] if hosts else None, ctx)
    for host in hosts[1:]:
        trips += await _plan_for(g, effect, creation, host, ctx)
    return trips


async def _plan_for(
    g: State, effect: e.Create, creation: Event, host: Obj | None, ctx: Ctx
) -> list[Trip]:
    """What the instruction says of its tokens goes for any that are added, or replace them."""
    tokens = await _to_be_created(g, effect, creation, host, ctx)
    creator = None if ctx.holder == NOBODY else g.objects[ctx.holder].stacked
    if creator is not None and creator.ability is not None and creator.ability.keyword == "embalm":
        for token in tokens:
            token.mark("embalmed", 1)  # 702.128b
    trips = [Trip(token, terms.BATTLEFIELD) for token in tokens]
    for trip in trips:
        trip.tapped = effect.tapped
        trip.attacks = (effect.against, ctx) if effect.attacking else None
        if effect.blocking is not None:
            trip.blocks = ids_of(references.find(g, effect.blocking, ctx))
        trip.counters = {kind: amounts.natural(g, n, ctx) for kind, n in effect.counters}
        if effect.attached_to is not None:
            trip.attached_to = (host or trip.obj).id
    return trips


async def finish(g: State, effect: e.Create, trips: list[Trip], ctx: Ctx) -> None:
    """The rest of the instruction, once its tokens have entered."""
    made = [trip.new for trip in trips if trip.new is not None]
    for trip in trips:
        if trip.new is None:
            g.successor[trip.obj.id] = CEASED
    for token in made if effect.linked else []:
        token.mark("created by", ctx.source)
    if effect.name:
        ctx.bind(effect.name, ids_of(made))
    running.report(ctx, made)
    if effect.deed:
        triggers.deed(g, effect.deed, g.players[ctx.actor])


def _token(values: Traits, seat: int) -> Obj:
    token = Obj(values, seat, terms.NOWHERE)
    token.token = True
    return token


def register() -> None:
    running.VERBS[e.Create] = create
