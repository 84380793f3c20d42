"""Declaring blockers (509)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.combat import banding
from manypaths.engine.continuous import layers
from manypaths.engine.errors import IllegalAction
from manypaths.engine.events import triggers
from manypaths.engine.queries import combatants, relations, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import changes, terms
from manypaths.model.types import CREATURE

NO_BLOCK: Final = Option("don't block")
_NONE: Final = -1
_UNLIMITED: Final = 1 << 20


def can_block(g: State, seat: int, blocker: Obj, attacker: Obj, v: Verdict) -> bool:
    """The checks on one pair of creatures."""
    if not g.is_permanent(blocker) or not blocker.is_type(CREATURE) or blocker.controller != seat:
        v.stop("509.1a 506.3", "{0} is not a creature that the defending player controls", blocker)
        return False
    if not _is_attacking(g, attacker, seat):
        v.stop("509.1a", "{0} is not attacking {1}", attacker, g.players[seat])
        return False
    if blocker.tapped and v.stop("509.1a", "{0} is tapped", blocker):
        return False
    if attacker.has(terms.FLYING) and not blocker.has(terms.FLYING | terms.REACH):
        if v.stop("702.9b 509.1b", "{0} has neither flying nor reach", blocker):
            return False
    if not g.index.rules:
        return v.clear()
    if rules.is_protected(g, attacker, blocker):
        if v.stop("702.16f 509.1b", "{0} has protection from {1}", attacker, blocker):
            return False
    cant = rules.between(g, changes.CANT_BLOCK, blocker, attacker)
    evasion = rules.between(g, changes.CANT_BE_BLOCKED, attacker, blocker)
    for entry in (cant, evasion):
        if entry is not None:
            if v.stop(f"509.1b {entry.cite}", "{0} can't block {1}", blocker, attacker):
                return False
    return v.clear()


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
                for _ in range(min(len(reach), 1 + rules.total(g, changes.EXTRA_BLOCKS, obj))):
                    self.slots.append(obj)
                    self.reach.append(reach)
        self.least = [self._least(attacker) for attacker in self.attackers]
        self.most = [self._most(attacker) for attacker in self.attackers]
        self.required = len(g.index.rules) > 0 and any(
            self._gain([_NONE] * slot, place)
            for slot in range(len(self.slots))
            for place in self.reach[slot]
        )
        self.shy = [it for it in self.slots if rules.applies(g, changes.CANT_BLOCK_ALONE, it)]
        self.memo: dict[str, int] = {}

    def _least(self, attacker: Obj) -> int:
        least = 2 if attacker.has(terms.MENACE) else 1
        for entry in rules.about(self.g, changes.MIN_BLOCKERS, attacker):
            least = max(least, rules.amount_of(self.g, entry, attacker))
        return least

    def _most(self, attacker: Obj) -> int:
        most = _UNLIMITED
        for entry in rules.about(self.g, changes.MAX_BLOCKERS, attacker):
            most = min(most, rules.amount_of(self.g, entry, attacker))
        return most

    def _own(self, made: list[int]) -> list[int]:
        """What the next slot's creature is blocking already."""
        blocker = self.slots[len(made)]
        return [it for slot, it in enumerate(made) if self.slots[slot] is blocker and it != _NONE]

    def _gain(self, made: list[int], place: int) -> int:
        """How many more requirements are obeyed if the next slot blocks an attacker (509.1c)."""
        g, blocker, attacker = self.g, self.slots[len(made)], self.attackers[place]
        gain = len(rules.about(g, changes.LURE, attacker))
        if place not in made:
            gain += len(rules.about(g, changes.MUST_BE_BLOCKED, attacker))
        for entry in rules.about(g, changes.MUST_BLOCK, blocker):
            already = any(rules.concerns(g, entry, self.attackers[it]) for it in self._own(made))
            gain += int(rules.concerns(g, entry, attacker) and not already)
        return gain

    def _open(self, made: list[int]) -> list[int]:
        own = self._own(made)
        reach = self.reach[len(made)]
        return [it for it in reach if it not in own and made.count(it) < self.most[it]]

    def _lacking(self, made: list[int], place: int) -> int:
        count = made.count(place)
        return max(0, self.least[place] - count) if count else 0

    def _is_alone(self, made: list[int]) -> bool:
        """Whether the only blocker so far is one that can't block alone."""
        blockers = {self.slots[slot].id for slot, it in enumerate(made) if it != _NONE}
        return len(blockers) == 1 and any(obj.id in blockers for obj in self.shy)

    def best(self, made: list[int]) -> int:
        """The most requirements that the remaining slots can obey; negative if no end is legal."""
        places = range(len(self.attackers))
        lacking = sum([self._lacking(made, place) for place in places])
        lacking = max(lacking, int(len(self.shy) > 0 and self._is_alone(made)))
        if lacking > len(self.slots) - len(made):
            return -_UNLIMITED
        if len(made) == len(self.slots) or not (lacking or self.required):
            return 0
        counts = [min(made.count(it), self._worth_counting(it)) for it in places]
        company = min(2, len(made) - made.count(_NONE))
        key = f"{len(made)} {counts} {self._own(made)} {self._is_alone(made)} {company}"
        if key not in self.memo:
            self.memo[key] = self._search(made)
        return self.memo[key]

    def _worth_counting(self, place: int) -> int:
        if self.most[place] < _UNLIMITED:
            return self.most[place]
        wanted = rules.applies(self.g, changes.MUST_BE_BLOCKED, self.attackers[place])
        return self.least[place] if wanted or self.least[place] > 1 else 0

    def _search(self, made: list[int]) -> int:
        best = -_UNLIMITED
        for place in self._open(made):
            gain = self._gain(made, place) if self.required else 0
            if (
                gain
                or self.shy
                or self._lacking(made, place)
                or (self.required and self.least[place] > 1)
            ):
                best = max(best, gain + self.best([*made, place]))
                if best == 0 and not self.required:
                    return 0
        return max(best, self.best([*made, _NONE]))

    def choices(self, made: list[int]) -> list[int]:
        """The next slot's choices that leave a legal declaration possible."""
        choices = [_NONE, *self._open(made)]
        if not self.required and not self.shy and max(self.least) == 1:
            return choices
        scores = [
            (0 if it == _NONE or not self.required else self._gain(made, it))
            + self.best([*made, it])
            for it in choices
        ]
        return [it for place, it in enumerate(choices) if scores[place] == max(scores)]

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
        obeyed = 0
        for blocker in self.slots:
            own = [pair for pair in left if pair[0] == blocker.id]
            place = _NONE
            if own:
                left.remove(own[0])
                place = self.attackers.index(self.g.objects[own[0][1]])
                obeyed += self._gain(made, place)
            made.append(place)
        if left:
            verdict.stop("509.1a", "{0} can't block so many creatures", self.g.objects[left[0][0]])
        elif self._is_alone(made):
            verdict.add("509.1b", "that creature can't block alone")
        elif obeyed < self.best([]):
            verdict.add("509.1c", "the blocks must obey as many requirements as possible")


async def _ask(g: State, seat: int, blocks: _Blocks) -> list[tuple[int, int]]:
    made: list[int] = []
    declared: list[tuple[int, int]] = []
    for blocker in blocks.slots:
        choices = blocks.choices(made)
        place = 0
        rulers = [it.ctx.controller for it in rules.about(g, changes.BLOCKS_AS_TOLD, blocker)]
        if len(choices) > 1 and rulers and not g.players[rulers[-1]].lost:
            among = [blocks.attackers[it] for it in choices if it != _NONE]
            question = asking.objects(rulers[-1], "choose what it blocks", blocker, among)
            picks = await asking.ask(g, question.between(int(_NONE not in choices), 1))
            place = picks[0] + int(_NONE in choices) if picks else 0
        elif len(choices) > 1:
            items = [NO_BLOCK if it == _NONE else _option(blocks.attackers[it]) for it in choices]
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
        for blocker, attacker in declared:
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
            if obj.is_type(CREATURE) and _is_attacking(g, attacker, obj.controller):
                _block_band(g, obj, attacker)
    layers.touch(g)


def _block_band(g: State, blocker: Obj, attacker: Obj) -> list[Event]:
    """702.22h."""
    band = [attacker, *banding.fellows(g, attacker)]
    return [_block(g, blocker, it) for it in band if it.id not in blocker.blocking]


def _block(g: State, blocker: Obj, attacker: Obj) -> Event:
    blocker.blocking = [*blocker.blocking, attacker.id]
    blocker.mark("blocks", g.turn)
    attacker.blocked = True
    g.note("509.1", "{0} blocks {1}", blocker, attacker)
    event = Event(terms.BLOCK, blocker, blocker.controller)
    event.other = attacker
    return event
