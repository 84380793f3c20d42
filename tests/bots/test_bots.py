"""The bots: what they do in plain positions, and what they can't see."""

import ast
from pathlib import Path

import pytest

import manypaths as mp
from manypaths.bots import study
from manypaths.bots.board import Board
from manypaths.bots.table import Table
from manypaths.lab.bot_loading import make_bot
from manypaths.model.mana import LETTERS

from helpers.games import builtin_decks
from helpers.positions import POOL, M, Reckless, played, position, story


@pytest.mark.parametrize(
    ("players", "does", "does_not"),
    [
        ([M * 5 + "| Ox Boar Cub", ""], ["casts Boar", "casts Cub"], "casts Ox"),
        ([M + "| Mountain Forest Elk", ""], ["plays Forest", "casts Elk"], "plays Mountain"),
        ([M + "| Slow Mountain Cub", ""], ["casts Cub"], "plays Slow"),
        ([M + "| Slow Mountain Ox", ""], ["plays Slow"], "plays Mountain"),
        ([M + "Ox | Chain", "Cub Whale"], ["Chain, targeting Whale"], "targeting Ox"),
        ([M + "Cub | Crown", "Whale"], ["Crown, targeting Cub"], "targeting Whale"),
        ([M + "Cub | Chain Zap", ""], ["Cub attacks"], "casts"),
        ([M + "| Study", ""], ["Study, targeting Ann"], "targeting Bob"),
        ([M + "Ox Boar | Flood", "Pup"], ["Ox attacks"], "casts Flood"),
        ([M + "| Flood", "Ox Boar"], ["casts Flood"], "Bob wins"),
        ([M * 2 + "Ox | Rogue", ""], ["Ox attacks"], "casts Rogue"),
        ([M + "| Fork", "Pup Ox"], ["choosing mode 2", "targeting Ox"], "scries"),
        ([M * 7 + "| Blast", "Ox"], ["targeting Ox"], "targeting Bob"),
        ([M * 7 + "| Blast", "Whale | | 6"], ["Ann wins"], "targeting Whale"),
        ([M * 2 + "| Zap Zap", "Boar | | 6"], ["Ann wins"], "targeting Boar"),
        ([M + "Cub Cub Pup | Surge", "| | 11"], ["Ann wins"], "Bob wins"),
        (["Cub Kite", "Ox"], ["Kite attacks"], "Cub attacks"),
        (["Cub Cub Cub", "Ox | | 4"], ["Ann wins"], "Bob wins"),
        (["Ox | | 3", "Boar"], ["Second main"], "Ox attacks"),
        (["Ox", "Whale", "| | 30"], ["Ox attacks Cy"], "attacks Bob"),
        (["Ox", "", "| | 4"], ["Cy has no life left"], "attacks Bob"),
        (["Cart Cub", ""], ["Cart attacks"], "Cub attacks"),
        (["Cart Whale", ""], ["Whale attacks"], "activates Cart"),
        ([M + "Den", ""], ["Den attacks"], "Bob wins"),
        ([M * 4 + "| Mask", ""], ["Mask is turned face up"], "Bob wins"),
        ([M + "| Gust", "Whale"], ["targeting Whale"], "Bob wins"),
        ([M + "| Gust Mountain Mountain Mountain", "Pup"], ["End step"], "casts Gust"),
        ([M + "Mimic | Mimic", "Cub Whale"], ["as a copy of Whale"], "copy of Mimic"),
        ([M + "Mimic | Mimic", ""], ["Mimic resolves"], "copy of Mimic"),
        ([M + "| Pry", "| Pup Ox Mountain | |" + " Pup" * 30], ["discards Ox"], "discards Pup"),
        ([M + "| Rob", "|" + " Ox" * 6 + " | |" + " Ox" * 30], ["Bob discards Ox"], "Bob wins"),
        ([M + "| Rite Ox", ""], ["casts Rite", "casts Ox"], "Bob wins"),
        ([M + "| Rite Pup", ""], ["casts Pup"], "casts Rite"),
        ([M + "| Gate Ox Whale", ""], ["Whale enters"], "Ox enters"),
        ([M + "| Gate", ""], ["End step"], "casts Gate"),
        ([M + "| Call | | Pup Whale Cub", ""], ["Whale enters"], "Cub enters"),
        ([M + "Cub Lore", ""], ["activates Lore"], "Bob wins"),
        ([M * 2 + "Giant", ""], ["Bob loses 4"], "Bob wins"),
        ([M + "| Pin", "Ox Giant"], ["names Giant"], "names Ox"),
        ([M + "Pup | Volt", "Cub"], ["Volt deals 2 damage to Cub"], "deals 3"),
        ([M * 2 + "| Toss Imp", ""], ["discards Imp", "Imp resolves"], "discards Wastes"),
        (["Quaker", "Cub Cub"], ["Cub has lethal damage"], "Bob wins"),
        ([M * 7 + "Orb", ""], ["sacrifices Orb"], "Bob wins"),
        ([M * 2 + "Orb | Ox", ""], ["End step"], "sacrifices Orb"),
        ([M * 4 + "Pup | Ninja", M * 4], ["activates Ninja"], "casts Ninja"),
        ([M * 2 + "| Deny Cub", M * 4 + "| Ox Ox Ox"], ["End step"], "casts Cub"),
        ([M + "| Quaker Pup", "Cub Cub Cub"], ["Cub has lethal damage"], "casts Pup"),
    ],
)
def test_in_its_own_turn(players, does, does_not):
    told = story(*players, bot="planner")
    assert [deed for deed in does if deed not in told] == [], told
    assert does_not not in told


@pytest.mark.parametrize(
    ("players", "does", "does_not"),
    [
        (["Ox", "Cub"], ["Ox blocks Cub"], "Ann loses"),
        (["Pup", "Ox"], ["Ann loses 4"], "blocks"),
        (["Pup | | 4", "Ox"], ["Pup blocks Ox"], "Bob wins"),
        (["Boar Boar", "Whale"], ["Boar blocks Whale\nBoar blocks Whale"], "Ann loses"),
        ([M + "| Deny", M * 4 + "| Ox"], ["Ox is countered"], "Ox resolves"),
        ([M + "| Zap", "Boar Whale"], ["Zap, targeting Boar"], "targeting Whale"),
        ([M + "| Mist | 6", "Whale"], ["casts Mist"], "Bob wins"),
        ([M + "Cub | Swell", "Cub"], ["Cub blocks Cub\nAnn casts Swell"], "Ann loses"),
    ],
)
def test_in_an_opponents_turn(players, does, does_not):
    told = story(*players, active=1, bot="planner", others=Reckless)
    assert [deed for deed in does if deed not in told] == [], told
    assert does_not not in told


def test_it_does_not_count_on_the_attack_of_what_it_sacrifices():
    told = story("Sling Pup Pup Pup", "| | 4").partition("Second main")[0]
    assert told.count("Pup deals 1 combat damage") == 3


def test_it_holds_its_instants_until_they_matter():
    assert "casts" not in story(M * 3 + "Cub | Swell Deny Mist", "", turns=2)
    assert "Deny" not in story(M * 3 + "| Cub Deny", "")
    saved = story(M + "Boar | Swell", M + "Pup | Zap", active=1)
    assert "Ann casts Swell, targeting Boar" in saved
    assert story("Troll", M + "| Zap", active=1, turns=2).count("activates Troll") == 1
    assert "Ann casts Slip" in story(M + "Boar | Slip", M + "Pup | Zap", active=1)
    assert "casts" not in story(M + "Boar | Slip", "", turns=2)


@pytest.mark.parametrize(("lands", "verb"), [(0, "mulligan"), (3, "keep"), (7, "mulligan")])
def test_mulligans(lands, verb):
    deck = mp.Deck.parse(
        f"{lands} Mountain\n" * (lands > 0) + f"{7 - lands} Boar" * (lands < 7), pool=POOL
    )
    game = mp.Game([deck, deck])
    assert make_bot("heuristic").choose(game.view(0), game.decision).verb == verb


@pytest.mark.parametrize("bot", ["planner", "search:8"])
@pytest.mark.parametrize(
    "players",
    [
        (M * 2 + "Cub Cub | Swell Swell | 4", "Ox | | 8"),
        (M + "| Rite Rite Blast", "| | 6"),
        (M * 2 + "| Call Surge | | Rhino Ox", "| | 7"),
        ("Sling Pup Pup | | 20", "Whale Whale | | 2"),
    ],
)
def test_planning_finds_wins_that_one_play_at_a_time_misses(players, bot):
    assert "Ann wins" in story(*players, bot=bot)


@pytest.mark.parametrize(("lands", "casts"), [(3, False), (4, True)])
def test_it_takes_on_no_debt_that_would_lose_the_game(lands, casts):
    game = position(M * lands + "| Pact", "")
    assert (answer("planner", game).verb == "cast") == casts


def test_it_counters_a_debt_that_it_cannot_pay():
    told = story(M * 2 + "| Pact Stifle", "", turns=3, bot="planner")
    assert "Ann casts Stifle" in told
    assert "Bob wins" not in told


@pytest.mark.parametrize(("hand", "kept"), [("Ox Ox Ox", "Mountain"), ("Mountain Mountain", "Ox")])
def test_it_picks_a_land_only_if_its_hand_needs_one(hand, kept):
    game = position(M * 3 + f"| Sift {hand} | |" + " Pup" * 20 + " Mountain Ox Whale", "", wastes=0)
    bot = make_bot("planner")
    while game._driver.state.step == "main1":
        game.choose(bot.choose(game.view(game.decision.player), game.decision))
    buried = [card.base.name for card in game._driver.state.players[0].graveyard]
    assert sorted({"Mountain", "Ox"} - set(buried)) == [kept]


def test_a_land_makes_only_the_color_chosen_for_it():
    g = played("| Prism Elk", "")._driver.state
    assert Board(Table(g, 0), 0).sources == [LETTERS["G"]]


def test_it_goes_through_a_turn_of_many_spells():
    deck = mp.Deck.parse("14 Mountain\n16 Rite\n16 Study\n4 Hail", pool=POOL)
    idle = mp.Deck.parse("50 Mountain", pool=POOL)
    result = mp.simulate([deck, idle], 2, bots=["planner", "random"], max_turns=8)
    assert result.wins == [2, 0]


def test_it_does_not_draw_from_an_empty_library():
    game = position(M + "| Study | | Pup", "| | |" + " Pup" * 20, wastes=0)
    assert answer("planner", game).verb == "pass"


def test_it_studies_what_its_deck_wins_with():
    deck = mp.Deck.parse("24 Mountain\n4 Doom\n4 Seek\n4 Scout\n4 Raise\n20 Pup", pool=POOL)
    lessons = study.lessons_of(study.Decklist(mp.Game([deck, deck])._driver.state, 0))
    assert [combo.pieces for combo in lessons.combos] == [["Doom"]]
    assert lessons.tutors == {"Scout": ["Doom"], "Seek": ["Doom"]}
    assert lessons.reanimates


def test_a_giant_that_is_put_onto_the_battlefield_is_a_piece_of_a_combo():
    deck = mp.Deck.parse("24 Mountain\n8 Gate\n8 Titan\n20 Deny", pool=POOL)
    lessons = study.lessons_of(study.Decklist(mp.Game([deck, deck])._driver.state, 0))
    assert [combo.pieces for combo in lessons.combos] == [["Gate", "Titan"]]


def test_a_view_of_another_seat_is_refused():
    game = mp.Game(builtin_decks())
    with pytest.raises(mp.BadInput, match="not a decision of seat 1"):
        make_bot("heuristic").choose(game.view(1), game.decision)


def answer(name, game):
    return make_bot(name, 1).choose(game.view(game.decision.player), game.decision)


@pytest.mark.parametrize(("bot", "turns"), [("heuristic", 12), ("planner", 12), ("search:4", 4)])
def test_a_choice_does_not_change_when_hidden_cards_do(bot, turns):
    deck = mp.Deck.parse("12 Mountain\n5 Pup\n4 Cub\n3 Study\n2 Zap\n2 Toss", pool=POOL)
    game, kinds = mp.Game([deck, deck], 2, max_turns=turns), set()
    while not game.is_over:
        choice = answer(bot, game)
        assert answer(bot, game.redeal(game.decision.player, len(kinds))) == choice
        kinds.add(game.decision.kind)
        game.choose(choice)
    assert {"mulligan", "priority"} < kinds


@pytest.mark.parametrize(
    "names",
    [
        ("starter/blb-otter-limits", "starter/woe-backup-beatdown"),
        ("pauper/grixis-affinity-2026-03-23", "pauper/madness-burn-2026-03-23"),
        ("legacy/dimir-tempo-2026-03-23", "legacy/sneak-and-show-2026-03-23"),
        ("standard/izzet-lessons-2026-03-23", "standard/dimir-midrange-2026-03-23"),
    ],
)
def test_nor_does_it_with_real_decks(names, pool, data):
    decks = [mp.Deck.load(data / f"decks/{name}.txt") for name in names]
    game, casts = mp.Game(decks, 1, max_turns=7, allow_unsupported=True), 0
    while not game.is_over:
        choice = answer("heuristic", game)
        assert answer("heuristic", game.redeal(game.decision.player, casts)) == choice
        casts += choice.verb == "cast"
        game.choose(choice)
    assert casts > 1


def test_only_the_table_reaches_for_what_may_be_hidden():
    folder = Path(mp.__file__).parent / "bots"
    secrets = {"_g", "library", "hand", "card", "face_up_base", "known", "rng", "players", "g"}
    simulators = {"table.py", "random_bot.py", "imagining.py", "study.py"}
    simulators |= {"pilot.py", "trials.py", "turn_search.py", "planner.py", "search.py"}
    simulators |= {"answering.py", "chaining.py", "declaring.py"}  # all in redealt games
    for path in folder.glob("*.py"):
        if path.name not in simulators:
            reads = [
                node
                for node in ast.walk(ast.parse(path.read_text()))
                if isinstance(node, ast.Attribute)
            ]
            foreign = {
                node.attr
                for node in reads
                if getattr(node.value, "id", "") not in ("self", "effect", "node")
            }
            assert not foreign & secrets, path.name


def test_the_table_hands_out_no_hidden_card():
    g = position(M + "| Pup", "| Whale")._driver.state
    assert Table(g, 0).seen(g.players[1].hand[0].id).now.name == ""
    assert Table(g, 1).seen(g.players[1].hand[0].id).now.name == "Whale"


def test_the_heuristic_bot_beats_the_random_one(pool, data):
    deck = mp.Deck.load(data / "decks/starter/m19-welcome-black-red.txt")
    assert mp.simulate([deck, deck], 15, bots=["heuristic", "random"]).wins[0] >= 12


def test_an_optional_cost_that_is_not_mana_is_weighed(pool):
    """With no mode and no other ability to add up, the sums are empty."""
    deck = mp.Deck.parse("8 Orator of Ojutai\n8 Shivan Dragon\n24 Plains")
    result = mp.simulate([deck, deck], games=2, bots="heuristic", seed=1, jobs=1)
    assert (result.games, result.error_reports) == (2, [])
