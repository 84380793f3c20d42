"""What a player knows of hidden cards (400.2)."""

from __future__ import annotations

from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import ChoiceKey
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind


def knows(g: State, seat: int, obj: Obj) -> bool:
    """Whether a player may know which card an object is."""
    if obj.components:
        return knows_component(g, seat, obj, obj.top())
    if g.known.get(obj.id, 0) & (1 << seat):
        return True
    if obj.controller != seat and rules.decider(g, obj.controller) == seat:
        seat = seat if obj.zone == terms.OUTSIDE else obj.controller  # 723.4
    if obj.face_up_base is not None and obj.zone == terms.EXILE:  # 702.75a
        hiders = [
            permanent
            for permanent in g.battlefield
            if obj.id in permanent.exiled and permanent.controller == seat
        ]
        return any(hider.base.abilities.has("hideaway") for hider in hiders)
    if obj.face_up_base is not None:
        return obj.controller == seat or _may_look_at(g, seat, obj)  # 708.5
    if obj.zone == terms.HAND or obj.zone == terms.OUTSIDE:
        return obj.owner == seat or _is_on_show(g, seat, obj)
    return obj.zone != terms.LIBRARY or _is_on_show(g, seat, obj)


def knows_component(g: State, seat: int, permanent: Obj, component: Obj) -> bool:
    seen = component.copy()
    seen.controller = permanent.controller
    return knows(g, seat, seen)


def is_open(choice: ChoiceKey, seat: int) -> bool:
    """Whether a player may know one of the choices made for a permanent."""
    return not choice.what.startswith("secret") or choice.seat == seat


def _is_casting_from_library(g: State, owner: int) -> bool:
    if g.proposing == NOBODY:
        return False
    spell = g.objects[g.proposing]
    is_from_library = spell.stacked is not None and spell.stacked.cast_from == terms.LIBRARY
    return is_from_library and spell.owner == owner


def _may_look_at(g: State, seat: int, obj: Obj) -> bool:
    entries = rules.about(g, RuleKind.MAY_BE_LOOKED_AT, obj)
    return any(entry.ctx.controller == seat for entry in entries)


def _is_on_show(g: State, seat: int, card: Obj) -> bool:
    owner = g.players[card.owner]
    if not g.index.rules or card.zone == terms.OUTSIDE:
        return False
    if card.zone == terms.HAND:
        return rules.applies(g, RuleKind.SHOWS_HAND, owner)
    is_own = seat == owner.id and rules.applies(g, RuleKind.SEES_TOP, owner)
    may_look = is_own or _may_look_at(g, seat, card)
    return _is_settled_top(g, card) if may_look else is_revealed_top(g, card)


def is_revealed_top(g: State, card: Obj) -> bool:
    """Whether a card in a library is the one that its owner plays with revealed."""
    if RuleKind.SHOWS_TOP not in g.index.rules:
        return False
    return rules.applies(g, RuleKind.SHOWS_TOP, g.players[card.owner]) and _is_settled_top(g, card)


def _is_settled_top(g: State, card: Obj) -> bool:
    """A new top card is not seen while the last is being cast (401.5)."""
    library = g.players[card.owner].library
    return len(library) > 0 and library[-1] is card and not _is_casting_from_library(g, card.owner)
