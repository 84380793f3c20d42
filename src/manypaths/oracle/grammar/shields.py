"""More replacement and prevention effects: on damage, counters, draws and tokens."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.happenings import ME, damage_pattern
from manypaths.oracle.grammar.kinds import IS_PLAYER, YOURS
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.references import OPPONENT
from manypaths.oracle.grammar.replacements import (
    ANY_SOURCE,
    as_source,
    entry,
    harmed,
    more_damage,
    prevention,
    replacement,
    source,
    stocked,
)
from manypaths.oracle.grammar.sentences import statement
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import PHRASES, Phrase

# Damage
source.add("<source> you don't control", lambda test: s.both(test, s.Not(YOURS)))
source.add("<spell>", lambda it: None if it.merged else it.filter)
harmed.add("<this>", lambda _: s.ITSELF)
more_damage.add("twice that much damage", s.Product(s.Const(2), s.ThatMuch()))
more_damage.add(
    "that much damage minus <number>", lambda n: s.Sum(s.ThatMuch(), times(s.Const(-1), n))
)
more_damage.add(
    "that much damage plus an amount of damage equal to <amount>", partial(s.Sum, s.ThatMuch())
)


def _doubled(test: Filter) -> Ability:
    twice = e.SetAmount(s.Product(s.Const(2), s.ThatMuch()))
    return a.Replacement(damage_pattern("any", subject=test), twice)


def _prevent_and(event: s.Pattern, then: Effect) -> Ability:
    """615.5."""
    return a.Replacement(event, e.then(e.Prevent(), then), prevents=True)


replacement.add("double all damage <host> would deal .", lambda it: _doubled(s.Among(it)))
replacement.add(
    "<would-deal> , prevent half that damage <rounding> .",
    lambda event, way: a.Replacement(
        event, e.Prevent(s.Half(s.ThatMuch(), way == "up")), prevents=True
    ),
)
replacement.add("<would-deal> , prevent that damage and <simple-clause> .", _prevent_and)
replacement.add("<would-deal> , prevent that damage . <statement> .", _prevent_and)
statement.add(
    "if <source> would deal <damage> [to <harmed>] this turn , it deals <more-damage> instead",
    lambda by, kind, to, amount: e.Establish(
        a.Replacement(damage_pattern(kind, subject=by, other=to), e.SetAmount(amount)), c.THIS_TURN
    ),
)

# A source that is chosen (609.7a): what it must be.
picked = Phrase("picked-source", "a source of your choice")
picked.add("a|an [<qualities-or>] source of your choice", lambda it: s.Or(it) if it else s.ANYTHING)
picked.add("a|an <head> source of your choice", lambda it: it.filter)
picked.add("a|an <head> of your choice", lambda it: s.both(it.filter, s.InZone(terms.BATTLEFIELD)))

guarded = Phrase("guarded", "you")
guarded.add("you and/or <group>", partial(s.Both, s.YOU))
guarded.add("<shielded>", lambda it: it)


def _against(
    quality: Filter, kind: str, to: Ref | None, effect: Effect, **fields: Any
) -> Effect | None:
    """The recipients are fixed now, unless they are a description."""
    described = to is None or not tree.contains(to, (s.Target, s.This, s.Host, d.Pronoun), Filter)
    other = None if to is None else s.Among(to if described else d.SAME)
    event = damage_pattern(kind, subject=s.both(as_source(s.EACH), quality), other=other)
    event = replace(event, merge_others="once" in fields)  # 615.8
    shield = a.Replacement(event, effect, prevents=isinstance(effect, e.Prevent))
    chosen = s.Choice(s.Only(ANY_SOURCE, quality))
    establish = e.Establish(shield, c.THIS_TURN, for_each=chosen, **fields)
    return establish if described or to is None else d.About(to, establish)


prevention.add(
    "the next time <picked-source> would deal <damage> [to <guarded>] this turn ,"
    " prevent that damage",
    lambda quality, kind, to: _against(quality, kind, to, e.Prevent(), once=True),
)
prevention.add(
    "the next time <picked-source> would deal <damage> to you this turn ,"
    " that damage is dealt to <this> instead",
    lambda quality, kind, this: _against(quality, kind, s.YOU, e.Deflect(this), once=True),
)
prevention.add(
    "prevent all <damage> <picked-source> would deal [to <guarded>] this turn",
    lambda kind, quality, to: _against(quality, kind, to, e.Prevent()),
)
prevention.add(
    "prevent all <damage> that would be dealt to <guarded> this turn by <picked-source>",
    lambda kind, to, quality: _against(quality, kind, to, e.Prevent()),
)


def _deflected(number: Amount | None, to: Ref, instead: Ref) -> Effect | None:
    """614.9. The recipient is named first, since its target comes first."""
    event = damage_pattern("any", other=s.Among(s.EACH))
    shield = a.Replacement(event, e.Deflect(d.SAME))
    establish = e.Establish(shield, c.THIS_TURN, shield=number, for_each=s.Var("shielded"))
    if isinstance(instead, (s.All, s.Choice)) or isinstance(to, (s.All, s.Choice, s.Both)):
        return None
    naming = d.About(to, d.Ready(e.Select(s.Bind("shielded", d.SAME))))
    return e.then(naming, d.About(instead, establish))


prevention.add(
    "the next <number> damage that would be dealt to <shielded> this turn"
    " is dealt to <shielded> instead",
    _deflected,
)
prevention.add(
    "all damage that would be dealt to <shielded> this turn is dealt to <shielded> instead",
    partial(_deflected, None),
)
statement.add("<duration> , <replacement-clause>", lambda lasts, it: e.Establish(it, lasts))
Phrase("replacement-clause", "prevent all damage that would be dealt to you").add(
    "prevent all <damage> that would be dealt to you",
    lambda kind: a.Replacement(damage_pattern(kind, other=ME), e.Prevent(), prevents=True),
)
_FINAL = rule(c.UNPREVENTABLE_BY)
PHRASES["static-effect"].add(
    "damage that would be dealt by <this> can't be prevented", lambda it: a.Static(it, _FINAL)
)

# Counters
_HOLDER = s.Or((IS_PLAYER, s.OfType(types.PERMANENT)))
counted = Phrase("counted", "a permanent or player")
counted.add("a permanent or player", _HOLDER)
counted.add("<permanent> or on yourself", lambda it: s.Or((it.filter, ME)))
counted.add("<permanent>", lambda it: None if it.merged else it.filter)
_EACH_KIND = "of each of those kinds of counters"
_THERE = "( it / that permanent [or player] / that creature )"
replacement.add(
    f"if you would put one or more counters on <counted> , put <more> {_EACH_KIND} on {_THERE}"
    " instead .",
    lambda on, amount: a.Replacement(s.Pattern(terms.COUNTERS, on, ME), e.SetAmount(amount)),
)
replacement.add(
    f"if an opponent would put one or more counters on <counted> , they put half that many"
    f" {_EACH_KIND} on {_THERE} instead <rounding> .",
    lambda on, way: a.Replacement(
        s.Pattern(terms.COUNTERS, on, OPPONENT), e.SetAmount(s.Half(s.ThatMuch(), way == "up"))
    ),
)
replacement.add(
    f"if one or more counters would be put on <counted> , <more> {_EACH_KIND} are put on {_THERE}"
    " instead .",
    lambda on, amount: a.Replacement(s.Pattern(terms.COUNTERS, on), e.SetAmount(amount)),
)
stocked.add(
    "with <counter-list> on it|him|her", lambda some: e.then(*[e.EnterWith(*it) for it in some])
)
stocked.add(
    "with <some-counters> on it plus an additional <counter> on it for each <countable>",
    lambda base, kind, n: e.EnterWith(kind, s.Sum(base[1], n)) if kind == base[0] else None,
)
stocked.add(
    "with your choice of a|an <counter> or a|an <counter> on it",
    lambda *kinds: e.Either(kinds, tuple(e.EnterWith(it, s.ONE) for it in kinds)),
)
entry.add(
    "<stocked> and with <grants>",
    lambda it, abilities: e.then(it, d.Ready(e.Apply(s.THIS, (c.Grant(abilities),)))),
)
replacement.add(
    "if it's neither day nor night , it becomes day as <this> enters .",
    lambda _: a.Replacement(s.Pattern(terms.ENTER, s.ITSELF), e.SetDaytime("day"), s.Daytime("")),
)

# Draws and tokens
_LATER_DRAW = "except the first one you|they draw in each of your|their draw steps"
for _words, _detail in (("", ""), (_LATER_DRAW, "other")):
    replacement.add(
        f"if <anyone> would draw a card {_words} [while <fact>] ,"
        " ( <clauses> instead / instead [that player skips that draw and] <clauses> ) .",
        lambda who, test, it, detail=_detail: a.Replacement(
            s.Pattern(terms.DRAW, player=who, detail=detail), it, test, instead=True
        ),
    )
replacement.add(
    "if you would draw a card [while <fact>] , skip that draw instead .",
    lambda test: a.Replacement(s.Pattern(terms.DRAW, player=ME), e.NOTHING, test, instead=True),
)
statement.add(
    "the next time you would draw a card this turn , <clauses> instead",
    lambda it: (
        None
        if tree.contains(it, s.Target)
        else e.Establish(
            a.Replacement(s.Pattern(terms.DRAW, player=ME), it, instead=True), c.THIS_TURN, True
        )
    ),
)
replacement.add(
    "if a spell or ability an opponent controls causes you to discard this card ,"
    " put it onto the battlefield instead of putting it into your graveyard .",
    a.Replacement(
        s.Pattern(terms.MOVE, s.ITSELF, s.ControlledBy(s.OPPONENTS), detail="discard"),
        e.Redirect(terms.BATTLEFIELD),
    ),
)
PHRASES["watch"].add(
    "a spell or ability an opponent controls causes you to discard this card",
    d.Watch((s.Pattern(terms.DISCARD, s.ITSELF, s.ControlledBy(s.OPPONENTS)),)),
)


# What comes of prevention (615.5), and prevention for a while.
PHRASES["fact"].add(
    "damage from a <qualities-or> source is prevented this way",
    lambda tests: _prevented_from(s.Or(tests)),
)
PHRASES["fact"].add(
    "damage from a <head> source is prevented this way", lambda it: _prevented_from(it.filter)
)
prevention.add(
    "prevent all <damage> that would be dealt to <guarded> this turn by sources you don't control",
    lambda kind, to: (
        None
        if tree.contains(to, (s.Target, s.This, s.Host, d.Pronoun), Filter)
        else e.Establish(
            _shield(damage_pattern(kind, subject=s.Not(YOURS), other=s.Among(to))), c.THIS_TURN
        )
    ),
)
prevention.add(
    "the next <number> damage that <picked-source> would deal to <guarded> this turn"
    " is dealt to <target> instead",
    lambda n, quality, to, instead: (
        d.About(instead, it)
        if isinstance(it := _against(quality, "any", to, e.Deflect(d.SAME), shield=n), e.Establish)
        else None
    ),
)
statement.add(
    "<duration> , prevent all <damage> that would be dealt to and dealt by <object>",
    lambda lasts, kind, it: _both_ways(kind, it, lasts, ("other", "subject")),
)
prevention.add(
    "prevent all <damage> that would be dealt by <object> for as long as <fact>",
    lambda kind, it, test: _both_ways(kind, it, c.Duration(c.WHILE, test), ("subject",)),
)
replacement.add(
    "if an opponent would draw two or more cards , instead <clauses> .",
    lambda it: a.Replacement(
        s.Pattern(terms.DEED, player=OPPONENT, detail="draws cards", at_least=2), it, instead=True
    ),
)


def _prevented_from(test: Filter) -> Condition:
    return s.AllOf((s.some(d.Tallied("prevented")), s.some(s.Count(s.Only(s.SUBJECT, test)))))


def _shield(event: s.Pattern) -> a.Replacement:
    return a.Replacement(event, e.Prevent(), prevents=True)


def _both_ways(kind: str, what: Ref, lasts: c.Duration, roles: tuple[str, ...]) -> Effect:
    events = [damage_pattern(kind, **{role: s.Among(s.EACH)}) for role in roles]
    return d.About(
        what, e.then(*[e.Establish(_shield(it), lasts, for_each=d.SAME) for it in events])
    )


# Entering
replacement.add(
    "<this> enters under the control of an opponent of your choice .",
    lambda _: a.Replacement(s.Pattern(terms.ENTER, s.ITSELF), e.EnterUnder(s.Choice(s.OPPONENTS))),
)
replacement.add(
    "as <this> enters , you may have it become a copy of any <noun> <duration> [<exceptions>] .",
    lambda _, noun, lasts, changes: (
        noun.ref()
        and a.Replacement(
            s.Pattern(terms.ENTER, s.ITSELF),
            e.May(
                s.YOU,
                e.EnterAsCopy(s.Choice(noun.ref()), changes or (), lasts),
                text="have it become a copy",
            ),
            copies=True,
        )
    ),
    prefer=SET_PHRASE,
)
