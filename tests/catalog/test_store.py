"""Importing, the store, names and rule citations."""

import gzip
import json
import lzma
import re
import shutil
import sqlite3
from pathlib import Path

import pytest
import rule_fingerprints

import manypaths as mp
from manypaths.catalog import rulebook
from manypaths.catalog.pool import Pool, builtin_cards
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.paths import FIXTURES

RULEBOOK = """Toy Comprehensive Rules
These rules are effective as of May 4, 2026.
100. Basics
100.1. Games have players.
100.1a Usually two.
Example: A duel.
100.10. Be kind.
Glossary
Duel
A game for two.

Credits
"""


def atomic(**texts):
    cards = {
        name: [{"name": name, "type": "Instant", "manaCost": "{R}", "text": text}]
        for name, text in texts.items()
    }
    cards["Æther's Café // Dusk Run"] = [
        {
            "name": "Æther's Café // Dusk Run",
            "faceName": name,
            "side": side,
            "layout": "split",
            "type": "Instant",
        }
        | {"manaCost": "{U}", "text": "Scry 1.", "rulings": [{"date": "2026-01-01", "text": "So."}]}
        for name, side in (("Æther's Café", "a"), ("Dusk Run", "b"))
    ]
    return json.dumps({"meta": {"date": "2026-02-03"}, "data": cards}).encode()


@pytest.fixture
def load(tmp_path):
    def load(*contents):
        paths = [tmp_path / f"file{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        import_files(Store(), paths)
        return Store()

    return load


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress])
def test_files_are_told_apart_by_content(load, pack):
    status = load(pack(RULEBOOK.encode("utf-16")), pack(atomic(Zap="Scry 2."))).status()
    assert [status[kind] for kind in ("cards", "rulings", "rules")] == [2, 1, 4]
    assert (status["cards_date"], status["rules_date"]) == ("2026-02-03", "2026-05-04")


def test_an_import_adds_to_what_is_there(load):
    load(atomic(Zap="Scry 2.", Pow="Scry 3."))
    assert load(atomic(Zap="Scry 1.")).status()["cards"] == 3
    assert mp.card("zap").facts.faces[0].text == "Scry 1."


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b"a shopping list", "neither"),
        (atomic()[:-9], "JSON is malformed"),
        (gzip.compress(atomic())[:-30], "cut short"),
        (b'{"data": {"Zap": [{"name": "Zap"}]}}', "the card 'Zap' has no 'type'"),
        (RULEBOOK.partition("Glossary")[0].encode(), "cut short"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_imported(load, bad, message):
    before = load(atomic(Zap="Scry 2.")).status()
    with pytest.raises(mp.BadInput, match=f"file1.*{message}"):
        load(atomic(Pow="Scry 3."), bad)
    assert Store().status() == before


@pytest.mark.parametrize(
    "name", ["aethers cafe", "ÆTHER’S CAFÉ", "dusk  run", "Aether's Cafe/Dusk Run"]
)
def test_names_are_found_whatever_their_case_accents_or_apostrophes(load, name):
    load(atomic())
    assert mp.card(name).name == "Æther's Café // Dusk Run"


def test_an_unknown_name_gets_the_nearest(load):
    load(atomic())
    with pytest.raises(mp.UnknownCard) as error:
        mp.card("Dusk Rum")
    assert error.value.nearest == ("Dusk Run",)


def test_rules_with_their_subrules_examples_and_glossary(load):
    store = load(RULEBOOK.encode())
    assert [(rule.number, rule.examples) for rule in store.rule("100.1")] == [
        ("100.1", ()),
        ("100.1a", ("Example: A duel.",)),
    ]
    assert store.term("DUEL") == ("Duel", "A game for two.")
    assert store.cited("100.1") is None  # another rule has the number that manypaths means


@pytest.mark.parametrize(
    ("cited", "rule", "within"),
    [
        ("305.2b", "305", True),
        ("305.2b", "305.2", True),
        ("106.12", "106.1", False),
        ("704.5aa", "704.5a", False),
    ],
)
def test_subrules(cited, rule, within):
    assert rulebook.is_within(cited, rule) == within


def test_a_store_that_cannot_be_read_is_bad_input(load):
    path = load(atomic()).path
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    with pytest.raises(mp.BadInput, match="newer manypaths"):
        mp.card("Zap")
    path.write_text("not a database" * 20)
    with pytest.raises(mp.BadInput, match=r"damaged.*delete that file and import again"):
        mp.card("Zap")


def test_a_store_of_format_1_opens(empty_home):
    empty_home.mkdir()
    packed = FIXTURES / "store-v1.sqlite.gz"
    with gzip.open(packed) as source, (empty_home / "store.sqlite").open("wb") as target:
        shutil.copyfileobj(source, target)
    page = mp.card("dusk run")
    assert (page.supported, [ruling.text for ruling in page.rulings]) == (True, ["So."])
    assert Store().rule("100.10")[0].text == "Be kind."


def test_built_in_cards_are_original(pool):
    real = [facts.name for facts in builtin_cards().values() if pool.find(facts.name)]
    assert real == ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"]
    assert Pool().card("Cinder Dart").name == "Cinder Dart"


def test_every_cited_rule_exists():
    package = Path(mp.__file__).parent
    source = "\n".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    cited = set(re.findall(r"(?<![\w.])[1-9]\d\d\.[1-9]\d*[a-z]?\b", source))
    assert len(cited) > 300
    assert cited - {*rulebook.cited_fingerprints(), *rulebook.later_fingerprints()} == set()


def test_the_fingerprints_are_those_of_the_edition(data):
    assert rule_fingerprints.OUTPUT.read_text("utf-8") == rule_fingerprints.edition(
        data / "MagicCompRules.txt"
    )
