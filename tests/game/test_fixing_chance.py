"""`Game.fix_chance`."""

import pytest

import manypaths as mp

COIN = "{0}: Flip a coin. If you win the flip, you gain 1 life."
DIE = "{0}: Roll a six-sided die. You gain life equal to the result."


def holding(text):
    card = {"name": "Charm", "type": "Artifact", "text": text}
    alice = {"battlefield": ["Charm"], "library": ["3 Forest", "Kiln Drake", "Cinder Dart"]}
    return mp.Game.from_position({"cards": [card], "players": {"Alice": alice, "Bob": {}}})


def gains(game, times):
    found = []
    for _ in range(times):
        before = game.view(0).players[0].life
        game.choose(game.decision.options[1])
        game.choose(game.decision.options[0])
        found.append(game.view(0).players[0].life - before)
    return found


def test_fixed_flips_come_first_and_leave_the_later_ones_as_they_were():
    unfixed, game = gains(holding(COIN), 12), holding(COIN)
    game.fix_chance(flips=[not gain for gain in unfixed[:4]])
    assert gains(game, 12) == [1 - gain for gain in unfixed[:4]] + unfixed[4:]


def test_fixed_rolls_are_copied_saved_and_undone_to():
    game = holding(DIE)
    game.fix_chance(rolls=[6, 1, 2, 6, 5])
    assert gains(game, 1) == [6]
    for twin in (game.copy(), mp.Game.from_json(game.to_json())):
        assert gains(twin, 4) == [1, 2, 6, 5]
    game.undo()
    game.undo()
    assert gains(game, 5) == [6, 1, 2, 6, 5]


def test_a_redeal_knows_nothing_of_what_was_fixed():
    game = holding(DIE)
    expected = gains(game.redeal(0, 1), 6)
    game.fix_chance(rolls=[6] * 6)
    assert gains(game.redeal(0, 1), 6) == expected != [6] * 6


def test_a_seed_decides_the_rest():
    games = [holding(DIE) for _ in range(3)]
    for game, seed in zip(games, (1, 1, 2), strict=True):
        game.fix_chance(seed=seed)
    first, same, other = (gains(game, 8) for game in games)
    assert first == same != other


def test_fixed_draws_are_drawn_in_order():
    game = holding("{0}: Draw a card.")
    with pytest.raises(mp.BadInput, match="too few cards named 'Kiln Drake'"):
        game.fix_chance(draws={0: ["Kiln Drake"] * 2})
    game.fix_chance(draws={0: ["cinder dart", "Kiln Drake"]})
    gains(game, 3)
    hand = [card.name for card in game.view(0).players[0].hand]
    assert hand == ["Cinder Dart", "Kiln Drake", "Forest"]
