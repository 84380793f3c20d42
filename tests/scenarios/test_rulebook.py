"""The rulebook's examples are accounted for, and every cited number is a rule."""

import re
from collections import Counter
from pathlib import Path

import pytest
import rule_coverage
import yaml

import manypaths as mp
from manypaths import text
from manypaths.catalog import rulebook
from manypaths.engine.views import look
from manypaths.game.table.sandbox import Sandbox

from helpers.paths import ROOT, SCENARIOS

INDEX = rule_coverage.examples()
EXAMPLE_TITLE = re.compile(r"(\S+) \((\d)\) ")
# Tests of bad input and of other editions name these on purpose.
INVENTED = {"test_store.py": {"100.10"}, "test_commands.py": {"106.99"}}
INVENTED["test_numbering.py"] = {"724.3", "734.1"}  # those of other editions
INVENTED[Path(__file__).name] = set.union(*INVENTED.values())
MEASURED = r"(?! ?(?:%|×|[mµn]?s\b|[kMG]i?B\b|games|times))"


@pytest.fixture(scope="module")
def rules(data):
    return rulebook.read_rulebook(text.read_text(data / "MagicCompRules.txt")).rules


@pytest.fixture(scope="module")
def scenarios():
    """The scenarios that play the rulebook's examples, with their files."""
    return [
        (path.relative_to(SCENARIOS).as_posix(), scenario)
        for path in sorted(SCENARIOS.rglob("*.yaml"))
        for document in re.split(r"(?m)^---$", path.read_text("utf-8"))
        if re.search(f"(?m)^title: {EXAMPLE_TITLE.pattern}", document)
        for scenario in [yaml.load(document, yaml.BaseLoader)]
    ]


def with_status(status):
    return [row for row in INDEX if row["status"] == status]


def test_the_index_has_each_example_once(rules):
    examples = [(rule.number, str(at + 1)) for rule in rules for at in range(len(rule.examples))]
    assert len(examples) == 277
    assert [(row["rule"], row["example"]) for row in INDEX] == examples


def test_the_index_and_the_scenario_files_agree(scenarios):
    titled = {
        (*EXAMPLE_TITLE.match(scenario["title"]).groups(), name) for name, scenario in scenarios
    }
    assert titled == {
        (row["rule"], row["example"], row["detail"]) for row in with_status("scenario")
    }


def test_each_example_checks_something(scenarios):
    checking = {"expect", "refused", "block"}  # a block that isn't legal fails its scenario
    idle = [
        scenario["title"]
        for _, scenario in scenarios
        if not any(checking & set(s) for s in scenario["script"])
    ]
    assert idle == []


def test_the_other_examples_have_their_reasons():
    assert all(row["detail"] for row in INDEX)
    assert all(row["detail"] in globals() for row in with_status("test"))
    outside = [row for row in INDEX if row["rule"][:3] in rule_coverage.OUT_OF_SCOPE]
    assert outside == with_status("out of scope")


def test_the_manual_has_the_indexs_totals():
    page = (ROOT / "docs" / "rulebook.md").read_text("utf-8")
    totals = {status: int(n) for status, n in re.findall(r"^\| `(.*?)` \| (\d+) \|", page, re.M)}
    assert totals == Counter(row["status"] for row in INDEX)
    assert [row["rule"] for row in with_status("not yet playable") if row["rule"] not in page] == []


def test_no_title_repeats_the_rulebooks_words(rules, scenarios):
    def runs(words):
        found = re.findall(r"[a-z0-9]+", words.lower())
        return {tuple(found[at : at + 8]) for at in range(len(found) - 7)}

    theirs = {run for rule in rules for run in runs(" ".join((rule.text, *rule.examples)))}
    assert [
        scenario["title"] for _, scenario in scenarios if runs(scenario["title"]) & theirs
    ] == []


def test_the_controller_of_a_player_sees_their_hidden_cards(pool):
    def seen_in_turn(turn):
        players = {
            "Alice": {"battlefield": ["Mindslaver"], "mana": "CCCC"},
            "Bob": {"battlefield": [{"card": "Grinning Demon", "face_down": True}]},
        }
        script = [
            {"activate": "Mindslaver", "targets": ["Bob"]},
            {"go_to": {"turn": turn, "step": "main1"}},
        ]
        players["Bob"]["hand"] = ["Shock"]
        bob = look(Sandbox({"players": players, "script": script}).g, 0).players[1]
        return [entry.card for entry in bob.hand[:1] + bob.battlefield]

    assert seen_in_turn(2) == ["Shock", "Grinning Demon"]
    assert seen_in_turn(4) == [None]


def unknown_numbers(content):
    """Rules anywhere in a text, and the whole sections that a scenario asks to have cited."""
    found = set(re.findall(rule_coverage.NUMBER.pattern + MEASURED, content))
    for asked in re.findall(r"(?:refused|cites): (\[[^\]]*\]|\S+)", content):
        found |= set(re.findall(r"\d{3}(?:\.\w+)?", asked))
    return found - rulebook.cited_fingerprints().keys() - rulebook.later_fingerprints().keys()


def test_every_number_in_scenarios_tests_and_docs_is_a_rule():
    files = [ROOT / "README.md"] + [
        path
        for folder in ("tests", "docs", "tools", "benchmarks", "examples", "src")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".yaml", ".md", ".tsv", ".txt")
    ]
    assert len(files) > 200
    unknown = {
        (path.name, number)
        for path in files
        for number in unknown_numbers(path.read_text("utf-8")) - INVENTED.get(path.name, set())
    }
    assert unknown == set()


def test_a_number_that_is_no_rule_is_found():
    rule, subrule, section = ".".join(["704", "55"]), ".".join(["302", "6z"]), "799"
    content = f"See {rule} and 704.5a, in {rule} ms.\nrefused: {section}\ncites: [305, {subrule}]"
    assert unknown_numbers(content) == {rule, subrule, section}


def test_coverage_goes_by_the_traces_of_scenarios_that_pass(pool, tmp_path, capsys):
    def statuses(life):
        (tmp_path / "one.yaml").write_text(
            "players: {A: {hand: [Shock], mana: R}, B: {}}\n"
            "script: [{cast: Shock, targets: [B]}, resolve: all,"
            f" expect: {{B: {{life: {life}}}}}]\n"
        )
        exit_status = rule_coverage.main([str(tmp_path / "one.yaml")])
        found = {
            line.split()[0]: line[52:66].strip()
            for line in capsys.readouterr().out.splitlines()
            if line
        }
        return exit_status, [found[number] for number in ("120", "702.19", "407", "600")]

    assert statuses(18) == (0, ["tested", "implemented", "out of scope", "no evidence"])
    assert statuses(17) == (1, ["implemented", "implemented", "out of scope", "no evidence"])


def test_coverage_needs_the_data():
    with pytest.raises(SystemExit, match="data import"):
        rule_coverage.main([])


def test_what_is_out_of_scope_is_listed_and_not_played():
    source = rule_coverage.cited_in_source(Path(mp.__file__).parent)
    rows = {row.number: row for row in rule_coverage.rows(source, set())}
    assert [number for number in rule_coverage.OUT_OF_SCOPE if rows[number].in_source] == []
