"""What cards are worth while they wait to be played.

A card is played when that gains more than it is worth here. So permanents, and spells that only
bring cards, are worth less than they give, and an answer is worth a middling target.
"""

from __future__ import annotations

from typing import Final

from manypaths.bots import worth
from manypaths.bots.board import Board, colors_gain, pips_missing
from manypaths.bots.lessons import Lessons
from manypaths.bots.reading import NEVER, reading
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model.card import Traits
from manypaths.model.types import CREATURE, INSTANT, LAND, PERMANENT

_FUEL: Final = 4.5  # the worth of a ritual to a deck that needs many in one turn
_FINISHER: Final = 18.0  # and of the spell that it then wins with
_PIECE: Final = 3.2  # the least that a piece of a combo is worth
_SOON: Final = 4  # mana, for a card whose colors are wanted now
_LATE: Final = 0.75  # of a combo's worth, if the lands in hand would all enter tapped
_WHOLE_SET: Final = 3  # lands
_UNPLAYED: Final = 0.6  # of a permanent's worth
_ENOUGH_LANDS: Final = 7  # after which a card that may be a land is counted as a spell
_ALSO_A_LAND: Final = 0.55  # of its worth as a spell, since such cards are weak for their cost


def spell_worth(traits: Traits) -> float:
    """Of a card that is no land, to a player who can pay for it."""
    read = reading(traits.abilities)
    if read.counts_spells and not traits.types & PERMANENT:
        return 6.0
    if traits.types & PERMANENT:
        played = worth.traits_worth(traits)
        if traits.types & CREATURE and traits.toughness <= 0:  # its size is settled as it enters
            played += 3.0
        total = min(_UNPLAYED * (played + read.arrival), 2.0 + 0.2 * (played + read.arrival))
        if traits.types & CREATURE:
            total = min(total, played - 1.4)
        if read.changes_host and traits.abilities.enchant is not None:
            return total + 1.6
        return total + (1.6 if read.counters and traits.abilities.is_quick else 0.0)
    if read.counters:
        return 2.9
    if read.sweeps:
        return 3.6
    if read.removes and read.burn:
        return 1.2 + 0.5 * min(read.burn, 4)
    if read.removes:
        return 1.7 if read.is_mild else 3.2 + 0.1 * traits.mana_value
    if read.pumps:
        return 2.5
    if read.cards_gained > 1:
        return 0.7 + 1.2 * min(read.cards_gained, 3)
    if read.is_ritual:
        return 1.8
    if read.burn and not read.draws:
        return 0.4 * read.burn
    return 1.6 + (0.15 if traits.types & INSTANT else 0.3) * min(traits.mana_value, 5)


def price_of(traits: Traits) -> int:
    """About how much mana a spell takes."""
    return traits.mana_value // 2 if reading(traits.abilities).is_discounted else traits.mana_value


def land_face(table: Table, card: Obj) -> Traits | None:
    for face in table.faces(card):
        if face.types & LAND:
            return face
    return None


class Hand:
    """Some cards of a seat's, each with its worth given the others and its permanents."""

    def __init__(self, table: Table, board: Board, cards: list[Obj], lessons: Lessons) -> None:
        self.table = table
        self.board = board
        self.cards = cards
        self.lessons = lessons
        self.sources = board.sources.copy()  # with the lands among the cards
        self.mana = int(board.income + 0.5)  # each turn, once those have been played
        self._untapped_lands = self._tapped_lands = 0
        self._set: set[str] = set()
        for land in board.permanents + cards:
            if land.is_type(LAND) and reading(land.now.abilities).works_in_a_set:
                self._set.add(land.now.name)
        self.worths = [0.0] * len(cards)
        for place, card in enumerate(cards):
            if card.now.types & LAND:
                self.worths[place] = self._take_land(card.now)
        for place, card in enumerate(cards):
            face = None if card.now.types & LAND else land_face(table, card)
            if face is not None and self.mana < _ENOUGH_LANDS:
                self.worths[place] = self._take_land(face)
        for place, card in enumerate(cards):
            if not card.now.types & LAND:
                share = 1.0 if land_face(table, card) is None else _ALSO_A_LAND
                self.worths[place] = max(self.worths[place], share * self.as_spell(card.now))

    def _take_land(self, land: Traits) -> float:
        value = self._next_land() + _UNPLAYED * worth.text_worth(land)
        if reading(land.abilities).enters_tapped:
            value -= 0.4  # so that it is played first
            self._tapped_lands += 1
        else:
            self._untapped_lands += 1
        self.mana += 1
        self.sources.append(reading(land.abilities).colors)
        return value

    def _next_land(self) -> float:
        played = worth.source_worth(self.mana)
        return max(_UNPLAYED * played, played - 1.0)

    def as_spell(self, traits: Traits) -> float:
        read = reading(traits.abilities)
        if read.finds_land and not traits.types & PERMANENT and not read.removes:
            return 0.6 * self._next_land()
        far = max(0, price_of(traits) - self.mana - 1) + pips_missing(traits, self.sources)
        value = spell_worth(traits) / (1.0 + 0.17 * far)
        if self.lessons.counts_spells:
            if traits.name in self.lessons.finishers:
                return _FINISHER
            if read.is_ritual or read.reuses_spells:
                return max(_FUEL, 1.2 * traits.mana_value)
        if traits.name in self.lessons.pieces:
            return max(value, _PIECE)
        return 0.8 * value if read.land_price < NEVER else value

    def progress(self, cards: list[Obj]) -> float:
        """Towards a combo, with these cards in hand."""
        lessons = self.lessons
        if not lessons.combos:
            return 0.0
        pieces = lessons.pieces_among(cards + self.table.commanders(), self.board.permanents)
        if not pieces:
            return 0.0
        price = 0  # of the dearest piece that it is to cast soon
        for card in cards:
            now = card.now
            if now.name in pieces and pieces[now.name] < 1.0 and now.mana_value <= _SOON:
                pieces[now.name] -= 0.1 * min(1, pips_missing(now, self.sources))
                price = max(price, now.mana_value)
        mana = 0.5 * (self.mana + self.board.income)
        total = lessons.progress(pieces, mana, self.table.library_lands())
        is_slow = self._tapped_lands > 0 and not self._untapped_lands
        if price > self.mana:
            return _LATE * _LATE * total
        return _LATE * total if is_slow and price > self.board.income + 0.5 else total

    def is_assembled(self) -> bool:
        """Whether the seat has each piece of some combo, or a way to find it."""
        lessons = self.lessons
        if not lessons.combos:
            return False
        pieces = lessons.pieces_among(self.cards + self.table.commanders(), self.board.permanents)
        return any([all([name in pieces for name in combo.pieces]) for combo in lessons.combos])

    def loss(self, card: Obj) -> float:
        """Of giving up one of its cards. Of twins, the first is the one that a combo needs."""
        place = self.cards.index(card)
        value = self.worths[place]
        if card.base.name in self.lessons.pieces:
            others = [other for other in self.cards if other.base.name != card.base.name]
            if all([other.base.name != card.base.name for other in self.cards[:place]]):
                value += self.progress(self.cards) - self.progress(others)
        if card.now.types & LAND:
            sources = self.sources.copy()
            colors = reading(card.now.abilities).colors
            sources.remove(colors)
            value += 0.5 * min(2.0, colors_gain(self.cards, sources, colors))
        return value

    def gain(self, card: Obj) -> float:
        """Of getting another card."""
        value = 0.0 if card.now.types & LAND else self.as_spell(card.now)
        land = land_face(self.table, card)
        if land is not None:
            colors = reading(land.abilities).colors
            fixing = min(2.0, colors_gain(self.table.at_hand(), self.sources, colors))
            value = max(value, self._next_land() + 0.6 * fixing + self._novelty(land))
        if card.base.name in self.lessons.pieces:
            value += self.progress([*self.cards, card]) - self.progress(self.cards)
        return value

    def _novelty(self, land: Traits) -> float:
        is_new = reading(land.abilities).works_in_a_set and land.name not in self._set
        return 0.8 * len(self._set) if is_new else 0.0

    def set_worth(self) -> float:
        """Of the different lands that it has of those that work together."""
        size = min(len(self._set), _WHOLE_SET)
        return 0.8 * size * (size - 1)
