"""Instructions that cast, copy, counter or redirect spells and abilities."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.events import replacement
from manypaths.engine.queries import amounts, filters, groups, references, restrictions
from manypaths.engine.stack import cast_by_effect, casting, resolving, retargeting, targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import Ctx, Event, Obj, ids_of
from manypaths.engine.turn import special_actions
from manypaths.engine.verdict import QUICK
from manypaths.model import captions, terms
from manypaths.model import effects as e
from manypaths.model.selectors import EACH, Choice, Const
from manypaths.model.types import LAND

_NEXT_COPY: Final = "which copy goes on the stack next? (the last resolves first)"


async def cast(g: State, effect: e.Cast, ctx: Ctx) -> None:
    """Several cards are cast one after another, in the order that the player likes."""
    what, source = effect.what, g.objects[ctx.source]
    low, high = 1, len(cast_by_effect.castable(g, effect, ctx))
    if isinstance(what, Choice):
        low, high = amounts.natural(g, what.low, ctx), amounts.natural(g, what.high, ctx)
    if g.tracing:
        cast_by_effect.tell_of_uncastable(g, effect, ctx)
    tried: list[Obj] = []
    played: list[Obj] = []
    left = 0 if effect.budget is None else amounts.natural(g, effect.budget, ctx)
    while len(tried) < high:
        offer = cast_by_effect.within_budget(effect, left)
        among = [card for card in cast_by_effect.castable(g, offer, ctx) if card not in tried]
        if isinstance(what, Choice) and what.limit is not None:
            so_far = ids_of(played)
            among = [
                card for card in among if groups.is_within(g, what.limit, ctx, [*so_far, card.id])
            ]
        question = asking.objects(ctx.actor, "choose what to cast", source, among)
        is_due = len(tried) < low and not all(map(cast_by_effect.may_be_withheld, among))
        question.between(int(is_due), 1).concerning(effect, ctx)
        chosen = await asking.ask_objects(g, question) if among else []
        if not chosen:
            break
        tried.append(chosen[0])
        if await _play(g, chosen[0], cast_by_effect.leave_of(offer, ctx)):
            played.append(chosen[0])
            left -= amounts.stat(g, g.latest(chosen[0].id), "mana value")
    if effect.name:
        spells = [g.latest(card.id) for card in played]
        ctx.bind(effect.name, ids_of(spells))
        running.track(ctx, spells)
    running.report(ctx, played)


async def _play(g: State, card: Obj, leave: InForce) -> bool:
    assert card.card is not None
    seat, faces, ways = (
        leave.ctx.actor,
        card.card.faces,
        cast_by_effect.ways_to_play(g, card, leave),
    )
    items = [
        Option(
            "choose", number=place, name=faces[face].name, text="" if how is None else how.keyword
        )
        for place, (face, how) in enumerate(ways)
    ]
    place = 0
    if len(ways) > 1:
        question = Question(seat, "option", "cast it how?", items, card)
        question.captions = [
            "" if how is None else captions.of_cost(how.keyword) for _, how in ways
        ]
        question.rule = "601.2b"
        place = await asking.ask_one(g, question)
    face, how = ways[place]
    if how is None and faces[face].types & LAND:
        await special_actions.play_land(g, seat, card, face, [leave])
        return True
    g.note(
        "effect",
        "608.2g",
        "{what} is cast as {cause} resolves",
        what=faces[face].name,
        cause=g.objects[leave.ctx.source],
    )
    is_cast = await casting.cast(g, seat, card, face, how, QUICK, leave)
    if not is_cast:
        said = "Casting {what} can't be completed with those choices, and is reversed"
        g.note("no effect", "601.2 733.1", said, what=faces[face].name)
    return is_cast


async def counter(g: State, effect: e.Counter, ctx: Ctx) -> None:
    found = await running.pick(g, effect.what, ctx, "counter")
    countered: list[Obj] = []
    counters = {kind: amounts.natural(g, number, ctx) for kind, number in effect.counters}
    for obj in [obj for obj in found if obj.zone == terms.STACK]:
        if await resolving.counter(g, obj, effect.zone, effect.place, counters):
            countered.append(obj)
    running.track(ctx, countered)
    running.report(ctx, countered)


async def copy_spell(g: State, effect: e.CopySpell, ctx: Ctx) -> None:
    originals = await running.recall(g, effect.what, ctx, "copy")
    if len(originals) > 1 and amounts.natural(g, effect.times, ctx) > 1:
        await _copy_several_times(g, originals, effect, ctx)
        return
    for original in await asking.order(g, ctx.actor, "which is copied next?", originals):
        if effect.onto_each is not None:
            among = references.find(g, effect.onto_each, ctx)
            await _copy_for_each(g, original, effect, among, ctx)
            continue
        waiting = await _copies_to_make(g, original, effect, ctx)
        while waiting:
            await resolving.copy(g, original, waiting.pop(await _next_copy(g, waiting, ctx)), ctx)


async def _copy_several_times(
    g: State, originals: list[Obj], effect: e.CopySpell, ctx: Ctx
) -> None:
    """The copies of different spells go on the stack in any order (405.3)."""
    waiting: dict[int, list[e.CopySpell]] = {}
    for original in originals:
        waiting[original.id] = await _copies_to_make(g, original, effect, ctx)
    while any(waiting.values()):
        among = [original for original in originals if waiting[original.id]]
        question = asking.objects(ctx.actor, _NEXT_COPY, g.objects[ctx.source], among)
        chosen = await asking.ask_objects(g, question)
        copies = waiting[chosen[0].id]
        await resolving.copy(g, chosen[0], copies.pop(await _next_copy(g, copies, ctx)), ctx)


async def _copy_for_each(
    g: State, original: Obj, effect: e.CopySpell, among: list[Obj], ctx: Ctx
) -> None:
    """One copy for each other object that the original could target (707.10d)."""
    others = [obj for obj in among if obj.id not in filters.targets_of(original)]
    others = retargeting.fit_for_every_target(g, original, others)
    for target in await asking.order(g, ctx.actor, _NEXT_COPY, others):
        scope = ctx.copy()
        scope.bind(EACH.name, [target.id])
        await resolving.copy(g, original, replace(effect, onto=EACH), scope)
    if others:
        plain = replace(effect, times=Const(len(others)))
        for added in (await _copies_to_make(g, original, plain, ctx))[len(others) :]:
            await resolving.copy(g, original, added, ctx)


async def _copies_to_make(
    g: State, original: Obj, effect: e.CopySpell, ctx: Ctx
) -> list[e.CopySpell]:
    """The instruction for each copy. Those that replacement effects add come last."""
    event = Event(terms.COPY, original, ctx.actor, amounts.natural(g, effect.times, ctx))
    if event.amount and g.index.replaced & terms.COPY and not original.is_ability():
        if restrictions.stops_any(g, terms.COPY, original) or not await replacement.replace(
            g, event
        ):
            return []
    copies = [effect] * event.amount
    for more, scope in event.afterwards or []:
        assert isinstance(more, e.CopySpell)
        added = replace(effect, new_targets=effect.new_targets or more.new_targets)
        copies.extend([added] * amounts.natural(g, more.times, scope))
    return copies


async def _next_copy(g: State, waiting: list[e.CopySpell], ctx: Ctx) -> int:
    """Its place in the list. The order matters if only some may have new targets."""
    if waiting[0].new_targets == waiting[-1].new_targets:
        return 0
    items = [Option("choose", detail=label) for label in ("the first copy", "the additional copy")]
    prompt = _NEXT_COPY
    question = Question(ctx.actor, "option", prompt, items, g.objects[ctx.source])
    return len(waiting) - 1 if await asking.ask_one(g, question) else 0


async def double_x(g: State, effect: e.DoubleX, ctx: Ctx) -> None:
    for spell in await running.pick(g, effect.what, ctx):
        if spell.zone == terms.STACK and spell.stacked is not None:
            x = spell.stacked.ctx.x = 2 * spell.stacked.ctx.x
            for ability in g.stack:  # its own abilities that have triggered go by its X (107.3i)
                if ability.stacked is not None and ability.stacked.ctx.source == spell.id:
                    ability.stacked.ctx.x = x
            g.note("effect", "107.3 701.10", "X is now {amount} for {what}", what=spell, amount=x)
    layers.touch(g)


async def change_target(g: State, effect: e.ChangeTarget, ctx: Ctx) -> None:
    found = await running.pick(g, effect.of, ctx, "redirect")
    wanted = [] if effect.to is None else references.find(g, effect.to, ctx)
    only = None if effect.to is None else ids_of(wanted)
    for obj in found:
        before = filters.targets_of(obj)
        if effect.at_random:
            retargeting.reselect_at_random(g, obj, ctx.actor, only)
        elif not effect.just_one:
            await retargeting.choose_anew(g, obj, ctx.actor, not effect.any_number, only)
        elif wanted:
            await retargeting.change_one(g, obj, ctx.actor, wanted[0])
        g.note(
            "target",
            "115.7",
            "{what} is now on the stack{detail}",
            what=obj,
            detail=targets.describe(g, obj),
        )
        targets.announce(g, obj, before)


def register() -> None:
    running.VERBS.update({
        e.Cast: cast, e.Counter: counter, e.CopySpell: copy_spell, e.ChangeTarget: change_target,
        e.DoubleX: double_x,
    })  # fmt: skip
