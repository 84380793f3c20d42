"""Whether a deck meets a companion's condition (702.139a), by the condition's words."""

import re
from collections import Counter
from collections.abc import Callable

from manypaths.catalog import printed
from manypaths.catalog.pool import compiled
from manypaths.decks.commanders import abilities
from manypaths.errors import UnsupportedCard
from manypaths.model.card import CardFacts
from manypaths.text import unaccented

_PERMANENTS = {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}
_CARD_TYPES = _PERMANENTS | {"Instant", "Sorcery", "Kindred"}
_ACTIVATED = re.compile(
    r"(?i):|^(equip|crew|\w*cycling|craft|saddle|ninjutsu|unearth)\b(?![^.]*\bcost)"
)
_Test = Callable[[CardFacts], bool]


def condition(card: CardFacts) -> str | None:
    found = (re.fullmatch(r"companion ?- ?(.*)", line) for line in abilities(card))
    return next((match[1] for match in found if match), None)


def _types(card: CardFacts) -> set[str]:
    """With those that its own text gives it in a deck (113.6c, 604.3)."""
    found = {word for face in printed.front_faces(card) for word in printed.type_words(face)}
    added = re.search(
        r"(?m)(?:isn't on the battlefield, it's|^[^.,]* is also) an? ([^.]*)", card.faces[0].text
    )
    return found | set(re.findall(r"\w+", added[1].title() if added else ""))


def _has_every_creature_type(card: CardFacts) -> bool:
    itself = f"(this card|this creature|{re.escape(unaccented(card.faces[0].name))})"
    return any(
        re.fullmatch(f"changeling|{itself} is every creature type.", line)
        for line in abilities(card)
    )


def _repeats_a_symbol(card: CardFacts) -> bool:
    symbols = printed.symbols("".join(face.cost for face in printed.front_faces(card)))
    return len(set(symbols)) < len(symbols)


def _has_activated_ability(card: CardFacts) -> bool:
    """A line that the engine can't read has one if it has a colon, or is such a keyword."""
    try:
        read = compiled(card, lenient=True)
        if read.whole.abilities.numbered:
            return True
        unread = read.unread
    except UnsupportedCard:
        unread = tuple(printed.rules_text(card.faces[0]).split("\n"))
    own = [line for line in unread if any(line in face.text for face in printed.front_faces(card))]
    return any(_ACTIVATED.search(re.sub(r'"[^"]*"', "", line)) for line in own)


def _test(wanted: str, deck: Counter[CardFacts]) -> _Test | None:
    value = printed.mana_value
    lands = "and land cards" in wanted
    if found := re.search(r"only cards with (even|odd) mana values", wanted):
        odd = found[1] == "odd"
        return lambda card: value(card) % 2 == odd or (lands and "Land" in _types(card))
    if found := re.search(r"only cards with mana value (\d{1,3}) or greater", wanted):
        least = int(found[1])
        return lambda card: value(card) >= least or (lands and "Land" in _types(card))
    if found := re.search(r"each permanent card .* mana value (\d{1,3}) or less", wanted):
        most = int(found[1])
        return lambda card: value(card) <= most or not _types(card) & _PERMANENTS
    if found := re.search(r"each creature card in your starting deck is an? (.*) card", wanted):
        kinds = set(re.findall(r"\w+", found[1]))
        return lambda card: (
            "Creature" not in _types(card)
            or _has_every_creature_type(card)
            or not kinds.isdisjoint(map(unaccented, _types(card)))
        )
    if "more than one of the same mana symbol" in wanted:
        return lambda card: not _repeats_a_symbol(card)
    if "nonland card in your starting deck has a different name" in wanted:
        return lambda card: deck[card] == 1 or "Land" in _types(card)
    if "nonland card in your starting deck shares a card type" in wanted:
        spells = [_types(card) for card in deck if "Land" not in _types(card)]
        commonest = max(
            sorted(_CARD_TYPES), key=lambda kind: sum(kind in spell_types for spell_types in spells)
        )
        return lambda card: bool(_types(card) & {commonest, "Land"})
    if "each permanent card in your starting deck has an activated ability" in wanted:
        return lambda card: not _types(card) & _PERMANENTS or _has_activated_ability(card)
    return None


def unmet(wanted: str, deck: Counter[CardFacts], least: int) -> list[str] | None:
    """What in a deck breaks a condition, or None if the condition is not one that is known."""
    if "twenty cards more than the minimum deck size" in wanted:
        return [f"it has {deck.total()} cards, not {least + 20}"] * (deck.total() < least + 20)
    test = _test(wanted, deck)
    return None if test is None else [card.name for card in deck if not test(card)]
