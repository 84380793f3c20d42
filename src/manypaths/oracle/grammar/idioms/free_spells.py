"""One-of-a-kind ways of finding cards to cast from exile."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.abilities import AlternativeCost, Permission
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, measured
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.clauses import later
from manypaths.oracle.grammar.verbs.libraries import search
from manypaths.oracle.parsing.phrases import Phrase

sentence = Phrase("free-spell-sentence")
paragraph = Phrase("free-spell-paragraph")
_FOUND, _DUG = s.Var("found"), s.Var("passed")
_NONLAND = s.Not(s.OfType(types.LAND))
_PASSED_OVER = s.Only(s.Rest(_DUG, terms.EXILE), s.Not(s.Among(_FOUND)))
_TIDY_UP = e.Move(_PASSED_OVER, terms.LIBRARY, "bottom", random_order=True)


def _exile_until(test: Filter, count: Amount = s.ONE) -> Effect:
    return e.Dig(test, count, True, _FOUND.name, _DUG.name)


def _may_cast(cards: Ref, way: AlternativeCost) -> Effect:
    return e.May(s.ACTOR, e.Cast(cards, Permission(RuleKind.MAY_CAST, way=way)), text="cast it")


@sentence.rule(
    "those permanents ' owners shuffle them into their libraries . each player who controlled one"
    " of those permanents exiles cards from the top of their library until they exile a nonland"
    " card , then puts the rest on the bottom of their library in a random order . each player may"
    " cast the nonland card they exiled <other-price> ."
)
def _each_gets_another(way: AlternativeCost) -> Effect:
    bereft = s.Var("bereft")
    steps = e.then(
        e.Select(s.Bind(bereft.name, s.Only(s.EVERYONE, s.Among(s.ControllerOf(d.SAME))))),
        e.Move(d.SAME, terms.LIBRARY, "shuffled"),
        *[
            e.Do(bereft, step)
            for step in (_exile_until(_NONLAND), _TIDY_UP, _may_cast(_FOUND, way))
        ],
    )
    return d.About(d.Pronoun("those", s.OfType(types.PERMANENT), terms.BATTLEFIELD), d.Ready(steps))


@paragraph.rule(
    "exile cards from the top of your library until you exile two <noun> . you may cast one of"
    " those two cards <other-price> . put one of them into your hand . then put the other cards"
    " exiled this way on the bottom of your library in a random order ."
)
def _cast_one_and_keep_one(cards: d.Noun, way: AlternativeCost) -> Effect:
    """If neither is cast, one stays in exile."""
    one = s.Choice(s.Rest(_FOUND, terms.EXILE))
    finding = _exile_until(cards.filter, s.Const(2))
    return d.Ready(e.then(finding, _may_cast(one, way), e.Move(one, terms.HAND), _TIDY_UP))


@paragraph.rule(
    "exile it , then exile cards from the top of your library until you exile a nonland card ."
    " <this> deals damage to each opponent equal to the difference between that spell 's mana value"
    " and that nonland card 's mana value . you may cast that card <other-price> .",
    prefer=SET_PHRASE,
)
def _swap_the_spell(source: Ref, way: AlternativeCost) -> Effect:
    """The spell's mana value is as it last was on the stack (608.2h)."""
    value = s.Result("value")
    difference = s.Difference(value, s.Stat("mana value", _FOUND))
    steps = e.then(
        e.Note(value.name, s.Stat("mana value", d.SAME)),
        e.Move(d.SAME, terms.EXILE),
        _exile_until(_NONLAND),
        e.If(s.some(s.Count(_FOUND)), e.Damage(source, (e.Hit(difference, s.OPPONENTS),))),
        _may_cast(_FOUND, way),
    )
    return d.About(d.IT, d.Ready(steps))


@paragraph.rule(
    "exile it . if you do , exile the top card of your library . <duration> , you may play one of"
    " those cards .",
    prefer=SET_PHRASE,
)
def _itself_or_the_top_card(lasts: c.Duration) -> Effect:
    itself, top = s.Var("itself"), s.Var("top card")
    exile = e.Tally(e.Move(d.SAME, terms.EXILE), itself.name)
    both = s.Both(s.Related("exiled as", itself), top)
    sequel = e.then(
        e.Move(s.Bind(top.name, s.Top(s.ONE, s.YOU)), terms.EXILE),
        e.Select(s.Bind(_FOUND.name, both)),
        e.Apply(_FOUND, (Permission(RuleKind.MAY_PLAY, uses=1),), lasts),
    )
    return d.About(d.IT, d.Ready(e.May(s.YOU, exile, sequel, optional=False)))


@sentence.rule(
    "count the colors of the sacrificed creature , then search your library for a creature card"
    " that's exactly that many colors plus one ."
)
def _one_color_more() -> Effect:
    colors = s.Variety("colors", d.Pronoun("sacrificed", CREATURE, plural=False))
    wanted = measured(s.Variety("colors", s.CANDIDATE), ("=", s.Sum(colors, s.ONE)))
    return search(s.ACTOR, (terms.LIBRARY,), ((s.both(CREATURE, wanted), (s.ONE, s.ONE), None),))


sentence.add(
    "<moment> , put any of those cards you didn't play into your graveyard .",
    lambda when: later(when, e.Move(s.Rest(d.Pronoun("exiled", plural=True)), terms.GRAVEYARD)),
)
