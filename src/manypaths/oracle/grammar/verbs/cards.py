"""Drawing, discarding, milling and looking at cards."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Tallied
from manypaths.oracle.grammar.nouns.kinds import narrowed
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.amounts import fraction_of
from manypaths.oracle.grammar.verbs.keyword_actions import OWN
from manypaths.oracle.grammar.verbs.lexicon import Verbs, by_player, deed
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("card")


def from_hand(number: tuple[Amount, Amount], noun: Noun, at_random: bool = False) -> Effect | None:
    if noun.zones or noun.among is not None:
        return None
    hand = s.All(s.both(noun.filter, s.OwnedBy(s.ACTOR)), (terms.HAND,))
    return e.Discard(s.Choice(hand, *number, at_random=at_random))


# Cards
verbs.add("draw <quantity> [additional] card(s)", e.Draw)
verbs.add("draw [a number of] cards equal to <amount>", e.Draw)
verbs.add("draw <quantity> cards plus <number>", lambda a, b: e.Draw(s.Sum(a, b)))
verbs.add(
    "draw <quantity> card(s) plus an additional card for each <countable>",
    lambda cards, more: e.Draw(s.Sum(cards, more)),
)
verbs.add(
    "draw <quantity> cards minus <number>",
    lambda cards, fewer: e.Draw(s.Sum(cards, s.Product(s.Const(-1), fewer))),
)
verbs.add("draw half x cards <rounding>", lambda way: e.Draw(s.Half(s.X(), way == "up")))
verbs.add(
    "gain life and draw(s) cards equal to <amount>",
    lambda n: e.then(e.Note("both", n), e.GainLife(s.Result("both")), e.Draw(s.Result("both"))),
)
verbs.add(
    "discard all <noun>",
    lambda noun: (
        None
        if noun.zones or noun.among
        else e.Discard(s.All(s.both(noun.filter, s.OwnedBy(s.ACTOR)), (terms.HAND,)))
    ),
    "discard all creature cards",
)
verbs.add("discard <some-cards> <noun>", from_hand, "discard a card")
verbs.add(
    "discard <some-cards> <noun> at random",
    lambda n, noun: from_hand(n, noun, True),
    "discard a card at random",
)
_HAND = s.All(s.OwnedBy(s.ACTOR), (terms.HAND,))
verbs.add(
    "discard ( your hand / their hand(s) / all [the] cards in|from your|their hand )",
    e.Discard(_HAND),
)


def share_of(parts: int, objects: Ref, way: str | None) -> Ref:
    number = fraction_of(parts, s.Count(objects), way)
    return s.Choice(objects, number, number)


verbs.add(
    "discard <fraction> the cards in their hand [<rounding>]",
    lambda parts, way: e.Discard(share_of(parts, _HAND, way)),
)
verbs.add("discard <object>", e.Discard, "discard this card")
verbs.add("discard another card at random", from_hand((s.ONE, s.ONE), Noun(s.ANYTHING, ()), True))
verbs.add(
    "discard another <noun>",
    lambda noun: from_hand((s.ONE, s.ONE), narrowed(noun, s.Not(s.ITSELF))),
    "discard another card",
)
verbs.add(
    "discard <how-many> <noun> <limit-on-all>",
    lambda number, noun, limit: (
        e.Discard(s.Choice(s.Only(_HAND, noun.filter), number[0], number[1], limit=limit))
        if not noun.zones and noun.among is None
        else None
    ),
    "discard three cards with different names",
)
verbs.add(
    "draw <number> cards , then discard one of them",
    lambda number: e.then(e.Draw(number), e.Discard(s.Choice(s.Rest(d.ThisWay("drawn"))))),
)
verbs.add("mill <quantity> card(s)", lambda number: e.Mill(s.Top(number, s.ACTOR)))
verbs.add("mill cards equal to <amount>", lambda number: e.Mill(s.Top(number, s.ACTOR)))
verbs.add("scry <number>", e.Scry)
verbs.add("scry a number of cards equal to <amount>", e.Scry)
verbs.add("surveil <number>", lambda number: e.Scry(number, surveil=True))
verbs.add("reveal <objects>", lambda what: e.Show(what, True))


def _one_of_either(one: Noun, other: Noun) -> Effect | None:
    """Up to two cards, so long as each can stand for a different one of the descriptions."""
    if one.zones or other.zones or one.among or other.among:
        return None
    misfits = [s.Count(s.Only(s.PICKED, s.Not(noun.filter))) for noun in (one, other)]
    limit = s.AllOf(tuple(s.Compare(count, "<=", s.ONE) for count in misfits))
    among = s.Only(s.Rest(d.THEM), s.Or((one.filter, other.filter)))
    return e.Show(s.Choice(among, s.ZERO, s.Const(2), limit=limit), True)


verbs.add(
    "reveal a|an <noun> and/or a|an <noun> from among them",
    _one_of_either,
    "reveal a land card and/or a creature card from among them",
)
Phrase("one-card", "a land card").add(
    "a|an <noun@>",
    lambda said: None if said[0].zones or said[0].among else (said[1], said[0].filter),
    "a land card",
)
listing("one-of-each", "one-card", "and/or")


def _one_for_each(slots: tuple[tuple[str, Filter], ...], fewest: int) -> Effect | None:
    labels, filters = zip(*slots, strict=True)
    return e.SelectEach(s.Rest(d.THEM), labels, filters, True) if len(slots) >= fewest else None


verbs.add(
    "reveal <one-of-each> from among them",
    lambda slots: (chosen := _one_for_each(slots, 3)) and e.then(chosen, e.Show(d.THEM, True)),
    "reveal a land card, an Elf card, and/or a red card from among them",
)
verbs.add(
    "choose <one-of-each> from among them",
    lambda slots: _one_for_each(slots, 2),
    "choose a land card and/or an Elf card from among them",
)
verbs.add("reveal your|their library", e.Show(s.All(s.OwnedBy(s.ACTOR), (terms.LIBRARY,)), True))
verbs.add("look at <objects>", lambda what: e.Show(what, False))
verbs.add("shuffle [your|their library]", e.Shuffle())
verbs.add(
    "shuffle your library , then exile the top ( card / <number> cards )",
    lambda count=s.ONE: e.then(e.Shuffle(), e.Move(s.Top(count, s.YOU), terms.EXILE)),
)

# Cards
verbs.add("draw another card", e.Draw(s.ONE))
verbs.add(
    "discard [a number of] cards equal to <amount>",
    lambda n: from_hand((n, n), d.Noun(s.ANYTHING, ())),
)
verbs.add(
    "discard each|all <noun>",
    lambda cards: cards.among and e.Discard(cards.ref()),
    "discard each land card revealed this way",
)
verbs.add("discard those cards", e.Discard(d.THEM))
verbs.add(
    "mill half your|their library <rounding>",
    lambda way: e.Mill(s.Top(s.Half(s.Count(s.All(OWN, (terms.LIBRARY,))), way == "up"), s.ACTOR)),
)

# How much
_NUMBER = s.Result("number")
verbs.add("draw up to <number> cards", lambda n: e.Vary(e.Draw(_NUMBER), _NUMBER.name, n))

# As events
verbs.transitive("draw", "card", s.Pattern(terms.DRAW), remembered=True)
verbs.transitive("discard", "card", s.Pattern(terms.DISCARD), remembered=True)
verbs.transitive("mill", "card", s.Pattern(terms.MOVE, detail="mill"), remembered=True)
verbs.transitive("cycle", "card", s.Pattern(terms.CYCLE))
verbs.transitive("reveal", "card", None, remembered=True)
verbs.event(
    "draw a card except the first one you|they draw in each of your|their draw steps",
    by_player(terms.DRAW, detail="other"),
)
verbs.event(
    "draw your first card during each of your draw steps", by_player(terms.DRAW, detail="first")
)
verbs.event("scry", by_player(terms.SCRY))
verbs.event(
    "choose to put one or more cards on the bottom of your library while scrying",
    deed("scries to the bottom"),
)
verbs.event("surveil", by_player(terms.SURVEIL))
verbs.add(
    "draw half that many cards <rounding>",
    lambda rounding: e.Draw(s.Half(Tallied(), rounding == "up")),
)
_NAMESAKES = s.Compare(s.MostAlike("names", s.PICKED), "=", s.Count(s.PICKED))
verbs.add(
    "draw as many cards as you|they discarded this way",
    e.Draw(s.Count(d.ThisWay("discarded", own=True))),
)
verbs.add(
    "discard <number> <plain-noun> with the same name",
    lambda number, cards: (
        e.Discard(s.Choice(s.Only(_HAND, cards.filter), number, number, limit=_NAMESAKES))
        if cards.plural and not cards.zones
        else None
    ),
    "discard two cards with the same name",
    SET_PHRASE,
)
