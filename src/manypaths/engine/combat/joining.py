"""Attacking without being declared as an attacker, or attacking something else (508.4, 508.7)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.queries import combatants, references, relations, restrictions
from manypaths.engine.reasons import triggering
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Obj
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
