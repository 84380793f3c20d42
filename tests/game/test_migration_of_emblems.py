"""A game of format 1 opens with its emblems at work, although most of them were then no objects.

Alice has three. By one she may pay 1 life to gain 3, and by another, which speaks of itself, pay 2
life to deal 5 damage. The third gives her 10 life in her end step. The game was saved in the first
turn, as she had drawn Dust Three and Dust Two, and chosen the second as one of two to discard.
"""

import gzip

import pytest

import manypaths as mp

from helpers.paths import FIXTURES


@pytest.fixture
def game():
    game = mp.Game.from_json(gzip.decompress((FIXTURES / "game-v1-emblems.json.gz").read_bytes()))
    game.choose(game.decision.options[0])
    return game


def activate(game, source):
    (option,) = [option for option in game.decision.options if option.name == source]
    game.choose(option)
    while game.view(0).stack:
        game.choose(game.decision.options[0])


def lives(game):
    return [player.life for player in game.view(0).players]


def test_an_answer_still_means_a_card_that_was_drawn_after_the_emblems(game):
    assert game.notice is None
    graveyard = {card.name for card in game.view(0).players[0].graveyard}
    assert {name for name in graveyard if name.startswith("Dust")} == {"Dust Two", "Dust Seven"}


@pytest.mark.parametrize(("maker", "after"), [("Bargain", [22, 20]), ("Beacon", [18, 15])])
def test_an_emblem_can_be_activated_and_saved_again(game, maker, after):
    game = mp.Game.from_json(game.to_json())
    activate(game, f"The emblem of {maker}")
    assert lives(game) == after


def test_an_emblem_is_the_source_of_its_triggered_ability(game):
    while not game.view(0).stack:
        game.choose(game.decision.options[0])
    assert [ability.name for ability in game.view(0).stack] == ["The emblem of Vigil"]
