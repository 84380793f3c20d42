"""Changes to the rules for spells: when they can be cast, and whether they can be countered."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Static
from manypaths.model.base import Condition, Effect, Filter, Ref
from manypaths.model.intrinsic import FREE, KEYWORD_ABILITIES
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import Noun
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Changes, rule
from manypaths.oracle.grammar.statics.modals import (
    AS_IF_FLASH,
    CANT_BE_CAST,
    CANT_BE_COUNTERED,
    cant,
)
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.parsing.phrases import Phrase


# Spells
def spells_of(noun: Noun, *tests: Filter) -> Ref | None:
    return s.All(s.both(noun.filter, *tests), ON_STACK) if noun.zones == ON_STACK else None


def on_spells(noun: Noun, changes: Changes, *tests: Filter) -> Static | None:
    spells = spells_of(noun, *tests)
    return None if spells is None else Static(spells, changes)


rule_change = Phrase("spell-rule-change")
rule_change.add(
    "<noun> can't be countered",
    lambda noun: on_spells(noun, CANT_BE_COUNTERED),
    "spells can't be countered",
)
rule_change.add(
    "<players> may cast <noun> as though they had flash",
    lambda who, noun: on_spells(noun, AS_IF_FLASH, s.ControlledBy(who)),
    "you may cast creature spells as though they had flash",
)


def no_casting(who: Ref, noun: Noun, condition: Condition | None = None) -> Static | None:
    return on_spells(noun, cant(terms.CAST, condition=condition), s.ControlledBy(who))


def own(changes: Changes, condition: Condition | None = None) -> Static:
    return Static(s.THIS, changes, condition, terms.STACK)


static_effect = Phrase("spell-static-effect")
static_effect.add("this spell can't be countered", own(CANT_BE_COUNTERED), prefer=SET_PHRASE)
static_effect.add(
    "this spell has flash", own((c.Grant((KEYWORD_ABILITIES["flash"],)),)), prefer=SET_PHRASE
)
static_effect.add("this spell can't be copied", own(cant(terms.COPY)))
static_effect.add("you may cast this spell as though it had flash", own(AS_IF_FLASH))
static_effect.add(
    "cast this spell only if <condition>", lambda test: own(CANT_BE_CAST, s.Unless(test))
)
static_effect.add("cast this spell only <timing>", lambda test: own(CANT_BE_CAST, s.Unless(test)))
static_effect.add(
    "you can't choose an untapped <type-word> as this spell 's target as you cast it",
    lambda noun: own(
        cant(terms.TARGET, "other", subject=s.both(noun.filter, s.Not(s.Is("tapped")))),
        s.Matches(s.THIS, s.Is("being cast")),
    ),
)
_SO_FAR = casts(s.ANYTHING, s.YOU)

simple_clause = Phrase("spell-simple-clause")
simple_clause.add(
    "you can cast only one more spell this turn",
    e.then(
        e.Note("spells", _SO_FAR),
        e.Apply(
            s.All(YOURS, ON_STACK),
            cant(terms.CAST, condition=s.Compare(_SO_FAR, ">", s.Result("spells"))),
            c.THIS_TURN,
        ),
    ),
)

next_spell = Phrase("next-spell", "can't be countered")
next_spell.add("can be cast as though it had flash", AS_IF_FLASH)
next_spell.add(
    "can be cast without paying its mana cost", (a.Permission(RuleKind.OTHER_COST, way=FREE),)
)
next_spell.add("can't be countered", CANT_BE_COUNTERED)
next_spell.add("has|have <to-spells>", lambda changes: changes)
next_spell.add("cost(s) <difference>", lambda amount: rule(RuleKind.COST, amount=amount))
simple_clause.add(
    "the next <noun> this turn <next-spell>",
    lambda noun, changes: (
        e.Apply(spells, changes, c.Duration(c.NEXT_SPELL))
        if (spells := spells_of(noun, s.Is("being cast")))
        else None
    ),
    "the next spell you cast this turn can't be countered",
)
simple_clause.add(
    "<noun> this turn can't be countered",
    lambda noun: (
        (spells := spells_of(noun, s.Is("cast")))
        and e.Apply(spells, CANT_BE_COUNTERED, c.THIS_TURN)
    ),
    "spells you cast this turn can't be countered",
)
simple_clause.add(
    "<target> can't be countered",
    lambda target: (
        e.Apply(target, CANT_BE_COUNTERED, c.THIS_TURN) if target.zones == (terms.STACK,) else None
    ),
    "target spell can't be countered",
)
rule_change.add(
    "<noun> can't be cast",
    lambda noun: a.Static(spells, CANT_BE_CAST) if (spells := spells_of(noun)) else None,
    "creature spells can't be cast",
)
rule_change.add(
    "spells and abilities can't be countered",
    a.Static(s.All(s.ANYTHING, (terms.STACK,)), CANT_BE_COUNTERED),
)


@simple_clause.rule(
    "the next <noun> and the next <noun> this turn [each] <next-spell>",
    "the next red spell and the next blue spell you cast this turn have cascade",
)
def _next_of_each(first: Noun, second: Noun, changes: Changes) -> Effect | None:
    """A spell that is the next of both kinds is affected twice."""
    one, other = spells_of(first, YOURS, s.Is("being cast")), spells_of(second, s.Is("being cast"))
    if one is None or other is None or YOURS not in conjuncts(second.filter):
        return None
    return e.then(*[e.Apply(spells, changes, c.Duration(c.NEXT_SPELL)) for spells in (one, other)])


simple_clause.add(
    "other spells you control can't be countered this turn",
    e.Apply(
        s.All(s.both(s.Is("spell"), YOURS, s.Not(s.ITSELF)), ON_STACK),
        CANT_BE_COUNTERED,
        c.THIS_TURN,
    ),
)
