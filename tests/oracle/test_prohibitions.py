"""A verb's "can't" is read just when the engine checks for that event."""

import pytest

from manypaths.catalog.pool import custom_card
from manypaths.errors import UnsupportedCard
from manypaths.model import terms
from manypaths.oracle.compiler import compile_card


def changes_of(text):
    card = compile_card(custom_card("Edict", "Enchantment", "{1}", text))
    return card.faces[0].abilities.statics[0].changes


@pytest.mark.parametrize(
    ("text", "kinds", "role"),
    [
        ("Players can't discard cards.", [terms.DISCARD], "player"),
        ("Players can't sacrifice lands.", [terms.SACRIFICE], "player"),
        ("Players can't gain life or draw cards.", [terms.GAIN_LIFE, terms.DRAW], "player"),
        ("Artifacts can't be sacrificed.", [terms.SACRIFICE], "subject"),
        ("Walls can't be blocked.", [terms.BLOCK], "other"),
    ],
)
def test_a_checked_event_can_be_forbidden(text, kinds, role):
    changes = changes_of(text)
    assert [change.event.kind for change in changes] == kinds
    assert {change.role for change in changes} == {role}


@pytest.mark.parametrize(
    "text",
    [
        "Players can't scry.",
        "Players can't mill cards.",
        "Players can't create tokens.",
        "Creatures can't enter tapped.",
        "Creatures can't die.",
        "Players can't gain 3 or more life.",
        "Players can't play lands or cast creature spells from graveyards.",
    ],
)
def test_any_other_is_refused(text):
    with pytest.raises(UnsupportedCard):
        changes_of(text)
