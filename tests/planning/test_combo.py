"""Finding the loop or win that some cards make."""

import itertools

import pytest

import manypaths as mp
from manypaths.planning.combos.claims import DRAW
from manypaths.scenarios.judging import judge_text

from helpers.command import run

KIKI = "Kiki-Jiki, Mirror Breaker"


def ticking():
    """A clock that counts how often it is read, so that a test's result is the same anywhere."""
    return itertools.count().__next__


@pytest.mark.parametrize(
    ("cards", "result", "claim"),
    [
        ([KIKI, "Zealous Conscripts"], "infinite tokens", "{Zealous Conscripts: 21}"),
        (["Thassa's Oracle", "Demonic Consultation"], "win the game", "winner: Alice"),
        (["Basalt Monolith", "Forsaken Monument"], "infinite mana", "mana: CCCCCCCCCC"),
        (["Sharuum the Hegemon", "Clone"], "infinite permanents dying", "died: "),
        (["Enchanted Evening", "Archon of Sun's Grace"], DRAW, "Pegasus Token: 2"),
        (["Sanguine Bond", "Exquisite Blood"], "win the game", "winner: Alice"),
    ],
)
def test_a_combo_is_found_and_its_scenario_states_it(cards, result, claim, pool):
    found = mp.combo(cards, 3000, clock=ticking())
    [line] = found.lines
    assert found.complete
    assert line.cards == cards
    assert result in line.results
    assert claim in line.scenario.partition("expect:")[2]
    assert judge_text(line.scenario)[0].status == "passed"


def test_only_what_is_needed_is_assumed(pool):
    [line] = mp.combo(["Thassa's Oracle", "Demonic Consultation"], 3000, clock=ticking()).lines
    assert line.needs[2:] == ["3 lands that tap for any mana"]


@pytest.mark.parametrize(
    "cards", [["Basalt Monolith", "Shuko"], ["Shivan Dragon", "Llanowar Elves"], [KIKI, "Memnite"]]
)
def test_what_runs_out_or_gains_nothing_is_no_combo(cards, pool):
    assert not mp.combo(cards, 100, clock=ticking()).found


def test_a_deck_has_each_line_with_its_cards(pool):
    deck = mp.Deck.parse(f"20 Mountain\n4 Shock\n4 Hill Giant\n1 {KIKI}\n1 Zealous Conscripts")
    found = mp.combo(deck=deck, seconds=100, clock=ticking())
    assert [sorted(line.cards) for line in found.lines] == [[KIKI, "Zealous Conscripts"]]


def test_unknown_and_unsupported_cards_are_named(pool):
    with pytest.raises(mp.UnknownCard, match="Zealous Conscripts"):
        mp.combo([KIKI, "Zealous Conscript"])
    with pytest.raises(mp.UnsupportedCard, match="Chaos Orb"):
        mp.combo([KIKI, "Chaos Orb"])
    found = mp.combo([KIKI, "Chaos Orb", "Zealous Conscripts"], 3000, clock=ticking())
    assert found.found
    assert "Chaos Orb" in found.notes[0]


def test_finding_nothing_is_a_result():
    ran = run("combo", "Mountain", "Cinder Dart", "--seconds", "0.2", "--json")
    assert (ran.status, ran.json["found"], ran.json["lines"]) == (0, False, [])
    assert run("combo").status == 2
