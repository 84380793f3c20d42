"""Searching the rules, the rulings and the cards. docs/search.md describes the queries."""

from collections.abc import Callable
from itertools import zip_longest

from manypaths.catalog.search import cards, rules, rulings
from manypaths.catalog.search.card_query import has_card_syntax
from manypaths.catalog.search.hits import Hit, Results
from manypaths.catalog.search.names import complete
from manypaths.catalog.store import HOW_TO_IMPORT, Store
from manypaths.errors import BadInput, MissingData
from manypaths.text import storable

__all__ = ["MAX_QUERY", "SCOPES", "Hit", "Results", "complete", "search"]

SCOPES = ("rules", "rulings", "cards")
MAX_QUERY = 1000


def search(
    query: str,
    scope: str | None = None,
    limit: int = 10,
    store: Store | None = None,
    build_index: Callable[[Store], None] | None = None,
) -> Results:
    """The best `limit` results in one of `SCOPES`, or with None or "all", in all of them.

    Raises `BadInput` for a card query that can't be read, and `MissingData` if what is to be
    searched has not been imported. The first query that needs the engine's index builds it, which
    takes a while; `build_index` is called to do so, in place of `card_index.build`.
    """
    store, query = store or Store(), storable(query).strip()
    if scope not in (*SCOPES, "all", None):
        raise BadInput(f"search in {', '.join(SCOPES)} or all, not in {scope!r}")
    if not query:
        raise BadInput("the query is empty")
    if len(query) > MAX_QUERY:
        raise BadInput(f"the query is longer than {MAX_QUERY:,} characters")
    limit = max(0, min(limit, 1_000_000))
    if scope in (None, "all") and has_card_syntax(query) and not store.find(query):
        scope = "cards"
    if scope not in SCOPES:
        return _everywhere(store, query, limit)
    store.require(scope)
    if scope == "cards":
        return cards.search(store, query, limit, build_index)
    return (rules.search if scope == "rules" else rulings.search)(store, query, limit)


def _everywhere(store: Store, query: str, limit: int) -> Results:
    """The kinds share the places, two for rules to one for each of the others, and stay grouped."""
    searches = {"rules": rules.search, "rulings": rulings.search, "cards": cards.search_words}
    if rules.is_citation(query) and store.has("rules") and not store.find(query):
        return rules.search(store, query, limit)
    found = {
        kind: searcher(store, query, limit)
        for kind, searcher in searches.items()
        if store.has(kind)
    }
    if not found:
        raise MissingData(f"no rules or cards have been imported. {HOW_TO_IMPORT}")
    lists = {kind: found[kind].hits if kind in found else [] for kind in SCOPES}
    turns = [lists["rules"][::2], lists["rules"][1::2], lists["rulings"], lists["cards"]]
    order = list(SCOPES)
    is_named = lists["cards"] and cards.is_named(lists["cards"][0], query)
    if not lists["rules"] or (is_named and not store.term(query)):
        turns, order = [turns[3], turns[2], *turns[:2]], order[::-1]
    taken = {
        id(kept) for kept in [hit for turn in zip_longest(*turns) for hit in turn if hit][:limit]
    }
    notes = [note for results in found.values() for note in results.notes]
    notes += [
        f"No {kind} have been imported. {HOW_TO_IMPORT}" for kind in SCOPES if kind not in found
    ]
    hits = [hit for kind in order for hit in lists[kind] if id(hit) in taken]
    return Results(hits, sum(results.total for results in found.values()), notes)
