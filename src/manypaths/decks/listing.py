"""What a decklist says, before its cards are looked up and its sections are settled."""

import re
from dataclasses import dataclass, field

from manypaths.errors import BadInput

MAX_CARDS = 10_000
MAIN, SIDEBOARD, COMMANDER, COMPANION = "main", "sideboard", "commander", "companion"
TOKENS = "tokens"  # a heading or tag that may be over tokens, or over cards that make them
ASIDE = "aside"  # listed with the deck, but no part of it
_SECTIONS = {  # Arena's headings are in the player's language
    MAIN: "deck|main|maindeck|mainboard|decklist|md|library"
    "|mazzo|mazo|baralho|колода|デッキ|套牌|덱",
    SIDEBOARD: "sideboard|side|sb|sidedeck|r[eé]serv[ea]|riserva|banquillo"
    "|сайдборд|サイドボード|备牌|사이드보드",
    COMMANDER: "commanders?|cmdr|general|commandzone|partners?|oathbreaker|signaturespells?"
    "|commandant|comandante|kommandeur|командир|統率者|指挥官|커맨더",
    COMPANION: "companions?|compagnon?|compañero|companheiro|gefährte|相棒",
    TOKENS: "tokens?|tokensextras|emblems?",
    ASIDE: "maybeboard|maybe|considering|wishlist|acquire(board)?|outside|scratchpad"
    "|attractions|stickers|contraptions|planes|schemes|avatar|conspiracy|dungeon",
}


def section_named(heading: str) -> str | None:
    """ "Sideboard (15)", "[Main]" and "// COMMANDER" are all headings."""
    letters = re.sub(r"\bcards?\b|[\W\d_]", "", heading.lower())
    return next(
        (section for section, names in _SECTIONS.items() if re.fullmatch(names, letters)), None
    )


@dataclass
class Entry:
    """`section` is empty where the list does not say. `block` counts the blank lines before it."""

    line: int
    count: int
    name: str
    section: str = ""
    block: int = 0
    set_code: str = ""
    is_token: bool = False
    after_heading: bool = False


@dataclass
class Listing:
    source: str
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    total: int = 0

    def where(self, line: int) -> str:
        return f"{self.source}:{line}: " if line else f"{self.source}: "

    def note(self, line: int, text: str) -> None:
        self.notes.append(self.where(line) + text)

    def error(self, line: int, cause: str) -> BadInput:
        return BadInput(self.where(line) + cause)

    def count(self, line: int, typed: object) -> int:
        found = re.fullmatch(r"[x×]?0*(\d{1,5})(?:[.,]0{1,2})? ?[x×]?", str(typed).strip().lower())
        if found is None:
            cause = f"the count must be from 1 to {MAX_CARDS:,}, not {str(typed)[:20]!r}"
            raise self.error(line, cause)
        return int(found[1])

    def add(self, entry: Entry) -> None:
        self.total += max(entry.count, 1)
        if self.total > MAX_CARDS:
            raise self.error(entry.line, f"the decklist has more than {MAX_CARDS:,} cards")
        if not entry.name:
            raise self.error(entry.line, "a card has no name")
        self.entries.append(entry)
