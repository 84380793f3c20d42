"""Playing a scenario while keeping the position after each step and each resolution."""

from dataclasses import dataclass

from manypaths.engine.state.game_state import State
from manypaths.errors import BadInput
from manypaths.scenarios.director import ScriptFailure
from manypaths.scenarios.documents import Data, document_of, pool_for, spelled_out
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import Moment, Scenario, Step, checked

MAX_MOMENTS = 500  # past this many, resolutions in a row are one moment


@dataclass(frozen=True)
class Snapshot:
    """A copy of the game, and a script that leads to it."""

    state: State
    script: list[Data]


class WatchedRun(Run):
    """A script that can't go on ends with the cause in `problems`."""

    def __init__(self, data: Data) -> None:
        document = document_of(data)
        scenario: Scenario = checked(Scenario, data, document)
        super().__init__(scenario, document, pool_for(scenario), None)
        self.written: list[Data] = spelled_out(document).get("script", [])
        self.snapshots: list[Snapshot] = []
        self.number = -1  # of the step under way
        try:
            self.play()
        except ScriptFailure as failure:
            self.problems.append(str(failure))
            if not self.snapshots:
                raise BadInput(str(failure)) from None
            state = self.snapshots[-1].state.copy()
            state.trace = self.g.trace.copy()
            self._add(Snapshot(state, self.snapshots[-1].script))

    def _add(self, snapshot: Snapshot) -> None:
        if self.snapshots and len(self.snapshots[-1].state.trace) == len(snapshot.state.trace):
            self.snapshots.pop()
        self.snapshots.append(snapshot)

    def _keep(self, resolved: int = 0) -> None:
        """Its script has the answers that have been used, and no others."""
        end = self.number + 1
        while end < len(self.script) and self.script[end].verb == "choose":
            end += 1
        unused = {answer.where for answer in self.director.queue}
        script = [
            {"resolve": resolved} if resolved and number == self.number else step
            for number, step in enumerate(self.written[:end])
            if not unused or self._where(number) not in unused
        ]
        self._add(Snapshot(self.g.copy(), script))

    def _prepare_answers(self, after: int) -> None:
        self.number = after
        super()._prepare_answers(after)

    def _set_up(self) -> None:
        super()._set_up()
        self._keep()

    def _resolve(self, how_many: object) -> None:
        super()._resolve(how_many)
        self._keep()

    def _resolved(self, done: int) -> None:
        if len(self.snapshots) < MAX_MOMENTS:
            self._keep(done)

    def _go_to(self, moment: Moment) -> None:
        super()._go_to(moment)
        self._keep()

    def _repeat(self, number: int, step: Step) -> None:
        super()._repeat(number, step)
        self._keep()

    def _act(self, number: int, step: Step) -> None:
        super()._act(number, step)
        self._keep()
