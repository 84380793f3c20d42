"""Losing, leaving and the end of the game (104, 800.4)."""

from __future__ import annotations

from manypaths.engine.combat import status
from manypaths.engine.continuous import layers
from manypaths.engine.effects import lasting
from manypaths.engine.events import attaching, replacement, triggers, zones
from manypaths.engine.queries import restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Event, Player
from manypaths.engine.state.position import CEASED
from manypaths.model import terms
from manypaths.model.base import Node
from manypaths.model.changes import FOREVER
from manypaths.model.effects import Establish, TakeInitiative


def draw_game(g: State, rule: str, why: str) -> None:
    g.note("game over", rule, "The game is a draw: {detail}", detail=why)
    g.over = True
    _reveal_face_down(g, g.players)


async def would_lose(g: State, player: Player) -> bool:
    """Whether a player who is to lose does so. One effect replaces every reason (704.7)."""
    if not g.index.replaced & terms.DEED:
        return True
    player.drew_from_nothing = False
    return await replacement.replace_deed(g, "would lose", player) > 0


async def lose(g: State, losers: list[Player]) -> None:
    for player in losers:
        player.lost = True
    left = g.apnap()
    if not left:
        draw_game(g, "104.4a", "all its players lose at once")
    elif len(left) == 1:
        g.note("win", "104.2a", "{who} wins the game", left[0])
        g.over, g.winner = True, left[0].id
        _reveal_face_down(g, g.players)
    else:
        for player in losers:
            await _leave(g, player)


def _reveal_face_down(g: State, owners: list[Player]) -> None:
    """708.9, and for foretold cards 702.143f."""
    foretold = [card for card in g.exile if "set aside" in card.marks]
    for obj in g.battlefield + g.phased_out + g.stack + foretold:
        for card in obj.components or [obj]:
            hidden = card.face_up_base
            if hidden is not None and g.players[card.owner] in owners:
                rule = "702.143f" if obj in foretold else "708.9"
                g.note("reveal", rule, "{what} is revealed", what=(card.own_base or hidden).name)
                g.show(card, g.all_seats())


async def exile_abandoned(g: State) -> bool:
    """Control has gone back to a player who has left the game (800.4c). Say if it had."""
    abandoned = [obj for obj in g.battlefield if g.players[obj.controller].lost]
    for obj in abandoned:
        g.note("state based", "800.4c", "{what} has nobody left to control it", what=obj)
    return len(abandoned) > 0 and len(await zones.move_all(g, abandoned, terms.EXILE)) > 0


def _pass_crown(g: State) -> None:
    g.monarch = NOBODY
    for heir in g.apnap():
        if not restrictions.stops_any(g, terms.DEED, heir, "becomes the monarch"):
            g.monarch = heir.id
            triggers.deed(g, "becomes the monarch", heir)
            zones.note_new_monarch(g)
            return


def _is_emblem(effect: Node) -> bool:
    if not isinstance(effect, Establish):
        return False
    return effect.duration.kind == FOREVER and not effect.once and effect.for_each is None


async def _leave(g: State, player: Player) -> None:
    """800.4a."""
    g.note("status", "800.4a", "{who} leaves the game, with all that they own", player)
    _reveal_face_down(g, [player])
    seat = player.id
    triggers.deed(g, "loses the game", player)
    owned = [obj for obj in g.battlefield if obj.owner == seat]
    events = [Event(terms.LEAVE, obj, obj.controller) for obj in owned]
    noticed = triggers.notice(g, events) + attaching.notice_parting(g, owned)  # 603.6c, 701.3d
    held = player.hand + player.graveyard + player.library[::-1]
    shared = g.battlefield + g.phased_out + g.stack + g.exile + g.command
    for obj in shared + held:
        is_card = obj.card is not None and not obj.is_copy
        on_stack = obj.zone == terms.STACK and obj.controller == seat and not is_card
        if obj.owner == seat or on_stack:
            status.forget_attacker(g, obj)
            zones.depart(g, obj, CEASED)
    for card in held:
        g.amend(card).mark("left with", seat)  # 800.4i
    g.successor[seat] = CEASED
    player.pool = []
    if g.monarch == seat:  # 725.4
        _pass_crown(g)
    for record in [left for left in g.lasting if left.ctx.controller == seat]:
        if isinstance(record.effect, TakeInitiative):  # 726.4
            lasting.give_initiative(g, record.effect, g.apnap()[0].id)
        elif _is_emblem(record.effect):
            g.lasting.remove(record)
    layers.refresh(g)
    triggers.confirm(g, noticed)
    await zones.move_all(
        g, [obj for obj in g.battlefield + g.stack if obj.controller == seat], terms.EXILE
    )
    await zones.end_banishments(g)
    if g.priority == seat:
        g.priority = g.next_seat(seat)
