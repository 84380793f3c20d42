"""`goldfish`, on decks whose every game can be worked out by hand."""

import pytest

import manypaths as mp
from manypaths.catalog.pool import Pool, custom_card
from manypaths.lab import reports

from helpers.command import run

TO_HAND = "put it into your hand, then shuffle"
TO_A_LAND = (
    "reveals cards from the top of their library until they reveal a land card, then puts those"
    " cards into their graveyard"
)
CARDS = (
    custom_card("Geyser", "Land", text="When this land enters, each opponent loses 7 life."),
    custom_card("Coup", "Sorcery", "{0}", "You win the game."),
    custom_card("Summit", "Land", text="When this land enters, you win the game."),
    custom_card("Waste", "Land"),
    custom_card("Idol", "Artifact", "{0}", "{9}, {T}: You gain 1 life."),
    custom_card("Whale", "Creature — Whale", "{U}", "", "5/5"),
    custom_card("Chief", "Legendary Creature — Ogre", "{2}{R}", "", "0/1"),
    custom_card("Lure", "Sorcery", "{0}", f"Search your library for a card, {TO_HAND}."),
    custom_card("Sinkhole", "Land", text=f"When this land enters, target player {TO_A_LAND}."),
    custom_card("Odd Land", "Land", text="{T}: Add {R}.\nWhistle a tune."),
)


def deck(decklist, name="deck"):
    return mp.Deck.parse(decklist, name, Pool(custom=CARDS))


def figures(decklist, games=2, **settings):
    data = mp.goldfish(deck(decklist), games, **{"turns": 4, **settings}).to_json()
    assert (data["games"], data["error_reports"]) == (games, [])
    return data


@pytest.mark.parametrize("on_draw", [False, True])
def test_turns_are_the_decks_own(on_draw):
    data = figures("25 Geyser", on_draw=on_draw)
    assert (data["by_turn"], data["on_turn"]) == ([0, 0, 1, 1], [0, 0, 1, 0])
    assert (data["median_turn"], data["mean_turn"]) == (3, 3)


def test_a_win_after_the_last_turn_does_not_count():
    data = figures("25 Geyser", turns=2)
    assert (data["by_turn"], data["median_turn"], data["mean_turn"]) == ([0, 0], None, None)


def test_a_deck_that_kills_itself_has_not_won():
    data = figures("8 Waste", turns=12)
    assert (data["by_turn"][-1], data["lost"]) == (0, 2)


@pytest.mark.parametrize(("brawl", "players", "turn"), [(False, 4, 6), (True, 2, 4)])
def test_commander_and_brawl_have_their_own_opponents(brawl, players, turn):
    data = figures("Commander\n1 Chief\n\nDeck\n25 Geyser", 1, turns=6, brawl=brawl)
    assert (data["players"], data["median_turn"]) == (players, turn)


def test_a_goal_takes_the_place_of_winning():
    assert figures("25 Summit")["median_turn"] == 1
    data = figures("25 Summit", goal=["summit"] * 3)
    assert (data["goal"], data["by_turn"]) == (["Summit"] * 3, [0, 0, 1, 1])


def test_the_bot_casts_a_goal_that_does_nothing_for_it():
    data = figures("Commander\n1 Chief\n\nDeck\n25 Mountain", goal="Chief")
    assert data["by_turn"] == [0, 0, 1, 1]


def test_the_bot_searches_for_a_goal():
    data = figures("1 Idol\n20 Lure\n19 Waste", 4, goal="Idol", turns=1)
    assert data["by_turn"] == [1]


def test_an_opponents_library_has_lands():
    assert figures("25 Sinkhole", turns=2)["by_turn"] == [0, 0]


def test_a_commander_that_is_never_cast_is_unused():
    assert figures("Commander\n1 Chief\n\nDeck\n25 Mountain", 5, turns=1)["unused"] == ["Chief"]


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        (["Forest"], "forge has no Forest"),
        (["Mountian"], "Mountain"),
        (["Cinder Dart"], "is no permanent"),
        (["Forge Duelist"] * 5, "has only 4"),
    ],
)
def test_a_goal_that_cannot_be_reached_is_refused(goal, message):
    with pytest.raises(mp.ManypathsError, match=message):
        mp.goldfish(mp.Deck.load("builtin:forge"), goal=goal)


def test_the_card_that_wins_goes_with_a_fast_game():
    data = figures("2 Coup\n2 Whale\n15 Mountain\n6 Forge Duelist", 70, turns=1)
    assert data["fast_cards"] == [data["cards"][0]["name"]] == ["Coup"]


def test_reports_first_name_what_was_played_in_part_or_hardly_used():
    listed = deck("9 Odd Land\n8 Whale\n8 Idol", "<b>")
    with pytest.raises(mp.UnsupportedCard):
        mp.goldfish(listed)
    data = mp.goldfish(listed, 6, turns=2, allow_unsupported=True).to_json()
    assert (list(data["unsupported"]), data["unused"]) == (["Odd Land"], ["Idol", "Whale"])
    page = reports.to_html(data, "goldfish")
    places = [page.index(words) for words in ("Odd Land", "Whale (0 of", "real results", "<svg")]
    assert places == sorted(places)
    assert "<b>" not in page


def test_the_command_gives_the_same_with_any_jobs(tmp_path):
    (tmp_path / "red.txt").write_text("12 Mountain\n13 Forge Duelist")
    command = ("goldfish", tmp_path / "red.txt", "--games", 4, "--turns", 3)
    command += ("--goal", "forge duelist")
    one, two = (run(*command, "--jobs", jobs, "--json").json for jobs in (1, 2))
    assert one | {"cpu_seconds": 0} == two | {"cpu_seconds": 0}
    shown = run(*command, "--jobs", 1, "--html", tmp_path / "red.html").out
    assert f"has Forge Duelist out is {one['median_turn']}." in shown
    assert "<svg" in (tmp_path / "red.html").read_text("utf-8")
