"""Stories give the reason: what changed an event, and why something didn't happen."""

import json
from typing import get_args

import pytest
import yaml

from manypaths.catalog.rulebook import is_within
from manypaths.engine.state.trace import HEADINGS, REASONS, ROUTINE, Kind
from manypaths.scenarios.judging import judge_text

from helpers.paths import ROOT

CASES = yaml.safe_load((ROOT / "tests" / "fixtures" / "reasons.yaml").read_text("utf-8"))


def play(case):
    scenario = {key: case[key] for key in ("title", "start", "format") if key in case}
    scenario["players"] = {name: case.get(name, {}) for name in ("Alice", "Bob")}
    (result,) = judge_text(json.dumps(scenario | {"script": case.get("script", [])}))
    assert (result.status, result.message) == ("passed", "")
    return result


def cites(line, rule):
    return any(is_within(cited, rule) for cited in line.rules)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_the_story_gives_the_reason(pool, case):
    result = play(case)
    if "says" in case:
        kind, rule, words = case["says"]
        line = next(line for line in result.trace if words in line.text)
        assert (line.kind, line.is_deciding, cites(line, rule)) == (kind, True, True)
        assert words in result.answer
        assert any(is_within(cited, rule) for cited in result.deciding_rules)
    if "tells" in case:
        assert any(case["tells"] in line.text for line in result.trace)
    if "cites" in case:
        assert any(cites(line, case["cites"]) for line in result.trace)
    if "never" in case:
        assert [line.text for line in result.trace if cites(line, case["never"])] == []


def test_the_kinds_of_each_group_exist_and_are_in_one_group():
    grouped = [*HEADINGS, *ROUTINE, *REASONS]
    assert len(grouped) == len(set(grouped) & set(get_args(Kind)))
