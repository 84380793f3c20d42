"""Restarting the game (727)."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.events import merging, zones
from manypaths.engine.queries import amounts, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import (
    BY_NO_COMMANDER,
    NO_IDS,
    NO_MARKS,
    NO_NUMBERS,
    NOBODY,
    Ctx,
    Obj,
    Player,
)
from manypaths.engine.state.position import CEASED, NO_USES
from manypaths.engine.turn import pregame
from manypaths.model import terms
from manypaths.model.effects import Restart


async def restart(g: State, effect: Restart, ctx: Ctx) -> None:
    """What follows the instruction happens just before the first untap step (727.4)."""
    g.note("turn order", "727.1", "{who} restarts the game", g.players[ctx.controller])
    spared = references.find(g, effect.spared, ctx)
    everything = g.battlefield + g.phased_out + g.stack + g.exile + g.command
    for permanent in g.battlefield + g.phased_out:
        everything += merging.take_apart(g, permanent)
    for player in g.players:
        everything += player.hand + player.graveyard + player.library
        _begin_again(g, player)
    going = [obj for obj in everything if obj not in spared]
    g.rng.shuffle(going)  # before the new ids are given, so that they tell nothing
    for obj in going:
        _gather(g, obj)
    _forget(g)
    g.active = ctx.controller  # 727.1a
    layers.refresh(g)
    await pregame.open_hands(g)
    g.ending = True


def _gather(g: State, obj: Obj) -> None:
    """727.2."""
    if obj.card is None or obj.token or (obj.is_copy and obj.zone != terms.BATTLEFIELD):
        zones.depart(g, obj, CEASED)
        return
    zone: terms.Zone = terms.COMMAND if obj.top().commander else terms.LIBRARY
    new = g.register(zones.successor_of(obj, zone))
    zones.depart(g, obj, new.id)
    g.zone(new.zone, new.owner).append(new)


def _begin_again(g: State, player: Player) -> None:
    player.life = amounts.starting_life(g)
    player.counters, player.marks = NO_NUMBERS, NO_MARKS
    player.commander_casts = player.commander_damage = BY_NO_COMMANDER
    player.lands_played = player.turns = 0
    player.pool = []


def _forget(g: State) -> None:
    g.lasting, g.pending, g.history, g.past_turns, g.known = [], [], [], [], {}
    g.turn = g.casts = 0
    g.step, g.upcoming, g.extra_turns = terms.PREGAME, [], []
    g.deferred_turns = []
    g.attacked, g.monarch, g.daytime = False, NOBODY, ""
    g.counts = g.turn_counts = NO_USES
    g.first_strikers = g.copies = g.strays = NO_IDS
