"""What each creature's block would cost and obey, and the best that a player can do (509.1)."""

from __future__ import annotations

from math import floor
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.combat import tolls
from manypaths.engine.queries import restrictions
from manypaths.engine.queries.restrictions import UNLIMITED
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import NO_IDS, Obj, ids_of
from manypaths.model import terms
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Limit, Require

NO_ATTACKER: Final = -1
_ILLEGAL: Final = -UNLIMITED  # as a number of requirements obeyed
_ROUNDING: Final = 1e-6
_NO_TOLLS: Final[list[Cost]] = []
_NO_NUMBERS: Final[list[tuple[int, int]]] = []


@mypyc_attr(acyclic=True)
class _Obedience:
    """The requirements that one creature's block of one attacker obeys (509.1c)."""

    def __init__(self) -> None:
        self.each = 0  # how many that count for every blocker; and as bits, those that count once:
        self.attackers = 0
        self.blockers = 0


_OBEYS_NONE: Final = _Obedience()


@mypyc_attr(acyclic=True)
class Partial:
    """A declaration up to some slot, with all that the rest of it depends on."""

    def __init__(self, counts: list[int], met: list[int]) -> None:
        self.slot = 0  # the next
        self.counts = counts  # for each attacker, its blockers,
        self.met = met  # and as bits, the requirements on it that they obey
        self.own = NO_IDS  # the same two for the next slot's creature
        self.own_met = 0
        self.obeyed = 0
        self.blockers = 0
        self.fewest = 0  # blockers that those so far can be among
        self.most = UNLIMITED
        self.tolls = _NO_TOLLS


@mypyc_attr(acyclic=True)
class _Branching:
    """A point in the search, with the ways on from it that are still to be tried."""

    def __init__(self, partial: Partial, key: str, untried: list[int]) -> None:
        self.partial = partial
        self.key = key
        self.untried = untried


def _is_for_each(entry: EventRuleInForce) -> bool:
    return isinstance(entry.rule, Require) and entry.rule.every


def _number_in(entry: EventRuleInForce) -> Limit | None:
    return entry.rule.number if isinstance(entry.rule, Require) else None


class Options:
    """A creature has a slot for each block that it can make, with the attackers in its `reach`.

    Attackers are known by their places. A slot is filled with one, or with `NO_ATTACKER`.
    """

    def __init__(
        self, g: State, seat: int, attackers: list[Obj], slots: list[Obj], reach: list[list[int]]
    ) -> None:
        self.g = g
        self.seat = seat
        self.attackers = attackers
        self.slots = slots
        self.reach = reach
        self.least = [2 if attacker.has(terms.MENACE) else 1 for attacker in attackers]
        self.most = [UNLIMITED] * len(attackers)
        self.company: dict[int, tuple[int, int]] = {}  # some blockers' bounds on how many block
        self.wanted: dict[int, list[tuple[int, int]]] = {}  # numbers of blockers that are required
        self.tolls: dict[tuple[int, int], dict[EventRuleInForce, Cost]] = {}  # by blocker and place
        self.obedience: dict[tuple[int, int], _Obedience] = {}  # by slot and attacker
        self.demands = [0] * len(attackers)  # as bits, those on it that some block obeys once
        self.last_useful = [-1] * len(attackers)  # the last slot that obeys any by blocking it
        self.others_after = [0] * (len(slots) + 1)  # the most others obeyed from a slot on;
        self.shares_after = [0.0] * (len(slots) + 1)  # the same, with each block's `_share`
        if g.index.forbidden & terms.BLOCK:
            self._read_limits()
        if g.index.required & terms.BLOCK:
            self._read_requirements()
            self._sum_up()
        self.ruled = bool(self.obedience or self.company) or any(least > 1 for least in self.least)
        self.kinds = self._kinds() if self.ruled else NO_IDS
        self.within_reach: set[str] = set()  # what the search has found out, by `_key`
        self.out_of_reach: set[str] = set()
        self.needed = self._most_obeyed() if self.obedience else 0

    def _read_limits(self) -> None:
        g = self.g
        for slot, blocker in enumerate(self.slots):
            for place in self.reach[slot]:
                event = restrictions.event_of(terms.BLOCK, blocker, self.attackers[place])
                if owed := tolls.by_rule(g, event):
                    self.tolls[blocker.id, place] = owed
                for entry in restrictions.prohibitions(g, event):
                    if entry.forbid().limit is None:
                        continue
                    fewest, most = restrictions.bounds(g, entry, event)
                    if entry.rule.role == "other":
                        self.least[place] = max(self.least[place], fewest)
                        self.most[place] = min(self.most[place], most)
                    else:
                        low, high = self.company.get(blocker.id, (0, UNLIMITED))
                        self.company[blocker.id] = max(low, fewest), min(high, most)

    def _read_requirements(self) -> None:
        g = self.g
        theirs = [restrictions.requirements(g, terms.BLOCK, "other", obj) for obj in self.attackers]
        for place, entries in enumerate(theirs):
            for entry in entries:
                if (limit := _number_in(entry)) is not None:
                    bounds = restrictions.range_of(g, limit, entry.ctx)
                    self.wanted.setdefault(place, []).append(bounds)
        for slot, blocker in enumerate(self.slots):
            own = restrictions.requirements(g, terms.BLOCK, "subject", blocker)
            for place in [place for place in self.reach[slot] if own or theirs[place]]:
                event = restrictions.event_of(terms.BLOCK, blocker, self.attackers[place])
                obeys = _Obedience()
                for number, entry in enumerate(theirs[place]):
                    if _number_in(entry) is None and restrictions.is_about(g, entry, event):
                        obeys.each += int(_is_for_each(entry))
                        obeys.attackers |= int(not _is_for_each(entry)) << number
                for number, entry in enumerate(own):
                    if restrictions.is_about(g, entry, event):
                        obeys.each += int(_is_for_each(entry))
                        obeys.blockers |= int(not _is_for_each(entry)) << number
                if obeys.each or obeys.attackers or obeys.blockers or place in self.wanted:
                    self.obedience[slot, place] = obeys
                    self.demands[place] |= obeys.attackers
                    self.last_useful[place] = slot

    def _sum_up(self) -> None:
        for slot in range(len(self.slots) - 1, -1, -1):
            others, shared = 0, 0.0
            for place in self.reach[slot]:
                obeys = self.obedience.get((slot, place), _OBEYS_NONE)
                count = obeys.each + obeys.blockers.bit_count()
                others, shared = max(others, count), max(shared, count + self._share(place))
            self.others_after[slot] = self.others_after[slot + 1] + others
            self.shares_after[slot] = self.shares_after[slot + 1] + shared

    def _share(self, place: int) -> float:
        """What each of the blockers that an attacker needs does towards the `demands` on it."""
        return self.demands[place].bit_count() / self.least[place]

    def _kinds(self) -> list[int]:
        """A number for each attacker, the same for those that no rule of blocking tells apart."""
        traits = [[self.least[place], self.most[place]] for place in range(len(self.attackers))]
        for place, wanted in self.wanted.items():
            traits[place] += [-bound for bounds in wanted for bound in bounds]
        for slot, reach in enumerate(self.reach):
            for place in reach:
                obeys = self.obedience.get((slot, place), _OBEYS_NONE)
                traits[place] += [slot, obeys.each, obeys.attackers, obeys.blockers]
        rules = list(dict.fromkeys([entry for owed in self.tolls.values() for entry in owed]))
        for (blocker, place), owed in self.tolls.items():
            traits[place] += [blocker, *[rules.index(entry) for entry in owed]]
        numbers: dict[str, int] = {}
        return [numbers.setdefault(str(trait), len(numbers)) for trait in traits]

    def start(self) -> Partial:
        return Partial([0] * len(self.attackers), [0] * len(self.attackers))

    def then(self, before: Partial, place: int) -> Partial:
        """The declaration with one more slot filled."""
        blocker, after = self.slots[before.slot], Partial(before.counts, before.met)
        after.slot, after.own, after.own_met = before.slot + 1, before.own, before.own_met
        after.obeyed, after.blockers, after.tolls = before.obeyed, before.blockers, before.tolls
        after.fewest, after.most = before.fewest, before.most
        if place != NO_ATTACKER:
            after.counts, after.own = before.counts.copy(), [*before.own, place]
            after.counts[place] += 1
            if self.obedience:
                obeys = self.obedience.get((before.slot, place), _OBEYS_NONE)
                after.obeyed += self._gain(before, place)
                after.met, after.own_met = before.met.copy(), before.own_met | obeys.blockers
                after.met[place] |= obeys.attackers
            if not before.own:
                fewest, most = self.company.get(blocker.id, (0, UNLIMITED))
                after.fewest, after.most = max(before.fewest, fewest), min(before.most, most)
                after.blockers += 1
            if self.tolls:
                after.tolls = before.tolls + self._toll(blocker.id, before.own, place)
        if after.slot == len(self.slots) or self.slots[after.slot] is not blocker:
            after.own, after.own_met = NO_IDS, 0
        return after

    def choices(self, made: Partial) -> list[int]:
        """The next slot's choices that leave a legal declaration possible."""
        choices = [NO_ATTACKER, *self._open(made)]
        if not self.ruled:
            return choices
        is_legal: dict[int, bool] = {}
        for place in choices:
            role = self._role(made, place)
            if role not in is_legal:
                is_legal[role] = self._can_obey(self.then(made, place), self.needed, True)
        return [place for place in choices if is_legal[self._role(made, place)]]

    def _open(self, made: Partial) -> list[int]:
        reach = self.reach[made.slot]
        if self.company:
            blocking = self.then(made, reach[0])
            if blocking.blockers > blocking.most:
                return []
        if self.tolls:
            reach = [place for place in reach if self.can_pay(self.then(made, place))]
        return [
            place
            for place in reach
            if place not in made.own and made.counts[place] < self.most[place]
        ]

    def _toll(self, blocker: int, blocked: list[int], place: int) -> list[Cost]:
        """What one more block costs. A creature pays each toll once, however many it blocks."""
        paid = [entry for earlier in blocked for entry in self.tolls.get((blocker, earlier), {})]
        owed = self.tolls.get((blocker, place), {})
        return [toll for entry, toll in owed.items() if entry not in paid]

    def owed(self, declared: list[tuple[int, int]]) -> list[Cost]:
        """What some blocks cost, each given as the ids of a blocker and an attacker."""
        ids, total = ids_of(self.attackers), list[Cost]()
        for number, (blocker, attacker) in enumerate(declared):
            blocked = [ids.index(pair[1]) for pair in declared[:number] if pair[0] == blocker]
            total += self._toll(blocker, blocked, ids.index(attacker))
        return total

    def can_pay(self, made: Partial) -> bool:
        return tolls.can_pay(self.g, self.seat, made.tolls)

    def _gain(self, made: Partial, place: int) -> int:
        obeys = self.obedience.get((made.slot, place), _OBEYS_NONE)
        once = (obeys.attackers & ~made.met[place], obeys.blockers & ~made.own_met)
        gain, count = obeys.each + once[0].bit_count() + once[1].bit_count(), made.counts[place]
        for fewest, most in self.wanted.get(place, _NO_NUMBERS):
            gain += int(fewest <= count + 1 <= most) - int(fewest <= count <= most)
        return gain

    def _short(self, made: Partial, place: int) -> int:
        """How many required numbers of blockers an attacker has yet to reach."""
        count = made.counts[place]
        return sum([int(count < bounds[0]) for bounds in self.wanted.get(place, _NO_NUMBERS)])

    def _lacking(self, made: Partial, place: int) -> int:
        count = made.counts[place]
        return max(0, self.least[place] - count) if count else 0

    def _role(self, made: Partial, place: int) -> int:
        """A number that two attackers share if the rest of a declaration could swap them."""
        if place == NO_ATTACKER:
            return place
        count = made.counts[place]
        if self.most[place] == UNLIMITED and place not in self.wanted:
            count = min(count, self.least[place]) if self.least[place] > 1 else 0
        role = (made.met[place] * (len(self.slots) + 1) + count) * 2 + int(place in made.own)
        return role * len(self.attackers) + self.kinds[place]

    def _ceiling(self, made: Partial) -> int:
        """No more requirements than this can be obeyed by the remaining slots."""
        places = range(len(self.attackers))
        lacking = sum([self._lacking(made, place) for place in places])
        left = len(self.slots) - made.slot
        if max(lacking, made.fewest - made.blockers) > left:
            return _ILLEGAL
        if not self.obedience or not left:
            return 0
        ceiling, shared = self.others_after[made.slot], self.shares_after[made.slot]
        fresh: list[int] = []  # what each attacker that is not yet blocked would add
        cheapest = UNLIMITED
        for place in places:
            unmet = (self.demands[place] & ~made.met[place]).bit_count()
            if made.counts[place]:
                ceiling += unmet
                shared += unmet - self._lacking(made, place) * self._share(place)
            elif unmet:
                fresh.append(unmet)
                cheapest = min(cheapest, self.least[place])
        ceiling += sum(sorted(fresh, reverse=True)[: (left - lacking) // cheapest])
        short = sorted([self._short(made, place) for place in self.wanted], reverse=True)
        return min(ceiling, floor(shared + _ROUNDING)) + sum(short[:left])

    def _most_obeyed(self) -> int:
        """The most requirements that can be obeyed without paying, as nobody is required to."""
        start = self.start()
        most = self._ceiling(start)
        while not self._can_obey(start, most, False):
            most -= 1
        return most

    def _can_obey(self, made: Partial, needed: int, paying: bool) -> bool:
        """Whether a declaration that begins so can be legal, and obey so many requirements.

        The rest of it takes on no toll unless the player is `paying`.
        """
        path: list[_Branching] = []
        while made.obeyed < needed or not self._could_end(made):
            if made.obeyed + self._ceiling(made) >= needed:
                key = self._key(made, needed, paying)
                if key in self.within_reach:
                    break
                if key not in self.out_of_reach:
                    path.append(_Branching(made, key, self._worth_trying(made, paying)))
            while path and not path[-1].untried:
                self.out_of_reach.add(path.pop().key)
            if not path:
                return False
            made = self.then(path[-1].partial, path[-1].untried.pop())
        self.within_reach.update([point.key for point in path])
        return True

    def _key(self, made: Partial, needed: int, paying: bool) -> str:
        roles = sorted([self._role(made, place) for place in range(len(self.attackers))])
        key = f"{made.slot} {roles} {made.own_met} {needed - made.obeyed}"
        if self.company:
            key += f" {made.blockers} {made.fewest} {made.most}"
        if self.tolls:
            key += f" {paying} {sorted([str(toll) for toll in made.tolls])}"
        return key

    def _could_end(self, made: Partial) -> bool:
        places = range(len(self.attackers))
        return made.blockers >= made.fewest and not any(self._lacking(made, at) for at in places)

    def _worth_trying(self, made: Partial, paying: bool) -> list[int]:
        """The next slot's choices, one for each role, with the most promising last."""
        places, blocker = self._open(made), self.slots[made.slot].id
        if self.tolls and not paying:
            places = [place for place in places if not self._toll(blocker, made.own, place)]
        ranked: dict[int, tuple[bool, int, int, int]] = {}
        for place in places:
            gain, is_lacking = self._gain(made, place), self._lacking(made, place) > 0
            prepares = self.least[place] > 1 and self.last_useful[place] > made.slot
            if gain or is_lacking or prepares or self._short(made, place) or self.company:
                rank = (is_lacking, gain, made.counts[place], place)
                ranked.setdefault(self._role(made, place), rank)
        return [NO_ATTACKER] + [rank[3] for rank in sorted(ranked.values())]
