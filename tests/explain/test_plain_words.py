"""Abilities, said in plain words."""

from dataclasses import dataclass

import pytest

import manypaths as mp
from manypaths.catalog.pool import compiled, why_unsupported
from manypaths.explain.plain import plain_words
from manypaths.model import abilities, base, effects, selectors
from manypaths.model.card import CardFacts, FaceFacts


def test_abilities_are_said_in_plain_words(pool):
    (reading,) = mp.card("Lightning Bolt").readings
    assert reading.plain[-1] == "  This spell deals 3 damage to the target."
    said = "\n".join(mp.card("Riku of Many Paths").readings[0].plain)
    for part in ("When you cast a modal spell", "Mode 3:", "1/1 blue Bird creature token"):
        assert part in said
    for facts in pool.cards()[::40]:
        for face in () if why_unsupported(facts) else compiled(facts).faces:
            for ability in face.abilities.every:
                said = " ".join(plain_words(ability))
                assert said
                assert not any(it in said for it in ("None", "=", "[", "<")), said


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Each opponent loses 2 life.", "Each opponent loses 2 life."),
        ("Sacrifice two Elves.", "Sacrifice 2 Elves you control."),
        ("You gain 2 life for each Wolf you control.", "Gain 2 life for each Wolf you control."),
        ("If a creature died this turn, scry 1.", "If a creature died this turn:"),
        ("If you control no Islands, scry 1.", "If you control no Islands:"),
        ("You take the initiative.", "Take the initiative (726)."),
        (
            "Return up to two target creature cards from your graveyard to your hand.",
            "Targets: up to 2 creature cards in your graveyard.",
        ),
        (
            "Creatures your opponents control get -1/-1 until end of turn.",
            "Until end of turn, each creature an opponent controls gets -1/-1.",
        ),
    ],
)
def test_plain_words_are_english(text, plain):
    card = compiled(CardFacts("Trial", (FaceFacts("Trial", "Sorcery", text=text),)))
    assert plain_words(card.faces[0].abilities.every[0])[1].strip() == plain


def test_a_node_or_field_that_has_no_words_is_still_said():
    @dataclass(frozen=True)
    class JuggleAway(base.Effect):
        what: base.Ref
        gently: bool
        then: base.Effect

    @dataclass(frozen=True)
    class Tap(base.Effect):
        what: base.Ref
        for_turns: int = 1

    effect = JuggleAway(
        selectors.THIS, False, effects.then(Tap(selectors.THIS, 3), Tap(selectors.YOU))
    )
    assert plain_words(abilities.SpellAbility(script=abilities.script_of(effect)))[1:] == [
        "  Juggle away (what: this object; not gently).",
        "    Then:",
        "      Tap this object (for turns: 3).",
        "      Tap you.",
    ]
