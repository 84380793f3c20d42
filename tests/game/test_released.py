"""What the first release stored opens whole, and plays on.

The samples hold real cards' text, so they are in the folder `released`, beside the test data.
"""

import gzip
import json
import shutil

import pytest

import manypaths as mp
from manypaths.catalog.store import Store
from manypaths.game.table.moves import Move
from manypaths.web import games

FORMATS = ["standard", "pioneer", "modern", "legacy", "pauper", "commander"]
SAVES = [f"{FORMATS[number % len(FORMATS)]}-{number}.json.gz" for number in range(24)]
# That release wrongly reversed spells that a Lotus Petal could pay for under Gaea's Will.
# They would now be cast, so the answers lead elsewhere, and undo stops at the checkpoint.
MISPLAYED = {"legacy-9.json.gz"}


@pytest.fixture(scope="module")
def released(data):
    return data.parent / "released"


@pytest.fixture
def released_home(released, empty_home):
    """A copy of a user's data folder, installed."""
    (empty_home / "games").mkdir(parents=True)
    packed = (released / "home" / "store.sqlite.gz").read_bytes()
    (empty_home / "store.sqlite").write_bytes(gzip.decompress(packed))
    for game in (released / "home" / "games").iterdir():
        shutil.copyfile(game, empty_home / "games" / game.name)
    return empty_home


def summary(game):
    """The position, in the form of expected.json."""
    players = []
    for seat in range(len(game.view(0).players)):
        player = game.view(seat).players[seat]
        zones = ("hand", "graveyard", "exile")
        players.append(
            {zone: [card.name for card in getattr(player, zone)] for zone in zones}
            | {"life": player.life, "battlefield": list(map(permanent_row, player.battlefield))}
        )
    stack = len(game.view(0).stack)
    return {"turn": game.turn, "stack": stack, "asked": game.decision.player, "players": players}


def permanent_row(obj):
    return [obj.name, obj.power, obj.toughness, obj.tapped, obj.damage, obj.counters]


@pytest.mark.parametrize("name", SAVES)
def test_a_saved_game_opens_whole_and_plays_on(released, name):
    saved = gzip.decompress((released / "saves" / name).read_bytes())
    expected = json.loads((released / "saves" / "expected.json").read_text("utf-8"))[name]
    game = mp.Game.from_json(saved)
    assert game.notice is None
    assert summary(game) == expected
    story = [note["text"] for note in json.loads(saved)["trace"]]
    assert [note.text for note in game.trace] == story
    undo_reaches_the_start = game._driver.checkpoints[0].answered == 0
    assert undo_reaches_the_start == (name not in MISPLAYED)

    bot = mp.RandomBot(1)
    while not game.is_over and game.turn < expected["turn"] + 3:
        game.choose(bot.choose(game.view(game.decision.player), game.decision))
    assert mp.Game.from_json(game.to_json()).view(0) == game.view(0)


def test_undo_goes_back_past_a_checkpoint_that_was_migrated(released):
    game = mp.Game.from_json(gzip.decompress((released / "saves" / SAVES[0]).read_bytes()))
    saved_in = game.turn
    for _ in range(20):
        game.undo()
    assert game.turn < saved_in


def test_the_card_store_opens_whole(released_home):
    store = Store()
    assert len(store.cards()) == 290
    assert store.find("Animate Wall").faces[0].cost == "{W}"
    assert store.rulings("Animate Wall")
    assert store.rule("100")[0].text == "General"


def test_a_web_game_opens_and_plays_on(released_home):
    (path,) = (released_home / "games").iterdir()
    before = games.show(path)
    assert (before["revision"], before["notice"]) == (1, None)
    first_option = before["decision"]["options"][0]
    after = games.play(path, 1, Move(option=first_option["key"]), paced=False, since=0)
    assert after["revision"] == 2
    assert len(after["trace"]) > len(before["trace"])
