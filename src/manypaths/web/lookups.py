"""Searching, and the pages of cards and rules."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from manypaths.catalog import card_index, search
from manypaths.catalog.numbering import Numbering
from manypaths.catalog.pool import Pool, builtin_cards, why_unsupported
from manypaths.catalog.rulebook import NUMBER
from manypaths.catalog.store import Store
from manypaths.errors import MissingData, UnknownCard
from manypaths.explain import card_page
from manypaths.process_pool import report
from manypaths.text import fold
from manypaths.web.errors import Problem


class _NoIndexError(Exception):
    pass


def _refuse_to_build(store: Store) -> None:
    raise _NoIndexError


def find(query: str, scope: str, limit: int) -> dict[str, Any] | None:
    """None if the query needs `build_index` first."""
    store = Store()
    try:
        found = search.search(query, scope, limit, store, _refuse_to_build)
    except _NoIndexError:
        return None
    except MissingData as missing:
        found = search.Results([], 0, [str(missing)])
    if scope in ("all", "cards") and (not store.has_cards() or fold(query) in builtin_cards()):
        own = _builtin_hits(query)
        found = search.Results([*own, *found.hits][:limit], found.total + len(own), found.notes)
    return found.to_json()


def _builtin_hits(query: str) -> list[search.Hit]:
    """They are not in the store. So few need no ranking: each word must be there."""
    hits = []
    for card in builtin_cards().values():
        face = card.faces[0]
        printed = fold(f"{card.name} {face.type_line} {face.text}")
        if all(word in printed for word in fold(query).split()):
            title = f"{face.cost} {face.type_line}".strip()
            hits.append(search.Hit("card", card.name, face.text, title=title))
    return hits


def build_index() -> None:
    card_index.build(Store(), 1, _reporting)


@contextmanager
def _reporting(total: int) -> Iterator[Callable[[int], None]]:
    done = 0

    def advance(more: int) -> None:
        nonlocal done
        done += more
        report({"done": done, "total": total})

    yield advance


def names(typed: str, limit: int) -> dict[str, Any]:
    pool = Pool()
    found = [(name, pool.lookup(name)) for name in search.complete(typed, limit)]
    return {
        "names": [
            {"name": n, "supported": not why_unsupported(facts)} for n, facts in found if facts
        ]
    }


def card(name: str) -> dict[str, Any]:
    try:
        page = card_page.card(name)
    except (UnknownCard, MissingData) as error:
        raise Problem(404, str(error), {"nearest": list(Pool().nearest(name))}) from None
    return page.to_json()


def rule(number: str, cited: bool) -> dict[str, Any]:
    store = Store()
    try:
        store.require("rules")
    except MissingData as missing:
        raise Problem(404, f"The rule's text is not here, since {missing}") from None
    if cited:
        numbering = Numbering(store)
        meant = numbering.rule(number)
        if meant is None:
            raise Problem(404, f"your rulebook doesn't have rule {numbering.shown(number)}")
        number = meant.number
    found = store.rule(number) if re.fullmatch(NUMBER, number) else []
    if not found:
        raise Problem(404, f"there is no rule {number}")
    whole = number.rstrip("abcdefghijklmnopqrstuvwxyz")
    above = dict.fromkeys([number[:3], whole])
    parents = [
        asdict(record) for head in above if head != number for record in store.rule(head)[:1]
    ]
    before, after = (neighbour and asdict(neighbour) for neighbour in store.neighbours(whole))
    relatives = {"subrules": [asdict(subrule) for subrule in found[1:]], "parents": parents}
    return asdict(found[0]) | relatives | {"previous": before, "next": after}
