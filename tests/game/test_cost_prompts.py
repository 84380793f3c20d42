"""A question whether to pay a keyword's cost says what the cost is."""

import pytest

import manypaths as mp


def first_payment(keyword):
    beast = {"name": "Beast", "cost": "{0}", "type": "Creature — Beast", "pt": "5/5"}
    players = {
        "Alice": {
            "battlefield": ["4 Mountain"],
            "hand": ["Cinder Dart"],
            "library": ["5 Mountain"],
        },
        "Bob": {"battlefield": ["Beast", "4 Forest"], "library": ["5 Forest"]},
    }
    script = [{"cast": "Cinder Dart", "targets": ["Beast"]}]
    cards = [beast | {"text": keyword}]
    game = mp.Game.from_position({"cards": cards, "players": players, "script": script})
    while game.decision.kind != "pay":
        game.choose(game.decision.options[0])
    return game.decision.prompt


@pytest.mark.parametrize(
    ("keyword", "prompt"),
    [
        ("Ward {2}", "pay the ward cost ({2})?"),
        ("Ward—Pay 3 life.", "pay the ward cost (pay 3 life)?"),
        ("Cumulative upkeep {G}", "pay the cumulative upkeep ({G} for each age counter)?"),
    ],
)
def test_the_prompt_has_the_cost(keyword, prompt):
    assert first_payment(keyword) == f"Beast: {prompt}"
