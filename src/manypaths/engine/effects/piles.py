"""Grouping objects into piles (700.3)."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.queries import references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj, ids_of, names_of
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.selectors import ANY_NUMBER, PILES, ZERO, Choice


async def separate(g: State, effect: e.Separate, ctx: Ctx) -> None:
    """The actor chooses each pile but the last, which has what is left (700.3a)."""
    left, some = await running.pick(g, effect.what, ctx), Choice(effect.what, ZERO, ANY_NUMBER)
    piles: list[list[Obj]] = []
    for place in range(effect.piles - 1):
        facing = ", face down" if place < effect.face_down else ""
        verb = f"put in the {PILES[place].name}{facing}"
        piles.append(await running.choose(g, some, left, ctx, verb))
        left = [obj for obj in left if obj not in piles[-1]]
    for place, pile in enumerate([*piles, left]):
        ctx.bind(PILES[place].name, ids_of(pile))
        _lay_out(g, pile, PILES[place].name, place < effect.face_down, ctx)


def _lay_out(g: State, pile: list[Obj], name: str, is_face_down: bool, ctx: Ctx) -> None:
    said, player = "{who} puts {what} in the {detail}", g.players[ctx.actor]
    g.note("choose", "700.3", said, player, names_of(pile) or "nothing", len(pile), detail=name)
    if is_face_down:
        g.hide_last_note(player.id, "{who} puts {amount} of them face down in the {detail}")
        return
    for obj in pile:
        if not g.is_permanent(obj):
            g.show(obj, g.all_seats())


async def shuffle_pile(g: State, effect: e.ShufflePile, ctx: Ctx) -> None:
    """Nobody knows any longer which card is which. The newest is on top."""
    cards = references.present(g, references.find(g, effect.pile, ctx), ctx)
    g.rng.shuffle(cards)
    for card in cards:
        g.known.pop(card.id, 0)
        if card.zone == terms.GRAVEYARD:
            g.players[card.owner].graveyard.remove(card)
            g.players[card.owner].graveyard.append(card)
        else:
            card.timestamp = g.tick()
    layers.touch(g)
    ctx.bind(effect.pile.name, ids_of(cards))
    g.note("shuffle", "701.24a", "{who} shuffles the pile", g.players[ctx.actor])


def register() -> None:
    running.VERBS.update({e.Separate: separate, e.ShufflePile: shuffle_pile})
