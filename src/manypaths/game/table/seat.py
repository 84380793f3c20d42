"""One person's seat at a game: passing for them between their stops, and undoing their moves."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from manypaths.engine import driver
from manypaths.engine.choices.decisions import DONE, Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.queries import visibility
from manypaths.engine.state.game_state import State
from manypaths.errors import BadInput
from manypaths.game.game import Game
from manypaths.game.loops import loop_in
from manypaths.game.table import moves, prompts
from manypaths.game.table.board import board, trace_lines
from manypaths.game.table.moves import Move
from manypaths.game.view import View
from manypaths.model import terms
from manypaths.scenarios.schema import StepName

Opponents = Callable[[View, Decision], Option]
_IDLE = ("pass", "make mana")


class Stops(BaseModel):
    """The steps in which a player is asked, if they have something to do."""

    model_config = ConfigDict(extra="forbid")

    own: list[StepName] = Field(default=["main1", "blockers", "main2"], max_length=20)
    others: list[StepName] = Field(default=["attackers", "blockers", "end"], max_length=20)
    full_control: bool = Field(default=False, description="Stop at every priority.")
    ask_payment: bool = Field(
        default=False, description="Stop before every payment, to show the plan."
    )


class Habits(BaseModel):
    """What a seat remembers besides the game."""

    seat: int = 0
    stops: Stops = Stops()
    asked: list[int] = []  # how many answers had been given each time that the player was asked
    actions: list[int] = []  # those of them at which the player had priority
    passing_turn: int = -1
    ask_payment: bool = False  # for the action under way

    def forget_after(self, answered: int) -> None:
        self.asked = [it for it in self.asked if it <= answered]
        self.actions = [it for it in self.actions if it <= answered]


class Seat:
    def __init__(self, running: Driver, habits: Habits) -> None:
        self.running = running
        self.habits = habits

    @classmethod
    def join(cls, new_game: Game, habits: Habits) -> "Seat":
        """Sit down at a game that has not begun."""
        state = new_game._driver.checkpoints[0].state.copy()
        state.hands_on = 1 << habits.seat
        return cls(driver.start(state), habits)

    @classmethod
    def resume(cls, game: Game, habits: Habits) -> "Seat":
        """Sit down again at a game that was saved, and may have had to go back a little."""
        habits.forget_after(len(game._driver.log))
        return cls(game._driver, habits)

    @property
    def is_asked(self) -> bool:
        asked = self.habits.asked
        return self.running.decision is not None and asked[-1:] == [len(self.running.log)]

    def move(self, move: Move) -> None:
        decision, habits = self.running.decision, self.habits
        if decision is not None and not self.is_asked:
            raise moves.refusal("117.1", "it is not your decision")
        if decision is not None and move.option is not None:
            self._refuse_unseen(decision, Option(*move.option))
        if move.go == "next_turn" and decision is not None and decision.kind == "priority":
            habits.passing_turn = self.running.state.turn
            self.running.answer(0)
        elif move.go is not None:
            raise BadInput("in a game, go can only be next_turn, and only with priority")
        else:
            moves.answer(self.running, move)
        if decision is not None and decision.kind == "priority":
            habits.ask_payment = move.ask_payment

    def _refuse_unseen(self, decision: Decision, option: Option) -> None:
        """The usual refusal would name the card."""
        g = self.running.state
        if option not in decision.options and 0 <= option.subject < len(g.objects):
            if not visibility.knows(g, self.habits.seat, g.objects[option.subject]):
                raise moves.refusal("400.2", "that is not among the options")

    def advance(self, opponents: Opponents, keep_going: Callable[[], bool], paced: bool) -> None:
        """Go on until the player is asked; if `paced`, only until there is something new to see."""
        running, habits = self.running, self.habits
        seen = _look(running.state)
        while (decision := running.decision) is not None and not self.is_asked:
            own = decision.player == habits.seat
            usual = self._without_asking(decision) if own else None
            at_priority = decision.kind == "priority"
            if own and usual is None:
                habits.asked.append(len(running.log))
                if at_priority:
                    habits.actions.append(len(running.log))
                    habits.passing_turn = -1
                return
            if (paced and at_priority and _look(running.state) != seen) or not keep_going():
                return
            running.choose(
                usual or opponents(View(running, decision.player, Game._around), decision)
            )

    def _without_asking(self, decision: Decision) -> Option | None:
        habits, g = self.habits, self.running.state
        if moves.needs_no_asking(decision, habits.ask_payment or habits.stops.ask_payment):
            return DONE
        passing = habits.passing_turn == g.turn
        if decision.kind == "attack" and passing and decision.options[0].verb != "attack":
            return decision.options[0]
        if decision.kind != "priority" or self._stops_here(g, decision, passing):
            return None
        return decision.options[0]

    def _stops_here(self, g: State, decision: Decision, passing: bool) -> bool:
        seat, stops = self.habits.seat, self.habits.stops
        can_act = any(option.verb not in _IDLE for option in decision.options)
        if g.stack and g.stack[-1].controller != seat and can_act:
            return True
        if passing:
            return False
        if stops.full_control or self.running.log[-1].verb == "make mana":
            return True
        if g.stack or (g.step == terms.ATTACKERS and not g.attacked):
            return False
        if g.players[seat].pool and can_act:
            return True
        wanted = stops.own if g.active == seat else stops.others
        return g.step in wanted and (can_act or (g.active == seat and g.step == terms.MAIN1))

    def _earlier(self, whole_action: bool) -> int | None:
        marks = self.habits.actions if whole_action else self.habits.asked
        first, now = self.running.checkpoints[0].answered, len(self.running.log)
        return max((it for it in marks if first <= it < now), default=None)

    def undo(self, whole_action: bool = False) -> None:
        """Go back to when the player was last asked, or last asked what to do with priority."""
        habits, answered = self.habits, self._earlier(whole_action)
        if answered is None:
            raise moves.refusal("", "there is no earlier decision to go back to")
        self.running = self.running.rebuilt(answered)
        habits.forget_after(answered)
        habits.passing_turn = -1

    def _is_mid_action(self) -> bool:
        running = self.running
        began = running.last_priority
        own = began < len(running.log) and self.habits.actions[-1:] == [began]
        return own and running.log[began].verb != "pass"

    def to_json(self, since: int = 0) -> dict[str, Any]:
        """All that the player may know, with the trace from its line `since`."""
        g, seat, decision = self.running.state, self.habits.seat, self.running.decision
        since = min(since, len(g.trace))
        notes = [note.seen_by(seat) for note in g.trace[since:]]
        loop = loop_in(self.running) if self.is_asked else None
        return {
            "seat": seat,
            "board": board(g, seat),
            "decision": prompts.describe(g, decision) if decision and self.is_asked else None,
            "loop": None if loop is None else asdict(loop),
            "waiting": decision is not None and not self.is_asked,
            "can_undo": self._earlier(False) is not None,
            "can_cancel": self.is_asked and self._is_mid_action(),
            "stops": self.habits.stops.model_dump(),
            "trace_from": since,
            "trace": trace_lines(notes),
        }


def _look(g: State) -> object:
    """What a watcher would notice a change in."""
    permanents = [(obj.id, obj.attacking, obj.blocking) for obj in g.battlefield]
    return g.turn, permanents, [obj.id for obj in g.stack], [it.life for it in g.players]
