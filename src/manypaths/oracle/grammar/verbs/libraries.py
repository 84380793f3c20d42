"""Searching a library, and digging through it."""

from dataclasses import replace
from itertools import combinations

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Effect, Filter, Ref
from manypaths.oracle.drafts import SEARCHED_PLAYER, THEM, Noun
from manypaths.oracle.grammar.nouns.kinds import narrowed
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.values.amounts import DIFFERENCE
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("library")

Sought = tuple[Filter, tuple[Amount, Amount], Condition | None]
Wanted = tuple[Sought, ...]


def _sought(
    cards: Noun, number: tuple[Amount, Amount], limit: Condition | None = None
) -> Sought | None:
    return None if cards.zones or cards.among else (cards.filter, number, limit)


Phrase("one-of-three", "a land card, a red card, or an Elf card").add(
    "a|an <noun> , a|an <noun> , or a|an <noun>",
    lambda *cards: (
        None
        if any(card.zones or card.among for card in cards)
        else Noun(s.Or(tuple(card.filter for card in cards)), ())
    ),
    "a land card, a red card, or an Elf card",
)

sought = Phrase("sought", "a creature card")
sought.add(
    "<some-cards> <noun> [<limit-on-all>]",
    lambda number, cards, limit: _sought(cards, number, limit),
    "a creature card",
)
sought.add(
    "<some-cards> <noun> <limit-on-all> that each have <possession>",
    lambda number, cards, limit, test: _sought(narrowed(cards, test), number, limit),
    "two cards with different names that each have mana value 2",
)
sought.add(
    "a number of <noun> equal to <amount>",
    lambda cards, number: None if number == DIFFERENCE else _sought(cards, (number, number)),
    "a number of land cards equal to your life total",
)
sought.add("any card", (s.ANYTHING, (s.ONE, s.ONE), None))
sought.add("<one-of-three>", lambda card: _sought(card, (s.ONE, s.ONE)))
sought_list = listing("sought-list", "sought", "and")
sought_list.add(
    "<sought> and/or <sought>",
    lambda *two: tuple((test, (s.ZERO, high), limit) for test, (_, high), limit in two),
)
sought_list.add(
    "a|an <noun> of each <type-family>",
    lambda card, slots: (
        tuple(_sought(narrowed(card, test), (s.ONE, s.ONE)) for _, test in slots)
        if not card.zones and card.among is None
        else None
    ),
    "a land card of each basic land type",
)
listing("searched-zones", "zone-word", "and")


def search(whose: Ref, zones: tuple[terms.Zone, ...], wanted: Wanted) -> e.Search:
    own = s.OwnedBy(SEARCHED_PLAYER)
    choices = [
        s.Choice(s.All(s.both(test, own), zones), *n, limit=limit) for test, n, limit in wanted
    ]
    unspecified = all(search_for[0] == s.ANYTHING for search_for in wanted)
    return e.Search(zones, tuple(choices), must_find=unspecified, whose=whose)


verbs.add(
    "search your|their <searched-zones> for <sought-list>", lambda *parts: search(s.ACTOR, *parts)
)
verbs.add(
    "search <player> 's <searched-zones> for <sought-list>",
    search,
)


verbs.add(
    "search the <searched-zones> of <player> for <sought-list>",
    lambda zones, whose, wanted: search(whose, zones, wanted),
)
searchable = Phrase("searchable", "graveyard")
searchable.add("<zone-word>", lambda zone: zone)
searchable.add("outside the game", terms.OUTSIDE)  # 701.23j
listing("searchables", "searchable", "and/or").add(
    "<searchable> , <searchable> and/or <searchable>", lambda *zones: zones
)


def _search_any(zones: tuple[terms.Zone, ...], wanted: Wanted) -> Effect | None:
    """Searching the library is noted, for "if you search your library this way"."""
    places = [
        searched for size in range(len(zones), 0, -1) for searched in combinations(zones, size)
    ]
    labels = tuple(" and ".join(searched) for searched in places)
    options = tuple(search(s.ACTOR, searched, wanted) for searched in places)
    return e.Either(labels, options) if len(zones) > 1 else None


verbs.add(
    "search your|their <searchables> for <sought-list>",
    _search_any,
    "search your library and/or graveyard for a land card",
)


verbs.add(
    "search your <searchables> for exactly <sought>",
    lambda zones, cards: tree.rewrite(
        _search_any(zones, (cards,)) or search(s.ACTOR, zones, (cards,)),
        lambda node: replace(node, exactly=True) if isinstance(node, e.Search) else node,
    ),
    "search your library for exactly two land cards",
)


def _search_and_exile(zones: tuple[terms.Zone, ...], wanted: Wanted) -> Effect:
    rest = s.All(s.both(s.OwnedBy(s.ACTOR), s.Not(s.Among(THEM))), zones)
    return e.then(search(s.ACTOR, zones, wanted), e.Move(rest, terms.EXILE))


verbs.add("search your <searched-zones> for <sought-list> and exile the rest", _search_and_exile)
_FROM_TOP = "cards from the top of your|their library until you|they"


def _dig(count: Amount, noun: Noun, exile: bool = False) -> Effect | None:
    return None if noun.zones or noun.among else e.Dig(noun.filter, count, exile)


# What ends a revealing from the top, as the instruction to reveal so far.
turned_up = Phrase("turned-up", "you reveal a card")
turned_up.add("you|they reveal <quantity> <noun>", _dig, turned_up.sample)
turned_up.add("<count> <noun> is|are revealed", _dig, "a land card is revealed")
turned_up.add(
    "you|they reveal a|an <noun> for each <countable>",
    lambda card, number: _dig(number, card),
    "you reveal a land card for each opponent",
)
turned_up.add("you|they reveal <one-of-three>", lambda card: _dig(s.ONE, card))
turned_up.add(
    "you|they reveal a number of <noun> equal to <amount>",
    lambda cards, number: _dig(number, cards),
    "you reveal a number of land cards equal to your life total",
)
verbs.add("reveal cards from the top of your|their library until <turned-up>", lambda dig: dig)
verbs.add(
    "shuffle your library , then reveal cards from the top of it until <turned-up>",
    lambda dig: e.then(e.Shuffle(), dig),
)
verbs.add(
    f"exile {_FROM_TOP} exile <count> <noun>",
    lambda count, noun: _dig(count, noun, True),
    "exile cards from the top of your library until you exile a card",
)
verbs.add(
    "search <player> 's <searched-zones> for all <noun>",
    lambda whose, zones, noun: (
        None
        if noun.zones
        else search(whose, zones, ((noun.filter, (s.ANY_NUMBER, s.ANY_NUMBER), None),))
    ),
    "search target player's graveyard for all land cards",
)

verbs.add(
    "exile cards from the top of your|their library until ( ( you have / they have / that player"
    " has ) exiled / you exile ) cards with total <stat> <number> or greater [this way]",
    lambda stat, least: e.Dig(s.ANYTHING, least, True, total=stat),
)
verbs.event("search your|their library", deed("searches"))
verbs.event("shuffle your|their library", deed("shuffles"))
sought.add(
    "a|an <noun> or a|an <noun>",
    lambda *two: (
        None
        if any(noun.zones or noun.among for noun in two)
        else (s.Or(tuple(noun.filter for noun in two)), (s.ONE, s.ONE), None)
    ),
    "a creature card with flying or a land card",
    FALLBACK,
)
