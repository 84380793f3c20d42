"""Automatic payment agrees with brute force, and its fast paths with its general one.

The brute force knows nothing of the solver. It activates mana abilities on copies of the game, in
every order and with every choice, spending every possible selection of mana on their costs.
"""

import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manypaths.catalog.pool import Pool, compiled, custom_card
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director
from manypaths.engine.choices.enumeration import Explorer
from manypaths.engine.continuous import layers
from manypaths.engine.mana import payment, prediction, ways
from manypaths.engine.mana.bill import Bill
from manypaths.engine.stack import activating, permission
from manypaths.engine.turn import pregame
from manypaths.engine.verdict import QUICK
from manypaths.model.mana import parse_cost
from manypaths.scenarios.judging import judge_text

ELF = "Creature — Elf"
PLAIN = [
    ("Land — Forest", ""),
    ("Land — Island", ""),
    ("Land — Mountain Forest", ""),
    ("Land", "{T}: Add {C}."),
    ("Land", "{T}: Add {U} or {R}."),
    (ELF, "{T}: Add one mana of any color."),
]
TAP_ONLY = [
    *PLAIN,
    ("Artifact", "{T}: Add {G}{U}."),
    ("Land", "{T}: Add {C}{C}."),
    ("Artifact", "{T}: Add two mana in any combination of {R} and/or {G}."),
    ("Land", "{T}: Add one mana of any type that a land you control could produce."),
    ("Land", "{T}: Add {R} for each creature you control."),
    ("Land", "{T}: Add {G} or {U}. Spend this mana only to cast creature spells."),
    ("Land", "{T}: Add {R}{R}. Spend this mana only to activate abilities of artifacts."),
    ("Enchantment", "If you tap a land for mana, it produces twice as much of that mana instead."),
    (
        "Enchantment",
        "If a land is tapped for mana, it produces {U} instead of any other type and amount.",
    ),
    ("Enchantment", "Whenever you tap a Forest for mana, add an additional {R}."),
]
COSTLY = [
    ("Artifact", "{1}, {T}: Add {U}{R}."),
    ("Land", "{T}: Add {C}.\n{G/U}, {T}: Add {G}{G}, {G}{U}, or {U}{U}."),
    ("Artifact", "{2}: Add {R}."),
    ("Artifact", "{T}, Sacrifice this artifact: Add {G} or {R}."),
    ("Land", "{T}, Pay 2 life: Add {U}."),
    ("Artifact", "Sacrifice a creature: Add {C}{C}."),
    ("Enchantment", "Sacrifice a land: Add {R}."),
    ("Artifact", "{T}, Tap an untapped permanent you control: Add {U} or {R}."),
    (ELF, "Tap two untapped creatures you control: Add {G}{G}."),
    (ELF, "{T}: Add {G}.\n{1}, {Q}: Add {U}. Activate only once each turn."),
    ("Land", "{T}: Add {U} for each card in your graveyard."),
    ("Artifact", "{T}: Add {G} for each charge counter on this artifact."),
    (
        "Artifact",
        "{T}: Add {U}. Put a charge counter on this artifact.\n"
        "Remove three charge counters from this artifact: Add {R}{R}.",
    ),
    ("Land", "{T}: Add {C}.\n{T}, Remove a charge counter from this land: Add {G} or {U}."),
    (
        "Land",
        "{1}, Remove X charge counters from this land:"
        " Add X mana in any combination of {G} and/or {U}.",
    ),
]
SYMBOLS = ["{1}", "{1}", "{G}", "{U}", "{R}", "{C}", "{G/U}"]
costs = st.lists(st.sampled_from(SYMBOLS), min_size=1, max_size=4).map("".join)


def boards(kinds, most=4):
    return st.lists(st.sampled_from(kinds), min_size=1, max_size=most)


def table(board, cost="{0}", spell_type="Sorcery"):
    g = pregame.empty_game(["Alice", "Bob"], 0, False)
    g.players[0].life = 3
    g.director, g.step, g.turn = Director(), "main1", 1
    for number, (kind, text) in enumerate(board):
        facts = custom_card(f"Source {number}", kind, text=text, pt="1/1" * (kind == ELF))
        source = pregame.add_card(g, compiled(facts), 0, "battlefield")
        source.sick = False
        source.set_counters("charge", 2 * ("charge" in text))
    card = compiled(custom_card("Goal", spell_type, cost, pt="1/1" * (spell_type == ELF)))
    layers.refresh(g)
    bill = Bill(0)
    bill.add(parse_cost(cost))
    bill.spell = permission.as_spell(pregame.add_card(g, card, 0, "hand"), 0, 0, None)
    return g, bill


def selections(pool, cost, purpose):
    """Each set of places in the pool that pays a cost."""
    pips = [*cost.pips, *[63] * cost.generic] if cost else []

    def allowed(mana):
        rule = mana.spending
        return rule is None or purpose == ("creature" if rule.spells else "artifact ability")

    usable = [at for at, mana in enumerate(pool) if allowed(mana)]
    distinct = {}
    for places in permutations(usable, len(pips)):
        if all(pool[at].kind & pip for at, pip in zip(places, pips, strict=True)):
            distinct.setdefault(tuple(sorted(describe(pool[at]) for at in places)), places)
    return distinct.values()


def describe(mana):
    return mana.kind, mana.source


def successors(g):
    for obj, ability in ways.usable(g, 0):
        purpose = "artifact ability" if "Artifact" in obj.now.type_line() else "ability"
        for places in selections(g.players[0].pool, ability.cost.mana, purpose):
            explorer = Explorer()
            while explorer.another_run():
                fork = g.fork()
                fork.director = explorer
                player = fork.players[0]
                player.pool = [unit for at, unit in enumerate(player.pool) if at not in places]
                work = activating.activate(fork, 0, fork.objects[obj.id], ability, QUICK, True)
                if asking.finish(work):
                    yield fork


def brute_force(g, cost, purpose):
    """Every position from which the pool pays the cost."""
    seen, waiting, found = set(), [g], []
    while waiting:
        position = waiting.pop()
        player = position.players[0]
        board = tuple(
            (permanent.id, permanent.tapped, permanent.count("charge"))
            for permanent in position.battlefield
        )
        used = tuple(sorted(position.turn_counts))
        key = board, used, player.life, tuple(sorted(map(describe, player.pool)))
        if key not in seen:
            seen.add(key)
            if selections(player.pool, parse_cost(cost), purpose):
                found.append(position)
            else:
                waiting.extend(successors(position))
    return found


def pay(g, bill):
    plan = payment.make_plan(payment.Supply(g, 0), bill, 0, None)
    assert payment.can_pay(payment.Supply(g, 0), bill) == (plan is not None)
    if plan is not None:
        asking.finish(payment.pay(g, bill, plan))
    return plan


def tapped(g):
    return {obj.id for obj in g.battlefield if obj.tapped}


@settings(max_examples=600)
@given(board=boards(TAP_ONLY + COSTLY + COSTLY), cost=costs, for_creature=st.booleans())
def test_a_way_is_found_exactly_when_there_is_one(board, cost, for_creature):
    g, bill = table(board, cost, ELF if for_creature else "Sorcery")
    possible = brute_force(g.fork(), cost, "creature" if for_creature else "sorcery")
    plan = pay(g, bill)
    assert (plan is not None) == bool(possible)
    if plan is not None:
        assert len(plan.spends[-1]) == parse_cost(cost).value()
        assert g.players[0].life >= 0


@settings(max_examples=300)
@given(board=boards(TAP_ONLY), cost=costs)
def test_nothing_needless_is_tapped_and_least_is_left_over(board, cost):
    g, bill = table(board, cost, ELF)
    possible = brute_force(g.fork(), cost, "creature")
    if pay(g, bill) is not None:
        assert not any(tapped(other) < tapped(g) for other in possible)
        least = min(len(other.players[0].pool) for other in possible) - parse_cost(cost).value()
        assert len(g.players[0].pool) == least


@settings(max_examples=200)
@given(plain=boards(PLAIN, 3), costly=boards(COSTLY[:7], 2), cost=costs)
def test_sources_that_cost_only_a_tap_are_preferred(plain, costly, cost):
    enough = brute_force(table(plain)[0], cost, "sorcery")
    g, bill = table(costly + plain, cost)
    plan = pay(g, bill)
    assert not enough or all(way.only_taps() for way in plan.ways)


@settings(max_examples=200)
@given(board=boards(PLAIN, 7), cost=costs)
def test_the_plain_path_agrees_with_the_general_one(board, cost):
    g, bill = table(board, cost)
    supply = payment.Supply(g, 0)
    assert supply.is_plain_for(bill)
    general = payment.general_plan(supply, bill, bill.versions(0)[0], 3, None)
    plain = payment.make_plan(supply, bill, 0, None)
    assert (plain and len(plain.ways)) == (general and len(general.ways))


@settings(max_examples=150)
@given(board=boards(TAP_ONLY + COSTLY, 6))
def test_predictions_agree_with_activating(board):
    g, _ = table(board)
    for obj, ability in ways.usable(g, 0):
        real = ways.explore(g, obj, ability)
        predicted = [
            variant for way in ways.list_ways(g, [(obj, ability)]) for variant in way.variants()
        ]
        assert {way.signature() for way in predicted} == {way.signature() for way in real}
        is_own = not any(text.startswith("Whenever") for _, text in board)
        if (
            is_own
            and ability.cost.tap
            and not ability.cost.actions
            and len(obj.now.abilities.mana) == 1
        ):
            kinds = {mana.kind for way in real for mana in way.output}
            assert prediction.could_produce(g, obj) == sum(kinds)


@pytest.mark.parametrize(("count", "payable"), [(40, True), (41, False)])
def test_a_large_board_is_paid_from_without_trying_every_subset(count, payable):
    g, bill = table([], f"{{{count - 2}}}{{G}}{{R}}")
    pool = Pool(builtin_only=True)
    treasure = compiled(custom_card("Trinket", *COSTLY[3][:1], text=COSTLY[3][1]))
    for card in [
        pool.card("Forest"),
        pool.card("Echoing Tarn"),
        pool.card("Island"),
        treasure,
    ] * 10:
        pregame.add_card(g, card, 0, "battlefield")
    layers.refresh(g)
    assert (pay(g, bill) is not None) == payable


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("Tap two untapped creatures you control: Add one mana of any color.", 6 + 2 * 3 + 9),
        ("Tap three untapped creatures you control: Add {G}{G}{G}.", 6 + 2 * 3 + 18),
    ],
)
@pytest.mark.parametrize("beyond", [0, 1])
def test_a_crowd_is_tapped_in_groups_that_spare_what_makes_mana_itself(text, most, beyond):
    trio = [(ELF, ""), (ELF, "{T}: Add {G}."), (ELF, "")]
    rich = (ELF, "{T}: Add {G}{G}{G}.")
    board = [(ELF, text), *trio * 3, rich, *trio * 3, rich, *[(ELF, "")] * 5]
    g, bill = table(board, f"{{{most + beyond}}}")
    assert (pay(g, bill) is None) == bool(beyond)
    assert len(tapped(g)) == (0 if beyond else len(board))


def test_a_search_that_gives_up_is_no_ruling():
    """Two abilities make ever more mana of five colors, and none of it can pay {C}."""
    (result,) = judge_text("""
cards:
  - name: Spinner
    cost: "{1}"
    type: Artifact
    text: |-
      {T}: Add {G}{G}.
      {1}, {Q}: Add one mana of any color.
  - {name: Void, cost: "{C}", type: Sorcery, text: You gain 1 life.}
players: {Alice: {battlefield: [Spinner], hand: [Void]}, Bob: {}}
script: [{cast: Void, refused: true}]
""")
    assert result.status == "error"
    assert "the search for a payment gave up" in result.message
    assert not re.search(r"\d{3}\.\d", result.message)
