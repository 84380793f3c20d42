"""Shared fixtures.

Tests that name real cards need the pool: AtomicCards.json.gz, MagicCompRules.txt and decks/ in the
folder that MANYPATHS_TEST_DATA names (default: ../shared/data). Without it they are skipped, unless
MANYPATHS_REQUIRE_POOL is set, which makes them fail. MANYPATHS_TEST_HOME may name a data folder
into which they have been imported already, which saves some seconds a run.
"""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.paths import ROOT

DATA = Path(os.environ.get("MANYPATHS_TEST_DATA", ROOT.parent / "shared" / "data"))

settings.register_profile(
    "repeatable", deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def empty_home(tmp_path, monkeypatch):
    """No test sees the user's own data."""
    monkeypatch.setenv("MANYPATHS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    if not (DATA / "AtomicCards.json.gz").exists():
        problem = f"needs the card pool, and {DATA} does not have it"
        if os.environ.get("MANYPATHS_REQUIRE_POOL"):
            pytest.fail(problem)
        pytest.skip(problem)
    return DATA


@pytest.fixture(scope="session")
def imported_home(data, tmp_path_factory):
    if ready := os.environ.get("MANYPATHS_TEST_HOME"):
        yield Path(ready)
        return
    folder = tmp_path_factory.mktemp("pool")
    import_files(Store(folder), [data / "AtomicCards.json.gz", data / "MagicCompRules.txt"])
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def pool(imported_home, empty_home, monkeypatch):
    """The real cards and rules, as the installed data. Tests must not change them."""
    monkeypatch.setenv("MANYPATHS_HOME", str(imported_home))
    return Store()
