"""A scenario that goes on by hand: one person plays every side, and sees everything."""

from dataclasses import asdict, dataclass
from typing import Any

from manypaths.engine import driver
from manypaths.engine.choices.decisions import DONE, NO, Decision
from manypaths.engine.errors import IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.engine.state.trace import HEADINGS
from manypaths.engine.turn import loops
from manypaths.errors import BadInput
from manypaths.game.loops import loop_in
from manypaths.game.table import moves, prompts
from manypaths.game.table.board import board, trace_lines
from manypaths.game.table.moves import Goal, Move
from manypaths.model import terms
from manypaths.scenarios import story
from manypaths.scenarios.documents import Data
from manypaths.scenarios.snapshots import MAX_MOMENTS, WatchedRun


@dataclass(frozen=True)
class Moment:
    """A position, which `script` and then so many of the small moves lead to."""

    state: State
    script: list[Data]
    moves: int


class Sandbox:
    """Plays a scenario's script, and then takes moves.

    `moments` holds the position at each priority that followed some event, and `at_rest` how many
    of the moves had been made when the last action or run of passes was over.
    """

    def __init__(self, scenario: Data) -> None:
        run = WatchedRun(scenario)
        self.scenario = scenario
        self.problems = run.problems
        self.names = run.names
        self.script = run.snapshots[-1].script  # as far as it could be played
        self.moments = [Moment(snapshot.state, snapshot.script, 0) for snapshot in run.snapshots]
        state = self.moments[-1].state.copy()
        state.hands_on = state.all_seats()
        self.running = driver.start(state)
        self.moves: list[Move] = []
        self.at_rest = 0
        self._small_moves: list[Move] = []  # the same, passing a resolution or a step at a time
        self._goal: Goal | None = None
        self._began = (0, "", 0)  # the turn, step and resolutions at which the goal was set
        self._ask_payment = False

    @property
    def g(self) -> State:
        return self.running.state

    @property
    def is_fighting(self) -> bool:
        """Whether the next choices are those of a combat."""
        g, decision = self.g, self.running.decision
        if decision is not None and decision.kind in ("attack", "block"):
            return True
        has_attackers = any(obj.attacking >= 0 for obj in g.battlefield)
        return has_attackers and not g.stack and terms.COMBAT_DAMAGE in g.upcoming

    def move(self, move: Move) -> None:
        """After an `IllegalAction`, priority may have been passed; nothing else has changed."""
        decision = self.running.decision
        if decision is not None and decision.kind == "priority":
            self._ask_payment = move.ask_payment
            self._with_priority(move)
        else:
            moves.answer(self.running, move)
            assert decision is not None
            if move.declare is not None or _breaks_into_loop(decision, move):
                self._goal = None
        if move.go is None:
            self._small_moves.append(move)
        self._go_on()
        self.moves.append(move)
        if self.running.decision is None or self.running.decision.kind == "priority":
            self.at_rest = len(self.moves)
            if len(self.running.log) > self.running.checkpoints[-1].answered + driver.LONGEST_ROUND:
                self.running.checkpoint()  # from which to look for a loop

    def _with_priority(self, move: Move) -> None:
        g = self.g
        if move.go is not None:
            if move.go == "own_turn":
                raise BadInput("in the judge every turn is yours; go to next_turn")
            if move.go.startswith("resolve") and not g.stack:
                raise moves.refusal("117.4", "the stack is empty")
            if move.go == "attack" and terms.ATTACKERS not in g.upcoming:
                raise moves.refusal("508.1", "attackers can no longer be declared this turn")
            self._goal, self._began = move.go, (g.turn, g.step, g.resolutions)
            self._pass()
            return
        if move.repeat is not None:
            moves.answer(self.running, move)
            return
        seat = g.priority if move.by is None else move.by
        if move.option is None or move.option[0] == "pass":
            raise BadInput("with priority, a move is an action's option, go or repeat")
        if seat not in [player.id for player in g.apnap()]:
            raise BadInput(f"seat {seat} is not in the game")
        while g.priority != seat and not g.over:
            self.running.answer(0)
        moves.answer(self.running, move)

    def _go_on(self) -> None:
        while (decision := self.running.decision) is not None:
            if decision.kind == "priority":
                self._keep()
                if self._has_arrived():
                    self._goal = None
                    return
                self._pass()
            elif moves.needs_no_asking(decision, self._ask_payment):
                self.running.choose(DONE)
            elif not self._skip_attack(decision):
                return
        self._keep()

    def _pass(self) -> None:
        g = self.g
        if not g.passes and (g.stack or g.step != terms.CLEANUP):
            self._small_moves.append(Move(go="resolve" if g.stack else "next_step"))
        self.running.answer(0)

    def _skip_attack(self, decision: Decision) -> bool:
        """On the way to the next turn nobody attacks, unless they must."""
        if self._goal != "next_turn" or decision.kind != "attack":
            return False
        try:
            moves.answer(self.running, Move(declare=[]))
        except (IllegalAction, BadInput):
            return False
        self._small_moves.append(Move(declare=[]))
        return True

    def _has_arrived(self) -> bool:
        g, (turn, step, resolutions) = self.g, self._began
        if self._goal == "resolve":
            return g.resolutions != resolutions or not g.stack
        if self._goal == "resolve_all":
            return not g.stack
        if self._goal == "next_step":
            return (g.turn, g.step) != (turn, step) and g.step != terms.CLEANUP
        if self._goal == "attack":
            return g.turn != turn or terms.ATTACKERS not in g.upcoming or g.step == terms.ATTACKERS
        if self._goal == "next_turn":
            return g.turn != turn and terms.MAIN1 not in g.upcoming
        return True

    def _keep(self) -> None:
        """A step in which nothing happened is no moment of its own."""
        before = len(self.moments[-2].state.trace) if len(self.moments) > 1 else -1
        latest, script = self.moments[-1].state.trace, self.moments[-1].script
        idle = before >= 0 and all(line["kind"] != "event" for line in trace_lines(latest[before:]))
        if len(latest) < len(self.g.trace):
            if idle or len(self.moments) > 2 * MAX_MOMENTS:
                self.moments.pop()
            self.moments.append(Moment(self.g.copy(), script, len(self._small_moves)))

    def position(self, at: int | None) -> State:
        """The game at one of its moments, or with None, as it stands."""
        if at is not None and not 0 <= at < len(self.moments):
            raise BadInput(f"there is no moment {at}; they are 0 to {len(self.moments) - 1}")
        return self.g if at is None else self.moments[at].state

    def way_to(self, at: int) -> dict[str, Any]:
        """A script and moves that end at one of the moments, for going on from there."""
        moment = self.moments[at]
        made = [
            move.model_dump(exclude_defaults=True) for move in self._small_moves[: moment.moves]
        ]
        return {"script": moment.script, "moves": made}

    def to_json(self, at: int | None = None) -> dict[str, Any]:
        """`moments` says how many lines of the trace had been written by each."""
        decision = self.running.decision if at is None else None
        lines = story.lines_of(self.g.trace)
        has_events = any(line.kind not in HEADINGS for line in lines)
        loop = loop_in(self.running) if at is None else None
        return {
            "loop": loop and asdict(loop),
            "answer": story.short_answer(lines) if has_events else "",
            "deciding_rules": story.chief_rules(lines),
            "board": board(self.position(at), None),
            "decision": None if decision is None else prompts.describe(self.g, decision, True),
            "trace": trace_lines(self.g.trace),
            "moments": [len(moment.state.trace) for moment in self.moments],
            "at": at,
            "resume": None if at is None else self.way_to(at),
            "at_rest": self.at_rest,
            "problems": self.problems,
        }


def _breaks_into_loop(decision: Decision, move: Move) -> bool:
    question = decision.question
    return question is not None and question.rule == loops.SHORTCUT and move.option == NO.key()
