"""Lists from deck sites and from Arena in other languages, and formats with rules of their own."""

import json

import pytest

import manypaths as mp
from manypaths.catalog.pool import Pool
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store
from manypaths.decks import legality
from manypaths.oracle.compiler import face_named

KRENKO = {"Krenko, Mob Boss": 1}


@pytest.fixture
def typed(data, pool):
    return lambda name: mp.Deck.load(data / "typed" / name)


@pytest.fixture
def install(tmp_path):
    """Import made-up cards, each given as what differs from a plain Scryfall object."""

    def install(*cards):
        usual = {"object": "card", "type_line": "Instant", "legalities": {"modern": "legal"}}
        path = tmp_path / "cards.json"
        path.write_text(json.dumps([usual | card for card in cards]), "utf-8")
        import_files(Store(), [path])

    return install


def test_a_token_is_not_the_card_with_a_blank_in_its_name(typed):
    deck = typed("goblin-token.txt")
    assert (deck.main, len(deck.notes)) == ({"Mountain": 60}, 3)
    assert mp.Deck.parse("1 ___ Goblin").main.keys() & {"_____ Goblin", "________ Goblin"}


def test_deckstats_and_scryfall(typed):
    deck = typed("deckstats-set-number.txt")
    assert (deck.commander, deck.main) == (KRENKO, {"Sol Ring": 1, "Mountain": 98})
    deck = typed("scryfall-outside.csv")
    assert (deck.commander, deck.main) == (KRENKO, {"Shock": 1, "Mountain": 98})
    assert ["left out" in note for note in deck.notes] == [True, True]
    assert typed("scryfall.json").main == {"Shock": 4}


@pytest.mark.parametrize(
    "text",
    [
        "1x Krenko, Mob Boss (M13) *f-etch* *CMDR*\n4x Shock (M19:156) *f-pre* *A* #Burn\n"
        "Acquireboard:\n1x Fireball",
        'Board,Qty,Name,Printing,Foil,Commander\nmain,1,"Krenko, Mob Boss",M13,f,True\n'
        "main,4,Shock,M19,,False\nacquire,1,Fireball,,,False\nmaybe,1,Opt,,,False",
        'Count,Tradelist Count,Name,Edition,Section\n1,0,"Krenko, Mob Boss",Magic 2013,commander\n'
        "4,0,Shock,Magic 2019,main\n3,0,Goblin,Extras: Magic 2013,main\n"
        "1,0,Ornithopter,Extras: The Brothers' War,main\n1,0,Emblem: Koth of the Hammer,,main",
        "Comandante\n1 Krenko, Mob Boss\n\nMazzo\n4 Shock",
        '{"entries": {"commanders": [{"count": 1, "raw_text": "1 Krenko, Mob Boss"}], "nonlands":'
        ' [{"count": 4, "card_digest": {"name": "Shock"}}, {"raw_text": "", "card_digest": null}],'
        ' "outside": [{"count": 1, "raw_text": "1 Opt"}]}}',
    ],
)
def test_finishes_boards_and_token_rows(pool, text):
    deck = mp.Deck.parse(text)
    assert (deck.commander, deck.main, deck.sideboard) == (KRENKO, {"Shock": 4}, {})


def test_other_names_resolve_once_they_are_imported(install, tmp_path):
    install({"name": "Zap"}, {"name": "Zip"})
    with pytest.raises(mp.UnknownCard, match="data update"):
        mp.Deck.parse("4 Bolt from the Blue")
    faces = [
        {"name": name, "type_line": "Land", "printed_name": name[::-1]} for name in ("Ab", "Cd")
    ]
    install(
        {"name": "Zap"},
        {"name": "Zap", "flavor_name": "Bolt from the Blue"},
        {"name": "Zap", "printed_name": "Zip"},
        {"name": "Zap", "printed_name": "Twice"},
        {"name": "Zip", "printed_name": "Twice"},
        {"name": "Ab // Cd", "layout": "modal_dfc", "card_faces": faces},
    )
    foreign = {
        "name": "Zap",
        "type": "Instant",
        "foreignData": [{"name": "Zappé"}, {"name": "電撃"}],
    }
    (tmp_path / "atomic.json").write_text(json.dumps({"data": {"Zap": [foreign]}}), "utf-8")
    import_files(Store(), [tmp_path / "atomic.json"])
    deck = mp.Deck.parse("1 bolt from the blue (ABC) 1\n1 Zappe\n1 電撃\n1 Zip\n1 bA // dC\n1 dC")
    assert deck.main == {"Zap": 3, "Zip": 1, "Ab // Cd": 2}
    with pytest.raises(mp.UnknownCard, match="a name of 'Zap' and 'Zip'"):
        mp.Deck.parse("1 Twice")


def test_interchangeable_names_are_one_name(install):
    install({"name": "Zap"}, {"name": "Zap", "printed_name": "Zip"})
    deck = mp.Deck.parse("3 Zap\n2 Zip")
    assert deck.main == {"Zap": 5}
    assert {card.whole.name for card in deck.cards(deck.main)} == {"Zap"}
    assert face_named(Pool().lookup, "Zip").name == "Zap"


def test_the_front_card_of_a_pack_is_no_card(install):
    install({"name": "Zap"}, {"name": "Goblins", "layout": "front_card", "type_line": "Card"})
    assert Store().card_names() == ["Zap"]


def test_companions(typed):
    assert legality.problems(typed("umori-grist.txt"), "legacy") == []
    assert "Fluctuator" in legality.problems(typed("zirda-fluct.txt"), "constructed")[0]
    assert legality.problems(typed("lutri-companion.txt"), "commander") == [
        "Lutri, the Spellchaser is banned as a companion in commander"
    ]


@pytest.mark.parametrize(
    ("companion", "card", "is_met"),
    [
        ("Kaheera, the Orphanguard", "Grist, the Hunger Tide", False),
        ("Kaheera, the Orphanguard", "Mistform Ultimus", True),
        ("Kaheera, the Orphanguard", "Changeling Outcast", True),
        ("Zirda, the Dawnwaker", "Dregscape Zombie", True),
        ("Zirda, the Dawnwaker", "Bonesplitter", True),
        ("Zirda, the Dawnwaker", "Thraben Inspector", False),
        ("Zirda, the Dawnwaker", "Cryptolith Rite", False),
    ],
)
def test_a_companion_goes_by_what_a_card_is_in_the_deck(pool, companion, card, is_met):
    deck = mp.Deck.parse(f"Companion\n1 {companion}\n\nDeck\n1 {card}\n59 Forest")
    assert (legality.problems(deck, "constructed") == []) == is_met


def test_old_school_goes_by_printing(pool):
    def problems(text):
        return legality.problems(mp.Deck.parse(f"59 Plains\n{text}"), "oldschool")

    assert problems("1 Savannah Lions") == []
    assert problems("1 Opt") == ["Opt is not legal in oldschool"]
    with pytest.raises(mp.BadInput, match="don't say whether Sol Ring"):
        problems("4 Sol Ring")


def test_any_printing_that_is_legal_in_old_school_makes_the_card_so(install):
    old = {"name": "Zap", "legalities": {"modern": "legal", "oldschool": "restricted"}}
    install({"name": "Zap"}, old)
    install({"name": "Zap"})
    assert Store().legalities("Zap")["oldschool"] == "restricted"


def test_a_format_is_checked_only_if_its_rules_are_known(install):
    formats = {"competitivebrawl": "legal", "sixheaded": "legal"}
    install({"name": "Zap", "legalities": formats})
    deck = mp.Deck.parse("60 Zap")
    found = " ".join(legality.problems(deck, "Competitive Brawl"))
    assert "exactly 100" in found
    assert "at most 1 allowed" in found
    with pytest.raises(mp.BadInput, match="does not know the rules of sixheaded"):
        legality.problems(deck, "sixheaded")
    assert "sixheaded" not in legality.formats()


def test_a_pauper_commander_is_uncommon(install):
    leader = {"type_line": "Creature", "legalities": {"paupercommander": "legal"}}
    install(
        leader | {"name": "Ab", "rarity": "rare"}, leader | {"name": "Cd", "rarity": "uncommon"}
    )
    for name, other, is_refused in (("Ab", "Cd", True), ("Cd", "Ab", False)):
        deck = mp.Deck.parse(f"Commander\n1 {name}\n\n1 {other}")
        assert ("uncommon" in " ".join(legality.problems(deck, "paupercommander"))) == is_refused
