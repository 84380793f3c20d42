"""What each answer has come to so far in a search, so that the better ones can be tried first."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Question
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY
from manypaths.planning.tree import Choice

UNKNOWN: Final = -1000.0  # so that what has never been tried comes first
_MEMORY: Final = 0.8


class Experience:
    """By an answer's name, what it added to the distance. A good result is slow to be forgotten."""

    def __init__(self) -> None:
        self.changes: dict[str, float] = {}

    def expected(self, choice: Choice) -> float:
        return self.changes.get(choice.name, UNKNOWN)

    def learn(self, choice: Choice, change: float) -> None:
        known = self.changes.get(choice.name, change)
        self.changes[choice.name] = min(change, _MEMORY * known + (1 - _MEMORY) * change)

    def ranked(self, g: State, question: Question, every: list[list[int]]) -> list[Choice]:
        """The most promising first."""
        topic = f"{g.step} {question.describe()}"
        choices = [Choice(None, picks) for picks in every]
        for choice in choices:
            choice.name = topic
            for option in [question.items[place] for place in choice.picks]:
                whose = NOBODY if option.subject == NOBODY else g.objects[option.subject].controller
                choice.name += f" {whose} {option.label()}"
        order = sorted([(self.expected(choice), place) for place, choice in enumerate(choices)])
        return [choices[place] for _, place in order]
