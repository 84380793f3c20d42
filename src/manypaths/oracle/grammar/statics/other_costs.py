"""Alternative costs that an effect offers for other spells: "rather than pay ..." (118.9)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import AlternativeCost, Permission, Static
from manypaths.model.base import Condition, Effect, Filter, Ref
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import Noun, Pronoun
from manypaths.oracle.grammar.abilities.costs import of_action
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.statics.spells import spells_of
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.parsing.phrases import Phrase

rule_change = Phrase("other-cost-rule-change")
static = Phrase("other-cost-static")
statics = Phrase("other-cost-statics")


def _for_anyone(spells: Filter, way: AlternativeCost) -> Static:
    offer = Permission(RuleKind.OTHER_COST, way=way, players=s.EVERYONE)
    return Static(s.All(spells, ON_STACK), (offer,))


@rule_change.rule(
    "rather than pay the mana cost for a spell , its controller may <order@>",
    "rather than pay the mana cost for a spell, its controller may discard a card",
)
def _anyone_may_instead(said: tuple[Effect, str]) -> Static | None:
    """A cost is worked out with the spell as its source."""
    that_spell = Pronoun("that", s.Is("spell"), terms.STACK)
    cost = of_action(tree.substitute(said[0], that_spell, s.THIS))
    if cost is None or tree.contains(cost, Pronoun):
        return None
    way = AlternativeCost(cost, keyword="other cost", text=said[1].capitalize(), rule="118.9")
    return _for_anyone(s.Is("spell"), way)


_IS_FIRST = s.Satisfies(s.Compare(casts(s.ANYTHING, s.ActivePlayer()), "=", s.ZERO))
rule_change.add(
    "the first spell each player casts during each of their turns may be cast <other-price>",
    lambda way: _for_anyone(
        s.both(s.Is("spell"), s.ControlledBy(s.ActivePlayer()), _IS_FIRST), way
    ),
)
_FOR_ITS_VALUE = AlternativeCost(
    e.Cost(generic=s.Stat("mana value", s.THIS)),
    keyword="other cost",
    text="Pay its mana value",
    rule="118.9",
)
rule_change.add(
    "you may pay {x} rather than pay the mana cost for <noun> ,"
    " where x is that spell 's mana value",
    lambda noun: (
        (spells := spells_of(noun))
        and Static(spells, (Permission(RuleKind.OTHER_COST, way=_FOR_ITS_VALUE),))
    ),
    "you may pay {X} rather than pay the mana cost for spells you cast, where X is that spell's"
    " mana value",
)
other_cost = Phrase("other-cost", "pay {1} rather than pay the mana cost for")
other_cost.add(
    "pay <price@> rather than pay the mana cost for",
    lambda said: AlternativeCost(
        said[0], keyword="other cost", text=f"Pay {said[1]}", rule="118.9"
    ),
)
other_cost.add(
    "<order@> rather than pay the mana cost for",
    lambda said: (
        (cost := of_action(said[0]))
        and AlternativeCost(cost, keyword="other cost", text=said[1].capitalize(), rule="118.9")
    ),
    "discard a card rather than pay the mana cost for",
)
rule_change.add(
    "you may <other-cost> <noun>",
    lambda way, noun: Static(
        s.All(noun.filter, ON_STACK), (Permission(RuleKind.OTHER_COST, way=way),)
    ),
    "you may pay {1} rather than pay the mana cost for spells you cast",
)


def _for_one_spell(when: Condition, way: AlternativeCost, spells: Ref | None) -> Static | None:
    offer = Permission(RuleKind.OTHER_COST, way=way, uses=1, each_turn=True)
    return None if spells is None else Static(spells, (offer,), when)


static.add(
    "once <each-turn> , you may <other-cost> a|an <noun>",
    lambda when, way, spell: _for_one_spell(when, way, spells_of(spell)),
    "once each turn, you may pay {0} rather than pay the mana cost for a spell you cast",
)
static.add(
    "once <each-turn> , you may cast a|an <noun> <other-price>",
    lambda when, spell, way: _for_one_spell(when, way, spells_of(spell, YOURS)),
    "once each turn, you may cast a creature spell without paying its mana cost",
    prefer=FALLBACK,
)
static.add(
    "you may cast <noun> <other-price>",
    lambda noun, way: (
        Static(spells, (Permission(RuleKind.OTHER_COST, way=way),))
        if noun.plural and (spells := spells_of(noun, YOURS))
        else None
    ),
    "you may cast creature spells without paying their mana costs",
    prefer=FALLBACK,
)


@statics.rule(
    "any player may cast <noun> <other-price> and as though they had flash .",
    "Any player may cast spells without paying their mana costs and as though they had flash.",
)
def _for_anyone_at_any_time(noun: Noun, way: AlternativeCost) -> tuple[Static, ...] | None:
    """Only a spell that is cast for that cost has the timing."""
    spells = spells_of(noun)
    leave = Permission(RuleKind.OTHER_COST, way=replace(way, timing="instant"), players=s.EVERYONE)
    return None if spells is None else (Static(spells, (leave,)),)
