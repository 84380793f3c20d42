"""The learning environments."""

import copy
import pickle
import re
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import manypaths as mp
from manypaths import env as envs
from manypaths.catalog.pool import Pool, custom_card

from helpers.paths import ROOT

RED = mp.Deck.parse(
    "17 Mountain\n8 Forge Duelist\n5 Kiln Drake\n5 Cinder Dart\n5 Roadside Ambush",
    pool=Pool(builtin_only=True),
)
GREEN = mp.Deck.parse(
    "17 Forest\n12 Fenland Adder\n11 Root and Branch", pool=Pool(builtin_only=True)
)
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def steps(env, seed, limit=10_000):
    """Play at random, and yield each observation before its action."""
    pick = np.random.default_rng(seed)
    env.reset(seed=seed)
    for _ in env.agent_iter(limit):
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return
        yield observation
        keeps = env.game.decision.kind == "mulligan"
        env.step(0 if keeps else pick.choice(np.flatnonzero(observation["action_mask"])))


@pytest.mark.parametrize("players", [2, 3])
def test_pettingzoos_own_tests(players):
    decks = [RED, GREEN, RED][:players]
    api_test(envs.aec_env(decks, max_turns=12), num_cycles=100)
    seed_test(lambda: envs.aec_env(decks, max_turns=12), num_cycles=50)


def test_gymnasiums_own_test():
    check_env(envs.gym_env([RED, GREEN], "random"), skip_render_check=True)


def test_the_observation_says_what_the_view_says():
    env = envs.aec_env([RED, GREEN])
    for observation in steps(env, 1):
        view = env.game.view(env.game.decision.player)
        parts = env.split(observation["observation"])
        game = dict(zip(envs.GAME_FIELDS, parts["game"], strict=True))
        assert (game["turn"], game[f"step:{view.step}"]) == (view.turn, 1)
        seated = [view.players[view.seat], view.players[1 - view.seat]]
        for row, player in zip(parts["players"], seated, strict=True):
            row = dict(zip(envs.PLAYER_FIELDS, row, strict=True))
            assert (row["life"], row["hand"]) == (player.life, player.hand_size)
        rows = [dict(zip(envs.OBJECT_FIELDS, values, strict=True)) for values in parts["objects"]]
        for zone in ("battlefield", "hand", "graveyard"):
            encoded = [
                (
                    entry["card"],
                    entry["own"],
                    entry["tapped"],
                    entry["power"] * entry["type:creature"],
                )
                for entry in rows
                if entry[f"zone:{zone}"]
            ]
            number = {name: at for at, name in enumerate(env.card_names, 1)}
            seen = [
                (number.get(obj.name, 0), obj.controller == view.seat, obj.tapped, obj.power or 0)
                for obj in view.zones[zone]
            ]
            assert sorted(encoded) == sorted(seen)
        assert observation["action_mask"].sum() == len(env.options)
        for row, option in zip(observation["options"], env.options, strict=False):
            assert row[envs.OPTION_FIELDS.index(f"verb:{option.verb}")] == 1
    assert sorted(env.rewards.values()) == [-1, 1]
    assert env.rewards[f"player_{env.game.winner}"] == 1


def test_hidden_cards_leave_no_mark_on_the_observation():
    env = envs.aec_env([RED, GREEN])
    for number, observation in enumerate(steps(env, 2, 80)):
        real = env.game
        env.game = real.redeal(real.decision.player, number)
        again = env.observe(env.agent_selection)
        env.game = real
        assert all(np.array_equal(again[key], observation[key]) for key in observation)


def test_options_that_do_not_fit_are_on_later_pages():
    totem = custom_card(
        "Totem", "Artifact", "{0}", "As this artifact enters, choose a creature type."
    )
    deck = mp.Deck.parse("40 Totem", pool=Pool(custom=(totem,)))
    env = envs.aec_env([deck, deck], max_options=8)
    next(step for step in steps(env, 0) if env.game.decision.kind == "type")
    every, offered = env.game.decision.options, []
    while env.options[-1].verb == "more":
        offered += env.options[:-1]
        env.step(7)
    assert offered + env.options == every
    env.step(len(env.options) - 1)
    assert any(note.text.endswith(f"chooses {every[-1].detail}") for note in env.game.trace)


def test_a_masked_action_is_refused_or_loses():
    env = envs.aec_env([RED, GREEN])
    env.reset(seed=0)
    for action in (2, -1, None, 0.5):
        with pytest.raises(mp.IllegalAction, match="from 0 to 1"):
            env.step(action)
    solo = envs.gym_env([RED, GREEN])
    solo.reset(seed=0)
    _, reward, terminated, _, info = solo.step(9)
    assert (reward, terminated, "illegal_action" in info) == (-1, True, True)


def test_the_turn_limit_truncates_and_a_loss_terminates():
    for max_turns, expected in ((2, (0, False, True)), (60, (-1, True, False))):
        env = envs.gym_env([RED, RED], max_turns=max_turns)
        env.reset(seed=0)
        result = (0, False, False)
        while not any(result[1:]):
            result = env.step(0)[1:4]
        assert result == expected


@pytest.mark.parametrize("opponent", ["random", "heuristic"])
def test_a_copy_plays_on_as_the_original_does(opponent):
    env = envs.gym_env([RED, GREEN], opponent)
    env.reset(seed=3)
    for _ in range(9):
        env.step(0)
    copied, pickled, original = (
        [twin.step(len(twin.aec.options) - 1)[0]["observation"] for _ in range(5)]
        for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env)
    )
    assert np.array_equal(copied, original)
    assert np.array_equal(pickled, original)


DUEL = {
    "players": {
        "Alice": {"hand": ["Cinder Dart"], "battlefield": ["Mountain"], "library": ["Kiln Drake"]},
        "Bob": {"life": 1, "hand": ["Forest"]},
    }
}


def rows_of(env, observation):
    objects = env.split(observation)["objects"]
    return [dict(zip(envs.OBJECT_FIELDS, row, strict=True)) for row in objects if row.any()]


@pytest.mark.parametrize("given", [dict, mp.Game.from_position])
def test_each_episode_begins_at_the_position(given):
    env = envs.aec_env(position=given(DUEL))
    for _ in range(2):
        env.reset()
        env.step([option.verb for option in env.options].index("cast"))
        env.step([option.subject for option in env.options].index(1))
        assert env.rewards == {"player_0": 1, "player_1": -1}


def test_one_reset_begins_at_a_position_and_its_turns_count_from_there():
    game = mp.Game([RED, GREEN], seed=1)
    while game.turn < 5:
        game.choose(game.decision.options[0])
    solo = envs.gym_env([RED, GREEN], max_turns=2)
    solo.reset(seed=0, options={"position": game})
    assert solo.aec.game.turn == 5
    while not solo.step(0)[3]:
        assert solo.aec.game.turn <= 6
    assert game.turn == 5
    with pytest.raises(mp.BadInput, match="3 players, not 2"):
        solo.reset(options={"position": mp.Game([RED] * 3)})


def test_the_state_has_every_hand_and_library():
    env = envs.aec_env(position=DUEL)
    env.reset(seed=0)
    state, size = env.state(), env.observation_space("player_0")["observation"].shape[0]
    assert env.state_space.contains(state)
    hands = [
        [env.card_names[int(row["card"]) - 1] for row in rows_of(env, seen) if row["zone:hand"]]
        for seen in state[: 2 * size].reshape(2, size)
    ]
    assert hands == [["Cinder Dart"], ["Forest"]]
    assert env.card_names[int(state[2 * size]) - 1] == "Kiln Drake"


def test_a_card_has_the_same_features_in_every_environment():
    names = ["Kiln Drake", "Cinder Dart"]
    darts = mp.Deck.parse("40 Cinder Dart", pool=Pool(builtin_only=True))
    for start in ({"position": DUEL}, {"decks": [darts, GREEN], "first_player": 0}):
        env = envs.aec_env(**start, card_names=names)
        env.reset(seed=0)
        row = rows_of(env, env.observe("player_0")["observation"])[0]
        assert row["card"] == 2
        assert [row[name] for name in envs.CARD_FIELDS] == list(envs.card_features("Cinder Dart"))
        assert row["does:damage"] == row["color:R"] == 1


def test_each_row_of_the_vector_plays_as_the_aec_environment_does():
    vector, pick = envs.vector_env([RED, GREEN], 2, max_turns=16), np.random.default_rng(0)
    alone = [envs.aec_env([RED, GREEN], max_turns=16) for _ in range(2)]
    observations, infos = vector.reset(seed=5)
    for row, env in enumerate(alone):
        env.reset(seed=5 + row)
    endings = 0
    while endings < 3:
        assert vector.observation_space.contains(observations)
        actions = pick.integers(observations["action_mask"].sum(axis=1))
        for row, env in enumerate(alone):
            assert env.agent_selection == f"player_{infos['seat'][row]}"
            seen = env.observe(env.agent_selection)
            assert all(np.array_equal(seen[key], observations[key][row]) for key in seen)
            env.step(actions[row])
        observations, _, terminated, truncated, infos = vector.step(actions)
        for row, env in enumerate(alone):
            assert list(infos["rewards"][row]) == list(env.rewards.values())
            assert truncated[row] == env.truncations["player_0"]
            assert terminated[row] == env.terminations["player_0"]
            if not env.options:
                endings += 1
                env.reset()


def test_the_vector_rewards_who_acted_and_refuses_a_masked_action_whole():
    vector = envs.vector_env(position=DUEL, num_envs=2)
    vector.reset(seed=0)
    with pytest.raises(mp.IllegalAction, match="for game 1"):
        vector.step([1, 9])
    vector.step([1, 1])
    _, rewards, terminated, _, infos = vector.step([1, 0])  # at Bob, and at herself
    assert (list(rewards), list(terminated)) == ([1, 0], [True, False])
    assert infos["final_info"]["turns"][0] == 1


@pytest.mark.parametrize("decks", ["builtin:grove;builtin:forge", ";".join(["builtin:forge"] * 3)])
def test_openspiels_own_test(decks):
    pyspiel = pytest.importorskip("pyspiel")
    import manypaths.env.openspiel  # noqa: F401

    game = pyspiel.load_game("manypaths", {"decks": decks, "max_turns": 3})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_the_manual_names_every_field():
    words = set(re.findall(r"`([^`\n]+)`", (ROOT / "docs/env.md").read_text("utf-8")))
    fields = envs.GAME_FIELDS + envs.PLAYER_FIELDS + envs.OPTION_FIELDS
    assert [name for name in fields if name.rpartition(":")[2] not in words] == []
    shapes = re.findall(r"(?:× |`game` \| )(\d+)", (ROOT / "docs/env.md").read_text("utf-8"))
    groups = (envs.GAME_FIELDS, envs.PLAYER_FIELDS, envs.OBJECT_FIELDS, envs.OPTION_FIELDS)
    assert shapes == [str(len(group)) for group in groups]


def test_the_training_example_runs():
    command = [sys.executable, ROOT / "examples/train.py", "--games", "16", "--test-games", "4"]
    assert "against random" in subprocess.check_output(command, text=True).splitlines()[-1]
