"""Choosing among attacks, or among sets of blocks, by playing each one out."""

from __future__ import annotations

from typing import Final

from manypaths.bots import tactics
from manypaths.bots.imagining import Imagination
from manypaths.bots.lessons import Lessons
from manypaths.bots.pilot import Pilot
from manypaths.bots.reading import NEVER, reading
from manypaths.bots.table import Table
from manypaths.bots.trials import WIN, Trials
from manypaths.bots.turn_search import Effort, TurnSearch
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.model import terms
from manypaths.model.types import INSTANT

_TRICKS: Final = Effort(6, 1, 2, 9.0)
_LIKELIEST: Final = 0.3  # points, by which another plan must beat the first


def best_plan(
    plans: list[dict[int, int]], imagination: Imagination, lessons: Lessons
) -> dict[int, int]:
    trials = Trials(imagination.table, lessons)
    scores: list[float] = []
    for plan in plans:
        g = declare(imagination, 0, lessons, plan)
        scores.append(-WIN if g is None else trials.lead(g, imagination.unseen))
    scores[0] += _LIKELIEST
    return plans[scores.index(max(scores))]


def declare(
    imagination: Imagination, deal: int, lessons: Lessons, plan: dict[int, int]
) -> State | None:
    """An imagined game after the combat in which a seat attacks or blocks by a plan, and plays
    what tricks it has."""
    twin = imagination.in_the_midst(deal)
    g, decision = twin.state, twin.decision
    assert decision is not None
    pilot = Pilot(g, imagination.seat, lessons, imagination.unseen, [])
    pilot.plan_fights(imagination.seat, plan)
    try:
        twin.answer(tactics.follow(plan, decision.source, decision.options))
        if _has_tricks(Table(g, imagination.seat)):
            pilot.reach_blocks()
            if g.step == terms.BLOCKERS and not g.over:
                trials = Trials(imagination.table, lessons)
                g = TurnSearch(trials, trials.begin(g, imagination.unseen), _TRICKS).run()[0].g
                pilot = Pilot(g, imagination.seat, lessons, imagination.unseen, [])
        pilot.finish_combat()
    except (EngineError, IllegalAction):
        return None
    finally:
        g.director = None
    return g


def _has_tricks(table: Table) -> bool:
    own = [obj for obj in table.battlefield if obj.controller == table.seat and not obj.tapped]
    quick = [card for card in table.held if card.is_type(INSTANT) or card.now.abilities.activated]
    if any([reading(card.now.abilities).ambush_price < NEVER for card in table.held]):
        return True
    return any([reading(obj.now.abilities).pumps for obj in own + quick])
