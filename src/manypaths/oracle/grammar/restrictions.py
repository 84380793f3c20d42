"""More predicates and decrees: what objects and players can't do, and must."""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Change, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.decrees import before, decree, ruling, spells_of, timing
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.predicates import (
    OTHER_ABILITIES,
    identity,
    predicate,
    predicates,
    rule,
    timed,
)
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.references import last_of
from manypaths.oracle.grammar.sentences import simple
from manypaths.oracle.parsing.phrases import PHRASES, Phrase

for _words, _kind in (
    ("can't become untapped", c.CANT_UNTAP),
    ("can't have counters put on it|them", c.CANT_GET_COUNTERS),
    ("assign(s) no combat damage", c.ASSIGNS_NONE),
):
    predicate.add(_words, rule(_kind))
predicate.add("attacks or blocks each combat if able", rule(c.MUST_ATTACK) + rule(c.MUST_BLOCK))
predicate.add("has|have base power <number>", lambda n: (c.SetPT(n, None),))
predicate.add("has|have base toughness <number>", lambda n: (c.SetPT(None, n),))
predicate.add(
    "has|have base power and base toughness each equal to <amount>", lambda n: (c.SetPT(n, n),)
)
predicate.add("has no abilities", lambda: (c.Remove(),))
predicate.add(
    "can't attack unless its controller pays <mana-cost>",
    lambda it: None if it.colored() or it.x else rule(c.ATTACK_TOLL, amount=s.Const(it.generic)),
    "can't attack unless its controller pays {3}",
)
predicate.add(
    "can't be the target(s) of <noun>",
    lambda it: (
        rule(c.CANT_BE_TARGETED, it.filter) if s.Is("spell") in tree.walk(it.filter) else None
    ),
    "can't be the target of spells",
)
predicate.add(
    "can't be the target(s) of <qualities-or> spells or abilities from <qualities-or> sources",
    lambda spells, sources: rule(c.CANT_BE_TARGETED, s.Or(spells)) if spells == sources else None,
)
_STURDIER = s.Sum(
    s.Stat("toughness", s.CANDIDATE), s.Product(s.Const(-1), s.Stat("power", s.CANDIDATE))
)
riding = Phrase("riding", "as though its power were 2 greater")
riding.add("as though its power were <number> greater", lambda more: more)
riding.add("using its toughness rather than its power", _STURDIER)
predicate.add(
    "saddles mounts and crews vehicles <riding>",
    lambda more: rule(c.SADDLES_AS_STRONGER, amount=more) + rule(c.CREWS_AS_STRONGER, amount=more),
)
predicate.add("crews vehicles <riding>", lambda more: rule(c.CREWS_AS_STRONGER, amount=more))


def _only_that(changes: tuple[Change, ...], abilities: bool) -> tuple[Change, ...] | None:
    """ "... and loses all other card types": what it is said to be replaces what it was."""
    retypes = [it for it in changes if isinstance(it, c.Retype) and it.types & types.CARD_TYPES]
    if len(retypes) != 1:
        return None
    whole = replace(retypes[0], replace_types=True, replace_subtypes=True)
    rest = tuple(whole if it is retypes[0] else it for it in changes)
    return (OTHER_ABILITIES, *rest) if abilities else rest


predicates.add(
    "<predicates> [,] and [it] loses all other ( card types and abilities"
    " / abilities , card types , and creature types )",
    lambda it: _only_that(it, True),
    "is a land and loses all other card types and abilities",
)
predicates.add(
    "<predicates> [,] and [it] loses all other card types",
    lambda it: _only_that(it, False),
    "is a land and loses all other card types",
)
predicates.add(
    "<predicates> [,] and its activated abilities can't be activated unless they're mana abilities",
    lambda it: it + rule(c.CANT_ACTIVATE_NONMANA),
)
predicates.add(
    "<predicates> and its activated abilities can't be activated",
    lambda it: it + rule(c.CANT_ACTIVATE),
)
identity.add("all creature types", lambda: (c.Retype(every_creature_type=True),))
identity.add("the chosen creature type <keeping>", lambda _: (c.Retype(chosen_subtype=True),))
identity.add("that type", lambda: (c.Retype(replace_subtypes=True, chosen_subtype=True),))
identity.add("that color", lambda: (c.Recolor(s.ChosenColor()),))
PHRASES["statics"].add(
    "<static> . it's still a land .",
    lambda it: (tree.rewrite(it, _keeping_types, Ability),),
    "Enchanted land is a 2/2 creature. It's still a land.",
)


def _keeping_types(node: Any) -> Any:
    """205.1b."""
    is_retype = isinstance(node, c.Retype)
    return replace(node, replace_types=False, replace_subtypes=False) if is_retype else node


timed.add(
    "attacks or blocks this turn if able",
    lambda: (rule(c.MUST_ATTACK) + rule(c.MUST_BLOCK), c.THIS_TURN),
)
timed.add(
    "must be blocked each combat this turn if able", lambda: (rule(c.MUST_BE_BLOCKED), c.THIS_TURN)
)
timed.add(
    "can't be blocked this turn by <creatures>",
    lambda it: (rule(c.CANT_BE_BLOCKED, it), c.THIS_TURN),
)
simple.add(
    "<owning> activated abilities can't be activated <duration>",
    lambda it, lasts: e.Apply(it, rule(c.CANT_ACTIVATE), lasts),
)
simple.add(
    "<target> can't be countered",
    lambda it: (
        e.Apply(it, rule(c.CANT_BE_COUNTERED), c.THIS_TURN) if it.zones == (terms.STACK,) else None
    ),
    "target spell can't be countered",
)

# Base power and toughness, as a subject.
based = Phrase("based", "base power become 2")
based.add("base power and toughness become <size>", lambda size: c.SetPT(*size))
based.add("base power become(s) equal to <amount>", lambda n: c.SetPT(n, None))
based.add("base power become(s) <number>", lambda n: c.SetPT(n, None))
based.add(
    "base power and toughness become equal to <owning> power and toughness",
    lambda it: c.SetPT(s.Stat("power", it), s.Stat("toughness", it)),
)
for _phrase, _words in ((simple, ""), (PHRASES["optional"], "have")):
    _phrase.add(
        f"{_words} <owning> <based> [<duration>]",
        lambda it, change, lasts: e.Apply(it, (change,), lasts or c.ALWAYS),
    )

# Players
_DRAWN = s.ThisTurn(s.Pattern(terms.DRAW, player=s.Among(s.CANDIDATE)))
ruling.add("can't draw cards", rule(c.CANT_DRAW))
ruling.add("can't draw cards or gain life", rule(c.CANT_DRAW) + rule(c.CANT_GAIN_LIFE))
ruling.add(
    "can't draw more than one card each turn", (c.Rule(c.CANT_DRAW, condition=s.some(_DRAWN)),)
)
ruling.add("don't lose the game for having 0 or less life", rule(c.SURVIVES_NO_LIFE))
ruling.add(
    "may play any number of lands on each of your turns", rule(c.EXTRA_LANDS, amount=s.ANY_NUMBER)
)
ruling.add("<ruling> and <ruling>", lambda one, other: one + other)
decree.add(
    "<whose> maximum hand size is <number>",
    lambda who, n: a.Static(who, rule(c.HAND_SIZE, amount=n)),
)
decree.add(
    "<noun> can't be cast",
    lambda noun: a.Static(it, rule(c.CANT_BE_CAST)) if (it := spells_of(noun)) else None,
    "creature spells can't be cast",
)
decree.add(
    "<players> can't cast spells <timing>",
    lambda who, when: a.Static(
        s.All(s.ControlledBy(who), (terms.STACK,)), (c.Rule(c.CANT_BE_CAST, condition=when),)
    ),
)
decree.add(
    "spells and abilities can't be countered",
    a.Static(s.All(s.ANYTHING, (terms.STACK,)), rule(c.CANT_BE_COUNTERED)),
)
timing.add(
    "during combat after blockers are declared",
    s.During(terms.COMBAT_STEPS[terms.COMBAT_STEPS.index(terms.BLOCKERS) :]),
)
timing.add(
    "before the combat damage step",
    before(terms.FIRST_STRIKE_STEP),
)
timing.add("<timing> and only if <fact>", lambda *two: s.AllOf(two))


def _silenced(who: Ref, kinds: d.Noun) -> tuple[Ability, ...]:
    theirs, yours = s.ControlledBy(who), s.Matches(s.ActivePlayer(), ME)
    return (
        a.Static(s.All(theirs, (terms.STACK,)), rule(c.CANT_BE_CAST), yours),
        a.Static(s.All(s.both(kinds.filter, theirs)), rule(c.CANT_ACTIVATE), yours),
    )


PHRASES["statics"].add(
    "during your turn , <players> can't cast spells or activate abilities of <kind> .", _silenced
)


ruling.add("can't pay life to cast spells or activate abilities", rule(c.CANT_SPEND_LIFE))
PHRASES["statics"].add(
    "players can't pay life or sacrifice <group> to cast spells or activate abilities .",
    lambda things: (
        a.Static(s.EVERYONE, rule(c.CANT_SPEND_LIFE)),
        a.Static(things, rule(c.CANT_SPEND)),
    ),
)
decree.add(
    "all damage is dealt as though its source had wither", a.Static(s.EVERYONE, rule(c.WITHERS))
)
decree.add(
    "if <anyone> would begin an extra turn , that player skips that turn instead",
    lambda who: a.Static(s.Only(s.EVERYONE, who), rule(c.NO_EXTRA_TURNS)),
)
PHRASES["statics"].add(
    "if <condition> , this spell can't be countered and the damage can't be prevented .",
    lambda test: (
        a.Static(
            s.THIS,
            rule(c.CANT_BE_COUNTERED) + rule(c.UNPREVENTABLE_BY),
            tree.substitute(test, s.X(), s.Stat("x", s.THIS)),
            terms.STACK,
        ),
    ),
)
PHRASES["statics"].add(
    "as long as you control exactly one <noun> , that <type-word> <predicates> .",
    lambda noun, _, changes: (
        a.Static(
            (only := s.All(s.both(noun.filter, YOURS))),
            changes,
            s.Compare(s.Count(only), "=", s.ONE),
        ),
    ),
    prefer=SET_PHRASE,
)
PHRASES["statics"].add(
    "as long as a card exiled with <this> is a creature card , <this> has the power , toughness ,"
    " and"
    " creature types of the last creature card exiled with it . it's still a <subtype> .",
    lambda _, __, kept: _like_the_last(s.Only(s.Exiled(), CREATURE), kept[0]),
)


def _like_the_last(cards: Ref, kept: str) -> tuple[Ability, ...]:
    last = last_of(cards)
    retype = c.Retype(subtypes=(kept,), clear_subtypes_of=types.CREATURE, creature_types_of=last)
    size = c.SetPT(s.Stat("power", last), s.Stat("toughness", last))
    return (a.Static(s.THIS, (retype, size), s.some(s.Count(cards))),)
