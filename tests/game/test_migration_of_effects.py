"""A game of format 1 opens, although the effects in it are now kept in another way.

It was saved in the first turn, after Raider was dashed and Bruiser blitzed. Tallier gains 1 life
once each turn as a creature comes or goes, and has done so. It has been blocked by Sentry, and the
ability of its Stake, which destroys the blocker, is on the stack.
"""

import gzip

import pytest

import manypaths as mp

from helpers.paths import FIXTURES


@pytest.fixture
def game():
    return mp.Game.from_json(gzip.decompress((FIXTURES / "game-v1-haste.json.gz").read_bytes()))


def end_the_turn(game):
    while game.turn < 2:
        game.choose(game.decision.options[0])
    return game.view(0).players


def names(cards):
    return sorted(card.name for card in cards)


def test_dash_and_blitz_give_haste_once(game):
    raider, bruiser = game.view(0).players[0].battlefield[2:]
    assert [raider.abilities.count("Haste"), bruiser.abilities.count("Haste")] == [1, 1]


def test_dash_and_blitz_end_as_they_would_have(game):
    alice, _ = end_the_turn(game)
    assert (names(alice.hand), names(alice.graveyard)) == (["Dust", "Raider"], ["Bruiser"])


def test_a_trigger_still_knows_what_was_equipped(game):
    alice, bob = end_the_turn(game)
    assert (names(alice.battlefield), names(bob.graveyard)) == (["Stake", "Tallier"], ["Sentry"])


def test_an_ability_has_still_triggered_this_turn(game):
    alice, _ = end_the_turn(game)
    assert alice.life == 21


def test_a_restriction_is_still_about_the_player_whose_creature_was_targeted():
    """In another game, Alice's spell has left just one of Bob's two Sentries able to block."""
    saved = gzip.decompress((FIXTURES / "game-v1-restriction.json.gz").read_bytes())
    game, asked_to_block = mp.Game.from_json(saved), []
    while game.turn < 3:
        decision = game.decision
        asked_to_block += [decision.source] * (decision.kind == "block")
        game.choose(decision.options[-1 if decision.kind == "attack" else 0])
    assert asked_to_block == [game.view(0).players[1].battlefield[0].id]
