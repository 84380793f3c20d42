"""`mana`: it agrees with arithmetic on plain decks, and counts other mana as the rules do."""

from math import comb

import pytest

import manypaths as mp
from manypaths.catalog.pool import Pool, custom_card
from manypaths.lab.mana import analyse_mana

from helpers.command import run

FETCH = "{T}, Sacrifice this land: Search your library for a basic land card, put it onto the"
ANY = "one mana of any type that a land you control could produce"
BOUNCE = "When this land enters, return a land you control to its owner's hand."
TRIBAL = (
    "{T}: Add one mana of any color. Spend this mana only to cast a creature spell of the chosen"
    " type."
)
CARDS = (
    custom_card("Slow", "Land", text="This land enters tapped.\n{T}: Add {R}."),
    custom_card("Mirror", "Land", text=f"{{T}}: Add {ANY}."),
    custom_card("Sieve", "Land", text="{1}, {T}: Add {R}{G}."),
    custom_card("Seeker", "Land", text=f"{FETCH} battlefield, then shuffle."),
    custom_card("Lift", "Land", text=f"This land enters tapped.\n{BOUNCE}\n{{T}}: Add {{R}}{{R}}."),
    custom_card("Lair", "Land", text=f"As this land enters, choose a creature type.\n{TRIBAL}"),
    custom_card("Zebra", "Creature — Zubera", "{G}", "", "1/1"),
    custom_card("Rock", "Artifact", "{1}", "{T}: Add {C}{C}."),
    custom_card("Rite", "Instant", "{R}", "Add {R}{R}{R}."),
    custom_card("Odd Spell", "Sorcery", "{1}{R}", "Whistle a tune."),
    custom_card("Odd Land", "Land", text="{T}: Add {R}.\nWhistle a tune."),
    custom_card("Odd Rock", "Artifact", "{1}", "{T}: Add {R} for each tune whistled."),
)  # fmt: skip


def figures(decklist, games=20, **settings):
    deck = mp.Deck.parse(decklist, pool=Pool(custom=CARDS))
    data = analyse_mana(deck, games, **{"turns": 3, "mulligans": False, **settings}).to_json()
    assert data["error_reports"] == []
    return data


def at_least(wanted, seen, lands=24, size=60):
    ways = sum(comb(lands, n) * comb(size - lands, seen - n) for n in range(wanted, seen + 1))
    return ways / comb(size, seen)


@pytest.mark.parametrize("on_draw", [False, True])
def test_a_plain_deck_is_hypergeometric(on_draw):
    assert at_least(3, 9) == pytest.approx(0.789, abs=5e-4)
    data = figures("24 Forest\n36 Thornwall Sentinel", 1500, on_draw=on_draw)
    expected = [at_least(turn, 6 + turn + on_draw) for turn in (1, 2, 3)]
    assert data["land_drops"] == pytest.approx(expected, abs=0.025)
    assert data["on_curve"] == {"Thornwall Sentinel": data["land_drops"][2]}
    assert data["short_color"] is None


def test_mulligans_mend_the_worst_hands():
    decklist = "14 Forest\n46 Fenland Adder"
    kept, mended = figures(decklist, 100), figures(decklist, 100, mulligans=True)
    assert kept["mulligan_rate"] == 0 < mended["mulligan_rate"]
    assert mended["land_drops"][1] > kept["land_drops"][1] + 0.1


@pytest.mark.parametrize(
    ("decklist", "mana"),
    [
        ("7 Mountain", [1]),
        ("40 Slow", [0, 1, 2]),
        ("40 Mirror", [0, 0, 0]),
        ("40 Sieve", [0, 0, 0]),
        ("1 Mountain\n6 Mirror", [1]),
        ("6 Mountain\n6 Lift", [1, 2, 3, 4]),
        ("1 Mountain\n6 Rite", [13]),
        ("1 Mountain\n6 Rock", [7]),
    ],
)
def test_mana_is_what_the_engine_can_pay(decklist, mana):
    assert figures(decklist, 3, turns=len(mana))["mean_mana"] == mana


def test_a_doubler_counts_from_the_turn_after_it_takes_the_mana():
    data = figures("25 Mountain\n15 Twin-Spring Idol", 1, turns=5)
    assert (data["land_drops"][4], data["mean_mana"][3]) == (1, 4)
    assert data["mean_mana"][4] >= 10


def test_a_fetch_land_is_any_color_that_it_can_find_but_only_one():
    data = figures(
        "40 Seeker\n9 Mountain\n9 Island\n1 Cinder Dart\n1 Warding Mist\n1 Threefold Squall"
    )
    assert data["on_curve"]["Cinder Dart"] == data["on_curve"]["Warding Mist"] == 1
    assert data["mean_mana"][0] == 1


def test_a_land_for_one_creature_type_names_the_decks_own():
    assert figures("59 Lair\n1 Zebra", 5)["on_curve"] == {"Zebra": 1}


def test_the_short_color_is_named():
    data = figures("20 Forest\n4 Mountain\n18 Fenland Adder\n18 Forge Duelist", 100)
    assert data["short_color"] == "R"
    assert data["colors"]["R"][1] == pytest.approx(at_least(1, 8, lands=4), abs=0.15)
    assert data["on_curve"]["Forge Duelist"] < data["on_curve"]["Fenland Adder"] - 0.2


def test_the_commanders_turn():
    data = figures("Commander\n1 Forge Duelist\n\nDeck\n99 Slow", 2, turns=4)
    assert data["commanders"]["Forge Duelist"]["by_turn"] == [0, 0, 1, 1]
    assert (data["commanders"]["Forge Duelist"]["median_turn"], data["players"]) == (3, 4)


def test_only_the_mana_cards_need_be_supported():
    data = figures("39 Mountain\n1 Odd Spell")
    assert (data["on_curve"], list(data["not_played"])) == ({"Odd Spell": 1}, ["Odd Spell"])
    for name in ("Odd Land", "Odd Rock"):
        with pytest.raises(mp.UnsupportedCard, match=name):
            figures(f"39 Mountain\n1 {name}")
    lenient = figures("40 Odd Land", allow_unsupported=True)
    assert (lenient["mean_mana"], list(lenient["unsupported"])) == ([1, 2, 3], ["Odd Land"])


def test_the_command_gives_the_same_with_any_jobs():
    arguments = ("mana", "builtin:forge", "--games", 6, "--turns", 4, "--draw")
    one, two = ({**run(*arguments, "--jobs", n, "--json").json, "cpu_seconds": 0} for n in (1, 2))
    assert one == two
    assert (len(one["land_drops"]), one["on_draw"]) == (4, True)
    assert "every land drop" in run(*arguments).out


def test_a_sweep_trades_basic_lands_for_plain_spells_and_keeps_the_size():
    data = figures("8 Mountain\n4 Forest\n4 Slow\n4 Rock\n20 Zebra", 8, sweep=[4, 19], turns=2)
    fewer, own, more = data["sweep"]
    assert (own["lands"], own["changes"], own["measures"]) == (16, {}, data["measures"])
    assert fewer["changes"] == {"Forest": -4, "Mountain": -8, "Zebra": 12}
    assert more["changes"] == {"Forest": 1, "Mountain": 2, "Zebra": -3}
    assert fewer["measures"]["land_drops"]["interval"][1] < 0


def test_a_spell_that_a_sweep_drops_is_still_tried_on_curve():
    data = figures("28 Forest\n1 Zebra\n1 Odd Spell", 2, sweep=[29])
    assert [version["measures"]["on_curve"]["value"] for version in data["sweep"]] == [0.5, 0.5]
    assert data["sweep"][1]["measures"]["flooded"]["value"] == 1


def test_a_comparison_deals_both_lists_the_same_shuffles():
    other = mp.Deck.parse("15 Mountain\n15 Zebra", pool=Pool(custom=CARDS))
    data = figures("15 Forest\n15 Zebra", 6, compare=other)
    assert data["land_drops"] == data["comparison"]["land_drops"]
    measures = data["comparison"]["measures"]
    assert measures["land_drops"]["interval"] == [0, 0]
    assert measures["on_curve"]["difference"] == -data["measures"]["on_curve"]["value"] < 0


def test_versions_are_shown_and_are_the_same_with_any_jobs(tmp_path):
    command = ("mana", "builtin:forge", "--games", 3, "--turns", 2, "--compare", "builtin:forge")
    one, two = (run(*command, "--lands", 20, "--jobs", jobs, "--json").json for jobs in (1, 2))
    assert (one["sweep"], one["measures"]) == (two["sweep"], two["measures"])
    shown = run(*command, "--lands", 20, "--jobs", 1, "--html", tmp_path / "mana.html").out
    for report in (shown, (tmp_path / "mana.html").read_text("utf-8")):
        assert "forge (compared) less forge" in report
        assert "For 20 lands, the list has +1" in report


@pytest.mark.parametrize(
    ("lands", "message"), [("many", "such as 20-26"), ("0", "from 1 to"), ("1-999", "at most 25")]
)
def test_a_sweep_that_cannot_be_made_is_refused(lands, message):
    ran = run("mana", "builtin:forge", "--lands", lands)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
