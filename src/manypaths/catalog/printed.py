"""What can be told from a card as printed, whether or not the engine can play it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from manypaths.catalog.rulebook import keyword_rules
from manypaths.text import unaccented

if TYPE_CHECKING:
    from manypaths.model.card import CardFacts, FaceFacts

COLORS = "WUBRG"
LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
SPLIT_LAYOUTS = ("split", "aftermath")
DOUBLE_FACED_LAYOUTS = ("transform", "modal_dfc")
_REMINDER = re.compile(r" ?\([^()]*\)")


def mask(letters: str) -> int:
    """Colors as bits, with colorless mana after them."""
    return sum(1 << at for at, letter in enumerate(COLORS + "C") if letter in letters)


def symbols(text: str) -> list[str]:
    return re.findall(r"\{([^{}]+)\}", text)


def rules_text(face: FaceFacts) -> str:
    return _REMINDER.sub("", face.text)


def type_words(face: FaceFacts) -> list[str]:
    return face.type_line.split()


def colors(face: FaceFacts) -> str:
    return "".join(
        color for color in COLORS if color in (face.cost if face.colors is None else face.colors)
    )


def identity(facts: CardFacts) -> str:
    """903.4, and 903.5d for the basic land types."""
    found = facts.identity or ""
    for face in facts.faces:
        found += "".join(LAND_TYPES.get(word, "") for word in type_words(face))
        if facts.identity is None:
            found += colors(face) + "".join(symbols(face.cost + rules_text(face)))
    return "".join(color for color in COLORS if color in found)


def front_faces(facts: CardFacts) -> tuple[FaceFacts, ...]:
    """The faces whose characteristics a card has in a deck (709.4, 712.8a)."""
    return facts.faces if facts.layout in SPLIT_LAYOUTS else facts.faces[:1]


def mana_value(facts: CardFacts) -> int:
    """202.3"""
    parts = [symbol.split("/")[0] for face in front_faces(facts) for symbol in symbols(face.cost)]
    return sum(int(part[:9]) if part.isdecimal() else part not in ("X", "Y", "Z") for part in parts)


def keywords(facts: CardFacts) -> set[str]:
    """The keyword abilities that stand on lines of their own, in lower case."""
    known = keyword_rules()
    found = set()
    for face in facts.faces:
        for line in unaccented(rules_text(face)).split("\n"):
            if line.endswith((".", '."')) and not re.match(r"[a-z ]+-\S", line):
                continue  # a sentence, unless it is a cost after a dash
            for part in re.split("[,;] ", line):
                words = re.findall("[a-z!]+", part)
                openings = (" ".join(words[:size]) for size in (3, 2, 1))
                keyword = next(
                    (opening for opening in openings if known.get(opening, "") > "702"), None
                )
                if keyword is None:
                    break
                found.add(keyword)
    return found


def can_be_commander(facts: CardFacts, planeswalkers: bool = False) -> bool:
    """903.3, and with `planeswalkers`, 903.12c. A Background needs its partner, so is not one."""
    face = facts.faces[0]
    words, text = type_words(face), unaccented(rules_text(face))
    if "can be your commander" in text or text.startswith("spell commander"):
        return True
    return "Legendary" in words and (
        "Creature" in words
        or "Vehicle" in words
        or ("Spacecraft" in words and bool(face.power))
        or (planeswalkers and "Planeswalker" in words)
        or bool(re.search(r"isnt on the battlefield, its an? [^.]*creature", text))
    )
