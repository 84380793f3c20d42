"""A seeded slice of the soak, and games that would never end."""

import gc

import pytest
import soak

import manypaths as mp
from manypaths.catalog.pool import Pool, compiled, custom_card
from manypaths.engine.choices.decisions import Option
from manypaths.engine.choices.how_much import MOST_LISTED
from manypaths.engine.continuous import dependency, layers
from manypaths.engine.driver import Driver
from manypaths.engine.turn import pregame, steps
from manypaths.lab import playout
from manypaths.workers import is_compiled

from helpers.games import builtin_decks

pure_only = pytest.mark.skipif(is_compiled(), reason="it looks into the engine")


def test_random_decks_play_to_the_end(pool):
    games, played, failures = soak.soak(range(60))
    assert (games, failures) == (60, [])
    assert len(played) > 500


def test_the_bots_play_random_decks(pool):
    assert soak.soak(range(12), bots=["heuristic", "random"])[::2] == (12, [])
    assert soak.soak(range(1), bots=["search:2", "heuristic"])[::2] == (1, [])


def test_a_bot_that_fails_is_reported(pool):
    class Broken:
        def choose(self, view, decision):
            raise TypeError("no idea")

    (failure,) = soak.soak(range(1), bots=[Broken])[2]
    assert "TypeError: no idea" in failure


def test_random_decks_keep_every_invariant(pool):
    assert soak.soak(range(4), checks=True)[::2] == (4, [])


def watch_a_game():
    decks = [(deck.cards(deck.main), [], []) for deck in builtin_decks()]
    soak.play(decks, 1, True, set())


@pure_only
@pytest.mark.parametrize(
    ("part", "complaint"),
    [
        ("views._sees", "a view changed"),
        ("turn.legal_actions._Listing.is_out_of_reach", "sifted out"),
    ],
)
def test_a_broken_engine_is_noticed(monkeypatch, part, complaint):
    monkeypatch.setattr(f"manypaths.engine.{part}", lambda *_: True)
    with pytest.raises(AssertionError, match=complaint):
        watch_a_game()


@pure_only
def test_games_leave_no_cycles_that_the_compiled_core_could_not_collect(pool):
    tables = [(seed, decks) for seed in range(25) for _, decks in soak.tables(seed, ())]
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for seed, decks in tables:
            soak.play(decks, seed, False, set())
        gc.collect()
        left = {
            type(garbage).__name__
            for garbage in gc.garbage
            if "manypaths" in type(garbage).__module__
        }
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert left == set()


def test_508_1j_a_toll_is_not_offered_if_its_payer_has_to_attack():
    toll = "pays {1} for each creature they control that's attacking you."
    g = pregame.empty_game(["A", "B", "C"], 0, False)
    for seat, name, kind, text in [
        (0, "Idler", "Creature", ""),
        (0, "Payer", "Creature", "{T}: Add {G}.\nThis creature attacks each combat if able."),
        (1, "Gate", "Enchantment", f"Creatures can't attack you unless their controller {toll}"),
    ]:
        card = custom_card(name, kind, "{1}", text, "1/1" * (kind == "Creature"))
        pregame.add_card(g, compiled(card), seat, "battlefield").sick = False
    layers.refresh(g)
    steps.start_at(g, "main1")
    g.step, g.priority = g.upcoming.pop(), 0
    asked = Driver(g, [], []).decision
    assert (asked.kind, [option.subject for option in asked.options]) == ("attack", [-1, 2])


def test_508_1e_the_board_is_up_to_date_while_bands_are_chosen():
    g = pregame.empty_game(["A", "B"], 0, False)
    for name, text in [("Scout", "Banding"), ("Chief", "Attacking creatures get +1/+0.")]:
        card = compiled(custom_card(name, "Creature", "{1}", text, "1/1"))
        pregame.add_card(g, card, 0, "battlefield").sick = False
    layers.refresh(g)
    steps.start_at(g, "main1")
    g.step, g.priority = g.upcoming.pop(), 0
    running = Driver(g, [], [])
    while running.decision.kind == "attack":
        running.answer(1)
    assert (running.decision.kind, [obj.now.power for obj in g.battlefield]) == ("objects", [2, 2])


def game_with(text, kind="Enchantment", cost="{0}"):
    """A game in which the first player may now cast a card with this text."""
    deck = mp.Deck.parse("60 Runaway", pool=Pool(custom=[custom_card("Runaway", kind, cost, text)]))
    game = mp.Game([deck, mp.Deck.parse("60 Forest")])
    while game.turn == 0:
        game.choose(game.decision.options[0])
    return game


def cast_and_pass(game):
    game.choose(game.decision.options[1])
    while not game.is_over and game.turn == 1:
        game.choose(game.decision.options[0])


def test_104_4b_a_loop_that_nobody_can_stop_is_a_draw():
    game = game_with(
        "When this enchantment enters, you gain 1 life.\nWhenever you gain life, you gain 1 life."
    )
    cast_and_pass(game)
    assert (game.is_over, game.winner, game.trace[-1].rules) == (True, None, ["104.4b"])


def test_104_1_nobody_is_asked_anything_once_the_game_is_over():
    shield = "When this enchantment enters, regenerate each creature.\n"
    game = game_with(
        "When this enchantment enters, it deals 20 damage to each creature and each opponent.\n"
        f"{shield * 2}When this enchantment enters, create a 1/1 white Soldier creature token."
    )
    game.choose(game.decision.options[1])
    while not game._driver.state.over:
        game.choose(game.decision.options[0])
    assert (game.decision, game.winner) == (None, 0)
    assert any("lethal damage" in line.text for line in game.trace)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Create X 1/1 white Soldier creature tokens", "more than 20000 permanents"),
        ("Add X {G}", "more than 100000 mana"),
    ],
)
def test_runaway_growth_ends_at_a_bound_and_can_be_undone(text, message):
    growth = "You gain 9999 life.\n" * 11
    game = game_with(f"{growth}{text}, where X is your life total.", "Sorcery")
    with pytest.raises(mp.EngineError, match=message):
        cast_and_pass(game)
    game.undo()
    assert game.decision.kind == "priority"


@pure_only
def test_a_flood_of_triggers_ends_at_a_bound(monkeypatch):
    monkeypatch.setattr("manypaths.engine.events.triggers.MAX_TRIGGERS", 50)
    watching = '"Whenever a creature enters, you gain 1 life."'
    game = game_with(f"Create ten 1/1 white Soldier creature tokens with {watching}", "Sorcery")
    with pytest.raises(mp.EngineError, match="more than 50 abilities would trigger"):
        cast_and_pass(game)


def test_a_free_ability_used_for_ever_caps_the_game():
    class Stubborn(playout.Seat):
        def place(self, running, decision):
            return 0 if running.state.stack or not running.state.turn else len(decision.options) - 1

    game = game_with("{0}: You gain 1 life.")
    result = playout.Playout()
    result.run(game._driver.state.copy(), [Stubborn(), Stubborn()])
    assert (result.capped, result.winner, result.turns) == (True, -1, 1)


UNFOLDABLE = "This permanent becomes an enchantment and gains prowess."


def test_a_pile_of_like_effects_is_folded():
    assert len(pile_of_effects("This permanent becomes an enchantment.").lasting) < 36


def pile_of_effects(effect):
    waking = "Artifacts are 4/4 creatures in addition to their other types."
    game = game_with(f"{waking}\n{{0}}: {effect}")
    for _ in range(100):
        waits = len(game._driver.state.stack) > 0
        verbs = {option.verb: option for option in game.decision.options}
        game.choose(verbs["pass"] if waits else verbs.get("activate") or verbs["cast"])
    return game._driver.state


def test_abilities_that_keep_doubling_end_at_a_bound():
    text = "{0}: This creature gains all activated abilities of target creature until end of turn."
    mimic = {"name": "Mimic", "type": "Creature", "pt": "1/1", "text": text}
    position = {"cards": [mimic], "players": {"Alice": {"battlefield": ["Mimic"]}, "Bob": {}}}
    game = mp.Game.from_position(position)

    def keep_activating():
        for _ in range(40):
            game.choose(game.decision.options[0 if game.view(0).stack else 1])

    with pytest.raises(mp.EngineError, match="more than 200 abilities"):
        keep_activating()


@pure_only
def test_a_pile_of_effects_ends_at_a_bound(monkeypatch):
    monkeypatch.setattr("manypaths.engine.continuous.piles.MAX_PILE", 40)
    with pytest.raises(mp.EngineError, match="more than 40 effects would apply to Runaway"):
        pile_of_effects(UNFOLDABLE)


@pure_only
def test_613_8_a_pile_of_like_effects_is_tried_for_dependency_only_once(monkeypatch):
    g, trials = pile_of_effects(UNFOLDABLE), []
    monkeypatch.setattr(dependency, "_changes", lambda *tried: trials.append(tried))
    layers.refresh(g)
    assert (len(g.lasting) > 40, len(trials)) == (True, 1)


def test_107_3a_an_x_past_those_listed_is_taken_if_it_can_be_paid():
    text = "This spell costs {99} less to cast for each card in your library.\nYou gain X life."
    game = game_with(text, "Sorcery", "{X}")
    game.choose(game.decision.options[1])
    assert max(option.number for option in game.decision.options) == MOST_LISTED
    with pytest.raises(mp.IllegalAction):
        game.choose(Option("number", number=9000))
    game.choose(Option("number", number=5000))
    while game.view(0).stack:
        game.choose(game.decision.options[0])
    assert game.view(0).players[0].life == 5020
