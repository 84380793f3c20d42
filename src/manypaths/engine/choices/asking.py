"""Putting questions to players."""

from __future__ import annotations

from collections.abc import Coroutine
from typing import Any, Literal, TypeVar

from manypaths.engine.choices.decisions import (
    DONE,
    NO,
    WHILE_RESOLVING,
    YES,
    Decision,
    DecisionKind,
    Division,
    Option,
    Question,
    option_for,
)
from manypaths.engine.errors import EngineError
from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj

T = TypeVar("T")


def finish(work: Coroutine[Any, Any, T]) -> T:
    """Run engine code whose questions all go to a director."""
    try:
        work.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise EngineError("a decision was left to nobody")


async def ask(g: State, question: Question) -> list[int]:
    """Get an answer, one pick at a time. A pick with one option is made without asking."""
    director = g.director
    if director is not None:
        return director.select(question)
    if g.over:
        return question.default()  # 104.1: the rest of the event that ended it can't matter
    picks: list[int] = []
    while True:
        more = question.next_picks(picks)
        if not more:
            return picks
        may_stop = question.is_complete(picks)
        all_needed = not question.ordered and len(picks) + len(more) == question.low
        if not may_stop and (len(more) == 1 or (all_needed and not question.repeat)):
            picks.append(more[0])
            continue
        options = [question.items[item] for item in more]
        if may_stop:
            options.append(DONE)
        decision = Decision(
            rules.decider(g, question.player), question.kind, options, question.describe()
        )
        decision.question, decision.picks = question, picks
        if question.source is not None:
            decision.source = question.source.id
        place = await decision
        if place == len(more):
            return picks
        picks.append(more[place])


async def ask_one(g: State, question: Question) -> int:
    picks = await ask(g, question)
    return picks[0]


def yes_no(
    seat: int, kind: DecisionKind, prompt: str, source: Obj | None, possible: bool
) -> Question:
    """A "may" is taken by default, and a cost ("pay") is not."""
    items = [NO] if not possible else [NO, YES] if kind == "pay" else [YES, NO]
    return Question(seat, kind, prompt, items, source)


async def confirm(g: State, question: Question) -> bool:
    place = await ask_one(g, question)
    return question.items[place] is YES


def numbers(
    seat: int, kind: DecisionKind, prompt: str, source: Obj | None, among: list[int]
) -> Question:
    return Question(seat, kind, prompt, [Option("number", number=n) for n in among], source)


async def ask_number(g: State, question: Question) -> int:
    place = await ask_one(g, question)
    return question.items[place].number


def objects(seat: int, prompt: str, source: Obj | None, among: list[Obj]) -> Question:
    return Question(seat, "objects", prompt, [option_for(obj) for obj in among], source)


async def ask_objects(g: State, question: Question) -> list[Obj]:
    picks = await ask(g, question)
    return [g.objects[question.items[place].subject] for place in picks]


async def order(
    g: State, seat: int, prompt: str, among: list[Obj], rule: str = WHILE_RESOLVING
) -> list[Obj]:
    if len(among) < 2:
        return among
    question = objects(seat, prompt, None, among).between(len(among), len(among))
    question.kind, question.rule = "order", rule
    question.ordered = True
    return await ask_objects(g, question)


async def divide(g: State, division: Division) -> list[int]:
    """By default, each gets lethal damage in turn and the rest goes onward."""
    director = g.director
    if director is not None:
        given = director.divide(division)
        if given is not None:
            return given
    count = len(division.among)
    shares = [0] * count
    floors = division.floors(False)
    left = division.total
    if division.overflow:
        count -= 1
        spare = max(0, left - sum(division.floors(True)[:count]))
        usual = max(0, left - sum(division.lethal[:count]))
        shares[count] = await _share(g, division, count, 0, spare, usual)
        left -= shares[count]
        floors = division.floors(shares[count] > 0)
    for place in range(count - 1):
        most = left - sum(floors[place + 1 : count])
        usual = min(most, max(floors[place], division.lethal[place]))
        shares[place] = await _share(g, division, place, floors[place], most, usual)
        left -= shares[place]
    shares[count - 1] = left
    return shares


async def _share(g: State, division: Division, place: int, low: int, high: int, usual: int) -> int:
    prompt = f"how much to {division.among[place].name()}?"
    among = list(range(low, high + 1))
    question = numbers(division.player, "divide", prompt, division.source, among)
    question.usual, question.rule = [usual - low], division.cited()
    question.division, question.share = division, place
    return await ask_number(g, question)


def chance(g: State, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
    director = g.director
    fixed = 0 if director is None else director.chance(seat, kind, sides)
    if fixed:
        return fixed
    result = g.rng.below(sides) + 1  # even if it is fixed, so that later shuffles are the same
    if kind == "flip" and g.fixed_flips:
        result, g.fixed_flips = g.fixed_flips[0], g.fixed_flips[1:]
    elif kind == "roll" and g.fixed_rolls and g.fixed_rolls[0] <= sides:
        result, g.fixed_rolls = g.fixed_rolls[0], g.fixed_rolls[1:]
    return result
