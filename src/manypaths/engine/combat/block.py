"""Declaring blockers (509)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.combat import banding, tolls
from manypaths.engine.continuous import layers
from manypaths.engine.errors import IllegalAction
from manypaths.engine.events import triggers
from manypaths.engine.queries import combatants, relations, restrictions, rules
from manypaths.engine.queries.restrictions import UNLIMITED
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import EventRuleInForce
from manypaths.engine.state.objects import Event, Obj
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Require
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BATTLE, CREATURE

NO_BLOCK: Final = Option("don't block")
_NONE: Final = -1


def can_block(g: State, seat: int, blocker: Obj, attacker: Obj, v: Verdict) -> bool:
    """The checks on one pair of creatures."""
    if not g.is_permanent(blocker) or not blocker.is_type(CREATURE) or blocker.controller != seat:
        v.stop("509.1a 506.3", "{0} is not a creature that the defending player controls", blocker)
        return False
    if not _is_attacking(g, attacker, seat):
        v.stop("509.1a", "{0} is not attacking {1}", attacker, g.players[seat])
        return False
    if blocker.is_type(BATTLE) and v.stop("509.1a", "{0} is a battle", blocker):
        return False
    if blocker.tapped and v.stop("509.1a", "{0} is tapped", blocker):
        return False
    if attacker.has(terms.FLYING) and not blocker.has(terms.FLYING | terms.REACH):
        if v.stop("702.9b 509.1b", "{0} has neither flying nor reach", blocker):
            return False
    if g.index.rules and rules.is_protected(g, attacker, blocker):
        if v.stop("702.16f 509.1b", "{0} has protection from {1}", attacker, blocker):
            return False
    if g.index.forbidden & terms.BLOCK:
        if not restrictions.allows(g, _blocking(blocker, attacker), v):
            return False
    return v.clear()


def _blocking(blocker: Obj, attacker: Obj) -> Event:
    return restrictions.event_of(terms.BLOCK, blocker, attacker)


def _is_for_every(entry: EventRuleInForce) -> bool:
    rule = entry.rule
    return isinstance(rule, Require) and rule.every


def _is_attacking(g: State, obj: Obj, seat: int) -> bool:
    if obj.attacking < 0 or not g.exists(obj):
        return False
    return relations.defender_of(g.objects[obj.attacking]) == seat


class _Blocks:
    """One player's possible declarations. A creature has a slot for each block it can make.

    A declaration is a list with, for each slot, the place of an attacker or `_NONE`.
    """

    def __init__(self, g: State, seat: int) -> None:
        self.g = g
        self.seat = seat
        self.attackers = [obj for obj in g.battlefield if _is_attacking(g, obj, seat)]
        self.slots: list[Obj] = []
        self.reach: list[list[int]] = []
        for obj in g.battlefield:
            if obj.controller == seat and obj.is_type(CREATURE):
                reach = [
                    place
                    for place, attacker in enumerate(self.attackers)
                    if can_block(g, seat, obj, attacker, QUICK)
                ]
                for _ in range(min(len(reach), restrictions.allowance_of(g, terms.BLOCK, obj))):
                    self.slots.append(obj)
                    self.reach.append(reach)
        self.least = [2 if attacker.has(terms.MENACE) else 1 for attacker in self.attackers]
        self.most = [UNLIMITED] * len(self.attackers)
        self.company: dict[int, tuple[int, int]] = {}  # some blockers' bounds on how many block
        self.tolls: dict[int, list[Cost]] = {}  # what it costs for some creatures to block
        if g.index.forbidden & terms.BLOCK:
            self._read_limits()
        self.required = g.index.required & terms.BLOCK != 0 and any(
            self._gain([_NONE] * slot, place)
            for slot in range(len(self.slots))
            for place in self.reach[slot]
        )
        self.memo: dict[str, int] = {}

    def _read_limits(self) -> None:
        g = self.g
        for slot, blocker in enumerate(self.slots):
            for place in self.reach[slot]:
                event = _blocking(blocker, self.attackers[place])
                if owed := tolls.tolls_for(g, event):
                    self.tolls[blocker.id] = owed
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

    def _own(self, made: list[int]) -> list[int]:
        """What the next slot's creature is blocking already."""
        blocker = self.slots[len(made)]
        return [
            choice
            for slot, choice in enumerate(made)
            if self.slots[slot] is blocker and choice != _NONE
        ]

    def _gain(self, made: list[int], place: int) -> int:
        """How many more requirements are obeyed if the next slot blocks an attacker (509.1c)."""
        g, blocker, attacker = self.g, self.slots[len(made)], self.attackers[place]
        gain = 0
        for entry in restrictions.requirements(g, terms.BLOCK, "other", attacker):
            if self._obeys(entry, len(made), place):
                gain += int(_is_for_every(entry) or not self._is_met(entry, made, place))
        for entry in restrictions.requirements(g, terms.BLOCK, "subject", blocker):
            already = any(self._obeys(entry, len(made), own) for own in self._own(made))
            gain += int(self._obeys(entry, len(made), place) and not already)
        return gain

    def _obeys(self, entry: EventRuleInForce, slot: int, place: int) -> bool:
        event = _blocking(self.slots[slot], self.attackers[place])
        return restrictions.is_about(self.g, entry, event)

    def _is_met(self, entry: EventRuleInForce, made: list[int], place: int) -> bool:
        """Whether an attacker is blocked already as a requirement on it demands."""
        return any(
            choice == place and self._obeys(entry, slot, place) for slot, choice in enumerate(made)
        )

    def _met(self, made: list[int]) -> list[bool]:
        return [
            self._is_met(entry, made, place)
            for place, attacker in enumerate(self.attackers)
            for entry in restrictions.requirements(self.g, terms.BLOCK, "other", attacker)
        ]

    def _open(self, made: list[int]) -> list[int]:
        own = self._own(made)
        reach = self.reach[len(made)]
        if self.company and self._company([*made, reach[0]])[1] < 0:
            return []
        if self.tolls and not self._can_pay([*made, reach[0]]):
            return []
        return [
            attacker
            for attacker in reach
            if attacker not in own and made.count(attacker) < self.most[attacker]
        ]

    def _blockers(self, made: list[int]) -> list[int]:
        chosen = [self.slots[slot].id for slot, place in enumerate(made) if place != _NONE]
        return list(dict.fromkeys(chosen))

    def owed_for(self, blockers: list[int]) -> list[Cost]:
        return [toll for number in dict.fromkeys(blockers) for toll in self.tolls.get(number, [])]

    def _can_pay(self, made: list[int]) -> bool:
        return tolls.can_pay(self.g, self.seat, self.owed_for(self._blockers(made)))

    def _lacking(self, made: list[int], place: int) -> int:
        count = made.count(place)
        return max(0, self.least[place] - count) if count else 0

    def _company(self, made: list[int]) -> tuple[int, int]:
        """How many more creatures must block for these to, and how many more can."""
        blockers = self._blockers(made)
        bounds = [self.company[number] for number in blockers if number in self.company]
        fewest = max([0] + [low for low, _ in bounds])
        most = min([UNLIMITED] + [high for _, high in bounds])
        return max(0, fewest - len(blockers)), most - len(blockers)

    def best(self, made: list[int], paying: bool = False) -> int:
        """The most requirements that the remaining slots can obey; negative if no end is legal.

        They take on no new toll unless the player is `paying`, as nobody is required to.
        """
        places = range(len(self.attackers))
        lacking = sum([self._lacking(made, place) for place in places])
        company = self._company(made) if self.company else (0, 0)
        lacking = max(lacking, company[0])
        if lacking > len(self.slots) - len(made):
            return -UNLIMITED
        if len(made) == len(self.slots) or not (lacking or self.required):
            return 0
        counts = [min(made.count(place), self._worth_counting(place)) for place in places]
        key = f"{len(made)} {counts} {self._own(made)} {self._met(made)} {company}"
        if self.tolls:
            paid = self.owed_for(self._blockers(made))
            key += f" {paying} {sorted([str(toll) for toll in paid])}"
        if key not in self.memo:
            self.memo[key] = self._search(made, paying)
        return self.memo[key]

    def _worth_counting(self, place: int) -> int:
        if self.most[place] < UNLIMITED:
            return self.most[place]
        return self.least[place] if self.least[place] > 1 else 0

    def _search(self, made: list[int], paying: bool) -> int:
        best = -UNLIMITED
        is_free = self.slots[len(made)].id not in self.tolls or len(self._own(made)) > 0
        for place in self._open(made) if is_free or paying else []:
            gain = self._gain(made, place) if self.required else 0
            if (
                gain
                or self.company
                or self._lacking(made, place)
                or (self.required and self.least[place] > 1)
            ):
                best = max(best, gain + self.best([*made, place], paying))
                if best == 0 and not self.required:
                    return 0
        return max(best, self.best([*made, _NONE], paying))

    def _obeyed(self, made: list[int]) -> int:
        if not self.required:
            return 0
        return sum(
            [self._gain(made[:slot], choice) for slot, choice in enumerate(made) if choice != _NONE]
        )

    def choices(self, made: list[int]) -> list[int]:
        """The next slot's choices that leave a legal declaration possible."""
        choices = [_NONE, *self._open(made)]
        if not self.required and not self.company and max(self.least) == 1:
            return choices
        needed = self.best([])
        return [
            place
            for place in choices
            if self._obeyed([*made, place]) + self.best([*made, place], True) >= needed
        ]

    def check(self, seat: int, declared: list[tuple[int, int]]) -> None:
        g, verdict = self.g, Verdict()
        for blocker, attacker in declared:
            can_block(g, seat, g.objects[blocker], g.objects[attacker], verdict)
        for place, obj in enumerate(self.attackers):
            count = len([pair for pair in declared if pair[1] == obj.id])
            if count > self.most[place]:
                verdict.stop("509.1b", "{0} can't be blocked by so many creatures", obj)
            elif 0 < count < self.least[place]:
                rule = "702.111b 509.1b" if obj.has(terms.MENACE) else "509.1b"
                verdict.stop(rule, "{0} can't be blocked by so few creatures", obj)
        if verdict.clear():
            self._check_slots(declared, verdict)
        if not verdict.clear():
            raise IllegalAction(verdict)

    def _check_slots(self, declared: list[tuple[int, int]], verdict: Verdict) -> None:
        left = list(dict.fromkeys(declared))
        made: list[int] = []
        for blocker in self.slots:
            own = [pair for pair in left if pair[0] == blocker.id]
            place = _NONE
            if own:
                left.remove(own[0])
                place = self.attackers.index(self.g.objects[own[0][1]])
            made.append(place)
        if left:
            verdict.stop("509.1a", "{0} can't block so many creatures", self.g.objects[left[0][0]])
        elif self._company(made)[0]:
            verdict.add("509.1b", "those creatures can't block without others")
        elif self._company(made)[1] < 0:
            verdict.add("509.1b", "so many creatures can't block")
        elif not self._can_pay(made):
            verdict.stop(
                "509.1d 509.1f", "{0} can't pay for those blocks", self.g.players[self.seat]
            )
        elif self._obeyed(made) < self.best([]):
            verdict.add("509.1c", "the blocks must obey as many requirements as possible")


async def _ask(g: State, seat: int, blocks: _Blocks) -> list[tuple[int, int]]:
    made: list[int] = []
    declared: list[tuple[int, int]] = []
    for blocker in blocks.slots:
        choices = blocks.choices(made)
        place = 0
        rulers = [
            entry.ctx.controller for entry in rules.about(g, RuleKind.BLOCKS_AS_TOLD, blocker)
        ]
        if len(choices) > 1 and rulers and not g.players[rulers[-1]].lost:
            among = [blocks.attackers[choice] for choice in choices if choice != _NONE]
            question = asking.objects(rulers[-1], "choose what it blocks", blocker, among)
            picks = await asking.ask(g, question.between(int(_NONE not in choices), 1))
            place = picks[0] + int(_NONE in choices) if picks else 0
        elif len(choices) > 1:
            items = [
                NO_BLOCK if choice == _NONE else _option(blocks.attackers[choice])
                for choice in choices
            ]
            place = await asking.ask_one(g, Question(seat, "block", "block?", items, blocker))
        made.append(choices[place])
        if choices[place] != _NONE:
            declared.append((blocker.id, blocks.attackers[choices[place]].id))
    return declared


def _option(attacker: Obj) -> Option:
    return Option("block", attacker.id, name=attacker.name())


async def declare(g: State) -> None:
    events: list[Event] = []
    for player in g.apnap():
        if player.id == g.active:
            continue
        blocks = _Blocks(g, player.id)
        director = g.director
        declared = None if director is None else director.blockers(player.id)
        if declared is None:
            declared = await _ask(g, player.id, blocks)
        else:
            blocks.check(player.id, declared)
        await tolls.pay(g, player.id, blocks.owed_for([pair[0] for pair in declared]), "509.1f")
        for blocker, attacker in declared:
            if g.exists(g.objects[blocker]):  # 509.1g
                events.extend(_block_band(g, g.objects[blocker], g.objects[attacker]))
    layers.touch(g)
    triggers.emit(g, events)
    if g.wants(terms.UNBLOCKED):
        unblocked = [obj for obj in combatants.attackers(g) if not obj.blocked]
        triggers.emit(g, [Event(terms.UNBLOCKED, obj, g.active) for obj in unblocked])


def enter_blocking(g: State, arrived: list[Obj], attackers: list[Obj]) -> None:
    """509.4."""
    for obj in arrived:
        for attacker in attackers:
            if combatants.can_be_in_combat(obj) and _is_attacking(g, attacker, obj.controller):
                _block_band(g, obj, attacker)
    layers.touch(g)


def _block_band(g: State, blocker: Obj, attacker: Obj) -> list[Event]:
    """702.22h."""
    band = [attacker, *banding.fellows(g, attacker)]
    return [_block(g, blocker, member) for member in band if member.id not in blocker.blocking]


def _block(g: State, blocker: Obj, attacker: Obj) -> Event:
    blocker.blocking = [*blocker.blocking, attacker.id]
    blocker.mark("blocks", g.turn)
    attacker.blocked = True
    g.note("509.1", "{0} blocks {1}", blocker, attacker)
    return _blocking(blocker, attacker)
