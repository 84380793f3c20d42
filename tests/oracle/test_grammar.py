"""The grammar reads what it says it reads, and refuses the rest by name."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import manypaths as mp
from manypaths.catalog.pool import builtin_cards, compiled, custom_card, why_unsupported
from manypaths.engine.effects.running import VERBS
from manypaths.explain import outline
from manypaths.model import effects
from manypaths.model.base import Effect
from manypaths.oracle import grammar  # noqa: F401  (importing it adds the rules)
from manypaths.oracle.parsing.parser import Parse, tables
from manypaths.oracle.parsing.phrases import PHRASES
from manypaths.oracle.parsing.tokens import tokenize

from helpers.paths import FIXTURES

RULES = [(name, rule) for name in tables() for rule in PHRASES[name].every_rule()]


def reads(name, rule):
    """Whether the phrase reads the rule's example with the rule's own action."""
    line = rule.example()
    context = len(tokenize(line.partition("|>")[0], [])) if "|>" in line else 0
    line = line.replace("|>", "")
    return Parse(line, tokenize(line, ["Example"])).reads(name, rule, context)


def test_every_rule_reads_its_example():
    assert len(RULES) > 1000
    assert [
        (name, rule.pattern, rule.example()) for name, rule in RULES if not reads(name, rule)
    ] == []


def test_the_engine_runs_every_instruction():
    kinds = {
        value
        for value in vars(effects).values()
        if isinstance(value, type) and issubclass(value, Effect)
    }
    assert kinds - {Effect, effects.Seq} == set(VERBS)


def reading(text, kind="Sorcery"):
    facts = custom_card("Example", kind, "{1}", text, "1/1" * ("Creature" in kind))
    if why_unsupported(facts):
        return None
    return [outline.outline(ability) for ability in compiled(facts).whole.abilities.every]


def test_semicolons_and_bullets_are_the_same_modal_spell():
    old = reading("Choose one — You gain 3 life; or draw a card.")
    assert old == reading("Choose one —\n• You gain 3 life.\n• Draw a card.") is not None


@pytest.mark.parametrize("facts", builtin_cards().values(), ids=lambda facts: facts.name)
def test_no_word_of_a_built_in_card_is_ignored(facts):
    """Without any one word, a card is refused or read differently."""
    face = facts.faces[0]

    def outlines(text):
        size = f"{face.power}/{face.toughness}" * bool(face.power)
        card = custom_card(face.name, face.type_line, face.cost, text, size, face.loyalty or None)
        return why_unsupported(card) or list(
            map(outline.outline, compiled(card).whole.abilities.every)
        )

    whole = outlines(face.text)
    assert isinstance(whole, list)
    idle = {"an", "additional", "that", "you", "You", "then", "or", "Imprint", "more"}
    words = [word for word in re.finditer(r"[A-Za-z']+", face.text) if word[0] not in idle]
    assert [
        word[0]
        for word in words
        if outlines(face.text[: word.start()] + face.text[word.end() :]) == whole
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "Destroy it.",
        "Draw X cards.",
        "Target creature can't block.",
        "You gain 2 life and draw a card unless target player pays {1}.",
        "If you control a Forest, draw a card. You gain 1 life.",
        "Tap target spell.",
        "Target player shuffles your library.",
        "Target player skips your next turn.",
        "Draw a card unless each opponent pays {1}.",
        "Draw a card. Creatures your opponents control enter tapped.",
        "Destroy each creature and card.",
        "Add one mana of the chosen color.",
        "Draw a card. If this spell was kicked, draw two cards instead.",
    ],
)
def test_what_is_in_doubt_or_has_no_referent_is_refused(text):
    assert reading(text) is None


@pytest.mark.parametrize(
    ("text", "fitting", "unfitting"),
    [
        ("Whenever an opponent shuffles {} library, draw a card.", "their", "your"),
        (
            "{{T}}: Any player may pay half {} life, rounded up. If a player does, scry 1.",
            "their",
            "your",
        ),
        (
            "{{T}}: Put target land on {} choice of the top or bottom of its owner's library.",
            "your",
            "their",
        ),
        (
            "{{T}}: Put a +1/+1 counter on each Elf, then untap each creature that had a {} counter"
            " put on it this way.",
            "+1/+1",
            "stun",
        ),
        (
            "{{T}}: Search your library for an Elf card. If you control a Wall, you may search your"
            " library for an additional {}. Reveal those cards, put them into your hand, then"
            " shuffle.",
            "Elf card",
            "card",
        ),
        (
            "As an additional cost to cast this spell, you may sacrifice any number of lands. This"
            " spell costs {{3}} less to cast for each {} sacrificed this way.",
            "permanent",
            "creature",
        ),
        (
            "Creatures can't block unless their controller pays {{3}} for each {} creature they"
            " control.",
            "blocking",
            "attacking",
        ),
        (
            "{{X}}: Choose one —\n• Scry X.{}\n• You gain X life. X can't be 0.",
            " X can't be 0.",
            "",
        ),
    ],
)
def test_words_that_do_not_fit_the_rest_of_the_text_are_refused(text, fitting, unfitting):
    assert reading(text.format(fitting), "Artifact") is not None
    assert reading(text.format(unfitting), "Artifact") is None


def test_a_trigger_that_needs_its_card_in_a_hand_is_refused():
    text = "When this creature dies, exile this card from your {}."
    assert reading(text.format("graveyard"), "Creature") is not None
    assert reading(text.format("hand"), "Creature") is None


def test_a_cost_that_taps_or_untaps_twice_is_refused():
    assert reading("{T}, {1}: Draw a card.", "Artifact") is not None
    assert reading("{T}, {Q}: Draw a card.", "Artifact") is None
    assert reading("{T}, {1}, {T}: Draw a card.", "Artifact") is None


def test_a_refusal_names_the_card_and_the_word():
    with pytest.raises(mp.UnsupportedCard, match=r'Example is not .* stopped at "gently."'):
        compiled(custom_card("Example", "Instant", "{1}", "Destroy target creature gently."))


WORDS = sorted({word for card in builtin_cards().values() for word in card.faces[0].text.split()})


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*WORDS, '"', "(", "\n"]), max_size=12),
    st.sampled_from(["Sorcery", "Artifact"]),
)
def test_word_salad_is_read_or_refused_and_never_crashes(words, kind):
    assert reading(" ".join(words), kind) != [[]]


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card. " * 300,
        "Haste" * 99,
        "Destroy target " + "creature attached to target " * 90 + "land.",
    ],
)
def test_huge_and_deep_text_is_refused(text):
    assert reading(text) is None


def listed(name):
    lines = (FIXTURES / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def test_cards_that_would_be_misread_stay_refused(pool):
    assert [name for name in listed("refused.txt") if mp.card(name).supported] == []


def test_a_sample_of_the_pool_compiles_or_is_refused(pool):
    reasons = [why_unsupported(facts) for facts in pool.cards()[::25]]
    assert reasons.count(None) > len(reasons) // 3
