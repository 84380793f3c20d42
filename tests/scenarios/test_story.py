"""A story's typed lines, its short answer and its folding."""

import pickle
import random
from typing import get_args

import pytest

import manypaths as mp
from manypaths.engine import driver
from manypaths.engine.state.trace import Kind
from manypaths.engine.views import look
from manypaths.scenarios.judging import judge_text

from helpers.command import run
from helpers.paths import ROOT

DART = """
cards:
  - {name: Kiln, cost: "{2}", type: Artifact, text: "Red spells cost {1} more to cast."}
  - {name: Choice, cost: "{R}{R}", type: Instant,
     text: "Choose one —\\n• Choice deals 2 damage to any target.\\n• Draw a card."}
players:
  Alice: {battlefield: [3 Mountain], hand: [Choice]}
  Bob: {battlefield: [Kiln]}
script: [{cast: Choice, modes: [1], targets: [Bob]}, resolve: all]
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "dart.yaml").write_text(DART, "utf-8")
    return str(tmp_path / "dart.yaml")


def test_lines_say_who_what_and_how_much():
    (result,) = judge_text(DART)
    lines = {line.kind: line for line in reversed(result.trace)}
    damage, cost = lines["damage"], lines["cost"]
    assert (damage.who, damage.what, damage.amount) == ("Choice", "Bob", 2)
    assert (cost.cause, cost.what, cost.amount, cost.is_deciding) == ("Kiln", "Choice", 1, True)
    assert "mode 1 (“Choice deals 2 damage to any target.”)" in lines["cast"].text


def test_a_story_opens_with_its_answer_and_folds_what_is_routine(file):
    told = run("judge", file).out
    assert " ".join(told.split()).startswith(
        "PASSED dart.yaml In short: Kiln makes Choice cost {1} more. The mana to pay for Choice"
        " comes to {1}{R}{R}. In the end, Bob loses 2 life. [601.2f]"
    )
    assert "Alice pays {R}{R}{R} (and 3 more routine)" in told
    assert "taps Mountain" not in told
    assert run("judge", file, "--unfold").out.count("Alice taps Mountain") == 3


def test_json_has_the_answer_and_the_reasons(file):
    (result,) = run("judge", file, "--json").json["scenarios"]
    assert result["answer"].startswith("Kiln makes Choice cost {1} more.")
    assert result["deciding_rules"] == ["601.2f"]
    assert (result["reasons"][0]["kind"], result["reasons"][0]["cause"]) == ("cost", "Kiln")


def fields(trace):
    return [(line.kind, line.who, line.what, line.amount, line.text) for line in trace]


def test_a_games_lines_keep_their_fields_and_their_secrets():
    game = mp.Game([mp.Deck.load("builtin:forge")] * 2, seed=1)
    bot = mp.RandomBot(1)
    while game.turn < 4:
        game.choose(bot.choose(game.view(game.decision.player), game.decision))
    loaded = mp.Game.from_json(game.to_json())
    assert fields(loaded.trace) == fields(pickle.loads(pickle.dumps(game.trace)))
    draws = [line for line in loaded.view(1).trace if line.kind == "draw"]
    assert {(line.who, bool(line.what)) for line in draws} == {
        ("Player 1", False),
        ("Player 2", True),
    }


def test_the_manual_names_every_kind():
    manual = (ROOT / "docs" / "stories.md").read_text("utf-8")
    assert [kind for kind in get_args(Kind) if f"`{kind}`" not in manual] == []


@pytest.mark.parametrize("seed", range(3))
def test_telling_the_reasons_changes_nothing(seed):
    opening = mp.Game([mp.Deck.load("builtin:forge")] * 2, seed=seed)._driver.checkpoints[0].state
    played = []
    for is_told in (False, True):
        state, picks = opening.copy(), random.Random(seed)
        state.tracing = state.explaining = is_told
        running = driver.start(state)
        while running.decision is not None:
            running.answer(picks.randrange(len(running.decision.options)))
        assert any(line.is_deciding for line in running.state.trace) == is_told
        played.append((running.log, look(running.state, None)))
    assert played[0] == played[1]
