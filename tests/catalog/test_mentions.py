"""Finding the cards and the people in a question."""

import pytest

from manypaths.catalog.search.mentions import mentions_in
from manypaths.catalog.search.words import table


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("blood moon urzas saga", ["Blood Moon", "Urza's Saga"]),
        ("HUMILITY AND OPALESCENCE", ["Humility", "Opalescence"]),
        ("Counterspell and Abrupt Decay", ["Counterspell", "Abrupt Decay"]),
        ("counterspell vs abrupt decay", ["Counterspell", "Abrupt Decay"]),
        ("Opt Fog", ["Opt", "Fog"]),
        ("blod moon and Hill Giants", ["Blood Moon", "Hill Giant"]),
        ("[[Sacrifice]] with a Treasure", ["Sacrifice"]),
        ("My Bear Cub was Murdered. Is the Cub's body gone?", ["Bear Cub", "Murder", "Bear Cub"]),
        ("does bolt kill a 2/3 goyf", ["Lightning Bolt", "Tarmogoyf"]),
        ("I wonder if rhystic sees snapcaster", ["Rhystic Study", "Snapcaster Mage"]),
        ("Can Riku copy Bubble Up?", ["Riku of Two Reflections", "Aquatic Alchemist // Bubble Up"]),
        ("is mana burn still a thing, and can I tap out in response", []),
        ("Sacrifice a creature with Lifelink and Flash. Is it a tog?", []),
    ],
)
def test_cards(pool, question, cards):
    assert [mention.card for mention in mentions_in(pool, question).cards] == cards


def test_a_short_name_has_the_others_that_it_could_be(pool):
    (mention,) = mentions_in(pool, "How does Riku work?").cards
    assert not mention.exact
    assert {mention.card, *mention.others} == {"Riku of Many Paths", "Riku of Two Reflections"}


def test_people_are_not_cards(pool):
    found = mentions_in(pool, "Amy controls Opt and casts Shock at Rose. Is Donna's Fog enough?")
    assert [mention.card for mention in found.cards] == ["Opt", "Shock", "Fog"]
    assert (found.people, found.unknown) == (["Amy", "Rose", "Donna"], [])


def test_each_nickname_is_of_a_card(pool):
    assert [name for name, _ in table("nicknames.tsv") if pool.find(name) is None] == []
