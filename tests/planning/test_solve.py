"""Finding a win that holds, in scenarios and in Forge's puzzle files."""

import pytest

import manypaths as mp
from manypaths.planning.puzzles.solving import solve_text
from manypaths.scenarios.judging import judge_text

from helpers.command import run

CARDS = """\
cards:
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Elk, type: Creature — Elk, pt: 3/3}
  - {name: Wall, type: Creature — Wall, pt: 0/4}
  - {name: Jolt, type: Instant, cost: "{R}", text: Jolt deals 2 damage to target player.}
  - {name: Lull, type: Sorcery, cost: "{U}", text: Tap target creature.}
  - {name: Swell, type: Instant, cost: "{0}", text: Target creature gets +2/+2 until end of turn.}
  - {name: Salve, type: Instant, cost: "{0}", text: You gain 1 life.}
  - {name: Bet, type: Sorcery, cost: "{0}",
     text: "Flip a coin. If you win the flip, each opponent loses 9 life."}
  - {name: Sling, type: Artifact, text: "{0}: Each opponent loses 1 life."}
  - {name: Idler, type: Artifact, text: "{0}: Untap this artifact."}
  - {name: Gust, type: Sorcery, cost: "{1}", text: Each opponent loses 1 life.}
  - {name: Pit, type: Artifact, text: "{R}, {T}: Each opponent loses 1 life."}
"""
PUZZLE = """\
[metadata]
Name:A dart
Goal:Win
Turns:1
[state]
ActivePlayer=Human
ActivePhase=Main1
HumanLife=1
AILife=2
humanhand=Cinder Dart|Set:ABC
humanbattlefield=Mountain; Mountain|Tapped; t:Ox,P:1,T:1,Types:Creature-Ox,Keywords:Flying
aibattlefield=t:Wall,P:0,T:4,Types:Creature-Wall,Keywords:|Counters:P1P1=1|Id:7
"""


def solved(alice, bob, **options):
    solution = solve_text(f"{CARDS}players: {{Alice: {alice}, Bob: {bob}}}", **options)
    assert solution.complete
    if solution.solved:
        assert solution.scenario.endswith("expect: {winner: Alice}\n")
        assert judge_text(solution.scenario)[0].status == "passed"
    return solution.solved


@pytest.mark.parametrize(
    ("alice", "bob", "most_life"),
    [
        ("{battlefield: [Ox, Elk]}", "battlefield: [Wall]", 2),
        ("{battlefield: [Ox, Elk, Island], hand: [Lull]}", "battlefield: [Wall]", 5),
        ("{battlefield: [2 Ox], hand: [Swell]}", "battlefield: [Wall]", 4),  # after the block
        ("{battlefield: [2 Mountain], hand: [2 Jolt]}", "hand: [Salve]", 3),
        ("{battlefield: [Mountain, Island, Pit], hand: [Gust]}", "hand: []", 2),
    ],
)
def test_a_win_holds_against_the_best_reply(alice, bob, most_life):
    assert solved(alice, f"{{life: {most_life}, {bob}}}")
    assert not solved(alice, f"{{life: {most_life + 1}, {bob}}}")


def test_an_opponent_gains_nothing_by_going_round():
    assert solved("{battlefield: [Mountain], hand: [Jolt]}", "{life: 2, battlefield: [Idler]}")


def test_a_win_needs_no_luck():
    assert not solved("{hand: [Bet]}", "{life: 9}")


def test_a_loop_is_gone_round_until_it_wins():
    assert solved("{battlefield: [Sling]}", "{life: 45}")


def test_more_turns_can_be_allowed():
    assert not solved("{battlefield: [Ox]}", "{life: 4}")
    assert solved("{battlefield: [Ox]}", "{life: 4}", turns=3)


def test_running_out_of_time_is_said():
    ticks = iter(range(100))
    text = f"{CARDS}players: {{Alice: {{battlefield: [Sling]}}, Bob: {{life: 9000}}}}"
    solution = solve_text(text, seconds=3, clock=lambda: next(ticks))
    assert (solution.solved, solution.complete, solution.scenario) == (False, False, None)


def test_the_command_solves_a_puzzle(tmp_path):
    path = tmp_path / "dart.pzl"
    path.write_bytes(PUZZLE.replace("\n", "\r\n").encode("utf-8-sig"))
    ran = run("solve", path, "--json")
    assert (ran.status, ran.json["solved"], ran.json["player"]) == (0, True, "Human")
    assert judge_text(ran.json["scenario"])[0].status == "passed"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Goal:Win", "Goal:Survive", ":3: the goal is 'Survive'"),
        ("AILife=2", "AILife=three", ":9: life must be a whole number"),
        ("AILife=2", "AILife 3", ":9: a line of the state is KEY=VALUE"),
        ("AILife=2", "AILives=3", ":9: unknown key 'AILives'"),
        ("AILife=2", "HumanLife=3", ":9: HumanLife is given twice"),
        ("=Main1", "=Lunch", ":7: ActivePhase can be"),
        ("|Tapped", "|Toppled", ":11: Mountain: 'Toppled' can't be read"),
        ("|Tapped", "|Attaching:8", ":11: no card has the id 8"),
        ("Cinder Dart", "Cinder Dirt", ":10: 'Cinder Dirt' is not a built-in card"),
        ("[state]", "[stat]", r"has a \[state\] section"),
    ],
)
def test_a_malformed_puzzle_is_refused_by_its_line(old, new, message):
    with pytest.raises(mp.ManypathsError, match=message):
        solve_text(PUZZLE.replace(old, new), "dart.pzl")


def test_a_card_that_a_puzzle_has_exiled_comes_back(pool):
    puzzle = """[state]
        ailife=2
        humanhand=Flame Slash
        humanbattlefield=Mountain
        humanexile=Raging Cougar|Id:2|ExiledWith:1
        aibattlefield=Banisher Priest|Id:1|RememberedCards:2
    """
    assert "attack: [Raging Cougar]" in solve_text(puzzle).scenario


def test_a_puzzle_has_a_cards_token_and_a_chosen_type(pool):
    state = (
        "[state]\nactiveplayer=human\nactivephase=main1\nailife={}\n"
        "humanbattlefield=Shared Triumph|ChosenType:Scion\n"
        "humanprecast=Abstruse Interference:DBToken\n"
    )
    assert [solve_text(state.format(life)).solved for life in (2, 3)] == [True, False]


def test_a_puzzle_can_begin_once_nothing_has_blocked(pool):
    state = (
        "[state]\nactiveplayer=human\nactivephase=COMBAT_DECLARE_{}\nailife=2\n"
        "humanbattlefield=Grizzly Bears|Tapped|Attacking\naibattlefield=Wall of Wood\n"
    )
    solved_from = [solve_text(state.format(step)).solved for step in ("BLOCKERS", "ATTACKERS")]
    assert solved_from == [True, False]
