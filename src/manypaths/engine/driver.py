"""Stepping a game from decision to decision, with copying and undoing.

A position in which a player has priority is plain data and copies directly. Anywhere else the
game is in the middle of a coroutine, so a copy starts from a checkpoint and replays the answers.
"""

from __future__ import annotations

from collections.abc import Coroutine
from typing import Any

from manypaths.engine import redealing
from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.choices.questions import OpenQuestion
from manypaths.engine.errors import BoundError, IllegalAction
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import priority
from manypaths.engine.verdict import Verdict


class Checkpoint:
    """A position that nobody changes, and how many answers had been given by then."""

    def __init__(self, state: State, answered: int) -> None:
        self.state = state
        self.answered = answered


def redeal_entry(seat: int, seed: int) -> Option:
    """A redeal is logged with the answers, so that it is replayed with them."""
    return Option("redeal", seat, seed)


class Driver:
    """A running game. It takes `state` over; without a checkpoint it can only go forward."""

    def __init__(self, state: State, checkpoints: list[Checkpoint], log: list[Option]) -> None:
        self.state = state
        self.checkpoints = checkpoints
        self.log = log
        self.last_priority = len(log)  # how many answers had been given at the last priority
        self.decision: Decision | None = None
        self.running: Coroutine[Any, Any, None] = priority.play(state)
        self._resume(None)

    def _resume(self, place: int | None) -> None:
        self.decision = None
        try:
            decision: Decision = self.running.send(place)
        except StopIteration:
            return
        self.decision = decision
        if decision.kind == "priority":
            self.last_priority = len(self.log)

    def choose(self, option: object, trusted: bool = False) -> None:
        decision = self.decision
        if decision is None:
            raise IllegalAction(Verdict().add("104.1", "the game is over"))
        for place, offered in enumerate(decision.options):
            if offered is option or offered == option:
                self.answer(place)
                return
        question = decision.question
        if isinstance(question, OpenQuestion) and isinstance(option, Option):
            try:
                place = question.place_for(option, trusted)
            except BoundError as bound:  # no rule forbids it, and the game can go on
                raise IllegalAction(Verdict().add("", str(bound))) from None
            if place >= 0:
                self.answer(place)
                return
        raise IllegalAction(priority.objections(self.state, decision, option))

    def answer(self, place: int) -> None:
        assert self.decision is not None
        self.log.append(self.decision.options[place])
        self._resume(place)

    def replay(self, entries: list[Option]) -> None:
        for entry in entries:
            if entry.verb == "redeal":
                self.redeal(entry.subject, entry.number)
            else:
                self.choose(entry, True)

    def redeal(self, seat: int, seed: int) -> None:
        decision = self.decision
        shown = [] if decision is None else [option.subject for option in decision.options]
        at_priority = decision is not None and decision.kind == "priority"
        if at_priority and decision is not None and decision.player != seat:
            shown = []
        redealing.redeal(self.state, seat, seed, shown)
        self.state.hands_on = 0  # nobody sits at a game that a bot imagines
        self.log.append(redeal_entry(seat, seed))
        if at_priority:  # what the player with priority can do may have changed
            self.running = priority.play(self.state)
            self._resume(None)

    def checkpoint(self) -> Checkpoint:
        """The last position at which a player was asked what to do with priority."""
        newest = self.checkpoints[-1]
        if newest.answered < self.last_priority:
            there = self if self.last_priority == len(self.log) and self.decision else None
            state = (there or self.rebuilt(self.last_priority)).state
            newest = Checkpoint(state.copy(), self.last_priority)
            self.checkpoints = [*self.checkpoints, newest]
        return newest

    def rebuilt(self, answered: int) -> Driver:
        """The game as it was after so many answers."""
        kept = [checkpoint for checkpoint in self.checkpoints if checkpoint.answered <= answered]
        start = kept[-1]
        twin = Driver(start.state.copy(), kept, self.log[: start.answered])
        twin.replay(self.log[start.answered : answered])
        return twin

    def copy(self) -> Driver:
        decision = self.decision
        if decision is None or decision.kind == "priority":
            twin = Driver(self.state.copy(), self.checkpoints, self.log.copy())
            twin.last_priority = self.last_priority
            return twin
        self.checkpoint()
        return self.rebuilt(len(self.log))

    def undone(self) -> Driver | None:
        """The game at the decision before; None if there is none to go back to."""
        answered = len(self.log) - 1
        while answered >= 0 and self.log[answered].verb == "redeal":
            answered -= 1
        return self.rebuilt(answered) if answered >= self.checkpoints[0].answered else None


def start(state: State) -> Driver:
    return Driver(state.copy(), [Checkpoint(state, 0)], [])
