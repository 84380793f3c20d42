"""One person's seat at a game: passing for them between their stops, and undoing their moves."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from manypaths.engine import driver
from manypaths.engine.choices.decisions import DONE, Decision, Option
from manypaths.engine.driver import Driver
from manypaths.engine.queries import visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import ids_of
from manypaths.errors import BadInput
from manypaths.game.game import Game
from manypaths.game.loops import loop_in
from manypaths.game.table import moves, prompts, stops
from manypaths.game.table.board import board, trace_lines
from manypaths.game.table.moves import Goal, Move
from manypaths.game.table.recap import recaps
from manypaths.game.table.stops import Habits
from manypaths.game.view import View

Opponents = Callable[[View, Decision], Option]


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
        has_priority = decision is not None and decision.kind == "priority"
        if move.go is not None:
            self._pass_until(move.go, has_priority)
            return
        moves.answer(self.running, move)
        verb = "" if move.option is None else move.option[0]
        if has_priority:
            habits.ask_payment = move.ask_payment
        if has_priority and verb != "pass":
            habits.stop_passing()
            habits.holding = move.hold or verb == "make mana" or move.repeat is not None

    def _pass_until(self, goal: Goal, has_priority: bool) -> None:
        g, habits = self.running.state, self.habits
        if not has_priority or goal not in ("resolve_all", "next_turn", "own_turn"):
            raise BadInput("in a game, go is resolve_all, next_turn or own_turn, with priority")
        if goal == "resolve_all":
            habits.let_resolve = ids_of(g.stack)
        elif goal == "next_turn":
            habits.passing_turn = g.turn
        else:
            habits.yielding_since = g.turn
        self.running.answer(0)

    def concede(self) -> None:
        self.running.concede(self.habits.seat)

    def _refuse_unseen(self, decision: Decision, option: Option) -> None:
        """The usual refusal would name the card."""
        g = self.running.state
        if option not in decision.options and 0 <= option.subject < len(g.objects):
            if not visibility.knows(g, self.habits.seat, g.objects[option.subject]):
                raise moves.refusal("400.2", "that is not among the options")

    def advance(self, opponents: Opponents, keep_going: Callable[[], bool], paced: bool) -> None:
        """Go on until the player is asked or loses; if `paced`, only until there is news."""
        running, habits = self.running, self.habits
        seen, player = _look(running.state), running.state.players[habits.seat]
        was_out = player.lost
        while (decision := running.decision) is not None and not self.is_asked:
            if not habits.is_yielding(running.state):
                habits.yielding_since = -1
            own = decision.player == habits.seat
            usual = self._without_asking(decision) if own else None
            at_priority = decision.kind == "priority"
            if own and usual is None:
                habits.asked.append(len(running.log))
                if at_priority:
                    habits.actions.append(len(running.log))
                    habits.passing_turn, habits.holding = -1, False
                return
            is_news = player.lost != was_out or (paced and _look(running.state) != seen)
            if (at_priority and is_news) or not keep_going():
                return
            running.choose(
                usual or opponents(View(running, decision.player, Game._around), decision)
            )

    def _without_asking(self, decision: Decision) -> Option | None:
        habits, g = self.habits, self.running.state
        if moves.needs_no_asking(decision, habits.ask_payment or habits.stops.ask_payment):
            return DONE
        first = decision.options[0]
        if decision.kind == "attack" and habits.is_passing(g) and first.verb != "attack":
            return first
        if decision.kind == "replacement" and _are_of_one_line(decision.options):
            return first
        if decision.kind != "priority" or stops.is_a_stop(g, decision, habits):
            return None
        return first

    def _earlier(self, whole_action: bool) -> int | None:
        marks = self.habits.actions if whole_action else self.habits.asked
        first, now = self.running.checkpoints[0].answered, len(self.running.log)
        return max((mark for mark in marks if first <= mark < now), default=None)

    def undo(self, whole_action: bool = False) -> None:
        """Go back to when the player was last asked, or last asked what to do with priority."""
        habits, answered = self.habits, self._earlier(whole_action)
        if answered is None:
            raise moves.refusal("", "there is no earlier decision to go back to")
        self.running = self.running.rebuilt(answered)
        habits.forget_after(answered)
        habits.stop_passing()

    def _is_mid_action(self) -> bool:
        running = self.running
        began = running.last_priority
        own = began < len(running.log) and self.habits.actions[-1:] == [began]
        return own and running.log[began].verb != "pass"

    def _may_have_looped(self) -> bool:
        """Finding a loop is slow, and needs something of the player's that can happen again."""
        g, decision = self.running.state, self.running.decision
        if decision is None or decision.kind != "priority" or not self.is_asked:
            return False
        recent = {
            (option.verb, option.name) for option in self.running.log[-driver.LONGEST_ROUND :]
        }
        return any(obj.controller == self.habits.seat for obj in g.stack) or any(
            (option.verb, option.name) in recent for option in decision.options[1:]
        )

    def to_json(self, since: int = 0) -> dict[str, Any]:
        """All that the player may know, with the trace from its line `since`."""
        g, seat, decision = self.running.state, self.habits.seat, self.running.decision
        since = min(since, len(g.trace))
        notes = [note.seen_by(seat) for note in g.trace[since:]]
        loop = loop_in(self.running) if self._may_have_looped() else None
        return {
            "seat": seat,
            "board": board(g, seat),
            "decision": prompts.describe(g, decision) if decision and self.is_asked else None,
            "loop": None if loop is None else asdict(loop),
            "top_ability": stops.top_ability(g),
            "yielding": self.habits.is_yielding(g),
            "waiting": decision is not None and not self.is_asked,
            "can_undo": self._earlier(False) is not None,
            "can_cancel": self.is_asked and self._is_mid_action(),
            "stops": self.habits.stops.model_dump(),
            "trace_from": since,
            "trace": trace_lines(notes),
            "recaps": recaps(g.trace, seat, since),
        }


def _are_of_one_line(effects: list[Option]) -> bool:
    """As in "This land enters tapped. As it enters, choose a color", which is done as written."""
    return len({(effect.subject, effect.text) for effect in effects}) == 1


def _look(g: State) -> object:
    """What a watcher would notice a change in."""
    permanents = [(obj.id, obj.attacking, obj.blocking) for obj in g.battlefield]
    return g.turn, permanents, [obj.id for obj in g.stack], [player.life for player in g.players]
