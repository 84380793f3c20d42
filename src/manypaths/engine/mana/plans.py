"""Ways of making mana, and plans made of them."""

from __future__ import annotations

from itertools import combinations_with_replacement, islice
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import Option
from manypaths.engine.choices.enumeration import MAX_PATHS
from manypaths.engine.mana.bill import Bill
from manypaths.engine.queries import instances
from manypaths.engine.state.caches import Cache
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Mana, Obj
from manypaths.model.abilities import Activated
from manypaths.model.mana import ALL_TYPES, each_type, letters

_NO_ANSWERS: Final[list[list[Option]]] = []


@mypyc_attr(acyclic=True)
class Way:
    """One activation, with its choices made: what it gives, and what it uses up.

    With no ability, it is a permanent to tap or a card to exile for convoke or its like.
    """

    def __init__(self, source: Obj, ability: Activated | None, output: list[Mana]) -> None:
        self.source = source
        self.seat = source.controller
        self.ability = ability
        self.any_mana = 0  # as for a bill
        self.output = output
        self.cost: list[int] | None = None  # if effects may have changed it
        self.plain = False
        self.steady = False  # it only taps its source, and gives the same whatever else is tapped
        self.answers = _NO_ANSWERS
        self.taps = NO_IDS
        self.untaps = NO_IDS
        self.removes = NO_IDS
        self.uncounts = NO_IDS
        self.life = 0  # paid
        self.life_for_mana = 0  # the part of that which stands in for mana of its cost
        self.harm = 0  # life lost in any way
        self.repeats = 1  # how often it could be done, if it uses up no object
        self.has_untried = False  # its ability has more series of choices than were gone through
        self.mix = 0  # each mana may be of any of these types; the last answer says which

    def mixing(self, types: int) -> Way:
        self.mix = types
        self.output = [_retyped(mana, types) for mana in self.output]
        return self

    def making(self, kinds: list[int]) -> Way:
        """The same, with a type settled for each mana of a `mix`."""
        made = [_retyped(mana, kinds[place]) for place, mana in enumerate(self.output)]
        new = self._giving(made)
        new.answers = [*self.answers[:-1], [Option("add", detail=letters(kind)) for kind in kinds]]
        return new

    def costing(self, pips: list[int], life: int) -> Way:
        """The same, with these in place of the mana in its ability's cost."""
        new = self._giving(self.output)
        new.cost, new.life_for_mana = pips, life
        new.life, new.harm = self.life + life, self.harm + life
        new.steady, new.repeats, new.mix = self.steady and not life, self.repeats, self.mix
        return new

    def _giving(self, output: list[Mana]) -> Way:
        new = Way(self.source, self.ability, output)
        new.seat, new.any_mana, new.cost = self.seat, self.any_mana, self.cost
        new.answers, new.life_for_mana = self.answers, self.life_for_mana
        new.taps, new.untaps, new.removes = self.taps, self.untaps, self.removes
        new.uncounts, new.life, new.harm = self.uncounts, self.life, self.harm
        return new

    def apart(self) -> Way:
        """A `mix` with mana of its own, for a plan that may have it more than once."""
        return self.making([self.mix] * len(self.output)).mixing(self.mix)

    def variants(self) -> list[Way]:
        if not self.mix:
            return [self]
        mixes = combinations_with_replacement(each_type(self.mix), len(self.output))
        return [self.making(list(kinds)) for kinds in islice(mixes, MAX_PATHS)]

    def input(self) -> list[int]:
        if self.cost is not None:
            return self.cost
        ability = self.ability
        if ability is None or ability.cost.mana is None:
            return NO_IDS
        bill = Bill(0)
        bill.add(ability.cost.mana)
        bill.any_mana = self.any_mana
        return bill.versions(0)[0]

    def only_taps(self) -> bool:
        ability = self.ability
        if ability is None:
            return not self.removes
        cost = ability.cost
        return cost.tap and not (cost.actions or self.input() or self.removes or self.life)

    def suits(self, g: State, bill: Bill) -> bool:
        """Whether it leaves alone what the rest of the cost needs."""
        if self.ability is bill.barred and bill.source is not None:
            if self.source.id == bill.source.id:
                return False
        if self.ability is not None and self.ability.keyword == "exhaust":
            begun = isinstance(bill.barred, Activated) and bill.barred.keyword == "exhaust"
            if begun and instances.uses(g, self.source, self.ability):  # 702.177b
                return False
        if self.source.id in bill.must_sacrifice and self.source.id not in self.removes:
            return False
        if not (bill.untappable or bill.unremovable):
            return True
        if any(number in bill.untappable for number in self.taps):
            return False
        return not any(number in bill.unremovable for number in self.removes + self.untaps)

    def kinds(self) -> list[int]:
        return sorted([mana.kind for mana in self.output])

    def gives_as(self, other: Way) -> bool:
        return len(self.output) == len(other.output) and self.kinds() == other.kinds()

    def signature(self) -> str:
        return f"{self.source.id} {id(self.ability)} {self.kinds()}"


def _retyped(mana: Mana, types: int) -> Mana:
    new = Mana(mana.kind & ~ALL_TYPES | types, mana.spending, mana.source)
    new.for_spells, new.producer = mana.for_spells, mana.producer
    return new


@mypyc_attr(acyclic=True)
class Plan:
    """Ways in the order they are taken, the mana each one's cost takes, and last, the bill's."""

    def __init__(self, ways: list[Way], spends: list[list[Mana]]) -> None:
        self.ways = ways
        self.spends = spends


class ManaCache(Cache):
    """What has been worked out about mana."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.ways: dict[tuple[int, int, int], list[Way]] = {}
        self.entangled: dict[int, bool] = {}
        self.could_produce: dict[int, int] = {}
