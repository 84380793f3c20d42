"""Which cards `sim` suggests cutting, on made-up games in which the truth is known."""

import random

from manypaths.lab import opening_cards
from manypaths.lab.results import SeatTotals

DECK = [f"Card {number}" for number in range(15)] * 4


def cards_after(games, seed, chance_of_winning):
    """A game that is lost goes on longer, and so draws more cards."""
    luck, totals, wins = random.Random(seed), SeatTotals(), 0
    for _ in range(games):
        library = luck.sample(DECK, 25)
        has_won = luck.random() < chance_of_winning(library[:7])
        drawn = set(library[: 10 if has_won else 25])
        totals.count(set(library[:7]), drawn, drawn, has_won)
        wins += has_won
    return totals.cards(wins, games)


def test_neither_long_games_nor_many_cards_make_a_cut_out_of_noise():
    runs = [cards_after(200, seed, lambda _: 0.5) for seed in range(40)]
    assert sum(card["win_rate"] < 0.45 for card in runs[0]) > 10  # they all look bad when drawn
    assert sum(bool(opening_cards.clearly_lower(cards)) for cards in runs) <= 2


def test_a_card_that_loses_games_is_cut():
    cards = cards_after(1000, 0, lambda hand: 0.3 if "Card 3" in hand else 0.55)
    assert opening_cards.clearly_lower(cards) == ["Card 3"]


def test_a_few_games_suggest_nothing():
    cards = cards_after(25, 0, lambda hand: 0 if "Card 3" in hand else 1)
    assert opening_cards.clearly_lower(cards) == []
