"""What few cards leave in a position survives being saved."""

import pytest

import manypaths as mp

RESOLVE = {"resolve": "all"}
SCRIPTS = {
    "Gemrazer": [{"cast": "Gemrazer", "with": "mutate", "targets": ["Grizzly Bears"]}],
    "Metamorphic Alteration": [{"cast": "Metamorphic Alteration", "targets": ["Grizzly Bears"]}],
    "Exchange of Words": [{"cast": "Exchange of Words"}],
    "Centaur of Attention": [{"cast": "Centaur of Attention"}],
    "Space Beleren": [{"cast": "Space Beleren"}],
    "Spy Kit": [{"cast": "Spy Kit"}, RESOLVE, {"activate": "Spy Kit"}],
    "Opt": [{"activate": "Garth One-Eye"}, {"choose": {"option": "Lotus"}}, {"choose": True}],
}


@pytest.mark.parametrize("card", SCRIPTS)
def test_a_saved_game_goes_on_alike(pool, card):
    lands = ["4 Forest", "3 Island", "Plains"]
    game = mp.Game.from_position(
        {
            "format": "brawl",
            "players": {
                "Alice": {
                    "battlefield": ["Grizzly Bears", "Garth One-Eye", *lands],
                    "hand": [card],
                },
                "Bob": {"battlefield": ["Serra Angel"]},
            },
            "script": [*SCRIPTS[card], RESOLVE],
        }
    )
    resumed = mp.Game.from_json(game.to_json())
    assert resumed.notice is None
    for _ in range(12):
        assert resumed.view(0) == game.view(0)
        option = game.decision.options[0]
        game.choose(option)
        resumed.choose(option)
    assert resumed.to_json() == game.to_json()


def test_a_positions_own_tokens_keep_their_abilities():
    alice = {"battlefield": [{"token": "Treasure"}], "hand": ["Cinder Dart"]}
    game = mp.Game.from_position({"players": {"Alice": alice, "Bob": {}}})
    resumed = mp.Game.from_json(game.to_json())
    assert resumed.view(0) == game.view(0)
    assert "cast" in [option.verb for option in resumed.decision.options]
