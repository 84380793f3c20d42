"""Cards by their place in a graveyard (404.2): "the top creature card", "above this card"."""

from __future__ import annotations

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.objects import last_of
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.parsing.phrases import Phrase


def _buried(noun: Noun, owner: Ref = s.YOU) -> Ref | None:
    if noun.zones or noun.among is not None:
        return None
    return s.All(s.both(noun.filter, s.OwnedBy(owner)), (terms.GRAVEYARD,))


def _above(card: Ref, test: Filter) -> Amount:
    return s.Count(s.Only(s.Related("above", card), test))


objects = Phrase("graveyard-objects")


@objects.rule("the top <noun> of <whose> graveyard", "the top card of your graveyard")
def _top_card(noun: Noun, owner: Ref) -> Ref | None:
    cards = _buried(noun, owner) if owner in (s.YOU, s.DefendingPlayer(s.THIS)) else None
    return None if cards is None or noun.plural else last_of(cards)


@objects.rule("the top <number> <noun> of your graveyard", "the top two cards of your graveyard")
def _top_cards(number: Amount, noun: Noun) -> Ref | None:
    """They are said as a choice of all of them, so that a cost can't be paid with fewer."""
    cards = _buried(noun)
    is_near_the_top = s.Satisfies(s.Compare(_above(s.CANDIDATE, noun.filter), "<", number))
    return None if cards is None else s.Choice(s.Only(cards, is_near_the_top), number, number)


@objects.rule("the bottom card of <whose> graveyard")
def _bottom_card(owner: Ref) -> Ref:
    size = s.Count(s.All(s.OwnedBy(s.OwnerOf(s.CANDIDATE)), (terms.GRAVEYARD,)))
    is_lowest = s.Compare(s.Sum(s.Count(s.Related("above", s.CANDIDATE)), s.ONE), "=", size)
    return s.All(s.both(s.OwnedBy(owner), s.Satisfies(is_lowest)), (terms.GRAVEYARD,))


def _lies_under(this: Ref, counted: tuple[Noun, Test]) -> Condition:
    return s.Compare(_above(this, counted[0].filter), *counted[1])


_IS_BURIED = s.Matches(s.THIS, s.InZone(terms.GRAVEYARD))
fact = Phrase("graveyard-fact")
fact.add(
    "<this> is in your graveyard with <quantified> above it",
    lambda this, counted: s.AllOf((_IS_BURIED, _lies_under(this, counted))),
)
fact.add(
    "<this> is in your graveyard with a|an <noun> directly above it",
    lambda this, noun: s.AllOf(
        (_IS_BURIED, s.Matches(s.Related("directly above", this), noun.filter))
    ),
)
fact.add("<quantified> are above <this>", lambda counted, this: _lies_under(this, counted))
