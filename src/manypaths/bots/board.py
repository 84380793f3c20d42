"""One player's permanents, summed up."""

from __future__ import annotations

from typing import Final

from manypaths.bots import worth
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.card import Traits
from manypaths.model.mana import ALL_COLORS
from manypaths.model.types import CREATURE, LAND

_UNFETCHED: Final = 0.7  # of a land, for one that has yet to be sacrificed for it
_FRAIL: Final = 0.7  # of a land, for a creature or a Saga that makes as much mana


class Board:
    def __init__(self, table: Table, seat: int) -> None:
        self.permanents: list[Obj] = []
        self.creatures: list[Obj] = []
        self.bodies = 0.0  # the worth of its creatures' sizes and keywords,
        self.abilities = 0.0  # of their other abilities,
        self.others = 0.0  # and of its other permanents
        self.income = 0.0  # mana each turn
        self.stored = 0  # mana from permanents that are spent for it
        self.ready = table.floating(seat)  # mana that could be had now
        self.ready_sources: list[int] = []  # the types of each of those mana
        self.colors = 0  # that it makes each turn
        self.cheapeners = 0  # permanents that make spells cost less
        self.sources: list[int] = []  # the types of mana that each can make
        for permanent in table.battlefield:
            if permanent.controller == seat:
                self._add(table, permanent)

    def _add(self, table: Table, permanent: Obj) -> None:
        now = permanent.now
        self.permanents.append(permanent)
        is_creature = now.types & CREATURE != 0
        if is_creature:
            self.creatures.append(permanent)
            self.bodies += worth.body_worth(now) * worth.freedom(table, permanent)
            self.abilities += worth.text_worth(now)
        else:
            self.others += worth.noncreature_worth(permanent)
        read = reading(now.abilities)
        if read.cheapens or (read.cheapens_if and table.holds(read.cheapens_if, permanent)):
            self.cheapeners += 1
        if not read.colors:
            return
        colors = table.could_produce(permanent) if read.has_open_colors else read.colors
        self.sources.append(colors)
        output = table.output(permanent)
        if read.makes_mana:
            self.colors |= colors & ALL_COLORS
            is_frail = is_creature or now.abilities.final_chapter > 0
            self.income += min(output, 4) * (_FRAIL if is_frail else 1.0)
        elif read.fetches and now.types & LAND:
            self.income += _UNFETCHED
            output = 1
        elif read.is_spent_for_mana:
            self.stored += min(output, 4)
        is_sick = is_creature and permanent.sick and not permanent.has(terms.HASTE)
        needs_tapping = not now.abilities.mana or now.abilities.mana[0].cost.tap
        if not needs_tapping or not (permanent.tapped or is_sick):
            self.ready += output
            self.ready_sources += [colors] * output


def pips_missing(traits: Traits, sources: list[int]) -> int:
    """About how many of a cost's colored symbols some sources leave unpaid."""
    cost = traits.cost
    if cost is None:
        return 0
    missing = last = left = 0
    for pip in cost.pips:
        if pip != last:
            last, left = pip, 0
            for colors in sources:
                left += int(colors & pip != 0)
        left -= 1
        missing += int(left < 0)
    return missing


def colors_gain(wanted: list[Obj], sources: list[int], colors: int) -> float:
    """How much one more source of some colors helps to cast some cards, the next few most."""
    gain = 0.0
    more = [*sources, colors]
    for card in wanted:
        missing = pips_missing(card.now, sources)
        if missing:
            left = pips_missing(card.now, more)
            soon = card.now.mana_value <= len(more)
            gain += (missing - left) * (1.0 if soon and not left else 0.4)
    for place in range(5):
        if colors & (1 << place):
            gain += 0.1 / (1 + len([types for types in sources if types & (1 << place)]))
    return gain
