"""The order in which several defending players decide (802)."""

from helpers.positions import position


def deciders(game, kind):
    """Who makes each decision of a kind in turn 1, when each opponent is attacked and blocks."""
    seats, attacked = [], ["Ann", "Ann", "Cy", "Cy"]
    while game.turn == 1:
        decision = game.decision
        choice = decision.options[0]
        if decision.kind == "attack":
            whom = attacked.pop()
            choice = next(option for option in decision.options if option.name == whom)
        elif decision.kind == "block":
            choice = decision.options[-1]
        if decision.kind == kind and decision.player not in seats:
            seats.append(decision.player)
        game.choose(choice)
    return seats


def attack_by_the_second_seat():
    return position("Guard", "Pup Pup Pup Pup", "Guard", active=1, real={"Guard": "Palace Guard"})


def test_802_4_defending_players_block_in_turn_order(pool):
    assert deciders(attack_by_the_second_seat(), "block") == [2, 0]


def test_802_5_defending_players_assign_damage_in_turn_order(pool):
    assert deciders(attack_by_the_second_seat(), "divide") == [2, 0]
