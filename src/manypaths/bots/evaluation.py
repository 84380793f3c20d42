"""How good a position is for one seat, in points."""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots import tactics, worth
from manypaths.bots.board import Board, pips_missing
from manypaths.bots.hand import Hand, ramp_worth, spell_worth
from manypaths.bots.lessons import Lessons
from manypaths.bots.opposition import Opposition
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.card import Traits
from manypaths.model.types import ARTIFACT, CREATURE, INSTANT, LAND

FIGURES: Final = (
    "life", "bodies", "abilities", "others", "income", "hand", "elsewhere", "danger", "titles",
)  # fmt: skip
# Of each figure, and the points by which the odds of winning grow e times. tools/fit_weights.py
# fits them by self-play.
WEIGHTS: Final[list[float]] = [1.13, 1.0, 0.95, 0.93, 1.17, 1.0, 1.02, 0.78, 1.0]
POINTS_A_LOGIT: Final = 6.4

_USUAL_LIFE: Final = 20
_FULL_HAND: Final = 7
_HANDFUL: Final = 4  # cards that there is time to play
_DANGER: Final = 0.35  # of what the next attack on a player would cost them
_UNGUARDED: Final = 0.7  # and of what it would cost more because their creatures are tapped
_DOOMED: Final = 20.0  # points, for ending its turn with a lethal attack to come
_STORED: Final = 0.2  # of a mana each turn, for one that can be had just once
_IN_THE_WAY: Final = 2.0  # for each land in the library, if a combo needs there to be none
_FATTY: Final = 9.0  # points, beyond which a permanent is worth bringing back from the graveyard
_OUT: Final = -40.0  # the standing of a player who has lost
_AHEAD: Final = 12.0  # points, beyond which ending the game matters more than gaining others
_HASTE: Final = 24.0  # points, for a player who is twice as far ahead and has a lethal attack
_MOST_FIGHTERS: Final = 16


def chance(points: float) -> float:
    """Of winning, for a player who is so far ahead."""
    return 1.0 / (1.0 + math.exp(max(-50.0, min(50.0, -points / POINTS_A_LOGIT))))


class Outlook:
    """A seat's view of a position. Cards whose origins are `unseen` count as unknown ones, though
    an imagined game has had to say which they are."""

    def __init__(
        self, table: Table, lessons: Lessons, opposition: Opposition, unseen: set[int]
    ) -> None:
        self.table = table
        self.lessons = lessons
        self.opposition = opposition
        self.unseen = unseen
        self.boards = [Board(table, seat) for seat in range(table.seats)]
        self.board = self.boards[table.seat]
        known = [card for card in table.held if card.origin not in unseen]
        self.hand = Hand(table, self.board, known, lessons)
        self._clock = 0.0  # the share of its only opponent's life that its next attack would take

    def lead(self) -> float:
        """Over the opponents. With several, harming one is worth less than helping oneself.

        The more it is exposed to burn, the more its life is worth.
        """
        table = self.table
        total = self._standing(table.seat) + self.hand.progress(self.hand.cards)
        life = min(table.life_left(table.seat), _USUAL_LIFE)
        total += self.opposition.burn * (_to_burn(life) - _to_burn(_USUAL_LIFE))
        total += ramp_worth(self.board.income, self.lessons)
        if self.lessons.needs_no_lands():
            total -= _IN_THE_WAY * table.library_lands()
        if self.lessons.counts_spells:
            total += 4.0 * min(self.board.cheapeners, 1) + min(self.board.cheapeners, 2)
        share = 1.0 / math.sqrt(table.seats - 1)
        for seat in range(table.seats):
            if seat != table.seat:
                total -= share * (_OUT if table.has_lost(seat) else self._standing(seat))
        return total + _HASTE * self._clock * max(0.0, min(1.0, (total - _AHEAD) / _AHEAD))

    def _standing(self, seat: int) -> float:
        figures = self.figures(seat)
        total = -self.decking(seat)
        for place, figure in enumerate(figures):
            total += WEIGHTS[place] * figure
        if seat != self.table.seat:  # a deck of burn can finish what it begins
            total += self.lessons.burn * _to_burn(self.table.life_left(seat))
        return total

    def figures(self, seat: int) -> list[float]:
        """As named in `FIGURES`."""
        table, board = self.table, self.boards[seat]
        life = table.life_left(seat)
        return [
            worth.life_worth(life),
            board.bodies,
            board.abilities,
            board.others,
            worth.income_worth(board.income + _STORED * board.stored)
            + 0.25 * board.colors.bit_count(),
            self._own_hand() if seat == table.seat else _unknown_cards(table.hand_size(seat)),
            self._elsewhere(seat),
            -self._danger(seat, life),
            4.5 * (int(table.monarch() == seat) + int(table.has_initiative(seat)))
            + 6.0 * table.emblems(seat)
            + 2.0 * min(table.ventures(seat), 1)
            + 0.5 * table.ventures(seat)
            + 9.0 * table.extra_turns(seat)
            + 0.4 * min(table.counters(seat, "energy"), 10),
        ]

    def decking(self, seat: int) -> float:
        left = self.table.library_size(seat)
        return 0.0 if left >= 10 else 60.0 if left == 0 else 20.0 / left - 2.0

    def _own_hand(self) -> float:
        unknown = len(self.table.held) - len(self.hand.cards)
        total = self.hand.total(unknown, self.opposition.patience)
        if unknown:  # they may include a land that it needs
            more = max(0.0, self.hand.land_gain() - worth.CARD)
            total += self.hand.odds_of_a_land(unknown) * more
        return total

    def _card(self, card: Obj) -> float:
        if card.origin in self.unseen or card.owner != self.table.seat:
            return worth.CARD
        return self.hand.gain(card) if card.is_type(LAND) else self.hand.as_spell(card.now)

    def _elsewhere(self, seat: int) -> float:
        """Cards that can be played from other zones than the hand, or will be drawn next."""
        table = self.table
        graveyard = table.graveyard(seat)
        is_own = seat == table.seat
        scavenging = self.lessons.scavenging if is_own else self.opposition.scavenging
        total = (0.06 + 0.8 * min(scavenging, 0.3)) * min(len(graveyard), 10)
        if is_own and self.lessons.reanimates:
            total += self._buried(graveyard)
        for card in graveyard:
            share = reading(card.base.abilities).from_graveyard
            if share and card.base.name not in self.lessons.finishers:
                value = self.hand.as_spell(card.base) if is_own else worth.CARD
                total += 0.8 * share * value
        for card in table.set_aside(seat):
            total += self._card(card) + 0.4
        for card in table.permitted(seat):
            total += 0.7 * self._card(card)
        for card in table.command_zone():
            if card.owner == seat and card.commander:
                total += 2.0
        for place, card in enumerate(table.known_top() if seat == table.seat else []):
            total += 0.7 / (1 + place) * (self.hand.gain(card) + 0.3 - worth.CARD)
        return total

    def _buried(self, graveyard: list[Obj]) -> float:
        """The best card to bring back, above all with the means in hand."""
        best = 0.0
        for card in graveyard:
            if card.is_type(CREATURE | ARTIFACT):
                size = worth.traits_worth(card.base) + reading(card.base.abilities).arrival
                best = max(best, size - _FATTY)
        has_means = any([reading(card.now.abilities).reanimates for card in self.hand.cards])
        return min(best, 10.0) * (0.6 if has_means else 0.35)

    def _danger(self, seat: int, life: int) -> float:
        """From the next attack of the opponent who could hurt them most."""
        table = self.table
        is_spent = table.active == seat  # what is tapped stays so through the others' turns
        creatures = self.boards[seat].creatures
        guards = [obj for obj in creatures if not (is_spent and obj.tapped)]
        most = self._worst_attack(seat, guards)
        if table.seats == 2 and seat != table.seat:
            self._clock = min(1.0, most / life)
        if int(most + 0.5) >= life:
            doom = 4.0 if not is_spent else _DOOMED if seat == table.seat else 9.0
            return _DANGER * worth.life_worth(life) + doom
        cost = _cost_of(most, life)
        if seat == table.seat and cost and len(guards) < len(creatures):
            anyway = min(cost, _cost_of(self._worst_attack(seat, creatures), life))
            return _DANGER * anyway + _UNGUARDED * (cost - anyway)
        return _DANGER * cost

    def _worst_attack(self, seat: int, guards: list[Obj]) -> float:
        most = 0.0
        for other in range(self.table.seats):
            if other != seat:
                most = max(most, self._through(self.boards[other].creatures, guards))
        return most

    def _through(self, attackers: list[Obj], guards: list[Obj]) -> float:
        """Damage that is blocked only at the cost of the blocker counts by half."""
        table = self.table
        free = guards[:_MOST_FIGHTERS]
        total = 0.0
        for attacker in sorted(attackers, key=_by_power):
            power = min(attacker.now.power, 1000)
            if power <= 0 or tactics.never_attacks(table, attacker):
                continue
            if attacker.tapped and table.has_rules() and table.cannot(terms.UNTAP, attacker):
                continue
            share, stopper = 1.0, -1
            for place, guard in enumerate(free):
                if not attacker.has(terms.FLYING) or guard.has(terms.FLYING | terms.REACH):
                    holds = guard.now.toughness > power or guard.now.power >= attacker.now.toughness
                    if holds or stopper < 0:
                        share, stopper = 0.0 if holds else 0.5, place
                    if holds:
                        break
            if stopper >= 0:
                free.pop(stopper)
            total += share * power
        return total

    def reserve(self, mana: int) -> float:
        """Of keeping so much of its mana for answers in the opponents' turns. If no answer is
        called for, that mana can still go to another instant."""
        table = self.table
        cards = [table.hand_size(seat) for seat in table.opponents() if self.boards[seat].sources]
        if not sum(cards):
            return 0.0
        best, instants = 0.0, 0
        for card in self.hand.cards:
            now = card.now
            if (now.types & INSTANT or now.abilities.is_quick) and self._can_pay(now, mana):
                read = reading(now.abilities)
                instants += int(not read.counters)
                if read.counters:
                    best = max(best, 2.8 if read.counters_anything else 1.3)
                    best = max(best, 2.4 if now.types & CREATURE else 0.0)
                elif read.removes:
                    best = max(best, 0.4)
        return best * min(1.0, 0.55 + 0.15 * sum(cards)) + (0.4 if instants and best > 1.0 else 0.0)

    def _can_pay(self, spell: Traits, mana: int) -> bool:
        return spell.mana_value <= mana and not pips_missing(spell, self.board.ready_sources)

    def ambush(self) -> tuple[float, int]:
        """What it would gain by putting a card from its hand in the place of an attacker that
        can't be blocked, and the mana that this takes."""
        best, price = 0.0, 0
        for card in self.hand.cards:
            now, read = card.now, reading(card.now.abilities)
            if read.ambush_price <= self.board.ready:
                gain = worth.traits_worth(now) - spell_worth(now) - 1.0
                gain += worth.CARD if read.rewards_a_hit else 0.0
                if gain > best and not pips_missing(now, self.board.ready_sources):
                    best, price = gain, read.ambush_price
        return (best, price) if best and tactics.has_free_attacker(self.table) else (0.0, 0)


def _cost_of(damage: float, life: int) -> float:
    return worth.life_worth(life) - worth.life_worth(max(1, life - int(damage + 0.5)))


def _to_burn(life: int) -> float:
    """What life is worth besides, against a deck of nothing but burn."""
    return worth.life_worth(life) + 0.4 * min(life, 2 * _USUAL_LIFE)


def _unknown_cards(count: int) -> float:
    return worth.CARD * sum([_use_of(place) for place in range(min(count, 30))], 0.0)


def _use_of(place: int) -> float:
    """The share of its worth that a card has, with so many better ones in hand."""
    return 1.0 if place < _HANDFUL else 0.75 if place < _FULL_HAND else 0.25


def _by_power(creature: Obj) -> int:
    return -creature.now.power
