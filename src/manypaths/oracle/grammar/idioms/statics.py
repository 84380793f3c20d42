"""One-of-a-kind static abilities."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Static
from manypaths.model.base import Ability, Amount, Filter, Ref
from manypaths.model.mana import ManaCost
from manypaths.model.restrictions import Limit, Permit
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.keywords.alternative_costs import PRINTED, madness
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.nouns.objects import last_of
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.combat import joining
from manypaths.oracle.grammar.statics.effects import ELSEWHERE
from manypaths.oracle.grammar.statics.granting import for_its_cost
from manypaths.oracle.grammar.statics.modals import (
    CANT_BE_COUNTERED,
    cant,
)
from manypaths.oracle.grammar.statics.prices import ANY_SPELL
from manypaths.oracle.grammar.statics.spells import no_casting, on_spells
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.verbs.lexicon import Event
from manypaths.oracle.parsing.phrases import Phrase

static_effect = Phrase("idiomatic-static-effect")
static_effect.add(
    "all cards that aren't on the battlefield , spells , and permanents <predicates>",
    lambda changes: Static(s.All(s.ANYTHING, terms.ZONES), changes),
)

statics = Phrase("idiomatic-statics")
statics.add(
    "as long as <this> is in the command zone or on the battlefield , <static-effect> .",
    lambda _, static: (static, replace(static, zone=terms.COMMAND)),
)
statics.add(
    "your devotion to each color and each combination of colors is increased by <number> .",
    lambda n: (Static(s.YOU, rule(RuleKind.DEVOTION, amount=n)),),
)

_THEIRS = s.ControlledBy(s.CANDIDATE)
_EXHAUST = s.Pattern(terms.ACTIVATE, other=s.HasKeyword("exhaust"))
_NONE_YET = s.Compare(s.Occurrences(replace(_EXHAUST, player=s.Among(s.ACTOR))), "=", s.ZERO)


def _one_of_each_type(cards: Ref) -> Static:
    """A card of several types uses up the permission for only one of them."""
    land = a.Permission(RuleKind.MAY_PLAY_LAND, uses=1, each_turn=True)
    spells = [
        replace(land, kind=RuleKind.MAY_CAST, filter=s.OfType(types.TYPE_WORDS[word]), label=word)
        for word in types.type_words(types.PERMANENT & ~types.LAND)
    ]
    return Static(cards, (land, *spells), YOUR_TURN)


statics.add(
    "during each of your turns , you may play a land and cast a permanent spell of each permanent"
    " type from <pile> .",
    lambda cards: (_one_of_each_type(cards),),
)


def _exiled_as_found(symbols: int) -> tuple[Ability, ...]:
    finding = s.Pattern(terms.DEED, player=s.Among(s.OPPONENTS), detail=terms.FINDS)
    playable = e.Apply(s.SUBJECT, (a.Permission(RuleKind.MAY_PLAY, any_mana=symbols),))
    exile = e.then(e.Redirect(terms.EXILE), e.Afterwards(playable))
    return (a.Replacement(finding, d.Ready(exile), instead=True),)


statics.add(
    "while an opponent is searching their library , they exile each card they find . you may play"
    " those cards for as long as they remain exiled , and <any-mana> .",
    _exiled_as_found,
)

rule_change = Phrase("idiomatic-rule-change")
rule_change.add(
    "you control your opponents while they're searching their libraries",
    Static(s.Only(s.OPPONENTS, s.Is("searching")), rule(RuleKind.CONTROLLED)),
)
rule_change.add(
    "if <anyone> would search a library , that player searches the top <number> cards of that"
    " library instead",
    lambda who, n: Static(s.Only(s.EVERYONE, who), rule(RuleKind.SEARCHES_TOP, amount=n)),
)
rule_change.add(
    "spells and abilities your opponents control can't cause their controller to search their"
    " library",
    Static(
        s.OPPONENTS,
        cant(terms.DEED, "player", subject=_THEIRS, other=_THEIRS, detail=terms.SEARCHES),
    ),
)
rule_change.add(
    "you may tap <group> for mana . spend this mana only to cast spells",
    lambda lands: Static(lands, rule(RuleKind.MAY_BE_BORROWED)),
)
rule_change.add(
    "if a creature an opponent controls attacks , all creatures that opponent controls attack if"
    " able",
    Static(
        s.All(s.both(CREATURE, s.ControlledBy(s.OPPONENTS))),
        joining(s.ControlledBy(s.OPPONENTS)),
    ),
)
rule_change.add(
    "<players> can cast spells only any time they could cast a sorcery",
    lambda who: no_casting(who, ANY_SPELL, s.Unless(s.Matches(s.ACTOR, s.Is("at leisure")))),
)
rule_change.add(
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
    lambda least, same: (
        on_spells(ANY_SPELL, rule(RuleKind.MIN_COST, amount=least)) if least == same else None
    ),
)
rule_change.add(
    "planeswalkers ' loyalty abilities you activate cost an additional <bracket> <signed> <bracket>"
    " to activate",
    lambda _, more, __: Static(
        s.All(s.both(s.OfType(types.PLANESWALKER), YOURS)), rule(RuleKind.LOYALTY_COST, amount=more)
    ),
)
rule_change.add(
    "as long as you haven't activated an exhaust ability this turn , you may activate exhaust"
    " abilities as though they haven't been activated",
    Static(s.YOU, (Permit(_EXHAUST, "player", "limit", s.ONE, condition=_NONE_YET),)),
)
_FOR_COUNTERS = a.AdditionalCost(
    e.Cost(ManaCost("{1}", 1)), "any", enters_with="+1/+1",
    text="Pay {1} for a +1/+1 counter", keyword="additional mana", rule="118.8",
)  # fmt: skip
static_effect.add(
    "as an additional cost to cast creature spells , you may pay any amount of mana ."
    " if you do , that creature enters with that many additional +1/+1 counters on it",
    a.Static(
        s.All(s.both(CREATURE, YOURS, s.Is("cast")), (terms.STACK,)), (c.Grant((_FOR_COUNTERS,)),)
    ),
)
statics.add(
    "each <noun> that isn't on the battlefield has madness . the madness cost is equal to its"
    " mana cost .",
    lambda noun: (
        None
        if noun.zones
        else (
            a.Static(
                s.All(noun.filter, ELSEWHERE),
                for_its_cost("madness", replace(madness(PRINTED), rule="702.35")),
            ),
        )
    ),
    "Each card you own that isn't on the battlefield has madness. The madness cost is equal to"
    " its mana cost.",
)


statics.add(
    "if <condition> , this spell can't be countered and the damage can't be prevented .",
    lambda test: (
        a.Static(
            s.THIS,
            CANT_BE_COUNTERED + cant(terms.PREVENT),
            tree.substitute(test, s.X(), s.Stat("x", s.THIS)),
            terms.STACK,
        ),
    ),
)
statics.add(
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


def _like_the_last(cards: Ref, kept: str) -> tuple[Ability, ...]:
    last = last_of(cards)
    retype = c.Retype(subtypes=(kept,), clear_subtypes_of=types.CREATURE, creature_types_of=last)
    size = c.SetPT(s.Stat("power", last), s.Stat("toughness", last))
    return (a.Static(s.THIS, (retype, size), s.some(s.Count(cards))),)


statics.add(
    "as long as a card exiled with <this> is a creature card , <this> has the power , toughness ,"
    " and"
    " creature types of the last creature card exiled with it . it's still a|an <subtype> .",
    lambda _, __, kept: _like_the_last(s.Only(s.Exiled(), CREATURE), kept[0]),
)
_DEFENDERS = s.All(s.both(CREATURE, s.ControlledBy(s.DefendingPlayer(s.THIS))))
static_effect.add(
    "<this> can't be blocked unless all creatures defending player controls block it",
    lambda attacker: a.Static(
        attacker, cant(terms.BLOCK, "other", limit=Limit("combat", fewest=s.Count(_DEFENDERS)))
    ),
)


@statics.rule(
    "as long as there are <comparison> card types among <group> , each opponent 's maximum hand"
    " size is equal to <number> minus the number of those card types ."
)
def _smaller_hands(test: tuple[s.Comparison, Amount], cards: Ref, most: Amount) -> tuple[Static]:
    kinds = s.Variety("card types", cards)
    size = s.AtLeastZero(s.Sum(most, s.Product(s.Const(-1), kinds)))
    return (Static(s.OPPONENTS, rule(RuleKind.HAND_SIZE, amount=size), s.Compare(kinds, *test)),)


@statics.rule(
    "as long as the top card of your library is <being> , <this> has all activated abilities of"
    " that card ."
)
def _borrowing_from_the_top(test: Filter, this: Ref) -> tuple[Static, ...]:
    top = s.Top(s.ONE, s.YOU)
    return (Static(this, (c.Borrow(top),), s.Matches(top, test)),)


@static_effect.rule(
    "creatures can't attack a player unless that player <player-event@> or <player-event@> during"
    " their last turn",
    "creatures can't attack a player unless that player cast a spell or drew a card during their"
    " last turn",
)
def _only_the_active(*deeds: tuple[Event, str]) -> Static:
    last_turn = s.Span("last turn", s.CANDIDATE)
    done = [
        s.some(s.Occurrences(pattern, last_turn))
        for event, _ in deeds
        for pattern in event.of(s.Among(s.CANDIDATE))
    ]
    idle = s.both(s.Is("player"), s.Not(s.Satisfies(s.AnyOf(tuple(done)))))
    return Static(s.All(CREATURE), cant(terms.ATTACK, other=idle))
