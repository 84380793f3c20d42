"""A game of format 1 opens, although its cards' abilities are now read in another way.

It was saved in the first turn, as Dart was being cast for life by Leech's ability. Warden's first
sentence was then two abilities. Its exhaust ability has been used, and Stoker lets one be used
again only in a turn in which none has been.
"""

import gzip

import pytest

import manypaths as mp

from helpers.paths import FIXTURES


@pytest.fixture
def game():
    return mp.Game.from_json(gzip.decompress((FIXTURES / "game-v1-abilities.json.gz").read_bytes()))


def test_a_spell_is_still_being_cast_for_life(game):
    assert (game.notice, game.decision.kind) == (None, "targets")
    game.choose(game.decision.options[0])
    assert game.view(0).players[0].life == 18


def test_a_permanent_keeps_abilities_that_have_been_merged(game):
    warden = game.view(0).players[0].battlefield[0]
    assert (warden.name, warden.power, len(warden.abilities)) == ("Warden", 3, 2)


def test_an_exhaust_ability_stays_used_for_the_turn(game):
    offered_in = set()
    while game.turn < 4:
        if any(option.text.startswith("Exhaust") for option in game.decision.options):
            offered_in.add(game.turn)
        game.choose(game.decision.options[0])
    assert offered_in == {3}
