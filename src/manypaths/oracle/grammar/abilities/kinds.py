"""The kinds of ability, and the words that gate one."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Condition, Effect
from manypaths.model.changes import SetPT
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Gated, Whenever
from manypaths.oracle.grammar.abilities.casting import limit_on_x
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.paragraphs import ANY_TYPE
from manypaths.oracle.grammar.statics.predicates import CHOSEN_SIZE
from manypaths.oracle.grammar.triggers.conditions import at_step
from manypaths.oracle.parsing.phrases import Phrase

spell_ability = Phrase("spell-ability", "draw a card .")


@spell_ability.rule("<script>")
def _instructions(script: a.Script) -> Ability | None:
    """ "You may cast this card from your graveyard" is a static ability, even on a spell."""
    casts = [node.what for node in tree.walk(script, Ability) if isinstance(node, e.Cast)]
    return None if any(isinstance(what, d.ThisIn) for what in casts) else a.SpellAbility(script)


spell_ability.add(
    "<script> <x-limit> .", lambda script, limit: (a.SpellAbility(script), limit_on_x(limit))
)
spell_ability.add(
    "spree <spree-modes>",
    lambda modes: a.SpellAbility(
        a.Script(modes, s.ONE, s.Const(len(modes))), keyword="spree", rule="702.172"
    ),
)
spell_ability.add(
    "tiered <tiers>",
    lambda modes: a.SpellAbility(a.Script(modes), keyword="tiered", rule="702.183"),
)
spell_ability.add(
    "choose up to <number> {p} worth of modes . you may choose the same mode more than once ."
    " <paw-modes>",
    lambda worth, modes: a.SpellAbility(a.Script(modes, s.ZERO, worth, True)),
)


@spell_ability.rule(
    "tiered <paragraph> <sized-tiers>",
    "Tiered\nTarget creature has the chosen base power and toughness until end of turn.\n"
    "• Small — {0} — 1/1.\n• Large — {1} — 2/2.",
)
def _tiers_of_size(effect: Effect, tiers: tuple[Any, ...]) -> Ability | None:
    modes = tuple(
        a.Mode(tree.substitute(effect, CHOSEN_SIZE, SetPT(*size)), text=text, cost=cost)
        for cost, size, text in tiers
    )
    tiered = a.SpellAbility(a.Script(modes), keyword="tiered", rule="702.183")
    return tiered if CHOSEN_SIZE in tree.walk(effect) else None


ability = Phrase("ability", "{T}: draw a card .")
ability.include(
    "exile-ability",
    "counter-ability",
    "attachment-ability",
    "drafting-ability",
    "combat-ability",
    "activated-ability",
    "casting-ability",
    "pregame-ability",
    "text-ability",
    "triggered-ability",
)


def _gated(condition: Condition, number: str, found: Any) -> tuple[Ability, ...]:
    abilities = found if isinstance(found, tuple) else (found,)
    return tuple(Gated(condition, gated, rule=number) for gated in abilities)


for _words, _mark, _least, _number in (
    ("max speed", s.Marked("speed", s.YOU), 4, "702.178"),
    ("solved", s.Marked("solved", s.THIS), 1, "702.169"),
    ("∞", s.Marked("harnessed", s.THIS), 1, "702.186"),
):
    ability.add(
        f"{_words} — <ability>", partial(_gated, s.Compare(_mark, ">=", s.Const(_least)), _number)
    )


def _to_solve(condition: Condition) -> Ability:
    unsolved = s.Compare(s.Marked("solved", s.THIS), "=", s.ZERO)
    solve = a.script_of(e.Designate(s.THIS, "solved"))
    return Whenever(
        at_step(ME, terms.END_STEP), s.AllOf((condition, unsolved)), solve, rule="719.3a"
    )


ability.add("to solve — <condition> .", _to_solve)
ability.add(
    "you may discard this card any time you could cast an instant .", a.Discardable(rule="116.2e")
)
ability.add("<replacement>", lambda replacement: replacement)
ability.add("<statics>", lambda statics: statics)


@spell_ability.rule(
    "<statement> .", "Destroy two target creatures of the creature type of your choice.", SET_PHRASE
)
def _type_before_targets(effect: Effect) -> Ability | None:
    aims = tuple(node for node in tree.walk(effect) if isinstance(node, s.Target))
    if ANY_TYPE not in tree.walk(aims):
        return None
    script = a.script_of(tree.substitute(effect, ANY_TYPE, s.OfChosenType()))
    return a.SpellAbility(replace(script, announced=e.ChooseType("creature")))
