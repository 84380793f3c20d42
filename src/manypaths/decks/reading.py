"""From a decklist's text to its cards: telling the format, finding names, settling sections."""

import re
from dataclasses import dataclass
from itertools import pairwise

from manypaths.catalog.pool import Pool
from manypaths.decks import commanders, structured, tables, textlist
from manypaths.decks.listing import ASIDE, COMMANDER, MAIN, SIDEBOARD, TOKENS, Entry, Listing
from manypaths.errors import UnknownCard
from manypaths.model.card import CardFacts
from manypaths.text import unaccented

MAX_BYTES = 10_000_000
MAX_LINES = 50_000  # of a list that is neither JSON nor XML
_UNKNOWN_SHOWN = 10
_SIDEBOARD_SIZE = 15
_WHOLE_DECKS = (40, 60, 100)
_OTHER_NAMES = (
    "If that is a printed or flavor name, as Arena and MTGO export some, run: manypaths data"
    " update. For names in another language, import MTGJSON's AtomicCards or Scryfall's All Cards"
    " with: manypaths data import FILE"
)
_PREDEFINED_TOKENS = (  # 111.10, and the reminder cards that are packed with them
    "treasure|food|gold|walker|shard|clue|blood|powerstone|incubator|map|junk|lander|mutagen"
    "|.* role|.* token|.* emblem|emblem:? .*|the monarch|on an adventure|citys blessing|copy"
)


@dataclass
class Line:
    entry: Entry
    card: CardFacts


def read(text: str, source: str, pool: Pool) -> tuple[Listing, list[Line]]:
    listing = Listing(source)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"\x1b\[[\d;]*m|^```\w* *$", "", text, flags=re.M)  # from a terminal or a chat
    opening = text[:2000].lstrip()
    if opening.startswith(("PK\x03\x04", "%PDF", "{\\rtf")) or "\x00" in text:
        raise listing.error(0, "this is not plain text; save the list as .txt or .csv")
    if opening.startswith("<"):
        structured.read_xml(text, listing)
    elif re.match(r'\{\s*["}]|\[\s*[\[{"]', opening):
        structured.read_json(text, listing)
    elif text.count("\n") > MAX_LINES:
        raise listing.error(0, f"the decklist has more than {MAX_LINES:,} lines")
    elif header := tables.find_header(text):
        tables.read_table(text, header, listing, pool)
    else:
        textlist.read_text_list(text, listing, pool)
    if not listing.entries:
        if listing.title and pool.store is not None and not pool.store.has_cards():
            pool.facts(listing.title, listing.where(0))
        raise listing.error(0, "the decklist has no cards; a line is like '4 Forest'")
    lines = _looked_up(listing, pool)
    _end_commanders(listing, lines)
    _split_at_blank_line(listing, lines)
    for line in lines:
        if line.entry.section in ("", TOKENS):
            line.entry.section = MAIN
    _commanders_from_sideboard(listing, lines)
    return listing, lines


def _looked_up(listing: Listing, pool: Pool) -> list[Line]:
    lines: list[Line] = []
    unknown: dict[str, UnknownCard] = {}
    for entry in listing.entries:
        what = f"{entry.count} {entry.name[:80]}"
        card = pool.lookup(entry.name) or _by_its_front(entry.name, pool)
        if _is_token(entry, card, pool):
            listing.note(entry.line, f"left out {what}, a token")
        elif entry.section == ASIDE:
            listing.note(entry.line, f"left out {what}, which is listed apart from the deck")
        elif not entry.count:
            listing.note(entry.line, f"left out {entry.name[:80]}, whose count is 0")
        elif card is not None:
            lines.append(Line(entry, card))
        elif entry.name not in unknown and len(unknown) < _UNKNOWN_SHOWN:
            try:
                pool.facts(entry.name[:300], listing.where(entry.line))
            except UnknownCard as error:
                unknown[entry.name] = error
        elif entry.name not in unknown:
            unknown[""] = UnknownCard(f"{listing.where(entry.line)}and more, from this line on")
            break
    if errors := list(unknown.values()):
        is_foreign = not all(pool.is_slip(name) for name in unknown if name)
        said = [*map(str, errors), *[_OTHER_NAMES] * is_foreign]
        raise UnknownCard("\n".join(said), errors[0].nearest)
    return lines


def _by_its_front(name: str, pool: Pool) -> CardFacts | None:
    """A card printed on both sides is "Name // Name"."""
    parts = [part.strip() for part in name.split("//")]
    cards = {pool.lookup(part) for part in parts[:4]} if len(parts) > 1 else {None}
    return cards.pop() if len(cards) == 1 else None


def _is_token(entry: Entry, card: CardFacts | None, pool: Pool) -> bool:
    """A token's set has a T before its code. Some tokens have the names of cards."""
    in_token_set = re.fullmatch(r"t[a-z0-9]{3}", entry.set_code) is not None
    if card is not None:
        printings = (
            [] if pool.store is None or not in_token_set else pool.store.printings(card.name)
        )
        return entry.is_token or bool(printings and entry.set_code not in printings)
    if entry.is_token or in_token_set:
        return True
    if pool.store is not None and not pool.store.has_cards():
        return False
    parts = [unaccented(part).strip() for part in entry.name.split("//")]
    if any(re.fullmatch(_PREDEFINED_TOKENS, part) for part in parts):
        return True
    if pool.store is not None and all(map(pool.store.is_extra, parts[:2])):
        return True
    return entry.section == TOKENS and not pool.is_slip(entry.name)


def _size(lines: list[Line]) -> int:
    return sum(line.entry.count for line in lines)


def _are_commanders(lines: list[Line]) -> bool:
    cards = [line.card for line in lines]
    return 0 < len(lines) == _size(lines) <= 2 and not commanders.problems(cards, True)


def _end_commanders(listing: Listing, lines: list[Line]) -> None:
    """The deck may follow its commanders with neither a heading nor a blank line."""
    listed = [line for line in lines if line.entry.section == COMMANDER]
    if _size(listed) > 2 and all(line.entry.section not in ("", MAIN) for line in lines):
        rest = listed[2 if _are_commanders(listed[:2]) else 1 :]
        if rest:
            _move(listing, rest, MAIN, "too many to be commanders")


def _split_at_blank_line(listing: Listing, lines: list[Line]) -> None:
    """Where no heading names a sideboard or a commander, a blank line may set one apart."""
    sections = {line.entry.section for line in lines}
    deck = [line for line in lines if line.entry.section in ("", MAIN, TOKENS)]
    gaps = {
        at: after.entry.block - before.entry.block
        for at, (before, after) in enumerate(pairwise(deck), 1)
        if after.entry.block > before.entry.block and not after.entry.after_heading
    }
    if len(gaps) == len(deck) - 1 > 2:  # double-spaced, so only a wider gap means anything
        gaps = {at: gap for at, gap in gaps.items() if gap > min(gaps.values())} or gaps
    if not gaps or SIDEBOARD in sections:
        return
    total, first, last = _size(deck), min(gaps), max(gaps)
    if total == 100 and COMMANDER not in sections:
        for part in (deck[last:], deck[:first]):
            if _are_commanders(part):
                _move(listing, part, COMMANDER, "set apart by a blank line in a list of 100")
                return
    total += _size([line for line in lines if line.entry.section == COMMANDER])
    before, sizes = total - _size(deck), {}
    for at, line in enumerate(deck):
        sizes[at], before = before, before + line.entry.count
    fitting = [
        at for at in gaps if sizes[at] in (60, 80, 100) and total - sizes[at] <= _SIDEBOARD_SIZE
    ]
    after = total - sizes[last]
    if total in _WHOLE_DECKS:
        if len(gaps) == 1 and after <= _SIDEBOARD_SIZE:
            listing.note(deck[last].entry.line, _NOT_A_SIDEBOARD.format(total))
    elif fitting:
        _move(listing, deck[fitting[0] :], SIDEBOARD, "set apart by a blank line")
    elif len(gaps) == 1 and (after <= min(_SIDEBOARD_SIZE, sizes[last]) or sizes[last] >= 40):
        _move(listing, deck[last:], SIDEBOARD, "set apart by a blank line")
    elif total > 60 and after <= _SIDEBOARD_SIZE:
        listing.note(deck[last].entry.line, _NOT_A_SIDEBOARD.format(total))


_NOT_A_SIDEBOARD = (
    "the cards from here on were kept in the deck, which then has {}; if they are the sideboard,"
    " put the line 'Sideboard' before them"
)


def _commanders_from_sideboard(listing: Listing, lines: list[Line]) -> None:
    """MTGO, XMage and Cockatrice keep a commander in the sideboard."""
    side = [line for line in lines if line.entry.section == SIDEBOARD]
    main = [line for line in lines if line.entry.section == MAIN]
    has_none = all(line.entry.section != COMMANDER for line in lines)
    last = [line for line in side if line.entry.block == side[-1].entry.block]
    if has_none and _size(main) >= 90 and _are_commanders(side):
        _move(listing, side, COMMANDER, f"alone beside a deck of {_size(main)}")
    elif has_none and _size(main) + _size(last) == 100 and _are_commanders(last):
        _move(listing, last, COMMANDER, f"set apart after the sideboard of a deck of {_size(main)}")


def _move(listing: Listing, lines: list[Line], section: str, why: str) -> None:
    for line in lines:
        line.entry.section = section
    what = (
        " and ".join(moved.card.name for moved in lines)
        if section == COMMANDER
        else f"{_size(lines)} cards"
    )
    listing.note(lines[0].entry.line, f"read as the {section.replace(MAIN, 'deck')}: {what}, {why}")
