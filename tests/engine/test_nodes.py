"""Nodes that a scenario file can't exercise: those for before the game, and for what is seen.

tools/node_coverage.py runs these too, so they take no fixtures of their own.
"""

import pytest

import manypaths as mp

pytestmark = pytest.mark.usefixtures("pool")


def begun(first, second="60 Wastes"):
    """The game at its first priority, each player having said yes to all they could."""
    game = mp.Game([mp.Deck.parse(first), mp.Deck.parse(second)], seed=1, manual_mana=True)
    while game.decision.kind != "priority":
        game.choose(game.decision.options[0])
    return game


def after_casting(name, land):
    game = begun(f"30 {name}\n30 {land}")
    while name not in [obj.name for obj in game.view(0).players[0].battlefield]:
        options = game.decision.options
        game.choose(
            next((option for option in options if option.verb in ("play", "cast")), options[0])
        )
    return game


def known(game, seat, zone):
    return [len(getattr(player, zone)) for player in game.view(seat).players]


def test_103_6_only_the_second_player_may_begin_with_this_land():
    deck = "30 Gemstone Caverns\n30 Wastes"
    first, second = begun(deck, deck).view(0).players
    assert not first.battlefield
    assert [(obj.name, obj.counters) for obj in second.battlefield] == [
        ("Gemstone Caverns", {"luck": 1})
    ]
    assert second.exile


def test_702_139a_a_companion_is_revealed_only_if_the_deck_meets_its_condition():
    side = "\nSideboard\n1 Lurrus of the Dream-Den"
    game = begun(f"59 Plains\n1 Memnite{side}", f"59 Plains\n1 Hill Giant{side}")
    assert known(game, 1, "sideboard")[0] == 1
    assert known(game, 0, "sideboard")[1] == 0


def test_only_its_controller_may_look_at_the_top_card():
    game = after_casting("Precognition Field", "Island")
    assert (known(game, 0, "library"), known(game, 1, "library")) == ([1, 0], [0, 0])


def test_a_revealed_top_card_is_seen_by_everyone():
    game = after_casting("Goblin Spy", "Mountain")
    assert known(game, 0, "library") == known(game, 1, "library") == [1, 0]


def test_the_opponents_hand_is_revealed_and_ones_own_is_not():
    game = after_casting("Telepathy", "Island")
    assert known(game, 0, "hand")[1] == game.view(0).players[1].hand_size > 0
    assert known(game, 1, "hand")[0] == 0
