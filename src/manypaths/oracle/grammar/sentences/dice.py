"""What is said of the results of dice (706), and what modifies those and coins (705)."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Replacement, Script, Static, script_of
from manypaths.model.base import Ability, Amount, Effect, Ref
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.sentences.amending import FollowUp
from manypaths.oracle.grammar.sentences.clauses import Said
from manypaths.oracle.grammar.sentences.paragraphs import Paragraph
from manypaths.oracle.grammar.sentences.votes import so_many_times
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.parsing.phrases import Phrase

_POSSIBLE = tuple(range(101))
_DIFFERENT = s.Rolled(_POSSIBLE, different=True)


def _showing(result: Amount) -> Amount | None:
    return s.Rolled((result.value,)) if isinstance(result, s.Const) else None


outcome = Phrase("dice-outcome", "odd result")
outcome.add("odd result", s.Rolled(_POSSIBLE[1::2]))
outcome.add("even result", s.Rolled(_POSSIBLE[::2]))
outcome.add("different result", _DIFFERENT)
outcome.add("result of <number>", _showing)

Phrase("dice-countable").add("<dice-outcome>", lambda count: count)
statement = Phrase("dice-statement")
statement.add("for each <dice-outcome> , <statement>", so_many_times)

term = Phrase("dice-term")
term.add("( that result / the roll )", d.Tallied("rolled"))
term.add("the other result", s.OTHER_ROLL)
term.add("the total of those results", s.ROLLS)
term.add("the greatest number of stored results on it of the same value", s.StoredAlike())

fact = Phrase("dice-fact")
fact.add("you rolled doubles", s.Compare(_DIFFERENT, "=", s.ONE))  # 706.5
fact.add(
    "you rolled <number> exactly <number> times",
    lambda result, times: (count := _showing(result)) and s.Compare(count, "=", times),
)

fact.add(
    "any of those results was <number> or higher",
    lambda least: (
        s.some(s.Rolled(_POSSIBLE[least.value :])) if isinstance(least, s.Const) else None
    ),
)
fact.add(
    "( the roll was / you rolled ) <number> or higher",
    lambda least: s.Compare(d.Tallied("rolled"), ">=", least),
)
fact.add(
    "you've rolled <comparison> dice this turn",
    lambda test: s.Compare(s.Occurrences(_yours("rolls a die")), *test),
)
_OWN_RESULT = s.Result(s.DIE_RESULT.name, by=s.CANDIDATE)
_IS_HIGHEST = s.Satisfies(
    s.Compare(_OWN_RESULT, "=", s.Across("greatest", s.EVERYONE, _OWN_RESULT))
)


@statement.rule(
    "each player rolls a <die> . if one or more opponents had the highest result , <this> can't"
    " attack those players or planeswalkers they control this combat"
)
def _spares_the_highest(roll: e.RollDie, creature: Ref) -> Effect:
    spared = s.Var("highest rollers")
    theirs = s.both(s.ControlledBy(spared), s.Not(s.OfType(types.BATTLE)))
    return e.then(
        e.Do(s.EVERYONE, roll),
        d.Ready(e.Select(s.Bind(spared.name, s.Only(s.OPPONENTS, _IS_HIGHEST)))),
        e.Apply(creature, cant(terms.ATTACK, other=theirs), c.Duration(c.END_OF_COMBAT)),
    )


@Phrase("dice-follow-up").rule("if the result is 0 or less , <statement>")
def _below_the_table(effect: Effect) -> FollowUp:
    def amend(roll: Effect) -> Effect | None:
        if not isinstance(roll, e.RollDie) or roll.rows:
            return None
        return replace(roll, tops=(0,), rows=(effect,), lowest=-e.NO_TOP)

    return FollowUp(amend, True)


_Indicated = tuple[Effect, ...]


def _indicated(result: Amount, abilities: tuple[Ability, ...]) -> Effect | None:
    count, gain = _showing(result), e.Apply(s.THIS, (c.Grant(abilities),), c.THIS_TURN)
    return None if count is None else e.Repeat(count, gain)


Phrase("indicated-ability", "• 2 — menace").add("• <number> — <granted>", _indicated)
indicated = Phrase("indicated-abilities", "• 2 — menace")
indicated.add("<indicated-ability>", lambda row: (row,))
indicated.add("<indicated-abilities> <indicated-ability>", lambda rows, row: (*rows, row))

script = Phrase("dice-script")


@script.rule(
    "<sentences> for each other result , it gains the indicated ability until end of turn ."
    " <sentences> <indicated-abilities>",
    "Roll two d6. For each result of 1, this creature gets +1/+0 until end of turn. For each other"
    " result, it gains the indicated ability until end of turn. Draw a card.\n• 2 — menace",
)
def _by_result(before: Paragraph, after: Paragraph, rows: _Indicated) -> Script:
    return script_of(e.then(before.effect(), *rows, after.effect()))


# Modifiers (705.3, 706.2)

rule_change = Phrase("dice-rule-change")
rule_change.add(
    "the first time you flip one or more coins each turn , those coins come up heads and you win"
    " those flips",
    Static(s.YOU, rule(RuleKind.WINS_FIRST_FLIPS)),
)


def _yours(deed: terms.Deed) -> s.Pattern:
    return s.Pattern(terms.DEED, player=ME, detail=deed)


replacement = Phrase("dice-replacement")
replacement.add(
    "if you would flip a coin , instead flip two coins and ignore one .",
    Replacement(_yours("would flip"), e.SetAmount(s.Product(s.Const(2), s.ThatMuch()))),
)
_UNUSED = s.Compare(s.TimesUsed("done"), "=", s.ZERO)
_ADJUST = (
    "after you roll a die , you may <optional@> . if you do , increase or decrease the result by"
    " <number> ."
)


def _adjustment(price: Said, by: Amount, once: bool = False) -> Replacement:
    ways = (s.Sum(s.ThatMuch(), by), s.Sum(s.ThatMuch(), s.Product(s.Const(-1), by)))
    adjust = e.Either(("increase", "decrease"), tuple(map(e.SetAmount, ways)), free=True)
    paid = e.May(s.YOU, e.Once(price[0]) if once else price[0], d.Ready(adjust), text=price[1])
    return Replacement(_yours("may adjust a roll"), e.If(_UNUSED, paid) if once else paid)


_SAMPLE = (
    "After you roll a die, you may pay 1 life. If you do, increase or decrease the result by 1."
)
replacement.add(_ADJUST, _adjustment, _SAMPLE)
replacement.add(
    f"{_ADJUST} do this only once each turn .",
    lambda offer, by: _adjustment(offer, by, True),
    f"{_SAMPLE} Do this only once each turn.",
)


@replacement.rule(
    "once each turn , you may pay <mana-cost> to reroll one or more dice you rolled ."
)
def _reroll(price: ManaCost) -> Replacement:
    paid = e.May(
        s.YOU, e.Once(e.Pay(e.Cost(price))), e.Reroll(), text=f"pay {price.text} to reroll"
    )
    return Replacement(_yours("may reroll"), d.Ready(e.If(_UNUSED, paid)))


x_row = Phrase("x-row", "1—9 | x is one .")
x_row.add("<number> [—|– <number>] | x is <number> .", lambda low, high, x: (low, high or low, x))
x_rows = Phrase("x-rows", "1—9 | x is one . 10—20 | x is two .")
x_rows.add("<x-row> <x-row>", lambda *rows: rows)
x_rows.add("<x-rows> <x-row>", lambda rows, row: (*rows, row))


@script.rule("roll a <die> . <sentences> <x-rows>")
def _x_by_table(roll: e.RollDie, rest: Any, rows: tuple[tuple[s.Const, ...], ...]) -> Script | None:
    """The table says what X is in the instructions before it (706.3a)."""
    x, tops = s.Result("x"), tuple(high.value for _, high, _ in rows)
    if [low.value for low, _, _ in rows] != [top + 1 for top in (0, *tops[:-1])]:
        return None
    noting = replace(roll, tops=tops, rows=tuple(e.Note(x.name, value) for _, _, value in rows))
    return script_of(e.then(noting, tree.substitute(rest.effect(), s.X(), x)))


statement.add(
    "the next time <player> would roll one or more dice this turn , instead they roll that many"
    " dice plus one and you choose one of those rolls to ignore",
    lambda player: e.Establish(
        Replacement(s.Pattern(terms.DEED, player=s.Among(player), detail="would roll"), e.AddDie()),
        c.THIS_TURN,
        once=True,
    ),
)
