"""Card queries by regular expression, rarity and four colors, and with a damaged index."""

import pytest

import manypaths as mp
from manypaths.catalog import search
from manypaths.catalog.search import card_patterns
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store


def found(query):
    return [hit.id for hit in search.search(query, limit=500).hits]


@pytest.fixture
def few(data):
    import_files(Store(), [data / "formats" / "scryfall" / "cards-all-layouts.jsonl.gz"])
    return Store()


def test_regular_expressions(pool):
    assert found("name:/^bolt$/") == []
    assert found(r"name:/^(chain|ball) lightning$/ -t:/^creature\b/") == ["Chain Lightning"]
    assert found(r"name:/^urza's saga$/") == ["Urza's Saga"]
    assert "Shock" in found(r"o:/^~ deals \d damage to any target\.$/ m:/^\{R\}$/")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("o:/(a/", "no regular expression"),
        ("c:/w/", "take a regular expression"),
        ("o:/(a{999}){999}/", "multiply"),
        (r"o:/^(\w|\w\w|.)*(?<!.)x\1/", "limit of"),
        ("r:mythic", "no rarities"),
        ("usd<5", "can't be searched by"),
    ],
)
def test_what_cannot_be_searched_is_refused(pool, monkeypatch, query, cause):
    monkeypatch.setattr(card_patterns, "SECONDS", 0.05)
    with pytest.raises(mp.BadInput, match=cause):
        found(query)


def test_four_color_names(pool):
    assert found("c=growth") == found("c=witch-maw") == found("c=gwub") != []


def test_rarity(few):
    assert "Jace Beleren" in found("r:mythic")
    assert "Jace Beleren" not in found("r:r") + found("r<=rare")
    assert set(found("r>=r")) == {*found("r:rare"), *found("rarity:m")}


def test_a_damaged_index_is_rebuilt(few):
    supported, index = found("is:supported"), few.path.with_name("index.sqlite")
    index.write_bytes(index.read_bytes()[:8192].ljust(index.stat().st_size, b"\xff"))
    assert found("is:supported") == supported != []
