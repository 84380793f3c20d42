"""Stepping a game from decision to decision, with copying and undoing.

A position in which a player has priority is plain data and copies directly. Anywhere else the
game is in the middle of a coroutine, so a copy starts from a checkpoint and replays the answers.
"""

from __future__ import annotations

from collections.abc import Coroutine
from typing import Any, Final

from manypaths.engine import fixing, redealing
from manypaths.engine.choices.answers import Recorder
from manypaths.engine.choices.decisions import DONE, NO, Decision, Option
from manypaths.engine.choices.questions import OpenQuestion
from manypaths.engine.errors import BoundError, IllegalAction
from manypaths.engine.queries import position_key
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY
from manypaths.engine.state.trace import Note
from manypaths.engine.turn import priority, shortcuts
from manypaths.engine.turn.shortcuts import Loop, Moment
from manypaths.engine.verdict import Verdict

LONGEST_ROUND: Final = 80  # answers
_LOGGED_APART: Final = ("redeal", "repeat", "concede", fixing.FIX)
_DECLARING: Final = ("attack", "block", "don't attack", "don't block")


class Checkpoint:
    """A position that nobody changes, and how many answers had been given by then."""

    def __init__(self, state: State, answered: int) -> None:
        self.state = state
        self.answered = answered
        # For a loaded game: the answers since, and the trace as it was told when they were given.
        self.sequel: list[Option] = []
        self.told: list[Note] = []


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
            while decision.player in self.state.conceding:
                decision = self.running.send(_least_answer(decision))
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
            elif entry.verb == fixing.FIX:
                self.fix(entry)
            elif entry.verb == "repeat":
                self.repeat(entry.number)
            elif entry.verb == "concede":
                self.concede(entry.subject)
            else:
                self.choose(entry, True)

    def key(self, seat: int = NOBODY) -> str:
        """In the midst of something, the answers since the last priority are part of it."""
        decision = self.decision
        if decision is None or decision.kind == "priority":
            return position_key.key_of(self.state, seat)
        said = [option for option in self.log[self.last_priority :] if option.verb != fixing.FIX]
        asked = f"{decision.player} {decision.kind}"
        if seat != NOBODY:
            said = [option for option in said if option.verb in _DECLARING]
        if seat == decision.player and decision.question is not None:
            said += [decision.question.items[place] for place in decision.picks]
        if seat in (NOBODY, decision.player):
            asked += f" {decision.prompt} {sorted([option.label() for option in decision.options])}"
        return f"{position_key.key_of(self.state, seat, said)}\n{asked}"

    def loop(self) -> Loop | None:
        """The loop that the player with priority has just been round, if it can go on (732.1b)."""
        if self.decision is None or self.decision.kind != "priority":
            return None
        first = max(self.checkpoints[0].answered, len(self.log) - LONGEST_ROUND)
        for place in range(first, len(self.log)):
            if self.log[place].verb in _LOGGED_APART:
                first = place + 1
        if not self._may_go_round(self.decision, self.log[first:]):
            return None
        twin, recorder = self.rebuilt(first), Recorder()
        moments: list[Moment] = []
        for option in self.log[first:]:
            assert twin.decision is not None
            if twin.decision.kind == "priority":
                moments.append(Moment(twin.state, len(recorder.answers)))
            recorder.add(twin.state, twin.decision, option)
            twin.choose(option, True)
        moments.append(Moment(self.state, len(recorder.answers)))
        return shortcuts.recognise(self.state, moments, recorder.answers)

    def _may_go_round(self, decision: Decision, recent: list[Option]) -> bool:
        """A quick test: their own object is to resolve, or they can do again what they did."""
        stack = self.state.stack
        if stack and stack[-1].controller == decision.player:
            return True
        done = {(option.verb, option.name) for option in recent}
        return any((option.verb, option.name) in done for option in decision.options[1:])

    def repeat(self, times: int) -> None:
        """Propose to go round that loop so many more times (732.2a). It is logged as one answer."""
        loop = self.loop()
        if loop is None:
            reason = "the last actions are not a round of a loop that gains something"
            raise IllegalAction(Verdict().add("732.1b 732.2a", reason))
        try:
            shortcuts.rehearse(self.state, loop, times)
        except BoundError as bound:  # no rule forbids it, and the game can go on
            raise IllegalAction(Verdict().add("", str(bound))) from None
        self.log.append(Option("repeat", number=times))
        self.running = shortcuts.propose_and_play(self.state, loop, times)
        self._resume(None)

    def concede(self, seat: int) -> None:
        """104.3a. It is logged as an answer.

        If others play on, whatever is under way is finished first, declining for that player.
        """
        g, decision = self.state, self.decision
        staying = [player.id for player in g.apnap() if player.id not in g.conceding]
        if decision is None or seat not in staying:
            reason = "the game is over" if decision is None else "that player is out of the game"
            raise IllegalAction(Verdict().add("104.3a", reason))
        self.log.append(Option("concede", seat))
        g.conceding = [*g.conceding, seat]
        if len(staying) == 2 or decision.kind == "priority":
            self.running.close()
            self.running = _let_go_and_play(g)
            self._resume(None)
        elif decision.player == seat:
            self._resume(_least_answer(decision))

    def redeal(self, seat: int, seed: int) -> None:
        decision = self.decision
        shown = [] if decision is None else [option.subject for option in decision.options]
        at_priority = decision is not None and decision.kind == "priority"
        if at_priority and decision is not None and decision.player != seat:
            shown = []
        redealing.redeal(self.state, seat, seed, shown)
        self.state.hands_on = 0  # nobody sits at a game that a bot imagines
        self.log.append(redeal_entry(seat, seed))
        self._offer_again()

    def fix(self, entry: Option) -> None:
        fixing.apply(self.state, entry)
        self.log.append(entry)
        self._offer_again()

    def _offer_again(self) -> None:
        """What the player with priority can do may have changed."""
        if self.decision is not None and self.decision.kind == "priority":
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
        entries, known = self.log[start.answered : answered], len(start.sequel)
        if known and entries[:known] == start.sequel:
            twin.replay(start.sequel)
            twin.state.trace, entries = start.told.copy(), entries[known:]
        twin.replay(entries)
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
        while answered >= 0 and self.log[answered].verb in ("redeal", fixing.FIX):
            answered -= 1
        return self.rebuilt(answered) if answered >= self.checkpoints[0].answered else None


def _least_answer(decision: Decision) -> int:
    """The place of the option that stops or declines, or else of the first."""
    for place, option in enumerate(decision.options):
        if option is DONE or option is NO:
            return place
    return 0


async def _let_go_and_play(g: State) -> None:
    await priority.let_go(g)
    await priority.play(g)


def start(state: State) -> Driver:
    return Driver(state.copy(), [Checkpoint(state, 0)], [])
