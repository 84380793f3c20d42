"""Small changes to a plan: a play added, dropped or moved, or another answer to a question."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import PASS, Option, Question
from manypaths.engine.state.game_state import State
from manypaths.engine.state.rng import Rng
from manypaths.engine.turn import legal_actions
from manypaths.model import terms
from manypaths.planning import alternatives
from manypaths.planning.goals import Goal
from manypaths.planning.plans import Plan, Play
from manypaths.planning.playout import Playout
from manypaths.planning.replies import Replies

# These are all in percent. A change is of the first of these kinds that comes up, or adds a play.
_CHECKING_A_GUESS: Final = 55
_ANSWERING: Final = 28
_DROPPING: Final = 22
_CROSSING: Final = 14
_HURRYING: Final = 6

# What may go with it.
_PUTTING_OFF: Final = 50  # a play that is dropped is made later
_REPLACING: Final = 30  # a play that is added takes the place of a later one
_ONE_MORE: Final = 25  # another play is added, and again
_FOLLOWING_UP: Final = 60  # a play that the change has made possible is made
_FLOATING: Final = 10  # plays that only float mana are among those that may be added
_ADVISED: Final = 35  # new questions get the answers that have done best
_ALL_OUT: Final = 12  # the creatures that were kept home attack again

# The odds of a moment's being picked for a play, and of a question's for another answer.
_AT_LEISURE: Final = 40
_IN_RESPONSE: Final = 5
_STEP_ODDS: Final[dict[str, int]] = {
    terms.ATTACKERS: 8, terms.BLOCKERS: 25, terms.FIRST_STRIKE_STEP: 15, terms.END_STEP: 8,
}  # fmt: skip
_OTHER_STEPS: Final = 2
_MINOR_KINDS: Final = ("attack", "payment", "order", "divide", "replacement", "spend")
_MAJOR_KIND: Final = 3
_GUESS: Final = 15


def _odds(g: State, seat: int) -> int:
    if g.stack:
        return _IN_RESPONSE
    if g.sorcery_timing(seat) or (g.active != seat and g.step == terms.END_STEP):
        return _AT_LEISURE
    return _STEP_ODDS.get(g.step, _OTHER_STEPS)


def _happens(rng: Rng, percent: int) -> bool:
    return rng.below(100) < percent


def _draw(rng: Rng, odds: list[int]) -> int:
    """A place, as likely as its odds."""
    left, place = rng.below(sum(odds)), 0
    while left >= odds[place]:
        left -= odds[place]
        place += 1
    return place


def _name(g: State, action: Option) -> str:
    """Its card tells a copy from what it copies."""
    card = None if action is PASS else g.objects[action.subject].card
    return action.label() if card is None else f"{card.name} {action.label()}"


class Variation(Playout):
    """It goes on from where another playout stood, and may make plays of its own."""

    def __init__(self, start: Playout, plan: Plan, familiar: set[str]) -> None:
        super().__init__(start.g.fork(), start.goal, start.replies, plan, start.rng)
        self.take_over(start)
        self.first_step = start.g.step
        self.familiar = familiar  # the plays that were possible at some point without the change
        self.noticed: set[str] = set()  # any others
        self.adds_at_once = False
        self.more_to_add = 0
        self.put_off: Play | None = None

    def next_action(self) -> Option:
        g, odds = self.g, _odds(self.g, self.goal.seat)
        action: Option | None = None
        if self.adds_at_once:
            self.adds_at_once, action = False, self._any_action()
        elif self.more_to_add and _happens(self.rng, odds):
            action = self._any_action()
            self.more_to_add -= int(action is not None)
        elif self.put_off is not None and self.acts > 1 and _happens(self.rng, odds):
            action = self.put_off.option_in(g)
            self.put_off = self.put_off if action is None else None
        elif odds == _AT_LEISURE or g.step == self.first_step:
            action = self._follow_up()
        return super().next_action() if action is None else action

    def _any_action(self) -> Option | None:
        g, floats = self.g, _happens(self.rng, _FLOATING)
        every = alternatives.actions(g)[1:]
        every = [action for action in every if floats or not alternatives.floats_mana(g, action)]
        return every[self.rng.below(len(every))] if every else None

    def _follow_up(self) -> Option | None:
        for action in legal_actions.list_options(self.g, self.g.priority)[1:]:
            name = _name(self.g, action)
            if name not in self.familiar and name not in self.noticed:
                self.noticed.add(name)
                if _happens(self.rng, _FOLLOWING_UP):
                    return action
        return None


class Original(Playout):
    """A plan as it stands, with a copy of each moment from which it could be varied."""

    def __init__(self, g: State, goal: Goal, replies: Replies, plan: Plan, rng: Rng) -> None:
        super().__init__(g, goal, replies, plan, rng)
        self.guessed = plan.guessed
        self.moments: list[Playout] = []
        self.moment_odds: list[int] = []
        self.played_at: list[int] = []  # the place of each play's moment
        self.questions: list[str] = []  # those that had more than one answer
        self.question_odds: list[int] = []
        self.asked_after: list[int] = []  # the place of the last moment before each
        self.familiar: set[str] = set()  # as for a variation

    def next_action(self) -> Option:
        g = self.g
        if self.goal.lets_pass(g):
            return super().next_action()
        self._keep_moment(_odds(g, self.goal.seat))
        self.familiar.update(
            [_name(g, option) for option in legal_actions.list_options(g, g.priority)]
        )
        action = super().next_action()
        if action is not PASS:
            self.played_at.append(len(self.moments) - 1)
        return action

    def play(self) -> bool:
        self._keep_moment(1)  # for questions that come before the player can do anything
        return super().play()

    def _keep_moment(self, odds: int) -> None:
        moment = Playout(self.g.fork(), self.goal, self.replies, Plan([], {}), self.rng)
        moment.take_over(self)
        self.moments.append(moment)
        self.moment_odds.append(odds)

    def note_open(self, name: str, question: Question) -> None:
        odds = 1 if question.kind in _MINOR_KINDS else _MAJOR_KIND
        self.questions.append(name)
        self.question_odds.append(_GUESS if name in self.guessed else odds)
        self.asked_after.append(len(self.moments) - 1)

    def varied(self, other: Plan, advice: dict[str, Answer]) -> Variation:
        """Once it has been played. It may borrow from the other plan, or take the advice."""
        rng = self.rng
        if self.questions and _happens(rng, _CHECKING_A_GUESS if self.guessed else _ANSWERING):
            return self._answered_otherwise()
        if self.played_at and _happens(rng, _DROPPING):
            variation = self._without_a_play()
        elif other.plays and _happens(rng, _CROSSING):
            return self._crossed_with(other)
        else:
            variation = self._from(_draw(rng, self.moment_odds))
            variation.is_hurried = _happens(rng, _HURRYING)
            variation.adds_at_once = not variation.is_hurried
            if variation.left and _happens(rng, _REPLACING):
                variation.left.pop(rng.below(len(variation.left)))
        picks = advice | variation.picks if _happens(rng, _ADVISED) else variation.picks
        if _happens(rng, _ALL_OUT):
            picks = {name: answer for name, answer in picks.items() if answer.kind != "attack"}
        variation.picks = picks
        while _happens(rng, _ONE_MORE):
            variation.more_to_add += 1
        return variation

    def _from(self, moment: int) -> Variation:
        return Variation(self.moments[moment], self.made, self.familiar)

    def _answered_otherwise(self) -> Variation:
        place = _draw(self.rng, self.question_odds)
        variation = self._from(self.asked_after[place])
        variation.reconsidered = self.questions[place]
        variation.made.guessed = self.guessed.copy()
        return variation

    def _without_a_play(self) -> Variation:
        variation = self._from(self.played_at[self.rng.below(len(self.played_at))])
        dropped = variation.left.pop()
        variation.put_off = dropped if _happens(self.rng, _PUTTING_OFF) else None
        return variation

    def _crossed_with(self, other: Plan) -> Variation:
        """From some moment on, it makes the plays of another plan that are still to be made."""
        variation = self._from(_draw(self.rng, self.moment_odds))
        done = [play.label for play in variation.made.plays]
        variation.left, variation.picks = [], variation.picks | other.picks
        for play in other.plays:
            if play.label in done:
                done.remove(play.label)
            else:
                variation.left.insert(0, play)
        return variation
