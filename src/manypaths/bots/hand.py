"""What cards are worth while they wait to be played.

A card is played when that gains more than it is worth here. So permanents, and spells that only
bring cards, are worth less than they give, and an answer is worth a middling target.
"""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots import worth
from manypaths.bots.board import Board, colors_gain, pips_missing
from manypaths.bots.lessons import Lessons
from manypaths.bots.reading import NEVER, reading
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.objects import Obj
from manypaths.model.card import Traits
from manypaths.model.types import CREATURE, INSTANT, LAND, PERMANENT

AT_LEISURE: Final = 0.9  # what a card keeps of its worth for each turn that it waits to be cast
_FULL: Final = 7  # cards
_SURPLUS: Final = 0.7  # of its worth, lost by a card beyond those
_USUAL_PRICE: Final = 1.5  # of an unknown card, which may be a land
_OUT_OF_REACH: Final = 0.22  # for each mana that a spell lacks
_STUCK: Final = 0.3  # more, with hardly any mana;
_OFF_COLOR: Final = 0.35  # and for each colored symbol
_ON_TIME: Final = 1.5  # the added worth of each of the first four mana
_RAMP: Final = 0.7  # the added worth of each mana from the fourth, up to what the deck can use
_FUEL: Final = 4.5  # the worth of a ritual to a deck that needs many in one turn
_FINISHER: Final = 18.0  # and of the spell that it then wins with
_PIECE: Final = 3.2  # the least that a piece of a combo is worth
_THINNER: Final = 2.4  # and a card that finds a land, if a combo needs them all found
_SOON: Final = 4  # mana, for a card whose colors are wanted now
_LATE: Final = 0.5  # of a combo's worth, if the lands in hand would all enter tapped,
_SHORT: Final = 0.4  # or are too few
_SET: Final = [0.0, 1.0, 3.0, 6.0]  # the worth of so many different lands that work together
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
            is_kicked = read.arrival > 0.0 and traits.abilities.has("kicker")
            total = played - 0.3 if is_kicked else min(total, played - 1.4)
            if traits.cost is not None and traits.cost.x and traits.toughness > 0:
                total = played + 1.0  # it is to be cast for more than the least
        if read.changes_host and traits.abilities.enchant is not None:
            return total + 1.6
        return total + (2.2 if read.counters and traits.abilities.is_quick else 0.0)
    if read.counters:
        return 3.4 if read.counters_anything else 2.4
    if read.sweeps:
        return 4.2
    if read.removes and read.burn:
        return 1.2 + 0.5 * min(read.burn, 4)
    if read.removes:
        return 1.9 if read.is_mild else 3.7 + 0.1 * traits.mana_value
    if read.pumps:
        return 2.5
    if read.disrupts:  # it is best cast early, while there is a hand to take from
        return 0.9
    if read.prevents:
        return 3.0
    if read.cards_gained > 1:
        return 0.7 + 1.2 * min(read.cards_gained, 3)
    if read.is_ritual:
        return 1.8
    if read.burn and not read.draws:
        return 0.4 * read.burn
    return 1.6 + (0.15 if traits.types & INSTANT else 0.3) * min(traits.mana_value, 5)


def price_of(traits: Traits) -> int:
    """About how much mana a spell takes."""
    read, price = reading(traits.abilities), traits.mana_value
    return price // 2 if read.is_discounted else (price + min(price, read.other_price)) // 2


def ramp_worth(income: float, lessons: Lessons) -> float:
    """What mana on the battlefield is worth besides: the first few for coming on time, which lands
    in hand can't make up for, and later ones to a deck of dear spells."""
    return _ON_TIME * min(income, 4.0) + _RAMP * max(0.0, min(income, float(lessons.top_end)) - 3.0)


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
        self._hunger: float | None = None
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
            value -= 0.9  # so that it is played first
            self._tapped_lands += 1
        else:
            self._untapped_lands += 1
        self.mana += 1
        self.sources.append(reading(land.abilities).colors)
        return value

    def _next_land(self) -> float:
        played = worth.source_worth(self.mana)
        played += _RAMP if 3 <= self.mana < self.lessons.top_end else 0.0
        return max(_UNPLAYED * played, played - 1.0)

    def as_spell(self, traits: Traits) -> float:
        read = reading(traits.abilities)
        if read.finds_land and not traits.types & PERMANENT and not read.removes:
            return 0.6 * self._next_land()
        value = spell_worth(traits) * _reach(traits, self.mana)
        value /= 1.0 + _OFF_COLOR * pips_missing(traits, self.sources)
        if self.lessons.counts_spells:
            if traits.name in self.lessons.finishers:
                return _FINISHER
            if read.is_ritual or read.reuses_spells:
                return max(_FUEL, 1.2 * traits.mana_value)
        if traits.name in self.lessons.pieces:
            return max(value, _PIECE)
        if read.found_colors and self.lessons.needs_no_lands() and self.table.library_lands():
            return max(value, _THINNER)
        return 0.8 * value if read.land_price < NEVER else value

    def total(self, unknown: int, patience: float) -> float:
        """Of its cards and some unknown ones. Spells wait their turn for mana, those that give
        most for it first, and keep so much of their worth for each turn that they wait."""
        total = _SET[min(len(self._set), len(_SET) - 1)]
        usual = worth.CARD / (1.0 + (_STUCK if self.mana < 2 else 0.0))
        queue = [(-usual / _USUAL_PRICE, _USUAL_PRICE, usual)] * min(unknown, 30)
        worths: list[float] = []
        for place, card in enumerate(self.cards):
            value = self.worths[place]
            if card.now.types & LAND:
                worths.append(value)
            else:
                price = max(0.5, float(min(price_of(card.now), max(3, self.mana))))
                queue.append((-value / price, price, value))
                total -= 0.15 * pips_missing(card.now, self.board.sources)
        income = max(1.4, min(float(self.mana), self.board.income + 2.0))
        urgency, spent = math.sqrt(patience / AT_LEISURE), 0.0
        for _, price, value in sorted(queue):
            spent += price
            worths.append(value * urgency * math.pow(patience, max(0.0, spent / income - 1.0)))
        if len(worths) > _FULL:
            total -= _SURPLUS * sum(sorted(worths)[: len(worths) - _FULL], 0.0)
        return total + sum(worths, 0.0)

    def hunger(self) -> float:
        """What another land would add to the worth of its spells."""
        if self._hunger is None:
            spells = [card.now for card in self.cards if not card.now.types & LAND]
            backlog = sum([price_of(spell) for spell in spells]) / max(2, self.mana) - 1.0
            total = 0.5 * max(0.0, min(backlog, 3.0))
            for spell in spells:
                nearer = _reach(spell, self.mana + 1) - _reach(spell, self.mana)
                total += nearer * spell_worth(spell)
            self._hunger = min(total, 3.0)
        return self._hunger

    def land_gain(self) -> float:
        """Of getting another land, whatever it makes."""
        return self._next_land() + self.hunger()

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
        stored = self.board.stored
        mana = 0.5 * (self.mana + self.board.income) + stored
        total = lessons.progress(pieces, mana, self.table.library_lands())
        is_slow = self._tapped_lands > 0 and not self._untapped_lands
        if price > self.mana + stored:
            return _SHORT * total
        return _LATE * total if is_slow and price > self.board.income + stored + 0.5 else total

    def is_assembled(self) -> bool:
        lessons = self.lessons
        if not lessons.combos:
            return False
        pieces = lessons.pieces_among(self.cards + self.table.commanders(), self.board.permanents)
        return lessons.is_assembled(pieces)

    def loss(self, card: Obj) -> float:
        """Of giving up one of its cards. Of twins, the first is the one that a combo needs."""
        place = self.cards.index(card)
        value = self.worths[place]
        if self.lessons.is_of_use(card):
            name = card.base.name
            twins = [other for other in self.cards if other.base.name == name]
            lost = twins if twins[0] is card else [card]
            others = [other for other in self.cards if other not in lost]
            value += self.progress(self.cards) - self.progress(others)
        if card.now.types & LAND:
            sources = self.sources.copy()
            colors = reading(card.now.abilities).colors
            sources.remove(colors)
            value += 0.5 * min(2.0, colors_gain(self.cards, sources, colors)) + self.hunger()
        return value

    def gain(self, card: Obj) -> float:
        """Of getting another card."""
        value = 0.0 if card.now.types & LAND else self.as_spell(card.now)
        land = land_face(self.table, card)
        if land is not None:
            colors = reading(land.abilities).colors
            fixing = min(2.0, colors_gain(self.table.at_hand(), self.sources, colors))
            value = max(value, self.land_gain() + 0.6 * fixing + self._novelty(land))
        return value + self.advance(card)

    def advance(self, card: Obj) -> float:
        """How much nearer another card would bring a combo."""
        if not self.lessons.is_of_use(card):
            return 0.0
        return self.progress([*self.cards, card]) - self.progress(self.cards)

    def is_seeking(self) -> bool:
        """Whether it has a combo to play for, and lacks something for it."""
        lessons = self.lessons
        if not lessons.combos:
            return False
        if lessons.needs_no_lands() and self.table.library_lands():
            return True
        return not self.is_assembled() or lessons.lacks_fodder(self.cards, self.board.permanents)

    def winning_plays(self) -> list[Option]:
        """Those of a combo that lacks nothing but perhaps mana, or luck with one last land."""
        names = [obj.base.name for obj in self.cards + self.board.permanents]
        names += [card.base.name for card in self.table.commanders()]
        for combo in self.lessons.combos:
            if combo.plays and all([name in names for name in combo.pieces]):
                if not combo.needs_no_lands or self.table.library_lands() <= 1:
                    return combo.plays
        return []

    def odds_of_a_land(self, cards: int) -> float:
        """Among so many unknown ones."""
        return 1.0 - math.pow(1.0 - self.lessons.land_share, cards)

    def _novelty(self, land: Traits) -> float:
        size = len(self._set)
        is_new = reading(land.abilities).works_in_a_set and land.name not in self._set
        return _SET[size + 1] - _SET[size] if is_new and size + 1 < len(_SET) else 0.0


def _reach(spell: Traits, mana: int) -> float:
    """The share of its worth that a spell has, to a player with so much mana."""
    lacking = max(0, price_of(spell) - mana)
    return 1.0 / (1.0 + _OUT_OF_REACH * lacking + (_STUCK if lacking and mana < 2 else 0.0))
