"""Flipping coins (705) and rolling dice (706)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.effects import running
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import amounts
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx
from manypaths.model import effects as e
from manypaths.model import terms


async def flip_coin(g: State, effect: e.FlipCoin, ctx: Ctx) -> None:
    player, won = g.players[ctx.actor], asking.chance(g, ctx.actor, "flip", 2) == 1
    if effect.is_called:
        g.note("chance", "705.2", "{who} wins the flip" if won else "{who} loses the flip", player)
        triggers.deed(g, "wins a coin flip" if won else "loses a coin flip", player)
    else:
        g.note(
            "chance", "705.2", "{who} flips {detail}", player, detail="heads" if won else "tails"
        )
    await running.run(g, effect.win if won else effect.lose, ctx)


async def roll_die(g: State, effect: e.RollDie, ctx: Ctx) -> None:
    player, result = g.players[ctx.actor], await _natural_result(g, ctx.actor, effect.sides)
    if effect.plus is not None:
        result += amounts.natural(g, effect.plus, ctx)
        g.note("chance", "706.2", "The result is {amount}", amount=result)
    ctx.amount = result
    triggers.deed(g, "rolls a die", player, result)
    for place in range(len(effect.tops)):
        if result <= effect.tops[place]:
            await running.run(g, effect.rows[place], ctx)
            break


async def _natural_result(g: State, seat: int, sides: int) -> int:
    """Each die that a replacement effect adds has the lowest roll ignored (706.6)."""
    player, dice = g.players[seat], 1
    if g.index.replaced & terms.DEED:
        dice = await replacement.replace_deed(g, "would roll", player)
    rolls = [asking.chance(g, seat, "roll", sides) for _ in range(dice)]
    for roll in rolls:
        g.note(
            "chance",
            "706.1",
            "{who} rolls {amount} on a d{detail}",
            player,
            amount=roll,
            detail=sides,
        )
    if dice > 1:
        g.note("chance", "706.6", "All the rolls are ignored but the {amount}", amount=max(rolls))
    return max(rolls)


def register() -> None:
    running.VERBS.update({e.FlipCoin: flip_coin, e.RollDie: roll_die})
