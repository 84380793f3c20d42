"""Reading card files as their programs write them, and what an import may replace."""

import gzip
import io
import json
import subprocess
import sys
import zipfile

import pytest

import manypaths as mp
from manypaths.catalog import rulebook
from manypaths.catalog.sources import card_file, json_stream
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store, merging


@pytest.fixture
def load(tmp_path):
    def load(content, name="file", force=False):
        content = content if isinstance(content, (str, bytes)) else json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return import_files(Store(), [tmp_path / name], force)[0]

    return load


def card(name="Zap", text="Scry 1.", **more):
    fields = {"object": "card", "oracle_id": "z", "type_line": "Instant", "oracle_text": text}
    return fields | {"name": name, "legalities": {"modern": "legal"}} | more


def ruling(day, text):
    return {"object": "ruling", "oracle_id": "z", "published_at": day, "comment": text}


def text_of(name="Zap"):
    return mp.card(name).facts.faces[0].text


@pytest.mark.parametrize(
    ("file", "cards", "rulings", "rules"),
    [
        ("scryfall/cards-all-layouts.jsonl.gz", 32, 0, 0),
        ("scryfall/cards-array-2024.json", 48, 0, 0),
        ("scryfall/search-page.json", 2, 0, 0),
        ("scryfall/rulings-list.json", 0, 2, 0),
        ("mtgjson/AtomicCards-excerpt.json", 85, 97, 0),
        ("mtgjson/deck-QuickDraw_OTC.json", 75, 271, 0),
        ("mtgjson/set-LEA-2025.json", 290, 372, 0),
        ("mtgjson/set-V17-2022.json", 16, 126, 0),
        ("cockatrice-sets/ECL-spoiler.xml", 16, 0, 0),
        ("cockatrice-sets/customset1.xml", 2, 0, 0),
        ("rules/2018-10-05-cp1252-crlf.txt", 0, 0, 2447),
        ("rules/2022-11-18-utf16be.txt", 0, 0, 2931),
        ("rules/2026-01-16-utf8-bom-cr.txt", 0, 0, 3260),
    ],
)
def test_real_files(data, file, cards, rulings, rules):
    store = Store()
    import_files(store, [data / "formats" / file])
    assert [store.status()[kind] for kind in ("cards", "rulings", "rules")] == [
        cards,
        rulings,
        rules,
    ]
    if rules:
        assert "’" in store.rule("302.6")[0].text
        assert store.term("Trample")[1].startswith("A keyword ability")


def test_scryfalls_cards_are_stored_as_mtgjsons_are(data, pool, tmp_path):
    ours = Store(tmp_path)
    import_files(ours, [data / "formats/scryfall/cards-all-layouts.jsonl.gz"])
    shared = [(facts, theirs) for facts in ours.cards() if (theirs := pool.find(facts.name))]
    assert len(shared) > 27

    def shape(facts):
        faces = [
            (face.name, face.cost, face.power, face.loyalty, face.defense) for face in facts.faces
        ]
        return facts.name, facts.layout, facts.identity, faces

    assert [shape(facts) for facts, _ in shared] == [shape(facts) for _, facts in shared]
    assert ours.find("Invasion of Zendikar").faces[0].defense == "3"
    assert ours.find("Gisela, the Broken Blade").faces[1].power == "9"
    assert (ours.find("Human"), ours.find("Beholder"), ours.is_extra("Human")) == (None, None, True)


def test_cockatrices_costs_and_faces(data, load):
    import_files(Store(), [data / "formats/cockatrice-sets/ECL-spoiler.xml"])
    assert mp.card("Deceit").facts.faces[0].cost == "{4}{U/B}{U/B}"
    ashling = mp.card("Ashling, Rimebound").facts
    assert (ashling.layout, ashling.faces[0].name) == ("transform", "Ashling, Rekindled")
    load(
        "<cockatrice_carddatabase><cards><card><name>Up // Down</name><text>Scry 1.\n\n---\n\n"
        "Scry 2.</text><prop><type>Instant</type><manacost>U // 10B</manacost></prop></card>"
        "<card><name>Imp</name><token>1</token></card></cards></cockatrice_carddatabase>"
    )
    assert [face.cost for face in mp.card("down").facts.faces] == ["{U}", "{10}{B}"]
    assert mp.card("down").supported
    assert Store().find("Imp") is None


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("cards.json", data)
    return packed.getvalue()


@pytest.mark.parametrize("pack", [bytes, zipped])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["[{},\n{}]", "{}\r\n{}\r\n", '{{"data": [{}, {}], "n": 12345}}'])
def test_json_is_read_a_piece_at_a_time(load, monkeypatch, pack, encoding, form):
    monkeypatch.setattr(json_stream, "_CHUNK", 7)
    cards = [json.dumps(card(name, cmc=12.5), ensure_ascii=False) for name in ("Zap", "Jötun")]
    load(pack(form.format(*cards).encode(encoding)))
    assert [facts.name for facts in Store().cards()] == ["Jötun", "Zap"]


def test_numbers_that_only_python_writes_are_read_and_text_is_left_alone(load):
    text = 'It has "power": NaN, and so on.'
    load([card(text=text, cmc=float("inf"), edhrec_rank=float("nan"))])
    assert text_of() == text


@pytest.mark.parametrize(
    "other",
    [
        card(text="", layout="token", oracle_id="t"),
        card("Zap // Zap", "", layout="art_series", oracle_id="a"),
        card(text="A playtest card.", oracle_id="p", legalities={"modern": "not_legal"}),
    ],
)
def test_nothing_shadows_a_real_card(load, other):
    load([other, card()], "cards-20200101000000.json")
    load([other], "cards-20260101000000.json")
    assert text_of() == "Scry 1."


def test_older_cards_replace_newer_only_when_forced(load):
    load([card(text="New.", set="new")], "cards-20260101000000.json")
    old = [card(text="Old.", released_at="2020-01-01", set="old"), card("Pow", oracle_id="p")]
    assert "kept the newer data installed for 1 card (--force" in load(old)
    assert (text_of(), text_of("Pow"), Store().printings("Zap")) == (
        "New.",
        "Scry 1.",
        ["new", "old"],
    )
    load(old, force=True)
    assert text_of() == "Old."


def test_a_custom_set_can_be_revised_but_gives_way_to_official_cards(load):
    custom = (
        "<cockatrice_carddatabase><cards><card><name>Zap</name><type>Instant</type>"
        "<text>{}</text></card></cards></cockatrice_carddatabase>"
    )
    steps = [(custom.format("A."), "A."), (custom.format("B."), "B."), ([card()], "Scry 1.")]
    for content, text in [*steps, (custom.format("C."), "Scry 1.")]:
        load(content)
        assert text_of() == text


def test_rulings_wait_for_their_card_and_go_by_date(load):
    def rulings():
        return [stored.text for stored in mp.card("Zap").rulings]

    load([ruling("2020-01-01", "It goes on the stack.")], "rulings-20250101000000.json")
    load([card()])
    load([ruling("2020-01-01", "It goes onto the stack."), ruling("2021-01-01", "Two.")])
    assert rulings() == ["It goes on the stack.", "Two."]
    load([ruling("2019-01-01", "Old.")], "rulings-20240101000000.json")
    assert len(rulings()) == 2
    load([ruling("2019-01-01", "New.")], "rulings-20260101000000.json")
    assert rulings() == ["New."]


def test_citations_stay_right_in_another_edition(data, pool, tmp_path):
    ours = Store(tmp_path)
    january = data / "formats/rules/2026-01-16-utf8-bom-cr.txt"
    import_files(ours, [data / "MagicCompRules.txt"])
    assert "older" in import_files(ours, [january])[0]
    assert ours.status()["rules_date"] == "2026-08-07"
    import_files(ours, [january], force=True)
    found = {
        number: ours.cited(number) for number in rulebook.cited_fingerprints() if "7" < number < "8"
    }
    moved = {
        number: record.number
        for number, record in found.items()
        if record and record.number != number
    }
    assert len(moved) > 50
    assert sum(record is None for record in found.values()) < 150
    theirs, august = (dict(store.rows("SELECT number, text FROM rules")) for store in (ours, pool))
    for number, rule in found.items():
        assert rule is None or theirs[rule.number[:3]] == august[number[:3]], number


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        ('[\n{"object": "card", "name": "A"}]', "file:2: the card 'A' has no 'type_line'"),
        ([card(card_faces=3)], "the card 'Zap' is malformed"),
        ([card(text="x" * 30_000)], "longer than 20,000"),
        ({"object": "list", "data": [{"object": "bulk_data"}]}, "manypaths data update"),
        ("[" * 100_000, "nested too deep"),
        ("<a>" * 100, "nested more than 30"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><cockatrice_carddatabase/>', "entities"),
        ("<cockatrice_carddatabase>\n<cards>", "file:2: the XML is malformed"),
        (gzip.compress(b"[") + gzip.compress(b" " * 10**7) * 30, "250 times its size"),
        ([card(str(number)) for number in range(5)], "more than 4 different cards"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(load, monkeypatch, content, message):
    monkeypatch.setattr(card_file, "MAX_CARDS", 4)
    with pytest.raises(mp.BadInput, match=message):
        load(content)
    assert not Store().path.exists()


def test_readers_see_the_old_data_until_an_import_ends(load, monkeypatch):
    load([card()])
    finish, seen = merging._Writer.finish, []

    def looking(writer, meta):
        finish(writer, meta)
        seen.append((text_of(), Store().status()["cards"]))

    monkeypatch.setattr(merging._Writer, "finish", looking)
    load([card(text="New."), *(card(f"Card {number}", "x" * 5000) for number in range(500))])
    assert (seen, text_of()) == ([("Scry 1.", 1)], "New.")


KILLED = """
import os, resource, signal, sys
from pathlib import Path
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
import_files(Store(), [Path(sys.argv[1])])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it is killed by a limit on a file's size")
@pytest.mark.parametrize("size", [10_000, 300_000, 1_500_000])
def test_an_import_killed_as_it_writes_leaves_the_old_data_whole(load, tmp_path, size):
    load([card()])
    before = Store().status()
    more = [card(text="New."), *(card(f"Card {number}", "x" * 5000) for number in range(300))]
    (tmp_path / "more").write_text(json.dumps(more))
    done = subprocess.run(
        [sys.executable, "-B", "-c", KILLED, tmp_path / "more", str(size)], check=False
    )
    assert done.returncode < 0
    assert (Store().status(), text_of()) == (before, "Scry 1.")
    assert Store().rows("PRAGMA integrity_check") == [("ok",)]
