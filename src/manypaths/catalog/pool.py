"""Finding cards by name, among custom, imported and built-in ones, and compiling them."""

import json
from functools import cache, lru_cache
from pathlib import Path

from manypaths.catalog import unsupported
from manypaths.catalog.store import HOW_TO_IMPORT, Store
from manypaths.errors import MissingData, UnknownCard, UnsupportedCard
from manypaths.model.card import Card, CardFacts, FaceFacts, Traits
from manypaths.oracle import vocabulary
from manypaths.text import fold, letters_of


def custom_card(
    name: str,
    type: str,
    cost: str = "",
    text: str = "",
    pt: str = "",
    loyalty: object = None,
    defense: object = None,
) -> CardFacts:
    """A card from the fields that scenario files and the built-in set give."""
    power, _, toughness = (part.strip() for part in pt.partition("/"))
    numbers = ["" if number is None else str(number) for number in (loyalty, defense)]
    face = FaceFacts(name, type, cost, text, power, toughness, numbers[0], defense=numbers[1])
    return CardFacts(name, (face,))


def builtin_file(name: str) -> Path:
    return Path(__file__).parent.parent / "builtin" / name


@cache
def builtin_cards() -> dict[str, CardFacts]:
    cards = [
        custom_card(**entry) for entry in json.loads(builtin_file("cards.json").read_text("utf-8"))
    ]
    return {fold(card.name): card for card in cards}


@lru_cache(maxsize=4096)
def compiled(facts: CardFacts, lenient: bool = False) -> Card:
    from manypaths.oracle.compiler import compile_card  # building the grammar takes a while

    return compile_card(facts, lenient)


def why_unsupported(facts: CardFacts) -> str | None:
    try:
        compiled(facts)
    except UnsupportedCard as error:
        return error.reason
    return None


class Pool:
    """The cards that can be named. With `builtin_only`, the store is never opened."""

    def __init__(
        self,
        store: Store | None = None,
        custom: tuple[CardFacts, ...] = (),
        builtin_only: bool = False,
    ) -> None:
        self.store = None if builtin_only else store or Store()
        if custom:
            known = {} if self.store is None else self.store.vocabulary
            words = vocabulary.in_cards(custom) | known
            custom = tuple(vocabulary.with_words(card, words) for card in custom)
        self._custom = custom
        self._known: dict[str, CardFacts | None] = {fold(card.name): card for card in custom}

    def add(self, card: CardFacts) -> None:
        """One more custom card, in words that are all known."""
        self._known[fold(card.name)] = card

    def lookup(self, name: str) -> CardFacts | None:
        key = fold(name)
        if key not in self._known:
            stored = None if self.store is None else self.store.find(name)
            self._known[key] = stored or builtin_cards().get(key) or self._by_letters(name)
        return self._known[key]

    def _by_letters(self, name: str) -> CardFacts | None:
        letters = letters_of(name)
        for card in (*self._custom, *builtin_cards().values()):
            if letters and letters_of(card.name) == letters:
                return card
        if self.store is None:
            return None
        if found := self.store.find_unpunctuated(name):
            return found
        meant = self.store.also_named(name)
        return meant[0] if len(meant) == 1 else None

    def facts(self, name: str, where: str = "") -> CardFacts:
        """A card's facts; `where` begins the message if there is no such card."""
        found = self.lookup(name)
        if found is not None:
            return found
        if self.store is not None and (meant := self.store.also_named(name)):
            names = tuple(sorted(card.name for card in meant))
            listed = " and ".join(map(repr, names))
            raise UnknownCard(f"{where}{name!r} is a name of {listed}; write the one meant", names)
        nearest = self.nearest(name)
        hint = f" Did you mean {' or '.join(map(repr, nearest))}?" if nearest else ""
        if self.store is not None and not self.store.has_cards():
            raise MissingData(
                f"{where}{name!r} is not a built-in card, and no cards have been imported.{hint}"
                f" {HOW_TO_IMPORT}"
            )
        raise UnknownCard(f"{where}no card is named {name!r}.{hint}", nearest)

    def card(self, name: str, where: str = "", lenient: bool = False) -> Card:
        try:
            return compiled(self.facts(name, where), lenient)
        except UnsupportedCard as error:
            raise UnsupportedCard(error.name, error.reason + self._hint(name), where) from None

    def _hint(self, name: str) -> str:
        """For the designer of a custom card."""
        facts = self.facts(name)
        lost = unsupported.left_off(facts) if facts in self._custom else []
        wording = unsupported.nearest_wording(facts, lost[0], self.store) if lost else None
        return "" if wording is None else f". The nearest wording that is read: “{wording}”"

    def nearest(self, name: str) -> tuple[str, ...]:
        from rapidfuzz import fuzz, process

        names = {key: card.name for key, card in (builtin_cards() | self._known).items() if card}
        names |= {} if self.store is None else self.store.names()
        key = fold(name)[:200]
        close = [
            match[0]
            for match in process.extract(
                key, list(names), scorer=fuzz.ratio, limit=3, score_cutoff=70
            )
        ]
        begun = sorted(known for known in names if known.startswith((f"{key},", f"{key} ")))[:3]
        return tuple(dict.fromkeys(names[known] for known in close + begun))[:4]

    def is_slip(self, name: str) -> bool:
        """Whether some text is within a slip or two of a card's name."""
        from rapidfuzz import fuzz

        return any(fuzz.ratio(fold(name), fold(known)) > 85 for known in self.nearest(name))


def face_of_any_card(name: str) -> Traits | None:
    """For a game in which a card outside it is named (111.11, 201.4, 707.13)."""
    from manypaths.oracle.compiler import face_named

    return face_named(Pool().lookup, name)
