"""An order is a decision wherever it can matter, and only there."""

import pytest

from manypaths.scenarios.judging import judge_text

pytestmark = pytest.mark.usefixtures("pool")


def orders_asked(alice, script):
    (result,) = judge_text(f"players: {{Alice: {alice}, Bob: {{}}}}\nscript: {script}")
    assert result.status == "passed", result.message
    return [assumed for assumed in result.assumed if "next" in assumed]


@pytest.mark.parametrize(
    ("battlefield", "is_asked"),
    [
        ("3 Soul Warden", False),
        ("2 Impact Tremors", False),
        ("Soul Warden, Impact Tremors", True),
        ("Soul Warden, 2 Ajani's Pridemate", False),
        ("Soul Warden, Ajani's Pridemate, {card: Ajani's Pridemate, tapped: true}", True),
    ],
)
def test_603_3b_identical_triggers_need_no_ordering(battlefield, is_asked):
    alice = f"{{battlefield: [{battlefield}], hand: [Ornithopter]}}"
    assert bool(orders_asked(alice, "[{cast: Ornithopter}, {resolve: all}]")) is is_asked


@pytest.mark.parametrize(
    ("graveyard", "is_asked"),
    [
        ("Humility, Opalescence", True),
        ("Levitation, Gravity Sphere", True),
        ("Levitation, Fervor, Glorious Anthem", False),
        ("Fervor, Gravity Sphere", False),
        ("2 Humility", False),
    ],
)
def test_613_7m_timestamps_are_asked_for_if_effects_conflict(graveyard, is_asked):
    alice = f"{{graveyard: [{graveyard}], hand: [Replenish], mana: WWWW}}"
    assert bool(orders_asked(alice, "[{cast: Replenish}, {resolve: all}]")) is is_asked


@pytest.mark.parametrize(("card", "is_asked"), [("Necratog", True), ("Zombify", False)])
def test_404_3_a_graveyard_is_ordered_if_a_card_looks_at_its_order(card, is_asked):
    alice = f"{{battlefield: [Gray Ogre, Hill Giant], hand: [Damnation, {card}], mana: BBBB}}"
    assert bool(orders_asked(alice, "[{cast: Damnation}, {resolve: all}]")) is is_asked


@pytest.mark.parametrize(("card", "is_asked"), [("Shock", True), ("Forest", False)])
def test_601_2h_a_costs_parts_are_ordered_if_the_outcomes_differ(card, is_asked):
    alice = f"{{battlefield: [Bloodsoaked Altar, Dryad Militant], hand: [{card}]}}"
    assert bool(orders_asked(alice, "[{activate: Bloodsoaked Altar}]")) is is_asked
