"""When players get priority (117.3a)."""

from helpers.positions import M, position


def test_514_3_nobody_has_priority_in_an_untap_step_or_a_quiet_cleanup_step():
    game = position(M + "| Mist" + " Pup" * 8, M + "| Mist")
    asked = set()
    while game.turn < 3:
        asked.add((game.view(0).step, game.decision.kind))
        game.choose(game.decision.options[0])
    assert {("end", "priority"), ("upkeep", "priority"), ("cleanup", "objects")} <= asked
    assert not {("cleanup", "priority"), ("untap", "priority")} & asked
