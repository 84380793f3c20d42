"""`coverage`, the EDHREC ranks that `--top` goes by, and the index that makes it quick."""

import gzip
import json

import pytest

from manypaths.catalog import card_index
from manypaths.catalog.search import search
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.command import run
from helpers.paths import FIXTURES

UNREADABLE = "Juggle three eggs."


def card(name, rank=None, text="Draw a card.", legal_in="modern"):
    legalities = {legal_in: "legal"}
    fields = {"type": "Instant", "manaCost": "{U}", "text": text, "legalities": legalities}
    return {"name": name, "layout": "normal", "edhrecRank": rank, **fields}


@pytest.fixture
def load(tmp_path):
    def load(*cards, date="2026-01-01"):
        file = tmp_path / "cards.json"
        data = {card["name"]: [card] for card in cards}
        file.write_text(json.dumps({"meta": {"date": date}, "data": data}))
        import_files(Store(), [file])

    return load


@pytest.fixture
def read(monkeypatch):
    """The names of the cards that the index has had to read."""
    names, reading = [], card_index._read

    def spy(cards):
        names.extend(facts["name"] for _, _, facts in cards)
        return reading(cards)

    monkeypatch.setattr(card_index, "_read", spy)
    return names


def supported():
    return [hit.id for hit in search("is:supported").hits]


def test_top_takes_the_best_ranks(load):
    load(
        card("Aye", 30, UNREADABLE, "pauper"),
        card("Bee", 4, UNREADABLE),
        card("Cee", 9, legal_in="pauper"),
        card("Dee", None, UNREADABLE, "penny"),
    )

    def covered(*options):
        found = run("coverage", *options, "--json").json
        return found["total"], found["supported"], list(found["unsupported"])

    assert covered("--top", 2) == (2, 1, ["Bee"])
    assert covered("--top", 99) == (3, 1, ["Bee", "Aye"])
    assert covered("--top", 1, "--format", "pauper") == (1, 1, [])
    assert covered() == (4, 1, ["Aye", "Bee", "Dee"])
    assert "0 of 0" in run("coverage", "--top", 1, "--format", "penny").out
    assert run("coverage", "--top", 0).status == 2
    assert "either --top or --deck" in run("coverage", "--top", 1, "--deck", "builtin:grove").err


def test_scryfalls_ranks_are_read(tmp_path):
    cards = [
        {"object": "card", "name": name, "type_line": "Instant", "edhrec_rank": rank}
        for name, rank in [("Aye", None), ("Aye", 7), ("Bee", 2), ("Cee", "high")]
    ]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    import_files(Store(), [tmp_path / "cards.json"])
    assert Store().most_played() == ["Bee", "Aye"]


def test_newer_ranks_replace_older_ones_and_none_are_taken_away(load):
    load(card("Aye", 1), card("Bee", 2), card("Cee"))
    load(card("Aye", 5), card("Bee"), date="2026-02-01")
    assert Store().most_played() == ["Bee", "Aye"]
    load(card("Aye", 1), card("Cee", 3), date="2025-01-01")
    assert Store().most_played() == ["Bee", "Cee", "Aye"]


def test_a_store_without_ranks_says_to_import_again_and_keeps_its_cards(empty_home, load):
    empty_home.mkdir()
    stored = gzip.decompress((FIXTURES / "store-v1.sqlite.gz").read_bytes())
    Store().path.write_bytes(stored)
    refused = run("coverage", "--top", 5)
    assert refused.status == 2
    assert "no EDHREC ranks, so import them again" in refused.err
    had = Store().card_names()
    assert run("coverage", "--json").json["total"] == len(had) > 0
    assert Store().path.read_bytes() == stored
    load(card("Aye", 1))
    assert (Store().most_played(), Store().card_names()) == (["Aye"], sorted(["Aye", *had]))


def test_a_card_is_read_once_and_again_when_it_changes(load, read):
    load(card("Aye"), card("Bee"))
    assert card_index.refusals(Store(), ["Bee"]) == {"Bee": None}
    assert read == ["Bee"]
    assert supported() == supported() == ["Aye", "Bee"]
    assert read == ["Bee", "Aye"]
    load(card("Aye", text=UNREADABLE), card("Bee"))
    assert "Juggle" in card_index.refusals(Store(), ["Aye", "Bee"])["Aye"]
    assert supported() == ["Bee"]
    assert read == ["Bee", "Aye", "Aye"]


def test_every_card_is_read_again_when_the_code_changes_or_the_index_is_damaged(
    load, read, monkeypatch
):
    load(card("Aye"))
    assert supported() == ["Aye"]
    monkeypatch.setattr(card_index, "code_digest", lambda: 0)
    assert card_index.refusals(Store(), ["Aye"]) == {"Aye": None}
    card_index.current_path(Store()).write_text("damaged" * 100)
    assert supported() == ["Aye"]
    assert read == ["Aye"] * 3


@pytest.mark.parametrize(
    "file", ["oracle/grammar/a/b.py", "model/a.txt", "catalog/a.py", "text.py"]
)
def test_the_digest_covers_the_code_that_reads_cards(tmp_path, file):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    digests = set()
    for content in ("before", "after"):
        (tmp_path / file).write_text(content)
        digests.add(card_index.code_digest.__wrapped__(tmp_path))
    assert len(digests) == 2


def test_the_index_goes_in_the_cache_if_the_data_folder_cannot_take_it(
    empty_home, tmp_path, load, read
):
    load(card("Aye"))
    (empty_home / "index.sqlite").mkdir()  # unlike a folder's permissions, this stops root too
    assert card_index.refusals(Store(), ["Aye"]) == {"Aye": None}
    assert (supported(), read) == (["Aye"], ["Aye"])
    assert card_index.current_path(Store()).parent == tmp_path / "cache"


def test_coverage_answers_with_nowhere_to_keep_an_index(empty_home, tmp_path, load):
    load(card("Aye"))
    (empty_home / "index.sqlite").mkdir()
    (tmp_path / "cache").touch()
    assert card_index.refusals(Store(), ["Aye"]) == {"Aye": None}
