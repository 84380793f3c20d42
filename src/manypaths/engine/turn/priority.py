"""Priority (117): what a player can do with it, and what happens between one and the next."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.continuous import durations
from manypaths.engine.errors import BoundError
from manypaths.engine.mana import unspent
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import rules, visibility
from manypaths.engine.stack import activating, casting, permission, resolving, triggered
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Obj
from manypaths.engine.turn import (
    game_end,
    legal_actions,
    loops,
    pregame,
    special_actions,
    state_based,
    steps,
)
from manypaths.engine.turn.lookahead import Process
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.base import Ability

MAX_RESOLUTIONS: Final = 100_000  # in one step
MAX_CHECKS: Final = 25_000  # of state-based actions, before a player gets priority
_DECISION_RULES: Final = {
    "priority": "117.1", "mulligan": "103.5", "bottom": "103.5", "attack": "508.1",
    "block": "509.1", "targets": "601.2c", "modes": "700.2", "x": "107.3a", "order": "603.3b",
    "replacement": "616.1", "pay": "118.3", "retarget": "115.7", "name": "201.4",
}  # fmt: skip


async def play(g: State) -> None:
    """Play from the start, or from any point at which a player has priority, to the end."""
    if g.step == terms.PREGAME and not g.over:
        await pregame.open_hands(g)
        await next_step(g)
    while not g.over:
        if g.conceding:
            await let_go(g)
            continue
        options = legal_actions.list_options(g, g.priority)
        place = 0
        if len(options) > 1 or g.is_hands_on(g.priority) or g.is_given:
            seat = rules.decider(g, g.priority)
            place = await Decision(seat, "priority", options.copy(), "what do you do?")
            g.is_given = False
        if place:
            await act(g, options[place], QUICK)
        elif _hand_on(g):
            pass
        elif g.stack:
            await _all_passed(g)
        else:
            await next_step(g)


async def act(g: State, option: Option, v: Verdict) -> bool:
    """Take a legal action for the player with priority, and go on until someone next has it.

    Say whether it was completed; if not, it has been reversed (733).
    """
    seat = g.priority
    if option.verb == "pass":
        if not _hand_on(g):
            await _all_passed(g)
        return True
    obj = g.objects[option.subject]
    done, g.has_given_up = True, False
    if option.verb == "play":
        await special_actions.play_land(g, seat, obj, option.number)
    elif option.verb == "cast":
        done = await casting.cast(g, seat, obj, option.number, _method(g, obj, option), v)
    elif option.verb == "special":
        done = await special_actions.take(g, seat, obj, option.number, v)
    else:
        ability = activating.abilities_of(obj)[option.number]
        done = await activating.activate(g, seat, obj, ability, v)
    if not done:
        if not g.has_given_up:
            g.note(
                "refuse",
                "733.1",
                "{who} can't complete that action, so it is reversed",
                g.players[seat],
            )
        g.reversed.append(option)
        return False
    await settle(g)
    _give_priority(g, seat)  # 117.3c
    return True


async def concede(g: State, seat: int) -> None:
    """104.3a. It takes no priority, and no effect can forbid or replace it."""
    g.note("lose", "104.3a", "{who} concedes", g.players[seat])
    await game_end.lose(g, [g.players[seat]])
    await settle(g)
    _give_priority(g, g.priority)


async def let_go(g: State) -> None:
    """Those who are waiting to concede do so, unless they are out already."""
    seats, g.conceding = g.conceding, NO_IDS
    for seat in seats:
        if not g.over and not g.players[seat].lost:
            await concede(g, seat)


def _method(g: State, card: Obj, option: Option) -> Ability | None:
    return casting.method_called(g, g.priority, card, option.number, option.detail)


def _give_priority(g: State, seat: int) -> None:
    g.priority = g.next_seat(seat) if g.players[seat].lost else seat  # 800.4j
    g.passes = 0
    if g.needs.awaits_durations:
        durations.watch_stack(g)
    if g.reversed:
        g.reversed = []


def _hand_on(g: State) -> bool:
    """Pass priority to the next player, unless everyone has now passed (117.3d)."""
    passes = g.passes + 1
    waiting = -passes
    for player in g.players:
        waiting += int(not player.lost)
    if waiting <= 0:
        return False
    _give_priority(g, g.next_seat(g.priority))
    g.passes = passes
    return True


async def _all_passed(g: State) -> None:
    """117.4."""
    if not g.stack:
        await next_step(g)
        return
    await _resolve(g)
    if g.stack and not g.over and loops.is_time_to_look(g.resolutions):
        if g.director is not None and g.director.counts_rounds():
            return
        able = [
            player.id for player in g.apnap() if len(legal_actions.list_options(g, player.id)) > 1
        ]
        await loops.cut_short(g, _Resolving(), g.resolutions, able)


class _Resolving(Process):
    """What the stack does if nobody responds."""

    async def step(self, g: State) -> bool:
        await _resolve(g)
        return len(g.stack) > 0 and g.resolutions > 0

    def stage(self, g: State) -> str:
        top = g.stack[-1]
        text = "" if top.stacked is None else top.stacked.ctx.ability
        return f"{top.controller} {top.name()} {text}"


async def _resolve(g: State) -> None:
    if g.resolutions >= MAX_RESOLUTIONS:
        raise BoundError(f"more than {MAX_RESOLUTIONS:,} spells and abilities resolve in one step")
    await resolving.resolve_top(g)
    g.resolutions += 1
    g.unchecked = True
    if g.ending:  # 724.1c
        while g.step != terms.PREGAME and await state_based.check(g):  # 727.3
            pass
        await next_step(g)
        return
    await settle(g)
    _give_priority(g, g.active)  # 117.3b


async def next_step(g: State) -> None:
    """Go on to the next step in which a player gets priority."""
    while not g.over:
        if any(player.pool for player in g.players):
            await unspent.empty_pools(g)  # 500.5
        if steps.may_skip_by_choice(g):
            await steps.advance_by_choice(g)
        else:
            steps.advance(g)
        if g.over:
            break
        if not steps.begin(g):
            await steps.perform(g)
        steps.announce(g)
        if g.step == terms.UNTAP_STEP:
            continue  # 502.4
        eventful = False
        if g.pending or (g.unchecked and not state_based.are_settled(g)):
            eventful = await settle(g)
        if g.step != terms.CLEANUP:
            break
        if eventful:
            g.note("rule", "514.3a", "Players get priority, and another cleanup step will follow")
            g.upcoming.append(terms.CLEANUP)
            break
    _give_priority(g, g.active)


async def settle(g: State) -> bool:
    """State-based actions, then triggers, until there are none (117.5). Say if there were any."""
    eventful = False
    for checks in range(MAX_CHECKS):
        if g.over or not (g.unchecked or g.pending):
            return eventful
        if loops.is_time_to_look(checks):
            await loops.cut_short(g, _Checking(), checks, [])
        if g.unchecked:
            if not state_based.are_settled(g) and await state_based.check(g):
                eventful = True
        else:
            await triggered.stack_pending(g)
            g.unchecked = eventful = True
    raise BoundError(f"state-based actions are checked more than {MAX_CHECKS:,} times in a row")


class _Checking(Process):
    """State-based actions that call for more."""

    async def step(self, g: State) -> bool:
        await state_based.check(g)
        return g.unchecked


async def rehearse(g: State, option: Option) -> None:
    """Go through the choices for an illegal spell or activation. Nothing is changed."""
    obj = g.objects[option.subject]
    if option.verb == "cast":
        await casting.rehearse(g, g.priority, obj, option.number, _method(g, obj, option))
    else:
        await activating.rehearse(g, g.priority, obj, activating.abilities_of(obj)[option.number])


def objections(g: State, decision: Decision, option: object) -> Verdict:
    """Why something is not among a decision's options."""
    v = Verdict()
    if decision.kind == "priority" and isinstance(option, Option):
        if 0 <= option.subject < len(g.objects) and g.exists(g.objects[option.subject]):
            if visibility.knows(g, decision.player, g.objects[option.subject]):
                check(g, option, v)
    if v.clear():
        v.add(_DECISION_RULES.get(decision.kind, "608.2d"), f"{option!r} is not among the options")
    return v


def check(g: State, option: Option, v: Verdict) -> bool:
    """Whether the player with priority may begin an action, by the checks that list them."""
    seat, obj = g.priority, g.objects[option.subject]
    supply = Supply(g, seat)
    abilities = activating.abilities_of(obj)
    has_face = option.number in legal_actions.faces_of(obj)
    if option.verb == "play" and has_face:
        return permission.may_play_land(g, seat, obj, option.number, v)
    if option.verb == "cast" and has_face:
        return casting.can_cast(g, seat, obj, option.number, _method(g, obj, option), supply, v)
    if option.verb == "special":
        return special_actions.can_take(g, seat, obj, option.number, supply, v)
    if option.verb in ("activate", "make mana") and 0 <= option.number < len(abilities):
        return activating.can_activate(g, seat, obj, abilities[option.number], supply, v)
    v.stop("117.1", "{0} offers no such action", obj)
    return False
