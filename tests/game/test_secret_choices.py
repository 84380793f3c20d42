"""Numbers that may be any number, and choices that the other players must not see."""

import pytest

import manypaths as mp
from manypaths.game.table import prompts
from manypaths.game.table.moves import Move
from manypaths.game.table.seat import Seat
from manypaths.game.table.stops import Habits

from helpers.positions import M, position

pytestmark = pytest.mark.usefixtures("pool")
REAL = {
    "Wheel": "Wheel of Misfortune",
    "Court": "Court of Ambition",
    "Torment": "Torment of Hailfire",
    "Library": "Sylvan Library",
    "Spotlight": "Seize the Spotlight",
}


def number(value):
    return mp.Option("number", number=value)


def go_to(game, kind):
    while game.decision.kind != kind:
        options = game.decision.options
        game.choose(next((option for option in options if option.verb == "cast"), options[0]))
    return game


def bidding():
    return go_to(position(M * 3 + "| Wheel", "", real=REAL), "number")


def after_bid(value):
    game = bidding()
    game.choose(number(value))
    return game


def story(game, seat):
    return "\n".join(note.text for note in game.view(seat).trace)


def test_a_secret_number_is_in_no_other_players_view_until_it_is_revealed():
    low, high = after_bid(2), after_bid(777)
    assert low.view(1) == high.view(1)
    assert low.decision.options == high.decision.options
    assert "Ann secretly chooses 777" in story(high, 0)
    high.choose(number(0))
    assert "Ann chooses 777" in story(high, 1)


def test_a_redeal_forgets_another_players_secret_number_and_keeps_ones_own():
    def life_after_redeal(bid, seat, seed):
        twin = after_bid(bid).view(seat).redeal(seed)
        twin.choose(number(0))
        return twin.view(0).players[0].life

    guesses = [[life_after_redeal(bid, 1, seed) for seed in range(4)] for bid in (2, 777)]
    assert guesses[0] == guesses[1]
    assert len(set(guesses[0])) > 1
    assert life_after_redeal(2, 0, 1) == 18


def test_a_number_beyond_the_suggestions_survives_saving():
    game = mp.Game.from_json(after_bid(777).to_json())
    game.choose(number(0))
    assert game.view(0).players[0].life == -757


@pytest.mark.parametrize("value", [-1, 10**9 + 1])
def test_a_number_out_of_bounds_is_refused_and_can_be_chosen_again(value):
    game = bidding()
    with pytest.raises(mp.IllegalAction):
        game.choose(number(value))
    assert (game.decision.kind, game.decision.player) == ("number", 0)


def test_the_tables_prompt_says_how_large_a_number_may_be():
    game = bidding()
    assert prompts.describe(game._driver.state, game.decision)["most"] == 10**9


def test_101_4a_a_card_to_be_discarded_is_hidden_from_those_who_choose_later():
    game = position("Swamp " * 3 + "| Torment", "| Wolf", "| Giant", real=REAL)
    go_to(game, "x").choose(number(1))
    go_to(game, "pay").choose(mp.Option("yes"))
    assert game.decision.player == 2
    assert "Bob will" in story(game, 2)
    assert "Wolf" not in story(game, 2)
    game.choose(mp.Option("no"))
    assert "Bob discards Wolf" in story(game, 2)


def test_a_choice_for_each_card_in_hand_names_the_card_only_to_its_owner():
    game = go_to(position("", "Library ||| Wolf Wolf Wolf", real=REAL, wastes=0), "option")
    assert game.decision.prompt == "Sylvan Library: choose one, for Wolf"
    game.choose(game.decision.options[-1])
    assert "Wolf" not in story(game, 0)


@pytest.mark.parametrize(("board", "word"), [("", "fame"), ("Giant", "fortune")])
def test_a_bot_chooses_the_word_that_costs_it_least(board, word):
    game = position(M * 3 + "| Spotlight", f"{board} || 2", real=REAL)
    decision = go_to(game, "option").decision
    assert mp.make_bot("heuristic").choose(game.view(1), decision).detail == word


def test_a_seat_at_the_table_may_send_a_number_that_was_not_suggested():
    seat = Seat.resume(bidding(), Habits())
    seat.advance(mp.RandomBot(0).choose, lambda: True, False)
    seat.move(Move(option=number(777).key()))
    assert seat.running.log[-1] == number(777)


def test_a_card_chosen_before_a_redeal_is_moved_as_what_it_has_become():
    game = position("Court", "| Pup Cub", "| Boar Ox", active=2, real=REAL)
    while game.decision.player != 2:  # Bob picks a card to discard, and Cy has yet to
        game.choose(game.decision.options[-1])
    for seed in range(4):
        twin = game.redeal(2, seed)
        dealt = [card.name for card in twin.view(1).players[1].hand]
        twin.choose(twin.decision.options[0])
        bob = twin.view(1).players[1]
        assert len(bob.graveyard) == 1
        assert set(dealt) == {card.name for card in [*bob.hand, *bob.graveyard]}
