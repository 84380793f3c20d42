"""What must hold at every decision of every game. A breach raises `AssertionError`."""

import random
from collections import Counter

from manypaths.bots.random_bot import RandomBot
from manypaths.engine import redealing, views
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director, Option
from manypaths.engine.continuous import layers
from manypaths.engine.stack import casting
from manypaths.engine.state import objects
from manypaths.engine.turn import legal_actions, priority, state_based
from manypaths.engine.verdict import QUICK
from manypaths.model import terms


def in_zones(g):
    found = g.battlefield + g.phased_out + g.stack + g.exile + g.command
    return found + [
        obj for p in g.players for obj in p.hand + p.library + p.graveyard + p.sideboard
    ]


def cards(g):
    """How often each physical card is somewhere. A melded or merged permanent is several."""
    present = [card for obj in in_zones(g) for card in obj.components or [obj]]
    present += [g.objects[part] for obj in present for part in obj.parts]
    real = [obj for obj in present if obj.card is not None and not obj.token]
    copies = [obj for obj in real if obj.is_copy and obj.zone != terms.BATTLEFIELD]
    return Counter((obj.owner, obj.origin) for obj in real if obj not in copies)


def check_zones(g, dealt):
    assert all(g.objects[obj.id] is obj and not g.successor[obj.id] for obj in in_zones(g)), "stale"
    left = {seat for seat, player in enumerate(g.players) if not player.lost}
    expected = Counter({key: 1 for key in dealt if key[0] in left})
    found = cards(g)
    odd = [] if found == expected else (found - expected) + (expected - found)
    assert not odd, f"not in exactly one zone: {[g.objects[origin].name() for _, origin in odd]}"
    shared = [value for name, value in vars(objects).items() if name.lstrip("_").startswith("NO_")]
    assert not any(shared), "a shared empty collection was changed"


def check_caches(running):
    g, fresh = running.state, running.state.fork()
    layers.refresh(fresh)
    stale = [
        old.name()
        for old, new in zip(g.battlefield + g.stack, fresh.battlefield + fresh.stack, strict=True)
        if _traits(old) != _traits(new)
    ]
    assert not stale, f"the layers were out of date for {stale}"
    options = set(legal_actions.list_options(fresh, g.priority)) ^ set(running.decision.options)
    assert not options, f"the options were out of date: {options}"
    unsifted = {option for option in _conceivable(fresh) if priority.check(fresh, option, QUICK)}
    missed = unsifted - set(running.decision.options) - set(g.reversed)
    assert not missed, f"legal options were sifted out: {missed}"
    fresh.director = Director()
    assert not asking.finish(state_based.check(fresh)), "a state-based action was missed"


def _conceivable(g):
    """Every land play, spell and activation of the player with priority, legal or not."""
    player = g.players[g.priority]
    for obj in g.battlefield + g.exile + g.command + player.hand + player.graveyard:
        for place, ability in enumerate(obj.now.abilities.numbered):
            if not ability.is_mana and (obj.controller == player.id or ability.anyone):
                yield Option("activate", obj.id, place, "", obj.name())
        for face in legal_actions.faces_of(obj) if obj.zone != terms.BATTLEFIELD else ():
            yield Option("play", obj.id, face, "", obj.name())
            methods = casting.all_methods(g, player.id, obj, face)
            for how in methods:
                yield legal_actions.cast_option(obj, face, methods, how)


def _traits(obj):
    now = obj.now
    texts = [ability.text for ability in now.abilities.every]
    return obj.controller, now.type_line(), now.colors, now.power, now.toughness, texts


def check_view(running, seat, seed):
    """What a player sees is the same when all that they can't know is dealt afresh."""
    twin = running.state.fork()
    redealing.redeal(twin, seat, seed, [])
    same = views.look(twin, seat) == views.look(running.state, seat)
    assert same, "a view changed with the hidden cards"


def check_option(running, place, seed):
    """It is carried out, or else reversed so that nothing has changed."""
    twin, bot, option = running.copy(), RandomBot(seed), running.decision.options[place]
    twin.answer(place)
    while twin.decision is not None and twin.decision.kind != "priority":
        twin.answer(bot.place(twin.decision))
    if option in twin.state.reversed and twin.state.step == running.state.step:
        before, after = (views.look(game.state, None) for game in (running, twin))
        assert before == after, f"{option} was not cleanly reversed"


class Watch:
    """Answers a game's decisions, with the checks before each, and a copy that keeps step."""

    def __init__(self, running, seed):
        self.running = running
        self.rng = random.Random(seed)
        self.dealt = cards(running.state)
        self.twin = running.copy()

    def answer(self, place):
        running, seed = self.running, self.rng.randrange(1 << 30)
        decision = running.decision
        check_zones(running.state, self.dealt)
        check_view(running, seed % len(running.state.players), seed)
        if decision.kind == "priority":
            check_caches(running)
            for other in range(1, len(decision.options)):
                check_option(running, other, seed)
        if seed % 8 == 0:
            same = views.look(self.twin.state, None) == views.look(running.state, None)
            assert same, "a copy went its own way"
            self.twin = running.copy()
        assert self.twin.decision.options == decision.options, "a copy has other options"
        self.twin.answer(place)
        running.answer(place)
