"""Copies of cards that wait in exile to be cast (707.12, 722.3c)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.errors import BoundError
from manypaths.engine.events import zones
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.state.position import CEASED
from manypaths.model import terms
from manypaths.model.card import Card

PREPARED_BY: Final = "prepared by"


def copy_in_exile(g: State, card: Card, seat: int, zone: terms.Zone = terms.EXILE) -> Obj:
    """Or with a `zone`, there."""
    twin = Obj(card.whole, seat, zone)
    twin.card, twin.is_copy = card, True
    g.zone(zone, seat).append(g.register(twin))
    g.copies = [*g.copies, twin.id]
    return twin


def has_prepare_spell(obj: Obj) -> bool:
    card = obj.base.card
    return card is not None and card.layout == "prepare"


def tend_copies(g: State) -> None:
    """A prepared permanent has one copy of its spell in exile (722.3c); other copies cease."""
    waiting = {
        permanent.id: permanent for permanent in g.battlefield if permanent.marks.get("prepared")
    }
    kept: list[int] = []
    for twin in [g.objects[number] for number in g.copies if g.exists(g.objects[number])]:
        if waiting.pop(twin.marks.get(PREPARED_BY, -1), None) is not None:
            kept.append(twin.id)
        else:
            g.note("finish", "704.5e", "The copy of {what} ceases to exist", what=twin)
            zones.depart(g, twin, CEASED)
    g.copies = kept
    for obj in waiting.values():
        card = obj.base.card
        if card is not None and has_prepare_spell(obj):
            twin = copy_in_exile(g, card, obj.controller)
            zones.turn_to_face(twin, 1)
            twin.mark(PREPARED_BY, obj.id)
            g.note("copy", "722.3c", "A copy of {what} is in exile, ready to be cast", what=twin)


def card_named(g: State, name: str) -> Card:
    """A card that need not be in the game (111.11, 707.13)."""
    face, compile_card = None if g.lookup is None else g.lookup(name), g.needs.compile_card
    if face is None or face.card is None or compile_card is None:
        raise BoundError(f"{name} is not among the cards that this game can look up")
    card = compile_card(face.card.facts)
    g.admit(card)
    return card
