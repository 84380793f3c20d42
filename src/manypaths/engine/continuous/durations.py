"""When lasting effects end (611.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers
from manypaths.engine.queries import conditions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.objects import NOBODY
from manypaths.engine.state.position import PRESENT
from manypaths.model import changes as c

_WAITING: Final = (c.NEXT_TURN, c.FROM_NEXT_TURN, c.NEXT_UNTAP)


def _keep(g: State, kept: list[Lasting], rule: str) -> bool:
    if len(kept) == len(g.lasting):
        return False
    if g.tracing:
        for lasting in g.lasting:
            if lasting not in kept and not _is_spent(g, lasting):
                g.note(rule, "An effect of {0} ends", g.objects[lasting.ctx.source])
    g.lasting = kept
    return True


def _is_spent(g: State, lasting: Lasting) -> bool:
    objects = lasting.objects
    return objects is not None and all(g.successor[number] != PRESENT for number in objects)


def end_unmet(g: State) -> bool:
    """End "for as long as" effects whose condition has failed (611.2b); say if there were any."""
    kept = [it for it in g.lasting if conditions.holds(g, it.duration().condition, it.ctx)]
    return _keep(g, kept, "611.2b")


def is_dormant(g: State, lasting: Lasting) -> bool:
    """Whether an effect is for a turn that has not come yet."""
    kind = lasting.duration().kind
    if kind == c.NEXT_COMBAT:
        return lasting.player == NOBODY
    if kind == c.NEXT_UNTAP:
        return lasting.player != NOBODY and lasting.player != g.active
    if kind == c.EXTRA_TURN:
        return lasting.extra_turn != NOBODY
    if kind == c.NEXT_TURN:
        return lasting.turn == g.turn or lasting.player != g.active
    return kind == c.FROM_NEXT_TURN and lasting.turn == g.turn


def end_step_begins(g: State) -> None:
    kept = [
        it
        for it in g.lasting
        if it.duration().kind != c.YOUR_NEXT_END_STEP or it.ctx.controller != g.active
    ]
    if _keep(g, kept, "611.2a"):
        layers.refresh(g)


def end_of_turn(g: State) -> None:
    kept: list[Lasting] = []
    for lasting in g.lasting:
        kind = lasting.duration().kind
        is_next_turn = lasting.ctx.controller == g.active and lasting.turn < g.turn
        ends = kind == c.END_OF_TURN or kind == c.END_OF_COMBAT or kind == c.NEXT_SPELL
        is_for_one_turn = kind in (c.NEXT_TURN, c.NEXT_COMBAT, c.EXTRA_TURN)
        ends = ends or (is_for_one_turn and not is_dormant(g, lasting))
        ends = ends or (kind == c.END_OF_YOUR_NEXT_TURN and is_next_turn)
        if not ends and not _is_spent(g, lasting):
            kept.append(lasting)
    if _keep(g, kept, "514.2"):
        layers.refresh(g)


def combat_begins(g: State) -> None:
    for place, lasting in enumerate(g.lasting):
        if lasting.duration().kind == c.NEXT_COMBAT and lasting.player == NOBODY:
            if any(g.objects[number].controller == g.active for number in lasting.objects or []):
                g.lasting[place] = lasting.copy()
                g.lasting[place].player = g.active
                layers.refresh(g)


def end_of_combat(g: State) -> None:
    kinds = (c.END_OF_COMBAT, c.NEXT_COMBAT)
    kept = [it for it in g.lasting if it.duration().kind not in kinds or is_dormant(g, it)]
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
    kept: list[Lasting] = []
    for lasting in g.lasting:
        kind = lasting.duration().kind
        departed = g.players[seat].lost and kind == c.END_OF_YOUR_NEXT_TURN
        whose = lasting.ctx.controller if lasting.duration().player is None else lasting.player
        if whose != seat or not (kind == c.YOUR_NEXT_TURN or departed):
            kept.append(lasting)
    waking = any(it.duration().kind in _WAITING for it in kept)
    if _keep(g, kept, "611.2a") or waking:
        layers.refresh(g)


def is_for_this_untap(g: State, lasting: Lasting) -> bool:
    """Whether this is the "next untap step" of an effect, which has one object or a player."""
    if lasting.player != NOBODY:
        return lasting.player == g.active
    return any(g.objects[number].controller == g.active for number in lasting.objects or [])


def untap_step_ends(g: State) -> None:
    kept = [
        it for it in g.lasting if it.duration().kind != c.NEXT_UNTAP or not is_for_this_untap(g, it)
    ]
    if _keep(g, kept, "611.2a"):
        layers.refresh(g)
