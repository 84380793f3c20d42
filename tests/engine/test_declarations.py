"""Declaring creature by creature offers just the declarations that are legal as a whole."""

import random
from itertools import product

import pytest

from manypaths.catalog.pool import Pool, custom_card
from manypaths.engine.combat import attack, block
from manypaths.engine.continuous import layers
from manypaths.engine.errors import IllegalAction
from manypaths.engine.turn import pregame

ATTACKERS = (
    "",
    "This creature attacks each combat if able.",
    "This creature can't attack alone.",
    "This creature can only attack alone.",
    "This creature can't attack unless you pay {1}.",
    "If this creature attacks, all creatures you control attack if able.",
    "{T}: Add {G}.",
)
DEFENCES = (
    "No more than one creature can attack you each combat.",
    "No more than two creatures can attack each combat.",
    "Creatures can't attack you unless their controller pays {1} for each of those creatures.",
)
EVADERS = (
    "",
    "Menace",
    "This creature must be blocked if able.",
    "All creatures able to block this creature do so.",
    "This creature can't be blocked by more than one creature.",
    "No more than two creatures can block each combat.",
)
BLOCKERS = (
    "",
    "This creature blocks each combat if able.",
    "This creature can't block alone.",
    "This creature can't block unless you pay {1}.",
)
TEXTS = list(dict.fromkeys(ATTACKERS + DEFENCES + EVADERS + BLOCKERS))
POOL = Pool(
    builtin_only=True,
    custom=tuple(
        custom_card(f"Beast {place}", "Creature — Beast", "{1}", text, "2/2")
        for place, text in enumerate(TEXTS)
    ),
)


def table(*boards):
    """Each player has creatures with those texts, and one land."""
    g = pregame.empty_game(["Ann", "Bob", "Cy"][: len(boards)], 1, False)
    g.active = 0
    for seat, texts in enumerate(boards):
        for name in [f"Beast {TEXTS.index(text)}" for text in texts] + ["Wastes"]:
            pregame.add_card(g, POOL.card(name), seat, "battlefield").sick = False
    layers.refresh(g)
    return g


def offered(declarations, length):
    found = [[]]
    for _ in range(length):
        found = [[*made, choice] for made in found for choice in declarations.choices(made)]
    return found


def is_accepted(check, *arguments):
    try:
        check(*arguments)
    except IllegalAction:
        return False
    return True


def pairs(made):
    return tuple(
        (declared.creature.id, declared.defender.id) for declared in made if declared.defender
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_attacks_offered_are_the_legal_ones(seed):
    rng = random.Random(seed)
    g = table(rng.choices(ATTACKERS, k=4), rng.choices(DEFENCES, k=2), rng.choices(DEFENCES))
    attacks = attack._Attacks(g)
    every = {pairs(made) for made in product(*attacks.options.of)}
    legal = {declared for declared in every if is_accepted(attacks.checked, list(declared))}
    assert legal
    assert {pairs(made) for made in offered(attacks, 4)} == legal


@pytest.mark.parametrize("seed", range(40))
def test_the_blocks_offered_are_the_legal_ones(seed):
    rng = random.Random(seed)
    g = table(rng.choices(EVADERS, k=2), rng.choices(BLOCKERS, k=4))
    for attacker in g.battlefield[:2]:
        attacker.attacking = 1
    options = block.options_of(g, 1)

    def declared(made):
        chosen = zip(options.slots, made, strict=True)
        return [(own.id, options.attackers[place].id) for own, place in chosen if place >= 0]

    def is_offered(made):
        partial = options.start()
        for place in made:
            if place not in options.choices(partial):
                return False
            partial = options.then(partial, place)
        return True

    every = list(product((-1, 0, 1), repeat=4))
    legal = {made for made in every if is_accepted(block.check, options, declared(made))}
    assert legal
    assert set(filter(is_offered, every)) == legal


def test_508_1c_two_that_cannot_attack_alone_are_offered_an_attack_through_a_toll():
    g = table([ATTACKERS[2]] * 2, [DEFENCES[2]])
    assert {len(pairs(made)) for made in offered(attack._Attacks(g), 2)} == {0}
    pregame.add_card(g, POOL.card("Wastes"), 0, "battlefield")
    layers.refresh(g)
    assert {len(pairs(made)) for made in offered(attack._Attacks(g), 2)} == {0, 2}
