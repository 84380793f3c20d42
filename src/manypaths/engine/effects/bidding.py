"""Bidding life, round the table until a bid stands."""

from __future__ import annotations

from manypaths.engine.choices import asking, questions
from manypaths.engine.effects import running
from manypaths.engine.queries import amounts, references, relations
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model.selectors import HIGH_BID, HIGH_BIDDER


async def bid(g: State, effect: e.Bid, ctx: Ctx) -> None:
    """Nothing is paid, so a bid may be more than the bidder has."""
    leader, seats = g.players[ctx.actor], references.seats(g, effect.bidders, ctx)
    opening = effect.opening
    high = (
        await _how_much(g, leader, 0, ctx) if opening is None else amounts.amount(g, opening, ctx)
    )
    leading: Obj | None = leader
    while leading is not None:
        g.note("choose", "608.2d", "{who} bids {amount} life", leading, amount=high)
        ctx.bind(HIGH_BIDDER.name, [leading.id])
        leading = await _next_to_top(g, leading, seats, high, ctx)
        if leading is not None:
            high = await _how_much(g, leading, high + 1, ctx)
    ctx.note(HIGH_BID.name, high)


async def _next_to_top(g: State, leader: Obj, seats: list[int], high: int, ctx: Ctx) -> Obj | None:
    for player in relations.related(g, "in turn from", leader):
        if player.id in seats and player.id != leader.id:
            prompt = f"top the bid of {high} life?"
            question = asking.yes_no(player.id, "pay", prompt, g.objects[ctx.source], True)
            if await asking.confirm(g, question):
                return player
    return None


async def _how_much(g: State, bidder: Obj, least: int, ctx: Ctx) -> int:
    theirs = ctx.copy()
    theirs.actor = bidder.id
    question = questions.any_number(g, theirs, least)
    question.prompt = "bid how much life?"
    place = await questions.ask_one_of_any(g, question)
    return question.items[place].number


def register() -> None:
    running.VERBS[e.Bid] = bid
