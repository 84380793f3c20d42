"""Venturing into dungeons (309, 701.49). A player's place is kept as a lasting effect is."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import lasting
from manypaths.engine.events import triggers
from manypaths.engine.queries import restrictions, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting, Trigger
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import terms
from manypaths.model.abilities import Triggered
from manypaths.model.card import Traits
from manypaths.model.effects import Dungeon, Venture
from manypaths.model.rule_kinds import RuleKind


def place_of(g: State, seat: int) -> Lasting | None:
    """Its effect is the dungeon, and its one number the room."""
    for record in g.lasting:
        if isinstance(record.effect, Dungeon) and record.ctx.controller == seat:
            return record
    return None


async def venture(g: State, effect: Venture, ctx: Ctx) -> None:
    seat, room = ctx.actor, 0
    if restrictions.stops_any(g, terms.DEED, g.players[seat], "ventures"):
        return
    here = place_of(g, seat)
    dungeon = None if here is None else here.effect
    if here is not None and isinstance(dungeon, Dungeon) and dungeon.exits[here.numbers[0]]:
        exits = dungeon.exits[here.numbers[0]]
        room = exits[
            await _pick(g, ctx, "which room?", [dungeon.titles[next_room] for next_room in exits])
        ]
        g.lasting.remove(here)
        source = here.ctx.source
    else:
        if here is not None:
            _complete(g, here)
        names = [choice.name for choice in effect.dungeons]
        dungeon = effect.dungeons[await _pick(g, ctx, "which dungeon?", names)]
        card = Traits()
        card.name = dungeon.name
        source = g.register(Obj(card, seat, terms.NOWHERE)).id
    lasting.begin(g, dungeon, Ctx(source, seat)).numbers = [room]
    layers.refresh(g)
    g.note(
        "status",
        "701.49a 309.4c",
        "{who} enters {detail}, in {what}",
        g.players[seat],
        dungeon.name,
        detail=dungeon.titles[room],
    )
    ability = dungeon.rooms[room]
    assert isinstance(ability, Triggered)
    for _ in range(1 + rules.total(g, RuleKind.ROOMS_TRIGGER_AGAIN, g.players[seat])):
        g.pending.append(Trigger(ability, Ctx(source, seat)))
    triggers.deed(g, "ventures", g.players[seat])


async def _pick(g: State, ctx: Ctx, prompt: str, labels: list[str]) -> int:
    items = [Option("choose", number=place, text=label) for place, label in enumerate(labels)]
    question = Question(ctx.actor, "option", prompt, items, g.objects[ctx.source])
    question.rule = "701.49"
    return await asking.ask_one(g, question)


def complete_finished(g: State) -> bool:
    """704.5t."""
    for record in g.lasting:
        dungeon = record.effect
        if isinstance(dungeon, Dungeon) and not dungeon.exits[record.numbers[0]]:
            if not triggers.is_under_way(g, record.ctx.source):
                _complete(g, record)
                return True
    return False


def _complete(g: State, here: Lasting) -> None:
    player, name = g.players[here.ctx.controller], g.objects[here.ctx.source].name()
    g.lasting.remove(here)
    g.note("status", "309.7 704.5t", "{who} completes {what}", player, name)
    player.mark("dungeons completed", player.marks.get("dungeons completed", 0) + 1)
    layers.refresh(g)
    triggers.deed(g, "completes a dungeon", player, other=g.objects[here.ctx.source])
