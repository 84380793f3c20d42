"""A person's seat: when they are asked, undoing, and what they are shown."""

import contextlib
import json
import random

import pytest

import manypaths as mp
from manypaths.engine.queries import visibility
from manypaths.game.table.moves import Move
from manypaths.game.table.seat import Seat
from manypaths.game.table.stops import Habits, Stops
from manypaths.web.errors import Problem
from manypaths.web.object_details import examine

from helpers.random_clicks import random_move


def sit(own, other, seed=1, **stops):
    game = mp.Game([mp.Deck.parse(own), mp.Deck.parse(other)], seed)
    seat = Seat.join(game, Habits(stops=Stops(**stops)))
    seat.bot = mp.RandomBot(seed).choose
    go_on(seat)
    return seat


def go_on(seat, paced=False):
    seat.advance(seat.bot, lambda: True, paced)


def pick(seat, label):
    option = next(
        offer for offer in seat.running.decision.options if offer.label().startswith(label)
    )
    seat.move(Move(option=option.key()))
    go_on(seat)


def where(seat):
    return seat.running.state.turn, seat.running.state.step


def test_with_nothing_to_do_a_player_stops_only_in_their_first_main_phase():
    seat = sit("60 Forest", "60 Island")
    pick(seat, "keep")
    for turn in (1, 3, 5):
        assert where(seat) == (turn, "main1")
        pick(seat, "play")
        pick(seat, "pass")


def test_stops_and_full_control():
    seat = sit("30 Mountain\n30 Cinder Dart", "60 Island", others=["upkeep"])
    for label in ("keep", "play", "pass"):
        pick(seat, label)
    assert where(seat) == (1, "main2")
    pick(seat, "pass")
    assert where(seat) == (2, "upkeep")
    seat.habits.stops = Stops(full_control=True)
    pick(seat, "pass")
    assert where(seat) == (2, "draw")
    seat.move(Move(go="next_turn"))
    go_on(seat)
    assert where(seat) == (3, "upkeep")


def test_ending_the_turn_still_stops_for_an_opponents_spell():
    seat = sit("30 Mountain\n30 Cinder Dart", "30 Forest\n30 Mossback Tender")
    for label in ("keep", "play"):
        pick(seat, label)
    seat.move(Move(go="next_turn"))
    go_on(seat)
    assert [obj.name() for obj in seat.running.state.stack] == ["Mossback Tender"]


def asked_in_a_round(attention):
    """Ann holds up a spell while Bob casts a creature, Cy burns her and Di attacks Bob."""
    players = {
        "Ann": {"battlefield": ["Mountain"], "hand": ["Cinder Dart"]},
        "Bob": {"battlefield": ["Forest"], "hand": ["Mossback Tender"]},
        "Cy": {"battlefield": ["Mountain"], "hand": ["Cinder Dart"]},
        "Di": {"battlefield": ["Kiln Drake"]},
    }
    wishes = ("cast", "Ann", "attack Bob", "")

    def bot(view, decision):
        offered = decision.options if view.active == view.seat else decision.options[:1]
        return next(
            option for wish in wishes for option in offered if option.label().startswith(wish)
        )

    game = mp.Game.from_position({"players": players, "start": "end"})
    seat, asked = Seat.join(game, Habits(stops=Stops(attention=attention))), []
    seat.bot = bot
    go_on(seat)
    while where(seat)[0] < 5:
        g = seat.running.state
        asked.append(f"{g.players[g.active].name()} {g.stack[-1].name() if g.stack else g.step}")
        pick(seat, "pass")
    return asked


def test_a_standing_yield_leaves_spells_or_only_threats():
    assert len(asked_in_a_round("everything")) == 10
    assert asked_in_a_round("spells") == ["Bob Mossback Tender", "Cy Cinder Dart", "Di end"]
    assert asked_in_a_round("threats") == ["Cy Cinder Dart", "Di end"]


def test_passing_the_turn_still_stops_for_an_attack_on_the_player():
    ann = {"battlefield": ["Mountain"], "hand": ["Cinder Dart"]}
    players = {"Ann": ann, "Bob": {"battlefield": ["Kiln Drake"]}}
    seat = Seat.join(mp.Game.from_position({"players": players, "start": "end"}), Habits())
    seat.bot = lambda _, decision: decision.options[-1]
    go_on(seat)
    assert where(seat) == (2, "begin_combat")
    seat.move(Move(go="next_turn"))
    go_on(seat)
    assert where(seat) == (2, "attackers")


def test_a_spell_that_is_cast_for_nothing_says_so(pool):
    players = {"Ann": {"battlefield": ["Omniscience"], "hand": ["Memnite"]}, "Bob": {}}
    seat = Seat.join(mp.Game.from_position({"players": players}), Habits())
    seat.bot = mp.RandomBot(0).choose
    go_on(seat)
    free = seat.to_json()["decision"]["options"][-1]
    assert free["label"] == "cast Memnite without paying its mana cost"
    seat.move(Move(option=free["key"]))
    go_on(seat)
    story = [line["text"] for line in seat.to_json()["trace"]]
    assert "Ann casts Memnite, without paying its mana cost" in story


def test_allowing_unsupported_cards_takes_nothing_from_a_supported_one(pool):
    """Its first line speaks of its last."""
    deck = mp.Deck.parse("60 Phlage, Titan of Fire's Fury")
    game = mp.Game([deck, deck], allow_unsupported=True)
    assert "unless it escaped" in game.view(0).players[0].hand[0].abilities[0]


def test_undo_goes_back_a_question_and_cancel_a_whole_action():
    seat = sit("30 Mountain\n30 Cinder Dart", "60 Island", ask_payment=True)
    for label in ("keep", "play"):
        pick(seat, label)
    before = seat.to_json()
    for label in ("cast", "Player 2"):
        pick(seat, label)
    assert seat.to_json()["decision"]["kind"] == "payment"
    seat.undo()
    assert (seat.to_json()["decision"]["kind"], seat.to_json()["can_cancel"]) == ("targets", True)
    pick(seat, "Player 2")
    seat.undo(whole_action=True)
    assert seat.to_json() == before


def test_pacing_shows_each_spell_of_an_opponent():
    seat = sit("60 Forest", "30 Forest\n30 Mossback Tender")
    pick(seat, "keep")
    seat.move(Move(go="next_turn"))
    stacks = []
    while not seat.is_asked:
        go_on(seat, paced=True)
        stacks += [spell["name"] for spell in seat.to_json()["board"]["stack"]]
    assert stacks == ["Mossback Tender"]


@pytest.mark.parametrize("seed", range(3))
def test_no_hidden_card_is_ever_named(seed):
    """Every card of the bot's is the only one of its name, and the player has none of them."""
    theirs = [name for name in mp.Deck.load("builtin:forge").main if name != "Mountain"]
    own = "\n".join(f"{n} {name}" for name, n in mp.Deck.load("builtin:grove").main.items())
    seat = sit(own, "\n".join(["12 Mountain", *[f"1 {name}" for name in theirs]]), seed)
    rng, checked = random.Random(seed), 0
    while seat.running.decision is not None and seat.running.state.turn < 14:
        g, said = seat.running.state, [seat.to_json()]
        seen = {held.card.name for held in g.objects if held.card and visibility.knows(g, 0, held)}
        secret = [
            held
            for held in g.players[1].hand + g.players[1].library[-2:]
            if held.name() not in seen
        ]
        for obj in secret if seat.is_asked else []:
            with pytest.raises(Problem) as unseen:
                examine(g, seat.running.decision, 0, obj.id)
            with pytest.raises(mp.IllegalAction) as refused:
                seat.move(Move(option=("cast", obj.id, 0, "")))
            said += [unseen.value.body, str(refused.value)]
            checked += 1
        sent = json.dumps(said)
        assert [name for name in theirs if name not in seen and name in sent] == []
        if seat.is_asked:
            with contextlib.suppress(mp.IllegalAction):
                seat.move(Move(**random_move(said[0], rng, False)))
        go_on(seat, paced=True)
    assert checked > 20


@pytest.mark.parametrize(
    "names",
    [("modern/eldrazi-tron", "modern/boros-energy"), ("commander/riku", "commander/2021-khc")],
)
def test_real_decks_can_be_played_by_what_the_seat_is_told(data, pool, names):
    rng = random.Random(seed := 1)
    decks = [mp.Deck.load(min((data / "decks").glob(f"{name}*"))) for name in names]
    seat = Seat.join(mp.Game(decks, seed, allow_unsupported=True), Habits())
    bot, kinds = mp.RandomBot(seed), set()
    secret = set(decks[1].main) - set(decks[0].facts)
    while seat.running.decision is not None and seat.running.state.turn < 12:
        seat.advance(bot.choose, lambda: True, False)
        g, said = seat.running.state, seat.to_json()
        secret -= {obj.card.name for obj in g.objects if obj.card and visibility.knows(g, 0, obj)}
        assert [name for name in secret if json.dumps(name) in json.dumps(said)] == []
        if seat.is_asked:
            kinds.add(said["decision"]["kind"])
            move = Move(**random_move(said, rng, False))
            with contextlib.suppress(mp.IllegalAction if move.option is None else ()):
                seat.move(move)
    assert secret
    assert len(kinds) > 2


def test_an_opponents_face_down_creature_stays_unknown(pool):
    seat = sit("60 Forest", "30 Wastes\n30 Willbender")
    pick(seat, "keep")
    while not any(obj.face_up_base for obj in seat.running.state.battlefield):
        seat.move(Move(option=seat.running.decision.options[0].key()))
        go_on(seat)
    g = seat.running.state
    morph = next(obj for obj in g.battlefield if obj.face_up_base)
    assert "Willbender" not in [obj.name() for obj in g.players[1].graveyard]
    with pytest.raises(mp.IllegalAction) as refused:
        seat.move(Move(option=("cast", morph.id, 0, "")))
    said = [seat.to_json(), examine(g, seat.running.decision, 0, morph.id), str(refused.value)]
    assert "Willbender" not in json.dumps(said)
    assert said[1]["steps"][0]["source"] == "Face down"
