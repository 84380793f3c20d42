"""Sets of bits are shown as what they hold."""

from dataclasses import fields, is_dataclass

import pytest

from manypaths.catalog.pool import compiled
from manypaths.explain.outline import outline
from manypaths.model.base import Node
from manypaths.model.card import CardFacts, FaceFacts
from manypaths.model.masks import MASKS

NUMBERS = {
    "value", "at_least", "sides", "tops", "bent", "depth", "exits", "worth", "harm", "chapter",
    "times", "times_each_turn", "joint",
    "uses", "least_x", "fewest", "most", "least", "results", "lowest", "face_down", "piles",
}  # fmt: skip
NEVER_SHOWN = {"bit", "plain", "reads"}


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


def test_every_integer_in_the_model_is_known_as_a_number_or_as_a_mask():
    integers = {
        (kind.__name__, field.name)
        for kind in kinds_of(Node)
        if is_dataclass(kind) and kind.__module__.startswith("manypaths.model")
        if kind.__name__ != "ManaCost"  # it is shown by its text
        for field in fields(kind)
        if field.type in (int, tuple[int, ...], tuple[tuple[int, ...], ...])
    }
    unknown = {pair for pair in integers - set(MASKS) if pair[1] not in NUMBERS | NEVER_SHOWN}
    assert ("ManaSpent", "types") in integers
    assert not unknown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("When this enchantment enters, if {R} was spent to cast it, scry 1.", "types {R}"),
        ("You don't lose unspent green mana as steps and phases end.", "amount {G}"),
        ("Cleric spells you cast cost {W}{B} less to cast.", "mana {W}{B}"),
        ("{1}: Target creature loses all creature types until end of turn.", "of creature"),
        ("{1}: Create a 1/1 white and black Cleric creature token.", "colors white and black"),
        ("{1}: You gain life equal to your devotion to blue.", "devotion {U}"),
    ],
)
def test_an_outline_names_the_bits_of_a_mask(text, shown):
    card = compiled(CardFacts("Proof", (FaceFacts("Proof", "Enchantment", "{R}", text),)))
    assert shown in "\n".join(outline(card.whole.abilities.every[0]))
