"""Every scenario file under tests/scenarios passes, and is filed by its rule."""

import re

import pytest

import manypaths as mp

from helpers.paths import SCENARIOS

FILES = sorted(path.relative_to(SCENARIOS).as_posix() for path in SCENARIOS.rglob("*.yaml"))


@pytest.mark.parametrize("file", FILES)
def test_scenario_file(file, request):
    """A file with only custom and built-in cards is played with no data imported."""
    results = mp.judge(SCENARIOS / file)
    if any(result.status == "error" for result in results):
        request.getfixturevalue("pool")
        results = mp.judge(SCENARIOS / file)
    assert results
    assert [
        f"{result.title}: {result.message}" for result in results if result.status != "passed"
    ] == []
    assert [line.text for result in results for line in result.trace if not line.rules] == []


def test_each_file_is_in_its_rules_chapter():
    filed = re.compile(r"format/.*|(\d)-[a-z-]+/\1\d\d(\.\d+[a-z]*)?-[a-z0-9-]+\.yaml")
    assert [file for file in FILES if not filed.fullmatch(file)] == []
