"""The decisions about orders and loops, as a program or a bot meets them."""

import pytest

import manypaths as mp
from manypaths.catalog.pool import compiled, custom_card
from manypaths.engine import driver
from manypaths.engine.choices.decisions import PASS, Option
from manypaths.engine.continuous import layers
from manypaths.engine.turn import pregame, steps
from manypaths.game.migration import format_1_answers
from manypaths.game.table.moves import Move
from manypaths.game.table.sandbox import Sandbox

SPRING = "When this enchantment enters, you gain 1 life.\nWhenever you gain life, you gain 1 life."
RETURN = (
    "When this enchantment enters,"
    " return all creature cards from your graveyard to the battlefield."
)
LIFTS, GROUNDS = "All creatures have flying.", "All creatures lose flying."


def started(spell, **zones):
    """The first player has just cast an enchantment. The other cards are creatures with texts."""
    g = pregame.empty_game(["Ann", "Bob"], 0, False)
    for zone, texts in zones.items():
        for text in texts:
            card = compiled(custom_card(f"Beast {texts.index(text)}", "Creature", "", text, "2/2"))
            g.admit(card)
            pregame.add_card(g, card, 0, zone).sick = False
    pregame.add_card(g, compiled(custom_card("Spell", "Enchantment", "{0}", spell)), 0, "hand")
    layers.refresh(g)
    steps.start_at(g, "main1")
    g.step, g.priority, g.hands_on = g.upcoming.pop(), 0, 0b10
    running = driver.start(g)
    running.choose(next(option for option in running.decision.options if option.verb == "cast"))
    return running


def pass_until_asked(running):
    while running.decision and running.decision.kind == "priority" and running.state.stack:
        running.choose(PASS)
    return running.decision


@pytest.mark.parametrize(("first", "flies"), [(0, False), (1, True)])
def test_613_7m_the_order_is_a_decision_that_a_copy_meets_too(first, flies):
    running = started(RETURN, graveyard=[LIFTS, GROUNDS, ""])
    decision = pass_until_asked(running)
    assert (decision.kind, len(decision.options)) == ("order", 2)
    twin = running.copy()
    twin.answer(first)
    beast = twin.state.battlefield[-1]
    assert any(ability.keyword == "flying" for ability in beast.now.abilities.every) is flies


def test_732_2b_a_player_who_could_break_a_loop_is_asked_before_it_is_a_draw():
    running = started(SPRING, battlefield=["{T}: Destroy target enchantment."])
    for answer in ("no", "yes"):
        assert "let it end as a draw?" in pass_until_asked(running).prompt
        assert not running.state.over
        running.choose(Option(answer))
    assert (running.decision, running.state.trace[-1].rules) == (None, ["104.4b"])
    assert len(running.state.trace) < 100


def test_732_2b_at_a_table_whoever_refuses_the_draw_gets_to_act():
    cards = [
        {"name": "Spring", "cost": "{0}", "type": "Enchantment", "text": SPRING},
        {
            "name": "Seal",
            "cost": "{0}",
            "type": "Artifact",
            "text": "{T}: Destroy target enchantment.",
        },
    ]
    players = {"Ann": {"hand": ["Spring"]}, "Bob": {"battlefield": ["Seal"]}}
    table = Sandbox({"cards": cards, "players": players, "script": [{"cast": "Spring"}]})
    table.move(Move(go="resolve_all"))
    table.move(Move(option=Option("no").key()))
    assert (table.running.decision.kind, len(table.g.stack)) == ("priority", 1)


def test_104_4b_nobody_else_is_asked():
    running = started(SPRING)
    assert (pass_until_asked(running), running.state.over) == (None, True)


def test_an_old_save_gets_the_order_that_was_then_chosen_for_the_player():
    running = started(RETURN, graveyard=[LIFTS, GROUNDS])
    format_1_answers.replay(running, [PASS, PASS])
    assert running.decision.kind == "priority"
    assert [obj.name() for obj in running.state.battlefield] == ["Spell", "Beast 0", "Beast 1"]


def test_an_old_saves_order_of_identical_triggers_is_passed_over():
    running = started("", battlefield=["Whenever an enchantment enters, you gain 1 life."] * 2)
    second = Option("choose", running.state.battlefield[1].id, 1)
    format_1_answers.replay(running, [PASS, second, PASS, PASS])
    assert running.state.players[0].life == 22
    with pytest.raises(mp.IllegalAction):
        format_1_answers.replay(running, [Option("yes")])
