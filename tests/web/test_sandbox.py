"""Playing a scenario on by hand, explaining it, and writing it down again."""

import json
import random

import pytest

import manypaths as mp
from manypaths.catalog.pool import builtin_cards
from manypaths.engine.queries.position_key import key_of
from manypaths.engine.views import look
from manypaths.explain.inspection import inspect
from manypaths.explain.refusals import why_not
from manypaths.game.table.branching import every_path
from manypaths.game.table.moves import Move
from manypaths.game.table.sandbox import Sandbox
from manypaths.game.table.scenario_export import export
from manypaths.scenarios import documents
from manypaths.web.judging import GALLERY

from helpers.random_clicks import random_move


def sandbox(alice, bob="{}", more=""):
    return Sandbox(documents.read(f"players:\n  Alice: {alice}\n  Bob: {bob}\n{more}")[0])


def named(box, name):
    g = box.g
    return [
        obj for obj in g.battlefield + g.players[0].hand + g.players[1].hand if obj.name() == name
    ]


def pick(box, label, **more):
    option = next(
        offer for offer in box.to_json()["decision"]["options"] if label in offer["label"]
    )
    box.move(Move(option=option["key"], by=option["seat"], **more))


def refusals(box, name):
    obj = named(box, name)[0]
    decision = box.running.decision
    seat = obj.controller if decision.kind == "priority" else decision.player
    return {refusal.action: refusal.rules for refusal in why_not(box.g, decision, seat, obj)}


def test_either_side_may_act_and_nothing_resolves_unasked():
    box = sandbox(
        "{battlefield: [Forge Duelist]}", "{battlefield: [Mountain], hand: [Cinder Dart]}"
    )
    pick(box, "cast Cinder Dart")
    pick(box, "Forge Duelist")
    assert [obj.name() for obj in box.g.stack] == ["Cinder Dart"]
    box.move(Move(go="resolve"))
    assert [obj.name() for obj in box.g.players[0].graveyard] == ["Forge Duelist"]
    assert export(box)[0]["script"] == [
        {"cast": "Cinder Dart", "by": "Bob", "targets": ["Forge Duelist"]},
        {"resolve": "all"},
    ]


def test_a_game_that_ends_while_passing_is_written_down_to_its_end():
    text = "At the beginning of your upkeep, you lose 30 life."
    doom = json.dumps({"name": "Doom", "type": "Enchantment", "text": text})
    box = sandbox("{}", "{battlefield: [Doom]}", f"cards: [{doom}]")
    box.move(Move(go="next_turn"))
    assert box.g.over
    assert export(box)[1]


def test_refusals_cite_their_rules():
    box = sandbox(
        "{battlefield: [{card: Mossback Tender, new: true}], hand: [Kiln Drake, Island],"
        " lands_played: 1}",
        "{battlefield: [2 Forest], hand: [Fenland Adder]}",
    )
    assert "601.2h" in refusals(box, "Kiln Drake")["cast Kiln Drake"]
    assert "305.2" in refusals(box, "Island")["play Island"]
    assert refusals(box, "Fenland Adder") == {"cast Fenland Adder": ["117.1a", "302.1"]}
    assert ["302.6" in rules for rules in refusals(box, "Mossback Tender").values()] == [True, True]


def test_a_refused_target_says_why():
    box = sandbox(
        "{battlefield: [Mountain, Slagheap Brute, Windup Heron], hand: [Cinder Dart]}",
        "{battlefield: [Fenland Adder]}",
    )
    pick(box, "cast Cinder Dart")
    assert "115.1" in refusals(box, "Mountain")["choose Mountain"]


def test_a_refused_block_says_why():
    box = sandbox(
        "{battlefield: [Slagheap Brute, Windup Heron]}", "{battlefield: [2 Fenland Adder]}"
    )
    brute, heron, adder = (
        named(box, name)[0].id for name in ("Slagheap Brute", "Windup Heron", "Fenland Adder")
    )
    box.move(Move(go="attack"))
    box.move(Move(declare=[(brute, 1), (heron, 1)]))
    box.move(Move(go="next_step"))
    assert "702.9b" in refusals(box, "Fenland Adder")["block Windup Heron"]
    with pytest.raises(mp.IllegalAction) as refused:
        box.move(Move(declare=[(adder, brute)]))
    assert "702.111b" in refused.value.rules
    box.move(Move(declare=[(obj.id, brute) for obj in named(box, "Fenland Adder")]))
    assert [obj.blocking for obj in named(box, "Fenland Adder")] == [[brute], [brute]]
    assert export(box)[0]["script"][1:] == [
        {"block": {f"Fenland Adder ({rank})": ["Slagheap Brute"] for rank in (1, 2)}}
    ]


def test_payment_is_previewed_and_can_be_overridden():
    box = sandbox("{battlefield: [Forest, Wastes, Island, Mountain], hand: [Fenland Adder]}")
    forest, wastes, island, mountain = (obj.id for obj in box.g.battlefield)
    cast = next(
        option for option in box.to_json()["decision"]["options"] if option["verb"] == "cast"
    )
    assert sorted(cast["pays_with"]) == [forest, wastes]
    pick(box, "cast Fenland Adder", ask_payment=True)
    payment = box.to_json()["decision"]["payment"]
    assert (payment["cost"], sorted(payment["plan"])) == ("{1}{G}", [forest, wastes])
    with pytest.raises(mp.IllegalAction, match="can't pay"):
        box.move(Move(sources=[island, mountain]))
    box.move(Move(sources=[mountain, forest]))
    assert [obj.id for obj in box.g.battlefield if obj.tapped] == [forest, mountain]
    assert export(box)[0]["script"] == [{"cast": "Fenland Adder", "pay": ["Mountain", "Forest"]}]


def test_the_layers_are_told_in_order():
    box = sandbox(
        "{battlefield: [{card: Fenland Adder, counters: {+1/+1: 2}}, Crossroads Camp, Echoing Tarn,"
        " {card: Wayfarer's Staff, attached_to: Fenland Adder},"
        " {card: Flooded Furrows, attached_to: Crossroads Camp}]}"
    )
    adder, camp, tarn = (inspect(box.g, obj.id) for obj in box.g.battlefield[:3])
    assert [(step.layer, step.source, step.changes, step.rules[0]) for step in adder.steps[1:]] == [
        ("6", "Wayfarer's Staff", ["gains “Reach”"], "613.1f"),
        ("7c", "2 +1/+1 counters", ["1/2 → 3/4"], "613.4c"),
        ("7c", "Wayfarer's Staff", ["3/4 → 4/5"], "613.4c"),
    ]
    assert (camp.steps[1].layer, camp.steps[1].changes[0]) == ("4", "becomes Land — Island")
    assert (adder.could_produce, camp.could_produce, tarn.could_produce) == (None, "U", "U")


def test_the_layers_of_real_cards(pool):
    box = sandbox('{battlefield: ["Urborg, Tomb of Yawgmoth", Blood Moon, Wastes]}')
    assert inspect(box.g, box.g.battlefield[2].id).could_produce == "C"
    box = sandbox("{battlefield: [Glorious Anthem, Serra Angel, Humility]}")
    steps = inspect(box.g, box.g.battlefield[1].id).steps[1:]
    assert [(step.layer, step.source) for step in steps] == [
        ("6", "Humility"),
        ("7b", "Humility"),
        ("7c", "Glorious Anthem"),
    ]


def test_the_younger_of_two_namesakes_is_told_by_its_rank():
    box = sandbox(
        "{battlefield: [2 Forest], hand: [Root and Branch]}",
        "{battlefield: [{card: Fenland Adder, tapped: true}, 2 Fenland Adder]}",
    )
    pick(box, "cast Root and Branch")
    box.move(Move(option=("choose", named(box, "Fenland Adder")[2].id, 0, "")))
    box.move(Move(go="resolve"))
    data, exact = export(box)
    assert exact
    assert data["script"][0]["targets"] == ["Fenland Adder (3)"]


def test_a_script_tells_two_tokens_apart():
    box = sandbox(
        "{battlefield: [8 Forest], hand: [Season of the Long Trail, 2 Root and Branch]}",
        more="script: [{cast: Season of the Long Trail, modes: [2, 2]}, resolve: all]",
    )
    for boar in [obj.id for obj in box.g.battlefield if obj.token]:
        pick(box, "cast Root and Branch")
        box.move(Move(option=("choose", boar, 0, "")))
        box.move(Move(go="resolve"))
    assert [obj.now.power for obj in box.g.battlefield if obj.token] == [5, 5]
    assert export(box)[1]


def test_a_name_that_was_not_suggested_is_written_down(pool):
    box = sandbox("{battlefield: [Island], hand: [Pithing Needle]}")
    pick(box, "cast Pithing Needle")
    box.move(Move(go="resolve"))
    box.move(Move(option=("name", -1, 0, "Jace Beleren")))
    data, exact = export(box)
    assert (data["script"][-1], exact) == ({"choose": "Jace Beleren"}, True)


CHOOSY = [
    "Mulldrifter", "Solitude", "Ephemerate", "Preordain", "Brainstorm", "Clone", "Vampiric Tutor",
    "Soul Warden", "Blood Artist", "Viscera Seer", "Raise the Alarm", "Mana Leak", "Electrolyze",
    "Kolaghan's Command", "Rhystic Study", "Mother of Runes", "Dismember", "Sakura-Tribe Elder",
    "Hardened Scales", "Walking Ballista", "Doubling Season", "Faithless Looting", "Rancor",
    "Birds of Paradise", "Steam Vents", "Eternal Witness", "Fact or Fiction", "Pithing Needle",
]  # fmt: skip


def events(box):
    return [note.text for note in box.g.trace if note.kind in ("cast", "resolve", "damage", "die")]


def builtin_side(rng):
    cards = [card for card in builtin_cards().values() if "Basic" not in card.faces[0].type_line]
    lasting = [
        card.name for card in cards if card.faces[0].power or "Artifact" in card.faces[0].type_line
    ]
    battlefield = [*rng.sample(lasting, 4), "3 Forest", "3 Island", "3 Mountain"]
    return {"battlefield": battlefield, "hand": [card.name for card in rng.sample(cards, 5)]}


def choosy_side(rng):
    lands = [f"3 {land}" for land in ("Plains", "Island", "Swamp", "Mountain", "Forest")]
    hand, library = rng.sample(CHOOSY, 7), rng.sample(CHOOSY, 5)
    return {
        "battlefield": ["2 Soul Warden", "Viscera Seer", *lands],
        "hand": hand,
        "library": library,
    }


@pytest.mark.parametrize("seed", range(8))
def test_random_clicks_become_a_file_that_plays_the_same(seed):
    check_random_clicks(random.Random(seed), builtin_side)


@pytest.mark.parametrize("seed", range(4))
def test_random_clicks_on_cards_full_of_choices_do_too(pool, seed):
    check_random_clicks(random.Random(seed), choosy_side)


def check_random_clicks(rng, side):
    scenario = {"players": {"Alice": side(rng), "Bob": side(rng)}}
    box = Sandbox(scenario)
    while box.running.decision and (len(box.moves) < 20 or box.at_rest < len(box.moves)):
        move = Move(**random_move(json.loads(json.dumps(box.to_json())), rng, True))
        try:
            box.move(move)
        except mp.IllegalAction:
            continue
    data, exact = export(box)
    replayed = Sandbox(documents.read(documents.write(data))[0])
    assert (exact, replayed.problems) == (True, [])
    assert key_of(replayed.g) == key_of(box.g)
    assert events(replayed) == events(box)

    for whole in (box, Sandbox(data)):
        at = rng.randrange(len(whole.moments))
        way = whole.way_to(at)
        branch = Sandbox(whole.scenario | {"script": way["script"]})
        for move in way["moves"]:
            branch.move(Move(**move))
        assert (look(branch.g, None), branch.problems) == (look(whole.position(at), None), [])


@pytest.mark.parametrize("name", ["no", "12", "1.5", "a: b", "- x", 'q"#\\', "é\u2028\x85", "x, y"])
def test_any_name_is_written_so_that_it_reads_back(name):
    data = {"title": name, "players": {name: {"hand": [{"card": name}]}, "Bob": {}}}
    assert documents.read(documents.write(data)) == [data]


def test_every_path_is_a_tree_of_what_differs():
    data = documents.read((GALLERY / "5-replaced-mana.yaml").read_text("utf-8"))[1]
    assert every_path(data, vary=False)["paths"] == 1
    found = every_path(data)
    drought, idol = sorted(found["tree"]["children"], key=lambda child: child["answer"])
    leaves = [drought, *idol["children"]]
    ends = {leaf["answer"].partition(":")[0]: found["outcomes"][leaf["outcome"]] for leaf in leaves}
    assert (found["varied"], found["complete"], found["paths"]) == (True, True, 3)
    assert ends["Ashen Drought"]["changes"] == ["Alice's mana: {C}"]
    assert ends["Miser's Sieve"]["changes"] == ["Alice's mana: {R}"]
    assert found["common"] == ["Alice's battlefield: Envious Meadow (tapped)"]


def test_the_gallery_holds(pool):
    results = mp.judge(GALLERY)
    assert len(results) == 2 * len(list(GALLERY.iterdir()))
    assert [result.message for result in results if result.status != "passed"] == []
