"""What is to be paid, and matching mana to it.

A pip is a set of the kinds of mana that can pay it, and a unit is one mana. Above the `KINDS`
both hold purposes, as bits: a unit pays a pip if they share a kind and a purpose.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Obj, Player
from manypaths.model import terms
from manypaths.model.base import Filter
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, COLORLESS, ManaCost, letters

GENERIC_ONLY: Final = 128  # the kind that delve and its like provide
GENERIC: Final = ALL_TYPES | GENERIC_ONLY
HELPED: Final = terms.CONVOKE | terms.DELVE | terms.IMPROVISE
STRICT: Final = 1 << 16  # marks a reduction that takes off only its own color
_OR_TWO: Final = 1 << 17  # marks a symbol such as {2/B} among those that life can pay
WAS_GENERIC: Final = 256  # marks a pip of generic mana that only some kinds may pay
KINDS: Final = 511
FIRST_PURPOSE: Final = 512


@mypyc_attr(acyclic=True)
class CountersDue:
    """So many counters, of one kind or any, that a cost is to remove from among some objects."""

    def __init__(self, holders: list[int], kind: str, number: int) -> None:
        self.holders = holders
        self.kind = kind
        self.number = number

    def are_there(self, g: State) -> bool:
        holders = [g.objects[number] for number in self.holders if g.exists(g.objects[number])]
        return sum([counters_of(holder, self.kind) for holder in holders]) >= self.number


_NONE_DUE: Final[list[CountersDue]] = []


def counters_of(obj: Obj, kind: str) -> int:
    """With no kind, all of them."""
    return obj.count(kind) if kind else sum(obj.counters.values())


@mypyc_attr(acyclic=True)
class Bill:
    """A total cost in mana (601.2f), with what the rest of the cost has first call on."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.generic = 0  # reductions may make it negative
        self.pips = NO_IDS
        self.twobrid = NO_IDS
        self.phyrexian = NO_IDS
        self.life_pays = 0  # the types of mana that an effect lets 2 life stand in for
        self.generic_kinds = GENERIC  # of mana that may pay the generic part,
        self.narrowed = 0  # or so much of it
        self.sources: Filter | None = None  # of the only mana that may be spent
        self.has_x = False
        self.has_colorless = False  # a {C}
        self.spell: Obj | None = None  # what it is for: a spell,
        self.source: Obj | None = None  # or an ability of this,
        self.purpose = ""  # or this
        self.minimum = 0
        self.less = NO_IDS  # colored reductions, for when all has been added; see `reduce`
        self.less_to_one = 0  # and a generic one that leaves at least one mana
        self.any_mana = 0  # symbols of these types can be paid with any mana
        self.wild_mana = 0  # mana of these kinds can pay any colored symbol
        self.bent = 0  # how much of the generic mana may be paid by tapping (701.67a)
        self.convoked = False  # or all of it, by tapping creatures
        self.lifeless = False  # no life may be paid
        self.life = 0
        self.untappable = NO_IDS
        self.unremovable = NO_IDS
        self.counters_due = _NONE_DUE
        self.must_tap = NO_IDS  # these have to be used for mana,
        self.must_sacrifice = NO_IDS  # and these of them by being sacrificed
        self.barred: object = None  # the mana ability being paid for (605.3c)

    def add(self, cost: ManaCost | None, x: int = 0) -> None:
        if cost is not None:
            self.generic += cost.generic + cost.x * x
            self.has_x |= cost.x > 0
            if cost.pips:
                self.has_colorless |= any(pip == COLORLESS for pip in cost.pips)
                self.pips = self.pips + list(cost.pips) if self.pips else list(cost.pips)
            if cost.twobrid or cost.phyrexian:
                self.twobrid = self.twobrid + list(cost.twobrid)
                self.phyrexian = self.phyrexian + list(cost.phyrexian)

    def reduce(self, kind: int) -> None:
        """Take off a symbol that this mana pays, or else, unless it is `STRICT`, a generic one."""
        fitting = sorted([(pip.bit_count(), pip) for pip in self.pips if pip & kind & ALL_TYPES])
        flexible = [symbol for symbol in self.phyrexian + self.twobrid if symbol & kind & ALL_TYPES]
        if fitting:
            self.pips = _without(self.pips, fitting[0][1])
        elif flexible and flexible[0] in self.phyrexian:
            self.phyrexian = _without(self.phyrexian, flexible[0])
        elif flexible:
            self.twobrid = _without(self.twobrid, flexible[0])
        elif not kind & STRICT:
            self.generic -= 1  # 118.7b, 118.7c

    def deduct(self, cost: ManaCost | None) -> None:
        if cost is not None:
            self.generic -= cost.generic
            for symbol in cost.colored():
                self.reduce(symbol)

    def settle(self) -> None:
        for kind in self.less:
            self.reduce(kind)
        if self.less_to_one:
            floor = int(len(self.pips) + len(self.twobrid) + len(self.phyrexian) == 0)
            self.generic = min(self.generic, max(floor, self.generic - self.less_to_one))
        self.less, self.less_to_one = NO_IDS, 0

    def take_life_for(self, types: int) -> None:
        """Let 2 life pay for any symbol that could be paid with one mana of these types."""
        payable = [pip for pip in self.pips if pip & types]
        payable += [symbol | _OR_TWO for symbol in self.twobrid if symbol & types]
        self.pips = [pip for pip in self.pips if not pip & types]
        self.twobrid = [symbol for symbol in self.twobrid if not symbol & types]
        self.phyrexian = self.phyrexian + payable
        self.life_pays |= types

    def substitutes(self, symbols: list[int]) -> int:
        """For how many of some symbols life would stand in for mana, which lessens no cost."""
        return len([symbol for symbol in symbols if symbol & self.life_pays])

    def copy(self) -> Bill:
        new = Bill(self.seat)
        new.generic, new.pips = self.generic, self.pips
        new.twobrid, new.phyrexian = self.twobrid, self.phyrexian
        new.life_pays, new.generic_kinds = self.life_pays, self.generic_kinds
        new.narrowed, new.sources, new.has_x = self.narrowed, self.sources, self.has_x
        new.spell, new.source, new.purpose = self.spell, self.source, self.purpose
        new.minimum, new.any_mana, new.bent = self.minimum, self.any_mana, self.bent
        new.lifeless, new.life, new.barred = self.lifeless, self.life, self.barred
        new.untappable, new.unremovable = self.untappable, self.unremovable
        new.counters_due, new.must_tap = self.counters_due, self.must_tap
        new.must_sacrifice, new.wild_mana = self.must_sacrifice, self.wild_mana
        new.has_colorless, new.convoked = self.has_colorless, self.convoked
        return new

    def life_of(self, player: Player) -> int:
        """How much life there is to pay with."""
        return 0 if self.lifeless else player.life

    def has_its_counters(self, g: State) -> bool:
        """Whether making mana has left those that the rest of the cost removes."""
        return all(due.are_there(g) for due in self.counters_due)

    def is_below_minimum(self) -> bool:
        return self._colored() + max(0, self.generic) < self.minimum

    def _colored(self) -> int:
        return len(self.pips) + len(self.twobrid) + len(self.phyrexian)

    def text(self) -> str:
        generic = max(max(0, self.generic), self.minimum - self._colored())
        colored = [_halves(pip) for pip in self.pips]
        colored += [f"2/{_halves(symbol)}" for symbol in self.twobrid]
        colored += [f"{_halves(symbol)}/P" for symbol in self.phyrexian]
        every = [str(generic), *colored] if generic or not colored else colored
        return "".join([f"{{{symbol}}}" for symbol in every])

    def has_mana(self) -> bool:
        return (
            self.generic > 0
            or self.minimum > 0
            or len(self.pips) + len(self.twobrid) + len(self.phyrexian) > 0
        )

    def versions(self, with_life: int) -> list[list[int]]:
        """The pips for each way of paying that many Phyrexian symbols with life, fewest first."""
        if not self.twobrid and not self.phyrexian:
            return [self._pips(self.pips, self.generic, self.minimum)]
        found: list[list[int]] = []
        for paid in _subsets(self.phyrexian):
            if len(self.phyrexian) - len(paid) == with_life:
                pips = self.pips + [symbol for symbol in paid if not symbol & _OR_TWO]
                twobrid = self.twobrid + [symbol & KINDS for symbol in paid if symbol & _OR_TWO]
                minimum = self.minimum - self.substitutes(self.phyrexian) + self.substitutes(paid)
                for colored in _subsets(twobrid):
                    generic = self.generic + 2 * (len(twobrid) - len(colored))
                    found.append(self._pips(pips + colored, generic, minimum))
        return sorted(found, key=len)

    def _pips(self, colored: list[int], generic: int, minimum: int) -> list[int]:
        generic = max(max(0, generic), minimum - len(colored))  # compiled, only two are fast
        if self.generic_kinds != GENERIC:
            narrowed = max(0, min(generic, self.narrowed))
            colored, generic = (
                colored + [self.generic_kinds | WAS_GENERIC] * narrowed,
                generic - narrowed,
            )
        if self.any_mana:
            colored = [pip | ALL_TYPES if pip & self.any_mana else pip for pip in colored]
        if self.wild_mana:
            colored = [pip | self.wild_mana if pip & ALL_COLORS else pip for pip in colored]
        if 0 < self.bent < generic and not (self.spell is not None and self.spell.has(HELPED)):
            unbent = [ALL_TYPES | WAS_GENERIC] * (generic - self.bent)
            return colored + unbent + [GENERIC] * self.bent  # 701.67b
        pips = colored.copy()
        for _ in range(generic):
            pips.append(GENERIC)
        return pips


def _halves(symbol: int) -> str:
    return "/".join(list(letters(symbol))) or "S"


def _without(symbols: list[int], symbol: int) -> list[int]:
    place = symbols.index(symbol)
    return symbols[:place] + symbols[place + 1 :]


def _subsets(symbols: list[int]) -> list[list[int]]:
    found: list[list[int]] = [[]]
    for symbol in sorted(symbols):
        found.extend([[*subset, symbol] for subset in found if [*subset, symbol] not in found])
    return found


def is_generic(pip: int) -> bool:
    return pip & (GENERIC_ONLY | WAS_GENERIC) != 0


def pays(unit: int, pip: int) -> bool:
    shared = unit & pip
    return shared & KINDS != 0 and shared >= FIRST_PURPOSE


def match(units: list[int], pips: list[int]) -> list[int] | None:
    """For each pip, the place of the unit that pays it. Earlier units are used for choice."""
    payer = [-1] * len(pips)
    left = len(pips)
    first = 0  # that is unpaid
    for unit in range(len(units)):
        if left == 0 or left > len(units) - unit:
            break
        if pays(units[unit], pips[first]):
            payer[first] = unit
        elif not _place(units, pips, payer, unit, NO_IDS):
            continue
        left -= 1
        while left and payer[first] >= 0:
            first += 1
    return None if left else payer


def _place(units: list[int], pips: list[int], payer: list[int], unit: int, seen: list[int]) -> bool:
    """Find a pip for a unit, moving other units along if need be."""
    kind = units[unit]
    for pip in range(len(pips)):
        if payer[pip] < 0 and pays(kind, pips[pip]):
            payer[pip] = unit
            return True
    seen = seen or []
    seen.append(kind)  # units that are alike lead to the same places
    for pip in range(len(pips)):
        other = payer[pip]
        if other >= 0 and pays(kind, pips[pip]) and units[other] not in seen:
            if _place(units, pips, payer, other, seen):
                payer[pip] = unit
                return True
    return False
