"""What one file held, gathered by name, and the checks that every reader makes."""

import re
from dataclasses import dataclass, field
from typing import Any

from manypaths.catalog.records import CardRecord, Ruling
from manypaths.text import storable

MAX_CARDS = 200_000  # different names in one file
MAX_RULINGS = 1_000_000
MAX_FACES = 10
MAX_NAME = 300
MAX_TEXT = 20_000
# Things shaped like cards, which no deck holds.
EXTRA_LAYOUTS = {"token", "double_faced_token", "emblem", "art_series", "front_card"}


@dataclass
class CardFile:
    """`date` is the file's own. Without one, `not_before` is the latest day that it tells of."""

    date: str = ""
    not_before: str = ""
    custom: bool = False  # made by players, so it gives way to official data
    cards: dict[str, CardRecord] = field(default_factory=dict)
    rulings: dict[str, list[Ruling]] = field(default_factory=dict)  # by Oracle id
    extras: set[str] = field(default_factory=set)  # the names of tokens, emblems and art cards
    ruling_count: int = 0

    def add(self, record: CardRecord) -> None:
        """Of one name's printings and variants, keep the first that is legal somewhere."""
        if not 0 < len(record.facts.faces) <= MAX_FACES:
            raise ValueError(f"the card {record.facts.name!r} must have 1 to {MAX_FACES} faces")
        known = self.cards.setdefault(record.facts.name, record)
        if record.legalities and not known.legalities:
            self.cards[record.facts.name] = record
            known, record = record, known
        if known.oracle_id == record.oracle_id:
            known.add_printing(record)
        self.check_size(len(self.cards))

    def add_extra(self, name: str) -> None:
        self.extras.update(name.split(" // "))
        self.check_size(len(self.extras))

    def count_rulings(self, count: int) -> None:
        self.ruling_count += count
        if self.ruling_count > MAX_RULINGS:
            raise ValueError(f"it holds more than {MAX_RULINGS:,} rulings")

    @staticmethod
    def check_size(names: int) -> None:
        if names > MAX_CARDS:
            raise ValueError(f"it holds more than {MAX_CARDS:,} different cards")


def is_extra(layout: str, type_line: str) -> bool:
    return layout in EXTRA_LAYOUTS or type_line.startswith("Token ")


def text_of(value: Any, limit: int = MAX_TEXT) -> str:
    """A field as text. Raises `TypeError` if it is a list or a map."""
    if value is None:
        return ""
    if not isinstance(value, (str, int, float)):
        raise TypeError
    found = str(value)
    if len(found) > limit:
        raise ValueError(f"{found[:30]!r}… is longer than {limit:,} characters")
    return storable(found).replace("\r\n", "\n").replace("\xa0", " ").strip()


def name_of(value: Any) -> str:
    if name := text_of(value, MAX_NAME):
        return name
    raise KeyError("name")


def texts_of(value: Any) -> list[str]:
    if not isinstance(value, list | None):
        raise TypeError
    return [text_of(text, MAX_NAME) for text in value or ()]


def given(entry: dict[str, Any], *keys: str) -> set[str]:
    """The values of those of some short fields that are there."""
    return {text_of(entry[key], MAX_NAME) for key in keys if entry.get(key)}


def colors_of(value: Any) -> str | None:
    return None if value is None else "".join(color for color in "BGRUW" if color in value)


def number_of(value: Any) -> float | None:
    return float(value) if isinstance(value, (int, float)) and 0 <= value < 1e9 else None


def rank_of(value: Any) -> int | None:
    return int(number_of(value) or 0) or None


def day_of(value: Any) -> str:
    """The ISO date that a value begins with, or nothing."""
    found = re.match(r"\d{4}-\d\d-\d\d", value) if isinstance(value, str) else None
    return found[0] if found else ""


def legalities_of(value: Any) -> dict[str, str] | None:
    if value is None:
        return None
    pairs = ((text_of(key).lower(), text_of(status).lower()) for key, status in value.items())
    return {key: status for key, status in pairs if status in ("legal", "restricted", "banned")}
