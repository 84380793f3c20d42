"""Finding a win that holds, in scenarios and in Forge's puzzle files."""

import pytest

import manypaths as mp
from manypaths.planning.lethal import Lethal
from manypaths.planning.puzzles.solving import solve_text
from manypaths.planning.revising import Reviser
from manypaths.planning.search import Search
from manypaths.scenarios import documents
from manypaths.scenarios.judging import judge_text, played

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


def puzzle_is_solved(state, **values):
    return solve_text(f"[state]\n{state.format(**values)}").solved


def test_a_puzzle_in_the_blockers_step_begins_with_the_blocks(pool):
    state = """activephase=COMBAT_DECLARE_{step}
        ailife=2
        humanhand={hand}
        humanbattlefield=Grizzly Bears|Tapped|Attacking;Island
        aibattlefield={wall}"""
    assert puzzle_is_solved(state, step="BLOCKERS", hand="", wall="")
    assert not puzzle_is_solved(state, step="BLOCKERS", hand="Unsummon", wall="Wall of Wood")
    assert puzzle_is_solved(state, step="ATTACKERS", hand="Unsummon", wall="Wall of Wood")


@pytest.mark.parametrize(
    ("lines", "most_life"),
    [
        ("humanprecast=Giant Growth->1", 5),
        ("humanprecast=Overrun;Holy Strength->1", 6),
        ("humanprecast=Opt:CustomScript:DB$ Dig | DigNum$ 2 | NoMove$ True", 2),
        ("aiplay=Ajani Goldmane\naiprecast=Ajani Goldmane:1\nhumanplay=Hill Giant", 3),
        ("humanplay=T:w_1_1_spirit_flying|Counters:P1P0=2\naiplay=T:g_0_1_plant", 3),
        ("humanplay=Grizzly Bears|SummonSick\nremovesummoningsickness=true", 4),
        ("activephase=UPKEEP\nactivephaseadvance=MAIN1", 2),
    ],
)
def test_a_puzzle_begins_with_what_came_before(pool, lines, most_life):
    state = "ailife={life}\nhumanbattlefield=Grizzly Bears|Id:1\n{lines}"
    assert puzzle_is_solved(state, life=most_life, lines=lines)
    assert not puzzle_is_solved(state, life=most_life + 1, lines=lines)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("humanprecast=Grizzly Bears", "only an instant, a sorcery"),
        ("humanprecast=Giant Growth->AI", "Giant Growth"),
        ("humanprecast=Giant Growth->2", "no card has the id 2"),
        ("humanplay=T:c_1_1_eldrazi_scion_sac", "the token 'c_1_1_eldrazi_scion_sac' is not known"),
    ],
)
def test_what_cannot_be_set_up_exactly_is_refused(pool, line, message):
    with pytest.raises(mp.BadInput, match=f":3: .*{message}"):
        solve_text(f"[state]\nhumanbattlefield=Grizzly Bears|Id:1\n{line}")


def searching(alice, bob):
    document = documents.only_one(f"{CARDS}players: {{Alice: {alice}, Bob: {bob}}}", "position")
    g = played(document).g
    return Search(g, Lethal(0, g.turn))


def test_revising_plans_finds_a_win_with_no_search_by_choices():
    search = searching(
        "{battlefield: [Ox, Elk, Island, 2 Mountain, Pit], hand: [Lull, Jolt, Swell]}",
        "{life: 10, battlefield: [Wall]}",
    )
    reviser = Reviser(search)
    for _ in range(200):
        if not search.is_won():
            reviser.revise()
            search.run(search.is_proving)
    assert search.is_won()


def test_a_reply_that_holds_is_expected_from_then_on():
    search = searching("{battlefield: [Mountain], hand: [Jolt]}", "{life: 2, hand: [Salve]}")
    search.run(lambda: True)
    expected = [reply for replies in search.replies.actions.values() for reply in replies]
    assert {reply.options[0].name for reply in expected} == {"Salve"}
