"""Reading decks saved as XML (MTGO's .dek, Cockatrice's .cod) or JSON (MTGJSON's, Scryfall's)."""

import json
import re
from typing import Any

from manypaths.catalog.sources.json_stream import MalformedError
from manypaths.decks.listing import (
    ASIDE,
    COMMANDER,
    MAIN,
    SIDEBOARD,
    Entry,
    Listing,
    section_named,
)

_MTGO_COMMANDER = 1 << 24  # a bit of a card's Annotation
_MTGJSON_LISTS = {
    "commander": COMMANDER, "mainBoard": MAIN, "sideBoard": SIDEBOARD, "tokens": ASIDE,
    "planes": ASIDE, "schemes": ASIDE,
}  # fmt: skip


def read_xml(text: str, listing: Listing) -> None:
    from manypaths.catalog.sources.xml_stream import elements

    try:
        found = list(elements(text))
    except ValueError as error:
        line = error.line if isinstance(error, MalformedError) else 0
        raise listing.error(line, str(error)) from None
    if (root := found[-1][0][0]) not in ("Deck", "cockatrice_deck"):
        raise listing.error(0, f"this XML is a <{root}>, not a deck of MTGO's or Cockatrice's")
    lines = _Lines(text)
    for path, element in found:
        if path[-1] == "deckname":
            listing.title = element.text or ""
        elif path[-1] == "Cards":
            line, note = lines.next("<Cards"), element.get("Annotation", "")
            section = SIDEBOARD if element.get("Sideboard", "").lower() == "true" else MAIN
            if note.isdecimal() and int(note[:18]) & _MTGO_COMMANDER and section == SIDEBOARD:
                section = COMMANDER
            count = listing.count(line, element.get("Quantity", ""))
            listing.add(Entry(line, count, element.get("Name", ""), section))
        elif path[-1] == "zone":
            zone = element.get("name", "main")
            for card in element.iterfind("card"):
                line = lines.next("<card ")
                count = listing.count(line, card.get("number", ""))
                entry = Entry(line, count, card.get("name", ""), section_named(zone) or ASIDE)
                entry.is_token = zone == "tokens"
                listing.add(entry)


class _Lines:
    """The line of each tag in turn, which the XML parser does not tell."""

    def __init__(self, text: str) -> None:
        self.text, self.at, self.line = text, 0, 1

    def next(self, tag: str) -> int:
        found = max(self.text.find(tag, self.at + 1), self.at)
        self.line += self.text.count("\n", self.at, found)
        self.at = found
        return self.line


def read_json(text: str, listing: Listing) -> None:
    try:
        document: Any = json.loads(text)
    except json.JSONDecodeError as error:
        raise listing.error(error.lineno, f"the JSON is malformed: {error.msg}") from None
    except (RecursionError, ValueError):
        raise listing.error(0, "the JSON is nested too deep, or has too long a number") from None
    deck = document.get("data", document) if isinstance(document, dict) else None
    if isinstance(deck, dict) and "mainBoard" in deck:
        _read_mtgjson(deck, listing)
    elif isinstance(deck, dict) and isinstance(deck.get("entries"), dict):
        _read_scryfall(deck["entries"], listing)
    else:
        cause = "it has no mainBoard, nor entries by section"
        raise listing.error(0, f"this JSON is not one of MTGJSON's decks or Scryfall's: {cause}")
    listing.title = str(deck.get("name", ""))


def _cards(lists: dict[str, Any], key: str, listing: Listing) -> list[dict[str, Any]]:
    cards = lists.get(key) or []
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        raise listing.error(0, f"{key[:60]} is not a list of cards")
    return cards


def _read_scryfall(sections: dict[str, Any], listing: Listing) -> None:
    """A row that Scryfall has found no card for has only what was typed, which may be nothing."""
    for key in sections:
        for row in _cards(sections, key, listing):
            digest, typed = row.get("card_digest"), str(row.get("raw_text") or "").strip()
            found = digest.get("name") if isinstance(digest, dict) else None
            if name := str(found or re.sub(r"^\d+x? ", "", typed)):
                count = listing.count(0, row.get("count", 1))
                listing.add(Entry(0, count, name, section_named(key) or MAIN))


def _read_mtgjson(deck: dict[str, Any], listing: Listing) -> None:
    for key, section in _MTGJSON_LISTS.items():
        cards = _cards(deck, key, listing)
        fronts = {str(entry.get("name")) for entry in cards if entry.get("side") in ("a", None)}
        for card in cards:
            name = str(card.get("name") or "")
            if card.get("side") in ("a", None) or name not in fronts:
                count = listing.count(0, card.get("count", 1))
                listing.add(Entry(0, count, name, section, is_token=key == "tokens"))
