"""Loops that a player chooses to go round (732.1b): knowing one, and taking it many times."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import answers, asking, how_much
from manypaths.engine.choices.answers import Answer
from manypaths.engine.errors import BoundError
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx
from manypaths.engine.turn import legal_actions, loops, priority, stock
from manypaths.engine.turn.following import Follower
from manypaths.engine.turn.skipping import Rounds
from manypaths.engine.turn.stock import Change, Item, Stock
from manypaths.model.base import Node

MAX_GROWTH: Final = 250  # permanents that a trial adds before it stops
_STEADY_ROUNDS: Final = 3
_MOST_TRIED: Final = 40  # rounds, while mana that was there already is being spent


class Loop:
    """The answers of one round, which began when `seat` had priority at some `stage`.

    The objects from `first_new` on were made in that round.
    """

    def __init__(self, seat: int, stage: str, line: list[Answer], first_new: int) -> None:
        self.seat = seat
        self.stage = stage
        self.line = line
        self.first_new = first_new
        self.gains: dict[Item, int] = {}  # in each round, once it has been found to go on

    def go_round(self, follower: Follower, stops_for: int = NOBODY) -> bool:
        """Play a round. One with a coin or a die in it is no shortcut (732.2a)."""
        follower.left, follower.first_new = self.line[::-1], self.first_new
        return follower.play(self.seat, self.stage, stops_for) and not follower.has_met_chance

    def goes_on(self, real: State) -> bool:
        """Whether it gains something each time, and uses up nothing but libraries. Sets `gains`."""
        g = real.fork()
        follower, before = Follower(g, []), Stock(g)
        steady: list[Change] = []
        for _ in range(_MOST_TRIED):
            try:
                if not self.go_round(follower):
                    return False
            except BoundError:
                return False
            if g.over:
                return g.winner == self.seat and self._is_proved_by(steady)
            after = Stock(g)
            change, before = after.since(before), after
            if change.runs_out(self.seat):
                return False
            if change.spends_mana() or (steady and _is_slowing(steady[-1], change)):
                steady = []
            else:
                steady.append(change)
            is_huge = len(g.battlefield) > len(real.battlefield) + MAX_GROWTH
            if len(steady) == _STEADY_ROUNDS or is_huge:
                return self._is_proved_by(steady)
        return False

    def _is_proved_by(self, steady: list[Change]) -> bool:
        self.gains = steady[-1].gains(self.seat) if len(steady) > 1 else {}
        return len(self.gains) > 0

    def gains_in_words(self, g: State) -> list[str]:
        return [stock.describe(g, item, amount) for item, amount in self.gains.items()]


def _is_slowing(earlier: Change, later: Change) -> bool:
    """Whether less mana is left over each time, as when a cost rises."""
    return any(
        item[0] == "mana" and later.amounts.get(item, 0) < amount
        for item, amount in earlier.amounts.items()
    )


def is_fragmented(change: Change) -> bool:
    """Whether a round in which several players act only brings the game back (732.3)."""
    return all(item[0] in stock.EVENTS for item in change.amounts)


class Moment:
    """A time when a player had priority, and how many answers had been recorded by then."""

    def __init__(self, g: State, answered: int) -> None:
        self.seat = g.priority
        self.stage = answers.stage(g)
        self.stock = Stock(g)
        self.objects = len(g.objects)
        self.answered = answered

    def is_like(self, other: Moment) -> bool:
        return self.seat == other.seat and self.stage == other.stage


def recognise(g: State, moments: list[Moment], line: list[Answer]) -> Loop | None:
    """The shortest loop that the latest answers are a round of. The last moment is the present."""
    now = moments[-1]
    for then in moments[-2::-1]:
        change = now.stock.since(then.stock)
        if then.is_like(now) and not change.runs_out(now.seat):
            loop = Loop(now.seat, now.stage, line[then.answered :], then.objects)
            if loop.goes_on(g):
                return loop
    return None


class _Repeating(Follower):
    def __init__(self, g: State, rounds: Rounds) -> None:
        super().__init__(g, [])
        self.rounds = rounds

    def compared(self, test: Node, ctx: Ctx, gap: int) -> None:
        self.rounds.compared(test, ctx, gap)


def _take(g: State, loop: Loop, times: int) -> None:
    """Go round. The trace tells of the first round, and of what the others come to."""
    rounds, tracing, before = Rounds(times), g.tracing, Stock(g)
    follower = _Repeating(g, rounds)
    try:
        while rounds.left and not g.over and loop.go_round(follower):
            g.tracing = False
            rounds.one_is_over(g)
    finally:
        g.tracing = tracing
    tell_outcome(g, loop.seat, times - rounds.left, before)


def rehearse(g: State, loop: Loop, times: int) -> None:
    """Raise `BoundError` if so many rounds would pass one of the engine's bounds."""
    _take(g.fork(), loop, times)


def tell_proposal(g: State, seat: int, times: int) -> None:
    said = "{who} proposes to go round a loop {amount} times"
    g.note("loop", "732.2a", said, g.players[seat], amount=times)


def tell_shortening(g: State, seat: int, times: int) -> None:
    said = "{who} will do something else after {amount} rounds"
    g.note("loop", loops.SHORTCUT, said, g.players[seat], amount=times)


def tell_outcome(g: State, seat: int, times: int, before: Stock) -> None:
    g.note("loop", "732.2c", "The loop has gone round {amount} times", amount=times)
    for item, amount in Stock(g).since(before).gains(seat).items():
        if item[0] not in stock.EVENTS:
            g.note("loop", "732.2c", "In all, {detail}", detail=stock.describe(g, item, amount))
    if times > 1 and g.winner != NOBODY:
        g.note("win", "104.2a", "{who} wins the game", g.players[g.winner])


async def propose_and_play(g: State, loop: Loop, times: int) -> None:
    await _propose(g, loop, times)
    await priority.play(g)


async def _propose(g: State, loop: Loop, times: int) -> None:
    """Each other player who could act may shorten the shortcut (732.2b); then it is taken."""
    tell_proposal(g, loop.seat, times)
    seat, shortener = g.next_seat(loop.seat), NOBODY
    while seat != loop.seat:
        if times and len(legal_actions.list_options(g, seat)) > 1:
            wanted = await _rounds_accepted(g, seat, times)
            if wanted < times:
                times, shortener = wanted, seat
                tell_shortening(g, seat, times)
        seat = g.next_seat(seat)
    _take(g, loop, times)
    if shortener != NOBODY and not g.over:
        loop.go_round(Follower(g, []), shortener)


async def _rounds_accepted(g: State, seat: int, times: int) -> int:
    question = asking.yes_no(seat, "may", f"let the loop go round {times} times?", None, True)
    question.rule = loops.SHORTCUT
    if await asking.confirm(g, question):
        return times
    among = list(range(min(times, how_much.MOST_LISTED)))
    listed = asking.numbers(seat, "number", "act after how many rounds?", None, among)
    listed.rule = loops.SHORTCUT
    return await how_much.choose(g, listed, lambda number: number < times)
