""" "Could produce" (106.7), found by resolving each ability on a fork of the game."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.enumeration import Explorer
from manypaths.engine.effects import running
from manypaths.engine.mana import production, ways
from manypaths.engine.state.caches import Assumed
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Mana, Obj
from manypaths.model.abilities import Activated, Script
from manypaths.model.base import Effect
from manypaths.model.effects import AddMana
from manypaths.model.mana import ALL_TYPES


def could_produce(g: State, obj: Obj) -> int:
    """The types of mana that a permanent could produce, or could have as it last was.

    Permanents may look at each other, so this is the least fixed point: each is first assumed to
    produce nothing, and then worked out again until no answer grows.
    """
    if g.assumed is None and obj.id in ways.cache_of(g).could_produce:
        return ways.cache_of(g).could_produce[obj.id]
    plain = _plain_types(g, obj)
    if plain >= 0:
        return plain
    if g.assumed is not None:
        g.assumed.looks += 1
        return g.assumed.types.setdefault(obj.id, 0)
    known = ways.cache_of(g).could_produce
    assumed = Assumed()
    types = assumed.types = {**known, obj.id: 0}
    settled = set(known)
    while True:
        before = dict(types)
        for number in [source for source in before if source not in settled][::-1]:
            looks = assumed.looks
            types[number] |= _resolve_all(g, g.objects[number], assumed)
            if assumed.looks == looks:
                settled.add(number)
        if types == before:
            known.update(types)
            return types[obj.id]


def _plain_types(g: State, obj: Obj) -> int:
    """The answer where it can be read off the abilities, or else -1."""
    abilities = obj.now.abilities
    if production.is_replaced(g, obj) or any(
        activated.script.adds_mana for activated in abilities.activated
    ):
        return -1
    if any(triggered.script.adds_mana for triggered in abilities.triggered):
        return -1
    types = 0
    for ability in abilities.mana:
        if not ability.plain:
            return -1
        for bundle in ability.plain:
            for kind in bundle:
                types |= kind
    return types


def _resolve_all(g: State, obj: Obj, assumed: Assumed) -> int:
    types = 0
    abilities = obj.now.abilities
    for ability in abilities.mana + abilities.activated:
        types |= _resolve(g, ability.script, _context(obj, ability), assumed)
    for triggered in abilities.triggered:
        types |= _resolve(g, triggered.script, Ctx(obj.id, obj.controller), assumed)
    return types


def _context(obj: Obj, ability: Activated) -> Ctx:
    ctx = Ctx(obj.id, obj.controller)
    ctx.tapping = ability.is_mana and ability.cost.tap
    ctx.x = int(ability.cost.variable)  # whether the cost could be paid is ignored
    return ctx


def _resolve(g: State, script: Script, ctx: Ctx, assumed: Assumed) -> int:
    """Every type that some series of choices adds, orders of replacement effects included."""
    types = 0
    for mode in script.modes if script.adds_mana else ():
        for mana in _outcomes(g, mode.effect, ctx, assumed):
            types |= mana.kind & ALL_TYPES
    return types


def _outcomes(g: State, effect: Effect, ctx: Ctx, assumed: Assumed) -> list[Mana]:
    found: list[Mana] = []
    if isinstance(effect, AddMana):  # this much changes nothing, so it needs no fork
        g.assumed = assumed
        for made, _ in production.every_outcome(g, effect, ctx):
            found.extend(made)
        g.assumed = None
        return found
    explorer = Explorer()
    while explorer.another_run():
        fork = g.fork()
        fork.director = explorer
        fork.assumed = assumed
        for player in fork.players:
            player.pool = []
        asking.finish(running.run(fork, effect, ctx.copy()))
        for player in fork.players:
            found.extend(player.pool)
    return found
