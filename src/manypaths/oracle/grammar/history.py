"""What has happened this turn, as conditions, qualifiers and counts."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Condition, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.amounts import casts, countable, deaths, term
from manypaths.oracle.grammar.conditions import fact
from manypaths.oracle.grammar.happenings import damage_pattern
from manypaths.oracle.grammar.kinds import YOURS
from manypaths.oracle.grammar.nouns import happened, qualifier
from manypaths.oracle.grammar.players import who
from manypaths.oracle.grammar.standings import Test
from manypaths.oracle.parsing.phrases import PHRASES, Phrase

_THEM = s.Among(s.CANDIDATE)
_CARD = s.Not(s.Is("token"))


def _by_them(kind: int, subject: Filter | None = None, **fields: Any) -> s.Pattern:
    return s.Pattern(kind, subject, player=_THEM, **fields)


def _ever(pattern: s.Pattern) -> Condition:
    return s.some(s.ThisTurn(pattern))


def _so_many(kind: int, counted: tuple[d.Noun, Test]) -> Condition | None:
    noun, test = counted
    if (kind == terms.CAST) != (noun.zones == (terms.STACK,)):
        return None
    return s.Compare(s.ThisTurn(_by_them(kind, noun.filter), distinct=True), *test)


def _in_all(pattern: s.Pattern, test: Test | None) -> Condition:
    return s.Compare(s.ThisTurn(pattern, total=True), *(test or (">=", s.ONE)))


_GAINED, _LOST = _by_them(terms.GAIN_LIFE), _by_them(terms.LOSE_LIFE)
_DESCENT = s.Pattern(  # 700.11
    terms.MOVE,
    s.both(s.OfType(types.PERMANENT), _CARD, s.OwnedBy(s.CANDIDATE)),
    destination=terms.GRAVEYARD,
)

# What a player, who is the `Candidate`, has done.
feat = Phrase("feat", "committed a crime")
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
feat.add(
    "cast both a|an <noun> and a|an <noun>",
    lambda *two: s.AllOf(tuple(_ever(_by_them(terms.CAST, it.filter)) for it in two)),
)
feat.add("committed a crime", _ever(_by_them(terms.DEED, detail="commits a crime")))
feat.add("descended", _ever(_DESCENT))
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
    lambda kind, on: _ever(s.Pattern(terms.COUNTERS, on.filter, _THEM, detail=kind[0])),
)
feat.add(
    "was|were|been dealt [<comparison>] <damage>",
    lambda test, kind: _in_all(damage_pattern(kind, other=_THEM), test),
)

some_kind = Phrase("some-kind", "a counter")  # (its kind, or "", and whether each one counts)
some_kind.add("a counter", lambda: ("", True))
some_kind.add("one or more counters", lambda: ("", False))
some_kind.add("a|an <counter>", lambda kind: (kind, True))
some_kind.add("one or more <counter>", lambda kind: (kind, False))


def _of(players: Ref, done: Condition) -> Condition:
    return s.Matches(players, s.Satisfies(done))


fact.add("<someone> [has|have] <feat> this turn", _of)
fact.add("you've <feat> this turn", partial(_of, s.YOU))
fact.add("<someone> haven't|hasn't|didn't <feat> this turn", lambda *it: s.Unless(_of(*it)))
who.add("who|that [has|have] <feat> this turn", s.Satisfies)
who.add("who didn't <feat> this turn", lambda done: s.Not(s.Satisfies(done)))

# What has happened to an object: an event whose subject, or with True its other party, is left out.
fate = Phrase("fate", "attacked")
_TO_GRAVEYARD = s.Pattern(terms.MOVE, _CARD, destination=terms.GRAVEYARD)
_OWN = s.both(_CARD, s.OwnedBy(s.YOU))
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
_FATAL = (terms.LEAVE, terms.SACRIFICE)


def _befell(fate: Fate, test: Filter) -> s.Pattern:
    pattern, is_other = fate
    if is_other:
        return replace(pattern, other=test)
    return replace(pattern, subject=s.both(test, pattern.subject or s.ANYTHING))


def _befell_some(counted: tuple[d.Noun, Test], fate: Fate) -> Condition | None:
    number = s.ThisTurn(_befell(fate, counted[0].filter), distinct=True)
    return None if fate[1] else s.Compare(number, *counted[1])


def _befell_it(what: Ref, fate: Fate) -> Condition:
    return s.Matches(what, happened(_befell(fate, _THEM)))


fact.add("<quantified> <fate> this turn", _befell_some)
fact.add("<object> <fate> this turn", _befell_it)
fact.add("<object> didn't <fate> this turn", lambda *it: s.Unless(_befell_it(*it)))
fact.add(
    "<object> wasn't dealt damage this turn",
    lambda it: s.Unless(_befell_it(it, (damage_pattern("any"), True))),
)
qualifier.add(  # what has died is no longer there to be described
    "that <fate> this turn",
    lambda it: None if it[0].kind in _FATAL else happened(_befell(it, _THEM)),
)
qualifier.add("that didn't <fate> this turn", lambda it: s.Not(happened(_befell(it, _THEM))))
qualifier.add("dealt damage this turn", happened(s.Pattern(terms.DAMAGE, other=_THEM)))
qualifier.add(
    "dealt damage by <host> this turn",
    lambda host: happened(s.Pattern(terms.DAMAGE, s.Among(host), _THEM)),
)
for _verb in ("crewed", "saddled"):
    qualifier.add(
        f"that {_verb} ( it / <this> ) this turn",
        lambda _=None, verb=_verb: s.Among(s.Related(f"{verb} by", s.THIS)),
    )

_COMBATS = s.ThisTurn(s.Pattern(terms.STEP, detail=terms.BEGIN_COMBAT))
fact.add("it's the first combat phase of the turn", s.Compare(_COMBATS, "<=", s.ONE))
fact.add(
    "you've been attacked this step",
    s.AllOf((s.During((terms.ATTACKERS,)), _ever(s.Pattern(terms.ATTACK, other=s.Among(s.YOU))))),
)

countable.add(
    "<noun> ( you've sacrificed / you sacrificed ) this turn",
    lambda it: s.ThisTurn(s.Pattern(terms.SACRIFICE, s.both(it.filter, YOURS))),
)
countable.add(
    "<noun> sacrificed this turn", lambda it: s.ThisTurn(s.Pattern(terms.SACRIFICE, it.filter))
)
countable.add(
    "?other <noun> cast this turn",
    lambda other, it: (
        casts(s.both(it.filter, s.Not(s.ITSELF)) if other else it.filter, s.EVERYONE)
        if it.zones == (terms.STACK,)
        else None
    ),
    "spell cast this turn",
)
countable.add(
    "<noun> you've cast this turn other than the first",
    lambda it: s.AtLeastZero(s.Sum(casts(it.filter, s.YOU), s.Const(-1))),
    "spell you've cast this turn other than the first",
)
countable.add(
    "1 life you gained this turn",
    s.ThisTurn(s.Pattern(terms.GAIN_LIFE, player=s.Among(s.YOU)), total=True),
)
countable.add(
    "time(s) you've cast your|a commander from the command zone this game",
    s.Stat("all commander casts", s.YOU),
)
term.add(
    "the amount of life ( you / you've ) lost this turn",
    s.ThisTurn(s.Pattern(terms.LOSE_LIFE, player=s.Among(s.YOU)), total=True),
)
term.add(
    "the amount of life you've gained this turn",
    s.ThisTurn(s.Pattern(terms.GAIN_LIFE, player=s.Among(s.YOU)), total=True),
)
term.add(
    "the [amount of] damage dealt to <object> this turn",
    lambda it: s.ThisTurn(s.Pattern(terms.DAMAGE, other=s.Among(it)), total=True),
)

_ENTERED_FROM_GRAVEYARD = s.Pattern(terms.ENTER, s.Among(s.CANDIDATE), origin=terms.GRAVEYARD)
_CAST_FROM_GRAVEYARD = s.both(
    s.CastFrom(terms.GRAVEYARD),
    s.Satisfies(s.Matches(s.Related("caster of", s.CANDIDATE), s.Among(s.YOU))),
)
fact.add(
    "it entered from your graveyard or you cast it from your graveyard",
    s.Matches(
        d.IT,
        s.both(s.OwnedBy(s.YOU), s.Or((happened(_ENTERED_FROM_GRAVEYARD), _CAST_FROM_GRAVEYARD))),
    ),
)
feat.add(
    "was|were dealt <damage> by <permanent>",
    lambda kind, by: _ever(damage_pattern(kind, subject=by.filter, other=_THEM)),
)
for _verb in ("gained", "lost"):
    term.add(f"the amount of life you {_verb}", d.Tallied("event life"))
    PHRASES["statement"].add(
        f"for each 1 life you {_verb} , <statement>", partial(e.Repeat, d.Tallied("event life"))
    )
