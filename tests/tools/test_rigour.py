"""Seeded samples of the commands in docs/rigour.md, and the whole list of supported cards."""

import random

import fuzz_parser
import mutate_words
import node_coverage
import play_cards
import pytest
import trees

from manypaths import engine
from manypaths.catalog.pool import compiled, custom_card
from manypaths.engine.effects.running import VERBS
from manypaths.model import effects
from manypaths.oracle.parsing import tokens
from manypaths.oracle.parsing.parser import TIE

from checking import supported_cards

HEALER = custom_card(
    "Example", "Creature — Elf", "{1}", "Whenever another creature dies, you gain 1 life.", "1/1"
)


@pytest.mark.parametrize("part", range(4))
def test_every_tree_is_as_pinned_and_no_card_has_two_readings(pool, part):
    """To see what has changed, and to accept it, run tools/trees.py."""
    pins, cards = trees.pinned(), pool.cards()[part::4]
    read = {facts.name: trees.tree_of(facts) for facts in cards}
    assert len(read.keys() & pins.keys()) > 5000
    assert [(name, tree) for name, tree in read.items() if TIE in tree] == []
    assert [name for name, tree in read.items() if trees.digest(tree) != pins.get(name)] == []


def test_a_tree_has_another_digest_when_one_word_differs():
    texts = ("Destroy target creature.", "Destroy target artifact.", "Destroy target creature.")
    cards = [custom_card("Example", "Instant", "{1}", text) for text in texts]
    one, other, same = (trees.digest(trees.tree_of(card)) for card in cards)
    assert one == same != other


def test_no_word_is_ignored(pool):
    totals, ignored = mutate_words.check(supported_cards.facts_of(supported_cards.sample(100)))
    assert ignored == []
    assert min(totals["refused"], totals["read differently"]) > 100


def test_a_word_that_is_ignored_is_reported(monkeypatch):
    tokenize = tokens.tokenize
    monkeypatch.setattr(
        "manypaths.oracle.reading.tokenize",
        lambda *given: [token for token in tokenize(*given) if token.word != "snow"],
    )
    card = custom_card("Example", "Sorcery", "{1}", "Exile target snow Island. You gain 77 life.")
    assert mutate_words.check([card])[1] == [
        "Example\tExile target [snow>] Island. You gain 77 life."
    ]


def test_cards_are_played_without_error(pool):
    cards = supported_cards.facts_of(supported_cards.sample(150))
    reports = {facts.name: play_cards.play_card(compiled(facts)) for facts in cards}
    assert {name: report.error for name, report in reports.items() if report.error} == {}
    assert sum(not report.missed for report in reports.values()) >= 140


@pytest.mark.skipif(not engine.__file__.endswith(".py"), reason="it changes the engine")
def test_an_error_in_a_triggered_ability_is_reported(monkeypatch):
    assert play_cards.play_card(compiled(HEALER)) == play_cards.Report(2, [])
    monkeypatch.delitem(VERBS, effects.GainLife)
    assert play_cards.play_card(compiled(HEALER)).error.startswith("KeyError")


def test_an_ability_that_is_never_used_is_reported():
    text = "{T}: Draw a card. Activate only if you control 90 or more lands."
    card = compiled(custom_card("Example", "Artifact", "{1}", text))
    assert len(play_cards.play_card(card).missed) == 1


@pytest.mark.skipif(not engine.__file__.endswith(".py"), reason="it watches the engine's reads")
def test_scenarios_exercise_the_nodes_that_they_are_listed_for(pool):
    rows = [line.split("\t") for line in node_coverage.INDEX.read_text("utf-8").splitlines()]
    paths = {name: node_coverage.TESTS / name for _, name in rows if name.endswith(".yaml")}
    short = sorted(name for name, path in paths.items() if path.stat().st_size < 10_000)
    for name in random.Random(0).sample(short, 8):
        listed = {feature for feature, where in rows if where == name}
        assert listed - node_coverage.exercised_by(name) == set(), name


def test_nonsense_huge_nested_and_recombined_text_is_read_or_refused(pool):
    totals, _, wrong = fuzz_parser.fuzz(range(600), seconds=30, sources=300)
    assert wrong == []
    assert min(totals["read"], totals["refused"]) > 30
