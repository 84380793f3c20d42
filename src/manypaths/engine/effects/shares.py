"""How much damage, or how many counters, each recipient of an instruction gets (601.2d)."""

from __future__ import annotations

from manypaths.engine.effects import running
from manypaths.engine.queries import amounts, references
from manypaths.engine.stack.targets import SHARES
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Ctx, Obj
from manypaths.model.base import Amount, Ref


async def shares_of(
    g: State, ref: Ref, amount: Amount | None, ctx: Ctx, verb: str
) -> list[tuple[Obj, int]]:
    """Each recipient with its amount: the same for all, or as divided on casting."""
    if amount is None:
        portions = ctx.numbers.get(SHARES, NO_IDS)
        found = references.find(g, ref, ctx)
        return [(found[n], portions[n]) for n in range(len(found)) if g.exists(found[n])]
    return equal_shares(g, await running.pick(g, ref, ctx, verb), amount, ctx)


def equal_shares(
    g: State, recipients: list[Obj], amount: Amount, ctx: Ctx
) -> list[tuple[Obj, int]]:
    """The one amount is worked out for each, since it may speak of the recipient."""
    scope = ctx.copy()
    found_shares: list[tuple[Obj, int]] = []
    for obj in recipients:
        scope.candidate = obj
        found_shares.append((obj, amounts.natural(g, amount, scope)))
    return found_shares
