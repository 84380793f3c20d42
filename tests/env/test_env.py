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
        rows = [dict(zip(envs.OBJECT_FIELDS, it, strict=True)) for it in parts["objects"]]
        for zone in ("battlefield", "hand", "graveyard"):
            encoded = [
                (it["card"], it["own"], it["tapped"], it["power"] * it["type:creature"])
                for it in rows
                if it[f"zone:{zone}"]
            ]
            number = {name: at for at, name in enumerate(env.card_names, 1)}
            seen = [
                (number.get(it.name, 0), it.controller == view.seat, it.tapped, it.power or 0)
                for it in view.zones[zone]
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
    next(it for it in steps(env, 0) if env.game.decision.kind == "type")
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
        [it.step(len(it.aec.options) - 1)[0]["observation"] for _ in range(5)]
        for it in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env)
    )
    assert np.array_equal(copied, original)
    assert np.array_equal(pickled, original)


def test_the_manual_names_every_field():
    words = set(re.findall(r"`([^`\n]+)`", (ROOT / "docs/env.md").read_text("utf-8")))
    fields = envs.GAME_FIELDS + envs.PLAYER_FIELDS + envs.OPTION_FIELDS
    assert [it for it in fields if it.rpartition(":")[2] not in words] == []
    shapes = re.findall(r"(?:× |`game` \| )(\d+)", (ROOT / "docs/env.md").read_text("utf-8"))
    groups = (envs.GAME_FIELDS, envs.PLAYER_FIELDS, envs.OBJECT_FIELDS, envs.OPTION_FIELDS)
    assert shapes == [str(len(it)) for it in groups]


def test_the_training_example_runs():
    command = [sys.executable, ROOT / "examples/train.py", "--games", "16", "--test-games", "4"]
    assert "against random" in subprocess.check_output(command, text=True).splitlines()[-1]
