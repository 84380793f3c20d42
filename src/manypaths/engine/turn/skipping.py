"""Taking many rounds of a loop at once, where each only adds to some numbers (732.2c)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers
from manypaths.engine.effects.tokens import MAX_PERMANENTS
from manypaths.engine.errors import BoundError
from manypaths.engine.mana.production import pool_text
from manypaths.engine.queries import position_key
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Mana, Obj
from manypaths.engine.turn import stock
from manypaths.model.base import Node

MAX_ROUNDS: Final = 1_000_000_000
MAX_PLAYED: Final = 10_000  # rounds, where they can't be taken at once
MAX_POOL: Final = 1_000_000
ALWAYS_PLAYED: Final = 100  # more than any number that a card's text describes objects by


class Increment:
    """What one round adds."""

    def __init__(self) -> None:
        self.lives: dict[int, int] = {}  # by seat
        self.counters: dict[tuple[int, str], int] = {}  # by object and kind
        self.mana: dict[int, list[Mana]] = {}  # by seat
        self.tokens: list[Obj] = []

    def add_to(self, g: State, rounds: int) -> None:
        g.note("loop", "732.2a", "The loop goes round {amount} more times", amount=rounds)
        for seat, change in self.lives.items():
            player = g.players[seat]
            player.life += change * rounds
            g.note("loop", "732.2c", "{who} now has {amount} life", player, amount=player.life)
        for (number, kind), change in self.counters.items():
            obj = g.objects[number]
            obj.set_counters(kind, obj.count(kind) + change * rounds)
            said = "{what} now has {amount} {detail} counters"
            g.note("loop", "732.2c", said, what=obj, amount=obj.count(kind), detail=kind)
        for seat, mana in self.mana.items():
            g.players[seat].pool += mana * rounds
            said = "{who} adds {detail} {amount} times"
            g.note("loop", "732.2c", said, g.players[seat], amount=rounds, detail=pool_text(mana))
        for token in self.tokens:
            for _ in range(rounds):
                twin = token.copy()
                twin.origin = NOBODY
                g.battlefield.append(g.register(twin))
            owner = g.players[token.controller]
            g.note("loop", "732.2c", "{who} creates {amount} more {what}", owner, token, rounds)
        layers.refresh(g)

    def check_bounds(self, g: State, rounds: int) -> None:
        if len(g.battlefield) + rounds * len(self.tokens) > MAX_PERMANENTS:
            raise BoundError(f"the loop would make more than {MAX_PERMANENTS:,} permanents")
        if any(rounds * len(mana) > MAX_POOL for mana in self.mana.values()):
            raise BoundError(f"the loop would add more than {MAX_POOL:,} mana")


def _increment(before: State, after: State) -> Increment | None:
    """What has been added, if adding that and nothing else gives the very same position."""
    found = Increment()
    for old, player in zip(before.players, after.players, strict=True):
        if player.life != old.life:
            found.lives[player.id] = player.life - old.life
        if len(player.pool) > len(old.pool):
            found.mana[player.id] = _added(old.pool, player.pool)
    holders: list[Obj] = [*after.players, *after.battlefield]
    for obj in holders:
        if obj.id < len(before.objects):
            for kind, number in obj.counters.items():
                if number > before.objects[obj.id].count(kind):
                    found.counters[obj.id, kind] = number - before.objects[obj.id].count(kind)
    if len(after.battlefield) > len(before.battlefield):
        found.tokens = [obj for obj in after.battlefield[len(before.battlefield) :] if obj.token]
    trial = before.fork()
    found.add_to(trial, 1)
    return found if position_key.key_of(trial) == position_key.key_of(after) else None


def _added(before: list[Mana], after: list[Mana]) -> list[Mana]:
    left = after.copy()
    for mana in before:
        for place, other in enumerate(left):
            if other.same_as(mana):
                del left[place]
                break
    return left


class Rounds:
    """Counts a loop's rounds as they are played, and takes at once as many as it safely can.

    It stops short of a life total reaching 0, and of any comparison coming out otherwise.
    """

    def __init__(self, wanted: int) -> None:
        if wanted > MAX_ROUNDS:
            raise BoundError(f"a loop goes round at most {MAX_ROUNDS:,} times")
        self.left = wanted
        self.played = 0
        self.skipped_events = [0] * len(stock.EVENTS)  # which left no objects to count them by
        self.positions: list[State] = []  # after the last few rounds
        self.gaps: list[dict[object, int]] = [{}]  # in those, how close each comparison was

    def compared(self, test: Node, ctx: Ctx, gap: int) -> None:
        if self.played >= ALWAYS_PLAYED - 3:
            gaps, key = self.gaps[-1], (test, gap < 0, ctx.controller)
            gaps[key] = min(abs(gap), gaps.get(key, abs(gap)))

    def one_is_over(self, g: State) -> None:
        self.left -= 1
        self.played += 1
        if -self.played % ALWAYS_PLAYED < 3:
            self.positions.append(g.fork())
        if len(self.positions) == 3:
            self._skip(g)
            self.positions = []
        self.gaps = [self.gaps[-1], {}]

    def _skip(self, g: State) -> None:
        first, second, third = self.positions
        increment = _increment(second, third) if self.left > 1 else None
        earlier = None if increment is None else _increment(first, second)
        if increment is None or earlier is None or not _are_equal(earlier, increment):
            if self.played + self.left > MAX_PLAYED:
                raise BoundError(
                    "this loop's rounds have to be played one by one, and that is done at most"
                    f" {MAX_PLAYED:,} times"
                )
            return
        rounds = min([self.left, *self._limits(g, increment)]) - 1
        if rounds > 0:
            increment.check_bounds(g, rounds)
            expected = _events_after(second, third, rounds)
            increment.add_to(g, rounds)
            for place, count in enumerate(stock.count_events(g)):
                self.skipped_events[place] += expected[place] - count
            self.left -= rounds

    def _limits(self, g: State, increment: Increment) -> list[int]:
        """A life total may dip within a round, so it is given a margin of rounds."""
        limits = [
            g.players[seat].life // -change - ALWAYS_PLAYED
            for seat, change in increment.lives.items()
            if change < 0 and g.players[seat].life > 0
        ]
        before, after = self.gaps
        nearing = [key for key, gap in after.items() if gap < before.get(key, 0)]
        return limits + [after[key] // (before[key] - after[key]) for key in nearing]


def _are_equal(one: Increment, other: Increment) -> bool:
    mana = [
        {seat: len(added) for seat, added in increment.mana.items()} for increment in (one, other)
    ]
    same_numbers = one.lives == other.lives and one.counters == other.counters
    return same_numbers and mana[0] == mana[1] and len(one.tokens) == len(other.tokens)


def _events_after(before: State, after: State, rounds: int) -> list[int]:
    pairs = zip(stock.count_events(before), stock.count_events(after), strict=True)
    return [now + rounds * (now - then) for then, now in pairs]
