"""Reading decks and collections saved as CSV: Moxfield's, Archidekt's, ManaBox's and the like."""

import csv
import re
from dataclasses import dataclass

from manypaths.catalog.pool import Pool
from manypaths.decks.listing import (
    ASIDE,
    COMMANDER,
    MAIN,
    SIDEBOARD,
    Entry,
    Listing,
    section_named,
)
from manypaths.text import letters_of

_HEADER_WITHIN = 20  # lines
_COLUMNS = {
    "name": ("cardname", "name", "card", "cardtitle"),
    "count": ("count", "quantity", "qty", "amount", "copies", "totalqty", "quantityx", "number"),
    "section": ("board", "section", "zone", "boardtype"),
    "category": ("category", "categories"),
    "sideboard": ("sideboard", "sideboarded"),
    "commander": ("commander",),
    "maybeboard": ("maybeboard",),
    "set": ("setcode", "editioncode", "set", "edition"),
    "set_name": ("setname", "editionname", "edition", "set"),
    "type": ("type", "types", "typeline"),
}
_YES = ("yes", "true", "y", "1", "x")


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    width: int
    places: dict[str, int]


def find_header(text: str) -> Header | None:
    for number, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], 1):
        for delimiter in ",;\t|":
            row = next(csv.reader([line[:5000]], delimiter=delimiter, skipinitialspace=True), [])
            cells = list(map(letters_of, row))
            places = {
                column: cells.index(found)
                for column, names in _COLUMNS.items()
                if (found := next((name for name in names if name in cells), None))
            }
            if "name" in places and len(places) > 1:
                return Header(number, delimiter, len(cells), places)
    return None


def read_table(text: str, header: Header, listing: Listing, pool: Pool) -> None:
    lines = [f"{line}\n" for line in text.split("\n")]
    for number, line in enumerate(lines[: header.line - 1], 1):
        if (title := line.strip(' \n,;\t"')) and not title.startswith("sep="):
            listing.note(number, f"{title[:60]!r} is above the header, and was read as a title")
    if "count" not in header.places:
        listing.note(header.line, "there is no Count or Quantity column, so each row is one card")
    rows = csv.reader(lines[header.line :], delimiter=header.delimiter, skipinitialspace=True)
    number = header.line + 1
    try:
        for row in rows:
            if any("\n" in cell for cell in row[header.places["name"] :][:1]) or (
                any("\n" in cell for cell in row) and len(row) != header.width
            ):
                raise listing.error(number, "a quote is opened here and not closed")
            _read_row(_rejoined(row, header, pool), number, header, listing)
            number = header.line + rows.line_num + 1
    except csv.Error as error:
        raise listing.error(number, f"the CSV is malformed: {error}") from None


def _rejoined(row: list[str], header: Header, pool: Pool) -> list[str]:
    """A name with a comma, typed without its quotes, has spilled into the next cell."""
    at, extra = header.places["name"], len(row) - header.width
    name = ", ".join(row[at : at + extra + 1])
    return [*row[:at], name, *row[at + extra + 1 :]] if extra > 0 and pool.lookup(name) else row


def _read_row(row: list[str], number: int, header: Header, listing: Listing) -> None:
    cells = {
        column: row[at].strip() if at < len(row) else "" for column, at in header.places.items()
    }
    filled = [cell.strip() for cell in row if cell.strip()]
    if not filled or letters_of(cells["name"]) in _COLUMNS["name"]:
        return
    if re.match(r"(?i)#|(grand |sub)?totals?\b(?! (war|recall))", filled[0]):
        listing.note(number, f"{filled[0][:60]!r} was not read as a card")
        return
    if not cells["name"]:
        raise listing.error(number, "the row has no card's name")
    count = listing.count(number, cells.get("count", 1))
    entry = Entry(number, count, " ".join(cells["name"].split()), _section(cells, number, listing))
    entry.set_code = cells.get("set", "").lower()
    about = f"{cells.get('set_name')} {cells.get('type')}"  # Deckbox's are in "Extras: ..."
    entry.is_token = bool(re.search(r"(?i)\btokens?\b|^extras:", about))
    listing.add(entry)


def _section(cells: dict[str, str], number: int, listing: Listing) -> str:
    for column, section in (
        ("commander", COMMANDER),
        ("sideboard", SIDEBOARD),
        ("maybeboard", ASIDE),
    ):
        if cells.get(column, "").lower() in _YES:
            return section
    if board := cells.get("section"):
        if (named := section_named(board)) is None and not re.fullmatch("(?i)(non)?lands", board):
            listing.note(number, f"{board[:60]!r} is no known section, so it is in the main deck")
        return named or MAIN
    category = re.sub(r"\{\w*\}", "", cells.get("category", "").split(",")[0])
    named = section_named(category)
    return MAIN if named is None or (named == ASIDE and "maybe" not in category.lower()) else named
