"""Designations that come and go with the battlefield's make-up, without using the stack."""

from __future__ import annotations

from typing import Final

from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.types import ARTIFACT, CREATURE, LEGENDARY, WORLD

BLESSING: Final = terms.ASCEND | terms.STORIED


def loses_designations(g: State, obj: Obj, changed_hands: bool) -> bool:
    """702.95e, 701.54a."""
    if "world since" in obj.marks and not obj.is_type(WORLD):
        obj.marks = {mark: value for mark, value in obj.marks.items() if mark != "world since"}
    partner = g.objects[obj.marks.get("paired", 0)]
    if partner.id and (
        changed_hands or not (g.successor[partner.id] == 0 and obj.is_type(CREATURE))
    ):
        unpair(g, obj, "702.95e")
        return True
    if changed_hands and obj.marks.get("Ring-bearer"):
        obj.mark("Ring-bearer", 0)
        return True
    return False


def unpair(g: State, creature: Obj, rule: str) -> None:
    partner = g.objects[creature.marks["paired"]]
    g.note("status", rule, "{what} is no longer paired", what=creature)
    creature.mark("paired", 0)
    if g.is_permanent(partner):
        partner.mark("paired", 0)


def pass_ring_to(g: State, bearer: Obj) -> None:
    """Its controller's last Ring-bearer ceases to be one, even if that is phased out (701.54a)."""
    for obj in g.battlefield + g.phased_out:
        is_fellow = obj is not bearer and obj.controller == bearer.controller
        if is_fellow and obj.marks.get("Ring-bearer"):
            g.note("status", "701.54a", "{what} is no longer the Ring-bearer", what=obj)
            obj.mark("Ring-bearer", 0)


def bless(g: State) -> bool:
    """702.131b, 702.195a."""
    for obj in g.battlefield:
        if not obj.has(BLESSING):
            continue
        player = g.players[obj.controller]
        own = [permanent for permanent in g.battlefield if permanent.controller == player.id]
        storied = [
            permanent
            for permanent in (own if obj.has(terms.STORIED) else [])
            if permanent.is_type(ARTIFACT | LEGENDARY) or "Saga" in permanent.now.subtypes
        ]
        if obj.has(terms.ASCEND) and len(own) >= 10 and "city's blessing" not in player.marks:
            g.note("status", "702.131b", "{who} gets the city's blessing", player)
            player.mark("city's blessing", 1)
            return True
        if obj.has(terms.STORIED) and len(storied) >= 3 and "enduring story" not in player.marks:
            g.note("status", "702.195a", "{who} has an enduring story", player)
            player.mark("enduring story", 1)
            return True
    return False
