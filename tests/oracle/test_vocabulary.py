"""A new set's, or a custom set's, subtypes and ability words need no release."""

import json

import manypaths as mp
from manypaths.catalog.pool import compiled, custom_card, why_unsupported
from manypaths.catalog.records import facts_from_json, facts_to_json
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store
from manypaths.model import types
from manypaths.oracle import reading, vocabulary
from manypaths.oracle.parsing import parser

RULES = {
    "205.3g": "The artifact types are Clue, Equipment (see rule 301.5), and Whirligig.",
    "205.3m": "All other creature types are one word long: Elf, Grue, and Wizard.",
    "207.2c": "The ability words are landfall, rule of the four winds, and threshold.",
    "702.2": "Second Wind",
}


def imported(tmp_path, *cards):
    entries = [
        {"object": "card", "name": name, "layout": "normal", "type_line": line, "oracle_text": text}
        | {"mana_cost": "{1}", "power": "1", "toughness": "1"}
        for name, line, text in cards
    ]
    (tmp_path / "set.json").write_text(json.dumps(entries), "utf-8")
    import_files(Store(), [tmp_path / "set.json"])


def forget_subtypes():
    types.LEARNED.clear()
    parser.forget_words()
    reading.forget()
    compiled.cache_clear()


def test_a_card_may_name_a_type_that_only_another_card_has(tmp_path):
    lord = ("Snark Herder", "Creature — Elf", "Other Snarks you control get +1/+1.")
    imported(tmp_path, lord)
    assert not mp.card("Snark Herder").supported
    imported(tmp_path, ("Common Snark", "Creature — Snark", ""))
    assert mp.card("Snark Herder").supported


def test_a_stored_card_carries_its_words_to_where_there_is_no_store(tmp_path):
    imported(tmp_path, ("Jubjub Tamer", "Creature — Elf", "Jubjubs you control have haste."),
             ("Jubjub Hen", "Creature — Jubjub", ""))  # fmt: skip
    kept = json.dumps(facts_to_json(Store().find("Jubjub Tamer")))
    forget_subtypes()
    assert why_unsupported(facts_from_json(json.loads(kept))) is None


def test_a_rulebook_gives_subtypes_ability_words_and_keywords():
    assert vocabulary.in_rules(RULES) == {
        "Whirligig": "artifact",
        "Grue": "creature",
        "rule of the four winds": "ability word",
        "second wind": "keyword",
    }


def test_an_ability_word_means_nothing_and_an_unknown_keyword_is_not_dropped():
    def is_read(title):
        card = custom_card("Example", "Artifact", "{1}", f"{title} — {{T}}: Draw a card.")
        return not why_unsupported(vocabulary.with_words(card, vocabulary.in_rules(RULES)))

    assert is_read("Rule of the four winds")
    assert is_read("Blood price")
    assert not is_read("Second wind")


def test_a_subtype_belongs_to_the_card_type_that_has_it_alone():
    lines = ("Artifact Creature — Gizmo Tove", "Artifact — Gizmo", "Plane — Wabe")
    found = vocabulary.in_cards(custom_card("Example", line) for line in lines)
    assert found == {"Gizmo": "artifact", "Tove": "creature"}
