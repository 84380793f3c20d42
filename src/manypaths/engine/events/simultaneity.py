"""The order of things that happen at once: timestamps (613.7m) and a graveyard's cards (404.3).

A player is asked only where the order could matter.
"""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import option_for
from manypaths.engine.choices.ordering import Ordering
from manypaths.engine.continuous import conflicts
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms

TIMESTAMPS: Final = "613.7m"
GRAVEYARD_ORDER: Final = "404.3"


async def order_timestamps(g: State, stamped: list[Obj]) -> bool:
    """Deal out anew the timestamps that some objects have just got. Say if that could matter."""
    contested = conflicts.among(stamped)
    if not contested:
        return False
    ordered: list[Obj] = []
    for player in g.apnap():
        own = [obj for obj in stamped if obj.controller == player.id]
        rivals = conflicts.among(own)
        identities = [conflicts.identity(obj) if obj in rivals else "" for obj in own]
        prompt = "which gets the next timestamp?"
        ordered += await _in_order(g, player.id, prompt, own, identities, TIMESTAMPS)
    _restamp(ordered)
    return True


async def order_graveyards(g: State, cards: list[Obj]) -> list[Obj]:
    """Those of some cards that are about to arrive in graveyards, in the order they will."""
    ordered: list[Obj] = []
    for player in g.apnap():
        own = [card for card in cards if card.owner == player.id and card.zone == terms.GRAVEYARD]
        identities = ["" if card.token else card.name() for card in own]
        prompt = "which card goes into the graveyard next?"
        ordered += await _in_order(g, player.id, prompt, own, identities, GRAVEYARD_ORDER)
    _restamp(ordered)
    return ordered


async def _in_order(
    g: State, seat: int, prompt: str, objects: list[Obj], identities: list[str], rule: str
) -> list[Obj]:
    question = Ordering(seat, prompt, [option_for(obj) for obj in objects], identities, rule)
    if len(question.groups) < 2:
        return objects
    picks = await question.put(g)
    ordered = [objects[place] for place in picks]
    said = ", then ".join([objects[place].name() for place in picks if identities[place]])
    g.note("order", rule, "{who} puts them in order: {detail}", g.players[seat], detail=said)
    return ordered


def _restamp(ordered: list[Obj]) -> None:
    for place, timestamp in enumerate(sorted([obj.timestamp for obj in ordered])):
        ordered[place].timestamp = timestamp
