"""Games from positions, and the keys that say when two positions are the same."""

import pytest

import manypaths as mp

CARDS = [
    {"name": "Ox", "type": "Creature — Ox", "cost": "{0}", "pt": "2/2"},
    {"name": "Elk", "type": "Creature — Elk", "cost": "{0}", "pt": "3/3"},
    {"name": "Jolt", "type": "Instant", "cost": "{0}", "text": "~ deals 1 damage to any target."},
    *[
        {"name": name, "type": "Instant", "cost": "{0}",
         "text": f"Target creature {does} until end of turn."}
        for name, does in [
            ("Swell", "gets +1/+1"), ("Lift", "gains flying"), ("Ground", "loses flying"),
        ]
    ],
]  # fmt: skip


def game(alice, *script, bob=None):
    players = {"Alice": alice, "Bob": bob or {}}
    return mp.Game.from_position({"cards": CARDS, "players": players, "script": list(script)})


def casting(*plays):
    """Each spell resolves before the next. Alice has two Oxen, and a spell that she keeps."""
    script = []
    for name, *targets in plays:
        script += [{"cast": name, "targets": targets}, {"resolve": "all"}]
    hand = ["Ox", "Elk", "2 Jolt", "Swell", "Lift", "Ground"]
    return game({"battlefield": ["2 Ox"], "hand": hand}, *script)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([["Ox"], ["Elk"]], [["Elk"], ["Ox"]]),
        ([["Jolt", "Bob"], ["Swell", "Ox"]], [["Swell", "Ox"], ["Jolt", "Bob"]]),
        ([["Swell", "Ox (1)"], ["Lift", "Ox (2)"]], [["Lift", "Ox (1)"], ["Swell", "Ox (2)"]]),
    ],
)
def test_order_and_twins_make_no_difference(one, other):
    assert len({casting(*one).key(), casting(*other).key()}) == 1
    assert casting(*one).view(1).key() == casting(*other).view(1).key()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([["Jolt", "Bob"]], [["Jolt", "Alice"]]),
        ([["Jolt", "Ox"]], [["Swell", "Ox"]]),
        ([["Swell", "Ox (1)"], ["Lift", "Ox (1)"]], [["Swell", "Ox (1)"], ["Lift", "Ox (2)"]]),
        ([["Lift", "Ox"], ["Ground", "Ox"]], [["Ground", "Ox"], ["Lift", "Ox"]]),
    ],
)
def test_different_positions_differ(one, other):
    assert casting(*one).key() != casting(*other).key()


def test_a_views_key_leaves_out_what_is_hidden():
    one = game({"hand": ["Jolt"]}, bob={"hand": ["Ox"], "library": ["Elk"]})
    other = game({"hand": ["Jolt"]}, bob={"hand": ["Elk"], "library": ["Ox"]})
    assert one.view(0).key() == other.view(0).key()
    assert one.view(1).key() != other.view(1).key()
    assert one.key() != other.key()


def test_a_declaration_under_way_is_part_of_the_key():
    home = game({"battlefield": ["Ox", "Elk"]})
    home.choose(home.decision.options[0])
    away = home.copy()
    home.choose(home.decision.options[0])
    away.choose(away.decision.options[1])
    assert home.decision.kind == away.decision.kind == "attack"
    assert home.key() != away.key()


def test_keys_survive_copying_saving_and_redealing():
    played = mp.Game([mp.Deck.load("builtin:grove"), mp.Deck.load("builtin:forge")], seed=3)
    bot, keys = mp.RandomBot(1), []
    while not played.is_over and len(keys) < 120:
        keys.append(played.key())
        if len(keys) % 15 == 0:
            assert played.copy().key() == mp.Game.from_json(played.to_json()).key() == keys[-1]
            seat = played.decision.player
            assert played.redeal(seat, 5).view(seat).key() == played.view(seat).key()
        played.choose(bot.choose(played.view(played.decision.player), played.decision))
    assert len(set(keys)) == len(keys)


def test_a_position_is_read_from_a_path(tmp_path):
    path = tmp_path / "start.yaml"
    path.write_text("players: {Alice: {battlefield: [Mountain], hand: [Cinder Dart]}, Bob: {}}")
    started = mp.Game.from_position(path)
    assert [option.verb for option in started.decision.options] == ["pass", "cast"]
    assert mp.Game.from_json(started.to_json()).key() == started.key()


def test_a_bad_position_is_bad_input():
    with pytest.raises(mp.BadInput, match="players"):
        mp.Game.from_position({})
    with pytest.raises(mp.BadInput, match="illegal"):
        game({"hand": ["Swell"]}, {"cast": "Swell"})
