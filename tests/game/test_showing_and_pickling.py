"""Printing a game, pickling its parts, and getting one from the judge."""

import copy
import json
import pickle

import pytest

import manypaths as mp

POSITION = {
    "players": {
        "<b>Alice": {"battlefield": ["2 Mountain", "Kiln Drake"], "hand": ["Cinder Dart"]},
        "Bob": {"hand": ["2 Forest"], "life": 7},
    }
}
DART = {"script": [{"cast": "Cinder Dart", "targets": ["Bob"]}]}


def test_a_game_prints_everything_and_a_view_what_its_seat_knows():
    game = mp.Game.from_position(POSITION)
    assert "Bob: 7 life" in str(game)
    assert "hand: 2 Forest" in str(game)
    assert "hand: 2 unseen" in str(game.view(0))
    for shown in (game, game.view(0)):
        assert "&lt;b&gt;Alice" in shown._repr_html_()
        assert "<b>" not in shown._repr_html_()
    assert "Forest" not in game.view(0)._repr_html_()


@pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))]
)
def test_the_parts_of_a_game_are_copied_at_every_decision(twin_of):
    game = mp.Game.from_position(POSITION)
    for _ in range(5):
        parts = [game, game.decision, game.decision.options[-1], game.view(0), game.trace]
        twin, decision, option, view, trace = twin_of(parts)
        assert (repr(decision), decision.source) == (repr(game.decision), game.decision.source)
        assert (view, view.key(), repr(trace)) == (parts[3], parts[3].key(), repr(game.trace))
        twin.choose(option)
        game.choose(option)
        assert str(twin) == str(game)
        assert twin_of(parts[3]) == view


@pytest.mark.parametrize("form", [dict, json.dumps])
def test_the_judge_takes_data_or_text_and_gives_back_the_game(form):
    (result,) = mp.judge(form(POSITION | DART))
    assert [spell.name for spell in result.game.view(1).stack] == ["Cinder Dart"]
    assert json.dumps(result.to_json())
    (failed,) = mp.judge(form(POSITION | {"script": [{"cast": "Forest"}]}))
    assert (failed.status != "passed", failed.game) == (True, None)
