"""Finding the best set of ways to pay some pips.

The search runs backward from the cost. It first picks the ways that themselves cost mana, each of
which swaps some of the need for its own cost, and then covers what is left with the others. Sources
that just give one mana come last: the best of them are found by matching, with no search.

Each way that costs mana makes a payment worse, so they are added one at a time, until no more could
help. Where there are very many sets of them, the most promising are tried first.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from manypaths.engine.errors import BoundError
from manypaths.engine.mana import production, spending
from manypaths.engine.mana import ways as sources
from manypaths.engine.mana.bill import (
    FIRST_PURPOSE,
    GENERIC_ONLY,
    Bill,
    is_generic,
    match,
    pays,
)
from manypaths.engine.mana.needs import Needs
from manypaths.engine.mana.plans import Plan, Way
from manypaths.engine.mana.scheduling import bill_for, schedule
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Mana

# A payment's score is a sum over its ways. These are the weights, most important first.
_EXTRA_COST: Final = 1 << 50
_MANA_MADE: Final = 1 << 38
_HARM: Final = 1 << 30
_ACTIVATION: Final = 1 << 22
_PLACES: Final = 10
_RELUCTANCE: Final = 1 << _PLACES

# How many sets of ways that cost mana are followed up, of each size: at first, fewer the more such
# ways there are; then more, for as long as no payment is found.
_FIRST_EFFORT: Final = 256
_LEAST_WIDTH: Final = 4
MAX_WIDTH: Final = 4096
_LEAST: Final = _MANA_MADE - _ACTIVATION  # that paying one more pip can add
_NO_BOUND: Final = 1 << 61
_TAP: Final = 0
_REMOVE: Final = 1
_POOLED: Final = 2
_FORCED: Final = 3
_USE: Final = 4


@mypyc_attr(acyclic=True)
class _Move:
    """A way as the search sees it. `uses` are things that only one move can have, as bits."""

    def __init__(self, way: Way | None, units: list[int]) -> None:
        self.way = way
        self.units = units
        self.cost = NO_IDS
        self.uses = 0
        self.after = 0
        self.behind = 0  # a thing just like one that it uses, and which is to be used first
        self.life = 0
        self.score = 0


@mypyc_attr(acyclic=True)
class _Partial:
    """Some moves, and what they leave to be paid."""

    def __init__(self, need: int, size: int, move: _Move | None, before: _Partial | None) -> None:
        self.need = need  # as `Needs` packs it
        self.size = size
        self.move = move
        self.before = before
        self.used: int = 0
        self.life: int = 0
        self.score: int = 0
        self.spent = 0  # of the `most` of all groups, and of their `most_free`
        self.spent_free = 0
        self.shortfall = 0  # how far the moves that cost no mana seem to be from paying the rest
        if move is not None and before is not None:
            self.used = before.used | move.uses
            self.life = before.life + move.life
            self.score = before.score + move.score


@mypyc_attr(acyclic=True)
class _Group:
    """Moves of which at most one is made; exactly one, if it is `needed`."""

    def __init__(self, bit: int, needed: bool) -> None:
        self.bit = bit
        self.needed = needed
        self.moves: list[_Move] = []
        self.most = 0  # that a move gains
        self.most_free = 0  # and one that costs no mana
        self.behind = 0  # the bit of a group that is just like it, and is to be used first
        self.uses = 0  # of any move
        self.unit = 0  # what it offers, if it `is_simple`

    def is_simple(self) -> bool:
        """Whether its moves differ only in the type of the one mana that they give."""
        first = self.moves[0]
        if first.way is not None and len(first.way.taps) > 1:
            return False  # such groups overlap, and the search would have to remember them all
        for move in self.moves:
            if len(move.units) != 1 or move.cost or move.life or move.after:
                return False
            if move.uses != first.uses or move.score >> _PLACES != first.score >> _PLACES:
                return False
            if move.units[0] >> 8 != first.units[0] >> 8:
                return False
            self.unit |= move.units[0]
        return not self.needed


class _Capacity:
    """The most that some groups could pay, in all and of each pip; and the same for free."""

    def __init__(self, groups: list[_Group], pips: list[int]) -> None:
        self.most = sum([group.most for group in groups])
        self.free = sum([group.most_free for group in groups])
        self.most_for = [_most_for(groups, pip, False) for pip in pips]
        self.free_for = [_most_for(groups, pip, True) for pip in pips]


class Solver:
    """One search. The sources in `forced` must each be used."""

    def __init__(self, g: State, bill: Bill, ways: list[Way], forced: list[int], life: int) -> None:
        self.g = g
        self.bill = bill
        self.ways = ways
        self.forced = forced
        self.life = life
        self.pool = g.players[bill.seat].pool
        self.bits: dict[int, int] = {}
        self.in_hand = sources.pips_in_hand(g, bill.seat)
        self.groups: list[_Group] = []
        self.needs = Needs()
        self.kept = 0  # what the simple groups use
        self.is_cut_short = False
        self.purposes = [bill]
        # One more, for the pips that are not generic, if some mana can pay only those.
        every = self.pool + [mana for way in ways for mana in way.output]
        is_needed = not all(mana.pays_generic() for mana in every)
        self.nongeneric = FIRST_PURPOSE << len(ways) + 1 if is_needed else 0
        self.restricted = _is_restricted(self.pool) or any(
            _is_restricted(way.output) for way in ways
        )

    def solve(self, pips: list[int]) -> Plan | None:
        if not all(any(way.source.id == source for way in self.ways) for source in self.forced):
            return None
        if sum([len(way.output) * way.repeats for way in self.ways]) + len(self.pool) < len(pips):
            return None
        self._build(len(pips))
        potential = sum([group.most for group in self.groups])
        if potential < len(pips):
            return None
        costs = [len(move.cost) for group in self.groups for move in group.moves]
        self.needs.width = (potential + max([0, *costs])).bit_length()
        marked = [self._marked(pip, FIRST_PURPOSE) for pip in pips]
        start = _Partial(self.needs.pack(marked), len(pips), None, None)
        simple = self._take_simple()
        if len([group for group in self.groups if group.uses.bit_count() > 3]) > 1:
            _queue_alike(self.groups, simple, list(self.bits.values()))
        best = self._finish(self._cover([start], len(simple)), simple)
        if any(costs):
            best = self._widening(start, best, simple)
        return None if best is None else self._plan(best, pips)

    def _bit(self, thing: int) -> int:
        if thing not in self.bits:
            self.bits[thing] = 1 << len(self.bits)
        return self.bits[thing]

    def _take_simple(self) -> list[_Group]:
        """Set aside the simple groups, the best first. Another move may use one up."""
        simple: list[_Group] = []
        rest: list[_Group] = []
        taken = 0
        for group in self.groups:
            if not group.uses & taken and group.is_simple():
                taken |= group.uses
                simple.append(group)
            else:
                rest.append(group)
        self.groups, self.kept = rest, taken
        return sorted(simple, key=_first_score)

    def _purpose(self, way: Way) -> int:
        """The bit for paying a way's own cost; it matters only if some mana is restricted."""
        if not self.restricted:
            return FIRST_PURPOSE
        if not any(bill.source is way.source for bill in self.purposes[1:]):
            self.purposes.append(bill_for(way))
        place = [bill.source is way.source for bill in self.purposes[1:]].index(True)
        return FIRST_PURPOSE << (place + 1)

    def _marked(self, pip: int, purpose: int) -> int:
        return pip | purpose | (0 if is_generic(pip) else self.nongeneric)

    def _unit(self, mana: Mana) -> int:
        unit = mana.kind
        if not mana.pays_generic():
            is_usable = production.may_spend(self.g, mana, self.purposes[0])
            return unit | self.nongeneric if is_usable else unit
        if not self.restricted and self.purposes[0].sources is None:
            return unit | FIRST_PURPOSE
        for place, bill in enumerate(self.purposes):
            if production.may_spend(self.g, mana, bill) and (
                place == 0 or not mana.kind & GENERIC_ONLY
            ):
                unit |= FIRST_PURPOSE << place
        return unit

    def _build(self, size: int) -> None:
        costs = [
            [self._marked(pip, self._purpose(way)) for pip in way.input()] for way in self.ways
        ]
        types: dict[int, int] = {}
        for way in self.ways:
            for mana in way.output:
                types[way.source.id] = types.get(way.source.id, 0) | mana.kind
        groups: dict[int, _Group] = {}
        for place, mana in enumerate(self.pool):
            self._add(groups, _name(place, _POOLED), _Move(None, [self._unit(mana)]), False)
        removed = [number for way in self.ways for number in way.removes]
        for place, way in enumerate(self.ways):
            things = [
                _name(permanent, _TAP)
                for permanent in (way.taps + way.untaps if way.untaps else way.taps)
            ]
            for number in way.removes:
                things.append(_name(number, _REMOVE))
            if way.ability is None and way.taps and way.source.id in removed:
                things.append(_name(way.source.id, _REMOVE))  # it must outlast the mana abilities
            score = self._score(way, types.get(way.source.id, 0), len(costs[place]))
            previous = 0
            for copy in range(1 if things else max(1, min(way.repeats, size))):
                move = _Move(way, [self._unit(mana) for mana in way.output])
                move.cost, move.life, move.after = costs[place], way.life, previous
                move.score = score + min(place, _RELUCTANCE - 1)
                for thing in things:
                    move.uses |= self._bit(thing)
                needed = copy == 0 and way.source.id in self.forced
                name = things[0] if things else _use(way, copy)
                name = _name(way.source.id, _FORCED) if needed else name
                previous = self._add(groups, name, move, needed)
        self.groups = list(groups.values())

    def _add(self, groups: dict[int, _Group], name: int, move: _Move, needed: bool) -> int:
        if name not in groups:
            groups[name] = _Group(self._bit(name), needed)
        group = groups[name]
        move.uses |= group.bit
        group.moves.append(move)
        group.uses |= move.uses
        group.most = max(group.most, len(move.units) - len(move.cost))
        group.most_free = max(group.most_free, 0 if move.cost else len(move.units))
        return group.bit

    def _score(self, way: Way, types: int, cost: int) -> int:
        """`types` are all that its source offers, and `cost` is how much mana it takes."""
        extra = 0
        if not way.only_taps():
            others = len([number for number in way.taps if number != way.source.id])
            extra = 1 + 4 * (way.life + others) + 8 * len(way.uncounts) + 16 * len(way.removes)
        rides = any(spending.rides_on(self.g, mana, self.bill) for mana in way.output)
        return (
            _times(extra, _EXTRA_COST)
            + _times(len(way.output) - cost, _MANA_MADE)
            + _times(way.harm, _HARM)
            + (-_ACTIVATION if rides else _ACTIVATION)
            + sources.reluctance(way.source, types, self.in_hand) * _RELUCTANCE
        )

    def _extend(self, partial: _Partial, move: _Move, group: _Group, found: list[_Partial]) -> None:
        """Add what may be left after a move that is possible and of some use."""
        if partial.used & move.uses or (move.life and partial.life + move.life > self.life):
            return
        if partial.used & move.behind != move.behind:
            return
        more = self.needs.pack(move.cost) if move.cost else 0
        for need in self.needs.after(partial.need, move.units):
            if group.needed or need != partial.need:
                size = self.needs.size(need) + len(move.cost)
                new = _Partial(need + more, size, move, partial)
                new.spent = partial.spent + group.most
                new.spent_free = partial.spent_free + group.most_free
                found.append(new)

    def _widening(
        self, start: _Partial, best: _Partial | None, simple: list[_Group]
    ) -> _Partial | None:
        """Improve on the best payment in which no move costs mana, looking harder if need be."""
        converters = _converters(self.groups, simple)
        for _, move in converters:
            self.needs.pack(move.cost)  # so that every pip is known
        width = max(_LEAST_WIDTH, _FIRST_EFFORT // max(1, len(converters)))
        while True:
            self.is_cut_short = False
            best = self._convert(start, best, converters, simple, width)
            if best is not None or not self.is_cut_short:
                return best
            if width == MAX_WIDTH:
                raise BoundError(f"the search for a payment gave up at {width:,} sets of abilities")
            width = min(8 * width, MAX_WIDTH)

    def _convert(
        self,
        start: _Partial,
        best: _Partial | None,
        converters: list[tuple[_Group, _Move]],
        simple: list[_Group],
        width: int,
    ) -> _Partial | None:
        """Begin with ever more moves that cost mana. Those picked later are made earlier."""
        capacity = _Capacity(self.groups + simple, self.needs.pips)
        layer = [start]
        while layer:
            following: dict[object, _Partial] = {}
            for partial in layer:
                options: list[_Partial] = []
                for group, move in converters:
                    first = move.after | group.behind
                    if partial.used & first == first:
                        self._extend(partial, move, group, options)
                for new in options:
                    if best is None or new.score + _times(new.size, _LEAST) < best.score:
                        _keep_best(following, new, new.used)
            layer = self._most_promising(list(following.values()), capacity, width)
            near = [partial for partial in layer if not partial.shortfall]
            found = self._finish(self._cover(near, len(simple)), simple) if near else None
            if found is not None and (best is None or found.score < best.score):
                best = found
        return best

    def _most_promising(
        self, partials: list[_Partial], capacity: _Capacity, width: int
    ) -> list[_Partial]:
        """Up to `width` of those that the sources which they leave might still pay for."""
        hopeful: list[_Partial] = []
        for partial in partials:
            counts = self.needs.counts(partial.need)
            if partial.size > capacity.most - partial.spent:
                continue
            if any(count > capacity.most_for[place] for place, count in enumerate(counts)):
                continue
            partial.shortfall = max(0, partial.size - capacity.free + partial.spent_free)
            for place, count in enumerate(counts):
                partial.shortfall += max(0, count - capacity.free_for[place])
            hopeful.append(partial)
        self.is_cut_short |= len(hopeful) > width
        return sorted(hopeful, key=_promise)[:width]

    def _cover(self, partials: list[_Partial], spare: int) -> list[_Partial]:
        """Go on with the moves that cost no mana. The simple groups can give `spare` more."""
        groups = [
            candidate
            for candidate in self.groups
            if candidate.needed or any(not m.cost for m in candidate.moves)
        ]
        later = [self.kept] * (len(groups) + 1)
        left = [spare] * (len(groups) + 1)
        for place in range(len(groups) - 1, -1, -1):
            later[place] = later[place + 1] | groups[place].uses
            left[place] = left[place + 1] + groups[place].most
        is_free = not any(group.needed for group in groups)
        least = [
            _times(size, _LEAST) for size in range(max([attempt.size for attempt in partials]) + 1)
        ]
        best = _NO_BOUND  # the least score of a whole payment so far
        for place, group in enumerate(groups):
            following: dict[object, _Partial] = {}
            options = [
                attempt for attempt in partials if attempt.used & group.bit or not group.needed
            ]
            moves = self._distinct([move for move in group.moves if not move.cost])
            for partial in partials:
                for move in moves:
                    rest = max(0, partial.size - len(move.units))  # at the least
                    if rest > left[place + 1] or partial.score + move.score + least[rest] > best:
                        continue
                    if partial.size or group.needed:
                        self._extend(partial, move, group, options)
            for new in options:
                if new.size <= left[place + 1] and new.score + least[new.size] <= best:
                    _keep_best(following, new, new.used & later[place + 1])
                    best = new.score if is_free and not new.size else best
            partials = list(following.values())
        return partials

    def _distinct(self, moves: list[_Move]) -> list[_Move]:
        """Of moves that use the same things and can pay the same pips, only the best."""
        if len(moves) < 2:
            return moves
        best: dict[object, _Move] = {}
        for move in moves:
            reach = tuple(sorted([self.needs.payable(unit) for unit in move.units]))
            key = (reach, move.uses, move.behind, move.life)
            if key not in best or move.score < best[key].score:
                best[key] = move
        return list(best.values())

    def _finish(self, partials: list[_Partial], simple: list[_Group]) -> _Partial | None:
        """The best that any of some beginnings comes to, with simple groups paying the rest."""
        best: _Partial | None = None
        floors = [0]
        for group in simple:
            floors.append(floors[-1] + _first_score(group))
        for partial in partials:
            if partial.size > len(simple):
                continue
            if best is not None and partial.score + floors[partial.size] >= best.score:
                continue
            need = self.needs.unpack(partial.need)
            free = [group for group in simple if not group.uses & partial.used]
            payer = match([group.unit for group in free], need)
            if payer is not None:
                done = partial
                for pip, place in enumerate(payer):
                    moves = [move for move in free[place].moves if pays(move.units[0], need[pip])]
                    done = _Partial(0, 0, moves[0], done)
                best = done if best is None or done.score < best.score else best
        return best

    def _plan(self, best: _Partial, pips: list[int]) -> Plan | None:
        ways: list[Way] = []
        partial: _Partial | None = best
        while partial is not None:
            if partial.move is not None and partial.move.way is not None:
                ways.append(partial.move.way)
            partial = partial.before
        free = sorted([way for way in ways if not way.input()], key=_urgency)
        costly = [way for way in ways if way.input()]
        ordered = [way for way in free if way.ability is not None] + costly
        ordered += [way for way in free if way.ability is None]
        return schedule(self.g, self.bill, ordered, pips)


def _converters(groups: list[_Group], simple: list[_Group]) -> list[tuple[_Group, _Move]]:
    """The moves that cost mana of a kind that could be had, each queued behind any just like it."""
    moves = [(group, move) for group in groups + simple for move in group.moves]
    units = {unit for _, move in moves if not move.cost for unit in move.units}
    known = -1
    while len(units) > known:
        known = len(units)
        units |= {unit for _, move in moves if _is_within(move, units) for unit in move.units}
    shared = 0
    seen = 0
    for group in groups + simple:
        shared |= seen & group.uses
        seen |= group.uses
    last: dict[str, int] = {}
    for group in groups:
        if not group.uses & shared and not any(move.after for move in group.moves):
            traits = [
                (move.units, move.cost, move.life, move.score >> _PLACES) for move in group.moves
            ]
            likeness = (
                f"{group.needed} {traits} {[move.uses == group.uses for move in group.moves]}"
            )
            group.behind, last[likeness] = last.get(likeness, 0), group.bit
    return [(group, move) for group, move in moves if move.cost and _is_within(move, units)]


def _is_within(move: _Move, units: set[int]) -> bool:
    return all(any(pays(unit, pip) for unit in units) for pip in move.cost)


def _most_for(groups: list[_Group], pip: int, for_free: bool) -> int:
    """How many of one pip some groups could pay."""
    total = 0
    for group in groups:
        moves = [move for move in group.moves if not (for_free and move.cost)]
        total += max(
            [0] + [len([unit for unit in move.units if pays(unit, pip)]) for move in moves]
        )
    return total


def _promise(partial: _Partial) -> tuple[int, int]:
    return partial.shortfall, partial.score


def _queue_alike(groups: list[_Group], simple: list[_Group], things: list[int]) -> None:
    """Of things that could stand in for each other, only the first that is free need be tried.

    Otherwise sources that each tap another permanent would try every set of permanents.
    """
    last: dict[str, int] = {}
    for thing in things:
        parts = [
            f"{other.unit} {_first_score(other) >> _PLACES} {other.uses - thing}"
            for other in simple
            if other.uses & thing
        ]
        moves: list[_Move] = []
        for group in groups:
            for move in [other for other in group.moves if other.uses & thing]:
                moves.append(move)
                worth = move.score >> _PLACES
                parts.append(
                    f"{group.bit} {move.uses - thing} {move.units} {move.cost} {move.life} {worth}"
                )
        likeness = ";".join(parts)
        for move in moves:
            move.behind |= last.get(likeness, 0)
        last[likeness] = thing


def _name(number: int, role: int) -> int:
    return number * 8 + role


def _use(way: Way, copy: int) -> int:
    """A name for one use of an ability that uses nothing up."""
    abilities = way.source.now.abilities.mana
    place = [ability is way.ability for ability in abilities].index(True)
    return _name((((way.source.id << 8) + place) << 20) + copy, _USE)


def _is_restricted(units: list[Mana]) -> bool:
    return any(
        mana.spending is not None or mana.for_spells or mana.kind & GENERIC_ONLY for mana in units
    )


def _times(count: int, weight: int) -> int:
    """Compiled, a plain product this large is slow, and aborts if a signal such as Ctrl-C waits."""
    most = _NO_BOUND // weight
    return int(i64(min(count, most)) * i64(weight))


def _first_score(group: _Group) -> int:
    return group.moves[0].score


def _urgency(way: Way) -> int:
    """Tap a permanent, or count it, before it is sacrificed."""
    return (len(way.removes) << 24) + way.source.id


def _keep_best(table: dict[object, _Partial], new: _Partial, used: int) -> None:
    key: object = (new.need, used, new.life) if used or new.life else new.need
    if key not in table or new.score < table[key].score:
        table[key] = new
