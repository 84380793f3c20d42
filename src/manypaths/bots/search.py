"""Monte Carlo search: the planner's best candidates are played on greedily, in many deals."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.bots import declaring, evaluation, planner, turn_search
from manypaths.bots.imagining import Imagination
from manypaths.bots.lessons import NO_LESSONS, Lessons
from manypaths.bots.pilot import Pilot
from manypaths.bots.planner import PlannerBot
from manypaths.bots.table import Table
from manypaths.bots.trials import WIN, Line, Trials
from manypaths.bots.turn_search import Effort, TurnSearch
from manypaths.engine.choices.decisions import PASS
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import legal_actions
from manypaths.errors import BadInput

PLAYOUTS: Final = 200
_HASTY: Final = Effort(6, 1, 1, 0.0)
_TURNS_AHEAD: Final = 2
_MOST_PRIORITIES: Final = 300  # in one playout
_MOST_CANDIDATES: Final = 4
_CLOSE: Final = 3.0  # points behind the planner's choice, within which a line is a candidate
_FIRST_LOOK: Final = 6  # deals for each candidate before any is dropped
_DOUBT: Final = 1.0  # in standard errors: how clearly a candidate must beat the planner's


class Candidate:
    """A line of plays, or else a whole attack or set of blocks."""

    def __init__(self, line: Line | None, fights: dict[int, int]) -> None:
        self.line = line
        self.fights = fights
        self.results: list[float] = []

    def lead(self, other: Candidate) -> tuple[float, float]:
        """How much better it has done in the same deals, and the standard error of that."""
        count = min(len(self.results), len(other.results))
        gaps = [self.results[deal] - other.results[deal] for deal in range(count)]
        mean = sum(gaps, 0.0) / count
        spread = sum([(gap - mean) * (gap - mean) for gap in gaps], 0.0) / max(1, count - 1)
        return mean, math.sqrt(spread / count)


@mypyc_attr(allow_interpreted_subclasses=True)
class SearchBot(PlannerBot):
    """Spends up to `playouts` on a decision. The same seed gives the same games."""

    def __init__(self, seed: int = 0, playouts: int = PLAYOUTS) -> None:
        if playouts < 1:
            raise BadInput("the search bot needs a budget of at least 1 playout")
        super().__init__(seed)
        self.playouts = playouts

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return type(self), (self.seed, self.playouts)

    def best_of(self, lines: list[Line], trials: Trials, imagination: Imagination) -> Line:
        usual = super().best_of(lines, trials, imagination)
        if usual.score > 0.5 * WIN:
            return usual
        unlike = {_plays_of(usual): usual}
        for line in lines:
            if usual.score - _CLOSE < line.score <= usual.score:
                unlike.setdefault(_plays_of(line), line)
        candidates = [Candidate(line, {}) for line in unlike.values()]
        return self._race(candidates, imagination).line or usual

    def best_fights(self, plans: list[dict[int, int]], imagination: Imagination) -> dict[int, int]:
        usual = super().best_fights(plans, imagination)
        ordered = [usual] + [plan for plan in plans if plan is not usual]
        return self._race([Candidate(None, plan) for plan in ordered], imagination).fights

    def _race(self, candidates: list[Candidate], imagination: Imagination) -> Candidate:
        """The first candidate is the planner's. Others drop out as they fall behind."""
        usual, field = candidates[0], candidates[:_MOST_CANDIDATES]
        lessons, left = self.lessons[imagination.seat], self.playouts
        while 1 < len(field) <= left:
            left -= len(field)
            deal = len(usual.results)
            for candidate in field:
                candidate.results.append(_play_out(imagination, deal, lessons, candidate))
            if deal + 1 >= _FIRST_LOOK:
                field = [usual] + [rival for rival in field[1:] if _may_be_better(rival, usual)]
        best, top = usual, 0.001
        for candidate in field[1:] if len(usual.results) > 1 else []:
            lead, error = candidate.lead(usual)
            if lead - _DOUBT * error > top:
                best, top = candidate, lead - _DOUBT * error
        return best


def _plays_of(line: Line) -> str:
    """The same for lines that differ only in their order."""
    plays = [f"{step.action.label()} {step.answers}" for step in line.steps()]
    return " ".join(sorted(plays))


def _may_be_better(rival: Candidate, usual: Candidate) -> bool:
    lead, error = rival.lead(usual)
    return lead + error > 0.015


def _play_out(imagination: Imagination, deal: int, lessons: Lessons, candidate: Candidate) -> float:
    """The seat's chance of winning a few turns after a candidate, in one deal."""
    seat, line = imagination.seat, candidate.line
    trials = Trials(imagination.table, lessons)
    if line is None:
        g = declaring.declare(imagination, deal, lessons, candidate.fights)
    else:
        first = trials.begin(imagination.at_priority(deal), imagination.unseen)
        g = turn_search.replay(trials, first, line.steps()).g
    if g is None:
        return 0.0
    try:
        _play_on(g, seat, lessons)
    except (EngineError, IllegalAction):  # a line that can't be played is one to avoid
        return 0.0
    return evaluation.chance(trials.lead(g, set()))


def _play_on(g: State, seat: int, lessons: Lessons) -> None:
    """Whoever has priority passes, and from then on everyone is greedy."""
    horizon = g.turn + _TURNS_AHEAD
    pilot = Pilot(g, seat, lessons, set(), [])
    for priorities in range(_MOST_PRIORITIES):
        if g.over or g.turn > horizon or g.players[seat].lost:
            break
        action, actor = PASS, g.priority
        if priorities and planner.is_a_moment_to_act(Table(g, actor)):
            if len(legal_actions.list_options(g, actor)) > 1:
                trials = Trials(Table(g, actor), lessons if actor == seat else NO_LESSONS)
                trials.holds_mana = g.sorcery_timing(actor)
                line = TurnSearch(trials, trials.begin(g, set()), _HASTY).run()[0]
                for first in line.steps()[:1]:
                    action = first.action
                    pilot = Pilot(g, actor, trials.lessons, set(), first.answers)
        pilot.act(action)
    g.director = None
