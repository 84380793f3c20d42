"""What an effect lets a player cast as it resolves (608.2g)."""

from __future__ import annotations

from dataclasses import replace

from manypaths.engine.mana import payment
from manypaths.engine.queries import references, visibility
from manypaths.engine.stack import casting, permission
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.abilities import AlternativeCost, Permission
from manypaths.model.base import Ability, Filter
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import (
    ANYTHING,
    CANDIDATE,
    All,
    And,
    Choice,
    Compare,
    Const,
    OwnedBy,
    Satisfies,
    Stat,
    both,
)
from manypaths.model.types import LAND


def leave_of(effect: e.Cast, ctx: Ctx) -> InForce:
    assert isinstance(effect.terms, Permission)
    return InForce(effect.terms, ctx, effect.what)


def within_budget(effect: e.Cast, left: int) -> e.Cast:
    """An instruction with a budget, for just the spells that what is left of that allows."""
    permit = effect.terms
    if effect.budget is None or not isinstance(permit, Permission):
        return effect
    fits = Satisfies(Compare(Stat("mana value", CANDIDATE), "<=", Const(left)))
    return replace(effect, terms=replace(permit, filter=both(permit.filter or ANYTHING, fits)))


def ways_to_play(g: State, card: Obj, leave: InForce) -> list[tuple[int, Ability | None]]:
    """Each face of a card that could be played now, with how."""
    found: list[tuple[int, Ability | None]] = []
    printed, seat, permit = card.card, leave.ctx.actor, permission.permit_of(leave)
    if printed is None or card.zone == terms.BATTLEFIELD or card.zone == terms.STACK:
        return found
    transformed = permit.way is not None and permit.way.becomes == "transformed"
    if transformed and printed.layout != "transform":
        return found  # 712.11a
    for face in range(printed.playable_faces):
        if printed.faces[face].types & LAND and not transformed:
            if permit.kind == RuleKind.MAY_PLAY and permission.admits_land(g, leave, card, face):
                if permission.may_play_land(g, seat, card, face, QUICK, True):
                    found.append((face, None))
            continue
        own = casting.methods(printed.faces[face]) if permit.way is None else []
        offered = [permit.way] if transformed else _offered(g, card, face, leave)
        for how in [*own, *offered]:
            if casting.can_cast(g, seat, card, face, how, payment.Supply(g, seat), QUICK, leave):
                found.append((face, how))
    return found


def _offered(g: State, card: Obj, face: int, leave: InForce) -> list[AlternativeCost]:
    """An effect that names no cost leaves a player free to use one that another offers."""
    any_cost = permission.permit_of(leave).way is None
    return casting.offered_ways(g, leave.ctx.actor, card, face, [leave], any_cost)


def tell_of_uncastable(g: State, effect: e.Cast, ctx: Ctx) -> None:
    """Why the one card that an effect lets a player cast can't be, if all can see it."""
    cards = [] if isinstance(effect.what, Choice) else references.find(g, effect.what, ctx)
    leave, seat = leave_of(effect, ctx), ctx.actor
    for card in references.present(g, cards, ctx):
        is_known = all(visibility.knows(g, player.id, card) for player in g.players)
        if is_known and card.card is not None and not ways_to_play(g, card, leave):
            verdict, way = Verdict(), permission.permit_of(leave).way
            casting.can_cast(g, seat, card, 0, way, payment.Supply(g, seat), verdict, leave)
            if not verdict.clear():
                said, why = "{who} can't cast {what}, since {detail}", "; ".join(verdict.reasons)
                cited, player = " ".join([*verdict.rules, "608.2g"]), g.players[seat]
                g.note("forbid", cited, said, player, card, detail=why, once=True)


def castable(g: State, effect: e.Cast, ctx: Ctx) -> list[Obj]:
    what = effect.what
    cards = references.find(g, what.among if isinstance(what, Choice) else what, ctx)
    return [
        card
        for card in references.present(g, cards, ctx)
        if ways_to_play(g, card, leave_of(effect, ctx))
    ]


def may_be_withheld(card: Obj) -> bool:
    """Nobody has to show that they hold the kind of card that a spell's cost needs (118.8c)."""
    costs = [extra.cost for extra in card.now.abilities.additional if extra.times == "once"]
    return any(
        isinstance(node, All) and terms.HAND in node.zones and _states_a_quality(node.filter)
        for node in tree.walk(tuple(costs))
    )


def _states_a_quality(test: Filter) -> bool:
    parts = test.parts if isinstance(test, And) else (test,)
    return not all(isinstance(part, OwnedBy) for part in parts)
