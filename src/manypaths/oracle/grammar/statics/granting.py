"""Keywords that spells, and cards off the battlefield, are given."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Change, Condition, Effect, Ref
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.mana import WHITE, ManaCost, parse_cost
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import reading
from manypaths.oracle.drafts import IT, SAME, About, Noun, Ready
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.abilities.costs import joined
from manypaths.oracle.grammar.keywords.additional_costs import replicate
from manypaths.oracle.grammar.keywords.alternative_costs import (
    DISCARDED,
    PRINTED,
    blitz,
    emerge,
    harmonize,
    miracle,
)
from manypaths.oracle.grammar.keywords.defining import ENTERS, Abilities, copy_of_it, triggered_by
from manypaths.oracle.grammar.keywords.hand_and_graveyard import embalmed, encore, scavenge, unearth
from manypaths.oracle.grammar.keywords.lines import is_for_cards, is_for_spells
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS, narrowed
from manypaths.oracle.grammar.sentences.amending import FollowUp
from manypaths.oracle.grammar.statics.spells import spells_of
from manypaths.oracle.grammar.values.casting import spent_from
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.grammar.verbs.keyword_actions import plotted
from manypaths.oracle.parsing.phrases import Phrase

to_spells = Phrase("to-spells", "convoke")

# Keywords that spells, and cards in graveyards, are given

_FOR_SPELLS = (
    "convoke",
    "delve",
    "improvise",
    "rebound",
    "storm",
    "cascade",
    "affinity",
    "split second",
    "casualty",
    "conspire",
    "ripple",
    "demonstrate",
    "undaunted",
)


def _granted(said: tuple[Abilities, str], names: tuple[str, ...]) -> tuple[Change, ...] | None:
    abilities, text = said
    return (
        (c.Grant(reading.finish(abilities, text, True)),) if abilities[0].keyword in names else None
    )


to_spells.add("<card-keyword@>", lambda said: _granted(said, _FOR_SPELLS), "convoke")
Phrase(
    "quoted-for-spells",
    '"Cascade, cascade" ',
    lambda token: token.raw if is_for_spells(token) else None,
)
to_spells.add("<quoted-for-spells>", lambda text: (c.Grant(reading.read_quoted(text, True)),))


def for_its_cost(name: str, *abilities: Ability) -> tuple[Change, ...]:
    labelled = tuple(replace(ability, keyword=name) for ability in abilities)
    return (c.Grant(reading.finish(labelled, name, True)),)


to_spells.add(
    "replicate . the replicate cost is equal to its mana cost",
    lambda: for_its_cost("granted replicate", *replicate(PRINTED, "granted replicate")),
)

to_cards = Phrase("to-cards", "retrace")
_FOR_CARDS = (
    "retrace",
    "sneak",
    "jump-start",
    "flashback",
    "unearth",
    "encore",
    "scavenge",
    "dredge",
    "escape",
    "embalm",
)
to_cards.add("<card-keyword@>", lambda said: _granted(said, _FOR_CARDS), "retrace")
to_cards.add(
    "encore {x} , where x is its mana value",
    lambda: for_its_cost("encore", encore(e.Cost(generic=s.Stat("mana value", s.THIS)))),
)
_AT_ITS_COST = {
    "flashback": a.AlternativeCost(PRINTED, terms.GRAVEYARD, exile_after=True, rule="702.34"),
    "embalm": replace(embalmed(WHITE)(PRINTED), rule="702.128"),
    "unearth": replace(unearth(PRINTED), rule="702.84"),
    "encore": replace(encore(PRINTED), rule="702.141"),
    "mayhem": a.AlternativeCost(PRINTED, terms.GRAVEYARD, DISCARDED, rule="702.187"),
    "harmonize": replace(harmonize(PRINTED), rule="702.180"),
    "scavenge": replace(scavenge(PRINTED), rule="702.97"),
}


def _in_graveyard(cards: Ref) -> bool:
    return isinstance(cards, (s.All, s.Target)) and cards.zones == (terms.GRAVEYARD,)


def _is_in_hand(cards: Ref) -> bool:
    return isinstance(cards, s.All) and cards.zones == (terms.HAND,)


simple_clause = Phrase("granting-simple-clause")
for _name, _ability in _AT_ITS_COST.items():
    _equal = f"the|its {_name} cost is equal to ( its / that card 's ) mana cost"
    to_cards.add(
        f"{_name} . {_equal}", lambda name=_name, abilities=_ability: for_its_cost(name, abilities)
    )
    simple_clause.add(
        f"<objects> gain(s) {_name} <duration> . {_equal}",
        lambda cards, lasts, name=_name, abilities=_ability: (
            e.Apply(cards, for_its_cost(name, abilities), lasts, terms.GRAVEYARD)
            if _in_graveyard(cards)
            else None
        ),
        f"target card in your graveyard gains {_name} this turn. The {_name} cost is equal to its"
        " mana cost",
    )

simple_clause.add(
    "<objects> gain(s) <card-keyword@> <duration>",
    lambda cards, said, lasts: (
        e.Apply(cards, changes, lasts, terms.GRAVEYARD)
        if _in_graveyard(cards) and (changes := _granted(said, _FOR_CARDS))
        else None
    ),
    "target card in your graveyard gains flashback {1} this turn",
)
Phrase(
    "quoted-for-cards",
    '"You may cast this card from your graveyard" ',
    lambda token: token.raw if is_for_cards(token) else None,
)


def _gain_permission(cards: Ref, text: str, lasts: c.Duration | None) -> Effect | None:
    """The cards are in the zone where the ability works."""
    abilities = reading.read_quoted(text, True)
    zone = getattr(abilities[0], "zone", None)
    if len(abilities) > 1 or zone not in (terms.GRAVEYARD, terms.EXILE):
        return None
    return e.Apply(cards, (c.Grant(abilities),), lasts or c.ALWAYS, zone)


simple_clause.add("<objects> gain(s) <quoted-for-cards> [<duration>]", _gain_permission)
simple_clause.add(
    "for as long as it remains exiled , it has <quoted-for-cards>",
    lambda text: _gain_permission(IT, text, None),
)

escape_cost = Phrase("escape-cost", "the escape cost is equal to its mana cost plus {1}")
escape_cost.add(
    "the escape cost is equal to ( its / the card 's ) mana cost plus <cost-part>",
    lambda more: for_its_cost(
        "escape", a.AlternativeCost(joined(PRINTED, more), terms.GRAVEYARD, rule="702.138")
    ),
)
to_cards.add("escape . <escape-cost>", lambda changes: changes)
simple_clause.add(
    "<objects> gain(s) escape <duration> . <escape-cost>",
    lambda cards, lasts, changes: (
        e.Apply(cards, changes, lasts, terms.GRAVEYARD) if _in_graveyard(cards) else None
    ),
    f"target card in your graveyard gains escape this turn. {escape_cost.sample}",
)

static_effect = Phrase("granting-static-effect")
static_effect.add(
    "<group> has|have <to-cards>",
    lambda cards, changes: a.Static(cards, changes) if _in_graveyard(cards) else None,
    "cards in your graveyard have retrace",
)
static_effect.add(
    "[each] <noun> has|have <to-spells>",
    lambda noun, changes: (
        a.Static(spells, changes) if (spells := spells_of(noun, s.Is("cast"))) else None
    ),
    "spells you cast have convoke",
)
to_hand = Phrase("to-hand", "cycling {2}")
to_hand.add(
    "<card-keyword@>",
    lambda said: _granted(said, ("cycling", "miracle", "ninjutsu")),
    "cycling {2}",
)
static_effect.add(
    "<group> has|have <to-hand>",
    lambda cards, changes: a.Static(cards, changes) if _is_in_hand(cards) else None,
    "cards in your hand have cycling {2}",
)

# An alternative cost that is given, with whatever goes on mattering once it has been paid.
offered = Phrase("offered-cost", "prowl {1}")


@offered.rule("<card-keyword@>", offered.sample)
def _offered(said: tuple[Abilities, str]) -> a.Permission | None:
    parts, text = said
    if parts[0].keyword not in ("evoke", "freerunning", "prowl", "warp", "web-slinging"):
        return None
    if parts[0].keyword == "evoke":  # the spell may have one of its own, which is not the one paid
        own, granted = s.TimesPaid("evoke"), s.TimesPaid("granted evoke")
        parts = tuple(
            replace(tree.substitute(part, own, granted), keyword=granted.keyword) for part in parts
        )
    way, *others = reading.finish(parts, text, True)
    assert isinstance(way, a.AlternativeCost)
    way = replace(way, zone="")
    gives = Ready(e.Apply(s.SUBJECT, (c.Grant((way, *others)),)))
    return a.Permission(RuleKind.OTHER_COST, way=way, gives=gives if others or way.sequel else None)


def _offered_for(noun: Noun, offer: a.Permission) -> Ability | None:
    """A card in a hand has it for being cast from there."""
    if noun.zones == (terms.HAND,):
        noun = Noun(s.both(noun.filter, s.CastFrom(terms.HAND)), (terms.STACK,))
    spells = spells_of(noun)
    return None if spells is None else a.Static(spells, (offer,))


static_effect.add(
    "[each] <noun> ( has|have <offered-cost> / gain <offered-cost> as you cast them )",
    _offered_for,
    "spells you cast have prowl {1}",
)


@offered.rule("emerge . the emerge cost is equal to its mana cost")
def _emerge_for_its_cost() -> a.Permission:
    drafted = replace(emerge(CREATURE, PRINTED), keyword="emerge", rule="702.119")
    (way,) = reading.finish((drafted,), "Emerge", True)
    assert isinstance(way, a.AlternativeCost)
    return a.Permission(RuleKind.OTHER_COST, way=way)


def _for_the_first(noun: Noun, when: Condition, changes: tuple[Change, ...]) -> Ability | None:
    """Only for keywords whose work is done once the spell has been cast."""
    others = casts(s.both(noun.filter, s.Not(s.Among(s.CANDIDATE))), s.YOU)
    spells = spells_of(noun, s.Is("cast"), s.Satisfies(s.Compare(others, "=", s.ZERO)))
    lasts = any(
        getattr(node, "keyword", "") in ("rebound", "split second") for node in tree.walk(changes)
    )
    return None if spells is None or lasts else a.Static(spells, changes, when)


static_effect.add(
    "the first <noun> <each-turn> has <to-spells>",
    lambda noun, when, changes: _for_the_first(noun, when, changes),
    "the first spell you cast each turn has cascade",
)
static_effect.add(
    "the first <noun> <each-turn> that <mana-from> was spent to cast has <to-spells>",
    lambda noun, when, source, changes: _for_the_first(
        narrowed(noun, s.Satisfies(s.some(spent_from(source, s.CANDIDATE)))), when, changes
    ),
    "the first spell you cast each turn that mana from a Treasure was spent to cast has cascade",
)
for _word in ("lifelink", "deathtouch", "wither"):
    static_effect.add(
        f"<noun> have {_word}",
        lambda noun, word=_word: (
            a.Static(spells, (c.Grant((KEYWORD_ABILITIES[word],)),))
            if (spells := spells_of(noun))
            else None
        ),
        f"spells you control have {_word}",
    )
simple_clause.add(
    "( it / that spell ) gains rebound",
    About(s.SUBJECT, e.Apply(SAME, (c.Grant((KEYWORD_ABILITIES["rebound"],)),))),
)
to_spells.add(
    "replicate <keyword-cost>",
    lambda cost: for_its_cost("granted replicate", *replicate(cost, "granted replicate")),
)


# Blitz, foretell and plot, which go on mattering once the card has left the zone where it has them

_GRANTED_BLITZ = "granted blitz"


def _judged_with_x(noun: Noun) -> tuple[Noun, e.Cost]:
    """The spells that may be offered their mana cost, and that cost.

    One that must have some mana value may get it by the X that is still to be chosen (601.4).
    """
    tests = conjuncts(noun.filter)
    sizes = [test for test in tests if s.Stat("mana value", s.CANDIDATE) in tree.walk(test)]
    if not sizes:
        return noun, PRINTED
    size, others = s.both(*sizes), [test for test in tests if test not in sizes]
    spells = replace(noun, filter=s.both(*others, s.Or((size, s.Is("variable")))))
    return spells, replace(PRINTED, provided=s.Matches(s.THIS, size), picky=True)


def _blitz_for(noun: Noun) -> Ability | None:
    noun, cost = _judged_with_x(noun)
    labelled = [replace(part, keyword=_GRANTED_BLITZ) for part in blitz(cost, _GRANTED_BLITZ)]
    way, static = reading.finish(tuple(labelled), "blitz", True)
    assert isinstance(way, a.AlternativeCost)
    gives = Ready(e.Apply(s.SUBJECT, (c.Grant((way, static)),)))
    offer = a.Permission(RuleKind.OTHER_COST, way=way, gives=gives)
    spells = spells_of(noun)
    return None if spells is None else a.Static(spells, (offer,))


static_effect.add(
    "each <noun> has blitz . the blitz cost is equal to its mana cost",
    _blitz_for,
    "each creature spell you cast has blitz. The blitz cost is equal to its mana cost",
)
_BLITZED = s.Sum(s.TimesPaid("blitz", s.CANDIDATE), s.TimesPaid(_GRANTED_BLITZ, s.CANDIDATE))
static_effect.add(
    "blitz costs you pay cost {1} less for each <countable>",
    lambda number: a.Static(
        s.All(s.both(YOURS, s.Satisfies(s.some(_BLITZED))), (terms.STACK,)),
        (c.Rule(RuleKind.COST, amount=s.Product(s.Const(-1), number)),),
    ),
)


def _its_cost_less(less: ManaCost) -> e.Cost:
    """The reduction is of the mana cost alone, and not of whatever is added to that."""
    most, generic = s.Const(less.generic), s.Stat("generic mana", s.THIS)
    reduction = s.Depending(s.Compare(generic, "<", most), generic, most)
    return e.Cost(printed=True, generic=s.Product(s.Const(-1), reduction))


to_hand.add(
    "miracle . its miracle cost is equal to its mana cost reduced by <mana-cost>",
    lambda less: (
        for_its_cost("miracle", replace(miracle(_its_cost_less(less)), rule="702.94"))
        if less.generic == less.value()
        else None
    ),
    "miracle. Its miracle cost is equal to its mana cost reduced by {2}",
)


def _foretold_for_less(less: ManaCost, card: Ref) -> Effect:
    """702.143d."""
    way = a.AlternativeCost(
        _its_cost_less(less), keyword="foretell", text="Foretell", rule="702.143d"
    )
    leave = a.Permission(RuleKind.MAY_CAST, way=way, for_owner=True)
    return e.Apply(card, (leave,), c.Duration(c.FROM_NEXT_TURN))


reduced_cost = Phrase("foretell-cost", "its foretell cost is its mana cost reduced by {2}")
reduced_cost.add(
    "its foretell cost is [equal to] its mana cost reduced by <mana-cost>",
    lambda less: less if less.generic == less.value() else None,
    reduced_cost.sample,
)


def _foretell_for(cards: Ref, less: ManaCost) -> Ability | None:
    sequel = Ready(_foretold_for_less(less, s.SUBJECT))
    aside = a.SetAside(e.Cost(parse_cost("{2}")), None, True, False, sequel=sequel, rule="702.143")
    return a.Static(cards, for_its_cost("foretell", aside)) if _is_in_hand(cards) else None


static_effect.add(
    "<group> has foretell . <foretell-cost>",
    _foretell_for,
    f"each card in your hand has foretell. {reduced_cost.sample}",
)
simple_clause.add(
    "it becomes foretold [. <foretell-cost>]",
    lambda less: e.then(e.Foretell(IT), *([] if less is None else [_foretold_for_less(less, IT)])),
)
_TOP_CARD = s.All(s.Among(s.Top(s.ONE, s.YOU)), (terms.LIBRARY,))
_PLOT_FOR_ITS_COST = a.SetAside(
    PRINTED, None, False, True, sequel=Ready(plotted(s.SUBJECT)), rule="702.170"
)
static_effect.add(
    "the top card of your library has plot . the plot cost is equal to its mana cost",
    lambda: a.Static(_TOP_CARD, for_its_cost("plot", _PLOT_FOR_ITS_COST)),
)
static_effect.add(
    "you may plot <noun> from the top of your library",
    lambda cards: (
        None
        if cards.zones
        else a.Static(s.Only(s.Top(s.ONE, s.YOU), cards.filter), (c.Rule(RuleKind.MAY_PLOT),))
    ),
    "you may plot nonland cards from the top of your library",
)


# What a card gives itself, off the battlefield
static_effect.add(
    "this spell has <to-spells>",
    lambda changes: a.Static(s.THIS, changes, s.Matches(s.THIS, s.Is("spell")), terms.NOWHERE),
    "this spell has cascade",
)
Phrase("granting-statics").add(
    "as long as <fact> and this card is in your graveyard , it has <to-cards> .",
    lambda test, changes: (
        a.Static(s.All(s.ITSELF, (terms.GRAVEYARD,)), changes, test, terms.GRAVEYARD),
    ),
)


@static_effect.rule(
    "<noun> gain offspring <mana-cost> as you cast them",
    "creature spells you cast gain offspring {1} as you cast them",
)
def _offspring_for(noun: Noun, mana: ManaCost) -> Ability | None:
    """610.5. The spell keeps it, though only the trigger of one that is paid for matters."""
    name, text = "granted offspring", f"Offspring {mana.text}"
    copying = triggered_by(ENTERS, copy_of_it(s.ONE, c.SetPT(s.ONE, s.ONE)))
    trigger = reading.finish((replace(copying, keyword=name, rule="702.175"),), text)
    cost = e.Cost(mana, actions=(e.Apply(s.THIS, (c.Grant(trigger),)),))
    extra = a.AdditionalCost(cost, "optional", text=text, keyword=name, rule="702.175")
    spells = spells_of(noun)
    if spells is None or mana.x:
        return None
    return a.Static(spells, (a.Surcharge(RuleKind.SURCHARGE, extra=extra),))


@simple_clause.rule("as you cast spells from your hand this turn , they gain <to-spells@>")
def _from_hand_this_turn(said: tuple[tuple[Change, ...], str]) -> Effect:
    spells = s.both(s.Is("spell"), s.Is("cast"), YOURS, s.CastFrom(terms.HAND), s.OwnedBy(s.YOU))
    static = a.Static(s.All(spells, (terms.STACK,)), said[0])
    (finished,) = reading.finish((static,), f"Spells you cast from your hand have {said[1]}.", True)
    return e.Establish(finished, c.THIS_TURN)


follow_up = Phrase("granting-follow-up")


@follow_up.rule(
    "that card gains <card-keyword@> <duration> instead if <condition>",
    "that card gains flashback {0} this turn instead if it's your turn",
)
def _for_another_cost(said: tuple[Abilities, str], lasts: c.Duration, test: Condition) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        changes = _granted(said, _FOR_CARDS)
        if not isinstance(usual, e.Apply) or not usual.on_cards_in or changes is None:
            return None
        same = replace(usual, to=SAME)
        return About(usual.to, e.If(test, replace(same, changes=changes, duration=lasts), same))

    return FollowUp(amend)


@follow_up.rule("only you may activate this ability")
def _only_for_you() -> FollowUp:
    """That is whoever controls the effect that grants it, whoever controls the permanent."""
    is_yours = s.Matches(s.GRANTOR, YOURS)

    def amend(usual: Effect) -> Effect | None:
        given = [node for node in tree.walk(usual, Ability) if isinstance(node, a.Activated)]
        if len(given) != 1 or given[0].only_if is not None or given[0].is_mana:
            return None
        own = replace(given[0], anyone=True, only_if=is_yours, names_grantor=True)
        changed: Effect = tree.substitute(usual, given[0], own)
        return changed

    return FollowUp(amend)
