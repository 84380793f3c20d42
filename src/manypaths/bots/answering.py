"""Choosing among answers to a question that no plan foresaw, by giving each in an imagined game."""

from __future__ import annotations

from manypaths.bots.imagining import Imagination
from manypaths.bots.pilot import Pilot
from manypaths.bots.trials import WIN, Line, Trials
from manypaths.bots.turn_search import mean_score
from manypaths.engine.choices.decisions import DONE
from manypaths.engine.driver import Driver
from manypaths.engine.errors import EngineError, IllegalAction


def best_answer(answers: list[list[int]], imagination: Imagination, trials: Trials) -> list[int]:
    scores = [_try(imagination, trials, answer) for answer in answers]
    return answers[scores.index(max(scores))]


def _try(imagination: Imagination, trials: Trials, answer: list[int]) -> float:
    """What an answer comes to; over two deals, if it may depend on them."""
    scores: list[float] = []
    for deal in range(2):
        twin = imagination.in_the_midst(deal)
        line = Line(twin.state, None, imagination.unseen)
        pilot = trials.pilot(line, [])
        if not _give(twin, pilot, answer) or not trials.finish(line, pilot):
            return -2.0 * WIN
        scores.append(line.score + 0.3 * max(0.0, line.promise - line.score))
        if not line.is_lucky:
            break
    return mean_score(scores)


def _give(twin: Driver, pilot: Pilot, answer: list[int]) -> bool:
    """Answer the question that an imagined game is at. Say whether that could be done."""
    decision = twin.decision
    question = None if decision is None else decision.question
    if decision is None or question is None:
        return False
    pilot.take_note(question, [answer])
    wanted = [question.items[place] for place in answer] + [DONE]
    try:
        while decision is not None and decision.question is question:
            offered = [option for option in wanted if option in decision.options] + decision.options
            if offered[0] in wanted:
                wanted.remove(offered[0])
            twin.answer(decision.options.index(offered[0]))
            decision = twin.decision
    except (EngineError, IllegalAction):
        return False
    return decision is None or decision.kind == "priority"
