"""Text that has been changed (612): how it is spelled, and that a game with some can be saved."""

import pytest

import manypaths as mp
from manypaths.catalog.pool import custom_card
from manypaths.oracle.rewording import reworded

from helpers.positions import position


@pytest.mark.parametrize(
    ("text", "old", "new", "expected"),
    [
        ("Red creatures and nonred lands.", "red", "blue", "Blue creatures and nonblue lands."),
        ("Nonred and Non-Rat", "red", "blue", "Nonblue and Non-Rat"),
        ("Sacrifice an Elf: Untap Elves.", "Elf", "Wolf", "Sacrifice a Wolf: Untap Wolves."),
        ("Tap a Plains, then all Plains.", "Plains", "Island", "Tap an Island, then all Islands."),
        ("Swampwalk, swampcycling {2}", "Swamp", "Forest", "Forestwalk, forestcycling {2}"),
        ("Tap a Rat named Rat King.", "Rat", "Bat", "Tap a Bat named Rat King."),
        ("Exile Red Kite. It's red.", "red", "blue", "Exile Red Kite. It's blue."),
    ],
)  # fmt: skip
def test_a_word_keeps_its_case_and_number_and_names_are_left(text, old, new, expected):
    facts = custom_card("Red Kite", "Instant", "{R}", text)
    assert reworded(facts, old, new).faces[0].text == expected


@pytest.mark.usefixtures("pool")
def test_a_spell_whose_text_has_changed_is_saved_and_resolves_by_it():
    real = {"Alarm": "Raise the Alarm", "Evolution": "Artificial Evolution"}
    game = position("Plains Plains Island | Alarm Evolution", "", real=real)
    for wanted in ("Raise the Alarm", "Artificial Evolution", "Raise the Alarm", "Soldier", "Elf"):
        while not (
            fitting := [option for option in game.decision.options if wanted in option.label()]
        ):
            game.choose(game.decision.options[0])
        game.choose(fitting[0])
    game = mp.Game.from_json(game.to_json())
    while game.turn == 1:
        game.choose(game.decision.options[0])
    assert any("creates 2 Elf" in note.text for note in game.trace)
