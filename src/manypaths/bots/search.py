"""Monte Carlo search: try each candidate on the same redeals, and play on with the heuristic bot.

The real position is read only through a `Table`. Every playout begins with a redeal, so nothing
in it depends on where the hidden cards really are.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from manypaths.bots import outlook, plays, rollout, tactics
from manypaths.bots.heuristic import HeuristicBot, follow
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import PASS, Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.state.objects import NOBODY
from manypaths.errors import BadInput

if TYPE_CHECKING:
    from manypaths.game.view import View

PLAYOUTS: Final = 200
_TURNS_AHEAD: Final = 2
_MOST_DECISIONS: Final = 400  # in a row, without priority
_MOST_CANDIDATES: Final = 10
_SEARCHED: Final = ("priority", "attack", "block", "targets", "modes", "x", "may", "pay", "option")
_FIRST_LOOK: Final = 6  # redeals for each candidate before any is dropped
_DOUBT: Final = 0.5  # in standard errors: how clearly a candidate must beat the heuristic's


class Candidate:
    """An option, or with a `plan`, a whole attack or set of blocks."""

    def __init__(self, option: Option, plan: dict[int, int] | None = None) -> None:
        self.option = option
        self.plan = plan
        self.results: list[float] = []

    def lead(self, other: Candidate) -> tuple[float, float]:
        """How much better it has done on the same redeals, and the standard error of that."""
        count = min(len(self.results), len(other.results))
        gaps = [self.results[it] - other.results[it] for it in range(count)]
        mean = sum(gaps, 0.0) / count
        spread = sum([(gap - mean) * (gap - mean) for gap in gaps], 0.0) / max(1, count - 1)
        return mean, math.sqrt(spread / count)


@mypyc_attr(allow_interpreted_subclasses=True)
class SearchBot:
    """Spends up to `playouts` on a decision. The same seed and view give the same answer."""

    def __init__(self, seed: int = 0, playouts: int = PLAYOUTS) -> None:
        if playouts < 1:
            raise BadInput("the search bot needs a budget of at least 1 playout")
        self.seed = seed
        self.playouts = playouts
        self._guide = HeuristicBot()
        self._planned: Table | None = None
        self._plan: dict[int, int] = {}

    def __reduce__(self) -> tuple[object, tuple[int, int]]:
        return type(self), (self.seed, self.playouts)

    def choose(self, view: View, decision: Decision) -> Option:
        running: Driver = view._game_at(decision)
        asked = running.decision
        assert asked is not None
        return asked.options[self.place(running, asked)]

    def place(self, running: Driver, decision: Decision) -> int:
        table = Table(running.state, decision.player)
        if decision.kind == "attack" or decision.kind == "block":
            if self._planned is None or not self._planned.shows_same_moment(table):
                plans = _plans(table, decision, self._guide.plan(table, decision))
                best = self._race(running, table, [Candidate(PASS, it) for it in plans])
                self._planned, self._plan = table, best.plan or {}
            return follow(table, self._plan, decision)
        usual = self._guide.place(table, decision)
        if decision.kind not in _SEARCHED or decision.options[usual].verb == "play":
            return usual
        if decision.kind == "priority" and not plays.is_a_moment_to_act(table):
            return usual
        candidates = [Candidate(decision.options[it]) for it in _places(table, decision, usual)]
        return decision.options.index(self._race(running, table, candidates).option)

    def _race(self, running: Driver, table: Table, candidates: list[Candidate]) -> Candidate:
        """The first candidate is the heuristic's. Others drop out as they fall behind."""
        usual = candidates[0]
        field = candidates[: max(2, min(_MOST_CANDIDATES, self.playouts // _FIRST_LOOK))]
        left = self.playouts
        seed = (self.seed * 1009 + table.turn * 4099 + table.object_count) * 8191
        while 1 < len(field) <= left:
            seed += 1
            left -= len(field)
            for candidate in field:
                candidate.results.append(_play_out(running, table.seat, seed, candidate))
            rounds = len(usual.results)
            if rounds >= _FIRST_LOOK and rounds % 2 == 0:
                field = _still_in(field)
        best, top = usual, 0.001
        for candidate in field[1:] if usual.results else []:
            lead, error = candidate.lead(usual)
            if lead - _DOUBT * error > top:
                best, top = candidate, lead - _DOUBT * error
        return best


def _total(candidate: Candidate) -> float:
    return sum(candidate.results, 0.0)


def _still_in(field: list[Candidate]) -> list[Candidate]:
    leader = max(field, key=_total)
    kept = [field[0]]
    for candidate in field[1:]:
        behind, error = leader.lead(candidate)
        lead, own_error = candidate.lead(field[0])
        if behind <= 1.5 * error and lead + 1.5 * own_error > 0.004:
            kept.append(candidate)
    return kept


def _places(table: Table, decision: Decision, usual: int) -> list[int]:
    """The options that differ in more than which of two like objects they name."""
    options = decision.options
    order = range(len(options) - 1, -1, -1) if decision.kind == "x" else range(len(options))
    found: dict[str, int] = {}
    for place in [usual, *order]:
        option = options[place]
        obj = table.offered(option)
        like = f"{option.verb} {option.name} {option.number} {option.detail}"
        if obj is not None:
            like += f" {obj.controller} {obj.zone} {obj.tapped} {obj.now.power} {obj.damage}"
            like += f" {obj.attacking} {obj.blocked} {obj.blocking}"
        if option.verb != "make mana":
            found.setdefault(like, place)
    return list(found.values()) or [usual]


def _plans(table: Table, decision: Decision, usual: dict[int, int]) -> list[dict[int, int]]:
    """The heuristic's plan, nothing at all, everything, and plans that differ in one creature."""
    plans: list[dict[int, int]] = [usual, {}]
    if decision.kind == "attack":
        able = [it.obj.id for it in tactics.attackers_of(table, table.seat, tactics.NO_TWEAKS)]
        victims = table.opponents()
        plans += [dict.fromkeys(able, victim) for victim in victims]
        victim = next(iter(usual.values())) if usual else min(victims, key=table.life)
        changes = [(it, NOBODY if it in usual else victim) for it in able]
    else:
        changes = [(it, NOBODY) for it in usual] + tactics.possible_blocks(table)
    for creature, target in changes:
        plan = {it: to for it, to in usual.items() if it != creature}
        if target != NOBODY:
            plan[creature] = target
        plans.append(plan)
    unlike: dict[str, dict[int, int]] = {}
    for plan in plans:
        pairs = sorted([f"{_looks(table, it)}>{to}" for it, to in plan.items()])
        unlike.setdefault(" ".join(pairs), plan)
    return list(unlike.values())


def _looks(table: Table, number: int) -> str:
    now = table.seen(number).now
    return f"{now.name} {now.power} {now.toughness} {now.abilities.keywords}"


def _play_out(running: Driver, seat: int, seed: int, candidate: Candidate) -> float:
    """The seat's chance of winning a few turns after a candidate, in one redeal."""
    twin = running.copy()
    g = twin.state
    g.tracing = False
    twin.redeal(seat, seed)
    horizon = g.turn + _TURNS_AHEAD + 1
    g.turn_limit = 0
    bot = HeuristicBot()
    try:
        _begin(twin, seat, candidate)
        for _ in range(_MOST_DECISIONS):
            decision = twin.decision
            if decision is None or decision.kind == "priority":
                break
            twin.answer(bot.place(Table(g, decision.player), decision))
        else:
            return 0.0
        rollout.play_until(g, horizon)
    except (EngineError, IllegalAction):  # a line that can't be played is one to avoid
        return 0.0
    if g.players[seat].lost or g.over:
        return 1.0 if g.winner == seat else 0.0
    return outlook.chance([Table(g, it.id) for it in g.players if not it.lost], seat)


def _begin(twin: Driver, seat: int, candidate: Candidate) -> None:
    plan, decision = candidate.plan, twin.decision
    if plan is None or decision is None:
        twin.choose(candidate.option)
        return
    kind, table = decision.kind, Table(twin.state, seat)
    while decision is not None and decision.kind == kind and decision.player == seat:
        if not table.shows_same_moment(Table(twin.state, seat)):
            break
        twin.answer(follow(table, plan, decision))
        decision = twin.decision
