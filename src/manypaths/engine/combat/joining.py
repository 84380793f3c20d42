"""Joining combat: as a blocker, or as an attacker that was not declared (508.4, 508.7, 509)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.combat import banding
from manypaths.engine.continuous import layers
from manypaths.engine.events import triggers
from manypaths.engine.queries import combatants, references, relations, restrictions
from manypaths.engine.reasons import triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj
from manypaths.model import terms
from manypaths.model.base import Ref


async def enter_attacking(
    g: State, arrived: list[Obj], against: Ref | None, ctx: Ctx, chooser: int = NOBODY
) -> None:
    """508.4; or with a `chooser`, 508.7."""
    among = combatants.defenders(g)
    if against is not None:
        among = [defender for defender in references.find(g, against, ctx) if defender in among]
    if g.step not in terms.COMBAT_STEPS or not among:
        return
    seat, rule = (g.active, "508.4") if chooser == NOBODY else (chooser, "508.7")
    for obj in arrived:
        if g.is_permanent(obj) and combatants.can_be_in_combat(obj) and obj.controller == g.active:
            question = asking.objects(seat, "choose what it attacks", obj, among)
            question.rule = rule
            chosen = await asking.ask_objects(g, question)
            obj.attacking = chosen[0].id
            if "defending player" in obj.marks:
                obj.mark("defending player", relations.defender_of(chosen[0]))
            g.attacked = True
            g.note("attack", rule, "{who} is attacking {what}", obj, chosen[0])
            if g.tracing and chooser == NOBODY:
                why = f"{obj.name()} is attacking, but was never declared as an attacker"
                event = restrictions.event_of(terms.ATTACK, obj, chosen[0])
                triggering.not_such_an_event(g, event, "508.4 508.3a", why)
    layers.touch(g)


def is_attacking(g: State, obj: Obj, seat: int) -> bool:
    if obj.attacking < 0 or not g.exists(obj):
        return False
    return combatants.defending_player(g, obj) == seat


def enter_blocking(g: State, arrived: list[tuple[Obj, Obj]]) -> None:
    """They never "blocked" (509.4), but the attackers become blocked by them (509.3c, 509.3d)."""
    unblocked = [attacker for attacker in combatants.attackers(g) if not attacker.blocked]
    events: list[Event] = []
    for obj, attacker in arrived:
        if combatants.can_be_in_combat(obj) and is_attacking(g, attacker, obj.controller):
            events.extend(block_band(g, obj, attacker))
    for event in events:
        event.detail = "entering"
    for attacker in [attacker for attacker in unblocked if attacker.blocked]:
        events.append(Event(terms.BLOCK, None, attacker.controller))
        events[-1].other = attacker
    layers.touch(g)
    triggers.emit(g, events)


def begin_blocking(g: State, blocker: Obj, attacker: Obj) -> None:
    """By an effect. An attacker that is blocked already doesn't become so again (509.3c)."""
    if combatants.can_be_in_combat(blocker) and is_attacking(g, attacker, blocker.controller):
        detail = "further" if attacker.blocked else ""
        events = block_band(g, blocker, attacker)
        for event in events:
            event.detail = detail
        layers.touch(g)
        triggers.emit(g, events)


def block_band(g: State, blocker: Obj, attacker: Obj) -> list[Event]:
    """702.22h."""
    band = [attacker, *banding.fellows(g, attacker)]
    return [_block(g, blocker, member) for member in band if member.id not in blocker.blocking]


def _block(g: State, blocker: Obj, attacker: Obj) -> Event:
    blocker.blocking = [*blocker.blocking, attacker.id]
    blocker.mark("blocks", g.turn)
    attacker.blocked = True
    g.note("block", "509.1", "{who} blocks {what}", blocker, attacker)
    return restrictions.event_of(terms.BLOCK, blocker, attacker)
