"""The templates in tests/rulings: a seeded sample of them, and that they can fail."""

import random
from functools import cache

import pytest
import shared_rulings

from manypaths import engine
from manypaths.catalog.pool import Pool
from manypaths.engine.effects.running import VERBS
from manypaths.errors import BadInput
from manypaths.model import effects

from rulings import templates
from rulings.outcomes import RememberingStore, outcome_of
from rulings.shared import shared_rulings as rulings_in

KICKED = """
title: A kicked creature enters with its counters
rulings: [abc234]
text: (?P<count>\\w+) \\+1/\\+1 counters
given: [{cast: $card, with: kicker, mana: %s}]
script: [resolve, {expect: {$card: {pt: $(power + count)/$(toughness + count)}}}]
"""
COPIED = """
title: A copy does what the spell would
rulings: [abc234]
given: [cast]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {script: [resolve]}
"""
changes_the_engine = pytest.mark.skipif(
    not engine.__file__.endswith(".py"), reason="it changes the engine"
)
every_template = cache(templates.of_mechanics)


def status_of(text, name):
    store = RememberingStore()
    return outcome_of(templates.read(text, "example")[0], Pool(store).card(name), store).status


async def do_nothing(*_):
    pass


def test_every_shared_ruling_is_accounted_for(pool):
    every, rulings = every_template(), rulings_in(pool)
    assert shared_rulings.unknown(every, rulings) == []
    assert shared_rulings.unaccounted(every, rulings) == []
    others = [template for template in every if template.document.source != "kicker.yaml"]
    assert len(shared_rulings.unaccounted(others, rulings)) == 6


def test_a_sample_of_the_templates_pass_on_a_card_each(pool):
    store, rulings = RememberingStore(), rulings_in(pool)
    playable = [template for template in every_template() if not template.reason]
    faults = {}
    for template in random.Random(0).sample(playable, 100):
        outcomes = shared_rulings.outcomes_of(template, rulings, store, most=1)
        fitted = {
            name: outcome for name, outcome in outcomes.items() if outcome.status != "not fitted"
        }
        if [outcome.status for outcome in fitted.values()] != ["passed"]:
            faults[str(template)] = fitted
    assert faults == {}


def test_a_card_is_not_fitted_by_its_print_or_by_a_set_up_that_cannot_be_played(pool):
    assert status_of(KICKED % "GCCCC", "Baloth Gorger") == "not fitted"
    assert status_of(KICKED % "GGCCCCCC", "Baloth Gorger") == "passed"
    assert status_of(KICKED % "GGCCCCCC", "Grizzly Bears") == "not fitted"


@changes_the_engine
def test_a_wrong_engine_fails_an_expectation(pool, monkeypatch):
    monkeypatch.setitem(VERBS, effects.EnterWith, do_nothing)
    assert status_of(KICKED % "GGCCCCCC", "Baloth Gorger") == "failed"


@changes_the_engine
def test_a_wrong_engine_fails_a_comparison(pool, monkeypatch):
    assert status_of(COPIED, "Divination") == "passed"
    monkeypatch.setitem(VERBS, effects.CopySpell, do_nothing)
    assert status_of(COPIED, "Divination") == "failed"


def test_a_misspelled_key_is_an_error():
    with pytest.raises(BadInput, match="the key 'same_az' is unknown"):
        templates.read(COPIED.replace("same_as", "same_az"), "example")
