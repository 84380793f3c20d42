"""Whether a statement about the game is true."""

from __future__ import annotations

from manypaths.engine.errors import EngineError
from manypaths.engine.queries import amounts, choices_made, filters, history, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Ctx
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Condition


def holds(g: State, condition: Condition | None, ctx: Ctx) -> bool:
    if condition is None:
        return True
    if isinstance(condition, s.Compare):
        bound = condition.right
        if isinstance(bound, s.ChosenNumber) and not amounts.numbers_chosen(g, bound, ctx):
            return False  # 607.5a
        left, right = (
            amounts.amount(g, condition.left, ctx),
            amounts.amount(g, condition.right, ctx),
        )
        if g.director is not None:
            g.director.compared(condition, ctx, left - right)
        if left == right:
            return "=" in condition.op
        return condition.op[0] == ("<" if left < right else ">")
    if isinstance(condition, s.Matches):
        found = references.find(g, condition.ref, ctx)
        return any(filters.matches(g, obj, condition.filter, ctx) for obj in found) or (
            len(g.players) > 2 and bool(history.departed(g, condition.ref, condition.filter, ctx))
        )
    if isinstance(condition, s.Unless):
        return not holds(g, condition.condition, ctx)
    if isinstance(condition, s.AllOf):
        return all(holds(g, part, ctx) for part in condition.parts)
    if isinstance(condition, s.AnyOf):
        return any(holds(g, part, ctx) for part in condition.parts)
    if isinstance(condition, s.During):
        g.saw_step = True
        return g.step in condition.steps
    if isinstance(condition, s.HeldAsCast):
        stacked = (ctx.itself or g.objects[ctx.source]).stacked
        return stacked is not None and stacked.held_as_cast
    if isinstance(condition, s.InAddedCombat):
        g.saw_step = True
        to_come = [
            len(g.upcoming) - after for after in ctx.numbers.get(amounts.ADDED_COMBAT, NO_IDS)
        ]
        return g.step in terms.COMBAT_STEPS and any(
            0 <= steps < len(terms.COMBAT_STEPS) for steps in to_come
        )
    if isinstance(condition, s.Chosen):
        by = condition.by
        seats = [None] if by is None else references.seats(g, by, ctx)
        words = [choices_made.chosen(g, "word", ctx, seat) for seat in seats]
        return condition.word in words or condition.word == choices_made.chosen(g, "type", ctx)
    if isinstance(condition, s.IsPrime):
        number = amounts.amount(g, condition.number, ctx)
        return number > 1 and all(number % factor for factor in range(2, number))
    if isinstance(condition, s.Daytime):
        return g.daytime == condition.which
    raise EngineError(f"{condition} can't be decided")
