"""Instructions that leave an effect or an ability behind (611.2, 603.7, 603.12)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import characteristics, copiable_values, durations, layers, piles
from manypaths.engine.effects import running, shares, stranded, tokens
from manypaths.engine.events import transforming, triggers
from manypaths.engine.queries import amounts, references, relations
from manypaths.engine.reasons import triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting, Trigger
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj, ids_of, names_of
from manypaths.engine.state.wording import own_line, quoted
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import restrictions, terms, tree
from manypaths.model.abilities import Activated, Replacement, Triggered
from manypaths.model.base import Change, Node, Ref
from manypaths.model.card import Abilities, Traits
from manypaths.model.mana import color_words
from manypaths.model.selectors import EACH, EMBLEM, YOU, All, Exiled, Only, Top
from manypaths.model.types import type_words


def kept(ctx: Ctx) -> Ctx:
    """A context to outlive the resolution."""
    new = ctx.copy()
    new.event = new.candidate = None
    new.tapping = new.paying = False
    new.actor = new.controller
    return new


_FOR_A_PLAYER: Final = (
    c.NEXT_TURN,
    c.YOUR_NEXT_TURN,
    c.END_OF_YOUR_NEXT_TURN,
    c.YOUR_NEXT_END_STEP,
)


def record(g: State, effect: Node, changes: tuple[Change, ...], ctx: Ctx) -> Lasting:
    """An effect that is not yet in force, with its changes' numbers fixed (611.2d)."""
    lasting = Lasting(effect, kept(ctx))
    lasting.timestamp = g.tick()
    lasting.turn = g.turn
    lasting.numbers = [
        number for change in changes for number in list(layers.numbers_for(g, change, ctx))
    ]
    player = lasting.duration().player
    if lasting.duration().kind in _FOR_A_PLAYER:
        lasting.player = [*references.seats(g, player or YOU, ctx), NOBODY][0]
    elif lasting.duration().kind == c.EXTRA_TURN:
        lasting.extra_turn = len(g.extra_turns) - 1
    return lasting


def begin(g: State, effect: Node, ctx: Ctx) -> Lasting:
    g.lasting.append(record(g, effect, (), ctx))
    return g.lasting[-1]


async def apply(g: State, effect: e.Apply, ctx: Ctx) -> None:
    duration = effect.duration
    if _keeps_out(effect.changes[0]):
        objects = references.not_yet_left(g, effect.to, ctx)  # 702.26b
    else:
        objects = await running.pick(g, effect.to, ctx)
    if not durations.is_under_way(g, duration, ctx):
        return
    numbers: list[int] = []
    for change in effect.changes:
        numbers.extend(list(layers.numbers_for(g, change, ctx)))  # 611.2d
    if duration.kind == c.NEXT_UNTAP:
        seats = [NOBODY] if duration.player is None else references.seats(g, duration.player, ctx)
        extents: list[list[int] | None] = [[obj.id] for obj in objects]
        if isinstance(effect.to, All):
            extents = [None]
        for extent in extents if seats else []:
            lasting = begin(g, effect, ctx)
            lasting.objects, lasting.player = extent, seats[0]
    elif duration.kind == c.NEXT_SPELL:
        begin(g, effect, ctx)  # 611.2f
    elif _is_description(effect.to) and not any(c.layer_of(part) for part in effect.changes):
        begin(g, effect, ctx)  # 611.2c: a change to the rules reaches later objects too
    else:
        _lock_in(g, effect, objects, numbers, ctx)
    for card in [] if effect.about is None else references.find(g, effect.about, ctx):
        card.mark(("linked to", effect.link), 1)
        for obj in objects:
            obj.exiled = [*obj.exiled, card.id]
    running.report(ctx, objects)
    if g.tracing:
        _note(g, effect, objects, numbers, ctx)
    if g.index.additive and _only_pumps(effect) and all(g.is_permanent(obj) for obj in objects):
        for obj in objects:
            layers.grow(g, obj, numbers[0], numbers[1])
    elif isinstance(effect.changes[0], c.GiveControl):
        others = [obj for obj in objects if obj.controller != numbers[0]]
        layers.refresh(g)
        running.report(ctx, [obj for obj in others if obj.controller == numbers[0]])
    else:
        layers.refresh(g)


def begin_at_once(g: State, effects: list[tuple[e.Apply, list[Obj], Ctx]]) -> None:
    """Each comes with its objects. Nothing sees the game with only some in force (701.12b)."""
    for effect, objects, ctx in effects:
        numbers: list[int] = []
        for change in effect.changes:
            numbers.extend(list(layers.numbers_for(g, change, ctx)))
        _lock_in(g, effect, objects, numbers, ctx)
        if g.tracing:
            _note(g, effect, objects, numbers, ctx)
    layers.refresh(g)


def _keeps_out(change: Change) -> bool:
    return isinstance(change, restrictions.Forbid) and change.event.detail == "phases in"


def _lock_in(g: State, effect: e.Apply, objects: list[Obj], numbers: list[int], ctx: Ctx) -> None:
    """An ability that an object can't have now is never gained from this effect (113.11)."""
    by_barred: dict[tuple[str, ...], list[int]] = {}
    for obj in objects:
        by_barred.setdefault(obj.now.barred, []).append(obj.id)
    for barred, alike in by_barred.items():
        lasting = begin(g, effect, ctx)
        lasting.objects, lasting.numbers, lasting.withheld = alike, numbers, barred
        for change in effect.changes:
            if isinstance(change, c.Borrow):
                holder = lasting.values = layers.borrowed(g, change, ctx)  # 608.2h
                if barred:
                    holder.abilities = characteristics.without(holder.abilities, barred)
        if not (g.index.additive and _only_pumps(effect)):
            piles.tidy(g, lasting)


def _only_pumps(effect: e.Apply) -> bool:
    is_pump = len(effect.changes) == 1 and isinstance(effect.changes[0], c.ModifyPT)
    return is_pump and effect.duration.kind == c.END_OF_TURN and effect.duration.condition is None


def _is_description(ref: Ref) -> bool:
    return isinstance(ref, (All, Top)) or (isinstance(ref, Only) and isinstance(ref.among, Exiled))


def _note(g: State, effect: e.Apply, objects: list[Obj], numbers: list[int], ctx: Ctx) -> None:
    cited = " ".join(["611.2", *[c.LAYER_RULES[c.layer_of(change)] for change in effect.changes]])
    said = [
        _words(g, change, numbers[2 * place], numbers[2 * place + 1])
        for place, change in enumerate(effect.changes)
    ]
    lasts = "" if effect.duration.kind in (c.FOREVER, c.WHILE) else f", {effect.duration.kind}"
    who = names_of(objects) if objects else f"What {g.objects[ctx.source].name()} affects"
    if objects or isinstance(effect.to, All):
        source, detail = g.objects[ctx.source], " and ".join(said) + lasts
        g.note("effect", cited, "{what}: {detail}", what=who, detail=detail, cause=source)


def _words(g: State, change: Change, a: int, b: int) -> str:
    if isinstance(change, c.ModifyPT):
        return f"gets {a:+}/{b:+}"
    if isinstance(change, c.SetPT):
        return f"has base power and toughness {a}/{b}"
    if isinstance(change, c.Grant):
        names = [quoted(ability) for ability in change.abilities]
        return "gains " + ", ".join(dict.fromkeys(names))  # one keyword may be several abilities
    if isinstance(change, c.GrantByColor):
        return "gains " + ", ".join(
            [ability.text for n, ability in enumerate(change.abilities) if a >> n & 1]
        )
    if isinstance(change, c.Borrow):
        return "gains abilities that other objects have"
    if isinstance(change, c.Remove):
        return "loses " + (", ".join(change.keywords) or change.quoted or "all abilities")
    if isinstance(change, c.Rename):
        return f"is named {change.name}"
    if isinstance(change, c.Recolor):
        return f"becomes {color_words(a)}"
    if isinstance(change, c.Retype):
        return "becomes " + " ".join([*change.subtypes, *type_words(change.types)] or ["retyped"])
    if isinstance(change, c.GiveControl):
        return f"is controlled by {g.players[a].name()}"
    if isinstance(change, restrictions.EventRule):
        return restrictions.summary(change)
    if isinstance(change, c.Rule):
        return change.kind.removesuffix(" from")
    return "has power and toughness switched"


async def exchange_control(g: State, effect: e.ExchangeControl, ctx: Ctx) -> None:
    found = await running.pick(g, effect.pair, ctx, "exchange")
    pair = [obj for obj in found if obj.zone == terms.BATTLEFIELD or obj.zone == terms.STACK]
    if len(pair) == 2 and pair[0].controller != pair[1].controller:  # 701.12a, 701.12b
        g.note("control", "701.12b", "Control of {who} and {what} is exchanged", pair[0], pair[1])
        for place in range(2):
            lasting = begin(g, effect, ctx)
            lasting.objects = [pair[place].id]
            lasting.numbers = [pair[1 - place].controller, 0]
        layers.refresh(g)
        running.report(ctx, pair)
    else:
        said = "Nothing is exchanged: that takes two objects with different controllers"
        g.note("no effect", "701.12a 701.12b", said, cause=g.objects[ctx.source])


async def become_copy(g: State, effect: e.BecomeCopy, ctx: Ctx) -> None:
    copiers = await running.pick_permanents(g, effect.what, ctx, "turn into a copy")
    originals = await running.recall(g, effect.original, ctx, "copy")
    if not copiers or not originals or not durations.is_under_way(g, effect.duration, ctx):
        return
    stacked, exceptions = g.objects[ctx.holder].stacked, effect.exceptions
    if effect.keeps and stacked is not None and stacked.ability is not None:
        exceptions = (*exceptions, c.Grant((stacked.ability,)))
    values = tokens.copied(g, originals[0], exceptions, ctx)
    lasting = begin(g, effect, ctx)
    lasting.objects, lasting.values, g.copying = ids_of(copiers), values, True
    for copier in copiers:
        copiable_values.fit_doors(copier, values)
    g.note(
        "copy", "707.2 613.2a", "{who} becomes a copy of {what}", names_of(copiers), originals[0]
    )
    layers.refresh(g)


async def take_initiative(g: State, effect: e.TakeInitiative, ctx: Ctx) -> None:
    held = [lasting.effect for lasting in g.lasting if isinstance(lasting.effect, e.TakeInitiative)]
    give_initiative(g, effect if effect.abilities else held[0], ctx.actor)


def give_initiative(g: State, effect: e.TakeInitiative, seat: int) -> None:
    g.note("status", "726.1", "{who} takes the initiative", g.players[seat])
    g.lasting = [
        lasting for lasting in g.lasting if not isinstance(lasting.effect, e.TakeInitiative)
    ]
    begin(g, effect, Ctx(seat, seat))
    layers.refresh(g)
    triggers.deed(g, "takes the initiative", g.players[seat])


async def establish(g: State, effect: e.Establish, ctx: Ctx) -> None:
    shield = 0 if effect.shield is None else amounts.natural(g, effect.shield, ctx)
    if effect.shield is not None and not shield and not effect.divided:
        return
    if not durations.is_under_way(g, effect.duration, ctx):
        return
    scopes = await _scopes(g, effect, shield, ctx)
    for scope, size in scopes:
        lasting = begin(g, effect, scope)
        lasting.numbers = [size] if size else []
        stranded.put_out_of_reach(lasting.ctx)
        if relations.is_double_faced(g.objects[ctx.source]) and tree.contains(effect, e.Transform):
            lasting.ctx.note(transforming.SET_UP_AT, lasting.timestamp)
        if effect.emblem:
            lasting.ctx.controller = lasting.ctx.actor = ctx.actor
            if is_emblem_and_source(effect):
                _give_a_body(g, effect, lasting.ctx)
        if effect.for_each is not None and not isinstance(effect.ability, Triggered):
            lasting.objects = scope.names[EACH.name]  # so that it is dropped when they are gone
    if scopes and g.tracing:
        text = own_line(effect.ability)
        said = "{who} sets up an effect for later" + (": {detail}" if text else "")
        g.note("effect", _rule_for(effect), said, g.objects[ctx.source], detail=text)
    layers.refresh(g)


async def _scopes(g: State, effect: e.Establish, shield: int, ctx: Ctx) -> list[tuple[Ctx, int]]:
    """The context of each ability that is set up, with the size of its shield."""
    if effect.for_each is None:
        return [(ctx, shield)]
    if effect.divided:
        sizes = await shares.shares_of(g, effect.for_each, None, ctx, "shield")
    else:
        objects = await running.pick(g, effect.for_each, ctx)
        sizes = [(obj, shield) for obj in objects]
    scopes: list[tuple[Ctx, int]] = []
    for obj, size in sizes:
        scope = ctx.copy()
        scope.bind(EACH.name, [obj.id])
        scopes.append((scope, size))
    return scopes


def _rule_for(effect: e.Establish) -> str:
    ability = effect.ability
    if ability.rule or effect.emblem:
        return ability.rule or "114.2"
    if isinstance(ability, Replacement):
        return "611.2 615.1" if ability.prevents else "611.2 614.1"
    return "603.7a" if isinstance(ability, Triggered) else "611.2"


def is_emblem_and_source(effect: e.Establish) -> bool:
    """Whether it sets up an emblem that must be an object, to be the source of something."""
    ability = effect.ability
    uses_the_stack = isinstance(ability, (Activated, Triggered))
    return effect.emblem and (uses_the_stack or EMBLEM in tree.walk(ability))


def _give_a_body(g: State, effect: e.Establish, ctx: Ctx) -> None:
    """An emblem that is a source has no characteristics but its abilities (114.3)."""
    blank, ability = Traits(), effect.ability
    blank.abilities = Abilities((ability,) if isinstance(ability, Activated) else ())
    blank.name = effect.emblem_name or f"The emblem of {g.objects[ctx.source].name()}"
    ctx.source = g.register(Obj(blank, ctx.controller, terms.NOWHERE)).id
    ctx.bind(EMBLEM.name, [ctx.source])


async def reflex(g: State, effect: e.Reflex, ctx: Ctx) -> None:
    ability = effect.ability
    assert isinstance(ability, Triggered)
    trigger = Trigger(ability, kept(ctx))
    if effect.entrants is not None and g.index.rules:
        entrants = references.present(g, references.find(g, effect.entrants, ctx), ctx)
        entries = [Event(terms.ENTER, entrant, entrant.controller) for entrant in entrants]
        if entries and all([triggers.is_stopped(g, trigger, entry) for entry in entries]):
            return
    if g.tracing:
        triggering.reflexive(g, ability, ctx)
    if ctx.event is not None and ctx.event.kind == terms.ATTACK:
        triggers.trigger_for_paying(g, trigger)
    else:
        g.pending.append(trigger)


def register() -> None:
    running.VERBS.update({
        e.Apply: apply, e.ExchangeControl: exchange_control, e.Establish: establish,
        e.Reflex: reflex, e.BecomeCopy: become_copy, e.TakeInitiative: take_initiative,
    })  # fmt: skip
