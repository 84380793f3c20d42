"""A game of format 1 whose history is in marks opens with that history.

It was saved in Alice's second turn, with the triggers of her attack on the stack. Brawler has
melee, and Driver crewed Wagon, which puts a counter on its crew. Avenger makes a Clue on hitting a
player who attacked Alice during their last turn, as Bob did. Driver has used an ability that it may
use once each turn, and one that it may use only once. Green was chosen for Tinted Well.
"""

import gzip
from pathlib import Path

import pytest

import manypaths as mp

SAVED = Path(__file__).parent.parent / "fixtures" / "game-v1-marks.json.gz"


@pytest.fixture
def game():
    return mp.Game.from_json(gzip.decompress(SAVED.read_bytes()))


def play_until(game, turn):
    """Take each first option, and give the abilities that Alice was offered in each turn."""
    offered = set()
    while game.turn < turn:
        offered |= {(game.turn, option.text) for option in game.decision.options}
        game.choose(game.decision.options[0])
    return offered


def permanents(game):
    return {permanent.name: permanent for permanent in game.view(0).players[0].battlefield}


def test_attacks_and_crews_are_in_the_history(game):
    play_until(game, 5)
    assert game.view(0).players[1].life == 15  # Avenger, and Brawler with two opponents attacked
    assert permanents(game)["Driver"].counters == {"+1/+1": 1}
    assert "Clue Token" in permanents(game)


def test_abilities_stay_used(game):
    offered = play_until(game, 6)
    each_turn = "{0}: You gain 1 life. Activate only once each turn."
    assert {turn for turn, text in offered if text == each_turn} == {5}
    assert not any(text.endswith("Activate only once.") for _, text in offered)


def test_a_choice_is_kept_and_saved_again(game):
    reopened = mp.Game.from_json(game.to_json())
    assert permanents(reopened)["Tinted Well"].chosen == {"color": "G"}
    assert reopened.to_json() == game.to_json()
