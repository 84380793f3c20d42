"""An order is a decision wherever it can matter, and only there."""

import pytest

from manypaths.scenarios.judging import judge_text

pytestmark = pytest.mark.usefixtures("pool")


def orders_asked(alice, script):
    (result,) = judge_text(f"players: {{Alice: {alice}, Bob: {{}}}}\nscript: {script}")
    assert result.status == "passed", result.message
    return [assumed for assumed in result.assumed if "next?" in assumed]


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
