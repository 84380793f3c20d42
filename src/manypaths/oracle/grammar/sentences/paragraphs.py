"""Sentences, and how they run on into paragraphs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.abilities import Replacement, Script, script_of
from manypaths.model.base import Ability, Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.preferences import FOLLOWS_ON, SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import (
    Amend,
    Conditional,
    FollowUp,
    Repetition,
    amend_last,
    with_fields,
)
from manypaths.oracle.grammar.sentences.clauses import is_misattributed
from manypaths.oracle.parsing.phrases import Phrase
from manypaths.oracle.parsing.tokens import Token

# A follow-up changes the sentence before it, or has no reading.
MAX_READINGS = 8

sentence = Phrase("sentence", "draw a card .")
sentence.include(
    "casting-sentence",
    "counter-sentence",
    "exile-sentence",
    "idiomatic-sentence",
    "idiomatic-sacrifice-sentence",
    "idiomatic-permanent-sentence",
    "damage-sentence",
    "outcome-sentence",
    "library-sentence",
    "revealing-sentence",
    "free-spell-sentence",
    "keyword-counter-sentence",
    "suspend-sentence",
    "repeating-sentence",
    "coin-sentence",
    "seating-sentence",
)
sentence.add("<follow-up> .", lambda effect: effect, prefer=FOLLOWS_ON)
sentence.add("[then] <statement> .", lambda effect: effect)
sentence.add(
    "[then] if <condition> , <statement> .", lambda test, effect: Conditional(e.If(test, effect))
)
sentence.add(  # 603.7h
    "when this ability resolves for the <ordinal> time this turn , <statement> .",
    lambda nth, effect: e.If(
        s.Compare(s.TimesUsed("resolved"), "=", nth),
        e.Reflex(d.Whenever(d.Watch(()), None, script_of(effect))),
    ),
)
sentence.add(
    "if you search|searched your library this way , [<order> , then] shuffle .",
    lambda first: e.If(s.some(s.Count(s.SEARCHED)), e.then(first or e.NOTHING, e.Shuffle())),
)
sentence.add(
    "if they search their library this way , they shuffle .",
    e.Do(s.Only(s.EVERYONE, s.Among(s.SEARCHED)), e.Shuffle()),
)


@dataclass(frozen=True)
class Paragraph:
    """The sentences so far. `open` means that the last began with a condition."""

    done: tuple[Effect, ...]
    open: bool = False

    def effect(self) -> Effect:
        whole = e.then(*self.done)
        return e.Repeat(None, whole) if self.goes_round() else whole

    def goes_round(self) -> bool:
        """Whether it says to "repeat this process", which is all of it so far."""
        return tree.contains(e.Seq(self.done), e.Again, e.Repeat)


sentences = Phrase("sentences", "draw a card .")


def _after(body: Effect, new: Effect) -> Effect:
    last = body.steps[-1] if isinstance(body, e.Seq) else body
    is_open = isinstance(last, e.If) or getattr(last, "then", e.NOTHING) != e.NOTHING
    is_conditional = isinstance(new.effect if isinstance(new, d.Dependent) else new, e.If)
    return d.Trailing(body, new) if is_open and not is_conditional else e.then(body, new)


def _each_reading(effect: Effect, go_on: Callable[[Effect], list[Effect | None]]) -> Effect | None:
    options = effect.options if isinstance(effect, d.Alternatives) else (effect,)
    found = [reading for option in options for reading in go_on(option) if reading is not None][
        :MAX_READINGS
    ]
    return d.Alternatives(tuple(found)) if len(found) > 1 else next(iter(found), None)


def _body(effect: Effect) -> Effect | None:
    """The instructions of a delayed, reflexive or replacement ability that is being drafted."""
    ability = effect.ability if isinstance(effect, (e.Establish, e.Reflex)) else None
    if isinstance(ability, d.Whenever) and isinstance(ability.script, Script):
        return ability.script.modes[0].effect
    return ability.effect if isinstance(ability, Replacement) and not ability.text else None


def _within(effect: Effect, amend: Amend, kinds: Any = (e.Establish, e.Reflex)) -> Effect | None:
    """Apply a change to the body of the ability that a sentence ends by setting up."""

    def change(last: Any) -> Effect | None:
        body = _body(last) if isinstance(last, kinds) else None
        changed = None if body is None else amend(body)
        if changed is None:
            return None
        if isinstance(last.ability, Replacement):
            return with_fields(last, ability=replace(last.ability, effect=changed))
        return with_fields(last, ability=replace(last.ability, script=script_of(changed)))

    return amend_last(effect, change)


def _next_sentence(so_far: Paragraph, effect: Effect, is_conditional: bool) -> Paragraph | None:
    """After a delayed ability, a sentence may be a part of that, or the next instruction."""
    *earlier, last = so_far.done

    def beside(previous: Effect) -> Effect:
        return (
            d.Trailing(previous, effect)
            if so_far.open and not is_conditional
            else e.then(previous, effect)
        )

    def inside(previous: Effect) -> Effect | None:
        return _within(previous, lambda body: _after(body, d.Dependent(effect)))

    is_on_cards = isinstance(effect, e.Apply) and effect.on_cards_in != ""
    if isinstance(last, d.Each) and is_on_cards and d.IT in tree.walk(effect):
        each = replace(last, effect=e.then(last.effect, effect))  # "it gains suspend"
        return Paragraph((*earlier, each), so_far.open)
    if isinstance(last, d.Alternatives) or inside(last) is not None:
        both = _each_reading(last, lambda previous: [inside(previous), beside(previous)])
        return None if both is None else Paragraph((*earlier, both), so_far.open or is_conditional)
    if so_far.open and not is_conditional:
        return Paragraph((*earlier, beside(last)), True)
    return Paragraph((*so_far.done, effect), is_conditional)


def _continue(
    so_far: Paragraph,
    new: Effect | Conditional | FollowUp | Repetition,
) -> Paragraph | None:
    if isinstance(new, Repetition):
        return Paragraph((replace(new.loop, effect=so_far.effect()),)) if so_far.done else None
    effect = new.effect if isinstance(new, Conditional) else new
    if not so_far.done:
        return None if isinstance(effect, FollowUp) else Paragraph((effect,), effect is not new)
    *earlier, last = so_far.done
    if isinstance(effect, FollowUp) and effect.far:
        whole = effect.amend(e.then(*so_far.done))
        return None if whole is None else Paragraph((whole,), so_far.open)
    if isinstance(effect, FollowUp):
        amended = _each_reading(
            last, lambda previous: [effect.amend(previous) or _within(previous, effect.amend)]
        )
        return (
            None
            if amended is None
            else Paragraph((*earlier, amended), so_far.open or effect.conditional)
        )
    if so_far.goes_round():
        return Paragraph((so_far.effect(), effect), effect is not new)
    if (
        reflexive := _within(last, lambda previous: _after(previous, effect), e.Reflex)
    ) is not None:
        return Paragraph((*earlier, reflexive), so_far.open)  # 603.12
    return _next_sentence(so_far, effect, effect is not new)


sentences.add("<sentence>", lambda first: _continue(Paragraph(()), first))
sentences.add("<sentences> <sentence>", _continue)

# What happens in place of an event, where "instead" ends the first sentence.
in_its_place = Phrase("sentences-instead", "draw a card instead .")
in_its_place.add("<statement> instead .", lambda effect: Paragraph((effect,)))
in_its_place.add("<sentences-instead> <sentence>", _continue)

paragraph = Phrase("paragraph", "draw a card .")
paragraph.include(
    "exile-paragraph",
    "combat-paragraph",
    "damage-paragraph",
    "outcome-paragraph",
    "face-down-paragraph",
    "counter-paragraph",
    "choice-paragraph",
    "library-paragraph",
    "one-of-two-paragraph",
    "revealing-paragraph",
    "hand-paragraph",
    "free-spell-paragraph",
    "text-paragraph",
)
paragraph.add("<sentences>", Paragraph.effect)
paragraph.add(
    "repeat the following process <times-over> . <sentences>",
    lambda times, process: e.Repeat(times, process.effect()),
)


paragraph.add(
    "repeat the following process for each opponent in turn order . <sentences>",
    lambda process: d.Each(s.OPPONENTS, process.effect()),
)


@paragraph.rule("<paragraph> <table-row>", "Roll a d20.\n1—20 | Draw a card.")
def with_row(effect: Effect, row: tuple[int, int, Effect]) -> Effect | None:
    """A die's table of results (706.3a), whose rows must follow on."""

    def amend(roll: Effect) -> Effect | None:
        if isinstance(roll, e.RollDie) and not roll.tops and row[0] < 1:
            return replace(roll, tops=(row[1],), rows=(row[2],), lowest=row[0])
        if isinstance(roll, e.RollDie) and row[0] == (roll.tops[-1] if roll.tops else 0) + 1:
            return replace(roll, tops=(*roll.tops, row[1]), rows=(*roll.rows, row[2]))
        return None

    return amend_last(effect, amend)


table_row = Phrase("table-row", "1—9 | draw a card .")


def _row(low: s.Const, high: s.Const | None, result: Paragraph) -> tuple[int, int, Effect] | None:
    if not isinstance(low, s.Const) or not isinstance(high or low, s.Const):
        return None
    return low.value, (high or low).value, result.effect()


table_row.add("<number> [—|– <number>] | <sentences>", _row)
table_row.add(
    "<number> | <title> [!] — <sentences>", lambda number, _, result: _row(number, None, result)
)
table_row.add("<number> + | <sentences>", lambda low, said: _row(low, s.Const(e.NO_TOP), said))
table_row.add("<number> — <sentences>", lambda number, result: _row(number, None, result))
table_row.add(
    "<number> or <number> — <sentences>",
    lambda low, high, result: (
        _row(low, high, result) if high == s.Const(getattr(low, "value", 0) + 1) else None
    ),
    "1 or 2 — Draw a card.",
)
table_row.add(
    "<number> or less | <sentences>", lambda high, result: _row(s.Const(-e.NO_TOP), high, result)
)


def _hyphenated(token: Token) -> tuple[s.Const, ...] | None:
    ends = token.word.split("-")
    return (
        tuple(s.Const(int(end)) for end in ends) if re.fullmatch(r"\d+-\d+", token.word) else None
    )


Phrase("hyphenated-range", "1-9", _hyphenated)
table_row.add(
    "<hyphenated-range> | <sentences>", lambda ends, result: _row(ends[0], ends[1], result)
)
ANY_TYPE = s.Among(d.Pronoun("of your choice"))
ANY_COLOR_CHOSEN = s.Among(d.Pronoun("color of your choice"))
_CHOICES: dict[Filter, tuple[Effect, Filter]] = {
    ANY_TYPE: (e.ChooseType("creature"), s.OfChosenType()),
    ANY_COLOR_CHOSEN: (e.ChooseColor(s.Fixed(ALL_COLORS)), s.OfColor(s.ChosenColor())),
}


def _chosen_first(effect: Effect) -> Effect | None:
    """A type or a color "of your choice" is chosen before the instruction is followed."""
    said = [part for part in tree.walk(effect) if isinstance(part, s.Among) and part in _CHOICES]
    if not said or tree.contains(effect, s.Target):
        return None
    choose, chosen = _CHOICES[said[0]]
    return e.then(choose, tree.substitute(effect, said[0], chosen))


sentence.add(
    "<statement> .",
    _chosen_first,
    "Destroy all creatures of the creature type of your choice.",
    prefer=SET_PHRASE,
)


def _any_may(players: Ref, action: tuple[Effect, str], if_any: bool, then: Effect) -> Effect | None:
    """Each in turn has the choice, whatever the others have done."""
    if is_misattributed(players, action):
        return None
    takers, (option, text) = s.Result("takers"), action
    done: Amount = takers
    source = option.subject if isinstance(option, d.About) else None
    if isinstance(option, d.About):  # "have it deal 4 damage to them"
        option = tree.substitute(option.body, d.Pronoun("them or player"), s.ACTOR)
    option = tree.substitute(option, d.THAT_PLAYER, s.ACTOR)
    if tree.contains(option, (s.Target, d.Pronoun)) or tree.contains(then, s.Var, Ability):
        return None
    offer = e.May(s.ACTOR, option, e.Note(takers.name, s.ONE), text=text)
    offers: Effect = e.ForEach(players, e.Do(s.EACH, offer), s.EACH.name)
    if isinstance(option, (e.Sacrifice, e.Discard, e.Move)):  # it all goes at once (101.4)
        offers, done = e.Offer(players, option, is_cost=True, text=text), s.Count(s.TAKERS)
    return e.then(
        offers if source is None else d.About(source, d.Ready(offers)),
        e.If(s.some(done) if if_any else s.Compare(done, "=", s.ZERO), then),
    )


if_any = Phrase("if-any", "if a player does")
if_any.add("if ( a player does / they do )", True)
if_any.add("if no one does", lambda: False)
for _word, _players in (("player", s.EVERYONE), ("opponent", s.OPPONENTS)):
    sentence.add(
        f"any {_word} may <optional@> . <if-any> , <statement> .", partial(_any_may, _players)
    )
sentence.add(
    "<simple-clause> unless a player has <this> deal <number@> damage to them .",
    lambda effect, source, number: _any_may(
        s.EVERYONE,
        (e.Damage(source, (e.Hit(number[0], s.ACTOR),)), f"be dealt {number[1]} damage"),
        False,
        effect,
    ),
)
