"""Recognising a loop (104.4b, 732), by playing on for a while in a copy of the game.

A loop is endless if the same things come round again, nothing is being used up, and nothing that
the game compares is getting closer to what it is compared with. It is mandatory if it is endless
however the choices in it are made.
"""

from __future__ import annotations

from typing import Final, Literal

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director, Question
from manypaths.engine.errors import BoundError
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx
from manypaths.engine.turn import game_end
from manypaths.engine.turn.reserves import Reserves, never_run_out
from manypaths.model.base import Node

_FIRST_LOOK: Final = 8  # after so many steps, and again whenever there have been twice as many
_FEWEST_STEPS: Final = 48  # that a look goes ahead
_MOST_STEPS: Final = 512
_MOST_NEW_PERMANENTS: Final = 300  # a look ends early if a loop makes more
_ROUNDS: Final = 4  # that are compared


class Process:
    """Something that goes on step by step, and might never end."""

    async def step(self, g: State) -> bool:
        """Take one step, and say whether there is another to take."""
        raise NotImplementedError

    def stage(self, g: State) -> str:
        """What the next step is."""
        return ""


def is_time_to_look(steps: int) -> bool:
    return steps >= _FIRST_LOOK and steps & (steps - 1) == 0


async def draw_if_endless(g: State, process: Process, steps: int, could_act: list[int]) -> None:
    """End the game if a process is in a mandatory loop, and nobody means to break it.

    `could_act` are the seats that might do so with a spell or an ability.
    """
    horizon = max(_FEWEST_STEPS, min(_MOST_STEPS, 2 * steps))
    usual = _Lookout("", "")
    if not usual.sees_no_end(g, process, horizon):
        return
    director = g.director
    if director is not None and director.has_more_to_say():
        return
    for topic, answers in usual.other_answers.items():
        for answer in answers:
            if not _Lookout(topic, answer).sees_no_end(g, process, horizon):
                if director is not None:
                    director.told_way_out(topic, answer)
                return
    for player in g.apnap() if director is None else []:
        if player.id in could_act or player.id in usual.payers:
            prompt = "the game is in a loop: let it end as a draw?"
            question = asking.yes_no(player.id, "may", prompt, None, True)
            question.rule = "732.5"
            if not await asking.confirm(g, question):
                return
    game_end.draw_game(g, "104.4b", "it is in a loop of mandatory actions")


class _Moment:
    """A point between two steps, beneath which the stack has not been touched since."""

    def __init__(self, step: int, height: int, stage: str) -> None:
        self.step = step
        self.height = height
        self.stage = stage
        self.reserves: Reserves | None = None  # measured only for a stage that has come round


class _Lookout(Director):
    """Plays on in a copy, with the usual answers but for one `answer` to one `topic`."""

    def __init__(self, topic: str, answer: str) -> None:
        self.topic = topic
        self.answer = answer
        self.other_answers: dict[str, list[str]] = {}  # by topic
        self.payers: list[int] = []  # who could pay to end it, and needn't (732.6)
        self.gaps: list[dict[object, int]] = []  # for each step, how close its comparisons were

    def select(self, question: Question) -> list[int]:
        if question.kind == "pay":
            if len(question.items) > 1 and question.player not in self.payers:
                self.payers.append(question.player)
            return question.default()
        topic = question.topic()
        if topic == self.topic:
            return question.answer_called(self.answer)
        if not self.topic and topic not in self.other_answers:
            self.other_answers[topic] = list(question.distinct_answers())[1:]
        return question.default()

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        """A loop that some result would end is no more endless than one that a choice would."""
        topic = f"{seat} {kind} {sides}"
        self.other_answers[topic] = [str(result) for result in range(2, sides + 1)]
        return int(self.answer) if topic == self.topic else 1

    def compared(self, test: Node, ctx: Ctx, gap: int) -> None:
        gaps, candidate = self.gaps[-1], ctx.candidate
        anyone: object = (test, gap < 0, ctx.controller)
        one: object = (test, gap < 0, ctx.source, None if candidate is None else candidate.id)
        for key in [anyone, one]:
            gaps[key] = min(abs(gap), gaps.get(key, abs(gap)))

    def sees_no_end(self, real: State, process: Process, horizon: int) -> bool:
        g = real.fork()
        g.director = self
        moments: list[_Moment] = []
        for step in range(horizon):
            if len(g.battlefield) > len(real.battlefield) + _MOST_NEW_PERMANENTS:
                break
            self.gaps.append({})
            try:
                if not asking.finish(process.step(g)) or g.over:
                    return False
            except BoundError:
                break
            while moments and moments[-1].height > len(g.stack):
                moments.pop()
            moment = _Moment(step, len(g.stack), process.stage(g))
            if any(earlier.stage == moment.stage for earlier in moments):
                moment.reserves = Reserves(g)
            moments.append(moment)
        return self._is_endless(moments)

    def _is_endless(self, moments: list[_Moment]) -> bool:
        """By the last few times that some position came round, if it is still doing so."""
        alike: dict[tuple[str, str], list[tuple[int, Reserves]]] = {}
        for moment in moments:
            reserves = moment.reserves
            if reserves is not None:
                alike.setdefault((moment.stage, reserves.shape), []).append((moment.step, reserves))
        for times in alike.values():
            for stride in range(1, (len(times) - 1) // (_ROUNDS - 1) + 1):
                if self._goes_round(times[::-stride][:_ROUNDS][::-1]):
                    return True
        return False

    def _goes_round(self, times: list[tuple[int, Reserves]]) -> bool:
        steps = [step for step, _ in times]
        if len(self.gaps) - 1 - steps[-1] > steps[-1] - steps[-2]:
            return False
        gaps = [self._closest(steps[place - 1], steps[place]) for place in range(1, len(steps))]
        return never_run_out([reserves.amounts for _, reserves in times]) and never_run_out(gaps)

    def _closest(self, after: int, last: int) -> dict[object, int]:
        closest: dict[object, int] = {}
        for gaps in self.gaps[after + 1 : last + 1]:
            for key, gap in gaps.items():
                closest[key] = min(gap, closest.get(key, gap))
        return closest
