"""When lasting effects end (611.2)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from manypaths.engine.continuous import layers, text_changes
from manypaths.engine.queries import conditions, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.objects import NOBODY, Ctx, Stacked
from manypaths.engine.state.position import PRESENT
from manypaths.model import changes as c
from manypaths.model import tree
from manypaths.model.base import Ability, Condition
from manypaths.model.effects import Apply
from manypaths.model.selectors import Matches

# How a duration stands before its effect begins. One that has lapsed has ended, and holds again.
_NOT_BEGUN: Final = 0
_RUNNING: Final = 1
_ENDED: Final = 2
_LAPSED: Final = 3
_WAITING: Final = (c.NEXT_TURN, c.FROM_NEXT_TURN, c.NEXT_UNTAP)
_FOR_ONE_TURN: Final = (c.NEXT_TURN, c.NEXT_COMBAT, c.EXTRA_TURN, c.CONTROLLERS_NEXT_TURN)
_INTO_YOUR_NEXT_TURN: Final = (c.YOUR_NEXT_UPKEEP, c.YOUR_NEXT_END_STEP, c.END_OF_YOUR_NEXT_TURN)


def _keep(g: State, kept: list[Lasting], rule: str) -> bool:
    if len(kept) == len(g.lasting):
        return False
    if g.tracing:
        for lasting in g.lasting:
            if lasting not in kept and not _is_spent(g, lasting):
                g.note(
                    "effect", rule, "An effect of {cause} ends", cause=g.objects[lasting.ctx.source]
                )
    if g.needs.reread is not None:
        text_changes.before_ending(g, kept)
    g.lasting = kept
    return True


def _is_spent(g: State, lasting: Lasting) -> bool:
    objects = lasting.objects
    return objects is not None and all(g.successor[number] != PRESENT for number in objects)


def end_unmet(g: State) -> bool:
    """End "for as long as" effects whose condition has failed (611.2b); say if there were any."""
    kept = [
        lasting for lasting in g.lasting if _is_met(g, lasting.duration().condition, lasting.ctx)
    ]
    return _keep(g, kept, "611.2b")


def _is_met(g: State, condition: Condition | None, ctx: Ctx) -> bool:
    """A duration that tracks a permanent ends when that phases out (702.26f)."""
    if g.phased_out:
        for node in tree.walk(condition):
            if isinstance(node, Matches) and any(
                tracked.phased_out for tracked in references.find(g, node.ref, ctx)
            ):
                return False
    return conditions.holds(g, condition, ctx)


def watch_stack(g: State) -> None:
    """Follow the "for as long as" conditions of effects that are yet to begin (611.2b)."""
    for obj in g.stack:
        stacked = obj.stacked
        if stacked is not None and stacked.script is not None and stacked.script.has_duration:
            for place, (condition, ctx) in enumerate(_awaited(stacked)):
                stage = obj.marks.get(("duration", place), _NOT_BEGUN)
                if not _is_met(g, condition, ctx):
                    stage = _NOT_BEGUN if stage == _NOT_BEGUN else _ENDED
                elif stage == _ENDED:
                    stage = _RUNNING if obj.id == g.resolving else _LAPSED
                elif stage == _NOT_BEGUN:
                    stage = _RUNNING
                obj.mark(("duration", place), stage)


def _awaited(stacked: Stacked) -> list[tuple[Condition, Ctx]]:
    found: list[tuple[Condition, Ctx]] = []
    for mode, chosen in zip(stacked.chosen_modes(), stacked.targets, strict=False):
        ctx = stacked.ctx.copy()
        ctx.include(chosen)
        for node in tree.walk(mode, Ability):
            if isinstance(node, c.Duration) and node.condition is not None:
                found.append((node.condition, ctx))
    return found


def is_under_way(g: State, duration: c.Duration, ctx: Ctx) -> bool:
    """Whether an effect can begin: its condition holds, and has not failed meanwhile (611.2b)."""
    if duration.condition is None:
        return True
    holder = g.objects[ctx.holder]
    if ctx.holder != NOBODY and holder.stacked is not None:
        for place, (condition, _) in enumerate(_awaited(holder.stacked)):
            if condition is duration.condition and holder.marks.get(("duration", place)) == _LAPSED:
                g.note(
                    "no effect",
                    "611.2b",
                    "The duration of an effect of {cause} has already ended",
                    cause=holder,
                )
                return False
    return _is_met(g, duration.condition, ctx)


def is_dormant(g: State, lasting: Lasting) -> bool:
    """Whether an effect is for a turn that has not come yet."""
    kind = lasting.duration().kind
    if kind == c.NEXT_COMBAT or kind == c.CONTROLLERS_NEXT_TURN:
        return lasting.player == NOBODY
    if kind == c.NEXT_UNTAP:
        return lasting.player != NOBODY and lasting.player != g.active
    if kind == c.EXTRA_TURN:
        return lasting.extra_turn != NOBODY
    if kind == c.NEXT_TURN:
        return lasting.turn == g.turn or lasting.player != g.active
    return kind == c.FROM_NEXT_TURN and lasting.turn == g.turn


def step_begins(g: State, ending: c.DurationKind) -> None:
    """End what lasts until this step of the active player's, or of anyone's."""
    kept = [
        lasting
        for lasting in g.lasting
        if lasting.duration().kind != ending or _whose(lasting) != g.active
        if lasting.duration().kind != c.NEXT_END_STEP or ending != c.YOUR_NEXT_END_STEP
    ]
    if _keep(g, kept, "611.2a"):
        layers.refresh(g)


def _whose(lasting: Lasting) -> int:
    """The player whose turn a duration speaks of."""
    return lasting.ctx.controller if lasting.duration().player is None else lasting.player


def end_of_turn(g: State) -> None:
    kept: list[Lasting] = []
    for lasting in g.lasting:
        kind = lasting.duration().kind
        is_next_turn = _whose(lasting) == g.active and lasting.turn < g.turn
        ends = kind == c.END_OF_TURN or kind == c.END_OF_COMBAT or kind == c.NEXT_SPELL
        is_for_one_turn = kind in _FOR_ONE_TURN
        ends = ends or (is_for_one_turn and not is_dormant(g, lasting))
        ends = ends or (kind == c.END_OF_YOUR_NEXT_TURN and is_next_turn)
        if not ends and not _is_spent(g, lasting):
            kept.append(lasting)
    if _keep(g, kept, "514.2"):
        layers.refresh(g)


def combat_begins(g: State) -> None:
    _wake(g, c.NEXT_COMBAT, g.active)


def _wake(g: State, kind: c.DurationKind, seat: int) -> None:
    """Begin the effects that wait for a turn or combat of whoever controls their object."""
    for place, lasting in enumerate(g.lasting):
        if lasting.duration().kind == kind and lasting.player == NOBODY:
            if any(g.objects[number].controller == seat for number in lasting.objects or []):
                g.lasting[place] = lasting.copy()
                g.lasting[place].player = seat
                layers.refresh(g)


def end_of_combat(g: State) -> None:
    kinds = (c.END_OF_COMBAT, c.NEXT_COMBAT)
    kept = [
        lasting
        for lasting in g.lasting
        if lasting.duration().kind not in kinds or is_dormant(g, lasting)
    ]
    if _keep(g, kept, "511.2"):
        layers.refresh(g)


def extra_turn_comes(g: State, is_taken: bool) -> None:
    """The effects for the extra turn that has just left the queue begin, or are lost with it."""
    due = [lasting for lasting in g.lasting if lasting.extra_turn == len(g.extra_turns)]
    for lasting in due:
        g.lasting.remove(lasting)
        if is_taken:
            g.lasting.append(lasting.copy())
            g.lasting[-1].extra_turn = NOBODY
    if due:
        layers.refresh(g)


def turn_begins(g: State, seat: int) -> None:
    """Also called when a departed player's turn would have begun (800.4m)."""
    if g.players[seat].lost:
        g.players[seat].mark("turn missed", 1)
    _wake(g, c.CONTROLLERS_NEXT_TURN, seat)
    kept: list[Lasting] = []
    for lasting in g.lasting:
        kind = lasting.duration().kind
        departed = g.players[seat].lost and kind in _INTO_YOUR_NEXT_TURN
        if _whose(lasting) != seat or not (kind == c.YOUR_NEXT_TURN or departed):
            kept.append(lasting)
    waking = any(record.duration().kind in _WAITING for record in kept)
    if _keep(g, kept, "611.2a") or waking:
        layers.refresh(g)


def is_for_this_untap(g: State, lasting: Lasting) -> bool:
    """Whether this is the "next untap step" of an effect, which has one object or a player."""
    if lasting.player != NOBODY:
        return lasting.player == g.active
    return any(g.objects[number].controller == g.active for number in lasting.objects or [])


def untap_step_ends(g: State) -> None:
    again = [
        _for_one_step_fewer(lasting)
        for lasting in g.lasting
        if lasting.duration().times > 1 and is_for_this_untap(g, lasting)
    ]
    kept = [
        lasting
        for lasting in g.lasting
        if lasting.duration().kind != c.NEXT_UNTAP or not is_for_this_untap(g, lasting)
    ]
    if _keep(g, kept, "611.2a"):
        g.lasting.extend(again)
        layers.refresh(g)


def _for_one_step_fewer(lasting: Lasting) -> Lasting:
    rest, effect = lasting.copy(), lasting.effect
    assert isinstance(effect, Apply)
    rest.effect = replace(
        effect, duration=replace(effect.duration, times=effect.duration.times - 1)
    )
    return rest
