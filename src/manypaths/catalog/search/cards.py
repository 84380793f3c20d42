"""Searching cards."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from manypaths.catalog import card_index
from manypaths.catalog.search import card_query
from manypaths.catalog.search.card_filters import Filter, costs
from manypaths.catalog.search.card_query import Group, Term
from manypaths.catalog.search.hits import Hit, Results, Span, joined
from manypaths.catalog.search.names import is_slip_for, misspelled
from manypaths.catalog.search.words import STOP_WORDS
from manypaths.catalog.store import Store
from manypaths.text import letters_of, unaccented

_MOST_WORDS = 6  # more are a question, which no card's text answers
_ORDERS = {"": "name", "name": "name", "manavalue": "mana_value"}


def search(
    store: Store, query: str, limit: int, build_index: Callable[[Store], None] | None = None
) -> Results:
    """Cards for a query in Scryfall's syntax."""
    is_plain = not re.search(r'[()"“]|(^|\s)(-\S|or(\s|$))|\w[:=<>]\S', query, re.I)
    if (
        is_plain and not card_query.has_card_syntax(re.sub(r"([:=<>])(\s|$)", r"\1_", query))
    ) or _is_a_name(store, query):
        return search_words(store, query, limit)
    notes: list[str] = []
    found = Filter(store, card_query.parse(query, notes))
    index = None
    while found.needs_engine and not (index := card_index.current_path(store)):
        (build_index or card_index.build)(store)  # twice, if cards are imported meanwhile
    return _results(store, found, limit, notes, index)


def _is_a_name(store: Store, query: str) -> bool:
    return bool(store.rows("SELECT 1 FROM names WHERE key = ?", unaccented(query)))


def search_words(store: Store, query: str, limit: int) -> Results:
    """Cards with all of some words in their names; failing that, in their text or types;
    failing that, the card whose name they misspell."""
    words = query.replace('"', " ").split()[: card_query.MAX_TERMS // 3]
    words = [word for word in words if letters_of(word)] or words or [query]
    by_name = Group("and", (Term("words", ":", " ".join(words), query),))
    results = _results(store, Filter(store, by_name), limit, [])
    telling = [word.strip(".,?!") for word in words if letters_of(word) not in STOP_WORDS]
    if results.total or not all(telling) or not 0 < len(telling) <= _MOST_WORDS:
        return results
    in_text = Term("text", ":", " ".join(telling), query)
    results = _results(store, Filter(store, Group("and", (in_text,))), limit, [])
    if not results.total and (meant := misspelled(store, query)):
        exact = Group("and", (Term("exact", ":", meant, meant),))
        note = f"No card has that name; the nearest is {meant}."
        return _results(store, Filter(store, exact), limit, [note])
    return results


def is_named(hit: Hit, query: str) -> bool:
    return any(is_slip_for(query, name) for name in (hit.id, *hit.id.split(" // ")))


def _results(
    store: Store, found: Filter, limit: int, notes: list[str], index: Path | None = None
) -> Results:
    """A name typed whole comes first, then names that begin so, and last what is legal nowhere."""
    column = _ORDERS.get(found.order) or f"(SELECT max({found.order}) FROM faces WHERE card = id)"
    column += " COLLATE NOCASE" + " DESC" * found.descending
    order, values = f"{column} NULLS LAST, name", list(found.values)
    if not found.order and not found.descending:
        order = f"legalities = '{{}}', {order}"
        if found.words:
            values.append(letters_of("".join(found.words)))
            typed = f"?{len(values)}"
            closeness = f"(letters = {typed}) * (4 - rank % 2) + (instr(letters, {typed}) = 1)"
            order = f"(SELECT max({closeness}) FROM names WHERE card = id) DESC, {order}"
    with store.connect() as db:
        db.create_function("costs", 3, costs, deterministic=True)
        if index is not None:
            db.execute("ATTACH ? AS engine", (str(index),))
        db.execute("BEGIN")
        query = f"SELECT id FROM cards WHERE {found.sql} ORDER BY {order}"
        cards = db.execute(query, values).fetchall()
        query = "SELECT facts FROM cards WHERE id = ?"
        shown = [json.loads(db.execute(query, card).fetchone()[0]) for card in cards[:limit]]
    return Results([_hit(facts, found.texts) for facts in shown], len(cards), notes)


def _hit(facts: dict[str, Any], texts: list[str]) -> Hit:
    faces = facts["faces"][:1] if facts["layout"] == "meld" else facts["faces"]
    text = "\n//\n".join(face["text"] for face in faces)
    names = [face["name"] for face in faces]
    spans = [span for wanted in texts for span in _spans(text, wanted, names)]
    return Hit("card", facts["name"], text, joined(spans, text), " // ".join(map(_title, faces)))


def _title(face: dict[str, Any]) -> str:
    size = f"{face['power']}/{face['toughness']}" if face["power"] else face["loyalty"]
    return "  ".join(filter(None, (face["cost"], face["type_line"], size or face["defense"])))


def _spans(text: str, wanted: str, names: list[str]) -> list[Span]:
    pieces = [unaccented(char) for char in text]
    places = [at for at, piece in enumerate(pieces) for _ in piece]
    shorter = [re.split(",| the | of ", name)[0] for name in names]
    itself = "|".join([*(re.escape(unaccented(name)) for name in names + shorter), r"this \w+"])
    pattern = f"(?:{itself})".join(map(re.escape, unaccented(wanted).split("~")))
    found = re.finditer(pattern, "".join(pieces))
    return [(places[match.start()], places[match.end() - 1] + 1) for match in found if match[0]]
