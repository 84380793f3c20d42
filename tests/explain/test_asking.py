"""`ask`: the situations that it plays, and what it says when it can't."""

import re

import pytest

import manypaths as mp
from manypaths.catalog import rulebook
from manypaths.catalog.search.words import table
from manypaths.catalog.store import Store
from manypaths.explain.asking import ranking
from manypaths.scenarios.judging import judge_text

from helpers.command import run
from helpers.stores import copy_cards

# A card that no rules engine could play.
UNSUPPORTED = "Chaos Orb"


def judged(situation):
    (result,) = judge_text(situation.scenario)
    assert result.status == "passed", result.message
    return result


def as_asked(question):
    answer = mp.ask(question)
    assert answer.situations[0].as_asked, answer.notes
    return answer.situations[0]


@pytest.mark.parametrize(
    ("one", "other", "rule", "said"),
    [
        ("Wrath of God", "Darksteel Colossus", "702.12b", "Darksteel Colossus is indestructible"),
        ("Rest in Peace", "Blood Artist", "700.4", "Without Rest in Peace"),
        ("Krosan Grip", "Sensei's Divining Top", "702.61a", "split second"),
        ("Grafdigger's Cage", "Reanimate", "614.17d", "can't enter the battlefield"),
        ("Mycosynth Lattice", "Karn, the Great Creator", "602.5", "Test Land"),
        ("Pacifism", "Gladecover Scout", "702.11b", "Illegal"),
        ("Winter Orb", "Seedborn Muse", "502.3", "untaps in other players' untap steps"),
        ("Lightning Bolt", "Phyrexian Fleshgorger", "702.21a", "is countered"),
        ("Platinum Angel", "Pact of Negation", "104.3", "can't lose the game"),
    ],
)
def test_two_cards_meet(pool, one, other, rule, said):
    answer = mp.ask(one, other)
    assert answer.cards == [one, other]
    first = answer.situations[0]
    assert rule in first.rules
    assert said in first.answer
    for situation in answer.situations:
        assert not situation.as_asked
        assert len(situation.rules) <= 5
        judged(situation)


def test_an_order_that_matters_is_told_both_ways(pool):
    answer = mp.ask("Hardened Scales", "Doubling Season").situations[0].answer
    assert "3 +1/+1 counters" in answer
    assert "4 +1/+1 counters" in answer


def test_cards_that_have_nothing_to_do_with_each_other(pool):
    answer = mp.ask("Mox Ruby", "Howling Mine")
    assert answer.situations == []
    assert "In no situation" in answer.notes[0]


def test_one_card_is_shown_doing_its_job(pool):
    situations = mp.ask("Mulldrifter").situations
    assert "draws 2 cards" in situations[0].answer
    assert "with evoke" in situations[1].title
    assert all(map(judged, situations))


def test_a_scenario_expects_what_is_claimed(pool):
    situation = as_asked("Ann controls Soul Warden and casts Raise the Alarm. What happens?")
    assert "Ann gains 2 life" in situation.answer
    judged(situation)
    (without,) = judge_text(situation.scenario.replace("[Soul Warden,", "[Sol Ring,"))
    assert "life is 20, not 22" in without.message


@pytest.mark.parametrize(
    ("question", "player", "key", "value"),
    [
        (
            "Avery attacks with Colossal Dreadmaw. Nathan blocks with Hill Giant, and then Avery"
            " casts Murder targeting Hill Giant. How much damage does Nathan take?",
            "Nathan", "life", 14,
        ),
        (
            "Ada casts Divination. In response, Ned casts Counterspell. Ada responds with Negate.",
            "Ada", "hand", {"Wastes": 2},
        ),
        (
            "Aria controls Grizzly Bears and casts Giant Growth on it. In response, Noah casts"
            " Shock targeting the Bears. What happens?",
            "Aria", "graveyard", {"Giant Growth": 1, "Grizzly Bears": 1},
        ),
        (
            "Aya casts Burst Lightning kicked targeting Nico's Serra Angel. Does it die?",
            "Nico", "graveyard", {"Serra Angel": 1},
        ),
        (
            "Aiden is at 3 life and controls Platinum Angel. Nova casts Lava Spike at Aiden.",
            "Aiden", "life", 0,
        ),
        ("Alma controls two Soul Wardens. Nate plays Dryad Arbor.", "Alma", "life", 22),
        ("A controls Panharmonicon and casts Elvish Visionary.", "A", "hand", {"Wastes": 2}),
        (
            "My opponent Murders my Doomed Traveler. Do I get a token?",
            "Alice", "graveyard", {"Doomed Traveler": 1},
        ),
        (
            "Andy controls Goblin Bombardment and Blood Artist, and sacrifices Blood Artist to"
            " Goblin Bombardment. What happens?",
            "Bob", "life", 18,
        ),
    ],
)  # fmt: skip
def test_what_a_question_tells_is_played(pool, question, player, key, value):
    assert judged(as_asked(question)).position["players"][player][key] == value


@pytest.mark.parametrize(
    ("question", "said"),
    [
        (
            "Alba casts Think Twice from their graveyard using flashback. Nash counters it with"
            " Remand. Where does Think Twice go?",
            "Think Twice ends up in exile.",
        ),
        (
            "Amos controls a 1/1 Soldier token and casts Cloudshift on it. Does it come back?",
            "Soldier Token ends up gone.",
        ),
        ("Alfie has no cards in their library and casts Opt. Who wins?", "Alfie loses and Bob"),
        (
            "Nadir controls Pithing Needle naming Llanowar Elves. Can Alice tap Llanowar Elves for"
            " mana?",
            "It is legal: Alice activates Llanowar Elves.",
        ),
        (
            "Amelia evokes Mulldrifter. With the triggers on the stack, she casts Cloudshift on it."
            " Does it survive?",
            "Mulldrifter ends up on the battlefield",
        ),
        (
            "Avery controls Dark Confidant. The top card of their library is Shock. How much life"
            " do they lose during their upkeep?",
            "Avery ends at 19 life",
        ),
        (
            "Ada casts Mana Leak targeting Nico's Hill Giant. Nico pays {3}. Does it resolve?",
            "Hill Giant ends up on the battlefield",
        ),
        ("Aiden has played a land this turn. He plays a Forest. Is that legal?", "Illegal"),
        (
            "Al attacks with Hill Giant and Bear Cub. Nico blocks the Giant with Wall of Wood and"
            " the Cub with Serra Angel. Does the Cub die?",
            "Bear Cub ends up in Al's graveyard.",
        ),
    ],
)  # fmt: skip
def test_an_answer_leads_with_what_was_asked(pool, question, said):
    situation = as_asked(question)
    assert situation.answer.startswith(said)
    judged(situation)


def test_a_draw_step_is_reached_without_passing_another(pool):
    answer = as_asked("Al and Noel each control a Howling Mine. Al begins their draw step.").answer
    assert "Al draws 3 cards" in answer
    assert "Noel draws" not in answer


def test_a_target_that_is_named_goes_to_the_trigger_that_has_one(pool):
    answer = as_asked("Al casts Foray of Orcs targeting Nico's Bear Cub. Does the Cub die?").answer
    assert answer.startswith("Bear Cub ends up in Nico's graveyard.")


def test_a_player_who_is_aimed_at_has_what_is_said_of_them(pool):
    question = "Aiden casts Cruel Edict targeting Nyla, who controls Sigarda, Host of Herons."
    assert as_asked(question).title.startswith("Nyla controls Sigarda")


def test_a_cast_that_madness_has_made_is_not_made_again(pool):
    question = "Al has Fiery Temper in hand. Nola casts Mind Rot on Al. Can Al cast Fiery Temper?"
    answer = as_asked(question).answer
    assert "Nola loses 3 life" in answer
    assert "Illegal" not in answer


def test_a_play_that_is_illegal_is_answered_with_the_reason(pool):
    situation = as_asked("Al controls Serra Angel enchanted with Pacifism. Can Al attack with it?")
    assert "508.1c" in situation.rules
    assert "refused" in situation.scenario
    judged(situation)


def test_nothing_is_added_to_make_a_play_work(pool):
    assert "0/1" in as_asked("Amy casts Tarmogoyf. How big is it?").answer
    assert "Illegal" in as_asked("Amy controls Mox Opal. Can Amy activate Mox Opal?").answer


def test_what_the_question_leaves_open_is_shown(pool):
    situation = as_asked("Ariel controls Doubling Season and casts Walking Ballista.")
    assert "X is 2" in situation.assumed


@pytest.mark.parametrize(
    ("question", "unread"),
    [
        ("Amy controls Soul Warden, and Nico doesn't cast Grizzly Bears.", "doesn't cast"),
        ("Amy controls Soul Warden. Nico shuffles, and casts Grizzly Bears.", "shuffles"),
        ("Amy controls Soul Warden. Nico casts Shock. Pat casts Opt.", "more than two players"),
    ],
)
def test_what_was_not_read_is_never_played_as_asked(pool, question, unread):
    answer = mp.ask(question)
    assert unread in answer.notes[0]
    assert not any(situation.as_asked for situation in answer.situations)


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("how does trample work with deathtouch", "No card was found"),
        ("Does Blod Mooon of Doom stop trample?", "No card is named “Blod Mooon of Doom”"),
        (f"{UNSUPPORTED} and Darksteel Colossus", f"{UNSUPPORTED} is not supported"),
    ],
)
def test_what_cannot_be_played_still_gets_rules(pool, question, note):
    answer = mp.ask(question)
    assert answer.situations == []
    assert note in answer.notes[0]
    assert answer.rules


def test_rules_are_ranked_by_what_the_cards_do(pool):
    rules = mp.ask("Can I overload Cyclonic Rift off of Omniscience?").rules
    assert set(rules[:2]) == {"118.9a", "702.96a"}  # one alternative cost only, and overload is one


def test_a_ruling_that_the_rules_have_overturned_is_marked(pool):
    first, second, *_ = mp.ask("Blood Moon", "Urza's Saga").rulings
    assert (first.date, first.overturned_by) == ("2021-06-18", "714.4")
    assert second.overturned_by is None


def test_with_cards_and_no_rulebook(pool, tmp_path):
    store = Store(tmp_path / "few")
    copy_cards(pool, store, ["Wrath of God", "Darksteel Myr", "Plains", "Wastes"])
    answer = mp.ask("Wrath of God", "Darksteel Myr", store=store)
    assert "No rules have been imported" in answer.notes[0]
    assert "702.12b" in answer.situations[0].rules


@pytest.mark.parametrize("question", ["", "  ", "Opt " * 300])
def test_bad_questions(pool, question):
    with pytest.raises(mp.BadInput, match="the question is"):
        mp.ask(question)


def test_with_no_data():
    with pytest.raises(mp.MissingData, match="data update"):
        mp.ask("Humility")


def test_each_cue_has_real_rules_and_patterns():
    for rules, worth, *patterns in table("cues.tsv", ranking.__file__):
        assert set(rules.split()) <= rulebook.cited_fingerprints().keys()
        assert float(worth) > 0
        assert any([re.compile(pattern).pattern for pattern in patterns])


def test_a_position_tells_of_no_trigger_that_it_has_dropped(pool):
    (result,) = judge_text("players: {Alice: {battlefield: [Dark Depths]}, Bob: {}}")
    assert [line for line in result.trace if line.kind == "trigger"] == []


def test_the_command(pool, tmp_path):
    file = tmp_path / "moon.yaml"
    shown = run("ask", "blood", "moon", "urzas", "saga", "--save", file)
    assert "Cards: Blood Moon; Urza's Saga" in shown.out
    assert "Overturned by 714.4" in shown.out
    assert {result.status for result in mp.judge(file)} == {"passed"}
    again = run("ask", "Opt", "--save", file, "--json")
    assert (again.status, again.json) == (2, {"error": f"{file}: File exists"})


def test_the_commands_json(pool):
    answer = run("ask", "does bolt kill goyf", "--json").json
    assert answer["cards"] == ["Lightning Bolt", "Tarmogoyf"]
    assert answer["situations"][0].keys() >= {"title", "answer", "rules", "scenario"}
    assert answer["rules"]
    assert answer["rulings"][0].keys() >= {"card", "date", "text"}
