"""Loops that a player goes round by choice (732), from Python and at the table."""

import pytest

import manypaths as mp
from manypaths.game.table.moves import Move
from manypaths.game.table.seat import Habits, Seat

CARDS = [
    {"name": "Spring", "type": "Artifact", "text": "{0}: You gain 2 life."},
    {"name": "Pump", "type": "Artifact", "text": "{1}: You gain 2 life."},
    {"name": "Idler", "type": "Artifact", "text": "{0}: Untap this artifact."},
    {"name": "Hive", "type": "Artifact", "text": "{T}: Create a 1/1 green Insect creature token."},
    {"name": "Bell", "type": "Artifact",
     "text": "Whenever a creature enters, untap target artifact."},
]  # fmt: skip
ANSWERING = {"battlefield": ["Mountain"], "hand": ["Cinder Dart"]}


def after_a_round(battlefield, bob=None):
    """Alice has activated her first permanent, and all that followed has resolved."""
    players = {"Alice": {"battlefield": battlefield}, "Bob": bob or {}}
    game = mp.Game.from_position({"cards": CARDS, "players": players})
    game.choose(game.decision.options[1])
    while game.view(0).stack or game.decision.kind != "priority":
        game.choose(game.decision.options[0])
    return game


def life(game):
    return game.view(0).players[0].life


def test_a_loop_is_recognised_and_taken_a_million_times():
    game = after_a_round(["Spring"])
    assert game.loop().gain == ["Alice gains 2 life"]
    game.repeat(1_000_000)
    assert life(game) == 2_000_022
    assert "732.2a" in {rule for note in game.trace for rule in note.rules}
    resumed = mp.Game.from_json(game.to_json())
    assert resumed.key() == game.key()
    resumed.undo()
    assert life(resumed) == 22


def test_a_round_has_its_choices_made_again():
    game = after_a_round(["Hive", "Bell"])
    game.repeat(150)
    assert len(game.view(0).players[0].battlefield) == 2 + 151


@pytest.mark.parametrize("battlefield", [["Pump", "9 Mountain"], ["Idler"]])
def test_what_runs_out_or_gains_nothing_is_no_loop(battlefield):
    game = after_a_round(battlefield)
    assert game.loop() is None
    with pytest.raises(mp.IllegalAction, match="not a round of a loop"):
        game.repeat(3)


def test_rounds_past_a_bound_are_refused_and_change_nothing():
    game = after_a_round(["Hive", "Bell"])
    before = game.key()
    with pytest.raises(mp.IllegalAction, match="20,000 permanents"):
        game.repeat(1_000_000)
    assert game.key() == before


def test_732_2b_an_opponent_accepts_or_shortens():
    game = after_a_round(["Spring"], ANSWERING)
    game.repeat(500)
    assert (game.decision.player, game.decision.kind) == (1, "may")
    accepted = game.copy()
    accepted.choose(mp.Option("yes"))
    assert (life(accepted), accepted.decision.player) == (1022, 0)
    game.choose(mp.Option("no"))
    game.choose(mp.Option("number", number=4))
    assert (life(game), game.decision.player, len(game.view(1).stack)) == (30, 1, 1)


def test_a_seat_is_offered_the_loop():
    seat = Seat.resume(after_a_round(["Spring"]), Habits())
    seat.advance(lambda view, decision: decision.options[0], lambda: True, False)
    assert seat.to_json()["loop"]["gain"] == ["Alice gains 2 life"]
    seat.move(Move(repeat=10))
    assert seat.running.state.players[0].life == 42
