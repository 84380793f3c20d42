"""Instructions that deal damage (120), fighting among them (701.14)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Division
from manypaths.engine.effects import running, shares
from manypaths.engine.events import damage, triggers
from manypaths.engine.queries import conditions, references
from manypaths.engine.reasons import striking
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Ref
from manypaths.model.selectors import DEALER
from manypaths.model.types import CREATURE


async def hits_of(g: State, effect: e.Damage, ctx: Ctx) -> list[Event]:
    """The damage that an instruction calls for, with every choice made."""
    sources = references.find(g, effect.source, ctx)
    hits: list[Event] = []
    for source in sources:
        if effect.by_each:
            ctx.bind(DEALER.name, [source.id])
        for part in effect.hits:
            portions = await shares.shares_of(g, part.to, part.amount, ctx, running.DAMAGING)
            if part.divided_by is not None:
                portions = await _divided(g, portions, part.divided_by, source, ctx)
            for recipient, amount in portions:
                if damage.can_be_damaged(g, recipient):
                    hits.append(damage.hit(source, recipient, amount, False))
                    if not amount:
                        said = "{who} would deal 0 damage to {what}, and so deals none"
                        g.note("no damage", "120.8", said, source, recipient)
    for hit in hits:
        hit.unpreventable = effect.unpreventable
    return hits


async def deal_damage(g: State, effect: e.Damage, ctx: Ctx) -> None:
    hits = await hits_of(g, effect, ctx)
    room: dict[int, int] = {}  # how much more each permanent can take before any is excess
    for hit in hits:
        if hit.subject and hit.other and hit.other.zone == terms.BATTLEFIELD:
            limit = damage.lethal(g, hit.subject, hit.other)
            room[hit.other.id] = min(limit, room.get(hit.other.id, limit))
    if effect.excess_to is not None and conditions.holds(g, effect.excess_if, ctx):
        hits = _with_excess_moved(g, hits, room, effect.excess_to, ctx)
    dealt = await damage.deal(g, damage.joined(hits))
    running.report(ctx, [event.other for event in dealt if event.other is not None])
    ctx.result = sum(event.amount for event in dealt)
    for event in dealt:
        if event.other is not None and event.other.id in room:
            room[event.other.id] -= event.amount
    ctx.note("excess", sum([-left for left in room.values() if left < 0]))  # 120.4a


async def _divided(
    g: State, portions: list[tuple[Obj, int]], by: Ref, source: Obj, ctx: Ctx
) -> list[tuple[Obj, int]]:
    """Each of the portions is the whole amount, which a player now shares out."""
    among = [recipient for recipient, _ in portions if damage.can_be_damaged(g, recipient)]
    seats = references.seats(g, by, ctx)
    if not among or not seats or not portions[0][1]:
        return []
    parts = await asking.divide(g, Division(seats[0], source, portions[0][1], among, "608.2d"))
    return [(among[place], part) for place, part in enumerate(parts) if part]


def _with_excess_moved(
    g: State, hits: list[Event], room: dict[int, int], to: Ref, ctx: Ctx
) -> list[Event]:
    """120.4a. This comes before any replacement or prevention."""
    left, scope = dict(room), ctx.copy()
    moved: list[Event] = []
    for hit in hits:
        source, scope.candidate = hit.subject, hit.other
        if source is None or hit.other is None or hit.other.id not in left:
            continue
        excess = max(0, hit.amount - left[hit.other.id])
        left[hit.other.id] -= hit.amount - excess
        for recipient in references.find(g, to, scope)[:1] if excess else []:
            g.note(
                "assign",
                "120.4a",
                "{amount} excess damage goes to {what} instead",
                what=recipient,
                amount=excess,
            )
            hit.amount -= excess
            moved.append(damage.hit(source, recipient, excess, False))
            moved[-1].unpreventable = hit.unpreventable
    return hits + moved


async def fight(g: State, effect: e.Fight, ctx: Ctx) -> None:
    first = await running.pick_permanents(g, effect.first, ctx, "fight with")
    second: list[Obj] = []
    if effect.second is not None:
        second = await running.pick_permanents(g, effect.second, ctx, "fight")
    first = [obj for obj in first if obj.is_type(CREATURE)]  # 701.14b
    second = [obj for obj in second if obj.is_type(CREATURE)]
    pairs = await _paired(g, first, second, ctx) if effect.in_pairs else [first + second]
    hits: list[Event] = []
    fighters: list[Obj] = []
    for pair in [pair for pair in pairs if len(pair) == 2]:
        one, other = pair[0], pair[1]
        g.note("fight", "701.14a", "{who} fights {what}", one, other)
        if g.tracing:
            striking.fighting(g, pair)
        hits.append(damage.hit(one, other, one.now.power, False))
        hits.append(damage.hit(other, one, other.now.power, False))
        fighters += [one] if one is other else pair
    triggers.confirm(g, triggers.notice_deeds(g, "fights", fighters))
    if hits:
        victim = pairs[-1][-1]
        room = damage.lethal(g, pairs[-1][0], victim)
        dealt = await damage.deal(g, damage.joined(hits))
        taken = sum([event.amount for event in dealt if event.other is victim])
        ctx.note("excess", max(0, taken - room))  # of what the second was dealt (120.10)
    elif first or second:
        said = "{who} doesn't fight, since there are not two creatures to do so"
        g.note("no effect", "701.14b", said, (first + second)[0])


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


def register() -> None:
    running.VERBS.update({
        e.Damage: deal_damage, e.Fight: fight,
    })  # fmt: skip
