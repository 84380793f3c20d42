"""The commands, their JSON and their exit statuses."""

import subprocess
import sys

import pytest

import manypaths as mp
from manypaths.workers import is_compiled

from helpers.command import run
from helpers.games import builtin_decks, play

QUESTION = """\
title: A dart
players:
  Alice: {battlefield: [Mountain], hand: [Cinder Dart]}
  Bob: {battlefield: [Forge Duelist]}
script:
  - cast: Cinder Dart
  - resolve: all
"""
NONSENSE = '{name: Riddle, type: Instant, cost: "{1}", text: Draw a card unless it rains.}'


@pytest.fixture
def file(tmp_path):
    def write(content, name="question.yaml"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path / name

    return write


def test_version_says_which_core_runs():
    assert ("compiled core" if is_compiled() else "pure Python") in run("--version").out


def test_importing_the_package_loads_nothing_heavy():
    check = "import sys, manypaths; manypaths.Game; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"typer", "rich", "pydantic", "yaml", "rapidfuzz"} & set(loaded)


def test_demo_needs_no_data_and_makes_none(empty_home):
    ran = run("demo")
    assert ran.status == 0
    for part in ("PASSED", "[106.7]", "700.2d", "Final position", "50 games"):
        assert part in ran.out
    assert not empty_home.exists()


def test_judge_tells_the_story_with_assumptions_and_the_position(file):
    ran = run("judge", file(QUESTION))
    assert ran.status == 0
    assert "Cinder Dart deals 1 damage to Alice  [120.3]" in ran.out
    assert "Assumed choices:\n  Alice answers Alice" in ran.out
    assert "Alice: 19 life" in ran.out.partition("Final position:")[2]


def test_judge_json(file):
    (scenario,) = run("judge", file(QUESTION), "--json").json["scenarios"]
    assert (scenario["title"], scenario["status"], scenario["message"]) == ("A dart", "passed", "")
    assert scenario["file"].endswith("question.yaml")
    assert {"text": "Cinder Dart resolves", "rules": ["608.2"]} in scenario["trace"]
    assert "outcomes" not in scenario


def test_every_path_groups_outcomes_and_says_when_it_stops(file):
    (whole,) = run("judge", file(QUESTION), "--paths", "--json").json["scenarios"]
    lives = [
        [player["life"] for player in o["position"]["players"].values()] for o in whole["outcomes"]
    ]
    assert lives == [[19, 20], [20, 19], [20, 20]]
    assert whole["complete"] is True
    assert "Forge Duelist" in whole["outcomes"][2]["paths"][0][0]
    (cut,) = run("judge", file(QUESTION), "--paths", "--max-paths", 2, "--json").json["scenarios"]
    assert (len(cut["outcomes"]), cut["complete"]) == (2, False)
    assert "Stopped at the bound" in run("judge", file(QUESTION), "--paths", "--max-paths", 2).out


def test_paths_that_end_alike_are_one_outcome(file):
    twins = QUESTION.replace("[Forge Duelist]", "[2 Forge Duelist]")
    (result,) = mp.judge(file(twins), paths=True)
    assert [len(outcome.paths) for outcome in result.outcomes] == [1, 1, 2]


def test_judge_takes_folders_and_jobs_change_nothing(file, tmp_path):
    file(QUESTION)
    file(QUESTION + "  - expect: {Bob: {life: 1}}\n", "second.yml")
    one, two = (run("judge", tmp_path, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (one.status, one.out) == (two.status, two.out)
    assert [scenario["status"] for scenario in one.json["scenarios"]] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (
            QUESTION + "  - expect: {Bob: {life: 1}}\n",
            1,
            "question.yaml:8: Bob's life is 20, not 1",
        ),
        (QUESTION.replace("[Mountain]", "[Forest]"), 1, "can't pay the mana (118.3, 601.2h)"),
        (
            QUESTION.replace("hand:", "hnad:"),
            2,
            "question.yaml:3: unknown key 'hnad'; did you mean 'hand'?",
        ),
        (QUESTION.replace("resolve", "reslove"), 2, "question.yaml:7: a step has one verb"),
        (QUESTION.replace("[Mountain]", "[Mountain"), 2, "question.yaml:3: the YAML is malformed"),
        (QUESTION.replace("Bob: {", "Bob: {life: lots, "), 2, "question.yaml:4: life:"),
        (QUESTION + "  - cast: Cinder Drat\n    refused: true\n", 2, "Did you mean 'Cinder Dart'?"),
        (QUESTION.replace("Forge Duelist", "Grizzly Bears"), 2, "manypaths data import"),
        (
            f"cards: [{NONSENSE}]\n{QUESTION}",
            3,
            "question.yaml:1: Riddle is not supported: its ability “",
        ),
        ("", 2, "holds no scenario"),
        (
            "a: &a [x, x]\n"
            + "".join(
                f"{'a' * (n + 2)}: &{'a' * (n + 2)} [*{'a' * (n + 1)}, *{'a' * (n + 1)}]\n"
                for n in range(25)
            ),
            2,
            "too large",
        ),
        ("[" * 10_000, 2, "nest"),
    ],
    ids=range(12),
)
def test_a_bad_scenario_gets_its_message_and_status(file, content, status, message):
    ran = run("judge", file(content))
    assert ran.status == status
    assert message in ran.out + ran.err


def test_a_missing_file_is_named():
    for command in (["judge", "nowhere.yaml"], ["sim", "nowhere.txt", "builtin:grove"]):
        ran = run(*command, "--json")
        assert ran.status == 2
        assert "nowhere" in ran.err
        assert isinstance(ran.json, dict)


def test_text_from_a_file_cannot_reach_the_terminal_as_escapes(file):
    ran = run("judge", file(QUESTION.replace("A dart", '"\\e]0;x\\a [red]A dart"')))
    assert "\x1b" not in ran.out
    assert "[red]A dart" in ran.out


def test_sim_gives_the_same_result_with_any_jobs(file):
    deck = file("20 Mountain\n12 Forge Duelist\n8 Cinder Dart\n", "deck.txt")
    runs = [
        run("sim", deck, deck, "--games", 12, "--seed", 3, "--jobs", n, "--json") for n in (1, 2)
    ]
    one, two = ({**ran.json, "cpu_seconds": ran.json["cpu_seconds"] > 0} for ran in runs)
    assert one == two
    assert sum(one["wins"]) + one["draws"] + one["capped"] == one["games"] == 12
    assert (one["errors"], one["compiled"], one["cpu_seconds"]) == (0, is_compiled(), True)


def test_sim_stops_games_at_the_turn_limit():
    result = run(
        "sim", "builtin:grove", "builtin:forge", "--games", 4, "--max-turns", 3, "--json"
    ).json
    assert (result["capped"], result["wins"], result["mean_turns"]) == (4, [0, 0], 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sim", "builtin:grove"], "from 2 to 16 decks"),
        (["sim", "builtin:grove", "builtin:forge", "--bot", "clever"], "no bot 'clever'"),
        (["sim", "builtin:grove", "builtin:forge", "--games", "0"], "--games"),
        (["card", "Lightning Bolt"], "manypaths data import"),
        (["coverage"], "manypaths data import"),
        (["rule", "106.7"], "manypaths data import"),
    ],
)
def test_bad_arguments_and_missing_data(arguments, message):
    ran = run(*arguments)
    assert ran.status == 2
    assert message in ran.err


def test_a_malformed_decklist_names_its_line(file):
    ran = run("sim", file("20 Mountain\nfour Cinder Dart\n", "deck.txt"), "builtin:grove")
    assert ran.status == 2
    assert "deck.txt:2: expected a count and a name" in ran.err


def test_replay_shows_the_stored_trace(file):
    game = mp.Game(builtin_decks(), seed=2)
    play(game, mp.RandomBot(2), 12)
    ran = run("replay", file(game.to_json(), "game.json"), "--json")
    assert [line["text"] for line in ran.json["trace"]] == [note.text for note in game.trace]
    assert run("replay", file("{}", "game.json")).status == 2


class TestWithRealCards:
    @pytest.fixture(autouse=True)
    def _real(self, pool):
        pass

    def test_status(self):
        status = run("data", "status", "--json").json
        assert status["cards"] > 33_000
        assert status["rulings"] > 65_000
        assert status["rules"] > 3_000

    @pytest.mark.parametrize(
        ("name", "rules"),
        [
            ("riku OF many paths", {"700.2"}),
            ("Reflecting Pool", {"106.7", "106.5"}),
            ("pili-pala", {"107.6", "302.6"}),
        ],
    )
    def test_card(self, name, rules):
        page = run("card", name, "--json").json
        assert (page["name"].lower(), page["supported"], page["reason"]) == (
            name.lower(),
            True,
            None,
        )
        assert rules <= set(page["rules"])
        assert len(page["rulings"]) == 5 or "riku" not in name

    def test_a_misspelt_card_gets_the_nearest_names(self, file):
        ran = run("sim", file("20 Mountain\n4 Lightening Bolt\n", "deck.txt"), "builtin:grove")
        assert ran.status == 2
        assert (
            "deck.txt:2: no card is named 'Lightening Bolt'. Did you mean 'Lightning Bolt'"
            in ran.err
        )

    def test_an_unsupported_card_is_refused_by_name(self, file):
        deck = file("20 Plains\n4 Shahrazad\n16 Savannah Lions\n", "deck.txt")
        ran = run("sim", deck, deck)
        assert ran.status == 3
        assert "deck.txt:2: Shahrazad is not supported: its ability “Players play" in ran.err
        allowed = run("sim", deck, deck, "--allow-unsupported", "--games", 3)
        assert allowed.status == 0
        assert "Shahrazad" in allowed.out.splitlines()[0]
        covered = run("coverage", "--deck", deck, "--json").json
        assert (covered["total"], covered["supported"], list(covered["unsupported"])) == (
            3,
            2,
            ["Shahrazad"],
        )

    def test_coverage_of_an_unknown_format_lists_the_known_ones(self):
        ran = run("coverage", "--format", "nonesuch")
        assert ran.status == 2
        assert "pauper" in ran.err

    def test_verbose_adds_the_rules_text_and_the_rulings(self, file, pool):
        content = "players: {A: {battlefield: [Reflecting Pool]}, B: {}}\n"
        content += "script: [activate: Reflecting Pool]"
        shown = " ".join(run("judge", "-v", file(content)).out.split())
        assert pool.cited("106.5").text in shown
        assert pool.rulings("Reflecting Pool")[0].text in shown

    def test_rule(self):
        found = run("rule", "106.12", "--json").json
        assert [subrule["number"] for subrule in found["subrules"]] == ["106.12a", "106.12b"]
        assert run("rule", "trample", "--json").json["number"] == "Trample"
        assert run("rule", "106.99").status == 2
