"""Abilities, said in plain words."""

from dataclasses import dataclass

import pytest

import manypaths as mp
from manypaths.catalog.pool import compiled, why_unsupported
from manypaths.explain.plain import plain_words, what_it_is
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
                assert not any(mark in said for mark in ("None", "=", "[", "<")), said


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


def reading_of(text, type_line="Creature"):
    face = FaceFacts("Trial", type_line, text=text, power="1", toughness="1")
    (traits,) = compiled(CardFacts("Trial", (face,))).faces
    lines = [plain_words(ability, what_it_is(traits)) for ability in traits.abilities.every]
    return " ".join(line.strip() for ability in lines for line in ability)


UPKEEP = "At the beginning of your upkeep, "
KINDS = {
    "what players hold, compared": (
        UPKEEP + "if an opponent controls more lands than you, scry 1.",
        "if an opponent controls more lands than you",
    ),
    "a denial in the past": (
        UPKEEP + "if you haven't cast a spell this turn, scry 1.",
        "if you didn't cast a spell this turn",
    ),
    "a denial after a noun": (
        "This creature can't attack unless defending player is the monarch.",
        "whose defending player is not the monarch",
    ),
    "the first time": (
        "Whenever you create one or more tokens for the first time each turn, scry 1.",
        "When you create one or more tokens for the first time this turn:",
    ),
    "the second time": (
        "Whenever you draw your second card each turn, scry 1.",
        "When you draw a card for the second time this turn:",
    ),
    "a total over the turn": (
        "{T}: You gain life equal to the damage dealt to you this turn.",
        "the amount of damage dealt to you this turn",
    ),
    "those in past events": (
        "{T}: Draw a card for each opponent who lost life this turn.",
        "for each opponent that lost life this turn",
    ),
    "odd numbers": (
        "{T}: Destroy each creature with an odd mana value.",
        "each creature whose mana value is odd",
    ),
    "the cost of abilities": (
        "Activated abilities of artifacts you control cost {1} less to activate.",
        "Each activated ability of an artifact you control costs {1} less to activate.",
    ),
    "a cost that is less for a while": (
        "{T}: Artifact spells you cast this turn cost {2} less to cast.",
        "costs {2} less to cast",
    ),
    "a cost that measures another card": (
        "You may cast spells from the top of your library. If you cast a spell this way, pay life"
        " equal to its mana value rather than pay its mana cost.",
        "pay life equal to that card's mana value",
    ),
    "who pays a toll": (
        "Green creatures can't attack unless their controller sacrifices a land of their choice for"
        " each green creature they control that's attacking.",
        "sacrifice a land they control",
    ),
    "several that triggered": (
        "Whenever one or more creatures you control attack, they gain flying until end of turn.",
        "each of those creatures has flying",
    ),
    "a name for each in turn": (
        "{T}: For each opponent, exile up to one target creature that player controls.",
        "up to one creature that player controls, for each opponent",
    ),
    "phasing out": ("{T}: Lands you control phase out.", "Phase out each land you control."),
    "linked cards": (
        "{T}: Exile target card from a graveyard.\n"
        "{1}: Put a card exiled with this creature into its owner's hand.",
        "Put a card exiled with this creature into its owner's hand.",
    ),
    "where a spell was cast from": (
        "Whenever you cast a spell from anywhere other than your hand, scry 1.",
        "When you cast a spell that was not cast from your hand:",
    ),
    "a player or their planeswalkers": (
        "Whenever a creature attacks you or a planeswalker you control, scry 1.",
        "When a creature attacks you or a planeswalker you control:",
    ),
    "the monarch": (
        "Whenever this creature attacks the monarch, scry 1.",
        "When this creature attacks the monarch:",
    ),
    "what may be blocked": (
        "This creature can block only creatures with flying.",
        "can't block creatures without flying.",
    ),
    "several cards' total": (
        "{T}: Sacrifice any number of other creatures, then draw X cards, where X is their total"
        " power.",
        "X is the total power of A.",
    ),
    "a count that is fixed elsewhere": (
        "When this creature enters, it connives.",
        "Discard a card in their hand",
    ),
    "whether there was a search": (
        "{T}: Search your library and/or graveyard for a land card and put it into your hand. If"
        " you search your library this way, shuffle.",
        "If a library was searched:",
    ),
    "kinds of mana": (
        "{T}: Add two mana in any combination of colors.",
        "Add 2 mana in any combination of colors.",
    ),
    "a limit on blockers": (
        "This creature can't be blocked except by three or more creatures.",
        "can't be blocked except by at least 3 creatures",
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_what_a_tree_builds_from_general_parts_is_said_as_a_player_would(kind):
    text, plain = KINDS[kind]
    assert plain in reading_of(text)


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
