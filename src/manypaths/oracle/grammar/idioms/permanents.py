"""One-of-a-kind instructions and static abilities about permanents, and what targets them."""

from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Static
from manypaths.model.base import Amount, Condition, Effect, Filter, Ref
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ON_BATTLEFIELD, YOURS
from manypaths.oracle.grammar.nouns.targets import theirs_of_their_choice
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Changes, rule
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.grammar.values.standings import controls
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

sentence = Phrase("idiomatic-permanent-sentence")
simple_clause = Phrase("idiomatic-permanent-simple-clause")
statement = Phrase("idiomatic-permanent-statement")
statics = Phrase("idiomatic-permanent-statics")

Boost = tuple[Amount, Amount]
_TAPPED = s.Is("tapped")
_A_SPELL = s.Target(s.Is("spell"), (terms.STACK,))


def _boosted(boost: Boost, number: Amount) -> Changes:
    return (c.ModifyPT(times(boost[0], number), times(boost[1], number)),)


def _tapped_and_untapped(kind: Filter) -> Effect:
    """Which are tapped is settled before any of them changes."""
    resting = s.Bind("resting", s.All(s.both(kind, _TAPPED)))
    tap = e.Tap(s.All(s.both(kind, s.Not(_TAPPED))))
    return d.Ready(e.then(e.Select(resting), tap, e.Untap(s.Var(resting.name))))


simple_clause.add(
    "simultaneously untap all tapped <head> and tap all untapped <head>",
    lambda kind, again: _tapped_and_untapped(kind.filter) if kind == again else None,
)
simple_clause.add(
    "<player> simultaneously untaps each tapped <kind> they control and taps each untapped <kind>"
    " they control",
    lambda player, kind, again: (
        e.Do(player, _tapped_and_untapped(s.both(kind.filter, s.ControlledBy(s.ACTOR))))
        if kind == again
        else None
    ),
)
simple_clause.add(
    "an opponent chooses target <head> they control",
    lambda noun: e.Select(theirs_of_their_choice(noun)),
    prefer=SET_PHRASE,
)
sentence.add(
    "if any of them are suspected , they're no longer suspected .",
    e.Designate(d.THEM, "suspected", s.ZERO),
)
sentence.add(
    "if it's paired with a creature , that creature also <timed> .",
    lambda timed: e.Apply(s.Related("paired with", d.IT), *timed),
)
statement.add(
    "for each <head> sacrificed this way , that creature gets an additional <boost> <duration>",
    lambda kind, boost, lasts: e.Apply(
        d.Pronoun("that", CREATURE, terms.BATTLEFIELD),
        _boosted(boost, s.Count(s.Only(d.ThisWay("sacrificed"), kind.filter))),
        lasts,
    ),
    prefer=SET_PHRASE,
)


@simple_clause.rule(
    "attacking <noun> get <boost> <duration> for each other attacking creature",
    "attacking creatures get +1/+0 until end of turn for each other attacking creature",
    SET_PHRASE,
)
def _for_fellow_attackers(noun: d.Noun, boost: Boost, lasts: c.Duration) -> Effect:
    others = s.Sum(s.Count(s.All(s.both(s.Is("attacking"), CREATURE))), s.Const(-1))
    return e.Apply(s.All(s.both(s.Is("attacking"), noun.filter)), _boosted(boost, others), lasts)


@simple_clause.rule(
    "each creature you control attacking a player gets <boost> <duration> for each <head> that"
    " player controls"
)
def _for_what_the_defender_has(boost: Boost, lasts: c.Duration, kind: d.Noun) -> Effect:
    attacks_a_player = s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), s.Is("player")))
    theirs = s.Count(s.All(s.both(kind.filter, s.ControlledBy(s.AttackedBy(s.EACH)))))
    growth = e.Apply(s.EACH, _boosted(boost, theirs), lasts)
    return d.Ready(e.ForEach(s.All(s.both(CREATURE, YOURS, attacks_a_player)), growth, s.EACH.name))


Phrase("protection-if", "from red if you control a Mountain").add(
    "from <color@> if <fact>",
    lambda color, test: e.If(
        test, e.Apply(d.SAME, (c.Grant(reading.read_quoted(f"Protection from {color[1]}")),))
    ),
)
listing("protections-if", "protection-if", "and")
simple_clause.add(
    "<group> gain protection <protections-if>",
    lambda group, cases: d.About(group, e.then(*cases)) if len(cases) > 2 else None,
    "creatures gain protection from red if it's day, from blue if it's night, and from green if"
    " it's your turn",
)


sentence.add(
    "the creature you control <timed> if it's <being> .",
    lambda timed, test: d.About(
        d.Pronoun("that", s.both(CREATURE, YOURS), terms.BATTLEFIELD),
        e.If(s.Matches(d.SAME, test), e.Apply(d.SAME, *timed)),
    ),
    prefer=SET_PHRASE,
)

# Spells and abilities


@sentence.rule(
    "if target spell has only one target and that target is <aim> , change that spell 's target to"
    " another <head> ."
)
def _turned_aside(aim: Filter, new: d.Noun) -> Effect:
    is_aimed_so = s.AllOf(
        (s.Matches(d.SAME, s.Is("single target")), s.Matches(s.TargetsOf(d.SAME), aim))
    )
    return d.About(_A_SPELL, d.Ready(e.If(is_aimed_so, e.ChangeTarget(d.SAME, new.ref()))))


sentence.add(
    "counter target spell if it was kicked .",
    d.About(_A_SPELL, d.Ready(e.If(s.some(s.TimesPaid("kicker", d.SAME)), e.Counter(d.SAME)))),
    prefer=SET_PHRASE,
)


@statement.rule(
    "counter <target> and destroy that <type-word> if it's on the battlefield",
    "counter target activated ability from an artifact source and destroy that artifact if it's on"
    " the battlefield",
    SET_PHRASE,
)
def _with_its_source(ability: s.Target, kind: d.Noun) -> Effect | None:
    source = s.Bind("source", s.Related("source of", d.SAME))
    there = s.Only(s.Var(source.name), s.InZone(terms.BATTLEFIELD))
    steps = e.then(e.Select(source), e.Counter(d.SAME), e.Destroy(there))
    is_its_source = s.Matches(s.Related("source of", s.CANDIDATE), kind.filter)
    return d.About(ability, d.Ready(steps)) if is_its_source in tree.walk(ability) else None


statement.add(
    "copy <object> , you may choose new targets for the copy , and <simple-clause>",
    lambda spell, more: e.then(e.CopySpell(spell, new_targets=True), more),
)


@sentence.rule("[then] if any player <payment@> , <statement> .")
def _if_anyone_pays(payment: tuple[Effect, str], result: Effect) -> Effect:
    text = payment[1].replace("pays", "pay")
    offer = e.Offer(s.EVERYONE, payment[0], is_cost=True, text=text)
    return e.then(d.Ready(offer), e.If(s.some(s.Count(s.TAKERS)), result))


@sentence.rule(
    "you may choose a|an <kind> card with mana value <number> you discarded this way , then do the"
    " same for <kind> cards with mana values <number> and <number> ."
)
def _discarded_by_value(kind: d.Noun, first: Amount, again: d.Noun, *more: Amount) -> Effect | None:
    values = [value.value for value in (first, *more) if isinstance(value, s.Const)]
    value = s.Stat("mana value", s.CANDIDATE)
    tests = [s.both(kind.filter, s.Satisfies(s.Compare(value, "=", s.Const(n)))) for n in values]
    labels = tuple(f"mana value {number}" for number in values)
    choosing = e.SelectEach(s.Rest(d.ThisWay("discarded")), labels, tuple(tests), optional=True)
    return choosing if kind == again and len(values) == 3 else None


# Static abilities


@statics.rule("for each basic land type among <group> , <this> has landwalk of that type .")
def _walking_each_type(lands: Ref, this: Ref) -> tuple[Static, ...]:
    return tuple(
        Static(
            this,
            (c.Grant(reading.read_quoted(f"{name}walk")),),
            s.some(s.Count(s.Only(lands, s.OfSubtype(name)))),
        )
        for name in types.BASIC_LAND_TYPES
    )


@statics.rule(
    "if there are <quantified> , the <legend-rule> doesn't apply to them .",
    'If there are two creatures, the "legend rule" doesn\'t apply to them.',
)
def _exempt_at_times(counted: tuple[d.Noun, Test], _: object) -> tuple[Static] | None:
    permanents = s.All(counted[0].filter)
    so_many = s.Compare(s.Count(permanents), *counted[1])
    exemption = Static(permanents, rule(RuleKind.NO_LEGEND_RULE), so_many)
    return (exemption,) if counted[0].zones == ON_BATTLEFIELD else None


@statics.rule(
    "<plain-noun> each player controls <predicates> as long as that player controls <quantified> .",
    "Lands each player controls have shroud as long as that player controls a Wall.",
)
def _by_their_controller(noun: d.Noun, changes: Changes, counted: Any) -> tuple[Static] | None:
    test: Condition | None = controls(s.ControllerOf(s.CANDIDATE), counted)
    if test is None or noun.zones != ON_BATTLEFIELD:
        return None
    return (Static(s.All(s.both(noun.filter, s.Satisfies(test))), changes),)
