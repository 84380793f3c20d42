"""A card's page, and the rules that it lists."""

import json

import pytest

import manypaths as mp
from manypaths.catalog.pool import Pool
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.stores import copy_cards


def test_an_unsupported_cards_rules_come_from_its_words(tmp_path):
    text = "Banding\n{Q}: Proliferate unless it rains on a land that could produce {G}."
    card = {"object": "card", "name": "Odd", "type_line": "Creature", "oracle_text": text}
    (tmp_path / "cards").write_text(json.dumps(card))
    import_files(Store(), [tmp_path / "cards"])
    page = mp.card("Odd")
    assert not page.supported
    assert {"702.22", "107.6", "701.34", "106.7"} <= set(page.rules)


@pytest.mark.parametrize(
    ("name", "has", "lacks"),
    [
        ("Thraben Inspector", "701.16 111", "603.4"),
        ("Veteran Dungeoneer", "701.49 309", "701.22"),  # a room scries, but not the card
        ("Banishing Light", "610.3", "701.13"),
        ("Pithing Needle", "201.4 602.5", "603"),
    ],
)
def test_a_supported_cards_rules_come_from_its_abilities(pool, name, has, lacks):
    page = mp.card(name)
    assert page.supported
    assert set(has.split()) <= set(page.rules)
    assert lacks not in page.rules


def test_a_cards_page_gives_the_users_number_for_a_rule_that_moved(data, pool, tmp_path):
    store = Store(tmp_path)
    copy_cards(pool, store, ["Palace Sentinels"])
    import_files(store, [data / "formats/rules/2026-01-16-utf8-bom-cr.txt"])
    citations = mp.card("Palace Sentinels", Pool(store)).citations
    cited = {citation.number: citation for citation in citations}["725"]
    assert (cited.yours, cited.text) == ("724", "The Monarch")
