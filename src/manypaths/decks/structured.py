"""Reading decks saved as XML (MTGO's .dek, Cockatrice's .cod) or as MTGJSON's JSON."""

import json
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
    if not isinstance(deck, dict) or "mainBoard" not in deck:
        raise listing.error(0, "this JSON is not one of MTGJSON's decks: it has no mainBoard")
    listing.title = str(deck.get("name", ""))
    for key, section in _MTGJSON_LISTS.items():
        cards = deck.get(key) or []
        if not isinstance(cards, list) or not all(isinstance(it, dict) for it in cards):
            raise listing.error(0, f"{key} is not a list of cards")
        fronts = {str(it.get("name")) for it in cards if it.get("side") in ("a", None)}
        for card in cards:
            name = str(card.get("name") or "")
            if card.get("side") in ("a", None) or name not in fronts:
                count = listing.count(0, card.get("count", 1))
                listing.add(Entry(0, count, name, section, is_token=key == "tokens"))
