"""Searching a library, and digging through it."""

from itertools import combinations
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.oracle.drafts import SEARCHED_PLAYER, THEM, Noun
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("library")

Wanted = tuple[tuple[Filter, tuple[Amount, Amount], Any], ...]

sought = Phrase("sought", "a creature card")
sought.add(
    "<some-cards> <noun> [<limit-on-all>]",
    lambda n, it, limit: None if it.zones or it.among else (it.filter, n, limit),
    "a creature card",
)
listing("sought-list", "sought", "and")
listing("searched-zones", "zone-word", "and")


def search(whose: Ref, zones: tuple[terms.Zone, ...], wanted: Wanted) -> e.Search:
    own = s.OwnedBy(SEARCHED_PLAYER)
    choices = [s.Choice(s.All(s.both(it, own), zones), *n, limit=limit) for it, n, limit in wanted]
    unspecified = all(it[0] == s.ANYTHING for it in wanted)
    return e.Search(zones, tuple(choices), must_find=unspecified, whose=whose)


verbs.add("search your|their <searched-zones> for <sought-list>", lambda *it: search(s.ACTOR, *it))
verbs.add(
    "search <player> 's <searched-zones> for <sought-list>",
    search,
)


searchable = Phrase("searchable", "graveyard")
searchable.add("<zone-word>", lambda zone: zone)
searchable.add("outside the game", terms.OUTSIDE)  # 701.23j
listing("searchables", "searchable", "and/or")


def _search_any(zones: tuple[terms.Zone, ...], wanted: Wanted) -> Effect | None:
    """Searching the library is noted, for "if you search your library this way"."""
    places = [some for size in range(len(zones), 0, -1) for some in combinations(zones, size)]
    labels = tuple(" and ".join(some) for some in places)
    options = tuple(search(s.ACTOR, some, wanted) for some in places)
    return e.Either(labels, options) if len(zones) > 1 else None


verbs.add(
    "search your <searchables> for <sought-list>",
    _search_any,
    "search your library and/or graveyard for a land card",
)


def _search_and_exile(zones: tuple[terms.Zone, ...], wanted: Wanted) -> Effect:
    rest = s.All(s.both(s.OwnedBy(s.ACTOR), s.Not(s.Among(THEM))), zones)
    return e.then(search(s.ACTOR, zones, wanted), e.Move(rest, terms.EXILE))


verbs.add("search your <searched-zones> for <sought-list> and exile the rest", _search_and_exile)
_FROM_TOP = "cards from the top of your|their library until you|they"


def _dig(count: Amount, noun: Noun, exile: bool = False) -> Effect | None:
    return None if noun.zones or noun.among else e.Dig(noun.filter, count, exile)


verbs.add(
    f"reveal {_FROM_TOP} reveal <count> <noun>",
    _dig,
    "reveal cards from the top of your library until you reveal a card",
)
verbs.add(
    f"exile {_FROM_TOP} exile <count> <noun>",
    lambda count, noun: _dig(count, noun, True),
    "exile cards from the top of your library until you exile a card",
)
verbs.add(
    "search <player> 's <searched-zones> for all <noun>",
    lambda whose, zones, it: (
        None
        if it.zones
        else search(whose, zones, ((it.filter, (s.ANY_NUMBER, s.ANY_NUMBER), None),))
    ),
    "search target player's graveyard for all land cards",
)

verbs.add(
    "exile cards from the top of your|their library until ( you have / they have / that player"
    " has ) exiled cards with total <stat> <number> or greater [this way]",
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
