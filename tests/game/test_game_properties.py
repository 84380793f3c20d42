"""Copying, undoing, and saving and loading at any decision change nothing that follows."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import manypaths as mp
from manypaths.engine.continuous import layers
from manypaths.engine.state import objects

from helpers.games import builtin_decks, everything, play, position

seeds = st.integers(0, 10_000)
depths = st.integers(0, 130)
tables = st.sampled_from([2, 2, 3])


class Restless(mp.RandomBot):
    """Takes mulligans too."""

    def choose(self, view, decision):
        if decision.kind == "mulligan":
            return decision.options[self.rng.below(3) == 0]
        return super().choose(view, decision)


def game_at(decks, seed, depth):
    game = mp.Game(decks, seed=seed, max_turns=40)
    play(game, Restless(seed), depth)
    return game


def by_undoing(game):
    twin = game.copy()
    for _ in play(twin, Restless(1), 3):
        twin.undo()
    return twin


TWINS = {
    "copy": mp.Game.copy,
    "undo": by_undoing,
    "save": lambda game: mp.Game.from_json(game.to_json()),
}


def assert_go_on_alike(game, twin, seed, decisions):
    assert twin.notice is None
    assert twin._driver.checkpoints[0].answered == 0, "it can no longer be undone to the start"
    before = everything(game)
    assert everything(twin) == before
    answers = play(twin, Restless(seed), decisions)
    assert everything(game) == before, "the twin is not independent"
    for answer in answers:
        game.choose(answer)
    assert everything(twin) == everything(game)


@pytest.mark.parametrize("how", TWINS)
@settings(max_examples=20)
@given(seed=seeds, depth=depths, players=tables)
def test_a_twin_goes_on_as_its_original_does(how, seed, depth, players):
    game = game_at(builtin_decks(players), seed, depth)
    assert_go_on_alike(game, TWINS[how](game), seed, 60)


@pytest.mark.parametrize("how", TWINS)
def test_a_twin_is_the_same_at_every_decision_of_a_game(how):
    game, bot = mp.Game(builtin_decks(), seed=11, max_turns=16), Restless(4)
    kinds = set()
    while not game.is_over:
        kinds.add(game.decision.kind)
        twin = TWINS[how](game)
        twin.choose(*play(game, bot, 1))
        assert everything(twin) == everything(game)
    assert everything(TWINS[how](game)) == everything(game)
    assert {"mulligan", "priority", "attack", "targets"} <= kinds


@pytest.mark.parametrize("how", TWINS)
@settings(max_examples=12)
@given(seed=seeds, depth=depths, data_=st.data())
def test_twins_on_real_decks(pool, data, how, seed, depth, data_):
    files = sorted(
        file for file in (data / "decks/starter").iterdir() if file.name[:3] in "m19 anb gs1"
    )
    decks = [mp.Deck.load(data_.draw(st.sampled_from(files))) for _ in range(2)]
    game = game_at(decks, seed, depth)
    assert_go_on_alike(game, TWINS[how](game), seed, 200)


def test_undo_goes_all_the_way_back_even_after_loading():
    game, bot = mp.Game(builtin_decks(), seed=5), Restless(5)
    history = []
    for _ in range(25):
        history.append(everything(game))
        play(game, bot, 1)
    game = mp.Game.from_json(game.to_json())
    while history:
        game.undo()
        assert everything(game) == history.pop()
    with pytest.raises(mp.IllegalAction, match="no earlier decision"):
        game.undo()


@settings(max_examples=6)
@given(seed=seeds, players=tables)
def test_invariants_hold_at_every_priority(seed, players):
    game, bot = mp.Game(builtin_decks(players), seed=seed, max_turns=24), Restless(seed)
    while play(game, bot, 1) and not game.is_over:
        g = game._driver.state
        if game.decision.kind != "priority":
            continue
        zones = g.battlefield + g.phased_out + g.stack + g.exile + g.command
        zones += [obj for p in g.players for obj in p.hand + p.library + p.graveyard]
        cards = [obj.origin for obj in zones if obj.card is not None and not obj.token]
        assert len(cards) == len(set(cards)) == 60 * len(g.apnap())
        assert all(g.objects[obj.id] is obj and g.exists(obj) for obj in zones)
        recomputed = game.copy()
        layers.refresh(recomputed._driver.state)
        assert position(recomputed) == position(game)
    assert not [note for note in game.trace if "733.1" in note.rules or not note.rules]
    shared = [value for name, value in vars(objects).items() if name.startswith("NO_")]
    assert shared
    assert not any(shared), "a shared empty collection was changed"
