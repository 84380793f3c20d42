"""What is left to pay, packed into one number so that a search can compare and look it up."""

from __future__ import annotations

from manypaths.engine.mana.bill import pays


class Needs:
    """A need has a count of `width` bits for each different pip."""

    def __init__(self) -> None:
        self.width = 0
        self.pips: list[int] = []
        self.known: dict[int, dict[int, list[int]]] = {}  # by one mana and a need, what may be left

    def pack(self, pips: list[int]) -> int:
        need = 0
        for pip in pips:
            if pip not in self.pips:
                self.pips.append(pip)
            need += 1 << self.width * self.pips.index(pip)
        return need

    def unpack(self, need: int) -> list[int]:
        return sorted(
            [pip for at, pip in enumerate(self.pips) for _ in range(self._count(need, at))]
        )

    def counts(self, need: int) -> list[int]:
        """How many there are of each of `pips`."""
        return [self._count(need, place) for place in range(len(self.pips))]

    def _count(self, need: int, place: int) -> int:
        return (need >> self.width * place) & ((1 << self.width) - 1)

    def size(self, need: int) -> int:
        size = 0
        while need:
            size += self._count(need, 0)
            need >>= self.width
        return size

    def payable(self, unit: int) -> int:
        """The places, as bits, of the pips that one mana can pay."""
        places = 0
        for place, pip in enumerate(self.pips):
            if pays(unit, pip):
                places |= 1 << place
        return places

    def after(self, need: int, units: list[int]) -> list[int]:
        """What a need may come down to with some mana, each paying a pip as fussy as it can."""
        needs = [need]
        for unit in units:
            if len(needs) == 1:
                needs = self._after_one(needs[0], unit)
            else:
                found: list[int] = []
                for earlier in needs:
                    found += [rest for rest in self._after_one(earlier, unit) if rest not in found]
                needs = found
        return needs

    def _after_one(self, need: int, unit: int) -> list[int]:
        if unit not in self.known:
            self.known[unit] = {}
        known = self.known[unit]
        if need not in known:
            payable = self.payable(unit)
            for place in range(len(self.pips)):
                if not self._count(need, place):
                    payable &= ~(1 << place)
            known[need] = [
                need - (1 << self.width * place)
                for place in range(len(self.pips))
                if payable >> place & 1 and not self._has_fussier(place, payable)
            ] or [need]
        return known[need]

    def _has_fussier(self, place: int, payable: int) -> bool:
        pip = self.pips[place]
        for at, other in enumerate(self.pips):
            if at != place and payable >> at & 1 and other & pip == other:
                return True
        return False
