"""A word that points back has one referent, for a named reason, or the card is refused."""

import pytest

from manypaths.catalog.pool import compiled, custom_card, why_unsupported
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Ref
from manypaths.oracle.binding import preferences

TRAMPLE = "gains trample until end of turn."
ENTERS = "When this creature enters, "
ANOTHER = "Whenever another creature enters, "
BITE = "Target creature you control deals damage equal to its power to target creature you don't control."  # noqa: E501
SOLDIER = "a 1/1 white Soldier creature token"


def card(text):
    is_spell = not text.startswith(("When", "At ", "{"))
    kind, size = ("Sorcery", "") if is_spell else ("Creature — Elf", "1/1")
    return custom_card("Example", kind, "{X}", text, size)


def nodes(text):
    assert not why_unsupported(card(text))
    return tree.walk(compiled(card(text)).whole.abilities.every)


def spoken(ref):
    """ "this", "subject", "created", or "target 2" for the second of the text's targets."""
    if isinstance(ref, (s.ControllerOf, s.OwnerOf)):
        return spoken(ref.of)
    if isinstance(ref, s.Only):
        return spoken(ref.among)
    return ref.name if isinstance(ref, s.Var) else type(ref).__name__.lower()


def referent(text, kind):
    """What the text's last node of some kind is about."""
    found = nodes(text)
    last = [node for node in found if isinstance(node, kind)][-1]
    name = spoken(next(part for _, part in tree.parts(last) if isinstance(part, Ref)))
    targets = [node.name for node in found if isinstance(node, s.Target)]
    return f"target {targets.index(name) + 1}" if name in targets else name.rstrip("0123456789")


PREFERRED = {
    preferences.not_merely_counted: [
        (
            "Tap two target creatures. You gain life equal to the number of creatures you control."
            " Those creatures gain trample until end of turn.",
            e.Apply,
            "target 1",
        ),
    ],
    preferences.same_word: [
        (
            "Exile the top card of your library. Tap target creature. You may play that card this"
            " turn. You gain life equal to that card's mana value.",
            s.Stat,
            "those",
        ),
        (
            "Choose target creature. Tap an untapped creature you control. Destroy the chosen"
            " creature.",
            e.Destroy,
            "target 1",
        ),
        (
            "Tap target creature. Exile a card from your graveyard. That creature's controller"
            " loses 1 life.",
            e.Do,
            "target 1",
        ),
    ],
    preferences.card_or_permanent: [
        (
            "Exile target artifact. Exile target artifact card from a graveyard. Return that"
            " artifact card to its owner's hand.",
            e.Move,
            "target 2",
        ),
    ],
    preferences.one_name_each: [
        (
            "Whenever an Elf you control deals damage to a creature, that Elf deals 1 damage to"
            " that creature's controller.",
            e.Hit,
            "other",
        ),
    ],
    preferences.same_dealer: [
        (
            ENTERS + "this creature deals 1 damage to target creature. If you control an Elf, it"
            " deals 2 damage instead.",
            e.Damage,
            "this",
        ),
        (
            "Example deals 2 damage to target creature. If that creature is red, it deals 3 damage"
            " to that creature instead.",
            e.Damage,
            "this",
        ),
    ],
    preferences.innermost_clause: [
        (ANOTHER + "tap target creature. It " + TRAMPLE, e.Apply, "target 1"),
        (
            "{T}, Tap an untapped Elf you control: Untap target creature. It " + TRAMPLE,
            e.Apply,
            "target 1",
        ),
        (ANOTHER + "if this creature is tapped, untap it.", e.Untap, "this"),
        ("Tap target creature. Destroy target creature if it's red.", s.Matches, "target 2"),
        (
            "Tap target artifact. Counter target spell unless its controller pays {1}.",
            e.May,
            "target 2",
        ),
        ("Tap target land. Target creature's controller sacrifices it.", e.Sacrifice, "target 2"),
        (ANOTHER + "this creature deals damage equal to its power to any target.", s.Stat, "this"),
        ("Whenever a player casts a spell, each opponent discards their hand.", s.OwnedBy, "actor"),
    ],
    preferences.first_party: [
        ("Whenever this creature blocks a creature, it " + TRAMPLE, e.Apply, "this"),
        ("Whenever an Elf deals damage to a creature, its controller scries 1.", e.Do, "subject"),
    ],
    preferences.other_party: [
        ("Whenever an Elf deals damage to a creature, destroy that creature.", e.Destroy, "other"),
    ],
    preferences.suits_the_verb: [
        (
            "Tap target creature. Create a Treasure token. It gets +1/+1 until end of turn.",
            e.Apply,
            "target 1",
        ),
        (
            "Untap target creature. You may attach an Equipment you control to that creature. If"
            " you do, unattach it at the beginning of the next end step.",
            e.Unattach,
            "chosen",
        ),
        ("Example deals 1 damage to target creature. It " + TRAMPLE, e.Apply, "target 1"),
        ("Tap target creature. Investigate. Untap it.", e.Untap, "target 1"),
        (f"Destroy target creature. Create {SOLDIER}. Its controller scries 1.", e.Do, "target 1"),
        ("Counter target spell. Mill a card. Its controller loses 2 life.", e.Do, "target 1"),
        (
            f"Exile target creature. Create {SOLDIER}. Return it to the battlefield under its"
            " owner's control.",
            e.Move,
            "target 1",
        ),
    ],
    preferences.sequel: [
        (
            "Untap target creature. Tap target creature and put a stun counter on it.",
            e.PutCounters,
            "target 2",
        ),
        (
            "Destroy target artifact. Exile target creature, then return it to the battlefield"
            " under its owner's control.",
            e.Move,
            "target 2",
        ),
    ],
    preferences.brought_out: [
        ("Create a token that's a copy of target creature. It " + TRAMPLE, e.Apply, "created"),
        (
            "Destroy target land. Search your library for a land card, put it into your hand, then"
            " shuffle.",
            e.Move,
            "found",
        ),
    ],
    preferences.same_original: [
        (
            "Choose target instant spell. Each opponent may copy that spell. Copy that spell.",
            e.CopySpell,
            "target 1",
        ),
    ],
    preferences.controller_and_opponent: [
        (
            "Whenever an Elf deals combat damage to one of your opponents, its controller draws a"
            " card and that opponent discards a card.",
            e.Do,
            "other",
        ),
    ],
    preferences.just_picked: [
        ("Tap target creature. Choose a creature. Destroy that creature.", e.Destroy, "chosen"),
    ],
    preferences.same_topic: [
        (
            "Tap target artifact. Gain control of target creature. Untap that creature. Exile it.",
            e.Move,
            "target 2",
        ),
    ],
}


@pytest.mark.parametrize(
    ("text", "kind", "meant"),
    [case for cases in PREFERRED.values() for case in cases],
)
def test_a_preference_settles_a_pronoun(text, kind, meant):
    assert referent(text, kind) == meant


def test_every_preference_has_its_cases_and_its_reason():
    assert set(PREFERRED) == set(preferences.PREFERENCES)
    assert all(preference.__doc__ for preference in preferences.PREFERENCES)


@pytest.mark.parametrize(
    ("text", "kind", "meant"),
    [
        ("Tap target creature. Tap target land. Destroy that creature.", e.Destroy, "target 1"),
        ("Tap target Elf. Tap target Goblin. Destroy that Elf.", e.Destroy, "target 1"),
        (  # what was dealt the damage, which may have been redirected from the target
            "{T}: This creature deals 1 damage to target creature. If an Elf is dealt damage this"
            " way, tap it.",
            e.Tap,
            "tally",
        ),
        (
            f"Whenever another creature dies, create {SOLDIER} and exile that card.",
            e.Move,
            "subject",
        ),
        (
            "When this creature dies, put a number of +1/+1 counters equal to its power on target"
            " creature.",
            s.Stat,
            "this",
        ),
        ("Example deals damage to target creature equal to its power.", s.Stat, "target 1"),
        (
            "Example deals damage to target creature equal to that creature's power.",
            s.Stat,
            "target 1",
        ),
        (
            "Whenever an opponent casts a spell, target player draws a card. That opponent loses 1"
            " life.",
            e.Do,
            "player",
        ),
        (
            "Whenever a creature attacks you or a planeswalker you control, tap that creature.",
            e.Tap,
            "subject",
        ),
        ("Whenever this creature blocks a creature, its controller scries 1.", e.Do, "other"),
        ("Whenever this creature becomes the target of a spell, counter it.", e.Counter, "other"),
        (
            "Exile target creature. Example deals damage equal to its mana value to you.",
            s.Stat,
            "target 1",
        ),
        ("Copy target spell, then return it to its owner's hand.", e.Move, "target 1"),
    ],
)
def test_only_what_agrees_with_a_pronoun_and_comes_before_it_is_a_candidate(text, kind, meant):
    assert referent(text, kind) == meant


@pytest.mark.parametrize(
    "text",
    [
        f"{BITE} It {TRAMPLE}",
        f"{BITE} That creature {TRAMPLE}",
        f"{BITE} Its controller draws a card.",
        f"{BITE} Untap it.",
        f"{BITE} If it's red, draw a card.",
        f"Target creature you control fights target creature you don't control. It {TRAMPLE}",
        f"Tap target creature. Untap another target creature. It {TRAMPLE}",
        "Tap target creature. Untap another target creature. Destroy that creature.",
        "Tap target artifact. Tap target creature. Return it to its owner's hand.",
        "Attach target Equipment to target creature. Destroy it.",
        "Target creature becomes a copy of another target creature until end of turn. Tap it.",
        "Move a +1/+1 counter from target creature onto another target creature. Tap it.",
        "Destroy target creature. Destroy target artifact. You gain life equal to its mana value.",
        f"{ENTERS}this creature deals 1 damage to target creature. It {TRAMPLE}",
        f"{ENTERS}this creature fights target creature. Put a +1/+1 counter on it.",
        f"{ENTERS}this creature deals damage to target creature equal to its toughness.",
        f"{ENTERS}this creature deals X damage to target creature, where X is its power.",
        f"{ENTERS}untap target land. It gets +1/+1 until end of turn.",
        "Whenever this creature attacks, create a Treasure token. It gets +1/+1 until end of turn.",
        f"Create {SOLDIER}. Create a 2/2 green Bear creature token. It {TRAMPLE}",
        f"Create {SOLDIER}. Tap target creature. It {TRAMPLE}",
        "Tap target creature. Investigate. Sacrifice it at the beginning of the next end step.",
        f"Whenever another creature dies, create {SOLDIER}. You gain life equal to its toughness.",
        f"{ANOTHER}target creature gets +X/+X until end of turn, where X is its power.",
        f"{ANOTHER}target creature gets +X/+X until end of turn, where X is that creature's power.",
        "Target player draws a card. Target opponent discards a card. That player loses 1 life.",
        "Destroy target creature an opponent controls. Destroy target land an opponent controls."
        " That player loses 1 life.",
        "Whenever a player casts a spell, target opponent loses life equal to the number of cards"
        " in that player's hand.",
        "Tap all Elves. Untap all Goblins. They gain trample until end of turn.",
        "Tap two target creatures. Untap two target creatures. Destroy those creatures.",
        "Exile target creature. Exile target artifact. Return the exiled card to its owner's hand.",
        "Destroy all Elves. Destroy all Goblins. Draw a card for each creature destroyed this way.",
        "Tap target creature. Untap target creature. Destroy all other creatures.",
        "Whenever another creature dies, destroy target creature with power less than the number"
        " of cards in its controller's graveyard.",
        "Whenever an Elf deals damage to a creature, destroy it.",
        "Whenever this creature blocks a creature, tap it.",
        "Whenever you cast a spell that targets this creature, it gets +1/+1 until end of turn.",
        f"{ENTERS}draw a card. If it's a land card, you gain 2 life.",
        f"{ENTERS}destroy target creature. It deals 2 damage to you.",
        "Whenever another creature dies, put a number of +1/+1 counters on target creature equal to"
        " its power.",
        "{T}, Sacrifice another creature: Target creature gets +X/+X until end of turn, where X is"
        " its power.",
        "{T}, Discard a card: This creature deals damage equal to its mana value to any target.",
        "Untap target creature. You may tap an untapped creature you control. If you do, exile it.",
        "Whenever this creature deals damage to a player, destroy target creature an opponent"
        " controls. That player discards a card.",
        "Put X +1/+1 counters on target creature. Draw two cards. You gain that much life.",
        f"{BITE} If excess damage was dealt this way, it {TRAMPLE}",
        f"Tap target creature. Create {SOLDIER}. Put a stun counter on it.",
        "Whenever this creature attacks, investigate. Put a +1/+1 counter on it.",
        "Whenever this creature attacks, untap target land. It can't be blocked this turn.",
        f"{ENTERS}look at the top card of your library. It deals 1 damage to each opponent.",
        "Whenever another creature dies, you may exile this creature. If you do, return it to the"
        " battlefield under its owner's control.",
        "Look at the top three cards of your library. Exile the top two cards of target player's"
        " library. Put the rest into your graveyard.",
        "Draw two cards. Mill three cards. Discard that many cards.",
        "You lose X life. Example deals X damage to any target. You gain that much life.",
        "Example deals X damage to any target. If you gained life this turn, draw that many cards.",
        "Whenever this creature is dealt damage, it deals 2 damage to any target. You gain that"
        " much life.",
    ],
)
def test_a_pronoun_with_two_candidates_is_refused(text):
    assert "could refer to more than one thing" in why_unsupported(card(text))


@pytest.mark.parametrize(
    ("sound", "old", "new"),
    [
        ("Tap target Elf. Destroy that Elf.", "that Elf", "that Goblin"),
        ("Tap target land. Destroy that land.", "target land", "target creature or land"),
        ("Tap target red creature. Destroy that red creature.", "that red", "that blue"),
        (
            "{T}, Sacrifice a land: You gain life equal to the sacrificed land's mana value.",
            "sacrificed land",
            "sacrificed Equipment",
        ),
        (
            "{T}, Remove all charge counters from this creature: Draw a card for each charge"
            " counter removed this way.",
            "each charge",
            "each time",
        ),
        (
            "Destroy the creature with the least power. If two or more creatures are tied for"
            " least power, you choose one of them.",
            "for least power",
            "for least toughness",
        ),
        (
            "Destroy the creature with the least power. If two or more creatures are tied for"
            " least power, you choose one of them.",
            "for least",
            "for greatest",
        ),
        (
            "Example deals 3 damage to any target. If excess damage was dealt this way, scry 1.",
            "Example deals 3 damage to any target",
            "Draw a card",
        ),
    ],
)
def test_a_phrase_that_points_back_must_describe_what_it_points_to(sound, old, new):
    assert not why_unsupported(card(sound))
    assert why_unsupported(card(sound.replace(old, new)))


@pytest.mark.parametrize(
    "sentence",
    [
        "If excess damage was dealt this way, exile that many cards from the top of your library.",
        "Exile that many cards from the top of your library if excess damage was dealt this way.",
        "If excess damage was dealt this way, you may mill that many cards.",
    ],
)
def test_that_many_under_excess_damage_is_the_excess(sentence):
    text = f"Example deals X damage to any target. {sentence}"
    assert [node.count for node in nodes(text) if isinstance(node, s.Top)] == [s.Result("excess")]


def test_a_zone_in_a_phrase_that_points_back_is_tested():
    text = "Destroy all creatures. Draw a card for each card in your graveyard destroyed this way."
    assert s.MovedTo("graveyard") in nodes(text)


def test_your_hand_is_not_their_hand():
    text = "When this creature enters, your opponents can't cast spells from anywhere other than {} this turn."  # noqa: E501
    yours, theirs = (nodes(text.format(hand)) for hand in ("your hand", "their hands"))
    assert s.OwnedBy(s.YOU) in yours
    assert s.OwnedBy(s.YOU) not in theirs
