"""Reading decklists."""

import json
import subprocess
import sys

import pytest

import manypaths as mp
from manypaths import text
from manypaths.decks import legality

ARENA = """About
Name Sparks

Commander
1 Ilka of the Forking Road (ABC) 1

Companion
1 Kiln Drake

Deck
4 Cinder Dart (ABC) 12p
2x cinder dart
// lands
30 Mountain (ABC) 250 *F*

Sideboard
1 Kiln Drake
2 Miser’s Sieve
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_an_arena_export(tmp_path, encoding, newline):
    path = tmp_path / "sparks.txt"
    path.write_bytes(ARENA.replace("\n", newline).encode(encoding))
    deck = mp.Deck.load(path)
    assert (deck.name, deck.commander) == ("sparks", {"Ilka of the Forking Road": 1})
    assert deck.main == {"Cinder Dart": 6, "Mountain": 30}
    assert deck.sideboard == {"Kiln Drake": 1, "Miser's Sieve": 2}


@pytest.mark.parametrize(
    ("decklist", "sideboard"),
    [
        ("60 Mountain\n\n15 Forest", 15),
        ("36 Mountain\n\n24 Forest", 0),
        ("45 Mountain\n\n15 Forest", 0),
        ("30 Mountain\n# more\n30 Island\n# last\n5 Forest", 0),
        ("Deck\n60 Mountain\n\n15 Forest", 15),
    ],
)
def test_a_last_block_is_the_sideboard_only_where_it_can_be_nothing_else(decklist, sideboard):
    assert sum(mp.Deck.parse(decklist).sideboard.values()) == sideboard


@pytest.mark.parametrize(
    ("decklist", "message"),
    [
        ("", "deck: the decklist has no cards"),
        ("Sideboard\n2 Forest", "the main deck has no cards"),
        ("2 Forest\n-1 Island", "deck:2: the count must be from 1"),
        ("9000 Forest\n9000 Island", "more than 10,000 cards"),
        ("2 Forest\n3", "deck:2: expected a count and a name"),
    ],
)
def test_a_malformed_list_names_the_cause(decklist, message):
    with pytest.raises(mp.BadInput, match=message):
        mp.Deck.parse(decklist)


def test_the_starter_decks_are_supported_and_play_without_error(pool, data):
    files = sorted(
        file for file in (data / "decks/starter").iterdir() if file.name[:3] in "m19 anb gs1"
    )
    decks = [mp.Deck.load(file) for file in files]
    assert len(decks) == 10
    for deck, other in zip(decks, decks[1:] + decks[:1], strict=True):
        assert deck.unsupported() == {}
        assert mp.simulate([deck, other], games=12).error_reports == []


def sizes(deck):
    return sum(deck.main.values()), sum(deck.sideboard.values()), list(deck.commander)


@pytest.mark.parametrize(
    ("file", "main", "sideboard", "commander"),
    [
        ("archidekt-katara.txt", 99, 0, "Katara, the Fearless"),
        ("archidekt-rashmi.txt", 99, 0, "Rashmi and Ragavan"),
        ("archidekt.csv", 41, 0, ""),
        ("arena-companion.txt", 80, 15, ""),
        ("arena-no-headers.mtga", 11, 4, ""),
        ("chargoyf.dec", 40, 0, ""),
        ("cockatrice-counterpunch.cod", 99, 0, "Ghave, Guru of Spores"),
        ("cockatrice-event-deck.cod", 60, 15, ""),
        ("forge-doran.dck", 99, 0, "Doran, Besieged by Time"),
        ("forge-marchesa.dck", 190, 0, "Marchesa, the Black Rose"),
        ("manabox.csv", 40, 0, ""),
        ("moxfield-tags.txt", 99, 0, ""),
        ("moxfield.csv", 41, 0, ""),
        ("mtgo-commander.txt", 99, 0, "The Ur-Dragon"),
        ("mtgo-prismari.txt", 60, 15, ""),
        ("mtgo-sharuum.dek", 99, 0, "Sharuum the Hegemon"),
        ("mtgo-split-names.dek", 5, 3, ""),
        ("mtgo-starfield.dek", 60, 15, ""),
        ("plain-sideboard.txt", 60, 15, ""),
        ("tinker.dec", 60, 15, ""),
        ("workstation.mwDeck", 60, 15, ""),
        ("xmage-commander.dck", 99, 0, "Prossh, Skyraider of Kher"),
        ("xmage-layout.dck", 4, 4, ""),
        ("xmage-uw-control.dck", 60, 0, ""),
        ("../mtgjson/deck-QuickDraw_OTC.json", 99, 0, "Stella Lee, Wild Card"),
    ],
)
def test_real_exports(pool, data, file, main, sideboard, commander):
    path = data / "formats/decklists" / file
    deck = mp.Deck.load(path)
    assert sizes(deck) == (main, sideboard, [commander] * bool(commander))
    assert sum("a token" in note for note in deck.notes) == 2 * file.endswith(".csv")
    resaved = mp.Deck.parse(text.read_text(path).replace("\n", "\r\n").encode("utf-16"))
    assert (resaved.main, resaved.sideboard) == (deck.main, deck.sideboard)


JACE = "Jace, the Mind Sculptor"


@pytest.mark.parametrize(
    "typed",
    [
        "4X FIRE/ICE\n2 x jace the mind sculptor\nSB: 1 Urza’s Saga",
        f"My deck\n\nSpells (6)\n- 4× Fire\n- 2x {JACE} [WWK]\n\nSIDEBOARD:\nLands\nUrzas Saga",
        f"Fire // Ice x4\n{JACE} (2)\n// Sideboard\nUrza's Saga, 1",
        f"4 Fire // Ice; 2 {JACE}; SB: 1 Urza's Saga;",
        f"4;Fire // Ice\n2;{JACE}\nSideboard\n1\tUrza's Saga",
        f'4 Fire /// Ice,,\n"2 {JACE}",,\n,,\n1 Urza\'s Saga,,',
        f"Deck list\nName;Qty;Board\nFire/Ice;4;main\n;;\n{JACE};2.0;\nUrza's Saga;1;side",
        f"Count,Name,Sideboard\n4,Fire // Ice,no\n2,{JACE},no\n1,Urza's Saga,yes\nTotal,7,",
        f"4 Fire (mh2) 290 *F* [Burn] ^Have,#37d67a^\n2 {JACE}|WWK|1\n1 Urza's Saga [Sideboard]",
        f"{JACE}\n4 Fire  # best card\n2 {JACE}\n\n1 Urza's Saga",
        f"Burn\n4 Fire (Modern Horizons 2) 290 ★\n2 {JACE}\n1 Sideboard Card\n1 Urza's Saga",
        f"8 Wurms of Mine\n\n4 Fire\n2 {JACE}\nSideboard: 1 Urza's Saga",
    ],
)
def test_a_list_as_people_type_it(pool, typed):
    deck = mp.Deck.parse(typed)
    assert (deck.main, deck.sideboard) == ({"Fire // Ice": 4, JACE: 2}, {"Urza's Saga": 1})


@pytest.mark.parametrize(
    "typed",
    [
        "Commander:\n1 Krenko, Mob Boss\n99 Mountain",
        "Commander: Krenko, Mob Boss\n99 Mountain",
        "Krenko, Mob Boss\n\n90 Mountain\n\n9 Mountain",
        "99 Mountain\n1x Krenko, Mob Boss *CMDR*",
        "99 Mountain\n1 Krenko, Mob Boss (Commander)",
        "99 Mountain\n\nSIDEBOARD:\n1 Shock\n\n1 Krenko, Mob Boss",
        "```text\n// COMMANDER\n1 Krenko, Mob Boss\n// Lands\n99 Mountain\n```",
    ],
)
def test_ways_of_marking_a_commander(pool, typed):
    deck = mp.Deck.parse(typed)
    assert (deck.commander, deck.main) == ({"Krenko, Mob Boss": 1}, {"Mountain": 99})


def test_what_is_left_out_is_reported(pool):
    deck = mp.Deck.parse(
        "Green\n4 Forest\n1 Krenko, Mob Boss [Tokens]\n2 Treasure\n1 Llanowar Elves (TDMU) 5\n"
        "0 Island\n1 Shock [Maybeboard{noDeck}]\nMaybeboard\n1 Opt"
    )
    assert deck.main == {"Forest": 4, "Krenko, Mob Boss": 1}
    left_out = ["Green", "Treasure", "Llanowar Elves", "Island", "Shock", "Opt"]
    assert [name in note for name, note in zip(left_out, deck.notes, strict=True)] == [True] * 6


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("4 Shok\n4 Forest\n2 Mountian", r"(?s)deck:1: .*'Shock'.*deck:3: .*'Mountain'"),
        ("Lightening Bolt\nShock\nOpt", "deck:1: no card is named 'Lightening Bolt'"),
        ("4 Forest\nLightening Bolt", "deck:2: expected a count .*'4 Lightning Bolt'"),
        ("1. Forest\n2. Island", "deck:1: expected a count"),
        ("1.5 Forest", "deck:1: the count must be"),
        ("Name,Count\nForest,\n", "deck:2: the count must be"),
        ('Name,Count\n"Forest,2\nIsland,3\n', "deck:2: a quote is opened"),
        ('<Deck>\n<Cards Quantity="2" Name="Forrest"/></Deck>', "deck:2: no card is named"),
        ("<html></html>", "not a deck"),
        ('{"data": {}}', "no mainBoard"),
        ("1 Forest\n" * 20_000, "more than 10,000 cards"),
        ("x" * 10_000_001, "larger than 10 MB"),
    ],
    ids=range(12),
)
def test_what_is_ambiguous_or_unknown_is_refused(pool, typed, message):
    with pytest.raises(mp.BadInput, match=message):
        mp.Deck.parse(typed)


def led_by(*commanders, rest=""):
    count = 100 - len(commanders) - sum(int(line.split()[0]) for line in rest.splitlines())
    return (
        "Commander\n"
        + "".join(f"1 {name}\n" for name in commanders)
        + f"Deck\n{count} Wastes\n{rest}"
    )


@pytest.mark.parametrize(
    ("format_name", "typed", "problem"),
    [
        ("Modern", "56 Mountain\n4 Lightning Bolt\nSideboard\n15 Snow-Covered Island", ""),
        ("modern", "59 Mountain", "at least 60"),
        ("modern", "60 Mountain\n\n16 Island", "at most 15"),
        ("modern", "56 Mountain\n4 Shock\nSideboard\n1 Shock", "5 copies of Shock"),
        ("modern", "59 Mountain\n1 Skullclamp", "banned"),
        ("modern", "59 Mountain\n1 Sol Ring", "not legal"),
        ("vintage", "59 Mountain\n1 Sol Ring", ""),
        ("vintage", "58 Mountain\n2 Sol Ring", "restricted"),
        ("legacy", "30 Relentless Rats\n23 Swamp\n7 Seven Dwarves", ""),
        ("legacy", "52 Swamp\n8 Seven Dwarves", "at most 7"),
        ("legacy", "59 Swamp\n1 Brisela, Voice of Nightmares", "not a card"),
        ("limited", "30 Shock\n10 Mountain", ""),
        ("legacy", "Companion\n1 Yorion, Sky Nomad\nDeck\n60 Swamp", "not 80"),
        ("legacy", "Companion\n1 Obosh, the Preypiercer\nDeck\n59 Swamp\n1 Terror", "Terror"),
        ("legacy", "Companion\n1 Obosh, the Preypiercer\nDeck\n59 Swamp\n1 Shock", ""),
        ("edh", led_by("Krenko, Mob Boss", rest="1 Shock\n20 Dragon's Approach"), ""),
        ("commander", led_by("Krenko, Mob Boss", rest="2 Shock"), "903.5b"),
        ("commander", led_by("Krenko, Mob Boss", rest="1 Fire // Ice"), "identity"),
        ("commander", led_by("Krenko, Mob Boss", rest="1 Taiga"), "identity"),
        ("commander", led_by("Krenko, Mob Boss") + "1 Shock", "exactly 100"),
        ("commander", led_by("Krenko, Mob Boss") + "Sideboard\n2 Wastes", "903.5e"),
        (
            "commander",
            led_by("Krenko, Mob Boss") + "Companion\n1 Gyruda, Doom of Depths",
            "identity",
        ),
        ("brawl", led_by("Jace, Wielder of Mysteries"), ""),
        ("standardbrawl", led_by("Koma, World-Eater").replace("Wastes", "Forest"), "exactly 60"),
        ("brawl", led_by("Karn, the Great Creator", rest="5 Island"), ""),
        ("brawl", led_by("Karn, the Great Creator", rest="5 Island\n1 Swamp"), "identity"),
        ("commander", led_by("Kozilek, the Great Distortion", rest="1 Island"), "identity"),
        ("commander", "100 Wastes", "names no commander"),
        ("commander", led_by("Grizzly Bears"), "can't be a commander"),
        ("commander", led_by("Jace Beleren"), "can't be a commander"),
        ("commander", led_by("Daretti, Scrap Savant"), ""),
        ("commander", led_by("Grist, the Hunger Tide"), ""),
        ("commander", led_by("The Prismatic Piper", rest="1 Shock"), ""),
        ("commander", led_by("Tymna the Weaver", "Thrasios, Triton Hero", rest="1 Opt"), ""),
        ("commander", led_by("Tymna the Weaver", "Krenko, Mob Boss"), "no partner"),
        ("commander", led_by("Pir, Imaginative Rascal", "Toothy, Imaginary Friend"), ""),
        ("commander", led_by("Pir, Imaginative Rascal", "Tymna the Weaver"), "no partner"),
        ("commander", led_by("Bjorna, Nightfall Alchemist", "Wernog, Rider's Chaplain"), ""),
        ("commander", led_by("Bjorna, Nightfall Alchemist", "Tymna the Weaver"), "no partner"),
        ("commander", led_by("Wilson, Refined Grizzly", "Raised by Giants"), ""),
        ("commander", led_by("Raised by Giants"), "Background"),
        ("commander", led_by("The Tenth Doctor", "Rose Tyler"), ""),
        ("commander", led_by("Rose Tyler", "Donna Noble"), "no partner"),
    ],
    ids=lambda value: " ".join(value.split())[:40],
)
def test_legality(pool, format_name, typed, problem):
    found = legality.problems(mp.Deck.parse(typed), format_name)
    assert [problem in message for message in found] == [True] * bool(problem), found


def test_the_command_reads_standard_input_and_exits_by_legality(pool):
    def deck(*options):
        command = [sys.executable, "-m", "manypaths", "deck", "-", "--json", *options]
        done = subprocess.run(command, input=b"99 Wastes\n1 Krenko, Mob Boss", capture_output=True)
        return done.returncode, json.loads(done.stdout)

    status, shown = deck("--format", "commander")
    assert (status, len(shown["problems"]), shown["commander"]) == (1, 1, {})
    status, shown = deck("--format", "commander", "--commander", "krenko mob boss")
    assert (status, shown["problems"], shown["main"]) == (0, [], {"Wastes": 99})
    status, shown = deck("--format", "nonesuch")
    assert (status, "pauper" in shown["error"]) == (2, True)
