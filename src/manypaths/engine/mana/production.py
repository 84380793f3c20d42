"""Adding mana, for real or on a fork: the one place where mana is made (106.3-106.6, 605)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.choices.enumeration import Explorer
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.events import replacement, tapping, triggers
from manypaths.engine.mana.bill import GENERIC_ONLY, Bill
from manypaths.engine.queries import amounts, filters, patterns, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Mana, Obj
from manypaths.model import terms
from manypaths.model.base import Ability, Effect
from manypaths.model.effects import AddMana, Do
from manypaths.model.mana import (
    ALL_TYPES,
    COLORLESS,
    SNOW_MANA,
    by_halves,
    each_type,
    letters,
    symbols,
)
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import YOU, ChosenColor, Const, CouldProduce, Fixed, Pattern
from manypaths.model.types import SNOW

MAX_CHAIN: Final = 40  # of mana abilities that trigger one another
MAX_MANA: Final = 100_000  # from one event


def mana_option(bundle: list[int]) -> Option:
    return Option("add", detail="".join([letters(kind) for kind in bundle]))


def _as_costs(objects: list[Obj]) -> list[list[int]]:
    """What adding a mana cost can come to, its generic mana as colorless (106.8-106.11)."""
    ways = [way for obj in objects if obj.now.cost is not None for way in by_halves(obj.now.cost)]
    return [[*way.pips, *[COLORLESS] * way.generic] for way in ways]


async def _choose_mana(g: State, effect: AddMana, ctx: Ctx) -> list[int]:
    source = g.objects[ctx.source]
    count = min(amounts.natural(g, effect.amount, ctx), MAX_MANA + 1)
    if effect.cost_of is not None:
        bundles = _as_costs(references.find(g, effect.cost_of, ctx))
    elif effect.palette is None:
        bundles = [list(bundle) for bundle in effect.bundles]
    else:
        bundles = [[kind] for kind in each_type(amounts.palette(g, effect.palette, ctx))]
    if not bundles:
        g.note("no effect", "106.5", "{who} adds no mana, since no type of mana is defined", source)
        return []
    if count == 0:
        g.note("no effect", "106.4", "{who} adds no mana", source)
        return []
    if effect.of_each:
        return [bundle[0] for bundle in bundles] * count
    if len(bundles) == 1 and (effect.palette is None or isinstance(effect.palette, ChosenColor)):
        return bundles[0] * count
    mixed = effect.mixed and count > 1
    items = [mana_option(bundle if mixed else bundle * count) for bundle in bundles]
    question = Question(ctx.actor, "mana", "which mana?", items, source)
    question.rule = "106.7" if isinstance(effect.palette, CouldProduce) else "605.3b 608.2d"
    if mixed:
        question.between(count, count).repeat = True
    picks = await asking.ask(g, question)
    return [bundles[place][0] for place in picks] if mixed else bundles[picks[0]] * count


async def make(g: State, effect: AddMana, ctx: Ctx) -> list[Mana]:
    """The mana that an instruction comes to, after choices and replacement. Nothing is changed."""
    source = g.objects[ctx.source]
    made = await _choose_mana(g, effect, ctx)
    if made and ctx.tapping and g.index.replaced & terms.TAP_FOR_MANA:
        event = tapped_for(source, ctx.controller, made)
        await replacement.replace(g, event)
        made = event.mana
    if len(made) > MAX_MANA:
        raise BoundError(f"{source.name()} would add more than {MAX_MANA} mana at once")
    spending = effect.spending
    snow = SNOW_MANA if source.is_type(SNOW) else 0
    origin = source.id if spending is not None or g.needs.traces_mana else NOBODY
    mana = [Mana(kind | snow, spending, origin) for kind in made]  # 106.6a: all of it is restricted
    for added in mana if ctx.tapping and source.controller != ctx.controller else []:
        added.for_spells = True
    if g.needs.traces_mana:
        _note_producer(mana, source)
    return mana


def _note_producer(made: list[Mana], source: Obj) -> None:
    producer = source.copy()
    for mana in made:
        mana.producer = producer


def producer_of(g: State, mana: Mana) -> Obj | None:
    """A mana's source as it was then. Mana that is only planned is about to be produced."""
    return mana.producer or (None if mana.source == NOBODY else g.objects[mana.source].copy())


def every_outcome(
    g: State, effect: AddMana, ctx: Ctx, with_triggers: bool = False
) -> list[tuple[list[Mana], list[list[Option]]]]:
    """What `make` gives for each series of choices, with those choices."""
    found: list[tuple[list[Mana], list[list[Option]]]] = []
    director, tracing = g.director, g.tracing
    explorer = g.director = Explorer()
    g.tracing = False
    if isinstance(effect.palette, CouldProduce):  # it is the same for every series
        effect = replace(effect, palette=Fixed(amounts.palette(g, effect.palette, ctx)))
    while explorer.another_run():
        making = _make_with_triggers(g, effect, ctx) if with_triggers else make(g, effect, ctx)
        found.append((asking.finish(making), explorer.given))
    g.director, g.tracing = director, tracing
    return found


async def add_mana(g: State, effect: AddMana, ctx: Ctx) -> None:
    made = await make(g, effect, ctx)
    player = g.players[ctx.actor]
    player.pool.extend(made)
    pool_has_changed(g)
    if made and g.tracing:
        rule = "106.4" if effect.spending is None else "106.4 106.6"
        g.note(
            "add mana",
            rule,
            "{who} adds {detail} from {what}",
            player,
            g.objects[ctx.source],
            detail=pool_text(made),
        )
    if made and g.wants(terms.ADD_MANA):
        triggers.emit(g, [_added(g.objects[ctx.source], player.id, made)])
    ctx.result = len(made)


def may_concern(g: State, pattern: Pattern, source: Obj, ctx: Ctx, tapping: bool = True) -> bool:
    """Whether a source's making mana, by being tapped or not, could be such an event."""
    if pattern.kind != terms.ADD_MANA and not (tapping and pattern.kind == terms.TAP_FOR_MANA):
        return False
    tapper = g.objects[source.controller]
    if pattern.player is not None and not filters.matches(g, tapper, pattern.player, ctx):
        return False
    return pattern.subject is None or filters.matches(g, source, pattern.subject, ctx)


def is_replaced(g: State, source: Obj) -> bool:
    """Whether a replacement effect could apply if a permanent were tapped for mana."""
    if not g.index.replaced & terms.TAP_FOR_MANA:
        return False
    return any(
        may_concern(g, replacer.ability.event, source, replacer.ctx)
        for replacer in g.index.replacers
    )


def is_added_to(g: State, source: Obj, tapping: bool) -> bool:
    """Whether a mana ability could trigger if a source made mana."""
    return any(
        may_concern(g, trigger.ability.events[0], source, trigger.ctx, tapping)
        for trigger in g.index.mana_triggers
    )


def is_simple(g: State, trigger: Trigger) -> bool:
    """Whether a triggered mana ability just adds a fixed amount, whenever its event happens."""
    ability = trigger.ability
    if ability.condition is not None or ability.only_while is not None or ability.once_each_turn:
        return False
    if g.index.rules and (
        RuleKind.TRIGGERS_AGAIN in g.index.rules or RuleKind.NO_TRIGGER in g.index.rules
    ):
        return False
    if is_added_to(g, g.objects[trigger.ctx.source], False):
        return False  # its own mana may trigger another
    effect = ability.script.modes[0].effect
    adding = effect.action if isinstance(effect, Do) else effect
    is_for_good = trigger.lasting is None
    return is_for_good and isinstance(adding, AddMana) and isinstance(adding.amount, Const)


async def _make_with_triggers(g: State, effect: AddMana, ctx: Ctx) -> list[Mana]:
    """What the player gets from `make`, and from simple triggered mana abilities."""
    made = await make(g, effect, ctx)
    source = g.objects[ctx.source]
    events = [_added(source, ctx.controller, made)] if made else []
    if made and ctx.tapping:
        events.append(tapped_for(source, ctx.controller, events[0].mana))
    for event in events:
        for trigger in g.index.mana_triggers:
            if patterns.fits(g, event, trigger.ability.events[0], trigger.ctx):
                made = made + await _make_for_trigger(g, trigger, event)
    return made


async def _make_for_trigger(g: State, trigger: Trigger, event: Event) -> list[Mana]:
    """What the player who made mana gets from a simple ability that it triggers."""
    ctx = patterns.describe_event(g, event, trigger.ctx)
    effect = trigger.ability.script.modes[0].effect
    adding = effect.action if isinstance(effect, Do) else effect
    assert isinstance(adding, AddMana)
    made: list[Mana] = []
    for seat in references.seats(g, effect.players if isinstance(effect, Do) else YOU, ctx):
        ctx.actor = seat
        more = await make(g, adding, ctx)
        made = made + more if seat == event.player else made
    return made


def tapped_for(source: Obj, seat: int, made: list[int]) -> Event:
    event = Event(terms.TAP_FOR_MANA, source, seat, len(made))
    event.mana = made
    return event


def _added(source: Obj, seat: int, made: list[Mana]) -> Event:
    event = Event(terms.ADD_MANA, source, seat, len(made))
    event.mana = [mana.kind & ALL_TYPES for mana in made]
    return event


def _tell_of_resolving(g: State, source: Obj, made: int) -> None:
    event = Event(terms.ADD_MANA, source, source.controller, made)
    event.detail = terms.MANA_RESOLVED
    triggers.emit(g, [event])


async def resolve(g: State, effect: Effect, ctx: Ctx) -> None:
    """Resolve an activated mana ability, and then the mana abilities it triggers (605.4a)."""
    before = [len(player.pool) for player in g.players]
    await _follow(g, effect, ctx)
    made: list[int] = []
    for player in g.players:
        made.extend([mana.kind & ALL_TYPES for mana in player.pool[before[player.id] :]])
    if ctx.tapping and made:  # 106.12a
        triggers.emit(g, [tapped_for(g.objects[ctx.source], ctx.controller, made)])
    if g.wants(terms.ADD_MANA):
        _tell_of_resolving(g, g.objects[ctx.source], len(made))
    await resolve_triggered(g)


async def _follow(g: State, effect: Effect, ctx: Ctx) -> None:
    outer, g.in_mana_ability = g.in_mana_ability, True
    await running.run(g, effect, ctx)
    g.in_mana_ability = outer


async def resolve_triggered(g: State) -> None:
    """Triggered mana abilities don't wait for the stack (605.4a)."""
    for _ in range(MAX_CHAIN):
        waiting = [trigger for trigger in g.pending if trigger.ability.is_mana]
        if not waiting:
            return
        g.pending = [trigger for trigger in g.pending if not trigger.ability.is_mana]
        for trigger in waiting:
            g.note(
                "resolve",
                "605.4a",
                "The ability of {what} resolves at once",
                what=g.objects[trigger.ctx.source],
            )
            before = sum([len(player.pool) for player in g.players])
            await _follow(g, trigger.ability.script.modes[0].effect, trigger.ctx.copy())
            if g.wants(terms.ADD_MANA):
                made = sum([len(player.pool) for player in g.players]) - before
                _tell_of_resolving(g, g.objects[trigger.ctx.source], made)
    raise BoundError(f"mana abilities trigger one another more than {MAX_CHAIN} times over")


def tap_plainly(g: State, source: Obj, made: list[int]) -> None:
    """What activating a plain mana ability comes to when no effect modifies its mana."""
    tapping.tap(g, [source])
    player = g.players[source.controller]
    snow = SNOW_MANA if source.is_type(SNOW) else 0
    origin = source.id if g.needs.traces_mana else NOBODY
    for kind in made:
        player.pool.append(Mana(kind | snow, None, origin))
    if g.needs.traces_mana:
        _note_producer(player.pool[len(player.pool) - len(made) :], source)
    pool_has_changed(g)
    if g.tracing:
        g.note(
            "tap for mana",
            "106.12 107.5 605.3b 106.4",
            "{who} taps {what} for {detail}",
            player,
            source,
            detail=symbols(made),
        )
    if g.wants(terms.ADD_MANA):
        triggers.emit(g, [_added(source, player.id, player.pool[-len(made) :])])
        _tell_of_resolving(g, source, len(made))
    if g.wants(terms.TAP_FOR_MANA):
        triggers.emit(g, [tapped_for(source, player.id, made)])


def may_spend(g: State, mana: Mana, bill: Bill) -> bool:
    """106.6."""
    spending = mana.spending
    if mana.for_spells and bill.spell is None:
        return False
    if bill.sources is not None and not mana.kind & GENERIC_ONLY:
        source = producer_of(g, mana)
        if source is None or not filters.matches(g, source, bill.sources, Ctx(NOBODY, bill.seat)):
            return False
    if spending is None or spending.unlimited:
        return True
    if bill.has_x and terms.COSTS_WITH_X in spending.purposes:
        return True
    if bill.has_colorless and terms.COSTS_WITH_COLORLESS in spending.purposes:
        return True
    ctx = Ctx(mana.source, bill.seat)
    if bill.spell is not None:
        return spending.spells is not None and filters.matches(g, bill.spell, spending.spells, ctx)
    if spending.only_limits_spells:
        return True
    if bill.source is None:
        return bill.purpose in spending.purposes
    if isinstance(bill.barred, Ability) and bill.barred.keyword in spending.purposes:
        return True
    sources = spending.abilities
    return sources is not None and filters.matches(g, bill.source, sources, ctx)


def pool_has_changed(g: State) -> None:
    """Some continuous effects count unspent mana."""
    if g.index.restless:
        layers.refresh(g)


def pool_text(pool: list[Mana]) -> str:
    return symbols([mana.kind & ALL_TYPES for mana in pool])
