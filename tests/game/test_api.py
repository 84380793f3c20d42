"""The Python API: decisions, refusals, views, redeals and saved games."""

import json
import pickle
import subprocess
import sys

import pytest

import manypaths as mp
from manypaths.catalog.pool import Pool, custom_card
from manypaths.game.migration import VERSION
from manypaths.lab import playout, simulation

from helpers.games import builtin_decks, everything, play
from helpers.paths import FIXTURES


def midgame(seed=3, decisions=40):
    game = mp.Game(builtin_decks(), seed=seed)
    play(game, mp.RandomBot(seed), decisions)
    return game


def deck_of(decklist, *cards):
    return mp.Deck.parse(decklist, pool=Pool(custom=cards))


def test_taking_the_first_option_ends_a_game():
    game = mp.Game(builtin_decks(), seed=1)
    while not game.is_over:
        options = game.decision.options
        assert len(set(options)) == len(options) > 1
        assert all(str(option) for option in options)
        game.choose(options[0])
    assert (game.winner, game.decision) == (0, None)  # the player on the draw runs out first
    with pytest.raises(mp.IllegalAction, match="the game is over"):
        game.choose(options[0])


def test_anything_but_an_option_is_refused_with_rules_and_changes_nothing():
    game = mp.Game([deck_of("30 Mountain\n30 Cinder Dart")] * 2, seed=1)
    while not (lands := [option for option in game.decision.options if option.verb == "play"]):
        game.choose(game.decision.options[0])
    game.choose(lands[0])
    before = everything(game)
    with pytest.raises(mp.IllegalAction) as refusal:
        game.choose(lands[1])
    assert "305.2" in refusal.value.rules
    for nonsense in ("pass", None, 0, mp.Option("cast", 10**6)):
        with pytest.raises(mp.IllegalAction) as refusal:
            game.choose(nonsense)
        assert refusal.value.rules
    assert everything(game) == before


@pytest.mark.parametrize(("players", "kept"), [(2, 5), (3, 6)])
def test_103_5_mulligans_put_cards_on_the_bottom_and_a_pod_has_one_free(players, kept):
    game = mp.Game(builtin_decks(players), seed=1)
    taken = 0
    while game.turn == 0:
        decision = game.decision
        again = decision.kind == "mulligan" and decision.player == 1 and taken < 2
        taken += again
        game.choose(decision.options[again])
    player = game.view(1).players[1]
    assert (player.hand_size, player.library_size, len(player.library)) == (
        kept,
        60 - kept,
        7 - kept,
    )


def test_manual_mana_offers_mana_abilities():
    game = mp.Game([deck_of("60 Forest")] * 2, manual_mana=True)
    play(game, mp.RandomBot(), 3)
    (tap,) = [option for option in game.decision.options if option.verb == "make mana"]
    game.choose(tap)
    assert "Player 1 adds {G} from Forest" in [note.text for note in game.trace]


def test_733_an_action_that_cannot_be_completed_is_reversed_and_not_offered_again():
    greedy = custom_card(
        "Greed Pact",
        "Sorcery",
        "{0}",
        "This spell costs {9} more to cast for each target beyond the first."
        "\nAny number of target players each gain 9 life.",
    )
    game = mp.Game([deck_of("30 Forest\n30 Greed Pact", greedy)] * 2, seed=1)
    play(game, mp.RandomBot(), 3)
    before = game.view(0).players
    cast = next(option for option in game.decision.options if option.verb == "cast")
    game.choose(cast)
    while game.decision.kind == "targets":
        game.choose(next(option for option in game.decision.options if option.verb != "done"))
    assert game.view(0).players == before
    assert game.trace[-1].rules == ["733.1"]
    assert cast not in game.decision.options


def test_a_view_hides_the_other_hand_and_the_libraries():
    secret = custom_card("Sealed Letter", "Sorcery", "{9}{9}{9}", "You gain 1 life.")
    game = mp.Game([deck_of("60 Forest"), deck_of("60 Sealed Letter", secret)], seed=1)
    while game.turn < 2:
        game.choose(game.decision.options[0])
    mine, theirs = game.view(0), game.view(1)
    assert "Sealed Letter" not in json.dumps(mine.to_json()) + repr(mine)
    assert "Sealed Letter" in json.dumps(theirs.to_json()["trace"])
    assert (mine.players[1].hand_size, mine.players[1].hand, mine.zones["library"]) == (8, [], [])


def test_a_view_stays_as_it_was():
    game = midgame()
    late, early = game.view(0), game.view(0).to_json()
    play(game, mp.RandomBot(), 20)
    assert late.to_json() == early != game.view(0).to_json()


@pytest.mark.parametrize("decisions", range(20, 60, 3))
def test_a_redeal_changes_only_what_the_seat_cannot_know(decisions):
    game = midgame(7, decisions)
    seat = game.decision.player
    before = everything(game)
    dealt = game.redeal(seat, seed=1)
    assert everything(game) == before
    assert dealt.view(seat) == game.view(seat)
    assert dealt.decision.options == game.decision.options
    assert everything(dealt)[0] != before[0]
    assert everything(dealt.copy()) == everything(dealt) == everything(game.view(seat).redeal(1))
    assert everything(mp.Game.from_json(dealt.to_json())) == everything(dealt)
    again = dealt.redeal(seat, seed=2), game.redeal(seat, seed=2)
    assert everything(again[0])[0] == everything(again[1])[0], "it depends on the hidden cards"


def test_a_game_can_be_pickled():
    game = midgame()
    assert everything(pickle.loads(pickle.dumps(game))) == everything(game)


def test_answers_that_no_longer_fit_fall_back_to_the_checkpoint():
    game, bot = midgame(), mp.RandomBot(1)
    while game.decision.kind != "priority":
        play(game, bot, 1)
    while game.decision.kind == "priority":
        at_priority = game.copy()
        play(game, bot, 1)
    saved = json.loads(game.to_json())
    saved["answers"][-1][0] = "a verb of another release"
    loaded = mp.Game.from_json(json.dumps(saved))
    assert "no longer fit" in loaded.notice
    assert everything(loaded) == everything(at_priority)


def test_earlier_answers_that_no_longer_fit_cost_only_the_undo_history():
    game = midgame()
    saved = json.loads(game.to_json())
    saved["answers"][3][0] = "a verb of another release"
    loaded = mp.Game.from_json(json.dumps(saved))
    assert (loaded.notice, everything(loaded)) == (None, everything(game))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-20], "malformed"),
        (lambda text: "[]", "not a saved game"),
        (lambda text: text.replace(f'"version":{VERSION}', '"version":99'), "format 99"),
        (lambda text: text.replace('"successor"', '"__class__"'), "damaged"),
        (lambda text: text.replace('"checkpoint"', '"lost"'), "damaged"),
    ],
)
def test_a_damaged_save_is_bad_input(change, message):
    with pytest.raises(mp.BadInput, match=message):
        mp.Game.from_json(change(midgame().to_json()))


def test_a_game_saved_in_format_1_opens_and_plays_on():
    import gzip

    game = mp.Game.from_json(gzip.decompress((FIXTURES / "game-v1.json.gz").read_bytes()))
    expected = json.loads((FIXTURES / "game-v1-summary.json").read_text("utf-8"))
    players = game.view(0).players
    assert game.turn == expected["turn"]
    assert [player.life for player in players] == expected["life"]
    assert [[obj.name for obj in player.battlefield] for player in players] == expected[
        "battlefield"
    ]
    play(game, mp.RandomBot(), 10_000)
    assert game.is_over


def test_a_simulated_game_is_the_one_that_the_api_plays():
    decks, seed = builtin_decks(), simulation.game_seed(4, 1)
    fast = playout.play([deck.cards(deck.main) for deck in decks], [[], []], seed, 1, 60)
    game = mp.Game(decks, seed, first_player=1, max_turns=60)
    answers = play(game, mp.RandomBot(seed), 10_000)
    assert (fast.winner, fast.turns, fast.decisions) == (game.winner, game.turn, len(answers))


def test_an_engine_error_is_counted_and_never_scored():
    text = "When this enchantment enters, create 9999 1/1 white Soldier creature tokens."
    swarm = custom_card(
        "Swarm",
        "Enchantment",
        "{0}",
        f"{text}\nIf an effect would create one or more tokens under your control,"
        " it creates three times that many of those tokens instead.",
    )
    result = mp.simulate([deck_of("60 Swarm", swarm)] * 2, games=2).to_json()
    assert (result["errors"], result["wins"], result["draws"]) == (2, [0, 0], 0)
    assert "more than 20000 permanents" in result["error_reports"][0]


def test_a_deck_with_a_commander_plays_commander():
    deck = deck_of(
        "Commander\n1 Ilka of the Forking Road\n\nDeck\n33 Forest\n33 Island\n33 Mountain"
    )
    game = mp.Game([deck] * 3, seed=1, max_turns=24)
    assert [(player.life, len(player.command)) for player in game.view(0).players] == [(40, 1)] * 3
    play(game, mp.RandomBot(), 10_000)
    assert any("casts Ilka" in note.text for note in game.trace)


def test_a_land_with_morph_can_be_cast_face_down():
    cave = custom_card("Waking Cave", "Land", text="{T}: Add {C}.\nMorph {2}")
    game = mp.Game([deck_of("60 Waking Cave", cave)] * 2, seed=1)
    while not any(option.verb == "cast" for option in game.decision.options):
        options = game.decision.options
        game.choose(next((option for option in options if option.verb == "play"), options[0]))
        assert game.turn < 6
    assert {option.detail for option in game.decision.options if option.verb == "cast"} == {"morph"}


INTERRUPTED = """
import signal
import manypaths as mp

decks = [mp.Deck.load("builtin:grove"), mp.Deck.load("builtin:forge")]
mp.simulate(decks, 2)
signal.signal(signal.SIGALRM, signal.default_int_handler)
for seed in range(30):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.01)
        while not mp.simulate(decks, 1000, seed).interrupted:
            pass
    except KeyboardInterrupt:
        pass
print("alive")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs an interval timer")
def test_ctrl_c_in_the_middle_of_a_game_never_aborts_the_process():
    ran = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, timeout=300)
    assert (ran.returncode, ran.stdout) == (0, b"alive\n")


NESTED = """
from manypaths.engine.state.objects import BLANK, Ctx, Obj, Stacked

last = None
for _ in range(200):
    obj = Obj(BLANK, 0, "stack")
    obj.stacked = Stacked(None, Ctx(0, 0))
    obj.stacked.ctx.candidate, last = last, obj
del last, obj
"""


def test_freeing_what_is_deeply_nested_corrupts_no_memory():
    assert subprocess.run([sys.executable, "-X", "dev", "-c", NESTED]).returncode == 0
