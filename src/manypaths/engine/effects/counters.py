"""Instructions that put, remove or move counters (122)."""

from __future__ import annotations

from dataclasses import replace

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Division, Option, Question
from manypaths.engine.effects import running, shares
from manypaths.engine.events import (
    counters,
    replacement,
    triggers,
)
from manypaths.engine.queries import amounts, conditions, prohibited, references, restrictions
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.base import Effect, Node, Ref
from manypaths.model.selectors import Actor, Both, Choice, CountersOn


async def _spread(g: State, ref: Ref, total: int, ctx: Ctx) -> list[tuple[Obj, int]]:
    """Among some that are named, and any others that are chosen; each gets one at least."""
    takers = await running.pick_permanents(g, ref.first, ctx, "") if isinstance(ref, Both) else []
    choice = ref.second if isinstance(ref, Both) else ref
    assert isinstance(choice, Choice)
    among = [obj for obj in references.find(g, choice.among, ctx) if obj not in takers]
    source = g.objects[ctx.source]
    question = asking.objects(ctx.actor, "choose what to put counters on", source, among)
    most = max(0, total - len(takers))
    fewest = min(amounts.natural(g, choice.low, ctx), most, len(among))
    question.between(fewest, most).concerning(choice, ctx)
    chosen = await asking.ask_objects(g, question)
    takers = takers + chosen
    if not takers or not total:
        return []
    division = Division(ctx.actor, source, total, takers, "608.2d")
    division.least = 1
    portions = await asking.divide(g, division)
    return [(takers[place], portions[place]) for place in range(len(takers))]


async def _placements(g: State, effect: e.PutCounters, ctx: Ctx) -> list[tuple[Obj, str, int]]:
    if effect.spread and effect.amount is not None:
        portions = await _spread(g, effect.on, amounts.natural(g, effect.amount, ctx), ctx)
    elif g.index.forbidden & terms.COUNTERS and effect.amount is not None:
        takers = await choose_holders(g, effect, ctx)
        portions = shares.equal_shares(g, takers, effect.amount, ctx)
    else:
        portions = await shares.shares_of(g, effect.on, effect.amount, ctx, "put counters on")
    return [
        (obj, effect.kind, number)
        for obj, number in portions
        if obj.zone in (terms.BATTLEFIELD, terms.PLAYERS, terms.EXILE)
    ]


async def put_counters(g: State, effect: e.PutCounters, ctx: Ctx) -> None:
    await put_at_once(g, [effect], ctx)
    if effect.deed:
        triggers.deed(g, effect.deed, g.players[ctx.actor])  # 701.68d


async def add_placements(
    g: State, effect: e.PutCounters, wanted: dict[tuple[Obj, str], int], ctx: Ctx
) -> None:
    """Add to how many counters each holder is to get, of each kind."""
    for obj, kind, number in await _placements(g, effect, ctx):
        wanted[obj, kind] = wanted.get((obj, kind), 0) + number


async def put_at_once(g: State, effects: list[e.PutCounters], ctx: Ctx) -> None:
    wanted: dict[tuple[Obj, str], int] = {}
    for effect in effects:
        await add_placements(g, effect, wanted, ctx)
    placements = [(key[0], key[1], number) for key, number in wanted.items()]
    before = {obj: sum(obj.counters.values()) for obj, _, _ in placements}
    effect = effects[0]
    rule = "606.4" if ctx.paying and effect.kind == "loyalty" else "122.1"
    putter = ctx.controller if isinstance(effect.on, Actor) else ctx.actor  # a player "gets" them
    ceiling = None if effect.ceiling is None else amounts.natural(g, effect.ceiling, ctx)
    placed = await counters.put_counters(g, placements, not ctx.paying, rule, putter, ceiling)
    running.report(ctx, [obj for obj, had in before.items() if sum(obj.counters.values()) > had])
    ctx.result = placed


async def choose_holders(g: State, effect: e.PutCounters | e.RemoveCounters, ctx: Ctx) -> list[Obj]:
    """What can't get the counters, or lacks them, can't be chosen (608.2d)."""
    on, verb = effect.on, running.verb_of(effect)
    if not isinstance(on, Choice) or ctx.paying:
        return await running.pick(g, on, ctx, verb)
    chosen = await running.choose(g, on, costs.eligible(g, effect, on, ctx), ctx, verb)
    ctx.bind(on.name, [obj.id for obj in chosen])
    return chosen


async def remove_counters(g: State, effect: e.RemoveCounters, ctx: Ctx) -> None:
    holders = await choose_holders(g, effect, ctx)
    rule = "606.4" if ctx.paying and effect.kind == "loyalty" else "122.1"
    removed = 0
    for group in [holders] if effect.spread else [[obj] for obj in holders]:
        piles = [
            (obj, kind, number)
            for obj in group
            for kind, number in obj.counters.items()
            if effect.kind in ("", kind) and not restrictions.stops_any(g, terms.UNCOUNT, obj, kind)
        ]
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
            removed += counters.remove_counters(g, obj, kind, taken, rule, ctx.actor)
    ctx.result = removed


async def copy_counters(g: State, effect: e.CopyCounters, ctx: Ctx) -> None:
    takers = await running.pick_permanents(g, effect.onto, ctx, "put counters on")
    piles = [
        entry
        for obj in references.find(g, effect.origin, ctx)
        for entry in _counters_on(obj, "", 0)
    ]
    placements = [(taker, kind, number) for taker in takers for _, kind, number in piles]
    await counters.put_counters(g, placements, True, "122.8", ctx.actor)


async def repeat_counters(g: State, effect: e.RepeatCounters, ctx: Ctx) -> None:
    takers = await running.pick_permanents(g, effect.onto, ctx, "put counters on")
    placements = [
        (taker, name.removesuffix(triggers.COUNTERS_PUT), 1 if effect.one_each else sum(numbers))
        for taker in takers
        for name, numbers in ctx.numbers.items()
        if name.endswith(triggers.COUNTERS_PUT)
    ]
    await counters.put_counters(g, placements, True, "122.1", ctx.actor)


def _counters_on(obj: Obj, only: str, each: int) -> list[tuple[Obj, str, int]]:
    """More of each kind that an object has: `each` of them, or with 0, as many again."""
    return [(obj, kind, each or n) for kind, n in obj.counters.items() if only in ("", kind)]


async def double_counters(g: State, effect: e.DoubleCounters, ctx: Ctx) -> None:
    found = await running.pick(g, effect.on, ctx, "double counters on")
    holders = [obj for obj in found if obj.zone in (terms.BATTLEFIELD, terms.PLAYERS)]
    placements = [entry for obj in holders for entry in _counters_on(obj, effect.kind, 0)]
    await counters.put_counters(g, placements, True, "701.10e", ctx.actor)


async def proliferate(g: State, effect: e.Proliferate, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    running.report(ctx, [])
    if not await replacement.replace_deed(g, "proliferates", player):
        return
    among = [obj for obj in g.battlefield + references.in_zone(g, terms.PLAYERS) if obj.counters]
    question = asking.objects(ctx.actor, "choose what to proliferate", g.objects[ctx.source], among)
    chosen = await asking.ask_objects(g, question.between(0, len(among)))
    placements = [entry for obj in chosen for entry in _counters_on(obj, "", 1)]
    before = {obj.id: sum(obj.counters.values()) for obj in chosen}
    await counters.put_counters(g, placements, True, "701.34a", ctx.actor)
    running.report(ctx, [obj for obj in chosen if sum(obj.counters.values()) > before[obj.id]])
    triggers.deed(g, "proliferates", player)


async def move_counter(g: State, effect: e.MoveCounter, ctx: Ctx) -> None:
    await _move_at_once(g, [effect], ctx)


async def _move_at_once(g: State, effects: list[e.MoveCounter], ctx: Ctx) -> None:
    moved: dict[tuple[int, str], int] = {}  # by taker and kind
    for effect in effects:
        await _take_off(g, effect, moved, ctx)
    placements = [(g.objects[key[0]], key[1], number) for key, number in moved.items()]
    await counters.put_counters(g, placements, True, "122.5", ctx.actor)
    ctx.result = sum(moved.values())


async def _take_off(
    g: State, effect: e.MoveCounter, moved: dict[tuple[int, str], int], ctx: Ctx
) -> None:
    """A counter that can't be put on the other object is not removed either (122.5)."""
    givers = await running.pick_permanents(g, effect.origin, ctx, "move a counter from")
    takers = await running.pick_permanents(g, effect.onto, ctx, "move a counter onto")
    for giver in givers:
        others = [taker for taker in takers if taker is not giver]
        kinds = await _kinds_to_move(g, effect, giver, ctx) if others else []
        for kind in kinds:
            able = [
                obj for obj in others if not restrictions.stops_any(g, terms.COUNTERS, obj, kind)
            ]
            if able:
                least = effect.least - sum(moved.values()) if kind == kinds[-1] else 0
                numbers = await _numbers_to_move(g, effect, giver, kind, able, least, ctx)
                counters.remove_counters(g, giver, kind, sum(numbers), "122.5", ctx.actor)
                for place, taker in enumerate(able):
                    moved[taker.id, kind] = moved.get((taker.id, kind), 0) + numbers[place]


async def _kinds_to_move(g: State, effect: e.MoveCounter, giver: Obj, ctx: Ctx) -> list[str]:
    kinds = list(prohibited.removable(g, giver, effect.kind))
    return kinds if effect.kind or effect.amount is None else await _one_kind(g, kinds, ctx)


async def _one_kind(g: State, kinds: list[str], ctx: Ctx) -> list[str]:
    if not kinds:
        return kinds
    items = [Option("choose", detail=kind) for kind in kinds]
    question = Question(ctx.actor, "option", "which counter?", items, g.objects[ctx.source])
    place = await asking.ask_one(g, question)
    return [kinds[place]]


async def _numbers_to_move(
    g: State, effect: e.MoveCounter, giver: Obj, kind: str, takers: list[Obj], least: int, ctx: Ctx
) -> list[int]:
    """How many counters of one kind each taker is to get."""
    most, source = giver.count(kind), g.objects[ctx.source]
    if effect.amount is not None:
        most = min(most, amounts.natural(g, effect.amount, ctx))
    if len(takers) > 1:
        among = [*takers, giver] if effect.up_to else takers
        division = Division(ctx.actor, source, most, among, "122.5")
        division.last_keeps_rest, division.lethal[0] = effect.up_to, most
        numbers = await asking.divide(g, division)
        return numbers[: len(takers)]
    if effect.up_to:
        prompt = f"move how many {kind} counters from {giver.name()}?"
        allowed = list(range(most, max(0, min(least, most)) - 1, -1))
        question = asking.numbers(ctx.actor, "number", prompt, source, allowed)
        most = await asking.ask_number(g, question)
    return [most]


async def steps_for_kinds(g: State, effect: e.ForKinds, ctx: Ctx) -> list[Effect]:
    holders = await running.pick(g, effect.of, ctx, "take a kind of counter from")
    kinds = list(dict.fromkeys([kind for obj in holders for kind in obj.counters]))
    if effect.just_one:
        kinds = await _one_kind(g, kinds, ctx)
    steps: list[Effect] = []
    for kind in kinds:
        steps.append(await _decided(g, _of_kind(effect.effect, kind), kind, ctx))
    return steps


async def for_kinds(g: State, effect: e.ForKinds, ctx: Ctx) -> None:
    """What is to be done for each kind is decided first, and then all is done at once (608.2f)."""
    steps = await steps_for_kinds(g, effect, ctx)
    for step in steps:
        if not isinstance(step, (e.PutCounters, e.MoveCounter)):
            await running.run(g, step, ctx)
    await _move_at_once(g, [step for step in steps if isinstance(step, e.MoveCounter)], ctx)
    placings = [step for step in steps if isinstance(step, e.PutCounters)]
    if placings:
        await put_at_once(g, placings, ctx)


def _of_kind(effect: Effect, kind: str) -> Effect:
    def named(node: Node) -> Node:
        if isinstance(
            node, (e.PutCounters, e.RemoveCounters, e.MoveCounter, e.EnterWith, CountersOn)
        ):
            return replace(node, kind=kind) if node.kind == e.THAT_KIND else node
        return node

    changed: Effect = tree.rewrite(effect, named)
    return changed


async def _decided(g: State, step: Effect, kind: str, ctx: Ctx) -> Effect:
    if isinstance(step, e.If):
        return step.then if conditions.holds(g, step.condition, ctx) else step.otherwise
    if isinstance(step, e.Either):
        labels = tuple([label.replace(e.THAT_KIND, kind) for label in step.labels])
        return await costs.choose_between(g, replace(step, labels=labels), ctx)
    return step


def register() -> None:
    running.VERBS.update({
        e.PutCounters: put_counters, e.RemoveCounters: remove_counters,
        e.DoubleCounters: double_counters, e.Proliferate: proliferate, e.MoveCounter: move_counter,
        e.CopyCounters: copy_counters, e.ForKinds: for_kinds,
        e.RepeatCounters: repeat_counters,
    })  # fmt: skip
