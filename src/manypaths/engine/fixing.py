"""Settling in advance what chance would decide. Each fix is an entry in a game's log."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Option
from manypaths.engine.continuous import layers
from manypaths.engine.state.game_state import State
from manypaths.engine.state.rng import seeded

FIX: Final = "fix"


def seed(number: int) -> Option:
    return Option(FIX, number=number, detail="seed")


def flip(is_won: bool) -> Option:
    return Option(FIX, number=1 if is_won else 2, detail="flip")


def roll(result: int) -> Option:
    return Option(FIX, number=result, detail="roll")


def on_top(card_id: int) -> Option:
    return Option(FIX, card_id, detail="on top")


def apply(g: State, entry: Option) -> None:
    if entry.detail == "seed":
        g.rng = seeded(entry.number, 4)
    elif entry.detail == "flip":
        g.fixed_flips = [*g.fixed_flips, entry.number]
    elif entry.detail == "roll":
        g.fixed_rolls = [*g.fixed_rolls, entry.number]
    else:
        card = g.objects[entry.subject]
        library = g.players[card.owner].library
        library.remove(card)
        library.append(card)
        layers.refresh(g)
