"""Choosing how much, where the most that is possible has to be found by trying."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from manypaths.engine.choices import asking, questions
from manypaths.engine.choices.decisions import Question
from manypaths.engine.state.game_state import State

MOST_LISTED: Final = 1000  # a greater number is tried when a player asks for it


def most_possible(is_possible: Callable[[int], bool], limit: int) -> int:
    """Up to a limit, where whatever is less than a possible number is possible too."""
    low, high = 0, 1
    while high <= limit and is_possible(high):
        low, high = high, min(2 * high, limit + 1)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if is_possible(middle) else (low, middle)
    return low


async def choose(g: State, listed: Question, is_possible: Callable[[int], bool] | None) -> int:
    """One of the numbers that a question lists; with `is_possible`, or any other that passes it."""
    if is_possible is None:
        return await asking.ask_number(g, listed)
    question = questions.NumberQuestion(listed, is_possible)
    place = await questions.ask_one_of_any(g, question)
    return question.items[place].number
