"""A seeded sample of the command in docs/audit.md."""

import sys

import audit


def printed(monkeypatch, capsys, *arguments):
    monkeypatch.setattr(sys, "argv", ["audit.py", *arguments])
    audit.main()
    return capsys.readouterr().out.splitlines()


def test_a_seed_gives_the_same_three_hundred_cards(pool, monkeypatch, capsys):
    names = [line[3:] for line in printed(monkeypatch, capsys, "3") if line.startswith("## ")]
    assert names == audit.draw(3, 300) != audit.draw(4, 300)
    assert len(set(names)) == 300


def test_a_card_is_shown_with_its_tree(pool, monkeypatch, capsys):
    lines = printed(monkeypatch, capsys, "--card", "Divination")
    assert lines[0] == "## Divination"
    assert "Draw(2)" in lines[3]
