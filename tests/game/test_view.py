"""What a view shows of the state that is outside the zones, and of sideboards."""

import json

import manypaths as mp
from manypaths.catalog.pool import Pool, custom_card
from manypaths.lab.simulation import game_seed

from helpers.positions import POOL, M, body, played


def test_designations_of_players_and_of_the_game_are_public():
    view = played(M * 4 + "| Motor Delve Wolf", M + "| Seize", turns=2).view(1)
    ann, bob = view.players
    assert (ann.speed > 0, bob.speed) == (True, 0)
    assert (ann.initiative, bob.initiative, bob.dungeon) == (False, True, "Undercity")
    assert None not in (ann.dungeon, ann.room)
    assert view.daytime == json.loads(json.dumps(view.to_json()))["daytime"] == "day"


def test_designations_of_permanents_are_public():
    shown = {obj.name: obj for obj in played(M * 2 + "Giant Lore", "").view(1).zones["battlefield"]}
    assert (shown["Giant"].designations, shown["Giant"].level) == (["monstrous"], 0)
    assert (shown["Lore"].designations, shown["Lore"].level) == ([], 2)


def test_an_emblem_is_its_players():
    ann, bob = played(M + "| Crest", "", turns=2).view(1).players
    assert (ann.emblems, bob.emblems) == (["Creatures you control get +2/+2."], [])


def test_doors_and_battles(pool):
    real = {"Room": "Roaring Furnace // Steaming Sauna", "Siege": "Invasion of Zendikar"}
    game = played(M * 5 + "Island " * 2 + "| Room", "Pup", turns=1, real=real)
    [room] = [obj for obj in game.view(1).zones["battlefield"] if "Room" in obj.type_line]
    assert sorted(room.unlocked) == ["Roaring Furnace", "Steaming Sauna"]
    game = played("Forest " * 4 + "Cub | Siege", "", real=real)
    [siege] = [obj for obj in game.view(1).zones["battlefield"] if "Battle" in obj.type_line]
    assert (siege.protector, siege.counters) == (1, {"defense": 1})  # the bot attacked it


def test_a_sideboard_is_its_owners_secret_and_joins_a_simulated_game():
    text = "You may reveal a creature card you own from outside the game and put it into your hand."
    cards = (custom_card("Hope", "Sorcery", "{R}", text), body("Titan", "{R}", "20/20"))
    deck = mp.Deck.parse("20 Mountain\n20 Hope\n\nSideboard\n2 Titan", pool=Pool(custom=cards))
    idle = mp.Deck.parse("40 Mountain", pool=POOL)
    game = mp.Game([deck, idle], game_seed(0, 0))
    seen = [[obj.name for obj in game.view(seat).zones["sideboard"]] for seat in (0, 1)]
    assert seen == [["Titan", "Titan"], []]
    result = mp.simulate([deck, idle], 2, bots="heuristic", max_turns=12)
    assert (result.wins, result.error_reports) == ([2, 0], [])


def test_a_line_of_text_is_listed_once_for_each_time_that_it_is_printed():
    text = "Dash {R}\nVanishing 3\nVanishing 3\nProwess\nProwess"
    pool = Pool(builtin_only=True, custom=(body("Raider", "{R}", "1/1", text),))
    game = mp.Game([mp.Deck.parse("60 Raider", pool=pool)] * 2)
    assert game.view(0).players[0].hand[0].abilities == text.split("\n")
