"""A card that is refused says so in a player's words, and helps a designer."""

import pytest

import manypaths as mp
from manypaths.catalog import unsupported
from manypaths.catalog.pool import Pool, custom_card, why_unsupported


def example(text):
    return custom_card("Example", "Instant", "{1}", text)


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("Destroy target creature gently.", 'reading stopped at "gently."'),
        ("Destroy target creature and.", "its words are known, but not as they are put in"),
        ("Destroy it.", "has nothing to refer to"),
    ],
)
def test_a_refusal_quotes_the_whole_ability_and_gives_the_cause(ability, cause):
    reason = why_unsupported(example(f"Flashback {{1}}\n{ability}"))
    assert f"“{ability}”" in reason
    assert cause in reason


def test_all_that_would_be_left_off_is_listed():
    card = custom_card("Example", "Artifact", "{1}", "It hums.\n{T}: Draw a card.\nIt glows.")
    assert unsupported.left_off(card) == ["It hums.", "It glows."]


@pytest.mark.parametrize(
    ("written", "nearest"),
    [
        ("Destroy target cretaure.", "Destroy target creature."),
        ("Destory target creature.", "Destroy target creature."),
        ("Gobblins you control get +1/+1 this turn.", "Goblin"),
        ("Destroy target creature gently.", "Destroy target creature."),
    ],
)
def test_a_designer_is_given_the_nearest_wording(written, nearest):
    with pytest.raises(mp.UnsupportedCard, match=f"nearest wording that is read: “{nearest}"):
        Pool(custom=(example(written),), builtin_only=True).card("Example")


def test_the_nearest_wording_may_be_another_cards(pool):
    card = example("Take the top two cards of your library and put them in your hand.")
    wording = unsupported.nearest_wording(card, card.faces[0].text, pool)
    assert "cards of your library" in wording
    assert why_unsupported(example(wording)) is None


def test_an_error_about_a_deck_names_every_unsupported_card(pool, tmp_path):
    (tmp_path / "deck.txt").write_text("58 Plains\n1 Shahrazad\n1 Chaos Orb\n", "utf-8")
    deck = mp.Deck.load(tmp_path / "deck.txt")
    with pytest.raises(mp.UnsupportedCard) as refused:
        mp.Game([deck, deck])
    assert "deck.txt:2: Shahrazad is not supported" in str(refused.value)
    assert "deck.txt:3: Chaos Orb is not supported" in str(refused.value)
