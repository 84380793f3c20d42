"""Finding the cards and rulings in a JSON or JSON Lines file, whoever wrote it."""

from collections.abc import Iterator
from typing import IO, Any

from manypaths.catalog.sources import mtgjson, scryfall
from manypaths.catalog.sources.card_file import CardFile, day_of
from manypaths.catalog.sources.json_stream import Cursor, MalformedError

# The lists in MTGJSON's sets and decks that hold no cards.
_OTHER_LISTS = {
    "decks", "languages", "sealedProduct", "sealedProductUuids", "sourceSetCodes", "translations",
}  # fmt: skip


def read_json(stream: IO[str]) -> CardFile:
    file, cursor = CardFile(), Cursor(stream)
    faces = mtgjson.Faces(file)
    for key, entry in _entries(cursor):
        try:
            _add(file, faces, key, entry)
        except (KeyError, TypeError, AttributeError, IndexError) as error:
            name = entry.get("name") if isinstance(entry, dict) else None
            what = f"the card {str(name)[:80]!r}" if name else "an entry"
            cause = f"has no {error}" if isinstance(error, KeyError) else "is malformed"
            raise MalformedError(cursor.line, f"{what} {cause}") from None
    faces.finish()
    if not (file.cards or file.rulings or file.extras):
        raise ValueError("this JSON holds neither cards nor rulings of Scryfall's or MTGJSON's")
    return file


def _add(file: CardFile, faces: mtgjson.Faces, key: str, entry: Any) -> None:
    kind = entry.get("object")
    if kind == "bulk_data":
        raise ValueError(
            "this is Scryfall's list of its bulk files, and holds no cards itself."
            " To download them, run: manypaths data update"
        )
    if kind == "error":
        raise ValueError(f"this is an error from Scryfall: {str(entry.get('details'))[:200]}")
    if kind == "ruling" or "comment" in entry:
        scryfall.add_ruling(file, entry)
    elif kind == "card" or "type_line" in entry:
        scryfall.add_card(file, entry)
    elif key != "top":
        faces.add(entry, key == "tokens")
    elif isinstance(entry.get("meta"), dict):
        file.date = day_of(entry["meta"].get("date"))


def _entries(cursor: Cursor) -> Iterator[tuple[str, Any]]:
    """Each object that may be a card or a ruling, with the key of the list that it is in."""
    while opening := cursor.peek():
        if opening == "start_array":
            yield from (("", element) for element in cursor.elements())
            continue
        top = {}
        for key in cursor.members():
            if key == "data":
                yield from _data(cursor, key, 0)
            else:
                top[key] = cursor.value()
        yield "top", top
        while top.get("object") in ("card", "ruling") and cursor.peek():  # JSON Lines
            yield "", cursor.value()


def _data(cursor: Cursor, key: str, depth: int) -> Iterator[tuple[str, Any]]:
    """`data` is a list, a map of lists (by card or by part of a set), or a map of sets."""
    holds_cards = key in ("cards", "tokens") if depth == 2 else key not in _OTHER_LISTS
    if cursor.peek() == "start_array" and holds_cards:
        yield from ((key, element) for element in cursor.elements())
    elif cursor.peek() == "start_map" and depth < 2:
        for inner in cursor.members():
            yield from _data(cursor, inner, depth + 1)
    else:
        cursor.value()
