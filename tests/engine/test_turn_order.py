"""Rules that a scenario can't hold: who is asked first, and that a deck is shuffled."""

import manypaths as mp

from helpers.positions import M, position

REAL = {"Show": "Show and Tell", "Phoenix": "Flame-Wreathed Phoenix", "Clone": "Clone"}


def askings(game):
    """Cast what can be cast, say yes to everything, and note who is asked as it resolves."""
    game.choose(next(option for option in game.decision.options if option.verb == "cast"))
    asked = []
    while game.view(0).stack:
        decision = game.decision
        if decision.kind != "priority":
            asked.append((decision.player, decision.kind))
        game.choose(decision.options[0])
    return asked


def test_101_4_choices_go_round_from_the_active_player(pool):
    game = position("| Cub", "Island " * 3 + "| Show Cub", "| Cub", active=1, real=REAL)
    assert [seat for seat, _ in askings(game)] == [1, 2, 0]


def test_101_4d_a_choice_that_calls_for_an_earlier_players_comes_before_a_later_players(pool):
    game = position("Island " * 3 + "Ox | Show", "| Phoenix", M + "| Clone", real=REAL)
    asked = [seat for seat, _ in askings(game)]
    put_them_down, picks_an_opponent, pays_tribute, copies = [1, 2], [1], [0], [2]
    assert asked[:5] == put_them_down + picks_an_opponent + pays_tribute + copies


def test_103_3_each_deck_is_shuffled_before_hands_are_drawn():
    deck = mp.Deck.parse("30 Mountain\n30 Forest")
    hands = {
        tuple(card.name for card in mp.Game([deck, deck], seed).view(seat).players[seat].hand)
        for seed in range(5)
        for seat in range(2)
    }
    assert len(hands) > 7


def test_117_3d_priority_passes_in_turn_order_until_all_have_passed():
    game = position(*[M * 2 + "| Mist Mist"] * 3, active=1)
    game.choose(next(option for option in game.decision.options if option.verb == "cast"))
    holders = []
    while game.view(0).stack:
        holders.append(game.decision.player)
        game.choose(game.decision.options[0])
    assert holders == [1, 2, 0]
