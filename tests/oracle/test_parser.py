"""Each phrase has one home, and the order of rules decides nothing."""

import sys
from collections import Counter

import pytest
import trees

from manypaths.catalog.pool import builtin_cards, custom_card
from manypaths.model import effects as e
from manypaths.oracle import grammar, reading
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.verbs.inflection import EVERY_FORM, word_for
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing import parser
from manypaths.oracle.parsing.phrases import PHRASES, Phrase

ROOTS = {"ability", "spell-ability", "keywords"}
DRAW = custom_card("Example", "Sorcery", "{1}", "Draw a card.")


def rebuild():
    parser.forget()
    reading.forget()


@pytest.fixture
def changeable():
    """The grammar's rules may be changed, and are put back afterwards."""
    kept = [(phrase, phrase.rules.copy(), phrase.included.copy()) for phrase in PHRASES.values()]
    yield
    for phrase, rules, included in kept:
        phrase.rules, phrase.included = rules, included
    rebuild()


def test_no_module_can_reach_a_phrase_of_another():
    modules = [module for name, module in sys.modules.items() if name.startswith(grammar.__name__)]
    held = [{id(value): value for value in vars(module).values()} for module in modules]
    homes = Counter(
        value
        for namespace in held
        for value in namespace.values()
        if isinstance(value, Phrase | Verbs)
    )
    assert len(homes) > 100
    assert [vars(phrase) for phrase, count in homes.items() if count > 1] == []
    assert [module.__name__ for module in modules if hasattr(module, "PHRASES")] == []


def test_every_phrase_is_used_and_every_one_that_is_used_is_made():
    rules = [rule for phrase in PHRASES.values() for rule in phrase.rules]
    named = {item.phrase for rule in rules for form in rule.forms for item in form} - {""}
    included = [name for phrase in PHRASES.values() for name in phrase.included]
    assert named | set(included) | ROOTS == set(PHRASES)
    assert named.isdisjoint(included)
    assert len(included) == len(set(included))


def test_no_phrase_begins_with_itself_by_way_of_another():
    """The parser would see only the readings that it had found so far."""
    firsts = {name: set(table.beginnings.by_phrase) for name, table in parser.tables().items()}
    for name in firsts:
        reached, waiting = set(), list(firsts[name])
        while waiting:
            if (other := waiting.pop()) not in reached:
                reached.add(other)
                waiting += firsts[other]
        assert name not in reached


def test_reversing_the_rules_changes_no_card(pool, changeable):
    cards = [*builtin_cards().values(), *pool.cards()[::40]]
    before = [trees.digest(trees.tree_of(facts)) for facts in cards]
    for phrase in PHRASES.values():
        phrase.rules.reverse()
        phrase.included.reverse()
    rebuild()
    assert [trees.digest(trees.tree_of(facts)) for facts in cards] == before


@pytest.mark.parametrize(
    ("preference", "read_as"), [(None, parser.TIE), (SET_PHRASE, "Shuffle"), (FALLBACK, "Draw")]
)
def test_two_readings_are_refused_unless_a_preference_picks_one(changeable, preference, read_as):
    PHRASES["action"].add("draw a card", e.Shuffle(), prefer=preference)
    rebuild()
    assert read_as in str(trees.tree_of(DRAW)).replace("Draw a card", "")


def test_two_rules_that_agree_are_no_tie(changeable):
    before = trees.tree_of(DRAW)
    PHRASES["action"].add("draw <count> card", e.Draw)
    rebuild()
    assert trees.tree_of(DRAW) == before


@pytest.mark.parametrize(
    "forms",
    [
        "discard discards discarded discarded discarding",
        "sacrifice sacrifices sacrificed sacrificed sacrificing",
        "copy copies copied copied copying",
        "tap taps tapped tapped tapping",
        "search searches searched searched searching",
        "draw draws drew drawn drawing",
        "die dies died died dying",
    ],
)
def test_a_verb_gives_its_forms(forms):
    assert [word_for(forms.split()[0], form) for form in EVERY_FORM] == forms.split()
