"""Two commanders (702.124), and what a companion takes the starting deck to be (702.139b)."""

import pytest

import manypaths as mp
from manypaths.decks import legality


def problems(typed, format_name="commander"):
    return legality.problems(mp.Deck.parse(typed), format_name)


def led_by(*commanders, size=100):
    listed = "".join(f"1 {name}\n" for name in commanders)
    return f"Commander\n{listed}Deck\n{size - len(commanders)} Wastes\n"


@pytest.mark.parametrize(
    ("commanders", "are_joined"),
    [
        (("Tymna the Weaver", "Thrasios, Triton Hero"), True),
        (("Tymna the Weaver", "Krenko, Mob Boss"), False),
        (("Tymna the Weaver", "Thrasios, Triton Hero", "Kraum, Ludevic's Opus"), False),
        (("Tymna the Weaver", "Pir, Imaginative Rascal"), False),
        (("Toothy, Imaginary Friend", "Pir, Imaginative Rascal"), True),
        (("Bjorna, Nightfall Alchemist", "Wernog, Rider's Chaplain"), True),
        (("Bjorna, Nightfall Alchemist", "Kratos, Stoic Father"), False),
        (("Wilson, Refined Grizzly", "Raised by Giants"), True),
        (("Wilson, Refined Grizzly", "Halsin, Emerald Archdruid"), False),
        (("Tymna the Weaver", "Raised by Giants"), False),
        (("Amy Pond", "Rory Williams"), True),
        (("Amy Pond", "The Tenth Doctor"), True),
        (("Amy Pond", "Rory Williams", "The Tenth Doctor"), False),
        (("Rose Tyler", "Morophon, the Boundless"), False),
    ],
    ids=str,
)
def test_two_commanders_need_one_partner_ability_that_joins_them(pool, commanders, are_joined):
    found = problems(led_by(*commanders))
    assert any("702.124" in problem for problem in found) != are_joined, found


def test_both_commanders_count_toward_the_hundred(pool):
    partners = ("Tymna the Weaver", "Thrasios, Triton Hero")
    assert problems(led_by(*partners)) == []
    assert "exactly 100" in problems(led_by(*partners, size=101))[0]


def test_a_companion_counts_the_commander_and_not_the_sideboard(pool):
    companion = "Companion\n1 Lurrus of the Dream-Den\n"
    assert problems(companion + led_by("Karlov of the Ghost Council")) == []
    assert "Teysa Karlov" in problems(companion + led_by("Teysa Karlov"))[0]
    assert problems(companion + "Deck\n60 Swamp\nSideboard\n1 Hill Giant", "vintage") == []
