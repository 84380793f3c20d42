"""Instructions that cast, copy, counter or redirect spells and abilities."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.effects import running
from manypaths.engine.queries import amounts, filters
from manypaths.engine.stack import cast_by_effect, casting, resolving, targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import Ctx, Obj, ids_of
from manypaths.engine.turn import special_actions
from manypaths.engine.verdict import QUICK
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.selectors import Choice
from manypaths.model.types import LAND


async def cast(g: State, effect: e.Cast, ctx: Ctx) -> None:
    """Several cards are cast one after another, in the order that the player likes."""
    what, source = effect.what, g.objects[ctx.source]
    low, high = 1, len(cast_by_effect.castable(g, effect, ctx))
    if isinstance(what, Choice):
        low, high = amounts.natural(g, what.low, ctx), amounts.natural(g, what.high, ctx)
    tried: list[Obj] = []
    played: list[Obj] = []
    while len(tried) < high:
        among = [card for card in cast_by_effect.castable(g, effect, ctx) if card not in tried]
        question = asking.objects(ctx.actor, "choose what to cast", source, among)
        question.between(min(int(len(tried) < low), len(among)), 1).concerning(effect, ctx)
        chosen = await asking.ask_objects(g, question) if among else []
        if not chosen:
            break
        tried.append(chosen[0])
        if await _play(g, chosen[0], cast_by_effect.leave_of(effect, ctx)):
            played.append(chosen[0])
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
        place = await asking.ask_one(g, Question(seat, "option", "cast it how?", items, card))
    face, how = ways[place]
    if how is None and faces[face].types & LAND:
        await special_actions.play_land(g, seat, card, face, False)
        return True
    g.note("608.2g", "{0} is cast as {1} resolves", faces[face].name, g.objects[leave.ctx.source])
    return await casting.cast(g, seat, card, face, how, QUICK, leave)


async def counter(g: State, effect: e.Counter, ctx: Ctx) -> None:
    found = await running.pick(g, effect.what, ctx, "counter")
    countered: list[Obj] = []
    for obj in found:
        if obj.zone == terms.STACK and await resolving.counter(g, obj, effect.zone, effect.place):
            countered.append(obj)
    running.track(ctx, countered)
    running.report(ctx, countered)


async def copy_spell(g: State, effect: e.CopySpell, ctx: Ctx) -> None:
    originals = await running.recall(g, effect.what, ctx, "copy")
    for original in originals:
        for _ in range(amounts.natural(g, effect.times, ctx)):
            await resolving.copy(g, original, effect, ctx)


async def change_target(g: State, effect: e.ChangeTarget, ctx: Ctx) -> None:
    found = await running.pick(g, effect.of, ctx, "redirect")
    only = None if effect.to is None else ids_of(filters.find(g, effect.to, ctx))
    for obj in found:
        before = filters.targets_of(obj)
        await targets.choose_anew(g, obj, ctx.actor, not effect.any_number, only)
        g.note("115.7", "{0} is now on the stack{1}", obj, targets.describe(g, obj))
        targets.announce(g, obj, before)


def register() -> None:
    running.VERBS.update({
        e.Cast: cast, e.Counter: counter, e.CopySpell: copy_spell, e.ChangeTarget: change_target,
    })  # fmt: skip
