"""Instructions about other instructions."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking, how_much
from manypaths.engine.choices.decisions import NO, DecisionKind, choice_rule
from manypaths.engine.effects import joint_actions, joint_attaching, joint_creation, running
from manypaths.engine.effects.naming import Gathering
from manypaths.engine.errors import BoundError
from manypaths.engine.events import replacement, triggers
from manypaths.engine.mana import payment
from manypaths.engine.queries import amounts, conditions, prohibited, references
from manypaths.engine.reasons import instructions
from manypaths.engine.stack import cast_by_effect, cost_payment, costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.engine.turn import loops
from manypaths.engine.turn.lookahead import Process
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.base import Effect
from manypaths.model.changes import GiveControl
from manypaths.model.selectors import ACTOR, Compare, Const, ControlledBy, Only, Result, Var

MAX_REPEATS: Final = 10_000


async def if_(g: State, effect: e.If, ctx: Ctx) -> None:
    holds = conditions.holds(g, effect.condition, ctx)
    if g.explaining and not holds and effect.otherwise == e.NOTHING:
        instructions.condition_fails(g, effect.condition, ctx)
    await running.run(g, effect.then if holds else effect.otherwise, ctx)


async def may(g: State, effect: e.May, ctx: Ctx) -> None:
    if not await is_taken(g, effect, ctx):
        await running.run(g, effect.otherwise, ctx)
        return
    for _ in range(_times_done(g, effect.action, ctx) if isinstance(effect.then, e.Reflex) else 1):
        await running.run(g, effect.then, ctx)


def _times_done(g: State, action: Effect, ctx: Ctx) -> int:
    """With twice the counters or tokens that it asked for, it has been done twice (603.12a)."""
    core, affected = _core(action), [g.objects[number] for number in ctx.affected]
    if isinstance(core, e.PutCounters) and isinstance(core.amount, Const) and not core.deed:
        made, asked = ctx.result, core.amount.value * len(affected)
    elif isinstance(core, e.Create) and isinstance(core.amount, Const):
        made = len([token for token in affected if token.base is affected[0].base])
        asked = core.amount.value
    else:
        return 1
    return max(1, made // asked) if asked else 1


async def is_taken(g: State, effect: e.May, ctx: Ctx) -> bool:
    """Offer the action, and say whether it has been done."""
    seats = references.seats(g, effect.player, ctx)
    outer = ctx.actor
    done = False
    for seat in seats:
        ctx.actor = seat
        is_answered = effect.then != e.NOTHING or effect.otherwise != e.NOTHING
        ctx.in_option = is_answered and not isinstance(effect.then, e.Reflex)
        done = await _attempt(g, effect, ctx)
        ctx.in_option = False
    ctx.actor = outer
    return done


async def _attempt(g: State, effect: e.May, ctx: Ctx) -> bool:
    action = effect.action
    possible = costs.is_possible(g, action, ctx)
    if g.tracing and not possible:
        _tell_of_obstacle(g, _core(action), ctx)
    if effect.optional or _needs_mana_made(g, action, ctx):
        is_cost = isinstance(_core(action), e.Pay)
        if not await accepts(g, effect, effect.text, is_cost, possible, ctx):
            return False
    if isinstance(action, e.Pay):
        return await _pay(g, action, ctx)
    if not possible and ctx.in_option and _takes_several(g, action, ctx):
        return False  # it is a cost, and none is paid in part (118.12, 118.3)
    await running.run(g, action, ctx)
    is_uncertain = _may_fail(action) or _awaits_counters(effect) or _hands_over(effect)
    return possible and (ctx.result > 0 or not is_uncertain)


def _hands_over(effect: e.May) -> bool:
    """Whether "if they do" asks that a permanent has changed control."""
    action = _core(effect.action)
    gives_control = isinstance(action, e.Apply) and isinstance(action.changes[0], GiveControl)
    return gives_control and not effect.optional


def _takes_several(g: State, action: Effect, ctx: Ctx) -> bool:
    ref = costs.object_of(action)
    return ref is not None and running.least(g, ref, ctx) > 1


def _awaits_counters(effect: e.May) -> bool:
    """Whether "when you do" needs counters to have been put on, which may be replaced (603.12)."""
    action = _core(effect.action)
    is_putting = isinstance(action, e.PutCounters) and not action.deed
    return is_putting and isinstance(effect.then, e.Reflex)


def _tell_of_obstacle(g: State, action: Effect, ctx: Ctx) -> None:
    if isinstance(action, e.Cast):
        cast_by_effect.tell_of_uncastable(g, action, ctx)
    verdict = Verdict()
    if g.index.forbidden and not prohibited.may_do(g, action, g.players[ctx.actor], ctx, verdict):
        g.note("forbid", " ".join(verdict.rules), "{detail}", detail="; ".join(verdict.reasons))


def _needs_mana_made(g: State, action: Effect, ctx: Ctx) -> bool:
    """Nobody has to activate mana abilities, even for a payment that is mandatory (118.3c)."""
    if not isinstance(action, e.Pay):
        return False
    bill = costs.resolution_bill(action, ctx)
    costs.total(g, [action.cost] * amounts.natural(g, action.times, ctx), bill, ctx)
    return not payment.is_in_pool(g, bill)


def _may_fail(action: Effect) -> bool:
    """Whether only trying tells if it can be done: casting, or attaching (303.4i, 701.3b)."""
    last = _core(action.steps[-1] if isinstance(action, e.Seq) and action.steps else action)
    if isinstance(last, e.Move):
        return last.attached_to is not None
    return isinstance(last, (e.Create, e.Attach, e.ExchangeControl, e.Transform)) or isinstance(
        _core(action), e.Cast
    )


async def accepts(
    g: State, offer: Effect, text: str, is_cost: bool, possible: bool, ctx: Ctx
) -> bool:
    """Whether the actor takes an option."""
    kind: DecisionKind = "pay" if is_cost else "may"
    player = g.players[ctx.actor]
    prompt = text or ("pay for it" if is_cost else "do it")
    question = asking.yes_no(player.id, kind, f"{prompt}?", g.objects[ctx.source], possible)
    question.rule = "118.12 118.3" if is_cost else choice_rule(ctx)
    if await asking.confirm(g, question.concerning(offer, ctx)):
        return True
    said = "{who} doesn't {detail}" if possible else "{who} can't {detail}"
    g.note(
        "decline", "118.12" if is_cost else choice_rule(ctx), said, player, detail=text or "do that"
    )
    if not possible:  # why not may be a matter of hidden cards
        g.hide_last_note(player.id, "{who} doesn't {detail}")
    return False


def _core(action: Effect) -> Effect:
    if isinstance(action, e.Vary):
        return _core(action.effect)
    return _core(action.effect) if isinstance(action, e.Tally) else action


async def _pay(g: State, effect: e.Pay, ctx: Ctx) -> bool:
    every = [effect.cost] * amounts.natural(g, effect.times, ctx)
    ready = await cost_payment.prepare(g, every, costs.resolution_bill(effect, ctx), ctx, QUICK)
    if ready is None:
        return False
    await cost_payment.pay(g, ready, ctx)
    if effect.purpose == "cumulative upkeep":
        triggers.deed(g, "has its upkeep paid", g.objects[ctx.source])
    return True


async def pay(g: State, effect: e.Pay, ctx: Ctx) -> None:
    await _pay(g, effect, ctx)


async def for_each(g: State, effect: e.ForEach, ctx: Ctx) -> None:
    found = await running.recall(g, effect.of, ctx, "affect")
    if len(found) > 1 and not effect.ordered and joint_creation.begins_by_creating(effect.effect):
        await joint_creation.for_each(g, effect, found, ctx)
        return
    if len(found) > 1 and joint_attaching.is_optional_attaching(effect.effect):
        await joint_attaching.for_each(g, effect, found, ctx)
        return
    if len(found) > 1 and (ransom := _ransom_in(effect)) is not None:
        await _ransom_each(g, ransom, effect.name, found, ctx)
        return
    is_plain = len(found) > 1 and not effect.ordered and not effect.gathers
    if is_plain and joint_actions.can_be_joint(effect.effect):
        await joint_actions.for_each(g, effect, found, ctx)
        return
    if effect.ordered:
        members, found = found, []
        for player in g.apnap():
            own = [member for member in members if member.controller == player.id]
            chooser = player.id if effect.by_controllers else ctx.controller
            found += await asking.order(g, chooser, "which is next?", own)
    gathering = Gathering(ctx, effect.gathers)
    casts = len(found) > 1 and tree.contains(effect.effect, (e.Cast, e.CopySpell))
    while found:
        obj = await _next_to_cast(g, found, ctx) if casts else found[0]
        found = [other for other in found if other is not obj] if casts else found[1:]
        ctx.bind(effect.name, [obj.id])
        await running.run(g, effect.effect, ctx)
        gathering.end_pass()
    gathering.finish()


def _ransom_in(loop: e.ForEach) -> e.May | None:
    """The offer in "for each creature, destroy it unless its controller pays"."""
    offer, member = loop.effect, Var(loop.name)
    if loop.gathers or not isinstance(offer, e.May) or offer.then != e.NOTHING:
        return None
    fate = offer.otherwise.action if isinstance(offer.otherwise, e.Do) else offer.otherwise
    if not isinstance(fate, (e.Destroy, e.Sacrifice, e.Discard, e.Move)):
        return None
    return offer if fate.what == member and isinstance(offer.action, e.Pay) else None


async def _ransom_each(g: State, offer: e.May, name: str, members: list[Obj], ctx: Ctx) -> None:
    """Each player in turn pays for some of theirs, and the rest go at once (101.4, 608.2f)."""
    outer = ctx.actor
    unpaid: list[int] = []
    for player in g.apnap():
        for member in members:
            ctx.bind(name, [member.id])
            if player.id in references.seats(g, offer.player, ctx):
                ctx.actor, ctx.in_option = player.id, True
                if not await _attempt(g, offer, ctx):
                    unpaid.append(member.id)
                ctx.actor, ctx.in_option = outer, False
    ctx.bind(name, unpaid)
    fate = offer.otherwise
    if isinstance(fate, e.Do) and isinstance(fate.action, e.Sacrifice):
        fate = e.Do(fate.players, e.Sacrifice(Only(Var(name), ControlledBy(ACTOR))))
    await running.run(g, fate, ctx)


async def _next_to_cast(g: State, waiting: list[Obj], ctx: Ctx) -> Obj:
    """Spells go on the stack in the order that the player likes; players go in turn (608.2f)."""
    if waiting[0].zone == terms.PLAYERS:
        return waiting[0]
    question = asking.objects(ctx.actor, "which is next?", g.objects[ctx.source], waiting)
    question.rule = "608.2f"
    chosen = await asking.ask_objects(g, question)
    return chosen[0]


async def repeat(g: State, effect: e.Repeat, ctx: Ctx) -> None:
    gathering = Gathering(ctx, effect.gathers)
    times = effect.times
    if times is None:
        await _repeat_while_wanted(g, effect, gathering, ctx)
    else:
        count = amounts.natural(g, times, ctx)
        for _ in range(min(count, MAX_REPEATS)):
            await running.run(g, effect.effect, ctx)
            gathering.end_pass()
        if count > MAX_REPEATS and not g.over:
            raise BoundError(f"an instruction is to be followed more than {MAX_REPEATS} times")
    gathering.finish()


async def _repeat_while_wanted(g: State, effect: e.Repeat, gathering: Gathering, ctx: Ctx) -> None:
    for repeats in range(MAX_REPEATS):
        ctx.note("repeats", repeats)
        ctx.note("again", 0)
        await running.run(g, effect.effect, ctx)
        gathering.end_pass()
        goes_on = await _wants_more(g, effect, ctx) if effect.at_will else ctx.number("again") > 0
        if not goes_on or g.over:
            return
        if not effect.at_will and loops.is_time_to_look(repeats):
            await loops.cut_short(g, _Repeating(effect, ctx), repeats, [])
    raise BoundError(f"an instruction is to be followed more than {MAX_REPEATS} times")


class _Repeating(Process):
    """An instruction that says to repeat it."""

    def __init__(self, effect: e.Repeat, ctx: Ctx) -> None:
        self.effect = effect
        self.real = self.ctx = ctx

    def is_all_in_the_position(self) -> bool:
        return False

    def begin(self) -> None:
        self.ctx = self.real.copy()

    async def step(self, g: State) -> bool:
        ctx = self.ctx
        ctx.note("repeats", ctx.number("repeats") + 1)
        ctx.note("again", 0)
        await running.run(g, self.effect.effect, ctx)
        return ctx.number("again") > 0


async def _wants_more(g: State, effect: e.Repeat, ctx: Ctx) -> bool:
    question = asking.yes_no(ctx.actor, "may", "repeat the process?", g.objects[ctx.source], True)
    question.usual = [question.items.index(NO)]  # or else it would never end
    return await asking.confirm(g, question.concerning(effect, ctx))


async def again(g: State, effect: e.Again, ctx: Ctx) -> None:
    most = effect.most
    if most is None or conditions.holds(g, Compare(Result("repeats"), "<", most), ctx):
        ctx.note("again", 1)


async def replaceable(g: State, effect: e.Replaceable, ctx: Ctx) -> None:
    if g.index.replaced & terms.DEED:
        for doer in references.find(g, effect.doer, ctx):
            number = amounts.natural(g, effect.amount, ctx)
            if not await replacement.replace_deed(g, effect.deed, doer, number):
                return
    await running.run(g, effect.effect, ctx)


async def once(g: State, effect: e.Once, ctx: Ctx) -> None:
    named = Use("done by name", ctx.controller, g.objects[ctx.source].name())
    key = named if effect.by_name else amounts.use_of("done", ctx)
    if not g.count(key, not effect.by_name):
        g.add_count(key, not effect.by_name)
        await running.run(g, effect.effect, ctx)


async def note(g: State, effect: e.Note, ctx: Ctx) -> None:
    ctx.note(effect.name, amounts.amount(g, effect.amount, ctx))


async def vary(g: State, effect: e.Vary, ctx: Ctx) -> None:
    highest = None if effect.most is None else amounts.natural(g, effect.most, ctx)

    def is_possible(number: int) -> bool:
        return (highest is None or number <= highest) and costs.is_possible_with(
            g, effect, number, ctx
        )

    most = how_much.most_possible(is_possible, how_much.MOST_LISTED)
    kind: DecisionKind = "number" if effect.name else "x"
    prompt = "how much?" if effect.name else "choose X"
    among = list(range(min(effect.least, most), most + 1))
    question = asking.numbers(ctx.actor, kind, prompt, g.objects[ctx.source], among)
    unlisted = is_possible if most == how_much.MOST_LISTED else None
    number = await how_much.choose(g, question.concerning(effect, ctx), unlisted)
    costs.set_number(effect, number, ctx)
    await running.run(g, effect.effect, ctx)
    ctx.result = number


async def either(g: State, effect: e.Either, ctx: Ctx) -> None:
    chosen = await costs.choose_between(g, effect, ctx)
    await running.run(g, chosen, ctx)


async def let(g: State, effect: e.Let, ctx: Ctx) -> None:
    ctx.x = amounts.natural(g, effect.x, ctx)
    g.note("choose", "107.3c 608.2h", "X is {amount}", amount=ctx.x)
    await running.run(g, effect.effect, ctx)


async def tally(g: State, effect: e.Tally, ctx: Ctx) -> None:
    await running.run(g, effect.effect, ctx)
    running.name_outcome(ctx, effect.name)


def register() -> None:
    running.VERBS.update({
        e.If: if_, e.May: may, e.Pay: pay, e.Either: either, e.Let: let, e.Tally: tally,
        e.ForEach: for_each, e.Repeat: repeat,
        e.Replaceable: replaceable,
        e.Again: again, e.Once: once, e.Note: note, e.Vary: vary,
    })  # fmt: skip
