"""Gaining, losing and paying life (119)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.events import replacement, triggers
from manypaths.engine.queries import restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Event, Obj, Player
from manypaths.model import terms


async def gain_life(g: State, player: Player, amount: int, rule: str = "119.3") -> int:
    if amount <= 0 or player.lost:
        return 0
    event = Event(terms.GAIN_LIFE, None, player.id, amount)
    event.other = _causing_spell(g)
    if g.index.forbidden & terms.GAIN_LIFE and restrictions.stops(g, event):
        return 0
    if g.index.replaced & terms.GAIN_LIFE and not await replacement.replace(g, event):
        return 0
    player.life += event.amount
    g.note(
        "gain life",
        rule,
        "{who} gains {amount} life, to {detail}",
        player,
        amount=event.amount,
        detail=player.life,
    )
    layers.touch(g)
    triggers.emit(g, [event])
    return event.amount


def _causing_spell(g: State) -> Obj | None:
    """The spell whose cost or effect is being carried out, if it is a spell's."""
    cause = g.resolving if g.proposing == NOBODY else g.proposing
    if cause == NOBODY or g.in_mana_ability or g.objects[cause].is_ability():
        return None
    return g.objects[cause]


async def life_to_lose(
    g: State,
    player: Player,
    amount: int,
    detail: str = "",
    gained: int = 0,
    has_floor: bool = False,
) -> int:
    """What is left of a loss of life after the effects that forbid or replace it (614.17c).

    Life may be `gained` in the same event, and another effect may keep the total above 0.
    """
    if amount <= 0 or restrictions.stops_any(g, terms.LOSE_LIFE, player):
        return 0
    if g.index.replaced & terms.LOSE_LIFE:
        event = Event(terms.LOSE_LIFE, None, player.id, amount)
        event.detail = detail
        amount = event.amount if await replacement.replace(g, event) else 0
    if g.index.replaced & terms.DEED and amount - gained >= max(1, player.life):
        return amount if await _runs_out(g, player, has_floor) else 0
    return amount


async def _runs_out(g: State, player: Player, has_floor: bool) -> bool:
    """Whether a loss that would leave no life goes ahead."""
    event = Event(terms.DEED, player, player.id, 1)
    event.detail = terms.RUNS_OUT_OF_LIFE
    if has_floor and replacement.could_replace(g, event):
        question = asking.yes_no(player.id, "may", "keep your life total above 0?", player, True)
        question.rule = "616.1"
        if await asking.confirm(g, question):
            return True
    return await replacement.replace(g, event)


async def lose_life(g: State, player: Player, amount: int, rule: str = "119.3") -> int:
    lost = await life_to_lose(g, player, amount)
    return reduce_life(g, player, lost, rule)


def reduce_life(g: State, player: Player, amount: int, rule: str) -> int:
    """The amount comes from `life_to_lose`."""
    if amount <= 0:
        return 0
    player.life -= amount
    g.note(
        "lose life",
        rule,
        "{who} loses {amount} life, to {detail}",
        player,
        amount=amount,
        detail=player.life,
    )
    layers.touch(g)
    triggers.announce(g, terms.LOSE_LIFE, None, player.id, amount)
    return amount


async def pay_life(g: State, player: Player, amount: int, rule: str) -> int:
    """What was paid is the same whatever happens in its place (118.11)."""
    owed = amount
    if g.index.replaced & terms.DEED:
        owed = await replacement.replace_deed(g, terms.PAYS_LIFE, player, amount)
    await lose_life(g, player, owed, rule)
    if owed > 0:
        triggers.deed(g, terms.PAYS_LIFE, player, owed)
    return amount
