"""Playing a line again: the same answers, in a position that need only be like the first."""

from __future__ import annotations

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import answers, asking
from manypaths.engine.choices.answers import PRIORITY, Answer
from manypaths.engine.choices.decisions import PASS, Director, Option, Question
from manypaths.engine.choices.questions import OpenQuestion
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.mana.payment import Supply
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY
from manypaths.engine.turn import legal_actions, priority
from manypaths.engine.verdict import QUICK

NOTHING_IS_NEW: Final = 1 << 60
_MOST_PASSES: Final = 500  # in a row, that the line does not call for


def every_action(g: State) -> list[Option]:
    """What the player with priority can do, mana abilities included. Passing is first."""
    seat = g.priority
    options = legal_actions.list_options(g, seat).copy()
    supply, listed = Supply(g, seat), set(options)
    for number in g.index.sources:
        obj = g.objects[number]
        for place, ability in enumerate(obj.now.abilities.numbered):
            if ability.is_mana and obj.controller == seat and not (ability.cost.tap and obj.tapped):
                option = Option("make mana", obj.id, place, "", obj.name(), ability.text)
                if option not in listed:
                    if activating.can_activate(g, seat, obj, ability, supply, QUICK):
                        options.append(option)
    return options


@mypyc_attr(allow_interpreted_subclasses=True)
class Follower(Director):
    """Gives a line's answers as their turns come. Other questions get their usual answers."""

    def __init__(self, g: State, line: list[Answer], first_new: int = NOTHING_IS_NEW) -> None:
        self.g = g
        self.left = line[::-1]  # the next is last
        self.first_new = first_new  # as for `Answer.among`
        self.has_met_chance = False

    def counts_rounds(self) -> bool:
        return True

    def chooses_payment(self) -> bool:
        return True

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        self.has_met_chance = True
        answer = self._take(seat, kind, "")
        return 0 if answer is None else answer.options[0].number

    def select(self, question: Question) -> list[int]:
        picks = self.picks_for(question)
        return question.default() if picks is None else picks

    def picks_for(self, question: Question) -> list[int] | None:
        """The line's answer, if it has one and that is legal."""
        answer = self._take(question.player, question.kind, question.describe())
        if answer is None:
            return None
        if isinstance(question, OpenQuestion):
            question.place_for(answer.options[0])
        picks = answer.among(self.g, question.items, self.first_new)
        if picks is None:
            return None
        while not question.is_complete(picks) and question.next_picks(picks):
            picks.append(question.next_picks(picks)[0])
        if isinstance(question, SourceQuestion) and question.plan_for(picks) is None:
            return None
        return picks if question.objections(picks).clear() else None

    def _take(self, seat: int, kind: str, prompt: str) -> Answer | None:
        for place in range(len(self.left) - 1, -1, -1):
            answer = self.left[place]
            if answer.kind == PRIORITY:
                break
            if answer.seat == seat and answer.kind == kind and answer.prompt == prompt:
                return self.left.pop(place)
        return None

    def _next_with_priority(self) -> int:
        place = len(self.left) - 1
        while place >= 0 and self.left[place].kind != PRIORITY:
            place -= 1
        return place

    def next_action(self) -> Option | None:
        """What the line does with priority, if its time has come and it is legal."""
        g, place = self.g, self._next_with_priority()
        if place < 0:
            return None
        answer = self.left[place]
        if answer.seat != g.priority or answer.prompt != answers.stage(g):
            return None
        option = PASS
        if answer.is_action():
            makes_mana = answer.options[0].verb == "make mana"
            offered = every_action(g) if makes_mana else legal_actions.list_options(g, g.priority)
            picks = answer.among(g, offered, self.first_new)
            if picks is None:
                return None
            option = offered[picks[0]]
        del self.left[place:]
        return option

    def act(self, option: Option) -> bool:
        return asking.finish(priority.act(self.g, option, QUICK))

    def play(self, seat: int, ends_at: str = "", stops_for: int = NOBODY) -> bool:
        """Follow the line of `seat` to its end, and say whether that could be done.

        It ends with the game; or once its answers are given, when `seat` has priority at the stage
        `ends_at`; or as soon as `stops_for` has priority.
        """
        g, director = self.g, self.g.director
        g.director = self
        try:
            return self._play(seat, ends_at, stops_for)
        finally:
            g.director = director

    def _play(self, seat: int, ends_at: str, stops_for: int) -> bool:
        g, passes = self.g, 0
        while not g.over and g.priority != stops_for and passes < _MOST_PASSES:
            option = self.next_action()
            passes = passes + 1 if option is None else 0
            if option is None and g.priority == seat:
                is_spent = self._next_with_priority() < 0
                if is_spent and ends_at in ("", answers.stage(g)):
                    return True
                if len(legal_actions.list_options(g, seat)) > 1:
                    return False  # a line lacks a pass only where there was nothing else to do
            if not self.act(option or PASS):
                return False
        return passes < _MOST_PASSES
