"""Types of mana (106.1) and mana costs (107.4, 202)."""

import re
from dataclasses import dataclass
from typing import Final

from manypaths.model.base import Node

WHITE: Final = 1
BLUE: Final = 2
BLACK: Final = 4
RED: Final = 8
GREEN: Final = 16
COLORLESS: Final = 32
ALL_COLORS: Final = 31
ALL_TYPES: Final = 63
SNOW_MANA: Final = 64  # not a type: the quality that {S} asks for (107.4h)
LETTERS: Final = {"W": WHITE, "U": BLUE, "B": BLACK, "R": RED, "G": GREEN, "C": COLORLESS}
COLOR_WORDS: Final = {"white": WHITE, "blue": BLUE, "black": BLACK, "red": RED, "green": GREEN}
_SPELLED: Final = [
    "".join([letter for letter in LETTERS if mask & LETTERS[letter]]) for mask in range(64)
]


def each_type(mask: int) -> list[int]:
    """Split a set of mana types, in WUBRGC order."""
    return [1 << place for place in range(6) if mask & (1 << place)]


def letters(mask: int) -> str:
    return _SPELLED[mask & ALL_TYPES]


def symbols(mana: list[int]) -> str:
    """Write some mana as symbols, such as {G}{G}{C}."""
    return "".join(["{" + letters(kind) + "}" for kind in sorted(mana)])


def color_words(mask: int) -> str:
    return " and ".join([word for word, bit in COLOR_WORDS.items() if mask & bit]) or "colorless"


def parse_mana(text: str) -> list[int]:
    """Read mana written as "{G}{C}" or "GC"."""
    if not re.fullmatch(r"(\{[WUBRGC]\}|[WUBRGC]| )*", text.upper()):
        raise ValueError(f"{text!r} is not mana; write it like GGC or '{{G}}{{G}}{{C}}'")
    return [LETTERS[letter] for letter in text.upper() if letter in LETTERS]


@dataclass(frozen=True, eq=False, repr=False)
class ManaCost(Node):
    """A mana cost. Each symbol other than generic and {X} is the set of types that can pay it."""

    text: str = "{0}"
    generic: int = 0
    x: int = 0
    pips: tuple[int, ...] = ()
    twobrid: tuple[int, ...] = ()
    phyrexian: tuple[int, ...] = ()

    def value(self) -> int:
        """The mana value, with X as 0 (202.3)."""
        return self.generic + len(self.pips) + 2 * len(self.twobrid) + len(self.phyrexian)

    def colored(self) -> tuple[int, ...]:
        return self.pips + self.twobrid + self.phyrexian

    def colors(self) -> int:
        mask = 0
        for symbol in self.colored():
            mask |= symbol
        return mask & ALL_COLORS


def by_halves(cost: ManaCost) -> list[ManaCost]:
    """What a cost can come to, in plain symbols, once a half of each hybrid one is chosen.

    A Phyrexian symbol is one mana of its color, and a snow symbol one generic (118.7e-g).
    """
    halves = [list(letters(symbol)) or ["1"] for symbol in cost.pips + cost.phyrexian]
    halves += [["11", letters(symbol)] for symbol in cost.twobrid]
    ways = ["1" * cost.generic]  # a character for each mana
    for choice in halves:
        ways = sorted({"".join(sorted(way + half)) for way in ways for half in choice})
    return [_plain_cost(way.count("1"), parse_mana(way.replace("1", ""))) for way in ways]


def _plain_cost(generic: int, pips: list[int]) -> ManaCost:
    number = "" if pips and not generic else f"{{{generic}}}"
    return ManaCost(number + symbols(pips), generic, 0, tuple(pips))


def parse_cost(text: str) -> ManaCost:
    """Read a mana cost such as {2}{W/U}{X}."""
    text = text.upper()
    if not re.fullmatch(r"(\{[^{}]+\})+", text):
        raise ValueError(f"{text!r} is not a mana cost; write it like '{{2}}{{G}}'")
    generic = x = 0
    pips: list[int] = []
    twobrid: list[int] = []
    phyrexian: list[int] = []
    for symbol in text[1:-1].split("}{"):
        mask = sum({LETTERS.get(part, 0) for part in symbol.split("/")})
        if re.fullmatch(r"[0-9]{1,3}", symbol):
            generic += int(symbol)
        elif symbol == "X":
            x += 1
        elif symbol == "S":
            pips.append(SNOW_MANA)
        elif re.fullmatch(r"[WUBRGC](/[WUBRG])?", symbol):
            pips.append(mask)
        elif re.fullmatch(r"2/[WUBRG]", symbol):
            twobrid.append(mask)
        elif re.fullmatch(r"[WUBRGC](/[WUBRG])?/P", symbol):
            phyrexian.append(mask)
        else:
            raise ValueError(f"{{{symbol}}} is not a mana symbol")
    return ManaCost(text, generic, x, tuple(pips), tuple(twobrid), tuple(phyrexian))
