"""Flipping coins (705) and rolling dice (706)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import amounts, choices_made, references, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import NO_IDS, Bindings, Ctx, Event, Obj, ids_of
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Amount
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import DIE_RESULT, HEADS, OTHER_ROLL, ROLLS, TAILS

MOST_AT_ONCE: Final = 1000
_STORED_SIDES: Final = 6


def _how_many(g: State, amount: Amount, ctx: Ctx) -> int:
    count = amounts.natural(g, amount, ctx)
    if count > MOST_AT_ONCE:
        raise BoundError(f"more than {MOST_AT_ONCE} coins or dice are called for at once")
    return count


async def flip_coin(g: State, effect: e.FlipCoin, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    if effect.for_each is None:
        owners = [player.id] * _how_many(g, effect.coins, ctx)
    else:
        owners = ids_of(references.find(g, effect.for_each, ctx))
    coins = len(owners)
    is_fixed = coins > 0 and _is_first_flip(g, player)
    is_fixed = is_fixed and rules.applies(g, RuleKind.WINS_FIRST_FLIPS, player)
    flips = [[True] if is_fixed else await _flips_for_one(g, player) for _ in range(coins)]
    about = [
        "" if effect.for_each is None else f" for {g.objects[owner].name()}" for owner in owners
    ]
    outcomes = [await _kept_flip(g, player, effect, flips[at], about[at]) for at in range(coins)]
    rule = "705.3" if is_fixed else "705.2"
    for place, won in enumerate(outcomes):
        if effect.is_called or is_fixed:
            said = "{who} wins the flip{detail}" if won else "{who} loses the flip{detail}"
            g.note("chance", rule, said, player, detail=about[place])
            triggers.deed(g, "wins a coin flip" if won else "loses a coin flip", player)
        else:
            g.note("chance", rule, "{who} flips {detail}", player, detail=_side(won) + about[place])
    for name, side in ((HEADS.name, True), (TAILS.name, False)):
        ctx.note(name, outcomes.count(side))
        ctx.bind(name, [owners[place] for place in range(coins) if outcomes[place] == side])
    for won in outcomes:
        await running.run(g, effect.win if won else effect.lose, ctx)


def _side(is_heads: bool) -> str:
    return "heads" if is_heads else "tails"


def _is_first_flip(g: State, player: Obj) -> bool:
    flipped = Use("flipped coins", player.id)
    if g.count(flipped, True):
        return False
    g.add_count(flipped, True)
    return True


async def _flips_for_one(g: State, player: Obj) -> list[bool]:
    """Replacement effects may have several coins flipped in place of one."""
    coins = 1
    if g.index.replaced & terms.DEED:
        coins = await replacement.replace_deed(g, "would flip", player)
    return [asking.chance(g, player.id, "flip", 2) == 1 for _ in range(min(coins, MOST_AT_ONCE))]


async def _kept_flip(
    g: State, player: Obj, effect: e.FlipCoin, flips: list[bool], about: str
) -> bool:
    if len(set(flips)) == 1:
        return flips[0]
    words = ["win", "lose"] if effect.is_called else [_side(True), _side(False)]
    items = [Option("choose", detail=word) for word in words]
    question = Question(player.id, "option", f"which flip counts{about}?", items)
    question.rule = "705.2"
    return await asking.ask_one(g, question) == 0


async def roll_die(g: State, effect: e.RollDie, ctx: Ctx) -> None:
    more = 0 if effect.plus is None else amounts.natural(g, effect.plus, ctx)
    more -= 0 if effect.minus is None else amounts.natural(g, effect.minus, ctx)
    dice = _how_many(g, effect.dice, ctx)
    ignored = max(0, dice - 1) if effect.highest_only else 0
    results = await _roll(g, ctx.actor, effect.sides, dice, more, ignored)
    ctx.numbers = {**ctx.numbers, ROLLS.name: results}
    total = sum(results)
    if effect.picks:
        among = sorted(set(results), reverse=True)
        source = g.objects[ctx.source]
        question = asking.numbers(ctx.actor, "number", "choose one result", source, among)
        total = among[await asking.ask_one(g, question.concerning(effect, ctx))]
        ctx.note(OTHER_ROLL.name, sum(results) - total)
    ctx.note(DIE_RESULT.name, total)
    if effect.stores:
        _store(g, choices_made.stored_results(g, ctx) + results, ctx)
    for place in range(len(effect.tops) if results else 0):
        if effect.lowest <= total <= effect.tops[place]:
            await running.run(g, effect.rows[place], ctx)
            break


async def _roll(
    g: State, seat: int, sides: int, dice: int, more: int = 0, ignored: int = 0
) -> list[int]:
    """Roll some dice, and give their results once every modifier has applied (706.2)."""
    if not dice:
        return []
    player, results = g.players[seat], await _natural_results(g, seat, sides, dice, ignored)
    is_modified = g.index.replaced & terms.DEED != 0
    if is_modified:  # rerolls come first (706.2b)
        rolling = Event(terms.DEED, player, seat, sides)
        rolling.detail, rolling.bound = "may reroll", Bindings({}, {ROLLS.name: results})
        await replacement.replace(g, rolling)
        results = rolling.bound.numbers[ROLLS.name]
    for natural in results:
        triggers.deed(g, "rolls a natural number", player, natural)
        if natural == sides:
            triggers.deed(g, "rolls the highest natural result", player, natural)
    results = [await _adjusted(g, player, result, more, is_modified) for result in results]
    for result in results:
        triggers.deed(g, "rolls a die", player, result)
    if g.wants(terms.DEED):
        rolled = Event(terms.DEED, player, seat, sum(results))
        rolled.detail, rolled.bound = "rolls dice", Bindings({}, {ROLLS.name: results})
        triggers.emit(g, [rolled])
    return results


async def _natural_results(
    g: State, seat: int, sides: int, dice: int, ignored: int = 0
) -> list[int]:
    """For each die that a replacement effect adds, one is ignored: usually the lowest (706.6)."""
    rolling = Event(terms.DEED, g.players[seat], seat, dice)
    rolling.detail = "would roll"
    if dice and g.index.replaced & terms.DEED:
        await replacement.replace(g, rolling)
    rolls = [_throw(g, seat, sides) for _ in range(rolling.amount)]
    while len(rolls) > dice - ignored:
        roll = min(rolls)
        for chooser in rolling.bound.names.get(ignorer_of(len(rolls)), NO_IDS):
            roll = await _roll_to_ignore(g, chooser, rolls)
        g.note("chance", "706.6", "The roll of {amount} is ignored", amount=roll)
        rolls.remove(roll)
    return rolls


def ignorer_of(dice: int) -> str:
    """The name of the player who chooses which of so many rolls is ignored."""
    return f"ignorer of {dice}"


async def _roll_to_ignore(g: State, seat: int, rolls: list[int]) -> int:
    among = sorted(set(rolls))
    question = asking.numbers(seat, "number", "which roll is ignored?", None, among)
    question.rule = "706.6"
    return await asking.ask_number(g, question)


def _throw(g: State, seat: int, sides: int) -> int:
    roll = asking.chance(g, seat, "roll", sides)
    said = "{who} rolls {amount} on a d{detail}"
    g.note("chance", "706.1", said, g.players[seat], amount=roll, detail=sides)
    return roll


async def _adjusted(g: State, player: Obj, natural: int, more: int, is_modified: bool) -> int:
    result = natural + more
    if is_modified:
        result = await replacement.replace_deed(g, "may adjust a roll", player, result)
    if result != natural:
        g.note("chance", "706.2", "The result is {amount}", amount=result)
    return result


async def reroll(g: State, effect: e.Reroll, ctx: Ctx) -> None:
    if effect.stored:  # 706.8b
        stored = choices_made.stored_results(g, ctx) if g.exists(g.objects[ctx.source]) else []
        kept = await _not_rerolled(g, stored, 0, ctx)
        _store(g, kept + await _roll(g, ctx.actor, _STORED_SIDES, len(stored) - len(kept)), ctx)
    elif ctx.event is not None:
        results, sides = ctx.event.bound.numbers[ROLLS.name], ctx.event.amount
        kept = await _not_rerolled(g, results, 1, ctx)
        fresh = await _natural_results(g, ctx.actor, sides, len(results) - len(kept))
        ctx.event.bound = Bindings({}, {ROLLS.name: kept + fresh})


async def _not_rerolled(g: State, results: list[int], least: int, ctx: Ctx) -> list[int]:
    """Each is asked about before any is rerolled. The highest, or the commonest, is the best."""
    best = max(results if least else sorted(results, key=results.count)[-1:], default=0)
    source, kept = g.objects[ctx.source], list[int]()
    for result in results:
        question = asking.yes_no(ctx.actor, "may", f"reroll the {result}?", source, result != best)
        question.rule = "706.2b" if least else "706.8b"
        if len(kept) < len(results) - least and not await asking.confirm(g, question):
            kept.append(result)
    return kept


def _store(g: State, results: list[int], ctx: Ctx) -> None:
    source, said = g.objects[ctx.source], " ".join([str(result) for result in sorted(results)])
    if g.exists(source):
        source.chosen = {**source.chosen, choices_made.key_for(source, "stored results"): said}
        g.note(
            "chance",
            "706.8a",
            "The stored results of {what} are {detail}",
            None,
            source,
            detail=said,
        )
        layers.refresh(g)


def register() -> None:
    running.VERBS.update({e.FlipCoin: flip_coin, e.RollDie: roll_die, e.Reroll: reroll})
