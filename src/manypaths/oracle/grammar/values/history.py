"""What has happened: "you've cast another spell this turn"."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Condition, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import YOU_OR_PLANESWALKER, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.triggers.parties import damage_pattern
from manypaths.oracle.grammar.values.comparisons import Test, happened
from manypaths.oracle.grammar.values.counting import casts, deaths
from manypaths.oracle.grammar.values.standings import about
from manypaths.oracle.parsing.phrases import Phrase, listing


def this_turn(kind: int, player: Ref) -> s.Pattern:
    return s.Pattern(kind, player=s.Among(player))


def _is_first(noun: Noun) -> Condition:
    no_later = s.Compare(s.Stat("timestamp", s.CANDIDATE), "<=", s.Stat("timestamp", s.SUBJECT))
    first = s.Compare(casts(s.both(noun.filter, s.Satisfies(no_later)), s.YOU), "=", s.ONE)
    return s.AllOf((s.Matches(s.SUBJECT, noun.filter), first))


Phrase("first", "the first spell").add("the first <noun>", _is_first, "the first spell")
listing("firsts", "first", "or")

fact = Phrase("history-fact")

# This turn's history.
fact.add(
    "<someone> [has|have] lost life this turn",
    lambda it: s.some(s.ThisTurn(this_turn(terms.LOSE_LIFE, it))),
    prefer=SET_PHRASE,
)
fact.add(
    "<someone> gained life this turn",
    lambda it: s.some(s.ThisTurn(this_turn(terms.GAIN_LIFE, it))),
    prefer=SET_PHRASE,
)
fact.add(
    "( you / you've ) gained <comparison> life this turn",
    lambda test: s.Compare(s.ThisTurn(this_turn(terms.GAIN_LIFE, s.YOU), True), *test),
    prefer=SET_PHRASE,
)
fact.add("you've gained life this turn", s.some(s.ThisTurn(this_turn(terms.GAIN_LIFE, s.YOU))))
fact.add(
    "an opponent [has] cast <quantified> this turn",
    lambda it: (
        about(s.OPPONENTS, s.Compare(casts(it[0].filter, s.CANDIDATE), *it[1]))
        if terms.STACK in it[0].zones
        else None
    ),
    "an opponent cast two or more spells this turn",
    prefer=SET_PHRASE,
)
fact.add(
    "you've drawn <comparison> card this turn",
    lambda test: s.Compare(s.ThisTurn(this_turn(terms.DRAW, s.YOU)), *test),
)
fact.add(
    "<object> attacked this turn",
    lambda it: s.some(s.ThisTurn(s.Pattern(terms.ATTACK, s.Among(it)))),
    prefer=SET_PHRASE,
)
fact.add(
    "<object> entered this turn",
    lambda it: s.some(s.ThisTurn(s.Pattern(terms.ENTER, s.Among(it)))),
    prefer=SET_PHRASE,
)
fact.add(
    "you had <quantified> enter the battlefield under your control this turn",
    lambda it: s.Compare(s.ThisTurn(s.Pattern(terms.ENTER, s.both(it[0].filter, YOURS))), *it[1]),
)
fact.add(
    "<quantified> left the battlefield this turn",
    lambda it: s.Compare(s.ThisTurn(s.Pattern(terms.LEAVE, it[0].filter)), *it[1]),
)
fact.add(
    "a spell was warped this turn",
    s.some(casts(s.Satisfies(s.some(s.TimesPaid("warp", s.CANDIDATE))), s.EVERYONE)),
)
fact.add(
    "a|an <counter> was put on a|an <noun> under your control this turn",
    lambda kind, it: s.some(
        s.ThisTurn(s.Pattern(terms.COUNTERS, s.both(it.filter, YOURS), detail=kind))
    ),
)
fact.add(
    "a|an <noun> under your control was destroyed this turn by a spell or ability an opponent"
    " controlled",
    lambda it: s.some(
        s.ThisTurn(s.Pattern(terms.DESTROY, s.both(it.filter, YOURS), s.ControlledBy(s.OPPONENTS)))
    ),
)
fact.add(
    "<object> has dealt <comparison> damage to <player> this turn",
    lambda by, test, to: s.Compare(
        s.ThisTurn(s.Pattern(terms.DAMAGE, s.Among(by), s.Among(to)), True), *test
    ),
)
fact.add(
    "<qualities-or> sources you controlled dealt <comparison> noncombat damage this turn",
    lambda by, test: s.Compare(
        s.ThisTurn(s.Pattern(terms.DAMAGE, s.both(s.Or(by), YOURS), detail="noncombat"), True),
        *test,
    ),
)
fact.add(
    "<player> attacked you during their last turn",
    lambda it: s.Matches(s.Related("attacked in the last turn of", it), s.Among(s.YOU)),
)
fact.add(
    "they attacked you and/or a planeswalker you control", s.Matches(s.OTHER, YOU_OR_PLANESWALKER)
)
fact.add("it's <firsts> you've cast this turn", s.AnyOf)
fact.add(
    "you played a land this turn",
    s.some(s.ThisTurn(this_turn(terms.PLAY_LAND, s.YOU))),
    prefer=SET_PHRASE,
)
fact.add(
    "you attacked [with a creature] this turn",
    s.some(s.ThisTurn(this_turn(terms.ATTACK, s.YOU))),
    prefer=SET_PHRASE,
)
fact.add(
    "<quantified> died this turn", lambda it: s.Compare(s.ThisTurn(deaths(it[0].filter)), *it[1])
)
fact.add(
    "a permanent ( left the battlefield under your control / you controlled left the battlefield )"
    " this turn",
    s.some(s.ThisTurn(s.Pattern(terms.LEAVE, s.both(s.OfType(types.PERMANENT), YOURS)))),
)
fact.add(
    "<quantified> entered [the battlefield] under your control this turn",
    lambda it: s.Compare(s.ThisTurn(s.Pattern(terms.ENTER, s.both(it[0].filter, YOURS))), *it[1]),
)
fact.add(
    "( you've / you ) cast <quantified> this turn",
    lambda it: (
        s.Compare(casts(it[0].filter, s.YOU), *it[1]) if terms.STACK in it[0].zones else None
    ),
    "you've cast another spell this turn",
    prefer=SET_PHRASE,
)
fact.add(
    "you've drawn <comparison> cards this turn",
    lambda test: s.Compare(s.ThisTurn(this_turn(terms.DRAW, s.YOU)), *test),
    prefer=SET_PHRASE,
)
fact.add(
    "an opponent was dealt damage this turn",
    s.some(s.ThisTurn(s.Pattern(terms.DAMAGE, other=s.Among(s.OPPONENTS)))),
    prefer=SET_PHRASE,
)

# What a player, who is the `Candidate`, has done.
feat = Phrase("feat", "committed a crime")
THEM = s.Among(s.CANDIDATE)


def _by_them(kind: int, subject: Filter | None = None, **fields: Any) -> s.Pattern:
    return s.Pattern(kind, subject, player=THEM, **fields)


def _so_many(kind: int, counted: tuple[d.Noun, Test]) -> Condition | None:
    noun, test = counted
    if (kind == terms.CAST) != (noun.zones == (terms.STACK,)):
        return None
    return s.Compare(s.ThisTurn(_by_them(kind, noun.filter), distinct=True), *test)


for _words, _kind in (
    ("cast", terms.CAST),
    ("sacrifice(d)", terms.SACRIFICE),
    ("discard(ed)", terms.DISCARD),
    ("attack(ed) with", terms.ATTACK),
):
    feat.add(
        f"{_words} <quantified>",
        partial(_so_many, _kind),
        "cast a spell" if _kind == terms.CAST else "",
    )


def _ever(pattern: s.Pattern) -> Condition:
    return s.some(s.ThisTurn(pattern))


feat.add(
    "cast both a|an <noun> and a|an <noun>",
    lambda *two: s.AllOf(tuple(_ever(_by_them(terms.CAST, it.filter)) for it in two)),
)
feat.add("committed a crime", _ever(_by_them(terms.DEED, detail="commits a crime")))
_CARD = s.Not(s.Is("token"))
_DESCENT = s.Pattern(  # 700.11
    terms.MOVE,
    s.both(s.OfType(types.PERMANENT), _CARD, s.OwnedBy(s.CANDIDATE)),
    destination=terms.GRAVEYARD,
)
feat.add("descended", _ever(_DESCENT))
_GAINED, _LOST = _by_them(terms.GAIN_LIFE), _by_them(terms.LOSE_LIFE)


def _in_all(pattern: s.Pattern, test: Test | None) -> Condition:
    return s.Compare(s.ThisTurn(pattern, total=True), *(test or (">=", s.ONE)))


feat.add("gain(ed) [<comparison>] life", partial(_in_all, _GAINED))
feat.add("lose|lost [<comparison>] life", partial(_in_all, _LOST))
feat.add("gained or lost life", s.AnyOf((_ever(_GAINED), _ever(_LOST))))
feat.add("gained and lost life", s.AllOf((_ever(_GAINED), _ever(_LOST))))
feat.add("attack(ed)", _ever(_by_them(terms.ATTACK)))
feat.add("play(ed) a land", _ever(_by_them(terms.PLAY_LAND)))
feat.add("surveilled", _ever(_by_them(terms.SURVEIL)))
feat.add(
    "drawn|drew <comparison> cards", lambda test: s.Compare(s.ThisTurn(_by_them(terms.DRAW)), *test)
)
feat.add(
    "created a token",
    _ever(s.Pattern(terms.ENTER, s.OwnedBy(s.CANDIDATE), origin=terms.NOWHERE)),
)
feat.add(
    "put <some-kind> on <permanent>",
    lambda kind, on: _ever(s.Pattern(terms.COUNTERS, on.filter, THEM, detail=kind[0])),
)
feat.add(
    "was|were|been dealt [<comparison>] <damage>",
    lambda test, kind: _in_all(damage_pattern(kind, other=THEM), test),
)


def _of(players: Ref, done: Condition) -> Condition:
    return s.Matches(players, s.Satisfies(done))


fact.add("<someone> [has|have] <feat> this turn", _of)
fact.add("you've <feat> this turn", partial(_of, s.YOU))
fact.add("<someone> haven't|hasn't|didn't <feat> this turn", lambda *it: s.Unless(_of(*it)))

# What has happened to an object: an event whose subject, or with True its other party, is left out.
fate = Phrase("fate", "attacked")
_OWN = s.both(_CARD, s.OwnedBy(s.YOU))
_TO_GRAVEYARD = s.Pattern(terms.MOVE, _CARD, destination=terms.GRAVEYARD)
for _words, _pattern in (
    ("attack(ed)", s.Pattern(terms.ATTACK)),
    ("block(ed)", s.Pattern(terms.BLOCK)),
    ("enter(ed) [the battlefield]", s.Pattern(terms.ENTER)),
    ("died under your control", deaths(YOURS)),
    ("died under an opponent 's control", deaths(s.ControlledBy(s.OPPONENTS))),
    ("left your graveyard", s.Pattern(terms.MOVE, _OWN, origin=terms.GRAVEYARD)),
    ("was|were put into exile", s.Pattern(terms.MOVE, _CARD, destination=terms.EXILE)),
    ("was|were put into your graveyard from anywhere", replace(_TO_GRAVEYARD, subject=_OWN)),
    ("was|were put into ( a graveyard / graveyards ) from anywhere", _TO_GRAVEYARD),
    ("was|were put there from anywhere", _TO_GRAVEYARD),
    ("was|were put there from the battlefield", replace(_TO_GRAVEYARD, origin=terms.BATTLEFIELD)),
    (
        "was|were put there from ( your library / libraries )",
        replace(_TO_GRAVEYARD, origin=terms.LIBRARY),
    ),
    ("was|were put into a graveyard from the battlefield", deaths(s.ANYTHING)),
    ("was|were sacrificed", s.Pattern(terms.SACRIFICE)),
):
    fate.add(_words, lambda it=_pattern: (it, False))
fate.add("dealt <damage> [to <victim>]", lambda kind, to: (damage_pattern(kind, other=to), False))
fate.add("was|were dealt <damage>", lambda kind: (damage_pattern(kind), True))
Fate = tuple[s.Pattern, bool]


def befell(fate: Fate, test: Filter) -> s.Pattern:
    pattern, is_other = fate
    if is_other:
        return replace(pattern, other=test)
    return replace(pattern, subject=s.both(test, pattern.subject or s.ANYTHING))


def _befell_some(counted: tuple[d.Noun, Test], fate: Fate) -> Condition | None:
    number = s.ThisTurn(befell(fate, counted[0].filter), distinct=True)
    return None if fate[1] else s.Compare(number, *counted[1])


fact.add("<quantified> <fate> this turn", _befell_some)


def _befell_it(what: Ref, fate: Fate) -> Condition:
    return s.Matches(what, happened(befell(fate, THEM)))


fact.add("<object> <fate> this turn", _befell_it)
fact.add("<object> didn't <fate> this turn", lambda *it: s.Unless(_befell_it(*it)))
fact.add(
    "<object> wasn't dealt damage this turn",
    lambda it: s.Unless(_befell_it(it, (damage_pattern("any"), True))),
)
_COMBATS = s.ThisTurn(s.Pattern(terms.STEP, detail=terms.BEGIN_COMBAT))
fact.add("it's the first combat phase of the turn", s.Compare(_COMBATS, "<=", s.ONE))
fact.add(
    "you've been attacked this step",
    s.AllOf((s.During((terms.ATTACKERS,)), _ever(s.Pattern(terms.ATTACK, other=s.Among(s.YOU))))),
)
_CAST_FROM_GRAVEYARD = s.both(
    s.CastFrom(terms.GRAVEYARD),
    s.Satisfies(s.Matches(s.Related("caster of", s.CANDIDATE), s.Among(s.YOU))),
)
_ENTERED_FROM_GRAVEYARD = s.Pattern(terms.ENTER, s.Among(s.CANDIDATE), origin=terms.GRAVEYARD)
fact.add(
    "it entered from your graveyard or you cast it from your graveyard",
    s.Matches(
        d.IT,
        s.both(s.OwnedBy(s.YOU), s.Or((happened(_ENTERED_FROM_GRAVEYARD), _CAST_FROM_GRAVEYARD))),
    ),
)
feat.add(
    "was|were dealt <damage> by <permanent>",
    lambda kind, by: _ever(damage_pattern(kind, subject=by.filter, other=THEM)),
)

statement = Phrase("history-statement")
for _verb in ("gained", "lost"):
    statement.add(
        f"for each 1 life you {_verb} , <statement>", partial(e.Repeat, d.Tallied("event life"))
    )
