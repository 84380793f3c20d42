"""Scenario files as people type and save them."""

import pytest

import manypaths as mp
from manypaths.scenarios.yaml_file import read_documents

ISAMARU, THALIA = "Isamaru, Hound of Konda", "Thalia, Guardian of Thraben"


def read(text):
    (document,) = read_documents(text, "file")
    return document.data


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (f"[{THALIA}, 2 Plains, 2 {ISAMARU}]", [THALIA, "2 Plains", f"2 {ISAMARU}"]),
        (f"[Bob, Bob's {THALIA.lower()}]", ["Bob", f"Bob's {THALIA.lower()}"]),
        ("[Fire, Ice, Forest, Island]", ["Fire", "Ice", "Forest", "Island"]),
        ("[Borrowing 100,000 Arrows]", ["Borrowing 100,000 Arrows"]),
        ("[Circle of Protection: Red, Plains]", ["Circle of Protection: Red", "Plains"]),
        ("['Thalia', Guardian of Thraben]", ["Thalia", "Guardian of Thraben"]),
        (f"{{Plains: 1, {THALIA}: 2}}", {"Plains": 1, THALIA: 2}),
        (f"{{card: {THALIA}, tapped: true}}", {"card": THALIA, "tapped": True}),
        (f"{{{ISAMARU}: {THALIA}, {THALIA}: {ISAMARU}}}", {ISAMARU: THALIA, THALIA: ISAMARU}),
    ],
)
def test_a_name_with_a_comma_or_colon_needs_no_quotes(pool, typed, meant):
    assert read(f"key: {typed}") == {"key": meant}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mana: {G}", {"mana": "{G}"}),
        ("mana: {G}{G}{C}  # three", {"mana": "{G}{G}{C}"}),
        ("A: {mana: {G}{U}, life: 3}", {"A": {"mana": "{G}{U}", "life": 3}}),
        ("A: {life: 3, mana: {G}{U}}", {"A": {"life": 3, "mana": "{G}{U}"}}),
        ("mana: “{G}{G}”", {"mana": "{G}{G}"}),
        ("choose: {G}", {"choose": {"mana": "{G}"}}),
        ("- ability: {T}: Add {G}", [{"ability": "{T}: Add {G}"}]),
        ("text: {2}, {T}: Draw a card.\npt: */*", {"text": "{2}, {T}: Draw a card.", "pt": "*/*"}),
        ("- {text: {1}, {Q}: Scry 1., pt: 1/1}", [{"text": "{1}, {Q}: Scry 1.", "pt": "1/1"}]),
        ("- {text: Flying, haste, pt: 1/1}", [{"text": "Flying, haste", "pt": "1/1"}]),
        ("cast: Summon: Bahamut", {"cast": "Summon: Bahamut"}),
        ("cites: [106.10, 106.1, 305]", {"cites": ["106.10", "106.1", 305]}),
        ("text: |\n  cost: {G}{G}", {"text": "cost: {G}{G}"}),
        ("```yaml\nA:\n\xa0\xa0life: 3\n```", {"A": {"life": 3}}),
    ],
)
def test_mana_and_numbers_need_no_quotes(typed, meant):
    assert read(typed) == meant


SCENARIO = """\
title: Mana: a question
cards:
  - {name: Oru, Who Waits, type: Creature — Elf, cost: {1}{G}, text: {T}: Add {G}., pt: 1/1}
players:
  Alice: {battlefield: [Oru, Who Waits, Forest], hand: [Miser’s Sieve], mana: {U}{U}}
  Bob: {}
script:
  - activate: Oru, Who Waits
    ability: {T}: Add
  - expect: {Alice: {mana: {U}{U}{G}, tapped: {Oru, Who Waits: 1}}}
  - expect: {Alice: {life: 1}}
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_mended_scenario_plays_and_keeps_its_line_numbers(tmp_path, encoding):
    path = tmp_path / "q.yaml"
    path.write_bytes(SCENARIO.replace("\n", "\r\n").encode(encoding))
    (result,) = mp.judge(path)
    assert (result.title, result.status) == ("Mana: a question", "failed")
    assert result.message == f"{path}:11: Alice's life is 20, not 1"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(14))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("a: &a [*a]", "nested over 30 deep"),
        ("a:\n  b: " + "[" * 100, "file:2: the YAML is nested more than 30"),
        ("---\n".join([BOMB] * 10), "too large"),
        ("a:\n\tb: 1", "file:2: .*spaces, not tabs"),
        ("a: 1\nSummon: Bahamut: {pt: 9/9}", "file:2: .*put quotes round"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_refused_with_its_cause(typed, message):
    with pytest.raises(mp.BadInput, match=message):
        read_documents(typed, "file")
