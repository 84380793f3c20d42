"""Reading decklists that have a card on each line, as programs export them and people type them."""

import csv
import re
from collections.abc import Iterator

from manypaths.catalog.pool import Pool
from manypaths.decks.listing import (
    ASIDE,
    COMMANDER,
    COMPANION,
    MAIN,
    SIDEBOARD,
    TOKENS,
    Entry,
    Listing,
    section_named,
)

MAX_LINE = 1000
_MAX_UNCOUNTED = 50  # lines that are neither cards nor known headings
_COUNTED = re.compile(
    r"(?i)(?:[x×] ?)?(?P<count>-?\d+(?:\.\d+)?)(?: ?[x×] | ?×| ?[-–:] | )(?P<name>.+)"
)
_COUNT_AFTER = re.compile(r"(?i)(?P<name>.+?)(?: ?[,;:] ?| -? ?| ?\()[x×]? ?(?P<count>\d+)[x×]?\)?")
_GROUP = re.compile(
    r"(?i)(?:(?:other|basic|non-?(?:basic|creature|land)|legendary|creatures?|lands?|basics|spells?"
    r"|instants?|sorcery|sorceries|artifacts?|enchantments?|planeswalkers?|battles?|kindred|tribal"
    r"|cards?|total|and|mana|base)(?![a-z])[\W\d]*)+"
)
_METADATA = re.compile(
    r"(?i)((deck ?)?name|title|deck(?! ?: ?\d+x? )|format|author|creator|player|event|date"
    r"|source|url|description|comments?|notes?|version|layout \w+|https?) ?[:=]"
)
_TITLE = re.compile(r"(?i)(?:(?:(?:deck ?)?name|title|deck) ?[:=] ?|name )(.*)")
# What programs put after a name, last first: tags, labels, categories, finishes, prices, printings.
_AFTER_NAME = re.compile(
    r"(?: #.*| ?\^[^^]*\^| ?\[[^\[\]]*\](?: \w*\d\S*)?| \*[\w:.-]+\*| <[^<>]*>| [$€£][\d.,]+"
    r"|\+?\|.*| ?\([^()]{1,60}\)(?: ?[^\s(]*[\d★]\S*)?| ★| // .*| foil)$",
    re.I,
)


def read_text_list(text: str, listing: Listing, pool: Pool) -> None:
    reader = _Reader(listing, pool)
    for number, raw in enumerate(text.split("\n"), 1):
        raw = raw.replace("\ufeff", "").replace("\u200b", "").strip().rstrip(",;\t ")
        parts = raw.split(";") if len(raw) < MAX_LINE else [raw]
        if len(parts) == 1 or not all(pool.lookup(part) for part in parts):
            parts = re.split(r";\s*(?=(?:SB: ?)?\d+x? +[^\W\d])", raw)
        for line in parts:
            reader.read(number, line)
    reader.finish()


class _Reader:
    def __init__(self, listing: Listing, pool: Pool) -> None:
        self.listing, self.pool = listing, pool
        self.section = ""
        self.block = 0
        self.in_metadata = self.after_heading = False
        self.uncounted: list[Entry] = []
        self.passed_over: list[tuple[int, str]] = []

    def read(self, number: int, raw: str) -> None:
        line = " ".join(raw.split())
        if re.fullmatch(r'"[^"]*"', line):  # a spreadsheet's cell with a comma in it
            line = raw = line[1:-1]
        line = re.sub(r"^[-*•·] ", "", line)
        if not re.search(r"[^\W_]", line) and not self.pool.lookup(line):
            self._blank()
        elif self._is_heading(line) or line.startswith(("#", "//", ";")):
            pass
        elif _METADATA.match(line) or (self.in_metadata and re.match(r"Name |[\w ]+=", line)):
            if title := _TITLE.match(line):
                self.listing.title = title[1]
        elif len(line) > MAX_LINE:
            raise self.listing.error(number, f"the line is longer than {MAX_LINE:,} characters")
        else:
            self.in_metadata = False
            self._card(number, line, raw)

    def _blank(self) -> None:
        self.block += 1
        entries = self.listing.entries
        if (
            self.section in (COMMANDER, COMPANION)
            and entries
            and entries[-1].section == self.section
        ):
            self.section = ""

    def _is_heading(self, line: str) -> bool:
        bare = line.strip("#/[]*=-_~: ")
        if line.lower() in ("about", "[metadata]", "[general]"):  # Arena's, and Forge's
            self.in_metadata = True
            return True
        section = section_named(bare) if len(line) < 60 else None
        if section is None and not (
            len(bare) < 60 and _GROUP.fullmatch(bare.lstrip("0123456789 "))
        ):
            return False
        if self.pool.lookup(re.sub(r"^\d+x? ", "", line)):
            return False
        self.in_metadata = False
        self._begin(section)
        return True

    def _begin(self, section: str | None) -> None:
        """A heading such as "Creatures" ends any section but those that are grouped so."""
        self.after_heading = True
        if section is not None:
            self.section = section
        elif self.section not in (SIDEBOARD, ASIDE):
            self.section = MAIN

    def _card(self, number: int, line: str, raw: str) -> None:
        section = self.section
        head, colon, rest = re.sub(r"^SB (?=\d)", "SB:", line).partition(":")
        if colon and rest and head[0].isalpha() and (named := section_named(head)):
            section, line = named, rest.strip()
        entry = self._counted(number, line, raw)
        if entry is None:
            entry = self._entry(number, 1, line)
            if not self.pool.lookup(entry.name) and section not in (TOKENS, ASIDE):
                if line != raw.strip() and section != self.section:
                    self.pool.facts(entry.name, self.listing.where(number))
                self._pass_over(number, line)
                return
            self.uncounted.append(entry)
        entry.section = entry.section or section
        entry.after_heading, self.after_heading = self.after_heading, False
        self.listing.add(entry)

    def _counted(self, number: int, line: str, raw: str) -> Entry | None:
        count = self.listing.count
        if found := re.match(r'"?(\d+)x?"? *([,;\t])\s*(?=\D)', raw.strip()):  # a table's row
            rest = raw.strip()[found.end() :]
            cells = next(csv.reader([rest], delimiter=found[2]))
            name = rest if self.pool.lookup(rest) or not cells else cells[0]
            return self._entry(number, count(number, found[1]), " ".join(name.split()))
        if found := _COUNTED.fullmatch(line):
            entry = self._entry(number, 1, found["name"])
            if self.pool.lookup(entry.name) or not self.pool.lookup(line):
                entry.count = count(number, found["count"])
                return entry
        elif found := re.fullmatch(r"(\d+)[xX]?([^\W\d].*)", line):  # the space left out
            names = (found[2], line[len(found[1]) :])
            if name := next((candidate for candidate in names if self.pool.lookup(candidate)), ""):
                return self._entry(number, count(number, found[1]), name)
        elif (found := _COUNT_AFTER.fullmatch(line)) and not self.pool.lookup(line):
            if self.pool.lookup(found["name"]):
                return self._entry(number, count(number, found["count"]), found["name"])
        return None

    def _entry(self, number: int, count: int, typed: str) -> Entry:
        printing = re.match(r"\[(\w*)(?:[:#][^\]]*)?\] ?(?=\S)", typed)
        typed = typed[printing.end() :] if printing else typed
        names = list(_shorter(typed))
        name = next((candidate for candidate in names if self.pool.lookup(candidate)), names[-1])
        rest = typed[len(name) :]
        printing = printing or re.match(r" ?\(([a-zA-Z0-9]+)\) \d", rest)
        entry = Entry(number, count, name, _tagged(rest), self.block)
        entry.set_code = printing[1].lower() if printing else ""
        return entry

    def _pass_over(self, number: int, line: str) -> None:
        is_heading = re.search(r"(:|\(\d+( cards)?\)|\]|=|\*)$", line) is not None
        is_numbered = re.match(r"\d+[.)] ", line) is not None  # a count, or its place in the list?
        if (
            (self.listing.entries and not is_heading)
            or is_numbered
            or len(self.passed_over) >= _MAX_UNCOUNTED
        ):
            if len(self.uncounted) > len(self.listing.entries) / 2:
                self.pool.facts(line, self.listing.where(number))
            nearest = self.pool.nearest(line)[:1]
            raise self.listing.error(
                number,
                f"expected a count and a name, like '4 {(nearest or ['Forest'])[0]}', not"
                f" {line[:60]!r}; if it is a comment, begin it with #",
            )
        self.passed_over.append((number, line))
        if self.listing.entries:
            self._begin(None)

    def finish(self) -> None:
        listing, entries = self.listing, self.listing.entries
        if self._first_is_title():
            first = entries.pop(0)
            self.passed_over.append((first.line, first.name))
        lines = {entry.line for entry in entries}
        for number, line in sorted(self.passed_over):
            is_title = not entries or number < entries[0].line
            is_listed = len(self.uncounted) > len(entries) / 2 or number + 1 in lines
            if entries and is_listed and self.pool.is_slip(line):
                self.pool.facts(line, listing.where(number))
            listing.title = listing.title or (line if is_title else "")
            listing.note(
                number, f"{line[:60]!r} was read as a {'title' if is_title else 'heading'}"
            )

    def _first_is_title(self) -> bool:
        """A deck may be named for one of its cards, or with a number: "8 Rack".

        A first line that alone has no count is a card only if the deck is one short without it.
        """
        if len(self.listing.entries) < 2 or self.listing.entries[0].section:
            return False
        first, *others = self.listing.entries
        card = self.pool.lookup(first.name)
        if card is None:
            stands_apart = others[0].block > first.block or bool(others[0].section)
            if first.count < 5 or not stands_apart or self.pool.nearest(first.name):
                return False
            first.name = f"{first.count} {first.name}"
            return True
        if self.uncounted != [first]:
            return False
        size = sum(line.count for line in others if line.section in ("", MAIN))
        return size + 1 not in (40, 60, 75, 100)


def _shorter(typed: str) -> Iterator[str]:
    """A name with what follows it, and then with less and less of that."""
    yield typed
    for _ in range(12):
        starts = [at for at, letter in enumerate(typed) if at and letter in " ([^|+"]
        ends = (at for at in reversed(starts) if _AFTER_NAME.fullmatch(typed, at))
        if (end := next(ends, None)) is None:
            return
        yield (typed := typed[:end].rstrip())


def _tagged(rest: str) -> str:
    """The section that a line's tags put it in. Archidekt goes by the first category."""
    if re.search(r"(?i)\*CMDR\*|#\s*!commander\b|#\s*commander\s*(#|$)|\((commander|cmdr)\)", rest):
        return COMMANDER
    for categories in re.findall(r"\[([^\[\]]*)\]", rest):
        first = categories.split(",")[0]
        section = section_named(re.sub(r"\{\w*\}", "", first)) if len(first) > 3 else None
        if section in (COMMANDER, SIDEBOARD, COMPANION):
            return section
        if "{noDeck}" in first or "maybe" in first.lower():
            return ASIDE
        if section == TOKENS:
            return TOKENS
    return ""
