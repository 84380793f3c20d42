"""Whether some objects come to a quota: a total power, say, or a number of card types."""

from manypaths.engine.queries import amounts, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model.selectors import Quota
from manypaths.model.types import CARD_TYPES


def _worth(g: State, obj: Obj, quota: Quota, ctx: Ctx) -> int:
    stat = quota.stat
    if stat == "card types":
        return obj.now.types & CARD_TYPES
    if stat == "mana symbols":
        return amounts.symbols_of(obj, quota.color)
    if stat == "saddling power":
        return rules.power_for(g, "saddle", obj, g.objects[ctx.source])
    return amounts.stat(g, obj, stat)


class Worths:
    """What each of some objects counts for. They are spoken of by their places."""

    def __init__(self, g: State, quota: Quota, among: list[Obj], ctx: Ctx) -> None:
        self.are_types = quota.stat == "card types"  # then each value is a set of bits
        self.values = [_worth(g, obj, quota, ctx) for obj in among]
        self.needed = amounts.amount(g, quota.amount, ctx)
        self.exactly = quota.exactly

    def total(self, places: list[int]) -> int:
        if not self.are_types:
            return sum([self.values[place] for place in places])
        types = 0
        for place in places:
            types |= self.values[place]
        return types.bit_count()

    def adds(self, places: list[int], place: int) -> bool:
        return self.total([*places, place]) > self.total(places)

    def is_met(self, places: list[int]) -> bool:
        total = self.total(places)
        return total == self.needed if self.exactly else total >= self.needed

    def can_be_met(self, places: list[int], first: int = 0) -> bool:
        """With any of the others added, from the `first` on."""
        others = [at for at in range(first, len(self.values)) if at not in places]
        others = [at for at in others if self.values[at] > 0]
        if not self.exactly:
            return self.is_met(places + others)
        totals = {self.total(places)}
        for place in others:
            totals |= {total + self.values[place] for total in totals}
        return self.needed in totals


def can_reach(g: State, quota: Quota, among: list[Obj], ctx: Ctx) -> bool:
    """An exact quota is for one object or more."""
    worths = Worths(g, quota, among, ctx)
    if quota.exactly and not worths.needed:
        return 0 in worths.values
    return worths.can_be_met([])
