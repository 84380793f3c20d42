"""Which cards may be a deck's commanders, alone or together (903.3, 702.124), by their text."""

import re

from manypaths.catalog import printed
from manypaths.model.card import CardFacts
from manypaths.text import fold, unaccented


def abilities(card: CardFacts) -> list[str]:
    """The front face's lines without reminders, in lower case, and each keyword of a list."""
    lines = [line.strip() for line in unaccented(printed.rules_text(card.faces[0])).split("\n")]
    return lines + [
        part for line in lines if not line.endswith(".") for part in re.split("[,;] ", line)
    ]


def _kinds_of_partner(card: CardFacts) -> set[str]:
    """Older files have "Friends forever" where Oracle now has "Partner—Friends forever"."""
    found = (
        re.fullmatch(r"partner(?: ?- ?(.+))?|(friends forever)", ability)
        for ability in abilities(card)
    )
    return {match[1] or match[2] or "" for match in found if match}


def _is_background(card: CardFacts) -> bool:
    return {"Legendary", "Enchantment", "Background"} <= set(printed.type_words(card.faces[0]))


def _is_doctor(card: CardFacts) -> bool:
    types, _, subtypes = card.faces[0].type_line.partition("—")
    return {"Legendary", "Creature"} <= set(types.split()) and sorted(subtypes.split()) == [
        "Doctor",
        "Lord",
        "Time",
    ]


def _names(card: CardFacts, other: CardFacts) -> bool:
    return fold(f"partner with {other.faces[0].name}") in map(fold, abilities(card))


def _chooses(card: CardFacts, other: CardFacts) -> bool:
    return "choose a background" in abilities(card) and _is_background(other)


def are_partners(one: CardFacts, other: CardFacts) -> bool:
    if _kinds_of_partner(one) & _kinds_of_partner(other):
        return True
    if _names(one, other) and _names(other, one):
        return True
    return any(
        _chooses(card, second) or ("doctors companion" in abilities(card) and _is_doctor(second))
        for card, second in ((one, other), (other, one))
    )


def problems(cards: list[CardFacts], planeswalkers: bool = False) -> list[str]:
    """Why these can't be a deck's commanders. Brawl allows `planeswalkers`."""
    if len(cards) > 2:
        return [f"there are {len(cards)} commanders, and a deck has at most two (702.124g)"]
    found = []
    for card in cards:
        if printed.can_be_commander(card, planeswalkers):
            continue
        if not _is_background(card):
            found.append(
                f"{card.name} can't be a commander: it is not a legendary creature, Vehicle or"
                " Spacecraft, and does not say that it can be one (903.3)"
            )
        elif not any(_chooses(other, card) for other in cards):
            found.append(
                f"{card.name} is a Background, which can be a commander only beside one with"
                ' "Choose a Background" (702.124k)'
            )
    if len(cards) == 2 and not are_partners(*cards):
        found.append(
            f"{cards[0].name} and {cards[1].name} can't both be commanders: no partner ability"
            " joins them (702.124)"
        )
    return found
