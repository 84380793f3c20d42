"""Every scenario file under tests/scenarios passes."""

import pytest

import manypaths as mp

from helpers.paths import SCENARIOS

WITHOUT_DATA = ("rules", "format")
FILES = sorted(SCENARIOS.rglob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=[str(it.relative_to(SCENARIOS)) for it in FILES])
def test_scenario_file(path, request):
    if path.parent.name not in WITHOUT_DATA:
        request.getfixturevalue("pool")
    results = mp.judge(path)
    assert results
    assert [f"{it.title}: {it.message}" for it in results if it.status != "passed"] == []
    assert [line.text for it in results for line in it.trace if not line.rules] == []
