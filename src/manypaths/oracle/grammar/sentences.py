"""Clauses, and statements: how instructions are joined and qualified.

Where English leaves the reach of a qualifier in doubt ("A and B unless C"), there is no reading.
"""

import re
from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, Script, script_of
from manypaths.model.base import Ability, Condition, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar import costs
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.grammar.preferences import NEAREST, SET_PHRASE, SMALLEST_JOIN
from manypaths.oracle.grammar.references import every
from manypaths.oracle.parsing.phrases import Phrase

Said = tuple[Effect, str]


def _is_open_ended(effect: Any) -> bool:
    return isinstance(effect, (e.Apply, e.BecomeCopy)) and effect.duration == c.ALWAYS


def _and(first: Effect, second: Effect) -> Effect | None:
    """Join two instructions, unless the end of the second might qualify the first as well."""
    left, right = tree.walk(first, Ability), tree.walk(second, Ability)
    if isinstance(first, e.BecomeCopy) and first.exceptions and isinstance(second, e.Apply):
        return None  # it may be one more exception
    lasts = any(isinstance(it, e.Apply) and not _is_open_ended(it) for it in right)
    if lasts and any(_is_open_ended(it) for it in left):
        return None
    if any(isinstance(it, s.Product) for it in right) and not tree.contains(first, s.Product):
        if any(isinstance(it, (e.Draw, e.GainLife, e.LoseLife)) for it in left):
            return None
    return e.then(first, second)


def chain(name: str, item: str, sample: str) -> Phrase:
    """A phrase for "A", "A and B", "A, then B" and "A, B, and C"."""
    series = Phrase(f"{name}-series", f"{sample} ,")
    series.add(f"<{item}> ,", lambda it: it)
    series.add(f"<{name}-series> [and] <{item}> ,", _and)
    series.add(f"<{name}-series> <{item}> and <{item}> ,", lambda a, b, c: _and(e.then(a, b), c))
    series.add(f"<{item}> and <{item}> ,", _and)
    series.add(f"<{name}-series> then <{item}> ,", e.then)
    phrase = Phrase(name, sample)
    phrase.add(f"<{item}>", lambda it: it, prefer=SMALLEST_JOIN)
    phrase.add(f"<{item}> and <{item}>", _and)
    phrase.add(f"<{name}-series> and <{item}>", _and)
    phrase.add(f"<{name}-series> then <{item}>", e.then)
    phrase.add(f"<{name}-series> then <{item}> and <{item}>", lambda a, b, c: _and(e.then(a, b), c))
    return phrase


chain("orders", "order", "draw a card")
chain("deeds", "deed", "draws a card")
object_verb = Phrase("object-verb", "gets +1/+1 until end of turn")
object_verb.add("<object-deed>", lambda it: it)
object_verb.add("<object-order>", lambda it: it)
chain("object-verbs", "object-verb", "gets +1/+1 until end of turn")


def _about(subject: Ref, body: Effect) -> Effect | None:
    return None if isinstance(subject, s.Choice) else d.About(subject, body)


def _by(player: Ref, action: Effect) -> Effect:
    return action if player == s.YOU else e.Do(player, action)


def is_misattributed(player: Ref, said: tuple[Any, str]) -> bool:
    """Verbs read "your" and "their" alike, as the actor's, which is wrong for another actor."""
    text = re.sub(r"on (top|the bottom) of your library", "", said[1])  # its owner's anyway (400.3)
    says_yours = re.search(r"\byour (hand|library|life|turns)\b|\bskips? your\b", text)
    return bool(says_yours) and player != s.YOU and not tree.contains(said[0], s.You)


def _by_another(player: Ref, action: Said) -> Effect | None:
    return None if is_misattributed(player, action) else _by(player, action[0])


def _may(player: Ref, action: Said) -> Effect:
    return e.May(player, action[0], text=action[1])


payment = Phrase("payment", "pay {2}")
payment.add("pay(s) <price>", e.Pay)
payment.add("pay(s) <price> for each <countable>", e.Pay)
_ANY = s.Result("amount")
for _words, _pay in (
    ("{e}", e.Pay(e.Cost(actions=(e.RemoveCounters("energy", _ANY, s.ACTOR),)))),
    ("life", e.Pay(e.Cost(actions=(e.PayLife(_ANY),)))),
    ("mana", e.Pay(e.Cost(generic=_ANY))),
):
    payment.add(f"pay any amount of {_words}", e.Vary(_pay, _ANY.name))


def _one_or_other(one: Said, other: Said) -> Effect:
    return e.Either((one[1], other[1]), (one[0], other[0]))


optional = Phrase("optional", "draw a card")
optional.add("<orders>", lambda it: it)
optional.add("<payment>", lambda it: it)
optional.add("<order@> or <order@>", _one_or_other, "discard a card or sacrifice a land")
optional.add("have <objects> <object-verbs>", _about, "have it fight target creature")
optional.add("have <player> <orders>", e.Do)

simple = Phrase("simple-clause", "draw a card")
simple.add("<order>", lambda it: it)
simple.add("you <order>", lambda it: it)
simple.add("they <orders@>", lambda it: _by_another(d.THAT_PLAYER, it))
simple.add("<player> <deeds@>", _by_another)
simple.add("<player> each <orders@>", _by_another, "two target players each draw a card")
simple.add("<objects> [each] <object-verbs>", _about)
simple.add(
    "all creatures able to block <object> this turn do so",
    lambda it: e.Apply(it, rule(c.LURE), c.THIS_TURN),
)
simple.add("<prevention>", lambda it: it)
simple.add("<picking>", lambda it: it)
simple.add("<whose> life total becomes [equal to] <amount>", lambda who, n: _by(who, e.SetLife(n)))
simple.add("it becomes day", e.SetDaytime("day"), prefer=SET_PHRASE)
simple.add("it becomes night", e.SetDaytime("night"), prefer=SET_PHRASE)
simple.add(
    "( he|she 's / it's ) <identity> <duration>",
    lambda changes, lasts: d.About(d.IT, e.Apply(d.SAME, changes, lasts)),
)
simple.add(
    "there is an additional beginning phase after this phase",
    e.ExtraSteps((terms.UNTAP_STEP, terms.UPKEEP, terms.DRAW_STEP), True),
)
simple.add(
    "( there is an additional combat phase after this phase"
    " / after this phase , there is an additional combat phase )",
    e.ExtraCombat(False),
)
simple.add(
    "after this main phase , there is an additional combat phase"
    " followed by an additional main phase",
    e.ExtraCombat(True),
)

simple.add(
    "you may play an additional land this turn",
    e.Apply(s.YOU, rule(c.EXTRA_LANDS, amount=s.ONE), c.THIS_TURN),
)

# When a delayed trigger goes off (603.7), and from when it is watched for.
Moment = tuple[s.Pattern, c.Duration]


def _at(step: str, player: Filter | None = None, since: c.Duration = c.ALWAYS) -> Moment:
    return s.Pattern(terms.STEP, player=player, detail=step), since


moment = Phrase("moment", "at the beginning of the next end step")
moment.add("at the beginning of the next end step", _at(terms.END_STEP))
moment.add("at the beginning of the next upkeep", _at(terms.UPKEEP))
moment.add(
    "at the beginning of the next turn 's upkeep",
    _at(terms.UPKEEP, since=c.Duration(c.FROM_NEXT_TURN)),
)
moment.add("at the beginning of your first|next upkeep", _at(terms.UPKEEP, s.Among(s.YOU)))
moment.add("at the beginning of your next end step", _at(terms.END_STEP, s.Among(s.YOU)))
moment.add("at the beginning of the next cleanup step", _at(terms.CLEANUP))
moment.add("at [this turn 's next] end of combat", _at(terms.END_COMBAT))


def _later(when: Moment, effect: Effect, condition: Condition | None = None) -> Effect | None:
    """A target in such a sentence is chosen now, not when the trigger goes off."""
    if tree.contains(effect, s.Target, Ability):
        return None
    pattern, since = when
    return e.Establish(d.Whenever(d.Watch((pattern,)), condition, script_of(effect)), since, True)


def _may_later(player: Ref, action: Said, when: Moment, test: Condition | None) -> Effect | None:
    """The choice, and the condition, wait for the delayed ability to resolve."""
    return _later(when, _may(player, action) if test is None else e.If(test, _may(player, action)))


def _provided(effect: Effect, condition: Condition) -> Effect:
    """A condition that follows a later moment is tested then."""
    if isinstance(effect, e.Establish) and effect.once and isinstance(effect.ability, d.Whenever):
        assert isinstance(effect.ability.script, Script)
        later = d.Provided(effect.ability.script.modes[0].effect, condition)
        return replace(effect, ability=replace(effect.ability, script=script_of(later)))
    return d.Provided(effect, condition)


def _or_else(effect: Effect, player: Ref, action: Said) -> Effect | None:
    paid = action[0]
    if is_misattributed(player, action) or player in (s.OPPONENTS, s.EVERYONE):
        return None
    if not isinstance(paid, e.Pay):
        cost = costs.of_action(paid)
        if cost is None:
            return None
        paid = e.Pay(cost)
    return d.OrElse(effect, player, paid, action[1].replace("s ", " ", 1 if player != s.YOU else 0))


ransom = Phrase("ransom", "pay {2}")
ransom.add("<payment>", lambda it: it)
ransom.add("<order>", lambda it: it)
ransom.add("<deed>", lambda it: it)
ransom.add("( <order@> or <order@> / <deed@> or <deed@> )", _one_or_other)

# A clause with a qualifier at its end. It can't follow "and", whose reach would be in doubt.
qualified = Phrase("qualified", "draw a card if you control a creature")
qualified.add("<simple-clause> <moment>", lambda effect, when: _later(when, effect))
qualified.add(
    "<player> may <order@> <moment> [if <condition>]",
    _may_later,
    "you may draw a card at end of combat",
)
qualified.add("<simple-clause> unless <player> <ransom@>", _or_else)
qualified.add(
    "<player> may <optional@> if <condition>", lambda who, it, test: d.Provided(_may(who, it), test)
)
qualified.add("<simple-clause> if <condition>", _provided)
qualified.add("<simple-clause> unless <condition>", lambda it, test: d.Provided(it, s.Unless(test)))

chain("simple-clauses", "simple-clause", "draw a card")

clauses = Phrase("clauses", "draw a card")
clauses.add(
    "<player> may <optional@>", lambda who, it: None if is_misattributed(who, it) else _may(who, it)
)
clauses.add("<simple-clauses>", lambda it: it, prefer=SMALLEST_JOIN)
clauses.add("<qualified>", lambda it: it, prefer=NEAREST)
clauses.add(  # nobody has to make mana
    "pay <price@>",
    lambda it: e.May(s.YOU, e.Pay(it[0]), optional=it[0].mana is not None, text=f"pay {it[1]}"),
)
clauses.add("<simple-clauses> , then <qualified>", e.then)
clauses.add(
    "<simple-clauses> [,] and|then <player> may <optional@>",
    lambda a, who, it: e.then(a, _may(who, it)),
)


def lasting(lasts: c.Duration, effect: Effect) -> Effect | None:
    """ "Until end of turn, ..." reaches every continuous effect in the sentence."""
    if tree.contains(effect, e.Cast, Ability):
        return None
    timed: Effect = tree.rewrite(
        effect, lambda it: replace(it, duration=lasts) if _is_open_ended(it) else it, Ability
    )
    return None if timed is effect else timed


def _established(lasts: c.Duration, ability: Ability) -> Effect:
    return e.Establish(ability, lasts)


for_a_while = Phrase("for-a-while", "whenever a creature dies , draw a card")
for_a_while.add(
    "when|whenever <watch> , <statement>", lambda watch, it: d.Whenever(watch, None, script_of(it))
)
for_a_while.add("<mana-replacement>", lambda it: it)
for_a_while.add("<diverting>", lambda it: it)

each_of = Phrase("each-of", "creature you control")
each_of.add("?other <noun>", lambda other, it: None if it.plural else every(it, other))
each_of.add("<some-players>", lambda it: it)
each_of.add("of <group>", lambda it: it, "of those creatures")

statement = Phrase("statement", "draw a card")
statement.add("<clauses>", lambda it: it)
statement.add("<duration> , <clauses>", lasting, "until end of turn, target creature gets +1/+1")
statement.add("<moment> , <clauses>", _later)
statement.add(
    "<moment> , if <condition> , <clauses>", lambda when, test, it: _later(when, it, test)
)
statement.add("for each <each-of> , <statement>", d.Each)
statement.add(
    "during target <player-noun> 's next turn , <clauses>",
    lambda who, it: (
        e.then(e.Select(s.Target(who.filter, who.zones)), timed)
        if (timed := lasting(c.Duration(c.NEXT_TURN, player=d.THAT_PLAYER), it))
        else None
    ),
    "during target opponent's next turn, creatures that player controls can't block",
)
statement.add(
    "when ( you next cast a|an <noun> / you cast your next <noun> ) this turn , <statement>",
    lambda spell, it: e.Establish(
        d.Whenever(
            d.Watch((s.Pattern(terms.CAST, spell.filter, player=s.Among(s.YOU)),)),
            None,
            script_of(it),
        ),
        c.THIS_TURN,
        once=True,
    ),
    "when you next cast a creature spell this turn, draw a card",
)
statement.add(
    "whenever <watch> this combat , <statement>",
    lambda watch, it: e.Establish(
        d.Whenever(watch, None, script_of(it)), c.Duration(c.END_OF_COMBAT)
    ),
)
statement.add("<statement> , where x is <amount>", d.Where, prefer=NEAREST)
_POOLED = s.Result("pooled")
_CHIP_IN = e.then(
    e.Vary(e.Pay(e.Cost(generic=_ANY)), _ANY.name), e.Note(_POOLED.name, s.Sum(_POOLED, _ANY))
)
statement.add(
    "( starting with you , each player / each player starting with you ) may pay any amount of"
    " mana . <clauses> ,"
    " where x is the total amount of mana paid this way",
    lambda effect: e.then(
        d.Ready(e.ForEach(s.Related("in turn from", s.YOU), e.Do(s.EACH, _CHIP_IN), s.EACH.name)),
        d.Where(effect, _POOLED),
    ),
)
statement.add(
    "whenever <watch> this turn , <statement>",
    lambda watch, it: e.Establish(d.Whenever(watch, None, script_of(it)), c.THIS_TURN),
)
statement.add(
    "when <watch> this turn , <statement>",
    lambda watch, it: e.Establish(d.Whenever(watch, None, script_of(it)), c.THIS_TURN, once=True),
)
statement.add("<duration> , <for-a-while>", _established)
statement.add(
    "<duration> , <simple-clause> and <for-a-while>",
    lambda lasts, first, it: (
        e.then(timed, _established(lasts, it)) if (timed := lasting(lasts, first)) else None
    ),
    "this turn, red creatures get +1/+1 and whenever a creature dies, draw a card",
)
statement.add(
    "if <target> is tapped for mana , it produces <produces>",
    lambda land, it: e.Establish(
        Replacement(s.Pattern(terms.TAP_FOR_MANA, s.Among(s.EACH)), it), for_each=land
    ),
)
