"""Writing down what was played at the judge's table as the steps of a scenario's script."""

from typing import Literal

from manypaths.engine.choices.answers import Answer, Recorder
from manypaths.engine.choices.decisions import PASS, Division, Question
from manypaths.engine.choices.questions import OpenQuestion
from manypaths.engine.driver import Driver
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.stack.targets import TargetQuestion
from manypaths.engine.state.game_state import State
from manypaths.scenarios.documents import Data
from manypaths.scenarios.names import Names
from manypaths.scenarios.scribe import NotAlikeError, Scribe, spell

_ROUNDS_COMPARED = 3  # of a loop, to find names that fit every round


def transcribe(running: Driver, names: Names) -> list[Data]:
    """The choices that have yet to be made in an action under way are left open."""
    twin, steps = running.rebuilt(0), list[Data]()
    start: State | None = twin.state.fork()
    recorder = Recorder()
    for option in running.log:
        assert twin.decision is not None
        if start is None and twin.decision.kind == "priority":
            start, recorder = twin.state.fork(), Recorder()
        if option.verb == "repeat" and start is not None:
            steps += _Transcriber(start, names, recorder.answers).steps()
            steps.append(_repetition(twin, names, option.number))
            start = None
        else:
            recorder.add(twin.state, twin.decision, option)
        twin.replay([option])
    if start is None:
        return steps
    decision, answers = running.decision, recorder.answers
    pending = None if decision is None else decision.question
    if pending is not None and decision is not None and decision.picks:
        answers.pop()
    steps += _Transcriber(start, names, answers, pending is not None).steps()
    if running.state.over and "resolve" in steps[-1] and not start.over:
        steps[-1]["resolve"] = "all"  # it ended in a loop that nobody could stop (104.4b)
    return steps


def _repetition(running: Driver, names: Names, times: int) -> Data:
    loop = running.loop()
    assert loop is not None
    scribe, rounds = Scribe(running.state.fork(), names, []), list[list[Data]]()
    while len(rounds) < min(times, _ROUNDS_COMPARED) and not scribe.g.over:
        loop.go_round(scribe)
        rounds.append(scribe.take_steps())
    try:
        steps = spell(*rounds)
    except NotAlikeError:
        steps = spell(rounds[0])
    proposer = {"by": names.players[loop.seat]} if loop.seat else {}
    return {"repeat": times, **proposer, "do": steps}


class _Transcriber(Scribe):
    """Follows a line in the very game that it was played in. It may stop in mid-action."""

    def __init__(
        self, g: State, names: Names, line: list[Answer], is_unfinished: bool = False
    ) -> None:
        super().__init__(g, names, line)
        self.is_unfinished = is_unfinished

    @property
    def _has_run_out(self) -> bool:
        return self.is_unfinished and not self.left

    def steps(self) -> list[Data]:
        self.g.director = self
        while not self.g.over and (option := self.next_action()) is not None:
            if not self.act(option) and option is not PASS:
                self.written.pop()  # it was reversed (733.1)
        steps: list[Data] = spell(self.take_steps())
        return steps

    def picks_for(self, question: Question) -> list[int] | None:
        """A question with one answer was never put, and must not take that of a later one."""
        was_put = isinstance(question, (OpenQuestion, SourceQuestion)) or question.answers(2)[1:]
        return super().picks_for(question) if was_put else None

    def select(self, question: Question) -> list[int]:
        if not self._has_run_out:
            return super().select(question)
        if isinstance(question, TargetQuestion) and question.announcing:
            self.step.pop("targets", None)  # a step gives all of them, or none
        return question.default()

    def divide(self, division: Division) -> list[int] | None:
        return None if self._has_run_out else super().divide(division)

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        """The scenario's seed gives the same results again."""
        return 0
