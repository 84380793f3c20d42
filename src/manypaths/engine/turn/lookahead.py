"""Playing on for a while in a copy of the game, to see whether it is in an endless loop.

It is if the same things come round again, nothing is being used up, and nothing that the game
compares is getting closer to what it is compared with.
"""

from __future__ import annotations

from typing import Final, Literal

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director, Question
from manypaths.engine.errors import BoundError
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx
from manypaths.engine.turn.reserves import Reserves, never_run_out
from manypaths.model.base import Node

ROUNDS: Final = 4  # that are compared
_MOST_NEW_PERMANENTS: Final = 300  # a look ends early if a loop makes more


class Process:
    """Something that goes on step by step, and might never end."""

    def is_all_in_the_position(self) -> bool:
        """Whether it keeps no count of its own, which a shortcut would leave behind."""
        return True

    def begin(self) -> None:
        """Go back to where the real game is."""

    async def step(self, g: State) -> bool:
        """Take one step, and say whether there is another to take."""
        raise NotImplementedError

    def stage(self, g: State) -> str:
        """What the next step is."""
        return ""


class _Moment:
    """A point between two steps, beneath which the stack has not been touched since."""

    def __init__(self, step: int, height: int, stage: str) -> None:
        self.step = step
        self.height = height
        self.stage = stage
        self.reserves: Reserves | None = None  # measured only for a stage that has come round


class Lookout(Director):
    """Plays on in a copy, with the usual answers but for one `answer` to one `topic`."""

    def __init__(self, topic: str, answer: str) -> None:
        self.topic = topic
        self.answer = answer
        self.other_answers: dict[str, list[str]] = {}  # by topic
        self.payers: list[int] = []  # who could pay to end it, and needn't (732.6)
        self.has_met_chance = False
        self.course: list[str] = []  # for each step, what it led to and did to life totals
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
        topic, self.has_met_chance = f"{seat} {kind} {sides}", True
        self.other_answers[topic] = [str(result) for result in range(2, sides + 1)]
        return int(self.answer) if topic == self.topic else 1

    def compared(self, test: Node, ctx: Ctx, gap: int) -> None:
        gaps, candidate = self.gaps[-1], ctx.candidate
        anyone: object = (test, gap < 0, ctx.controller)
        one: object = (test, gap < 0, ctx.source, None if candidate is None else candidate.id)
        for key in [anyone, one]:
            gaps[key] = min(abs(gap), gaps.get(key, abs(gap)))

    def begin(self, real: State, process: Process) -> State:
        g = real.fork()
        g.director = self
        process.begin()
        return g

    def step(self, g: State, process: Process) -> bool:
        """Say whether the process goes on after it."""
        self.gaps.append({})
        lives = [player.life for player in g.players]
        if not asking.finish(process.step(g)) or g.over:
            return False
        gains = [player.life - lives[player.id] for player in g.players]
        self.course.append(f"{process.stage(g)} {len(g.stack)} {gains}")
        return True

    def sees_no_end(self, real: State, process: Process, horizon: int) -> bool:
        g = self.begin(real, process)
        moments: list[_Moment] = []
        for step in range(horizon):
            if len(g.battlefield) > len(real.battlefield) + _MOST_NEW_PERMANENTS:
                break
            try:
                if not self.step(g, process):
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
            for stride in range(1, (len(times) - 1) // (ROUNDS - 1) + 1):
                if self._goes_round(times[::-stride][:ROUNDS][::-1]):
                    return True
        return False

    def _goes_round(self, times: list[tuple[int, Reserves]]) -> bool:
        steps = [step for step, _ in times]
        if len(self.gaps) - 1 - steps[-1] > steps[-1] - steps[-2]:
            return False
        gaps = [self.closest(steps[place - 1], steps[place]) for place in range(1, len(steps))]
        return never_run_out([reserves.left() for _, reserves in times]) and never_run_out(gaps)

    def closest(self, after: int, last: int) -> dict[object, int]:
        """How close each comparison came in some steps."""
        closest: dict[object, int] = {}
        for gaps in self.gaps[after + 1 : last + 1]:
            for key, gap in gaps.items():
                closest[key] = min(gap, closest.get(key, gap))
        return closest
