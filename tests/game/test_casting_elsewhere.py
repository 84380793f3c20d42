"""What is seen, decided and saved when cards are cast or found outside their owner's hand."""

import pytest

import manypaths as mp

from helpers.games import everything
from helpers.positions import position

pytestmark = pytest.mark.usefixtures("pool")
REAL = {
    "Agent": "Opposition Agent",
    "Breach": "Underworld Breach",
    "Citadel": "Bolas's Citadel",
    "Gonti": "Gonti, Lord of Luxury",
    "Opt": "Opt",
    "Shock": "Shock",
    "Tutor": "Demonic Tutor",
}


def take(game, name):
    game.choose(next(option for option in game.decision.options if option.name == name))


def resolve(game):
    while game.decision.kind == "priority" and game.view(0).zones["stack"]:
        game.choose(game.decision.options[0])


def seen(game, seat, zone, owner):
    return [card.card or card.name for card in getattr(game.view(seat).players[owner], zone)]


def test_the_next_card_is_hidden_until_a_spell_from_the_library_has_been_cast():
    game = position("Citadel | | | Opt Shock", "", real=REAL, wastes=0)
    assert (seen(game, 0, "library", 0), seen(game, 1, "library", 0)) == (["Shock"], [])
    take(game, "Shock")
    assert (game.decision.kind, seen(game, 0, "library", 0)) == ("targets", [])
    take(game, "Bob")
    assert seen(game, 0, "library", 0) == ["Opt"]


def test_a_player_who_controls_a_search_makes_it_and_sees_the_hand_only_meanwhile():
    game = position("Swamp Swamp | Tutor Opt | | Shock", "Agent Mountain | Shock", real=REAL)
    take(game, "Demonic Tutor")
    assert seen(game, 1, "hand", 0) == []
    resolve(game)
    assert (game.decision.player, seen(game, 1, "hand", 0)) == (1, ["Opt"])
    assert everything(mp.Game.from_json(game.to_json())) == everything(game)
    take(game, "Shock")
    assert seen(game, 1, "exile", 0) == ["Shock"]


def test_a_card_taken_face_down_is_seen_by_its_taker_and_not_by_its_owner():
    game = position("Swamp " * 4 + "| Gonti", "| | | Opt Shock", real=REAL, wastes=0)
    take(game, "Gonti, Lord of Luxury")
    resolve(game)
    take(game, "Shock")
    assert seen(game, 0, "exile", 1) == ["Shock"]
    assert len(seen(game, 1, "exile", 1)) == 1
    assert "Shock" not in str(game.view(1).to_json())


def test_a_saved_game_gives_a_graveyard_its_escape_only_once():
    game = position("Breach Mountain Mountain | Shock Shock", "", real=REAL)
    take(game, "Shock")
    take(game, "Bob")
    resolve(game)
    assert seen(game, 0, "graveyard", 0) == ["Shock"]
    assert everything(mp.Game.from_json(game.to_json())) == everything(game)
