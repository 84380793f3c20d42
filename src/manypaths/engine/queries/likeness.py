"""Telling when it can't matter which of some objects is meant."""

from __future__ import annotations

from manypaths.engine.queries import filters
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj


def kind_of(obj: Obj) -> str:
    """What an object is, whose and where, without the numbers that can grow and shrink."""
    now = obj.now
    abilities = sorted({ability.text or ability.keyword for ability in now.abilities.every})
    return (
        f"{obj.zone} {obj.owner} {obj.controller} {obj.base.name} {now.name} {now.types}"
        f" {now.subtypes} {now.colors} {abilities} {obj.token} {obj.commander} {obj.tapped}"
        f" {obj.phased_out} {obj.attached_to == NOBODY} {obj.attacking}"
    )


def state_of(g: State, obj: Obj) -> str:
    """All that an object holds. Two with the same differ only in how others refer to them."""
    stacked = obj.stacked
    cast = None if stacked is None else (stacked.paid, stacked.ctx.x, stacked.spent)
    return (
        f"{kind_of(obj)} {g.exists(obj)} {obj.now.power} {obj.now.toughness} {obj.damage}"
        f" {obj.sick} {obj.counters} {obj.marks} {obj.chosen} {obj.exiled} {obj.attached_to}"
        f" {obj.blocked} {obj.blocking} {cast} {[card.origin for card in obj.components]}"
    )


def singled_out(g: State) -> set[int]:
    """The players, and what an attachment, a block, an effect or the stack refers to."""
    found = {player.id for player in g.players}
    for obj in g.battlefield:
        found.add(obj.attached_to)
        found.update(obj.blocking)
    for lasting in g.lasting:
        found.update(lasting.objects or [])
        for ids in lasting.ctx.names.values():
            found.update(ids)
    for obj in g.stack:
        found.update(filters.targets_of(obj))
    return found
