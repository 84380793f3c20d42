"""Coins and dice that no scenario has fixed."""

import json
from collections import Counter

import pytest

from manypaths.scenarios.judging import judge_text

pytestmark = pytest.mark.usefixtures("pool")


def life_after(text, times):
    """How often each life total comes of a spell, over so many seeds."""
    scenario = {
        "cards": [{"name": "Chance", "cost": "{0}", "type": "Instant", "text": text}],
        "players": {"Alice": {"hand": ["Chance"], "filler": "none"}, "Bob": {"filler": "none"}},
        "script": [{"cast": "Chance"}, {"resolve": "all"}],
    }
    games = [judge_text(json.dumps({**scenario, "seed": seed}))[0] for seed in range(times)]
    return Counter(game.position["players"]["Alice"]["life"] for game in games)


def test_a_coin_is_fair():
    totals = life_after("Flip a coin. If you win the flip, you gain 1 life.", 80)
    assert set(totals) == {20, 21}
    assert min(totals.values()) > 25


def test_a_die_shows_each_of_its_numbers_equally_often():
    totals = life_after("Roll a d4. You gain life equal to the result.", 80)
    assert set(totals) == {21, 22, 23, 24}
    assert min(totals.values()) > 10
