"""An expectation that doesn't hold fails its scenario, and says what is so instead."""

import pytest

import manypaths as mp

POSITION = "players: {Alice: {hand: [Cinder Dart]}, Bob: {}}\n"


def judged(tmp_path, text):
    path = tmp_path / "question.yaml"
    path.write_text(POSITION + text, "utf-8")
    (result,) = mp.judge(path)
    return result


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("turn: 2", "the turn is 1, not 2"),
        ("step: end", "the step is main1, not end"),
        ("active: Bob", "the active player is Alice, not Bob"),
        ("priority: Bob", "the player with priority is Alice, not Bob"),
        ("Cinder Dart: {zone: hand, seen_by: []}", "Cinder Dart is seen by Alice"),
        ("Cinder Dart: {zone: hand, seen_by: [Alice, Bob]}", "Cinder Dart is hidden from Bob"),
    ],
)
def test_a_false_expectation_fails(tmp_path, check, message):
    result = judged(tmp_path, f"script: [expect: {{{check}}}]")
    assert result.status == "failed"
    assert result.message.endswith(message)


def test_a_hand_before_the_game_is_an_error(tmp_path):
    result = judged(tmp_path, "start: pregame")
    assert result.status == "error"
    assert "before the game there are no hands" in result.message
