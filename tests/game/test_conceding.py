"""A player may concede at any time (104.3a)."""

import pytest

import manypaths as mp

BURN = "30 Mountain\n30 Cinder Dart"


def game_at(kind, players):
    """Everyone plays what they can, until someone has a decision of that kind."""
    game = mp.Game([mp.Deck.parse(BURN)] * players, seed=1)
    while game.decision.kind != kind:
        game.choose(game.decision.options[-1 if game.decision.kind == "priority" else 0])
    return game


def lost(game):
    return [player.seat for player in game.view(0).players if player.lost]


@pytest.mark.parametrize("kind", ["mulligan", "priority", "targets"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_duel_ends_at_once_whoever_is_being_asked(kind, seat):
    game = game_at(kind, 2)
    before = game.view(0).to_json()
    game.concede(seat)
    for twin in (game, game.copy(), mp.Game.from_json(game.to_json())):
        assert (twin.is_over, twin.winner, twin.decision) == (True, 1 - seat, None)
        assert twin.trace[-2].rules == ["104.3a"]
    with pytest.raises(mp.IllegalAction, match="the game is over"):
        game.concede(1 - seat)
    game.undo()
    assert game.view(0).to_json() == before


@pytest.mark.parametrize("kind", ["mulligan", "priority", "targets"])
@pytest.mark.parametrize("seat", [0, 2])
def test_the_others_play_on_and_the_player_is_asked_nothing_more(kind, seat):
    game = game_at(kind, 3)
    game.concede(seat)
    with pytest.raises(mp.IllegalAction, match="out of the game"):
        game.concede(seat)
    game = mp.Game.from_json(game.to_json()).copy()
    while game.turn < 5:
        assert game.decision.player != seat
        assert game.decision.kind != "priority" or lost(game) == [seat]
        game.choose(game.decision.options[0])
    game.concede(1)
    assert game.winner == 2 - seat
