"""What a bot has learned of its own deck."""

from __future__ import annotations

from typing import Final

from manypaths.bots.reading import reading
from manypaths.engine.state.objects import Obj
from manypaths.model.types import CREATURE

_IN_HAND: Final = 0.7  # of a piece, for one that has yet to be paid for
_TO_BE_FOUND: Final = 0.38
_AT_ONCE: Final = 4  # mana, within which there is no need to play a piece ahead of time


class Combo:
    """Cards that together win, or gain far more than they cost. `worth` is that of having them."""

    def __init__(self, pieces: list[str], mana: int, worth: float) -> None:
        self.pieces = pieces  # the names that the deck's own cards turned out to have
        self.mana = mana
        self.worth = worth
        self.needs_no_lands = False  # in the library

    def progress(self, pieces: dict[str, float], mana: float, library_lands: int) -> float:
        share = 0.0
        for name in self.pieces:
            had = pieces.get(name, 0.0)
            share += (had if self.mana > _AT_ONCE else min(1.0, had / _IN_HAND)) / len(self.pieces)
        readiness = 0.4 + 0.6 * min(1.0, mana / max(1, self.mana))
        if self.needs_no_lands:
            readiness /= 1.0 + 0.35 * library_lands
        if self.mana > _AT_ONCE and share > 0.99:  # all that is left to do is to use them
            readiness *= 1.4
        return self.worth * share * share * readiness


class Lessons:
    """With nothing studied, they are those of a deck that only attacks."""

    def __init__(self) -> None:
        self.combos: list[Combo] = []
        self.pieces: set[str] = set()  # of all the combos, and the cards that search for them
        self.tutors: dict[str, list[str]] = {}  # with the pieces that each can find
        self.burn = 0.0  # the share of its spells that hurt a player
        self.counts_spells = False  # it wins by casting many in one turn,
        self.finishers: set[str] = set()  # and then one of these
        self.usual_hand = -2.0  # the mean quality of an opening hand

    def pieces_among(self, held: list[Obj], permanents: list[Obj]) -> dict[str, float]:
        """How far each is had. A creature that works as it enters is of no use once it has."""
        found: dict[str, float] = {}
        for card in held:
            name = card.base.name
            if name in self.pieces:
                found[name] = _IN_HAND
                for piece in self.tutors.get(name, []):
                    found.setdefault(piece, _TO_BE_FOUND)
        for permanent in permanents:
            base = permanent.base
            if base.name in self.pieces:
                if not (base.types & CREATURE and reading(base.abilities).arrival != 0):
                    found[base.name] = 1.0
        return found

    def progress(self, pieces: dict[str, float], mana: float, library_lands: int) -> float:
        """Towards the combo that is nearest."""
        best = 0.0
        for combo in self.combos:
            best = max(best, combo.progress(pieces, mana, library_lands))
        return best


NO_LESSONS: Final = Lessons()
