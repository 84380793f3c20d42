"""Playing a plan to the end of the last turn, and making up whatever it leaves open."""

from __future__ import annotations

from typing import Final, Literal

from manypaths.engine.choices import answers
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import PASS, Option, Question
from manypaths.engine.errors import BoundError, IllegalAction
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.state.game_state import State
from manypaths.engine.state.rng import Rng
from manypaths.engine.turn.following import Follower
from manypaths.model import terms
from manypaths.planning import alternatives
from manypaths.planning.goals import Goal
from manypaths.planning.plans import Attack, Plan, Play, time_of
from manypaths.planning.replies import Replies
from manypaths.planning.routine import Routine

_MOST_ACTS: Final = 400  # passes included
_MOST_ANSWERS: Final = 48
_PAYMENTS_TRIED: Final = 6
_ROUTINE_KINDS: Final = ("attack", "block", "order", "divide", "replacement", "spend")


class Playout(Routine):
    """A play that has become illegal is dropped. A new question is answered at random, unless it
    is of a kind that has a usual answer. `made` is the plan as it was really played.
    """

    def __init__(self, g: State, goal: Goal, replies: Replies, plan: Plan, rng: Rng) -> None:
        super().__init__(g, goal, replies)
        self.rng = rng
        self.left = plan.plays[::-1]  # the next is last
        self.picks = plan.picks
        self.reconsidered = ""  # the question that is to get another answer
        self.is_hurried = False  # no play waits for a later step
        self.made = Plan([], {})
        self.line: list[Answer] = []  # the player's own, passes and all
        self.asked: dict[str, int] = {}  # how often each question has been
        self.attack: Attack | None = None  # the player's last
        self.acts = 0

    def take_over(self, other: Playout) -> None:
        """Go on from where another stands, of whose position this one has a copy."""
        self.left, self.line, self.asked = other.left.copy(), other.line.copy(), other.asked.copy()
        self.made = Plan(other.made.plays.copy(), other.made.picks.copy())
        self.attack, self.replies_left = other.attack, other.replies_left

    def play(self) -> bool:
        """Say whether it came to an end, within the rules and the engine's bounds."""
        self.g.director = self
        try:
            while self.is_going_on() and not self._is_spent():
                if self.acts == _MOST_ACTS or not self.act(self._with_priority()):
                    return False
        except (IllegalAction, BoundError):
            return False
        finally:
            self.g.director = None
        return True

    def _is_spent(self) -> bool:
        """Whether the player has passed in their last end step, which leaves only the cleanup."""
        g = self.g
        is_last = g.step == terms.END_STEP and g.turn == self.goal.last_turn and not g.stack
        return is_last and g.passes > 0 and g.active == self.goal.seat

    def _with_priority(self) -> Option:
        g = self.g
        self.acts += 1
        if self.goal.has_not_begun(g):
            return PASS
        if not self.decides_for(g.priority):
            return self.expected_reply()
        action = self.next_action()
        self.line.append(answers.with_priority(g, action))
        if action is not PASS:
            self.made.plays.append(Play(g, self.line[-1]))
        elif g.step in (terms.BEGIN_COMBAT, terms.ATTACKERS) and not g.stack:
            self.attack = Attack(g) if g.active == self.goal.seat else self.attack
        return action

    def next_action(self) -> Option:
        while self.left and self._is_due(self.left[-1]):
            option = self.left.pop().option_in(self.g)
            if option is not None:
                return option
        return PASS

    def _is_due(self, play: Play) -> bool:
        return (self.is_hurried or play.time <= time_of(self.g)) and play.fits_stack(self.g)

    def select(self, question: Question) -> list[int]:
        g = self.g
        if g.over or not self.decides_for(question.player):
            return self.usual_picks(question)
        topic = f"{g.turn} {question.describe()}"
        times = self.asked[topic] = self.asked.get(topic, 0) + 1
        name = f"{topic} {times}"
        planned: list[int] | None = None
        if len(question.items) > 1 or question.low < question.high:
            self.note_open(name, question)
            planned = self._planned(question, name, f"{topic} {times - 1}")
        picks = self.usual_picks(question) if planned is None else planned
        self.line.append(answers.to_question(g, question, picks))
        if planned is not None:
            self.made.picks[name] = self.line[-1]
        return picks

    def note_open(self, name: str, question: Question) -> None:
        """Told of each question that has more than one answer."""

    def _planned(self, question: Question, name: str, last_name: str) -> list[int] | None:
        """None leaves it to the usual answer, whatever that may come to be."""
        picks = self._as_before(question, self.picks.get(name))
        if name == self.reconsidered:
            old = self.usual_picks(question) if picks is None else picks
            if isinstance(question, SourceQuestion):
                return self._other_payment(question, old)
            others = [answer for answer in self._every_answer(question) if answer != old]
            return self._any_of(others or [old])
        if picks is not None or question.kind in _ROUTINE_KINDS:
            return picks
        is_obvious = self.rng.below(2) == 0
        if isinstance(question, SourceQuestion):
            return alternatives.with_most_help(self.g, question) if is_obvious else []
        self.made.guessed.append(name)
        picks = self._as_before(question, self.made.picks.get(last_name)) if is_obvious else None
        return self._any_of(self._every_answer(question)) if picks is None else picks

    def _as_before(self, question: Question, answer: Answer | None) -> list[int] | None:
        return None if answer is None else Follower(self.g, [answer]).picks_for(question)

    def _other_payment(self, question: SourceQuestion, old: list[int]) -> list[int]:
        """Another of the two that are tried first, or one that differs by a single source."""
        obvious = [] if old else alternatives.with_most_help(self.g, question)
        if obvious != old and self.rng.below(2) == 0:
            return obvious
        near = alternatives.payments_near(self.g, question, old)
        self.rng.shuffle(near)
        for picks in near[:_PAYMENTS_TRIED]:
            if question.plan_for(picks) is not None:
                return picks
        return obvious

    def _every_answer(self, question: Question) -> list[list[int]]:
        every = alternatives.picks(self.g, question, [], _MOST_ANSWERS)
        is_number = question.kind in alternatives.NUMBER_KINDS
        return alternatives.at_the_ends(every) if is_number else every

    def _any_of(self, every: list[list[int]]) -> list[int]:
        return every[self.rng.below(len(every))]

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        """As on a search's first walk. It is for the proof to meet the other results."""
        return 1
