"""How good a position is for one seat, in points."""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots import tactics, worth
from manypaths.bots.board import Board, pips_missing
from manypaths.bots.hand import Hand, price_of
from manypaths.bots.lessons import Lessons
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.types import INSTANT, LAND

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
_BACKLOG: Final = 0.2  # for each mana that the hand would take beyond two turns' income
_DANGER: Final = 0.35  # of what the next attack on a player would cost them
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

    def __init__(self, table: Table, lessons: Lessons, unseen: set[int]) -> None:
        self.table = table
        self.lessons = lessons
        self.unseen = unseen
        self.boards = [Board(table, seat) for seat in range(table.seats)]
        self.board = self.boards[table.seat]
        known = [card for card in table.held if card.origin not in unseen]
        self.hand = Hand(table, self.board, known, lessons)
        self._clock = 0.0  # the share of its only opponent's life that its next attack would take

    def lead(self, exposure: float = 0.0) -> float:
        """Over the opponents. With several, harming one is worth less than helping oneself.

        The more it is exposed to burn, the more its life is worth.
        """
        table = self.table
        total = self._standing(table.seat) + self.hand.progress(self.hand.cards)
        life = min(table.life_left(table.seat), _USUAL_LIFE)
        total += exposure * (_to_burn(life) - _to_burn(_USUAL_LIFE))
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
            worth.income_worth(board.income) + 0.25 * board.colors.bit_count(),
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
        hand, board = self.hand, self.board
        worths = hand.worths + [worth.CARD] * (len(self.table.held) - len(hand.cards))
        if len(worths) > _HANDFUL:
            worths = sorted(worths, reverse=True)
        total = 0.0
        for place, value in enumerate(worths):
            total += value * _use_of(place)
        cost = 0
        for card in hand.cards[:_FULL_HAND]:
            cost += min(price_of(card.now), 3)
            total -= 0.15 * pips_missing(card.now, board.sources)
        return total + hand.set_worth() - _BACKLOG * max(0, cost - 2 * hand.mana)

    def _card(self, card: Obj) -> float:
        if card.origin in self.unseen or card.owner != self.table.seat:
            return worth.CARD
        return self.hand.gain(card) if card.is_type(LAND) else self.hand.as_spell(card.now)

    def _elsewhere(self, seat: int) -> float:
        """Cards that can be played from other zones than the hand, or will be drawn next."""
        table = self.table
        graveyard = table.graveyard(seat)
        total = 0.06 * min(len(graveyard), 12)
        for card in graveyard:
            share = reading(card.base.abilities).from_graveyard
            if share and card.base.name not in self.lessons.finishers:
                is_own = seat == table.seat
                total += share * (self.hand.as_spell(card.base) if is_own else 0.8 * worth.CARD)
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

    def _danger(self, seat: int, life: int) -> float:
        """From the next attack of the opponent who could hurt them most."""
        table = self.table
        is_spent = table.active == seat  # what is tapped stays so through the others' turns
        guards = [obj for obj in self.boards[seat].creatures if not (is_spent and obj.tapped)]
        most = 0.0
        for other in range(table.seats):
            if other != seat:
                most = max(most, self._through(self.boards[other].creatures, guards))
        damage = int(most + 0.5)
        if table.seats == 2 and seat != table.seat:
            self._clock = min(1.0, most / life)
        if damage >= life:
            return _DANGER * worth.life_worth(life) + (9.0 if is_spent else 4.0)
        return _DANGER * (worth.life_worth(life) - worth.life_worth(life - damage))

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

    def reserve(self) -> float:
        """Of the mana that is left for answers in the opponents' turns."""
        table, board = self.table, self.board
        if not any(
            [table.hand_size(seat) and self.boards[seat].sources for seat in table.opponents()]
        ):
            return 0.0
        best = 0.0
        for card in self.hand.cards:
            now = card.now
            if now.types & INSTANT or now.abilities.is_quick:
                is_payable = not pips_missing(now, [board.ready_colors] * board.ready)
                if is_payable and now.mana_value <= board.ready:
                    read = reading(now.abilities)
                    best = max(best, 1.6 if read.counters else 0.4 if read.removes else 0.0)
        return best


def _to_burn(life: int) -> float:
    """What life is worth besides, against a deck of nothing but burn."""
    return worth.life_worth(life) + 0.4 * min(life, 2 * _USUAL_LIFE)


def exposure_of(table: Table) -> float:
    """The share of the opponents' spells that hurt a player, going by those that it has seen."""
    seen = [obj for obj in table.battlefield if obj.controller != table.seat and not obj.token]
    seen += [card for seat in table.opponents() for card in table.graveyard(seat)]
    spells = [reading(obj.base.abilities) for obj in seen if not obj.is_type(LAND)]
    return len([read for read in spells if read.hurts_players]) / (len(spells) + 3)


def _unknown_cards(count: int) -> float:
    return worth.CARD * sum([_use_of(place) for place in range(min(count, 30))], 0.0)


def _use_of(place: int) -> float:
    """The share of its worth that a card has, with so many better ones in hand."""
    return 1.0 if place < _HANDFUL else 0.75 if place < _FULL_HAND else 0.25


def _by_power(creature: Obj) -> int:
    return -creature.now.power
