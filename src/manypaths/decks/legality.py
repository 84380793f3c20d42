"""Whether a deck may be played in a format: its size, copies, bans, commanders and companion."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from manypaths.catalog import printed
from manypaths.catalog.search.card_filters import format_named
from manypaths.catalog.store import Store
from manypaths.decks import commanders, companions
from manypaths.decks.deck import Deck
from manypaths.errors import BadInput
from manypaths.model.card import CardFacts
from manypaths.text import letters_of, unaccented

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ANY_NUMBER = 1_000_000


@dataclass(frozen=True)
class Format:
    """`led_by` is who may be its commander, if it has one; a deck with one has exactly `size`."""

    size: int = 60
    copies: int = 4
    sideboard: int = 15
    led_by: str = ""
    has_card_list: bool = True
    banned_companions: tuple[str, ...] = ()  # card files have no such status


_COMMANDER = Format(100, 1, 0, "legend")
_SIXTY_CARDS = (
    "standard", "future", "alchemy", "historic", "timeless", "explorer", "pioneer", "modern",
    "legacy", "vintage", "pauper", "penny", "premodern", "oldschool", "frontier",
)  # fmt: skip
_FORMATS = dict.fromkeys(_SIXTY_CARDS, Format()) | {
    "commander": replace(_COMMANDER, banned_companions=("Lutri, the Spellchaser",)),
    "duel": _COMMANDER,
    "predh": _COMMANDER,
    "brawl": Format(100, 1, 0, "planeswalker"),
    "competitivebrawl": Format(100, 1, 0, "planeswalker"),
    "historicbrawl": Format(100, 1, 0, "planeswalker"),
    "standardbrawl": Format(60, 1, 0, "planeswalker"),
    "oathbreaker": Format(60, 1, 0, "oathbreaker"),
    "paupercommander": Format(100, 1, 0, "creature"),
    "tlr": Format(50, 1, 10, "planeswalker"),
    "gladiator": Format(100, 1, 0),
    "constructed": Format(has_card_list=False),
    "limited": Format(40, _ANY_NUMBER, _ANY_NUMBER, has_card_list=False),
}
_UNLISTED = ("constructed", "limited")
_OLD_SCHOOL_SETS = {"lea", "leb", "2ed", "arn", "atq", "leg", "drk", "fem"}


def formats(store: Store | None = None) -> list[str]:
    """The formats that a deck can be checked against."""
    return sorted({*(store or Store()).formats(), *_UNLISTED} & _FORMATS.keys())


def problems(deck: Deck, format_name: str, store: Store | None = None) -> list[str]:
    """Why a deck is not legal in a format; nothing if it is. `BadInput` if that can't be told."""
    store, name = store or Store(), letters_of(format_name)
    if name not in _UNLISTED:
        store.require("cards")
        try:
            name = format_named(store, format_name)
        except BadInput:
            known = ", ".join(formats(store))
            raise BadInput(f"there is no format {format_name!r}; the formats are {known}") from None
    if name not in _FORMATS:
        raise BadInput(f"manypaths does not know the rules of {name}, so it can't check the deck")
    return _Check(deck, name, store).problems()


def _allowed_copies(card: CardFacts, usual: int) -> int:
    if "Basic" in printed.type_words(card.faces[0]):
        return _ANY_NUMBER
    found = re.search(
        r"a deck can have (?:any number of|(?:up to|only) (\w+)) cards? named",
        unaccented(card.faces[0].text),
    )
    if found is None:
        return usual
    return _NUMBERS.index(found[1]) if found[1] in _NUMBERS else _ANY_NUMBER


class _Check:
    def __init__(self, deck: Deck, name: str, store: Store) -> None:
        self.deck, self.name, self.store = deck, name, store
        self.format = _FORMATS[name]
        self.leaders = [deck.facts[card] for card in Counter(deck.commander).elements()]
        self.starting = Counter(deck.main) + Counter(deck.commander)
        self.sideboard = Counter(deck.sideboard)
        self.companions = list(deck.companions)
        self.untold: list[str] = []  # the cards whose status is not known
        if not self.format.sideboard and self.sideboard.total() == 1:  # it can be nothing else
            self.companions = [
                card for card in deck.sideboard if companions.condition(deck.facts[card])
            ]

    def problems(self) -> list[str]:
        found = self._sizes() + self._cards()
        if self.format.led_by:
            found += self._commanders()
        elif self.leaders:
            found.append(f"the list names a commander, and {self.name} has none")
        found += self._companions()
        if self.untold and not found:
            raise BadInput(
                f"{self.name} goes by printing, and the imported cards don't say whether"
                f" {', '.join(self.untold[:5])} may be played so. Run: manypaths data update"
            )
        return found

    def _sizes(self) -> list[str]:
        found, size, wanted = [], self.starting.total(), self.format.size
        if self.format.led_by and size != wanted:
            rule = {100: " (903.5a)", 60: " (903.12d)" * (self.name == "standardbrawl")}.get(
                wanted, ""
            )
            found.append(
                f"the deck has {size} cards with its commander, and needs exactly {wanted}{rule}"
            )
        elif size < wanted:
            rule = {60: " (100.2a)", 40: " (100.2b)"}.get(wanted, "")
            found.append(f"the deck has {size} cards, and must have at least {wanted}{rule}")
        side, most = self.sideboard.total(), self.format.sideboard
        if not most and side > len(self.companions):
            rule = " (903.5e)" * bool(self.format.led_by)
            found.append(f"the sideboard has {side} cards, and {self.name} has no sideboards{rule}")
        elif most and side > most:
            rule = " (100.4a)" * (most == 15)
            found.append(f"the sideboard has {side} cards, and may have at most {most}{rule}")
        return found

    def _cards(self) -> list[str]:
        found = []
        for name, count in (self.starting + self.sideboard).items():
            card, status = self.deck.facts[name], self._status(name)
            most = _allowed_copies(card, self.format.copies)
            if card.layout == "meld" and " // " not in name:
                found.append(f"{name} is the back of two melded cards, not a card (712.4)")
            elif status == "banned":
                found.append(f"{name} is banned in {self.name}")
            elif status is None:
                found.append(f"{name} is not legal in {self.name}")
            elif status == "restricted" and self.format.led_by:
                if name in self.deck.commander and self.name != "paupercommander":
                    found.append(f"{name} is banned as a commander in {self.name}")
                elif name not in self.deck.commander and self.name == "paupercommander":
                    found.append(f"{name} is legal in {self.name} only as a commander")
            elif status == "restricted" and count > 1:
                found.append(
                    f"{name} is restricted in {self.name} to one copy, and there are {count}"
                )
            if count > most:
                rule = "903.5b" if self.format.led_by else "100.2a"
                rule = f" ({rule})" * (most == self.format.copies and self.name != "gladiator")
                found.append(
                    f"there are {count} copies of {name}, and at most {most} allowed{rule}"
                )
        return found

    def _status(self, name: str) -> str | None:
        if not self.format.has_card_list:
            return "legal"
        status = self.store.legalities(name).get(self.name)
        if status is None and self.name == "oldschool":
            return self._old_school_status(name)
        is_exempt = self.format.led_by == "creature" and name in self.deck.commander
        return status or ("legal" if is_exempt else None)  # the list is of commons; it is uncommon

    def _old_school_status(self, name: str) -> str | None:
        """A file may tell of a later printing only. Those of 1993 and 1994 are legal or restricted,
        unless they are for ante."""
        face = self.deck.facts[name].faces[0]
        is_basic = name in printed.LAND_TYPES
        if not is_basic and _OLD_SCHOOL_SETS.isdisjoint(self.store.printings(name)):
            return None
        if not is_basic and (self.starting + self.sideboard)[name] > 1:
            self.untold.append(name)
        return "banned" if "playing for ante" in face.text else "legal"

    def _commanders(self) -> list[str]:
        if not self.leaders:
            able = [
                card for card in self.deck.main if printed.can_be_commander(self.deck.facts[card])
            ]
            example = able[0] if able else "NAME"
            return [
                "the list names no commander (903.3); put it under the heading 'Commander', or"
                f' give --commander "{example}"'
            ]
        if self.format.led_by == "oathbreaker":
            return self._oathbreakers()
        if self.format.led_by == "creature":
            found = [
                f"{leader.name} can't be a commander in {self.name}: it is not a creature"
                for leader in self.leaders[:1]
                if len(self.leaders) == 1 and "Creature" not in printed.type_words(leader.faces[0])
            ]
            rarities = {leader.name: self.store.rarities(leader.name) for leader in self.leaders}
            found += [
                f"{name} can't be a commander in {self.name}: no imported printing is uncommon"
                for name, printed_at in rarities.items()
                if printed_at and "uncommon" not in printed_at
            ]
            if len(self.leaders) > 1:
                found += [
                    problem
                    for problem in commanders.problems(self.leaders)
                    if "(702.124" in problem
                ]
        else:
            found = commanders.problems(self.leaders, self.format.led_by == "planeswalker")
        if self.name == "tlr":
            dear = (card for card in self.starting if printed.mana_value(self.deck.facts[card]) > 3)
            found += [f"{card} has a mana value over 3" for card in dear]
        return found + self._identity(self.leaders)

    def _oathbreakers(self) -> list[str]:
        def having(*types: str) -> list[CardFacts]:
            return [
                leader
                for leader in self.leaders
                if set(types) & set(printed.type_words(leader.faces[0]))
            ]

        walkers, spells = having("Planeswalker"), having("Instant", "Sorcery")
        paired = len(walkers) == 1 or (len(walkers) == 2 and commanders.are_partners(*walkers))
        if paired and len(walkers) == len(spells) == len(self.leaders) / 2:
            return self._identity(walkers)
        return ["the commanders must be a planeswalker and an instant or sorcery"]

    def _identity(self, leaders: list[CardFacts]) -> list[str]:
        """Where a commander's color is chosen (903.4b), it is the one that the deck most needs."""
        allowed = set("".join(map(printed.identity, leaders)))
        names = [*self.starting, *(name for name in self.sideboard if self.format.sideboard)]
        needs = {
            name: set(printed.identity(self.deck.facts[name])) for name in names + self.companions
        }
        for leader in leaders:
            if "choose a color before the game begins" in leader.faces[0].text:
                lacking = Counter(
                    color for colors in needs.values() for color in sorted(colors - allowed)
                )
                allowed.update(color for color, _ in lacking.most_common(1))
        if not allowed and self.name.endswith("brawl"):  # 903.12e
            basics = [
                name
                for name in needs
                if needs[name] and "Basic" in self.deck.facts[name].faces[0].type_line
            ]
            needs = {
                name: colors
                for name, colors in needs.items()
                if name not in basics or colors != needs[basics[0]]
            }
        shown = "".join(color for color in printed.COLORS if color in allowed) or "colorless"
        return [
            f"{name} ({printed.identity(self.deck.facts[name])}) is outside the commander's color"
            f" identity, {shown} (903.5c)"
            for name, colors in needs.items()
            if not colors <= allowed
        ]

    def _companions(self) -> list[str]:
        found = ["the list names more than one companion (103.2b)"] * (len(self.companions) > 1)
        cards = Counter({self.deck.facts[name]: count for name, count in self.starting.items()})
        for name in self.companions:
            wanted = companions.condition(self.deck.facts[name])
            unmet = None if wanted is None else companions.unmet(wanted, cards, self.format.size)
            if name in self.format.banned_companions:
                found.append(f"{name} is banned as a companion in {self.name}")
            elif wanted is None:
                found.append(f"{name} can't be a companion (702.139a)")
            elif unmet is None:
                found.append(f"{name}'s condition as a companion can't be checked")
            elif unmet:
                listed = "; ".join(unmet[:5]) + "; …" * (len(unmet) > 5)
                found.append(f"the deck does not meet {name}'s condition (702.139a): {listed}")
        return found
